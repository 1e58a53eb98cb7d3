import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { Templates } from '../../../src/hosts/init/templates.js'
import { testJobIn } from '../../../src/hosts/init/test-job.js'
import { parseWorkflow } from '../../../src/workflows/parse.js'
import { AS_SAVED } from '../../support/seeded.js'

function proofFrom(source: string) {
  const recipe = testJobIn([{ path: '.github/workflows/ci.yml', source, workflow: parseWorkflow(source) }])
  return recipe && new Templates('templates', 'acme/gate@v1').proof(recipe)
}
const workflow = (job: object, more = {}) =>
  JSON.stringify({ on: 'pull_request', ...more, jobs: { test: { 'runs-on': 'ubuntu-latest', ...job } } })
const copied = (job: object, more = {}) => parse(proofFrom(workflow(job, more)) ?? '')?.jobs.proof
const runs = (...commands: string[]) => commands.map((run) => ({ run }))

const CI = `on:
  pull_request:
    types: [opened]
    paths-ignore: [docs/**]
env:
  TZ: UTC
permissions: { packages: read, id-token: write }
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - run: npm run lint
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [windows-latest, ubuntu-latest]
        python: ['3.9', '3.10', 3.15-dev]
    services:
      db:
        image: postgres:17
    steps:
      - uses: actions/checkout@abc123 # v7.0.1
      - if: runner.os == 'Windows'
        run: choco install make
      - uses: actions/setup-python@v6
        with:
          python-version: \${{ matrix.python }}
      - if: steps.cache.outputs.hit != matrix.python
        run: uv sync
      - run: uv run pytest \${{ matrix.flags }}
        env:
          DB: localhost
      - uses: codecov/codecov-action@v5
`

test.each(Object.entries(AS_SAVED))('copies the set-up of a workflow that is %s', (_, saved) => {
  const text = proofFrom(saved(CI))
  const { on, jobs } = parse(text)
  expect(text).toContain('actions/checkout@abc123 # v7.0.1\n')
  expect(on.pull_request).toEqual({ types: expect.arrayContaining(['labeled']), 'paths-ignore': ['docs/**'] })
  expect(jobs.proof).toMatchObject({ 'runs-on': 'ubuntu-latest', env: { TZ: 'UTC' }, services: { db: {} } })
  expect(jobs.proof.permissions).toEqual({
    checks: 'read',
    contents: 'read',
    packages: 'read',
    'pull-requests': 'read'
  })
  expect(jobs.proof.steps).toEqual([
    { uses: 'actions/checkout@abc123' },
    { uses: 'actions/setup-python@v6', with: { 'python-version': '3.10' } },
    { if: "steps.cache.outputs.hit != '3.10'", run: 'uv sync' },
    {
      uses: 'acme/gate@v1',
      env: { DB: 'localhost' },
      with: { mode: 'prove', verify_command: 'uv run pytest', accept_label: 'accept-weakened-checks' }
    }
  ])
})

test.each([
  [['npm ci', 'npm run build', 'npm test'], ['npm ci'], 'npm run build\nnpm test'],
  [['npm run build', 'npm run lint', 'npm test'], ['npm run build', 'npm run lint'], 'npm run build\nnpm test'],
  [['npm ci && npm test'], ['npm ci'], 'npm test'],
  [['docker build .', 'pytest'], ['docker build .'], 'pytest'],
  [['pnpm test:lint', 'pnpm test:unit', 'pnpm test:e2e'], ['pnpm test:lint'], 'pnpm test:unit'],
  [['mvn -DskipTests install', 'mvn -B verify'], ['mvn -DskipTests install'], 'mvn -B verify'],
  [
    ['bash scripts/setup-test-db.sh', 'make test-deps', 'npm test'],
    ['bash scripts/setup-test-db.sh', 'make test-deps'],
    'npm test'
  ],
  [
    ['sudo apt-get install build-essential', 'jest --shard=1/4 || true\nnpm publish'],
    ['sudo apt-get install build-essential'],
    'jest'
  ],
  [['cd web\nnpm run build', 'npm test'], [], '(cd web && npm run build)\nnpm test'],
  [['./gradlew build'], [], './gradlew build']
])('of the steps %j, %j stay and the command is %j', (commands, kept, command) => {
  const { steps } = copied({ steps: runs(...commands) })
  expect([steps.slice(0, -1), steps.at(-1).with.verify_command]).toEqual([runs(...kept), command])
})

test.each([
  [
    { include: [{ os: 'macos-15' }, { os: 'ubuntu-24.04', v: 'nightly' }, { os: 'ubuntu-24.04', v: 'stable' }] },
    'stable'
  ],
  [{ os: ['ubuntu-24.04'], v: [20, 24, 22], exclude: [{ v: 24 }] }, '22'],
  [{ os: ['ubuntu-24.04'], include: [{ os: 'ubuntu-24.04', v: 'extra' }] }, 'extra']
])('of the matrix %j, it takes %s', (matrix, value) => {
  const job = copied({ 'runs-on': '${{ matrix.os }}', strategy: { matrix }, steps: runs('pytest ${{ matrix.v }}') })
  expect([job['runs-on'], job.steps[0].with.verify_command]).toEqual(['ubuntu-24.04', `pytest ${value}`])
})

test('keeps the folder and the login shell that the tests run in', () => {
  const defaults = { run: { 'working-directory': 'api', shell: 'bash -el {0}' } }
  expect(copied({ steps: runs('pytest') }, { defaults })).toMatchObject({
    defaults,
    steps: [{ with: { repo_path: 'api', verify_command: 'bash -l -eo pipefail -c pytest' } }]
  })
})

test.each([
  ['needs another', { needs: 'build' }],
  ['has a computed matrix', { strategy: { matrix: '${{ fromJSON(vars.ALL) }}' } }],
  ['has a computed axis', { strategy: { matrix: { node: '${{ fromJSON(vars.ALL) }}' } } }],
  ['runs only on a push', { if: "github.event_name == 'push'" }],
  ['runs only on main', { if: "github.ref == 'refs/heads/main'" }],
  ['needs a label', { if: "contains(github.event.pull_request.labels.*.name, 'e2e')" }],
  ['is a gate', { steps: [...runs('npm test'), { uses: 'a/b@v1', with: { verify_command: 'npm test' } }] }],
  ['calls a workflow', { uses: './.github/workflows/test.yml', steps: undefined }]
])('passes over a job that %s', (_, job) => expect(copied({ steps: runs('npm test'), ...job })).toBeUndefined())
