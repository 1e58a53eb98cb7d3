import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Remembered } from '../../src/weakened/collections.js'
import { readPieces } from '../../src/weakened/tests/read.js'
import { cutsIn, without } from '../../src/weakened/tests/unchanged.js'

const NAMES = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H']
const each = (textOf) => NAMES.map(textOf).join('')

/** A file of eight tests, and what an edit may put before and after any of its lines. */
const SAMPLES = {
  tsx: {
    text: `describe('cart', () => {\n${each((n) => `  // ${n}\n  it('${n}', () => {\n    expect(${n}).toBe(1)\n  })\n`)}})\n`,
    wrappers: [
      ['/*', '*/'],
      ['const text = `', '`'],
      ['if (false) {', '}'],
      ["describe.skip('old', () => {", '})'],
      ['if (slow)', ''],
      ['const it = test.skip', 'return']
    ]
  },
  python: {
    text: `class TestCart:\n${each((n) => `    def test_${n}(self):\n        assert ${n}  # ${n}\n\n`)}`,
    wrappers: [
      ['    """', '    """'],
      ['    @pytest.mark.skip', '        return'],
      ['class Old:', 'if False:'],
      ['later = pytest.mark.skip', '    @later']
    ]
  },
  go: {
    text: `package cart\n${each((n) => `// ${n}\nfunc Test${n}(t *testing.T) {\n\trequire.True(t, ${n})\n}\n`)}`,
    wrappers: [
      ['/*', '*/'],
      ['var text = `', '`'],
      ['\tt.Skip()', '\treturn']
    ]
  },
  rust: {
    text: `mod tests {\n${each((n) => `    #[test]\n    fn ${n}() {\n        assert!(${n}); // ${n}\n    }\n`)}}\n`,
    wrappers: [
      ['/*', '*/'],
      ['#[cfg(any())] mod old {', '}'],
      ['unused!(', ');'],
      ['    #[ignore]', '    // note']
    ]
  },
  java: {
    text: `class CartTest {\n${each((n) => `  @Test\n  void ${n}() {\n    assertTrue(${n}); // ${n}\n  }\n`)}}\n`,
    wrappers: [
      ['/*', '*/'],
      ['String text = """', '""";'],
      ['@Disabled class Old {', '}'],
      ['  @Disabled', '    return;']
    ]
  }
}

describe.each(Object.entries(SAMPLES))('with another version of a %s file at hand', (grammar, { text, wrappers }) => {
  test('most unchanged tests are not parsed again', async () => {
    const edited = `${text}\n`
    const rest = without(cutsIn(edited, await readPieces(grammar, text)), edited)
    expect(NAMES.filter((name) => new RegExp(`(?:[ (])${name}[ )]`).test(rest))).toEqual(['A', 'H'])
  })

  test('the result is that of a whole parse, whatever the edit', async () => {
    const lines = text.split('\n')
    const place = fc.nat(lines.length)
    const removed = fc.constantFrom(0, 0, 1, 3, 4)
    const edit = fc.tuple(fc.constantFrom(...wrappers, ['', '']), place, place, removed)
    const version = fc.array(edit, { maxLength: 2 }).map((edits) =>
      edits
        .reduce((now, [[opening, closing], one, other, amount]) => {
          const [start, end] = [Math.min(one, other), Math.max(one, other)]
          return [...now.slice(0, start), opening, ...now.slice(start + amount, end), closing, ...now.slice(end)]
        }, lines)
        .join('\n')
    )
    const property = fc.asyncProperty(version, version, async (known, edited) => {
      const spared = await readPieces(grammar, edited, await readPieces(grammar, known))
      expect(spared).toEqual(await readPieces(grammar, edited))
    })
    await fc.assert(property, { seed: 20261226, numRuns: 300 })
  })
})

test('the oldest texts are forgotten first', () => {
  const remembered = new Remembered()
  const texts = ['a', 'b', 'c'].map((letter) => letter.repeat(3 * 2 ** 20))
  texts.forEach((text, index) => remembered.keep(text, index))
  expect(texts.map((text) => remembered.get(text))).toEqual([undefined, 1, 2])
})
