"use strict";
exports.id = 161;
exports.ids = [161];
exports.modules = {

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
// EXTERNAL MODULE: ./src/classify/classify.ts + 13 modules
var classify = __webpack_require__(1596);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/evidence/work.ts
var evidence_work = __webpack_require__(8677);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/weakened/work.ts + 3 modules
var weakened_work = __webpack_require__(4858);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var checkout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/history.ts
var sources_history = __webpack_require__(1546);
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
    const likely = [(0,checkout/* defaultBranchIn */.Hl)(local.checkout)?.tip, ...moved.map(([, tip]) => tip)];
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
    const base = (0,checkout/* defaultBranchIn */.Hl)(local.checkout);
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

// EXTERNAL MODULE: ./src/collect/declared.ts
var collect_declared = __webpack_require__(7710);
// EXTERNAL MODULE: ./src/collect/weakened.ts
var weakened = __webpack_require__(466);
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
    return (0,weakened/* weakenedEvidence */.IA)({ findings: [...findings, ...committed], unread });
}
/** A turn, in the terms that the rules read. */
async function evidenceOfTurn(turn, request, hasRequire, command) {
    const declared = (0,collect_declared/* declaredEvidence */.cC)(request, collect_declared/* NO_STEP_FILES */.By);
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

// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var contract_evidence = __webpack_require__(704);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/contract/redact.ts
var redact = __webpack_require__(3361);
// EXTERNAL MODULE: ./src/report/feedback.ts
var feedback = __webpack_require__(8731);
// EXTERNAL MODULE: ./src/verify/command/run.ts + 2 modules
var run = __webpack_require__(2722);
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
    const { command } = await (0,run/* runVerifyCommand */.A)(script, { ...session, cwd, limitMs });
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
    const evidence = (0,redact/* redactAndBound */.N)(await evidenceOfTurn(turn, request, hasRequire, command), secrets);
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

/***/ 2722:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ runVerifyCommand; }
});

// UNUSED EXPORTS: withoutEscapes

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var evidence = __webpack_require__(704);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/shell.ts
var shell = __webpack_require__(3844);
;// CONCATENATED MODULE: ./src/verify/command/no-tests.ts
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
const [NO_TEST_RAN, SOME_TEST_RAN] = [saying('none'), saying('some')];
const saysNoTestRan = (output) => NO_TEST_RAN.test(output) && !SOME_TEST_RAN.test(output);

// EXTERNAL MODULE: ./src/syntax/script.ts
var syntax_script = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/verify/command/strict.ts
// Bash's -e and pipefail alone let some failures pass, and make others of what is no failure. This mends both.

const QUESTION = /^(?:\[\[?|\(\(|test|[ef]?grep|command|which|git)$/;
const STOPS_READING = /^(?:[ef]?grep|head)$/;
const LEAVES_LOOP = /^(?:break|continue|exit|return)$/;
/** Bash 3.2, as macOS has it, stops only when a simple command fails. This one fails if what came before it did. */
const PASS_ON = 'pod_pass_on';
const BRACKETS = /^(?:\(|\[\[)/;
const endsEarly = ({ stages }) => stages.slice(1).some((one) => STOPS_READING.test((0,syntax_script/* programIn */.Wm)(one)));
function endsInBrackets({ pipelines, isBackground }, pipeline) {
    const { isNegated, stages } = pipeline;
    return pipeline === pipelines.at(-1) && !isBackground && !isNegated && BRACKETS.test(stages.at(-1)?.source ?? '');
}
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
                const readsStatus = statements[index + 1]?.source.includes('PIPESTATUS');
                const passOn = !exit && !readsStatus && endsInBrackets(statement, pipeline) ? `; ${PASS_ON}` : '';
                hasLenientPipe ||= endsEarly(pipeline) && !/-\w*o pipefail/.test(script);
                const isWrapped = Boolean(option || exit || passOn);
                if (isWrapped)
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
                if (isWrapped)
                    insertions.push({ at: end, text: `${exit}${passOn}; }` });
            }
        }
    };
    visit(program, { counts: true, isLenient: false, isInLoop: false });
    insertions.sort((one, other) => one.at - other.at);
    const parts = insertions.map(({ at, text }, index) => script.slice(insertions[index - 1]?.at ?? 0, at) + text);
    const definition = insertions.some(({ text }) => text.includes(PASS_ON)) ? `${PASS_ON}() { return $?; }; ` : '';
    return { script: definition + parts.join('') + script.slice(insertions.at(-1)?.at ?? 0), hasLenientPipe };
}
/** The script that bash runs with `-e` and `pipefail`. Most commands need no parser, and stay as they are. */
async function strictScript(command) {
    const script = command.replaceAll('\r\n', '\n').trim();
    const hasOddPipe = /(?<!\|)\|(?!\|)/.test(script) && /[!`]|\$\(|grep|head/.test(script);
    const needsParser = process.platform !== 'win32' && (hasOddPipe || /(?:&&|(?<!\$)\(|\[\[)[^]*[\n;]/.test(script));
    const program = needsParser ? (await (await __webpack_require__.e(/* import() */ 657).then(__webpack_require__.bind(__webpack_require__, 9657))).shellParser())(script) : undefined;
    return program ? rewritten(script, program) : { script, hasLenientPipe: false };
}

;// CONCATENATED MODULE: ./src/verify/command/run.ts







const LOGGED_BYTES = 32 * 2 ** 20;
const LONGEST_LINE = 64 * 1024;
const KEPT_BYTES = 16 * 1024;
const SHOWN_LINES = 40;
/** A console that redraws its progress, as Gradle's does, moves up where others would end the line. */
const withoutEscapes = (text) => (0,external_node_util_.stripVTControlCharacters)(text.replace(/\p{Cc}\[\d*A/gu, '\n'));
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
            take(withoutEscapes(text.slice(0, end)).replace(/\r?\n$/, ''));
    };
}
function endOf(output) {
    return withoutEscapes(output.toString())
        .trimEnd()
        .split(/\r\n|[\r\n]/)
        .slice(-SHOWN_LINES)
        .join('\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
/** `log` gets some lines at a time, as the command printed them, and must make them safe to show. */
async function runVerifyCommand(command, session, log) {
    const { script, hasLenientPipe } = await strictScript(command);
    const printed = { stdout: '', stderr: '' };
    let [bytes, end] = [0, Buffer.alloc(0)];
    const readerOf = (stream) => lineReader((lines) => {
        printed[stream] += `${lines}\n`;
        if (printed[stream].length > LOGGED_BYTES)
            printed[stream] = printed[stream].slice(-LOGGED_BYTES / 2);
        if (bytes < LOGGED_BYTES)
            log?.(lines);
    });
    const readers = { stdout: readerOf('stdout'), stderr: readerOf('stderr') };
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
    const output = printed.stdout + printed.stderr;
    const result = ending.code === 0
        ? {
            ...evidence/* NOT_RUN */.OG,
            result: 'passed',
            lenient_pipe: hasLenientPipe,
            no_test_ran: bytes <= LOGGED_BYTES && saysNoTestRan(output)
        }
        : {
            ...evidence/* NOT_RUN */.OG,
            result: 'failed',
            ending: ending.words,
            cut_off: ending.kind !== 'exited',
            output_end: endOf(end)
        };
    return { command: result, ending, output };
}


/***/ })

};
;