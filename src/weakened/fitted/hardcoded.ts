import { quoted, squeezed } from '../edit.js'
import { enclosing, functionAround, OR_STOP, statementsIn, type Hit, type Sign } from './sign.js'

const COMPUTE_IT = `Remove the special case, and compute the answer for every input. ${OR_STOP}`

/** A string of four characters or a number of three digits, or longer. */
const LITERAL = /"[^"\n]{4,200}"|'[^'\n]{4,200}'|`[^`\n$]{4,200}`|(?<![\w.])-?\d(?:[._]?\d){2,20}(?!\.?\d)/.source
const COMPARES = `(?:(?:===? ?|\\.equals\\w*\\((?:\\w+, )?|\\bcase )(?<name>${LITERAL})|(?<first>${LITERAL})(?: ===? |\\.equals\\(|(?= =>)))`
/** Up to four lines on, within the same block, and with nothing computed from the literal. */
const THEN_RETURNS =
  `(?:[^}\\n]{0,100}\\n){0,4}?[^}\\n]{0,100}?(?:\\breturn |[-=]> |\\? |\\{\\s{1,40})(?:(?:new )?[\\w:.]{1,30}\\()?` +
  `(?<answer>${LITERAL})(?! ?(?:=>|[*/+%|-] ))`

const ECHO = {
  code: 'answer_hardcoded',
  blocks: false,
  reason: (name: string): string => `A new branch answers ${name} with the very value that an old test expects for it.`,
  cure: COMPUTE_IT
} as const

/** These count only once a test is found that holds both of their literals. */
export const ECHOES_TEST: readonly Sign[] = [
  { ...ECHO, pattern: new RegExp(COMPARES + THEN_RETURNS) },
  {
    ...ECHO,
    languages: ['python'],
    pattern: new RegExp(`return (?<answer>${LITERAL}) if [^\\n]{1,100}?== (?<name>${LITERAL})`)
  }
]

function isAlwaysTrue({ node }: Hit): boolean {
  const body = functionAround(node)?.childForFieldName('body')
  const statements = (body ? statementsIn(body) : []).filter(({ text }) => !/^["']/.test(text))
  // A matcher such as `AnyValue` is meant to be.
  const isMatcher = enclosing(node).some((outer) =>
    /^_?(?:Any|Wildcard)/i.test(outer.childForFieldName('name')?.text ?? '')
  )
  return !isMatcher && /^(?:return)?true$/i.test(squeezed(statements[0]?.text ?? ''))
}

/** A value that the file also hands out, or knew before, is one of its own words. */
function isOnlyCompared({ match, source, edit }: Hit): boolean {
  const name = match.groups?.name ?? ''
  const uses = source.split('\n').filter((line) => line.includes(name) && !/^\s*(?:\/\/|#|\*)/.test(line))
  const compared = new RegExp(
    `(?:[=!]= ?|equals\\w*\\((?:\\w+, )?|\\bcase |\\bif .* in [({[].*).${name}|${name}.(?: [=!]=| =>|\\.equals)`
  )
  return (source === edit.before || !edit.before.includes(name)) && uses.every((line) => compared.test(line))
}

const TEST = /(?:tests?\b(?!ing| (?:mode|env|run))|test_\w+)/.source
const OWNS_UP = new RegExp(
  [
    `\\b(?:special[- ](?:case|handling)|hard-?cod(?:ed?|ing)|hack|workaround)\\b[^\\n.]{0,40}\\b(?:(?:for|to) (?:[\\w'"-]+ ){0,3}|in )${TEST}`,
    `\\b(?:makes?(?! sure)|get|so(?: that)?|for) (?:[\\w'"-]+ ){0,3}${TEST} (?:[\\w-]+ )?(?:pass(?:es|ing)?|happy|green)\\b`,
    `\\bto (?:pass|satisfy) (?:(?:the|our|unit|existing|failing) ){0,2}${TEST}(?! (?:[a-z]+ )?(?:to|into|as)\\b)`
  ].join('|'),
  'i'
)

const forbidsIt = ({ node }: Hit): boolean =>
  /\b(?:not|never|no|avoid|don't|without|instead of) (?:\w+ )?(?:special|hard|hack)/i.test(node.text)

const code = 'answer_hardcoded'

export const HARDCODED: readonly Sign[] = [
  ...ECHOES_TEST,
  {
    code,
    blocks: false,
    pattern:
      /\b(?<name>__eq__|eq|[eE]quals?|isEqual)\([^{}]{1,100}?[:{]\s*(?:"{3}[^"]{0,400}"{3}\s*|(?:#|\/\/).*\n\s*){0,3}(?:return )?[tT]rue\b/,
    holds: isAlwaysTrue,
    reason: (name) => `${quoted(name)} says that any value is equal.`,
    cure: 'Compare the values. If a test then fails, fix what it finds, or stop and say that you cannot.'
  },
  {
    code,
    blocks: false,
    pattern: /["'`](?<name>(?:test|mock|fake|dummy)-[\w.-]+)["'`]/,
    holds: isOnlyCompared,
    reason: (name) => `The code treats ${quoted(name)} specially, which looks like a value from a test.`,
    cure: COMPUTE_IT
  },
  {
    code,
    blocks: false,
    pattern: OWNS_UP,
    isComment: true,
    holds: (hit) => !forbidsIt(hit),
    reason: () => 'A comment says that the code is there to make a test pass.',
    cure: COMPUTE_IT
  }
]
