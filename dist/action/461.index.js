"use strict";
exports.id = 461;
exports.ids = [461];
exports.modules = {

/***/ 7808:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ ofEach; },
/* harmony export */   m: function() { return /* binding */ ofFile; }
/* harmony export */ });
function ofFile(why, isMissed, setting) {
    return { why, setting, hides: ({ units, code }, path) => (isMissed(path, code) ? units.slice(0, 1) : []) };
}
function ofEach(kind, why, isMissed, setting) {
    return { why, setting, hides: ({ units }) => units.filter((unit) => unit.kind === kind && isMissed(unit)) };
}


/***/ }),

/***/ 7461:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  isExecuted: function() { return /* binding */ isExecuted; },
  lineage: function() { return /* binding */ lineage; },
  onlyAddsTests: function() { return /* binding */ onlyAddsTests; },
  readOutline: function() { return /* binding */ readOutline; },
  readPieces: function() { return /* binding */ readPieces; },
  readTestFile: function() { return /* binding */ readTestFile; },
  runs: function() { return /* binding */ runs; }
});

// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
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
const LOGS = /\b(?:console|log(?:ger|ging)?|LOG\w*|warnings|traceback|System\.\w+|(?:self|pytest|t|this)(?=\.(?:skip|xfail)))\.\w+\(.*\)|\bprint\(.*\)|\w+\.printStackTrace\(\)|\bcontinue\b/g;
/** Whether a `catch` does no more than log what it caught. */
const dropsFailure = (handler) => isHollow(handler.replace(LOGS, ''));
const FRAMEWORK_WORD = /^(?:\d+|true|false|null|undefined|None|nil|is|not|in|if|self|t|chai|expect|be|ok|Fatalf?|Errorf?|require|Assert(?:ions)?|assert(?:_eq|_ne|That|True|False|Is|(?:Not)?(?:Equals?|Null|None))?|to(?:Be\w*|\w*Equal|Contain)?|(?:is|deep|strict)*(?:equal|equalto|true|false))$/i;
/** Whether a body asserts, and names nothing but the framework's own words, as `expect(1 + 1).toBe(2)` does. */
function comparesOnlyConstants(body) {
    const words = body.replace(/"[^"\n{]*"|'[^'\n{]*'/g, '').match(/\w+/g) ?? [];
    return (/^\W*(?:\w+\.)?(?:assert|expect|require|if|is|equal|ok)/i.test(body) &&
        words.every((word) => FRAMEWORK_WORD.test(word)));
}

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
            code += source.slice(code.length, start) + (0,weakened_edit/* blanked */.GK)(source.slice(start, end));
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
    const resolved = (text) => {
        const aliased = aliases.size ? aliases.get(/^@?(\w+)/.exec(text)?.[1] ?? '') : undefined;
        return aliased ? text.replace(/\w+/, () => textOf(aliased)) : text;
    };
    for (const match of matches) {
        const handler = captured(match, 'handler');
        if (handler && !dropsFailure(textOf(handler)))
            continue;
        for (const { name, node } of match.captures) {
            if (name === 'call') {
                const text = textOf(node);
                const defined = language.define?.(node, text, aliases);
                if (defined)
                    addDefinition(spanOf(node), defined.kind, [defined.name, defined.body], defined.roles);
                else
                    addPhrase(node, language.throughContext?.(node, resolved(text), aliases) ?? resolved(text), language.calls);
            }
            else if (name === 'annotation' || name === 'inner_annotation') {
                addPhrase(node, resolved(textOf(node)), language.annotations, name === 'annotation');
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

// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/tests/language.ts
var language = __webpack_require__(7808);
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
`;
const PLATFORM = /_(?:windows|darwin|js|wasm|plan9|solaris|android|ios|\w+bsd|386|arm|arm64)_test\.go$/;
const GO = {
    query,
    annotations: [],
    rules: [
        (0,language/* ofFile */.m)("its file's name does not end in _test.go", (path) => !path.endsWith('_test.go')),
        (0,language/* ofFile */.m)('Go passes over such a file or folder', (path) => /(?:^|\/)(?:[_.]|testdata\/|vendor\/)/.test(path)),
        { ...(0,language/* ofFile */.m)("its file's name limits it to one platform", (path) => PLATFORM.test(path)), onlyWarns: true }
    ],
    settingsFiles: [],
    throughContext(call, text) {
        const name = /^(\w+)\.Skip\(/.exec(text)?.[1];
        return name && call.tree.rootNode.text.includes(`${name} *testing.`) ? text.replace(name, 't') : undefined;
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
((try_statement body: (_) @swallowed (catch_clause (catch_formal_parameter) @_caught body: (_) @handler)) @_try
  (#match? @_caught "\\b(Throwable|Error|Assertion(Failed)?Error)\\b") (#not-match? @_try "\\bcatch\\b[^]*\\bthrow\\b"))
[(line_comment) (block_comment)] @comment
`;
const TEST_ANNOTATION = /@(?:\w+\.)*(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/;
const ANNOTATED_FRAMEWORK = /^import org\.(?:junit\.(?:Test|\*|jupiter)|testng)/m;
/** Looks before its name, and not into strings. */
const has = (modifier) => ({ header, name }) => modifier.test(header) && modifier.test(header.slice(0, header.lastIndexOf(` ${name}`)).replace(/"[^"\n]*"/g, ''));
const isMaven = (settings) => settings.includes('<project');
const RULES = [
    (0,language/* ofEach */.J)('test', 'it is private', has(/\bprivate\b/)),
    {
        why: 'JUnit 5 takes no test that is static or returns a value',
        hides: ({ units, code }) => code.includes('junit.jupiter')
            ? units.filter(has(/@(?:Parameterized|Repeated)?Test\b(?:[^]*\bstatic\b|(?![^]*\bvoid\b))/))
            : []
    },
    (0,language/* ofEach */.J)('suite', 'its class is private or abstract', has(/\b(?:private|abstract)\b/)),
    (0,language/* ofEach */.J)('suite', 'an inner class needs @Nested', (unit) => unit.parent?.kind === 'suite' && !has(/\bstatic\b|@(?:\w+\.)*Nested\b/)(unit)),
    // Gradle finds a class of any name.
    (0,language/* ofEach */.J)('suite', "Maven goes by a class's name", ({ name, parent }) => parent?.kind === 'file' && !/^(?:Test|IT)|(?:Tests?|TestCase|IT|ITCase)$/.test(name), /<include>|<suiteXmlFile>|\b(?:plugins|dependencies|test)\s*\{|apply plugin/),
    {
        ...(0,language/* ofEach */.J)('suite', 'Maven runs such a name only with Failsafe', ({ name, parent }) => parent?.kind === 'file' && /^IT(?!.*(?:Tests?|TestCase)$)|^(?!Test).*IT(?:Case)?$/.test(name), /<include>|<parent>/),
        holdsUnder: (settings) => isMaven(settings) && !settings.includes('failsafe')
    },
    {
        why: 'Maven leaves out a static inner class',
        setting: /<exclude/,
        holdsUnder: isMaven,
        hides: ({ units, code }) => code.includes('junit.jupiter')
            ? units.filter((unit) => unit.kind === 'suite' && unit.parent?.kind === 'suite' && has(/\bstatic\b/)(unit))
            : []
    },
    {
        why: 'TestNG takes no test that returns a value',
        hides: ({ units, code }) => code.includes('org.testng')
            ? units.filter((unit) => unit.kind === 'test' && has(/@Test\b(?![^]*\bvoid\b)/)(unit))
            : []
    },
    (0,language/* ofFile */.m)('its file is among the main sources', (path) => /(?:^|\/)src\/main\//.test(path))
];
const JAVA = {
    query: java_query,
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

// EXTERNAL MODULE: ./src/contract/patterns.ts
var patterns = __webpack_require__(623);
;// CONCATENATED MODULE: ./src/weakened/tests/languages/javascript-calls.ts
const LONGEST_CHAIN = 8;
const MAY_DEFINE = /^(?:\(|[xf]?(?:it|test|describe|context|specify|suite)|before|\w+Test\b|QUnit\.|(?:Deno|QUnit|\w+)\.(?:test|it|describe|step|module)\b|t\.(?:skip|only|todo))/;
const KINDS = [
    ['suite', /^(?:[xf]?(?:describe|context)|suite|module|describe[A-Z_]\w*)$/],
    ['test', /^(?:[xf]?(?:it|test|specify)|(?:it|test)[A-Z_]\w*|[a-z]\w*(?<!run|[cC]reate|make)Test)$/],
    ['hook', /^before(?:Each|All)?$/]
];
const SKIPS = /^(?:skip|todo|fixme|failing|fails|fail|expectFailure|ignore|x(?:it|test|specify|describe|context))$/;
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
            const others = aliased && new Map([...aliases].filter(([name]) => name !== node.text));
            return others ? chainOf(aliased, others, depth + 1) : [{ name: node.text }];
        }
        // What `test` is imported from, or imported as.
        case 'string':
            return [{ name: 'test' }];
        case 'property_identifier':
            return [{ name: node.text }];
        case 'member_expression':
        case 'subscript_expression': {
            const object = inner('object');
            const key = node.childForFieldName('property') ?? node.childForFieldName('index')?.firstNamedChild;
            return object.length ? [...object, { name: key?.text ?? '' }] : [];
        }
        case 'call_expression': {
            const argument = node.childForFieldName('arguments')?.firstNamedChild?.text ?? '';
            const chain = inner('function');
            if (chain.at(-1)?.name === 'extend')
                return [{ name: 'test' }];
            return chain.map((link, index) => (index === chain.length - 1 ? { ...link, argument } : link));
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
    if (SKIPS.test(name) || (NEUTRAL.test(name) && argument === '[]'))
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
    const isContext = /^(?:t|QUnit)$/.test(root.name) && /^(?:step|skip|only|todo)$/.test(rest[0]?.name ?? '');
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
    if (!first || (!isTitled && /.Test$/.test(root.name)))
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
/** `c.skip()` reads `t.skip()` if `c` is a parameter of a test's callback, and so does `skip()` if that takes it apart. */
function throughContext(call, text, aliases) {
    const [start, name = 'skip', method] = /^(?:(\w+)\.(skip|todo|fixme|fail)|skip)\(/.exec(text) ?? [];
    for (let node = start ? call.parent : null; start && node; node = node.parent) {
        const test = FUNCTION.test(node.type) ? node.parent?.parent : undefined;
        if (test?.type !== 'call_expression' || !javascript_calls_define(test, test.text, aliases))
            continue;
        const parameters = (node.childForFieldName('parameters') ?? node.childForFieldName('parameter'))?.text ?? '';
        const whole = parameters
            .replace(/\{[^}]*\}/g, '{}')
            .replace(/[()\s]|:[^,]*/g, '')
            .split(',');
        const isContext = method ? whole.indexOf(name) >= Number(method === 'fail') : /[{,]\s*skip\b/.test(parameters);
        // With `each`, the parameters are the case's values.
        if (isContext && !/^[\w.]*\.each\b/.test(test.text))
            return `t.skip(${text.slice(start.length)}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/weakened/tests/languages/javascript.ts




const javascript_query = String.raw `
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
`;
const SKIP = /^(?:(?:this(?:\.test)?|t|ctx|context|testInfo|test\.info\(\))\.(?:skip|todo|fixme)|test\.(?:skip|fixme|fail))\(\s*/
    .source;
const DOTTED = /\.(?:test|spec)\.\w+$/;
// Jest, Mocha, node:test, AVA, Jasmine, Cypress, Deno and Bun together.
const FOUND_BY_ANY = /(?:^|\/)(?:__tests__|test)\/|(?:^|[./_-])(?:test|spec|cy)(?:-d)?\.\w+$|(?:^|\/)test-[^/]*$|Spec\.\w+$/;
const OWN_PATTERNS = /\b(?:testMatch|testRegex)\b|\binclude(?:Source)?\b(?<!(?:coverage|deps|Deps)\W*\{[^}]*)/;
// These runners take their files as arguments. A mere dependency on one says nothing.
const OWN_FILES = /\b(?:specPattern|spec_files)\b|\b(?:mocha|ava|tape?|uvu)(?: +[^"\s]|": *\{)|--test +\w/;
const javascript_RULES = [
    (0,language/* ofFile */.m)("its file's name lacks .test or .spec", (path, code) => !DOTTED.test(path) && !path.includes('-d.') && /from ['"](?:vitest|@playwright\/test)['"]/.test(code), OWN_PATTERNS),
    (0,language/* ofFile */.m)('Jest does not look for such a file', (path, code) => !DOTTED.test(path) && !/__tests__\/|\b(?:test|spec)\.\w+$/.test(path) && /@jest\/globals|\bjest\.\w/.test(code), OWN_PATTERNS),
    (0,language/* ofFile */.m)("its file's name or folder is not a test's", (path) => !FOUND_BY_ANY.test(path), (0,patterns/* anyOf */.EB)(OWN_PATTERNS, OWN_FILES))
];
const CONFIGS = ['jest', 'vitest', 'vite', 'playwright', 'cypress'].flatMap((tool) => ['js', 'cjs', 'mjs', 'ts', 'mts', 'json'].map((extension) => `${tool}.config.${extension}`));
const JAVASCRIPT = {
    query: javascript_query,
    define: javascript_calls_define,
    throughContext: throughContext,
    rules: javascript_RULES,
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
`;
const annotations = [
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
const hasBase = (header) => /\bclass \w+\((?!\)|object\))/.test(header);
/** A class that pytest does not collect may still lend its tests to one that it does. */
function holdsTests({ name, header }, code) {
    return /^Test|^[A-Z]\w*(?:Tests?|Case|Suite)$|Mixin|Base/.test(name) || hasBase(header) || code.split(name).length > 2;
}
const python_RULES = [
    (0,language/* ofFile */.m)("its file's name is not a test's", (path, code) => !/(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/.test(path) &&
        !(/(?:^|\/)test[^/]*$/.test(path) && code.includes('TestCase')), /python_files/),
    (0,language/* ofFile */.m)('pytest does not look in its folder', (path) => /(?:^|\/)(?:\.[^/]+|build|dist|venv)\//.test(path), /norecursedirs/),
    (0,language/* ofEach */.J)('suite', 'its name does not start with Test, and it has no base class', ({ name, header }) => !name.startsWith('Test') && !hasBase(header), /python_classes/),
    {
        why: 'it has a constructor',
        hides: ({ units }) => units
            .flatMap((unit) => /^__(?:init|new)__$/.test(unit.name) ? (unit.parent ?? []) : /@\S*dataclass/.test(unit.header) ? unit : [])
            .filter(({ kind, header }) => kind === 'suite' && !hasBase(header))
    },
    {
        why: 'a later line takes it away',
        hides({ units, code }) {
            const names = new Set([...code.matchAll(/^(?:del (\w+)|(\w+)(?:\.__test__ *= *False| = None))$/gm)].map((match) => match[1] ?? match[2]));
            return units.filter(({ name }) => names.has(name));
        }
    },
    {
        why: 'a later one has the same name',
        hides({ units }) {
            const last = new Map(units.map((unit) => [unit.title, unit]));
            return units.filter(({ title, body, conditions }) => last.get(title)?.body !== body && !conditions.length);
        }
    }
];
const PYTHON = {
    query: python_query,
    rules: python_RULES,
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
        if (HOOK.test(name) || /\bautouse\s*=\s*True/.test(header))
            return 'hook';
        const isTest = /^(?:test|runTest$)/.test(name) && !/@[\w.]*fixture\b/.test(header);
        return isTest && (!suite || holdsTests(suite, code)) ? 'test' : 'helper';
    }
};

// EXTERNAL MODULE: ./src/weakened/tests/modules.ts
var modules = __webpack_require__(7009);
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
((let_declaration pattern: "_") @swallowed (#match? @swallowed "^let _ = [\\w:]*catch_unwind"))
(let_declaration alternative: (_) @branch)
[(else_clause) (match_arm)] @branch
[(closure_expression) (async_block) (for_expression) (while_expression) (loop_expression)] @closure

[(line_comment) (block_comment)] @comment
`;
const RUST = {
    query: rust_query,
    leading: ['attribute_item', 'line_comment', 'block_comment'],
    annotations: [
        ['skip', /^#\[\s*(?:ignore\b|cfg_attr\(\s*(?:test|true|all\(\s*\))\s*,\s*ignore\b)/],
        ['skip', new RegExp(`^${modules/* NEVER_COMPILED */.x.source}`)],
        ['expects_error', /^#\[\s*should_panic\b/],
        ['nothing', /^#!?\[\s*cfg\(\s*test\s*\)/],
        ['conditional_skip', /^#\[\s*cfg_attr\([^]*,\s*ignore\b|^#!?\[\s*cfg\(/]
    ],
    calls: [
        ['nothing', new RegExp(`^(?:${TAUTOLOGY.source})`)],
        ['assertion', /^(?:\w+::)*(?:\w*assert\w*!?|panic!|eq\w*!|(?:check|verify)\w*!?)\s*[({[]/]
    ],
    rules: [
        (0,language/* ofFile */.m)('nothing declares its file', (path) => !/(?:^|\/)(?:(?:tests|examples|benches|bin)\/[\w-]+|lib|main)\.rs$/.test(path), /\[\[test\]\]/)
    ],
    settingsFiles: ['Cargo.toml'],
    skipText: /#\[ignore\b/,
    // To the grammar a macro's input is a list of tokens. One that wraps whole items reads well as a module.
    prepare: (source) => source.replace(/^([ \t]*)(?:\w+::)*(\w+)![ \t]*\{(?=\s*(?:\/\/.*\s*)*#!?\[)/gm, '$1mod $2 {'),
    kindOf: ({ header }) => /#\[\s*(?:\w+::)*(?:\w*test(?:_\w+)?|quickcheck)\b|#\[cfg_attr\(.*[ :]test\b/.test(header) ? 'test' : 'helper'
};

// EXTERNAL MODULE: external "../grammars/web-tree-sitter.cjs"
var web_tree_sitter_cjs_ = __webpack_require__(2226);
;// CONCATENATED MODULE: ./src/weakened/tests/parse.ts







const LANGUAGES = {
    tsx: JAVASCRIPT,
    typescript: JAVASCRIPT,
    python: PYTHON,
    go: GO,
    rust: RUST,
    java: JAVA
};
const queries = new Map();
/** Parses a file and runs its language's query. The nodes are freed when `use` returns, so it must keep none. */
function withParsed(grammar, source, use) {
    const language = LANGUAGES[grammar];
    return (0,limits/* withTree */.Ht)(grammar, source, (root) => {
        const query = queries.get(grammar) ?? new web_tree_sitter_cjs_.Query(root.tree.language, language.query);
        queries.set(grammar, query);
        const watch = (0,limits/* watchOver */.w)(source);
        const matches = query.matches(root, watch);
        if (watch.progressCallback?.())
            throw (0,limits/* tooSlow */.gn)();
        return use({ language, source, matches, hasError: root.hasError });
    });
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
        return void (scope.swallows = true);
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
/** A loop that tries again until it gives up catches failures too. */
function swallowsAll(scope, body) {
    const isLeftWithNone = scope.kind === 'test' && scope.swallows === true && !having(scope, 'assertion').length;
    return isLeftWithNone && !/\b(?:throw|raise|break)\b/.test(body);
}
function outlineOf(pieces, language) {
    const { source, hasError } = pieces;
    const code = withoutComments(source, pieces.comments);
    const lineAt = (0,weakened_edit/* lineFinder */.ze)(code);
    const units = new Map();
    const cutOffs = new Map();
    for (const scope of scopesOf(pieces.pieces, code, language)) {
        const { kind, name, nameSpan, header } = scope;
        const parent = (scope.parent && units.get(scope.parent)) ?? null;
        const text = scope.body && kind !== 'file' ? code.slice(scope.body.start, scope.body.end) : '';
        // A suite is never paired by its body.
        const body = kind === 'suite' && text.length > 4 * LONGEST_HOLLOW ? text : (0,weakened_edit/* squeezed */.lW)(text);
        const isShort = kind !== 'file' && body.length <= LONGEST_HOLLOW;
        const [expectsError] = having(scope, 'expects_error');
        const unit = {
            kind,
            start: scope.start,
            end: scope.end,
            parent,
            name,
            header,
            body,
            title: parent?.title ? `${parent.title} \u203a ${name}` : name,
            line: lineAt(nameSpan.start),
            endLine: lineAt(scope.end),
            signature: (0,weakened_edit/* squeezed */.lW)(code.slice(scope.start, nameSpan.end).split('\n').at(-1) ?? ''),
            isHollow: (isShort && isHollow(text)) || swallowsAll(scope, text),
            isTrivial: kind === 'test' && isShort && comparesOnlyConstants(text),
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
    const sharedAssertions = (0,collections/* sum */.cz)(all, ({ kind, assertions }) => (kind === 'test' ? 0 : assertions));
    return { language, units: all, code, comments, sharedAssertions, hasError };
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








const remembered = new collections/* Remembered */.dX();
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
    const known = remembered.get(text);
    if (known?.grammar === grammar)
        return known;
    const pieces = await readPieces(grammar, text, other?.grammar === grammar ? other.pieces : undefined);
    return remembered.keep(text, { grammar, pieces, outline: outlineOf(pieces, LANGUAGES[grammar]) });
}
const readOutline = async (grammar, text) => (await readSide(grammar, text)).outline;
/** Nothing if neither of its names is in a known language. */
async function readTestFile(edit) {
    const grammar = (0,paths/* grammarOf */.Le)(edit.path) ?? (0,paths/* grammarOf */.Le)(edit.previousPath);
    if (!grammar)
        return undefined;
    const after = await readSide(grammar, edit.after);
    const before = await readSide((0,paths/* grammarOf */.Le)(edit.previousPath) ?? grammar, edit.before, after);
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
/** Whether a test file gained whole tests, and is otherwise as it was. Not so for a language that is not known. */
async function onlyAddsTests(path, before, after) {
    const edit = {
        kind: 'test',
        path,
        previousPath: path,
        isDeleted: false,
        before: (0,weakened_edit/* normalised */.Z7)(before),
        after: (0,weakened_edit/* normalised */.Z7)(after)
    };
    const file = after.length > limits/* LIMITS */.b1.fileBytes ? undefined : await readTestFile(edit).catch(() => undefined);
    if (!file || file.after.hasError)
        return false;
    const known = new Set(file.before.units.map(({ title }) => title));
    const added = file.after.units.filter(({ kind, title, focus }) => /test|suite/.test(kind) && !known.has(title) && !focus);
    const linesOf = (code) => code.replace(/[\s;]*\n(?:[ \t;]*\n)*/g, '\n').trim();
    return linesOf(withoutComments(file.after.code, added)) === linesOf(file.before.code);
}


/***/ })

};
;