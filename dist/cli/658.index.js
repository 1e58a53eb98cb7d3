"use strict";
exports.id = 658;
exports.ids = [658,391];
exports.modules = {

/***/ 3391:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runVerifyCommand: function() { return /* binding */ runVerifyCommand; }
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _sources_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3844);




const LOGGED_BYTES = 32 * 2 ** 20;
const LONGEST_LINE = 64 * 1024;
const KEPT_BYTES = 16 * 1024;
const SHOWN_LINES = 40;
/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder();
    let unfinished = '';
    return (chunk) => {
        const lines = (unfinished + (chunk ? decoder.write(chunk) : decoder.end())).split(/\r?\n/);
        unfinished = lines.pop() ?? '';
        if (unfinished && (!chunk || unfinished.length > LONGEST_LINE)) {
            lines.push(unfinished);
            unfinished = '';
        }
        for (const line of lines)
            take((0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(line));
    };
}
function endOf(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(output.toString())
        .trimEnd()
        .split(/\r\n|[\r\n]/)
        .slice(-SHOWN_LINES)
        .join('\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
/** `log` gets each line as the command printed it, and must make it safe to show. */
async function runVerifyCommand(command, session, log) {
    const readers = log && { stdout: lineReader(log), stderr: lineReader(log) };
    let [bytes, end] = [0, Buffer.alloc(0)];
    const failure = await (0,_sources_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .runShell */ .E)(command, session, {
        stopsAtFirstFailure: true,
        onOutput: (chunk, stream) => {
            end = Buffer.concat([end, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
            if (bytes < LOGGED_BYTES)
                readers?.[stream](chunk);
            bytes += chunk.length;
        }
    });
    if (bytes > LOGGED_BYTES)
        log?.(`Only the first ${(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .mebibytes */ .jh)(LOGGED_BYTES)} of the output are in this log.`);
    else
        for (const flush of Object.values(readers ?? {}))
            flush();
    return failure
        ? { present: true, result: 'failed', ending: failure, output_end: endOf(end) }
        : { present: true, result: 'passed', ending: null, output_end: '' };
}


/***/ }),

/***/ 6658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: function() { return /* binding */ judge; }
});

// EXTERNAL MODULE: ./src/classify/facts.ts + 2 modules
var classify_facts = __webpack_require__(3257);
// EXTERNAL MODULE: ./src/classify/rule.ts
var rule = __webpack_require__(5182);
// EXTERNAL MODULE: ./src/classify/rules/checkout.ts
var checkout = __webpack_require__(7348);
// EXTERNAL MODULE: ./src/classify/rules/delivery.ts
var delivery = __webpack_require__(7864);
// EXTERNAL MODULE: ./src/classify/rules/failures.ts
var failures = __webpack_require__(1731);
// EXTERNAL MODULE: ./src/classify/rules/hollow.ts
var hollow = __webpack_require__(9299);
// EXTERNAL MODULE: ./src/classify/rules/weakened.ts
var weakened = __webpack_require__(1514);
// EXTERNAL MODULE: ./src/collect/verify-command/run.ts
var run = __webpack_require__(3391);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/contract/seal.ts
var seal = __webpack_require__(9481);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/report/feedback.ts
var feedback = __webpack_require__(1112);
// EXTERNAL MODULE: ./src/collect/declared.ts + 1 modules
var collect_declared = __webpack_require__(4978);
// EXTERNAL MODULE: ./src/collect/step-files.ts
var step_files = __webpack_require__(8492);
// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
// EXTERNAL MODULE: ./src/contract/weakening.ts
var weakening = __webpack_require__(1187);
// EXTERNAL MODULE: ./src/weakened/find.ts + 1 modules
var find = __webpack_require__(4085);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git/changed-files.ts
var changed_files = __webpack_require__(8731);
// EXTERNAL MODULE: ./src/sources/git/stored-blobs.ts
var stored_blobs = __webpack_require__(2963);
// EXTERNAL MODULE: ./src/hosts/hook/turn/stamps.ts
var stamps = __webpack_require__(4887);
;// CONCATENATED MODULE: ./src/hosts/hook/turn/versions.ts






async function inCommit(git, commit, paths) {
    const wanted = new Set(paths);
    const blobs = new Map();
    await git.eachRecord(['ls-tree', '-r', '-z', commit], (record) => {
        const tab = record.indexOf('\t');
        const path = record.slice(tab + 1);
        if (wanted.has(path)) {
            const [mode = '', , id = ''] = record.slice(0, tab).split(' ');
            blobs.set(path, (0,change/* blobOf */.DE)((0,change/* contentOf */.$E)(mode, id)));
        }
        return tab > 0;
    });
    return {
        has: (path) => blobs.has(path),
        async read(asked, limitBytes) {
            const ids = asked.flatMap((path) => blobs.get(path) ?? []);
            const texts = await (0,stored_blobs/* readStoredBlobs */.u)(git, ids, limitBytes);
            return asked.map((path) => texts.get(blobs.get(path) ?? '') ?? '');
        }
    };
}
function onDisk(root) {
    const read = (path, limitBytes) => {
        const stats = (0,files/* statsOf */.LZ)(path);
        if (!stats?.isFile())
            return '';
        if (stats.size > limitBytes)
            return { unread: `it is larger than ${(0,files/* sizeName */.TK)(limitBytes)}` };
        const bytes = (0,stamps/* bytesAt */.L1)(path);
        return bytes ? (0,files/* textOf */.b6)(bytes) : { unread: 'it cannot be opened' };
    };
    return {
        has: (path) => (0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, path)) !== undefined,
        read: (paths, limitBytes) => Promise.resolve(paths.map((path) => read((0,external_node_path_.join)(root, path), limitBytes)))
    };
}
/** A commit with the edits that were uncommitted on top of it. */
function withEdits(commit, edits) {
    const textOfEdit = ({ stats, digest, text = '' }) => stats === null || digest ? text : { unread: 'too much was uncommitted before the turn to keep a copy of it' };
    return {
        has: (path) => (edits.has(path) ? edits.get(path)?.stats !== null : commit.has(path)),
        async read(paths, limitBytes) {
            const committed = await commit.read(paths, limitBytes);
            return paths.map((path, index) => {
                const edit = edits.get(path);
                return edit ? textOfEdit(edit) : (committed[index] ?? '');
            });
        }
    };
}
function changesBetween(before, after, paths) {
    const files = paths.flatMap((path) => {
        if (before.has(path))
            return [{ path, status: after.has(path) ? 'modified' : 'deleted' }];
        return after.has(path) ? [{ path, status: 'added' }] : [];
    });
    const read = async (asked, limitBytes) => {
        const names = asked.map(({ path }) => path);
        const [earlier, later] = await Promise.all([before.read(names, limitBytes), after.read(names, limitBytes)]);
        return names.map((_, index) => (0,changed_files/* bothSides */.g)(earlier[index], later[index]));
    };
    return { files, isComplete: true, read };
}

;// CONCATENATED MODULE: ./src/hosts/hook/turn/weakened.ts




/** Each is compared with every other. A turn has one, or two after a pull. */
const MOST_BASES = 3;
/** The versions that the turn was handed: the checkout at its start, and then the commits that it built on. */
async function handedVersions({ start, present, bases, changed }) {
    const { git, operation } = present.checkout;
    const others = [...(operation === 'merge' ? ['MERGE_HEAD'] : []), ...bases.filter((sha) => sha !== start.head)];
    return Promise.all([
        inCommit(git, start.head, changed).then((commit) => withEdits(commit, new Map(start.uncommitted))),
        ...others.slice(0, MOST_BASES).map((commit) => inCommit(git, commit, changed))
    ]);
}
/** What the files have lost since `origin`, unless another version that the turn was handed had lost it already. */
async function lostSince(origin, handed, turn) {
    const upTo = (version) => (0,find.findWeakenings)(changesBetween(origin, version, turn.changed));
    const { findings, unread } = await upTo(onDisk(turn.start.root));
    const inherited = [];
    for (const other of findings.length ? handed.filter((version) => version !== origin) : [])
        inherited.push((await upTo(other)).findings);
    return { findings: (0,weakening/* except */.iu)(findings, inherited.flat()), unread };
}
async function weakenedBy(turn) {
    if (!turn.changed.length)
        return { status: 'not_read' };
    const handed = await handedVersions(turn);
    const found = [];
    const unread = new Map();
    for (const origin of handed.slice(turn.hasSwitched && handed.length > 1 ? 1 : 0)) {
        const lost = await lostSince(origin, handed, turn);
        found.push(...(0,weakening/* except */.iu)(lost.findings, found));
        for (const { path, why } of lost.unread)
            unread.set(path, why);
    }
    return {
        status: 'read',
        ...(0,weakening/* byEffect */.xG)(found),
        unread: (0,sample/* sample */.XM)([...unread].map(([path, why]) => ({ path, why }))),
        cause: null
    };
}

;// CONCATENATED MODULE: ./src/hosts/hook/evidence.ts






/** By the remote-tracking refs, since the remote is not asked. */
async function isPushed({ git, head, remotes }) {
    if (!remotes.length)
        return 'not_applicable';
    return (await git.read(['rev-list', '--max-count=1', head, '--not', '--remotes', '--'], output/* objectId */.Tu)) ? 'no' : 'yes';
}
function checkoutEvidence({ start, present, uncommitted }) {
    const { head, branch, remotes, pushRemote, operation } = present.checkout;
    const begun = operation === start.operation ? undefined : operation;
    const remote = remotes.find(({ name }) => name === 'origin') ?? remotes[0];
    return {
        status: 'read',
        head_sha: head,
        branch: branch ?? null,
        remote: remote ? 'other' : 'none',
        push_remote: pushRemote ?? remote?.name ?? 'origin',
        dirty_worktree: uncommitted.length > 0 || begun !== undefined,
        uncommitted: (0,sample/* sample */.XM)(uncommitted),
        unreadable: (0,sample/* sample */.XM)([]),
        excused: (0,sample/* sample */.XM)([]),
        operation: begun ?? null
    };
}
async function subjectEvidence({ request, require }, turn) {
    const { start, present, committed, uncommitted, leftBranches } = turn;
    const isPlan = (0,globs/* pathMatcher */.kZ)(request.settings.planning_paths);
    const paths = [...new Set([...committed, ...uncommitted])];
    const work = paths.filter((path) => !isPlan(path));
    const changed = work.length ? 'yes' : 'no';
    return {
        present: true,
        kind: 'checkout',
        sha: present.checkout.head,
        branch: present.checkout.branch ?? null,
        on_expected_branch: true,
        branch_never_created: false,
        holds_work: committed.length > 0,
        has_commits: committed.length > 0,
        start_sha: start.head,
        credit: null,
        diff_remains: changed,
        already_in_base: false,
        changed,
        changed_files: (0,sample/* sample */.XM)(work),
        planning_files: (0,sample/* sample */.XM)(paths.filter(isPlan)),
        pushed: require === 'push' ? await isPushed(present.checkout) : 'not_applicable',
        left_behind: (0,sample/* sample */.XM)(leftBranches.map((name) => ({ kind: 'branch', name }))),
        unpushed_submodules: (0,sample/* sample */.XM)([]),
        unchecked_submodules: (0,sample/* sample */.XM)([]),
        cause: null
    };
}
/** A turn, in the terms that the gate's rules read. */
async function evidenceOf(policy, turn, command) {
    const declared = (0,collect_declared/* declaredEvidence */.c)(policy.request, step_files/* NO_STEP_FILES */.B);
    return {
        ...declared,
        git: checkoutEvidence(turn),
        subject: await subjectEvidence(policy, turn),
        verification: { ...declared.verification, command: command ?? declared.verification.command },
        weakened: declared.policy.weakened_checks === 'ignore' ? declared.weakened : await weakenedBy(turn)
    };
}

// EXTERNAL MODULE: ./src/hosts/hook/turn/snapshot.ts
var snapshot = __webpack_require__(4087);
// EXTERNAL MODULE: ./src/hosts/hook/turn/turn.ts + 1 modules
var turn_turn = __webpack_require__(5505);
;// CONCATENATED MODULE: ./src/hosts/hook/judge.ts















/** As in the gate, work is to be pushed only once nothing else is wrong with it. */
const unpushedWork = (facts, earlier) => facts.changed && !facts.meetsRequirement && !earlier.length ? (0,delivery/* notPushed */.vs)(facts) : undefined;
const ALWAYS = [failures/* failedCommand */.xq, weakened/* weakenedChecks */.k0];
const WITH_REQUIRE = [checkout/* unfinishedOperation */.Ne, checkout/* uncommittedFiles */.bY, hollow/* hollowSuccess */.l, ...ALWAYS, unpushedWork];
function verify({ policy, session, folder, root }, turn) {
    const { verify_command: command, planning_paths: plans } = policy.request.settings;
    if (!command || turn.changed.every((0,globs/* pathMatcher */.kZ)(plans)))
        return undefined;
    const cwd = root === turn.start.root ? folder : turn.start.root;
    return (0,run.runVerifyCommand)(command, { ...session, cwd, limitMs: policy.verifyMs });
}
/** A command that hangs or floods would cost as much again on every try. */
const wasCutOff = (command) => command?.result === 'failed' && !command.ending?.startsWith('ended with');
const reasonOf = ({ reason }) => (0,message/* plain */.pj)(reason);
/** Applies those of the gate's rules that need no request. */
async function judge(call, asLeft) {
    const command = await verify(call, asLeft);
    call.session.signal.throwIfAborted();
    const turn = command ? await (0,turn_turn/* readTurn */.o)(call, asLeft.start) : asLeft;
    const evidence = (0,seal/* seal */.od)(await evidenceOf(call.policy, turn, command), call.secrets);
    const facts = (0,classify_facts/* factsOf */.x)(evidence);
    const blockers = (0,rule/* applyRules */.I)(call.policy.require ? WITH_REQUIRE : ALWAYS, facts);
    return {
        faults: blockers.map(reasonOf),
        feedback: wasCutOff(command) ? '' : (0,feedback/* agentFeedback */.T)(evidence, blockers),
        warnings: [(0,weakened/* loosenedChecks */.p0)(facts, !blockers.length) ?? []].flat().map(reasonOf),
        state: (0,snapshot/* fingerprintOf */.ax)(turn.present)
    };
}


/***/ }),

/***/ 831:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ Pairing; },
/* harmony export */   c: function() { return /* binding */ sum; }
/* harmony export */ });
/* harmony import */ var _contract_group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2623);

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
        const candidates = (0,_contract_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)([...this.added].reverse(), keyOf);
        candidates.delete(null);
        for (const old of this.gone) {
            const now = candidates.get(keyOf(old))?.pop();
            if (now !== undefined)
                this.pair(old, now);
        }
        return this;
    }
}


/***/ }),

/***/ 581:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ together; },
/* harmony export */   m: function() { return /* binding */ compared; }
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3516);

/** Runs one comparison of files. If it cannot finish, they are named as unread, and the other comparisons still stand. */
function compared(edits, compare) {
    if (!edits.length)
        return { findings: [], unread: [] };
    try {
        return (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withinTime */ .dn)(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.compareMs, compare);
    }
    catch (error) {
        return { findings: [], unread: edits.map(({ path }) => ({ path, why: (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .whyUnread */ .Ms)(error) })) };
    }
}
function together(parts) {
    return { findings: parts.flatMap(({ findings }) => findings), unread: parts.flatMap(({ unread }) => unread) };
}


/***/ }),

/***/ 4085:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findWeakenings: function() { return /* binding */ findWeakenings; }
});

// EXTERNAL MODULE: ./src/weakened/compare.ts
var compare = __webpack_require__(581);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/text.ts
var weakened_text = __webpack_require__(3207);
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
    const { added } = new collections/* Pairing */.X(edits.flatMap((edit) => conflictsIn(edit, edit.before)), edits.flatMap((edit) => conflictsIn(edit, edit.after)))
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
        const line = (0,weakened_text/* lineFinder */.ze)(edit.after)((inCode ?? first).start);
        return [{ code: 'conflict_markers', blocks: inCode !== undefined, path: edit.path, line, test: null, reason }];
    });
}

// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/read.ts
var read = __webpack_require__(6956);
;// CONCATENATED MODULE: ./src/weakened/find.ts




const NOTHING = { findings: [], unread: [] };
const RUST_TEST = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m;
async function inTests(changes, { edits, unseen }) {
    const tests = edits.filter(({ kind, before, after }) => kind === 'test' || (kind === 'inline' && [before, after].some((s) => RUST_TEST.test(s))));
    if (!tests.length)
        return NOTHING;
    const { findInTests } = await Promise.all(/* import() */[__webpack_require__.e(291), __webpack_require__.e(241)]).then(__webpack_require__.bind(__webpack_require__, 4241));
    const seesAll = changes.isComplete && !unseen.has('test') && !unseen.has('inline');
    return findInTests(tests, { files: changes.files, edits, seesAll });
}
async function inSettings(changes, { edits, unseen }) {
    const settings = edits.filter(({ path, previousPath }) => (0,paths/* holdsSettings */.cJ)(path) || (0,paths/* holdsSettings */.cJ)(previousPath));
    if (!settings.length)
        return NOTHING;
    const { findInSettings } = await __webpack_require__.e(/* import() */ 233).then(__webpack_require__.bind(__webpack_require__, 1233));
    return findInSettings(settings, changes.isComplete && !unseen.has('workflow') && !unseen.has('settings'));
}
function inAnyFile({ edits }) {
    const marked = edits.filter(({ before, after }) => [before, after].some((side) => side.includes('<'.repeat(7))));
    return (0,compare/* compared */.m)(marked, () => ({ findings: findConflictMarkers(marked), unread: [] }));
}
/** A grammar takes as long to load as a file to arrive. A failure is reported by the parse that needs it. */
function loadGrammarsAhead(tests) {
    for (const grammar of new Set(tests.flatMap((path) => (0,paths/* grammarOf */.Le)(path) ?? [])))
        __webpack_require__.e(/* import() */ 291).then(__webpack_require__.bind(__webpack_require__, 4291)).then(({ loadOnce }) => loadOnce(grammar)).catch(() => undefined);
}
const find_compare = (one, other) => Number(one > other) - Number(one < other);
function inOrder(one, other) {
    return (Number(other.blocks) - Number(one.blocks) ||
        find_compare(one.path, other.path) ||
        one.line - other.line ||
        find_compare(one.code, other.code) ||
        find_compare(one.reason, other.reason));
}
/** Finds the checks that a change switched off or loosened. Blocking findings come first, then by path and line. */
async function findWeakenings(changes) {
    const reading = await (0,read/* readEdits */.U)(changes, loadGrammarsAhead);
    const { findings, unread } = (0,compare/* together */.b)([
        await inTests(changes, reading),
        await inSettings(changes, reading),
        inAnyFile(reading)
    ]);
    const onceEach = [...new Map([...reading.unread, ...unread].map((one) => [one.path, one])).values()];
    return { findings: findings.sort(inOrder), unread: onceEach.sort((one, other) => find_compare(one.path, other.path)) };
}


/***/ }),

/***/ 6956:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ readEdits; },
/* harmony export */   l: function() { return /* binding */ filesToRead; }
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3516);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1750);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3207);



const CHANGES_MARKER = /^[-+]\ufeff?(?:<{7}|>{7})/m;
/** By then a request has been sent, and other work no longer delays it. */
const SLOW_READ_MS = 15;
const isCheck = (kind) => kind === 'test' || kind === 'workflow' || kind === 'settings';
/** A file that was renamed out of sight still has a side that matters. */
function kindOfEither({ path, previousPath }) {
    const kind = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(path);
    const earlier = previousPath === undefined || isCheck(kind) ? kind : (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(previousPath);
    return isCheck(earlier) || earlier === 'inline' ? earlier : kind;
}
function choose(files) {
    const checks = [];
    const inline = [];
    const written = [];
    // Markers in a new file may have moved there from a deleted one.
    const deleted = [];
    for (const file of files) {
        const { path, previousPath, patch } = file;
        if (written.length >= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.otherFiles && previousPath === undefined && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldChecks */ .eP)(path))
            continue;
        const others = file.status === 'deleted' ? deleted : written;
        const mayHoldMarkers = others.length < _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.otherFiles && (patch === undefined || CHANGES_MARKER.test(patch));
        if (!mayHoldMarkers && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldChecks */ .eP)(path) && previousPath === undefined)
            continue;
        const kind = kindOfEither(file);
        if (isCheck(kind))
            checks.push({ file, kind });
        else if (kind === 'inline')
            inline.push({ file, kind });
        else if (kind === 'other' && mayHoldMarkers)
            others.push({ file, kind });
    }
    // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
    const rank = ({ file, kind }) => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0);
    const wanted = checks.sort((one, other) => rank(one) - rank(other)).concat(inline);
    const others = written.length ? written.concat(deleted).slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.otherFiles) : [];
    return { chosen: wanted.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.checkFiles).concat(others), surplus: wanted.slice(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.checkFiles) };
}
/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
function filesToRead(files) {
    return choose(files).chosen.map(({ file }) => file);
}
/** Chooses files by their paths, and reads them in one request. `onSlowRead` gets the paths of the tests among them. */
async function readEdits(changes, onSlowRead) {
    const { chosen, surplus } = choose(changes.files);
    const files = chosen.map(({ file }) => file);
    const timer = setTimeout(() => onSlowRead(chosen.flatMap(({ file, kind }) => (kind === 'test' ? file.path : []))), SLOW_READ_MS);
    const contents = await (files.length ? changes.read(files, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.fileBytes) : Promise.resolve([])).finally(() => clearTimeout(timer));
    const edits = [];
    const unread = [];
    const unseen = new Set();
    const miss = ({ file, kind }, why) => {
        if (isCheck(kind))
            unread.push({ path: file.path, why });
        if (file.status !== 'deleted')
            unseen.add(kind);
    };
    for (const [index, { file, kind }] of chosen.entries()) {
        const sides = contents[index] ?? { unread: 'its content did not arrive' };
        if ('unread' in sides) {
            miss({ file, kind }, sides.unread);
            continue;
        }
        const { path, previousPath = path, status } = file;
        const [before, after] = [(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .normalised */ .Z7)(sides.before), (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .normalised */ .Z7)(sides.after)];
        if (before !== after || path !== previousPath)
            edits.push({ kind, path, previousPath, isDeleted: status === 'deleted', before, after });
    }
    for (const one of surplus)
        miss(one, `more than ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.checkFiles} test, workflow and settings files changed`);
    return { edits, unread, unseen };
}


/***/ }),

/***/ 3207:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: function() { return /* binding */ lineWithin; },
/* harmony export */   GK: function() { return /* binding */ blanked; },
/* harmony export */   TL: function() { return /* binding */ quoted; },
/* harmony export */   Z7: function() { return /* binding */ normalised; },
/* harmony export */   lW: function() { return /* binding */ squeezed; },
/* harmony export */   ze: function() { return /* binding */ lineFinder; }
/* harmony export */ });
const LONGEST_NAME = 200;
function normalised(text) {
    const plain = text.replace(/^\ufeff/, '');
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


/***/ })

};
;