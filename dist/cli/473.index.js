"use strict";
exports.id = 473;
exports.ids = [473];
exports.modules = {

/***/ 9377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: function() { return /* binding */ claimsNoOp; },
/* harmony export */   Rl: function() { return /* binding */ allowsNoOp; },
/* harmony export */   gw: function() { return /* binding */ isNoOpState; },
/* harmony export */   zt: function() { return /* binding */ standingReason; }
/* harmony export */ });
const NO_OP_STATES = [
    'NO_DIFF_SUCCESS',
    'ALLOW_NO_OP',
    'CLOSED_OBSOLETE',
    'MERGED',
    'SUPERSEDED'
];
function isNoOpState(state) {
    return NO_OP_STATES.includes(state);
}
function claimsNoOp({ prior_terminal_state: prior, publish }) {
    return prior.terminal_no_op || (publish.state_reached && prior.terminal_state === 'NO_DIFF_SUCCESS');
}
/** `no_diff_reason`, unless the run gave up: "nothing to do" holds only if something tried. */
function standingReason({ policy, implementation, agent_outputs, agentFailed }) {
    const gaveUp = implementation.completed === 'did_not_run' || agentFailed || agent_outputs.hollow_success_detected;
    return gaveUp ? null : policy.no_diff_reason;
}
/** A feature, a fix and a refactoring are changes by definition. */
function allowsNoOp({ policy, workflow_classification }) {
    return policy.allow_no_op && !['Feature', 'Bugfix', 'Refactor'].includes(workflow_classification);
}


/***/ }),

/***/ 3257:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: function() { return /* binding */ factsOf; },
  j: function() { return /* binding */ isTrueOrUnset; }
});

// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
;// CONCATENATED MODULE: ./src/classify/local-verification.ts

function localVerification({ verification }) {
    const { completed, command } = verification;
    const reports = verification.test_reports.present ? verification.test_reports : undefined;
    const commandResult = command.present ? command.result : undefined;
    // Only an exit code shows that the test runner accepted a retry, or that the tests ran on the final content.
    const exitedWell = completed === 'true' || commandResult === 'passed';
    const failedTests = reports ? (0,sample/* combine */.kg)(reports.failed, ...(exitedWell ? [] : [reports.flaky])) : (0,sample/* sample */.XM)([]);
    const counts = reports && (exitedWell || reports.edited_later === null);
    const passedTests = counts ? reports.passed + (exitedWell ? reports.flaky.count : 0) : 0;
    const verificationFailed = completed === 'failed' || commandResult === 'failed' || failedTests.count > 0;
    // When the test step did not run, any reports are left over from before it.
    const markerAgrees = completed === 'true' || completed === 'unset';
    return {
        verifiedHere: !verificationFailed && markerAgrees && (reports ? passedTests > 0 : exitedWell),
        verificationFailed,
        isMarkerFree: completed === 'unset' && !reports && commandResult !== 'passed' && commandResult !== 'failed',
        passedTests,
        failedTests
    };
}

;// CONCATENATED MODULE: ./src/classify/step-claims.ts
const inputSaysUnfinished = ({ completed, from_step }) => !from_step && completed !== 'true' && completed !== 'unset';
/** A claim that came through JSON or a variable never outweighs what the workflow's author gave as an input. */
function withoutStepClaims({ publish, implementation, verification }, { changed, meetsRequirement, passedTests }) {
    const { test_reports: reports, command } = verification;
    const isOutweighed = !meetsRequirement ||
        [implementation, verification].some(inputSaysUnfinished) ||
        (reports.present && !passedTests) ||
        (command.present && command.result !== 'passed');
    if (!changed || !isOutweighed)
        return { publish, overruledClaims: [] };
    const overruled = {
        publish_state_reached: publish.state_reached && publish.state_reached_from_step,
        followup: publish.followup?.from_step,
        superseded_by: publish.superseded_by?.from_step
    };
    return {
        publish: {
            ...publish,
            state_reached: publish.state_reached && !overruled.publish_state_reached,
            followup: overruled.followup ? null : publish.followup,
            superseded_by: overruled.superseded_by ? null : publish.superseded_by
        },
        overruledClaims: Object.entries(overruled).flatMap(([name, isOverruled]) => (isOverruled ? [name] : []))
    };
}

;// CONCATENATED MODULE: ./src/classify/facts.ts


const isTrueOrUnset = (marker) => marker === 'true' || marker === 'unset';
function hasPassed({ needs, checks }) {
    if (needs.failed.count > 0 || checks.status === 'unavailable')
        return false;
    if (checks.status === 'not_read')
        return true;
    const { failed, not_started, awaiting_approval, pending, missing, not_run } = checks;
    return [failed, not_started, awaiting_approval, pending, missing, not_run].every(({ count }) => count === 0);
}
function deliveryOf({ subject, change_request, policy: { require } }) {
    const work = subject.present ? subject : undefined;
    const pull = change_request.present ? change_request : undefined;
    const pullHoldsWork = pull?.head === 'matches' && pull.base_matches && pull.branch_matches;
    const isEventCommit = work?.kind === 'push' || work?.kind === 'merge_group' || work?.kind === 'run';
    const reached = {
        commit: true,
        push: work?.pushed === 'yes' || work?.pushed === 'not_applicable',
        pull_request: pullHoldsWork && pull.state !== 'closed',
        merge: pullHoldsWork && pull.state === 'merged'
    };
    return {
        work,
        pull,
        pullHoldsWork,
        needsACheck: pull?.state === 'open' || isEventCommit,
        meetsRequirement: reached[require] || (isEventCommit && !pull && work.start_sha === null)
    };
}
/** With `ifCiPasses`, the facts as they would be once the checks that are being read have all succeeded. */
function factsOf(evidence, { ifCiPasses = false } = {}) {
    const { ci, implementation, policy, finalizer_step_status: reporting } = evidence;
    const [delivery, local] = [deliveryOf(evidence), localVerification(evidence)];
    const { work } = delivery;
    const tally = ci.checks.status === 'read' ? ci.checks : undefined;
    const log = evidence.agent_outputs.execution_log;
    const changed = work?.changed === 'yes';
    const agentFailed = log.present && log.ending !== 'success';
    const realSuccesses = ci.needs.succeeded.count + (tally?.succeeded.count ?? 0);
    const ciVerifies = (hasPassed(ci) && realSuccesses > 0) || (ifCiPasses && ci.checks.status !== 'not_read');
    const allNeedsExcused = ci.needs.excused.count > 0 && ci.needs.succeeded.count + ci.needs.failed.count === 0;
    return {
        ...evidence,
        ...delivery,
        ...local,
        ...withoutStepClaims(evidence, { changed, ...delivery, ...local }),
        claimed: evidence.publish,
        tally,
        changed,
        unchanged: work?.changed === 'no',
        diffRemains: work?.diff_remains === 'yes',
        hasUnpushedCommits: work?.pushed === 'no' && (work.holds_work || changed),
        agentFailed,
        stepFailed: implementation.completed === 'failed' ||
            local.verificationFailed ||
            (evidence.job_status === 'failure' && !reporting.in_earlier_step),
        reportingFailed: reporting.status === 'failed',
        implemented: changed && !agentFailed && isTrueOrUnset(implementation.completed),
        verified: local.verifiedHere || (local.isMarkerFree && ciVerifies),
        realSuccesses,
        checksExcused: policy.allow_no_checks || allNeedsExcused || (tally?.all_filtered_out ?? false)
    };
}


/***/ }),

/***/ 9707:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: function() { return /* binding */ allowedNoOp; },
/* harmony export */   iR: function() { return /* binding */ PROOFS; },
/* harmony export */   mX: function() { return /* binding */ obsolete; },
/* harmony export */   oB: function() { return /* binding */ unprotected; },
/* harmony export */   tK: function() { return /* binding */ provenFollowup; },
/* harmony export */   vL: function() { return /* binding */ noDiff; },
/* harmony export */   zT: function() { return /* binding */ superseded; }
/* harmony export */ });
/* unused harmony exports merged, followupCreated, implementedVerified */
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5405);
/* harmony import */ var _contract_sample_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9590);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1710);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3257);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1350);







const NOTHING_MORE = (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `No further action is required.`;
function verifiedBy(facts) {
    const { verifiedHere, verification, ci, tally, realSuccesses, policy, passedTests } = facts;
    if (verifiedHere && passedTests)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `verified by ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(passedTests, 'passing test')}`;
    if (verifiedHere)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `verified by ${verification.completed === 'true' ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('verification_completed') : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .setting */ .Pe)(facts, 'verify_command')}`;
    if (realSuccesses)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `verified by ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)((0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_4__/* .combine */ .kg)(ci.needs.succeeded, ...(tally ? [tally.succeeded] : [])), _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .checkName */ .I3)}`;
    if (tally?.all_filtered_out)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `with no check run, since the path filters of every workflow leave it out`;
    return policy.allow_no_checks
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `with no check run, as ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('allow_no_checks')} permits`
        : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `with every needed job excused by name`;
}
const unprotected = ({ workflow_classification }) => (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .isProtected */ .bz)(workflow_classification)
    ? undefined
    : (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('unprotected', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `A run classified as ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(workflow_classification)} is not expected to change code.`, NOTHING_MORE);
const merged = ({ pull, pullHoldsWork }) => {
    if (pull?.state !== 'merged' || !pullHoldsWork)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('pr_merged', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(pull)} is merged into ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(pull.base_branch)}.`, NOTHING_MORE);
};
const superseded = ({ publish: { superseded_by: successor }, prior_terminal_state: { terminal_reason }, pull }) => {
    if (!successor || !terminal_reason || successor.number === pull?.number)
        return undefined;
    if (successor.state !== 'open' && successor.state !== 'merged')
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('superseded', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Superseded by ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(successor)}: ${terminal_reason}`, NOTHING_MORE);
};
const obsolete = (facts) => {
    const { work, pull } = facts;
    if (work?.diff_remains !== 'no' || pull?.state === 'merged')
        return undefined;
    if (pull?.state !== 'closed' && !work.already_in_base && !((0,_claims_js__WEBPACK_IMPORTED_MODULE_5__/* .claimsNoOp */ .AN)(facts) && work.has_commits))
        return undefined;
    const reason = facts.prior_terminal_state.terminal_reason;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('obsolete', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Merging ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectName */ .wn)(facts)} would not change ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .baseName */ .Fl)(facts)}${reason ? `: ${reason}` : '.'}`, NOTHING_MORE);
};
function provenFollowup({ publish: { followup }, hasUnpushedCommits, work }) {
    const mayBeUnpushed = hasUnpushedCommits || (work?.holds_work && work.pushed === 'unavailable');
    return followup?.state === 'open' && work && !mayBeUnpushed ? followup : undefined;
}
function nothingSaysUnfinished({ implementation, verification, verifiedHere, publish }) {
    if (publish.followup || publish.state_reached)
        return true;
    const markers = [implementation.completed, verification.completed];
    return markers.every(_facts_js__WEBPACK_IMPORTED_MODULE_6__/* .isTrueOrUnset */ .j) && (verifiedHere || !verification.test_reports.present);
}
const followupCreated = (facts) => {
    const { pull, pullHoldsWork, changed, realSuccesses } = facts;
    if (changed && pull?.state === 'open' && pullHoldsWork && nothingSaysUnfinished(facts)) {
        const checks = realSuccesses ? ` and its ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(realSuccesses, 'check')} passed` : '';
        const title = [`pull request #${pull.number} is open${checks}`];
        return {
            ...(0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('pr_open', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(pull)} holds the work, ${verifiedBy(facts)}.`, NOTHING_MORE),
            title
        };
    }
    const followup = provenFollowup(facts);
    return (followup &&
        (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('followup_open', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `The remaining work is tracked in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(followup)}, which is open.`, NOTHING_MORE));
};
const allowedNoOp = (facts) => {
    const { terminal_no_op, terminal_state, terminal_reason } = facts.prior_terminal_state;
    if (!facts.unchanged || !(0,_claims_js__WEBPACK_IMPORTED_MODULE_5__/* .allowsNoOp */ .Rl)(facts) || !terminal_no_op || terminal_state !== 'ALLOW_NO_OP' || !terminal_reason)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('no_op_allowed', [terminal_reason], NOTHING_MORE);
};
const noDiff = (facts) => {
    const prior = facts.prior_terminal_state;
    const claimed = (0,_claims_js__WEBPACK_IMPORTED_MODULE_5__/* .claimsNoOp */ .AN)(facts) && prior.terminal_state === 'NO_DIFF_SUCCESS' ? prior.terminal_reason : null;
    const reason = claimed ?? (0,_claims_js__WEBPACK_IMPORTED_MODULE_5__/* .standingReason */ .zt)(facts);
    return facts.unchanged && reason ? (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('no_diff', [reason], NOTHING_MORE) : undefined;
};
const implementedVerified = (facts) => {
    const { implemented, verified, needsACheck, checksExcused, isMarkerFree } = facts;
    if (!implemented || !(verified || (needsACheck && checksExcused && isMarkerFree)) || !facts.meetsRequirement)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('implemented_verified', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `The work on ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectName */ .wn)(facts)} is implemented, ${verifiedBy(facts)}.`, NOTHING_MORE);
};
/** The first that holds gives the state. */
const PROOFS = [
    merged,
    superseded,
    obsolete,
    followupCreated,
    allowedNoOp,
    noDiff,
    implementedVerified
];


/***/ }),

/***/ 5182:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ applyRules; }
/* harmony export */ });
function applyRules(rules, facts) {
    return rules.reduce((earlier, rule) => earlier.concat(rule(facts, earlier) ?? []), []);
}


/***/ }),

/***/ 7348:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: function() { return /* binding */ unreadableFolders; },
/* harmony export */   Cj: function() { return /* binding */ wrongBranch; },
/* harmony export */   Ne: function() { return /* binding */ unfinishedOperation; },
/* harmony export */   Xs: function() { return /* binding */ gitUnavailable; },
/* harmony export */   bY: function() { return /* binding */ uncommittedFiles; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5405);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1350);



const gitUnavailable = (facts) => {
    const cause = facts.git.status === 'unavailable' ? facts.git.cause : facts.subject.cause;
    if (!cause ||
        (facts.git.status !== 'unavailable' &&
            cause.kind !== 'git' &&
            (cause.kind !== 'history' || facts.git.status === 'absent')))
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('git_unavailable', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `The checkout cannot be judged: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .detailOf */ .Rw)(cause)}.`, (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .cureFor */ .fe)(facts, cause));
};
const unfinishedOperation = ({ git }) => {
    if (git.status !== 'read' || !git.operation)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('operation_in_progress', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `A ${git.operation} is still in progress.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Finish it with ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`git ${git.operation} --continue`)}, or undo it with ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('--abort')}.`);
};
const uncommittedFiles = (facts) => {
    const { git } = facts;
    if (git.status !== 'read')
        return undefined;
    const { uncommitted } = git;
    if (!uncommitted.count && (!git.dirty_worktree || git.operation || git.unreadable.count))
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('uncommitted_files', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(uncommitted.count, 'file')} ${uncommitted.count === 1 ? 'is' : 'are'} not committed: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(uncommitted, _contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY, 5)}.`, facts.stepFailed || facts.agentFailed
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Fix what failed first, and run again. These files are probably uncommitted because of that failure.`
        : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Commit what belongs to the work. Delete the rest, or list it in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('.gitignore')} or ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(facts, 'ignore_uncommitted')}.`);
};
const unreadableFolders = (facts) => {
    const { git } = facts;
    if (git.status !== 'read' || !git.unreadable.count)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('folder_unreadable', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Git could not open ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(git.unreadable, _contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)}, which may hold uncommitted work.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Make it readable or remove it, or list it in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('.gitignore')} or ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(facts, 'ignore_uncommitted')}.`);
};
const wrongBranch = (facts) => {
    const { work, pull, branch_name } = facts;
    if (!work)
        return undefined;
    const actual = work.branch ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(work.branch) : 'no branch';
    const hadNothingToPush = work.branch_never_created && facts.unchanged && facts.policy.no_diff_reason !== null;
    if (!work.on_expected_branch && !hadNothingToPush)
        return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('wrong_branch', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `The work must be on ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch_name ?? '')}, but it is on ${actual}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Switch to ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch_name ?? '')} and bring the commits along, or correct ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(facts, 'branch_name')}.`);
    if (!pull || pull.branch_matches)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('wrong_branch', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `The commits are on ${actual}, but pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .numbered */ .jN)(pull)} comes from ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(pull.head_branch)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Push them to ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(pull.head_branch)}, or name their own pull request in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(facts, 'pr_number')}.`);
};


/***/ }),

/***/ 7864:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O7: function() { return /* binding */ noOpWithDiff; },
/* harmony export */   Yp: function() { return /* binding */ commitsLeftBehind; },
/* harmony export */   pR: function() { return /* binding */ followupShortOfRequirement; },
/* harmony export */   vs: function() { return /* binding */ notPushed; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4477);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5405);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9377);
/* harmony import */ var _proofs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9707);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1350);






function howToPush({ git, work, pull }) {
    if (pull?.push_obstacle === 'test_merge')
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `They were made on GitHub's test merge, which would be pushed with them. Check out ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pull.head_branch)} itself, commit there and push.`;
    if (pull?.push_obstacle === 'fork')
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `The pull request comes from a fork. Push them to ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pull.head_branch)} in that repository.`;
    // A full name works from a detached HEAD, and for a branch that the remote does not have yet.
    const refspec = `HEAD:refs/heads/${pull?.head_branch ?? work?.branch ?? `work-${work?.sha.slice(0, 7)}`}`;
    const remote = git.status === 'read' ? git.push_remote : 'origin';
    return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Push them: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(`git push ${(0,_contract_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(remote)} ${(0,_contract_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(refspec)}`)}.`;
}
function notPushed(facts) {
    const { work, pull, policy } = facts;
    const where = work?.branch ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(work.branch) : 'a detached HEAD';
    const fate = _contract_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .HOSTS */ .kZ[policy.host].isThrownAway ? ' and would be lost with this runner' : '';
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('commits_not_pushed', pull
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `The commits on ${where} never reached pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(pull)}${fate}.`
        : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `The commits on ${where} are not on the remote${fate}.`, howToPush(facts));
}
const noOpWithDiff = (facts) => {
    const { work } = facts;
    if (!work || !(0,_claims_js__WEBPACK_IMPORTED_MODULE_5__/* .claimsNoOp */ .AN)(facts) || !facts.changed || !facts.diffRemains || (0,_proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .superseded */ .zT)(facts))
        return undefined;
    const files = work.changed_files;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('no_op_with_diff', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `A no-op is claimed, but ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectName */ .wn)(facts)} changes ${files.first.length ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .few */ .H$)(files, _contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY) : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(files.count, 'file')}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Deliver the changes and drop ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(facts, 'terminal_no_op')}, or revert them.`);
};
const commitsLeftBehind = (facts) => {
    const { pull } = facts;
    if ((0,_proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .superseded */ .zT)(facts))
        return undefined;
    if (pull?.head !== 'lacks_commits' || !pull.branch_matches)
        return facts.claimed.followup && facts.hasUnpushedCommits ? notPushed(facts) : undefined;
    if (pull.state === 'open')
        return notPushed(facts);
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('commits_after_close', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(pull)} is already ${pull.state}, and lacks the newer commits on ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pull.head_branch)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Push them to a new branch, and open a pull request for it.`);
};
/** Otherwise a step could get round `require` by opening an issue. An open pull request is left to `notYetMerged`. */
const followupShortOfRequirement = (facts) => {
    const { require } = facts.policy;
    const followup = (0,_proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .provenFollowup */ .tK)({ ...facts, publish: facts.claimed });
    if (!followup || !facts.changed || !facts.diffRemains || facts.pull?.state === 'open')
        return undefined;
    const isShort = require === 'merge' || (require === 'pull_request' && !followup.is_pull_request);
    if (!isShort || facts.meetsRequirement || (0,_proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .superseded */ .zT)(facts))
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('pr_required', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(`require: ${require}`)} is not met: the work on ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectName */ .wn)(facts)} has only the follow-up ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(followup)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `${require === 'merge' ? 'Merge' : 'Open'} a pull request that holds the work before the gate runs.`);
};


/***/ }),

/***/ 1731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: function() { return /* binding */ failedReporting; },
/* harmony export */   Cw: function() { return /* binding */ agentError; },
/* harmony export */   T9: function() { return /* binding */ failedTests; },
/* harmony export */   VF: function() { return /* binding */ howTheAgentEnded; },
/* harmony export */   ZR: function() { return /* binding */ failedJob; },
/* harmony export */   _1: function() { return /* binding */ failedImplementation; },
/* harmony export */   hX: function() { return /* binding */ failedVerification; },
/* harmony export */   l8: function() { return /* binding */ failedReportingOfUnprovenWork; },
/* harmony export */   og: function() { return /* binding */ meddlingNarrator; },
/* harmony export */   xq: function() { return /* binding */ failedCommand; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5405);


const ENDINGS = new Map([
    ['error_max_turns', 'ran out of turns'],
    ['error_max_budget_usd', 'ran out of budget'],
    ['error_during_execution', 'crashed while working']
]);
function howTheAgentEnded({ agent, ending, subtype, turns }) {
    if (ending === 'no_file')
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `The agent left no execution log, so it was skipped or never started.`;
    if (ending === 'no_result')
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `The agent's log has no readable final result, so it was probably cut short.`;
    if (ending === 'unknown_format')
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `The agent's log is in an unknown format: it is not the JSON of Claude Code, Codex, Gemini CLI, Copilot CLI or opencode.`;
    const how = ENDINGS.get(subtype ?? '') ?? (ending === 'success' ? 'finished' : 'stopped with an error');
    const detail = subtype && subtype !== 'success' ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) ` (${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(subtype)})` : [];
    return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${agent ?? 'The agent'} ${how}${detail}.${turns === null ? '' : ` It took ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(turns, 'turn')}.`}`;
}
const agentError = ({ agent_outputs: { execution_log: log }, agentFailed }) => {
    if (!log.present || !agentFailed)
        return undefined;
    const next = log.subtype === 'error_max_turns'
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Raise the agent's turn limit or narrow the task, and run it again.`
        : log.ending === 'unknown_format'
            ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Have the agent write its log as JSON, and pass that file.`
            : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Read the agent step's log, remove the cause, and run it again.`;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('agent_error', howTheAgentEnded(log), next);
};
const failedImplementation = ({ implementation }) => {
    if (implementation.completed !== 'failed')
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('implementation_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `A step named in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('implementation_completed')} failed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Read that step's log, fix the cause, and run again.`);
};
const failedTests = ({ failedTests: failed }) => {
    if (!failed.count)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('tests_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(failed.count, 'test')} failed: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(failed, _contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY, 5)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix what the tests found, and run again.`);
};
const failedCommand = (facts) => {
    const { command } = facts.verification;
    if (!command.present || command.result !== 'failed')
        return undefined;
    const failure = (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('verification_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `The command that verifies the work ${command.ending ?? 'failed'}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix what it found, and run again.`);
    return { ...failure, title: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `the verify command failed`, output: command.output_end };
};
const failedVerification = ({ verification }) => {
    if (verification.completed !== 'failed')
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('verification_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `A step named in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('verification_completed')} failed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix what that step found, and run again.`);
};
const failedJob = ({ stepFailed }, earlier) => {
    const isExplained = earlier.some((found) => ['implementation_failed', 'tests_failed', 'verification_failed'].includes(found.code));
    if (!stepFailed || isExplained)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('job_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `An earlier step of this job failed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix the first red step, and run again.`);
};
function whatFailed({ finalizer_step_status: { detail } }) {
    return detail ?? 'The reporting step failed';
}
const failedReportingOfUnprovenWork = (facts) => {
    if (!facts.reportingFailed || (facts.implemented && facts.verified))
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('reporting_failed_unproven', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${whatFailed(facts)}, and ${facts.implemented ? 'verification' : 'implementation'} is not proven either.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Finish and verify the work, then run the reporting step again.`);
};
const failedReporting = (facts) => {
    if (!facts.reportingFailed || !facts.implemented || !facts.verified)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('reporting_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${whatFailed(facts)}. The work itself is implemented and verified.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Re-run only the reporting step; the implementation is intact.`);
};
const meddlingNarrator = ({ finalizer_step_status }) => {
    if (!finalizer_step_status.edited_checkout)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('narrator_edited_checkout', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('finalizer_command')} changed the checkout, so what it narrated is no longer what is there.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Make the narrator read-only, and run again.`);
};


/***/ }),

/***/ 9299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ hollowSuccess; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4477);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5405);
/* harmony import */ var _proofs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9707);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1350);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1731);






function looksLikeSuccess({ implementation, agent_outputs, pull }) {
    const seemsImplemented = implementation.completed === 'true' || implementation.completed === 'did_not_run';
    return (seemsImplemented ||
        agent_outputs.execution_log.present ||
        agent_outputs.hollow_success_detected ||
        pull?.state === 'open');
}
function explainEmptyRun(facts) {
    const log = facts.agent_outputs.execution_log;
    const denied = log.present && log.denied_tools.count ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(log.denied_tools, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY, 5) : undefined;
    const why = (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${log.present && facts.agentFailed ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) ` ${(0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .howTheAgentEnded */ .VF)(log)}` : []}${denied ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) ` The agent was denied ${denied}.` : []}`;
    if (denied)
        return { why, next: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Allow ${denied} if the task needs it, and run the agent again.` };
    if (facts.agentFailed || facts.agent_outputs.hollow_success_detected)
        return { why, next: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Read the log of the step that did the work, remove what stopped it, and run it again.` };
    if (facts.git.status === 'read' && facts.git.dirty_worktree)
        return { why, next: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Commit the work before the gate runs.` };
    const onBase = !_contract_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .HOSTS */ .kZ[facts.policy.host].isThrownAway && !facts.work?.has_commits
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) ` For work that is already on the base, pass ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(facts, 'start_sha')}.`
        : [];
    return {
        why,
        next: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Find out why no change was committed, and run again. If having nothing to do is fine here, set ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(facts, 'no_diff_reason')}.${onBase}`
    };
}
const hollowSuccess = (facts) => {
    const { work, pull, implementation } = facts;
    // A pull request that lags behind its branch may be about to show this run's commits.
    if (!work || !facts.unchanged || facts.stepFailed || pull?.head === 'lagging' || !looksLikeSuccess(facts))
        return undefined;
    if (work.left_behind.count || [_proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .allowedNoOp */ .F1, _proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .noDiff */ .vL, _proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .superseded */ .zT, _proofs_js__WEBPACK_IMPORTED_MODULE_2__/* .obsolete */ .mX].some((proof) => proof(facts)))
        return undefined;
    if (work.planning_files.count)
        return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('planning_only', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Only planning files changed: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(work.planning_files, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Carry out the plan, and commit the result.`);
    if (implementation.completed === 'did_not_run')
        return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('implementation_did_not_run', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `The implementation step was skipped, cancelled or left no outcome, and nothing changed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `Check that step's ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('if:')}, and the step id in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(facts, 'implementation_completed')}.`);
    const { why, next } = explainEmptyRun(facts);
    const since = work.start_sha
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `since this run began at ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(work.start_sha)}`
        : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `against ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(facts)}`;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('nothing_changed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `There is no change on ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectName */ .wn)(facts)} ${since}.${why}`, next);
};


/***/ }),

/***/ 1514:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yi: function() { return /* binding */ howToRestore; },
/* harmony export */   k0: function() { return /* binding */ weakenedChecks; },
/* harmony export */   p0: function() { return /* binding */ loosenedChecks; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5405);
/* harmony import */ var _contract_sample_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9590);
/* harmony import */ var _waiting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8845);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1350);





const MOST_LISTED = 10;
function placeOf({ path, line }) {
    return [(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(line === null ? path : `${path}:${line}`)];
}
function listed(found, next) {
    const shown = found.first
        .slice(0, MOST_LISTED)
        .map((at) => ({ ...(0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('checks_weakened', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${placeOf(at)}: ${at.reason}`, next(at)), at }));
    const rest = found.count - shown.length;
    if (!rest)
        return shown;
    return [...shown, (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('checks_weakened', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `The change weakens ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(rest, 'more check')}.`, next())];
}
function howToRestore(at) {
    return at?.code === 'conflict_markers' ? 'Resolve the conflict.' : 'Restore the check, and fix what it finds.';
}
function notRead(facts) {
    const { weakened } = facts;
    if (weakened.status !== 'read')
        return undefined;
    const { unread, cause } = weakened;
    const lead = 'Weakened checks cannot be ruled out, since';
    if (cause)
        return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$)('change_not_read', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${lead} the change could not be read in full: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .detailOf */ .Rw)(cause)}.`, cause.kind === 'limit' ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Check the repository out with ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('fetch-depth: 0')}.` : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .cureFor */ .fe)(facts, cause), mustReadAll(facts) ? (0,_waiting_js__WEBPACK_IMPORTED_MODULE_3__/* .retryIn */ .GT)(facts, cause) : undefined);
    if (!unread.count)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$)('change_not_read', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${lead} ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unread.count, 'file')} could not be read: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(unread, ({ path, why }) => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} (${why})`)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Review ${unread.count === 1 ? 'that file' : 'those files'} yourself.`);
}
const mustReadAll = ({ policy }) => policy.weakened_checks === 'block' && policy.weakened_checks_set;
const isMoot = ({ pull, policy }) => pull?.state === 'merged' || policy.weakened_checks === 'ignore';
const weakenedChecks = (facts) => {
    const { weakened, policy } = facts;
    if (weakened.status !== 'read' || isMoot(facts) || policy.weakened_checks !== 'block')
        return undefined;
    const accept = (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `To accept the change, set ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .assignment */ .mU)(facts, 'weakened_checks', 'warn')}.`;
    const found = listed(weakened.blocking, (at) => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${howToRestore(at)} ${accept}`);
    const gap = mustReadAll(facts) ? notRead(facts) : undefined;
    if (!gap)
        return found;
    const blocker = (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .g)('checks_weakened', gap.reason, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `${gap.next} ${accept}`, gap.recheckInMs);
    return [...found, { ...blocker, title: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `weakened checks are not ruled out` }];
};
const loosenedChecks = (facts) => {
    const { weakened, policy } = facts;
    if (weakened.status !== 'read' || isMoot(facts))
        return undefined;
    const found = policy.weakened_checks === 'block' ? weakened.others : (0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_4__/* .combine */ .kg)(weakened.blocking, weakened.others);
    const gap = mustReadAll(facts) ? undefined : notRead(facts);
    return [
        ...listed(found, () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv) `Check that this is meant.`).map((one) => ({ ...one, state: null })),
        ...(gap ? [gap] : [])
    ];
};


/***/ }),

/***/ 8845:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GT: function() { return /* binding */ retryIn; },
/* harmony export */   MN: function() { return /* binding */ duringGrace; },
/* harmony export */   OJ: function() { return /* binding */ beforeDeadline; }
/* harmony export */ });
/** A reading is as old as its request, so a limit that passed while it was under way still earns one more. */
function before(limitMs, { ci }, ms) {
    return ci.waited_ms - ci.reading_ms < limitMs ? Math.min(ms, Math.max(0, limitMs - ci.waited_ms)) : undefined;
}
/** `ms`, cut to what is left of `checks_timeout`. Undefined once that has passed. */
function beforeDeadline(facts, ms = Infinity) {
    return before(facts.policy.checks_timeout_ms, facts, ms);
}
/** `ms`, cut to what is left of `checks_grace`. Undefined once that has passed. */
function duringGrace(facts, ms = Infinity) {
    return before(facts.policy.checks_grace_ms, facts, ms);
}
/** When to ask again after a failed read, if that can help before the deadline. */
function retryIn(facts, { kind, retry_after_ms }) {
    const leftMs = facts.policy.checks_timeout_ms - facts.ci.waited_ms;
    if (kind !== 'transient' || leftMs <= 0 || retry_after_ms > leftMs)
        return undefined;
    const backoffMs = Math.min(Math.max(facts.ci.waited_ms / 4, 1000), 30_000);
    return Math.min(Math.max(retry_after_ms, backoffMs), leftMs);
}


/***/ }),

/***/ 1350:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: function() { return /* binding */ baseName; },
/* harmony export */   I3: function() { return /* binding */ checkName; },
/* harmony export */   Ky: function() { return /* binding */ thenRerun; },
/* harmony export */   Pe: function() { return /* binding */ setting; },
/* harmony export */   Rw: function() { return /* binding */ detailOf; },
/* harmony export */   fe: function() { return /* binding */ cureFor; },
/* harmony export */   mU: function() { return /* binding */ assignment; },
/* harmony export */   wn: function() { return /* binding */ subjectName; }
/* harmony export */ });
/* harmony import */ var _contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4477);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5405);


/** An input, as this host's user would type it. */
function setting({ policy }, name) {
    return [(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(_contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .kZ[policy.host].spell(name))];
}
function assignment({ policy }, name, value) {
    return [(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(_contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .kZ[policy.host].assign(name, value))];
}
function thenRerun({ policy }) {
    return _contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .kZ[policy.host].advice.runAgain;
}
function detailOf({ detail }) {
    return detail.replace(/\.$/, '');
}
function checkName({ name, workflow, url }) {
    return [(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(workflow && workflow !== name ? `${workflow} / ${name}` : name, url)];
}
function subjectName({ pull, work }) {
    if (pull)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .numbered */ .jN)(pull)}`;
    if (!work)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `this run`;
    return work.branch && work.kind !== 'merge_group' ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `branch ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(work.branch)}` : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `commit ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .commit */ .cd)(work.sha)}`;
}
function baseName({ base_ref }) {
    return base_ref ? [(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(base_ref)] : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `the base`;
}
const READ_PERMISSIONS = ['actions', 'checks', 'contents', 'pull-requests', 'statuses'];
function cureFor(facts, cause) {
    const { advice } = _contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .kZ[facts.policy.host];
    switch (cause.kind) {
        case 'permission': {
            const block = [...new Set([...READ_PERMISSIONS, ...cause.permissions])].sort().map((name) => `${name}: read`);
            return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Give the ${advice.tokenHolder} ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`permissions: { ${block.join(', ')} }`)}, keeping any write that it needs.`;
        }
        case 'no_token':
        case 'credentials':
            return [advice.giveToken];
        case 'transient':
            return cause.retry_after_ms > 0
                ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Run the gate again in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(cause.retry_after_ms)}, when GitHub takes requests again.`
                : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Run the gate again once GitHub answers.`;
        case 'not_found':
            return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Check that it exists, and that the token can see this repository.`;
        case 'history':
            return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fetch the full history before the gate runs, as ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('fetch-depth: 0')} with no ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('filter')} does.`;
        case 'git':
            if (cause.detail.startsWith('the temporary folder'))
                return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Make room in it, or set ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('TMPDIR')} to a folder that exists.`;
            return facts.tooling.missing.length
                ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Install git where the gate runs.`
                : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Repair the checkout, so that ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('git status')} and ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('git log')} work in it.`;
        case 'limit':
        case 'refused':
            return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Remove that cause, then run the gate again.`;
    }
}


/***/ }),

/***/ 4558:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ readClaimedItem; },
/* harmony export */   r: function() { return /* binding */ unreadItem; }
/* harmony export */ });
/* harmony import */ var _subject_named_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4653);
/* harmony import */ var _sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5804);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6740);
/* harmony import */ var _subject_find_pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2049);




function unreadItem(item) {
    if (!item)
        return null;
    return {
        number: item.number,
        from_step: item.fromStep,
        is_trigger: false,
        state: 'not_read',
        is_pull_request: false,
        url: null,
        cause: null
    };
}
async function triggerNumber(context) {
    const { event } = context;
    return event.pullSource ? (await (0,_subject_find_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .findNamedPull */ ._c)({ ...context, named: {} })).pull?.number : event.triggerNumber;
}
/** What became of the issue or pull request that `followup` or `superseded_by` names. */
async function readClaimedItem(context, item) {
    const { github, repository, request } = context;
    const unread = unreadItem(item);
    if (!item || !unread || !github)
        return unread;
    if (!(0,_subject_named_js__WEBPACK_IMPORTED_MODULE_0__/* .isInRepository */ .c)(item, repository, request))
        return { ...unread, state: 'not_found' };
    const found = (await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)((0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .readItem */ .k0)(github, item.number))) ?? { state: 'not_found' };
    const facts = found instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unavailable */ .$P ? { state: 'unavailable', cause: found.why } : found;
    return { ...unread, ...facts, is_trigger: item.number === (await triggerNumber(context)) };
}


/***/ }),

/***/ 4978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: function() { return /* binding */ declaredEvidence; },
  y: function() { return /* binding */ weakeningPolicy; }
});

// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/subject/choose.ts
var choose = __webpack_require__(9175);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
;// CONCATENATED MODULE: ./src/collect/ci/needs.ts


function countNeeds({ needs = {}, ignore_checks: ignoreChecks, allowed_skips: allowedSkips }) {
    const [isIgnored, maySkip] = [(0,globs/* nameMatcher */.MH)(ignoreChecks), (0,globs/* nameMatcher */.MH)(allowedSkips)];
    const jobs = Object.entries(needs).map(([name, { result }]) => ({ name, workflow: null, result, url: null }));
    const isExcused = ({ name, result }) => isIgnored(name) || (result === 'skipped' && maySkip(name));
    const judged = jobs.filter((job) => !isExcused(job));
    // A skip is often only the echo of a failure, so failures come first.
    const failed = ['failure', 'cancelled', 'skipped'].flatMap((worst) => judged.filter(({ result }) => result === worst));
    return {
        succeeded: (0,sample/* sample */.XM)(judged.filter(({ result }) => result === 'success')),
        failed: (0,sample/* sample */.XM)(failed),
        excused: (0,sample/* sample */.XM)(jobs.filter(isExcused))
    };
}

// EXTERNAL MODULE: ./src/collect/claimed-items.ts
var claimed_items = __webpack_require__(4558);
// EXTERNAL MODULE: ./src/collect/test-reports/evidence.ts
var evidence = __webpack_require__(2260);
;// CONCATENATED MODULE: ./src/collect/declared.ts






function weakeningPolicy(request) {
    return request.settings.weakened_checks ?? ((0,choose/* isAgentRun */.bc)(request, request.event) ? 'block' : 'warn');
}
/** The evidence before git or GitHub is read: the policy, and what earlier steps declared or left in files. */
function declaredEvidence(request, files) {
    const { host, settings, markers, problems, event } = request;
    return {
        schema_version: 1,
        written_by: version/* VERSION */.x,
        recipe_name: settings.recipe_name,
        workflow_classification: settings.workflow_classification,
        repo_path: settings.repo_path.typed,
        branch_name: settings.branch_name ?? null,
        base_ref: settings.base_ref ?? null,
        event_head_sha: event.headSha ?? null,
        policy: {
            host,
            require: settings.require,
            allow_no_op: settings.allow_no_op,
            no_diff_reason: settings.no_diff_reason ?? null,
            checks: settings.checks,
            allow_no_checks: settings.allow_no_checks,
            checks_timeout_ms: settings.checks_timeout,
            checks_grace_ms: settings.checks_grace,
            ignore_uncommitted: (0,sample/* sample */.XM)(settings.ignore_uncommitted),
            planning_paths: (0,sample/* sample */.XM)(settings.planning_paths),
            expect_checks: (0,sample/* sample */.XM)(settings.expect_checks),
            ignore_checks: (0,sample/* sample */.XM)(settings.ignore_checks),
            allowed_skips: (0,sample/* sample */.XM)(settings.allowed_skips),
            weakened_checks: weakeningPolicy(request),
            weakened_checks_set: settings.weakened_checks !== undefined,
            own_status: settings.own_status ?? null,
            offline: settings.offline
        },
        problems: [...problems, ...files.problems],
        job_status: settings.job_status,
        git: { status: 'not_read' },
        subject: { present: false, cause: null },
        change_request: { present: false, named: false, candidates: (0,sample/* sample */.XM)([]), cause: null },
        ci: { waited_ms: 0, reading_ms: 0, needs: countNeeds(settings), checks: { status: 'not_read' } },
        implementation: markers.implementation,
        verification: {
            ...markers.verification,
            summary: markers.verificationSummary ?? null,
            test_reports: files.tests ? (0,evidence/* reportsEvidence */.N)(files.tests.reports) : { present: false },
            command: settings.verify_command
                ? { present: true, result: 'not_run', ending: null, output_end: '' }
                : { present: false }
        },
        weakened: { status: 'not_read' },
        publish: {
            state_reached: markers.publishStateReached,
            state_reached_from_step: markers.publishedByStep,
            followup: (0,claimed_items/* unreadItem */.r)(markers.followup),
            superseded_by: (0,claimed_items/* unreadItem */.r)(markers.supersededBy),
            ignored_claim: null
        },
        tooling: { missing: [] },
        observed_phases: markers.observedPhases,
        agent_outputs: { hollow_success_detected: markers.hollow, execution_log: files.agentLog ?? { present: false } },
        prior_terminal_state: markers.prior,
        finalizer_step_status: {
            status: markers.reportingFailed === undefined ? 'not_run' : markers.reportingFailed ? 'failed' : 'ok',
            in_earlier_step: markers.reportingFailed ?? false,
            detail: null,
            edited_checkout: false
        }
    };
}


/***/ }),

/***/ 8492:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ NO_STEP_FILES; },
/* harmony export */   s: function() { return /* binding */ readStepFiles; }
/* harmony export */ });
const NO_STEP_FILES = { paths: [], problems: [] };
async function readStepFiles({ settings, workspace }) {
    const { markers_file, agent_execution_file: log, narrative_file, doc_review_feedback_file } = settings;
    const [tests, agent] = await Promise.all([
        settings.test_reports.length
            ? Promise.all(/* import() */[__webpack_require__.e(407), __webpack_require__.e(894)]).then(__webpack_require__.bind(__webpack_require__, 9894)).then(({ readTestReports }) => readTestReports(settings, workspace))
            : undefined,
        log && __webpack_require__.e(/* import() */ 171).then(__webpack_require__.bind(__webpack_require__, 9171)).then(({ readAgentLog }) => readAgentLog(log.absolute))
    ]);
    const named = [markers_file, log, narrative_file, doc_review_feedback_file];
    return {
        tests,
        agentLog: agent?.log,
        paths: [
            ...named.flatMap((path) => (path?.typed ? [path.absolute] : [])),
            ...(tests?.reports.map(({ path }) => path) ?? []),
            ...(tests?.baselinePaths ?? [])
        ],
        problems: [...(tests?.problems ?? []), ...(agent?.problem ? [agent.problem] : [])]
    };
}


/***/ }),

/***/ 2260:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ reportsEvidence; }
/* harmony export */ });
/* harmony import */ var _contract_sample_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9590);

function reportsEvidence(all, { leftover, editedLater } = { leftover: [] }) {
    const reports = all.filter((report) => !leftover.includes(report));
    return {
        present: true,
        files: (0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .sample */ .XM)(reports.map(({ name }) => name)),
        passed: reports.reduce((total, { passed }) => total + passed, 0),
        skipped: reports.reduce((total, { skipped }) => total + skipped, 0),
        failed: (0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(...reports.map(({ failed }) => failed)),
        flaky: (0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(...reports.map(({ flaky }) => flaky)),
        retried: (0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(...reports.map(({ retried }) => retried)),
        leftover: (0,_contract_sample_js__WEBPACK_IMPORTED_MODULE_0__/* .sample */ .XM)(leftover.map(({ name }) => name)),
        edited_later: editedLater ?? null
    };
}


/***/ }),

/***/ 8839:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ warning; },
/* harmony export */   g: function() { return /* binding */ finding; }
/* harmony export */ });
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9215);

function finding(code, reason, next, recheckInMs) {
    return { code, state: _reasons_js__WEBPACK_IMPORTED_MODULE_0__/* .REASONS */ .e[code].state, reason, next, recheckInMs };
}
function warning(code, reason, next, recheckInMs) {
    return { code, state: null, reason, next, recheckInMs };
}


/***/ }),

/***/ 2623:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; }
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 9481:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: function() { return /* binding */ redact; },
/* harmony export */   od: function() { return /* binding */ seal; }
/* harmony export */ });
/* unused harmony exports EVIDENCE_LIMIT_BYTES, PHASES_LIMIT */
const EVIDENCE_LIMIT_BYTES = 64 * 1024;
const NAME_BYTES = 400;
const PROSE_BYTES = 2000;
const PROSE_FIELDS = new Set(['terminal_reason', 'required_next_action', 'no_diff_reason', 'summary']);
const MESSAGE_BYTES = 800;
const MESSAGE_FIELDS = new Set(['reason', 'next', 'detail']);
const OUTPUT_BYTES = 4000;
const MOST_PROBLEMS = 10;
const PHASES_LIMIT = { count: 64, bytes: 100 };
/** Removes the given secrets, GitHub tokens, the credential that actions/checkout stores, and those of URLs. */
function redact(text, secrets) {
    return (secrets
        // A placeholder token such as "x" would take ordinary words with it.
        .filter((secret) => secret.length >= 8)
        .reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
        .replace(/\b(?:gh[pousr]_|github_pat_)\w{20,}/g, '***')
        // "x-access-token:" in base64, and the token after it.
        .replace(/eC1hY2Nlc3MtdG9rZW46[\w+/=]*/g, '***')
        .replace(/:\/\/[^\s/@]{1,500}@/g, '://***@'));
}
/** A detail quotes another program, which may have printed a remote. */
function withoutAddresses(text) {
    return text.replace(/\b\w+:\/\/[^\s')]+|[\w.-]+@[\w.-]+:[^\s')]+/g, '[an address]');
}
const jsonBytes = (value) => Buffer.byteLength(JSON.stringify(value));
function clip(text, bytes) {
    if (jsonBytes(text) <= bytes)
        return text;
    let kept = '';
    let room = bytes - jsonBytes('\u2026');
    for (const character of text) {
        room -= jsonBytes(character) - 2;
        if (room < 0)
            break;
        kept += character;
    }
    return `${kept}\u2026`;
}
const reversed = (text) => [...text].reverse().join('');
function bytesFor(field) {
    if (field === 'observed_phases')
        return PHASES_LIMIT.bytes;
    if (PROSE_FIELDS.has(field))
        return PROSE_BYTES;
    return MESSAGE_FIELDS.has(field) ? MESSAGE_BYTES : NAME_BYTES;
}
/** Redacts the evidence and cuts its texts and lists to fit. Counts stay whole, and only counts decide. */
function seal(evidence, secrets) {
    const bounded = {
        ...evidence,
        problems: evidence.problems.slice(0, MOST_PROBLEMS),
        observed_phases: evidence.observed_phases.slice(-PHASES_LIMIT.count)
    };
    const cut = (value, field, items) => {
        if (typeof value === 'string' && field === 'output_end')
            return reversed(clip(reversed(redact(value, secrets)), OUTPUT_BYTES));
        if (typeof value === 'string')
            return clip(redact(field === 'detail' ? withoutAddresses(value) : value, secrets), bytesFor(field));
        if (Array.isArray(value))
            return value.slice(0, field === 'first' ? items : undefined).map((item) => cut(item, field, items));
        if (typeof value !== 'object' || value === null)
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cut(inner, key, items)]));
    };
    for (let items = 32;; items >>= 1) {
        const document = cut(bounded, '', items);
        if (items === 0 || jsonBytes(document) < EVIDENCE_LIMIT_BYTES)
            return document;
    }
}


/***/ }),

/***/ 3382:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: function() { return /* binding */ VERSION; }
/* harmony export */ });
/** As in package.json. A test holds the two together. */
const VERSION = '1.1.0';


/***/ }),

/***/ 1112:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ agentFeedback; }
/* harmony export */ });
/* harmony import */ var _classify_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3257);
/* harmony import */ var _classify_rules_weakened_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1514);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5405);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5655);




const cure = (text) => ({ reason }) => `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(reason)} ${text}`;
const asForPeople = ({ reason, next }) => `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(reason)} ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(next)}`;
const only = (text) => () => text;
const incurable = () => undefined;
const when = (isCurable, advice) => (blocker, facts) => isCurable(blocker, facts) ? advice(blocker, facts) : undefined;
const FIX_THE_CODE = 'Fix the cause in the code. Do not skip, delete or weaken a check.';
const MAKE_THE_CHANGE = 'Make the change that the task asks for, and commit it.';
const runTheTests = when((_, { verification, passedTests }) => verification.test_reports.present && !passedTests, only('No test report shows that the tests ran on the final code. Run the tests after your last edit.'));
const ADVICE = {
    input_invalid: incurable,
    input_misspelt: incurable,
    base_not_found: incurable,
    start_not_found: incurable,
    nothing_to_judge: incurable,
    failure_declared: when(({ state }) => !/MANUAL|INPUT|TOOLING|METADATA|REPORTING/.test(state), asForPeople),
    marker_malformed: incurable,
    report_malformed: incurable,
    evidence_malformed: incurable,
    markers_contradict: incurable,
    claim_incomplete: only('You claimed that no change is needed, or that other work replaces this, and gave no state or reason. Give both, or finish the task.'),
    claim_not_permitted: only(`This task cannot end without a change of its own. ${MAKE_THE_CHANGE}`),
    claim_not_proven: cure('Finish the step that you claimed.'),
    gate_crashed: incurable,
    terminal_failure: cure('Go on from where the work stopped.'),
    cancelled: incurable,
    pr_conflicts: asForPeople,
    pr_not_merged: incurable,
    git_unavailable: incurable,
    uncommitted_files: (blocker, facts) => cure(`${facts.stepFailed ? 'Fix what failed first. Then commit' : 'Commit'} what belongs to the work, and delete the rest.`)(blocker, facts),
    folder_unreadable: cure('Make it readable, or remove it if you created it.'),
    operation_in_progress: asForPeople,
    wrong_branch: cure('Move the commits to the right branch, and push it.'),
    metadata_unavailable: incurable,
    metadata_permission_missing: incurable,
    pr_ambiguous: incurable,
    pr_base_mismatch: cure("Change the pull request's base."),
    pr_head_mismatch: when((_, { pull, work }) => pull?.head === 'differs' && work?.kind === 'checkout', cure('Bring your branch up to date with the pull request, and push.')),
    pr_closed_unmerged: incurable,
    ci_failed: cure(`Read the log of each failed check. ${FIX_THE_CODE} Then push.`),
    ci_needs_failed: when((_, { ci }) => ci.needs.failed.first.some(({ result }) => result === 'failure'), cure(`Read the log of each failed job. ${FIX_THE_CODE} Then push.`)),
    ci_startup_failure: cure('Fix the workflow file, and push.'),
    ci_awaiting_approval: incurable,
    ci_pending: incurable,
    ci_required_missing: incurable,
    ci_no_checks: incurable,
    ci_workflow_not_run: incurable,
    ci_not_settled: incurable,
    ci_unavailable: incurable,
    ci_permission_missing: incurable,
    no_op_with_diff: cure('Deliver the changes and drop the claim, or revert them.'),
    commits_not_pushed: asForPeople,
    work_left_behind: asForPeople,
    submodule_not_pushed: asForPeople,
    commits_after_close: asForPeople,
    pr_required: only('No pull request holds the work. Push it, and open one.'),
    nothing_changed: cure(MAKE_THE_CHANGE),
    planning_only: asForPeople,
    checks_weakened: when(({ at }) => at !== undefined, ({ reason, at }) => `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(reason)} ${(0,_classify_rules_weakened_js__WEBPACK_IMPORTED_MODULE_0__/* .howToRestore */ .Yi)(at)}`),
    implementation_did_not_run: incurable,
    implementation_failed: only('The step that does the work failed. Go on with the task, and finish it.'),
    verification_failed: (blocker, facts) => blocker.output === undefined
        ? `A step that checks the work failed. Run the project's checks. ${FIX_THE_CODE}`
        : cure(FIX_THE_CODE)(blocker, facts),
    tests_failed: cure(FIX_THE_CODE),
    agent_error: when((_, { agent_outputs: { execution_log: log } }) => log.present && (log.ending === 'error' || log.ending === 'no_result'), cure('Go on with the task, and finish it.')),
    job_failed: cure(`Run the project's checks. ${FIX_THE_CODE}`),
    reporting_failed_unproven: incurable,
    implementation_not_declared: (blocker, facts) => facts.implementation.completed === 'false' ? 'The work is unfinished. Go on with it.' : runTheTests(blocker, facts),
    reporting_failed: incurable,
    narrator_edited_checkout: incurable,
    verification_missing: runTheTests,
    evidence_missing: when((_, { unchanged }) => unchanged, only(`Nothing was changed. ${MAKE_THE_CHANGE}`))
};
const canBlock = (code) => Object.hasOwn(ADVICE, code);
/** Empty on success, and when no agent could cure the first blocker. */
function agentFeedback(evidence, blockers) {
    const facts = (0,_classify_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factsOf */ .x)(evidence);
    const advice = blockers.map((blocker) => {
        const text = canBlock(blocker.code) ? ADVICE[blocker.code](blocker, facts) : undefined;
        return (text &&
            `- ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(text)}${blocker.output ? `\n  Its output ended with:\n${blocker.output.replace(/^/gm, '    ')}` : ''}`);
    });
    return advice[0] ? ['The work is not done yet.', ...new Set(advice.filter(Boolean))].join('\n') : '';
}


/***/ }),

/***/ 8731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ readBlobs; },
/* harmony export */   g: function() { return /* binding */ bothSides; }
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6109);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(196);



/** Leaves room below the limit on one command's output. */
const BATCH_BYTES = 64 * 2 ** 20;
function blobSizes(git, ids) {
    const parse = (output) => {
        const sizes = (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .each */ .__)((0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output, '\n'), (line) => /^\w+ (?:blob (\d+)|missing)$/.exec(line) ?? undefined);
        if (sizes?.some(([, size]) => !size))
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('history', 'the clone lacks the content of a file');
        return sizes?.length === ids.length ? sizes.map(([, size]) => Number(size)) : undefined;
    };
    return git.read(['cat-file', '--batch-check'], parse, { input: `${ids.join('\n')}\n` });
}
/** In two processes, however many there are. */
async function readBlobs(git, ids, limitBytes) {
    const blobs = new Map();
    const unique = [...new Set(ids)];
    const sizes = unique.length ? await blobSizes(git, unique) : [];
    const wanted = [];
    let roomBytes = BATCH_BYTES;
    for (const [index, id] of unique.entries()) {
        const size = sizes[index] ?? 0;
        if (size > limitBytes)
            blobs.set(id, { unread: `it is larger than ${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeName */ .TK)(limitBytes)}` });
        else if ((roomBytes -= size) < 0)
            blobs.set(id, { unread: `it lies past the first ${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeName */ .TK)(BATCH_BYTES)}` });
        else
            wanted.push([id, size]);
    }
    if (!wanted.length)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(([id]) => `${id}\n`).join('') });
    let end = -1;
    for (const [id, size] of wanted) {
        const start = end + 1 + `${id} blob ${size}\n`.length;
        end = start + size;
        blobs.set(id, (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(output.subarray(start, end)));
    }
    if (output.length !== end + 1)
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('git', 'git cat-file was cut short');
    return blobs;
}
function bothSides(before = '', after = '') {
    if (typeof before !== 'string')
        return before;
    return typeof after === 'string' ? { before, after } : after;
}


/***/ }),

/***/ 7408:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ readReflogs; },
/* harmony export */   O: function() { return /* binding */ isMaking; }
/* harmony export */ });
/* harmony import */ var _contract_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2623);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(196);


const KINDS = [
    ['committed', /^commit\b/],
    ['replayed', /^(?:revert|am)\b|^cherry-pick: (?!fast-forward$)/],
    ['replayed', /^(?:rebase|pull)\b[^(]*\((?:pick|reword|edit|squash|fixup|continue|merge)\):/],
    ['merged', /^(?:merge|pull)\b(.*?): Merge made/],
    ['pulled', /^(?:pull|merge|rebase)\b|^reset: moving to (?:FETCH_HEAD|.*(?:\/|@\{u))/],
    ['pulled', /^branch: Reset to /],
    ['arrived', /^(?:checkout|clone|branch|fetch)\b|^$/]
];
function moveOf(sha, label) {
    const [, ref, seconds, message = ''] = /^(?:refs\/heads\/)?(\S+)@\{(\d+)\} ?(.*)$/s.exec(label) ?? [];
    const [kind = 'other', pattern] = KINDS.find(([, form]) => form.test(message)) ?? [];
    const source = kind === 'merged'
        ? pattern
            ?.exec(message)?.[1]
            ?.split(' ')
            .filter((word) => /^[^-]/.test(word))
        : undefined;
    return ref ? { ref, sha, at: Number(seconds) * 1000, kind, source, message } : undefined;
}
const isMaking = ({ kind }) => kind === 'committed' || kind === 'replayed' || kind === 'merged';
/** Each ref's moves, oldest first. */
async function readReflogs(git, refs) {
    const moves = await git.read(['log', '--walk-reflogs', '--date=unix', '--format=%H %gD %gs', ...refs, '--'], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)((0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .labelledIds */ .C4)(output), ([sha, label]) => moveOf(sha, label)));
    return (0,_contract_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(moves.reverse(), ({ ref }) => ref);
}


/***/ }),

/***/ 2963:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ MISSING; },
/* harmony export */   u: function() { return /* binding */ readStoredBlobs; }
/* harmony export */ });
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6740);
/* harmony import */ var _changed_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8731);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(196);



const MISSING = { unread: 'the clone lacks its content' };
/** Like `readBlobs`, where there is no API to fall back on: a blob that the clone lacks is unread, and the rest are read. */
async function readStoredBlobs(git, ids, limitBytes) {
    try {
        return await (0,_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b)(git, ids, limitBytes);
    }
    catch (error) {
        if (!(error instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P && error.why.kind === 'history'))
            throw error;
        const input = ids.map((id) => `${id}\n`).join('');
        const answers = await git.read(['cat-file', '--batch-check'], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output, '\n'), { input });
        const missing = new Set(ids.filter((_, index) => answers[index]?.endsWith(' missing')));
        const stored = ids.filter((id) => !missing.has(id));
        const blobs = await (0,_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b)(git, stored, limitBytes);
        for (const id of missing)
            blobs.set(id, MISSING);
        return blobs;
    }
}


/***/ }),

/***/ 9203:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ readLinkedWorktrees; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(196);



/** The linked worktrees that still exist and have a commit. */
async function readLinkedWorktrees({ git, commonDir }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'worktrees')))
        return [];
    const [, ...linked] = await git.read(['worktree', 'list', '--porcelain'], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output, '\n\n'));
    return linked.flatMap((entry) => {
        const [, path, head = '', branch] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch refs\/heads\/(.+))?/.exec(entry) ?? [];
        return path && !/^0+$/.test(head) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, '.git')) ? { path, head, branch } : [];
    });
}


/***/ }),

/***/ 311:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gq: function() { return /* binding */ GitHub; },
  md: function() { return /* binding */ PAGE_SIZE; },
  ZR: function() { return /* binding */ encodeBranch; },
  Iq: function() { return /* binding */ pageInfo; },
  CA: function() { return /* binding */ unlessNotFound; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/sources/memo.ts
var memo = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/sources/github/failures.ts
var failures = __webpack_require__(857);
;// CONCATENATED MODULE: ./src/sources/github/graph.ts



const MOST_PER_REQUEST = 20;
const graphError = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().nullish(),
    message: schemas/* string */.YjP(),
    path: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])).nullish(),
    extensions: schemas/* object */.Ikc({ code: schemas/* string */.YjP().optional() }).nullish()
});
const fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const partialReply = schemas/* object */.Ikc({ data: fields.nullish(), errors: schemas/* array */.YOg(graphError), headers: fields });
/** The permission that each field needs. The innermost one on an error's path is the missing one. */
const PERMISSIONS = new Map([
    ['pullRequest', 'pull-requests'],
    ['pullRequests', 'pull-requests'],
    ['issueOrPullRequest', 'issues'],
    ['checkSuites', 'checks'],
    ['checkRuns', 'checks'],
    ['workflowRun', 'actions'],
    ['status', 'statuses']
]);
function permissionAt({ path }) {
    return (path ?? []).flatMap((step) => PERMISSIONS.get(String(step)) ?? []).at(-1) ?? 'contents';
}
const isForbidden = ({ type }) => type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES';
/** Returns what asking again cannot change, and throws what it can. */
function refusal(errors) {
    const [first] = errors;
    if (!first)
        return undefined;
    const denied = errors.filter((error) => isForbidden(error) && /not accessible by|scopes/i.test(error.message));
    if (denied.length)
        return (0,failures/* missingPermission */.Up)(denied.map(permissionAt));
    if (first.type === 'NOT_FOUND')
        return new unavailable/* Unavailable */.$P('not_found', first.message);
    if (isForbidden(first) || first.extensions?.code)
        return new unavailable/* Unavailable */.$P('refused', first.message);
    throw new unavailable/* Unavailable */.$P('transient', `the API reported: ${first.message}`);
}
function answerTo(question, alias, data, errors) {
    const isOptional = (error) => isForbidden(error) && Boolean(error.path?.some((step) => question.optional?.includes(String(step))));
    const refused = refusal(errors.filter((error) => (error.path?.[0] ?? alias) === alias && !isOptional(error)));
    if (refused)
        return refused;
    const answer = question.schema.safeParse(fields.safeParse(data).data?.[alias]);
    if (answer.error)
        throw (0,failures/* unexpectedReply */.Cp)();
    return answer.data;
}
function compose(questions) {
    const variables = questions.flatMap((question, index) => Object.entries(question.variables).map(([name, [type, value]]) => ({ name: `${name}${index}`, type, value })));
    const selections = questions.map(({ field }, index) => `q${index}: ${field.replace(/\$\w+/g, (name) => name + index)}`);
    return {
        query: `query ProofOfDone(${variables.map(({ name, type }) => `$${name}: ${type}`).join(', ')}) {\n${selections.join('\n')}\n}`,
        variables: Object.fromEntries(variables.map(({ name, value }) => [name, value]))
    };
}
class Graph {
    #api;
    #waiting = [];
    constructor(api) {
        this.#api = api;
    }
    ask(question) {
        if (!this.#waiting.length)
            setImmediate(() => void this.#flush());
        return new Promise((resolve, reject) => this.#waiting.push({ question, resolve, reject }));
    }
    async #flush() {
        const all = this.#waiting.splice(0);
        while (all.length) {
            const batch = all.splice(0, MOST_PER_REQUEST);
            try {
                const answers = await this.#send(batch.map(({ question }) => question));
                batch.forEach(({ resolve, reject }, index) => (answers[index] instanceof unavailable/* Unavailable */.$P ? reject : resolve)(answers[index]));
            }
            catch (error) {
                for (const { reject } of batch)
                    reject(error);
            }
        }
    }
    #send(questions) {
        const { query, variables } = compose(questions);
        return this.#api.retried({
            quota: 'graphql',
            permission: 'contents',
            send: async (octokit, signal) => {
                // Octokit throws on any GraphQL error, and leaves the usable data on what it throws.
                const { data, errors, headers } = await octokit
                    .graphql(query, { ...variables, request: { signal } })
                    .then((whole) => ({ data: whole, errors: [], headers: {} }), (error) => {
                    const partial = partialReply.safeParse(error).data;
                    if (!partial)
                        throw error;
                    return partial;
                });
                if (errors.some(({ type, message }) => type?.startsWith('RATE_LIMIT') || /rate limit/i.test(message)))
                    throw new failures/* RateLimited */.JH(headers, this.#api.now());
                return questions.map((question, index) => answerTo(question, `q${index}`, data, errors));
            }
        });
    }
}

;// CONCATENATED MODULE: ./src/sources/github/client.ts




const PAGE_SIZE = 100;
const MOST_PAGES = 30;
const pageInfo = schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() });
/** One repository on GitHub, and what has been read of it. */
class GitHub {
    api;
    graph;
    repository;
    /** Answers that hold for the whole run. */
    lasting = new memo/* Memo */.l();
    /** Answers that hold for one reading. */
    current = new memo/* Memo */.l();
    constructor(api, repository) {
        this.api = api;
        this.graph = new Graph(api);
        this.repository = repository;
    }
    beginReading() {
        this.api.beginReading();
        this.lasting.forgetFailures();
        this.current = new memo/* Memo */.l();
    }
    /** Asks for fields of a repository. */
    ask(question, repository = this.repository) {
        const [owner, name] = repository.split('/');
        return this.graph.ask({
            ...question,
            field: `repository(owner: $owner, name: $name) { ${question.field} }`,
            variables: { owner: ['String!', owner], name: ['String!', name], ...question.variables }
        });
    }
    route(path, permission, schema, repository = this.repository) {
        return { path: `/repos/${repository}${path}`, permission, schema };
    }
    get(path, permission, schema) {
        return this.api.get(this.route(path, permission, schema));
    }
    /** Pages by number, so that no address from a reply ever gets the token. */
    async list(path, permission, schema, repository = this.repository) {
        const all = [];
        for (let page = 1; page <= MOST_PAGES; page++) {
            const items = await this.api.get(this.route(`${path}?per_page=${PAGE_SIZE}&page=${page}`, permission, schema, repository));
            all.push(...items);
            if (items.length < PAGE_SIZE)
                return all;
        }
        throw new unavailable/* Unavailable */.$P('limit', `${path} lists ${MOST_PAGES * PAGE_SIZE} items or more, which is the gate's limit`);
    }
}
async function unlessNotFound(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof unavailable/* Unavailable */.$P && error.why.kind === 'not_found')
            return undefined;
        throw error;
    }
}
/** A branch's name in a URL. */
function encodeBranch(name) {
    return name.split('/').map(encodeURIComponent).join('/');
}


/***/ }),

/***/ 3738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WL: function() { return /* binding */ resolveCommit; },
/* harmony export */   gh: function() { return /* binding */ readTreeId; },
/* harmony export */   r7: function() { return /* binding */ readCurrentName; },
/* harmony export */   uN: function() { return /* binding */ readBranchTip; },
/* harmony export */   yt: function() { return /* binding */ readDefaultBranch; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);



function readBranchTip(github, branch, repository = github.repository) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }) }).nullable() })
        .transform(({ ref }) => ref?.target.oid);
    return github.current.get(`tip ${repository} ${branch}`, () => github.ask({
        field: 'ref(qualifiedName: $ref) { target { oid } }',
        variables: { ref: ['String!', `refs/heads/${branch}`] },
        schema
    }, repository));
}
function readDefaultBranch(github) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable() })
        .transform((found) => found.defaultBranchRef?.name);
    return github.lasting.get('default branch', () => github.ask({ field: 'defaultBranchRef { name }', variables: {}, schema }));
}
function resolveCommit(github, id) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ object: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW.optional() }).nullable() })
        .transform(({ object }) => object?.oid);
    return github.current.get(`commit ${id}`, () => github.ask({
        field: 'object(expression: $id) { ... on Commit { oid } }',
        variables: { id: ['String!', id] },
        schema
    }));
}
function readTreeId(github, commit) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ object: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ tree: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }) }).nullable() })
        .transform(({ object }) => object?.tree.oid);
    return github.lasting.get(`tree ${commit}`, () => github.ask({
        field: 'object(oid: $id) { ... on Commit { tree { oid } } }',
        variables: { id: ['GitObjectID!', commit] },
        schema
    }));
}
/** GitHub answers to a repository's former names too. One that cannot be read keeps the name that was given. */
function readCurrentName(github, repository) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).transform(({ nameWithOwner }) => nameWithOwner);
    return github.lasting.get(`name ${repository}`, async () => {
        const name = await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(github.ask({ field: 'nameWithOwner', variables: {}, schema }, repository));
        return typeof name === 'string' ? name : repository;
    });
}


/***/ }),

/***/ 857:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: function() { return /* binding */ unexpectedReply; },
/* harmony export */   JH: function() { return /* binding */ RateLimited; },
/* harmony export */   Me: function() { return /* binding */ replyOf; },
/* harmony export */   Up: function() { return /* binding */ missingPermission; },
/* harmony export */   WE: function() { return /* binding */ explain; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6740);


const headers = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).catch({});
const httpError = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ headers }) });
const SECONDARY_LIMIT_MS = 60_000;
/** A limit that says when to come back. The hourly quota is kept apart for REST and GraphQL; the others are shared. */
class RateLimited extends _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P {
    isHourlyQuota;
    constructor(answer, now) {
        const retryAfter = String(answer['retry-after']);
        const isHourlyQuota = answer['x-ratelimit-remaining'] === '0';
        const waits = [
            Number(retryAfter) * 1000,
            Date.parse(retryAfter) - now,
            isHourlyQuota ? Number(answer['x-ratelimit-reset']) * 1000 - now + 1000 : NaN
        ];
        const waitMs = Math.max(0, Math.ceil(waits.find(Number.isFinite) ?? SECONDARY_LIMIT_MS));
        super('transient', 'the API rate limit was reached', { retry_after_ms: Math.min(waitMs, 2 ** 31) });
        this.isHourlyQuota = isHourlyQuota;
    }
}
const unexpectedReply = () => new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', 'the API sent a reply that is cut short or of an unexpected shape');
function missingPermission(permissions) {
    const names = [...new Set(permissions)].sort();
    return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('permission', `the token lacks ${names.map((name) => `${name}: read`).join(' and ')}`, {
        permissions: names
    });
}
function replyOf(error) {
    return httpError.safeParse(error).data;
}
/** What a failed request means. `permission` is the one that the request needs. */
function explain(error, permission, now) {
    if (error instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P)
        return error;
    const message = (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)
        .slice(0, 200)
        .replace(/ - https:\S*$/, '');
    const answer = replyOf(error);
    if (!answer)
        return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', `the API could not be reached (${message})`);
    const { status, response } = answer;
    if (status === 403 && /not accessible by/i.test(message))
        return missingPermission([permission]);
    const hasLimitHeader = 'retry-after' in response.headers || response.headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (status === 403 && (hasLimitHeader || /rate limit|abuse/i.test(message))))
        return new RateLimited(response.headers, now);
    if (status >= 500 || status === 408) {
        const retryAfterMs = Number(response.headers['retry-after']) * 1000;
        return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', `the API answered ${status}`, {
            retry_after_ms: retryAfterMs > 0 ? Math.min(Math.ceil(retryAfterMs), 2 ** 31) : 0
        });
    }
    const kind = status === 401 ? 'credentials' : status === 404 ? 'not_found' : 'refused';
    return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P(kind, `the API answered ${status}: ${message}`);
}


/***/ }),

/***/ 8346:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ findPullThatCloses; },
/* harmony export */   W: function() { return /* binding */ findPullsAt; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(311);



const MOST_PAGES = 10;
/** Goes through the open pull requests, newest first by `order`, until `choose` has an answer. Null gives up. */
async function searchOpen(github, query, choose) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pageInfo: _client_js__WEBPACK_IMPORTED_MODULE_1__/* .pageInfo */ .Iq, nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(query.node) }) });
    let after = null;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
        const { pullRequests } = await github.ask({
            field: `pullRequests(states: [OPEN], first: ${query.size}, after: $after, orderBy: { field: ${query.order}, direction: DESC }) {
        pageInfo { hasNextPage endCursor } nodes { ${query.fields} } }`,
            variables: { after: ['String', after] },
            schema,
            optional: ['closingIssuesReferences']
        });
        const chosen = choose(pullRequests.nodes);
        if (chosen !== undefined || !pullRequests.pageInfo.hasNextPage)
            return chosen ?? [];
        after = pullRequests.pageInfo.endCursor;
    }
    return [];
}
/** The numbers of the open pull requests whose head, or test merge, is this commit. */
function findPullsAt(github, sha) {
    const node = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        headRefOid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        potentialMergeCommit: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish()
    });
    const atHead = (pulls) => {
        const numbers = pulls
            .filter((pull) => [pull.headRefOid, pull.potentialMergeCommit?.oid].includes(sha))
            .map(({ number }) => number);
        return numbers.length ? numbers : undefined;
    };
    return github.lasting.get(`pulls at ${sha}`, async () => {
        const { object } = await github.ask({
            field: `object(oid: $sha) { ... on Commit { associatedPullRequests(first: 20) { nodes { number headRefOid state } } } }`,
            variables: { sha: ['GitObjectID!', sha] },
            schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                object: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ associatedPullRequests: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node.extend({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) }) })
                    .nullable()
            })
        });
        const associated = object?.associatedPullRequests.nodes ?? [];
        if (associated.length)
            return atHead(associated.filter(({ state }) => state === 'OPEN')) ?? [];
        // GitHub associates no pull request with a fork's commit, or with a test merge.
        return searchOpen(github, { order: 'UPDATED_AT', size: 100, fields: 'number headRefOid potentialMergeCommit { oid }', node }, atHead);
    });
}
/** The newest open pull request that closes the issue, and was opened since then from the repository itself. */
function findPullThatCloses(github, issue, since) {
    const closed = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) }).nullable();
    const node = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        createdAt: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .moment */ .n$,
        isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        closingIssuesReferences: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(closed) }).nullable()
    });
    const fields = `number createdAt isCrossRepository
    closingIssuesReferences(first: 20) { nodes { number repository { nameWithOwner } } }`;
    const closesIt = ({ closingIssuesReferences: issues }) => issues?.nodes.some((one) => one?.number === issue && (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(one.repository.nameWithOwner, github.repository)) ?? false;
    return github.current.get(`closing ${issue}`, async () => {
        const [number] = await searchOpen(github, { order: 'CREATED_AT', size: 25, fields, node }, (pulls) => {
            const recent = pulls.filter(({ createdAt }) => createdAt >= since);
            const found = recent.find((pull) => !pull.isCrossRepository && closesIt(pull));
            return found ? [found.number] : recent.length ? undefined : null;
        });
        return number;
    });
}


/***/ }),

/***/ 5804:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: function() { return /* binding */ readPull; },
/* harmony export */   k0: function() { return /* binding */ readItem; },
/* harmony export */   xV: function() { return /* binding */ readPullsFrom; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(311);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3738);





const PULL = `number url state isDraft mergeable changedFiles isCrossRepository author { login } headRepository { nameWithOwner }
  headRefName headRefOid headRef { target { oid } } baseRefName baseRefOid baseRef { target { oid } }
  potentialMergeCommit { oid tree { oid } parents(first: 2) { nodes { oid tree { oid } } }
    status { contexts { context } } checkSuites(first: 1) { totalCount } }`;
// These need `contents`, and the pull request is usable without them.
const OPTIONAL = ['headRef', 'baseRef', 'potentialMergeCommit', 'headRepository', 'author'];
const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' };
const state = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['OPEN', 'CLOSED', 'MERGED']).transform((name) => STATES[name]);
const pull = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => {
    const ref = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }).nullable() }).nullable();
    const commit = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW, tree: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }) });
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive(),
        url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        state,
        isDraft: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        mergeable: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        changedFiles: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().nonnegative(),
        isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        author: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable(),
        headRepository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable(),
        headRefName: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        headRefOid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
        headRef: ref,
        baseRefName: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        baseRefOid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
        baseRef: ref,
        potentialMergeCommit: commit
            .extend({
            parents: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(commit) }),
            status: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ contexts: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()) }).nullable(),
            checkSuites: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }).nullable()
        })
            .nullable()
    })
        .transform((found) => {
        const merge = found.potentialMergeCommit;
        const [base, head] = merge?.parents.nodes ?? [];
        return {
            number: found.number,
            url: found.url,
            state: found.state,
            draft: found.isDraft,
            mergeable: found.mergeable === 'MERGEABLE' ? 'yes' : found.mergeable === 'CONFLICTING' ? 'conflicts' : 'unknown',
            author: found.author?.login ?? null,
            headRepository: found.headRepository?.nameWithOwner ?? null,
            isFork: found.isCrossRepository,
            headBranch: found.headRefName,
            headSha: found.headRefOid,
            branchSha: found.headRef?.target?.oid,
            baseBranch: found.baseRefName,
            baseSha: found.baseRef?.target?.oid ?? found.baseRefOid,
            changedFiles: found.changedFiles,
            testMerge: merge && base && head?.oid === found.headRefOid
                ? {
                    sha: merge.oid,
                    changesBase: merge.tree.oid !== base.tree.oid,
                    hasChecks: Boolean(merge.status?.contexts.length || merge.checkSuites?.totalCount)
                }
                : undefined
        };
    });
});
function readPull(github, number) {
    return github.current.get(`pull ${number}`, () => github.ask({
        field: `pullRequest(number: $number) { ${PULL} }`,
        variables: { number: ['Int!', number] },
        schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pullRequest: pull }).transform(({ pullRequest }) => pullRequest),
        optional: OPTIONAL
    }));
}
const MOST_PAGES = 20;
const page = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pullRequests: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pageInfo: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .pageInfo */ .Iq, nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(pull) }) }));
/** The newest pull requests from one repository's branch. Forks' branches of that name may fill whole pages. */
function readPullsFrom(github, repository, branch) {
    return github.current.get(`pulls ${repository} ${branch}`, async () => {
        const forkName = (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(repository, github.repository) ? undefined : (0,_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .readCurrentName */ .r7)(github, repository);
        let after = null;
        for (let pages = 0; pages < MOST_PAGES; pages++) {
            const { pullRequests } = await github.ask({
                field: `pullRequests(headRefName: $branch, first: 50, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
          pageInfo { hasNextPage endCursor } nodes { ${PULL} } }`,
                variables: { branch: ['String!', branch], after: ['String', after] },
                schema: page,
                optional: OPTIONAL
            });
            const fork = await forkName;
            const own = pullRequests.nodes.filter(({ isFork, headRepository }) => fork ? (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(headRepository, fork) : !isFork);
            if (own.length || !pullRequests.pageInfo.hasNextPage)
                return own;
            after = pullRequests.pageInfo.endCursor;
        }
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('limit', `more than 1000 pull requests come from forks' branches named ${branch}; set pr_number`);
    });
}
const item = zod__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), pullState: state })
        .transform(({ url, pullState }) => ({ url, state: pullState, is_pull_request: true })),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), issueState: state })
        .transform(({ url, issueState }) => ({ url, state: issueState, is_pull_request: false }))
]));
function readItem(github, number) {
    return github.current.get(`item ${number}`, () => (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessNotFound */ .CA)(github.ask({
        field: `issueOrPullRequest(number: $number) {
          ... on Issue { url issueState: state } ... on PullRequest { url pullState: state } }`,
        variables: { number: ['Int!', number] },
        schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ issueOrPullRequest: item }).transform(({ issueOrPullRequest }) => issueOrPullRequest)
    })));
}


/***/ }),

/***/ 1284:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VR: function() { return /* binding */ readRunCreatedAt; },
/* harmony export */   q1: function() { return /* binding */ readRunJobs; },
/* harmony export */   rw: function() { return /* binding */ readRunBegan; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);


function readRunCreatedAt(github, { runId, repository }) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ created_at: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .moment */ .n$ }).transform(({ created_at }) => created_at);
    return github.lasting.get('run', () => github.api.get(github.route(`/actions/runs/${runId}`, 'actions', schema, repository)));
}
const job = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    runner_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    check_run_url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    started_at: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .moment */ .n$.nullish()
})
    .transform((found) => ({
    checkRunId: Number(found.check_run_url.split('/').at(-1)),
    name: found.name,
    isRunning: found.status === 'in_progress',
    runnerName: found.runner_name,
    startedAt: found.started_at ?? undefined
}));
function readRunJobs(github, { runId, attempt, repository }) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(job) }).transform(({ jobs }) => jobs);
    return github.lasting.get(`jobs ${attempt}`, () => github.list(`/actions/runs/${runId}/attempts/${attempt}/jobs`, 'actions', schema, repository));
}
/** When the first job of the first attempt started. A re-run may judge what that attempt did. */
async function readRunBegan(github, runner) {
    const times = (await readRunJobs(github, { ...runner, attempt: 1 })).flatMap(({ startedAt }) => startedAt ?? []);
    return times.length ? Math.min(...times) : undefined;
}


/***/ }),

/***/ 8806:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ Memo; }
/* harmony export */ });
/** Answers each question once. */
class Memo {
    #answers = new Map();
    #failed = new Set();
    get(key, read) {
        const known = this.#answers.get(key);
        if (known)
            return known;
        const answer = read();
        this.#answers.set(key, answer);
        answer.catch(() => this.#failed.add(key));
        return answer;
    }
    /** The answer, if the question has been asked. */
    peek(key) {
        return this.#answers.get(key);
    }
    forgetFailures() {
        for (const key of this.#failed)
            this.#answers.delete(key);
        this.#failed.clear();
    }
}


/***/ }),

/***/ 3844:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ runShell; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5405);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9256);




const FLOOD_LIMIT_BYTES = 2 ** 30;
/** How long output may still arrive after the shell has ended, if a child of it holds the pipe open. */
const DRAIN_MS = 500;
function start(command, { cwd, env }, isStrict = false) {
    const options = { cwd, env, windowsHide: true, ..._process_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .AS_GROUP_LEADER */ .Z };
    if (!isStrict)
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, { ...options, shell: true });
    if (process.platform === 'win32')
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command.replace(/\s*[\r\n]\s*/g, ' && '), { ...options, shell: true });
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)((0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isProgram */ .Vd)('/bin/bash') ? '/bin/bash' : '/bin/sh', ['-e', '-c', command.replaceAll('\r\n', '\n')], options);
}
/**
 * The one door to a shell command. It leaves no child running.
 * Resolves to undefined for exit code 0, and else to words that complete "The command \u2026".
 */
function runShell(command, session, options) {
    const { limitMs, signal } = session;
    if (signal.aborted)
        return Promise.resolve('was cancelled');
    return new Promise((resolve) => {
        const child = start(command, session, options.stopsAtFirstFailure);
        let bytes = 0;
        let hasEnded = false;
        const finish = (failure) => {
            if (hasEnded)
                return;
            hasEnded = true;
            clearTimeout(timer);
            signal.removeEventListener('abort', cancel);
            (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .endWithChildren */ .P)(child);
            for (const stream of child.stdio)
                stream?.destroy();
            resolve(failure);
        };
        const cancel = () => finish('was cancelled');
        const ended = (code, killer) => finish(code === 0 ? undefined : `ended with ${killer ?? `exit code ${code}`}`);
        let timer = setTimeout(finish, limitMs, `did not end within ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(limitMs)}`);
        signal.addEventListener('abort', cancel);
        for (const stream of ['stdout', 'stderr'])
            child[stream].on('data', (chunk) => {
                options.onOutput(chunk, stream);
                if ((bytes += chunk.length) > FLOOD_LIMIT_BYTES)
                    finish('printed more than 1 GiB');
            });
        // The command need not read its input.
        child.stdin.on('error', () => undefined).end(options.input);
        child.on('error', (error) => finish(`could not be started (${error.message})`));
        child.on('close', ended);
        child.on('exit', (code, killer) => {
            clearTimeout(timer);
            if (!hasEnded)
                timer = setTimeout(ended, DRAIN_MS, code, killer);
        });
    });
}


/***/ }),

/***/ 1611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: function() { return /* binding */ isCatchingUp; },
/* harmony export */   EX: function() { return /* binding */ readActivity; },
/* harmony export */   oS: function() { return /* binding */ STASH; },
/* harmony export */   p3: function() { return /* binding */ whenRunBegan; },
/* harmony export */   qN: function() { return /* binding */ commitsMadeHere; }
/* harmony export */ });
/* harmony import */ var _sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7408);
/* harmony import */ var _sources_git_worktrees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9203);
/* harmony import */ var _sources_github_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1284);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6740);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9175);





const STASH = 'refs/stash';
/** Undefined outside an agent run in a workflow on GitHub, and when its jobs cannot be read. */
async function whenRunBegan({ github, request, event }) {
    const { runner } = request;
    if (!github || !runner.runId || !runner.repository || !(0,_choose_js__WEBPACK_IMPORTED_MODULE_4__/* .isAgentRun */ .bc)(request, event))
        return undefined;
    const began = await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)((0,_sources_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRunBegan */ .rw)(github, runner));
    // Git dates commits and reflogs in whole seconds.
    return began instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P || began === undefined ? undefined : Math.floor(began / 1000) * 1000;
}
async function readAllReflogs({ local }, began) {
    if (!local)
        return [new Map(), []];
    const { git, isLinked, branch } = local.checkout;
    // Branches and the stash are shared, and a linked worktree may be one of many that work side by side.
    if (began === undefined)
        return [await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_0__/* .readReflogs */ .$)(git, ['HEAD', '--branches']), []];
    if (isLinked)
        return [await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_0__/* .readReflogs */ .$)(git, branch ? ['HEAD', `refs/heads/${branch}`] : ['HEAD']), []];
    const [reflogs, worktrees] = await Promise.all([
        (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_0__/* .readReflogs */ .$)(git, ['HEAD', '--branches', `--glob=${STASH}*`]),
        (0,_sources_git_worktrees_js__WEBPACK_IMPORTED_MODULE_1__/* .readLinkedWorktrees */ .K)(local.checkout)
    ]);
    for (const { path } of worktrees)
        reflogs.set(path, (await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_0__/* .readReflogs */ .$)(git.at(path), ['HEAD'])).get('HEAD') ?? []);
    return [reflogs, worktrees];
}
async function readActivity(context) {
    const began = await whenRunBegan(context);
    return context.memo.get(`activity ${began}`, async () => {
        const [reflogs, worktrees] = await readAllReflogs(context, began);
        const [moves, earlier, made] = [new Map(), new Map(), new Map()];
        for (const [ref, all] of reflogs) {
            // GIT_COMMITTER_DATE backdates an entry, so all that follow the run's first one are the run's.
            const first = all.findIndex(({ at }) => at >= (began ?? 0));
            if (first < 0)
                continue;
            const [before, since] = [all[first - 1], all.slice(first)];
            moves.set(ref, since);
            if (before)
                earlier.set(ref, before.sha);
            if (ref !== STASH)
                for (const move of since)
                    if ((0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_0__/* .isMaking */ .O)(move))
                        made.set(move.sha, move);
        }
        return { began, moves, earlier, made, worktrees };
    });
}
/** A merge that only takes in the remote's copy of one of these branches is a pull, however it was typed. */
function isCatchingUp({ local, repository }, { source, message }, branches) {
    if (!source)
        return false;
    const [first = '', second] = source;
    const own = branches.filter((name) => name !== undefined);
    if (message.startsWith('merge'))
        return (/^FETCH_HEAD$|@\{u/.test(first) ||
            own.some((name) => repository.homeRemotes.some((remote) => `/${first}`.endsWith(`/${remote}/${name}`))));
    const isForeign = local?.checkout.remotes.some(({ name }) => name === first) && !repository.homeRemotes.includes(first);
    return !isForeign && (second === undefined || own.includes(second.replace(/^\+?(?:refs\/heads\/)?|:.*/g, '')));
}
/** The commits of `tip` beyond `floors` that this checkout made, other than by catching up with `branch`. Newest first. */
async function commitsMadeHere(context, tip, floors, branch) {
    const { local } = context;
    if (!local || floors.includes(tip))
        return [];
    const { made } = await readActivity(context);
    return (made.size ? await local.commits(tip, floors, ['--topo-order']) : []).filter(({ sha }) => {
        const move = made.get(sha);
        return move !== undefined && !isCatchingUp(context, move, [branch]);
    });
}


/***/ }),

/***/ 7487:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: function() { return /* binding */ Base; },
/* harmony export */   Qi: function() { return /* binding */ requestedBase; },
/* harmony export */   ds: function() { return /* binding */ readBaseTip; },
/* harmony export */   rS: function() { return /* binding */ fetchedTip; },
/* harmony export */   zR: function() { return /* binding */ evidentBase; }
/* harmony export */ });
/* harmony import */ var _inputs_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8925);
/* harmony import */ var _sources_github_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3738);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8507);




/** `base_ref` without the remote's name. */
function requestedBase({ request, local }) {
    const name = request.settings.base_ref?.replace(/^refs\/remotes\//, '');
    const remote = ['origin', ...(local?.checkout.remotes.map((known) => known.name) ?? [])].find((prefix) => name?.startsWith(`${prefix}/`));
    return remote ? name?.slice(remote.length + 1) : name;
}
/** The base's name, as far as it is known without asking GitHub. */
function evidentBase(context) {
    const { event, local, repository } = context;
    const remoteHead = local?.checkout.remoteHeads.get(`refs/remotes/${repository.baseRemote}/HEAD`);
    return (requestedBase(context) ??
        event.baseBranch ??
        event.defaultBranch ??
        (remoteHead && (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .trackedBranch */ .xO)(context, remoteHead)));
}
/** Where the base stood when the checkout last heard of it. With no remote, the local branch is the base. */
function fetchedTip({ local, repository }, base) {
    const hasRemote = local !== undefined && local.checkout.remotes.length > 0;
    return local?.checkout.refs.get(hasRemote ? `refs/remotes/${repository.baseRemote}/${base}` : `refs/heads/${base}`);
}
async function defaultBranch(context) {
    const told = context.github && (await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)((0,_sources_github_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .readDefaultBranch */ .yt)(context.github)));
    if (typeof told === 'string')
        return told;
    const usual = ['main', 'master'].find((name) => fetchedTip(context, name) ?? context.local?.checkout.refs.get(`refs/heads/${name}`));
    if (usual)
        return usual;
    throw (told ??
        new _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unresolved */ .UG('base_not_found', 'base_ref is not set, and there is no default branch, main or master.', 'Set base_ref to the branch that the work will be merged into.'));
}
/** The branch that the work is measured against. Nothing is looked up until it is needed. */
class Base {
    /** Undefined until `name` has had to ask for the default branch. */
    knownName;
    #context;
    #pull;
    constructor(context, pull) {
        this.knownName = requestedBase(context) ?? pull?.baseBranch ?? evidentBase(context);
        this.#context = context;
        this.#pull = pull?.baseBranch === this.knownName ? pull : undefined;
    }
    async name() {
        return (this.knownName ??= await defaultBranch(this.#context));
    }
    async fetched() {
        return fetchedTip(this.#context, await this.name());
    }
    /** Where the base is now, or where the checkout last saw it if GitHub cannot say. */
    async tip() {
        const told = await this.#remoteTip();
        if (typeof told === 'string')
            return told;
        const { github, local } = this.#context;
        const name = await this.name();
        const tip = (await this.fetched()) ?? (await local?.resolve(name));
        if (tip)
            return tip;
        const cure = `Set base_ref to an existing branch${github ? '' : ', and fetch it before this step (fetch-depth: 0)'}.`;
        throw told ?? new _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unresolved */ .UG('base_not_found', `base_ref ${(0,_inputs_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(name)} does not resolve to a commit.`, cure);
    }
    /** False too when GitHub cannot say. Whatever needs the base next reports that. */
    async holds(sha) {
        const { history } = this.#context;
        const read = async () => {
            const fetched = await this.fetched();
            if (fetched && (await history.containsLocally(fetched, sha)))
                return true;
            return history.contains(await this.tip(), sha);
        };
        return (await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptRemote */ .AF)(read())) === true;
    }
    /** Throws if the base does not exist. */
    async verify() {
        if (!(await this.fetched()))
            await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptRemote */ .AF)(this.tip());
    }
    /** Whether being on this base shows that a commit is on the remote. */
    async isRemote() {
        return (await this.fetched()) !== undefined || typeof (await this.#remoteTip()) === 'string';
    }
    async #remoteTip() {
        const { github } = this.#context;
        if (this.#pull || !github)
            return this.#pull?.baseSha;
        return (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(readBaseTip(github, await this.name()));
    }
}
function readBaseTip(github, name) {
    return github.lasting.get(`base ${name}`, () => (0,_sources_github_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .readBranchTip */ .uN)(github, name));
}


/***/ }),

/***/ 5354:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d_: function() { return /* binding */ isAtEventCommit; },
/* harmony export */   rj: function() { return /* binding */ testMergesOf; },
/* harmony export */   tL: function() { return /* binding */ checkoutStateOf; },
/* harmony export */   wn: function() { return /* binding */ isAtFetchedBase; }
/* harmony export */ });
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6740);
/* harmony import */ var _activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1611);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7487);



/** HEAD is a commit that the event brought along, or one of GitHub's test merges. */
function isAtEventCommit({ local, event }, pull) {
    if (!local)
        return false;
    const { head, refs } = local.checkout;
    const testMerge = refs.get(`refs/remotes/pull/${pull?.number ?? event.pullNumber}/merge`);
    return [event.sha, event.headSha, event.pull?.baseSha, pull?.testMerge?.sha, testMerge].includes(head);
}
function isAtFetchedBase(context) {
    const base = (0,_base_js__WEBPACK_IMPORTED_MODULE_2__/* .evidentBase */ .zR)(context);
    return base !== undefined && context.local !== undefined && (0,_base_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchedTip */ .rS)(context, base) === context.local.checkout.head;
}
async function checkoutStateOf(context, base, pull) {
    const { local, event, history } = context;
    if (!local)
        return 'absent';
    if (isAtEventCommit(context, pull))
        return 'idle';
    const { head } = local.checkout;
    if (await base.holds(head))
        return event.sha && (await (0,_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .commitsMadeHere */ .qN)(context, head, [event.sha], await base.name())).length
            ? 'delivered_to_base'
            : 'idle';
    for (const tip of new Set([event.sha, event.headSha]))
        if (tip && (await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .attemptRemote */ .AF)(history.contains(tip, head))) === true)
            return 'idle';
    return 'holds_work';
}
/** The commits that are known to be GitHub's test merges of this pull request, present or past. */
function testMergesOf({ local, event }, pull) {
    if (!pull)
        return [];
    const isEvents = event.pull?.number === pull.number && event.branch === undefined;
    const fetched = local?.checkout.refs.get(`refs/remotes/pull/${pull.number}/merge`);
    return [pull.testMerge?.sha, fetched, isEvents ? event.sha : undefined].filter((sha) => sha !== undefined);
}


/***/ }),

/***/ 9175:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: function() { return /* binding */ chooseSubject; },
/* harmony export */   ZG: function() { return /* binding */ payloadSuffices; },
/* harmony export */   bc: function() { return /* binding */ isAgentRun; },
/* harmony export */   u1: function() { return /* binding */ isEventCommit; },
/* harmony export */   zX: function() { return /* binding */ judgesNeedsAlone; }
/* harmony export */ });
/** An agent run has a start, and only what it changed since counts. */
function isAgentRun({ settings, markers }, event) {
    return (settings.start_sha !== undefined ||
        event.name === 'issue_comment' ||
        event.name === 'pull_request_review_comment' ||
        markers.reportsOnStep ||
        settings.agent_execution_file !== undefined);
}
/** A run that asks only whether its `needs` jobs passed. */
function judgesNeedsAlone(request, event) {
    return request.settings.needs !== undefined && !request.markers.any && !isAgentRun(request, event);
}
/** Whether the event's account of its pull request spares the API, given a checkout with no work. */
function payloadSuffices(request, event) {
    const { checks, planning_paths } = request.settings;
    return (checks === 'needs' &&
        event.pull?.changedFiles !== undefined &&
        !planning_paths.length &&
        !isAgentRun(request, event));
}
/** The first line that holds decides. Undefined means that there is nothing to judge. */
function chooseSubject(situation) {
    const { checkout, pullNamedBy, event } = situation;
    if (checkout === 'holds_work')
        return 'checkout';
    if (checkout === 'delivered_to_base' && pullNamedBy !== 'input' && !(pullNamedBy && situation.pullIsOpen))
        return 'checkout';
    if (pullNamedBy)
        return 'pull_request';
    if (situation.otherBranchExists)
        return 'branch';
    if (event.headSha && event.isMergeQueue)
        return 'merge_group';
    if (event.headSha && event.name === 'push')
        return 'push';
    if (situation.needsAlone && event.sha)
        return 'run';
    return checkout === 'absent' ? undefined : 'checkout';
}
/** The event itself delivered the commit. */
function isEventCommit(kind) {
    return kind === 'push' || kind === 'merge_group' || kind === 'run';
}


/***/ }),

/***/ 8507:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UI: function() { return /* binding */ trackingTips; },
/* harmony export */   XA: function() { return /* binding */ isMeaningful; },
/* harmony export */   xO: function() { return /* binding */ trackedBranch; }
/* harmony export */ });
/** The branch that a remote-tracking ref stands for. */
function trackedBranch({ repository }, ref) {
    const remote = repository.homeRemotes.find((name) => ref.startsWith(`refs/remotes/${name}/`));
    return remote && ref.slice(`refs/remotes/${remote}/`.length);
}
function trackingTips({ local, repository }, branch) {
    return repository.homeRemotes.flatMap((name) => local?.checkout.refs.get(`refs/remotes/${name}/${branch}`) ?? []);
}
function isMeaningful({ isPlanning, isNamedFile }, path) {
    return !isPlanning(path) && !isNamedFile(path);
}


/***/ }),

/***/ 6474:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SW: function() { return /* binding */ remoteBranchTip; },
/* harmony export */   Vf: function() { return /* binding */ pushedUnderAnyName; },
/* harmony export */   g1: function() { return /* binding */ pushedBranch; },
/* harmony export */   gv: function() { return /* binding */ whereverPushed; },
/* harmony export */   qJ: function() { return /* binding */ trackingHolds; }
/* harmony export */ });
/* harmony import */ var _sources_github_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3738);
/* harmony import */ var _activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1611);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8507);



async function remoteBranchTip(context, branch) {
    return context.github
        ? (0,_sources_github_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .readBranchTip */ .uN)(context.github, branch, context.repository.headRepository)
        : (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .trackingTips */ .UI)(context, branch)[0];
}
async function trackingHolds(context, branch, sha) {
    for (const tip of (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .trackingTips */ .UI)(context, branch))
        if (await context.history.containsLocally(tip, sha))
            return true;
    return false;
}
/** The first of the named remote branches that holds the commit. */
async function pushedBranch(context, sha, likely) {
    const { github, history } = context;
    const names = [...new Set(likely)].filter((name) => name !== undefined);
    for (const name of names)
        if (await trackingHolds(context, name, sha))
            return name;
    for (const name of github ? names : []) {
        const tip = await remoteBranchTip(context, name);
        if (tip && (await history.contains(tip, sha)))
            return name;
    }
    return undefined;
}
/** A branch that merely contains the commit may be anybody's, unless this checkout made that commit. */
async function pushedUnderAnyName(context, sha) {
    const { local } = context;
    for (const [ref, tip] of local?.checkout.refs ?? []) {
        const branch = tip === sha ? (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .trackedBranch */ .xO)(context, ref) : undefined;
        if (branch)
            return branch;
    }
    const ref = (await (0,_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .readActivity */ .EX)(context)).made.has(sha) ? await local?.trackingRefThatHolds(sha) : undefined;
    return ref && (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .trackedBranch */ .xO)(context, ref);
}
/** Work that has no remote branch of its own may have been pushed under any name, as `git push origin HEAD:name` does. */
async function whereverPushed(context, { head, branch }, ownBranch) {
    const { branch_name } = context.request.settings;
    const named = await pushedBranch(context, head, [branch_name, branch]);
    if (named !== undefined || branch_name || (ownBranch && (await remoteBranchTip(context, ownBranch))))
        return named;
    return pushedUnderAnyName(context, head);
}


/***/ }),

/***/ 2049:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NT: function() { return /* binding */ expectedHead; },
/* harmony export */   Ub: function() { return /* binding */ findPullOfBranch; },
/* harmony export */   _c: function() { return /* binding */ findNamedPull; },
/* harmony export */   bi: function() { return /* binding */ isEventsPull; },
/* harmony export */   c1: function() { return /* binding */ findPullOfCheckout; },
/* harmony export */   im: function() { return /* binding */ pullFromPayload; },
/* harmony export */   v0: function() { return /* binding */ mayHaveOwnPull; }
/* harmony export */ });
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9175);
/* harmony import */ var _sources_github_pull_search_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8346);
/* harmony import */ var _sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5804);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6740);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7487);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6474);
/* harmony import */ var _checkout_state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5354);








const MOST_ENDED_INSPECTED = 5;
async function orCause(finding, namedBy) {
    const search = await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRemote */ .AF)(finding);
    return search instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P ? { namedBy, cause: search.why } : search;
}
function chooseOpen(context, open) {
    const claimed = open.filter(({ number }) => number === context.named.byStep);
    const onRequestedBase = open.filter(({ baseBranch }) => baseBranch === (0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .requestedBase */ .Qi)(context));
    const pull = [open, claimed, onRequestedBase].find((some) => some.length === 1)?.[0];
    return pull ? { pull } : { candidates: open };
}
function pullFromPayload(context) {
    const { request, event, named, local } = context;
    const isIdle = !local || (0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtEventCommit */ .d_)(context) || (0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtFetchedBase */ .wn)(context);
    return isIdle && (named.byInput ?? event.pullNumber) === event.pullNumber && (0,_choose_js__WEBPACK_IMPORTED_MODULE_7__/* .payloadSuffices */ .ZG)(request, event)
        ? event.pull
        : undefined;
}
async function findNamedPull(context) {
    const { github, event, named } = context;
    if (!github)
        return {};
    const namedBy = named.byInput ? 'input' : 'event';
    const number = named.byInput ?? event.pullNumber;
    const told = pullFromPayload(context);
    if (told)
        return { pull: told, namedBy };
    if (number)
        return orCause((0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPull */ .Es)(github, number).then((pull) => ({ pull, namedBy })), namedBy);
    if (!event.pullSource || !event.headSha)
        return {};
    const choose = (pulls) => {
        const open = pulls.filter(({ state }) => state === 'open');
        const atHead = pulls.filter(({ headSha }) => headSha === event.headSha);
        const openAtHead = atHead.filter(({ state }) => state === 'open');
        if (openAtHead.length)
            return { ...chooseOpen(context, openAtHead), namedBy };
        if (atHead.length)
            return { pull: atHead[0], namedBy };
        return open.length ? { ...chooseOpen(context, open), namedBy } : {};
    };
    const { repository, branch } = event.pullSource;
    const pulls = repository && branch
        ? (0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPullsFrom */ .xV)(github, repository, branch)
        : (0,_sources_github_pull_search_js__WEBPACK_IMPORTED_MODULE_1__/* .findPullsAt */ .W)(github, event.headSha).then((numbers) => Promise.all(numbers.map((one) => (0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPull */ .Es)(github, one))));
    return orCause(pulls.then(choose), namedBy);
}
/** A branch name may be used again after its pull request has ended. */
async function holdsSomeOf(context, pull, sha) {
    const { history, event } = context;
    const fetched = (0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchedTip */ .rS)(context, pull.baseBranch);
    if (pull.headSha === sha)
        return true;
    if (await history.contains(sha, pull.headSha)) {
        if ([event.sha, fetched].includes(pull.headSha) && event.branch !== pull.headBranch)
            return false;
        const fork = (await history.mergeBase(pull.baseSha, sha)) ?? (fetched && (await history.mergeBase(fetched, sha)));
        return !fork || fork === pull.headSha || !(await history.contains(fork, pull.headSha));
    }
    return (await history.contains(pull.headSha, sha)) && !(fetched && (await history.containsLocally(fetched, sha)));
}
async function findPullOfBranch(context, branch, sha) {
    const { github, repository, named } = context;
    if (!github)
        return {};
    const find = async () => {
        if (!branch) {
            const claimed = named.byStep && (await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRemote */ .AF)((0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPull */ .Es)(github, named.byStep)));
            const isOwn = claimed &&
                !(claimed instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P) &&
                claimed.headSha === sha &&
                (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(claimed.isFork ? claimed.headRepository : repository.name, repository.headRepository);
            return isOwn ? { pull: claimed } : {};
        }
        const pulls = await (0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPullsFrom */ .xV)(github, repository.headRepository ?? github.repository, branch);
        const open = pulls.filter(({ state }) => state === 'open');
        if (open.length)
            return chooseOpen(context, open);
        const mergedFirst = [...pulls.filter(({ state, headSha }) => state === 'merged' && headSha === sha), ...pulls];
        for (const pull of mergedFirst.slice(0, MOST_ENDED_INSPECTED))
            if (await holdsSomeOf(context, pull, sha))
                return { pull };
        return {};
    };
    return orCause(find());
}
/** The checkout is more than the base as it was fetched, or the commit of an event that has no pull request. */
function mayHaveOwnPull(context) {
    const { local, event, request } = context;
    if (!local)
        return false;
    if ((0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtFetchedBase */ .wn)(context) && local.checkout.head === (event.sha ?? local.checkout.head))
        return false;
    return !((0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_6__/* .isAtEventCommit */ .d_)(context) &&
        (event.name === 'push' || event.isMergeQueue === true || (0,_choose_js__WEBPACK_IMPORTED_MODULE_7__/* .judgesNeedsAlone */ .zX)(request, event)));
}
async function findPullOfCheckout(context) {
    const { local, repository } = context;
    if (!local || !mayHaveOwnPull(context))
        return {};
    const { head, branch } = local.checkout;
    const base = await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(new _base_js__WEBPACK_IMPORTED_MODULE_4__/* .Base */ .C6(context).name());
    const isFork = !(0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(repository.headRepository, repository.name);
    const unlessBase = (name) => typeof name === 'string' && (isFork || name !== base) ? name : undefined;
    const own = unlessBase(branch);
    const [pushedAs, search] = await Promise.all([
        (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRemote */ .AF)((0,_delivery_js__WEBPACK_IMPORTED_MODULE_5__/* .whereverPushed */ .gv)(context, local.checkout, own)),
        findPullOfBranch(context, own, head)
    ]);
    const other = unlessBase(pushedAs);
    const isSettled = search.pull ?? search.candidates ?? search.cause;
    return { ...(isSettled || !other || other === own ? search : await findPullOfBranch(context, other, head)), pushedAs };
}
function isEventsPull({ pullSource, pullNumber, headSha }, pull) {
    if (!pull || !pullSource)
        return pull !== undefined && pullNumber === pull.number;
    if (!pullSource.repository)
        return pull.headSha === headSha;
    return pullSource.branch === pull.headBranch && (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(pullSource.repository, pull.headRepository);
}
/** The head that a named pull request must have, where anything says so. */
function expectedHead({ request, event }, pull) {
    const { head_sha, own_status } = request.settings;
    // An agent run may itself have moved the pull request. A status belongs on the present head, however late its event.
    const followsHead = (0,_choose_js__WEBPACK_IMPORTED_MODULE_7__/* .isAgentRun */ .bc)(request, event) || (own_status !== undefined && event.pullSource !== undefined);
    return head_sha ?? (isEventsPull(event, pull) && !followsHead ? event.headSha : undefined);
}


/***/ }),

/***/ 4653:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ isInRepository; },
/* harmony export */   r: function() { return /* binding */ namedPull; }
/* harmony export */ });
/* harmony import */ var _inputs_problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8925);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);


function isInRepository({ at }, repository, { runner }) {
    const names = [repository.name, ...(repository.otherNames ?? [])];
    return !at || (at.host === runner.serverHost && names.some((name) => (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(at.repository, name)));
}
function numberIn(url, repository, request) {
    const link = (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .readItemUrl */ .pr)(url);
    return link?.at?.isPull && isInRepository(link, repository, request) ? link.number : undefined;
}
function namedPull(request, repository) {
    const { pr_number: prNumber, pr_url: prUrl } = request.settings;
    const claimed = request.markers;
    const describe = (url, number) => url ? url.origin + url.pathname : number === undefined ? undefined : `#${number}`;
    if (!repository.name)
        return { ignored: describe(prUrl ?? claimed.prUrl, prNumber ?? claimed.prNumber) };
    const linked = prUrl && numberIn(prUrl, repository, request);
    if (prUrl && !linked) {
        const reason = `pr_url ${(0,_inputs_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h)(describe(prUrl, undefined))} is not a pull request of ${repository.name}.`;
        const next = `Set pr_url to a URL such as https://${request.runner.serverHost}/${repository.name}/pull/123.`;
        return { problem: { code: 'input_invalid', reason, next } };
    }
    if (linked ?? prNumber)
        return { byInput: linked ?? prNumber };
    const byStep = claimed.prUrl ? numberIn(claimed.prUrl, repository, request) : claimed.prNumber;
    return { byStep, ignored: byStep ? undefined : describe(claimed.prUrl, undefined) };
}


/***/ })

};
;