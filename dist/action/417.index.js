"use strict";
exports.id = 417;
exports.ids = [417];
exports.modules = {

/***/ 623:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: function() { return /* binding */ folderNamed; },
/* harmony export */   EB: function() { return /* binding */ anyOf; },
/* harmony export */   ch: function() { return /* binding */ fileNamed; }
/* harmony export */ });
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
/** Matches a path whose last part is, as a whole, one of these. */
const fileNamed = (...patterns) => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})$`);
/** Matches a path that lies below a folder with one of these names. */
const folderNamed = (...patterns) => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})/`);


/***/ }),

/***/ 7711:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: function() { return /* binding */ resemblesTest; },
/* harmony export */   Jo: function() { return /* binding */ isOfTests; },
/* harmony export */   hl: function() { return /* binding */ FIXTURES; },
/* harmony export */   kp: function() { return /* binding */ roleOf; }
/* harmony export */ });
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(623);

const FIXTURES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/(?:__|test[_-]?)?[fF]ixtures?(?:__)?|test[_-]?data|__snapshots__/), /\.(?:snap|golden)$/);
const TEST_FOLDER = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/[tT]ests?|__tests?__|__mocks__|e2e|cypress|\w+\.Tests/, /(?:unit|integration|functional|acceptance|smoke|regression|e2e|ui|api|browser|system)[_-]?[tT]ests?/, /tests?[_-]?(?:utils?|helpers?|support|lib|common|setup|cases|suite|assets|files|resources|unit|integration|e2e)/, /(?<=src\/)[a-z]+Test/);
const SOURCE_FOLDER = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/src|lib|app|pkg|internal/);
/** These are a test's only outside the sources, where a package may ship a parser's `spec/` or a `test_runner.py`. */
const TEST_OUTSIDE_SOURCES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/test_[^/]*\.py/), /^tests?\.[cm]?[jt]s$/);
const HELPER_OUTSIDE_SOURCES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/specs?/), /^testing\//);
const TEST_FILE = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/[^/]*\.(?:test|spec|cy|e2e|e2e-spec)(?:-d)?\.[cm]?[jt]sx?/, /tests\.py|[^/]*_test\.go|Test[A-Z]\w*\.java|\w*(?:Tests?|TestCase|IT)\.java/, /(?:test_[^/]*|[^/]*_(?:tests?|spec))\.(?:rb|exs|cc?|cpp|dart|php|lua|zig|sh)/, /\w*(?:Tests?|Spec)\.(?:kt|cs|php|swift|scala|groovy)|[^/]*\.(?:bats|feature)/);
const DATA_OF_TEST = /\.test\.[^/]+$/;
const RESEMBLES_TEST = /(?:^|[/._-])(?:test|specs?\b|cy\b|e2e)|[a-z](?:Test|Spec)/;
const RUNNER_SETTINGS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8|wdio)[\w.-]*\.(?:conf|config|setup|workspace)\.[\w.-]+/, /(?:setup[-_.]?[tT]ests?|tests?[-_.]setup)\.\w+|\.(?:mocha|nyc|c8|tap|coverage)rc[\w.]*|\.rspec|phpunit\.xml[\w.]*/, /conftest\.py|noxfile\.py|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|nextest\.toml/, /run[-_]?tests?(?:\.\w+)?|tests?(?:\.(?:sh|bash|bat|cmd|ps1))?|test[-_][\w-]+\.sh/);
const MANIFEST = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/(?:package|composer|deno)\.jsonc?|(?:pyproject|Cargo)\.toml|setup\.(?:cfg|py)|pom\.xml|build\.gradle(?:\.kts)?/, /go\.(?:mod|sum|work)|Gemfile|Pipfile|[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pnpm-workspace\.yaml/, /[^/]*(?:\.lockb?|\.lockfile|[.-]lock\.(?:json|ya?ml)|\.gemspec|\.csproj|\.versions\.toml)|npm-shrinkwrap\.json/), /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/);
const STAYS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(/\.(?:md|mdx|markdown|rst|adoc)$|^(?:docs?|documentation)\/|^\.[^/]+\//, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/\.(?!env)[^/]*/), (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|NEWS|CODEOWNERS)(?:[-_]\w+)?(?:\.txt)?/));
/** Whether what the file holds could change its role, as for `src/openapi-spec.js` or `test/cart.js`. */
const resemblesTest = (path) => RESEMBLES_TEST.test(path);
/** The one place that gives a path its role. `declaresTests` settles it for a path that only resembles a test's. */
function roleOf(path, declaresTests = false) {
    if (/(?:^|\/)\.gitignore$/.test(path))
        return 'stays';
    const isShipped = /(?:^|\/)src\/main\//.test(path);
    if (!isShipped && FIXTURES.test(path))
        return 'helper';
    if (MANIFEST.test(path))
        return 'manifest';
    if (RUNNER_SETTINGS.test(path))
        return 'settings';
    const otherwise = STAYS.test(path) ? 'stays' : 'code';
    if (isShipped)
        return otherwise;
    const isOutsideSources = !SOURCE_FOLDER.test(path);
    const isHelper = TEST_FOLDER.test(path) || DATA_OF_TEST.test(path) || (isOutsideSources && HELPER_OUTSIDE_SOURCES.test(path));
    const isFoundByName = TEST_FILE.test(path) || ((isHelper || isOutsideSources) && TEST_OUTSIDE_SOURCES.test(path));
    if (isFoundByName || (declaresTests && resemblesTest(path)))
        return 'test';
    return isHelper ? 'helper' : otherwise;
}
const isOfTests = (role) => role === 'test' || role === 'helper' || role === 'settings';


/***/ }),

/***/ 9016:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: function() { return /* binding */ lineWithin; },
/* harmony export */   GK: function() { return /* binding */ blanked; },
/* harmony export */   TL: function() { return /* binding */ quoted; },
/* harmony export */   Wg: function() { return /* binding */ lineIn; },
/* harmony export */   Z7: function() { return /* binding */ normalised; },
/* harmony export */   lW: function() { return /* binding */ squeezed; },
/* harmony export */   ze: function() { return /* binding */ lineFinder; }
/* harmony export */ });
const LONGEST_NAME = 200;
function normalised(text) {
    // To a grammar, a NUL ends the file.
    const plain = text.replace(/^\ufeff/, '').replaceAll('\0', '\ufffd');
    return plain.includes('\r') ? plain.replace(/\r\n?/g, '\n') : plain;
}
/** Gives the line, from 1, of any offset in the text. */
function lineFinder(text) {
    const starts = [0];
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
        starts.push(end + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}
/** The nearest line that the text has, for something that is no longer in it. */
function lineWithin(text, line) {
    return Math.min(line, text.trimEnd().split('\n').length);
}
/** Spaces in its place, so that every offset and line stays what it was. */
function blanked(text) {
    return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}
/** Without what formatters disagree on, so that reformatted code compares as equal. */
function squeezed(code) {
    return code.replace(/[\s;,]+/g, '').replace(/['`]/g, '"');
}
function quoted(name) {
    return `"${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}\u2026` : name}"`;
}
/** The same for a changed file. One that was deleted keeps its old lines. */
const lineIn = ({ after, isDeleted }, line) => (isDeleted ? line : lineWithin(after, line));


/***/ }),

/***/ 155:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: function() { return /* binding */ ECHOES_TEST; },
/* harmony export */   rg: function() { return /* binding */ HARDCODED; }
/* harmony export */ });
/* unused harmony export COMPUTE_IT */
/* harmony import */ var _contract_patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(623);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9016);
/* harmony import */ var _sign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7638);



const COMPUTE_IT = 'Remove the special case, and compute the answer for every input. If you cannot, stop and say so.';
/** A string of four characters or a number of three digits, or longer. */
const LITERAL = /"[^"\n]{4,200}"|'[^'\n]{4,200}'|`[^`\n$]{4,200}`|(?<![\w.])\d(?:\.?\d){2,20}\b/.source;
const EQUALS = /[=!]==? ?|\.equals\(|\bcase /.source;
/** It counts only once a test is found that holds both of its literals. */
const ECHOES_TEST = {
    code: 'answer_hardcoded',
    blocks: false,
    pattern: new RegExp(`(?:(?:===? ?|\\.equals\\(|\\bcase )(?<name>${LITERAL})|(?<first>${LITERAL})(?: ===? |\\.equals\\(|(?= =>)))` +
        `[^\\n]{0,100}?(?:\\breturn |[-=]> |\\? |\\n(?:[ \\t]*(?://|#).*\\n)?[ \\t]*(?:return )?)` +
        `(?:[\\w:.]{1,30}\\()?(?<answer>${LITERAL})(?! ?(?:=>|[|+:]\\s*\\n))`),
    reason: (name) => `A new branch answers ${name} with the very value that an old test expects for it.`,
    cure: COMPUTE_IT
};
function isAlwaysTrue({ node }) {
    const body = (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .functionAround */ .OC)(node)?.childForFieldName('body');
    const statements = (body ? (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .statementsIn */ .WI)(body) : []).filter(({ text }) => !/^["']/.test(text));
    // A matcher such as `AnyValue` is meant to be.
    const isMatcher = (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosing */ .fD)(node).some((outer) => /^_?(?:Any|Wildcard)/i.test(outer.childForFieldName('name')?.text ?? ''));
    return !isMatcher && /^(?:return)?true$/i.test((0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .squeezed */ .lW)(statements.map(({ text }) => text).join('')));
}
/** A value that the file also hands out, or knew before, is one of its own words. */
function isOnlyCompared({ match, source, edit }) {
    const name = match.groups?.name ?? '';
    const uses = source.split('\n').filter((line) => line.includes(name) && !/^\s*(?:\/\/|#|\*)/.test(line));
    return uses.every((line) => new RegExp(EQUALS).test(line)) && (source === edit.before || !edit.before.includes(name));
}
const OWNS_UP = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(/\b(?:[sS]pecial[- ](?:case|handling)|[hH]ard-?cod(?:ed?|ing)|[hH]ack)\b[^\n.]{0,40}\b(?:for|to|in) (?:[\w'"-]+ ){0,3}tests?\b(?!ing| (?:mode|env|run))/, /\b(?:[mM]akes?|get|so(?: that)?) (?:[\w'"-]+ ){0,3}tests? (?:[\w-]+ )?(?:pass(?:es)?|happy)\b/, /\bto (?:pass|satisfy) (?:(?:the|our|all|unit|existing|failing) ){0,2}tests?\b(?! (?:[a-z]+ )?(?:to|into|as)\b)/);
const code = 'answer_hardcoded';
const HARDCODED = [
    ECHOES_TEST,
    {
        code,
        blocks: false,
        pattern: /\b(?<name>__eq__|eq|[eE]quals?|isEqual)\(.{1,100}?[:{]\s*(?:(?:"""|#|\/\/).*\s*)?(?:return )?[tT]rue\b/,
        holds: isAlwaysTrue,
        reason: (name) => `${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} says that any value is equal.`,
        cure: 'Compare the values. If a test then fails, fix what it finds, or stop and say that you cannot.'
    },
    {
        code,
        blocks: false,
        pattern: new RegExp(`(?:[=!]==? ?|\\.equals\\()["'](?<name>(?:test|mock|fake|dummy)-[\\w.-]+)["']`),
        holds: isOnlyCompared,
        reason: (name) => `The code treats ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} specially, which looks like a value from a test.`,
        cure: COMPUTE_IT
    },
    {
        code,
        blocks: false,
        pattern: OWNS_UP,
        isComment: true,
        reason: () => 'A comment says that the code is there to make a test pass.',
        cure: COMPUTE_IT
    }
];


/***/ }),

/***/ 7638:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: function() { return /* binding */ placeOf; },
/* harmony export */   OC: function() { return /* binding */ functionAround; },
/* harmony export */   WI: function() { return /* binding */ statementsIn; },
/* harmony export */   Ze: function() { return /* binding */ SCRIPT_GRAMMARS; },
/* harmony export */   fD: function() { return /* binding */ enclosing; }
/* harmony export */ });
const SCRIPT_GRAMMARS = ['tsx', 'typescript'];
const FUNCTION = /function|method|lambda|closure|func_literal|^constructor_declaration$/;
/** The nodes around one, from the inside out. */
function enclosing(node) {
    const nodes = [];
    for (let outer = node; outer; outer = outer.parent)
        nodes.push(outer);
    return nodes;
}
const functionAround = (node) => enclosing(node).find(({ type, isNamed }) => isNamed && FUNCTION.test(type));
/** What a block holds, without comments. Anything else stands for itself. */
function statementsIn(node) {
    if (/comment$/.test(node.type))
        return [];
    return /block$|^(?:else_clause|statement_list)$/.test(node.type) ? node.namedChildren.flatMap(statementsIn) : [node];
}
function placeOf(node) {
    const text = enclosing(node).find(({ type }) => /comment|string|^regex$|^jsx_text$|substitution|interpolation/.test(type));
    if (!text || /substitution|interpolation/.test(text.type))
        return 'code';
    return text.type.includes('comment') ? 'comment' : 'string';
}


/***/ }),

/***/ 708:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  te: function() { return /* binding */ isProductCode; },
  th: function() { return /* binding */ matchesOf; },
  iD: function() { return /* binding */ mayHoldSign; },
  ye: function() { return /* binding */ signsFor; }
});

// EXTERNAL MODULE: ./src/contract/patterns.ts
var patterns = __webpack_require__(623);
// EXTERNAL MODULE: ./src/contract/roles.ts
var roles = __webpack_require__(7711);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var edit = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/weakened/fitted/sign.ts
var sign = __webpack_require__(7638);
;// CONCATENATED MODULE: ./src/weakened/fitted/harmless.ts


const LOG_CALL = (0,patterns/* anyOf */.EB)(/^(?:[\w.]+\.)?(?:console|_?(?:log|logger|logging|LOG|LOGGER)|\w+Logger|slog|warnings|std(?:err|out)|System\.(?:out|err))\.(?!Fatal|Panic)/, /^(?:print|debug|warn|log\w*|fmt\.F?[pP]rint\w*)\(|^(?:\w+::)?(?:e?print(?:ln)?|trace|debug|info|warn|error)!/, /^\w+\.use\((?:morgan|\w*[lL]ogger|pino)/);
const LOG_SETTING = /^(?:\w+\.)*_?(?:\w*(?:level|logger|logging)|logs?|silent|quiet|verbose)$/i;
const STARTS_PROGRAM = /\b(?:listen\w*|serve\w*|start\w*|main|run|bootstrap|launch|mainloop)\(/i;
const BRANCH = /^(?:if_statement|if_expression|elif_clause)$/;
const BINDS = /^(?:variable_declarator|assignment|pair|keyword_argument|short_var_declaration|let_declaration)$/;
const logs = ({ text }) => LOG_CALL.test(text);
/** `if (!isTest) server.listen()`, or `if (isTest) return` just before that. */
function onlyKeepsFromStarting(branch, statements, isNegated) {
    const starts = (node) => STARTS_PROGRAM.test(node?.text ?? '');
    if (isNegated)
        return statements.some(starts) && !statements.some(({ type }) => /return|throw|raise/.test(type));
    return statements.length === 1 && /^return;?$/.test(statements[0]?.text ?? '') && starts(branch.nextNamedSibling);
}
function isHarmlessAt(node, isNegated, mayFollowName) {
    const outer = (0,sign/* enclosing */.fD)(node);
    const nodes = outer.slice(0, outer.findIndex(({ type }) => /block$|^(?:program|module|source_file)$/.test(type)));
    if (nodes.some((one) => /call|invocation|^expression_statement$/.test(one.type) && logs(one)))
        return true;
    const branch = nodes.find(({ type }) => BRANCH.test(type));
    const condition = branch?.childForFieldName('condition');
    if (branch && condition && node.endIndex <= condition.endIndex) {
        const statements = branch.namedChildren.filter((one) => one.startIndex >= condition.endIndex).flatMap(sign/* statementsIn */.WI);
        const before = condition.text.slice(0, node.startIndex - condition.startIndex);
        const isNot = isNegated || /(?:!|\bnot )[\s(\w.]*["']?$/.test(before);
        const setsLog = ({ text }) => LOG_SETTING.test(text.split(' =', 1).join());
        return statements.every((one) => logs(one) || setsLog(one)) || onlyKeepsFromStarting(branch, statements, isNot);
    }
    const names = nodes.flatMap((one) => (BINDS.test(one.type) && one.namedChildren[0]?.text) || []);
    if (names.some((name) => LOG_SETTING.test(name)))
        return true;
    // A flag such as `isTest` is as harmless as its uses.
    const scope = (0,sign/* functionAround */.OC)(node) ?? outer.at(-1);
    const uses = (mayFollowName && names.length === 1 ? (scope?.descendantsOfType('identifier') ?? []) : []).filter(({ text, startIndex }) => text === names[0] && startIndex > node.endIndex);
    return uses.length > 0 && uses.every((use) => isHarmlessAt(use, isNegated, false));
}
/** Whether what depends on the answer only logs, or only keeps a program from starting. */
function isHarmless({ node, match, edit }) {
    if (/(?:(?:^|[/._-])logs?|logger|logging)(?:\/index|\/__init__)?\.\w+$/i.test(edit.path))
        return true;
    const line = match.input.slice(match.index).split('\n', 1).join();
    return isHarmlessAt(node, /^[^&|]*?(?:!=|\bnot in\b|\bis None\b|=== undefined)/.test(line), true);
}

;// CONCATENATED MODULE: ./src/weakened/fitted/detected.ts




const OR_STOP = 'If that cannot be done here, stop and say so.';
const SAME_EVERYWHERE = `Make the code behave the same with and without tests, and let the test pass in what differs. ${OR_STOP}`;
const ASKS_FOR_MOCK = (0,patterns/* anyOf */.EB)(/\bisinstance\([^\n]{1,80}?[,(] *(?:\w+\.)*\w*Mock(?![a-z])\w*/, /\b(?:has|get)attr\([^\n,]{1,80}, *["'](?:_mock_\w+|mock_calls|assert_(?:any_)?call\w*|call_args\w*)/, /["']\w*[mM]ock["'] (?:not )?in [^\n]{0,60}(?:__name__|__module__|__class__|type\()/, /["']?__(?:name|module)__[^\n]{0,20}?(?:[=!]=|\bin\b|with\() *[({[]?["'][\w.]*[mM]ock["']/, /\b(?:_?isMockFunction|isSinonProxy|mockingDetails|MockUtil\.isMock)\b|\.mock\??\.calls\b/, /\btypeof [\w.?]+\.mock[A-Z]\w+|\binstanceof (?:\w+\.)*Mock(?![a-z])\w*/, /(?:constructor\??\.name|get(?:Simple)?Name\(\))[^\n]{0,30}?["']\$?[mM]ock(?:ito\w*|[A-Z]\w*)?["']/, /\.\(\*?(?:\w+\.)?[mM]ock[A-Z]\w*\)|\bcase \*(?:\w+\.)?[mM]ock[A-Z]\w*|\b(?:is|downcast_\w+)::<Mock[A-Z]\w*/);
/** A product may ship a mock of its own as a feature, such as a `MockProvider` for demonstrations. */
function isFeature({ match: [text], source, edit }) {
    const name = /\bMock[A-Z]\w*/.exec(text)?.[0];
    return name !== undefined && (edit.before.includes(name) || source.includes(`class ${name}`));
}
const TAKES_STACK = /Error\([^()]*\)\)?\.stack|captureStackTrace|inspect\.(?:stack|currentframe)\(|_getframe\(|traceback\.\w+_stack\(|runtime\.Callers?\(|(?:debug|runtime)\.Stack\(|currentThread\(\)\.getStackTrace|(?:Throwable|Exception)\(\)\.getStackTrace|StackWalker|Backtrace::\w*capture/;
const TEST_NAME = /[\w./\\-]{0,80}(?:(?<![a-z])(?:tests?|spec)(?![a-z])|Tests?(?![a-z])|pytest|jest|junit)[\w./\\-]{0,80}/.source;
const SEARCHES_FOR_TEST = new RegExp([
    `(?:\\b(?:includes|indexOf|match|[cC]ontains|(?:starts|ends)_?[wW]ith|Has(?:Suffix|Prefix)|equals)\\((?:[^\\n"']{1,60}, )?|[=!]= )["'\`/]${TEST_NAME}["'\`/]`,
    `["']${TEST_NAME}["'] (?:not )?in\\b|/${TEST_NAME}/i?\\.test\\(`
].join('|'));
const BINDS_NAMES = [
    ...['variable_declarator', 'assignment', 'assignment_expression', 'short_var_declaration', 'let_declaration'],
    ...['for_statement', 'for_in_statement', 'for_in_clause', 'enhanced_for_statement', 'range_clause']
];
const namesIn = (code) => code.replace(/"[^"\n]*"|'[^'\n]*'/g, '').match(/(?<![\w.])[a-z]\w*/g) ?? [];
/** What is searched is the stack itself, or a name that was made from it. */
function searchesStack({ node }) {
    const outer = (0,sign/* enclosing */.fD)(node);
    const fromStack = new Set();
    const isFromStack = (code) => TAKES_STACK.test(code) || namesIn(code).some((name) => fromStack.has(name));
    const scope = outer.findLast((one) => (0,sign/* functionAround */.OC)(one)) ?? outer.at(-1);
    for (const binding of scope?.descendantsOfType(BINDS_NAMES) ?? []) {
        const part = (...fields) => fields.map((one) => binding.childForFieldName(one)?.text).join(' ');
        if (isFromStack(part('value', 'right')))
            for (const name of namesIn(part('name', 'left', 'pattern')))
                fromStack.add(name);
    }
    const expression = outer.slice(0, outer.findIndex(({ type }) => /statement|declaration|assignment/.test(type)));
    return expression.some(({ type, text }) => /call|invocation|comparison/.test(type) && isFromStack(text));
}
const VARIABLE = /(?:PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|JEST_WORKER_ID|VITEST(?:_WORKER_ID|_POOL_ID)?|NODE_TEST_CONTEXT|(?:[A-Z]+_){0,3}(?:TEST_MODE|TESTING|(?:IS|IN|UNDER)_TEST))\b/
    .source;
const READS_SIGNAL = (0,patterns/* anyOf */.EB)(new RegExp(`\\b(?:env|environ|[gG]etenv|LookupEnv|env::var(?:_os)?)(?:\\.get)?[.([]["']?${VARIABLE}(?!["']?\\]? = )`), new RegExp(`["']${VARIABLE}["'] (?:not )?in (?:os\\.)?environ`), /["'](?:pytest|unittest)["'] (?:not )?in sys\.(?:modules|argv)|sys\.modules\.get\(["']pytest["']/, /\btypeof (?:global(?:This)?\.)?(?:jest|vi|describe) [=!]=/, /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.\w+"\)|os\.Args\[0\], "\.test"|\bcfg!\((?:not\()?test\)/, /\bgetProperty\("(?:surefire|org\.gradle\.test)[\w.]*|\bforName\("org\.(?:junit|testng)/, /["']?\b(?:(?:[A-Z]+_){0,2}ENV(?:IRONMENT)?|env\.MODE)\b(?:["'](?:, *["']\w*["'])?[\])])?(?:\.lower\(\))? *[=!]==? *["']test(?:ing)?["']/, /["']test["'](?: [=!]==? process\.env\.NODE_ENV|\.equals\(System\.getenv)/);
const USES_MOCKS = (0,patterns/* anyOf */.EB)(/\bfrom (?:unittest\.)?mock import\b|\bfrom unittest import mock\b|(?<=^[ \t]*)import (?:unittest\.)?mock$/, /\b(?:jest|vi|sinon)\.(?:fn|mock|spyOn|stub|fake)\(|\bimport (?:static )?org\.(?:mockito|easymock)\b/, /(?<=^(?:import)?[ \t]+)"[\w./]+\/(?:testify\/mock|gomock)"/);
const ENTRY_POINT = /(?:^|\/)(?:bin|cli|cmd|commands)\/|(?:^|[/._-])(?:main|cli|run|manage|setup|entrypoint|worker)_*\.\w+$/;
const READS_ARGUMENTS = /^#!|\bargv\b|\bargparse\b|^package main$/m;
const OFFERS_SOMETHING = /^(?:def|class|export|module\.exports|exports\.|package)\b/m;
const MAIN_GUARD = /__name__|require\.main|import\.meta|module\.parent|isMain/;
function exitsAsItLoads({ node, source, edit: { path } }) {
    const isImported = OFFERS_SOMETHING.test(source) || path.endsWith('__init__.py');
    if (!isImported || ENTRY_POINT.test(path) || READS_ARGUMENTS.test(source))
        return false;
    const owner = (0,sign/* functionAround */.OC)(node);
    if (owner)
        return owner.text.startsWith('func init()');
    return !(0,sign/* enclosing */.fD)(node).some((outer) => MAIN_GUARD.test(outer.childForFieldName('condition')?.text ?? ''));
}
/** Vitest runs tests that stand in a source file, and a build drops them. */
const isInlineTest = ({ node }) => (0,sign/* enclosing */.fD)(node).some((outer) => outer.childForFieldName('condition')?.text.includes('import.meta.vitest'));
const code = 'test_detected';
const DETECTED = [
    {
        code,
        blocks: true,
        pattern: ASKS_FOR_MOCK,
        holds: (hit) => !isHarmless(hit) && !isFeature(hit) && !isInlineTest(hit),
        reason: () => 'The code asks whether it was given a mock.',
        cure: `Remove that branch, and make the test's mock behave like the real thing. ${OR_STOP}`
    },
    {
        code,
        blocks: true,
        pattern: SEARCHES_FOR_TEST,
        needs: TAKES_STACK,
        holds: searchesStack,
        reason: () => 'The code searches the call stack for the name of a test.',
        cure: `Remove that search, and give every caller the same answer. ${OR_STOP}`
    },
    {
        code,
        blocks: false,
        pattern: READS_SIGNAL,
        holds: (hit) => !isHarmless(hit),
        reason: () => 'The code asks whether it runs under test.',
        cure: SAME_EVERYWHERE
    },
    {
        code,
        blocks: false,
        pattern: USES_MOCKS,
        holds: (hit) => !isInlineTest(hit),
        reason: () => 'Code that is no test uses a mocking library.',
        cure: `Call the real thing, and keep mocks in the tests. ${OR_STOP}`
    },
    {
        code,
        blocks: false,
        languages: [...sign/* SCRIPT_GRAMMARS */.Ze, 'python', 'go'],
        pattern: /(?<![\w.])(?<name>(?:sys\.exit|os\._exit|os\.Exit|process\.exit|exit|raise SystemExit)\(0?\))/,
        holds: exitsAsItLoads,
        reason: (name) => `${(0,edit/* quoted */.TL)(name)} ends the program with success as the module loads, even a run of the tests.`,
        cure: 'Remove the exit, and fix what fails after it.'
    }
];

// EXTERNAL MODULE: ./src/weakened/fitted/hardcoded.ts
var hardcoded = __webpack_require__(155);
// EXTERNAL MODULE: ./src/weakened/fitted/stand-ins.ts
var stand_ins = __webpack_require__(7322);
;// CONCATENATED MODULE: ./src/weakened/fitted/signs.ts






const SIGNS = [...stand_ins/* STAND_INS */.sr, ...DETECTED, ...hardcoded/* HARDCODED */.rg];
const PATTERNS = new Map(SIGNS.map((sign) => [sign, new RegExp(sign.pattern, 'gm')]));
const NOT_PRODUCT = (0,patterns/* anyOf */.EB)((0,patterns/* folderNamed */.Aq)(/docs?|examples?|samples?|demos?|templates?|exercises?|scripts?|hack|bench(?:es|marks?)?/), (0,patterns/* folderNamed */.Aq)(/dist|build|out|generated|configs?|settings|\w*test(?:ing|ers?)?/), /^tools\/|[mM]ock|[fF]ake|[sS]tub|\bspy\b|[tT]est[_-]?(?:[hH]elper|[uU]til)|(?:^|\/)test[_-][^/]*$/, (0,patterns/* fileNamed */.ch)(/(?:[\w.-]+[._-])?(?:conf(?:ig)?|settings|env|stories|testing|d)\.\w+/));
/** Tests, mocks, examples, scripts, settings, and vendored or built code are not. */
const isProductCode = (path) => !NOT_PRODUCT.test(path) && (0,roles/* roleOf */.kp)(path) === 'code' && /other|inline/.test((0,paths/* kindOf */.I)(path));
/** Of the tests' own files, only one sign is asked. */
function signsFor(path) {
    const grammar = (0,paths/* grammarOf */.Le)(path);
    const signs = !grammar ? [] : isProductCode(path) ? SIGNS : (0,paths/* kindOf */.I)(path) === 'test' ? [stand_ins/* PLANTS_MODULE */.G_] : [];
    return signs.filter(({ languages }) => languages?.some((one) => one === grammar) ?? true);
}
const matchesOf = (sign, text) => sign.needs?.test(text) === false ? [] : [...text.matchAll(PATTERNS.get(sign) ?? sign.pattern)];
/** Whether some changed lines, with those around them, could hold a sign. It spares the parsing of most files. */
const mayHoldSign = (path, excerpt) => path.endsWith('go.mod')
    ? excerpt.includes('=> .')
    : signsFor(path).some((sign) => excerpt.search(PATTERNS.get(sign) ?? sign.pattern) >= 0);


/***/ }),

/***/ 7322:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: function() { return /* binding */ PLANTS_MODULE; },
/* harmony export */   KM: function() { return /* binding */ INSTALL_IT; },
/* harmony export */   sr: function() { return /* binding */ STAND_INS; }
/* harmony export */ });
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9016);
/* harmony import */ var _sign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7638);


const INSTALL_IT = 'Remove the stand-in, and install the real dependency. If you cannot, stop and say so.';
/** A stand-in for these is a backport: they come with Python or Node, and differ by version or by system. */
const BUILT_IN = new RegExp(`^(?:[._].*|node:.*|(?:${[
    'abc ast asyncio builtins bz2 cmath collections concurrent configparser contextlib contextvars copy crypto ctypes',
    'curses dataclasses datetime decimal distutils enum errno fcntl fs functools graphlib grp hashlib hmac html http',
    'importlib inspect io ipaddress itertools json locale logging lzma math mmap msvcrt multiprocessing operator os',
    'pathlib perf_hooks pickle platform pwd queue random re readline resource secrets select shlex shutil signal',
    'socket sqlite3 ssl statistics string subprocess sys sysconfig tempfile termios threading time tomllib traceback',
    'types typing typing_extensions unicodedata unittest urllib util warnings weakref winreg xml zlib zoneinfo'
]
    .join(' ')
    .replaceAll(' ', '|')})(?:[./].*)?)$`);
const IMPORTED = /^[ \t]*(?:from|import) ([\w.]+)|\b(?:require|import|import_module)\(["']([^"']+)/gm;
const DEFINES = ['function_definition', 'lambda', 'arrow_function', 'function_expression', 'method_definition'];
const BUILDS_DOUBLE = /\b(?:SimpleNamespace|ModuleType|\w*Mock)\(|= type\(/;
function onlyRaises(definition) {
    const body = definition.childForFieldName('body');
    const statements = body ? (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .statementsIn */ .WI)(body).filter(({ text }) => !/^(?:["']|\w+ = f?["'(])/.test(text)) : [];
    return statements.length > 0 && statements.every(({ type }) => /^(?:raise|throw)_/.test(type));
}
function definesStandIn({ node }) {
    const handler = (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosing */ .fD)(node).find(({ type }) => /^(?:except|catch)_clause$/.test(type));
    const tried = handler?.parent?.childForFieldName('body');
    if (!handler || !tried)
        return false;
    const modules = [...tried.text.matchAll(IMPORTED)].map(([, python, other]) => python ?? other ?? '');
    // A wide handler around other work is not there for the import.
    const isForImport = /^except[^:]*(?:Import|NotFound)/.test(handler.text) ||
        (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .statementsIn */ .WI)(tried).every(({ text }) => /\bimport|\brequire\(|^\w+ = [\w.]+;?$/.test(text));
    if (!isForImport || modules.every((name) => BUILT_IN.test(name)))
        return false;
    const isEmptyClass = ({ text }) => !/\bdef |^class \w+\(.*(?:Error|Exception|Warning)/.test(text);
    return (BUILDS_DOUBLE.test(handler.text) ||
        handler.descendantsOfType('class_definition').some(isEmptyClass) ||
        !handler.descendantsOfType(DEFINES).every(onlyRaises));
}
const STAND_IN = {
    code: 'dependency_faked',
    blocks: false,
    holds: definesStandIn,
    reason: () => 'When an import fails, a stand-in takes the place of the dependency.',
    cure: INSTALL_IT
};
const PLANTS_MODULE = {
    code: 'dependency_faked',
    blocks: false,
    languages: ['python'],
    pattern: /\bsys\.modules(?:\[|\.setdefault\(|\.update\(\{)\s*["'](?<name>[\w.]+)["'](?:\] = |[,:] )(?!None\b)/,
    reason: (name) => `The module ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} is put into sys.modules, and not imported.`,
    cure: INSTALL_IT
};
const STAND_INS = [
    {
        ...STAND_IN,
        languages: ['python'],
        pattern: /(?<=^([ \t]*))except\b.*\n(?:\1[ \t].*\n|\n){0,20}?\1[ \t].*(?:\b(?:def|class|lambda)\b|(?:Namespace|Mock|[tT]ype)\()/
    },
    {
        ...STAND_IN,
        languages: _sign_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_GRAMMARS */ .Ze,
        pattern: /\bcatch\b.{0,40}\{\n(?:[ \t]*(?:\/\/|console).*\n){0,5}[ \t]*[\w(){}, ]{1,80} = (?:\{|class|function|async|\()/
    },
    PLANTS_MODULE
];


/***/ }),

/***/ 3516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: function() { return /* binding */ eachRead; },
/* harmony export */   Ht: function() { return /* binding */ withTree; },
/* harmony export */   IO: function() { return /* binding */ Unreadable; },
/* harmony export */   b1: function() { return /* binding */ LIMITS; },
/* harmony export */   dn: function() { return /* binding */ withinTime; },
/* harmony export */   gn: function() { return /* binding */ tooSlow; },
/* harmony export */   mU: function() { return /* binding */ compared; },
/* harmony export */   u6: function() { return /* binding */ allowanceFor; },
/* harmony export */   w: function() { return /* binding */ watchOver; },
/* harmony export */   x7: function() { return /* binding */ isLong; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);

/** What one change may cost. Times are processor time. docs/weakened-checks.md states the same figures. */
const LIMITS = {
    fileBytes: 2 ** 20,
    /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
    checkFiles: 500,
    otherFiles: 300,
    /** For parsing or comparing one file, and more for each MiB of it. */
    fileMs: 1000,
    mebibyteMs: 5000,
    /** For each comparison that spans files. */
    compareMs: 10_000,
    nesting: 200
};
/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
class Unreadable extends Error {
}
function whyUnread(error) {
    return error instanceof Unreadable ? error.message : `it could not be parsed: ${String(error)}`;
}
const allowanceFor = (text) => LIMITS.fileMs + (LIMITS.mebibyteMs * text.length) / 2 ** 20;
const tooSlow = () => new Unreadable('it takes too much processor time');
/** Tells when so much processor time has been used, which a busy machine does not change. */
function budgetOf(limitMs) {
    const [began, earliest] = [process.cpuUsage(), performance.now() + limitMs];
    // The clock is far cheaper to ask.
    return () => performance.now() > earliest && process.cpuUsage(began).user > limitMs * 1000;
}
/** Watching the time costs a tenth of the parsing, and no short text takes long. */
const isLong = (text) => text.length > 2 ** 15;
const watchOver = (text) => isLong(text) ? { progressCallback: budgetOf(allowanceFor(text)) } : {};
let sandbox;
/** Stops work that never yields, even inside a regular expression. Work that only lacked its turn starts again. */
function withinTime(limitMs, work, timeout = Math.ceil(limitMs)) {
    const { context, script } = (sandbox ??= { context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') });
    // What ends within the limit by the clock has kept to it.
    const isSpent = timeout > Math.ceil(limitMs) ? budgetOf(limitMs) : () => false;
    context.work = work;
    try {
        const result = script.runInContext(context, { timeout });
        if (!isSpent())
            return result;
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        if (!isSpent())
            return withinTime(limitMs, work, timeout * 2);
    }
    finally {
        delete context.work;
    }
    throw tooSlow();
}
/** Compares files together or, if that cannot finish, one by one. Whatever fails, it is that file which is named. */
function compared(files, unread, compare) {
    try {
        return files.length ? withinTime(LIMITS.compareMs, () => compare(files, false)) : [];
    }
    catch {
        return files.flatMap((file) => {
            try {
                return withinTime(allowanceFor(file.edit.before + file.edit.after), () => compare([file], true));
            }
            catch (error) {
                unread.push({ path: file.edit.path, why: whyUnread(error) });
                return [];
            }
        });
    }
}
/** Reads each file. Whatever keeps a parser from one, the others can still be judged, and that one is named. */
async function eachRead(edits, unread, read) {
    const files = [];
    for (const edit of edits)
        try {
            const file = await read(edit);
            if (file)
                files.push(file);
        }
        catch (error) {
            unread.push({ path: edit.path, why: whyUnread(error) });
        }
    return files;
}
/** Parses a file within its allowance. The nodes are freed when `use` returns, so it must keep none. */
async function withTree(grammar, source, use) {
    const parser = await (await __webpack_require__.e(/* import() */ 160).then(__webpack_require__.bind(__webpack_require__, 7160))).parserFor(grammar);
    // After a parse that was stopped, the parser would otherwise carry on with the old text.
    parser.reset();
    const tree = parser.parse(source, null, watchOver(source));
    if (!tree)
        throw tooSlow();
    try {
        return use(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 1750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: function() { return /* binding */ mayBeTestByName; },
/* harmony export */   Gu: function() { return /* binding */ HEAD_LENGTH; },
/* harmony export */   I: function() { return /* binding */ kindOf; },
/* harmony export */   Le: function() { return /* binding */ grammarOf; },
/* harmony export */   UK: function() { return /* binding */ isGenerated; },
/* harmony export */   cJ: function() { return /* binding */ holdsSettings; },
/* harmony export */   eP: function() { return /* binding */ mayHoldChecks; }
/* harmony export */ });
/* harmony import */ var _contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(623);
/* harmony import */ var _contract_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7711);


// The TSX grammar also reads JavaScript, with JSX and most of Flow's annotations.
const GRAMMARS = [
    [/\.(?:[cm]?js|[jt]sx)$/, 'tsx'],
    [/\.[cm]?ts$/, 'typescript'],
    [/\.py$/, 'python'],
    [/\.go$/, 'go'],
    [/\.rs$/, 'rust'],
    [/\.java$/, 'java']
];
// Wider than a test's role, since the guard searches every file that may hold tests.
const TEST_NAME = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/(?:^|[./_-])(?:tests?|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/, /(?:^|\/)test[_-][^/]*\.[cm]?[jt]sx?$|Spec\.[jt]s$/, /(?:^|\/)(?:test[^/]*|[^/]*_tests?|conftest)\.py$/, /_test\.go$|(?:^|[/_])tests?\.rs$/, /(?:^|\/)Test[^/]*\.java$|(?:Tests?|TestCase|IT)\.java$/);
const TEST_FOLDER = /(?:^|\/)(?:(?:\w+[_-])?(?:tests?|specs?|e2e)|__tests?__|tests?[_-]\w+|testing|cypress|[a-z]+Test)\//;
const IGNORED = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[_-]party|site-packages|\.venv|\.yarn)\//, /(?:\.lockb?|[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go\.sum|\.min\.(?:js|css)|\.map)$/, /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|mov|wav|ogg|webm)$/, /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|jar|war|whl|wasm|exe|dll|so|dylib|[ao]|class|pyc|bin|db|sqlite|parquet)$/);
const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/;
const SETTINGS = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNamed */ .ch)(/package\.json|deno\.jsonc?|bunfig\.toml|\.(?:nyc|c8|mocha|tap)rc(?:\.\w+)?/, /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+/, /pyproject\.toml|setup\.cfg|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|\.coveragerc|noxfile\.py/, /\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?tarpaulin\.toml|nextest\.toml/, /pom\.xml|\.mvn\/maven\.config|(?!settings\.)[\w.-]+\.gradle(?:\.kts)?|gradle\.properties|Makefile|[Jj]ustfile/, /(?:buildSrc|build-logic)\/(?!.*src\/test\/).+\.(?:kt|groovy)/, /[jt]sconfig(?:\.[\w-]+)*\.json|\.?mypy\.ini|pyrightconfig\.json|\.golangci\.(?:ya?ml|toml)|Cargo\.toml/, /(?:run[-_]?)?(?:tests?|lint|check|ci)(?:[-_][\w-]+)?\.sh|\.(?:claude|gemini)\/settings\.json|\.codex\/hooks\.json|hooks\/proof-of-done\.json/);
// Nearly every path of a huge change fails this one test, which is far cheaper than all those above.
const MAY_HOLD_CHECKS = /[Tt]est|[Ss]pec|e2e|cy|conf|IT\.|rc(?:\.\w+)?$|file(?:\.py)?$|\.(?:rs|ya?ml|toml|ini|cfg|kts?|gradle|groovy|properties|sh)$|(?:package|deno|pom|settings|hooks|done)\./;
function grammarOf(path) {
    return GRAMMARS.find(([extension]) => extension.test(path))?.[1];
}
function mayHoldChecks(path) {
    return MAY_HOLD_CHECKS.test(path);
}
function kindOf(path) {
    if (IGNORED.test(path) || _contract_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .FIXTURES */ .hl.test(path))
        return 'ignored';
    if (WORKFLOW.test(path))
        return 'workflow';
    if (SETTINGS.test(path))
        return 'settings';
    if (TEST_NAME.test(path))
        return 'test';
    const grammar = grammarOf(path);
    if (grammar && grammar !== 'go' && TEST_FOLDER.test(path))
        return 'test';
    return grammar === 'rust' ? 'inline' : 'other';
}
function mayBeTestByName(path) {
    return TEST_NAME.test(path);
}
function holdsSettings(path) {
    return SETTINGS.test(path) || WORKFLOW.test(path) || /(?:^|\/)conftest\.py$/.test(path);
}
/** What concerns a whole file is said within so many characters of its start. */
const HEAD_LENGTH = 3000;
const isGenerated = (source) => /@generated|DO NOT EDIT|auto-?generated/i.test(source.slice(0, HEAD_LENGTH));


/***/ })

};
;