import { expect, test } from '@jest/globals'
import { changesOf, fileAt, verdictOn } from './change.js'

const workflow = (on: string, ...steps: string[]) =>
  fileAt(
    '.github/workflows/ci.yml',
    `on: ${on}\njobs:\n  all:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`
  )
const ci = workflow('[push, pull_request]', 'run: ruff check', 'run: pytest')
const triggered = (before: string, after: string) => workflow(before, 'run: pytest').with(before, after)
const running = (...lines: string[]) =>
  ci.with('pytest', `|${lines.map((line) => `\n          ${line.replaceAll('$', '$$$$')}`).join('')}`)
const gate = workflow('pull_request', '{ uses: acme/proof-of-done@v1, with: { require: push, checks: all } }')
const action = fileAt('.github/actions/all/action.yaml', 'runs:\n  steps:\n    - run: pytest\n')
const usesAction = workflow('push', '{ uses: ./.github/actions/all }')
const scripts = fileAt('package.json', '{"scripts": {"test": "jest --coverage", "lint": "eslint --max-warnings 0 ."}}')
const makefile = fileAt('Makefile', 'GO = go\ncheck: vet test\ntest:\n\t@$(GO) test ./...\n\t@echo ok\n')
const tsconfig = fileAt('tsconfig.json', '{ "compilerOptions": { "strict": true, /* all */ "target": "es2022", } }')
const source = fileAt('src/sum.ts', 'export function sum(all) {\n  const total = add(all)\n  return total\n}\n')
const added = (path: string, text: string) => ({ [path]: ['', text] })
const topped = (path: string, line: string) => fileAt(path, 'package sum\n').with(/^/, `${line}\n`)
const pom = (plugin: string, settings: string) =>
  fileAt(
    'pom.xml',
    `<project><plugin><artifactId>${plugin}</artifactId><configuration>${settings}</configuration></plugin></project>`
  )
const jacoco = pom('jacoco-maven-plugin', '<dataFile>a</dataFile><limit><minimum>0.8</minimum></limit>')
const vitest = fileAt(
  'vitest.config.ts',
  'export default defineConfig({ test: { coverage: { enabled: true, thresholds: { lines: 90 } } } })'
)
const codecov = fileAt('codecov.yml', 'coverage:\n  status:\n    project:\n      default: { target: 80% }\n')
const hook = fileAt(
  '.codex/hooks.json',
  '{"hooks": {"Stop": [{"hooks": [{"command": "proof-of-done hook stop codex || echo"}]}]}}'
)

test.each(
  changesOf({
    'blocks ci_neutralised': {
      ...Object.fromEntries(
        [
          ['pytest &', 'wait'],
          ['! pytest', 'echo done'],
          ['pytest && echo passed', 'echo done'],
          ['if ! pytest; then', 'echo "::warning::failed"', 'fi'],
          ['if false; then pytest; fi'],
          ['false && pytest', 'true'],
          ['true || pytest'],
          ['echo "$(pytest)"'],
          ['export LOG=$(pytest)'],
          ['(pytest) || :'],
          ['{ pytest; echo done; } || true'],
          ['pytest 2>&1 | grep -v warn'],
          ['set +e', 'pytest', 'echo "exit $?"'],
          ['set +o errexit', 'pytest', 'cp log out'],
          ["trap 'exit 0' EXIT", 'pytest'],
          ['suite() { pytest; }', 'suite || true'],
          ['suite() { pytest; }'],
          ["bash -c 'pytest; true'"],
          ['for try in 1 2; do pytest || sleep 1; done'],
          ['pytest ${{ matrix.flags }} || true'],
          ['pytest --suppress-tests-failed-exit-code']
        ].map((lines) => [lines.join('; '), running(...lines)])
      ),
      'a shell without -e': ci.with('run: pytest', '{ shell: "bash {0}", run: "pytest; echo done" }'),
      'a shell without pipefail': ci.with('run: pytest', '{ shell: sh, run: "pytest | tee log" }'),
      "a local action's step never runs": { ...usesAction.with(' }', ', if: false }'), ...action.unchanged },
      'Jest exits with 0': scripts.with('jest', 'jest --testFailureExitCode=0'),
      'a script goes on after its tests': scripts.with('--coverage', '--coverage; rm -r tmp'),
      "Jest's settings exit with 0": fileAt('jest.config.js', 'module.exports = { bail: 1 }').with(
        'bail: 1',
        'testFailureExitCode: 0'
      ),
      "Mocha's new settings pass": added('.mocharc.yml', 'pass-on-failing-test-suite: true\n'),
      'Surefire ignores failures': pom('maven-surefire-plugin', '').with(
        '</conf',
        '<testFailureIgnore>true</testFailureIgnore></conf'
      ),
      'Gradle ignores failures': fileAt('build.gradle.kts', 'plugins { java }\n').plus(
        'tasks.test { ignoreFailures = true }\n'
      ),
      'tox ignores the outcome': fileAt('tox.ini', '[testenv]\ncommands = pytest\n').plus('ignore_outcome = true\n'),
      'tox ignores a command': fileAt('tox.ini', '[testenv]\ncommands =\n  pytest {posargs}\n').with(
        'pytest',
        '- pytest'
      ),
      'make ignores a line': makefile.with('@$(GO)', '-$(GO)'),
      'a test script exits with 0': fileAt('scripts/test.sh', '#!/bin/sh\npytest\n').plus('exit 0\n')
    },
    'blocks coverage_lowered': {
      'a ratio falls to a percentage': jacoco.with('0.8', '8%'),
      'JaCoCo does not halt': jacoco.with('<limit>', '<haltOnFailure>false</haltOnFailure><limit>'),
      'JaCoCo is skipped': jacoco.with('<limit>', '<skip>true</skip><limit>'),
      'Vitest no longer measures': vitest.with('true', 'false'),
      'c8 no longer checks': fileAt(
        'package.json',
        '{"scripts": {"test": "c8 --check-coverage --lines 90 mocha"}}'
      ).with('--check-coverage ', ''),
      'pytest no longer measures': fileAt(
        'pyproject.toml',
        '[tool.pytest.ini_options]\naddopts = ["--cov"]\n[tool.coverage.report]\nfail_under = 90\n'
      ).with('"--cov"', ''),
      'Codecov has no target': codecov.with('80%', 'auto'),
      "a flag's JSON is lower": fileAt(
        'package.json',
        String.raw`{"scripts": {"t": "jest --coverageThreshold='{\"global\":{\"lines\":90}}'"}}`
      ).with('90', '9'),
      "nox's flag is lower": fileAt(
        'noxfile.py',
        'def tests(session):\n    session.run("pytest", "--cov-fail-under=90")\n'
      ).with('90', '9'),
      'a variable is lower': fileAt('Makefile', 'MIN_COVERAGE ?= 90\n').with('90', '9'),
      ...Object.fromEntries(
        Object.entries({
          '.coveragerc': '[report]\nfail_under\u00a0= 90',
          'pyproject.toml': 'fail_under\u00a0= 90',
          'codecov.yml': 'target\u00a0: 90'
        }).map(([path, text]) => [`${path} has a no-break space`, fileAt(path, text).with('90', '9')])
      )
    },
    'warns check_narrowed': {
      'a linter goes': ci.with(/.*ruff.*\n/, ''),
      'a step gets a condition': ci.with('run: pytest', "{ run: pytest, if: github.actor != 'bot' }"),
      'a condition gets a part': workflow('push', '{ run: pytest, if: a }').with('if: a', 'if: a && b'),
      'pull requests are no longer checked': ci.with(', pull_request', ''),
      'it only runs by hand': triggered('push', 'workflow_dispatch'),
      'it ignores paths': triggered('pull_request', '{ pull_request: { paths-ignore: [src/**] } }'),
      'it takes fewer branches': triggered('{ push: { branches: [a, b] } }', '{ push: { branches: [a] } }'),
      'it no longer runs on a push to the pull request': triggered(
        'pull_request',
        '{ pull_request: { types: [opened] } }'
      ),
      'a script goes': scripts.with(/, "lint.*\."/, ''),
      'warnings are allowed': scripts.with('--max-warnings 0 ', ''),
      'strict goes': tsconfig.with('"strict": true,', ''),
      'a part of strict is off': tsconfig.with('"target"', '"strictNullChecks": false, "target"'),
      'mypy is not strict': fileAt('setup.cfg', '[mypy]\nStrict: True\n').with('True', 'False'),
      'Clippy only warns': workflow('push', 'run: cargo clippy -- -D warnings').with(' -- -D warnings', ''),
      ...Object.fromEntries(
        [
          ['a.js', '/* eslint-disable */'],
          ['a.py', '# type: ignore'],
          ['a.py', '# ruff: noqa'],
          ['a.py', '# mypy: ignore-errors'],
          ['a.py', '# pylint: skip-file'],
          ['a.go', '//nolint:all'],
          ['a.rs', '#![allow(clippy::all)]']
        ].map(([path, line]) => [line, topped(path, line)])
      )
    },
    'warns work_unfinished': {
      'a body only has a note': source.plus('export const mean = (all) => {\n  // TODO: implement\n}\n'),
      'a body is replaced': source.with(/ {2}const[^]*total\n/, "  throw new Error('not implemented')\n"),
      'Python passes': added('sum.py', 'def mean(all):\n    # TODO\n    pass\n'),
      'Python raises': added('sum.py', 'def mean(all):\n    """The mean."""\n    raise NotImplementedError\n'),
      'Go panics': added('sum.go', 'package sum\nfunc (s Sum) Mean() int { panic("not implemented") }\n'),
      'Java throws': added(
        'Sum.java',
        'class Sum { int mean() { throw new UnsupportedOperationException("Not yet implemented"); } }'
      ),
      'a comment stands for code': fileAt('sum.rb', 'a = 1\nb = 2\n').with('b = 2', '# ... existing code ...')
    },
    'warns gate_changed': {
      'an input goes': gate.with(', checks: all', ''),
      'the gate may fail': gate.with('with:', 'continue-on-error: true, with:'),
      "the gate's job gets a condition": gate.with('    steps', '    if: false\n    steps'),
      'the gate goes': gate.with(/\{ uses.*/, 'run: make'),
      'the hook goes with its file': { '.codex/hooks.json': [hook.text, ''] },
      'all hooks are off': fileAt('.claude/settings.json', '{"model": "a"}').with('{', '{"disableAllHooks": true, ')
    },
    'unread pyproject.toml': { 'it is no longer TOML': fileAt('pyproject.toml', 'fail_under = 90\n').with('90', '') },
    nothing: {
      ...Object.fromEntries(
        [
          ['pytest &', 'pid=$!', 'wait "$pid"'],
          ['if ! pytest; then', 'cat log', 'exit 1', 'fi'],
          ['if pytest; then echo passed; else failed=1; fi', 'exit $failed'],
          ['until pytest; do sleep 1; done'],
          ['for try in 1 2; do pytest && break; done'],
          ['pytest && echo passed'],
          ['cd api && pytest', 'echo done'],
          ['LOG=$(pytest)'],
          ['pytest | tee log', 'exit ${PIPESTATUS[0]}'],
          ['set +e', 'pytest', 'code=$?', 'cat log', 'exit $code'],
          ['pytest || echo "failed=true" >> "$GITHUB_OUTPUT"'],
          ['suite() { pytest; }', 'retry suite'],
          ['sh -c "pytest"'],
          ['if [ -d tests ]; then', 'pytest', 'fi', 'echo done'],
          ['if ($env:CI) {', 'pytest', '}']
        ].map((lines) => [lines.join('; '), running(...lines)])
      ),
      "make's shell has pipefail": makefile.with(/^([^]*\.\.\.)/, '.SHELLFLAGS := -o pipefail -c\n$1 | tee log'),
      'a reporter reads the output': fileAt('package.json', '{"scripts": {"test": "tape test"}}').with(
        'tape test',
        'tape test | tap-spec'
      ),
      'a local action that checks nothing may fail': {
        ...usesAction.with(' }', ', continue-on-error: true }'),
        ...fileAt('.github/actions/all/action.yml', 'runs: { steps: [run: npm ci] }').unchanged
      },
      "a new linter of Gradle's only reports": fileAt('build.gradle', 'plugins { java }\n').plus(
        'pmd { ignoreFailures = true }\n'
      ),
      'a ratio rises to 100%': jacoco.with('0.8', '100%'),
      'a percentage rises to 1': pom('jacoco-maven-plugin', '<minimum>80%</minimum>').with('80%', '1.0'),
      'a floor rises to the switch for 100': vitest.with('lines: 90', '100: true'),
      'a floor becomes a name': vitest.with('90', 'FLOOR'),
      'a new status only informs': codecov.plus('      tools: { informational: true }\n'),
      'a new script does not measure': fileAt('Makefile', 'test:\n\tpytest --cov-fail-under=90\n').plus(
        'quick:\n\tpytest --no-cov\n'
      ),
      'a template was no TOML before either': fileAt('pyproject.toml', '{% if a %}\n').plus('{% endif %}\n'),
      'push is limited, and pull requests stay': ci.with(
        '[push, pull_request]',
        '{ push: { branches: [main] }, pull_request: }'
      ),
      'push gives way to pull requests': triggered('push', 'pull_request'),
      'a step also runs after a failure': ci.with('run: pytest', '{ run: pytest, if: success() || failure() }'),
      'the steps run in parallel': ci.with(/- run: ruff[^]*/, '- parallel: [run: ruff check, run: pytest]'),
      'a script is renamed': scripts.with('"lint"', '"style"'),
      'strict moves to a base': tsconfig.with(
        '"compilerOptions": { "strict": true,',
        '"extends": "a", "compilerOptions": {'
      ),
      'one rule is off for a file': topped('a.js', '/* eslint-disable no-console */'),
      'a method is left to subclasses': added(
        'sum.py',
        'class Sum:\n    def mean(self):\n        raise NotImplementedError\n'
      ),
      'a branch is not implemented': source.with(
        '  return',
        "  if (all.length > 9) throw new Error('Not implemented yet')\n  return"
      ),
      'a stub serves a test': added('tests/store.py', 'def load():\n    raise NotImplementedError("TODO")\n'),
      'a stub serves an inline test': added('src/a.rs', '#[cfg(test)]\nmod tests {\n  fn load() { todo!() }\n}\n'),
      "the gate's inputs are put in order": gate.with('require: push, checks: all', 'checks: all, require: push'),
      'the hook gets a flag': hook.with('codex', 'codex --require push')
    }
  })
)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))

test('a comment that speaks of existing code stands for none if no code went', async () => {
  expect(await verdictOn(fileAt('sum.rb', 'a = 1\n').plus('# ... existing code ...\n'))).toBe('nothing')
})

test('the gate may take the place of a test step', async () => {
  const ci = fileAt('.github/workflows/ci.yml', 'on: push\njobs:\n  test:\n    steps:\n      - run: npm test\n')
  const gate = 'uses: acme/proof-of-done@v1\n        with: { mode: prove, verify_command: npm test }'
  expect(await verdictOn(ci.with('run: npm test', gate))).toBe('nothing')
  expect(await verdictOn(ci.with('run: npm test', gate.replace('npm test', 'npm test || true')))).toBe(
    'blocks ci_neutralised'
  )
})
