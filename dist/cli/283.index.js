"use strict";
exports.id = 283;
exports.ids = [283];
exports.modules = {

/***/ 6278:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: function() { return /* binding */ problem; },
/* harmony export */   EX: function() { return /* binding */ agentLog; },
/* harmony export */   JN: function() { return /* binding */ policy; },
/* harmony export */   O4: function() { return /* binding */ priorState; },
/* harmony export */   mk: function() { return /* binding */ publish; },
/* harmony export */   vR: function() { return /* binding */ reporting; },
/* harmony export */   zk: function() { return /* binding */ completion; }
/* harmony export */ });
/* unused harmony exports progress, reference */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4477);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1710);
/* harmony import */ var _weakening_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1187);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2513);





const problem = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    code: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'input_invalid',
        'input_misspelt',
        'base_not_found',
        'start_not_found',
        'nothing_to_judge',
        'marker_malformed',
        'report_malformed',
        'evidence_malformed',
        'markers_contradict',
        'gate_crashed'
    ]),
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    next: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
});
const policy = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    host: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOST_NAMES */ .Wq),
    mode: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['gate', 'prove']).default('gate'),
    require: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_states_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUIREMENTS */ .dq),
    allow_no_op: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    no_diff_reason: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    checks: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_states_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_SCOPES */ .tE),
    allow_no_checks: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    checks_timeout_ms: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj,
    checks_grace_ms: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj,
    ignore_uncommitted: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy,
    planning_paths: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy,
    expect_checks: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy,
    ignore_checks: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy,
    allowed_skips: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy,
    weakened_checks: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_weakening_js__WEBPACK_IMPORTED_MODULE_2__/* .WEAKENING_POLICIES */ .fF).default('ignore'),
    weakened_checks_set: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOrFalse */ .BM.describe('The workflow set weakened_checks itself.'),
    accept_label: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrNull */ .ef,
    prove_change: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_states_js__WEBPACK_IMPORTED_MODULE_1__/* .PROOF_POLICIES */ .qi).nullable().default(null),
    own_status: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrNull */ .ef,
    offline: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOrFalse */ .BM
});
const progress = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['unset', 'true', 'false', 'did_not_run', 'failed']);
const completion = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    completed: progress,
    from_step: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOrFalse */ .BM.describe('Set through JSON or a variable in the Action, and by no input.'),
    as_digit: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOrFalse */ .BM.describe('Written as 0 or 1, which may have been meant as an exit code.')
});
const reference = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive(),
    from_step: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().describe('Claimed through JSON or a variable in the Action.'),
    is_trigger: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['open', 'closed', 'merged', 'not_found', 'not_read', 'unavailable']),
    is_pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    url: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    cause: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .cause */ .c1.nullable()
})
    .meta({ id: 'reference' });
const publish = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    state_reached: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    state_reached_from_step: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOrFalse */ .BM,
    followup: reference.nullable(),
    superseded_by: reference.nullable(),
    ignored_claim: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR.describe('A pull request that was named and does not count.')
});
const priorState = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    terminal_state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_states_js__WEBPACK_IMPORTED_MODULE_1__/* .STATES */ .xj).nullable(),
    terminal_reason: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    required_next_action: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    terminal_success: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().nullable(),
    terminal_failure: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    terminal_no_op: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    from_step: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().describe('In the Action, the state or its flag came through JSON or a variable.')
});
const reporting = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['not_run', 'ok', 'failed']),
    in_earlier_step: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().describe('An earlier step reported the failure, which then explains a failed job.'),
    detail: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    edited_checkout: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()
});
const agentLog = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    present: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb,
    agent: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrNull */ .ef.describe('The program that wrote the log.'),
    ending: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['success', 'error', 'no_result', 'no_file', 'unknown_format']),
    subtype: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    turns: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj.nullable(),
    denied_tools: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .names */ .Dy
});


/***/ }),

/***/ 1348:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: function() { return /* binding */ changeProof; }
/* harmony export */ });
/* unused harmony exports CHANGE_PROOFS, reviewNote */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9177);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2513);



const CHANGE_PROOFS = ['proved', 'unproved', 'not_needed', 'unknown'];
/** Why a proof is `unknown`. Each has a cure of its own. */
const OBSTACLES = [
    'timed_out',
    'killed',
    'failed_once',
    'dependency_changed',
    'not_repeatable',
    'out_of_reach',
    'not_swapped',
    'locked',
    'disturbed',
    'not_restored'
];
const reviewNote = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTE_KINDS */ .d),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj,
    end_line: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj,
    test: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    diff: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrNull */ .ef.describe("A rewritten test's old and new lines, each led by - or +.")
})
    .meta({ id: 'review_note' });
const notes = (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(reviewNote).default(_common_js__WEBPACK_IMPORTED_MODULE_1__/* .none */ .dv);
const changeProof = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    result: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(CHANGE_PROOFS).default('not_needed'),
    cause: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrNull */ .ef.describe('Why the result is unknown.'),
    obstacle: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(OBSTACLES).nullable().default(null).describe('The kind of that cause.'),
    runs: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj.default(1),
    changed_code: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('The changed files that count as code.'),
    first_line: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj.default(1).describe('The first changed line of the first of them.'),
    only_comments: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOrFalse */ .BM.describe('They differ only in comments, docstrings and layout.'),
    only_loaded: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOrFalse */ .BM.describe('The tests need the new code to load, and run none of it.'),
    failing_without: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy
        .nullable()
        .default(null)
        .describe('The tests that fail on the old code. Empty if none could run there, and null if none is named.'),
    edited_tests: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('Test files that were rewritten for changed behaviour.'),
    outdated_tests: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('The tests of those files that fail on the new code, as they were.'),
    rewritten: notes,
    lines_not_run: notes,
    blocks: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ changed: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj, run: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj })
        .nullable()
        .default(null)
        .describe('The changed blocks of code, and how many of them a test enters.'),
    lines_unknown: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['run_failed', 'no_marker_fired'])
        .nullable()
        .default(null)
        .describe('Why it is not known which of them run.'),
    written_meanwhile: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('Files that changed during the proof, and were left as they are.')
});


/***/ }),

/***/ 6395:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MD: function() { return /* binding */ labelLimit; },
/* harmony export */   Ot: function() { return /* binding */ verification; },
/* harmony export */   bA: function() { return /* binding */ weakened; },
/* harmony export */   p0: function() { return /* binding */ verifyCommand; }
/* harmony export */ });
/* unused harmony exports testReports, weakenedCheck */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var _weakening_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1187);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2513);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6278);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1348);





const testReports = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    present: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb,
    files: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy,
    passed: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj,
    skipped: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj,
    failed: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .names */ .Dy,
    flaky: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('Listed as failed and then as passed. They are in neither count.'),
    retried: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('Passed on a retry, and counted as passed by the test runner.'),
    leftover: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('Reports that git tracks and this run did not write. Their tests are not counted.'),
    edited_later: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrNull */ .ef.describe('A changed file that is newer than every report.')
});
const verifyCommand = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    present: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb,
    result: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['passed', 'failed', 'not_run', 'other_content'])
        .describe("other_content: it was not run, since the checkout does not hold the subject's content."),
    ending: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR.describe('How it failed.'),
    cut_off: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOrFalse */ .BM.describe('It was ended before it had an exit code.'),
    lenient_pipe: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOrFalse */ .BM.describe('It pipes into grep or head, where a failure would not show.'),
    no_test_ran: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOrFalse */ .BM.describe("The runner's output says so."),
    committed: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .flagOrFalse */ .BM.describe('It moved HEAD.'),
    ignored_imports: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOrNone */ .GM.describe('Ignored files that this run wrote, and that the change imports.'),
    output_end: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().describe('The end of its output, if it failed.')
});
const verification = _declared_js__WEBPACK_IMPORTED_MODULE_2__/* .completion */ .zk.extend({
    summary: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    test_reports: zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('present', [testReports, _common_js__WEBPACK_IMPORTED_MODULE_1__/* .absent */ .Ge]),
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('present', [verifyCommand, _common_js__WEBPACK_IMPORTED_MODULE_1__/* .absent */ .Ge]).default({ present: false }),
    proof: _proof_js__WEBPACK_IMPORTED_MODULE_3__/* .changeProof */ .Bu.nullable().default(null)
});
const weakenedCheck = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    code: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_weakening_js__WEBPACK_IMPORTED_MODULE_0__/* .WEAKENING_CODES */ .DW),
    path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    line: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .amount */ .vj.nullable().describe('Null for a test that a baseline report names.'),
    test: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    cure: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional().describe('What to do. Without it, the cure of its kind holds.')
})
    .meta({ id: 'weakened_check' });
const weakened = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('status', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
        status: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('read'),
        blocking: (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(weakenedCheck),
        others: (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(weakenedCheck),
        accepted: (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(weakenedCheck)
            .default(_common_js__WEBPACK_IMPORTED_MODULE_1__/* .none */ .dv)
            .describe('Those that a label accepts, where it does not accept all.'),
        unread: (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .sampleOf */ .uV)(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), why: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
        cause: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .cause */ .c1.nullable().describe('Why the changed files could not all be listed or read.')
    }),
    _common_js__WEBPACK_IMPORTED_MODULE_1__/* .notRead */ .Qk
])
    .default({ status: 'not_read' });
const labelLimit = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    why: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['bot', 'changed', 'rewritten', 'unreadable', 'not_needed'])
        .describe('changed: files were edited after it was added. rewritten: the head of that time is gone. not_needed: nothing blocks, so its history was not read.'),
    cause: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .cause */ .c1.nullable(),
    covers_proof: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    covers_unread: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()
})
    .nullable()
    .default(null)
    .describe('Set where the label does not accept everything.');


/***/ }),

/***/ 8889:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ forCmd; },
/* harmony export */   a: function() { return /* binding */ cmdFaultOf; }
/* harmony export */ });
// On Windows, verify_command runs through cmd.exe, which takes one line and loses some failures.
/** Quoted text, an escaped character and a redirection to a handle come first, so that nothing in them counts. */
const TOKEN = /"[^"]*"?|\^.|[<>]&\d|&&|\|\||[&|()]|;(?=\s|$)/g;
/** What follows these words is text, in which a semicolon is nothing special. */
const TAKES_TEXT = /^@?(?:echo|set|for)\b/i;
/** A bracket groups commands only where one may begin. Elsewhere it is text. */
const BEFORE_GROUP = /^(?:|else|do|@?for\b.*\bin|@?if (?:\/i )?(?:not )?(?:(?:exist|defined|errorlevel) (?:"[^"]*"|\S+)|.+(?:==| (?:equ|neq|lss|leq|gtr|geq) ) ?(?:"[^"]*"|\S+)))$/i;
function linesOfScript(script) {
    const lines = script.replace(/\^\r?\n/g, '').match(/\S.*/g) ?? [];
    return lines.map((line) => line.trim()).filter((line) => !/^@?(?:rem\b|::)/i.test(line));
}
function readLine(line) {
    let [depth, commandStart] = [0, 0];
    let fault;
    const escaped = line.replace(TOKEN, (token, at) => {
        const command = line.slice(commandStart, at).trim();
        const opens = token === '(' && BEFORE_GROUP.test(command);
        if (token === ')' && !depth)
            return '^)';
        if (token === '|' && !/^@?(?:echo|type)\b/i.test(command))
            fault ??= ['loses a failure before a pipe', 'Write the output to a file, and read that on the next line'];
        if (token === '&')
            fault ??= ['loses a failure before a single &', 'Use && or a line of its own'];
        if (token === ';' && !TAKES_TEXT.test(command))
            fault ??= ['never runs what follows a semicolon', 'Use && or a line of its own'];
        depth += Number(opens) - Number(token === ')');
        if (opens || /^(?:[&|]+|\))$/.test(token))
            commandStart = at + token.length;
        return token;
    });
    return {
        escaped,
        fault: fault ??
            (depth ? ['cannot take brackets that span lines', 'Put them on one line, or in a script file'] : undefined)
    };
}
/** What would keep a part's failure from failing the whole, with its cure. */
const cmdFaultOf = (script) => linesOfScript(script)
    .map(readLine)
    .find(({ fault }) => fault)?.fault;
/** Without the brackets, an `if`, a `||` or a remark would swallow the lines after it. */
function forCmd(script) {
    const lines = linesOfScript(script);
    return lines.map((line, index) => (index < lines.length - 1 ? `(${readLine(line).escaped})` : line)).join(' && ');
}


/***/ }),

/***/ 2706:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: function() { return /* binding */ buildRequest; }
});

// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var classic_schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
;// CONCATENATED MODULE: ./src/inputs/event.ts


const repository = classic_schemas/* object */.Ikc({ full_name: classic_schemas/* string */.YjP() }).nullish();
const pullRequest = classic_schemas/* object */.Ikc({
    number: classic_schemas/* int */.Whr().positive(),
    html_url: classic_schemas/* string */.YjP(),
    state: classic_schemas/* enum */.k5n(['open', 'closed']),
    merged: classic_schemas/* boolean */.zMY().nullish(),
    merged_at: classic_schemas/* string */.YjP().nullish(),
    draft: classic_schemas/* boolean */.zMY().nullish(),
    changed_files: classic_schemas/* int */.Whr().nullish(),
    user: classic_schemas/* object */.Ikc({ login: classic_schemas/* string */.YjP() }).nullish(),
    head: classic_schemas/* object */.Ikc({ ref: classic_schemas/* string */.YjP(), sha: references/* sha */.hW, repo: repository }),
    base: classic_schemas/* object */.Ikc({ ref: classic_schemas/* string */.YjP(), sha: references/* sha */.hW }),
    stack: classic_schemas/* object */.Ikc({ base: classic_schemas/* object */.Ikc({ ref: classic_schemas/* string */.YjP() }).nullish() }).nullish()
});
const ciFields = { id: classic_schemas/* number */.aig().optional(), head_sha: references/* sha */.hW, head_branch: classic_schemas/* string */.YjP().nullish() };
const payloadSchema = classic_schemas/* object */.Ikc({
    repository: classic_schemas/* object */.Ikc({ default_branch: classic_schemas/* string */.YjP().optional(), private: classic_schemas/* boolean */.zMY().optional() }).nullish(),
    pull_request: pullRequest.nullish(),
    issue: classic_schemas/* object */.Ikc({ number: classic_schemas/* int */.Whr().positive(), pull_request: classic_schemas/* object */.Ikc({}).nullish() }).nullish(),
    comment: classic_schemas/* object */.Ikc({ created_at: references/* moment */.n$.optional() }).nullish(),
    merge_group: classic_schemas/* object */.Ikc({ head_sha: references/* sha */.hW, head_ref: classic_schemas/* string */.YjP(), base_ref: classic_schemas/* string */.YjP() }).nullish(),
    workflow_run: classic_schemas/* object */.Ikc({ ...ciFields, head_repository: repository }).nullish(),
    check_suite: classic_schemas/* object */.Ikc(ciFields).nullish().catch(undefined),
    action: classic_schemas/* string */.YjP().optional().catch(undefined),
    // A status event has these two at the top. Other events use the names for other things.
    sha: references/* sha */.hW.optional().catch(undefined),
    branches: classic_schemas/* array */.YOg(classic_schemas/* object */.Ikc({ name: classic_schemas/* string */.YjP(), commit: classic_schemas/* object */.Ikc({ sha: references/* sha */.hW }) }))
        .optional()
        .catch(undefined)
});
const PULL_EVENTS = ['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment'];
const branchOf = (ref) => ref.replace(/^refs\/heads\//, '');
function toPull(pull, repository) {
    return {
        number: pull.number,
        url: pull.html_url,
        state: pull.merged || pull.merged_at ? 'merged' : pull.state,
        draft: pull.draft ?? false,
        // A payload's `mergeable` is from before the push that caused it.
        mergeable: 'not_asked',
        author: pull.user?.login ?? null,
        headRepository: pull.head.repo?.full_name ?? null,
        isFork: !(0,references/* sameRepository */.RB)(pull.head.repo?.full_name, repository),
        headBranch: pull.head.ref,
        headSha: pull.head.sha,
        baseBranch: pull.base.ref,
        baseSha: pull.base.sha,
        changedFiles: pull.changed_files ?? undefined
    };
}
const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-(\d+)-[0-9a-f]+$/;
const queuedNumberOf = (branch = '') => Number(QUEUE_BRANCH.exec(branch)?.[2]) || undefined;
function ciMoveOf(name, payload, postsStatus) {
    const { workflow_run: run, check_suite: suite, sha: headSha, branches } = payload;
    if (name === 'workflow_run' && run?.head_repository && run.head_branch)
        return { headSha: run.head_sha, repository: run.head_repository.full_name, branch: run.head_branch };
    if (!postsStatus)
        return undefined;
    if (name === 'workflow_run' && run)
        return { headSha: run.head_sha };
    if (name === 'check_suite' && suite)
        return { headSha: suite.head_sha, branch: suite.head_branch ?? undefined };
    if (name !== 'status' || !headSha)
        return undefined;
    const tip = branches?.find(({ commit }) => commit.sha === headSha);
    return {
        headSha,
        branch: (tip ?? branches?.find((branch) => branch.name === payload.repository?.default_branch))?.name
    };
}
/** `postsStatus` says that the workflow runs each time CI moves, and posts the verdict on that commit. */
function toEvent(env, payload, postsStatus = false) {
    const { pull_request: pull, issue, merge_group: group } = payload;
    const name = env.GITHUB_EVENT_NAME;
    const hasEnded = postsStatus && payload.action === 'completed';
    const common = {
        name,
        sha: references/* sha */.hW.safeParse(env.GITHUB_SHA).data,
        branch: env.GITHUB_REF?.startsWith('refs/heads/') ? branchOf(env.GITHUB_REF) : undefined,
        defaultBranch: payload.repository?.default_branch,
        isPublic: payload.repository?.private === false,
        triggerNumber: pull?.number ?? issue?.number,
        isAboutIssue: Boolean(issue) && !issue?.pull_request,
        ended: hasEnded ? { run: payload.workflow_run?.id, suite: payload.check_suite?.id } : undefined,
        commentedAt: payload.comment?.created_at
    };
    if (pull && PULL_EVENTS.includes(name ?? ''))
        return {
            ...common,
            pull: toPull(pull, env.GITHUB_REPOSITORY),
            pullNumber: pull.number,
            headSha: pull.head.sha,
            baseBranch: pull.base.ref,
            stackBase: pull.stack?.base?.ref
        };
    if (name === 'issue_comment' && issue?.pull_request)
        return { ...common, pullNumber: issue.number };
    if (name === 'merge_group' && group)
        return {
            ...common,
            isMergeQueue: true,
            headSha: group.head_sha,
            branch: branchOf(group.head_ref),
            queuedNumber: queuedNumberOf(branchOf(group.head_ref)),
            baseBranch: branchOf(group.base_ref)
        };
    const move = ciMoveOf(name, payload, postsStatus);
    if (move) {
        const { headSha, ...pullSource } = move;
        const baseBranch = postsStatus ? QUEUE_BRANCH.exec(move.branch ?? '')?.[1] : undefined;
        return baseBranch
            ? {
                ...common,
                isMergeQueue: true,
                headSha,
                branch: move.branch,
                queuedNumber: queuedNumberOf(move.branch),
                baseBranch
            }
            : { ...common, headSha, pullSource };
    }
    // For an annotated tag the payload's `after` is the tag object, and GITHUB_SHA the commit.
    return name === 'push' ? { ...common, headSha: common.sha } : common;
}

// EXTERNAL MODULE: ./src/inputs/marker-fields.ts
var marker_fields = __webpack_require__(477);
;// CONCATENATED MODULE: ./src/inputs/marker-file.ts

/** The shape of `markers` and `markers_file`. It takes a whole earlier result, and null means unset. */
function markerFileSchema() {
    const words = classic_schemas/* string */.YjP().nullish();
    const scalar = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* boolean */.zMY(), classic_schemas/* number */.aig()]).nullish();
    const numberOrUrl = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* int */.Whr()]).nullish();
    const listed = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* array */.YOg(classic_schemas/* string */.YjP())]).nullish();
    const outcomes = classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* boolean */.zMY(), classic_schemas/* number */.aig(), classic_schemas/* array */.YOg(classic_schemas/* string */.YjP())]).nullish();
    const flatFields = {
        terminal_success: scalar,
        terminal_failure: scalar,
        terminal_no_op: scalar,
        publish_state_reached: scalar,
        hollow_success_detected: scalar,
        reporting_failure: scalar,
        reason_code: words,
        change_proof: words,
        change_request_url: words,
        change_request_id: numberOrUrl,
        pr_url: words,
        pr_number: numberOrUrl,
        finalizer_schema_version: scalar,
        finalizer_confidence: words,
        finalizer_output_valid: scalar,
        implementation_completed: outcomes,
        verification_completed: outcomes,
        terminal_state: words,
        terminal_reason: words,
        required_next_action: words,
        verification_summary: classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* array */.YOg(classic_schemas/* unknown */.L5J()), classic_schemas/* record */.g1P(classic_schemas/* string */.YjP(), classic_schemas/* unknown */.L5J())]).nullish(),
        observed_phases: listed,
        missing_evidence: listed,
        evidence_used: listed,
        followup: numberOrUrl,
        superseded_by: numberOrUrl
    };
    return classic_schemas/* strictObject */.rej({
        ...flatFields,
        finalizer_step_status: classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* strictObject */.rej({ status: words, reporting_failure: scalar })])
            .nullish(),
        prior_terminal_state: classic_schemas/* union */.KCZ([classic_schemas/* string */.YjP(), classic_schemas/* strictObject */.rej({ ...flatFields, present: scalar })]).nullish()
    });
}

// EXTERNAL MODULE: ./src/inputs/problems.ts
var inputs_problems = __webpack_require__(8925);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/inputs/cmd.ts
var cmd = __webpack_require__(8889);
// EXTERNAL MODULE: ./src/inputs/kinds.ts
var kinds = __webpack_require__(6106);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(5541);
;// CONCATENATED MODULE: ./src/inputs/settings.ts





/** An input's text, or undefined where it counts as unset. */
function given({ inputs }, name) {
    const value = inputs[name];
    if (table/* INPUTS */.mc[name].emptyIsEvidence)
        return value?.trim().toLowerCase() === kinds/* UNSET */.Ag ? undefined : value;
    return value?.trim() ? value : undefined;
}
function parseInputs(invocation, problems) {
    const { host, workspace } = invocation;
    const parse = (name, surroundings) => {
        const input = table/* INPUTS */.mc[name];
        const [text, fallback] = [given(invocation, name), input.defaultIn?.[host] ?? input.default];
        if (text === undefined && fallback === undefined)
            return undefined;
        const schema = input.kind.schema(surroundings);
        const value = text === undefined ? undefined : problems.parse('input_invalid', name, schema, text);
        return value ?? (fallback === undefined ? undefined : schema.parse(fallback));
    };
    const outside = { host: hosts/* HOSTS */.kZ[host], workspace, prefix: '' };
    const checkout = parse('repo_path', outside);
    const below = (0,external_node_path_.relative)(workspace, checkout.absolute).replaceAll(external_node_path_.sep, '/');
    const surroundings = { ...outside, prefix: below && `${below}/` };
    const names = table/* INPUT_NAMES */.Qh.filter((name) => !table/* INPUTS */.mc[name].isMarker);
    return Object.fromEntries(names.map((name) => [name, parse(name, surroundings)]));
}
function findContradictions(settings, hasNeeds, problems) {
    const refuseIf = (holds, reason, next) => {
        if (holds)
            problems.add('input_invalid', reason, next);
    };
    const { checks, expect_checks, offline, require, baseline_test_reports, test_reports } = settings;
    const isProving = settings.mode === 'prove';
    refuseIf(isProving && (hasNeeds || expect_checks.length), `mode is "prove", which reads no CI, so ${hasNeeds ? 'needs' : 'expect_checks'} would have no effect.`, 'Move that input to the required check.');
    refuseIf(!isProving && checks === 'needs' && !hasNeeds, 'checks is "needs", but the needs input is empty.', 'Set needs to ${{ toJSON(needs) }}, or checks to all or required.');
    refuseIf(!isProving && checks === 'needs' && expect_checks.length, 'expect_checks is set, but with checks: needs no check is read.', 'Set checks to all or required, or remove expect_checks.');
    refuseIf(offline && (require === 'pull_request' || require === 'merge'), `--require ${require} needs GitHub, which --offline does not ask.`, 'Drop --offline, or require commit or push.');
    refuseIf(settings.prove_change && !settings.verify_command, `${isProving ? 'mode is "prove"' : 'prove_change is set'}, but there is no verify_command to run.`, 'Set verify_command to the command that builds and tests.');
    const [loss, cure] = (process.platform === 'win32' && (0,cmd/* cmdFaultOf */.a)(settings.verify_command ?? '')) || [];
    refuseIf(loss, `verify_command runs through cmd on Windows, which ${loss}.`, `${cure}. Or name a shell: bash -eo pipefail -c "\u2026".`);
    refuseIf(settings.hook_require && !settings.install_hook, 'hook_require is set, but this step installs no hook.', 'Set install_hook to the agent, or use require for the gate.');
    refuseIf(baseline_test_reports.length && !test_reports.length, 'baseline_test_reports is set, but test_reports is not, so there is nothing to compare it with.', 'Set test_reports to the reports from after the work.');
}
function readSettings(invocation, problems) {
    const parsed = parseInputs(invocation, problems);
    const hasNeeds = given(invocation, 'needs') !== undefined;
    const isProving = parsed.mode === 'prove';
    const settings = {
        ...parsed,
        recipe_name: parsed.recipe_name ?? invocation.env.GITHUB_WORKFLOW ?? 'proof-of-done',
        checks: isProving ? 'needs' : (parsed.checks ?? (hasNeeds ? 'needs' : 'all')),
        // The first push of a branch has zeros for the commit before it.
        start_sha: isProving && /^0+$/.test(parsed.start_sha ?? '') ? undefined : parsed.start_sha,
        prove_change: parsed.prove_change ?? (isProving ? 'report' : undefined),
        checks_grace: parsed.own_status ? parsed.checks_grace : Math.min(parsed.checks_grace, parsed.checks_timeout)
    };
    findContradictions(settings, hasNeeds, problems);
    return settings;
}

// EXTERNAL MODULE: ./src/inputs/suggest.ts
var suggest = __webpack_require__(7443);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
;// CONCATENATED MODULE: ./src/inputs/marker-forms.ts







function claimsFromInputs(invocation) {
    return table/* INPUT_NAMES */.Qh.flatMap((name) => {
        const text = given(invocation, name);
        const isMarker = table/* INPUTS */.mc[name].isMarker && (0,marker_fields/* isMarkerName */.Gk)(name);
        return isMarker && text !== undefined ? [{ name, text, form: 'input', label: name }] : [];
    });
}
const NESTED = ['prior_terminal_state', 'finalizer_step_status'];
/** Flattens the two nested markers into the plain ones that they hold. */
function claimsOf(key, value, form, label) {
    if (value === null || value === undefined)
        return [];
    if (typeof value === 'object' && NESTED.includes(key))
        return Object.entries(value).flatMap(([inner, item]) => claimsOf(inner === 'status' ? key : inner, item, form, label));
    const name = key === 'prior_terminal_state' ? 'terminal_state' : key;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return (0,marker_fields/* isMarkerName */.Gk)(name) ? [{ name, text, form, label: label(key) }] : [];
}
function claimsFromJson(source, json, problems) {
    const document = (0,values/* parseJson */.qF)(json.trim());
    if (typeof document !== 'object' || document === null || Array.isArray(document)) {
        const found = (0,values/* jsonFault */.xC)(json.trim()) ?? `it holds ${(0,inputs_problems/* quote */.h)(document)}`;
        problems.add('marker_malformed', `${source} is not a JSON object: ${found}.`, 'Write one JSON object with no comment, code fence or trailing comma, such as {"verification_completed": true}.');
        return [];
    }
    const schema = markerFileSchema();
    const refused = new Set();
    for (const issue of schema.safeParse(document).error?.issues ?? []) {
        const [key] = issue.path;
        refused.add(key);
        if (issue.code === 'unrecognized_keys')
            for (const unknown of issue.keys.slice(0, 10)) {
                const { name } = (0,suggest/* nearest */.p)(unknown, Object.keys(schema.shape));
                problems.add('marker_malformed', `${source} has the unknown key ${(0,inputs_problems/* quote */.h)(unknown)}.`, `Did you mean ${name}? Context and policy cannot be set as markers.`);
            }
        else
            problems.add('marker_malformed', `${String(key)} in ${source} cannot be ${(0,inputs_problems/* quote */.h)(Reflect.get(document, String(key)))}.`, 'Give it the type that schemas/markers.schema.json describes.');
    }
    return Object.entries(document)
        .filter(([key]) => !refused.has(key))
        .flatMap(([key, value]) => claimsOf(key, value, 'json', (inner) => `${inner} in ${source}`));
}
const VARIABLE_KEYS = new Set([...marker_fields/* MARKER_NAMES */.e_, 'prior_terminal_state']);
function markerKeyOf(variable) {
    const lower = variable.toLowerCase();
    if (!lower.startsWith('recipe_var_'))
        return variable === variable.toUpperCase() ? lower : undefined;
    const path = lower.slice('recipe_var_'.length);
    return path === 'finalizer_step_status__status' ? 'finalizer_step_status' : path.split('__').at(-1);
}
function claimsFromVariables({ env }, problems) {
    return Object.keys(env)
        .sort()
        .flatMap((variable) => {
        const key = markerKeyOf(variable);
        const text = env[variable];
        if (!key || !VARIABLE_KEYS.has(key) || text === undefined)
            return [];
        // A recipe runner also exports a whole output as JSON.
        const source = `the variable ${variable}`;
        if (NESTED.includes(key) && text.trimStart().startsWith('{'))
            return claimsFromJson(source, `{"${key}": ${text}}`, problems);
        return claimsOf(key, text, 'variable', () => source);
    });
}

// EXTERNAL MODULE: ./src/contract/states.ts
var contract_states = __webpack_require__(1710);
;// CONCATENATED MODULE: ./src/inputs/markers.ts




const WORST_FIRST = ['failed', 'did_not_run', 'false', 'true'];
function isSet({ name, text }) {
    return name.endsWith('_completed') ? text.trim().toLowerCase() !== kinds/* UNSET */.Ag : text.trim() !== '';
}
const namesPull = (name) => name.startsWith('pr_');
/** Many workflows use PR_NUMBER and PR_URL for their own ends, so there an odd value is no claim. */
function isUnrelatedVariable({ name, form, text }, host) {
    return host.distrustsSteps && form === 'variable' && namesPull(name) && !marker_fields/* MARKER_FIELDS */.Pj[name].safeParse(text).success;
}
function mergeMarkers(all, host, problems) {
    const claims = all.filter((claim) => isSet(claim) && !isUnrelatedVariable(claim, host));
    const read = (name) => claims
        .filter((claim) => claim.name === name)
        .flatMap((claim) => {
        const schema = marker_fields/* MARKER_FIELDS */.Pj[name];
        const isContext = !host.distrustsSteps && claim.form === 'variable' && namesPull(name);
        const value = problems.parse(isContext ? 'input_invalid' : 'marker_malformed', claim.label, schema, claim.text);
        return value === undefined ? [] : [{ ...claim, value }];
    });
    const agreed = (found, meaning = (value) => value) => {
        const [one] = found;
        const other = one && found.find(({ value }) => meaning(value) !== meaning(one.value));
        if (one && other)
            problems.add('markers_contradict', `${one.label} is ${(0,inputs_problems/* quote */.h)(one.text)}, but ${other.label} is ${(0,inputs_problems/* quote */.h)(other.text)}.`, `Set ${one.name} in one place, or give it the same value in both.`);
        return found;
    };
    const anyTrue = (found) => found.length ? found.some(({ value }) => value) : undefined;
    const fromStep = (found) => host.distrustsSteps && found.length > 0 && !found.some(({ form }) => form === 'input');
    const progressOf = (name) => agreed(read(name), ({ progress }) => progress === 'true');
    const completionOf = (found) => ({
        completed: WORST_FIRST.find((worst) => found.some(({ value }) => value.progress === worst)) ?? 'unset',
        from_step: fromStep(found),
        as_digit: found.some(({ value }) => value.isDigit)
    });
    const itemOf = (name) => {
        const found = agreed(read(name), ({ number }) => number);
        return found[0] && { ...found[0].value, fromStep: fromStep(found) };
    };
    // These decide nothing, but a result of another version must not be taken at its word.
    read('finalizer_schema_version');
    read('finalizer_output_valid');
    const implemented = progressOf('implementation_completed');
    const states = agreed(read('terminal_state'));
    const noOp = agreed(read('terminal_no_op'));
    const published = agreed(read('publish_state_reached'));
    const flags = [...noOp, ...published].filter(({ value }) => value);
    return {
        any: marker_fields/* MARKER_NAMES */.e_.some((name) => !namesPull(name) && claims.some((claim) => claim.name === name)),
        implementation: completionOf(implemented),
        reportsOnStep: implemented.some(({ value }) => value.isOutcome),
        verification: completionOf(progressOf('verification_completed')),
        verificationSummary: read('verification_summary')[0]?.value,
        publishStateReached: anyTrue(published) ?? false,
        publishedByStep: fromStep(published),
        hollow: anyTrue(agreed(read('hollow_success_detected'))) ?? false,
        observedPhases: [...new Set(read('observed_phases').flatMap(({ value }) => value))],
        prior: {
            terminal_state: (states.find(({ value }) => (0,contract_states/* isFailing */.DI)(value)) ?? states[0])?.value ?? null,
            terminal_reason: read('terminal_reason')[0]?.value ?? null,
            required_next_action: read('required_next_action')[0]?.value ?? null,
            terminal_success: anyTrue(agreed(read('terminal_success'))) ?? null,
            terminal_failure: anyTrue(agreed(read('terminal_failure'))) ?? false,
            terminal_no_op: anyTrue(noOp) ?? false,
            from_step: flags.length > 0 && (fromStep(flags) || (host.distrustsSteps && !states.some(({ form }) => form === 'input')))
        },
        followup: itemOf('followup'),
        supersededBy: itemOf('superseded_by'),
        reportingFailed: anyTrue(agreed([...read('finalizer_step_status'), ...read('reporting_failure')])),
        prNumber: read('pr_number')[0]?.value,
        prUrl: read('pr_url')[0]?.value
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

;// CONCATENATED MODULE: ./src/inputs/runner.ts

const optional = (schema) => schema.optional().catch(undefined);
const word = optional(classic_schemas/* string */.YjP().min(1));
const id = optional(number().int().positive());
const variables = classic_schemas/* object */.Ikc({
    GITHUB_API_URL: word,
    GITHUB_SERVER_URL: word,
    GITHUB_REPOSITORY: optional(classic_schemas/* string */.YjP().regex(/^[\w.-]+\/[\w.-]+$/)),
    GITHUB_RUN_ID: id,
    GITHUB_RUN_ATTEMPT: id,
    GITHUB_WORKFLOW: word,
    GITHUB_WORKFLOW_REF: word,
    RUNNER_NAME: word
});
const isCloud = (host) => /(?:^|\.)github\.com$|\.ghe\.com$/.test(host);
const isLoopback = (host) => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(host);
const hostOf = (server) => server.hostname.replace(/^www\.(?=github\.com$)/, '');
/** Undefined for an address of no known form, such as a proxy's. */
function hostServedBy(api) {
    if (/\/api\/v3\/*$/.test(api.pathname))
        return api.hostname;
    return api.hostname.startsWith('api.') ? api.hostname.slice('api.'.length) : undefined;
}
function apiOf(server) {
    return new URL(isCloud(server.hostname) ? `https://api.${hostOf(server)}` : `${server.origin}/api/v3`);
}
/** Undefined when an address is not a URL. */
function readRunner(env) {
    const found = variables.parse(env);
    const addresses = [found.GITHUB_SERVER_URL, found.GITHUB_API_URL];
    if (addresses.some((url) => url && !(/^https?:/i.test(url) && URL.canParse(url))))
        return undefined;
    const [server, givenApi] = addresses.map((url) => (url ? new URL(url) : undefined));
    const api = givenApi ?? apiOf(server ?? new URL('https://github.com'));
    const serverHost = server ? hostOf(server) : (hostServedBy(api) ?? 'github.com');
    // Naming both addresses declares a proxy, which GitHub's own cloud never is.
    const isProxy = isLoopback(api.hostname) || (server !== undefined && !isCloud(api.hostname));
    return {
        apiUrl: api.href.replace(/\/+$/, ''),
        serverHost,
        apiServesHost: isProxy || hostServedBy(api) === serverHost,
        repository: found.GITHUB_REPOSITORY,
        runId: found.GITHUB_RUN_ID,
        attempt: found.GITHUB_RUN_ATTEMPT ?? 1,
        workflowName: found.GITHUB_WORKFLOW,
        workflowFile: /\/workflows\/([^@/]+)@/.exec(found.GITHUB_WORKFLOW_REF ?? '')?.[1],
        runnerName: found.RUNNER_NAME
    };
}

;// CONCATENATED MODULE: ./src/inputs/request.ts











const MARKERS_LIMIT_BYTES = 2 ** 20;
const EVENT_LIMIT_BYTES = 2 ** 26;
/** What other actions, such as re-actors/alls-green, call the same inputs. */
const OTHER_NAMES = new Map([
    ['branch', 'branch_name'],
    ['base', 'base_ref'],
    ['jobs', 'needs'],
    ['allowed-failures', 'ignore_checks']
]);
/** The runner only warns about an unknown input, and a misspelt one would silently relax the gate. */
function findMisspeltInputs({ env, host }, problems) {
    const known = (0,table/* inputsOf */.Vc)(host);
    for (const variable of Object.keys(env).filter((name) => name.startsWith('INPUT_'))) {
        const typed = variable.slice('INPUT_'.length).toLowerCase();
        if (known.some((name) => name === typed))
            continue;
        const { name, isNearMiss } = (0,suggest/* nearest */.p)(typed, known);
        const meant = OTHER_NAMES.get(typed) ?? (isNearMiss ? name : undefined);
        if (meant)
            problems.add('input_misspelt', `There is no input named ${(0,inputs_problems/* quote */.h)(typed)}.`, `Rename it to ${meant}.`);
    }
}
function claimsFromFile({ markers_file }, readText, problems) {
    if (!markers_file)
        return [];
    const path = markers_file.typed;
    const file = readText(markers_file.absolute, MARKERS_LIMIT_BYTES);
    if ('text' in file)
        return claimsFromJson(`markers_file ${(0,inputs_problems/* quote */.h)(path)}`, file.text, problems);
    problems.add(file.failure === 'missing' ? 'input_invalid' : 'marker_malformed', `markers_file ${(0,inputs_problems/* quote */.h)(path)} ${file.detail}.`, 'Write it as UTF-8 JSON before this step. The path is relative to the workspace.');
    return [];
}
function readEvent({ env }, { own_status }, readText, problems) {
    const file = env.GITHUB_EVENT_PATH ? readText(env.GITHUB_EVENT_PATH, EVENT_LIMIT_BYTES) : { text: '{}' };
    const payload = payloadSchema.safeParse('text' in file ? (0,values/* parseJson */.qF)(file.text) : undefined);
    if (payload.error) {
        const field = payload.error.issues[0]?.path.join('.');
        const fault = 'detail' in file ? file.detail : field ? `lacks a valid ${field}` : 'is not a JSON object';
        problems.add('input_invalid', `The event file in GITHUB_EVENT_PATH ${fault}.`, 'Pass the whole payload, as GitHub sends it.');
    }
    return toEvent(env, payload.data ?? {}, own_status !== undefined);
}
function buildRequest(invocation, readText) {
    const problems = new inputs_problems/* Problems */.Z();
    const host = hosts/* HOSTS */.kZ[invocation.host];
    if (host.acceptsUnknownInputs)
        findMisspeltInputs(invocation, problems);
    const settings = readSettings(invocation, problems);
    const event = readEvent(invocation, settings, readText, problems);
    const runner = readRunner(invocation.env);
    if (!runner)
        problems.add('input_invalid', 'GITHUB_API_URL or GITHUB_SERVER_URL is not a URL.', 'Set it to an address such as https://github.example.com/api/v3, or unset it.');
    const json = settings.markers;
    const claims = [
        ...claimsFromInputs(invocation),
        ...(json === undefined ? [] : claimsFromJson('markers', json, problems)),
        ...claimsFromFile(settings, readText, problems),
        ...claimsFromVariables(invocation, problems)
    ];
    const markers = mergeMarkers(claims, host, problems);
    // On the command line the caller sets the variables too, so a pull request named in any form is named.
    const named = !host.distrustsSteps && !settings.pr_number && !settings.pr_url;
    const [prNumber, prUrl] = named ? [markers.prNumber, markers.prUrl] : [settings.pr_number, settings.pr_url];
    const exported = host.distrustsSteps ? {} : invocation.env;
    const linked = prUrl && (0,references/* readItemUrl */.pr)(prUrl)?.number;
    if (linked && prNumber && linked !== prNumber)
        problems.add('input_invalid', `pr_number is ${prNumber}, but pr_url names #${linked}.`, 'Pass only one of them, or make them agree.');
    return {
        host: invocation.host,
        workspace: invocation.workspace,
        settings: { ...settings, pr_number: prNumber, pr_url: prUrl },
        markers,
        event,
        runner: runner ?? { apiUrl: '', serverHost: '', apiServesHost: false, attempt: 1 },
        recipe: { branch: exported.WORKTREE_SETUP_BRANCH, commit: exported.COMMIT_SHA || exported.HEAD_SHA },
        problems: problems.found
    };
}


/***/ }),

/***/ 7408:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: function() { return /* binding */ unfetchedCommits; },
/* harmony export */   $f: function() { return /* binding */ readReflogs; },
/* harmony export */   EX: function() { return /* binding */ readActivity; },
/* harmony export */   Oq: function() { return /* binding */ isMaking; },
/* harmony export */   oS: function() { return /* binding */ STASH; }
/* harmony export */ });
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8167);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(196);


const KINDS = [
    ['committed', /^commit\b/],
    ['replayed', /^(?:revert|am)\b|^cherry-pick: (?!fast-forward$)/],
    ['replayed', /^(?:rebase|pull)\b[^(]*\((?:pick|reword|edit|squash|fixup|continue|merge)\):/],
    ['merged', /^(?:merge|pull)\b.*?: Merge made/],
    ['rebasing', /^(?:rebase|pull)\b[^(]*\(start\):/],
    ['pulled', /^(?:pull|merge|rebase)\b|^reset: moving to (?:FETCH_HEAD|.*(?:\/|@\{u))/],
    ['pulled', /^branch: Reset to |^cherry-pick: /],
    ['arrived', /^(?:checkout|clone|branch|fetch)\b|^$/]
];
function moveOf(sha, label) {
    const [, ref, seconds, message = ''] = /^(?:refs\/heads\/)?(\S+)@\{(\d+)\} ?(.*)$/s.exec(label) ?? [];
    const [kind = 'other'] = KINDS.find(([, form]) => form.test(message)) ?? [];
    const [, command = '', operands = ''] = /^([\w-]*)([^:]*(?::[^ ][^:]*)*)/.exec(message) ?? [];
    const source = operands.split(' ').filter((word) => /^[^-]/.test(word));
    return ref ? { ref, sha, at: Number(seconds) * 1000, kind, command, source, message } : undefined;
}
const isMaking = ({ kind }) => kind === 'committed' || kind === 'replayed' || kind === 'merged';
/** Each ref's moves, oldest first. */
async function readReflogs(git, refs) {
    const moves = await git.read(['log', '--walk-reflogs', '--date=unix', '--format=%H %gD %gs', ...refs, '--'], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)((0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .labelledIds */ .C4)(output), ([sha, label]) => moveOf(sha, label)));
    return (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(moves.reverse(), ({ ref }) => ref);
}
const STASH = 'refs/stash';
/** `known` are the commits at which refs stood when it began, if they were noted. */
async function readActivity(git, refs, worktrees, began, known) {
    const reflogs = await readReflogs(git, refs);
    for (const { path } of worktrees)
        reflogs.set(path, (await readReflogs(git.at(path), ['HEAD'])).get('HEAD') ?? []);
    const [moves, earlier, made] = [new Map(), new Map(), new Map()];
    for (const [ref, all] of reflogs) {
        // GIT_COMMITTER_DATE backdates an entry, so all that follow the first new one are new.
        const dated = all.findIndex(({ at }) => at >= (began ?? 0));
        const first = dated < 0 && known ? all.findLastIndex(({ sha }) => known.has(sha)) + 1 : dated;
        if (!all[first])
            continue;
        const [before, since] = [all[first - 1], all.slice(first)];
        moves.set(ref, since);
        if (before)
            earlier.set(ref, before.sha);
        if (ref !== STASH)
            for (const move of since)
                if (isMaking(move))
                    made.set(move.sha, move);
    }
    return { began, moves, earlier, made, worktrees };
}
/**
 * The commits of `tips` that are new since `began`, and that neither a fetch nor one of `others` brought.
 * Some tools write no entry, and the entries of a worktree and of a branch go when they do.
 */
async function unfetchedCommits(git, tips, others, began) {
    const isFetch = (move) => ['fetch', 'pull', 'clone'].includes(move.command) && !isMaking(move);
    const fetched = [...(await readReflogs(git, ['HEAD', '--branches', '--remotes'])).values()].flat().filter(isFetch);
    const excluded = [...others, ...fetched.map(({ sha }) => sha), 'FETCH_HEAD'];
    const input = [...tips, ...excluded.map((sha) => `^${sha}`), ''].join('\n');
    const listed = await git.read(['log', _output_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMIT_FORMAT */ ._n, '--ignore-missing', '--stdin', '--'], _output_js__WEBPACK_IMPORTED_MODULE_0__/* .commits */ .XP, { input });
    return listed.filter(({ committedAt }) => committedAt >= began).map(({ sha }) => sha);
}


/***/ })

};
;