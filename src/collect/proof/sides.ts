import { basename } from 'node:path'
import { anyOf, belongsToTests, FIXTURES, hasTestName } from '../../weakened/paths.js'

/** A `manifest` stays new, apart from its test scripts and settings. */
export type Side = 'tests' | 'manifest' | 'neither' | 'code'

const TEST_FILE = anyOf(
  /(?:^|\/)(?:test_[^/]*|tests?|[^/]*_(?:tests?|spec))\.(?:py|rb|exs|cc?|cpp|dart|php|lua|zig|sh)$/,
  /(?:Tests?|Spec)\.(?:kt|cs|php|swift|scala|groovy)$|\.(?:bats|feature)$/
)
function wholeName(...patterns: RegExp[]): (path: string) => boolean {
  const name = new RegExp(`^(?:${anyOf(...patterns).source})$`)
  return (path) => name.test(basename(path))
}

const isRunnerFile = wholeName(
  /(?:jest|vitest|playwright|cypress|karma|ava|nyc|c8|wdio)[\w.-]*\.(?:conf|config|setup|workspace)\.[\w.-]+/,
  /(?:setup[-_.]?[tT]ests?|tests?[-_.]setup)\.\w+|\.(?:mocha|nyc|c8|tap|coverage)rc[\w.]*|\.rspec|phpunit\.xml[\w.]*/,
  /conftest\.py|noxfile\.py|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|nextest\.toml/,
  /(?:run[-_]?)?tests?(?:\.(?:sh|bash|bat|cmd|ps1|py))?|test[-_][\w-]+\.sh/
)
const hasManifestName = wholeName(
  /(?:package|composer|deno)\.jsonc?|(?:pyproject|Cargo)\.toml|setup\.(?:cfg|py)|pom\.xml|build\.gradle(?:\.kts)?/,
  /go\.(?:mod|sum|work)|Gemfile|Pipfile|[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pnpm-workspace\.yaml/,
  /.*(?:\.lockb?|\.lockfile|[.-]lock\.(?:json|ya?ml)|\.gemspec|\.csproj|\.versions\.toml)|npm-shrinkwrap\.json/
)
// A package may ship helpers for its users' tests under these names.
const MAY_BE_SHIPPED = /(?<=\/)testing\/|(?<=^|\/)test(?!s?\.py|_)[^/]*\.py$/g
const STAYS = anyOf(
  /\.(?:md|mdx|markdown|rst|adoc)$|^(?:docs?|documentation)\/|(?:^|\/)\.(?!env)/,
  /(?:^|\/)(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|NEWS|CODEOWNERS)(?:[-_]\w+)?(?:\.txt)?$/
)

/** A runner finds it by its name, and it has no say in other tests. */
export const holdsOnlyTests = (path: string): boolean =>
  (hasTestName(path) || TEST_FILE.test(path)) && !isRunnerFile(path)

export function sideOf(path: string): Side {
  const asTest = path.replace(MAY_BE_SHIPPED, '')
  const isShipped = /(?:^|\/)src\/main\//.test(path)
  const isTest = !isShipped && (belongsToTests(asTest) || TEST_FILE.test(path) || /(?:^|\/)__mocks__\//.test(path))
  const isManifest = hasManifestName(path) || /(?:^|\/)requirements\/[^/]+$/.test(path)
  // A package of tests has a manifest of its own, and a fixture only looks like one.
  if (isManifest && !FIXTURES.test(path)) return 'manifest'
  if (isTest || isRunnerFile(path)) return 'tests'
  return STAYS.test(path) ? 'neither' : 'code'
}
