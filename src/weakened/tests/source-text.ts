import { anyOf } from '../../contract/patterns.js'
import { roleOf } from '../../contract/roles.js'
import { grammarOf } from '../paths.js'
import type { Outline, Unit } from './outline.js'

const READS =
  /\b(?:readFile(?:Sync)?|read_text|open|ReadFile|include_str|read_to_string|readString|readAllBytes|getsource)\b/
/** All that a test needs to find a file, read it, and search its text. Any other call may run the code. */
const HANDLES_TEXT = anyOf(
  READS,
  /^(?:[pP]ath|Paths?|URL|RegExp|String|string|str|join|Join|resolve|abspath|dirname|fileURLToPath|cwd|of|get|read|unwrap)$/,
  /^(?:toString|includes?|any|splitlines|findall|[cC]ontains|indexOf|index|find|count|match|search|test|slice|split|lower|len|Fatalf?|Errorf?)$/,
  /^(?:expect|assert\w*|to[A-Z]\w*|ok|\w*[eE]qual|doesNotMatch|NoError|NotContains|if|for|in|not|and|or|async|function)$/
)

function namesSource(text: string, changedPaths: readonly string[]): boolean {
  const named = (text.match(/(?<=["'`}])[\w./-]+\.\w+(?=["'`])/g) ?? []).map((path) => path.replace(/^[./]+/, ''))
  const isNamed = (path: string): boolean =>
    named.some((name) => `/${path}`.endsWith(`/${name}`)) || (text.includes('getsource(') && path.endsWith('.py'))
  return changedPaths.some((path) => isNamed(path) && grammarOf(path) && roleOf(path) === 'code')
}

/** Whether a test reads a changed source file, itself or through a variable of its file, and runs none of it. */
export function onlySearchesSource(unit: Unit, { code }: Outline, changedPaths: readonly string[]): boolean {
  if (!unit.assertions || !READS.test(code)) return false
  const body = code.slice(unit.start, unit.end).replace(/^[^]*?(?:=>|[{:]\s*\n)/, '')
  const calls = body.replace(/"[^"\n]*"|'[^'\n]*'|\/[^/\n ][^/\n]*\//g, '').match(/\w+(?=!?\()/g) ?? []
  if (!calls.every((name) => HANDLES_TEXT.test(name))) return false
  // A variable stands for what it was made of, which may be another: the text, and the path before it.
  const withVariables = (text: string): string => {
    const words = new Set(text.match(/\w+/g))
    const definitions = [
      ...code.matchAll(/^[ \t]*(?:const |let |var )?(\w+)(?:: \w+)? = (.*(?:\(\n[^]{0,300}?\n\s*\))?.*)/gm)
    ]
    return [text, ...definitions.flatMap(([, name = '', value = '']) => (words.has(name) ? value : []))].join('\n')
  }
  const whole = withVariables(withVariables(body))
  return READS.test(whole) && namesSource(whole, changedPaths)
}
