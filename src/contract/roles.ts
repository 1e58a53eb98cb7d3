import { anyOf, fileNamed, folderNamed } from './patterns.js'

/**
 * What a file is to the proof. The first three make up the tests: a `test` file that a runner finds, a `helper` or
 * fixture that tests share, and the runner's `settings` and scripts. What `stays` is never swapped, and of a
 * `manifest` only the test settings are.
 */
export type PathRole = 'test' | 'helper' | 'settings' | 'manifest' | 'stays' | 'code'

export const FIXTURES = anyOf(
  folderNamed(/(?:__|test[_-]?)?[fF]ixtures?(?:__)?|test[_-]?data|__snapshots__/),
  /\.(?:snap|golden)$/
)
const TEST_FOLDER = folderNamed(
  /[tT]ests?|__tests?__|__mocks__|e2e|cypress|\w+\.Tests/,
  /(?:unit|integration|functional|acceptance|smoke|regression|e2e|ui|api|browser|system)[_-]?[tT]ests?/,
  /tests?[_-]?(?:utils?|helpers?|support|lib|common|setup|cases|suite|assets|files|resources|unit|integration|e2e)/,
  /(?<=src\/)[a-z]+Test/
)
const SOURCE_FOLDER = folderNamed(/src|lib|app|pkg|internal/)

/** These are a test's only outside the sources, where a package may ship a parser's `spec/` or a `test_runner.py`. */
const TEST_OUTSIDE_SOURCES = anyOf(fileNamed(/test_[^/]*\.py/), /^tests?\.[cm]?[jt]s$/)
const HELPER_OUTSIDE_SOURCES = anyOf(folderNamed(/specs?/), /^testing\//)

const TEST_FILE = fileNamed(
  /[^/]*\.(?:test|spec|cy|e2e|e2e-spec)(?:-d)?\.[cm]?[jt]sx?/,
  /tests\.py|[^/]*_test\.go|Test[A-Z]\w*\.java|\w*(?:Tests?|TestCase|IT)\.java/,
  /(?:test_[^/]*|[^/]*_(?:tests?|spec))\.(?:rb|exs|cc?|cpp|dart|php|lua|zig|sh)/,
  /\w*(?:Tests?|Spec)\.(?:kt|cs|php|swift|scala|groovy)|[^/]*\.(?:bats|feature)/
)
const DATA_OF_TEST = /\.test\.[^/]+$/
const RESEMBLES_TEST = /(?:^|[/._-])(?:test|specs?\b|cy\b|e2e)|[a-z](?:Test|Spec)/

const RUNNER_SETTINGS = fileNamed(
  /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8|wdio)[\w.-]*\.(?:conf|config|setup|workspace)\.[\w.-]+/,
  /(?:setup[-_.]?[tT]ests?|tests?[-_.]setup)\.\w+|\.(?:mocha|nyc|c8|tap|coverage)rc[\w.]*|\.rspec|phpunit\.xml[\w.]*/,
  /conftest\.py|noxfile\.py|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|nextest\.toml/,
  /run[-_]?tests?(?:\.\w+)?|tests?(?:\.(?:sh|bash|bat|cmd|ps1))?|test[-_][\w-]+\.sh/
)
const MANIFEST = anyOf(
  fileNamed(
    /(?:package|composer|deno)\.jsonc?|(?:pyproject|Cargo)\.toml|setup\.(?:cfg|py)|pom\.xml|build\.gradle(?:\.kts)?/,
    /go\.(?:mod|sum|work)|Gemfile|Pipfile|[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pnpm-workspace\.yaml/,
    /[^/]*(?:\.lockb?|\.lockfile|[.-]lock\.(?:json|ya?ml)|\.gemspec|\.csproj|\.versions\.toml)|npm-shrinkwrap\.json/
  ),
  /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/
)
const STAYS = anyOf(
  /\.(?:md|mdx|markdown|rst|adoc)$|^(?:docs?|documentation)\/|^\.[^/]+\//,
  fileNamed(/\.(?!env)[^/]*/),
  fileNamed(
    /(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|NEWS|CODEOWNERS)(?:[-_]\w+)?(?:\.txt)?/
  )
)

/** Whether what the file holds could change its role, as for `src/openapi-spec.js` or `test/cart.js`. */
export const resemblesTest = (path: string): boolean => RESEMBLES_TEST.test(path)

/** The one place that gives a path its role. `declaresTests` settles it for a path that only resembles a test's. */
export function roleOf(path: string, declaresTests = false): PathRole {
  if (/(?:^|\/)\.gitignore$/.test(path)) return 'stays'
  const isShipped = /(?:^|\/)src\/main\//.test(path)
  if (!isShipped && FIXTURES.test(path)) return 'helper'
  if (MANIFEST.test(path)) return 'manifest'
  if (RUNNER_SETTINGS.test(path)) return 'settings'
  const otherwise = STAYS.test(path) ? 'stays' : 'code'
  if (isShipped) return otherwise

  const isOutsideSources = !SOURCE_FOLDER.test(path)
  const isHelper =
    TEST_FOLDER.test(path) || DATA_OF_TEST.test(path) || (isOutsideSources && HELPER_OUTSIDE_SOURCES.test(path))
  const isFoundByName = TEST_FILE.test(path) || ((isHelper || isOutsideSources) && TEST_OUTSIDE_SOURCES.test(path))
  if (isFoundByName || (declaresTests && resemblesTest(path))) return 'test'
  return isHelper ? 'helper' : otherwise
}

export const isOfTests = (role: PathRole): boolean => role === 'test' || role === 'helper' || role === 'settings'
