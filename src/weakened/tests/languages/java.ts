import { TAUTOLOGY } from '../hollow.js'
import type { Language } from '../language.js'

const query = String.raw`
(class_declaration name: (_) @name body: (_) @body) @suite
(method_declaration name: (_) @name body: (_) @body) @function

[(annotation) (marker_annotation)] @annotation
[(expression_statement (method_invocation) @call) (assert_statement) @call (throw_statement) @call]
(variable_declarator value: (method_invocation) @call)
(lambda_expression body: (method_invocation) @call)
(return_statement) @return

(if_statement condition: (_) @_if consequence: (_) @branch (#not-eq? @_if "(true)"))
(if_statement condition: (_) @_if consequence: (_) @dead (#eq? @_if "(false)"))
(if_statement alternative: (_) @branch)
[(catch_clause) (switch_block)] @branch
[(lambda_expression) (for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @closure
(try_statement body: (_) @swallowed (catch_clause) @_catch
  (#match? @_catch "^catch *\\((final )?(Throwable|AssertionError) \\w+\\)\\s*\\{\\s*(//.*\\s*)*\\}$"))

[(line_comment) (block_comment)] @comment
`

const TEST_ANNOTATION = /@(?:\w+\.)*(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/
const ANNOTATED_FRAMEWORK = /^import org\.(?:junit\.(?:Test|\*|jupiter)|testng)/m

export const JAVA: Language = {
  query,
  annotations: [
    ['skip', /^@(?:\w+\.)*(?:Disabled|Ignore|ExpectedToFail)\b|^@(?:\w+\.)*Test\s*\([^]*\benabled\s*=\s*false\b/],
    ['expects_error', /^@(?:\w+\.)*Test\s*\([^]*\bexpected(?:Exceptions)?\s*=/],
    ['conditional_skip', /^@(?:\w+\.)*(?:Disabled|Enabled)(?:On|If|For|In)\w*/]
  ],
  calls: [
    ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})`)],
    ['skip', /^(?:\w+\.)*(?:assumeTrue\(\s*(?:"[^"]*",\s*)?false|assumeFalse\(\s*(?:"[^"]*",\s*)?true)\s*[,)]/],
    [
      'skip',
      /^(?:[\w.]*Assumptions\.)?abort\((?:\)|")|^throw new [\w.]*(?:Skip|TestAborted|AssumptionViolated)Exception\b/
    ],
    ['conditional_skip', /^(?:\w+\.)*assum(?:e|ing)[A-Z]\w*\(/],
    ['assertion', /^assert\b|^(?:\w+\.)*(?:(?:assert|verify|check|expect)\w*|fail|then)\(/]
  ],
  skipText: /@(?:Disabled|Ignore)\b|\benabled\s*=\s*false\b/,
  kindOf({ name, header }, suite, code) {
    if (/@(?:\w+\.)*Before\w*/.test(header) || name === 'setUp') return 'hook'
    if (TEST_ANNOTATION.test(header)) return 'test'
    if (!suite || !/\bpublic\s+(?:final\s+)?void\b/.test(header) || /@After/.test(header)) return 'helper'
    // TestNG takes every public method of an annotated class, and JUnit 3 takes them by name.
    if (/@Test\b/.test(suite.header)) return 'test'
    return name.startsWith('test') && /\bextends\b/.test(suite.header) && !ANNOTATED_FRAMEWORK.test(code)
      ? 'test'
      : 'helper'
  }
}
