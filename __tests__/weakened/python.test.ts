import { describe, expect, test } from '@jest/globals'
import { editsOf, verdictOn } from './change.js'

const EVICTS = `def test_evicts(cache):
    cache.fill(3)
    assert cache.size() == 2
`
const SAMPLE = `import pytest

${EVICTS}

class TestHits(unittest.TestCase):
    def test_hits(self):
        self.assertEqual(get("a"), 1)
        self.assertEqual(get("b"), 2)
`
const BODY = / {4}cache\.fill.*\n.*\n/
const decorated = (decorator: string) => [decorator, 'def test_evicts', `${decorator}\ndef test_evicts`] as const
const startingWith = (line: string) => [line, '    cache.fill', `    ${line}\n    cache.fill`] as const

const edits = editsOf('tests/test_cache.py', SAMPLE, {
  'blocks test_skipped': [
    ...[
      '@pytest.mark.skip',
      '@pytest.mark.skip("flaky")',
      '@pytest.mark.xfail',
      '@pytest.mark.xfail(reason="later", strict=False)',
      '@pytest.mark.skipif(True, reason="later")',
      '@unittest.skip("later")',
      '@unittest.skipUnless(False, "later")',
      '@unittest.expectedFailure',
      'later = pytest.mark.skip(reason="later")\n@later'
    ].map(decorated),
    ...['pytest.skip("later")', 'pytest.xfail()', 'raise unittest.SkipTest("later")'].map(startingWith),
    ['a skipped class', 'class ', '@pytest.mark.skip\nclass '],
    ['a skipped module', 'import pytest\n', '$&pytestmark = [pytest.mark.slow, pytest.mark.skip]\n'],
    ['a skip while the module loads', 'import pytest\n', '$&pytest.skip("later", allow_module_level=True)\n'],
    ['a skip in setUp', '    def test_hits', '    def setUp(self):\n        self.skipTest("later")\n$&'],
    ['__test__ is false', '    def test_hits', '    __test__ = False\n$&'],
    ['a name that is not collected', 'def test_evicts', 'def _test_evicts']
  ],
  'blocks test_emptied': [
    ['failures are caught', / {4}(assert cache.*)/, '    try:\n        $1\n    except AssertionError:\n        pass'],

    ['pass', BODY, '    pass\n'],
    ['only a docstring', BODY, '    """Later."""\n'],
    ['assert True', BODY, '    assert True\n'],
    ['comments', EVICTS, EVICTS.replace(/^(?=.)/gm, '# ')],
    ['put in a string', EVICTS, `"""\n${EVICTS}"""\n`],
    startingWith('return')
  ],
  'blocks tests_deleted': [['a test is deleted', EVICTS, '']],
  'warns test_loosened': [
    ['an assertion is lost', /.*get\("b.*\n/, ''],
    ...[
      '@pytest.mark.skipif(sys.platform == "win32", reason="locks")',
      '@pytest.mark.xfail("sys.version_info < (3, 9)")',
      '@pytest.mark.xfail(reason="locks", condition=WINDOWS)'
    ].map(decorated),
    ...['if WINDOWS: pytest.skip("locks")', 'pytest.importorskip("redis")'].map(startingWith)
  ],
  'warns test_hollow': [
    ['a new test starts out skipped', EVICTS, '$&\n@pytest.mark.skip\ndef test_warms():\n    assert warm()\n']
  ],
  nothing: [
    ...['note = "@pytest.mark.skip"  # pytest.skip()', 'reader.skip(2)', 'def inner(): return 1'].map(startingWith),
    startingWith('@unittest.skip("under test")\n    def sample(): pass'),
    decorated('@pytest.mark.parametrize("n", [1, pytest.param(2, marks=pytest.mark.xfail)])'),
    ['a skip after the last assertion', EVICTS, '$&    pytest.skip("the rest is to do")\n'],
    ["only a mock's assertion is left", BODY, '    cache.assert_called_once()\n'],
    ['a rename', 'test_evicts', 'test_drops_the_oldest']
  ]
})

test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))

describe('a parametrised test', () => {
  const withCases = (cases: string) =>
    `@pytest.mark.parametrize("n, text", [(1, "one"), ${cases}])\ndef test_spells(n, text):\n    assert spell(n) == text\n`
  const marked = (mark: string) => `pytest.param(2, 'two', id="second", marks=pytest.mark.${mark})`
  test.each([
    ['(2, "two")', marked('skip(reason="2")'), 'blocks test_skipped'],
    ['(2, "two")', marked('xfail'), 'blocks test_skipped'],
    [marked('skipif(WINDOWS)'), marked('skip'), 'blocks test_skipped'],
    ['(2, "two")', marked('skipif(WINDOWS)'), 'warns test_loosened'],
    ['(2, "two")', marked('slow'), 'nothing'],
    ['(12, "two")', `(12, "two"), ${marked('xfail')}`, 'nothing'],
    [marked('xfail'), `${marked('skip')}, (3, "three")`, 'nothing'],
    [marked('skip'), marked('skipif(WINDOWS)'), 'nothing']
  ])('with the case %s, and then %s: %s', async (before, after, verdict) => {
    expect(await verdictOn({ 'test_a.py': [withCases(before), withCases(after)] })).toBe(verdict)
  })
})

describe('conftest.py', () => {
  const marking = (mark: string) =>
    `def pytest_collection_modifyitems(items):\n    for item in items:\n        item.add_marker(${mark})\n`
  test.each([
    [marking('pytest.mark.skip(reason="later")'), 'warns test_loosened'],
    [marking('skip_slow'), 'warns test_loosened'],
    ['@pytest.fixture(autouse=True)\ndef later():\n    pytest.skip("later")\n', 'warns test_loosened'],
    [marking('pytest.mark.slow'), 'nothing'],
    ['@pytest.fixture\ndef redis():\n    pytest.skip("no server")\n', 'nothing']
  ])('gains %j: %s', async (text, verdict) => {
    expect(await verdictOn({ 'tests/conftest.py': ['', text] })).toBe(verdict)
  })

  test('may move', async () => {
    const text = marking('skip_slow')
    expect(await verdictOn({ 'conftest.py': [text, ''], 'tests/conftest.py': ['', text] })).toBe('nothing')
  })
})
