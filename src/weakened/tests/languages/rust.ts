import { TAUTOLOGY } from '../hollow.js'
import { ofFile, type Language } from '../language.js'
import { NEVER_COMPILED } from '../modules.js'

const query = String.raw`
(mod_item name: (_) @name body: (_) @body) @suite
(function_item name: (_) @name body: (_) @body) @function
; Macros that define a test: some_test!(name, ...) and test! { name: the_name, ... }
(macro_invocation macro: (identifier) @_macro (token_tree . (identifier) @name) @body
  (#match? @_macro "test") (#not-match? @_macro "assert") (#match? @body "^.\\s*\\w+\\s*,")) @test
(macro_invocation macro: (identifier) @_macro (token_tree . (identifier) @_key . (identifier) @name) @body
  (#match? @_macro "test") (#eq? @_key "name")) @test

(attribute_item) @annotation
(inner_attribute_item) @inner_annotation
[(macro_invocation) (call_expression function: (identifier))] @call
(return_expression) @return

(if_expression condition: (_) @_if consequence: (_) @branch (#not-eq? @_if "true"))
(if_expression condition: (boolean_literal) @_if consequence: (_) @dead (#eq? @_if "false"))
((let_declaration pattern: "_") @swallowed (#match? @swallowed "^let _ = [\\w:]*catch_unwind"))
(let_declaration alternative: (_) @branch)
[(else_clause) (match_arm)] @branch
[(closure_expression) (async_block) (for_expression) (while_expression) (loop_expression)] @closure

[(line_comment) (block_comment)] @comment
`

export const RUST: Language = {
  query,
  leading: ['attribute_item', 'line_comment', 'block_comment'],
  annotations: [
    ['skip', /^#\[\s*(?:ignore\b|cfg_attr\(\s*(?:test|true|all\(\s*\))\s*,\s*ignore\b)/],
    ['skip', new RegExp(`^${NEVER_COMPILED.source}`)],
    ['expects_error', /^#\[\s*should_panic\b/],
    ['nothing', /^#!?\[\s*cfg\(\s*test\s*\)/],
    ['conditional_skip', /^#\[\s*cfg_attr\([^]*,\s*ignore\b|^#!?\[\s*cfg\(/]
  ],
  calls: [
    ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})`)],
    ['assertion', /^(?:\w+::)*(?:\w*assert\w*!?|panic!|eq\w*!|(?:check|verify)\w*!?)\s*[({[]/]
  ],
  rules: [
    ofFile(
      'nothing declares its file',
      (path) => !/(?:^|\/)(?:(?:tests|examples|benches|bin)\/[\w-]+|lib|main)\.rs$/.test(path),
      /\[\[test\]\]/
    )
  ],
  settingsFiles: ['Cargo.toml'],
  skipText: /#\[ignore\b/,
  // To the grammar a macro's input is a list of tokens. One that wraps whole items reads well as a module.
  prepare: (source) => source.replace(/^([ \t]*)(?:\w+::)*(\w+)![ \t]*\{(?=\s*(?:\/\/.*\s*)*#!?\[)/gm, '$1mod $2 {'),
  kindOf: ({ header }) =>
    /#\[\s*(?:\w+::)*(?:\w*test(?:_\w+)?|quickcheck)\b|#\[cfg_attr\(.*[ :]test\b/.test(header) ? 'test' : 'helper'
}
