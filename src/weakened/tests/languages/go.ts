import { TAUTOLOGY } from '../hollow.js'
import { ofFile, type Language } from '../language.js'

const query = String.raw`
(function_declaration name: (_) @name body: (_) @body) @function
(method_declaration name: (_) @name body: (_) @body) @function
(call_expression
  function: (selector_expression field: (_) @_run)
  arguments: (argument_list . (_) @name . (func_literal body: (_) @body) .)
  (#eq? @_run "Run")) @test

((comment) @skip (#match? @skip "^//(go:build| ?\\+build) +(ignored?|never|skip|disabled?|false|none)( *$| &&)"))
((comment) @conditional_skip (#match? @conditional_skip "^//go:build "))
; A TestMain that does nothing with its argument runs no test.
(function_declaration name: (_) @_name parameters: (_) @skip body: (_) @_body
  (#eq? @_name "TestMain") (#match? @skip "^\\(m \\*testing.M") (#not-match? @_body "\\bm\\b"))
; One that exits with 0 whatever they gave lets none fail.
(function_declaration name: (_) @_name parameters: (_) @skip body: (_) @_body (#eq? @_name "TestMain")
  (#match? @_body "\\n\\t(_ = )?m\\.Run\\(\\)\\n[^]*(?<=\\n\\t)os\\.Exit\\(0\\)"))
(call_expression) @call
(return_statement) @return

(if_statement condition: (_) @_if consequence: (_) @branch (#not-eq? @_if "true"))
(if_statement condition: (false) consequence: (_) @dead)
(if_statement alternative: (_) @branch)
[(expression_case) (type_case) (communication_case) (default_case)] @branch
(func_literal body: (_) @closure)
(for_statement) @closure

(comment) @comment
`

const PLATFORM = /_(?:windows|darwin|js|wasm|plan9|solaris|android|ios|\w+bsd|386|arm|arm64)_test\.go$/

export const GO: Language = {
  query,
  annotations: [],
  rules: [
    ofFile("its file's name does not end in _test.go", (path) => !path.endsWith('_test.go')),
    ofFile('Go passes over such a file or folder', (path) => /(?:^|\/)(?:[_.]|testdata\/|vendor\/)/.test(path)),
    { ...ofFile("its file's name limits it to one platform", (path) => PLATFORM.test(path)), onlyWarns: true }
  ],
  settingsFiles: [],
  throughContext(call, text) {
    const name = /^(\w+)\.Skip\(/.exec(text)?.[1]
    return name && call.tree.rootNode.text.includes(`${name} *testing.`) ? text.replace(name, 't') : undefined
  },
  calls: [
    ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})`)],
    // Under another name than the usual ones, only a message tells it from an iterator's Skip.
    ['skip', /^(?:t|tt|tb|b|f|\w+\.T\(\))\.Skip\(|^[\w.()]+\.(?:SkipNow\(|Skipf\(|Skip\(\s*["`])/],
    ['conditional_skip', /^(?:\w+\.)?(?:[mM]aybeS|[sS])kip[A-Z]\w*\(t\b/],
    ['assertion', /^(?:t|tt|tb|b|f|\w+\.T\(\))\.(?:Error|Fatal|Fail)\w*\(|^(?:assert|require|is|qt)\.(?!New\()\w+\(/],
    [
      'assertion',
      /^(?:s|suite)\.(?:Require|Assert|Equal\w*|Not\w+|No\w+|Error\w*|True|False|Nil|Len|Contains|Empty)\(/
    ],
    ['assertion', /^(?:\w+\.)?(?:(?:[aA]ssert|[eE]xpect|[rR]equire)\w*\(|(?:[cC]heck|[vV]erify)\w*\(t\b)/]
  ],
  skipText: /\bt\.Skip(?:f|Now)?\(/,
  kindOf({ name }) {
    if (/^(?:TestMain|SetupTest|SetupSuite|BeforeTest)$/.test(name)) return 'hook'
    return /^(?:Test|Fuzz)(?![a-z])/.test(name) ? 'test' : 'helper'
  }
}
