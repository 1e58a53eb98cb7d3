import { expect, test } from '@jest/globals'
import { verdictOn } from './change.js'

const [OPEN, BASE, DIVIDE, CLOSE] = ['<', '|', '=', '>'].map((character) => character.repeat(7))
const CONFLICT = `${OPEN} HEAD\nours\n${DIVIDE}\ntheirs\n${CLOSE} main\n`

test.each([
  ['in code', 'src/cart.js', CONFLICT, 'blocks conflict_markers'],
  ['in a language that is not parsed', 'lib/cart.rb', CONFLICT, 'blocks conflict_markers'],
  ['with the base', 'cart.go', CONFLICT.replace('ours\n', `ours\n${BASE} base\nold\n`), 'blocks conflict_markers'],
  ['in a list of requirements', 'requirements.txt', CONFLICT, 'blocks conflict_markers'],
  ['in a test', 'cart.test.js', CONFLICT, 'blocks conflict_markers'],
  ['after a string has ended', 'cart.py', `a = """\n"""\n${CONFLICT}b = """\n"""\n`, 'blocks conflict_markers'],
  ['in a template string', 'merge.ts', `const sample = \`\n${CONFLICT}\`\n`, 'warns conflict_markers'],
  ['in a Python string', 'merge.py', `sample = """\n${CONFLICT}"""\n`, 'warns conflict_markers'],
  ['in a raw Rust string', 'merge.rs', `const A: &str = r#"\n${CONFLICT}"#;\n`, 'warns conflict_markers'],
  ['in a here document', 'merge.sh', `cat <<EOF\n${CONFLICT}EOF\n`, 'warns conflict_markers'],
  ['in fenced code', 'docs/merging.md', `\`\`\`\n${CONFLICT}\`\`\`\n`, 'warns conflict_markers'],
  ['in a fixture', 'testdata/merge.c', CONFLICT, 'nothing'],
  ['of an incomplete set', 'cart.js', `${OPEN} HEAD\nours\n${CLOSE} main\n`, 'nothing'],
  ['that only underline a title', 'index.rst', `Merging\n${DIVIDE}\n`, 'nothing']
])('markers %s', async (_, path, text, verdict) => {
  expect(await verdictOn({ [path]: ['\n', text] })).toBe(verdict)
})

test('markers that the base has are no finding, even in another file', async () => {
  expect(await verdictOn({ 'a.c': [CONFLICT, `more\n${CONFLICT}`] })).toBe('nothing')
  expect(await verdictOn({ 'a.c': [CONFLICT, ''], 'b.c': ['', CONFLICT] })).toBe('nothing')
})
