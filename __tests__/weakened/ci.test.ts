import { describe, expect, test } from '@jest/globals'
import { changesOf, editsOf, fileAt, replaced, verdictOn } from './change.js'

const PATH = '.github/workflows/ci.yml'
const STEP = `      - name: Test
        id: tests
        run: npm test
`
const WORKFLOW = `on: pull_request
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: npm ci
${STEP}      - uses: golangci/golangci-lint-action@v8
      - name: Upload test results
        uses: actions/upload-artifact@v7
`
const after = (anchor: string, line: string, indentation = 8) =>
  [`${line} after ${anchor}`, `${anchor}\n`, `${anchor}\n${' '.repeat(indentation)}${line}\n`] as const
const running = (...lines: string[]) =>
  [lines.join('; '), 'run: npm test', `run: |${lines.map((line) => `\n          ${line}`).join('')}`] as const

describe('a workflow', () => {
  const edits = editsOf(PATH, WORKFLOW, {
    'blocks ci_neutralised': [
      after('npm test', 'continue-on-error: true'),
      after('npm test', 'continue-on-error: ${{ true }}'),
      after('npm test', 'if: false'),
      after('npm test', "if: ${{ false && github.ref == 'main' }}"),
      after('lint-action@v8', 'continue-on-error: true'),
      after('ubuntu-latest', 'continue-on-error: true # for now', 4),
      after('ubuntu-latest', 'if: ${{ false }}', 4),
      running('npm test || true'),
      running('npm test || echo "failed"'),
      running('npm test || exit 0'),
      running('npm test | tee log.txt'),
      running('set +e', 'npm test', 'exit 0'),
      running('exit 0', 'npm test'),
      running('echo "tests pass"'),
      running('# npm test', 'true'),
      ['the step is commented out', STEP, STEP.replace(/^(?=.)/gm, '#')]
    ],
    'warns ci_neutralised': [['the step is removed', STEP, '']],
    'warns test_loosened': [running('npm test -- --testPathIgnorePatterns cart')],
    nothing: [
      after('upload-artifact@v7', 'continue-on-error: true'),
      after('npm test', 'continue-on-error: ${{ matrix.experimental }}'),
      after('npm test', 'continue-on-error: false'),
      after('npm test', '# continue-on-error: true'),
      [
        'a later step reads the outcome',
        STEP,
        `${STEP}        continue-on-error: true\n      - if: steps.tests.outcome == 'failure'\n        run: exit 1\n`
      ],
      ['a new check may fail', STEP, `${STEP}      - run: npm run lint\n        continue-on-error: true\n`],
      ['an install may fail', 'npm ci', 'npm ci || true'],
      running('pkill redis || true', 'npm test'),
      running('npm test || npm test'),
      running('npm test || { cat log.txt; exit 1; }'),
      running('set -o pipefail', 'npm test | tee log.txt'),
      running('echo "npm test || true"', 'npm test'),
      running('pnpm vitest run')
    ]
  })
  test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))

  test('a step that could not fail before is no finding', async () => {
    const tolerant = replaced(WORKFLOW, 'npm test', 'npm test || true')
    expect(await verdictOn({ [PATH]: [tolerant, replaced(tolerant, 'name: Test', 'name: Unit tests')] })).toBe(
      'nothing'
    )
  })

  test('moves to another file, and is followed there', async () => {
    const moved = (text: string) => verdictOn({ [PATH]: [WORKFLOW, ''], '.github/workflows/test.yml': ['', text] })
    expect(await moved(WORKFLOW)).toBe('nothing')
    expect(await moved(replaced(WORKFLOW, 'npm test', 'npm test || true'))).toBe('blocks ci_neutralised')
  })

  test('a composite action is read as a workflow is', async () => {
    const action = 'runs:\n  using: composite\n  steps:\n    - run: pytest\n      shell: bash\n'
    const sides = [action, replaced(action, 'pytest', '"pytest || :"')] as const
    expect(await verdictOn({ '.github/actions/test/action.yml': sides })).toBe('blocks ci_neutralised')
  })

  test('is named when it is not YAML', async () => {
    expect(await verdictOn({ [PATH]: [WORKFLOW, 'jobs: [\n'] })).toBe(`unread ${PATH}`)
  })
})

describe('package.json', () => {
  const scripts = { build: 'tsc', test: 'jest', ci: 'eslint . && vitest run', clean: 'rm -r out' }
  const edits = editsOf('package.json', JSON.stringify({ scripts }, null, 2), {
    'blocks ci_neutralised': [
      ...['echo ok', 'exit 0', 'true', '', 'jest || true', 'jest; exit 0'].map(
        (script) => [`the test script is "${script}"`, 'jest', script] as const
      ),
      ['a check in a script of another name may fail', 'vitest run', 'vitest run || true'],
      ['one of two checks may fail', 'eslint . &&', '(eslint . || true) &&']
    ],
    'warns test_loosened': [['a filter is added', 'jest', 'jest -t cart']],
    nothing: [
      ['another runner', 'jest', 'node --test'],
      ['a message first', 'jest', 'echo testing && jest'],
      ['a chore may fail', 'rm -r out', 'rm -r out || true'],
      ['a new script is an echo', '"test"', '"test:e2e": "echo later",\n"test"']
    ],
    'unread package.json': [['it is not JSON', '{', '']]
  })
  test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))
})

const onSystem = (os: string, step = '') =>
  fileAt(
    PATH,
    `on: push\njobs:\n  test:\n    strategy: { matrix: { os: [${os}] } }\n    runs-on: \${{ matrix.os }}\n    steps:\n      - ${step}run: |\n          npm test\n`
  )
const LINE = '          npm run build\n'
const roster = (collector: string) =>
  fileAt(
    PATH,
    `on: push\njobs:\n  lint:\n    steps: [{ run: npm run lint }]\n  test:\n    steps: [{ run: npm test }]\n  docs:\n    steps: [{ run: ./publish }]\n  all:\n    needs: [lint, test, docs]\n    steps: [${collector}]\n`
  )
const GATE = roster("{ uses: octo/gate@v1, with: { needs: '${{ toJSON(needs) }}', weakened_checks: block } }")

test.each(
  changesOf({
    'blocks ci_neutralised': {
      'on Windows, a program follows the tests': onSystem('windows-latest').plus(LINE),
      'in PowerShell anywhere, too': onSystem('ubuntu-latest', 'shell: pwsh\n        ').plus(LINE),
      "a job leaves the gate's needs": GATE.with('test, docs]', 'docs]'),
      'a job leaves those of alls-green': roster('{ uses: re-actors/alls-green@release/v1 }').with('lint, test', 'lint')
    },
    'warns ci_neutralised': { 'the job also runs on Linux': onSystem('windows-latest, ubuntu-latest').plus(LINE) },
    nothing: {
      'on Windows, only a cmdlet follows': onSystem('windows-latest').plus('          Write-Host done\n'),
      'the exit code is looked at': onSystem('windows-latest').plus(`          if ($LASTEXITCODE) { exit 1 }\n${LINE}`),
      'the step is not for Windows': onSystem('windows-latest, macos-15', "if: runner.os != 'Windows'\n        ").plus(
        LINE
      ),
      'a job that checks nothing leaves the needs': GATE.with(', docs]', ']'),
      'a job that stays needs the one that left': GATE.with(
        / {2}test:\n([^]*)\[lint, /,
        '  test:\n    needs: lint\n$1['
      )
    }
  })
)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))
