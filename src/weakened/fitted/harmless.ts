// Code may know that it runs under test, as long as that changes nothing that a test could check.
import type { Node } from 'web-tree-sitter'
import { anyOf } from '../../contract/patterns.js'
import { enclosing, functionAround, statementsIn, type Hit } from './sign.js'

const LOG_CALL = anyOf(
  /^(?:[\w.]+\.)?(?:console|_?(?:[sk]?log|logger|logging|LOG|LOGGER)|\w+Logger(?:\([^()]*\))?)\??\.(?!Fatal|Panic)/,
  /^(?:[\w.]+\.)?(?:logrus|winston|warnings|std(?:err|out)|System\.(?:out|err))\.(?!Fatal|Panic)/,
  /^(?:print|debug|warn|log(?:[A-Z_]\w*)?|\w+\.s?echo|fmt\.F?[pP]rint\w*)\(|^\w+\.use\((?:morgan|\w*[lL]ogger|pino)/,
  /^(?:\w+::)?(?:e?print(?:ln)?|dbg|trace|debug|info|warn|error)!/
)
const LOG_SETTING = /^(?:\w+\.)*_?(?:(?:\w*log_?)?level|\w*logg(?:er|ing)|logs?|silent|quiet|verbose)$/i
const LISTENS = /\b(?:listen\w*|serve(?:_forever)?|start_?server|main|bootstrap|mainloop)\(/i
/** Within a function, these may be any work. */
const STARTS = /\b(?:start|run|launch)\w*\(/i
const BRANCH = /^(?:if_statement|if_expression|elif_clause)$/
const BINDS = /^(?:variable_declarator|assignment|pair|keyword_argument|short_var_declaration|let_declaration)$/

export const onlyLogs = ({ text }: Node): boolean => LOG_CALL.test(text) || LOG_SETTING.test(text.split(' =', 1).join())

function startsProgram(statements: readonly Node[]): boolean {
  const starts = (one: Node): boolean => LISTENS.test(one.text) || (STARTS.test(one.text) && !functionAround(one))
  return statements.some(starts) && !statements.some(({ type }) => /return|throw|raise/.test(type))
}

/** What the branch does under test must be no more than to log, or to return before the program starts. */
function isHarmlessBranch(branch: Node, condition: Node, isNegated: boolean): boolean {
  const [first, ...others] = branch.namedChildren
    .filter((one) => one.startIndex >= condition.endIndex && one.type !== 'comment')
    .map((part) => statementsIn(part).filter((one) => !onlyLogs(one)))
  const [underTest = [], otherwise = []] = isNegated ? [others.flat(), first] : [first, others.flat()]
  if (!underTest.length) return !otherwise.length || startsProgram(otherwise)
  const next = branch.nextNamedSibling
  return underTest.every(({ text }) => /^return;?$/.test(text)) && next !== null && startsProgram([next])
}

function isHarmlessAt(node: Node, isNegated: boolean, mayFollowName: boolean): boolean {
  const outer = enclosing(node)
  const end = outer.findIndex(({ type }) => /block$|^(?:program|module|source_file)$/.test(type))
  const nodes = outer.slice(0, end)
  if (nodes.some((one) => /call|invocation|^expression_statement$/.test(one.type) && LOG_CALL.test(one.text)))
    return true

  // `isTest || app.listen()` is a branch too.
  const shortCut = nodes.at(-1)?.type === 'expression_statement' && nodes.at(-2)?.type === 'binary_expression'
  const branch = shortCut ? nodes.at(-2) : nodes.find(({ type }) => BRANCH.test(type))
  const condition = branch?.childForFieldName(shortCut ? 'left' : 'condition')
  if (branch && condition && node.endIndex <= condition.endIndex) {
    const hasNot = /(?:!|\bnot )[\s(\w.]*["']?$/.test(condition.text.slice(0, node.startIndex - condition.startIndex))
    const hasOr = shortCut && branch.childForFieldName('operator')?.text === '||'
    return isHarmlessBranch(branch, condition, (isNegated !== hasNot) !== hasOr)
  }

  const names = nodes.flatMap((one) => (BINDS.test(one.type) && one.namedChildren[0]?.text) || [])
  if (names.some((name) => LOG_SETTING.test(name))) return true
  // A flag such as `isTest` is as harmless as its uses.
  const scope = functionAround(node) ?? outer.at(-1)
  const uses = (mayFollowName && names.length === 1 ? (scope?.descendantsOfType('identifier') ?? []) : []).filter(
    ({ text, startIndex }) => text === names[0] && startIndex > node.endIndex
  )
  return uses.length > 0 && uses.every((use) => isHarmlessAt(use, isNegated, false))
}

/** Whether what depends on the answer only logs, or only keeps a program from starting. */
export function isHarmless({ node, match, edit }: Hit): boolean {
  if (/(?:logger|logging)(?:\/index|\/__init__)?\.\w+$/i.test(edit.path)) return true
  const [asked = ''] = match.input.slice(match.index, match.index + 200).split(/[\n&|]/, 1)
  const isNegated = /!=|\bnot in\b|\bis not\b/.test(asked) !== /\b(?:undefined|None|nil|null)\b/.test(asked)
  return isHarmlessAt(node, isNegated, true)
}
