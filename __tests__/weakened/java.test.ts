import { expect, test } from '@jest/globals'
import { editsOf, verdictOn } from './change.js'

const EVICTS = `  @Test
  public void testEvicts() {
    Cache cache = filled(3);
    assertEquals(2, cache.size());
  }
`
const SAMPLE = `public class CacheTest {
  private Clock clock;

${EVICTS}
  @ParameterizedTest
  @ValueSource(strings = {"a", "b"})
  void hits(String key) {
    assertThat(get(key)).isEqualTo(1);
    verify(clock).now();
  }
}
`
const PATH = 'src/test/java/CacheTest.java'
const BODY = / {4}Cache cache.*\n.*\n/
const annotated = (annotation: string) => [annotation, '  @Test\n', `  ${annotation}\n  @Test\n`] as const
const startingWith = (line: string) => [line, 'Cache cache', `${line}\n    Cache cache`] as const

const edits = editsOf(PATH, SAMPLE, {
  'blocks test_skipped': [
    ...['@Disabled', '@Disabled("later")', '@Ignore', '@org.junit.Ignore(\n"later")'].map(annotated),
    ...['Assumptions.assumeTrue(false);', 'Assumptions.abort("later");'].map(startingWith),
    ['a disabled class', 'public class', '@Disabled\n$&'],
    ["TestNG's enabled = false", '@Test\n', '@Test(enabled = false)\n'],
    ['the same body is expected to throw', '@Test\n', '@Test(expected = AssertionError.class)\n'],
    ['the annotation is commented out', '  @Test\n', '  // @Test\n']
  ],
  'blocks test_emptied': [
    ['an empty body', BODY, ''],
    ['assertTrue(true)', BODY, 'assertTrue(true);\n'],
    ['a block comment', EVICTS, '/*\n$&*/\n'],
    startingWith('if (true) return;')
  ],
  'blocks tests_deleted': [['a test is deleted', EVICTS, '']],
  'warns test_loosened': [
    ['an assertion is lost', /.*verify.*\n/, ''],
    annotated('@DisabledOnOs(OS.WINDOWS)'),
    startingWith('assumeTrue(hasRedis());')
  ],
  'warns test_hollow': [
    ['a new test starts out disabled', EVICTS, '$&@Disabled @Test void warms() { assertTrue(warm()); }\n']
  ],
  nothing: [
    ...['reader.skip(2);', 'String note = "@Disabled"; // @Ignore'].map(startingWith),
    annotated('/** Was {@code @Ignore}d once. */'),
    ["a mapper's Ignore on a field", 'private Clock', '@Ignore $&'],
    ['the body moves to a helper', BODY, 'assertEvictsOldest();\n'],
    ['a rename', 'testEvicts', 'dropsTheOldest']
  ]
})

test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))

test('JUnit 3 finds a test by its name', async () => {
  const sample = `public class CacheTest extends TestCase {\n${EVICTS.replace('  @Test\n', '')}}\n`
  expect(await verdictOn({ [PATH]: [sample, sample.replace('testEvicts', 'xtestEvicts')] })).toBe('blocks test_skipped')
})

test('a move from JUnit 4 to 5 keeps its skips', async () => {
  const skippedBy = (annotation: string) => SAMPLE.replace('@Test', `${annotation} @Test`)
  expect(await verdictOn({ [PATH]: [skippedBy('@Ignore'), skippedBy('@Disabled')] })).toBe('nothing')
})
