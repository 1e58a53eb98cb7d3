"use strict";
exports.id = 271;
exports.ids = [271,789];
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

/***/ 5271:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAudit: function() { return /* binding */ runAudit; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/weakened/work.ts + 2 modules
var weakened_work = __webpack_require__(4750);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/work.ts
var work = __webpack_require__(7817);
// EXTERNAL MODULE: ./src/sources/git/blobs.ts
var git_blobs = __webpack_require__(4193);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var git_checkout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/git/git.ts
var git = __webpack_require__(753);
// EXTERNAL MODULE: ./src/sources/git/local-history.ts
var local_history = __webpack_require__(6459);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/read.ts
var read = __webpack_require__(6956);
// EXTERNAL MODULE: ./src/work/turn/snapshot.ts
var snapshot = __webpack_require__(1197);
;// CONCATENATED MODULE: ./src/work/commit.ts













// Starting git costs more than most commits do, so one process serves many.
const COMMITS_PER_BATCH = 100;
const GIT_LIMIT_MS = 600_000;
/** The commits of a repository, each as the work that it did. */
class CommitLog {
    #git;
    #session;
    constructor(root, env) {
        this.#session = { env, limitMs: GIT_LIMIT_MS, signal: new AbortController().signal };
        this.#git = new git/* Git */.T(root, this.#session);
    }
    isShallow() {
        return this.#git.read(['rev-parse', '--is-shallow-repository'], (output) => output.trim() === 'true');
    }
    /** Newest first, without merges. */
    async list(range) {
        const args = ['log', '--no-merges', '--encoding=UTF-8', '--format=%H %P %s', range, '--'];
        return (await this.#git.read(args, output/* labelledIds */.C4)).map(([sha, label]) => {
            const space = label.indexOf(' ');
            return { sha, parent: label.slice(0, space) || undefined, subject: label.slice(space + 1) };
        });
    }
    /** The present branch since it parted from its base, with what is uncommitted. Undefined if there is no such point. */
    async branch(baseRef) {
        const { checkout, uncommitted } = await (0,snapshot/* readPresent */.Il)(this.#git.root, this.#session);
        const { git, head, branch = 'HEAD' } = checkout;
        const local = new local_history/* LocalHistory */.a(checkout);
        const base = baseRef
            ? { name: baseRef, tip: (await local.resolve(baseRef)) ?? (await local.resolve(`origin/${baseRef}`)) }
            : (0,git_checkout/* defaultBranchIn */.Hl)(checkout);
        const fork = base?.tip && (await local.mergeBase(base.tip, head));
        if (!fork)
            return undefined;
        const paths = new Set([...(0,change/* pathsOf */.wG)(await local.changes(fork, head)), ...uncommitted.keys()]);
        const diff = await (0,work/* diffBetween */.A)((0,trees/* commitTree */.SC)({ git }, fork), (0,trees/* diskTree */.cF)(git.root), [...paths]);
        return [
            { sha: head, subject: `${branch} against ${base.name}` },
            { ...diff, intakes: [] }
        ];
    }
    /** In order. Git reads the next batch while the caller works on this one. */
    async *worksOf(commits, isShallow = false) {
        const batchAt = (start) => (0,unavailable/* ahead */.Uc)(this.#readBatch(commits.slice(start, start + COMMITS_PER_BATCH), isShallow));
        let next = batchAt(0);
        for (let start = 0; start < commits.length; start += COMMITS_PER_BATCH) {
            const batch = await next;
            next = batchAt(start + COMMITS_PER_BATCH);
            yield* batch;
        }
    }
    async #readBatch(commits, isShallow) {
        const git = this.#git;
        // The edge of a shallow clone would seem to add every file.
        const spans = commits.map(({ sha, parent }) => ({ to: sha, from: isShallow && !parent ? sha : undefined }));
        const diffs = await (0,diff_tree/* diffSpans */.xh)(git, spans);
        const contents = diffs.flatMap(read/* filesToRead */.l).flatMap(({ content, formerContent }) => [content, formerContent]);
        const ids = contents.flatMap((content) => (content && !(0,change/* isSubmodule */.Xz)(content) ? (0,change/* idOf */.TH)(content) : []));
        const blobs = await (0,git_blobs/* readBlobs */.b4)(git, ids, limits/* LIMITS */.b1.fileBytes);
        // The other commits of the batch may have used up the room that one would have had alone.
        const store = { git, ahead: new Map([...blobs].filter(([, blob]) => blob !== git_blobs/* NO_ROOM */.sP)) };
        return commits.map((commit, index) => {
            const range = { from: commit.parent ?? commit.sha, to: commit.sha, changes: diffs[index] ?? [], isComplete: true };
            return [commit, { ...(0,trees/* diffOf */.n_)(range, store), intakes: [] }];
        });
    }
}

// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
;// CONCATENATED MODULE: ./src/hosts/audit/printout.ts


const MOST_SHOWN = 10;
// JSON leaves these raw, and a terminal or a runner's log would obey them.
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/gu;
const severityOf = ({ blocks }) => (blocks ? 'blocker' : 'warning');
function asJson({ sha, findings, unread }) {
    const described = findings.map((finding) => {
        const { code, path, line, reason } = finding;
        return { severity: severityOf(finding), code, path, line, reason };
    });
    const json = JSON.stringify({ commit: sha, findings: described, ...(unread.length ? { unread } : {}) });
    return [json.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)];
}
/** Nothing for a commit without findings. */
function asText({ sha, subject, findings, unread }) {
    const entries = [
        ...findings.map((one) => `${severityOf(one)}  ${one.path}:${one.line}  ${one.reason} (${one.code})`),
        ...unread.map(({ path, why }) => `unread   ${path}  It was not read, because ${why}.`)
    ];
    if (!entries.length)
        return [];
    const rest = entries.length - MOST_SHOWN;
    const shown = [...entries.slice(0, MOST_SHOWN), ...(rest > 0 ? [`and ${rest} more, which --format json lists`] : [])];
    return [`${sha.slice(0, 10)} ${subject}`, ...shown.map((entry) => `  ${entry}`), ''].map(report_text/* logLine */.BP);
}
const unreadOf = ({ unread }) => (unread ? ` ${(0,message/* count */.U9)(unread, 'file')} could not be read.` : '');
function lastLineOf(tally) {
    const { commits, blocked, warned } = tally;
    if (!commits)
        return 'The range holds no commits other than merges. In A..B, the older commit comes first.';
    return `${(0,message/* count */.U9)(commits, 'commit')}: ${blocked} would block, ${warned} would only warn.${unreadOf(tally)}`;
}
function branchLineOf(tally, { subject }, { files }) {
    if (!files.length)
        return `${subject}: nothing has changed. To see the history, try "audit HEAD~50..HEAD".`;
    const verdict = tally.blocked ? 'would block' : tally.warned ? 'would only warn' : 'has no finding';
    return `${subject}: the change to ${(0,message/* count */.U9)(files.length, 'file')} ${verdict}.${unreadOf(tally)}`;
}

;// CONCATENATED MODULE: ./src/hosts/audit/run.ts













async function audit(works, isJson, env) {
    const tally = { commits: 0, blocked: 0, warned: 0, unread: 0 };
    const { stdout, stderr } = process;
    const showProgress = (text) => stderr.isTTY && env.TERM !== 'dumb' && stderr.write(`\r\x1b[K${text}`);
    for await (const [commit, work] of works) {
        const found = await (0,weakened_work.weakenedBy)(work);
        const lines = (isJson ? asJson : asText)({ ...commit, ...found });
        showProgress('');
        if (lines.length)
            stdout.write(`${lines.join('\n')}\n`);
        if (found.findings.length)
            tally[found.findings.some(({ blocks }) => blocks) ? 'blocked' : 'warned']++;
        tally.unread += found.unread.length;
        showProgress(`Read ${(0,message/* count */.U9)(++tally.commits, 'commit')}`);
        // Parsing never waits, so without this nothing would take what git has read ahead.
        await (0,promises_.setImmediate)();
    }
    showProgress('');
    return tally;
}
const UNSHALLOW = 'The clone is shallow: run "git fetch --unshallow" first.';
async function auditRange(log, range, isJson, env) {
    const [commits, isShallow] = await Promise.all([(0,unavailable/* attempt */.CD)(log.list(range)), log.isShallow()]);
    if (commits instanceof unavailable/* Unavailable */.$P) {
        if (commits.why.subkind !== 'unknown_revision')
            throw commits;
        // The last 50 commits of a shorter history are all of them.
        if (!isShallow && /^HEAD~\d+\.\.(?:HEAD)?$/.test(range))
            return auditRange(log, 'HEAD', isJson, env);
        const next = isShallow ? UNSHALLOW : 'Check that both of its ends exist. HEAD alone takes the whole history.';
        throw new usage/* UsageError */.eb(`${(0,problems/* quote */.h)(range)} is not a range of commits in this repository. ${next}`);
    }
    const tally = await audit(log.worksOf(commits, isShallow), isJson, env);
    const edge = isShallow && commits.some(({ parent }) => !parent)
        ? [`What the oldest commit changed is not known. ${UNSHALLOW}`]
        : [];
    return [tally, [...edge, lastLineOf(tally)]];
}
async function auditBranch(log, { baseRef, isJson }, env) {
    const branch = await log.branch(baseRef);
    if (!branch) {
        const next = (await log.isShallow()) ? UNSHALLOW : 'Name one with --base-ref, or give a range of commits.';
        throw new usage/* UsageError */.eb(`No base was found that shares a commit with this branch. ${next}`);
    }
    const tally = await audit(external_node_stream_.Readable.from([branch]), isJson, env);
    return [tally, [(0,report_text/* logLine */.BP)(branchLineOf(tally, ...branch))]];
}
/** Findings are written as they come, and the printout holds what is left to say. */
async function runAudit(request, env) {
    const { range, baseRef, isJson } = request;
    const path = (0,external_node_path_.resolve)(request.repoPath);
    if (range !== undefined && (/^-|^$/.test(range) || baseRef))
        throw new usage/* UsageError */.eb('audit takes one range of commits, such as HEAD~200..HEAD, or else --base-ref.');
    if (!(0,external_node_fs_.existsSync)(path))
        throw new usage/* UsageError */.eb(`The folder ${(0,problems/* quote */.h)(path)} does not exist.`);
    const isBare = ['HEAD', 'objects', 'refs'].every((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, name)));
    const root = isBare ? path : (0,files/* findRoot */.wg)(path);
    if (!root)
        throw new usage/* UsageError */.eb(`${(0,problems/* quote */.h)(path)} is not in a git repository. Name one with --repo-path.`);
    if (isBare && !range)
        throw new usage/* UsageError */.eb('A bare repository has no present branch. Give a range of commits.');
    const log = new CommitLog(root, env);
    const ended = await (0,unavailable/* attempt */.CD)(range ? auditRange(log, range, isJson, env) : auditBranch(log, request, env));
    if (!(ended instanceof unavailable/* Unavailable */.$P))
        return { stdout: '', stderr: ended[1], exitCode: ended[0].blocked ? 1 : 0 };
    const cure = ended.why.subkind === 'partial_clone'
        ? ' Run "git fetch --refetch --no-filter" first, or clone without --filter.'
        : '';
    const what = range ? 'history' : 'branch';
    return { stdout: '', stderr: [(0,report_text/* logLine */.BP)(`The ${what} could not be read: ${ended.message}.${cure}`)], exitCode: 2 };
}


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


/***/ }),

/***/ 1197:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: function() { return /* binding */ addedWorktrees; },
/* harmony export */   Il: function() { return /* binding */ readPresent; },
/* harmony export */   ap: function() { return /* binding */ snapshotSchema; },
/* harmony export */   ax: function() { return /* binding */ fingerprintOf; },
/* harmony export */   eY: function() { return /* binding */ snapshotOf; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2857);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5612);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1229);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(753);
/* harmony import */ var _sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(640);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2993);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(629);









const snapshotSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    root: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    takenAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN),
    branch: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    operation: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Where the branches and remote-tracking refs stood. */
    tips: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The other worktrees that were there. An older note does not say. */
    worktrees: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), _stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .stampSchema */ .zg]))
});
async function readPresent(root, session, isExcused) {
    (0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseIfSwapped */ .s_)(root);
    const git = new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(root, session);
    const reading = (0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readCheckout */ .b$)(git);
    const [checkout, worktrees, { paths }] = await Promise.all([
        reading,
        reading.then(_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readOtherWorktrees */ .vD),
        (0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__/* .readUncommitted */ .U)(git, reading, () => Promise.resolve([]))
    ]);
    // A worktree inside the checkout is listed as an untracked folder.
    const nested = worktrees.map(({ path }) => `${(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathInRepository */ .zB)(root, path)}/`);
    const counted = paths.filter((path) => !isExcused?.(path) && !nested.includes(path));
    return { checkout, worktrees, uncommitted: await (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .stampsOf */ .cH)(git, counted) };
}
function snapshotOf({ checkout, worktrees, uncommitted }) {
    const { git, head, branch, operation, refs } = checkout;
    const tips = [...new Set([...refs.values(), ...worktrees.map((worktree) => worktree.head)])];
    const position = { root: git.root, takenAt: Date.now(), head, branch, operation, tips };
    return { ...position, worktrees: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_8__/* .pathsOf */ .wG)(worktrees), uncommitted: [...uncommitted] };
}
function addedWorktrees({ worktrees: known }, { worktrees }) {
    return known ? worktrees.filter(({ path }) => !known.includes(path)) : [];
}
/** Changes with an edit, a commit, a switch of branch or a push. */
function fingerprintOf({ checkout: { head, branch, operation, refs }, uncommitted }) {
    const refsAtHead = [...refs].filter(([, sha]) => sha === head);
    const files = [...uncommitted].map(([path, stamp]) => `${path}\0${(0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .identityOf */ .cu)(stamp)}`).sort();
    return (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(JSON.stringify([head, branch, operation, refsAtHead, files]));
}


/***/ }),

/***/ 629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: function() { return /* binding */ isSame; },
/* harmony export */   QU: function() { return /* binding */ withEdits; },
/* harmony export */   cH: function() { return /* binding */ stampsOf; },
/* harmony export */   cu: function() { return /* binding */ identityOf; },
/* harmony export */   ol: function() { return /* binding */ digestOf; },
/* harmony export */   zg: function() { return /* binding */ stampSchema; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2857);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(196);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2993);
/* harmony import */ var _sources_trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2791);
/* harmony import */ var _weakened_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3516);
/* harmony import */ var _weakened_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1750);
/* harmony import */ var _weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5673);











/** Past these, a file is known by its size and times, so that a heap of untracked data slows no turn. */
const MOST_READ = { files: 1000, bytes: 16 * 2 ** 20 };
const stampSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    /** Null if nothing is there. */
    stats: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().nullable(),
    digest: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    /** Kept only where a weakened check could be found, so that other files, which may hold secrets, are not copied. */
    text: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional()
});
const digestOf = (data) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('base64');
const identityOf = ({ stats, digest }) => digest ?? stats;
function isSame(one, other) {
    return one.digest && other.digest ? one.digest === other.digest : one.stats === other.stats;
}
async function submoduleDigest(git) {
    const [head, { paths }] = await Promise.all([
        git.read(['rev-parse', '--quiet', '--verify', 'HEAD'], _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu, { mayDecline: true }),
        (0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__/* .readStatus */ .r)(git)
    ]);
    const stamps = [...(await stampsOf(git, paths))].map(([path, stamp]) => [path, identityOf(stamp)]);
    return digestOf(JSON.stringify([head, stamps]));
}
const holdsChecks = (path) => (0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .mayHoldChecks */ .eP)(path) && !['other', 'ignored'].includes((0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(path));
function contentStamp(path, bytes, { mode }) {
    const isKept = holdsChecks(path) || bytes.includes('<'.repeat(7)) || (0,_weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_10__/* .gainsHint */ .k)({ path, before: '', after: bytes.toString() });
    return { digest: `${mode & 0o100}${digestOf(bytes)}`, text: isKept ? bytes.toString() : undefined };
}
async function stampsOf(git, paths) {
    const stamps = new Map();
    const room = { ...MOST_READ };
    const fits = ({ size }) => size <= _weakened_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b1.fileBytes && room.files-- > 0 && (room.bytes -= size) >= 0;
    const checksFirst = paths.length > MOST_READ.files ? new Set([...paths.filter(holdsChecks), ...paths]) : paths;
    for (const path of checksFirst) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.root, path);
        const found = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(absolute);
        const stats = found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : null;
        const bytes = found?.isFile() && fits(found) ? (0,_sources_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .blobOnDisk */ .S7)(absolute, _weakened_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b1.fileBytes) : undefined;
        if (found && Buffer.isBuffer(bytes))
            stamps.set(path, { stats, ...contentStamp(path, bytes, found) });
        else if (found?.isSymbolicLink())
            stamps.set(path, { stats, digest: `link to ${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(absolute)}` });
        else if (!found?.isDirectory())
            stamps.set(path, { stats });
        // Git ends the name of an untracked repository with a slash. What happens in there is not this checkout's work.
        else if (path.endsWith('/') || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(absolute, '.git')))
            stamps.set(path, { stats, digest: 'folder' });
        else
            stamps.set(path, { stats, digest: await submoduleDigest(git.at(absolute)) });
    }
    return stamps;
}
/** A tree with the edits that were uncommitted on top of it. */
function withEdits(tree, edits) {
    const overlaid = (committed, paths, valueOf) => {
        for (const path of paths) {
            const edit = edits.get(path);
            if (edit?.stats)
                committed.set(path, valueOf(edit));
            else if (edit)
                committed.delete(path);
        }
        return committed;
    };
    const modeOf = ({ digest }) => (digest?.startsWith('64') ? 'executable' : 'file');
    const blobOf = ({ digest, text = '' }) => digest ? Buffer.from(text) : { unread: 'too much was uncommitted before the turn to keep a copy of it' };
    return {
        list: async (paths) => overlaid(await tree.list(paths), paths, modeOf),
        read: async (paths, limitBytes) => overlaid(await tree.read(paths, limitBytes), paths, blobOf)
    };
}


/***/ })

};
;