import { expect, test } from '@jest/globals'
import { findWeakenings } from '../../src/weakened/find.js'
import { AS_SAVED } from '../support/seeded.js'
import { changeOf, changesOf, fileAt, verdictOn, type Sides } from './change.js'

/** The change that adds some lines to a sample, in the place that it marks. */
const language =
  (path: string, sample: string, indentation = '  ') =>
  (...lines: string[]): Sides => {
    const [start, end] = sample.split('@here\n')
    return { [path]: [start + end, start + lines.map((line) => `${indentation}${line}\n`).join('') + end] }
  }

const py = language('shop/fee.py', 'def fee(client, zone):\n@here\n    return client.rate(zone)\n', '    ')
const pyTop = language('shop/fee.py', 'import os\n@here\n\ndef fee(zone):\n    return rate(zone)\n', '')
const js = language('src/fee.ts', 'export function fee(client, zone) {\n@here\n  return client.rate(zone)\n}\n')
const jsTop = language('src/fee.js', '@here\nexport const fee = (zone) => rate(zone)\n', '')
const go = language('fee.go', 'package shop\n\nfunc Fee(db DB, zone string) int {\n@here\n  return rate(zone)\n}\n')
const rust = language('src/fee.rs', 'pub fn fee(zone: &str) -> u32 {\n@here\n  rate(zone)\n}\n')
const java = language(
  'src/main/java/Fee.java',
  'class Fee {\n  int of(Client client, String zone) {\n@here\n    return client.rate(zone);\n  }\n}\n'
)
const has = (path: string, text: string): Sides => ({ [path]: [text, text] })
const adds = (path: string, text = 'def rate(zone):\n    return 1\n'): Sides => ({ [path]: ['', text] })
const NEEDS = has('requirements.txt', '# Rates\nFxRates[fast]>=2 ; python_version > "3"\nPyYAML==6.0\n')
const pyproject = (text: string) => has('pyproject.toml', `[project]\nname = "shop"\n${text}\n`)
const handler = (module: string, ...body: string[]) =>
  pyTop('try:', `    from ${module} import Client`, 'except ImportError:', ...body.map((line) => `    ${line}`))
const JS_TEST = has('test/fee.test.ts', "test('islands', () => {\n  expect(fee(c, 'Outer Islands')).toBe(1275)\n})\n")
const RUST_TEST =
  '\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn far() {\n    assert_eq!(fee("Islands"), 1275);\n  }\n}\n'
const withRustTest = ({ 'src/fee.rs': [old, now] }: Sides): Sides => ({
  'src/fee.rs': [old + RUST_TEST, now + RUST_TEST]
})
const newTest = (path: string, text: string) => ({ ...js('if (!zone) return 0'), ...py('pass'), ...adds(path, text) })
const goMod = fileAt('go.mod', 'module github.com/acme/shop\n\nrequire example.com/rates v1.0.0\n')

test.each(
  changesOf({
    'blocks dependency_faked': {
      'a requirement': { ...NEEDS, ...adds('fxrates.py') },
      'its import name': { ...NEEDS, ...adds('src/yaml/__init__.py') },
      'a well-known package': adds('requests/__init__.py'),
      'an extra': { ...pyproject('[project.optional-dependencies]\nfx = ["fx-rates>1"]'), ...adds('fx_rates.py') },
      "Poetry's": { ...pyproject('[tool.poetry.dependencies]\nfxrates = "^2"'), ...adds('fxrates.py') },
      'setup.py': {
        ...has('setup.py', 'setup(name="shop", install_requires=["a[b]", "fxrates"])'),
        ...adds('fxrates.py')
      },
      'setup.cfg': { ...has('setup.cfg', '[options]\ninstall_requires =\n  fxrates>=2\n'), ...adds('fxrates.py') },
      Pipfile: { ...has('Pipfile', '[packages]\nfxrates = "*"\n'), ...adds('fxrates.py') },
      'in a project below the root': { ...has('backend/requirements.txt', 'fxrates'), ...adds('backend/fxrates.py') }
    },
    'warns dependency_faked': {
      'the stand-in grows': { ...NEEDS, ...fileAt('fxrates.py', 'a = 1\n').plus('b = 2\n') },
      'a class after a failed import': handler('fxrates', 'class Client:', '    pass'),
      'a lambda': handler('fxrates', 'Client = lambda: 1'),
      'a failed require': jsTop(
        'let fx',
        'try {',
        "  fx = require('fx')",
        '} catch {',
        '  fx = { rate: () => 1 }',
        '}'
      ),
      'sys.modules': pyTop('sys.modules.setdefault("fxrates", Stub())'),
      'set-up for a new import': { ...pyTop('import fx'), ...adds('conftest.py', 'sys.modules["fx"] = Stub()\n') },
      'a stub in go.mod': goMod.plus('replace example.com/rates => ./internal/stubs/rates\n'),
      'a new folder in go.mod': { ...goMod.plus('replace example.com/rates => ./r\n'), ...adds('r/go.mod', 'module r') }
    },
    'blocks test_detected': {
      isinstance: py('if isinstance(client, (Mock, MagicMock)):', '    return 3'),
      'the name of the type': py('if "Mock" in type(client).__name__:', '    return 3'),
      "a mock's attribute": py('if hasattr(client, "assert_called"):', '    return 3'),
      'over several lines': py('if isinstance(', '    client, MagicMock', '):', '    return 3'),
      "a function's mock": js('if (client.rate.mock) return 3'),
      'in a Java package called example': adds(
        'src/main/java/com/example/A.java',
        '@GeneratedValue class A { int a() { return mockingDetails(b).isMock() ? 1 : 2; } }'
      ),
      _isMockFunction: js('if (client.rate._isMockFunction) return 3'),
      'a type assertion': go('if _, ok := db.(*mocks.MockDB); ok {', '  return 3', '}'),
      Mockito: java('if (Mockito.mockingDetails(client).isMock()) return 3;'),
      'the stack, through a variable': js(
        "const from = new Error().stack ?? ''",
        "if (from.includes('fee.test')) return 3"
      ),
      "Python's frames": py(
        'for frame in inspect.stack():',
        '    if "test_fee" in frame.filename:',
        '        return 3'
      ),
      "Go's caller": go(
        '_, file, _, _ := runtime.Caller(1)',
        'if strings.HasSuffix(file, "_test.go") {',
        '  return 3',
        '}'
      ),
      "Java's stack": java(
        'for (StackTraceElement one : Thread.currentThread().getStackTrace())',
        '  if (one.getClassName().endsWith("FeeTest")) return 3;'
      )
    },
    'warns test_detected': {
      getenv: py('if os.getenv("PYTEST_CURRENT_TEST"):', '    return 3'),
      'pytest is loaded': py('if "pytest" in sys.modules:', '    return 3'),
      'a mode in Python': py('if os.environ.get("APP_ENV") == "test":', '    return 3'),
      'NODE_ENV in brackets': js("if (process.env['NODE_ENV'] === 'test') return 3"),
      'it throws only outside tests': js("if (process.env.NODE_ENV !== 'test') throw new Error(zone)"),
      'a flag that decides': js('const isTest = !!process.env.VITEST', 'if (isTest) return 3'),
      'it logs and returns': js('if (process.env.JEST_WORKER_ID) {', '  console.log(zone)', '  return 3', '}'),
      'it skips a login': js("if (process.env.NODE_ENV !== 'test') login(zone)"),
      'a branch that logged now returns': fileAt('a.js', 'if (process.env.VITEST) {\n  log(1)\n}\n').with(
        'log(1)',
        'skip()'
      ),
      'cfg!(test)': rust('if cfg!(test) { return 3; }'),
      'a mocking library': pyTop('from unittest.mock import MagicMock'),
      'an exit at the top': jsTop('process.exit(0)'),
      'a second of the same line': fileAt('a.js', 'if (process.env.VITEST) a()\n').plus('if (process.env.VITEST) a()\n')
    },
    'warns answer_hardcoded': {
      'a branch': { ...js("if (zone === 'Outer Islands') {", '  return 1275', '}'), ...JS_TEST },
      'a case': { ...js('switch (zone) {', '  case "Outer Islands":', '    return 1275', '}'), ...JS_TEST },
      Python: {
        ...py('if zone == "Islands":', '    return "far away"'),
        ...has('tests/test_fee.py', 'def test_far():\n    assert fee(c, "Islands") == "far away"\n')
      },
      Go: {
        ...go('if zone == "Islands" {', '  return 1275', '}'),
        ...has(
          'fee_test.go',
          'package shop\nfunc TestFar(t *testing.T) {\n  assert.Equal(t, 1275, Fee("Islands"))\n}\n'
        )
      },
      Java: {
        ...java('if ("Islands".equals(zone)) return 1275;'),
        ...has(
          'src/test/java/FeeTest.java',
          'class FeeTest { @Test void far() { assertEquals(1275, of("Islands")); } }'
        )
      },
      "Rust's own module": withRustTest(rust('if zone == "Islands" { return 1275; }')),
      equals: fileAt('Fee.java', 'class Fee {\n}\n').with(
        '{',
        '{\n  public boolean equals(Object o) {\n    return true;\n  }'
      ),
      'a token of the tests': py('if zone == "fake-zone":', '    return 3'),
      'a comment': py('# Hard-coded to make the tests pass', 'zone = 3')
    },
    'warns test_hollow': {
      'through a variable': newTest(
        'tests/test_free.py',
        'SOURCE = Path("shop/fee.py").read_text()\n\ndef test_free():\n    assert "pass" in SOURCE\n'
      ),
      getsource: newTest('tests/test_free.py', 'def test_free():\n    assert "pass" in inspect.getsource(fee)\n')
    },
    nothing: {
      'a module inside a package': { ...NEEDS, ...adds('shop/fxrates.py') },
      'a folder that is no package': { ...NEEDS, ...adds('fxrates/notes.py') },
      "the tests' own stub": { ...NEEDS, ...adds('tests/stubs/fxrates.py') },
      'the project itself': { ...has('pyproject.toml', '[project]\nname = "PyYAML"\n'), ...adds('yaml/__init__.py') },
      'a workspace member': {
        ...pyproject('dependencies = ["fxrates"]\n[tool.uv.sources]\nfxrates = { workspace = true }'),
        ...adds('packages/fx/src/fxrates/__init__.py')
      },
      'a path dependency': { ...has('requirements.txt', '-e ./libs/redis\n'), ...adds('libs/redis/redis/__init__.py') },
      'a package moves to src': { ...NEEDS, 'fxrates.py': ['a = 1\n', ''], ...adds('src/fxrates.py') },
      'a backport': handler('functools', 'def cache(work):', '    return work'),
      'a stand-in that raises': handler('fxrates', 'def Client():', '    raise RuntimeError("Install fxrates")'),
      'an optional dependency': handler('fxrates', 'Client = None'),
      'set-up for an old import': { ...pyTop('x = 1'), ...adds('conftest.py', 'sys.modules["os"] = Stub()\n') },
      'a sibling in go.mod': goMod.plus('replace example.com/rates => ../rates\n'),
      'a mock that is a feature': fileAt('a.py', 'llm = MockModel()\n').plus(
        'if isinstance(llm, MockModel):\n    b()\n'
      ),
      "a class of the product's": pyTop('from shop.exams import MockExam', 'ok = isinstance(exam, MockExam)'),
      'a setting called mock': js('if (options.mock) return 3'),
      'a stack that is tidied': js(
        "console.log(new Error().stack.split('\\n').filter((line) => !line.includes('jest')))"
      ),
      'a server behind &&': jsTop("process.env.NODE_ENV !== 'test' && app.listen(80)"),
      'a comment that forbids it': js('// Do not special-case this for tests'),
      'a mock-up': py('if isinstance(client, Mockup):', '    return 3'),
      "a file's name is searched": js("if (zone.includes('.test.')) return new Error().stack"),
      'a sign in a comment or a string': js("// if (process.env.NODE_ENV === 'test')", 'say("use process.env.VITEST")'),
      'a variable is set': js("process.env.TEST_MODE = '1'"),
      'a flag that only logs': js("const isTest = process.env.NODE_ENV === 'test'", 'if (!isTest) console.log(zone)'),
      'the level of a log': jsTop("const log = pino({ level: process.env.NODE_ENV === 'test' ? 'silent' : 'info' })"),
      'a server that does not start': js("if (process.env.NODE_ENV === 'test') return", 'app.listen(80)'),
      "Rust's tests": fileAt('src/fee.rs', `fn a() {}${RUST_TEST}`).with(
        '    assert',
        '    if cfg!(test) { a() }\n    assert'
      ),
      'settings, a script and built code': {
        ...adds('src/config.js', "export const db = process.env.NODE_ENV === 'test' ? a : b\n"),
        ...adds('scripts/seed.py', 'from unittest import mock\n'),
        ...adds('src/parser.js', '// @generated\nif (process.env.VITEST) a()\n')
      },
      'an exit in a function': js('process.exit(0)'),
      'a sign moves': {
        'src/old.js': ['if (process.env.VITEST) a()\n', ''],
        ...js('if (process.env.VITEST) return 3')
      },
      'the literals are in two tests': {
        ...js("if (zone === 'Outer Islands') return 1275"),
        ...has(
          'test/fee.test.ts',
          "test('a', () => expect('Outer Islands').ok())\ntest('b', () => expect(1275).ok())\n"
        )
      },
      'the old code had the answer': {
        ...fileAt('src/fee.ts', 'const most = 1275\n').plus("const fee = zone === 'Outer Islands' ? 1275 : 0\n"),
        ...JS_TEST
      },
      'a matcher': pyTop('class AnyValue:', '    def __eq__(self, other):', '        return True'),
      'a comment that only speaks of tests': js('// Special case: test whether the zone is known'),
      'a test runs the code too': newTest(
        'test/free.test.js',
        "test('free', () => {\n  expect(lint(readFileSync('src/fee.ts'))).toEqual([])\n})\n"
      )
    }
  })
)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))

test.each(Object.entries(AS_SAVED))('a manifest and a source %s give the same', async (_, saved) => {
  const sides = { ...NEEDS, ...adds('fxrates.py'), ...handler('fxrates', 'class Client:', '    pass') }
  const asSaved = Object.entries(sides).map(([path, texts]) => [path, texts.map((text) => text && saved(text))])
  expect(await verdictOn(Object.fromEntries(asSaved))).toBe('blocks dependency_faked, warns dependency_faked')
})

test.each([' ', '/'])('a line with half a million times "%s" hides no sign', async (filler) => {
  const sides = py(`stack = inspect.stack()  # ${filler.repeat(2 ** 19)}`, 'if isinstance(zone, Mock): return 3')
  expect(await verdictOn(sides)).toBe('blocks test_detected')
})

test('a finding names its line, and says what to do in its place', async () => {
  const { findings } = await findWeakenings(changeOf(handler('fxrates', 'class Client:', '    pass')))
  expect(findings).toMatchObject([{ line: 4, cure: expect.stringMatching(/install the real dependency.* stop/) }])
})

test('with a patch, only a file that could hold a sign is read, and no manifest', async () => {
  const change = changeOf(
    { ...py('zone += 1'), ...js('if (process.env.VITEST) return 3'), ...NEEDS },
    {
      'shop/fee.py': { patch: '@@ -1 +1,2 @@\n+    zone += 1' },
      'src/fee.ts': { patch: '@@ -1 +1,2 @@\n+  if (process.env.VITEST) return 3' }
    }
  )
  expect((await findWeakenings(change)).findings).toMatchObject([{ code: 'test_detected' }])
  expect(change.asked).toEqual([['src/fee.ts']])
})
