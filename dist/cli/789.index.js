"use strict";
exports.id = 789;
exports.ids = [789];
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

/***/ 5673:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ SOURCE_HINT; },
/* harmony export */   k: function() { return /* binding */ gainsHint; }
/* harmony export */ });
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


/***/ })

};
;