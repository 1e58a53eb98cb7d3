import { expect, test } from '@jest/globals'
import { parseWorkflow } from '../../src/workflows/parse.js'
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
  expect(parseWorkflow(save(CI))).toMatchObject({
    name: 'CI',
    fault: undefined,
    on: {
      pull_request: {
        types: ['opened', 'synchronize', 'reopened'],
        'branches-ignore': ['wip/*', '2'],
        paths: ['src/**', '!**.md']
      },
      pull_request_target: { types: ['labeled'] }
    },
    jobs: [
      {
        id: 'test',
        name: 'Node ${{ matrix.node }}',
        strategy: { matrix: [{ node: 20 }, { node: 24 }, { node: 22, os: 'macos' }] },
        steps: [{ run: expect.stringContaining('npm test') }]
      },
      { id: 'deploy', strategy: { matrix: 'computed' }, uses: './.github/workflows/deploy.yml' }
    ]
  })
)

test('one anchor may be used 150 times', () =>
  expect(parseWorkflow(`${CI}env: [${'*code, '.repeat(150)}]`).fault).toBeUndefined())

const aliases = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`)

test.each([
  ['is empty', ''],
  ['is prose', 'Runs the tests.'],
  ['has an alias without an anchor', `on: *events\n${JOBS}`],
  ['is broken further down', `${CI}  oops: [`],
  ['holds a conflict', `<<<<<<< HEAD\non: push\n=======\non: pull_request\n>>>>>>> main\n${JOBS}`],
  ['holds two documents', `${CI}---\n${CI}`],
  ['repeats a key', `on: push\non: pull_request\n${JOBS}`],
  ['has no event', JOBS],
  ['has no job', 'on: pull_request\njobs: {}']
])('GitHub refuses a file that %s', (_, text) => expect(parseWorkflow(text).fault).toMatch(/^(?:not_yaml|invalid)$/))

test.each([
  ['has aliases that multiply', `${CI}a0: &a0 [x]\n${aliases.join('\n')}`],
  ['is nested without end', `${CI}env: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['has too many aliases', `${CI}env: [${'&a 1, *a, '.repeat(1001)}]`],
  ['is too long', `${CI}#${'.'.repeat(2 ** 19)}`]
])('nothing is inferred from a file that %s', (_, text) => expect(parseWorkflow(text).fault).toBe('too_large'))

test.each([
  'paths: [c++/**]',
  'paths: []',
  "paths: ['!docs/**']",
  "paths-ignore: [docs/**, '!docs/api/**']",
  'paths: [a], paths-ignore: [b]',
  'branches: [a], branches-ignore: [b]',
  'branches: [{ name: main }]',
  'labels: [ready]',
  `paths: ['${'a?'.repeat(2 ** 13 + 1)}']`
])('nothing is inferred from a trigger with unknown keys (%#)', (keys) => {
  expect(parseWorkflow(`on: { pull_request: { ${keys} }, push: }\n${JOBS}`).on).toEqual({
    pull_request: null,
    push: expect.any(Object)
  })
})
