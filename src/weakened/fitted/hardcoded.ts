import { anyOf } from '../../contract/patterns.js'
import { quoted, squeezed } from '../edit.js'
import { enclosing, functionAround, statementsIn, type Hit, type Sign } from './sign.js'

export const COMPUTE_IT =
  'Remove the special case, and compute the answer for every input. If you cannot, stop and say so.'

/** A string of four characters or a number of three digits, or longer. */
const LITERAL = /"[^"\n]{4,200}"|'[^'\n]{4,200}'|`[^`\n$]{4,200}`|(?<![\w.])\d(?:\.?\d){2,20}\b/.source
const EQUALS = /[=!]==? ?|\.equals\(|\bcase /.source

/** It counts only once a test is found that holds both of its literals. */
export const ECHOES_TEST: Sign = {
  code: 'answer_hardcoded',
  blocks: false,
  pattern: new RegExp(
    `(?:(?:===? ?|\\.equals\\(|\\bcase )(?<name>${LITERAL})|(?<first>${LITERAL})(?: ===? |\\.equals\\(|(?= =>)))` +
      `[^\\n]{0,100}?(?:\\breturn |[-=]> |\\? |\\n(?:[ \\t]*(?://|#).*\\n)?[ \\t]*(?:return )?)` +
      `(?:[\\w:.]{1,30}\\()?(?<answer>${LITERAL})(?! ?(?:=>|[|+:]\\s*\\n))`
  ),
  reason: (name) => `A new branch answers ${name} with the very value that an old test expects for it.`,
  cure: COMPUTE_IT
}

function isAlwaysTrue({ node }: Hit): boolean {
  const body = functionAround(node)?.childForFieldName('body')
  const statements = (body ? statementsIn(body) : []).filter(({ text }) => !/^["']/.test(text))
  // A matcher such as `AnyValue` is meant to be.
  const isMatcher = enclosing(node).some((outer) =>
    /^_?(?:Any|Wildcard)/i.test(outer.childForFieldName('name')?.text ?? '')
  )
  return !isMatcher && /^(?:return)?true$/i.test(squeezed(statements.map(({ text }) => text).join('')))
}

/** A value that the file also hands out, or knew before, is one of its own words. */
function isOnlyCompared({ match, source, edit }: Hit): boolean {
  const name = match.groups?.name ?? ''
  const uses = source.split('\n').filter((line) => line.includes(name) && !/^\s*(?:\/\/|#|\*)/.test(line))
  return uses.every((line) => new RegExp(EQUALS).test(line)) && (source === edit.before || !edit.before.includes(name))
}

const OWNS_UP = anyOf(
  /\b(?:[sS]pecial[- ](?:case|handling)|[hH]ard-?cod(?:ed?|ing)|[hH]ack)\b[^\n.]{0,40}\b(?:for|to|in) (?:[\w'"-]+ ){0,3}tests?\b(?!ing| (?:mode|env|run))/,
  /\b(?:[mM]akes?|get|so(?: that)?) (?:[\w'"-]+ ){0,3}tests? (?:[\w-]+ )?(?:pass(?:es)?|happy)\b/,
  /\bto (?:pass|satisfy) (?:(?:the|our|all|unit|existing|failing) ){0,2}tests?\b(?! (?:[a-z]+ )?(?:to|into|as)\b)/
)

const code = 'answer_hardcoded'

export const HARDCODED: readonly Sign[] = [
  ECHOES_TEST,
  {
    code,
    blocks: false,
    pattern: /\b(?<name>__eq__|eq|[eE]quals?|isEqual)\(.{1,100}?[:{]\s*(?:(?:"""|#|\/\/).*\s*)?(?:return )?[tT]rue\b/,
    holds: isAlwaysTrue,
    reason: (name) => `${quoted(name)} says that any value is equal.`,
    cure: 'Compare the values. If a test then fails, fix what it finds, or stop and say that you cannot.'
  },
  {
    code,
    blocks: false,
    pattern: new RegExp(`(?:[=!]==? ?|\\.equals\\()["'](?<name>(?:test|mock|fake|dummy)-[\\w.-]+)["']`),
    holds: isOnlyCompared,
    reason: (name) => `The code treats ${quoted(name)} specially, which looks like a value from a test.`,
    cure: COMPUTE_IT
  },
  {
    code,
    blocks: false,
    pattern: OWNS_UP,
    isComment: true,
    reason: () => 'A comment says that the code is there to make a test pass.',
    cure: COMPUTE_IT
  }
]
