import { expect, test } from '@jest/globals'
import { partsOf } from '../../../src/verify/plan/parts.js'
import { changesDependencies } from '../../../src/verify/plan/dependencies.js'
import { hasSameSyntax } from '../../../src/verify/plan/same-syntax.js'
import { sidesOf } from '../../../src/verify/plan/sides.js'
import { versionsOf } from '../../support/versions.js'
import { AS_SAVED } from '../../support/seeded.js'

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

test("the old code declares a new module of Rust, so that cargo sees the module's tests", async () => {
  const tests = '#[cfg(test)]\nmod tests {\n  #[test]\n  fn taxes() { super::tax(); }\n}\n'
  const { overlays } = await sidesOf(
    versionsOf({
      'src/lib.rs': ['mod taxi;\n', 'mod taxi;\npub mod tax;\nmod plain;\n'],
      'src/tax.rs': ['', `pub fn tax() {}\n${tests}`],
      'src/plain.rs': ['', 'pub fn plain() {}\n']
    })
  )
  const oldCode = (path) => overlays.oldCode.get(path)?.bytes.toString().trim()
  expect(oldCode('src/lib.rs').match(/mod \w+/g)).toEqual(['mod taxi', 'mod tax'])
  expect([oldCode('src/tax.rs'), oldCode('src/plain.rs')]).toEqual([tests.trim(), undefined])
})

const GO_TEST = (rate, body) => `package a\n\nvar rate = ${rate}\n\nfunc TestRate(t *testing.T) {\n\t${body}\n}\n`
test.each([
  ['a test', GO_TEST(1, 'check(t, 2)'), false],
  ['a declaration that the package shares', GO_TEST(2, 'check(t, 1)'), true]
])('an edit of %s in a test file of Go', async (_, after, isShared) => {
  const { testFiles } = await sidesOf(versionsOf({ 'a_test.go': [GO_TEST(1, 'check(t, 1)'), after] }))
  expect(testFiles).toMatchObject([{ isEdited: true, isShared }])
})

const cargo = (own, serde) =>
  `[package]\nname = "shop"\nversion = "${own}"\n\n[dependencies.serde]\nversion = "${serde}"\n`
const pom = (parent, own) =>
  `<project>\n<parent>\n<version>${parent}</version>\n</parent>\n<version>${own}</version>\n</project>`
const RELEASE = { 'Cargo.toml': [cargo('1.0', '1.0'), cargo('1.1', '1.0')] }
test.each([
  ['a release', RELEASE, false],
  ['a release, with its lock file', { ...RELEASE, 'Cargo.lock': ['version = "1.0"\n', 'version = "1.1"\n'] }, false],
  ['a release that updates the lock file', { ...RELEASE, 'Cargo.lock': ['version = "3"\n', 'version = "4"\n'] }, true],
  ['an upgrade', { 'Cargo.toml': [cargo('1.0', '1.0'), cargo('1.0', '2.0')] }, true],
  ["a release of Maven's", { 'pom.xml': [pom(7, 1), pom(7, 2)] }, false],
  ['a new parent', { 'pom.xml': [pom(7, 1), pom(8, 1)] }, true],
  ['a new lock file', { 'uv.lock': ['', 'version = 1\n'] }, true]
])('whether %s changes dependencies', (_, files, changes) => {
  expect(changesDependencies(Object.entries(files).map(([path, [before, after]]) => ({ path, before, after })))).toBe(
    changes
  )
})

test.each([
  ['a.js', 'f(1)\n', '// Why.\n\nf( 1 ) /* so */\n', true],
  ['a.js', "f('a b')\n", "f('a  b')\n", false],
  ['a.js', 'f(1)\n', '/* @__PURE__ */ f(1)\n', false],
  ['a.py', 'def f():\n    return 1\n', '\ufeffdef f():\r\n    """One."""\r\n    return 1  # so\r\n', true],
  ['a.py', 'if a:\n    b()\nc()\n', 'if a:\n    b()\n    c()\n', false],
  ['a.go', 'package a\n', '//go:build linux\n\npackage a\n', false],
  ['a.rs', 'fn f() {}\n', '/// Does nothing.\nfn f() {}\n', true],
  ['a.rb', 'f(1)\n', '# Why.\nf(1)\n', false]
])('whether %s has the same syntax, from %j to %j', async (path, before, after, isSame) => {
  expect(await hasSameSyntax(versionsOf({ [path]: [before, after] })[0])).toBe(isSame)
})
