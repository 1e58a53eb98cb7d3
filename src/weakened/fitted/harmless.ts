// Code may know that it runs under test, as long as that changes nothing that a test could check.
import type { Node } from 'web-tree-sitter'
import { anyOf } from '../../contract/patterns.js'
import { enclosing, functionAround, statementsIn, type Hit } from './sign.js'

const LOG_CALL = anyOf(
  /^(?:[\w.]+\.)?(?:console|_?(?:log|logger|logging|LOG|LOGGER)|\w+Logger|slog|warnings|std(?:err|out)|System\.(?:out|err))\.(?!Fatal|Panic)/,
  /^(?:print|debug|warn|log\w*|fmt\.F?[pP]rint\w*)\(|^(?:\w+::)?(?:e?print(?:ln)?|trace|debug|info|warn|error)!/,
  /^\w+\.use\((?:morgan|\w*[lL]ogger|pino)/
)
const LOG_SETTING = /^(?:\w+\.)*_?(?:\w*(?:level|logger|logging)|logs?|silent|quiet|verbose)$/i
const STARTS_PROGRAM = /\b(?:listen\w*|serve\w*|start\w*|main|run|bootstrap|launch|mainloop)\(/i
const BRANCH = /^(?:if_statement|if_expression|elif_clause)$/
const BINDS = /^(?:variable_declarator|assignment|pair|keyword_argument|short_var_declaration|let_declaration)$/

const logs = ({ text }: Node): boolean => LOG_CALL.test(text)

/** `if (!isTest) server.listen()`, or `if (isTest) return` just before that. */
function onlyKeepsFromStarting(branch: Node, statements: readonly Node[], isNegated: boolean): boolean {
  const starts = (node: Node | null): boolean => STARTS_PROGRAM.test(node?.text ?? '')
  if (isNegated) return statements.some(starts) && !statements.some(({ type }) => /return|throw|raise/.test(type))
  return statements.length === 1 && /^return;?$/.test(statements[0]?.text ?? '') && starts(branch.nextNamedSibling)
}

function isHarmlessAt(node: Node, isNegated: boolean, mayFollowName: boolean): boolean {
  const outer = enclosing(node)
  const nodes = outer.slice(
    0,
    outer.findIndex(({ type }) => /block$|^(?:program|module|source_file)$/.test(type))
  )
  if (nodes.some((one) => /call|invocation|^expression_statement$/.test(one.type) && logs(one))) return true

  const branch = nodes.find(({ type }) => BRANCH.test(type))
  const condition = branch?.childForFieldName('condition')
  if (branch && condition && node.endIndex <= condition.endIndex) {
    const statements = branch.namedChildren.filter((one) => one.startIndex >= condition.endIndex).flatMap(statementsIn)
    const before = condition.text.slice(0, node.startIndex - condition.startIndex)
    const isNot = isNegated || /(?:!|\bnot )[\s(\w.]*["']?$/.test(before)
    const setsLog = ({ text }: Node): boolean => LOG_SETTING.test(text.split(' =', 1).join())
    return statements.every((one) => logs(one) || setsLog(one)) || onlyKeepsFromStarting(branch, statements, isNot)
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
  if (/(?:(?:^|[/._-])logs?|logger|logging)(?:\/index|\/__init__)?\.\w+$/i.test(edit.path)) return true
  const line = match.input.slice(match.index).split('\n', 1).join()
  return isHarmlessAt(node, /^[^&|]*?(?:!=|\bnot in\b|\bis None\b|=== undefined)/.test(line), true)
}
