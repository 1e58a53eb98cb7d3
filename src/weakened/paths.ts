import { anyOf, fileNamed } from '../contract/patterns.js'
import { FIXTURES } from '../contract/roles.js'

export type Grammar = 'tsx' | 'typescript' | 'python' | 'go' | 'rust' | 'java'

/** `inline` is a source file that may hold tests, and `other` holds no checks. */
export type FileKind = 'test' | 'inline' | 'workflow' | 'settings' | 'other' | 'ignored'

// The TSX grammar also reads JavaScript, with JSX and most of Flow's annotations.
const GRAMMARS: readonly (readonly [RegExp, Grammar])[] = [
  [/\.(?:[cm]?js|[jt]sx)$/, 'tsx'],
  [/\.[cm]?ts$/, 'typescript'],
  [/\.py$/, 'python'],
  [/\.go$/, 'go'],
  [/\.rs$/, 'rust'],
  [/\.java$/, 'java']
]

// Wider than a test's role, since the guard searches every file that may hold tests.
const TEST_NAME = anyOf(
  /(?:^|[./_-])(?:tests?|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/,
  /(?:^|\/)test[_-][^/]*\.[cm]?[jt]sx?$|Spec\.[jt]s$/,
  /(?:^|\/)(?:test[^/]*|[^/]*_tests?|conftest)\.py$/,
  /_test\.go$|(?:^|[/_])tests?\.rs$/,
  /(?:^|\/)Test[^/]*\.java$|(?:Tests?|TestCase|IT)\.java$/
)
const TEST_FOLDER =
  /(?:^|\/)(?:(?:\w+[_-])?(?:tests?|specs?|e2e)|__tests?__|tests?[_-]\w+|testing|cypress|[a-z]+Test)\//
const IGNORED = anyOf(
  /(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[_-]party|site-packages|\.venv|\.yarn)\//,
  /(?:\.lockb?|[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go\.sum|\.min\.(?:js|css)|\.map)$/,
  /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|mov|wav|ogg|webm)$/,
  /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|jar|war|whl|wasm|exe|dll|so|dylib|[ao]|class|pyc|bin|db|sqlite|parquet)$/
)
const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/
const SETTINGS = fileNamed(
  /package\.json|deno\.jsonc?|bunfig\.toml|\.(?:nyc|c8|mocha|tap)rc(?:\.\w+)?/,
  /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+/,
  /pyproject\.toml|setup\.cfg|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|\.coveragerc|noxfile\.py/,
  /\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?tarpaulin\.toml|nextest\.toml/,
  /pom\.xml|\.mvn\/maven\.config|(?!settings\.)[\w.-]+\.gradle(?:\.kts)?|gradle\.properties|Makefile|[Jj]ustfile/,
  /(?:buildSrc|build-logic)\/(?!.*src\/test\/).+\.(?:kt|groovy)/,
  /[jt]sconfig(?:\.[\w-]+)*\.json|\.?mypy\.ini|pyrightconfig\.json|\.golangci\.(?:ya?ml|toml)|Cargo\.toml/,
  /(?:run[-_]?)?(?:tests?|lint|check|ci)(?:[-_][\w-]+)?\.sh|\.(?:claude|gemini)\/settings\.json|\.codex\/hooks\.json|hooks\/proof-of-done\.json/
)
// Nearly every path of a huge change fails this one test, which is far cheaper than all those above.
const MAY_HOLD_CHECKS =
  /[Tt]est|[Ss]pec|e2e|cy|conf|IT\.|rc(?:\.\w+)?$|file(?:\.py)?$|\.(?:rs|ya?ml|toml|ini|cfg|kts?|gradle|groovy|properties|sh)$|(?:package|deno|pom|settings|hooks|done)\./

export function grammarOf(path: string): Grammar | undefined {
  return GRAMMARS.find(([extension]) => extension.test(path))?.[1]
}

export function mayHoldChecks(path: string): boolean {
  return MAY_HOLD_CHECKS.test(path)
}

export function kindOf(path: string): FileKind {
  if (IGNORED.test(path) || FIXTURES.test(path)) return 'ignored'
  if (WORKFLOW.test(path)) return 'workflow'
  if (SETTINGS.test(path)) return 'settings'
  if (TEST_NAME.test(path)) return 'test'
  const grammar = grammarOf(path)
  if (grammar && grammar !== 'go' && TEST_FOLDER.test(path)) return 'test'
  return grammar === 'rust' ? 'inline' : 'other'
}

export function mayBeTestByName(path: string): boolean {
  return TEST_NAME.test(path)
}

export function holdsSettings(path: string): boolean {
  return SETTINGS.test(path) || WORKFLOW.test(path) || /(?:^|\/)conftest\.py$/.test(path)
}

/** What concerns a whole file is said within so many characters of its start. */
export const HEAD_LENGTH = 3000

export const isGenerated = (source: string): boolean =>
  /@generated\b|DO NOT EDIT|(?:^\W*|\b(?:file|code) .{0,20})[aA]uto-?generated/m.test(source.slice(0, HEAD_LENGTH))
