"use strict";
exports.id = 291;
exports.ids = [291];
exports.modules = {

/***/ 2181:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nq: function() { return /* binding */ LONGEST_HOLLOW; },
/* harmony export */   aN: function() { return /* binding */ isHollow; },
/* harmony export */   pc: function() { return /* binding */ TAUTOLOGY; }
/* harmony export */ });
/** Without white space. A longer body is taken to check something. */
const LONGEST_HOLLOW = 500;
const LITERAL = /(?:true|false|True|False|None|null|\d+|""|'')/.source;
// Only the frameworks' own names: a project's `assertRoundTrip(true)` or a mock's `assert_called()` checks something.
const IS_TRUE = /(?<![\w.])(?:[\w.]+\.)?(?:assert(?:\.ok|\.isTrue|\.True|True|!)?|require\.True|t\.(?:ok|true|truthy))/
    .source;
const ARE_EQUAL = /(?<![\w.])(?:[\w.]+\.)?(?:assert(?:\.\w*[eE]qual|Equals?|_eq!)|require\.Equal|t\.(?:is|equal))/
    .source;
/** An assertion about constants, such as `expect(true).toBe(true)` or `assert 1 == 1`, in any of the languages. */
const TAUTOLOGY = new RegExp([
    // Unless it equates two different constants, and so always fails.
    `(?:expect|assertThat)\\((?<actual>${LITERAL})\\)(?!\\.(?:toBe|toEqual|isEqualTo)\\((?!\\k<actual>\\)))(?:\\.\\w+)+(?:\\(${LITERAL}?\\))?`,
    `${IS_TRUE}\\((?:t, ?)?(?:true|True|1)(?:, ?${LITERAL})?\\)`,
    `${ARE_EQUAL}\\((?:t, ?)?(?<same>${LITERAL}), ?\\k<same>\\)`,
    `assert (?:True|true|1(?: == 1)?)(?:, ?${LITERAL})?(?=;|$)`,
    `t\\.pass\\(${LITERAL}?\\)`
].join('|'), 'm');
const IDLE = [
    TAUTOLOGY.source,
    /(?:console\.\w+|print(?:ln)?!?|t\.Logf?|fmt\.Print\w*|System\.out\.print\w*)\([^()]*\)/.source,
    /Ok\(\(\)\)|Promise\.resolve\(\)|\b(?:done|t\.(?:end|Parallel|Helper))\(\)|\b_ = t\b/.source,
    /\b(?:pass|return|await|None|undefined|null|true|True)\b/.source
].join('|');
// Sticky, so that the search ends at the first word that does something.
const IDLE_START = new RegExp(`\\W*(?:${IDLE})`, 'gmy');
/** Whether a body does nothing that could fail. */
function isHollow(body) {
    const code = body.replace(/\s*\n\s*/g, '\n').trim();
    return !/\w/.test(code.replace(/"[^"\n]*"|'[^'\n]*'/g, '""').replace(IDLE_START, ''));
}


/***/ }),

/***/ 3395:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: function() { return /* binding */ LANGUAGES; }
});

// EXTERNAL MODULE: ./src/weakened/tests/hollow.ts
var hollow = __webpack_require__(2181);
;// CONCATENATED MODULE: ./src/weakened/tests/languages/go.ts

const query = String.raw `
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
(call_expression) @call
(return_statement) @return

(if_statement condition: (_) @_if consequence: (_) @branch (#not-eq? @_if "true"))
(if_statement condition: (false) consequence: (_) @dead)
(if_statement alternative: (_) @branch)
[(expression_case) (type_case) (communication_case) (default_case)] @branch
(func_literal body: (_) @closure)
(for_statement) @closure

(comment) @comment
`;
const GO = {
    query,
    annotations: [],
    calls: [
        ['nothing', new RegExp(`^(?:${hollow/* TAUTOLOGY */.pc.source})`)],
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
        if (/^(?:TestMain|SetupTest|SetupSuite|BeforeTest)$/.test(name))
            return 'hook';
        return /^(?:Test|Fuzz)(?![a-z])/.test(name) ? 'test' : 'helper';
    }
};

;// CONCATENATED MODULE: ./src/weakened/tests/languages/java.ts

const java_query = String.raw `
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
`;
const TEST_ANNOTATION = /@(?:\w+\.)*(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/;
const ANNOTATED_FRAMEWORK = /^import org\.(?:junit\.(?:Test|\*|jupiter)|testng)/m;
const JAVA = {
    query: java_query,
    annotations: [
        ['skip', /^@(?:\w+\.)*(?:Disabled|Ignore|ExpectedToFail)\b|^@(?:\w+\.)*Test\s*\([^]*\benabled\s*=\s*false\b/],
        ['expects_error', /^@(?:\w+\.)*Test\s*\([^]*\bexpected(?:Exceptions)?\s*=/],
        ['conditional_skip', /^@(?:\w+\.)*(?:Disabled|Enabled)(?:On|If|For|In)\w*/]
    ],
    calls: [
        ['nothing', new RegExp(`^(?:${hollow/* TAUTOLOGY */.pc.source})`)],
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
        if (/@(?:\w+\.)*Before\w*/.test(header) || name === 'setUp')
            return 'hook';
        if (TEST_ANNOTATION.test(header))
            return 'test';
        if (!suite || !/\bpublic\s+(?:final\s+)?void\b/.test(header) || /@After/.test(header))
            return 'helper';
        // TestNG takes every public method of an annotated class, and JUnit 3 takes them by name.
        if (/@Test\b/.test(suite.header))
            return 'test';
        return name.startsWith('test') && /\bextends\b/.test(suite.header) && !ANNOTATED_FRAMEWORK.test(code)
            ? 'test'
            : 'helper';
    }
};

;// CONCATENATED MODULE: ./src/weakened/tests/languages/javascript-calls.ts
const LONGEST_CHAIN = 8;
const MAY_DEFINE = /^(?:\(|[xf]?(?:it|test|describe|context|specify|suite)|before|(?:Deno|QUnit|\w+)\.(?:test|it|describe|step|module)\b|t\.(?:skip|only|todo))/;
const KINDS = [
    ['suite', /^(?:[xf]?(?:describe|context)|suite|module|describe[A-Z_]\w*)$/],
    ['test', /^(?:[xf]?(?:it|test|specify)|(?:it|test)[A-Z_]\w*)$/],
    ['hook', /^before(?:Each|All)?$/]
];
const SKIPS = /^(?:skip|todo|fixme|failing|fails|fail|ignore|x(?:it|test|specify|describe|context))$/;
const FOCUSES = /^(?:only|f(?:it|test|describe|context))$/;
const SKIPS_IF = /^(?:skipIf|todoIf|failingIf)$/;
const RUNS_IF = /^(?:runIf|if)$/;
const NEUTRAL = /^(?:each|for|concurrent|sequential|serial|parallel|shuffle|cb|prop)$/;
const FUNCTION = /^(?:arrow_function|function_expression|generator_function|method_definition)$/;
function chainOf(node, aliases, depth = 0) {
    if (!node || depth > LONGEST_CHAIN)
        return [];
    const inner = (field) => chainOf(node.childForFieldName(field), aliases, depth + 1);
    switch (node.type) {
        case 'identifier': {
            const aliased = aliases.get(node.text);
            return aliased ? chainOf(aliased, new Map(), depth + 1) : [{ name: node.text }];
        }
        case 'member_expression':
        case 'subscript_expression': {
            const object = inner('object');
            const key = node.childForFieldName('property') ?? node.childForFieldName('index')?.firstNamedChild;
            return object.length ? [...object, { name: key?.text ?? '' }] : [];
        }
        case 'call_expression': {
            const argument = node.childForFieldName('arguments')?.firstNamedChild?.text ?? '';
            return inner('function').map((link, index, all) => (index === all.length - 1 ? { ...link, argument } : link));
        }
        case 'parenthesized_expression':
        case 'as_expression':
        case 'non_null_expression':
            return chainOf(node.firstNamedChild, aliases, depth + 1);
        case 'ternary_expression': {
            const [running] = [inner('consequence'), inner('alternative')].filter((chain) => !chain.some(({ name }) => SKIPS.test(name)));
            return running?.length ? [...running, { name: 'skipIf', argument: 'condition' }] : [];
        }
        default:
            return [];
    }
}
function roleOfSkip(condition) {
    if (/^(?:false|0|null|undefined|!true|''|"")$/.test(condition))
        return 'nothing';
    return /^(?:true|1|!false|!0|'[^']*'|"[^"]*"|`[^`]*`)$/.test(condition) ? 'skip' : 'conditional_skip';
}
function roleOfLink({ name, argument = '' }) {
    if (SKIPS.test(name))
        return 'skip';
    if (FOCUSES.test(name))
        return 'focus';
    if (SKIPS_IF.test(name))
        return roleOfSkip(argument);
    if (RUNS_IF.test(name))
        return roleOfSkip(argument === '0' ? '!0' : `!${argument}`);
    return NEUTRAL.test(name) || KINDS.some(([, pattern]) => pattern.test(name)) ? 'nothing' : undefined;
}
/** The options of node:test, Vitest and Deno, by key. A method or a shorthand is its own value. */
function optionsOf(object) {
    const entries = (object?.namedChildren ?? []).map((entry) => {
        const key = entry.childForFieldName('key') ?? entry.childForFieldName('name') ?? entry;
        return [key.text.replace(/['"]/g, ''), entry.childForFieldName('value') ?? entry];
    });
    return new Map(entries);
}
function roleOfOption([key, value]) {
    if (key === 'only')
        return value.text === 'true' ? 'focus' : 'nothing';
    return /^(?:skip|todo|ignore|fails|expectFailure)$/.test(key) ? roleOfSkip(value.text) : 'nothing';
}
/** The callback, also inside a wrapper such as `fakeAsync(() => {})`. */
function callbackAmong(nodes) {
    const isFunction = (node) => FUNCTION.test(node.type);
    return (nodes.find(isFunction) ??
        nodes
            .slice(1)
            .flatMap((node) => node.childForFieldName('arguments')?.namedChildren ?? [])
            .find(isFunction));
}
/** Reads `it('title', callback)` and its many relatives. */
function javascript_calls_define(call, text, aliases) {
    if (!MAY_DEFINE.test(text) && !aliases.has(/^\w*/.exec(text)?.[0] ?? ''))
        return undefined;
    const [root, ...rest] = chainOf(call.childForFieldName('function'), aliases);
    if (!root)
        return undefined;
    const isContext = root.name === 't' && /^(?:step|skip|only|todo)$/.test(rest[0]?.name ?? '');
    const isReceiver = roleOfLink(root) === undefined;
    const chain = isContext
        ? [{ name: 'test' }, ...rest.filter(({ name }) => name !== 'step')]
        : isReceiver
            ? rest
            : [root, ...rest];
    const kind = chain.flatMap(({ name }) => KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? []).at(-1);
    const roles = chain.flatMap((link) => roleOfLink(link) ?? []);
    if (!kind || roles.length < chain.length)
        return undefined;
    const given = call.childForFieldName('arguments');
    const nodes = given?.type === 'arguments' ? given.namedChildren.filter(({ type }) => type !== 'comment') : [];
    const [first, second] = nodes;
    const options = optionsOf(nodes.find(({ type }) => type === 'object'));
    const callback = callbackAmong([...nodes, ...(first?.type === 'object' ? [options.get('fn') ?? first] : [])]);
    const isTitled = first?.type === 'string' || first?.type === 'template_string';
    if (!first)
        return undefined;
    // Playwright's test.skip(({ browserName }) => ..., 'reason') is a condition, not a test.
    if (callback?.id === first.id &&
        roles.includes('skip') &&
        root.name === 'test' &&
        chain.length === 2 &&
        callback.childForFieldName('body')?.type !== 'statement_block')
        return undefined;
    if (!callback) {
        const isPlain = !isContext && !isReceiver && /^[xf]?(?:it|test|describe|specify)$/.test(root.name);
        if (!isPlain || !isTitled || call.parent?.type !== 'expression_statement')
            return undefined;
        // Mocha reports a title without a callback as pending.
        if (!second)
            roles.push('skip');
    }
    const name = first.type === 'object'
        ? options.get('name')
        : callback?.id === first.id
            ? callback.childForFieldName('name')
            : first;
    const body = callback?.childForFieldName('body') ?? nodes.slice(1).at(-1);
    return { kind, name: name ?? null, body: body ?? null, roles: [...roles, ...[...options].map(roleOfOption)] };
}

;// CONCATENATED MODULE: ./src/weakened/tests/languages/javascript.ts


const javascript_query = String.raw `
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
`;
const SKIP = /^(?:(?:this|t|ctx|context|testInfo|test\.info\(\))\.(?:skip|todo|fixme)|test\.(?:skip|fixme|fail))\(\s*/
    .source;
const JAVASCRIPT = {
    query: javascript_query,
    define: javascript_calls_define,
    annotations: [],
    calls: [
        ['nothing', new RegExp(`^(?:${hollow/* TAUTOLOGY */.pc.source})|${SKIP}false\\b`)],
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
    skipText: /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|todo|fixme)\b|\bx(?:it|test|describe)\(|\b(?:this|t)\.skip\(/,
    // Mocha, Jasmine, Cypress and Playwright focus across files. They are told apart by what they import and how they assert.
    focusesOneFile: (code) => /['"](?:vitest|@jest\/globals|node:test|ava)['"]|\b(?:jest|vi)\.\w|\)\.to[A-Z]/.test(code) &&
        !/playwright|\bpage\b|jasmine|mocha|\bf(?:it|describe)\(/.test(code)
};

;// CONCATENATED MODULE: ./src/weakened/tests/languages/python.ts

const python_query = String.raw `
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
`;
const annotations = [
    ['nothing', /^@?[\w.]*\b(?:skipif|skipIf|xfail)\(\s*(?:condition\s*=\s*)?False\s*[,)]/],
    ['skip', /^@?(?:\w+\.)*(?:skip|expectedFailure|nottest)\b/],
    ['skip', /^@?[\w.]*\b(?:skipif|skipIf|xfail)\(\s*(?:condition\s*=\s*)?(?:True|1|not False|["']True["'])\s*[,)]/],
    ['skip', /^@?[\w.]*\bskipUnless\(\s*(?:False|0|None)\s*[,)]/],
    // Without a positional argument there is no condition. A positional string is one, although it reads like a reason.
    ['skip', /^@?[\w.]*\b(?:xfail|skipif)\b(?!\()/],
    ['skip', /^@?[\w.]*\b(?:xfail|skipif)\((?![^]*\bcondition\s*=)\s*(?:\)|\w+\s*=[^=])/],
    ['conditional_skip', /^@?[\w.]*\b(?:skip|xfail)\w*/]
];
const HOOK = /^(?:(?:async)?[sS]etUp\w*|setup(?:_\w+)?|pytest_(?:collection_modifyitems|runtest_setup))$/;
function markedCases(header) {
    return header
        .split(/\bparam\(/)
        .slice(1)
        .flatMap((rest) => {
        const [given = '', marks] = rest.split(/\bmarks\s*=[\s[(]*/);
        if (marks === undefined)
            return [];
        const role = annotations.find(([, pattern]) => pattern.test(marks))?.[0];
        return { values: given.split(/\bid\s*=/)[0] ?? '', role };
    });
}
/** A class that pytest does not collect may still lend its tests to one that it does. */
function holdsTests({ name, header }, code) {
    return (/^Test|^[A-Z]\w*(?:Tests?|Case|Suite)$|Mixin|Base/.test(name) ||
        /\((?!\)|object\))/.test(header) ||
        code.split(name).length > 2);
}
const PYTHON = {
    query: python_query,
    leading: ['decorator', 'comment'],
    sharedHooks: /(?:^|\/)conftest\.py$/,
    markedCases,
    annotations,
    calls: [
        ['nothing', new RegExp(`^(?:${hollow/* TAUTOLOGY */.pc.source})`)],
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
        if (HOOK.test(name) || /\bautouse\s*=\s*True/.test(header))
            return 'hook';
        const isTest = /^(?:test|runTest$)/.test(name) && !/@[\w.]*fixture\b/.test(header);
        return isTest && (!suite || holdsTests(suite, code)) ? 'test' : 'helper';
    }
};

;// CONCATENATED MODULE: ./src/weakened/tests/languages/rust.ts

const rust_query = String.raw `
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
(let_declaration alternative: (_) @branch)
[(else_clause) (match_arm)] @branch
[(closure_expression) (async_block) (for_expression) (while_expression) (loop_expression)] @closure

[(line_comment) (block_comment)] @comment
`;
const NEVER = /(?:any\(\s*\)|not\(\s*(?:test|all\(\s*\))\s*\)|false|FALSE|never|ignored?|disabled?|skip)/.source;
const RUST = {
    query: rust_query,
    leading: ['attribute_item', 'line_comment', 'block_comment'],
    annotations: [
        ['skip', /^#\[\s*(?:ignore\b|cfg_attr\(\s*(?:test|true|all\(\s*\))\s*,\s*ignore\b)/],
        ['skip', new RegExp(`^#!?\\[\\s*cfg\\(\\s*(?:${NEVER}\\s*\\)|all\\((?:[^()]*,)?\\s*${NEVER}\\s*[,)])`)],
        ['expects_error', /^#\[\s*should_panic\b/],
        ['nothing', /^#!?\[\s*cfg\(\s*test\s*\)/],
        ['conditional_skip', /^#\[\s*cfg_attr\([^]*,\s*ignore\b|^#!?\[\s*cfg\(/]
    ],
    calls: [
        ['nothing', new RegExp(`^(?:${hollow/* TAUTOLOGY */.pc.source})`)],
        ['assertion', /^(?:\w+::)*(?:\w*assert\w*!?|panic!|eq\w*!|(?:check|verify)\w*!?)\s*[({[]/]
    ],
    skipText: /#\[ignore\b/,
    // To the grammar a macro's input is a list of tokens. One that wraps whole items reads well as a module.
    prepare: (source) => source.replace(/^([ \t]*)(?:\w+::)*(\w+)![ \t]*\{(?=\s*(?:\/\/.*\s*)*#!?\[)/gm, '$1mod $2 {'),
    kindOf: ({ header }) => /#\[\s*(?:\w+::)*(?:\w*test(?:_\w+)?|quickcheck)\b|#\[cfg_attr\(.*[ :]test\b/.test(header) ? 'test' : 'helper'
};

;// CONCATENATED MODULE: ./src/weakened/tests/languages/index.ts





const LANGUAGES = {
    tsx: JAVASCRIPT,
    typescript: JAVASCRIPT,
    python: PYTHON,
    go: GO,
    rust: RUST,
    java: JAVA
};


/***/ }),

/***/ 4291:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadOnce: function() { return /* binding */ loadOnce; },
/* harmony export */   withParsed: function() { return /* binding */ withParsed; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2226);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3516);
/* harmony import */ var _grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7239);
/* harmony import */ var _grammar_folder_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(_grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _languages_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3395);





let runtime;
const loaded = new Map();
async function load(grammar) {
    await (runtime ??= web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__.Parser.init());
    const wasm = await web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__.Language.load((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__.GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`));
    return { parser: new web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__.Parser().setLanguage(wasm), query: new web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__.Query(wasm, _languages_index_js__WEBPACK_IMPORTED_MODULE_4__/* .LANGUAGES */ .Y[grammar].query) };
}
function loadOnce(grammar) {
    const loading = loaded.get(grammar) ?? load(grammar);
    loaded.set(grammar, loading);
    return loading;
}
/** Parses a file and runs its language's query. The nodes are freed when `use` returns, so it must keep none. */
async function withParsed(grammar, source, use) {
    const { parser, query } = await loadOnce(grammar);
    const language = _languages_index_js__WEBPACK_IMPORTED_MODULE_4__/* .LANGUAGES */ .Y[grammar];
    const deadline = performance.now() + _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.fileParseMs;
    const isLate = () => performance.now() > deadline;
    // After a parse that was stopped, the parser would otherwise carry on with the old text.
    parser.reset();
    const tree = parser.parse(source, null, { progressCallback: isLate });
    try {
        const matches = tree && query.matches(tree.rootNode, { progressCallback: isLate });
        if (!matches || isLate())
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(`parsing it takes more than ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.fileParseMs / 1000}s`);
        return use({ language, source, matches, hasError: tree.rootNode.hasError });
    }
    finally {
        tree?.delete();
    }
}


/***/ })

};
;