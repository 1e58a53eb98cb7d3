import { TAUTOLOGY } from '../hollow.js'
import type { Language } from '../language.js'
import { define } from './javascript-calls.js'

const query = String.raw`
(call_expression) @call
(variable_declarator name: (identifier) @alias value: [(member_expression) (ternary_expression) (identifier)] @value
  (#match? @value "\\b((it|test|describe|suite)\\.(skip|only|todo)|x(it|test|describe))\\b"))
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
(try_statement body: (_) @swallowed handler: (catch_clause body: (_) @_catch)
  (#match? @_catch "^\\{\\s*((//.*|/\\*.*\\*/|console\\..*)\\s*)?\\}$"))

(comment) @comment
`

const SKIP = /^(?:(?:this|t|ctx|context|testInfo|test\.info\(\))\.(?:skip|todo|fixme)|test\.(?:skip|fixme|fail))\(\s*/
  .source

export const JAVASCRIPT: Language = {
  query,
  define,
  annotations: [],
  calls: [
    ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})|${SKIP}false\\b`)],
    // These only pass on a callback's error, as `await` does unasked.
    ['nothing', /^(?:t\.error|(?:t\.)?(?:assert\.)?ifError)\(/],
    ['skip', new RegExp(`${SKIP}(?:[)'"\`]|true\\s*[,)])|^skip\\(\\)|^pending\\([)'"\`]`)],
    ['return', /^process\.exit\(0?\)/],
    ['conditional_skip', new RegExp(SKIP)],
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
