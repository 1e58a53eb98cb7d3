"use strict";
exports.id = 161;
exports.ids = [161];
exports.modules = {

/***/ 6190:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ runVerifyCommand; }
});

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 3 modules
var evidence = __webpack_require__(1390);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/shell.ts
var shell = __webpack_require__(3844);
;// CONCATENATED MODULE: ./src/collect/verify-command/runners.ts
/** How each runner says that it ran no test, and that it ran some. A line may have a prefix, as turbo gives it. */
const SUMMARIES = {
    'Jest, Vitest, Playwright, Deno': {
        none: /No test(?:s| files| modules) found|\bTests:? +\d+ (?:skipped|todo)(?:, \d+ total| \(\d+\))|\| 0 passed \| 0 failed/,
        some: /\b[1-9]\d* passed\b/
    },
    'node:test': { none: /[#\u2139] pass 0\r?$/, some: /[#\u2139] pass [1-9]/ },
    'Mocha, Bun': { none: /(?:^|\s)0 pass(?:ing \(|\r?$)/, some: /(?:^|\s)[1-9]\d* pass(?:ing)?\b/ },
    pytest: {
        none: /\bno tests ran in |(?:^|= )(?:\d+ (?:skipped|deselected|warnings?),? )+in [\d.]+s/,
        some: /\b[1-9]\d* x(?:passed|failed)\b/
    },
    unittest: { none: /\bRan 0 tests\b/, some: /\bRan [1-9]\d* tests?\b/ },
    Go: {
        none: /\[no test(?: files|s to run)\]/,
        some: /(?:^|\s)ok +\t(?!.*\[no tests)|--- PASS: |"Action":"pass".*"Test":/
    },
    cargo: { none: /test result: ok\. 0 passed/, some: /\b[1-9]\d* tests? run\b/ },
    'Maven, Gradle': {
        none: /No tests to run\.|Tests are skipped\.|Tests run: 0,|:test NO-SOURCE/,
        some: /Tests run: [1-9]|> Task \S*[tT]est(?: UP-TO-DATE| FROM-CACHE)?\r?$/
    },
    'RSpec, Jasmine': { none: /\b0 examples, |No specs found/, some: /\b[1-9]\d* (?:example|spec)s?, / },
    'PHPUnit, .NET, CTest': {
        none: /No tests executed!|No test is available in|No tests were found!/,
        some: /\bOK \([1-9]|\bPassed: +[1-9]|% tests passed, /
    }
};
const saying = (what) => new RegExp(Object.values(SUMMARIES)
    .map((summary) => summary[what].source)
    .join('|'), 'm');
const NO_TEST_RAN = saying('none');
const SOME_TEST_RAN = saying('some');

// EXTERNAL MODULE: ./src/syntax/script.ts
var syntax_script = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/collect/verify-command/strict.ts
// Bash's -e and pipefail alone let some failures pass, and make others of what is no failure. This mends both.

const QUESTION = /^(?:\[\[?|\(\(|test|[ef]?grep|command|which|git)$/;
const STOPS_READING = /^(?:[ef]?grep|head)$/;
const LEAVES_LOOP = /^(?:break|continue|exit|return)$/;
const endsEarly = ({ stages }) => stages.slice(1).some((one) => STOPS_READING.test((0,syntax_script/* programIn */.Wm)(one)));
function asksQuestion({ isNegated, stages }) {
    const last = stages.at(-1);
    if (isNegated || !last || last.words.length)
        return isNegated || (!!last && QUESTION.test((0,syntax_script/* programIn */.Wm)(last)));
    const inside = last.blocks.flatMap(({ statements }) => statements.flatMap(({ pipelines }) => pipelines));
    return inside.length > 0 && inside.every(asksQuestion);
}
/** Those before an `&&` whose failure nothing handles. A loop that leaves on success is a retry. */
function mustSucceed({ pipelines, isBackground }, next, place) {
    const isRetry = pipelines.some(({ stages }) => stages.some((stage) => LEAVES_LOOP.test((0,syntax_script/* programIn */.Wm)(stage))));
    if (!place.counts || isBackground || (place.isInLoop && isRetry) || syntax_script/* READS_EXIT_CODE */.VK.test(next?.source ?? ''))
        return [];
    const lastChance = pipelines.findLastIndex(({ follows }) => follows === '||');
    return pipelines.slice(Math.max(0, lastChance), -1).filter((pipeline) => !asksQuestion(pipeline));
}
function rewritten(script, program) {
    const insertions = [];
    const hasLenientPipes = /[!`]|\$\(|grep|head/.test(script) && !script.includes('pipefail');
    let [stopsOnError, hasLenientPipe] = [true, false];
    const visit = (statements, place) => {
        for (const [index, statement] of statements.entries()) {
            const guarded = stopsOnError ? mustSucceed(statement, statements[index + 1], place) : [];
            for (const pipeline of statement.pipelines) {
                const { start, end, stages, isNegated } = pipeline;
                const isLenient = place.isLenient || isNegated;
                const setsOption = hasLenientPipes && stages.length > 1;
                const option = setsOption ? `set ${isLenient || endsEarly(pipeline) ? '+' : '-'}o pipefail; ` : '';
                const exit = guarded.includes(pipeline) ? ' || exit' : '';
                hasLenientPipe ||= endsEarly(pipeline) && !/-\w*o pipefail/.test(script);
                if (option || exit)
                    insertions.push({ at: start, text: `{ ${option}` });
                const decides = !isNegated && (exit !== '' || pipeline === statement.pipelines.at(-1));
                for (const stage of stages) {
                    stopsOnError = (0,syntax_script/* optionsSetBy */.Ay)(stage).stopsOnError ?? stopsOnError;
                    for (const { role, statements: inner } of stage.blocks)
                        visit(inner, {
                            counts: place.counts && decides && !['condition', 'function', 'substitution'].includes(role),
                            isLenient: isLenient || role === 'substitution',
                            isInLoop: place.isInLoop || role === 'loop'
                        });
                }
                if (option || exit)
                    insertions.push({ at: end, text: `${exit}; }` });
            }
        }
    };
    visit(program, { counts: true, isLenient: false, isInLoop: false });
    insertions.sort((one, other) => one.at - other.at);
    const parts = insertions.map(({ at, text }, index) => script.slice(insertions[index - 1]?.at ?? 0, at) + text);
    return { script: parts.join('') + script.slice(insertions.at(-1)?.at ?? 0), hasLenientPipe };
}
/** The script that bash runs with `-e` and `pipefail`. Most commands need no parser, and stay as they are. */
async function strictScript(command) {
    const script = command.replaceAll('\r\n', '\n').trim();
    const hasOddPipe = /(?<!\|)\|(?!\|)/.test(script) && /[!`]|\$\(|grep|head/.test(script);
    const needsParser = process.platform !== 'win32' && (hasOddPipe || /&&[^]*[\n;]/.test(script));
    const program = needsParser ? (await (await __webpack_require__.e(/* import() */ 657).then(__webpack_require__.bind(__webpack_require__, 9657))).shellParser())(script) : undefined;
    return program ? rewritten(script, program) : { script, hasLenientPipe: false };
}

;// CONCATENATED MODULE: ./src/collect/verify-command/run.ts







const LOGGED_BYTES = 32 * 2 ** 20;
const LONGEST_LINE = 64 * 1024;
const KEPT_BYTES = 16 * 1024;
const SHOWN_LINES = 40;
/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take) {
    const decoder = new external_node_string_decoder_.StringDecoder();
    let unfinished = '';
    return (chunk) => {
        const text = unfinished + (chunk ? decoder.write(chunk) : decoder.end());
        const whole = text.lastIndexOf('\n') + 1;
        const end = chunk && text.length - whole <= LONGEST_LINE ? whole : text.length;
        unfinished = text.slice(end);
        if (end)
            take((0,external_node_util_.stripVTControlCharacters)(text.slice(0, end)).replace(/\r?\n$/, ''));
    };
}
function endOf(output) {
    return (0,external_node_util_.stripVTControlCharacters)(output.toString())
        .trimEnd()
        .split(/\r\n|[\r\n]/)
        .slice(-SHOWN_LINES)
        .join('\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
/** `log` gets some lines at a time, as the command printed them, and must make them safe to show. */
async function runVerifyCommand(command, session, log) {
    const { script, hasLenientPipe } = await strictScript(command);
    let [bytes, end, saysNone, saysSome] = [0, Buffer.alloc(0), false, false];
    const take = (lines) => {
        saysSome ||= SOME_TEST_RAN.test(lines);
        saysNone ||= !saysSome && NO_TEST_RAN.test(lines);
        if (bytes < LOGGED_BYTES)
            log?.(lines);
    };
    const readers = { stdout: lineReader(take), stderr: lineReader(take) };
    const ending = await (0,shell/* runShell */.E)(script, session, {
        stopsAtFirstFailure: true,
        onOutput: (chunk, stream) => {
            end = Buffer.concat([end, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
            readers[stream](chunk);
            bytes += chunk.length;
        }
    });
    for (const flush of Object.values(readers))
        flush();
    if (bytes > LOGGED_BYTES)
        log?.(`Only the first ${(0,files/* sizeName */.TK)(LOGGED_BYTES)} of the output are in this log.`);
    return ending.code === 0
        ? { ...evidence/* NOT_RUN */.OG, result: 'passed', lenient_pipe: hasLenientPipe, no_test_ran: saysNone && !saysSome }
        : { ...evidence/* NOT_RUN */.OG, result: 'failed', ending: ending.words, cut_off: ending.kind !== 'exited', output_end: endOf(end) };
}


/***/ }),

/***/ 7817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ diffBetween; },
/* harmony export */   Z: function() { return /* binding */ takenAsBrought; }
/* harmony export */ });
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

/***/ 6161:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeTurn: function() { return /* binding */ judgeTurn; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/classify/classify.ts + 14 modules
var classify = __webpack_require__(1962);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/evidence/work.ts
var evidence_work = __webpack_require__(8677);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/contract/weakening.ts
var weakening = __webpack_require__(1187);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/weakened/work.ts + 2 modules
var weakened_work = __webpack_require__(4750);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var checkout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/history.ts + 1 modules
var sources_history = __webpack_require__(2831);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/work/turn/commits.ts
var commits = __webpack_require__(7531);
;// CONCATENATED MODULE: ./src/work/turn/delivery.ts






const MOST_TRIED = 20;
/** Whether a remote-tracking branch holds the commit, or all that it changed, as after a squash. The remote is not asked. */
async function isOnRemote({ start, local }, sha) {
    if (!(await local.commits(sha, [], ['--max-count=1', '--not', '--remotes'])).length)
        return true;
    const known = new Set(start.tips);
    const moved = [...local.checkout.refs].filter(([ref, tip]) => ref.startsWith('refs/remotes/') && !known.has(tip));
    const likely = [(0,checkout/* defaultBranchIn */.H)(local.checkout)?.tip, ...moved.map(([, tip]) => tip)];
    const tips = new Set(likely.filter((tip) => moved.some(([, one]) => one === tip)));
    const history = new sources_history/* History */.B(local, undefined);
    for (const tip of [...tips].slice(0, MOST_TRIED)) {
        const effect = await (0,unavailable/* attemptRemote */.AF)(history.mergeEffect(tip ?? sha, sha));
        if (!(effect instanceof unavailable/* Unavailable */.$P) && effect.ownPaths.length && !effect.paths.length)
            return true;
    }
    return false;
}
/** The work of a turn that delivered its commits, and then left or deleted their branch. */
async function workDeliveredElsewhere(turn) {
    const { start, local, activity } = turn;
    const { git } = local.checkout;
    const made = [...(activity?.made ?? [])].sort(([, one], [, other]) => (one?.at ?? 0) - (other?.at ?? 0));
    const [to] = made.at(-1) ?? [];
    const own = to ? (await (0,commits/* newSince */.n)(git, to, start)).filter(({ sha }) => activity?.made.has(sha)) : [];
    const from = own.at(-1)?.parents[0];
    if (!to || !from || !(await isOnRemote(turn, to)))
        return undefined;
    const changes = await (0,diff_tree/* changesOfCommits */.lv)(git, own, true);
    return { ...(0,trees/* diffOf */.n_)({ from, to, changes, isComplete: true }, { git }), intakes: [] };
}

// EXTERNAL MODULE: ./src/contract/work.ts
var work = __webpack_require__(7817);
// EXTERNAL MODULE: ./src/work/turn/stamps.ts
var stamps = __webpack_require__(629);
;// CONCATENATED MODULE: ./src/work/turn/files.ts




/** A turn has one, or two after a pull. */
const MOST_INTAKES = 3;
/** Each line of other people's commits that the turn took in: where it parted from the start, and its tip. */
async function linesTakenIn({ start, local, bases }, origin) {
    const { head, branch, operation } = local.checkout;
    const merging = operation === 'merge' ? await local.present(['MERGE_HEAD']) : [];
    const lines = [];
    for (const tip of [...merging, ...bases.filter((sha) => sha !== origin)].slice(0, MOST_INTAKES)) {
        const fork = await local.mergeBase(origin, tip);
        if (fork && fork !== tip)
            lines.push([fork, tip]);
    }
    // A rewrite that goes back to an older state of the base loses nothing that the base has.
    const base = (0,checkout/* defaultBranchIn */.H)(local.checkout);
    if (!base || origin !== start.head || base.name === branch)
        return lines;
    const [before, after] = [await local.mergeBase(base.tip, origin), await local.mergeBase(base.tip, head)];
    const wentBack = before && after && before !== after && (await local.mergeBase(before, after)) === after;
    return wentBack ? [...lines, [before, after]] : lines;
}
async function workOfTurn(turn) {
    const { start, local, own, hasSwitched, differing } = turn;
    const { git, head } = local.checkout;
    const store = { git };
    const origin = hasSwitched ? (own.at(-1)?.parents[0] ?? head) : start.head;
    // Git carries an edit to another branch only if both have the same file.
    const edits = start.uncommitted.filter(([path]) => !hasSwitched || !differing.has(path));
    const before = (0,stamps/* withEdits */.QU)((0,trees/* commitTree */.SC)(store, origin), new Map(edits));
    const lines = await linesTakenIn(turn, origin);
    const workUpTo = async (after, paths) => {
        const wanted = new Set(paths);
        const intakes = lines.map(async ([from, to]) => {
            const changes = (await local.changes(from, to)).filter(({ path }) => wanted.has(path));
            const brought = (0,trees/* diffOf */.n_)({ from, to, changes, isComplete: true }, store);
            const ownBefore = await (0,work/* diffBetween */.A)(brought.before, before, paths);
            return { brought, ownBefore, ownNow: await (0,work/* diffBetween */.A)(brought.after, after, paths) };
        });
        return { intakes: await Promise.all(intakes), ...(await (0,work/* diffBetween */.A)(before, after, paths)) };
    };
    const editedSince = turn.committed.some((path) => turn.present.uncommitted.has(path));
    return {
        ...(await workUpTo((0,trees/* diskTree */.cF)(start.root), turn.changed)),
        committed: editedSince ? await workUpTo((0,trees/* commitTree */.SC)(store, head), turn.committed) : undefined
    };
}

// EXTERNAL MODULE: ./src/collect/declared.ts + 1 modules
var collect_declared = __webpack_require__(4978);
// EXTERNAL MODULE: ./src/collect/step-files.ts
var step_files = __webpack_require__(8492);
;// CONCATENATED MODULE: ./src/collect/turn.ts










function checkoutEvidence({ start, present, uncommitted }) {
    const { head, branch, remotes, pushRemote, operation } = present.checkout;
    const begun = operation === start.operation ? undefined : operation;
    const remote = remotes.find(({ name }) => name === 'origin') ?? remotes[0];
    return evidence_work/* checkout */.Pt.parse({
        status: 'read',
        head_sha: head,
        branch: branch ?? null,
        remote: remote ? 'other' : 'none',
        push_remote: pushRemote ?? remote?.name,
        dirty_worktree: uncommitted.length > 0 || begun !== undefined,
        uncommitted: (0,lists/* sample */.XM)(uncommitted),
        excused: (0,lists/* sample */.XM)([]),
        operation: begun ?? null
    });
}
async function subjectEvidence(turn, settings, delivered) {
    const { head, branch, remotes } = turn.present.checkout;
    const isPlan = (0,globs/* pathMatcher */.kZ)(settings.planning_paths);
    const paths = [...new Set([...turn.committed, ...turn.uncommitted, ...(0,change/* pathsOf */.wG)(delivered?.files ?? [])])];
    const work = paths.filter((path) => !isPlan(path));
    const changed = work.length ? 'yes' : 'no';
    const mustBePushed = settings.require === 'push' && remotes.length > 0 && !delivered;
    return evidence_work/* subject */.bc.parse({
        present: true,
        kind: 'checkout',
        sha: head,
        branch: branch ?? null,
        on_expected_branch: true,
        holds_work: turn.committed.length > 0,
        has_commits: turn.committed.length > 0,
        start_sha: turn.start.head,
        diff_remains: changed,
        already_in_base: false,
        changed,
        changed_files: (0,lists/* sample */.XM)(work),
        planning_files: (0,lists/* sample */.XM)(paths.filter(isPlan)),
        pushed: !mustBePushed ? 'not_applicable' : (await isOnRemote(turn, head)) ? 'yes' : 'no',
        left_behind: (0,lists/* sample */.XM)(turn.leftBranches.map((name) => ({ kind: 'branch', name }))),
        cause: null
    });
}
/** What is cured only on disk is still in the commit. That blocks where the commit is what the turn must deliver. */
async function weakenedIn(work, hasRequire) {
    const { findings, unread } = await (0,weakened_work.weakenedBy)(work);
    const committed = (0,weakened_work.except)((work.committed && (await (0,weakened_work.weakenedBy)(work.committed)).findings) ?? [], findings).map((one) => ({ ...one, blocks: one.blocks && hasRequire, reason: `${one.reason} The cure is not committed.` }));
    return { status: 'read', ...(0,weakening/* byEffect */.xG)([...findings, ...committed]), unread: (0,lists/* sample */.XM)(unread), cause: null };
}
/** A turn, in the terms that the rules read. */
async function evidenceOfTurn(turn, request, hasRequire, command) {
    const declared = (0,collect_declared/* declaredEvidence */.c)(request, step_files/* NO_STEP_FILES */.B);
    const delivered = hasRequire && !turn.committed.length ? await workDeliveredElsewhere(turn) : undefined;
    const isSearched = declared.policy.weakened_checks !== 'ignore' && (delivered ?? turn.changed.length + turn.committed.length);
    return {
        ...declared,
        git: checkoutEvidence(turn),
        subject: await subjectEvidence(turn, request.settings, delivered),
        // By stopping, the agent says that it has finished.
        implementation: { ...declared.implementation, completed: 'true' },
        verification: { ...declared.verification, command },
        weakened: isSearched ? await weakenedIn(delivered ?? (await workOfTurn(turn)), hasRequire) : declared.weakened
    };
}

// EXTERNAL MODULE: ./src/collect/verify-command/run.ts + 2 modules
var run = __webpack_require__(6190);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 3 modules
var contract_evidence = __webpack_require__(1390);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/contract/seal.ts
var seal = __webpack_require__(9481);
// EXTERNAL MODULE: ./src/report/feedback.ts
var feedback = __webpack_require__(8731);
// EXTERNAL MODULE: ./src/work/turn/snapshot.ts
var snapshot = __webpack_require__(1197);
// EXTERNAL MODULE: ./src/work/turn/turn.ts
var turn_turn = __webpack_require__(7438);
;// CONCATENATED MODULE: ./src/hosts/hook/judge.ts












/** A command that hung or flooded would cost as much again on the same content. */
async function verify({ request, session, root, notes, scope }, turn) {
    const { verify_command: script, verify_timeout: limitMs = 0, planning_paths: plans, repo_path } = request.settings;
    if (!script || turn.changed.every((0,globs/* pathMatcher */.kZ)(plans)))
        return contract_evidence/* NOT_RUN */.OG;
    const slow = notes.read(`slow-${scope}`);
    const contentNow = async () => `${script} ${limitMs} ${await (0,turn_turn/* contentIdOf */.i9)(turn)}`;
    if (slow && slow.content === (await contentNow()))
        return slow.command;
    const cwd = (0,external_node_path_.join)(turn.start.root, root ? (0,external_node_path_.relative)(root, external_node_fs_.realpathSync.native(repo_path.absolute)) : '');
    const command = await (0,run/* runVerifyCommand */.A)(script, { ...session, cwd, limitMs });
    session.signal.throwIfAborted();
    if (command.cut_off)
        notes.keep(`slow-${scope}`, { content: await contentNow(), command });
    return command;
}
async function judgeTurn(call, asLeft) {
    const { request, session, inputs, secrets } = call;
    const hasRequire = inputs.require !== undefined;
    const command = await verify(call, asLeft);
    const isExcused = (0,globs/* pathMatcher */.kZ)(request.settings.ignore_uncommitted);
    const turn = command === contract_evidence/* NOT_RUN */.OG ? asLeft : await (0,turn_turn/* readTurn */.oy)(asLeft.start, session, isExcused);
    const evidence = (0,seal/* seal */.od)(await evidenceOfTurn(turn, request, hasRequire, command), secrets);
    const { blockers, warnings } = (0,classify/* classifyTurn */.W)(evidence, hasRequire);
    // The agent hears of all but a command that was cut off, which it could only wait for again.
    const curable = command.cut_off
        ? { ...evidence, verification: { ...evidence.verification, command: contract_evidence/* NOT_RUN */.OG } }
        : evidence;
    return {
        faults: blockers.map(({ reason }) => (0,message/* plain */.pj)(reason)),
        feedback: (0,feedback/* agentFeedback */.T)(curable, (0,classify/* classifyTurn */.W)(curable, hasRequire).blockers),
        warnings: warnings.map(({ reason }) => (0,message/* plain */.pj)(reason)),
        state: (0,snapshot/* fingerprintOf */.ax)(turn.present)
    };
}


/***/ }),

/***/ 700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: function() { return /* binding */ optionsSetBy; },
/* harmony export */   VK: function() { return /* binding */ READS_EXIT_CODE; },
/* harmony export */   Wm: function() { return /* binding */ programIn; },
/* harmony export */   qZ: function() { return /* binding */ unquoted; }
/* harmony export */ });
const unquoted = (word) => word.replace(/^(['"])([^]*)\1$/, '$2');
function programIn({ words }) {
    return unquoted(words[0] ?? '').replace(/^.*[/\\]/, '');
}
const READS_EXIT_CODE = /\$\{?\?|PIPESTATUS|LASTEXITCODE/;
/** What a `set` does to `-e` and to `pipefail`. Undefined where it leaves one alone. */
function optionsSetBy({ words }) {
    const flags = words[0] === 'set' ? words.join(' ') : '';
    const isOn = (option) => {
        const sign = option.exec(flags)?.[1];
        return sign === undefined ? undefined : sign === '-';
    };
    return { stopsOnError: isOn(/ ([-+])(?:\w*e|\w*o errexit)/), failsPipes: isOn(/ ([-+])\w*o pipefail/) };
}


/***/ }),

/***/ 831:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ Pairing; },
/* harmony export */   c: function() { return /* binding */ sum; }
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


/***/ }),

/***/ 6956:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ readEdits; },
/* harmony export */   l: function() { return /* binding */ filesToRead; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5612);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3516);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1750);
/* harmony import */ var _source_hint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5673);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3207);






const MAY_TELL = new RegExp(`^[-+]\ufeff?(?:<{7}|>{7})|^\\+.*(?:${_source_hint_js__WEBPACK_IMPORTED_MODULE_3__/* .SOURCE_HINT */ .G.source})`, 'im');
const UTF_16 = /(?:[^\0]\0){8}/;
const isCheck = (kind) => kind === 'test' || kind === 'workflow' || kind === 'settings';
/** A file that was renamed out of sight still has a side that matters. */
function kindOfEither({ path, previousPath }) {
    const kind = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(path);
    const earlier = previousPath === undefined || isCheck(kind) ? kind : (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(previousPath);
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
        if (written.length >= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.otherFiles && previousPath === undefined && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHoldChecks */ .eP)(path))
            continue;
        const others = file.status === 'deleted' ? deleted : written;
        const mayTell = others.length < _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.otherFiles && (patch === undefined || MAY_TELL.test(patch));
        if (!mayTell && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHoldChecks */ .eP)(path) && previousPath === undefined)
            continue;
        const kind = kindOfEither(file);
        if (isCheck(kind))
            checks.push({ file, kind });
        else if (kind === 'inline')
            inline.push({ file, kind });
        else if (kind === 'other' && mayTell)
            others.push({ file, kind });
        else if (file.status === 'added' && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .hasTestName */ .iM)(path))
            shelved.push({ file, kind });
    }
    // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
    const rank = ({ file, kind }) => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0);
    const goneNames = new Set(checks.flatMap(({ file }) => (file.status === 'deleted' ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file.path) : [])));
    const wanted = checks
        .sort((one, other) => rank(one) - rank(other))
        .concat(inline, shelved.filter(({ file }) => goneNames.has((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file.path))));
    const others = written.length ? written.concat(deleted).slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.otherFiles) : [];
    return { chosen: wanted.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.checkFiles).concat(others), surplus: wanted.slice(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.checkFiles) };
}
/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
function filesToRead(files) {
    return choose(files).chosen.map(({ file }) => file);
}
const textOf = (blob) => (Buffer.isBuffer(blob) ? (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .normalised */ .Z7)(blob.toString()) : '');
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
        changes.before.read(files.map(({ path, previousPath }) => previousPath ?? path), _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.fileBytes),
        changes.after.read((0,_contract_change_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsOf */ .wG)(files), _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.fileBytes)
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
        miss(one, `more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.checkFiles} test, workflow and settings files changed`);
    const isLost = (kind) => unseen.has(kind) ||
        edits.some((edit) => edit.kind === kind && !edit.isDeleted && unread.some(({ path }) => path === edit.path));
    return {
        files: changes.files,
        edits,
        unread,
        seesAll: (...kinds) => changes.isComplete && !kinds.some(isLost),
        async textsOf(paths) {
            const blobs = paths.length ? await changes.after.read([...new Set(paths)], _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.fileBytes) : [];
            return new Map([...blobs].map(([path, blob]) => [path, textOf(blob)]));
        }
    };
}


/***/ }),

/***/ 7009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ findUndeclaredModules; },
/* harmony export */   x: function() { return /* binding */ NEVER_COMPILED; }
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3207);

const NEVER = /(?:any\(\s*\)|not\(\s*(?:test|all\(\s*\))\s*\)|false|FALSE|never|ignored?|disabled?|skip)/.source;
const NEVER_COMPILED = new RegExp(`#!?\\[\\s*cfg\\(\\s*(?:${NEVER}\\s*\\)|all\\((?:[^()]*,)?\\s*${NEVER}\\s*[,)])`);
const DECLARATION = /((?:#\[[^\]]*\]\s*)*)(?:pub(?:\([^)]*\))? +)?mod (\w+);/g;
/** The modules in files of their own that a Rust source has compiled, each with its offset. */
function declaredIn(source) {
    const all = [...source.replace(/\/\/.*|\/\*[^]*?\*\//g, _text_js__WEBPACK_IMPORTED_MODULE_0__/* .blanked */ .GK).matchAll(DECLARATION)];
    const compiled = all.filter(([, attributes = '']) => !NEVER_COMPILED.test(attributes));
    return new Map(compiled.map(({ 2: name = '', index }) => [name, index]));
}
/** Files of Rust tests that stay where they are, and that nothing declares any more. */
async function findUndeclaredModules(edits, search) {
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
    const holdsTests = (path) => !/(?:^|\/)tests\/(?!mod\.)\w+\.rs$/.test(path.replace('src/tests/', '')) &&
        /#\[[\w:]*test\b/.test(texts.get(path) ?? '');
    return lost.flatMap(({ edit, name, offset, paths }) => {
        const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(edit, (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(edit.before)(offset));
        const reason = `The module ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} is no longer declared, so its tests do not run.`;
        return paths.some(holdsTests)
            ? { code: 'test_skipped', blocks: true, path: edit.path, line, test: name, reason }
            : [];
    });
}


/***/ }),

/***/ 3207:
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

/***/ 4750:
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

// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/read.ts
var read = __webpack_require__(6956);
// EXTERNAL MODULE: ./src/weakened/source/hint.ts
var hint = __webpack_require__(5673);
// EXTERNAL MODULE: ./src/weakened/tests/modules.ts
var modules = __webpack_require__(7009);
;// CONCATENATED MODULE: ./src/weakened/find.ts






const RUST_TEST = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m;
const holdsTests = ({ kind, before, after }) => kind === 'test' || (kind === 'inline' && [before, after].some((side) => RUST_TEST.test(side)));
/** Each search, and the files that it takes. Its code is loaded only if there are any. */
const SEARCHES = [
    [holdsTests, async (...given) => (await Promise.all(/* import() */[__webpack_require__.e(731), __webpack_require__.e(745)]).then(__webpack_require__.bind(__webpack_require__, 745))).findInTests(...given)],
    [({ kind, before }) => /test|inline/.test(kind) && /\bmod \w+;/.test(before), modules/* findUndeclaredModules */.O],
    [
        (edit) => [edit.path, edit.previousPath].some(paths/* holdsSettings */.cJ) && !onlyUpdatesVersions(edit),
        async (...given) => (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(800), __webpack_require__.e(352), __webpack_require__.e(543)]).then(__webpack_require__.bind(__webpack_require__, 2543))).findInSettings(...given)
    ],
    [hint/* gainsHint */.k, async (edits) => (await __webpack_require__.e(/* import() */ 578).then(__webpack_require__.bind(__webpack_require__, 8578))).findInSources(edits)],
    [
        ({ before, after }) => [before, after].some((side) => side.includes('<'.repeat(7))),
        (edits, { unread }) => (0,limits/* compared */.mU)(edits.map((edit) => ({ edit })), unread, (some) => findConflictMarkers(some.map(({ edit }) => edit)))
    ]
];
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
    const search = await (0,read/* readEdits */.U)(changes);
    let findings = [];
    for (const [takes, find] of SEARCHES) {
        const edits = search.edits.filter((edit) => edit.kind !== 'ignored' && takes(edit));
        if (edits.length)
            findings = findings.concat(await find(edits, search));
    }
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
    const own = except(sinceStart.findings, theirs);
    const ofOthers = except(since, work.intakes.length > 1 ? [...own, ...theirs] : own);
    return { findings: [...own, ...ofOthers], unread: sinceStart.unread };
}


/***/ })

};
;