"use strict";
exports.id = 840;
exports.ids = [840];
exports.modules = {

/***/ 4840:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runProve: function() { return /* binding */ runProve; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/evidence/work.ts
var evidence_work = __webpack_require__(8677);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/weakened/work.ts + 3 modules
var weakened_work = __webpack_require__(4858);
// EXTERNAL MODULE: ./src/collect/declared.ts
var collect_declared = __webpack_require__(7710);
// EXTERNAL MODULE: ./src/collect/weakened.ts
var weakened = __webpack_require__(466);
;// CONCATENATED MODULE: ./src/collect/branch.ts






/** A branch with what is uncommitted, in the terms that the rules read. */
async function evidenceOfBranch(request, { head, branch }, { baseName, fork, work }, { command, proof, findings }) {
    const declared = (0,collect_declared/* declaredEvidence */.cC)(request, await (0,collect_declared/* readStepFiles */.s)(request));
    const found = declared.policy.weakened_checks === 'ignore' ? undefined : await (0,weakened_work.weakenedBy)(work);
    return {
        ...declared,
        base_ref: baseName,
        subject: evidence_work/* subject */.bc.parse({
            present: true,
            kind: 'checkout',
            sha: head,
            branch: branch ?? null,
            on_expected_branch: true,
            holds_work: true,
            has_commits: fork !== head,
            start_sha: fork,
            diff_remains: 'yes',
            already_in_base: false,
            changed: 'yes',
            changed_files: (0,lists/* sample */.XM)((0,change/* pathsOf */.wG)(work.files)),
            planning_files: (0,lists/* sample */.XM)([]),
            pushed: 'not_applicable',
            cause: null
        }),
        verification: { ...declared.verification, command, proof },
        weakened: (0,weakened/* weakenedEvidence */.IA)(found && { ...found, findings: [...findings, ...found.findings] })
    };
}

// EXTERNAL MODULE: ./src/collect/reading.ts + 16 modules
var reading = __webpack_require__(9064);
// EXTERNAL MODULE: ./src/collect/verification.ts + 1 modules
var verification = __webpack_require__(4005);
// EXTERNAL MODULE: ./src/collect/worktree.ts
var worktree = __webpack_require__(5357);
// EXTERNAL MODULE: ./src/gather.ts + 2 modules
var gather = __webpack_require__(8109);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/weakened/source/hint.ts
var hint = __webpack_require__(5673);
// EXTERNAL MODULE: ./src/work/branch.ts
var branch = __webpack_require__(5049);
// EXTERNAL MODULE: ./src/work/turn/snapshot.ts
var snapshot = __webpack_require__(1197);
;// CONCATENATED MODULE: ./src/gather-branch.ts














const OR_A_START = 'or a commit with --start-sha. "--start-sha HEAD" judges only what is uncommitted.';
async function findBranch(present, { start_sha: start, base_ref: base }) {
    const named = start ?? base;
    const found = await (0,branch/* workOfBranch */.b)(present, named);
    if (!found)
        throw new unavailable/* Unresolved */.UG(start ? 'start_not_found' : 'base_not_found', named ? `${(0,problems/* quote */.h)(named)} does not exist, or shares no commit with this branch.` : 'No base branch was found.', `${present.checkout.isShallow ? 'The clone is shallow: run "git fetch --unshallow". Or name' : 'Name'} a branch with --base-ref, ${OR_A_START}`);
    if (found.work.files.length)
        return found;
    throw new unavailable/* Unresolved */.UG('nothing_to_judge', `Nothing is uncommitted, and nothing differs from ${found.baseName}.`, 'Switch to the branch that holds the work. To judge the last commit, add --start-sha HEAD~1.');
}
async function proveBranch(run) {
    const { request, clock } = run;
    const root = (0,worktree/* checkoutRootOf */.Uf)(request) ?? request.workspace;
    const git = (0,gather/* childSession */.Ff)(run, root, clock.limits.gitMs);
    await (0,gather/* clearUpAfterProof */.dF)(run, git);
    const present = await (0,snapshot/* readPresent */.Il)(root, git);
    const { checkout, uncommitted } = present;
    const branch = await findBranch(present, request.settings);
    // An untracked file that the command writes, such as a coverage report, is left from an earlier run of it.
    const began = Date.now();
    let asVerified;
    const isOutput = ({ path, status }) => status === 'added' && !(0,hint/* isSource */._)(path) && uncommitted.has(path) && ((0,files/* modifiedAt */.L4)((0,external_node_path_.join)(root, path)) ?? 0) > began;
    const work = () => (asVerified ??= { ...branch.work, files: branch.work.files.filter((file) => !isOutput(file)) });
    const proof = (0,verification/* proofJobOf */.lu)(request, () => Promise.resolve(work()), () => false);
    const verified = await (0,gather/* runVerification */.tM)(run, { checkout, proof, ignoredImports: (0,lists/* sample */.XM)([]) });
    return evidenceOfBranch(request, checkout, { ...branch, work: work() }, verified);
}
/** The evidence for the `prove` command: the present branch as it lies on the disk, with no request. */
async function* gatherBranch(run) {
    if ((0,gather/* hasInvalidInput */.CX)(run.request))
        return;
    try {
        yield { evidence: await proveBranch(run) };
    }
    catch (error) {
        if (!(error instanceof unavailable/* Unavailable */.$P || error instanceof unavailable/* Unresolved */.UG))
            throw error;
        yield { evidence: (0,reading/* withFailure */.fd)((0,collect_declared/* declaredEvidence */.cC)(run.request, collect_declared/* NO_STEP_FILES */.By), error) };
    }
}

// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/hosts/cli/gate.ts + 5 modules
var gate = __webpack_require__(4918);
// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
// EXTERNAL MODULE: ./src/hosts/lifecycle.ts
var lifecycle = __webpack_require__(1539);
;// CONCATENATED MODULE: ./src/hosts/prove/run.ts









/** Of the output of tests that fail, so many characters at the end are shown. */
const MOST_KEPT = 2 ** 20;
const log = (line) => void process.stderr.write(`${line}\n`);
async function guessedCommand(root) {
    const guess = (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(438), __webpack_require__.e(616), __webpack_require__.e(420)]).then(__webpack_require__.bind(__webpack_require__, 2420))).guessTestCommand(root);
    if (!guess)
        throw new usage/* UsageError */.eb('No test command was found in this project. Name it with --verify-command.');
    log((0,report_text/* logLines */.OG)(`The test command, from ${guess.source}: ${guess.command.replaceAll('\n', ' && ')}`));
    return guess.command;
}
/** Judges the present branch against its base, with what is uncommitted. */
async function runProve({ format, ...flags }, env) {
    const path = (0,external_node_path_.resolve)(flags.repo_path ?? '.');
    const root = (0,external_node_fs_.existsSync)(path) ? (0,files/* findRoot */.wg)(path) : undefined;
    if (!root)
        throw new usage/* UsageError */.eb(`${(0,problems/* quote */.h)(path)} is not in a git checkout. Run this in your project.`);
    const folder = flags.repo_path ? path : root;
    const command = flags.verify_command ?? (await guessedCommand(folder));
    let output = '';
    const outcome = await (0,lifecycle/* runToOutcome */.J)({
        host: 'cli',
        inputs: { ...flags, mode: 'prove', offline: 'true', repo_path: folder, verify_command: command },
        env,
        workspace: process.cwd(),
        gather: gatherBranch,
        log,
        onOutput: (lines) => (output = `${output.length > 2 * MOST_KEPT ? output.slice(-MOST_KEPT) : output}${lines}\n`)
    });
    // The proof follows only a verification that passes, so this is the output of that one run.
    const ran = outcome.mode === 'gate' ? outcome.evidence.verification.command : undefined;
    if (ran?.present && ran.result === 'failed')
        log(output.slice(-MOST_KEPT));
    return (0,gate.printoutOf)(outcome, format ?? (process.stdout.isTTY ? 'people' : 'text'), env);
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