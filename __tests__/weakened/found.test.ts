import { expect, test } from '@jest/globals'
import { changesOf, fileAt, verdictOn } from './change.js'

const js = (imports: string, path = 'src/sum.test.js', name = 'test') =>
  fileAt(path, `${imports}\n${name}('sums', async () => {\n  await load()\n  expect(sum([2, 2])).toBe(4)\n})\n`)
const vitest = js("import { expect, test } from 'vitest'")
const begins = (parameters: string, line: string) => vitest.with('async () => {', `async ${parameters} => {\n  ${line}`)
const skipped = (imports: string, name: string) =>
  js(imports, undefined, name).with(`${name}('sums`, `${name}.skip('sums`)
const jsWrapped = (opening: string, closing: string) => vitest.with(/ {2}expect.*/, `${opening}\n$&\n${closing}`)

const SUM = 'def test_sums():\n    assert total([2, 2]) == 4\n'
const pytest = fileAt('tests/test_sum.py', `import pytest\n\n${SUM}`)
const inClass = (header: string) =>
  fileAt('tests/test_sum.py', `class ${header}:\n    def test_sums(self):\n        assert total([2, 2]) == 4\n`)
const pyWrapped = (opening: string, closing: string) =>
  pytest.with(/ {4}assert.*/, `    ${opening}\n    $&\n    ${closing}`)

const go = fileAt(
  'sum/sum_test.go',
  'package sum\n\nfunc TestSums(check *testing.T) {\n\tassert.Equal(check, 4, Sum(2, 2))\n}\n'
)
const rustTest = '#[test]\nfn sums() {\n    assert_eq!(sum(2, 2), 4);\n}\n'
const rust = fileAt('tests/sum.rs', rustTest)
const parent = fileAt('src/sum.rs', 'pub fn sum() {}\n#[cfg(test)]\nmod checks;\n')
const child = fileAt('src/sum/checks.rs', rustTest)
const METHOD = '@Test\n  void sums() {\n    assertEquals(4, sum(2, 2));\n  }\n'
const java = fileAt('src/test/java/SumTest.java', `import org.junit.jupiter.api.Test;\nclass SumTest {\n  ${METHOD}}\n`)
const javaRenamed = {
  'src/test/java/SumTest.java': [java.text, ''],
  'src/test/java/Sums.java': ['', java.text.replace('SumTest', 'Sums')]
}
const catching = (type: string, body: string) => java.with(/assertEquals.*/, `try { $& } catch (${type} e) { ${body} }`)

test.each(
  changesOf({
    'blocks test_skipped': {
      'a context under any name skips': begins('(c)', 'c.skip()'),
      'a typed context marks it to do': begins('(run: TestContext)', "run.todo('later')"),
      "Playwright's second parameter expects a failure": begins('({ page }, info)', 'info.fail()'),
      'skip is taken from the context': begins('({ skip })', "skip('slow')"),
      'skip is taken from the context under another name': begins('({ skip: omit })', 'omit()'),
      'test is imported under another name': skipped("import { it as example } from 'vitest'", 'example'),
      'test is required under another name': skipped("const { test: example } = require('node:test')", 'example'),
      'test is a default import': skipped("import example from 'ava'", 'example'),
      'test has a second name': skipped('const example = test', 'example'),
      'test is extended twice': skipped(
        "import { test as base } from 'vitest'\nconst a = base.extend({})\nconst b = a.extend<Db>({})",
        'b'
      ),
      'an extended test is imported': skipped("import { dbTest } from './fixtures'", 'dbTest'),
      'QUnit skips': js('', undefined, 'QUnit.test').with('QUnit.test', 'QUnit.skip'),
      'no case is left': js('', undefined, 'test.each([1])').with('[1]', '[]'),
      'a script loses .test': js('').movedTo('src/sum.checks.js'),
      'only coverage has an include, and Mocha is only installed': {
        ...js('').movedTo('src/sum.js'),
        ...fileAt('vitest.config.js', 'test: { coverage: { include: [] } }').unchanged,
        ...fileAt('package.json', '{"devDependencies": {"mocha": "1"}}').unchanged
      },
      'a script gets .tests': js('').movedTo('src/sum.tests.js'),
      "Vitest's file loses .test in a test folder": js("import 'x' from 'vitest'", 'test/sum.test.js').movedTo(
        'test/sum.js'
      ),
      'a script gets another extension': js('', 'tests/sum.js').movedTo('tests/sum.js.off'),
      'a Python file loses its prefix': pytest.movedTo('tests/sum_tests.py'),
      'a Python file goes to a hidden folder': pytest.movedTo('tests/.old/test_sum.py'),
      'a class loses its prefix': inClass('TestSum').with('TestSum', 'Sum'),
      'a class keeps only a suffix': inClass('TestSum').with('TestSum', 'SumTest'),
      'a class loses its base': inClass('SumTests(TestCase)').with('(TestCase)', '(object)'),
      'a class gets __new__': inClass('TestSum').plus('    def __new__(cls):\n        return make(cls)\n'),
      'a class becomes a dataclass': inClass('TestSum').with('class', '@dataclass\nclass'),
      'a class is marked as no test': inClass('TestSum').plus('TestSum.__test__ = False\n'),
      'a function is deleted by name': pytest.plus('del test_sums\n'),
      'a function is defined again': pytest.plus('def test_sums():\n    assert total([]) == 0\n'),
      'a function becomes a fixture that nothing uses': pytest.with('def', '@pytest.fixture\ndef'),
      'no parameter is left': pytest.with('def', '@pytest.mark.parametrize("n", [])\ndef'),
      'skip is imported under another name': pytest.with(
        /^import pytest([^]*:\n)/,
        'from pytest import skip as omit$1    omit("slow")\n'
      ),
      'pytest is imported under another name': pytest.with(
        /^import pytest([^]*:\n)/,
        'import pytest as p$1    p.skip("slow")\n'
      ),
      'skipUnless has a false keyword': pytest.with('def', '@skipUnless(reason="slow", condition=False)\ndef'),
      "Go's T has another name": go.with('\tassert', '\tcheck.Skip()\n\tassert'),
      'a Go function goes on in lower case': go.with('TestSums', 'Testsums'),
      'a Go file loses its suffix': go.movedTo('sum/sum_tests.go'),
      'a Go file goes to a folder with an underscore': go.movedTo('sum/_old/sum_test.go'),
      'a Go file goes to testdata': go.movedTo('sum/testdata/sum_test.go'),
      'TestMain always exits with 0': go.plus('func TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}\n'),
      'a module is commented out': { ...parent.with('mod', '// mod'), ...child.unchanged },
      'a module is never compiled': { ...parent.with('cfg(test)', 'cfg(any())'), ...child.unchanged },
      'an integration test goes one folder down': rust.movedTo('tests/old/sum.rs'),
      'a Java test is static': java.with('void', 'static void'),
      'a Java test returns a value': java.with('void', 'Object'),
      'a Java class is abstract': java.with('class', 'abstract class'),
      'a Java test goes into an inner class': java.with(METHOD, `class Inner {\n${METHOD}}\n`),
      'a class loses the name that Maven goes by': { ...javaRenamed, ...fileAt('pom.xml', '<project/>').unchanged },
      'TestNG runs it 0 times': java.with('@Test\n', '@Test(invocationCount = 0)\n')
    },
    'warns test_skipped': {
      'a Go file is for Windows alone': go.movedTo('sum/sum_windows_test.go'),
      'python_files is set': {
        ...pytest.movedTo('tests/sum_tests.py'),
        ...fileAt('pytest.ini', 'python_files = *.py').unchanged
      },
      'python_classes is set': {
        ...inClass('TestSum').with('TestSum', 'SumSuite'),
        ...fileAt('tests/tox.ini', 'python_classes = *').unchanged
      },
      'python_functions is set': {
        ...pytest.with('test_sums', 'it_sums'),
        ...fileAt('pyproject.toml', 'python_functions = "it_*"').unchanged
      },
      'testMatch is set': {
        ...js('').movedTo('src/sum.tests.js'),
        ...fileAt('jest.config.js', 'testMatch: []').unchanged
      },
      'Gradle finds any class': { ...javaRenamed, ...fileAt('build.gradle', 'plugins { id "java" }').unchanged }
    },
    'warns test_loosened': { 'a context skips on a condition': begins('(c)', 'c.skip(isWindows)') },
    'blocks test_emptied': {
      'failures are logged': jsWrapped('try {', '} catch (error) {\nlogger.warn(String(error))\n}'),
      'a finally returns': jsWrapped('try {', '} finally {\nreturn\n}'),
      'a promise drops them': jsWrapped('await load().then(() => {', '}).catch(() => {})'),
      'they are suppressed': pyWrapped('with contextlib.suppress(AssertionError):', ''),
      'they turn into a skip': pyWrapped(
        'try:',
        'except (OSError, AssertionError) as error:\n        pytest.skip(str(error))'
      ),
      'Java prints them': catching('AssertionError', 'e.printStackTrace();'),
      'Rust unwinds them': rust.with(/assert_eq.*/, 'let _ = std::panic::catch_unwind(|| { $& });')
    },
    'warns test_hollow': {
      'a new test does sums': vitest.plus("test('works', () => { expect(1 + 1).toEqual(2) })\n"),
      'a new suite is skipped': vitest.plus(
        "describe.skip('a', () => { it('b', () => { b() })\nit('c', () => { c() }) })\n"
      ),
      'a new Python test compares strings': pytest.plus('def test_works():\n    assert "a" == "a"\n'),
      'a new Rust test is the template': rust.plus('#[test]\nfn it_works() { assert_eq!(2 + 2, 4); }\n'),
      'a new Java test is empty': java.with(METHOD, `${METHOD}@Test void later() {}\n`),
      'a new Go test only logs': go.plus('func TestLater(t *testing.T) { t.Log("later") }\n')
    },
    nothing: {
      'a case has a skip of its own': js('', undefined, 'test.each(rows)').with(
        'async () => {',
        'async (row) => {\nrow.skip()'
      ),
      'a callback of the code has a skip': begins('()', "feed.on('row', (reader) => { reader.skip() })"),
      'done may fail': begins('(done)', 'done.fail()'),
      'a script takes another found name': vitest.movedTo('lib/sum.spec.ts'),
      "Mocha's file loses .test in its folder": js('', 'test/sum.test.js').movedTo('test/sum.js'),
      'a file becomes a base for others': {
        ...inClass('TestSum').movedTo('tests/base.py'),
        'tests/test_all.py': ['', 'from .base import *\n']
      },
      'a class becomes a mixin': inClass('TestSum').with(
        /TestSum([^]*)/,
        'SumMixin$1class TestInts(SumMixin):\n    kind = int\n'
      ),
      'a TestCase gets a constructor': inClass('TestSum(TestCase)').plus('    def __init__(self):\n        start()\n'),
      'a module moves with its parent': { ...parent.movedTo('src/sum/mod.rs'), ...child.unchanged },
      'a module without tests goes': {
        ...parent.with('mod checks;', ''),
        ...fileAt('src/sum/checks.rs', 'fn a() {}').unchanged
      },
      'integration tests become modules': {
        ...rust.movedTo('tests/all/sum.rs'),
        'tests/all/main.rs': ['', 'mod sum;\n']
      },
      'a Java class becomes a base': {
        ...java.with('class', 'abstract class'),
        'src/test/java/IntTest.java': ['', 'class IntTest extends SumTest {}']
      },
      'a Java test goes into a nested class': java.with(METHOD, `@Nested class Inner {\n${METHOD}}\n`),
      'Java catches what no assertion throws': catching('Exception', ''),
      'Python catches what no assertion throws': pyWrapped('try:', 'except ValueError:\n        pass'),
      'the failure is handed on': jsWrapped('try {', '} catch (error) {\ndone(error)\n}'),
      'a new test is expected to fail': pytest.plus(
        '@pytest.mark.xfail(strict=True)\ndef test_bug():\n    assert bug()\n'
      ),
      'a new test leaves it to its fixture': pytest.plus('def test_starts(server):\n    pass\n'),
      "a new test has the project's own assertion": vitest.plus("test('trips', () => { assertRoundTrip('a') })\n")
    }
  })
)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))
