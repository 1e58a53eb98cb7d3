import { TAUTOLOGY } from '../hollow.js'
import { ofEach, ofFile, type FindingRule, type Language } from '../language.js'
import type { Unit } from '../outline.js'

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
((try_statement body: (_) @swallowed (catch_clause (catch_formal_parameter) @_caught body: (_) @handler)) @_try
  (#match? @_caught "\\b(Throwable|Error|Assertion(Failed)?Error)\\b") (#not-match? @_try "\\bcatch\\b[^]*\\bthrow\\b"))
[(line_comment) (block_comment)] @comment
`

const TEST_ANNOTATION = /@(?:\w+\.)*(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/
const ANNOTATED_FRAMEWORK = /^import org\.(?:junit\.(?:Test|\*|jupiter)|testng)/m

/** Looks before its name, and not into strings. */
const has =
  (modifier: RegExp) =>
  ({ header, name }: Unit): boolean =>
    modifier.test(header) && modifier.test(header.slice(0, header.lastIndexOf(` ${name}`)).replace(/"[^"\n]*"/g, ''))

const isMaven = (settings: string): boolean => settings.includes('<project')

const RULES: readonly FindingRule[] = [
  ofEach('test', 'it is private', has(/\bprivate\b/)),
  {
    why: 'JUnit 5 takes no test that is static or returns a value',
    hides: ({ units, code }) =>
      code.includes('junit.jupiter')
        ? units.filter(has(/@(?:Parameterized|Repeated)?Test\b(?:[^]*\bstatic\b|(?![^]*\bvoid\b))/))
        : []
  },
  ofEach('suite', 'its class is private or abstract', has(/\b(?:private|abstract)\b/)),
  ofEach(
    'suite',
    'an inner class needs @Nested',
    (unit) => unit.parent?.kind === 'suite' && !has(/\bstatic\b|@(?:\w+\.)*Nested\b/)(unit)
  ),
  // Gradle finds a class of any name.
  ofEach(
    'suite',
    "Maven goes by a class's name",
    ({ name, parent }) => parent?.kind === 'file' && !/^(?:Test|IT)|(?:Tests?|TestCase|IT|ITCase)$/.test(name),
    /<include>|<suiteXmlFile>|\b(?:plugins|dependencies|test)\s*\{|apply plugin/
  ),
  {
    ...ofEach(
      'suite',
      'Maven runs such a name only with Failsafe',
      ({ name, parent }) =>
        parent?.kind === 'file' && /^IT(?!.*(?:Tests?|TestCase)$)|^(?!Test).*IT(?:Case)?$/.test(name),
      /<include>|<parent>/
    ),
    holdsUnder: (settings) => isMaven(settings) && !settings.includes('failsafe')
  },
  {
    why: 'Maven leaves out a static inner class',
    setting: /<exclude/,
    holdsUnder: isMaven,
    hides: ({ units, code }) =>
      code.includes('junit.jupiter')
        ? units.filter((unit) => unit.kind === 'suite' && unit.parent?.kind === 'suite' && has(/\bstatic\b/)(unit))
        : []
  },
  {
    why: 'TestNG takes no test that returns a value',
    hides: ({ units, code }) =>
      code.includes('org.testng')
        ? units.filter((unit) => unit.kind === 'test' && has(/@Test\b(?![^]*\bvoid\b)/)(unit))
        : []
  },
  ofFile('its file is among the main sources', (path) => /(?:^|\/)src\/main\//.test(path))
]

export const JAVA: Language = {
  query,
  rules: RULES,
  settingsFiles: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
  annotations: [
    [
      'skip',
      /^@(?:\w+\.)*(?:Disabled|Ignore|ExpectedToFail)\b|^@(?:\w+\.)*Test\s*\([^]*\b(?:enabled\s*=\s*false|invocationCount\s*=\s*0)\b/
    ],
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
