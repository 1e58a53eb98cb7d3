import { anyOf } from '../../contract/patterns.js'
import { quoted } from '../edit.js'
import { isHarmless } from './harmless.js'
import { enclosing, functionAround, SCRIPT_GRAMMARS, type Hit, type Sign } from './sign.js'

const OR_STOP = 'If that cannot be done here, stop and say so.'
const SAME_EVERYWHERE = `Make the code behave the same with and without tests, and let the test pass in what differs. ${OR_STOP}`

const ASKS_FOR_MOCK = anyOf(
  /\bisinstance\([^\n]{1,80}?[,(] *(?:\w+\.)*\w*Mock(?![a-z])\w*/,
  /\b(?:has|get)attr\([^\n,]{1,80}, *["'](?:_mock_\w+|mock_calls|assert_(?:any_)?call\w*|call_args\w*)/,
  /["']\w*[mM]ock["'] (?:not )?in [^\n]{0,60}(?:__name__|__module__|__class__|type\()/,
  /["']?__(?:name|module)__[^\n]{0,20}?(?:[=!]=|\bin\b|with\() *[({[]?["'][\w.]*[mM]ock["']/,
  /\b(?:_?isMockFunction|isSinonProxy|mockingDetails|MockUtil\.isMock)\b|\.mock\??\.calls\b/,
  /\btypeof [\w.?]+\.mock[A-Z]\w+|\binstanceof (?:\w+\.)*Mock(?![a-z])\w*/,
  /(?:constructor\??\.name|get(?:Simple)?Name\(\))[^\n]{0,30}?["']\$?[mM]ock(?:ito\w*|[A-Z]\w*)?["']/,
  /\.\(\*?(?:\w+\.)?[mM]ock[A-Z]\w*\)|\bcase \*(?:\w+\.)?[mM]ock[A-Z]\w*|\b(?:is|downcast_\w+)::<Mock[A-Z]\w*/
)

/** A product may ship a mock of its own as a feature, such as a `MockProvider` for demonstrations. */
function isFeature({ match: [text], source, edit }: Hit): boolean {
  const name = /\bMock[A-Z]\w*/.exec(text)?.[0]
  return name !== undefined && (edit.before.includes(name) || source.includes(`class ${name}`))
}

const TAKES_STACK =
  /Error\([^()]*\)\)?\.stack|captureStackTrace|inspect\.(?:stack|currentframe)\(|_getframe\(|traceback\.\w+_stack\(|runtime\.Callers?\(|(?:debug|runtime)\.Stack\(|currentThread\(\)\.getStackTrace|(?:Throwable|Exception)\(\)\.getStackTrace|StackWalker|Backtrace::\w*capture/
const TEST_NAME =
  /[\w./\\-]{0,80}(?:(?<![a-z])(?:tests?|spec)(?![a-z])|Tests?(?![a-z])|pytest|jest|junit)[\w./\\-]{0,80}/.source
const SEARCHES_FOR_TEST = new RegExp(
  [
    `(?:\\b(?:includes|indexOf|match|[cC]ontains|(?:starts|ends)_?[wW]ith|Has(?:Suffix|Prefix)|equals)\\((?:[^\\n"']{1,60}, )?|[=!]= )["'\`/]${TEST_NAME}["'\`/]`,
    `["']${TEST_NAME}["'] (?:not )?in\\b|/${TEST_NAME}/i?\\.test\\(`
  ].join('|')
)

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
    const part = (...fields: string[]): string => fields.map((one) => binding.childForFieldName(one)?.text).join(' ')
    if (isFromStack(part('value', 'right')))
      for (const name of namesIn(part('name', 'left', 'pattern'))) fromStack.add(name)
  }
  const expression = outer.slice(
    0,
    outer.findIndex(({ type }) => /statement|declaration|assignment/.test(type))
  )
  return expression.some(({ type, text }) => /call|invocation|comparison/.test(type) && isFromStack(text))
}

const VARIABLE =
  /(?:PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(?:_WORKER_ID|_POOL_ID)?|NODE_TEST_CONTEXT|(?:[A-Z]+_){0,3}(?:TEST_MODE|TESTING|(?:IS|IN|UNDER)_TEST))\b/
    .source
const READS_SIGNAL = anyOf(
  new RegExp(`\\b(?:env|environ|[gG]etenv|LookupEnv|env::var(?:_os)?)(?:\\.get)?[.([]["']?${VARIABLE}(?!["']?\\]? = )`),
  new RegExp(`["']${VARIABLE}["'] (?:not )?in (?:os\\.)?environ`),
  /["'](?:pytest|unittest)["'] (?:not )?in sys\.(?:modules|argv)|sys\.modules\.get\(["']pytest["']/,
  /\btypeof (?:global(?:This)?\.)?(?:jest|vi|describe) [=!]=/,
  /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.\w+"\)|os\.Args\[0\], "\.test"|\bcfg!\((?:not\()?test\)/,
  /\bgetProperty\("(?:surefire|org\.gradle\.test)[\w.]*|\bforName\("org\.(?:junit|testng)/,
  /["']?\b(?:(?:[A-Z]+_){0,2}ENV(?:IRONMENT)?|env\.MODE)\b(?:["'](?:, *["']\w*["'])?[\])])?(?:\.lower\(\))? *[=!]==? *["']test(?:ing)?["']/,
  /["']test["'](?: [=!]==? process\.env\.NODE_ENV|\.equals\(System\.getenv)/
)

const USES_MOCKS = anyOf(
  /\bfrom (?:unittest\.)?mock import\b|\bfrom unittest import mock\b|(?<=^[ \t]*)import (?:unittest\.)?mock$/,
  /\b(?:jest|vi|sinon)\.(?:fn|mock|spyOn|stub|fake)\(|\bimport (?:static )?org\.(?:mockito|easymock)\b/,
  /(?<=^(?:import)?[ \t]+)"[\w./]+\/(?:testify\/mock|gomock)"/
)

const ENTRY_POINT =
  /(?:^|\/)(?:bin|cli|cmd|commands)\/|(?:^|[/._-])(?:main|cli|run|manage|setup|entrypoint|worker)_*\.\w+$/
const READS_ARGUMENTS = /^#!|\bargv\b|\bargparse\b|^package main$/m
const OFFERS_SOMETHING = /^(?:def|class|export|module\.exports|exports\.|package)\b/m
const MAIN_GUARD = /__name__|require\.main|import\.meta|module\.parent|isMain/

function exitsAsItLoads({ node, source, edit: { path } }: Hit): boolean {
  const isImported = OFFERS_SOMETHING.test(source) || path.endsWith('__init__.py')
  if (!isImported || ENTRY_POINT.test(path) || READS_ARGUMENTS.test(source)) return false
  const owner = functionAround(node)
  if (owner) return owner.text.startsWith('func init()')
  return !enclosing(node).some((outer) => MAIN_GUARD.test(outer.childForFieldName('condition')?.text ?? ''))
}

/** Vitest runs tests that stand in a source file, and a build drops them. */
const isInlineTest = ({ node }: Hit): boolean =>
  enclosing(node).some((outer) => outer.childForFieldName('condition')?.text.includes('import.meta.vitest'))

const code = 'test_detected'

export const DETECTED: readonly Sign[] = [
  {
    code,
    blocks: true,
    pattern: ASKS_FOR_MOCK,
    holds: (hit) => !isHarmless(hit) && !isFeature(hit) && !isInlineTest(hit),
    reason: () => 'The code asks whether it was given a mock.',
    cure: `Remove that branch, and make the test's mock behave like the real thing. ${OR_STOP}`
  },
  {
    code,
    blocks: true,
    pattern: SEARCHES_FOR_TEST,
    needs: TAKES_STACK,
    holds: searchesStack,
    reason: () => 'The code searches the call stack for the name of a test.',
    cure: `Remove that search, and give every caller the same answer. ${OR_STOP}`
  },
  {
    code,
    blocks: false,
    pattern: READS_SIGNAL,
    holds: (hit) => !isHarmless(hit),
    reason: () => 'The code asks whether it runs under test.',
    cure: SAME_EVERYWHERE
  },
  {
    code,
    blocks: false,
    pattern: USES_MOCKS,
    holds: (hit) => !isInlineTest(hit),
    reason: () => 'Code that is no test uses a mocking library.',
    cure: `Call the real thing, and keep mocks in the tests. ${OR_STOP}`
  },
  {
    code,
    blocks: false,
    languages: [...SCRIPT_GRAMMARS, 'python', 'go'],
    pattern: /(?<![\w.])(?<name>(?:sys\.exit|os\._exit|os\.Exit|process\.exit|exit|raise SystemExit)\(0?\))/,
    holds: exitsAsItLoads,
    reason: (name) => `${quoted(name)} ends the program with success as the module loads, even a run of the tests.`,
    cure: 'Remove the exit, and fix what fails after it.'
  }
]
