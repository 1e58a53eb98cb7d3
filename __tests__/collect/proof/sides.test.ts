import { expect, test } from '@jest/globals'
import { sideOf } from '../../../src/collect/proof/sides.js'
import { partsOf } from '../../../src/verify/plan/parts.js'
import { AS_SAVED } from '../../support/seeded.js'

test.each([
  ['tests', 'src/cart.test.ts tests/helpers.py conftest.py test.sh vitest.config.ts cart_test.go spec/cart_spec.rb'],
  ['tests', 'src/__snapshots__/cart.test.ts.snap testdata/in.json tests/fixtures/package.json src/__mocks__/api.js'],
  ['manifest', 'package.json web/pnpm-lock.yaml Cargo.toml go.sum requirements-dev.txt tests/package.json'],
  ['neither', 'README.md docs/conf.py .github/workflows/ci.yml .editorconfig LICENSE'],
  ['code', 'src/click/testing.py numpy/testing/utils.py src/main/java/a/TestRule.java .env.example Makefile a.json']
])('these are %s: %s', (side, paths) => {
  expect(paths.split(' ').filter((path) => sideOf(path) !== side)).toEqual([])
})

const FILES = {
  'package.json': (tests, rest) =>
    JSON.stringify({ scripts: { build: rest, test: tests }, jest: { rootDir: tests } }, null, 2),
  'pyproject.toml': (tests, rest) => `[tool.pytest.ini_options]\naddopts = "${tests}"\n[project]\nname = "${rest}"\n`,
  'setup.cfg': (tests, rest) => `[metadata]\nname = ${rest}\n[tool:pytest]\naddopts = ${tests}\n`,
  'src/lib.rs': (tests, rest) => `fn ${rest}() {}\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn ${tests}() {}\n}\n`
}

test.each(Object.keys(FILES).flatMap((path) => Object.keys(AS_SAVED).map((saved) => [path, saved])))(
  '%s, %s, takes the old tests and keeps the rest',
  async (path, saved) => {
    const parts = (tests, rest) =>
      partsOf(path, new TextDecoder().decode(Buffer.from(AS_SAVED[saved](FILES[path](tests, rest)))))
    const crossed = (await parts('new_tests', 'new_rest')).with((await parts('old_tests', 'old_rest')).tests)
    expect([...new Set(crossed.match(/(?:old|new)_\w+/g))].sort()).toEqual(['new_rest', 'old_tests'])
  }
)
