"use strict";
exports.id = 872;
exports.ids = [872];
exports.modules = {

/***/ 1994:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ Remembered; }
/* harmony export */ });
const MOST_CHARACTERS = 8 * 2 ** 20;
/** What was made of the latest texts. In a history, the old side of one commit is the new side of an earlier one. */
class Remembered {
    #byText = new Map();
    #characters = 0;
    get(text) {
        return this.#byText.get(text);
    }
    keep(text, made) {
        if (!this.#byText.has(text))
            this.#characters += text.length;
        this.#byText.set(text, made);
        for (const oldest of this.#byText.keys()) {
            if (this.#characters <= MOST_CHARACTERS)
                break;
            this.#byText.delete(oldest);
            this.#characters -= oldest.length;
        }
        return made;
    }
}


/***/ }),

/***/ 6872:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInTests: function() { return /* binding */ findInTests; }
});

// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var weakened_paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/text.ts
var weakened_text = __webpack_require__(3207);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/weakened/remembered.ts
var remembered = __webpack_require__(1994);
;// CONCATENATED MODULE: ./src/weakened/tests/hollow.ts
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
        ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})`)],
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

// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
;// CONCATENATED MODULE: ./src/weakened/tests/pieces.ts

const DEFINITIONS = ['suite', 'test', 'function'];
const REGIONS = ['branch', 'dead', 'closure', 'swallowed'];
const ROLES = ['skip', 'conditional_skip', 'assertion', 'return'];
const OUTSIDE_IN = { region: 0, definition: 1, mark: 2 };
const PHRASE_LENGTH = 600;
// A call whose result is used, as in `expect(pending())`, is the code under test.
const USES_RESULT = /argument|assignment|declarator|member|attribute|selector|expression_list|assert|comparison/;
const isOneOf = (names, name) => names.includes(name);
const spanOf = (node) => ({ start: node.startIndex, end: node.endIndex });
const captured = ({ captures }, name) => captures.find((capture) => capture.name === name)?.node;
function inFileOrder(one, other) {
    return one.start - other.start || other.end - one.end || OUTSIDE_IN[one.piece] - OUTSIDE_IN[other.piece];
}
function withoutComments(source, comments) {
    let code = '';
    for (const { start, end } of comments)
        if (start >= code.length)
            code += source.slice(code.length, start) + (0,weakened_text/* blanked */.GK)(source.slice(start, end));
    return code + source.slice(code.length);
}
function startOf(definition, { leading }) {
    if (!leading)
        return definition.startIndex;
    const { parent } = definition;
    let first = parent?.type === 'expression_statement' ? parent : definition;
    for (let node = first.previousNamedSibling; node && leading.includes(node.type); node = node.previousNamedSibling)
        first = node;
    return first.startIndex;
}
/** Turns what a query captured into plain data that no longer needs the tree. */
function piecesOf({ language, source, matches, hasError }) {
    const comments = [];
    const aliases = new Map();
    for (const match of matches) {
        const [comment, alias, value] = [captured(match, 'comment'), captured(match, 'alias'), captured(match, 'value')];
        if (comment)
            comments.push(spanOf(comment));
        if (alias && value)
            aliases.set(alias.text, value);
    }
    comments.sort((one, other) => one.start - other.start);
    const code = withoutComments(source, comments);
    const pieces = [];
    const addPhrase = (node, text, phrases, isAnnotation = false) => {
        const role = phrases.find(([, pattern]) => pattern.test(text))?.[0];
        if (!role || role === 'nothing')
            return;
        if (phrases === language.calls && role.endsWith('skip') && USES_RESULT.test(node.parent?.type ?? ''))
            return;
        pieces.push({ piece: 'mark', role, isAnnotation, ...spanOf(node) });
    };
    const addDefinition = (span, kind, parts, roles = []) => {
        const [name = null, body = null] = parts.map((node) => node && spanOf(node));
        pieces.push({ piece: 'definition', kind, ...span, name, body, roles });
    };
    const textOf = (node) => code.slice(node.startIndex, Math.min(node.endIndex, node.startIndex + PHRASE_LENGTH));
    for (const match of matches) {
        for (const { name, node } of match.captures) {
            if (name === 'call') {
                const text = textOf(node);
                const defined = language.define?.(node, text, aliases);
                if (defined)
                    addDefinition(spanOf(node), defined.kind, [defined.name, defined.body], defined.roles);
                else
                    addPhrase(node, text, language.calls);
            }
            else if (name === 'annotation' || name === 'inner_annotation') {
                const text = textOf(node);
                const aliased = aliases.get(/^@?(\w+)/.exec(text)?.[1] ?? '');
                const resolved = aliased ? text.replace(/\w+/, () => textOf(aliased)) : text;
                addPhrase(node, resolved, language.annotations, name === 'annotation');
            }
            else if (isOneOf(DEFINITIONS, name)) {
                const span = { start: startOf(node, language), end: node.endIndex };
                addDefinition(span, name, [captured(match, 'name'), captured(match, 'body')]);
            }
            else if (isOneOf(REGIONS, name))
                pieces.push({ piece: 'region', kind: name, ...spanOf(node) });
            else if (isOneOf(ROLES, name))
                pieces.push({ piece: 'mark', role: name, ...spanOf(node) });
        }
    }
    return { pieces: pieces.sort(inFileOrder), comments, source, hasError, isSelfContained: !hasError && !aliases.size };
}

;// CONCATENATED MODULE: ./src/weakened/tests/scopes.ts

function nameOf({ name }, code) {
    const text = name ? code.slice(name.start, name.end) : '(unnamed)';
    return text
        .replace(/^(['"`])([^]*)\1$/, '$2')
        .replace(/\\(?=['"`])/g, '')
        .replace(/\s+/g, ' ');
}
function scopeOf(definition, parent, language, code) {
    const { start, end, body, roles } = definition;
    const [name, header] = [nameOf(definition, code), code.slice(start, body?.start ?? end)];
    const suite = parent.kind === 'suite' ? parent : undefined;
    const kind = definition.kind === 'function' ? (language.kindOf?.({ name, header }, suite, code) ?? 'helper') : definition.kind;
    const marks = roles.map((role) => ({ piece: 'mark', role, start, end: start }));
    return { name, header, kind, parent, start, end, body, marks, nameSpan: definition.name ?? { start, end: start } };
}
function addMark(scope, mark, regions) {
    if (mark.isAnnotation && mark.start >= (scope.body?.start ?? scope.end))
        return;
    if (regions.some(({ kind }) => kind === 'dead')) {
        if (mark.role === 'assertion')
            scope.deadAt ??= regions.find(({ kind }) => kind === 'dead')?.start;
        return;
    }
    if (mark.role === 'assertion' && regions.some(({ kind }) => kind === 'swallowed'))
        return;
    const isConditional = regions.some(({ kind }) => kind !== 'swallowed');
    if (mark.role === 'return' && (isConditional || scope.kind === 'hook'))
        return;
    const role = mark.role === 'skip' && isConditional ? 'conditional_skip' : mark.role;
    const owner = scope.kind === 'hook' && role !== 'assertion' ? (scope.parent ?? scope) : scope;
    const last = owner.marks.at(-1);
    // Each call of a chain such as `expect(a).toBe(b)` starts at the same place.
    if (last?.start !== mark.start || last.role !== role)
        owner.marks.push(role === mark.role ? mark : { ...mark, role });
}
/** Nests the pieces of a file. The file's own scope comes first, and each scope before those inside it. */
function scopesOf(pieces, code, language) {
    const whole = { start: 0, end: code.length };
    const nameSpan = { start: 0, end: 0 };
    const file = { ...whole, kind: 'file', name: '', header: '', parent: null, nameSpan, body: whole, marks: [] };
    const scopes = [file];
    const root = { end: Infinity, scope: file, regions: [] };
    const open = [root];
    for (const piece of pieces) {
        while ((open.at(-1) ?? root).end <= piece.start)
            open.pop();
        if (open.length > limits/* LIMITS */.b1.nesting)
            throw new limits/* Unreadable */.IO(`its code is nested more than ${limits/* LIMITS */.b1.nesting} deep`);
        const { scope, regions } = open.at(-1) ?? root;
        const { start, end } = piece;
        if (piece.piece === 'mark')
            addMark(scope, piece, regions);
        else if (piece.piece === 'region') {
            const isOwnBody = piece.kind === 'closure' && start === scope.body?.start && end === scope.body.end;
            if (!isOwnBody)
                open.push({ end, scope, regions: [...regions, piece] });
        }
        else if (piece.kind === 'function' && isInFunction(scope)) {
            open.push({ end, scope, regions: [...regions, { piece: 'region', kind: 'closure', start, end }] });
        }
        else {
            const inner = scopeOf(piece, scope, language, code);
            const isDead = regions.some(({ kind }) => kind === 'dead');
            if (isDead || regions.some(({ kind }) => kind === 'branch'))
                inner.marks.push({ piece: 'mark', role: isDead ? 'skip' : 'conditional_skip', start, end: start });
            scopes.push(inner);
            // A hook that is set up on a condition skips on that condition.
            open.push({ end, scope: inner, regions: inner.kind === 'hook' ? regions : [] });
        }
    }
    return scopes;
}
function isInFunction(scope) {
    return scope !== null && scope.kind !== 'file' && (scope.kind !== 'suite' || isInFunction(scope.parent));
}

;// CONCATENATED MODULE: ./src/weakened/tests/outline.ts





const having = ({ marks }, role) => marks.filter((mark) => mark.role === role);
/** A `return` that leaves code behind it. JavaScript hoists functions, so those do not count. */
function cutOffAt(scope, code) {
    const [first] = having(scope, 'return');
    const assertions = having(scope, 'assertion');
    if (!first)
        return scope.kind === 'test' && !assertions.length ? scope.deadAt : undefined;
    const rest = code.slice(first.end, scope.body?.end);
    const leavesCode = /\w/.test(rest) && !/^[\s;]*(?:async\s+)?function\b/.test(rest);
    // A line break ends a bare `return` for the reader, but a grammar may take the next line as its value.
    return leavesCode || /^return[ \t]*\n\s*\w/.test(code.slice(first.start, first.end)) ? first.start : undefined;
}
/** A skip after a test's last assertion changes only what is reported. */
function skipAt(scope) {
    const lastAssertion = scope.kind === 'test' ? having(scope, 'assertion').at(-1) : undefined;
    return having(scope, 'skip').find(({ start }) => !lastAssertion || start < lastAssertion.start)?.start;
}
function outlineOf(pieces, language) {
    const { source, hasError } = pieces;
    const code = withoutComments(source, pieces.comments);
    const lineAt = (0,weakened_text/* lineFinder */.ze)(code);
    const units = new Map();
    const cutOffs = new Map();
    for (const scope of scopesOf(pieces.pieces, code, language)) {
        const { kind, name, nameSpan, header } = scope;
        const parent = (scope.parent && units.get(scope.parent)) ?? null;
        const text = scope.body && kind !== 'file' ? code.slice(scope.body.start, scope.body.end) : '';
        const body = (0,weakened_text/* squeezed */.lW)(text);
        const [expectsError] = having(scope, 'expects_error');
        const unit = {
            kind,
            parent,
            name,
            header,
            body,
            title: parent?.title ? `${parent.title} \u203a ${name}` : name,
            line: lineAt(nameSpan.start),
            endLine: lineAt(scope.end),
            signature: (0,weakened_text/* squeezed */.lW)(code.slice(scope.start, nameSpan.end).split('\n').at(-1) ?? ''),
            isHollow: kind !== 'file' && body.length <= LONGEST_HOLLOW && isHollow(text),
            assertions: having(scope, 'assertion').length + (expectsError ? 1 : 0),
            expectsErrorAt: expectsError && lineAt(expectsError.start),
            skip: undefined,
            focus: undefined,
            cutOff: undefined,
            conditions: []
        };
        const switchAt = (offset) => offset === undefined ? undefined : { on: unit, line: lineAt(offset) };
        cutOffs.set(scope, cutOffAt(scope, code));
        const parentCutOff = (scope.parent && cutOffs.get(scope.parent)) ?? -1;
        unit.skip = parent?.skip ?? switchAt(skipAt(scope));
        unit.focus = parent?.focus ?? switchAt(having(scope, 'focus')[0]?.start);
        const isBeforeReturn = parent?.cutOff?.on === parent && scope.start < parentCutOff;
        unit.cutOff = (isBeforeReturn ? undefined : parent?.cutOff) ?? switchAt(cutOffs.get(scope));
        const conditions = having(scope, 'conditional_skip').flatMap(({ start }) => switchAt(start) ?? []);
        unit.conditions = conditions.length ? [...(parent?.conditions ?? []), ...conditions] : (parent?.conditions ?? []);
        units.set(scope, unit);
    }
    const all = [...units.values()];
    const comments = pieces.comments.map(({ start, end }) => ({ line: lineAt(start), text: source.slice(start, end) }));
    const sharedAssertions = (0,collections/* sum */.c)(all, ({ kind, assertions }) => (kind === 'test' ? 0 : assertions));
    return { language, units: all, code, comments, sharedAssertions, hasError };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "../grammars/web-tree-sitter.cjs"
var web_tree_sitter_cjs_ = __webpack_require__(2226);
// EXTERNAL MODULE: external "../grammars/folder.cjs"
var folder_cjs_ = __webpack_require__(7239);
;// CONCATENATED MODULE: ./src/weakened/tests/parse.ts





let runtime;
const loaded = new Map();
async function load(grammar) {
    await (runtime ??= web_tree_sitter_cjs_.Parser.init());
    const wasm = await web_tree_sitter_cjs_.Language.load((0,external_node_path_.join)(folder_cjs_.GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`));
    return { parser: new web_tree_sitter_cjs_.Parser().setLanguage(wasm), query: new web_tree_sitter_cjs_.Query(wasm, LANGUAGES[grammar].query) };
}
function loadOnce(grammar) {
    const loading = loaded.get(grammar) ?? load(grammar);
    loaded.set(grammar, loading);
    return loading;
}
/** Parses a file and runs its language's query. The nodes are freed when `use` returns, so it must keep none. */
async function withParsed(grammar, source, use) {
    const { parser, query } = await loadOnce(grammar);
    const language = LANGUAGES[grammar];
    const deadline = performance.now() + limits/* LIMITS */.b1.fileParseMs;
    const isLate = () => performance.now() > deadline;
    // After a parse that was stopped, the parser would otherwise carry on with the old text.
    parser.reset();
    const tree = parser.parse(source, null, { progressCallback: isLate });
    try {
        const matches = tree && query.matches(tree.rootNode, { progressCallback: isLate });
        if (!matches || isLate())
            throw new limits/* Unreadable */.IO(`parsing it takes more than ${limits/* LIMITS */.b1.fileParseMs / 1000}s`);
        return use({ language, source, matches, hasError: tree.rootNode.hasError });
    }
    finally {
        tree?.delete();
    }
}

;// CONCATENATED MODULE: ./src/weakened/tests/unchanged.ts
// Most of a changed file is as it was. Those definitions are cut out before parsing, and their pieces put back after.

// Each search that fails reads the rest of the file.
const MOST_MISSES = 100;
/** For each definition that starts a line, the next one at the same depth and in the same column. */
function successorsIn({ pieces, source }) {
    const successors = new Map();
    const root = { end: Infinity, last: undefined };
    const open = [root];
    for (const piece of pieces) {
        while ((open.at(-1) ?? root).end <= piece.start)
            open.pop();
        const holder = open.at(-1) ?? root;
        open.push({ end: piece.end, last: undefined });
        if (piece.piece !== 'definition')
            continue;
        const indentation = /(?:^|\n)([ \t]*)$/.exec(source.slice(Math.max(0, piece.start - 40), piece.start))?.[1];
        if (indentation === undefined)
            continue;
        if (holder.last?.indentation === indentation)
            successors.set(holder.last.definition, piece);
        successors.set(piece, undefined);
        holder.last = { definition: piece, indentation };
    }
    return successors;
}
/** Definitions that the source has unchanged, between two neighbours that stay to show that nothing wraps them. */
function cutsIn(source, known) {
    const cuts = [];
    const expectedAt = new Map();
    let [position, knownPosition, misses] = [0, 0, 0];
    for (const [definition, next] of known.isSelfContained ? successorsIn(known) : []) {
        if (!next || definition.start < knownPosition)
            continue;
        const text = known.source.slice(definition.start, next.name?.end ?? next.end);
        const length = next.start - definition.start;
        const expected = expectedAt.get(definition) ?? -1;
        const isInRow = expected >= position && source.startsWith(text, expected);
        const start = isInRow ? expected : source.indexOf(text, position);
        if (start < 0 && ++misses > MOST_MISSES)
            break;
        if (start < 0)
            continue;
        expectedAt.set(next, start + length);
        position = isInRow ? start + length : start;
        if (!isInRow)
            continue;
        knownPosition = next.start;
        const last = cuts.at(-1);
        if (last?.end === start && last.knownStart - last.start === definition.start - start)
            last.end = position;
        else
            cuts.push({ start, end: position, knownStart: definition.start });
    }
    return cuts;
}
function without(cuts, source) {
    const kept = cuts.map(({ start }, index) => source.slice(cuts[index - 1]?.end ?? 0, start));
    return kept.join('') + source.slice(cuts.at(-1)?.end ?? 0);
}
function moved(item, move) {
    const [start, end] = [move(item.start), move(item.end)];
    if (start === item.start && end === item.end)
        return item;
    if (!('name' in item))
        return { ...item, start, end };
    return { ...item, start, end, name: item.name && moved(item.name, move), body: item.body && moved(item.body, move) };
}
/** The pieces of the whole source. Undefined if a cut lay where no definition can stand, such as in a new comment. */
function restored(rest, cuts, source, known) {
    const widened = (offset) => cuts.reduce((at, { start, end }) => (at >= start ? at + end - start : at), offset);
    const whole = (parsed, remembered) => [
        ...parsed.map((item) => moved(item, widened)),
        ...cuts.flatMap(({ start, end, knownStart }) => remembered
            .filter((item) => item.start >= knownStart && item.start < knownStart + end - start)
            .map((item) => moved(item, (offset) => offset - knownStart + start)))
    ];
    const starts = new Set(rest.pieces.flatMap(({ piece, start }) => (piece === 'definition' ? widened(start) : [])));
    if (!rest.isSelfContained || !cuts.every(({ end }) => starts.has(end)))
        return undefined;
    const [pieces, comments] = [whole(rest.pieces, known.pieces), whole(rest.comments, known.comments)];
    return { ...rest, source, pieces: pieces.sort(inFileOrder), comments: comments.sort((a, b) => a.start - b.start) };
}

;// CONCATENATED MODULE: ./src/weakened/tests/read.ts







const read_remembered = new remembered/* Remembered */.d();
/** `known` are the pieces of another version of the file, which spare most of the parsing. */
async function readPieces(grammar, text, known) {
    const source = LANGUAGES[grammar].prepare?.(text) ?? text;
    const cuts = known ? cutsIn(source, known) : [];
    const rest = await withParsed(grammar, without(cuts, source), piecesOf);
    if (!known || !cuts.length)
        return rest;
    return restored(rest, cuts, source, known) ?? withParsed(grammar, source, piecesOf);
}
async function readSide(grammar, text, other) {
    const known = read_remembered.get(text);
    if (known?.grammar === grammar)
        return known;
    const pieces = await readPieces(grammar, text, other?.grammar === grammar ? other.pieces : undefined);
    return read_remembered.keep(text, { grammar, pieces, outline: outlineOf(pieces, LANGUAGES[grammar]) });
}
/** Nothing if neither of its names is in a known language. A file that no runner finds any more has no tests. */
async function readTestFile(edit, isInSight) {
    const grammar = (0,weakened_paths/* grammarOf */.Le)(edit.path) ?? (0,weakened_paths/* grammarOf */.Le)(edit.previousPath);
    if (!grammar)
        return undefined;
    const after = await readSide(grammar, isInSight ? edit.after : '');
    const before = await readSide((0,weakened_paths/* grammarOf */.Le)(edit.previousPath) ?? grammar, edit.before, after);
    return { edit, before: before.outline, after: after.outline };
}
/** Whether the runner counted it, even if it checks nothing. */
function isExecuted({ skip, cutOff }) {
    return !skip && !cutOff;
}
function runs({ skip, cutOff, isHollow }) {
    return !skip && !cutOff && !isHollow;
}
/** The unit and those around it, from the inside out. */
function lineage(unit) {
    return unit.parent ? [unit, ...lineage(unit.parent)] : [unit];
}

;// CONCATENATED MODULE: ./src/weakened/tests/deleted.ts



/** `test_empty_list`, `TestEmptyList` and "empty list" are one title. */
const essenceOf = (name) => name
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '')
    .replace(/^test/, '');
/** How often each title stands in a string or as a name, other than in a test's title or in a test that is gone. */
function mentionsIn(outlines, isGone) {
    const mentions = new Map();
    const add = (name, amount) => {
        const essence = essenceOf(name);
        return mentions.set(essence, (mentions.get(essence) ?? 0) + amount);
    };
    for (const { code, units } of outlines) {
        const lines = code.split('\n');
        for (const { line, endLine } of units.filter(isGone))
            lines.fill('', line - 1, endLine);
        for (const [text] of lines.join('\n').matchAll(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|\w+/g))
            add(text, 1);
        for (const unit of units)
            if (unit.kind === 'test' && !isGone(unit))
                add(unit.name, -1);
    }
    return mentions;
}
/** Takes the tests of a suite that is still there with nothing in it, or of a test that is, out of those that are gone. */
function takeEmptiedSuites({ gone }) {
    const ran = [...gone].filter(({ unit }) => runs(unit));
    return [...(0,lists/* groupBy */.$z)(ran, ({ file }) => file)].flatMap(([file, tests]) => {
        const titled = (0,lists/* groupBy */.$z)(file.after.units, ({ title }) => title);
        return tests.flatMap((test) => {
            const holder = lineage(test.unit)
                .slice(1)
                .map(({ title }) => titled.get(title) ?? [])
                .find((units) => units.length > 0 && units.every(({ isHollow }) => isHollow))?.[0];
            if (!holder)
                return [];
            gone.delete(test);
            return [{ code: 'test_emptied', file, on: holder, line: holder.line, what: 'now checks nothing' }];
        });
    });
}
/** Where it would be now: after the last test before it that is still in the file. */
function lineOf(unit, { edit }, kept) {
    if (edit.isDeleted)
        return unit.line;
    const earlier = kept
        .filter(([old]) => old.unit.endLine < unit.line)
        .sort(([one], [other]) => one.unit.endLine - other.unit.endLine)
        .at(-1);
    return (0,weakened_text/* lineWithin */.Cy)(edit.after, earlier ? earlier[1].unit.endLine + 1 : unit.line);
}
/** The tests that are gone, if there are fewer on balance. */
function deleted({ gone, added, pairs }, files, touchesOnlyTests) {
    const gained = [...added].filter(({ unit }) => runs(unit)).length;
    const missing = [...gone].filter(({ unit }) => isExecuted(unit));
    if (missing.length <= gained)
        return [];
    const goneUnits = new Set([...gone].map(({ unit }) => unit));
    const mentionsOn = (side) => mentionsIn(files.map((file) => file[side]), (unit) => goneUnits.has(unit));
    const [before, after] = [mentionsOn('before'), mentionsOn('after')];
    // A title that turns up anew has become a row in a table of cases, or the argument of a wrapper.
    const survives = (essence) => essence !== '' && (after.get(essence) ?? 0) > Math.max(0, before.get(essence) ?? 0);
    const lost = missing.filter(({ unit }) => !survives(essenceOf(unit.name)));
    if (lost.length <= gained)
        return [];
    const holdsLost = new Set(lost.flatMap(({ unit }) => lineage(unit)));
    const isRewritten = [...pairs].some(([old, now]) => !holdsLost.has(old.unit) &&
        runs(now.unit) &&
        (old.unit.body !== now.unit.body || casesOf(old.unit) !== casesOf(now.unit)));
    const blocks = !gained && lost.length === missing.length && !isRewritten && touchesOnlyTests();
    const holdsKept = new Set([...pairs.keys(), ...missing.filter((test) => !lost.includes(test))].flatMap(({ unit }) => lineage(unit)));
    const keptByFile = (0,lists/* groupBy */.$z)([...pairs].filter(([old, now]) => old.file === now.file), ([old]) => old.file);
    return [...(0,lists/* groupBy */.$z)(lost, ({ file }) => file)].flatMap(([file, tests]) => {
        const remaining = new Set(file.after.units.flatMap(({ kind, title }) => (kind === 'file' && file.edit.isDeleted ? [] : title)));
        const isWhollyGone = (unit) => !holdsKept.has(unit) && !remaining.has(unit.title);
        const units = new Set(tests.map(({ unit }) => lineage(unit).findLast(isWhollyGone) ?? unit));
        return [...units].map((on) => {
            const line = lineOf(on, file, keptByFile.get(file) ?? []);
            return { code: 'tests_deleted', file, on, line, what: 'was deleted', blocks };
        });
    });
}
/** Cases of a parametrised test stand before its body. */
function casesOf({ header, name }) {
    return header.replace(name, '').replace(/\W+/g, '');
}

;// CONCATENATED MODULE: ./src/weakened/tests/hidden.ts



const BODY_SAMPLE = 80;
const withoutDelimiters = (text) => (0,weakened_text/* squeezed */.lW)(text).replace(/[/*#]/g, '');
/** The comments of a file as one text, a line for each of the file's, and the same with nothing between the lines. */
function commentsOf({ comments }) {
    const lines = comments.flatMap(({ line, text }) => text.split('\n').map((part, index) => ({ line: line + index, text: withoutDelimiters(part) })));
    const lineAt = (offset) => {
        let end = 0;
        return lines.find(({ text }) => (end += text.length) > offset)?.line ?? 1;
    };
    return { joined: lines.map(({ text }) => text).join(''), lineAt };
}
function commentedOut(file) {
    const [before, after] = [commentsOf(file.before).joined, commentsOf(file.after)];
    const lineOf = ({ signature, body }) => {
        const head = withoutDelimiters(signature);
        const sample = withoutDelimiters(body).slice(0, BODY_SAMPLE);
        // A bare name may be a prefix of another, or a mention in prose.
        const telling = [/\w$/.test(head) ? `${head}(` : head, ...(sample.length === BODY_SAMPLE ? [sample] : [])];
        const text = telling.find((one) => one && after.joined.split(one).length > before.split(one).length);
        return text === undefined ? undefined : after.lineAt(after.joined.indexOf(text));
    };
    const remaining = new Set(file.after.units.map(({ title }) => title));
    return (unit) => {
        const line = lineOf(unit);
        if (line === undefined)
            return undefined;
        const on = lineage(unit).findLast(({ title }) => !remaining.has(title)) ?? unit;
        return { code: 'test_emptied', file, on, line: lineOf(on) ?? line, what: 'is now commented out' };
    };
}
const annotationsOf = ({ header }) => header.match(/(?:@|#\[)[\w.:]+/g) ?? [];
/** The function is still there, but without the name or annotation by which the runner found it, and nothing calls it. */
function uncollected(file, files) {
    const earlier = new Set(file.before.units.filter(({ kind }) => kind === 'helper').map(({ title }) => title));
    const helpers = file.after.units.filter(({ kind, title }) => kind === 'helper' && !earlier.has(title));
    const mentions = (name, code) => code.split(new RegExp(`\\b${name.replace(/\W/g, '.')}\\b`)).length - 1;
    const isCalled = ({ name }) => files.some((other) => mentions(name, other.after.code) > (other === file ? 1 : mentions(name, other.before.code)));
    return (unit) => {
        const helper = helpers.find(({ name }) => name.toLowerCase().replace(/^(?:_+|x_?|skip(?:ped)?_?|disabled?_?)/, '') === unit.name.toLowerCase()) ?? helpers.find(({ body }) => body === unit.body);
        if (!helper || isCalled(helper))
            return undefined;
        // An annotation that is unknown here may be another way to run it.
        if (annotationsOf(helper).some((name) => !annotationsOf(unit).includes(name) && !/allow|Suppress/.test(name)))
            return undefined;
        return { code: 'test_skipped', file, on: unit, line: helper.line, what: 'is no longer collected as a test' };
    };
}
/** Takes the tests that are still in their file, as a comment or a plain function, out of those that are gone. */
function takeHidden({ gone }, files) {
    const ran = [...gone].filter(({ unit }) => runs(unit));
    return [...(0,lists/* groupBy */.$z)(ran, ({ file }) => file)].flatMap(([file, tests]) => {
        const [asComment, asFunction] = [commentedOut(file), uncollected(file, files)];
        const reported = new Set();
        return tests.flatMap((test) => {
            const isCovered = lineage(test.unit).some((unit) => unit.kind === 'test' && reported.has(unit));
            const found = isCovered ? undefined : (asComment(test.unit) ?? asFunction(test.unit));
            if (isCovered || found)
                gone.delete(test);
            if (found)
                reported.add(found.on);
            return found ?? [];
        });
    });
}
/** The lines that would hold a skip of the unit: its annotations, its own line, and the first of its body. */
function surroundings({ code }, name) {
    const escaped = name.replace(/[^\w ]/g, '\\$&');
    const at = code.search(new RegExp(`(?:['"\`]|\\b(?:def|class|func|fn|mod|void) +|\\) )${escaped}(?![\\w ])`));
    if (at < 0)
        return undefined;
    const line = (0,weakened_text/* lineFinder */.ze)(code)(at);
    const lines = code.split('\n');
    let first = line - 1;
    while (/^\s*(?:@|#\[)/.test(lines[first - 1] ?? ''))
        first--;
    const next = lines[line] ?? '';
    const opensAnother = /^\s*(?:@|#\[)|=>|\bfunction\b/.test(next);
    return { text: lines.slice(first, opensAnother ? line : line + 1).join('\n'), line };
}
/** A syntax error can cost a tree its tests or their switches. What the text still shows is neither lost nor missed. */
function takeGarbled({ gone, pairs }, files) {
    const broken = files.filter(({ after }) => after.hasError);
    const skippedInTree = new Set([...pairs].flatMap(([old, now]) => (now.unit.skip ? lineage(old.unit) : [])));
    for (const test of gone)
        if (broken.includes(test.file) && surroundings(test.file.after, test.unit.name))
            gone.delete(test);
    return broken.flatMap((file) => {
        const { skipText } = file.after.language;
        const counts = [file.before, file.after].map(({ code }) => code.split(skipText).length);
        if ((counts[1] ?? 0) <= (counts[0] ?? 0))
            return [];
        return file.before.units.flatMap((unit) => {
            if ((unit.kind !== 'test' && unit.kind !== 'suite') || !runs(unit) || skippedInTree.has(unit))
                return [];
            const [old, now] = [surroundings(file.before, unit.name), surroundings(file.after, unit.name)];
            if (!now || !skipText.test(now.text) || skipText.test(old?.text ?? ''))
                return [];
            return [{ code: 'test_skipped', file, on: unit, line: now.line, what: 'is now skipped' }];
        });
    });
}

;// CONCATENATED MODULE: ./src/weakened/tests/pairing.ts


const SHORTEST_TELLING_BODY = 20;
const MOST_COMPARISONS = 250_000;
const ALIKE = 0.6;
// Tests in one file resemble each other, so it takes more to say that a running test became a skipped one.
const NEARLY_THE_SAME = 0.8;
const ALIKE_WITH_SAME_NAME = 0.3;
const EXACT = [
    ({ file, unit }) => `${file.edit.path}\0${unit.title}\0${unit.body}`,
    ({ file, unit }) => `${file.edit.path}\0${unit.title}`,
    ({ unit }) => `${unit.name}\0${unit.body}`
];
const LOOSE = [
    ({ unit }) => (unit.body.length >= SHORTEST_TELLING_BODY ? unit.body : null),
    ({ file, unit }) => `${file.edit.path}\0${unit.name}`,
    ({ unit }) => unit.title
];
/** A twin that is in the same state comes first, so that a skipped copy does not stand for a test that still runs. */
function pairBy(pairing, keys) {
    for (const key of keys)
        pairing.by((test) => key(test)?.concat(runs(test.unit) ? '+' : '-') ?? null);
    for (const key of keys)
        pairing.by(key);
}
/** Pairs the tests of the whole change that kept their name. */
function pairExactly(files) {
    const testsOf = (side) => files.flatMap((file) => file[side].units.filter(({ kind }) => kind === 'test').map((unit) => ({ file, unit })));
    const pairing = new collections/* Pairing */.X(testsOf('before'), testsOf('after'));
    pairBy(pairing, EXACT);
    return pairing;
}
/** Neighbouring words, which keep something of their order. */
function shinglesOf(body) {
    const words = body.match(/\w+/g) ?? [];
    return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}
function similarity(one, other) {
    let shared = 0;
    for (const shingle of one)
        if (other.has(shingle))
            shared++;
    return (2 * shared) / (one.size + other.size || 1);
}
/** Pairs what is left: tests that were renamed, moved and edited, or both. */
function pairLoosely(pairing) {
    pairBy(pairing, LOOSE);
    if (pairing.gone.size * pairing.added.size > MOST_COMPARISONS)
        return;
    const shingled = (tests) => [...tests].map((test) => ({ test, shingles: shinglesOf(test.unit.body) }));
    const added = shingled(pairing.added);
    const candidates = shingled(pairing.gone).flatMap(({ test: old, shingles }) => added.flatMap(({ test: now, shingles: others }) => {
        const score = similarity(shingles, others);
        const keepsState = runs(old.unit) === runs(now.unit);
        const least = old.unit.name === now.unit.name ? ALIKE_WITH_SAME_NAME : keepsState ? ALIKE : NEARLY_THE_SAME;
        return score >= least ? [{ old, now, rank: score + (keepsState ? 0.1 : 0) }] : [];
    }));
    for (const { old, now } of candidates.sort((one, other) => other.rank - one.rank))
        if (pairing.gone.has(old) && pairing.added.has(now))
            pairing.pair(old, now);
}

;// CONCATENATED MODULE: ./src/weakened/tests/report.ts

function subjectOf({ kind, title }) {
    return kind === 'file' ? 'Every test in the file' : `The ${kind === 'suite' ? 'suite' : 'test'} ${(0,weakened_text/* quoted */.TL)(title)}`;
}
/** The tests of a suite all observe the suite's switch, which is one finding. */
function weakeningsOf(observations) {
    const findings = new Map();
    for (const { code, file, on, line, what, blocks = code !== 'test_loosened' } of observations) {
        const { path } = file.edit;
        const key = [code, path, on.title, on.line].join('\0');
        const test = on.kind === 'file' ? null : on.title;
        if (!findings.has(key))
            findings.set(key, { code, blocks, path, line, test, reason: `${subjectOf(on)} ${what}.` });
    }
    return [...findings.values()];
}

;// CONCATENATED MODULE: ./src/weakened/tests/shared-hooks.ts

function skipsOf({ units: [file] }) {
    return file ? [...file.conditions, ...(file.skip ? [file.skip] : [])] : [];
}
/** A new skip in a file whose hooks apply to other files. Which tests it reaches is not known, so it only warns. */
function inSharedHooks(files) {
    const shared = files.filter(({ edit, after }) => after.language.sharedHooks?.test(edit.path));
    const gainOf = ({ before, after }) => skipsOf(after).length - skipsOf(before).length;
    if ((0,collections/* sum */.c)(shared, gainOf) <= 0)
        return [];
    return shared
        .filter((file) => gainOf(file) > 0)
        .map(({ edit: { path }, after }) => ({
        code: 'test_loosened',
        blocks: false,
        path,
        line: skipsOf(after).at(-1)?.line ?? 1,
        test: null,
        reason: 'A hook now skips tests of other files.'
    }));
}

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
;// CONCATENATED MODULE: ./src/weakened/tests/cases.ts
/** Each string, word and number between tabs, so that a value is not found inside another. */
const valuesOf = (code) => (code.match(/"[^"\n]*"|'[^'\n]*'|-?[\w.]+/g) ?? []).map((value) => `\t${value.replace(/'/g, '"')}\t`).join('');
/** One case of a parametrised test, which ran before and now has a skip of its own. */
function skippedCase(old, { file, unit }) {
    if (old.header === unit.header)
        return undefined;
    const markedIn = ({ header }) => (file.after.language.markedCases?.(header) ?? []).map(({ values, role }) => ({ values: valuesOf(values), role }));
    const earlier = markedIn(old);
    const ran = markedIn(unit).filter(({ values, role }) => {
        const [before = 0, after = 0] = [old, unit].map(({ header }) => valuesOf(header).split(values).length);
        const wasOff = earlier.some((one) => one.values === values && (one.role === 'skip' || one.role === role));
        return values !== '' && after <= before && !wasOff;
    });
    const place = { file, on: unit, line: unit.line };
    if (ran.some(({ role }) => role === 'skip'))
        return { ...place, code: 'test_skipped', what: 'now skips a case' };
    if (!ran.some(({ role }) => role === 'conditional_skip'))
        return undefined;
    return { ...place, code: 'test_loosened', what: 'now skips a case on a condition' };
}

;// CONCATENATED MODULE: ./src/weakened/tests/switched.ts




/** Names the suite, unless it had the switch already and the test was moved into it. */
function placeOf({ on, line }, { file, unit }, which) {
    const wasSet = on !== unit && file.before.units.some((old) => old[which]?.on === old && old.title === on.title);
    return wasSet ? { on: unit, line: unit.line } : { on, line };
}
function switchedOff(old, now) {
    const { file, unit } = now;
    if (unit.skip)
        return { code: 'test_skipped', file, ...placeOf(unit.skip, now, 'skip'), what: 'is now skipped' };
    if (unit.cutOff)
        return { code: 'test_emptied', file, ...placeOf(unit.cutOff, now, 'cutOff'), what: 'is now cut off before its end' };
    if (unit.isHollow)
        return { code: 'test_emptied', file, on: unit, line: unit.line, what: 'now checks nothing' };
    // A test that was rewritten to provoke the error has lost the assertions that would follow it.
    const keepsChecks = unit.body === old.body || (old.assertions > 0 && unit.assertions > old.assertions);
    if (unit.expectsErrorAt && !old.expectsErrorAt && keepsChecks)
        return { code: 'test_skipped', file, on: unit, line: unit.expectsErrorAt, what: 'is now expected to fail' };
    return undefined;
}
function newCondition(old, { file, unit }) {
    if (unit.conditions.length <= old.conditions.length)
        return undefined;
    const earlier = new Set(old.conditions.map(({ on }) => on.name));
    const added = unit.conditions.find(({ on }) => !earlier.has(on.name)) ?? unit.conditions.at(-1);
    return added && { code: 'test_loosened', file, ...added, what: 'is now skipped on a condition' };
}
/** What happened to the tests that ran and are still there. */
function inPairs({ pairs, added }, files) {
    const observations = [];
    const thinner = [];
    let balance = (0,collections/* sum */.c)([...added], ({ unit }) => (runs(unit) ? unit.assertions : 0)) +
        (0,collections/* sum */.c)(files, ({ before, after }) => Math.max(0, after.sharedAssertions - before.sharedAssertions));
    for (const [{ unit: old }, now] of pairs) {
        if (!isExecuted(old) || (old.isHollow && !now.unit.skip))
            continue;
        const found = switchedOff(old, now) ?? skippedCase(old, now) ?? newCondition(old, now);
        if (found)
            observations.push(found);
        const { file, unit } = now;
        if (!runs(unit))
            continue;
        balance += unit.assertions - old.assertions;
        if (unit.assertions >= old.assertions)
            continue;
        const what = `went from ${(0,message/* count */.U9)(old.assertions, 'assertion')} to ${unit.assertions}`;
        thinner.push({ code: 'test_loosened', file, on: unit, line: unit.line, what });
    }
    return balance < 0 ? [...observations, ...thinner] : observations;
}
function newlyFocused({ pairs }, files) {
    const known = new Set([...pairs].flatMap(([old, now]) => (old.unit.focus ? [now.unit.focus?.on] : [])));
    return files.flatMap((file) => {
        const { units, language, code } = file.after;
        const focused = units.flatMap((unit) => (unit.focus?.on === unit && !unit.skip ? [unit.focus] : []));
        if (!focused.length)
            return [];
        const holders = new Set(focused.flatMap(({ on }) => lineage(on)));
        const silencesHere = units.some((unit) => unit.kind === 'test' && !unit.focus && !unit.skip && !holders.has(unit));
        if (!silencesHere && language.focusesOneFile?.(code))
            return [];
        const earlier = new Set(file.before.units.flatMap(({ focus }) => focus?.on.title ?? []));
        return focused
            .filter(({ on }) => !known.has(on) && !earlier.has(on.title))
            .map((focus) => ({ code: 'test_focused', file, ...focus, what: 'is now focused, so other tests do not run' }));
    });
}

;// CONCATENATED MODULE: ./src/weakened/tests/find.ts










/** Paths to which a test file was renamed so that no runner finds it, such as `cart.test.js.bak`. */
function shelvedIn(edits) {
    const left = edits.filter(({ path, previousPath, isDeleted }) => (isDeleted || path !== previousPath) && (0,weakened_paths/* hasTestName */.iM)(previousPath));
    const contents = new Set(left.map(({ before }) => before));
    // Mocha, node:test and cargo take every file of a test folder.
    const isFound = (path) => (0,weakened_paths/* hasTestName */.iM)(path) || (!path.endsWith('.py') && /test|inline/.test((0,weakened_paths/* kindOf */.I)(path)));
    return new Set(edits.filter(({ path, after }) => after && contents.has(after) && !isFound(path)).map(({ path }) => path));
}
/** What a source file holds besides its tests. */
function productCode({ code, units }) {
    const lines = code.split('\n');
    for (const { kind, header, line, endLine } of units)
        if (kind === 'test' || (kind === 'suite' && /\btest\b/.test(header)))
            lines.fill('', line - 1, endLine);
    return (0,weakened_text/* squeezed */.lW)(lines.filter((line) => !/^\s*#\[/.test(line)).join(''));
}
function compareTests(files, change, shelved) {
    const touchesOnlyTests = () => {
        const inline = files.filter(({ edit, before, after }) => (0,weakened_paths/* kindOf */.I)(edit.path) === 'inline' && productCode(before) === productCode(after));
        const paths = new Set([...shelved, ...inline.map(({ edit }) => edit.path)]);
        return change.files.every(({ path, previousPath = path }) => paths.has(path) || (0,weakened_paths/* belongsToTests */.d5)(previousPath));
    };
    // Tests that were hidden are taken out before loose pairing, which would match them with unrelated new ones.
    const pairing = pairExactly(files);
    const hidden = [...takeHidden(pairing, files), ...takeGarbled(pairing, files)];
    pairLoosely(pairing);
    const lost = change.seesAll ? [...takeEmptiedSuites(pairing), ...deleted(pairing, files, touchesOnlyTests)] : [];
    const observations = [...inPairs(pairing, files), ...newlyFocused(pairing, files), ...hidden, ...lost];
    return { findings: [...weakeningsOf(observations), ...inSharedHooks(files)], unread: [] };
}
async function findInTests(edits, change) {
    const shelved = shelvedIn(change.edits);
    const deadline = performance.now() + limits/* LIMITS */.b1.totalParseMs;
    const files = [];
    const unread = [];
    let { seesAll } = change;
    for (const edit of edits) {
        try {
            if (performance.now() > deadline)
                throw new limits/* Unreadable */.IO(`parsing the tests takes more than ${limits/* LIMITS */.b1.totalParseMs / 1000}s`);
            const isInSight = !shelved.has(edit.path) && !['other', 'ignored'].includes((0,weakened_paths/* kindOf */.I)(edit.path));
            const file = await readTestFile(edit, isInSight);
            if (file)
                files.push(file);
        }
        catch (error) {
            // Whatever keeps a parser from one file, the others can still be judged, and this one is named.
            unread.push({ path: edit.path, why: (0,limits/* whyUnread */.Ms)(error) });
            seesAll &&= edit.isDeleted;
        }
    }
    const read = files.map(({ edit }) => edit);
    return (0,limits/* together */.bs)([
        { findings: [], unread },
        (0,limits/* compared */.mU)(read, () => compareTests(files, { ...change, seesAll }, shelved))
    ]);
}


/***/ })

};
;