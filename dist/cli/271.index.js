"use strict";
exports.id = 271;
exports.ids = [271];
exports.modules = {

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
// EXTERNAL MODULE: ./src/weakened/work.ts + 3 modules
var weakened_work = __webpack_require__(4858);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/git/blobs.ts
var git_blobs = __webpack_require__(4193);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/git/git.ts
var git = __webpack_require__(753);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/read.ts
var read = __webpack_require__(6956);
// EXTERNAL MODULE: ./src/work/branch.ts
var work_branch = __webpack_require__(5049);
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
        const present = await (0,snapshot/* readPresent */.Il)(this.#git.root, this.#session);
        const { head, branch = 'HEAD' } = present.checkout;
        const found = await (0,work_branch/* workOfBranch */.b)(present, baseRef);
        return found && [{ sha: head, subject: `${branch} against ${found.baseName}` }, found.work];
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
        const { code, path, line, reason, cure } = finding;
        return { severity: severityOf(finding), code, path, line, reason, cure };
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

/***/ 5049:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ workOfBranch; }
/* harmony export */ });
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5612);
/* harmony import */ var _contract_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(623);
/* harmony import */ var _contract_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7817);
/* harmony import */ var _sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1229);
/* harmony import */ var _sources_git_local_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6459);
/* harmony import */ var _sources_trees_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2791);






/** What installing and running leave behind is nobody's work, even where no .gitignore says so. */
const LEFT_BY_TOOLS = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .folderNamed */ .Aq)(/node_modules|\.?venv|__pycache__|\.pytest_cache|[\w.-]+\.egg-info/);
/** The present branch since it parted from its base, with what is uncommitted. Undefined if there is no such point. */
async function workOfBranch({ checkout, uncommitted }, baseRef) {
    const { git, head } = checkout;
    const local = new _sources_git_local_history_js__WEBPACK_IMPORTED_MODULE_1__/* .LocalHistory */ .a(checkout);
    const base = baseRef
        ? { name: baseRef, tip: (await local.resolve(baseRef)) ?? (await local.resolve(`origin/${baseRef}`)) }
        : (0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultBranchIn */ .Hl)(checkout);
    const fork = base?.tip && (await local.mergeBase(base.tip, head));
    if (!fork)
        return undefined;
    // Git ends the name of an untracked repository with a slash.
    const edited = [...uncommitted.keys()].filter((path) => !LEFT_BY_TOOLS.test(path) && !path.endsWith('/'));
    const paths = new Set([...(0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(await local.changes(fork, head)), ...edited]);
    const diff = await (0,_contract_work_js__WEBPACK_IMPORTED_MODULE_5__/* .diffBetween */ .A)((0,_sources_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .commitTree */ .SC)({ git }, fork), (0,_sources_trees_js__WEBPACK_IMPORTED_MODULE_2__/* .diskTree */ .cF)(git.root), [...paths]);
    return { baseName: base.name, fork, work: { ...diff, intakes: [] } };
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2857);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(196);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2993);
/* harmony import */ var _sources_trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2791);
/* harmony import */ var _weakened_edit_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9016);
/* harmony import */ var _weakened_fitted_signs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2939);
/* harmony import */ var _weakened_limits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3516);
/* harmony import */ var _weakened_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1750);
/* harmony import */ var _weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5673);













/** Past these, a file is known by its size and times, so that a heap of untracked data slows no turn. */
const MOST_READ = { files: 1000, bytes: 16 * 2 ** 20 };
const stampSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    /** Null if nothing is there. */
    stats: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().nullable(),
    digest: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().optional(),
    /** Kept only where a weakened check could be found, so that other files, which may hold secrets, are not copied. */
    text: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().optional()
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
const holdsChecks = (path) => (0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .mayHoldChecks */ .eP)(path) && !['other', 'ignored'].includes((0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .kindOf */ .I)(path));
function contentStamp(path, bytes, { mode }) {
    const mayTell = (text) => (0,_weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_11__/* .holdsHint */ .w)(text) || (0,_weakened_fitted_signs_js__WEBPACK_IMPORTED_MODULE_7__/* .mayHoldSign */ .iD)(path, (0,_weakened_edit_js__WEBPACK_IMPORTED_MODULE_12__/* .normalised */ .Z7)(text));
    const isKept = holdsChecks(path) || bytes.includes('<'.repeat(7)) || ((0,_weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_11__/* .isSource */ ._)(path) && mayTell(bytes.toString()));
    return { digest: `${mode & 0o100}${digestOf(bytes)}`, text: isKept ? bytes.toString() : undefined };
}
async function stampsOf(git, paths) {
    const stamps = new Map();
    const room = { ...MOST_READ };
    const fits = ({ size }) => size <= _weakened_limits_js__WEBPACK_IMPORTED_MODULE_8__/* .LIMITS */ .b1.fileBytes && room.files-- > 0 && (room.bytes -= size) >= 0;
    const checksFirst = paths.length > MOST_READ.files ? new Set([...paths.filter(holdsChecks), ...paths]) : paths;
    for (const path of checksFirst) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.root, path);
        const found = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(absolute);
        const stats = found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : null;
        const bytes = found?.isFile() && fits(found) ? (0,_sources_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .blobOnDisk */ .S7)(absolute, _weakened_limits_js__WEBPACK_IMPORTED_MODULE_8__/* .LIMITS */ .b1.fileBytes) : undefined;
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