import { expect, test } from '@jest/globals'
import { parseWorkflow } from '../../src/workflows/index.js'
import { AS_SAVED } from '../support/seeded.js'

const JOBS = 'jobs: { test: { runs-on: ubuntu-latest } }'
const CI = `name: CI
on:
  push:
    paths: &code
      - src/**
      - '!**.md'
  pull_request:
    branches-ignore: [wip/*, 2]
    paths: *code
  pull_request_target:
    types: labeled
jobs:
  test:
    name: Node \${{ matrix.node }}
    strategy:
      matrix:
        node: [20, 24]
        include: [{ node: 22, os: macos }]
        exclude: [{ node: 20 }]
    steps:
      - run: |
          npm test
  deploy:
    uses: ./.github/workflows/deploy.yml
    strategy:
      matrix: \${{ fromJSON(vars.TARGETS) }}
`

test.each(Object.entries(AS_SAVED))('a workflow, saved %s', (_, save) =>
  expect(parseWorkflow(save(CI))).toEqual({
    name: 'CI',
    triggers: [
      {
        event: 'pull_request',
        types: ['opened', 'synchronize', 'reopened'],
        branches: { patterns: ['wip/*', '2'], ignores: true },
        paths: { patterns: ['src/**', '!**.md'], ignores: false }
      },
      { event: 'pull_request_target', types: ['labeled'], branches: null, paths: null }
    ],
    jobs: [
      {
        id: 'test',
        name: 'Node ${{ matrix.node }}',
        matrix: [{ node: 20 }, { node: 24 }, { node: 22, os: 'macos' }],
        callsWorkflow: false
      },
      { id: 'deploy', name: null, matrix: 'computed', callsWorkflow: true }
    ]
  })
)

test('a workflow without a name goes by its path', () => {
  const text = `on: push\n${JOBS}`
  expect(parseWorkflow(text)).toMatchObject({ name: null, triggers: [] })
  expect(parseWorkflow(text, '.github/workflows/ci.yml')?.name).toBe('.github/workflows/ci.yml')
})

const aliases = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`)

test.each([
  ['is empty', ''],
  ['is prose', 'Runs the tests.'],
  ['is broken further down', `${CI}  oops: [`],
  ['holds a conflict', `<<<<<<< HEAD\non: push\n=======\non: pull_request\n>>>>>>> main\n${JOBS}`],
  ['holds two documents', `${CI}---\n${CI}`],
  ['repeats a key', `on: push\non: pull_request\n${JOBS}`],
  ['has no event', JOBS],
  ['has no job', 'on: pull_request\njobs: {}'],
  ['has an alias without an anchor', `on: *events\n${JOBS}`],
  ['has aliases that multiply', `${CI}a0: &a0 [x]\n${aliases.join('\n')}`],
  ['is nested without end', `${CI}env: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['has too many aliases', `${CI}env: [${'&a 1, *a, '.repeat(1001)}]`],
  ['has a filter that is too long', CI.replace('src/**', 'a?'.repeat(2 ** 13))],
  ['is too long', `${CI}#${'.'.repeat(2 ** 19)}`]
])('nothing is inferred from a file that %s', (_, text) => expect(parseWorkflow(text)).toBeNull())

test.each([
  'paths: [c++/**]',
  'paths: []',
  "paths: ['!docs/**']",
  "paths-ignore: [docs/**, '!docs/api/**']",
  'paths: [a], paths-ignore: [b]',
  'branches: [a], branches-ignore: [b]',
  'branches: [{ name: main }]',
  'labels: [ready]'
])('nothing is inferred from a trigger with %s', (keys) => {
  expect(parseWorkflow(`on: { pull_request: { ${keys} } }\n${JOBS}`)).toBeNull()
  expect(parseWorkflow(`on: { push: { ${keys} } }\n${JOBS}`)).not.toBeNull()
})
