import { TAUTOLOGY } from '../hollow.js'
import type { Declaration, Language, MarkedCase, Phrases } from '../language.js'

const query = String.raw`
(class_definition name: (_) @name body: (_) @body) @suite
(function_definition name: (_) @name body: (_) @body) @function

(decorator) @annotation
(assignment left: (identifier) @_name right: [(call) (attribute) (identifier)] @inner_annotation (#eq? @_name "pytestmark"))
(assignment left: (identifier) @_name right: [(list (_) @inner_annotation) (tuple (_) @inner_annotation)]
  (#eq? @_name "pytestmark"))
(assignment left: (identifier) @_name right: (false) (#eq? @_name "__test__")) @skip
(assignment left: (identifier) @alias right: [(call) (attribute)] @value (#match? @value "^[\\w.]*(skip|xfail)"))
[(call) (assert_statement) (raise_statement)] @call
(return_statement) @return

(if_statement condition: (_) @_if consequence: (_) @branch (#not-match? @_if "^(True|1)$"))
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if "^(False|0|None)$"))
[(elif_clause) (else_clause) (except_clause) (case_clause) (conditional_expression) (boolean_operator)] @branch
[(for_statement) (while_statement) (lambda)] @closure
(try_statement body: (_) @swallowed (except_clause) @_catch
  (#match? @_catch "^except( +(Base)?Exception| +AssertionError)?( as \\w+)?:\\s*(pass|\\.\\.\\.|print\\(.*\\))$"))

(comment) @comment
(expression_statement . (string) @comment .)
`

const annotations: Phrases = [
  ['nothing', /^@?[\w.]*\b(?:skipif|skipIf|xfail)\(\s*(?:condition\s*=\s*)?False\s*[,)]/],
  ['skip', /^@?(?:\w+\.)*(?:skip|expectedFailure|nottest)\b/],
  ['skip', /^@?[\w.]*\b(?:skipif|skipIf|xfail)\(\s*(?:condition\s*=\s*)?(?:True|1|not False|["']True["'])\s*[,)]/],
  ['skip', /^@?[\w.]*\bskipUnless\(\s*(?:False|0|None)\s*[,)]/],
  // Without a positional argument there is no condition. A positional string is one, although it reads like a reason.
  ['skip', /^@?[\w.]*\b(?:xfail|skipif)\b(?!\()/],
  ['skip', /^@?[\w.]*\b(?:xfail|skipif)\((?![^]*\bcondition\s*=)\s*(?:\)|\w+\s*=[^=])/],
  ['conditional_skip', /^@?[\w.]*\b(?:skip|xfail)\w*/]
]

const HOOK = /^(?:(?:async)?[sS]etUp\w*|setup(?:_\w+)?|pytest_(?:collection_modifyitems|runtest_setup))$/

function markedCases(header: string): MarkedCase[] {
  return header
    .split(/\bparam\(/)
    .slice(1)
    .flatMap((rest) => {
      const [given = '', marks] = rest.split(/\bmarks\s*=[\s[(]*/)
      if (marks === undefined) return []
      const role = annotations.find(([, pattern]) => pattern.test(marks))?.[0]
      return { values: given.split(/\bid\s*=/)[0] ?? '', role }
    })
}

/** A class that pytest does not collect may still lend its tests to one that it does. */
function holdsTests({ name, header }: Declaration, code: string): boolean {
  return (
    /^Test|^[A-Z]\w*(?:Tests?|Case|Suite)$|Mixin|Base/.test(name) ||
    /\((?!\)|object\))/.test(header) ||
    code.split(name).length > 2
  )
}

export const PYTHON: Language = {
  query,
  leading: ['decorator', 'comment'],
  sharedHooks: /(?:^|\/)conftest\.py$/,
  markedCases,
  annotations,
  calls: [
    ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})`)],
    [
      'skip',
      /^(?:(?:pytest|py\.test|pt)\.(?:skip|xfail)|(?:self|cls)\.skipTest)\(|^(?:skip|xfail)\((?:\)|f?["']|reason)/
    ],
    [
      'skip',
      /^raise\s+(?:[\w.]*\bSkipTest|pytest\.skip)\b|^[\w.]+\.(?:add_marker|applymarker)\(\s*[\w.]+\.(?:skip|xfail)\b(?!\(\s*(?!reason)\w)/
    ],
    ['conditional_skip', /^(?:pytest\.)?importorskip\(|^[\w.]+\.add_marker\(\s*\w*(?:skip|xfail)\w*\s*\)/],
    ['assertion', /^assert\b|^(?:\w+\.)*_?(?:assert|check_|verify_|expect)\w*\(|^(?:self|pytest)\.fail\w*\(/],
    ['assertion', /^(?:pytest\.)?(?:raises|warns|deprecated_call)\(/]
  ],
  skipText: /@[\w.]*\b(?:skip|expectedFailure)\b|@[\w.]*\bxfail\b(?!\((?!reason))|\b(?:pytest\.skip|self\.skipTest)\(/,
  kindOf({ name, header }, suite, code) {
    if (HOOK.test(name) || /\bautouse\s*=\s*True/.test(header)) return 'hook'
    const isTest = /^(?:test|runTest$)/.test(name) && !/@[\w.]*fixture\b/.test(header)
    return isTest && (!suite || holdsTests(suite, code)) ? 'test' : 'helper'
  }
}
