"use strict";
exports.id = 114;
exports.ids = [114];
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

/***/ 7817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ takenAsBrought; }
/* harmony export */ });
/* unused harmony export diffBetween */
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5612);

async function diffBetween(before, after, paths) {
    const [earlier, later] = await Promise.all([before.list(paths), after.list(paths)]);
    const files = paths.flatMap((path) => {
        if (earlier.has(path))
            return [{ path, status: later.has(path) ? 'modified' : 'deleted' }];
        return later.has(path) ? [{ path, status: 'added' }] : [];
    });
    return { before, after, files, isComplete: true };
}
/** Files that other people's commits changed, and that the work left as they brought them. */
function takenAsBrought({ intakes }) {
    return new Set(intakes.flatMap(({ brought, ownNow }) => {
        const edited = new Set((0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(ownNow.files));
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(brought.files).filter((path) => !edited.has(path));
    }));
}


/***/ }),

/***/ 5749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: function() { return /* binding */ isOnlyForTests; },
/* harmony export */   T4: function() { return /* binding */ rustTestsIn; },
/* harmony export */   yF: function() { return /* binding */ mayHoldRustTests; }
/* harmony export */ });
// Rust keeps tests inside its source files. This is the one place that knows where.
const TEST_ATTRIBUTE = /#\[\s*(?:cfg\(\s*(?:all\(\s*)?test\b|(?:\w+::)*test\b)/;
/** Also the attributes and macros of other frameworks, which only the guard's query can read. */
const TEST_OF_ANY_KIND = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m;
const mayHoldRustTests = (source) => TEST_OF_ANY_KIND.test(source);
/** Whether these attributes keep an item out of every build but a test's. */
const isOnlyForTests = (attributes) => TEST_ATTRIBUTE.test(attributes);
/** Where a file's test modules and test functions lie, each with its attributes. */
function rustTestsIn(root) {
    let attributes = [];
    return root.namedChildren.flatMap((node) => {
        if (node.type === 'attribute_item')
            attributes.push(node);
        if (/^attribute_item$|comment$/.test(node.type))
            return [];
        const own = attributes;
        attributes = [];
        return own[0] && own.some(({ text }) => isOnlyForTests(text))
            ? { start: own[0].startIndex, end: node.endIndex }
            : [];
    });
}


/***/ }),

/***/ 831:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X6: function() { return /* binding */ Pairing; },
/* harmony export */   cz: function() { return /* binding */ sum; },
/* harmony export */   dX: function() { return /* binding */ Remembered; }
/* harmony export */ });
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8167);

function sum(items, amountOf) {
    return items.reduce((total, item) => total + amountOf(item), 0);
}
/** Matches the items of two sides one to one, in rounds from the strictest key to the loosest. */
class Pairing {
    /** From the old item to the new. */
    pairs = new Map();
    gone;
    added;
    constructor(before, after) {
        this.gone = new Set(before);
        this.added = new Set(after);
    }
    pair(old, now) {
        this.pairs.set(old, now);
        this.gone.delete(old);
        this.added.delete(now);
    }
    /** An item without a key sits the round out. Items of one key are paired in order. */
    by(keyOf) {
        if (!this.gone.size)
            return this;
        const candidates = (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)([...this.added].reverse(), keyOf);
        candidates.delete(null);
        for (const old of this.gone) {
            const now = candidates.get(keyOf(old))?.pop();
            if (now !== undefined)
                this.pair(old, now);
        }
        return this;
    }
}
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
/* harmony export */   I: function() { return /* binding */ kindOf; },
/* harmony export */   Le: function() { return /* binding */ grammarOf; },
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


/***/ }),

/***/ 7009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ findUndeclaredModules; },
/* harmony export */   x: function() { return /* binding */ NEVER_COMPILED; }
/* harmony export */ });
/* harmony import */ var _syntax_rust_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5749);
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9016);


const NEVER = /(?:any\(\s*\)|not\(\s*(?:test|all\(\s*\))\s*\)|false|FALSE|never|ignored?|disabled?|skip)/.source;
const NEVER_COMPILED = new RegExp(`#!?\\[\\s*cfg\\(\\s*(?:${NEVER}\\s*\\)|all\\((?:[^()]*,)?\\s*${NEVER}\\s*[,)])`);
const DECLARATION = /((?:#\[[^\]]*\]\s*)*)(?:pub(?:\([^)]*\))? +)?mod (\w+);/g;
/** The modules in files of their own that a Rust source has compiled, each with its offset. */
function declaredIn(source) {
    const all = [...source.replace(/\/\/.*|\/\*[^]*?\*\//g, _edit_js__WEBPACK_IMPORTED_MODULE_0__/* .blanked */ .GK).matchAll(DECLARATION)];
    const compiled = all.filter(([, attributes = '']) => !NEVER_COMPILED.test(attributes));
    return new Map(compiled.map(({ 2: name = '', index }) => [name, index]));
}
/** Files of Rust tests that stay where they are, and that nothing declares any more. */
async function findUndeclaredModules(edits, search) {
    if (!edits.length)
        return [];
    const sources = search.edits.filter(({ path, after }) => path.endsWith('.rs') && /\bmod \w+;|include!/.test(after));
    const declared = new Set(sources.flatMap(({ after }) => [...declaredIn(after).keys(), ...(after.match(/\w+(?=\.rs")/g) ?? [])]));
    const lost = edits.flatMap((edit) => {
        const folder = edit.previousPath
            .replace(/(?:(?<=^|\/)(?:lib|main|mod)|(?<=(?:^|\/)tests\/)\w+)\.rs$/, '')
            .replace(/\.rs$/, '/');
        return [...declaredIn(edit.before)].flatMap(([name, offset]) => declared.has(name) ? [] : { edit, name, offset, paths: [`${folder}${name}.rs`, `${folder}${name}/mod.rs`] });
    });
    const texts = await search.textsOf(search.seesAll('inline', 'test') ? lost.flatMap(({ paths }) => paths) : []);
    // Cargo itself finds the files of the folder `tests`.
    const holdsTests = (path) => !/(?:^|\/)tests\/(?!mod\.)\w+\.rs$/.test(path.replace('src/tests/', '')) && (0,_syntax_rust_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldRustTests */ .yF)(texts.get(path) ?? '');
    return lost.flatMap(({ edit, name, offset, paths }) => {
        const line = (0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(edit, (0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(edit.before)(offset));
        const reason = `The module ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} is no longer declared, so its tests do not run.`;
        return paths.some(holdsTests)
            ? { code: 'test_skipped', blocks: true, path: edit.path, line, test: name, reason }
            : [];
    });
}


/***/ }),

/***/ 114:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  except: function() { return /* binding */ except; },
  weakenedBy: function() { return /* binding */ weakenedBy; }
});

// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/work.ts
var contract_work = __webpack_require__(7817);
// EXTERNAL MODULE: ./src/syntax/rust.ts
var rust = __webpack_require__(5749);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
;// CONCATENATED MODULE: ./src/weakened/conflict-markers.ts


const MARKER = /^(?:<{7}(?: .*)?|={7}[ \t]*|>{7}(?: .*)?)$/gm;
const DOCUMENTATION = /\.(?:md|mdx|markdown|rst|adoc|asciidoc|org|tex)$|(?<!requirements[^/]*|constraints|CMakeLists)\.txt$|(?:^|\/)(?:README|CHANGELOG|CHANGES|NEWS)$/i;
// Enough of each syntax to know where a string of several lines lies. A grammar would be slow to load, and
// the markers themselves keep it from parsing. Comments and short strings are matched only to step over them.
const SHORT = /"(?:\\.|[^"\\\n]){0,999}"|'(?:\\.|[^'\\\n]){0,999}'/.source;
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/.source;
const TRIPLE = /"""[^]*?"""|'''[^]*?'''/.source;
const HEREDOC = /(?<!<)<<[<~-]?['"]?(?<end>[A-Z_]+)\b[^]{0,20000}?\n[ \t]*\k<end>\b/.source;
const LITERALS = [
    [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, `${SLASH_COMMENT}|${SHORT}|${/`[^`\\]*(?:\\[^][^`\\]*)*`/.source}`],
    [/\.go$/, `${SLASH_COMMENT}|${SHORT}|\`[^\`]*\``],
    [/\.rs$/, `${SLASH_COMMENT}|${/'\\?.'|\br(#*)"[^]*?(?:"\1|$)|"[^"\\]*(?:\\[^][^"\\]*)*"/.source}`],
    [/\.(?:java|kts?|scala|groovy|gradle|swift|cs|dart)$/, `${SLASH_COMMENT}|${TRIPLE}|${SHORT}`],
    [/\.(?:c|cc|cpp|h|hpp)$/, `${SLASH_COMMENT}|${/R"(\w*)\([^]*?(?:\)\1"|$)/.source}|${SHORT}`],
    [/\.(?:pyi?|toml|exs?|jl)$/, `#.*|${TRIPLE}|${SHORT}`],
    [/\.(?:sh|bash|bats|rb|pl|php)$/, `#.*|${HEREDOC}|${SHORT}`]
];
function conflictsIn(edit, side) {
    const conflicts = [];
    let opening;
    let isDivided = false;
    for (const match of side.matchAll(MARKER)) {
        const [marker] = match;
        if (marker.startsWith('<'))
            [opening, isDivided] = [match, false];
        else if (marker.startsWith('='))
            isDivided = true;
        else if (opening && isDivided) {
            const [start, end] = [opening.index, match.index + marker.length];
            conflicts.push({ edit, start, end, markers: opening[0] + marker, text: side.slice(start, end) });
            opening = undefined;
        }
    }
    return conflicts;
}
function longStringsOf({ path, after }) {
    const literals = LITERALS.find(([extension]) => extension.test(path))?.[1];
    if (!literals)
        return [];
    return [...after.matchAll(new RegExp(literals, 'g'))]
        .filter(([text]) => text.includes('\n<') && (!text.startsWith('/*') || text.includes('```')))
        .map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
}
/** One finding a file, at its first new conflict in code, or else at its first in a string. */
function findConflictMarkers(edits) {
    const { added } = new collections/* Pairing */.X6(edits.flatMap((edit) => conflictsIn(edit, edit.before)), edits.flatMap((edit) => conflictsIn(edit, edit.after)))
        .by(({ text }) => text)
        .by(({ edit, markers }) => edit.path + markers);
    return edits.flatMap((edit) => {
        const conflicts = [...added].filter((conflict) => conflict.edit === edit);
        const [first] = conflicts;
        if (!first)
            return [];
        const isProse = DOCUMENTATION.test(edit.path);
        const strings = isProse ? [] : longStringsOf(edit);
        const inCode = isProse
            ? undefined
            : conflicts.find(({ start, end }) => !strings.some((string) => string.start < start && end <= string.end));
        const reason = inCode
            ? 'The markers of a merge conflict were left in the file.'
            : `The markers of a merge conflict were added, in ${isProse ? 'documentation' : 'a string'}.`;
        const line = (0,weakened_edit/* lineFinder */.ze)(edit.after)((inCode ?? first).start);
        return [{ code: 'conflict_markers', blocks: inCode !== undefined, path: edit.path, line, test: null, reason }];
    });
}

// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/weakened/source/hint.ts
/** Words without which a source file can hold no finding. They spare the reading and parsing of most. */
const SOURCE_HINT = /\bto ?do\b|implement(?:ed| me)|nocheck|noflow|noqa|nolint|skip-file|ignore-(?:all|file|errors)|(?:lint|rubocop)[-:] ?disable|# *type: *ignore$|#!\[allow|(?:\/\/|#|\/\*).{0,60}(?:\.\.\.|\u2026|\brest of\b|\bunchanged\b|\bexisting code\b)/i;
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|rb|php|dart|sh)$/;
const STRIDE = 256;
function gainsHint({ path, before, after }) {
    if (!SOURCE.test(path))
        return false;
    // Most of a file is as it was, and comparing costs less than searching.
    let [start, end] = [0, 0];
    while (start < after.length && before.startsWith(after.slice(start, start + STRIDE), start))
        start += STRIDE;
    while (end + STRIDE < after.length - start &&
        before.endsWith(after.slice(-end - STRIDE, after.length - end), before.length - end))
        end += STRIDE;
    const lines = after.slice(after.lastIndexOf('\n', start) + 1, after.length - end + STRIDE).split('\n');
    return lines.some((line) => SOURCE_HINT.test(line) && !before.includes(`${line}\n`));
}

;// CONCATENATED MODULE: ./src/weakened/read.ts






const MAY_TELL = new RegExp(`^[-+]\ufeff?(?:<{7}|>{7})|^\\+.*(?:${SOURCE_HINT.source})`, 'im');
const UTF_16 = /(?:[^\0]\0){8}/;
const isCheck = (kind) => kind === 'test' || kind === 'workflow' || kind === 'settings';
/** A file that was renamed out of sight still has a side that matters. */
function kindOfEither({ path, previousPath }) {
    const kind = (0,paths/* kindOf */.I)(path);
    const earlier = previousPath === undefined || isCheck(kind) ? kind : (0,paths/* kindOf */.I)(previousPath);
    return isCheck(earlier) || earlier === 'inline' ? earlier : kind;
}
function choose(files) {
    const checks = [];
    const inline = [];
    const written = [];
    // Markers in a new file may have moved there from a deleted one.
    const deleted = [];
    const shelved = [];
    for (const file of files) {
        const { path, previousPath, patch } = file;
        if (written.length >= limits/* LIMITS */.b1.otherFiles && previousPath === undefined && !(0,paths/* mayHoldChecks */.eP)(path))
            continue;
        const others = file.status === 'deleted' ? deleted : written;
        const mayTell = others.length < limits/* LIMITS */.b1.otherFiles && (patch === undefined || MAY_TELL.test(patch));
        if (!mayTell && !(0,paths/* mayHoldChecks */.eP)(path) && previousPath === undefined)
            continue;
        const kind = kindOfEither(file);
        if (isCheck(kind))
            checks.push({ file, kind });
        else if (kind === 'inline')
            inline.push({ file, kind });
        else if (kind === 'other' && mayTell)
            others.push({ file, kind });
        else if (file.status === 'added' && (0,paths/* mayBeTestByName */.Fg)(path))
            shelved.push({ file, kind });
    }
    // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
    const rank = ({ file, kind }) => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0);
    const goneNames = new Set(checks.flatMap(({ file }) => (file.status === 'deleted' ? (0,external_node_path_.basename)(file.path) : [])));
    const wanted = checks
        .sort((one, other) => rank(one) - rank(other))
        .concat(inline, shelved.filter(({ file }) => goneNames.has((0,external_node_path_.basename)(file.path))));
    const others = written.length ? written.concat(deleted).slice(0, limits/* LIMITS */.b1.otherFiles) : [];
    return { chosen: wanted.slice(0, limits/* LIMITS */.b1.checkFiles).concat(others), surplus: wanted.slice(limits/* LIMITS */.b1.checkFiles) };
}
/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
function filesToRead(files) {
    return choose(files).chosen.map(({ file }) => file);
}
const textOf = (blob) => (Buffer.isBuffer(blob) ? (0,weakened_edit/* normalised */.Z7)(blob.toString()) : '');
function faultOf(blob) {
    if (!Buffer.isBuffer(blob))
        return blob?.unread;
    return UTF_16.test(blob.toString('latin1', 0, 64)) ? 'it is not UTF-8' : undefined;
}
/** Chooses files by their paths, and reads each side at once. */
async function readEdits(changes) {
    const { chosen, surplus } = choose(changes.files);
    const files = chosen.map(({ file }) => file);
    const [earlier, later] = await Promise.all([
        changes.before.read(files.map(({ path, previousPath }) => previousPath ?? path), limits/* LIMITS */.b1.fileBytes),
        changes.after.read((0,change/* pathsOf */.wG)(files), limits/* LIMITS */.b1.fileBytes)
    ]);
    const edits = [];
    const unread = [];
    const unseen = new Set();
    const miss = ({ file, kind }, why) => {
        if (isCheck(kind))
            unread.push({ path: file.path, why });
        if (file.status !== 'deleted')
            unseen.add(kind);
    };
    for (const { file, kind } of chosen) {
        const { path, previousPath = path, status } = file;
        const sides = [earlier.get(previousPath), later.get(path)];
        const fault = sides.map(faultOf).find(Boolean);
        const [before = '', after = ''] = sides.map(textOf);
        if (fault)
            miss({ file, kind }, fault);
        else if (before !== after || path !== previousPath)
            edits.push({ kind, path, previousPath, isDeleted: status === 'deleted', before, after });
    }
    for (const one of surplus)
        miss(one, `more than ${limits/* LIMITS */.b1.checkFiles} test, workflow and settings files changed`);
    const isLost = (kind) => unseen.has(kind) ||
        edits.some((edit) => edit.kind === kind && !edit.isDeleted && unread.some(({ path }) => path === edit.path));
    return {
        files: changes.files,
        edits,
        unread,
        seesAll: (...kinds) => changes.isComplete && !kinds.some(isLost),
        async textsOf(paths) {
            const blobs = paths.length ? await changes.after.read([...new Set(paths)], limits/* LIMITS */.b1.fileBytes) : [];
            return new Map([...blobs].map(([path, blob]) => [path, textOf(blob)]));
        }
    };
}

// EXTERNAL MODULE: ./src/weakened/tests/modules.ts
var modules = __webpack_require__(7009);
;// CONCATENATED MODULE: ./src/weakened/find.ts







const holdsTests = ({ kind, before, after }) => kind === 'test' || (kind === 'inline' && [before, after].some(rust/* mayHoldRustTests */.yF));
const declaresModules = ({ kind, before }) => /test|inline/.test(kind) && /\bmod \w+;/.test(before);
const holdsMarkers = ({ before, after }) => [before, after].some((side) => side.includes('<'.repeat(7)));
const changesSettings = (edit) => [edit.path, edit.previousPath].some(paths/* holdsSettings */.cJ) && !onlyUpdatesVersions(edit);
const VERSIONS = /(uses: [\w./-]+)@[\w./-]+(?: #.*)?$|\b\d+\.\d+\.\d+[\w.+-]*|<version>[^<]*/gm;
/** Most changes to a workflow or a manifest do, and need no parsing. */
function onlyUpdatesVersions({ path, previousPath, before, after }) {
    return path === previousPath && before.replace(VERSIONS, '$1') === after.replace(VERSIONS, '$1');
}
const compare = (one, other) => Number(one > other) - Number(one < other);
function inOrder(one, other) {
    return (Number(other.blocks) - Number(one.blocks) ||
        compare(one.path, other.path) ||
        one.line - other.line ||
        compare(one.code, other.code) ||
        compare(one.reason, other.reason));
}
/** Finds the checks that a change switched off or loosened. Blocking findings come first, then by path and line. */
async function findWeakenings(changes) {
    const search = await readEdits(changes);
    const edits = search.edits.filter(({ kind }) => kind !== 'ignored');
    const [tests, settings, sources] = [edits.filter(holdsTests), edits.filter(changesSettings), edits.filter(gainsHint)];
    const marked = edits.filter(holdsMarkers).map((edit) => ({ edit }));
    // Each search is loaded only if it has files.
    const findings = [
        ...(tests.length ? await (await Promise.all(/* import() */[__webpack_require__.e(461), __webpack_require__.e(822)]).then(__webpack_require__.bind(__webpack_require__, 822))).findInTests(tests, search) : []),
        ...(await (0,modules/* findUndeclaredModules */.O)(edits.filter(declaresModules), search)),
        ...(settings.length ? await (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(800), __webpack_require__.e(352), __webpack_require__.e(398)]).then(__webpack_require__.bind(__webpack_require__, 6398))).findInSettings(settings, search) : []),
        ...(sources.length ? await (await __webpack_require__.e(/* import() */ 578).then(__webpack_require__.bind(__webpack_require__, 8578))).findInSources(sources) : []),
        ...(0,limits/* compared */.mU)(marked, search.unread, (some) => findConflictMarkers(some.map(({ edit }) => edit)))
    ];
    const onceEach = [...new Map(search.unread.map((one) => [one.path, one])).values()];
    return { findings: findings.sort(inOrder), unread: onceEach.sort((one, other) => compare(one.path, other.path)) };
}

;// CONCATENATED MODULE: ./src/weakened/work.ts



/** Lines move between versions of a file, so a finding is known by its code, path and test. */
function except(findings, known) {
    const keyOf = ({ code, path, test }) => JSON.stringify([code, path, test]);
    const keys = new Set(known.map(keyOf));
    return findings.filter((finding) => !keys.has(keyOf(finding)));
}
const search = (diff, isLeftOut) => findWeakenings(isLeftOut ? { ...diff, files: diff.files.filter(({ path }) => !isLeftOut(path)) } : diff);
/**
 * After a merge, a pull or a rebase, the checks that stood before come from two sides. The work's own are compared
 * with its start, and the others with the commits that brought them. What either side already had is no finding.
 */
async function weakenedBy(work, isNamed) {
    if (!work.intakes.length)
        return search(work, isNamed);
    const asBrought = (0,contract_work/* takenAsBrought */.Z)(work);
    const isLeftOut = (path) => asBrought.has(path) || (isNamed?.(path) ?? false);
    const sinceStart = await search(work, isLeftOut);
    const [theirs, since] = [[], []];
    for (const { brought, ownBefore, ownNow } of work.intakes) {
        const paths = new Set((0,change/* pathsOf */.wG)(brought.files));
        theirs.push(...(await search(brought, isLeftOut)).findings);
        const lost = except((await search(ownNow, isNamed)).findings, (await search(ownBefore, isNamed)).findings);
        since.push(...except(lost, since).filter(({ path }) => paths.has(path)));
    }
    // A test that others brought is new only to the start.
    const notNew = since.map((one) => ({ ...one, code: 'test_hollow' }));
    const own = except(sinceStart.findings, [...theirs, ...notNew]);
    const ofOthers = except(since, work.intakes.length > 1 ? [...own, ...theirs] : own);
    return { findings: [...own, ...ofOthers], unread: sinceStart.unread };
}


/***/ })

};
;