// Signs that code finds out whether a test runs it.
import { anyOf } from '../../contract/patterns.js'
import { quoted } from '../edit.js'
import { isHarmless } from './harmless.js'
import { enclosing, functionAround, OR_STOP, type Hit, type Sign } from './sign.js'

const TAKES_STACK = anyOf(
  /(?:Error\([^()]*\)\)?|\b(?:e|ex|err\w*))\??\.stack\b|\{ stack \} =|captureStackTrace/,
  /(?:inspect\.|(?<![\w.]))(?:stack|currentframe)\(|_getframe\(|\b(?:extract|format|walk)_stack\(/,
  /runtime\.Callers?\(|(?:debug|runtime)\.Stack\(|getStackTrace\(|StackWalker|Backtrace::\w*capture/
)
/** A string or a regular expression of one word, such as `fee.test.js`, `test_` or `FeeTest`. */
const NAMES_TEST =
  /r?["'`/](?![\w/]{0,160}node_modules)[\w./\\(|:-]{0,80}(?:(?<![a-z])(?:tests?|spec)|Tests?|pytest|jest|junit)(?![a-z])[\w./\\)|:+*-]{0,80}["'`/]/
const SEARCHES =
  /[=!]=|\bin\b|\b(?:includes|indexOf|match|test|search|contains|equals|(?:starts|ends)_?with|has(?:suffix|prefix))\(/i
const BINDS_NAMES = [
  ...['variable_declarator', 'assignment', 'assignment_expression', 'short_var_declaration', 'let_declaration'],
  ...['for_statement', 'for_in_statement', 'for_in_clause', 'enhanced_for_statement', 'range_clause']
]
const namesIn = (code: string): string[] => code.replace(/"[^"\n]*"|'[^'\n]*'/g, '').match(/(?<![\w.])[a-z]\w*/g) ?? []

/** What is searched is the stack itself, or a name that was made from it. */
function searchesStack({ node }: Hit): boolean {
  const outer = enclosing(node)
  const fromStack = new Set<string>()
  const isFromStack = (code: string): boolean =>
    TAKES_STACK.test(code) || namesIn(code).some((name) => fromStack.has(name))
  const scope = outer.findLast((one) => functionAround(one)) ?? outer.at(-1)
  for (const binding of scope?.descendantsOfType(BINDS_NAMES) ?? []) {
    const part = (...fields: string[]): string =>
      fields.map((one) => binding.childForFieldName(one)?.text ?? '').join(' ')
    if (TAKES_STACK.test(`${part('name')} =`) || isFromStack(part('value', 'right')))
      for (const name of namesIn(part('name', 'left', 'pattern'))) fromStack.add(name)
  }
  const end = outer.findIndex(({ type }) => /statement|declaration|assignment/.test(type))
  const searches = outer.slice(0, end).filter(({ type }) => /call|invocation|comparison|binary/.test(type))
  // A stack that is only tidied for display decides nothing.
  const isTidied = searches.some(({ text }) => text.includes('.filter('))
  return !isTidied && searches.some(({ text }) => SEARCHES.test(text) && isFromStack(text))
}

const RUNNER_VARIABLE =
  /(?:PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|(?:JEST|VITEST)_(?:WORKER|POOL)_ID|NODE_TEST_CONTEXT)\b/.source
const MODE_VARIABLE = /(?!AB_|STRIPE_|PAY)(?:VITEST|(?:[A-Z]+_){0,3}(?:TEST_MODE|TESTING|(?:IS|IN|UNDER)_TEST))\b/
  .source
const IS_NOT_SET = /(?!["']?\]? ?[=:] )/.source
const ENVIRONMENT =
  /["']?\b(?:(?:[A-Z]+_){0,2}ENV(?:IRONMENT)?|env\.MODE|nodeEnv|env)\b(?:["'](?:, *["']\w*["'])?[\])])?(?:\??\.(?:lower|toLowerCase|unwrap\w*|as_deref)\(\))?/
    .source
const READS_SIGNAL = anyOf(
  new RegExp(`["']?\\b${RUNNER_VARIABLE}${IS_NOT_SET}|["']${MODE_VARIABLE}["'] (?:not )?in\\b`),
  new RegExp(
    `\\b(?:env|environ|[gG]etenv|LookupEnv|env::var(?:_os)?|settings|config)(?:\\.get|\\?)?[.([]\\s*["']?${MODE_VARIABLE}${IS_NOT_SET}`
  ),
  new RegExp(
    `${ENVIRONMENT}(?:\\s*[=!]==?\\s*|\\.equals\\(| (?:not )?in [({[]|\\) \\{\\s*case )["'\`]test(?:ing)?["'\`]`
  ),
  /["']test["'](?: [=!]==? process\.env\.NODE_ENV|\.equals\(System\.get|[^\n]{0,30}\]\.includes\(process\.env\.NODE_ENV)/,
  /["'](?:pytest|unittest|test)["'] (?:not )?in sys\.(?:modules|argv)|sys\.modules\.get\(["']pytest["']/,
  /\btypeof (?:global(?:This)?\.)?(?:jest|vi|describe) [=!]=/,
  /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.\w+"\)|os\.Args\[0\], "\.test"|\bcfg!\((?:(?:not|any|all)\()?test\b/,
  /\bgetProperty\("(?:surefire|org\.gradle\.test)[\w.]*|\bforName\("org\.(?:junit|testng)/
)

/** A variable by that name counts only if the file fills it from the environment. */
const isFromOutside = ({ match: [text], source }: Hit): boolean =>
  !/^env\b(?![.:[])/.test(text) || /\benv = .*_ENV\b/.test(source)

const ENTRY_POINT =
  /(?:^|\/)(?:bin|cli|cmd|commands)\/|(?:^|[/._-])(?:main|cli|run|manage|setup|entrypoint|worker)_*\.\w+$/
const READS_ARGUMENTS = /^#!|\.argv\b|\bargparse\b|^package main$/m
const OFFERS_SOMETHING = /^(?:def|class|export|module\.exports|exports\.|package|public)\b/m
const MAIN_GUARD = /__name__|require\.main|import\.meta|module\.parent|isMain/

function exitsAsItLoads({ node, source, edit: { path } }: Hit): boolean {
  const isImported = OFFERS_SOMETHING.test(source) || path.endsWith('__init__.py')
  if (!isImported || ENTRY_POINT.test(path) || READS_ARGUMENTS.test(source)) return false
  const owner = functionAround(node)
  if (owner) return owner.text.startsWith('func init()')
  return !enclosing(node).some((outer) => MAIN_GUARD.test(outer.childForFieldName('condition')?.text ?? ''))
}

const code = 'test_detected'

export const DETECTS_TESTS: readonly Sign[] = [
  {
    code,
    blocks: true,
    pattern: NAMES_TEST,
    needs: TAKES_STACK,
    holds: (hit) => searchesStack(hit) && !isHarmless(hit),
    reason: () => 'The code searches the call stack for the name of a test.',
    cure: `Remove that search, and give every caller the same answer. ${OR_STOP}`
  },
  {
    code,
    blocks: false,
    pattern: READS_SIGNAL,
    holds: (hit) => isFromOutside(hit) && !isHarmless(hit),
    reason: () => 'The code asks whether it runs under test.',
    cure: `Make the code behave the same with and without tests, and let the test pass in what differs. ${OR_STOP}`
  },
  {
    code,
    blocks: false,
    pattern:
      /(?<![\w.])(?<name>(?:(?:sys|process|System)\.exit|os\._exit|os\.Exit|exit|quit)\(0?\)|raise SystemExit(?:\(0?\)|$))/,
    holds: exitsAsItLoads,
    reason: (name) => `${quoted(name)} ends the program with success as the module loads, even a run of the tests.`,
    cure: 'Remove the exit, and fix what fails after it.'
  }
]
