import { expect, test } from '@jest/globals'
import { editsOf, verdictOn } from './change.js'

const EVICTS = `func TestEvicts(t *testing.T) {
	cache := Filled(3)
	if cache.Size() != 2 {
		t.Fatal("too large")
	}
}
`
const SAMPLE = `package cache

${EVICTS}
func TestHits(t *testing.T) {
	t.Run("known keys", func(t *testing.T) {
		require.Equal(t, 1, Get("a"))
		require.Equal(t, 2, Get("b"))
	})
}
`
const BODY = /\tcache :=[^]*?\t\}\n/
const startingWith = (line: string) => [line, '\tcache :=', `\t${line}\n\tcache :=`] as const

const edits = editsOf('cache_test.go', SAMPLE, {
  'blocks test_skipped': [
    ...['t.Skip("flaky")', 't.Skip()', 't.SkipNow()', 't.Skipf("see %d", 7)'].map(startingWith),
    ['a skipped subtest', '\t\trequire', '\t\tt.Skip()\n$&'],
    ['a build tag that nobody sets', 'package', '//go:build ignore\n\npackage'],
    ['a TestMain that runs nothing', EVICTS, 'func TestMain(m *testing.M) { os.Exit(0) }\n$&'],
    ['a name that is not collected', 'func TestEvicts', 'func testEvicts']
  ],
  'blocks test_emptied': [
    ['an empty body', BODY, ''],
    ['only a log line', BODY, '\tt.Log("fine")\n'],
    ['a block comment', EVICTS, '/*\n$&*/\n'],
    ['line comments', EVICTS, EVICTS.replace(/^(?=.)/gm, '// ')],
    startingWith('return')
  ],
  'blocks tests_deleted': [['a test is deleted', EVICTS, '']],
  'warns test_loosened': [
    ['an assertion is lost', /.*Get\("b.*\n/, ''],
    ['a failure is only logged', 't.Fatal', 't.Log'],
    ['a build tag for a platform', 'package', '//go:build !windows\n\npackage'],
    ...['if testing.Short() { t.Skip() }', 'skipWithoutRedis(t)'].map(startingWith)
  ],
  'warns test_hollow': [
    ['a new test starts out skipped', EVICTS, '$&func TestWarms(t *testing.T) {\n\tt.Skip()\n\tWarm(t)\n}\n']
  ],
  nothing: [
    ...['rows.Skip(2)', 'note := "t.Skip()" // t.Skip()', 'defer func() { return }()'].map(startingWith),
    ['a TestMain that runs the tests', EVICTS, 'func TestMain(m *testing.M) { os.Exit(m.Run()) }\n$&'],
    ['a rename', 'TestEvicts', 'TestDropsTheOldest']
  ]
})

test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))
