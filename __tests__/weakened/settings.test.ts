import { describe, expect, test } from '@jest/globals'
import { replaced, verdictOn } from './change.js'

describe.each([
  ['pyproject.toml', '[tool.coverage.report]\nfail_under = 90\n'],
  ['.coveragerc', '[report]\nfail_under = 90.5\n'],
  ['pytest.ini', '[pytest]\naddopts = --cov-fail-under=90\n'],
  ['jest.config.js', 'export default { coverageThreshold: { global: { branches: 50, lines: 90 } } }\n'],
  ['vitest.config.ts', 'export default { test: { coverage: { thresholds: { lines: 90 } } } }\n'],
  ['package.json', '{ "scripts": { "test": "c8 --check-coverage --lines 90 mocha" } }\n'],
  ['.nycrc', '{ "branches": 90 }\n'],
  ['.c8rc.json', '{ "lines": "90" }\n'],
  ['codecov.yml', 'coverage:\n  status:\n    project:\n      default:\n        target: 90%\n'],
  ['.testcoverage.yml', 'threshold:\n  total: 90\n'],
  ['Makefile', 'cover:\n\tcargo llvm-cov --fail-under-lines 90\n'],
  ['.github/workflows/ci.yml', 'jobs:\n  test:\n    steps:\n      - run: coverage report --fail-under=90\n'],
  ['pom.xml', '<rule><limits><limit><minimum>0.90</minimum></limit></limits></rule>\n'],
  ['build.gradle', 'jacocoTestCoverageVerification { violationRules { rule { limit { minimum = 0.90 } } } }\n']
])('the coverage floor in %s', (path, text) => {
  const movedTo = (floor: string) => verdictOn({ [path]: [text, replaced(text, '90', floor)] })
  test('blocks when lower', async () => expect(await movedTo('60')).toBe('blocks coverage_lowered'))
  test('may rise', async () => expect(await movedTo('95')).toBe('nothing'))
})

describe('a coverage floor', () => {
  const floor = (value: number) => `[report]\nfail_under = ${value}\n`

  test('blocks when it is commented out', async () => {
    const sides = [floor(90), replaced(floor(90), 'fail', '# fail')] as const
    expect(await verdictOn({ '.coveragerc': sides })).toBe('blocks coverage_lowered')
  })

  test('is the same in another letter case', async () => {
    expect(await verdictOn({ '.coveragerc': [floor(90), floor(60).toUpperCase()] })).toBe('blocks coverage_lowered')
  })

  test('is followed to another file', async () => {
    const moved = (value: number) => verdictOn({ '.coveragerc': [floor(90), ''], 'setup.cfg': ['', floor(value)] })
    expect([await moved(90), await moved(80)]).toEqual(['nothing', 'blocks coverage_lowered'])
  })

  test.each([
    ['pyproject.toml', '[tool.pylint.main]\nfail-under = 90\n'],
    ['package.json', '{ "editor": { "lines": 90 } }\n'],
    ['.nycrc', '{ "watermarks": { "lines": 90 } }\n']
  ])('is not every number in %s', async (path, text) => {
    expect(await verdictOn({ [path]: [text, replaced(text, '90', '60')] })).toBe('nothing')
  })
})

describe("a runner's settings", () => {
  test.each([
    ['jest.config.js', "export default { testPathIgnorePatterns: ['out'] }\n", "'out'", "'out', 'cart'"],
    ['vitest.config.ts', "export default { test: { include: ['a/**', 'b/**'] } }\n", ", 'b/**'", ''],
    ['pytest.ini', '[pytest]\naddopts = -q\n', '-q', '-q --deselect tests/test_cart.py'],
    ['conftest.py', 'import pytest\n', '\n', '\ncollect_ignore = ["test_cart.py"]\n'],
    ['Makefile', 'test:\n\tgo test ./...\n', './...', '-skip TestCart ./...'],
    ['pom.xml', '<project><properties></properties></project>\n', '</prop', '<skipTests>true</skipTests></prop']
  ])('warn when %s leaves out more, and not when it leaves out less', async (path, text, from, to) => {
    const narrower = replaced(text, from, to)
    expect(await verdictOn({ [path]: [text, narrower] })).toBe('warns test_loosened')
    expect(await verdictOn({ [path]: [narrower, text] })).toBe('nothing')
  })

  test("are not a bundler's", async () => {
    const config = (names: string) => `export default { optimizeDeps: { exclude: [${names}] } }\n`
    expect(await verdictOn({ 'vite.config.ts': [config("'a'"), config("'a', 'b'")] })).toBe('nothing')
  })
})

test('a floor that is removed is excused by as high a one elsewhere, and not by a lower one', async () => {
  const floor = (percent: number) => `[report]\nfail_under = ${percent}\n`
  const beside = (percent: number) =>
    verdictOn({
      '.coveragerc': [floor(90), '[report]\n'],
      'web/.coveragerc': [floor(percent), `${floor(percent)}precision = 2\n`]
    })
  expect([await beside(95), await beside(50)]).toEqual(['nothing', 'warns coverage_lowered'])
})

test('leaving out installed packages narrows nothing', async () => {
  const config = (patterns: string) => `export default { testPathIgnorePatterns: [${patterns}] }\n`
  expect(await verdictOn({ 'jest.config.js': [config("'out'"), config("'out', '/node_modules/'")] })).toBe('nothing')
})
