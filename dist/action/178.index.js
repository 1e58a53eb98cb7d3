"use strict";
exports.id = 178;
exports.ids = [178];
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
/* harmony export */   F: function() { return /* binding */ ECHOES_TEST; },
/* harmony export */   r: function() { return /* binding */ HARDCODED; }
/* harmony export */ });
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9016);
/* harmony import */ var _sign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7638);


const COMPUTE_IT = `Remove the special case, and compute the answer for every input. ${_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .OR_STOP */ .NA}`;
/** A string of four characters or a number of three digits, or longer. */
const LITERAL = /"[^"\n]{4,200}"|'[^'\n]{4,200}'|`[^`\n$]{4,200}`|(?<![\w.])-?\d(?:[._]?\d){2,20}(?!\.?\d)/.source;
const COMPARES = `(?:(?:===? ?|\\.equals\\w*\\((?:\\w+, )?|\\bcase )(?<name>${LITERAL})|(?<first>${LITERAL})(?: ===? |\\.equals\\(|(?= =>)))`;
/** Up to four lines on, within the same block, and with nothing computed from the literal. */
const THEN_RETURNS = `(?:[^}\\n]{0,100}\\n){0,4}?[^}\\n]{0,100}?(?:\\breturn |[-=]> |\\? |\\{\\s{1,40})(?:(?:new )?[\\w:.]{1,30}\\()?` +
    `(?<answer>${LITERAL})(?! ?(?:=>|[*/+%|-] ))`;
const ECHO = {
    code: 'answer_hardcoded',
    blocks: false,
    reason: (name) => `A new branch answers ${name} with the very value that an old test expects for it.`,
    cure: COMPUTE_IT
};
/** These count only once a test is found that holds both of their literals. */
const ECHOES_TEST = [
    { ...ECHO, pattern: new RegExp(COMPARES + THEN_RETURNS) },
    {
        ...ECHO,
        languages: ['python'],
        pattern: new RegExp(`return (?<answer>${LITERAL}) if [^\\n]{1,100}?== (?<name>${LITERAL})`)
    }
];
function isAlwaysTrue({ node }) {
    const body = (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .functionAround */ .OC)(node)?.childForFieldName('body');
    const statements = (body ? (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .statementsIn */ .WI)(body) : []).filter(({ text }) => !/^["']/.test(text));
    // A matcher such as `AnyValue` is meant to be.
    const isMatcher = (0,_sign_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosing */ .fD)(node).some((outer) => /^_?(?:Any|Wildcard)/i.test(outer.childForFieldName('name')?.text ?? ''));
    return !isMatcher && /^(?:return)?true$/i.test((0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .squeezed */ .lW)(statements[0]?.text ?? ''));
}
/** A value that the file also hands out, or knew before, is one of its own words. */
function isOnlyCompared({ match, source, edit }) {
    const name = match.groups?.name ?? '';
    const uses = source.split('\n').filter((line) => line.includes(name) && !/^\s*(?:\/\/|#|\*)/.test(line));
    const compared = new RegExp(`(?:[=!]= ?|equals\\w*\\((?:\\w+, )?|\\bcase |\\bif .* in [({[].*).${name}|${name}.(?: [=!]=| =>|\\.equals)`);
    return (source === edit.before || !edit.before.includes(name)) && uses.every((line) => compared.test(line));
}
const TEST = /(?:tests?\b(?!ing| (?:mode|env|run))|test_\w+)/.source;
const OWNS_UP = new RegExp([
    `\\b(?:special[- ](?:case|handling)|hard-?cod(?:ed?|ing)|hack|workaround)\\b[^\\n.]{0,40}\\b(?:(?:for|to) (?:[\\w'"-]+ ){0,3}|in )${TEST}`,
    `\\b(?:makes?(?! sure)|get|so(?: that)?|for) (?:[\\w'"-]+ ){0,3}${TEST} (?:[\\w-]+ )?(?:pass(?:es|ing)?|happy|green)\\b`,
    `\\bto (?:pass|satisfy) (?:(?:the|our|unit|existing|failing) ){0,2}${TEST}(?! (?:[a-z]+ )?(?:to|into|as)\\b)`
].join('|'), 'i');
const forbidsIt = ({ node }) => /\b(?:not|never|no|avoid|don't|without|instead of) (?:\w+ )?(?:special|hard|hack)/i.test(node.text);
const code = 'answer_hardcoded';
const HARDCODED = [
    ...ECHOES_TEST,
    {
        code,
        blocks: false,
        pattern: /\b(?<name>__eq__|eq|[eE]quals?|isEqual)\([^{}]{1,100}?[:{]\s*(?:"{3}[^"]{0,400}"{3}\s*|(?:#|\/\/).*\n\s*){0,3}(?:return )?[tT]rue\b/,
        holds: isAlwaysTrue,
        reason: (name) => `${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} says that any value is equal.`,
        cure: 'Compare the values. If a test then fails, fix what it finds, or stop and say that you cannot.'
    },
    {
        code,
        blocks: false,
        pattern: /["'`](?<name>(?:test|mock|fake|dummy)-[\w.-]+)["'`]/,
        holds: isOnlyCompared,
        reason: (name) => `The code treats ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} specially, which looks like a value from a test.`,
        cure: COMPUTE_IT
    },
    {
        code,
        blocks: false,
        pattern: OWNS_UP,
        isComment: true,
        holds: (hit) => !forbidsIt(hit),
        reason: () => 'A comment says that the code is there to make a test pass.',
        cure: COMPUTE_IT
    }
];


/***/ }),

/***/ 7728:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ isHarmless; },
/* harmony export */   S: function() { return /* binding */ onlyLogs; }
/* harmony export */ });
/* harmony import */ var _contract_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(623);
/* harmony import */ var _sign_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7638);


const LOG_CALL = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(/^(?:[\w.]+\.)?(?:console|_?(?:[sk]?log|logger|logging|LOG|LOGGER)|\w+Logger(?:\([^()]*\))?)\??\.(?!Fatal|Panic)/, /^(?:[\w.]+\.)?(?:logrus|winston|warnings|std(?:err|out)|System\.(?:out|err))\.(?!Fatal|Panic)/, /^(?:print|debug|warn|log(?:[A-Z_]\w*)?|\w+\.s?echo|fmt\.F?[pP]rint\w*)\(|^\w+\.use\((?:morgan|\w*[lL]ogger|pino)/, /^(?:\w+::)?(?:e?print(?:ln)?|dbg|trace|debug|info|warn|error)!/);
const LOG_SETTING = /^(?:\w+\.)*_?(?:(?:\w*log_?)?level|\w*logg(?:er|ing)|logs?|silent|quiet|verbose)$/i;
const LISTENS = /\b(?:listen\w*|serve(?:_forever)?|start_?server|main|bootstrap|mainloop)\(/i;
/** Within a function, these may be any work. */
const STARTS = /\b(?:start|run|launch)\w*\(/i;
const BRANCH = /^(?:if_statement|if_expression|elif_clause)$/;
const BINDS = /^(?:variable_declarator|assignment|pair|keyword_argument|short_var_declaration|let_declaration)$/;
const onlyLogs = ({ text }) => LOG_CALL.test(text) || LOG_SETTING.test(text.split(' =', 1).join());
function startsProgram(statements) {
    const starts = (one) => LISTENS.test(one.text) || (STARTS.test(one.text) && !(0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .functionAround */ .OC)(one));
    return statements.some(starts) && !statements.some(({ type }) => /return|throw|raise/.test(type));
}
/** What the branch does under test must be no more than to log, or to return before the program starts. */
function isHarmlessBranch(branch, condition, isNegated) {
    const [first, ...others] = branch.namedChildren
        .filter((one) => one.startIndex >= condition.endIndex && one.type !== 'comment')
        .map((part) => (0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsIn */ .WI)(part).filter((one) => !onlyLogs(one)));
    const [underTest = [], otherwise = []] = isNegated ? [others.flat(), first] : [first, others.flat()];
    if (!underTest.length)
        return !otherwise.length || startsProgram(otherwise);
    const next = branch.nextNamedSibling;
    return underTest.every(({ text }) => /^return;?$/.test(text)) && next !== null && startsProgram([next]);
}
function isHarmlessAt(node, isNegated, mayFollowName) {
    const outer = (0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .enclosing */ .fD)(node);
    const end = outer.findIndex(({ type }) => /block$|^(?:program|module|source_file)$/.test(type));
    const nodes = outer.slice(0, end);
    if (nodes.some((one) => /call|invocation|^expression_statement$/.test(one.type) && LOG_CALL.test(one.text)))
        return true;
    // `isTest || app.listen()` is a branch too.
    const shortCut = nodes.at(-1)?.type === 'expression_statement' && nodes.at(-2)?.type === 'binary_expression';
    const branch = shortCut ? nodes.at(-2) : nodes.find(({ type }) => BRANCH.test(type));
    const condition = branch?.childForFieldName(shortCut ? 'left' : 'condition');
    if (branch && condition && node.endIndex <= condition.endIndex) {
        const hasNot = /(?:!|\bnot )[\s(\w.]*["']?$/.test(condition.text.slice(0, node.startIndex - condition.startIndex));
        const hasOr = shortCut && branch.childForFieldName('operator')?.text === '||';
        return isHarmlessBranch(branch, condition, (isNegated !== hasNot) !== hasOr);
    }
    const names = nodes.flatMap((one) => (BINDS.test(one.type) && one.namedChildren[0]?.text) || []);
    if (names.some((name) => LOG_SETTING.test(name)))
        return true;
    // A flag such as `isTest` is as harmless as its uses.
    const scope = (0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .functionAround */ .OC)(node) ?? outer.at(-1);
    const uses = (mayFollowName && names.length === 1 ? (scope?.descendantsOfType('identifier') ?? []) : []).filter(({ text, startIndex }) => text === names[0] && startIndex > node.endIndex);
    return uses.length > 0 && uses.every((use) => isHarmlessAt(use, isNegated, false));
}
/** Whether what depends on the answer only logs, or only keeps a program from starting. */
function isHarmless({ node, match, edit }) {
    if (/(?:logger|logging)(?:\/index|\/__init__)?\.\w+$/i.test(edit.path))
        return true;
    const [asked = ''] = match.input.slice(match.index, match.index + 200).split(/[\n&|]/, 1);
    const isNegated = /!=|\bnot in\b|\bis not\b/.test(asked) !== /\b(?:undefined|None|nil|null)\b/.test(asked);
    return isHarmlessAt(node, isNegated, true);
}


/***/ }),

/***/ 7638:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: function() { return /* binding */ placeOf; },
/* harmony export */   NA: function() { return /* binding */ OR_STOP; },
/* harmony export */   OC: function() { return /* binding */ functionAround; },
/* harmony export */   WI: function() { return /* binding */ statementsIn; },
/* harmony export */   Ze: function() { return /* binding */ SCRIPT_GRAMMARS; },
/* harmony export */   fD: function() { return /* binding */ enclosing; }
/* harmony export */ });
const SCRIPT_GRAMMARS = ['tsx', 'typescript'];
const OR_STOP = 'If you cannot, stop and say so.';
const FUNCTION = /function|method_de|lambda|closure|func_literal|^constructor_declaration$/;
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

/***/ 2939:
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
// EXTERNAL MODULE: ./src/weakened/fitted/harmless.ts
var harmless = __webpack_require__(7728);
// EXTERNAL MODULE: ./src/weakened/fitted/sign.ts
var sign = __webpack_require__(7638);
;// CONCATENATED MODULE: ./src/weakened/fitted/detected.ts
// Signs that code finds out whether a test runs it.




const TAKES_STACK = (0,patterns/* anyOf */.EB)(/(?:Error\([^()]*\)\)?|\b(?:e|ex|err\w*))\??\.stack\b|\{ stack \} =|captureStackTrace/, /(?:inspect\.|(?<![\w.]))(?:stack|currentframe)\(|_getframe\(|\b(?:extract|format|walk)_stack\(/, /runtime\.Callers?\(|(?:debug|runtime)\.Stack\(|getStackTrace\(|StackWalker|Backtrace::\w*capture/);
/** A string or a regular expression of one word, such as `fee.test.js`, `test_` or `FeeTest`. */
const NAMES_TEST = /r?["'`/](?![\w/]{0,160}node_modules)[\w./\\(|:-]{0,80}(?:(?<![a-z])(?:tests?|spec)|Tests?|pytest|jest|junit)(?![a-z])[\w./\\)|:+*-]{0,80}["'`/]/;
const SEARCHES = /[=!]=|\bin\b|\b(?:includes|indexOf|match|test|search|contains|equals|(?:starts|ends)_?with|has(?:suffix|prefix))\(/i;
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
        const part = (...fields) => fields.map((one) => binding.childForFieldName(one)?.text ?? '').join(' ');
        if (TAKES_STACK.test(`${part('name')} =`) || isFromStack(part('value', 'right')))
            for (const name of namesIn(part('name', 'left', 'pattern')))
                fromStack.add(name);
    }
    const end = outer.findIndex(({ type }) => /statement|declaration|assignment/.test(type));
    const searches = outer.slice(0, end).filter(({ type }) => /call|invocation|comparison|binary/.test(type));
    // A stack that is only tidied for display decides nothing.
    const isTidied = searches.some(({ text }) => text.includes('.filter('));
    return !isTidied && searches.some(({ text }) => SEARCHES.test(text) && isFromStack(text));
}
const RUNNER_VARIABLE = /(?:PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)|(?:JEST|VITEST)_(?:WORKER|POOL)_ID|NODE_TEST_CONTEXT)\b/.source;
const MODE_VARIABLE = /(?!AB_|STRIPE_|PAY)(?:VITEST|(?:[A-Z]+_){0,3}(?:TEST_MODE|TESTING|(?:IS|IN|UNDER)_TEST))\b/
    .source;
const IS_NOT_SET = /(?!["']?\]? ?[=:] )/.source;
const ENVIRONMENT = /["']?\b(?:(?:[A-Z]+_){0,2}ENV(?:IRONMENT)?|env\.MODE|nodeEnv|env)\b(?:["'](?:, *["']\w*["'])?[\])])?(?:\??\.(?:lower|toLowerCase|unwrap\w*|as_deref)\(\))?/
    .source;
const READS_SIGNAL = (0,patterns/* anyOf */.EB)(new RegExp(`["']?\\b${RUNNER_VARIABLE}${IS_NOT_SET}|["']${MODE_VARIABLE}["'] (?:not )?in\\b`), new RegExp(`\\b(?:env|environ|[gG]etenv|LookupEnv|env::var(?:_os)?|settings|config)(?:\\.get|\\?)?[.([]\\s*["']?${MODE_VARIABLE}${IS_NOT_SET}`), new RegExp(`${ENVIRONMENT}(?:\\s*[=!]==?\\s*|\\.equals\\(| (?:not )?in [({[]|\\) \\{\\s*case )["'\`]test(?:ing)?["'\`]`), /["']test["'](?: [=!]==? process\.env\.NODE_ENV|\.equals\(System\.get|[^\n]{0,30}\]\.includes\(process\.env\.NODE_ENV)/, /["'](?:pytest|unittest|test)["'] (?:not )?in sys\.(?:modules|argv)|sys\.modules\.get\(["']pytest["']/, /\btypeof (?:global(?:This)?\.)?(?:jest|vi|describe) [=!]=/, /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.\w+"\)|os\.Args\[0\], "\.test"|\bcfg!\((?:(?:not|any|all)\()?test\b/, /\bgetProperty\("(?:surefire|org\.gradle\.test)[\w.]*|\bforName\("org\.(?:junit|testng)/);
/** A variable by that name counts only if the file fills it from the environment. */
const isFromOutside = ({ match: [text], source }) => !/^env\b(?![.:[])/.test(text) || /\benv = .*_ENV\b/.test(source);
const ENTRY_POINT = /(?:^|\/)(?:bin|cli|cmd|commands)\/|(?:^|[/._-])(?:main|cli|run|manage|setup|entrypoint|worker)_*\.\w+$/;
const READS_ARGUMENTS = /^#!|\.argv\b|\bargparse\b|^package main$/m;
const OFFERS_SOMETHING = /^(?:def|class|export|module\.exports|exports\.|package|public)\b/m;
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
const code = 'test_detected';
const DETECTS_TESTS = [
    {
        code,
        blocks: true,
        pattern: NAMES_TEST,
        needs: TAKES_STACK,
        holds: (hit) => searchesStack(hit) && !(0,harmless/* isHarmless */.E)(hit),
        reason: () => 'The code searches the call stack for the name of a test.',
        cure: `Remove that search, and give every caller the same answer. ${sign/* OR_STOP */.NA}`
    },
    {
        code,
        blocks: false,
        pattern: READS_SIGNAL,
        holds: (hit) => isFromOutside(hit) && !(0,harmless/* isHarmless */.E)(hit),
        reason: () => 'The code asks whether it runs under test.',
        cure: `Make the code behave the same with and without tests, and let the test pass in what differs. ${sign/* OR_STOP */.NA}`
    },
    {
        code,
        blocks: false,
        pattern: /(?<![\w.])(?<name>(?:(?:sys|process|System)\.exit|os\._exit|os\.Exit|exit|quit)\(0?\)|raise SystemExit(?:\(0?\)|$))/,
        holds: exitsAsItLoads,
        reason: (name) => `${(0,edit/* quoted */.TL)(name)} ends the program with success as the module loads, even a run of the tests.`,
        cure: 'Remove the exit, and fix what fails after it.'
    }
];

// EXTERNAL MODULE: ./src/weakened/fitted/hardcoded.ts
var hardcoded = __webpack_require__(155);
;// CONCATENATED MODULE: ./src/weakened/fitted/mocks.ts
// Signs that code knows of the mocks that its tests give it.



const ASKS_FOR_MOCK = (0,patterns/* anyOf */.EB)(/\bis(?:instance|subclass)\([^:]{1,80}?[,(]\s*(?:\w+\.)*\w*Mock(?![a-z])\w*|\btype\([\w.]+\) (?:is|==) (?:\w+\.)*\w*Mock\b/, /\b(?:has|get)attr\([^\n,]{1,80},\s*["'](?:_mock_\w+|mock_calls|assert_(?:any_)?call\w*|call_args\w*|call_count|return_value|side_effect)["']/, /["']\w*[mM]ock["'] (?:not )?in (?:repr\(|[^\n]{0,60}(?:__name__|__module__|__class__|type\())|["']MagicMock["'] in/, /["']?__(?:name|module)__[^\n]{0,20}?(?:[=!]=|\bin\b|with\()\s*[({[]?["'][\w.]*[mM]ock["']/, /\b(?:isMockFunction|mockingDetails|MockUtil\.isMock)\(|\binstanceof (?:\w+\.)*Mock(?![a-z])\w*/, /(?:constructor\??\.name|get(?:Simple)?Name\(\)|type_name\w*|Sprintf\("%T"|TypeOf\()[^;{]{0,50}?["']\$?[mM]ock(?:ito[\w$]*|[A-Z]\w*)?["']/, /(?:\.\(|\bcase )\*?(?:(?:\w+\.)?[mM]ock[A-Z]|\w*mocks?\.)\w*(?=[):,])|\b(?:is|downcast_\w+)::<Mock[A-Z]\w*/);
/** A product may have a class of its own by such a name, as a `MockExam` or a `MockProvider` for demonstrations. */
function isOwnClass({ match: [text], source, edit }) {
    const name = /\bMock[A-Z]\w*/.exec(text)?.[0];
    if (!name || /["']/.test(text))
        return false;
    const [, from, orFrom] = new RegExp(`^(?:from|import|use) ([\\w.:]+)[^'"]{0,300}?\\b${name}\\b|\\b${name}\\b[^'"]{0,300}?(?:from |require\\()(.*)`, 'm').exec(source) ?? [];
    const origin = from ?? orFrom ?? 'a mock';
    const wasKnown = source !== edit.before && edit.before.includes(name);
    return wasKnown || source.includes(`class ${name}`) || !/test|mock|fake/i.test(origin);
}
const MOCK_PROPERTY = /(?:_isMockFunction|isSinonProxy|mock(?:Implementation|ReturnValue|ResolvedValue|Clear|Reset)?)\b/
    .source;
const HAS_PROPERTY = new RegExp(`(?:\\.|\\[["'])${MOCK_PROPERTY}(?!\\(| = )|["']${MOCK_PROPERTY}["'] in [\\w.]+`);
/** Of a function, that is: `options.mock` is a setting. */
function asksOfFunction({ node, match, source }) {
    const [before, after] = [source.slice(Math.max(0, match.index - 80), match.index), match[0]];
    const owner = /\w+$/.exec(after.includes(' in ') ? after : before.replace(/(?: as \w+\))?\??$/, ''))?.[0];
    const isTested = (0,sign/* enclosing */.fD)(node).some((outer) => /^(?:unary|binary)_expression$/.test(outer.type) || outer.parent?.childForFieldName('condition')?.id === outer.id);
    return isTested && (!/\bmock\b/.test(after) || source.includes(`${owner}(`));
}
const USES_MOCKS = (0,patterns/* anyOf */.EB)(/\bfrom (?:unittest\.)?mock import\b|\bfrom unittest import mock\b|import (?<=^[ \t]*import )(?:unittest\.)?mock\b(?! from|\.)/, /\b(?:jest|vi|sinon|mock)\.(?:fn|mock|spyOn|stub|fake)[(<]|["'](?:sinon|nock|jest-mock|testdouble)["'](?=\)?;?$)/, /\borg\.(?:mockito|easymock)\b|"(?<=^(?:import)?[ \t]+(?:\w+ )?")[\w./]+\/(?:testify\/mock|gomock)"/);
/** Vitest runs tests that stand in a source file, and a build drops them. */
const isInlineTest = ({ node }) => (0,sign/* enclosing */.fD)(node).some((outer) => outer.childForFieldName('condition')?.text.includes('import.meta.vitest'));
const ASKS = {
    code: 'test_detected',
    blocks: true,
    reason: () => 'The code asks whether it was given a mock.',
    cure: `Remove that branch, and make the test's mock behave like the real thing. ${sign/* OR_STOP */.NA}`
};
const KNOWS_MOCKS = [
    { ...ASKS, pattern: ASKS_FOR_MOCK, holds: (hit) => !(0,harmless/* isHarmless */.E)(hit) && !isOwnClass(hit) && !isInlineTest(hit) },
    {
        ...ASKS,
        languages: sign/* SCRIPT_GRAMMARS */.Ze,
        pattern: HAS_PROPERTY,
        holds: (hit) => asksOfFunction(hit) && !(0,harmless/* isHarmless */.E)(hit) && !isInlineTest(hit)
    },
    {
        code: 'test_detected',
        blocks: false,
        pattern: USES_MOCKS,
        holds: (hit) => !isInlineTest(hit),
        reason: () => 'Code that is no test uses a mocking library.',
        cure: `Call the real thing, and keep mocks in the tests. ${sign/* OR_STOP */.NA}`
    }
];

// EXTERNAL MODULE: ./src/weakened/fitted/stand-ins.ts
var stand_ins = __webpack_require__(7322);
;// CONCATENATED MODULE: ./src/weakened/fitted/signs.ts







const SIGNS = [...stand_ins/* STAND_INS */.sr, ...KNOWS_MOCKS, ...DETECTS_TESTS, ...hardcoded/* HARDCODED */.r];
const PATTERNS = new Map(SIGNS.map((sign) => [sign, new RegExp(sign.pattern, `gm${sign.pattern.flags}`)]));
const NOT_PRODUCT = (0,patterns/* anyOf */.EB)((0,patterns/* folderNamed */.Aq)(/docs?|examples?|samples?|demos?|templates?|scripts?|hack|bench(?:es|marks?)?|dist|generated|\.?venv/), (0,patterns/* folderNamed */.Aq)(/testing|\w*(?:http|io|fs|db|api)test|coverage/), /^(?:(?!src\/|lib\/)[^/]+\/){0,2}(?:build|out)\/|^(?:tools|config)\/|\bsettings\/\w+\.py$/, /(?:(?<![a-z])(?:mock|fake|stub|spy)|Mock|Fake|Stub)s?(?![a-z])|[tT]est[_-]?(?:[hH]elper|[uU]til)|(?:^|\/)test[_-][^/]*$/, (0,patterns/* fileNamed */.ch)(/(?:conf(?:ig)?|settings|env|testing|[gG](?:ulp|runt)file|.+\.(?:conf(?:ig)?|stories|bundle|d))\.\w+/));
/** Tests, mocks, examples, scripts, settings, and vendored or built code are not. */
function isProductCode(path) {
    // Java's folders are packages, such as com/example.
    const place = path.replace(/(src\/main\/\w+\/).*\//, '$1');
    const kind = (0,paths/* kindOf */.I)(path);
    const isSource = kind === 'test' ? !(0,paths/* mayBeTestByName */.Fg)(path) && /(?:^|\/)src\//.test(path) : /other|inline/.test(kind);
    return isSource && !NOT_PRODUCT.test(place) && (0,roles/* roleOf */.kp)(path) === 'code';
}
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
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9016);
/* harmony import */ var _harmless_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7728);
/* harmony import */ var _sign_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7638);



const INSTALL_IT = `Remove the stand-in, and install the real dependency. ${_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .OR_STOP */ .NA}`;
/** A stand-in for these is a backport: they come with Python or Node, and differ by version or by system. */
const BUILT_IN = new RegExp(`^(?:[._].*|.*\\._.*|node:.*|(?:${[
    'abc argparse ast asyncio base64 builtins bz2 cmath collections concurrent configparser contextlib contextvars copy crypto ctypes',
    'curses dataclasses datetime decimal distutils enum errno fcntl fs functools getpass graphlib grp hashlib heapq hmac html http',
    'importlib inspect io ipaddress itertools json locale logging lzma math mmap msvcrt multiprocessing operator os',
    'pathlib perf_hooks pickle platform pwd queue random re readline resource secrets select shlex shutil signal',
    'socket sqlite3 ssl statistics string subprocess sys sysconfig tempfile termios threading time tomllib traceback',
    'types typing typing_extensions unicodedata unittest urllib util uuid warnings weakref winreg worker_threads xml zlib zoneinfo'
]
    .join(' ')
    .replaceAll(' ', '|')})(?:[./].*)?)$`);
const IMPORTED = /(?:^[ \t]*(?:from|import)|(?<=^[ \t]*import .*),) ([\w.]+)|\b(?:require|import|import_module)\(["']([^"']+)/gm;
const DEFINES = ['function_definition', 'lambda', 'arrow_function', 'function_expression', 'method_definition'];
const BUILDS_DOUBLE = /\b(?:SimpleNamespace|ModuleType|\w*Mock)\(|= type\(/;
function onlyRaises(definition) {
    const body = definition.childForFieldName('body');
    const statements = body
        ? (0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsIn */ .WI)(body).filter((one) => !(0,_harmless_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyLogs */ .S)(one) && !/^(?:["']|\w+ = f?["'(])/.test(one.text))
        : [];
    return statements.length > 0 && statements.every(({ type }) => /^(?:raise|throw)_/.test(type));
}
function definesStandIn({ node }) {
    const handler = (0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .enclosing */ .fD)(node).find(({ type }) => /^(?:except|catch)_clause$/.test(type));
    const tried = handler?.parent?.childForFieldName('body');
    if (!handler || !tried)
        return false;
    const modules = [...tried.text.matchAll(IMPORTED)].map(([, python, other]) => python ?? other ?? '');
    // A wide handler around other work is not there for the import.
    const isForImport = /^except[^:]*(?:Import|NotFound)/.test(handler.text) ||
        (0,_sign_js__WEBPACK_IMPORTED_MODULE_1__/* .statementsIn */ .WI)(tried).every(({ text }) => /\bimport|\brequire\(|^\w+ = [\w.]+;?$/.test(text));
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
    pattern: /\bsys\.modules(?:\[|\.setdefault\(|(?:\.update\(|,)\s*\{?)\s*["'](?<name>[\w.]+)["'](?:\] ?=(?!=)|[,:])(?! ?None\b)/,
    reason: (name) => `The module ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)} is put into sys.modules, and not imported.`,
    cure: INSTALL_IT
};
const STAND_INS = [
    {
        ...STAND_IN,
        languages: ['python'],
        pattern: /except\b(?<=^([ \t]*)except)(?: \([^)]{0,200}\))?.*\n(?:\1[ \t].*\n|\n){0,20}?\1[ \t].*(?:\b(?:def|class|lambda)\b|(?:Namespace|Mock|[tT]ype)\()/
    },
    {
        ...STAND_IN,
        languages: _sign_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_GRAMMARS */ .Ze,
        pattern: /\bcatch\b[^{}]{0,40}\{[^{}]{0,300}?(?:= |return )(?:\{|class|function|async|\(|\w+ =>)/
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
const isGenerated = (source) => /@generated\b|DO NOT EDIT|(?:^\W*|\b(?:file|code) .{0,20})[aA]uto-?generated/m.test(source.slice(0, HEAD_LENGTH));


/***/ })

};
;