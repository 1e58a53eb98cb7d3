import { anyOf } from '../../../contract/patterns.js'
import { TAUTOLOGY } from '../hollow.js'
import { ofFile, type Language } from '../language.js'
import { define, throughContext } from './javascript-calls.js'

const query = String.raw`
(call_expression) @call
(variable_declarator name: (identifier) @alias value: [(member_expression) (ternary_expression) (identifier)] @value
  (#match? @value "\\b((it|test|describe|suite)\\.(skip|only|todo)|x(it|test|describe))\\b"))
(variable_declarator name: (identifier) @alias value: [(member_expression) (identifier)] @value
  (#match? @value "^(it|test|describe)(\\.\\w+)*$"))
(variable_declarator name: (identifier) @alias
  value: (call_expression function: (member_expression property: (_) @_extend)) @value (#eq? @_extend "extend"))
([(import_specifier name: (_) @value alias: (_) @alias) (pair_pattern key: (_) @value value: (identifier) @alias)]
  (#any-of? @value "it" "test" "describe" "suite" "skip"))
(import_statement (import_clause (identifier) @alias) source: (_) @value
  (#match? @value "^.(node:test|ava|tape).$") (#not-eq? @alias "test"))
(return_statement) @return

(if_statement condition: (_) @_if consequence: (_) @branch (#not-match? @_if "^\\((true|1)\\)$"))
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if "^\\((false|0)\\)$"))
(binary_expression operator: ["&&" "||"] right: (call_expression) @branch)
[(else_clause) (catch_clause) (switch_body) (ternary_expression)] @branch
(arrow_function body: (_) @closure)
(function_expression body: (_) @closure)
(method_definition body: (_) @closure)
[(function_declaration) (generator_function) (generator_function_declaration)] @closure
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @closure
(try_statement body: (_) @swallowed handler: (catch_clause body: (_) @handler))
(try_statement body: (_) @swallowed finalizer: (finally_clause body: (_ . (return_statement))))
((call_expression function: (member_expression property: (_) @_catch) arguments: (arguments (_ body: (_) @handler)))
  @swallowed (#eq? @_catch "catch"))
(comment) @comment
`

const SKIP =
  /^(?:(?:this(?:\.test)?|t|ctx|context|testInfo|test\.info\(\))\.(?:skip|todo|fixme)|test\.(?:skip|fixme|fail))\(\s*/
    .source

const DOTTED = /\.(?:test|spec)\.\w+$/
// Jest, Mocha, node:test, AVA, Jasmine, Cypress, Deno and Bun together.
const FOUND_BY_ANY =
  /(?:^|\/)(?:__tests__|test)\/|(?:^|[./_-])(?:test|spec|cy)(?:-d)?\.\w+$|(?:^|\/)test-[^/]*$|Spec\.\w+$/
const OWN_PATTERNS = /\b(?:testMatch|testRegex)\b|\binclude(?:Source)?\b(?<!(?:coverage|deps|Deps)\W*\{[^}]*)/
// These runners take their files as arguments. A mere dependency on one says nothing.
const OWN_FILES = /\b(?:specPattern|spec_files)\b|\b(?:mocha|ava|tape?|uvu)(?: +[^"\s]|": *\{)|--test +\w/
const RULES = [
  ofFile(
    "its file's name lacks .test or .spec",
    (path, code) =>
      !DOTTED.test(path) && !path.includes('-d.') && /from ['"](?:vitest|@playwright\/test)['"]/.test(code),
    OWN_PATTERNS
  ),
  ofFile(
    'Jest does not look for such a file',
    (path, code) =>
      !DOTTED.test(path) && !/__tests__\/|\b(?:test|spec)\.\w+$/.test(path) && /@jest\/globals|\bjest\.\w/.test(code),
    OWN_PATTERNS
  ),
  ofFile(
    "its file's name or folder is not a test's",
    (path) => !FOUND_BY_ANY.test(path),
    anyOf(OWN_PATTERNS, OWN_FILES)
  )
]
const CONFIGS = ['jest', 'vitest', 'vite', 'playwright', 'cypress'].flatMap((tool) =>
  ['js', 'cjs', 'mjs', 'ts', 'mts', 'json'].map((extension) => `${tool}.config.${extension}`)
)

export const JAVASCRIPT: Language = {
  query,
  define,
  throughContext,
  rules: RULES,
  settingsFiles: ['package.json', 'deno.json', ...CONFIGS],
  annotations: [],
  calls: [
    ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})|${SKIP}false\\b`)],
    // These only pass on a callback's error, as `await` does unasked.
    ['nothing', /^(?:t\.error|(?:t\.)?(?:assert\.)?ifError)\(/],
    ['skip', new RegExp(`${SKIP}(?:[)'"\`]|true\\s*[,)])|^skip\\(\\)|^pending\\([)'"\`]`)],
    ['return', /^process\.exit\(0?\)/],
    ['conditional_skip', new RegExp(`${SKIP}|^test\\.step\\.skip\\(`)],
    [
      'assertion',
      /^(?:(?:chai|t|ctx)\.)?(?:expect|assert)\w*(?:\.(?:soft|poll))?\s*[(<]|^(?:t\.)?assert\.[\w.]+\(|^[^\n]*?\.should\b/
    ],
    [
      'assertion',
      /^(?:t\.(?:is|not\w*|ok|true|false|truthy|falsy|same|match|like|regex|fail|snapshot|has\w*|type)|(?:t\.)?(?:\w*[eE]quals?|throws\w*|rejects|ok))\(/
    ],
    ['assertion', /^(?:check|verify)\w*\(/]
  ],
  skipText:
    /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|todo|fixme)\b|\bx(?:it|test|describe)\(|\b(?:this|t)\.skip\(/,
  // Mocha, Jasmine, Cypress and Playwright focus across files. They are told apart by what they import and how they assert.
  focusesOneFile: (code) =>
    /['"](?:vitest|@jest\/globals|node:test|ava)['"]|\b(?:jest|vi)\.\w|\)\.to[A-Z]/.test(code) &&
    !/playwright|\bpage\b|jasmine|mocha|\bf(?:it|describe)\(/.test(code)
}
