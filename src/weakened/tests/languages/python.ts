import { TAUTOLOGY } from '../hollow.js'
import {
  ofEach,
  ofFile,
  type Declaration,
  type FindingRule,
  type Language,
  type MarkedCase,
  type Phrases
} from '../language.js'
import type { Unit } from '../outline.js'

const query = String.raw`
(class_definition name: (_) @name body: (_) @body) @suite
(function_definition name: (_) @name body: (_) @body) @function

(decorator) @annotation
(assignment left: (identifier) @_name right: [(call) (attribute) (identifier)] @inner_annotation (#eq? @_name "pytestmark"))
(assignment left: (identifier) @_name right: [(list (_) @inner_annotation) (tuple (_) @inner_annotation)]
  (#eq? @_name "pytestmark"))
(assignment left: (identifier) @_name right: (false) (#eq? @_name "__test__")) @skip
(assignment left: (identifier) @alias right: [(call) (attribute)] @value (#match? @value "^[\\w.]*(skip|xfail)"))
(augmented_assignment left: (identifier) @_name right: (list (_) @inner_annotation) (#eq? @_name "pytestmark"))
(assignment left: (identifier) @_name right: (true) (#eq? @_name "__unittest_skip__")) @skip
(aliased_import name: (_) @value alias: (_) @alias (#match? @value "^(pytest|unittest|mark|[sS]kip\\w*|xfail|expectedFailure)$"))
[(call) (assert_statement) (raise_statement)] @call
(return_statement) @return

(if_statement condition: (_) @_if consequence: (_) @branch (#not-match? @_if "^(True|1)$"))
(if_statement condition: (_) @_if consequence: (_) @dead (#match? @_if "^(False|0|None)$"))
[(elif_clause) (else_clause) (except_clause) (case_clause) (conditional_expression) (boolean_operator)] @branch
[(for_statement) (while_statement) (lambda)] @closure
((try_statement body: (_) @swallowed (except_clause (block) @handler) @_catch) @_try
  (#match? @_catch "^except(\\s*:|[^:]*\\b((Base)?Exception|AssertionError)\\b)") (#not-match? @_try "\\bexcept\\b[^]*\\braise\\b"))
(with_statement (with_clause) @_with body: (_) @swallowed
  (#match? @_with "\\bsuppress\\(.*\\b((Base)?Exception|AssertionError)\\b"))
(comment) @comment
(expression_statement . (string) @comment .)
`

const annotations: Phrases = [
  ['nothing', /^@?[\w.]*\b(?:skipif|skipIf|xfail)\(\s*(?:[^]*\bcondition\s*=\s*)?False\s*[,)]/],
  ['skip', /^@?(?:\w+\.)*(?:skip|expectedFailure|nottest)\b/],
  [
    'skip',
    /^@?[\w.]*\b(?:skipif|skipIf|xfail)\(\s*(?:[^]*\bcondition\s*=\s*)?(?:True|1(?: == 1)?|not False|["']True["'])\s*[,)]/
  ],
  ['skip', /^@?[\w.]*\bskipUnless\(\s*(?:[^]*\bcondition\s*=\s*)?(?:False|0|None)\s*[,)]/],
  ['skip', /^@?[\w.]*\bparametrize\(\s*(?:"[^"]*"|'[^']*'),\s*(?:\[\]|\(\))\s*[,)]/],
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

const hasBase = (header: string): boolean => /\bclass \w+\((?!\)|object\))/.test(header)

/** A class that pytest does not collect may still lend its tests to one that it does. */
function holdsTests({ name, header }: Declaration, code: string): boolean {
  return /^Test|^[A-Z]\w*(?:Tests?|Case|Suite)$|Mixin|Base/.test(name) || hasBase(header) || code.split(name).length > 2
}

const RULES: readonly FindingRule[] = [
  ofFile(
    "its file's name is not a test's",
    (path, code) =>
      !/(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/.test(path) &&
      !(/(?:^|\/)test[^/]*$/.test(path) && code.includes('TestCase')),
    /python_files/
  ),
  ofFile(
    'pytest does not look in its folder',
    (path) => /(?:^|\/)(?:\.[^/]+|build|dist|venv)\//.test(path),
    /norecursedirs/
  ),
  ofEach(
    'suite',
    'its name does not start with Test, and it has no base class',
    ({ name, header }) => !name.startsWith('Test') && !hasBase(header),
    /python_classes/
  ),
  {
    why: 'it has a constructor',
    hides: ({ units }) =>
      units
        .flatMap((unit) =>
          /^__(?:init|new)__$/.test(unit.name) ? (unit.parent ?? []) : /@\S*dataclass/.test(unit.header) ? unit : []
        )
        .filter(({ kind, header }) => kind === 'suite' && !hasBase(header))
  },
  {
    why: 'a later line takes it away',
    hides({ units, code }): Unit[] {
      const names = new Set(
        [...code.matchAll(/^(?:del (\w+)|(\w+)(?:\.__test__ *= *False| = None))$/gm)].map(
          (match) => match[1] ?? match[2]
        )
      )
      return units.filter(({ name }) => names.has(name))
    }
  },
  {
    why: 'a later one has the same name',
    hides({ units }): Unit[] {
      const last = new Map(units.map((unit) => [unit.title, unit]))
      return units.filter(({ title, body, conditions }) => last.get(title)?.body !== body && !conditions.length)
    }
  }
]

export const PYTHON: Language = {
  query,
  rules: RULES,
  settingsFiles: ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'],
  namesSetting: /python_(?:functions|classes)/,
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
    ['return', /^(?:os\._exit\(0\)|pytest\.exit\(.*returncode=0)/],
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
