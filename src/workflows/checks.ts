const words = (...lists: string[]): string => `(?:${lists.join(' ').split(' ').join('|')})`

const TEST_TOOLS = words(
  'jest vitest mocha jasmine ava tap karma c8 nyc borp uvu playwright(?!\\sinstall) cypress(?!\\sinstall)',
  'pytest py\\.test unittest nosetests tox nox gotestsum ginkgo nextest tarpaulin llvm-cov rspec phpunit ctest bats'
)
const OTHER_TOOLS = words(
  'eslint tslint oxlint biome stylelint xo standard tsc vue-tsc tsd knip publint prettier(?=.*\\s(?:--check|-c|-l)\\b)',
  'ruff flake8 pylint mypy pyright bandit pre-commit (?:black|isort)(?=.*--check) coverage\\s(?:run|report)',
  'golangci-lint staticcheck govulncheck clippy rubocop shellcheck actionlint yamllint markdownlint codespell semgrep'
)
const TEST_WORDS = words('tests? specs? e2e unittests? coverage')
const OTHER_WORDS = words('lint(?:ers?|ing)? checks? type-?checks? verify validate vet audit')
const RUNNERS = words(
  'npm pnpm yarn bun deno node turbo nx lerna ng make just task rake go cargo cross dotnet swift mix bazel',
  'mvnw? gradlew? sbt ant hatch pdm composer manage\\.py setup\\.py'
)

const tool = (tools: string): string => `(?:^|[\\s/])${tools}(?![\\w./-])`
const task = (names: string): string => `(?:^|[\\s/])${RUNNERS}\\s(?:.*[\\s:_-])?${names}(?![\\w./])`
const script = (names: string): string =>
  `^(?:(?:ba|z)?sh\\s|python3?\\s|node\\s)?\\S*(?<![a-z])${names}(?![a-z])[^\\s/]*\\.\\w+(?:\\s|$)|^\\S*/${names}(?:\\s|$)`

const RUNS_TESTS = new RegExp([tool(TEST_TOOLS), task(TEST_WORDS), script(TEST_WORDS), '^npm t$'].join('|'))
const RUNS_OTHER_CHECK = new RegExp(
  [
    tool(OTHER_TOOLS),
    task(OTHER_WORDS),
    script(OTHER_WORDS),
    /\b(?:mvnw?|gradlew?)\b|\bcargo\b.*\bfmt\b|\b(?:cargo|go) build\b/.source
  ].join('|')
)
const PREPARES =
  /^(?:\S+\s+){0,3}(?:install|add|ci|i|get|download|uninstall)\b(?<!\brun ci|\bmvnw?\b.*)|\s--(?:version|help|fix|write)\b/
const HOUSEKEEPING =
  /^(?:rm|cp|mv|mkdir|cd|ls|cat|touch|chmod|export|source|kill|pkill|sleep|curl|wget|git|grep|tee|apt|apt-get|brew|which)(?:\s|$)/

const CHECKING_NAME = new RegExp(
  `(?<![a-z])(?:${TEST_WORDS}|${OTHER_WORDS}|${TEST_TOOLS}|${OTHER_TOOLS}|testing|codeql)(?![a-z])`
)
const CHORE_NAME = new RegExp(
  `(?<![a-z])${words(
    'upload(?:ing)? download publish deploy release install set.?up cache comment notify post send archive save store',
    'reports? results? summary badge artifacts? logs? clean(?:.?up)? prepare start stop generate fix watch update',
    'check.?out codecov coveralls fetch harden wait'
  )}(?![a-z])`
)

export function runsTests(command: string): boolean {
  return RUNS_TESTS.test(command) && !isChore(command)
}

export function isChore(command: string): boolean {
  return HOUSEKEEPING.test(command) || PREPARES.test(command)
}

export function isCheckingCommand(command: string): boolean {
  return (RUNS_TESTS.test(command) || RUNS_OTHER_CHECK.test(command)) && !isChore(command)
}

/** For the name of a step, job, script or action. "Upload test results" checks nothing. */
export function isCheckingName(name: string): boolean {
  const plain = name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
  return CHECKING_NAME.test(plain) && !CHORE_NAME.test(plain)
}
