"use strict";
exports.id = 664;
exports.ids = [664];
exports.modules = {

/***/ 3664:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runGate: function() { return /* binding */ runGate; }
});

// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/contract/finding.ts
var finding = __webpack_require__(8839);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/classify/rules/delivery.ts
var delivery = __webpack_require__(7864);
// EXTERNAL MODULE: ./src/classify/wording.ts
var wording = __webpack_require__(1350);
;// CONCATENATED MODULE: ./src/classify/fallbacks.ts




function shortOfRequirement(facts) {
    if (facts.policy.require === 'push' || facts.hasUnpushedCommits)
        return (0,delivery/* notPushed */.vs)(facts);
    return (0,finding/* finding */.g)('pr_required', (0,message/* say */.cv) `${(0,message/* code */.aY)(`require: ${facts.policy.require}`)} is not met: no pull request holds the work on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Open a pull request${facts.policy.require === 'merge' ? ' and merge it' : ''} before the gate runs.`);
}
function howToVerify(facts) {
    const { test_reports: reports, command } = facts.verification;
    if (facts.passedTests)
        return (0,message/* say */.cv) `Run every step that ${(0,wording/* setting */.Pe)(facts, 'verification_completed')} stands for before the gate. Test reports do not replace one.`;
    if (reports.present && reports.edited_later)
        return (0,message/* say */.cv) `Run the tests again after the last edit.`;
    if (reports.present)
        return (0,message/* say */.cv) `Run the tests before the gate, and check that ${(0,wording/* setting */.Pe)(facts, 'test_reports')} matches their reports. A folder needs a closing slash.`;
    return command.present && command.result === 'other_content'
        ? (0,message/* say */.cv) `Check out ${(0,wording/* subjectName */.wn)(facts)} before the gate runs.`
        : (0,message/* say */.cv) `Set ${(0,wording/* setting */.Pe)(facts, 'verify_command')}, or run the tests before the gate and pass ${(0,wording/* setting */.Pe)(facts, 'verification_completed')} or ${(0,wording/* setting */.Pe)(facts, 'test_reports')}.`;
}
function undeclaredImplementation(facts) {
    const marker = facts.implementation.completed;
    const remains = (0,message/* say */.cv) `The diff of ${(0,wording/* subjectName */.wn)(facts)} against ${(0,wording/* baseName */.Fl)(facts)} remains`;
    if (marker === 'unset')
        return (0,finding/* finding */.g)('implementation_not_declared', (0,message/* say */.cv) `${remains}, with no proof of verification: ${whyUnverified(facts)}.`, howToVerify(facts));
    return (0,finding/* finding */.g)('implementation_not_declared', (0,message/* say */.cv) `${remains}, and ${(0,message/* code */.aY)('implementation_completed')} says that the implementation ${marker === 'false' ? 'is unfinished' : 'did not run'}.`, (0,message/* say */.cv) `Finish and check the work, then pass ${(0,wording/* setting */.Pe)(facts, 'implementation_completed')} and ${(0,wording/* setting */.Pe)(facts, 'verification_completed')}.`);
}
function whyUnverified(facts) {
    const { completed, test_reports: reports, command } = facts.verification;
    if (reports.present && !facts.passedTests) {
        if (reports.edited_later && reports.passed)
            return (0,message/* say */.cv) `${(0,message/* few */.H$)(reports.files, message/* code */.aY)} was written before the last edit of ${(0,message/* code */.aY)(reports.edited_later)}`;
        if (reports.leftover.count && !reports.files.count)
            return (0,message/* say */.cv) `git tracks ${(0,message/* few */.H$)(reports.leftover, message/* code */.aY)}, and this run did not write it`;
        return reports.files.count
            ? (0,message/* say */.cv) `the test reports hold no executed test`
            : (0,message/* say */.cv) `${(0,message/* code */.aY)('test_reports')} matched no file`;
    }
    if (completed === 'unset' && command.present && command.result === 'other_content')
        return (0,message/* say */.cv) `the checkout does not hold the work, so ${(0,wording/* setting */.Pe)(facts, 'verify_command')} could not check it`;
    if (completed === 'unset')
        return (0,message/* say */.cv) `no marker, test report or check proves it`;
    return (0,message/* say */.cv) `${(0,message/* code */.aY)('verification_completed')} ${completed === 'false' ? 'is false' : 'names a step that did not run'}`;
}
function missingEvidence(facts) {
    const lastPhase = facts.observed_phases.at(-1);
    const stopped = (0,message/* say */.cv) `The development workflow stopped ${lastPhase ? (0,message/* say */.cv) `after ${(0,message/* code */.aY)(lastPhase)}` : 'early'}`;
    if (facts.implemented)
        return (0,finding/* finding */.g)('verification_missing', (0,message/* say */.cv) `${lastPhase ? (0,message/* say */.cv) `${stopped}. ` : []}The work is implemented, but verification is missing: ${whyUnverified(facts)}.`, howToVerify(facts));
    return (0,finding/* finding */.g)('evidence_missing', (0,message/* say */.cv) `${stopped}, with no proof of implementation, verification, publication or a no-op.`, (0,message/* say */.cv) `Continue with the implementation and its verification. If there was nothing to do, say why in ${(0,wording/* setting */.Pe)(facts, 'no_diff_reason')}.`);
}
const verifiedButNotDelivered = (facts) => facts.implemented && facts.verified ? shortOfRequirement(facts) : undefined;
const diffWithoutImplementation = (facts) => facts.diffRemains && facts.implementation.completed !== 'true' ? undeclaredImplementation(facts) : undefined;

// EXTERNAL MODULE: ./src/classify/proofs.ts
var proofs = __webpack_require__(9707);
// EXTERNAL MODULE: ./src/classify/rules/checkout.ts
var checkout = __webpack_require__(7348);
;// CONCATENATED MODULE: ./src/classify/rules/ci-failed.ts



function withResult(check) {
    return check.result === 'failure' ? (0,wording/* checkName */.I3)(check) : (0,message/* say */.cv) `${(0,wording/* checkName */.I3)(check)} (${check.result.replaceAll('_', ' ')})`;
}
function cureForNeeds(facts) {
    const { failed, excused } = facts.ci.needs;
    if (failed.first.some(({ result }) => result !== 'skipped'))
        return (0,message/* say */.cv) `Fix the job and push, or re-run the failed jobs.`;
    const cause = excused.first.find(({ result }) => result === 'failure' || result === 'cancelled');
    if (cause)
        return (0,message/* say */.cv) `It was probably skipped because ${(0,message/* code */.aY)(cause.name)} did not succeed. Fix that job and push.`;
    return (0,message/* say */.cv) `A job is also skipped when one that it needs fails, so first list every job under the gate's ${(0,message/* code */.aY)('needs')}. If it is meant to be skipped, then name it in ${(0,wording/* setting */.Pe)(facts, 'allowed_skips')}.`;
}
const failedNeeds = (facts) => {
    const { failed } = facts.ci.needs;
    if (!failed.count)
        return undefined;
    return (0,finding/* finding */.g)('ci_needs_failed', (0,message/* say */.cv) `${(0,message/* few */.H$)(failed, (job) => (0,message/* say */.cv) `${(0,message/* code */.aY)(job.name)} (${job.result})`, 5)} did not succeed.`, cureForNeeds(facts));
};
const failedChecks = (facts) => {
    if (!facts.tally?.failed.count)
        return undefined;
    const optional = facts.tally.failed_optional
        ? (0,message/* say */.cv) ` A check that is not required and may fail belongs in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')}.`
        : [];
    return (0,finding/* finding */.g)('ci_failed', (0,message/* say */.cv) `${(0,message/* few */.H$)(facts.tally.failed, withResult)} failed on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Fix the failure and push. If you only re-run the failed job, then ${(0,wording/* thenRerun */.Ky)(facts)}.${optional}`);
};
const workflowsNotStarted = (facts) => {
    if (!facts.tally?.not_started.count)
        return undefined;
    return (0,finding/* finding */.g)('ci_startup_failure', (0,message/* say */.cv) `The workflow ${(0,message/* few */.H$)(facts.tally.not_started, wording/* checkName */.I3)} failed to start on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Open the run to see what is wrong with the workflow file, fix it and push.`);
};

// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/classify/waiting.ts
var waiting = __webpack_require__(8845);
;// CONCATENATED MODULE: ./src/classify/rules/ci-unproven.ts





// CI that has not failed, and has not passed either. These rules apply only while CI is all that stands in the way.
function ignoreLine(facts, more) {
    const names = [...new Set([...facts.policy.ignore_checks.first, ...more])];
    const isPlain = names.every((name) => !/^[[{]|[,\n]/.test(name.replace(/\([^()\n]*\)/g, '')));
    return (0,wording/* assignment */.mU)(facts, 'ignore_checks', isPlain ? names.join(', ') : JSON.stringify(names));
}
function stopWaiting(facts) {
    const awaited = [...(facts.tally?.pending.first ?? []), ...(facts.tally?.missing.first ?? [])];
    return ignoreLine(facts, awaited.map(({ name }) => name));
}
function ownTokenHint({ policy, pull, work }) {
    const mayBeBot = Boolean(pull?.opened_by_workflow) || (hosts/* HOSTS */.kZ[policy.host].isThrownAway && (work?.holds_work || work?.start_sha));
    return mayBeBot
        ? (0,message/* say */.cv) ` A push with the workflow's own ${(0,message/* code */.aY)('GITHUB_TOKEN')} starts no workflows: push with another token, or verify in this job and set ${(0,message/* code */.aY)("ignore_checks: '*'")}.`
        : [];
}
function isApprovalOptional({ verifiedHere, tally }) {
    return verifiedHere && tally?.required.count === 0;
}
const unreadableChecks = (facts) => {
    const { checks } = facts.ci;
    if (checks.status !== 'unavailable')
        return undefined;
    const { cause } = checks;
    return (0,finding/* finding */.g)(cause.kind === 'permission' ? 'ci_permission_missing' : 'ci_unavailable', (0,message/* say */.cv) `The checks of ${(0,wording/* subjectName */.wn)(facts)} could not be read: ${(0,wording/* detailOf */.Rw)(cause)}.`, (0,wording/* cureFor */.fe)(facts, cause), (0,waiting/* retryIn */.GT)(facts, cause));
};
const awaitingApproval = (facts) => {
    if (!facts.tally?.awaiting_approval.count || isApprovalOptional(facts))
        return undefined;
    return (0,finding/* finding */.g)('ci_awaiting_approval', (0,message/* say */.cv) `${(0,message/* few */.H$)(facts.tally.awaiting_approval, wording/* checkName */.I3)} cannot run on ${(0,wording/* subjectName */.wn)(facts)} until a maintainer approves it.`, (0,message/* say */.cv) `Approve the run, then ${(0,wording/* thenRerun */.Ky)(facts)}.${ownTokenHint(facts)}`);
};
const pendingChecks = (facts) => {
    const { tally, ci, policy } = facts;
    if (!tally?.pending.count)
        return undefined;
    const after = policy.checks_timeout_ms ? ` after ${(0,message/* duration */.p0)(ci.waited_ms)}` : '';
    const held = tally.pending.first.find(({ result }) => result === 'waiting');
    const first = held
        ? (0,message/* say */.cv) `${(0,wording/* checkName */.I3)(held)} waits for an environment's reviewer or timer: approve the deployment`
        : 'Let it finish';
    return (0,finding/* finding */.g)('ci_pending', (0,message/* say */.cv) `${(0,message/* few */.H$)(tally.pending, wording/* checkName */.I3)} had not finished on ${(0,wording/* subjectName */.wn)(facts)}${after}.`, (0,message/* say */.cv) `${first}, then ${(0,wording/* thenRerun */.Ky)(facts)}. To wait longer, raise ${(0,wording/* setting */.Pe)(facts, 'checks_timeout')}; to stop waiting for it, set ${stopWaiting(facts)}.`, (0,waiting/* beforeDeadline */.OJ)(facts));
};
const missingChecks = (facts) => {
    const { tally, realSuccesses } = facts;
    if (!tally?.missing.count)
        return undefined;
    return (0,finding/* finding */.g)('ci_required_missing', (0,message/* say */.cv) `The required ${tally.missing.count === 1 ? 'check' : 'checks'} ${(0,message/* few */.H$)(tally.missing, wording/* checkName */.I3)} never reported on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `See whether a filter or a renamed job keeps it from running, then ${(0,wording/* thenRerun */.Ky)(facts)}. To stop waiting for it, set ${stopWaiting(facts)}.${ownTokenHint(facts)}`, realSuccesses > 0 || tally.running ? (0,waiting/* beforeDeadline */.OJ)(facts) : (0,waiting/* duringGrace */.MN)(facts));
};
function shouldHaveRun(facts) {
    const { tally, verifiedHere, policy } = facts;
    if (!tally?.not_run.count || verifiedHere || policy.allow_no_checks)
        return undefined;
    return {
        reason: (0,message/* say */.cv) `The workflow ${(0,message/* few */.H$)(tally.not_run, message/* code */.aY)} should have run for this change, and has no run.`,
        next: (0,message/* say */.cv) `Start it with a push whose message lacks ${(0,message/* code */.aY)('[skip ci]')}, then ${(0,wording/* thenRerun */.Ky)(facts)}. To do without it, set ${ignoreLine(facts, tally.not_run.first)}.${ownTokenHint(facts)}`
    };
}
/** Where nothing at all succeeded, `noRealSuccess` names the workflow. */
const workflowsNotRun = (facts) => {
    const absent = facts.realSuccesses > 0 || facts.tally?.pending.count ? shouldHaveRun(facts) : undefined;
    return absent && (0,finding/* finding */.g)('ci_workflow_not_run', absent.reason, absent.next, (0,waiting/* duringGrace */.MN)(facts));
};
const noRealSuccess = (facts, earlier) => {
    const { tally, realSuccesses, needsACheck, verifiedHere, checksExcused } = facts;
    if (realSuccesses > 0 || earlier.length > 0)
        return undefined;
    const recheckInMs = tally && (0,waiting/* duringGrace */.MN)(facts);
    if (tally?.required.count)
        return (0,finding/* finding */.g)('ci_required_missing', (0,message/* say */.cv) `No check succeeded on ${(0,wording/* subjectName */.wn)(facts)}: the required ${(0,message/* few */.H$)(tally.required, message/* code */.aY)} did not run.`, (0,message/* say */.cv) `Make it run, or name it in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')} if it may be skipped.`, recheckInMs);
    const absent = shouldHaveRun(facts);
    if (absent ?? (needsACheck && !verifiedHere && !checksExcused))
        return (0,finding/* finding */.g)('ci_no_checks', (0,message/* say */.cv) `No ${facts.policy.checks === 'required' ? 'required ' : ''}check succeeded on ${(0,wording/* subjectName */.wn)(facts)}, so nothing verifies it.${absent ? (0,message/* say */.cv) ` ${absent.reason}` : []}`, absent?.next ??
            (0,message/* say */.cv) `Make CI run on this change, or set ${(0,wording/* setting */.Pe)(facts, 'allow_no_checks')} if none is expected.${ownTokenHint(facts)}`, recheckInMs);
    return recheckInMs === undefined
        ? undefined
        : (0,finding/* finding */.g)('ci_not_settled', (0,message/* say */.cv) `No check has appeared on ${(0,wording/* subjectName */.wn)(facts)} yet.`, (0,message/* say */.cv) `Give checks time to appear, then ${(0,wording/* thenRerun */.Ky)(facts)}.`, recheckInMs);
};
const freshArrivals = (facts, earlier) => {
    const { tally, policy } = facts;
    const leftMs = policy.checks_grace_ms - (tally?.quiet_ms ?? Infinity);
    if (policy.checks !== 'all' || leftMs <= 0 || earlier.length > 0)
        return undefined;
    return (0,finding/* finding */.g)('ci_not_settled', (0,message/* say */.cv) `A check appeared on ${(0,wording/* subjectName */.wn)(facts)} less than ${(0,message/* duration */.p0)(policy.checks_grace_ms)} ago, so more may follow.`, (0,message/* say */.cv) `Raise ${(0,wording/* setting */.Pe)(facts, 'checks_timeout')}, or wait a moment and ${(0,wording/* thenRerun */.Ky)(facts)}.`, (0,waiting/* beforeDeadline */.OJ)(facts, Math.max(0, leftMs - facts.ci.reading_ms)));
};
const UNPROVEN_CI = [
    unreadableChecks,
    awaitingApproval,
    missingChecks,
    pendingChecks,
    workflowsNotRun,
    noRealSuccess,
    freshArrivals
];

// EXTERNAL MODULE: ./src/contract/reasons.ts
var reasons = __webpack_require__(9215);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/classify/claims.ts
var claims = __webpack_require__(9377);
;// CONCATENATED MODULE: ./src/classify/rules/declared.ts





function problemsOf(problems, state) {
    return problems
        .filter((problem) => reasons/* REASONS */.e[problem.code].state === state)
        .map((problem) => (0,finding/* finding */.g)(problem.code, [problem.reason], [problem.next]));
}
const invalidInput = ({ problems }) => problemsOf(problems, 'FAILED_INVALID_INPUT');
const declaredFailure = ({ prior_terminal_state: { terminal_state, terminal_reason, required_next_action } }) => {
    if (!(0,states/* isFailing */.DI)(terminal_state))
        return undefined;
    return {
        code: 'failure_declared',
        state: terminal_state,
        reason: terminal_reason
            ? [terminal_reason]
            : (0,message/* say */.cv) `An earlier step set ${(0,message/* code */.aY)('terminal_state')} to ${terminal_state}, and gave no reason.`,
        next: required_next_action ? [required_next_action] : (0,message/* say */.cv) `Resolve what that step reported, then run again.`
    };
};
const malformedEvidence = ({ problems }) => problemsOf(problems, 'FAILED_INVALID_EVIDENCE');
const contradictoryMarkers = ({ prior_terminal_state: { terminal_failure, terminal_success, terminal_state } }) => {
    const success = (0,states/* isSuccess */.oJ)(terminal_state)
        ? `terminal_state is ${terminal_state}`
        : terminal_success && 'terminal_success is true';
    const failure = terminal_failure
        ? 'terminal_failure is true'
        : terminal_success === false && 'terminal_success is false';
    if (!success || !failure)
        return undefined;
    return (0,finding/* finding */.g)('markers_contradict', (0,message/* say */.cv) `${failure}, but ${success}.`, (0,message/* say */.cv) `Declare either failure or success.`);
};
const incompleteClaim = (facts) => {
    const { terminal_state, terminal_reason } = facts.prior_terminal_state;
    if ((0,claims/* claimsNoOp */.AN)(facts) && !((0,claims/* isNoOpState */.gw)(terminal_state) && terminal_reason) && !(0,states/* isFailing */.DI)(terminal_state))
        return (0,finding/* finding */.g)('claim_incomplete', (0,message/* say */.cv) `A no-op is claimed without ${(0,claims/* isNoOpState */.gw)(terminal_state) ? (0,message/* code */.aY)('terminal_reason') : (0,message/* say */.cv) `a no-op state in ${(0,message/* code */.aY)('terminal_state')}`}.`, (0,message/* say */.cv) `Set ${(0,message/* code */.aY)('terminal_state')} to a no-op state such as ${(0,message/* code */.aY)('NO_DIFF_SUCCESS')}, and say why in ${(0,message/* code */.aY)('terminal_reason')}.`);
    if (facts.publish.superseded_by && !terminal_reason)
        return (0,finding/* finding */.g)('claim_incomplete', (0,message/* say */.cv) `${(0,message/* code */.aY)('superseded_by')} is set without a reason.`, (0,message/* say */.cv) `Say in ${(0,message/* code */.aY)('terminal_reason')} why the work was replaced.`);
    return undefined;
};
function claimedItems({ publish }) {
    return ['followup', 'superseded_by'].flatMap((name) => publish[name] ? [[name, publish[name]]] : []);
}
const selfExcuse = (facts) => {
    const { prior_terminal_state: prior, policy, workflow_classification } = facts;
    if (!(0,states/* isProtected */.bz)(workflow_classification))
        return undefined;
    if (prior.terminal_state === 'ALLOW_NO_OP' && !(0,claims/* allowsNoOp */.Rl)(facts))
        return (0,finding/* finding */.g)('claim_not_permitted', (0,message/* say */.cv) `${(0,message/* code */.aY)('ALLOW_NO_OP')} is claimed, but ${(0,message/* code */.aY)('allow_no_op')} ${policy.allow_no_op ? `has no effect for a ${workflow_classification}` : 'is not set'}.`, (0,message/* say */.cv) `Make the change, or set ${(0,message/* code */.aY)('allow_no_op')} on a run that is not a Feature, Bugfix or Refactor.`);
    const excuse = (0,claims/* claimsNoOp */.AN)(facts) && prior.from_step
        ? 'a no-op'
        : facts.unchanged && claimedItems(facts).find(([, item]) => item.from_step)?.[0];
    if (!excuse || (0,claims/* allowsNoOp */.Rl)(facts) || (0,claims/* standingReason */.zt)(facts))
        return undefined;
    return (0,finding/* finding */.g)('claim_not_permitted', (0,message/* say */.cv) `An earlier step claims ${excuse} through JSON or a variable, and a step cannot excuse itself.`, (0,message/* say */.cv) `Make the change, or set ${(0,message/* code */.aY)('allow_no_op')} or ${(0,message/* code */.aY)('no_diff_reason')} if this workflow may end without one.`);
};
const triggerAsSuccessor = (facts) => claimedItems(facts)
    .filter(([, item]) => item.is_trigger)
    .map(([name, item]) => (0,finding/* finding */.g)('claim_not_permitted', (0,message/* say */.cv) `${(0,message/* code */.aY)(name)} names ${(0,message/* numbered */.jN)(item)}, which triggered this run.`, (0,message/* say */.cv) `Name another issue or pull request, one that carries the work on.`));
const cancelled = ({ job_status }) => job_status === 'cancelled'
    ? (0,finding/* finding */.g)('cancelled', (0,message/* say */.cv) `The job was cancelled before its work was proven.`, (0,message/* say */.cv) `Run the job again.`)
    : undefined;
const gaveUp = ({ prior_terminal_state: { terminal_failure, terminal_state, terminal_reason, required_next_action } }) => {
    if (!terminal_failure || (0,states/* isFailing */.DI)(terminal_state))
        return undefined;
    return (0,finding/* finding */.g)('terminal_failure', terminal_reason ? [terminal_reason] : (0,message/* say */.cv) `An earlier step set ${(0,message/* code */.aY)('terminal_failure')}.`, required_next_action ? [required_next_action] : (0,message/* say */.cv) `Resume from the step that gave up.`);
};

// EXTERNAL MODULE: ./src/classify/rules/failures.ts
var failures = __webpack_require__(1731);
// EXTERNAL MODULE: ./src/classify/rules/hollow.ts
var hollow = __webpack_require__(9299);
;// CONCATENATED MODULE: ./src/classify/rules/left-behind.ts



const PLACES = {
    branch: 'commits on',
    stash: 'the stash',
    worktree: 'edits in the worktree'
};
const describe = ({ kind, name }) => (0,message/* say */.cv) `${PLACES[kind]} ${(0,message/* code */.aY)(name)}`;
function leftBehind({ work }) {
    if (!work?.left_behind.count)
        return undefined;
    return (0,finding/* finding */.g)('work_left_behind', (0,message/* say */.cv) `This run left work that would be lost with the runner: ${(0,message/* few */.H$)(work.left_behind, describe)}.`, (0,message/* say */.cv) `Commit and push that work, or remove it if it is not wanted.`);
}
/** Credit by date alone may be for somebody else's push, while this run's own work is what was left. */
const hasDelivered = ({ changed, work }) => changed && (work?.credit?.reason !== 'by_date' || work.credit.named);
const onlyWorkIsLeftBehind = (facts) => hasDelivered(facts) || (0,proofs/* superseded */.zT)(facts) ? undefined : leftBehind(facts);
const moreWorkIsLeftBehind = (facts) => {
    const found = hasDelivered(facts) ? leftBehind(facts) : undefined;
    return found && { ...found, state: null };
};
const mustBePushed = ({ policy, pull }) => policy.require !== 'commit' || pull?.state === 'open';
const unpushedSubmodules = (facts) => {
    const { work } = facts;
    if (!work?.unpushed_submodules.count || !mustBePushed(facts) || (0,proofs/* superseded */.zT)(facts))
        return undefined;
    return (0,finding/* finding */.g)('submodule_not_pushed', (0,message/* say */.cv) `Only a pointer to ${(0,message/* few */.H$)(work.unpushed_submodules, message/* code */.aY)} was committed, and nobody else can fetch what it points to.`, (0,message/* say */.cv) `If it is a submodule, push its commit and list it in ${(0,message/* code */.aY)('.gitmodules')}. Otherwise remove the folder's own ${(0,message/* code */.aY)('.git')}, run ${(0,message/* code */.aY)('git rm --cached')} on it, and commit its files.`);
};
const uncheckedSubmodules = (facts) => {
    const { work } = facts;
    if (!work?.unchecked_submodules.count || !mustBePushed(facts))
        return undefined;
    return (0,finding/* warning */.$)('submodule_not_pushed', (0,message/* say */.cv) `The shallow submodule ${(0,message/* few */.H$)(work.unchecked_submodules, message/* code */.aY)} cannot show whether its new commit was pushed.`, (0,message/* say */.cv) `Check that its remote has that commit.`);
};

;// CONCATENATED MODULE: ./src/classify/rules/pull-request.ts





const CATCH_UP_MS = 2000;
/** Where nothing is named and nothing is left to merge, no verdict depends on a pull request. */
function needsMetadata({ change_request, work, changed }) {
    return change_request.named || work?.diff_remains !== 'no' || changed;
}
function unreadable(facts, what, cause) {
    const reasonCode = cause.kind === 'permission' ? 'metadata_permission_missing' : 'metadata_unavailable';
    return (0,finding/* finding */.g)(reasonCode, (0,message/* say */.cv) `${what} could not be read from GitHub: ${(0,wording/* detailOf */.Rw)(cause)}.`, (0,wording/* cureFor */.fe)(facts, cause), (0,waiting/* retryIn */.GT)(facts, cause));
}
const metadataUnavailable = (facts, earlier) => {
    const { change_request, subject, publish } = facts;
    const claimed = publish.superseded_by?.cause ?? publish.followup?.cause;
    if (!change_request.present && change_request.cause && needsMetadata(facts))
        return unreadable(facts, 'The pull request', change_request.cause);
    const isNeeded = !subject.present || subject.changed !== 'no' || subject.diff_remains === 'unavailable';
    if (subject.cause && isNeeded && !earlier.some((found) => found.code === 'git_unavailable'))
        return unreadable(facts, 'The history of the work', subject.cause);
    return claimed ? unreadable(facts, 'The follow-up or replacement', claimed) : undefined;
};
const ambiguousPull = (facts) => {
    const { change_request } = facts;
    if (change_request.present || !change_request.candidates.count || !needsMetadata(facts))
        return undefined;
    return (0,finding/* finding */.g)('pr_ambiguous', (0,message/* say */.cv) `Several open pull requests come from this branch: ${(0,message/* few */.H$)(change_request.candidates, String)}.`, (0,message/* say */.cv) `Choose one with ${(0,wording/* setting */.Pe)(facts, 'pr_number')}.`);
};
const unexpectedBase = (facts) => {
    const { pull } = facts;
    if (!pull || pull.base_matches)
        return undefined;
    return (0,finding/* finding */.g)('pr_base_mismatch', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} targets ${(0,message/* code */.aY)(pull.base_branch)}, not ${(0,wording/* baseName */.Fl)(facts)}.`, (0,message/* say */.cv) `Change the pull request's base, or correct ${(0,wording/* setting */.Pe)(facts, 'base_ref')}.`);
};
const unexpectedHead = (facts) => {
    const { pull } = facts;
    if (!pull?.branch_matches || !needsMetadata(facts))
        return undefined;
    const isAt = (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} is at ${(0,message/* commit */.cd)(pull.head_sha)}`;
    if (pull.head === 'lagging')
        return (0,finding/* finding */.g)('pr_head_mismatch', (0,message/* say */.cv) `${isAt}, and has not caught up with its branch ${(0,message/* code */.aY)(pull.head_branch)}.`, (0,message/* say */.cv) `Run the gate again once GitHub shows the new commits on the pull request.`, (0,waiting/* duringGrace */.MN)(facts, CATCH_UP_MS));
    if (pull.head !== 'differs')
        return undefined;
    return (0,finding/* finding */.g)('pr_head_mismatch', (0,message/* say */.cv) `${isAt}, but this run is about ${(0,message/* commit */.cd)(pull.expected_head_sha)}.`, (0,message/* say */.cv) `If the pull request has moved on, go by the run for its new head. Otherwise bring ${(0,message/* code */.aY)(pull.head_branch)} up to date and push.`);
};
const closedUnmerged = (facts) => {
    const { pull, publish } = facts;
    const mayBeCarriedOn = (0,proofs/* superseded */.zT)(facts) ?? (0,proofs/* provenFollowup */.tK)(facts) ?? publish.followup?.cause ?? publish.superseded_by?.cause;
    if (pull?.state !== 'closed' || !facts.diffRemains || mayBeCarriedOn)
        return undefined;
    return (0,finding/* finding */.g)('pr_closed_unmerged', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} was closed, and its changes were not found in ${(0,wording/* baseName */.Fl)(facts)}.`, (0,message/* say */.cv) `Reopen it, or name what carries the work on in ${(0,wording/* setting */.Pe)(facts, 'superseded_by')} or ${(0,wording/* setting */.Pe)(facts, 'followup')}.`);
};
const conflicts = (facts) => {
    const { pull, work } = facts;
    if (pull?.state !== 'open' || pull.mergeable !== 'conflicts')
        return undefined;
    // GitHub keeps the old answer for a moment after a push.
    const hasPushed = facts.changed && (work?.holds_work || work?.start_sha);
    return (0,finding/* finding */.g)('pr_conflicts', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} conflicts with ${(0,message/* code */.aY)(pull.base_branch)}.`, (0,message/* say */.cv) `Merge ${(0,message/* code */.aY)(pull.base_branch)} into ${(0,message/* code */.aY)(pull.head_branch)}, resolve the conflicts and push.`, hasPushed ? (0,waiting/* duringGrace */.MN)(facts, CATCH_UP_MS) : undefined);
};
const notYetMerged = ({ pull, policy }) => {
    if (pull?.state !== 'open' || policy.require !== 'merge')
        return undefined;
    return (0,finding/* finding */.g)('pr_not_merged', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} is still open, and a merge is required.`, (0,message/* say */.cv) `Merge it, then run the gate again.`);
};

;// CONCATENATED MODULE: ./src/classify/rules/unproven-claims.ts




const STAGES = ['IMPLEMENTED_VERIFIED', 'FOLLOWUP_CREATED', 'MERGED'];
const PUBLISHED = [
    'FOLLOWUP_CREATED',
    'SUPERSEDED',
    'MERGED',
    'NO_DIFF_SUCCESS',
    'CLOSED_OBSOLETE'
];
/** After these the evidence has gaps, so a claim can be neither proven nor refuted. */
const INCONCLUSIVE = [
    'FAILED_INVALID_INPUT',
    'FAILED_MISSING_TOOLING',
    'FAILED_PR_METADATA_UNAVAILABLE',
    'BLOCKED_CI'
];
const ITEM_FAULTS = {
    not_found: 'does not exist in this repository',
    not_read: 'cannot be checked without a GitHub remote',
    unavailable: 'could not be read',
    closed: 'is closed',
    merged: 'is already merged',
    open: 'cannot carry this work'
};
function unproven(reason, next) {
    return (0,finding/* finding */.g)('claim_not_proven', reason, next);
}
function unprovenItem(name, item, { pull }) {
    const fault = item.number === pull?.number ? 'is the pull request of this very work' : ITEM_FAULTS[item.state];
    return unproven((0,message/* say */.cv) `${(0,message/* code */.aY)(name)} names ${(0,message/* numbered */.jN)(item)}, which ${fault}.`, (0,message/* say */.cv) `Name another issue or pull request that is open, or drop ${(0,message/* code */.aY)(name)}.`);
}
const unprovenClaim = (facts, earlier) => {
    if (!(0,states/* isProtected */.bz)(facts.workflow_classification) ||
        !facts.work ||
        earlier.some(({ state }) => INCONCLUSIVE.includes(state)))
        return undefined;
    const { followup, superseded_by, state_reached } = facts.publish;
    const claimed = facts.prior_terminal_state.terminal_state;
    const proven = proofs/* PROOFS */.iR.flatMap((proof) => proof(facts)?.state ?? []);
    const holds = (state) => (STAGES.includes(state) ? STAGES.slice(STAGES.indexOf(state)) : [state]).some((stage) => proven.includes(stage));
    if (superseded_by && !holds('SUPERSEDED'))
        return unprovenItem('superseded_by', superseded_by, facts);
    if (followup && !(0,proofs/* provenFollowup */.tK)(facts) && !holds('MERGED'))
        return unprovenItem('followup', followup, facts);
    if ((0,states/* isSuccess */.oJ)(claimed) && !holds(claimed))
        return unproven((0,message/* say */.cv) `${(0,message/* code */.aY)('terminal_state')} claims ${(0,message/* code */.aY)(claimed)}, but ${proven[0] ? `only ${proven[0]} is proven` : 'git and GitHub do not prove it'}.`, (0,message/* say */.cv) `Finish what that state stands for, or drop the claim.`);
    if (state_reached && !PUBLISHED.some(holds))
        return unproven((0,message/* say */.cv) `${(0,message/* code */.aY)('publish_state_reached')} is true, but no pull request, merge or follow-up holds this run's work.`, (0,message/* say */.cv) `Open a pull request before the gate runs, or drop the claim.`);
    return undefined;
};

// EXTERNAL MODULE: ./src/classify/rules/weakened.ts
var weakened = __webpack_require__(1514);
;// CONCATENATED MODULE: ./src/classify/decision.ts













const DECISION = [
    {
        when: 'An input is malformed, or names something that does not exist',
        gives: 'FAILED_INVALID_INPUT',
        blockers: [invalidInput]
    },
    { when: '`terminal_state` names a failing state', gives: 'That state', blockers: [declaredFailure] },
    {
        when: 'A marker or report is malformed, markers contradict each other, or a claim lacks its state, reason or permission',
        gives: 'FAILED_INVALID_EVIDENCE',
        blockers: [
            malformedEvidence,
            contradictoryMarkers,
            incompleteClaim,
            selfExcuse,
            triggerAsSuccessor
        ]
    },
    {
        when: '`terminal_failure` is set, or the job was cancelled',
        gives: 'INCOMPLETE',
        blockers: [gaveUp, cancelled]
    },
    {
        when: '`workflow_classification` is unprotected, and no job, step or agent failed. Git and GitHub are not read',
        gives: 'ALLOW_NO_OP',
        proofs: [proofs/* unprotected */.oB]
    },
    {
        when: 'There is a checkout, and git cannot answer',
        gives: 'FAILED_MISSING_TOOLING',
        blockers: [checkout/* gitUnavailable */.Xs]
    },
    {
        when: 'Files are uncommitted, a folder cannot be read, or a merge or rebase is unfinished',
        gives: 'FAILED_DIRTY_WORKTREE',
        blockers: [checkout/* unfinishedOperation */.Ne, checkout/* uncommittedFiles */.bY, checkout/* unreadableFolders */.$K]
    },
    {
        when: "The work is not on `branch_name`, or not on the named pull request's branch",
        gives: 'FAILED_WRONG_BRANCH',
        blockers: [checkout/* wrongBranch */.Cj]
    },
    {
        when: 'The pull request cannot be read, is one of several, or has another base or head than expected',
        gives: 'FAILED_PR_METADATA_UNAVAILABLE',
        blockers: [metadataUnavailable, ambiguousPull, unexpectedBase, unexpectedHead]
    },
    {
        when: 'The pull request was closed unmerged, and no follow-up or replacement takes over its changes',
        gives: 'FAILED_CLOSED_UNMERGED',
        blockers: [closedUnmerged]
    },
    { when: 'CI failed', gives: 'BLOCKED_CI', blockers: [failedNeeds, failedChecks, workflowsNotStarted] },
    {
        when: "Work was not delivered: a no-op is claimed beside a diff, the pull request lacks the checkout's commits, a follow-up is offered in place of what `require` asks, or work is left on another branch, in a stash or in a submodule",
        gives: 'FAILED_MEANINGFUL_DIFF',
        blockers: [delivery/* noOpWithDiff */.O7, delivery/* commitsLeftBehind */.Yp, delivery/* followupShortOfRequirement */.pR, onlyWorkIsLeftBehind, unpushedSubmodules]
    },
    {
        when: 'The run looks successful, changed nothing, and nothing excuses that',
        gives: 'HOLLOW_SUCCESS',
        blockers: [hollow/* hollowSuccess */.l]
    },
    {
        when: 'The agent, a step, a test or `verify_command` failed, or reporting failed on unproven work',
        gives: 'FAILED_IMPLEMENTATION',
        blockers: [
            failures/* agentError */.Cw,
            failures/* failedImplementation */._1,
            failures/* failedTests */.T9,
            failures/* failedCommand */.xq,
            failures/* failedVerification */.hX,
            failures/* failedJob */.ZR,
            failures/* failedReportingOfUnprovenWork */.l8
        ]
    },
    {
        when: 'Reporting failed on work that is implemented and verified',
        gives: 'FAILED_REPORTING',
        blockers: [failures/* failedReporting */.A2]
    },
    {
        when: 'A marker claims a success that git and GitHub do not show',
        gives: 'FAILED_INVALID_EVIDENCE',
        blockers: [unprovenClaim]
    },
    {
        when: 'The pull request has conflicts, or is open under `require: merge`',
        gives: 'INCOMPLETE',
        blockers: [conflicts, notYetMerged]
    },
    {
        when: 'The change would pass, and it [switches a check off](weakened-checks.md)',
        gives: 'HOLLOW_SUCCESS',
        lastWord: [weakened/* weakenedChecks */.k0]
    },
    {
        when: 'The change would pass, and `finalizer_command` edited the checkout',
        gives: 'FAILED_REPORTING',
        lastWord: [failures/* meddlingNarrator */.og]
    },
    {
        when: 'The change would pass, and [CI](checks.md) is pending, missing or unreadable',
        gives: 'BLOCKED_CI',
        unprovenCi: UNPROVEN_CI
    },
    {
        when: 'One of the [seven successes](states.md#successes) is proven. They are tried in the order listed there',
        gives: 'That state',
        proofs: proofs/* PROOFS */.iR
    },
    {
        when: 'The work is implemented and verified, and did not get as far as `require` asks',
        gives: 'FAILED_MEANINGFUL_DIFF',
        explanations: [verifiedButNotDelivered]
    },
    {
        when: 'A diff remains, and `implementation_completed` is not true',
        gives: 'FAILED_IMPLEMENTATION',
        explanations: [diffWithoutImplementation]
    },
    { when: 'Anything else', gives: 'FAILED_MISSING_TERMINAL_EVIDENCE' }
];

// EXTERNAL MODULE: ./src/classify/facts.ts + 2 modules
var classify_facts = __webpack_require__(3257);
// EXTERNAL MODULE: ./src/classify/rule.ts
var rule = __webpack_require__(5182);
// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
;// CONCATENATED MODULE: ./src/classify/rules/weak-evidence.ts




// A pass on weak evidence says so.
const creditByDate = (facts, passes) => {
    const credit = facts.work?.credit;
    if (!passes || !facts.changed || credit?.reason !== 'by_date' || credit.named)
        return undefined;
    return (0,finding/* warning */.$)('credit_by_date', (0,message/* say */.cv) `The commits${credit.authors.count ? (0,message/* say */.cv) ` by ${(0,message/* few */.H$)(credit.authors, message/* code */.aY)}` : []} are credited to this run by date alone: this checkout did not make them.`, (0,message/* say */.cv) `If others may push meanwhile, pass ${(0,wording/* setting */.Pe)(facts, 'start_sha')}, or name the work in ${(0,wording/* setting */.Pe)(facts, 'pr_number')} or ${(0,wording/* setting */.Pe)(facts, 'branch_name')}.`);
};
const exitCodeAsMarker = (facts) => ['implementation', 'verification']
    .filter((phase) => facts[phase].as_digit)
    .map((phase) => (0,finding/* warning */.$)('marker_is_digit', (0,message/* say */.cv) `${(0,message/* code */.aY)(`${phase}_completed`)} is ${facts[phase].completed === 'true' ? '1, which means true' : '0, which means false'}. An exit code would mean the opposite.`, (0,message/* say */.cv) `Pass the step's outcome, or ${(0,message/* code */.aY)('true')} or ${(0,message/* code */.aY)('false')}.`));
const flakyTests = ({ verification: { test_reports: reports }, verificationFailed }) => {
    const flaky = reports.present && !verificationFailed ? (0,sample/* combine */.kg)(reports.flaky, reports.retried) : undefined;
    if (!flaky?.count)
        return undefined;
    return (0,finding/* warning */.$)('tests_flaky', (0,message/* say */.cv) `${(0,message/* count */.U9)(flaky.count, 'flaky test')} failed, and passed on a retry: ${(0,message/* few */.H$)(flaky, message/* code */.aY, 5)}.`, (0,message/* say */.cv) `Find out why the first try failed.`);
};
const staleReports = ({ verification: { test_reports: reports }, verifiedHere }) => {
    if (!reports.present || !reports.edited_later || !verifiedHere)
        return undefined;
    return (0,finding/* warning */.$)('reports_stale', (0,message/* say */.cv) `${(0,message/* few */.H$)(reports.files, message/* code */.aY)} is stale: it was written before the last edit of ${(0,message/* code */.aY)(reports.edited_later)}.`, (0,message/* say */.cv) `Run the tests after the last edit.`);
};
const commandNotRun = (facts, passes) => {
    const { command } = facts.verification;
    if (!passes || !command.present || command.result !== 'other_content')
        return undefined;
    return (0,finding/* warning */.$)('verify_command_not_run', (0,message/* say */.cv) `${(0,wording/* setting */.Pe)(facts, 'verify_command')} was not run, because the checkout does not hold the content of ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Check that out before the gate runs.`);
};
const skippedRequirements = (facts, passes) => {
    const { tally } = facts;
    if (!passes || !facts.changed || !tally?.required_all_skipped || facts.verifiedHere)
        return undefined;
    return (0,finding/* warning */.$)('required_checks_skipped', (0,message/* say */.cv) `Every required or expected check was skipped (${(0,message/* few */.H$)(tally.required, message/* code */.aY)}), so the pass rests on other checks.`, (0,message/* say */.cv) `Make it run, or list the checks that verify nothing in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')}.`);
};
const hiddenRequirements = (facts, passes) => {
    if (!passes || !facts.tally?.hidden_required.count)
        return undefined;
    return (0,finding/* warning */.$)('required_check_hidden', (0,message/* say */.cv) `The required check ${(0,message/* few */.H$)(facts.tally.hidden_required, message/* code */.aY)} never reported, and a wildcard in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')} hides that.`, (0,message/* say */.cv) `GitHub still waits for it. Make it run, or name it in full if that is expected.`);
};
const switchedOffWorkflows = ({ tally }) => {
    if (!tally?.switched_off.count)
        return undefined;
    return (0,finding/* warning */.$)('workflow_switched_off', (0,message/* say */.cv) `The base's version of ${(0,message/* few */.H$)(tally.switched_off, message/* code */.aY)} would run for this change, and the pull request's version does not.`, (0,message/* say */.cv) `Check that this is meant.`);
};

;// CONCATENATED MODULE: ./src/classify/warnings.ts








/** GitHub works out conflicts in the background, normally within seconds of being asked. */
const MERGEABILITY_WAIT_MS = 6000;
const MERGEABILITY_POLL_MS = 1500;
const unapprovedRuns = (facts) => {
    if (!facts.tally?.awaiting_approval.count || !isApprovalOptional(facts))
        return undefined;
    return (0,finding/* warning */.$)('ci_awaiting_approval', (0,message/* say */.cv) `${(0,message/* few */.H$)(facts.tally.awaiting_approval, wording/* checkName */.I3)} awaits approval, and has not run.`, (0,message/* say */.cv) `Approve it before merging.`);
};
const unknownMergeability = (facts) => {
    const { pull, changed, ci } = facts;
    if (pull?.state !== 'open' || pull.mergeable !== 'unknown' || !changed)
        return undefined;
    return (0,finding/* warning */.$)('mergeability_unknown', (0,message/* say */.cv) `GitHub has not yet said whether pull request ${(0,message/* numbered */.jN)(pull)} has conflicts.`, (0,message/* say */.cv) `Look at the pull request before relying on it.`, ci.waited_ms - ci.reading_ms < MERGEABILITY_WAIT_MS ? (0,waiting/* duringGrace */.MN)(facts, MERGEABILITY_POLL_MS) : undefined);
};
const deniedTools = ({ agent_outputs: { execution_log: log } }) => {
    if (!log.present || !log.denied_tools.count)
        return undefined;
    return (0,finding/* warning */.$)('tools_denied', (0,message/* say */.cv) `The agent was denied ${(0,message/* few */.H$)(log.denied_tools, message/* code */.aY, 5)}.`, (0,message/* say */.cv) `Allow those tools if its tasks need them.`);
};
const ignoredClaim = (facts) => {
    const { ignored_claim } = facts.publish;
    if (!ignored_claim)
        return undefined;
    if (facts.policy.offline)
        return (0,finding/* warning */.$)('claim_ignored', (0,message/* say */.cv) `${(0,message/* code */.aY)(ignored_claim)} was not read, because of ${(0,wording/* setting */.Pe)(facts, 'offline')}.`, (0,message/* say */.cv) `Git alone decided.`);
    const isGitHub = facts.git.status !== 'read' || facts.git.remote === 'github';
    return isGitHub
        ? (0,finding/* warning */.$)('claim_ignored', (0,message/* say */.cv) `A marker names ${(0,message/* code */.aY)(ignored_claim)}, which is not this checkout's pull request.`, (0,message/* say */.cv) `To judge it, pass ${(0,wording/* setting */.Pe)(facts, 'pr_number')}.`)
        : (0,finding/* warning */.$)('claim_ignored', (0,message/* say */.cv) `${(0,message/* code */.aY)(ignored_claim)} proves nothing, because the remote is not this GitHub server.`, (0,message/* say */.cv) `Git alone decided.`);
};
const overruledClaims = ({ overruledClaims: names }) => names.map((name) => (0,finding/* warning */.$)('claim_ignored', (0,message/* say */.cv) `An earlier step claims ${(0,message/* code */.aY)(name)}, which cannot outweigh what the workflow's inputs ask for.`, (0,message/* say */.cv) `Pass it as an input if the workflow trusts that step.`));
const unreadExpectations = (facts) => {
    const { git, policy } = facts;
    if (git.status !== 'read' || git.remote === 'github' || policy.offline || !policy.expect_checks.count)
        return undefined;
    return (0,finding/* warning */.$)('checks_not_read', (0,message/* say */.cv) `${(0,wording/* setting */.Pe)(facts, 'expect_checks')} had no effect, because the checkout has no remote on this GitHub server.`, (0,message/* say */.cv) `Point ${(0,message/* code */.aY)('origin')} at the server by its real host name.`);
};
const WARNINGS = [
    weakened/* loosenedChecks */.p0,
    creditByDate,
    exitCodeAsMarker,
    flakyTests,
    staleReports,
    commandNotRun,
    skippedRequirements,
    hiddenRequirements,
    switchedOffWorkflows,
    moreWorkIsLeftBehind,
    uncheckedSubmodules,
    unapprovedRuns,
    unknownMergeability,
    deniedTools,
    ignoredClaim,
    overruledClaims,
    unreadExpectations
];

;// CONCATENATED MODULE: ./src/classify/classify.ts





function soonest(findings) {
    const times = findings.flatMap(({ recheckInMs }) => recheckInMs ?? []);
    return times.length ? Math.min(...times) : undefined;
}
const firstOf = (proofs, facts) => proofs.map((proof) => proof(facts)).find(Boolean);
/** All that holds without asking whether CI is proven. With no obstacle, `decision` is a success. */
function beforeCi(rows, facts) {
    const blockers = (0,rule/* applyRules */.I)(rows.flatMap((row) => row.blockers ?? []), facts);
    if (blockers[0])
        return { decision: blockers[0], obstacles: blockers };
    const proof = firstOf(rows.flatMap((row) => row.proofs ?? []), facts);
    if (proof)
        return { decision: proof, obstacles: [] };
    const why = firstOf(rows.flatMap((row) => row.explanations ?? []), facts) ?? missingEvidence(facts);
    return { decision: why, obstacles: [why] };
}
/** Total and pure: every evidence document has exactly one verdict. */
function classify(evidence, rows = DECISION) {
    const facts = (0,classify_facts/* factsOf */.x)(evidence);
    const now = beforeCi(rows, facts);
    // A change that passes as things stand always faces these rules, so no other rule can let it skip them.
    const hingesOnCi = facts.changed &&
        (!now.obstacles.length || !beforeCi(rows, (0,classify_facts/* factsOf */.x)(evidence, { ifCiPasses: true })).obstacles.length);
    const unproven = hingesOnCi
        ? (0,rule/* applyRules */.I)(rows.flatMap((row) => row.unprovenCi ?? []), facts)
        : [];
    const last = (0,rule/* applyRules */.I)(rows.flatMap((row) => row.lastWord ?? []), facts);
    const others = !unproven.length ? now.obstacles : last.length ? [] : unproven;
    const blockers = [...others, ...last];
    const warnings = WARNINGS.flatMap((warn) => warn(facts, !blockers.length) ?? []);
    // Waiting also pays when it only clears the way for the last word, which is then the true cause.
    const isWorthWaiting = (others.length ? others : last).every(({ recheckInMs }) => recheckInMs !== undefined);
    return {
        decision: blockers[0] ?? now.decision,
        blockers,
        warnings,
        recheckInMs: isWorthWaiting ? soonest([...blockers, ...warnings]) : undefined
    };
}

;// CONCATENATED MODULE: ./src/classify/result.ts






const flag = (fact) => (fact ? 'true' : 'false');
function evidenceUsed(facts) {
    const { git, work, pull, ci, tally, implementation, verification, prior_terminal_state: prior } = facts;
    const used = {
        'git.dirty_worktree': git.status === 'read' ? git.dirty_worktree : undefined,
        'subject.changed': work?.changed,
        'subject.diff_remains': work?.diff_remains,
        'subject.pushed': work?.pushed,
        'change_request.state': pull?.state,
        'ci.needs.failed': ci.needs.failed.count || undefined,
        'ci.checks.failed': tally?.failed.count,
        'ci.checks.succeeded': tally?.succeeded.count,
        'implementation.completed': implementation.completed,
        'verification.completed': verification.completed,
        'verification.test_reports.passed': verification.test_reports.present
            ? verification.test_reports.passed
            : undefined,
        'verification.command': verification.command.present ? verification.command.result : undefined,
        'prior_terminal_state.terminal_state': prior.terminal_state ?? undefined,
        'finalizer_step_status.reporting_failure': facts.reportingFailed || undefined,
        observed_phases: facts.observed_phases.join(',') || undefined
    };
    return Object.entries(used)
        .flatMap(([key, value]) => (value === undefined ? [] : [`${key}=${value}`]))
        .join(',');
}
function resultOf(evidence, { decision, blockers }) {
    const facts = (0,classify_facts/* factsOf */.x)(evidence);
    const { pull, publish } = facts;
    const { state } = decision;
    const success = (0,states/* isSuccess */.oJ)(state);
    const isHeldByPull = facts.changed && facts.pullHoldsWork && pull?.state !== 'closed';
    const markers = {
        implementation_completed: flag(facts.implemented),
        verification_completed: flag(facts.verified),
        publish_state_reached: flag(PUBLISHED.includes(state) || isHeldByPull || (0,proofs/* provenFollowup */.tK)(facts) !== undefined),
        terminal_no_op: flag(state === 'NO_DIFF_SUCCESS' || state === 'ALLOW_NO_OP' || (success && (0,claims/* claimsNoOp */.AN)(facts)))
    };
    const successor = [publish.followup, publish.superseded_by].find((item) => item?.state === 'open' || item?.state === 'merged');
    const item = pull ?? successor;
    return {
        terminal_success: flag(success),
        terminal_state: state,
        terminal_reason: (0,message/* plain */.pj)(decision.reason),
        reason_code: decision.code,
        required_next_action: (0,message/* plain */.pj)(decision.next),
        hollow_success_detected: flag(blockers.some((blocker) => blocker.state === 'HOLLOW_SUCCESS')),
        evidence_used: evidenceUsed(facts),
        reporting_failure: flag(facts.reportingFailed || decision.code === 'narrator_edited_checkout'),
        ...markers,
        terminal_failure: flag(!success),
        change_request_url: item?.url ?? '',
        change_request_id: String(item?.number ?? ''),
        pr_url: item?.url ?? '',
        pr_number: String(pull?.number ?? (successor?.is_pull_request ? successor.number : '')),
        observed_phases: facts.observed_phases.join(','),
        missing_evidence: Object.entries(markers)
            .flatMap(([name, value]) => (success || value === 'true' ? [] : [name]))
            .join(','),
        finalizer_schema_version: '1',
        finalizer_confidence: success ? 'high' : 'low',
        finalizer_output_valid: 'true'
    };
}

// EXTERNAL MODULE: ./src/collect/declared.ts + 1 modules
var collect_declared = __webpack_require__(4978);
// EXTERNAL MODULE: ./src/collect/step-files.ts
var step_files = __webpack_require__(8492);
// EXTERNAL MODULE: ./src/contract/seal.ts
var seal = __webpack_require__(9481);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
;// CONCATENATED MODULE: ./src/doc-review/read.ts

const FEEDBACK_LIMIT_BYTES = 16 * 2 ** 20;
/** Undefined when no `doc_review_*` input is set. */
function readReview(settings) {
    const { doc_review_outcome: outcome, doc_review_feedback: typed, doc_review_feedback_file: path } = settings;
    if (outcome === undefined && typed === undefined && !path)
        return undefined;
    // The keywords are ASCII, so a stray byte is no reason to refuse the file.
    const file = path ? (0,files/* readText */.yR)(path.absolute, FEEDBACK_LIMIT_BYTES, { fatal: false }) : undefined;
    const texts = [typed, file && 'text' in file ? file.text : undefined].filter((text) => text !== undefined);
    return {
        outcome,
        feedback: texts.length ? texts.join('\n') : undefined,
        fileFailure: file && 'detail' in file
            ? file.detail
            : texts.some((text) => text.includes('\0'))
                ? 'is not UTF-8 text'
                : undefined
    };
}

;// CONCATENATED MODULE: ./src/doc-review/judge.ts


const OBJECTION = /fail|error|reject|block|must\s+fix/i;
function troubleWith({ outcome, feedback, fileFailure }) {
    if (outcome === 'unknown')
        return 'doc_review_outcome is not success, failure, cancelled or skipped';
    if (outcome === 'failure' || outcome === 'cancelled')
        return `review reported failure (its step ended as ${outcome})`;
    if (fileFailure)
        return `feedback unavailable (doc_review_feedback_file ${fileFailure})`;
    if (feedback === undefined && outcome === 'success')
        return undefined;
    if (!feedback?.trim())
        return `feedback unavailable${outcome === 'skipped' ? ' (its step was skipped)' : ''}`;
    return OBJECTION.test(feedback) ? 'review reported failure' : undefined;
}
/** A warning in fixed words, or undefined for a review that is fine. It is no part of the evidence, so it cannot change a state. */
function judgeReview(review) {
    const trouble = troubleWith(review);
    return trouble === undefined
        ? undefined
        : (0,finding/* warning */.$)('doc_review_needs_attention', (0,message/* say */.cv) `WARNING: doc-review: ${trouble}.`, (0,message/* say */.cv) `Run the documentation review again before closing this work.`);
}

// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
;// CONCATENATED MODULE: ./src/doc-review/checkpoint.ts

function checkpointOf(warning, references) {
    if (!warning)
        return { text: 'OK: doc-review' };
    const { repository = '', branch, prNumber, prUrl, commit, reviewThread } = references;
    const fields = {
        branch,
        pr: prNumber ? `${repository}#${prNumber}${prUrl ? ` (${prUrl})` : ''}` : prUrl,
        commit,
        review_thread: reviewThread,
        follow_up: 'Re-run documentation review for the listed PR before close.'
    };
    const lines = Object.entries(fields).flatMap(([name, value]) => value ? [(0,report_text/* logLine */.BP)(`  ${`${name}:`.padEnd(15)}${value.slice(0, 400)}`)] : []);
    return { text: ['NEEDS_ATTENTION: doc-review', ...lines].join('\n'), warning };
}

;// CONCATENATED MODULE: ./src/doc-review/references.ts




function referencesOf({ settings, event, runner, recipe }, evidence) {
    const pull = evidence?.change_request.present ? evidence.change_request : undefined;
    const subject = evidence?.subject.present ? evidence.subject : undefined;
    const isNamed = settings.pr_number !== undefined || settings.pr_url !== undefined;
    const prUrl = pull?.url ?? (isNamed ? settings.pr_url && settings.pr_url.origin + settings.pr_url.pathname : event.pull?.url);
    const linked = prUrl && URL.canParse(prUrl) ? (0,references/* readItemUrl */.pr)(new URL(prUrl)) : undefined;
    const eventsPull = isNamed ? undefined : event.pull;
    return {
        repository: linked?.at?.repository ?? runner.repository,
        branch: settings.branch_name ?? (recipe.branch || subject?.branch || eventsPull?.headBranch),
        prNumber: linked?.number ?? settings.pr_number ?? (isNamed ? undefined : event.pullNumber),
        prUrl,
        commit: settings.head_sha ?? (recipe.commit || subject?.sha || eventsPull?.headSha),
        reviewThread: settings.review_thread_id
    };
}
function reviewCheckpoint(review, request, secrets, evidence) {
    const { text, warning } = checkpointOf(judgeReview(review), referencesOf(request, evidence));
    return { text: (0,seal/* redact */.E$)(text, secrets), warning };
}

// EXTERNAL MODULE: ./src/sources/git/git.ts + 1 modules
var git_git = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/subject/context.ts
var subject_context = __webpack_require__(8507);
// EXTERNAL MODULE: ./src/sources/github/runs.ts
var runs = __webpack_require__(1284);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/scratch.ts
var scratch = __webpack_require__(4456);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var git_output = __webpack_require__(196);
;// CONCATENATED MODULE: ./src/sources/git/trial-merge.ts






/**
 * The paths that merging `head` would change or put in conflict. Needs git 2.38.
 * A throw-away repository borrows the objects, so that none is written and no merge driver runs.
 */
function trialMerge({ git, commonDir, isShallow }, into, head) {
    return (0,scratch/* inScratchFolder */.y)(async (folder) => {
        const format = head.length === 64 ? 'repositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n' : '';
        await Promise.all(['refs', 'objects/info'].map((name) => (0,promises_.mkdir)((0,external_node_path_.join)(folder, name), { recursive: true })));
        await Promise.all([
            (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'HEAD'), 'ref: refs/heads/none\n'),
            (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'config'), `[core]\nbare = true\n${format}`),
            (0,promises_.writeFile)((0,external_node_path_.join)(folder, 'objects/info/alternates'), (0,external_node_path_.join)(commonDir, 'objects')),
            isShallow && (0,promises_.copyFile)((0,external_node_path_.join)(commonDir, 'shallow'), (0,external_node_path_.join)(folder, 'shallow'))
        ]);
        const location = { GIT_DIR: folder };
        const { tree, conflicts } = await git.read(['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', into, head], (output) => {
            const [id = '', ...paths] = (0,git_output/* records */.V0)(output) ?? [];
            return references/* OBJECT_ID */.SN.test(id) ? { tree: id, conflicts: paths.filter(Boolean) } : undefined;
        }, { location, mayDecline: true });
        const merged = await (0,diff_tree/* diffTrees */.j)(git, into, tree, { location });
        return [...new Set([...conflicts, ...merged.map(({ path }) => path)])];
    });
}

// EXTERNAL MODULE: ./src/sources/github/commits.ts
var commits = __webpack_require__(3738);
// EXTERNAL MODULE: ./src/sources/github/compare.ts
var compare = __webpack_require__(5571);
// EXTERNAL MODULE: ./src/sources/memo.ts
var memo = __webpack_require__(8806);
;// CONCATENATED MODULE: ./src/sources/history.ts





const NO_EFFECT = { paths: [], ownPaths: [], isComplete: true };
const pathsOf = (changes) => changes.map(({ path }) => path);
const history_short = (sha) => sha.slice(0, 7);
/** As git lists them: a rename is also a deletion. */
function withoutRenames(changes) {
    return changes.flatMap((change) => change.previousPath ? [change, { path: change.previousPath, status: 'deleted', content: null }] : [change]);
}
/** Undefined where a partial clone lacks an object, or a change is too large for the API, so that the other may answer. */
async function unlessOutOfSight(reading) {
    const answer = await (0,unavailable/* attempt */.CD)(reading);
    if (!(answer instanceof unavailable/* Unavailable */.$P))
        return answer;
    if (answer.why.kind === 'history')
        return undefined;
    throw answer;
}
function notYetIn(theirs, ours) {
    if (!theirs.length)
        return { paths: pathsOf(ours), isContested: false };
    const contents = new Map(theirs.map(({ path, content }) => [path, content]));
    const paths = pathsOf(ours.filter(({ path, content }) => contents.get(path) !== content));
    return { paths, isContested: paths.some((path) => contents.has(path)) };
}
/** Questions about commits. Git answers where it can, and the API where a shallow or stale clone cannot. */
class History {
    #local;
    #github;
    #effects = new memo/* Memo */.l();
    constructor(local, github) {
        this.#local = local;
        this.#github = github;
    }
    async resolve(id) {
        return (await this.#local?.resolve(id)) ?? (this.#github && (0,commits/* resolveCommit */.WL)(this.#github, id));
    }
    async containsLocally(tip, commit) {
        return tip === commit || (await this.#local?.mergeBase(tip, commit)) === commit;
    }
    async contains(tip, commit) {
        if (tip === commit)
            return true;
        const local = this.#local;
        if (local && !local.checkout.isShallow && (await local.resolve(tip)))
            return this.containsLocally(tip, commit);
        return (await this.mergeBase(tip, commit)) === commit;
    }
    async mergeBase(base, head) {
        return (await this.#localMergeBase(base, head)) ?? (await this.#compare(base, head))?.mergeBase;
    }
    async mergeEffect(into, head) {
        if (into === head)
            return NO_EFFECT;
        const local = this.#local;
        const fork = await this.#localMergeBase(into, head);
        const inGit = local && fork && this.#effects.get(fork + into + head, () => this.#localEffect(local, fork, into, head));
        const effect = (inGit && (await unlessOutOfSight(inGit))) ||
            (await unlessOutOfSight(this.#remoteEffect(into, head))) ||
            (local && (await unlessOutOfSight(this.#effectOfUnpushed(local, into, head))));
        if (!effect)
            throw await this.#whyNotJoined(into, head);
        return effect;
    }
    /** What `head` changed since it parted from `base`. Given the base's branch, the API goes by that. */
    async range(base, head, branch) {
        const [local, github] = [this.#local, this.#github];
        const inGit = async (from) => {
            if (!local || !from || (await local.present([from, head])).length < 2)
                return undefined;
            const changes = await unlessOutOfSight(local.changes(from, head));
            return changes && { from, to: head, changes, isComplete: true };
        };
        const known = await inGit(await this.#localMergeBase(base, head));
        if (known)
            return known;
        const told = github && (await unlessOutOfSight(branch ? (0,compare/* compareWithBranch */.Un)(github, branch, head) : (0,compare/* compare */.UD)(github, base, head)));
        if (told)
            return ((await inGit(told.mergeBase)) ?? {
                from: told.mergeBase,
                to: head,
                changes: told.changes,
                isComplete: told.isComplete
            });
        const fetched = local && (await local.resolve(head)) ? await local.newestFetched(head) : head;
        const unpushed = fetched === head ? undefined : await inGit(fetched);
        if (!unpushed)
            throw await this.#whyNotJoined(base, head);
        return unpushed;
    }
    /** The commits that `head` has and `base` lacks, as far as the API lists them at once. */
    async commitsInApi(base, head) {
        return this.#compare(base, head);
    }
    /** False only where that is certain, as for a gh-pages branch. */
    async sharesHistory(base, head) {
        const local = this.#local;
        if (!local || (await local.mergeBase(base, head)))
            return true;
        const fetched = await local.newestFetched(head);
        const read = async () => (await this.#compare(base, fetched)) !== undefined || !(await this.#areUnrelated(local, base, fetched));
        return (await (0,unavailable/* attemptRemote */.AF)(read())) !== false;
    }
    async haveSameTree(one, other) {
        const treeOf = async (sha) => (await this.#local?.resolve(sha)) ? this.#local?.treeOf(sha) : this.#github && (0,commits/* readTreeId */.gh)(this.#github, sha);
        const [ours, theirs] = one === other ? [one, other] : await Promise.all([treeOf(one), treeOf(other)]);
        return Boolean(ours) && ours === theirs;
    }
    async #whyNotJoined(base, head) {
        const both = `${history_short(head)} and ${history_short(base)}`;
        const answer = await (0,unavailable/* attempt */.CD)(this.#compare(base, head));
        if (answer instanceof unavailable/* Unavailable */.$P)
            return answer;
        return this.#github && !answer && (await (0,compare/* hasBoth */.GK)(this.#github, base, head))
            ? new unavailable/* Unavailable */.$P('transient', `GitHub has ${both}, and cannot compare them`)
            : new unavailable/* Unavailable */.$P('history', `the checkout lacks the history that joins ${both}`);
    }
    /** The newest first-parent ancestor from before `cutoff`, going no further back than the base or a `known` older commit. */
    async newestBefore(head, cutoff, baseTip, known) {
        const walk = (from, commits) => {
            const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
            for (let sha = from;;) {
                const commit = bySha.get(sha);
                if (!commit || commit.committedAt < cutoff || known.includes(sha))
                    return { sha, isEdge: false };
                if (!commit.parents[0])
                    return { sha, isEdge: true };
                bySha.delete(sha);
                sha = commit.parents[0];
            }
        };
        const local = this.#local;
        const here = local && (await local.resolve(head))
            ? walk(head, await local.commits(head, [baseTip, ...known], ['--first-parent']))
            : undefined;
        if (here && !here.isEdge)
            return here.sha;
        const from = here?.sha ?? head;
        const comparison = await this.#compare(baseTip, from);
        const there = comparison && walk(from, comparison.commits);
        return there && !there.isEdge ? there.sha : baseTip;
    }
    async #compare(base, head) {
        return this.#github && (0,compare/* compare */.UD)(this.#github, base, head);
    }
    async #localMergeBase(one, other) {
        const fork = (await this.#local?.mergeBase(one, other)) ?? undefined;
        if (!fork || fork === one || fork === other || !this.#local?.checkout.isShallow)
            return fork;
        // A shallow clone may show an older fork than the true one, so the API is preferred where it knows both commits.
        const known = await (0,unavailable/* attemptRemote */.AF)(this.#compare(one, other));
        return known instanceof unavailable/* Unavailable */.$P || !known || known.mergeBase === fork ? fork : undefined;
    }
    async #localEffect(local, fork, into, head) {
        const [ours, theirs] = await Promise.all([
            local.changes(fork, head),
            fork === head ? [] : local.changes(fork, into)
        ]);
        const { paths, isContested } = notYetIn(theirs, ours);
        // Where git is too old or lacks the blobs for a real merge, a path that both sides changed counts as remaining.
        const merged = isContested ? await (0,unavailable/* attempt */.CD)(trialMerge(local.checkout, into, head)) : paths;
        return {
            paths: merged instanceof unavailable/* Unavailable */.$P ? paths : merged,
            ownPaths: theirs.length ? pathsOf(ours) : paths,
            isComplete: true
        };
    }
    async #remoteEffect(into, head) {
        const ours = await this.#compare(into, head);
        if (!ours)
            return undefined;
        const theirs = ours.mergeBase !== into && ours.changes.length ? await this.#compare(head, into) : undefined;
        const changes = withoutRenames(ours.changes);
        return {
            paths: notYetIn(withoutRenames(theirs?.changes ?? []), changes).paths,
            ownPaths: pathsOf(changes),
            isComplete: ours.isComplete
        };
    }
    /** Neither git nor the API sees the whole way from `into` to `head`, but each sees a part. */
    async #effectOfUnpushed(local, into, head) {
        const present = await local.present([into, head]);
        if (!present.includes(head))
            return undefined;
        if (present.includes(into) && !(await local.changes(into, head)).length)
            return NO_EFFECT;
        const fetched = await local.newestFetched(head);
        const [below, above] = await Promise.all([
            fetched === head ? undefined : this.#remoteEffect(into, fetched),
            local.changes(fetched, head)
        ]);
        const both = (paths) => [...new Set([...paths, ...pathsOf(above)])];
        if (below)
            return { paths: both(below.paths), ownPaths: both(below.ownPaths), isComplete: below.isComplete };
        if (!(await this.#areUnrelated(local, into, fetched)))
            return undefined;
        const paths = await local.paths(head);
        return { paths, ownPaths: paths, isComplete: true };
    }
    /** Given that no merge base was found: whether there is none, as with a gh-pages branch, or it is only out of sight. */
    async #areUnrelated(local, into, commit) {
        if (!(await local.recordedParents(commit)).length)
            return true;
        if (!local.checkout.isShallow && (await local.resolve(into)))
            return true;
        return this.#github !== undefined && (0,compare/* hasBoth */.GK)(this.#github, into, commit);
    }
}

// EXTERNAL MODULE: ./src/subject/activity.ts
var subject_activity = __webpack_require__(1611);
// EXTERNAL MODULE: ./src/subject/find-pull.ts
var find_pull = __webpack_require__(2049);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
;// CONCATENATED MODULE: ./src/subject/own-changes.ts


/** What these commits, newest first, changed on balance. Neither what lies between them nor a revert is work. */
async function changesOfCommits(local, commits) {
    const spans = [];
    for (const { sha, parents: [parent] } of [...commits].reverse()) {
        const last = spans.at(-1);
        if (last?.from && last.to === parent)
            spans[spans.length - 1] = { ...last, to: sha };
        else
            spans.push({ from: parent, to: sha });
    }
    return (0,change/* onBalance */.QJ)((await (0,diff_tree/* diffSpans */.x)(local.checkout.git, spans)).flat());
}

;// CONCATENATED MODULE: ./src/subject/credited.ts
function creditFor(reason, from, to, changes) {
    const paths = changes.map(({ path }) => path);
    return {
        reason,
        start: from,
        effect: { paths, ownPaths: paths, isComplete: true },
        range: { from, to, changes, isComplete: true }
    };
}

;// CONCATENATED MODULE: ./src/subject/assumed-start.ts






// For an agent run of which it is not known when it began: outside a workflow, on another provider, or without `actions: read`.
async function assumedStart({ context, sha: head, ownTip: sha = head, base, search }) {
    const { request, event, github, history } = context;
    const eventsHead = (0,find_pull/* isEventsPull */.bi)(event, search.pull) ? event.headSha : undefined;
    // A workflow_run starts long after the push that it names, and others may have pushed in between.
    if (eventsHead && (eventsHead === sha || event.name !== 'workflow_run'))
        return eventsHead;
    if (!github || sha === event.sha || (await base.holds(sha)))
        return event.sha;
    const began = event.commentedAt ?? (request.runner.runId && (await (0,runs/* readRunCreatedAt */.VR)(github, request.runner)));
    if (!began)
        return undefined;
    // Commits are dated in whole seconds.
    const cutoff = Math.floor(began / 1000) * 1000;
    return history.newestBefore(sha, cutoff, await base.tip(), [event.sha, eventsHead, await base.fetched()]);
}
/** On the base, others' commits arrive by `git pull`, so only those that this checkout made are its work. */
async function creditOnBase({ context, kind, sha, base }) {
    const { local, event, request } = context;
    const nothing = { reason: 'made_here', effect: NO_EFFECT };
    if (kind !== 'checkout' || !local)
        return nothing;
    const name = await base.name();
    // GITHUB_SHA says nothing about a checkout of another repository, whose branch the runner created for this job.
    // Outside a workflow there is no run to credit.
    const since = event.sha ?? (request.runner.runId && (await (0,subject_activity/* readActivity */.EX)(context)).moves.get(name)?.[0]?.sha);
    if (!since)
        return nothing;
    return creditFor('made_here', since, sha, await changesOfCommits(local, await (0,subject_activity/* commitsMadeHere */.qN)(context, sha, [since], name)));
}
/** Undefined when there is no start to go by, so that all of the subject's changes count. */
async function assumedCredit(choice, isOnBase) {
    const { context, sha, ownTip = sha } = choice;
    const start = await assumedStart(choice);
    if (isOnBase)
        return { ...(await creditOnBase(choice)), start };
    return start ? { reason: 'assumed', start, effect: await context.history.mergeEffect(start, ownTip) } : undefined;
}

// EXTERNAL MODULE: ./src/subject/choose.ts
var choose = __webpack_require__(9175);
;// CONCATENATED MODULE: ./src/subject/lineage.ts

function reachableFrom(commits, tip, except) {
    const isNew = (sha) => commits.has(sha) && !except?.has(sha);
    const reached = new Set([tip].filter(isNew));
    for (const sha of reached)
        for (const parent of commits.get(sha)?.parents.filter(isNew) ?? [])
            reached.add(parent);
    return reached;
}
/** The commits that first came into the checkout by a pull. */
function pulledCommits({ commits }, moves) {
    const arrivals = new Map();
    for (const move of moves)
        for (const arrived of reachableFrom(commits, move.sha, arrivals))
            arrivals.set(arrived, move);
    const isPull = ({ kind, message }) => kind === 'other' ? message.startsWith('reset') : kind !== 'arrived';
    return new Set([...arrivals].flatMap(([sha, move]) => (isPull(move) ? sha : [])));
}
/** Git lists the commits that it has. Where a shallow clone ends, or lacks the tip, the API goes on from `baseTip`. */
async function readLineage({ local, history }, { began = 0, made }, tip, floors, baseTip) {
    const isLocal = local && (await local.resolve(tip));
    const commits = new Map((isLocal ? await local.commits(tip, floors, ['--topo-order']) : []).map((one) => [one.sha, one]));
    const line = [];
    let mayHaveMore = !isLocal;
    for (let sha = tip; sha && !floors.includes(sha); sha = line.at(-1)?.parents[0]) {
        const known = commits.get(sha);
        if (known && known.committedAt < began && !made.has(sha))
            break;
        if (baseTip && (known ? !known.parents.length && !made.has(sha) : mayHaveMore)) {
            const told = await history.commitsInApi(baseTip, sha);
            if (!told && !known)
                throw new unavailable/* Unavailable */.$P('transient', `GitHub cannot compare ${sha.slice(0, 7)} with its base`);
            if (told)
                commits.delete(sha);
            for (const one of [...(told?.commits ?? [])].reverse())
                commits.set(one.sha, one);
            mayHaveMore = told?.hasAllCommits === false;
        }
        const commit = commits.get(sha);
        if (!commit || (commit.committedAt < began && !made.has(sha)))
            break;
        line.push(commit);
    }
    return { commits, line };
}

;// CONCATENATED MODULE: ./src/subject/rewrite.ts
/** Where the branch stood before this run rewrote it, by an amend, a squash or a rebase. Undefined if it only grew. */
async function headBeforeRewrite({ context, base, branch }, { moves, earlier, made }, tip) {
    const { local, history } = context;
    const ref = (local?.checkout.head === tip ? local.checkout.branch : branch) ?? 'HEAD';
    const all = moves.get(ref) ?? [];
    const firstMade = all.findIndex(({ sha }) => made.has(sha));
    // A reset and the start of a rebase are themselves steps of a rewrite.
    const arrivals = all
        .slice(0, Math.max(0, firstMade))
        .filter(({ kind, message }) => kind !== 'other' && !message.includes('(start)'));
    const resets = new Set(arrivals.flatMap(({ sha, message }) => (message.startsWith('reset') ? sha : [])));
    const fetched = await base.fetched();
    for (const before of [earlier.get(ref), ...arrivals.map(({ sha }) => sha)].reverse()) {
        // A squash may reset the branch to the base. Any other move to the base begins anew from there.
        if (!before || (resets.has(before) && fetched && (await history.containsLocally(fetched, before))))
            continue;
        return (await history.containsLocally(tip, before)) || (await base.holds(before)) ? undefined : before;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/subject/credit.ts










async function sinceStartSha({ context: { history }, sha }, startSha) {
    const start = sha.startsWith(startSha) && /^[0-9a-f]{7}/.test(startSha) ? sha : await history.resolve(startSha);
    if (!start)
        throw new unavailable/* Unresolved */.UG('start_not_found', `start_sha ${startSha} is not a commit of this repository.`, 'Set start_sha to what git rev-parse HEAD printed before the work began.');
    return { reason: 'start_sha', start, effect: await history.mergeEffect(start, sha) };
}
/** Why each commit is this run's, newest first. One that has no reason is left out. */
async function reasonsFor(choice, activity, lineage, isOnBase) {
    const { context, base, branch, sha, search } = choice;
    const { local, event, request } = context;
    const branches = [branch, local?.checkout.branch, search.pull?.headBranch];
    const isNamed = Boolean(request.settings.branch_name ?? request.settings.head_sha);
    const pulled = isNamed ? new Set() : pulledCommits(lineage, activity.moves.get('HEAD') ?? []);
    // It was checked out to be worked on, and stayed as it was while others moved the pull request.
    const wasLeftBehind = !request.settings.head_sha &&
        !choice.ownTip &&
        (0,find_pull/* isEventsPull */.bi)(event, search.pull) &&
        local !== undefined &&
        local.checkout.head === event.headSha &&
        sha !== event.headSha;
    const datable = new Set(isOnBase || wasLeftBehind ? [] : lineage.line);
    const reasons = new Map();
    for (const commit of lineage.commits.values()) {
        const move = activity.made.get(commit.sha);
        if (!move) {
            if (datable.has(commit) && !pulled.has(commit.sha))
                reasons.set(commit, 'by_date');
        }
        else if (!(0,subject_activity/* isCatchingUp */.$f)(context, move, branches) || (!isOnBase && (await base.holds(commit.parents[1] ?? ''))))
            reasons.set(commit, 'made_here');
    }
    return reasons;
}
/** Made here, or else by date. */
async function creditOfCommits(choice, activity, tip, isOnBase) {
    const { context, base, search } = choice;
    const { local, event, history } = context;
    const nothing = { reason: 'made_here', start: tip, effect: NO_EFFECT };
    if ([event.sha, event.headSha].includes(tip))
        return nothing;
    // The base holds a merged pull request's commits, and did not when the event happened.
    const isAbsorbed = isOnBase || search.pull?.state === 'merged';
    const baseTip = isAbsorbed ? (event.sha ?? search.pull?.baseSha) : await base.tip();
    const oldest = activity.earlier.get('HEAD') ?? activity.moves.get('HEAD')?.[0]?.sha;
    const floors = [event.sha, event.headSha, baseTip, isAbsorbed ? isOnBase && oldest : await base.fetched()].map((one) => one || undefined);
    const lineage = await readLineage(context, activity, tip, floors, isOnBase ? undefined : baseTip);
    const reasons = await reasonsFor(choice, activity, lineage, isOnBase);
    if (!reasons.size)
        return nothing;
    const having = (wanted) => [...reasons].flatMap(([commit, reason]) => (reason === wanted ? commit : []));
    const [made, dated] = [having('made_here'), having('by_date')];
    const hasMadeWork = async () => local !== undefined && (await changesOfCommits(local, made)).some(({ path }) => (0,subject_context/* isMeaningful */.XA)(context, path));
    const reason = !dated.length || (await hasMadeWork()) ? 'made_here' : 'by_date';
    const authors = [...new Set(dated.map(({ author }) => author))];
    const isLocal = local && (await local.resolve(tip));
    const before = isLocal && made.length ? await headBeforeRewrite(choice, activity, tip) : undefined;
    if (local && before)
        return { ...creditFor(reason, before, tip, await local.changes(before, tip)), authors };
    const gap = lineage.line.find((commit) => !reasons.has(commit));
    const start = gap?.sha ?? (lineage.line.length ? (lineage.line.at(-1)?.parents[0] ?? baseTip ?? tip) : tip);
    const isLinear = [...reasons.keys()].every(({ parents }) => parents.length === 1);
    const below = reachableFrom(lineage.commits, start);
    const isUnbroken = !made.some(({ sha }) => below.has(sha));
    if (!local || isUnbroken || (!isLocal && start !== tip))
        return { reason, authors, start, isLinear, effect: await history.mergeEffect(start, tip) };
    const own = isLocal ? [...reasons.keys()].filter(({ parents }) => parents.length) : made;
    return { ...creditFor(reason, own.at(-1)?.parents[0] ?? start, tip, await changesOfCommits(local, own)), authors };
}
async function creditOfDelivery(choice, activity, { anchor, paths }, isOnBase) {
    const { context, base, sha } = choice;
    const { history } = context;
    const reason = 'delivered_from_here';
    if (isOnBase) {
        const range = await history.range(anchor, sha);
        const delivered = new Set(paths);
        const changes = range.changes.filter(({ path, previousPath = path }) => delivered.has(path) || delivered.has(previousPath));
        return creditFor(reason, range.from, sha, changes);
    }
    // A branch that the API creates starts from the base as it is by then.
    const start = (await base.holds(anchor))
        ? await history.mergeBase(await base.tip(), sha)
        : (await creditOfCommits(choice, activity, anchor, false)).start;
    return { reason, start: start ?? anchor, effect: await history.mergeEffect(start ?? anchor, sha) };
}
/** What an agent run is credited with. docs/whose-work.md gives the same reasons in the same order. */
async function findCredit(choice, isOnBase) {
    const { context, sha, ownTip = sha, delivery, search } = choice;
    const { start_sha } = context.request.settings;
    if (start_sha)
        return sinceStartSha(choice, start_sha);
    const activity = await (0,subject_activity/* readActivity */.EX)(context);
    if (!delivery)
        return activity.began === undefined
            ? assumedCredit(choice, isOnBase)
            : creditOfCommits(choice, activity, ownTip, isOnBase);
    // Edits may have been copied from a pull request that was there before, if the checkout is not of its branch.
    const mayBeCopied = search.namedBy !== undefined && activity.began !== undefined && (await choice.base.holds(delivery.anchor));
    const dated = mayBeCopied ? await creditOfCommits(choice, activity, sha, isOnBase) : undefined;
    return dated ? { ...dated, reason: 'delivered_from_here' } : creditOfDelivery(choice, activity, delivery, isOnBase);
}

;// CONCATENATED MODULE: ./src/subject/diff.ts





const NO_DIFF = { meaningful: (0,sample/* sample */.XM)([]), planning: (0,sample/* sample */.XM)([]), paths: [], isAbsorbed: false };
async function toDiff({ context, search, sha }, { paths, ownPaths, isComplete }) {
    const { isPlanning, isNamedFile, github } = context;
    const counts = (path) => (0,subject_context/* isMeaningful */.XA)(context, path);
    const countsAll = !context.namedFileCount && !context.request.settings.planning_paths.length;
    let meaningful = countsAll ? paths : paths.filter(counts);
    if (!meaningful.length && !isComplete) {
        if (!github || search.pull?.headSha !== sha || ownPaths.some(counts))
            throw new unavailable/* Unavailable */.$P('limit', 'the API lists only 300 changed files, and none of those is meaningful; check out with fetch-depth: 0');
        meaningful = (await (0,compare/* readPullChanges */.z0)(github, search.pull)).map(({ path }) => path).filter(counts);
    }
    return {
        meaningful: (0,sample/* sample */.XM)(meaningful),
        planning: (0,sample/* sample */.XM)(countsAll ? [] : paths.filter((path) => isPlanning(path) && !isNamedFile(path))),
        paths,
        isAbsorbed: !meaningful.length && ownPaths.some(counts)
    };
}
function counted(files, changesBase) {
    return {
        ...NO_DIFF,
        meaningful: { count: changesBase ? Math.max(1, files) : 0, first: [] },
        isAbsorbed: !changesBase && files > 0
    };
}
/** GitHub's own account of a pull request, which needs no further request. It knows no paths. */
function accountOf({ context, sha }, pull) {
    if (pull?.headSha !== sha || pull.changedFiles === undefined || context.request.settings.planning_paths.length)
        return {};
    const rough = counted(pull.changedFiles, pull.changedFiles > 0);
    // A payload has been seen to count no files in a large pull request.
    if (pull === (0,find_pull/* pullFromPayload */.im)(context))
        return pull.changedFiles ? { exact: rough } : { rough };
    if (pull.state !== 'open')
        return {};
    if (pull.mergeable === 'conflicts')
        return { exact: counted(pull.changedFiles, true) };
    const mayBeAllNamed = pull.changedFiles > 0 && pull.changedFiles <= context.namedFileCount;
    return {
        rough,
        exact: pull.testMerge && !mayBeAllNamed ? counted(pull.changedFiles, pull.testMerge.changesBase) : undefined
    };
}
async function diffFromBase(choice) {
    const { context, sha, base, search } = choice;
    if (search.pull?.state === 'merged' && search.pull.headSha === sha)
        return NO_DIFF;
    const { exact, rough } = accountOf(choice, search.pull);
    if (exact)
        return exact;
    const fetched = await base.fetched();
    if (fetched && (await context.history.containsLocally(fetched, sha)))
        return NO_DIFF;
    const effect = await (0,unavailable/* attemptRemote */.AF)(context.history.mergeEffect(await base.tip(), sha));
    if (!(effect instanceof unavailable/* Unavailable */.$P))
        return toDiff(choice, effect);
    if (rough)
        return rough;
    // The base has moved on, and unpushed commits can be compared only with where it stood.
    if (fetched && effect.why.kind === 'history')
        return toDiff(choice, await context.history.mergeEffect(fetched, sha));
    throw effect;
}

// EXTERNAL MODULE: ./src/sources/git/changed-files.ts
var changed_files = __webpack_require__(8731);
// EXTERNAL MODULE: ./src/sources/git/stored-blobs.ts
var stored_blobs = __webpack_require__(2963);
// EXTERNAL MODULE: ./src/sources/github/blobs.ts
var github_blobs = __webpack_require__(9900);
;// CONCATENATED MODULE: ./src/sources/changed-files.ts





const isListed = (file) => 'content' in file;
/** The names of a file's two sides: their ids where git listed it, else as the API knows them. */
function sidesOf({ path, previousPath, status, content, formerContent }, from) {
    if (formerContent !== undefined)
        return [(0,change/* blobOf */.DE)(formerContent), (0,change/* blobOf */.DE)(content)];
    return [status === 'added' ? undefined : `${from}:${previousPath ?? path}`, content || undefined];
}
/** Contents come from git, and from the API where git lacks them. */
function changedFilesOf({ from, changes, isComplete }, git, github) {
    const read = async (asked, limitBytes) => {
        const wanted = asked.filter(isListed);
        const sides = new Map(wanted.map((change) => [change.path, sidesOf(change, from)]));
        const names = asked.flatMap(({ path }) => sides.get(path) ?? []).filter((name) => name !== undefined);
        const isFromGit = git && wanted.every(({ formerContent }) => formerContent !== undefined);
        const stored = isFromGit ? await (0,unavailable/* attemptRemote */.AF)((0,stored_blobs/* readStoredBlobs */.u)(git, names, limitBytes)) : undefined;
        const blobs = stored instanceof unavailable/* Unavailable */.$P || !stored ? new Map() : stored;
        const lacking = names.filter((name) => (blobs.get(name) ?? stored_blobs/* MISSING */.l) === stored_blobs/* MISSING */.l);
        if (github)
            for (const [name, blob] of await (0,github_blobs/* fetchBlobs */.HP)(github, lacking, limitBytes))
                blobs.set(name, blob);
        return asked.map(({ path }) => (0,changed_files/* bothSides */.g)(...(sides.get(path) ?? []).map((name) => name && (blobs.get(name) ?? stored_blobs/* MISSING */.l))));
    };
    return { files: changes, isComplete, read };
}

;// CONCATENATED MODULE: ./src/subject/files.ts





async function proposedRange({ context, base, sha, search: { pull } }) {
    const { history, github } = context;
    const fetched = await base.fetched();
    // A payload's base may be older than what the pull request has merged in, so the API is asked by name.
    const isStale = pull !== undefined && pull === (0,find_pull/* pullFromPayload */.im)(context);
    const branch = isStale ? base.knownName : undefined;
    const range = await (0,unavailable/* attemptRemote */.AF)(history.range((isStale && fetched) || (await base.tip()), sha, branch));
    if (range instanceof unavailable/* Unavailable */.$P && fetched && range.why.kind === 'history')
        return history.range(fetched, sha);
    if (range instanceof unavailable/* Unavailable */.$P)
        throw range;
    if (range.isComplete || !github || pull?.headSha !== sha)
        return range;
    const changes = await (0,unavailable/* attemptRemote */.AF)((0,compare/* readPullChanges */.z0)(github, pull));
    return changes instanceof unavailable/* Unavailable */.$P ? range : { ...range, changes, isComplete: true };
}
/** It spares a request for the usual run, which only adds commits of its own. */
async function onlyAddsCommits({ context }, { start, isLinear, range }, tip) {
    if (isLinear !== undefined || range || !(await context.local?.resolve(tip)))
        return isLinear ?? false;
    const { made } = await (0,subject_activity/* readActivity */.EX)(context);
    const commits = (await context.local?.commits(tip, [start])) ?? [];
    return (commits.every(({ sha, parents }) => parents.length === 1 && made.has(sha)) &&
        (commits.at(-1)?.parents[0] ?? tip) === start);
}
/** Where the work parted from the base before this run, and where it does now, if those differ. */
async function forksOf(choice, credit, tip) {
    const { context: { history }, base } = choice;
    if (!credit.start || (choice.context.github && (await onlyAddsCommits(choice, credit, tip))))
        return undefined;
    const [baseTip, fetched] = [await base.tip(), await base.fetched()];
    const forkOf = async (commit) => (await history.mergeBase(baseTip, commit)) ?? (fetched && (await history.mergeBase(fetched, commit)));
    const after = await forkOf(tip);
    // Work that is itself on the base inherits nothing from it.
    const before = after && after !== tip && after !== credit.start ? await forkOf(credit.start) : undefined;
    return before && after && before !== after ? [before, after] : undefined;
}
/** Nothing is listed or read until a collector asks. */
function filesOf(choice, credit) {
    const { context, sha, ownTip = sha } = choice;
    const { local, github, history } = context;
    const tip = credit?.reason === 'start_sha' ? sha : ownTip;
    const readable = (range) => ({ ...range, ...changedFilesOf(range, local?.checkout.git, github) });
    const between = async (from, to) => readable(await history.range(from, to));
    const proposedFiles = async () => readable(await proposedRange(choice));
    return {
        proposedFiles,
        changedFiles: async () => {
            if (credit?.range)
                return readable(credit.range);
            return credit?.start ? between(credit.start, tip) : proposedFiles();
        },
        baseUpdate: async () => {
            const [before, after] = (credit && (await forksOf(choice, credit, tip))) ?? [];
            if (!credit?.start || !before || !after)
                return undefined;
            const [inherited, proposedBefore, proposedNow] = await Promise.all([
                between(before, after),
                between(before, credit.start),
                between(after, tip)
            ]);
            return { inherited, proposedBefore, proposedNow };
        }
    };
}

// EXTERNAL MODULE: ./src/sources/github/pull-search.ts
var pull_search = __webpack_require__(8346);
// EXTERNAL MODULE: ./src/sources/github/pulls.ts
var pulls = __webpack_require__(5804);
// EXTERNAL MODULE: ./src/subject/base.ts
var subject_base = __webpack_require__(7487);
// EXTERNAL MODULE: ./src/sources/git/on-disk.ts
var on_disk = __webpack_require__(120);
// EXTERNAL MODULE: ./src/subject/checkout-state.ts
var checkout_state = __webpack_require__(5354);
// EXTERNAL MODULE: ./src/subject/delivery.ts
var subject_delivery = __webpack_require__(6474);
;// CONCATENATED MODULE: ./src/subject/delivered.ts





const MOST_LOOKED_UP = 3000;
/** The API lists 300 changed files, so what the branch holds at the other edited paths is asked for. */
async function heldByBranch(github, { to, changes, isComplete }, edited) {
    const listed = withoutRenames(changes);
    const known = new Set(listed.map(({ path }) => path));
    const paths = isComplete ? [] : edited.filter((path) => !known.has(path)).slice(0, MOST_LOOKED_UP);
    const ids = await (0,github_blobs/* readBlobIds */.It)(github, to, paths);
    return [...listed, ...paths.map((path, index) => ({ path, content: ids[index] ?? null }))];
}
async function deliveryTo(context, anchor, tip, edited) {
    const { local, github, history, isExcused } = context;
    if (!local || !github || tip === anchor || !(await history.contains(tip, anchor)))
        return undefined;
    const range = await history.range(anchor, tip);
    const held = await heldByBranch(github, range, edited);
    const matching = await (0,on_disk/* matchingOnDisk */.m)(local.checkout.git, held);
    const paths = edited.filter((path) => matching.has(path));
    // A file that the workflow expects to be modified, such as a lock file, may match somebody else's push.
    if (paths.every(isExcused))
        return undefined;
    return { anchor, paths, isWhole: range.isComplete && held.every(({ path }) => matching.has(path)) };
}
/** An agent that signs its commits makes them through the API, and leaves its edits on disk. */
async function followDelivery(choice) {
    const { context, search, branch, kind } = choice;
    const { local, github, event, request, isExcused, isNamedFile } = context;
    if (!local || !github || !request.runner.runId || choice.ownTip)
        return undefined;
    const edited = (await context.uncommitted()).filter((path) => !isNamedFile(path));
    if (edited.every(isExcused))
        return undefined;
    const { pull } = search;
    const name = pull?.headBranch ?? request.settings.branch_name ?? branch;
    const tip = pull ? (pull.branchSha ?? pull.headSha) : name && (await (0,subject_delivery/* remoteBranchTip */.SW)(context, name));
    const { head } = local.checkout;
    const anchor = ((0,checkout_state/* testMergesOf */.rj)(context, pull).includes(head) && event.headSha) || head;
    const delivery = tip && (await context.memo.get(`delivery ${anchor} ${tip}`, () => deliveryTo(context, anchor, tip, edited)));
    if (!tip || !delivery)
        return undefined;
    if (!pull)
        return { ...choice, kind: 'branch', sha: tip, branch: name, delivery };
    return { ...choice, kind: kind === 'branch' ? kind : 'pull_request', sha: pull.headSha, branch: name, delivery };
}

;// CONCATENATED MODULE: ./src/subject/locate.ts






function withoutEventsPull(context) {
    const forgotten = { pull: undefined, pullNumber: undefined, pullSource: undefined, baseBranch: undefined };
    return { ...context, event: { ...context.event, ...forgotten } };
}
/** Work that follows a pull request which has ended, such as a release commit or a backport, is not part of it. */
async function hasMovedOn({ local, history }, pull, checkout) {
    if (pull.state === 'open' || !local || checkout === 'idle')
        return false;
    if (checkout === 'delivered_to_base')
        return true;
    const { head, branch = pull.headBranch } = local.checkout;
    if (branch === pull.headBranch)
        return false;
    return pull.state === 'merged' || !(await history.containsLocally(head, pull.headSha));
}
/** `branch_name` says that the work belongs on another branch, as a fix for failed CI does. */
async function isMeantForAnotherBranch(context, pull, checkout) {
    const { request, event, local } = context;
    const { branch_name: name } = request.settings;
    if (!name || name === pull.headBranch)
        return false;
    const { head = '', branch } = local?.checkout ?? {};
    if (checkout === 'holds_work' && head !== pull.headSha)
        return branch === name || (await (0,subject_delivery/* pushedBranch */.g1)(context, head, [name])) !== undefined;
    if (!(0,choose/* isAgentRun */.bc)(request, event))
        return false;
    return branch === name
        ? head !== pull.headSha || checkout === 'idle'
        : (await (0,subject_delivery/* remoteBranchTip */.SW)(context, name)) !== undefined;
}
async function isBoundBy(context, pull) {
    const checkout = await (0,checkout_state/* checkoutStateOf */.tL)(context, new subject_base/* Base */.C6(context, pull), pull);
    return !(await hasMovedOn(context, pull, checkout)) && !(await isMeantForAnotherBranch(context, pull, checkout));
}
/** `branch_name` and its tip on the remote, where the checkout or the push does not stand for that branch anyway. */
async function namedBranch(context, checkout) {
    const { request, event, local } = context;
    const { branch_name: name } = request.settings;
    if (!name || (checkout !== 'idle' && checkout !== 'absent'))
        return undefined;
    const standsAt = name === local?.checkout.branch
        ? local.checkout.head
        : event.name === 'push' && name === event.branch && event.headSha;
    // An agent may have moved the branch through the API.
    if (standsAt && !(0,choose/* isAgentRun */.bc)(request, event))
        return undefined;
    const tip = await (0,subject_delivery/* remoteBranchTip */.SW)(context, name);
    return tip && tip !== standsAt ? [name, tip] : undefined;
}
/** A remote branch as the subject, with its own pull request and that one's base. */
async function chooseBranch(context, checkout, branch, sha) {
    const search = branch === (await new subject_base/* Base */.C6(context).name()) ? {} : await (0,find_pull/* findPullOfBranch */.Ub)(context, branch, sha);
    return { context, checkout, kind: 'branch', sha, branch, search, base: new subject_base/* Base */.C6(context, search.pull) };
}
/** What the inputs, the event and HEAD point at. Undefined when they point at nothing. */
async function locate(context, named) {
    const { request, event, local } = context;
    const search = named.pull ? named : await (0,find_pull/* findPullOfCheckout */.c1)(context);
    const base = new subject_base/* Base */.C6(context, search.pull);
    if (request.settings.base_ref && (local ?? request.settings.checks !== 'needs'))
        await base.verify();
    const checkout = await (0,checkout_state/* checkoutStateOf */.tL)(context, base, search.pull);
    const branch = named.pull ? undefined : await namedBranch(context, checkout);
    const kind = (0,choose/* chooseSubject */.We)({
        checkout,
        pullNamedBy: named.namedBy,
        pullIsOpen: named.pull?.state === 'open',
        otherBranchExists: branch !== undefined,
        event,
        needsAlone: (0,choose/* judgesNeedsAlone */.zX)(request, event)
    });
    const common = { context, checkout, base, search };
    if (kind === 'checkout' && local) {
        const { head: sha, branch: own } = local.checkout;
        if (!named.pull)
            return { ...common, kind, sha, branch: own };
        const { headSha, headBranch } = named.pull;
        const pushedAs = headSha === sha ? headBranch : await (0,unavailable/* attemptRemote */.AF)((0,subject_delivery/* pushedBranch */.g1)(context, sha, [headBranch, own]));
        return { ...common, kind, sha, branch: own, search: { ...named, pushedAs } };
    }
    if (kind === 'pull_request' && named.pull) {
        const { headSha, headBranch } = named.pull;
        const expected = (0,find_pull/* expectedHead */.NT)(context, named.pull) ?? headSha;
        return { ...common, kind, sha: headSha.startsWith(expected) ? headSha : expected, branch: headBranch };
    }
    if (kind === 'branch' && branch)
        return chooseBranch(context, checkout, ...branch);
    const sha = kind === 'run' ? event.sha : event.headSha;
    return kind && sha ? { ...common, kind, sha, branch: event.branch, search: {} } : undefined;
}

;// CONCATENATED MODULE: ./src/subject/side-branches.ts






async function whereHeld(context, tip, branch) {
    const named = (await (0,subject_delivery/* pushedBranch */.g1)(context, tip, [branch])) ?? (await (0,subject_delivery/* pushedUnderAnyName */.Vf)(context, tip));
    if (named !== undefined || !branch)
        return named;
    // A bot that signs its commits makes them a second time, through the API.
    const copy = await (0,subject_delivery/* remoteBranchTip */.SW)(context, branch);
    if (copy)
        return (await context.history.haveSameTree(tip, copy)) ? branch : undefined;
    // GitHub may delete a branch when its pull request is merged.
    return (await (0,find_pull/* findPullOfBranch */.Ub)(context, branch, tip)).pull?.headSha === tip ? branch : undefined;
}
/** Newest first. There are none where it is not known when the run began. */
async function findSideBranches(context) {
    const { local, event, history } = context;
    const { began, made, moves, worktrees } = await (0,subject_activity/* readActivity */.EX)(context);
    if (!local || began === undefined || !made.size)
        return [];
    const { head, refs } = local.checkout;
    const branches = [...refs].flatMap(([ref, tip]) => {
        const branch = ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined;
        return branch && (made.has(tip) || moves.has(branch)) ? { name: branch, branch, tip } : [];
    });
    const detached = worktrees.flatMap(({ path, head: tip, branch }) => (branch ? [] : { name: path, branch, tip }));
    const base = (0,subject_base/* evidentBase */.zR)(context);
    const trunk = (base && (0,subject_base/* fetchedTip */.rS)(context, base)) ?? event.sha ?? head;
    const sides = [];
    for (const { name, branch, tip } of [...branches, ...detached]) {
        const commits = await (0,subject_activity/* commitsMadeHere */.qN)(context, tip, [head, event.sha], branch);
        if (!(await changesOfCommits(local, commits)).some(({ path }) => (0,subject_context/* isMeaningful */.XA)(context, path)))
            continue;
        if (!(await local.mergeBase(head, tip)) && !(await history.sharesHistory(trunk, tip)))
            continue;
        sides.push({ name, tip, pushedAs: await whereHeld(context, tip, branch), at: commits[0]?.committedAt ?? 0 });
    }
    return sides.sort((one, other) => other.at - one.at);
}

;// CONCATENATED MODULE: ./src/subject/find-work.ts









async function hasOwnCommits(context, choice) {
    const { local, event } = context;
    if (!local || !choice || choice.checkout === 'idle')
        return false;
    if (choice.checkout === 'delivered_to_base')
        return true;
    const { head, branch } = local.checkout;
    return ((await (0,subject_activity/* commitsMadeHere */.qN)(context, head, [event.sha, event.headSha, await choice.base.fetched()], branch)).length > 0);
}
/** A bot that restores its checkout leaves its commits on the branch that it pushed. */
async function onSideBranch(choice) {
    const { context, checkout, search } = choice;
    const bound = search.namedBy ? search.pull : undefined;
    const pushed = (await findSideBranches(context)).filter(({ pushedAs }) => pushedAs);
    const side = pushed.find(({ pushedAs }) => pushedAs === bound?.headBranch) ?? pushed[0];
    if (!side?.pushedAs)
        return undefined;
    const { pushedAs: branch, tip: ownTip } = side;
    // Its tracking ref shows that it was pushed once, and not that the pull request or the branch holds it now.
    const holdsIt = async (tip) => (await context.history.contains(tip, ownTip)) || context.history.haveSameTree(tip, ownTip);
    if (branch === bound?.headBranch)
        return (await holdsIt(bound.headSha))
            ? { ...choice, kind: 'pull_request', sha: bound.headSha, branch, ownTip }
            : { ...choice, kind: 'branch', sha: ownTip, branch, ownTip };
    const remoteTip = await (0,subject_delivery/* remoteBranchTip */.SW)(context, branch);
    const sha = remoteTip && (await holdsIt(remoteTip)) ? remoteTip : ownTip;
    const own = await chooseBranch(withoutEventsPull(context), checkout, branch, sha);
    const isStray = bound?.state === 'open' && !own.search.pull && !own.search.cause && !own.search.candidates;
    return isStray
        ? { ...choice, kind: 'branch', sha, branch, ownTip, search: { ...search, pushedAs: branch } }
        : { ...own, ownTip };
}
async function closingTheIssue(context) {
    const { github, event, local } = context;
    const began = await (0,subject_activity/* whenRunBegan */.p3)(context);
    if (!github || began === undefined || !event.triggerNumber || !event.isAboutIssue)
        return undefined;
    const number = await (0,unavailable/* attempt */.CD)((0,pull_search/* findPullThatCloses */.D)(github, event.triggerNumber, began));
    if (number instanceof unavailable/* Unavailable */.$P && number.why.kind === 'transient')
        throw number;
    if (typeof number !== 'number')
        return undefined;
    const pull = await (0,pulls/* readPull */.Es)(github, number);
    const [checkout, base] = [local ? 'idle' : 'absent', new subject_base/* Base */.C6(context, pull)];
    return { context, checkout, base, kind: 'pull_request', sha: pull.headSha, branch: pull.headBranch, search: { pull } };
}
/** The pull request still holds the work, and its CI runs on its present head. */
async function underOthersCommits(choice) {
    const { context, kind, sha, search: { pull } } = choice;
    if (kind !== 'checkout' || !pull || pull.headSha === sha)
        return undefined;
    if ((await (0,unavailable/* attemptRemote */.AF)(context.history.contains(pull.headSha, sha))) !== true)
        return undefined;
    return { ...choice, kind: 'pull_request', sha: pull.headSha, branch: pull.headBranch, ownTip: sha };
}
async function elsewhere(context, choice) {
    const { branch_name } = context.request.settings;
    const isNamed = context.named.byInput ?? (branch_name && (await (0,subject_delivery/* remoteBranchTip */.SW)(context, branch_name)));
    if (isNamed)
        return undefined;
    return ((choice && (await onSideBranch(choice))) ??
        (choice?.checkout === 'holds_work' ? undefined : closingTheIssue(context)));
}
/** With no checkout, a question that left `branch_name` uncreated has only the event's commit to be judged by. */
function withNothingToDo(context) {
    const { branch_name, no_diff_reason } = context.request.settings;
    const { sha, branch } = context.event;
    if (!branch_name || !no_diff_reason || !sha || !context.github)
        return undefined;
    return { context, checkout: 'absent', kind: 'branch', sha, branch, search: {}, base: new subject_base/* Base */.C6(context) };
}
/** Follows an agent run's work from where the inputs, the event and HEAD point to where it went. */
async function findWork(context, located) {
    const isInHead = await hasOwnCommits(context, located);
    const choice = (isInHead ? undefined : await elsewhere(context, located)) ?? located;
    if (!choice)
        return withNothingToDo(context);
    const { start_sha } = context.request.settings;
    const followsStart = start_sha !== undefined && (await context.history.resolve(start_sha)) !== choice.sha;
    return ((await followDelivery(choice)) ??
        (isInHead || followsStart ? await underOthersCommits(choice) : undefined) ??
        choice);
}

;// CONCATENATED MODULE: ./src/subject/resolve.ts









/** A branch that began on the base and still has nothing of its own has at most merged the base in, which is no work. */
async function onlyFollowsBase({ context, base, search }, { start }, remaining) {
    const hasEnded = search.pull !== undefined && search.pull.state !== 'open';
    if (hasEnded || context.request.settings.start_sha || !start || remaining instanceof unavailable/* Unavailable */.$P)
        return false;
    return !remaining.meaningful.count && !remaining.isAbsorbed && base.holds(start);
}
async function workOf(choice, credit, remaining, isOnBase) {
    const { context, kind, search } = choice;
    if (!credit && ((0,choose/* isEventCommit */.u1)(kind) || search.pull?.state === 'merged'))
        return { diff: NO_DIFF, isDelivered: true };
    const isIdle = !credit || (!isOnBase && !(0,choose/* isEventCommit */.u1)(kind) && (await onlyFollowsBase(choice, credit, remaining)));
    const diff = isIdle ? remaining : await toDiff(choice, credit.effect);
    if (diff instanceof unavailable/* Unavailable */.$P)
        throw diff;
    return { diff, credit: credit && (0,choose/* isAgentRun */.bc)(context.request, context.event) ? credit : undefined };
}
async function isPushed({ context, kind, sha, base, search }, isOnBase) {
    if (kind !== 'checkout' || typeof search.pushedAs === 'string')
        return true;
    if ([search.pull?.headSha, context.event.sha].includes(sha) || (isOnBase && (await base.isRemote())))
        return true;
    return search.pushedAs ?? false;
}
async function measure(chosen) {
    const { context, kind, sha, branch, checkout, search, base, delivery } = chosen;
    // An expected head that the pull request does not have may not exist at all, so the real one is measured.
    const choice = kind === 'pull_request' && search.pull ? { ...chosen, sha: search.pull.headSha } : chosen;
    const mayBeOnBase = kind === 'branch' || (kind === 'checkout' && checkout !== 'holds_work');
    const isOnBase = mayBeOnBase && (await base.holds(sha));
    const creditOf = async () => {
        if ((0,choose/* isAgentRun */.bc)(context.request, context.event))
            return findCredit(choice, isOnBase);
        return isOnBase && search.pull?.state !== 'merged' ? creditOnBase(choice) : undefined;
    };
    const [remaining, credit, pushed] = await Promise.all([
        isOnBase || (0,choose/* isEventCommit */.u1)(kind) ? NO_DIFF : (0,unavailable/* attempt */.CD)(diffFromBase(choice)),
        (0,unavailable/* attempt */.CD)(creditOf()),
        isPushed(choice, isOnBase)
    ]);
    const work = credit instanceof unavailable/* Unavailable */.$P ? credit : await (0,unavailable/* attempt */.CD)(workOf(choice, credit, remaining, isOnBase));
    const isQueueOrRequired = kind === 'merge_group' || context.request.settings.checks === 'required';
    return {
        kind,
        sha,
        ownTip: choice.ownTip ?? choice.sha,
        branch,
        checkout,
        search,
        baseName: isQueueOrRequired ? await base.name() : base.knownName,
        isOnBase,
        isPushed: pushed,
        remaining,
        work,
        delivery,
        ...filesOf(choice, credit instanceof unavailable/* Unavailable */.$P ? undefined : credit)
    };
}
function nothingToJudge({ request: { settings } }) {
    const branch = settings.branch_name ? `, branch_name ${settings.branch_name} is not on the remote,` : '';
    return new unavailable/* Unresolved */.UG('nothing_to_judge', `There is no checkout${branch} and no pull request is named.`, 'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.');
}
/** Decides which commit is judged, and what of it is this run's. A pull request that is named and unreadable ends the search. */
async function resolveSubject(given) {
    const named = await (0,find_pull/* findNamedPull */._c)(given);
    if (named.namedBy && !named.pull)
        return named;
    const isBound = named.namedBy !== 'event' || !named.pull || (await isBoundBy(given, named.pull));
    const context = isBound ? given : withoutEventsPull(given);
    const located = await locate(context, isBound ? named : {});
    const choice = (0,choose/* isAgentRun */.bc)(context.request, context.event) ? await findWork(context, located) : located;
    if (!choice)
        throw nothingToJudge(context);
    return measure(choice);
}

// EXTERNAL MODULE: ./src/sources/git/uncommitted.ts + 1 modules
var git_uncommitted = __webpack_require__(2993);
;// CONCATENATED MODULE: ./src/collect/changes/left-behind.ts








const isWork = (context, path) => (0,subject_context/* isMeaningful */.XA)(context, path) && !context.isExcused(path);
/** Of the paths that a commit changed, those that the subject does not hold in the same way. */
async function notInSubject({ history }, { ownTip }, commit) {
    const effect = await (0,unavailable/* attemptRemote */.AF)(history.mergeEffect(ownTip, commit));
    return effect instanceof unavailable/* Unavailable */.$P ? undefined : effect.paths;
}
async function branches(context, subject) {
    const left = [];
    for (const { name, tip, pushedAs } of await findSideBranches(context)) {
        const paths = pushedAs ? [] : await notInSubject(context, subject, tip);
        if (paths?.some((path) => (0,subject_context/* isMeaningful */.XA)(context, path)) ?? true)
            left.push({ kind: 'branch', name });
    }
    return left;
}
async function untrackedIn(local, commit, { ownTip }) {
    if (!(await local.resolve(ownTip)))
        return local.paths(commit);
    return (await local.changes(ownTip, commit)).flatMap(({ path, content }) => (content === null ? [] : path));
}
async function stashes(context, local, subject, { moves }) {
    const left = [];
    for (const { sha, message } of moves.get(subject_activity/* STASH */.oS) ?? []) {
        const [base = sha, , untracked] = await local.recordedParents(sha);
        const edited = (await local.changes(base, sha)).map(({ path }) => path);
        const differing = new Set((await notInSubject(context, subject, sha)) ?? edited);
        const paths = [
            ...edited.filter((path) => differing.has(path)),
            ...(untracked ? await untrackedIn(local, untracked, subject) : [])
        ];
        if (paths.some((path) => isWork(context, path)))
            left.push({ kind: 'stash', name: message });
    }
    return left;
}
async function worktrees(context, local, { worktrees: linked, moves, began = 0 }) {
    const left = [];
    for (const { path: root, head } of linked) {
        const { paths } = await (0,git_uncommitted/* readStatus */.r)(local.checkout.git.at(root));
        // A deleted file has no time, so it counts in a worktree that this run used.
        const isFromThisRun = (path) => ((0,files/* modifiedAt */.L4)((0,external_node_path_.join)(root, path)) ?? (moves.has(root) ? began : 0)) >= began;
        const hasEdits = paths.some((path) => isWork(context, path) && isFromThisRun(path));
        if (hasEdits && (await context.history.sharesHistory(local.checkout.head, head)))
            left.push({ kind: 'worktree', name: root });
    }
    return left;
}
/** Work of this run, outside HEAD, that exists only on the runner. */
async function findLeftBehind(context, subject) {
    const { local, request, event } = context;
    if (!local || !(0,choose/* isAgentRun */.bc)(request, event))
        return [];
    const activity = await (0,subject_activity/* readActivity */.EX)(context);
    if (activity.began === undefined)
        return [];
    return context.memo.get(`left behind ${subject.ownTip}`, async () => (await Promise.all([
        branches(context, subject),
        stashes(context, local, subject, activity),
        worktrees(context, local, activity)
    ])).flat());
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/sources/git/reflog.ts
var reflog = __webpack_require__(7408);
;// CONCATENATED MODULE: ./src/sources/git/submodules.ts




async function declaredSubmodules(git, commit) {
    const blob = await git.read(['rev-parse', '--quiet', '--verify', `${commit}:.gitmodules`], git_output/* objectId */.Tu, {
        mayDecline: true
    });
    if (!blob)
        return [];
    const args = ['config', '--blob', blob, '-z', '--get-regexp', '^submodule\\..*\\.path$'];
    return (await git.read(args, git_output/* configEntries */.ls, { mayDecline: true })).map(([, path]) => path.replace(/^\.\/|\/$/g, ''));
}
/** Whether a submodule's commit rests on one that was made in it and is on none of its remotes. */
async function submoduleDelivery(parent, path, commit) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(parent.root, path, '.git')))
        return 'pushed';
    const git = parent.at((0,external_node_path_.join)(parent.root, path));
    const [onlyHere, reflogs, isShallow, refspecs] = await Promise.all([
        git.read(['rev-list', '--ignore-missing', commit, '--not', '--remotes'], (output) => (0,git_output/* records */.V0)(output, '\n')),
        (0,reflog/* readReflogs */.$)(git, ['HEAD', '--branches']),
        git.read(['rev-parse', '--is-shallow-repository'], (output) => output.startsWith('true')),
        git.read(['config', '-z', '--get-regexp', '^remote\\..*\\.fetch$'], git_output/* configEntries */.ls, { mayDecline: true })
    ]);
    const made = new Set([...reflogs.values()].flatMap((moves) => moves.filter(reflog/* isMaking */.O).map(({ sha }) => sha)));
    if (!onlyHere.some((sha) => made.has(sha)))
        return 'pushed';
    // A clone that follows one branch keeps no record of a push to another.
    const followsOneBranch = refspecs.length > 0 && refspecs.every(([, refspec]) => !refspec.includes('*'));
    return isShallow || followsOneBranch ? 'unknown' : 'unpushed';
}

;// CONCATENATED MODULE: ./src/collect/changes/submodules.ts



/** The submodule pointers that this checkout set, and whose commits others may be unable to fetch. */
async function findSubmodulePointers({ local }, subject) {
    const { kind, sha, ownTip, work } = subject;
    const isFromHere = kind === 'checkout' || ownTip !== sha || (!(work instanceof unavailable/* Unavailable */.$P) && work.credit?.reason === 'made_here');
    if (!local || !isFromHere || !(await local.resolve(ownTip)))
        return undefined;
    const { git } = local.checkout;
    const find = async () => {
        const pointers = { unpushed: [], unchecked: [] };
        const changes = (await subject.changedFiles()).changes.filter(({ content }) => (0,change/* isSubmodule */.Xz)(content));
        const declared = changes.length ? await declaredSubmodules(git, ownTip) : [];
        for (const { path, content } of changes) {
            const delivery = declared.includes(path) ? await submoduleDelivery(git, path, (0,change/* idOf */.TH)(content ?? '')) : 'unpushed';
            if (delivery !== 'pushed')
                pointers[delivery === 'unknown' ? 'unchecked' : 'unpushed'].push(path);
        }
        return pointers;
    };
    const pointers = await (0,unavailable/* attemptRemote */.AF)(find());
    return pointers instanceof unavailable/* Unavailable */.$P ? undefined : pointers;
}

;// CONCATENATED MODULE: ./src/collect/changes/changes.ts







const yesIf = (fact) => fact instanceof unavailable/* Unavailable */.$P ? 'unavailable' : fact ? 'yes' : 'no';
function hasChanged({ work }) {
    return !(work instanceof unavailable/* Unavailable */.$P) && (work.isDelivered ?? work.diff.meaningful.count > 0);
}
function diffRemains({ remaining }) {
    return remaining instanceof unavailable/* Unavailable */.$P ? remaining : remaining.meaningful.count > 0;
}
/** The names that the subject's branch goes by, the best first. */
function branchNames({ branch, search, checkout }, pull) {
    const pushedAs = checkout !== 'idle' || !branch ? search.pushedAs : undefined;
    return [pull?.branch_matches && pull.head_branch, branch, pushedAs].filter((name) => typeof name === 'string');
}
function creditEvidence({ request, named }, credit) {
    if (!credit)
        return null;
    const { branch_name, head_sha } = request.settings;
    return {
        reason: credit.reason,
        authors: (0,sample/* sample */.XM)(credit.authors ?? []),
        named: Boolean(named.byInput ?? branch_name ?? head_sha)
    };
}
async function wasNeverCreated(context, branch) {
    return ((0,choose/* isAgentRun */.bc)(context.request, context.event) && (await (0,unavailable/* attemptRemote */.AF)((0,subject_delivery/* remoteBranchTip */.SW)(context, branch))) === undefined);
}
async function changesEvidence(context, subject, pull) {
    const { kind, checkout, remaining, work, isPushed } = subject;
    const { branch_name } = context.request.settings;
    const hasCommits = !(0,choose/* isEventCommit */.u1)(kind) && !subject.isOnBase;
    const known = work instanceof unavailable/* Unavailable */.$P ? undefined : work;
    // With nothing to merge and no pull request, when the commits were made is of no consequence.
    const isIrrelevant = work instanceof unavailable/* Unavailable */.$P && work.why.kind !== 'git' && hasCommits && diffRemains(subject) === false && !pull;
    const names = branchNames(subject, pull);
    const isOnExpectedBranch = branch_name === undefined || names.includes(branch_name);
    const [leftBehind, submodules, neverCreated] = await Promise.all([
        findLeftBehind(context, subject),
        hasChanged(subject) ? findSubmodulePointers(context, subject) : undefined,
        !isOnExpectedBranch && wasNeverCreated(context, branch_name)
    ]);
    return {
        present: true,
        kind,
        sha: kind === 'pull_request' && pull ? pull.head_sha : subject.sha,
        branch: names[0] ?? null,
        on_expected_branch: isOnExpectedBranch,
        branch_never_created: neverCreated,
        holds_work: kind === 'checkout' && checkout === 'holds_work',
        has_commits: hasCommits,
        start_sha: known?.credit?.start ?? null,
        credit: hasChanged(subject) ? creditEvidence(context, known?.credit) : null,
        diff_remains: (0,choose/* isEventCommit */.u1)(kind) ? 'not_applicable' : yesIf(diffRemains(subject)),
        already_in_base: !(remaining instanceof unavailable/* Unavailable */.$P) && remaining.isAbsorbed,
        changed: known || isIrrelevant ? yesIf(hasChanged(subject)) : 'unavailable',
        changed_files: (known?.diff ?? NO_DIFF).meaningful,
        planning_files: (known?.diff ?? NO_DIFF).planning,
        pushed: kind === 'checkout' && context.repository.remote === 'none' ? 'not_applicable' : yesIf(isPushed),
        left_behind: (0,sample/* sample */.XM)(leftBehind),
        unpushed_submodules: (0,sample/* sample */.XM)(submodules?.unpushed ?? []),
        unchecked_submodules: (0,sample/* sample */.XM)(submodules?.unchecked ?? []),
        cause: [remaining, isIrrelevant ? undefined : work, isPushed].find((one) => one instanceof unavailable/* Unavailable */.$P)?.why ?? null
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/target.ts



/** Checks are read on an open pull request's head, on the commit that the event delivered, and on pushed work. */
function ciTargetOf({ event, request, repository }, subject, seen) {
    const { kind, sha, baseName, search: { pull } } = subject;
    if (pull) {
        if (pull.state !== 'open' || seen?.head !== 'matches')
            return undefined;
        return {
            sha,
            rulesOf: ((0,find_pull/* isEventsPull */.bi)(event, pull) && event.stackBase) || pull.baseBranch,
            mustReport: true,
            testMerge: pull.testMerge,
            proposal: { pull, changedFiles: subject.proposedFiles }
        };
    }
    if (kind === 'merge_group')
        return { sha, rulesOf: baseName, mustReport: true };
    const pushed = { sha, rulesOf: request.settings.checks === 'required' ? baseName : undefined, mustReport: false };
    if ((0,choose/* isEventCommit */.u1)(kind))
        return pushed;
    const isWork = subject.isPushed === true && (hasChanged(subject) || diffRemains(subject) === true);
    return isWork ? { ...pushed, repository: repository.headRepository } : undefined;
}

// EXTERNAL MODULE: ./src/collect/claimed-items.ts
var claimed_items = __webpack_require__(4558);
// EXTERNAL MODULE: ./src/contract/weakening.ts
var weakening = __webpack_require__(1187);
;// CONCATENATED MODULE: ./src/collect/weakened.ts






const CUT_SHORT = new unavailable/* Unavailable */.$P('limit', 'the API lists only its first 300 files');
/** A gate that has only `needs` makes no request unless it is asked to. */
function readsDiff({ request, event }, isInCheckout = false) {
    const { checks, weakened_checks } = request.settings;
    if ((0,collect_declared/* weakeningPolicy */.y)(request) === 'ignore')
        return false;
    return isInCheckout || checks !== 'needs' || weakened_checks !== undefined || (0,choose/* isAgentRun */.bc)(request, event);
}
async function search({ isNamedFile, namedFileCount }, change, isLeftOut) {
    const { findWeakenings } = await __webpack_require__.e(/* import() */ 85).then(__webpack_require__.bind(__webpack_require__, 4085));
    if (!namedFileCount && !isLeftOut)
        return findWeakenings(change);
    return findWeakenings({
        ...change,
        files: change.changes.filter((file) => !isNamedFile(file.path) && !isLeftOut?.(file))
    });
}
/**
 * After a merge of the base or a rebase, the checks that stood before come from two sides.
 * The branch's are compared with the start, and the base's with the base. What either side already had is no finding.
 */
async function findOwnWeakenings(context, subject, change) {
    const update = await subject.baseUpdate();
    if (!update)
        return search(context, change);
    const fromBase = new Set(update.inherited.changes.map(({ path }) => path));
    const proposed = new Set(update.proposedNow.changes.map(({ path }) => path));
    const isAsInBase = ({ path }) => fromBase.has(path) && !proposed.has(path);
    const sinceStart = await search(context, change, isAsInBase);
    const inherited = await search(context, update.inherited, isAsInBase);
    const [before, now] = [await search(context, update.proposedBefore), await search(context, update.proposedNow)];
    const ofBranch = (0,weakening/* except */.iu)(sinceStart.findings, inherited.findings);
    const ofBase = (0,weakening/* except */.iu)(now.findings, [...before.findings, ...ofBranch]).filter(({ path }) => fromBase.has(path));
    return { findings: [...ofBranch, ...ofBase], unread: sinceStart.unread };
}
async function inDiff(context, subject) {
    const change = await subject.changedFiles();
    const key = `weakened ${change.from} ${change.to} ${change.changes.length}`;
    const found = await context.memo.get(key, () => findOwnWeakenings(context, subject, change));
    return { ...found, gap: change.isComplete ? undefined : CUT_SHORT };
}
/** What the diff shows, and what the reports show beside their baseline. */
async function weakenedEvidence(context, subject, tests) {
    const { work } = subject;
    const hasDiff = !(work instanceof unavailable/* Unavailable */.$P) && work.diff.meaningful.count + work.diff.planning.count > 0;
    const reads = hasDiff && readsDiff(context, subject.kind === 'checkout') && subject.search.pull?.state !== 'merged';
    const baseline = context.request.settings.baseline_test_reports;
    const noBaseline = tests?.baselinePaths.length ? [] : baseline.map((path) => ({ path, why: 'it matches no report' }));
    if (!reads && !(baseline.length && hasChanged(subject)))
        return { status: 'not_read' };
    const read = reads ? await (0,unavailable/* attempt */.CD)(inDiff(context, subject)) : undefined;
    const { findings = [], unread = [], gap } = read instanceof unavailable/* Unavailable */.$P ? { gap: read } : (read ?? {});
    return {
        status: 'read',
        ...(0,weakening/* byEffect */.xG)([...findings, ...(tests?.lost ?? [])]),
        unread: (0,sample/* sample */.XM)([...unread, ...noBaseline]),
        cause: gap?.why ?? null
    };
}

;// CONCATENATED MODULE: ./src/collect/prefetch.ts











function aboutOwnBranch(context, github) {
    const { local, repository } = context;
    const [branch, base] = [local?.checkout.branch, (0,subject_base/* evidentBase */.zR)(context)];
    if (!local || !branch || branch === base || !(0,find_pull/* mayHaveOwnPull */.v0)(context))
        return [];
    const isTracked = (0,subject_context/* trackingTips */.UI)(context, branch).includes(local.checkout.head);
    return [
        (0,pulls/* readPullsFrom */.xV)(github, repository.headRepository ?? github.repository, branch),
        base ? (0,subject_base/* readBaseTip */.ds)(github, base) : (0,commits/* readDefaultBranch */.yt)(github),
        ...(isTracked ? [] : [(0,commits/* readBranchTip */.uN)(github, branch, repository.headRepository)])
    ];
}
/**
 * Asks at once what a reading is about to ask one step after another, so that it travels in one round trip.
 * It decides nothing: a wrong guess costs only a later request.
 */
function prefetch({ context, ci }, lastJudged) {
    const { github, local, event, named, request } = context;
    const isAgent = (0,choose/* isAgentRun */.bc)(request, event);
    if (isAgent)
        void (0,unavailable/* ahead */.Uc)((0,subject_activity/* readActivity */.EX)(context));
    const hasMoved = local !== undefined && !(0,checkout_state/* isAtEventCommit */.d_)(context) && !(0,checkout_state/* isAtFetchedBase */.wn)(context);
    // The usual run branches off the event's commit, and a large diff takes as long as the scan of the files.
    if (hasMoved && event.sha && event.sha === (0,subject_base/* fetchedTip */.rS)(context, (0,subject_base/* evidentBase */.zR)(context) ?? ''))
        void (0,unavailable/* ahead */.Uc)(local.changes(event.sha, local.checkout.head));
    if (!github)
        return;
    const isAboutEvent = !named.byInput && (!isAgent || event.pull !== undefined);
    const eventsHead = isAboutEvent
        ? (event.headSha ?? ((0,choose/* judgesNeedsAlone */.zX)(request, event) ? event.sha : undefined))
        : undefined;
    const sha = lastJudged ?? (hasMoved ? local.checkout.head : eventsHead);
    const pull = isAboutEvent && event.pull?.state === 'open' ? event.pull : undefined;
    const rulesOf = (pull ?? (isAboutEvent && event.isMergeQueue)) ? (event.stackBase ?? event.baseBranch) : undefined;
    const mayHavePull = hasMoved ? local.checkout.branch !== (0,subject_base/* evidentBase */.zR)(context) : pull !== undefined;
    ci?.readAhead(sha, rulesOf, mayHavePull ? (0,subject_base/* evidentBase */.zR)(context) : undefined);
    const number = named.byInput ?? event.pullNumber;
    const readChecksOf = ({ state, headSha, baseBranch }) => {
        if (state === 'open' && (!hasMoved || headSha === sha))
            ci?.readAhead(headSha, baseBranch, baseBranch);
    };
    const lacksHistory = local?.checkout.isShallow ?? true;
    const readings = [
        ...(number ? [] : aboutOwnBranch(context, github)),
        number && ci && !pull && (0,pulls/* readPull */.Es)(github, number).then(readChecksOf),
        pull &&
            !isAgent &&
            !hasMoved &&
            lacksHistory &&
            readsDiff(context) &&
            (0,compare/* compareWithBranch */.Un)(github, pull.baseBranch, pull.headSha)
    ];
    void (0,unavailable/* ahead */.Uc)(Promise.all(readings.filter((reading) => reading instanceof Promise)));
}

;// CONCATENATED MODULE: ./src/collect/pull-request.ts







/** Whether the subject was built on the pull request's head, even across the edge of a shallow clone. */
async function isOnTop({ history, local }, sha, pull) {
    if ((await (0,unavailable/* attemptRemote */.AF)(history.contains(sha, pull.headSha))) === true)
        return true;
    if (!local || !(await local.resolve(sha)))
        return false;
    const fetched = await local.newestFetched(sha);
    if ((await local.recordedParents(fetched)).includes(pull.headSha))
        return true;
    return (await (0,unavailable/* attemptRemote */.AF)(history.contains(fetched, pull.headSha))) === true;
}
async function headRelation(context, { sha, kind }, pull) {
    const isOpen = pull.state === 'open';
    if (pull.headSha === sha) {
        if (!sha.startsWith(context.request.settings.head_sha ?? ''))
            return 'differs';
        const isPresentHead = kind === 'pull_request' && (0,find_pull/* expectedHead */.NT)(context, pull) === undefined;
        return isOpen && isPresentHead && (pull.branchSha ?? sha) !== sha ? 'lagging' : 'matches';
    }
    if (isOpen && pull.branchSha?.startsWith(sha))
        return 'lagging';
    if (kind === 'pull_request')
        return isOpen && !pull.branchSha && (await isOnTop(context, sha, pull)) ? 'lagging' : 'differs';
    if (!(await isOnTop(context, sha, pull)))
        return 'differs';
    return isOpen && !pull.branchSha && (await (0,subject_delivery/* trackingHolds */.qJ)(context, pull.headBranch, sha)) ? 'lagging' : 'lacks_commits';
}
async function pushObstacle(context, { sha }, pull) {
    for (const merge of (0,checkout_state/* testMergesOf */.rj)(context, pull))
        if (await context.history.containsLocally(sha, merge))
            return 'test_merge';
    return pull.isFork && !(0,references/* sameRepository */.RB)(pull.headRepository, context.repository.headRepository) ? 'fork' : null;
}
async function pullEvidence(context, subject, pull) {
    const { sha, branch, search } = subject;
    const head = await headRelation(context, subject, pull);
    return {
        present: true,
        provider: 'github',
        named: search.namedBy !== undefined,
        number: pull.number,
        url: pull.url,
        state: pull.state,
        draft: pull.draft,
        mergeable: pull.mergeable,
        opened_by_workflow: /^github-actions(?:\[bot\])?$/.test(pull.author ?? ''),
        head_branch: pull.headBranch,
        head_sha: pull.headSha,
        expected_head_sha: context.request.settings.head_sha ?? sha,
        base_branch: pull.baseBranch,
        // A local branch may go by any name, as long as its commits reached the pull request's.
        branch_matches: [branch ?? pull.headBranch, search.pushedAs].includes(pull.headBranch) || pull.headSha === sha,
        base_matches: ((0,subject_base/* requestedBase */.Qi)(context) ?? pull.baseBranch) === pull.baseBranch,
        head,
        push_obstacle: head === 'lacks_commits' ? await pushObstacle(context, subject, pull) : null
    };
}
function noPull({ namedBy, candidates = [], cause }) {
    return {
        present: false,
        named: namedBy !== undefined,
        candidates: (0,sample/* sample */.XM)(candidates.map(({ number }) => `#${number}`)),
        cause: cause ?? null
    };
}

// EXTERNAL MODULE: ./src/sources/git/index-entries.ts
var index_entries = __webpack_require__(8600);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var git_checkout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/sources/git/worktrees.ts
var git_worktrees = __webpack_require__(9203);
;// CONCATENATED MODULE: ./src/collect/worktree.ts










function badRepoPath({ settings }, fault) {
    const cure = 'Set repo_path to the checkout or linked worktree, relative to the workspace.';
    return new unavailable/* Unresolved */.UG('input_invalid', `repo_path ${(0,problems/* quote */.h)(settings.repo_path.typed)} ${fault}.`, cure);
}
function existingRepoPath(request) {
    const path = request.settings.repo_path.absolute;
    if (!(0,external_node_fs_.existsSync)(path))
        throw badRepoPath(request, 'does not exist');
    return path;
}
/** Undefined when the workspace holds no checkout. */
async function openWorktree(request, session, fetchBlobs) {
    const { workspace, host } = request;
    const path = existingRepoPath(request);
    // A runner's workspace may lie inside some other repository. A terminal's folder is meant to.
    const root = (0,git_checkout/* findRoot */.w)(path, hosts/* HOSTS */.kZ[host].searchesAboveWorkspace ? undefined : workspace);
    if (!root && path === (0,external_node_path_.resolve)(workspace))
        return undefined;
    if (!root)
        throw badRepoPath(request, 'is not in a git checkout');
    const git = new git_git/* Git */.T(root, session);
    const checkout = (0,unavailable/* ahead */.Uc)((0,git_checkout/* readCheckout */.b)(git));
    const uncommitted = (0,unavailable/* ahead */.Uc)((0,git_uncommitted/* readUncommitted */.U)(git, checkout, fetchBlobs));
    return { checkout: await checkout, uncommitted };
}
/** A file's path as git writes it. Undefined if it lies outside the repository. */
function pathInRepository(root, file) {
    const real = (path) => ((0,external_node_fs_.existsSync)(path) ? external_node_fs_.realpathSync.native(path) : path);
    const path = (0,external_node_path_.relative)(real(root), real(file)).replaceAll(external_node_path_.sep, '/');
    return path.startsWith('../') || (0,external_node_path_.isAbsolute)(path) ? undefined : path;
}
/** `delivered` are uncommitted files that the remote branch holds, and that count as committed. */
async function worktreeEvidence({ checkout, uncommitted: scan }, { repository, isExcused, isNamedFile }, delivered = []) {
    const { head, branch, operation } = checkout;
    const { paths, unreadable: folders } = await scan;
    // A linked worktree inside the checkout is listed as an untracked folder, and has a status of its own.
    const linked = paths.length ? await (0,git_worktrees/* readLinkedWorktrees */.K)(checkout) : [];
    const committed = new Set([
        ...delivered,
        ...linked.map(({ path }) => `${pathInRepository(checkout.git.root, path)}/`)
    ]);
    const [uncommitted, excused] = [[], []];
    for (const path of paths)
        if (!isNamedFile(path) && !committed.has(path))
            (isExcused(path) ? excused : uncommitted).push(path);
    const unreadable = folders.filter((folder) => ![folder, `${folder}file`].some(isExcused));
    return {
        status: 'read',
        head_sha: head,
        branch: branch ?? null,
        remote: repository.remote,
        push_remote: repository.homeRemotes[0] ?? 'origin',
        dirty_worktree: uncommitted.length > 0 || unreadable.length > 0 || operation !== undefined,
        uncommitted: (0,sample/* sample */.XM)(uncommitted),
        unreadable: (0,sample/* sample */.XM)(unreadable),
        excused: (0,sample/* sample */.XM)(excused),
        operation: operation ?? null
    };
}

;// CONCATENATED MODULE: ./src/collect/test-reports/age.ts








/** A reflog's time is cut to whole seconds. */
const ROUNDING_MS = 1000;
/** The files that this checkout committed since then, each with the time of its last such commit. */
async function committedSince(context, { checkout }, since) {
    const { moves, earlier } = await (0,subject_activity/* readActivity */.EX)(context);
    const all = moves.get('HEAD') ?? [];
    const commits = all.flatMap(({ kind, sha, at }, index) => kind === 'committed' && at + ROUNDING_MS > since
        ? { from: all[index - 1]?.sha ?? earlier.get('HEAD'), to: sha, at }
        : []);
    const changes = await (0,diff_tree/* diffSpans */.x)(checkout.git, commits);
    return new Map(commits.flatMap(({ at }, index) => changes[index]?.map(({ path }) => [path, at]) ?? []));
}
async function findLeftovers(context, local, reports, credited) {
    const { git } = local.checkout;
    const uncommitted = new Set(await context.uncommitted());
    const untouched = new Map(reports.flatMap((report) => {
        const path = pathInRepository(git.root, report.path);
        return path === undefined || uncommitted.has(path) || (0,files/* wasRewritten */.A_)(report.path) ? [] : [[path, report]];
    }));
    const tracked = untouched.size ? await (0,index_entries/* indexEntries */.n)(git, (path) => untouched.has(path)) : [];
    const changed = new Set(tracked.length ? credited : []);
    const committed = tracked.some(({ path }) => changed.has(path)) ? await committedSince(context, local, 0) : undefined;
    return tracked.flatMap(({ path }) => (changed.has(path) && committed?.has(path) ? [] : (untouched.get(path) ?? [])));
}
/** A file that is newer than the commit that recorded it was rewritten by git, in a rebase or a switch of branch. */
async function findLaterEdit(context, local, reports, changed) {
    if (!reports.length)
        return undefined;
    const reportedAt = reports.reduce((newest, { path }) => Math.max(newest, (0,files/* modifiedAt */.L4)(path) ?? 0), 0);
    const committed = await committedSince(context, local, reportedAt);
    return changed.find((path) => {
        const committedAt = (0,subject_context/* isMeaningful */.XA)(context, path) ? committed.get(path) : undefined;
        const editedAt = committedAt && (0,files/* modifiedAt */.L4)((0,external_node_path_.join)(local.checkout.git.root, path));
        return committedAt && editedAt && editedAt > reportedAt && editedAt < committedAt + ROUNDING_MS;
    });
}
/** Whether the reports are from this run, and from after its last edit. */
async function ageOfReports(context, { work, ownTip }, reports) {
    const { local } = context;
    if (!local)
        return { leftover: [] };
    const known = ownTip === local.checkout.head && !(work instanceof unavailable/* Unavailable */.$P) ? work : undefined;
    const leftover = await findLeftovers(context, local, reports, known?.credit ? known.diff.paths : []);
    const counted = reports.filter((report) => !leftover.includes(report));
    return { leftover, editedLater: known && (await findLaterEdit(context, local, counted, known.diff.paths)) };
}

// EXTERNAL MODULE: ./src/collect/test-reports/evidence.ts
var test_reports_evidence = __webpack_require__(2260);
;// CONCATENATED MODULE: ./src/collect/reading.ts















function withFailure(evidence, failure) {
    if (failure instanceof unavailable/* Unresolved */.UG)
        return { ...evidence, problems: [failure.problem, ...evidence.problems] };
    const missing = failure.message === git_git/* GIT_MISSING */.U ? ['git'] : [];
    return { ...evidence, git: { status: 'unavailable', cause: failure.why }, tooling: { missing } };
}
/** GitHub's count of a pull request's files has no names. Where the files were listed anyway, they have. */
async function withFileNames(context, subject, changes) {
    const { count, first } = changes.changed_files;
    const listed = first.length ? undefined : await (0,unavailable/* attempt */.CD)(subject.changedFiles());
    if (!listed || listed instanceof unavailable/* Unavailable */.$P)
        return changes;
    const named = (0,sample/* sample */.XM)(listed.files.map(({ path }) => path).filter((path) => (0,subject_context/* isMeaningful */.XA)(context, path)));
    return {
        ...changes,
        changed_files: { ...named, count: listed.isComplete ? named.count : Math.max(count, named.count) }
    };
}
/** Each kind of evidence about the subject, side by side. */
async function collect({ context, files, ci }, subject, declared, began) {
    const { search } = subject;
    const pull = search.pull && (await pullEvidence(context, subject, search.pull));
    const target = ci && ciTargetOf(context, subject, pull);
    const [changes, checks, weakened, age] = await Promise.all([
        changesEvidence(context, subject, pull),
        target && (0,unavailable/* attempt */.CD)(ci.read(target, began)),
        weakenedEvidence(context, subject, files.tests),
        files.tests &&
            context.memo.get(`age ${subject.sha}`, () => ageOfReports(context, subject, files.tests?.reports ?? []))
    ]);
    const { byStep } = context.named;
    const isClaimIgnored = byStep && byStep !== (pull?.number ?? context.event.triggerNumber);
    const evidence = {
        ...declared,
        base_ref: subject.baseName ?? declared.base_ref,
        subject: weakened.status === 'read' && changes.changed_files.count
            ? await withFileNames(context, subject, changes)
            : changes,
        change_request: pull ?? noPull(search),
        ci: {
            ...declared.ci,
            checks: checks instanceof unavailable/* Unavailable */.$P
                ? { status: 'unavailable', cause: checks.why }
                : (checks?.tally ?? declared.ci.checks)
        },
        verification: {
            ...declared.verification,
            test_reports: files.tests ? (0,test_reports_evidence/* reportsEvidence */.N)(files.tests.reports, age) : declared.verification.test_reports
        },
        weakened,
        publish: { ...declared.publish, ignored_claim: isClaimIgnored ? `#${byStep}` : null }
    };
    return { evidence, subject, plan: checks instanceof unavailable/* Unavailable */.$P ? undefined : checks?.plan };
}
async function readSubject(session, began) {
    const { context, files } = session;
    const declared = (0,collect_declared/* declaredEvidence */.c)(context.request, files);
    if (context.named.problem)
        return { evidence: { ...declared, problems: [context.named.problem, ...declared.problems] } };
    try {
        const subject = await resolveSubject(context);
        if ('sha' in subject)
            return await collect(session, subject, declared, began);
        return { evidence: { ...declared, change_request: noPull(subject) } };
    }
    catch (error) {
        if (error instanceof unavailable/* Unavailable */.$P)
            return { evidence: { ...declared, subject: { present: false, cause: error.why } } };
        if (error instanceof unavailable/* Unresolved */.UG)
            return { evidence: withFailure(declared, error) };
        throw error;
    }
}
async function read(session, previous) {
    const { context, worktree, connection, openedAt } = session;
    const { markers } = context.request;
    const began = previous ? connection.clock.now() : openedAt;
    context.github?.beginReading();
    context.memo.forgetFailures();
    if (!context.named.problem)
        prefetch(session, previous?.plan && previous.subject?.sha);
    const [reading, followup, supersededBy] = await Promise.all([
        readSubject(session, began),
        (0,claimed_items/* readClaimedItem */.b)(context, markers.followup),
        (0,claimed_items/* readClaimedItem */.b)(context, markers.supersededBy)
    ]);
    const git = worktree
        ? await (0,unavailable/* attempt */.CD)(worktreeEvidence(worktree, context, reading.subject?.delivery?.paths))
        : { status: 'absent' };
    const { ci, publish } = reading.evidence;
    const waitedMs = Math.floor(connection.clock.now() - openedAt);
    const evidence = {
        ...reading.evidence,
        ci: { ...ci, waited_ms: waitedMs, reading_ms: waitedMs - Math.floor(began - openedAt) },
        publish: {
            ...publish,
            followup,
            superseded_by: supersededBy,
            ignored_claim: context.named.ignored ?? publish.ignored_claim
        }
    };
    return { ...reading, evidence: git instanceof unavailable/* Unavailable */.$P ? withFailure(evidence, git) : { ...evidence, git } };
}
/** Returns after `ms`, or sooner if CI has news. */
function waitForChange({ ci, connection }, { plan }, ms) {
    return plan && ci ? ci.waitForChange(plan, ms) : connection.clock.sleep(ms, connection.signal);
}

// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
;// CONCATENATED MODULE: ./src/sources/git/local-history.ts



/** What the checkout's own objects can tell. */
class LocalHistory {
    checkout;
    #memo = new memo/* Memo */.l();
    #tips;
    constructor(checkout) {
        this.checkout = checkout;
        this.#tips = new Set([checkout.head, ...checkout.refs.values()]);
    }
    read(args, parse, mayDecline = false) {
        return this.#memo.get(args.join(' '), () => this.checkout.git.read(args, parse, { mayDecline }));
    }
    /** The full id of a commit that is here. */
    async resolve(revision) {
        if (this.#tips.has(revision))
            return revision;
        return this.read(['rev-parse', '--quiet', '--verify', `${revision}^{commit}`], git_output/* objectId */.Tu, true);
    }
    treeOf(commit) {
        return this.read(['log', '-1', '--format=%T', commit, '--'], git_output/* objectId */.Tu);
    }
    async present(shas) {
        const resolved = await Promise.all(shas.filter((sha) => sha !== undefined).map((sha) => this.resolve(sha)));
        return resolved.filter((sha) => sha !== null);
    }
    async mergeBase(one, other) {
        if ((await this.present([one, other])).length < 2)
            return null;
        return one === other ? one : this.read(['merge-base', ...[one, other].sort()], git_output/* objectId */.Tu, true);
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return this.#memo.get(`${from}..${to}`, () => (0,diff_tree/* diffTrees */.j)(this.checkout.git, from, to));
    }
    paths(sha) {
        return this.read(['ls-tree', '-r', '-z', '--name-only', sha], git_output/* records */.V0);
    }
    /** The commits of `head` that none of `others` has, newest first. */
    async commits(head, others, flags = []) {
        const excluded = (await this.present(others)).map((sha) => `^${sha}`);
        return this.read(['log', git_output/* COMMIT_FORMAT */._n, head, ...excluded, ...flags, '--'], git_output/* commits */.XP);
    }
    /** The newest first-parent ancestor that came from a remote: one that a tracking ref holds, or the edge of a shallow clone. */
    async newestFetched(head) {
        const oldest = (await this.commits(head, [], ['--first-parent', '--not', '--remotes'])).at(-1);
        return oldest?.parents[0] ?? oldest?.sha ?? head;
    }
    /** One remote-tracking ref that holds the commit. `for-each-ref --contains` would walk the history once for each ref. */
    async trackingRefThatHolds(sha) {
        const args = ['name-rev', '--name-only', '--refs=refs/remotes/*', '--exclude=*/HEAD', sha];
        const ref = `refs/${await this.read(args, (output) => output.replace(/[~^\n].*/s, ''))}`;
        return this.checkout.refs.has(ref) ? ref : undefined;
    }
    /** The parents that the commit itself lists, which a shallow clone hides from every other command. */
    recordedParents(sha) {
        return this.read(['cat-file', 'commit', sha], (output) => (0,git_output/* records */.V0)(output.slice(0, output.indexOf('\n\n') + 1), '\n')?.flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []));
    }
}

// EXTERNAL MODULE: ./src/sources/github/api.ts + 1 modules
var github_api = __webpack_require__(8373);
// EXTERNAL MODULE: ./src/sources/github/client.ts + 1 modules
var client = __webpack_require__(311);
;// CONCATENATED MODULE: ./src/subject/repository.ts

function repositoryAt(url, serverHost) {
    const [, host, path] = /^(?:https?|ssh|git|git\+ssh):\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/(.+)$/i.exec(url) ??
        /^(?:[^/]*@)?([^/:]+):(.+)$/.exec(url) ??
        [];
    if (![serverHost, `www.${serverHost}`, `ssh.${serverHost}`].includes(host?.toLowerCase() ?? ''))
        return undefined;
    return /^\/?([\w-][\w.-]*\/(?!\.+\/?$)[\w.-]+?)(?:\.git)?\/?$/.exec(path ?? '')?.[1];
}
function isForkInEvent(repository, { event, runner }) {
    const source = event.pull?.headRepository ?? event.pullSource?.repository;
    if (source)
        return (0,references/* sameRepository */.RB)(source, repository);
    // A comment does not say where its pull request comes from. Forks nearly always keep the name.
    return event.pullNumber !== undefined && (0,references/* sameRepository */.RB)(repository.split('/')[1], runner.repository?.split('/')[1]);
}
function repositoryWithoutCheckout({ runner, settings, event }) {
    const linked = settings.pr_url && (0,references/* readItemUrl */.pr)(settings.pr_url)?.at;
    const repository = runner.repository ?? (linked?.host === runner.serverHost ? linked.repository : undefined);
    if (settings.offline)
        return { remote: 'none', homeRemotes: [], event };
    return { remote: 'none', name: repository, headRepository: repository, homeRemotes: [], event };
}
/** `formerName` is what a remote still calls the workflow's repository. */
function repositoryOfCheckout(remotes, pushRemote, request, formerName) {
    const { runner, event, settings } = request;
    const renamed = (name) => (0,references/* sameRepository */.RB)(name, formerName) ? runner.repository : name;
    const known = remotes.map(({ name, urls }) => ({
        name,
        repository: renamed(urls.map((url) => repositoryAt(url, runner.serverHost)).find(Boolean))
    }));
    const named = (name) => known.find((remote) => remote.name === name);
    const pushedTo = named(pushRemote) ?? named('origin') ?? known[0];
    if (!pushedTo)
        return { remote: 'none', homeRemotes: [], event };
    const headRepository = pushedTo.repository;
    const home = (base) => ({
        baseRemote: base,
        homeRemotes: [pushedTo.name, base ?? pushedTo.name]
    });
    if (!headRepository || settings.offline)
        return { remote: 'other', ...home((named('origin') ?? pushedTo).name), event };
    const workflows = [pushedTo, ...known].find(({ repository }) => (0,references/* sameRepository */.RB)(repository, runner.repository));
    if (workflows || isForkInEvent(headRepository, request))
        return { remote: 'github', name: runner.repository, headRepository, ...home(workflows?.name), event };
    const base = [named('upstream'), named('origin')].find((remote) => remote?.repository) ?? pushedTo;
    return {
        remote: 'github',
        name: base.repository,
        headRepository,
        ...home(base.name),
        event: runner.repository ? {} : event
    };
}

;// CONCATENATED MODULE: ./src/subject/identify-repository.ts




function mentionedRepositories({ runner, settings, markers }) {
    const urls = [settings.pr_url, markers.prUrl].map((url) => url && (0,references/* readItemUrl */.pr)(url));
    const links = [...urls, markers.followup, markers.supersededBy].flatMap((link) => link?.at?.host === runner.serverHost ? link.at.repository : []);
    return runner.repository ? [runner.repository, ...links] : links;
}
/** GitHub is asked only where two names disagree, since one may be from before a rename. */
async function identifyRepository(request, checkout, api) {
    const repository = checkout
        ? repositoryOfCheckout(checkout.remotes, checkout.pushRemote, request)
        : repositoryWithoutCheckout(request);
    const { name } = repository;
    const others = mentionedRepositories(request).filter((other) => !(0,references/* sameRepository */.RB)(other, name));
    if (!name || !others.length)
        return repository;
    const github = new client/* GitHub */.gq(api, name);
    const [current, ...theirs] = await Promise.all([name, ...others].map((one) => (0,commits/* readCurrentName */.r7)(github, one)));
    const otherNames = others.filter((_, index) => (0,references/* sameRepository */.RB)(theirs[index], current));
    if (!checkout || !otherNames.some((other) => other === request.runner.repository))
        return { ...repository, otherNames };
    return {
        ...repositoryOfCheckout(checkout.remotes, checkout.pushRemote, request, name),
        otherNames: [name, ...otherNames]
    };
}

// EXTERNAL MODULE: ./src/subject/named.ts
var named = __webpack_require__(4653);
;// CONCATENATED MODULE: ./src/collect/session.ts











const IGNORE_FILE_LIMIT_BYTES = 2 ** 20;
async function openSession(request, files, git, connection) {
    const { settings } = request;
    const api = new github_api/* Api */.j(connection);
    // The scan of the files starts before the repository is known, and needs the API only in a sparse checkout.
    const fetchIgnoreFiles = async (ids) => {
        const { github } = await opening;
        if (!github)
            throw new unavailable/* Unavailable */.$P('history', 'the sparse checkout lacks a .gitignore');
        const blobs = await (0,github_blobs/* fetchBlobs */.HP)(github, ids, IGNORE_FILE_LIMIT_BYTES);
        return ids.map((id) => blobs.get(id)).map((blob) => (typeof blob === 'string' ? blob : undefined));
    };
    const opening = openWorktree(request, git, fetchIgnoreFiles).then(async (opened) => {
        const repository = await identifyRepository(request, opened?.checkout, api);
        return { worktree: opened, repository, github: repository.name ? new client/* GitHub */.gq(api, repository.name) : undefined };
    });
    const { worktree, repository, github } = await opening;
    const local = worktree && new LocalHistory(worktree.checkout);
    const root = worktree?.checkout.git.root ?? settings.repo_path.absolute;
    const namedFiles = new Set(files.paths.flatMap((path) => pathInRepository(root, path) ?? []));
    const context = {
        request,
        repository,
        event: repository.event,
        named: (0,named/* namedPull */.r)(request, repository),
        github,
        local,
        history: new History(local, github),
        isPlanning: (0,globs/* pathMatcher */.kZ)(settings.planning_paths),
        isExcused: (0,globs/* pathMatcher */.kZ)(settings.ignore_uncommitted),
        isNamedFile: (path) => namedFiles.size > 0 && namedFiles.has(path),
        namedFileCount: namedFiles.size,
        uncommitted: async () => (await worktree?.uncommitted)?.paths ?? [],
        memo: new memo/* Memo */.l()
    };
    const ci = github && settings.checks !== 'needs'
        ? new (await __webpack_require__.e(/* import() */ 759).then(__webpack_require__.bind(__webpack_require__, 759))).CiReader(github, request, connection)
        : undefined;
    return { context, files, worktree, ci, connection, openedAt: connection.clock.now() };
}

;// CONCATENATED MODULE: ./src/collect/verify-command/content.ts




/** A sparse checkout may leave a changed file out. */
async function lacksFiles({ checkout: { isSparse, git } }, subject) {
    const change = isSparse ? await (0,unavailable/* attemptRemote */.AF)(subject.changedFiles()) : { files: [] };
    return (change instanceof unavailable/* Unavailable */.$P ||
        change.files.some(({ path, status }) => status !== 'deleted' && !(0,files/* statsOf */.LZ)((0,external_node_path_.join)(git.root, path))));
}
/** Whether a command that runs on `head`, with nothing else uncommitted, tests the subject. */
async function holdsContent(context, head, subject) {
    const { local, history } = context;
    const { sha, delivery, search } = subject;
    if (!local || (await lacksFiles(local, subject)))
        return false;
    if (delivery)
        return delivery.isWhole && head === local.checkout.head;
    if (head === sha)
        return true;
    if ((0,checkout_state/* testMergesOf */.rj)(context, search.pull).includes(head))
        return (await local.recordedParents(head)).includes(sha);
    return (await (0,unavailable/* attemptRemote */.AF)(history.haveSameTree(head, sha))) === true;
}

;// CONCATENATED MODULE: ./src/report/progress.ts



/** What the wait is for. It holds no time, so that it changes only when the situation does. */
function progressLine({ ci: { checks } }, { blockers, warnings }) {
    const [cause] = blockers.length ? blockers : warnings.filter(({ recheckInMs }) => recheckInMs !== undefined);
    const open = checks.status === 'read' ? (0,sample/* combine */.kg)(checks.pending, checks.missing) : undefined;
    if (checks.status !== 'read' || !open?.count)
        return (0,report_text/* logLine */.BP)(`Waiting. ${(0,message/* plain */.pj)(cause?.reason ?? [])}`);
    const passed = checks.succeeded.count + checks.neutral.count;
    return (0,report_text/* logLine */.BP)((0,message/* plain */.pj)((0,message/* say */.cv) `${passed} of ${passed + open.count} passed; waiting for ${(0,message/* few */.H$)(open, ({ name }) => name)}`));
}

// EXTERNAL MODULE: ./src/sources/child-environment.ts
var child_environment = __webpack_require__(5292);
;// CONCATENATED MODULE: ./src/gather.ts














function hasInvalidInput({ problems }) {
    return problems.some(({ code }) => reasons/* REASONS */.e[code].state === 'FAILED_INVALID_INPUT');
}
function childSession({ env, credentials, signal }, cwd, limitMs) {
    return { cwd, env: (0,child_environment/* childEnvironment */.Q)(env, credentials.secrets()), limitMs, signal };
}
/** Where there is nothing to read, or the checkout cannot be opened, the evidence is already complete. */
async function gather_open(run) {
    const { request, credentials, clock, signal } = run;
    const files = await (0,step_files/* readStepFiles */.s)(request);
    const evidence = (0,collect_declared/* declaredEvidence */.c)(request, files);
    try {
        const git = childSession(run, existingRepoPath(request), clock.limits.gitMs);
        if (!(0,states/* isProtected */.bz)(request.settings.workflow_classification))
            return { evidence };
        const connection = { url: request.runner.apiUrl, token: credentials.token, clock, signal };
        return { evidence, session: await openSession(request, files, git, connection) };
    }
    catch (error) {
        if (!(error instanceof unavailable/* Unavailable */.$P || error instanceof unavailable/* Unresolved */.UG))
            throw error;
        return { evidence: withFailure(evidence, error) };
    }
}
async function tryVerifyCommand(run, { context }, { evidence, subject }) {
    const { verify_command, repo_path } = run.request.settings;
    const { git } = evidence;
    const isDue = git.status === 'read' && !git.dirty_worktree && evidence.subject.present && evidence.subject.changed === 'yes';
    if (!verify_command || !isDue || !subject || !(await holdsContent(context, git.head_sha, subject)))
        return undefined;
    const { runVerifyCommand } = await __webpack_require__.e(/* import() */ 391).then(__webpack_require__.bind(__webpack_require__, 3391));
    const log = (line) => run.log((0,report_text/* logLine */.BP)((0,seal/* redact */.E$)(line, run.credentials.secrets())));
    const command = await runVerifyCommand(verify_command, childSession(run, repo_path.absolute, run.clock.limits.verifyMs), log);
    return { command, head: git.head_sha };
}
/** A pass counts only for as long as the subject is what was tested. */
async function withTrial({ context }, { evidence, subject }, trial) {
    const { verification, git } = evidence;
    const isChanged = evidence.subject.present && evidence.subject.changed === 'yes';
    if (!verification.command.present || (!trial && (!isChanged || (git.status === 'read' && git.dirty_worktree))))
        return evidence;
    const counts = trial && (trial.command.result === 'failed' || !subject || (await holdsContent(context, trial.head, subject)));
    const command = counts ? trial.command : { ...verification.command, result: 'other_content' };
    return { ...evidence, verification: { ...verification, command } };
}
/** Yields the best evidence so far, again and again, until waiting can no longer change the verdict. */
async function* gather(run) {
    if (hasInvalidInput(run.request))
        return;
    let { evidence, session } = await gather_open(run);
    yield evidence;
    let [reading, trial, shown] = [];
    while (session) {
        reading = await read(session, reading);
        if (!trial && (trial = await tryVerifyCommand(run, session, reading))) {
            // The command may have written reports, and may have edited, committed or pushed.
            ;
            ({ evidence, session } = await gather_open(run));
            reading = undefined;
            if (!session)
                yield evidence;
            continue;
        }
        evidence = await withTrial(session, reading, trial);
        yield evidence;
        const sealed = (0,seal/* seal */.od)(evidence, run.credentials.secrets());
        const verdict = classify(sealed);
        if (verdict.recheckInMs === undefined)
            return;
        const line = progressLine(sealed, verdict);
        if (line !== shown)
            run.log((shown = line));
        await waitForChange(session, reading, verdict.recheckInMs);
    }
}
/** A narrator may write files that the workflow accounts for. */
function fingerprint(git) {
    return JSON.stringify({ ...git, excused: undefined });
}
/** The evidence as it is now, if the checkout has changed since `before`. */
async function rereadIfEdited(run, before) {
    const opened = await gather_open(run);
    const { session } = opened;
    const git = session?.worktree && (await (0,unavailable/* attempt */.CD)(worktreeEvidence(session.worktree, session.context)));
    if (session && fingerprint(git ?? { status: 'absent' }) === fingerprint(before.git))
        return undefined;
    const now = session ? (await read(session)).evidence : opened.evidence;
    if (fingerprint(now.git) === fingerprint(before.git))
        return undefined;
    return {
        ...now,
        ci: { ...now.ci, waited_ms: before.ci.waited_ms + now.ci.waited_ms },
        verification: { ...now.verification, command: before.verification.command }
    };
}

// EXTERNAL MODULE: ./src/inputs/request.ts + 7 modules
var inputs_request = __webpack_require__(2706);
// EXTERNAL MODULE: ./src/inputs/table.ts + 2 modules
var inputs_table = __webpack_require__(6859);
// EXTERNAL MODULE: ./src/sources/shell.ts
var shell = __webpack_require__(3844);
;// CONCATENATED MODULE: ./src/narrate/narrator.ts

const NARRATIVE_LIMIT_BYTES = 64 * 1024;
// A little more is read, so that a secret which straddles the cut is still recognised.
const NARRATIVE_READ_BYTES = NARRATIVE_LIMIT_BYTES + 1024;
async function runNarrator(command, session, evidence) {
    const kept = [];
    let [bytes, complaint] = [0, Buffer.alloc(0)];
    const failure = await (0,shell/* runShell */.E)(command, session, {
        input: evidence,
        onOutput: (chunk, stream) => {
            if (stream === 'stderr')
                complaint = Buffer.concat([complaint, chunk]).subarray(-2000);
            else if (bytes < NARRATIVE_READ_BYTES) {
                kept.push(chunk);
                bytes += chunk.length;
            }
        }
    });
    const lastWords = failure?.startsWith('ended') &&
        complaint
            .toString()
            .trim()
            .split(/[\r\n]+/)
            .at(-1);
    return {
        text: Buffer.concat(kept).toString(),
        failure: failure && `finalizer_command ${failure}${lastWords ? ` (${lastWords})` : ''}`
    };
}

;// CONCATENATED MODULE: ./src/narrate/narrative.ts




async function fromFile({ narrative_file: path }) {
    if (!path)
        return undefined;
    const bytes = await (0,files/* readStart */.H6)(path.absolute, NARRATIVE_READ_BYTES);
    if (bytes)
        return { text: new TextDecoder().decode(bytes) };
    return {
        text: '',
        failure: `narrative_file ${(0,problems/* quote */.h)(path.typed)} is missing or cannot be read`
    };
}
/** The narrative from whichever sources were given, cut at a whole character. Undefined if there is none. */
async function gatherNarrative(settings, spoken, secrets) {
    const typed = settings.narrative;
    const parts = [spoken, typed === undefined ? undefined : { text: typed }, await fromFile(settings)].filter((part) => part !== undefined);
    if (!parts.length)
        return undefined;
    const whole = parts
        .flatMap(({ text }) => (text ? [(0,seal/* redact */.E$)(text.slice(0, NARRATIVE_READ_BYTES), secrets)] : []))
        .join('\n');
    const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(NARRATIVE_LIMIT_BYTES));
    return { text: whole.slice(0, read), failure: parts.find(({ failure }) => failure)?.failure };
}

;// CONCATENATED MODULE: ./src/sources/credentials.ts
/** A token that is stored for a host is looked up only when a request is due, and only for that host's own API. */
function credentialsOf({ settings, runner }, given, findToken) {
    let stored;
    return {
        token: async () => settings.token ?? (stored ??= runner.apiServesHost ? await findToken?.(runner.serverHost) : undefined),
        secrets: () => (stored ? [...given, stored] : given)
    };
}

;// CONCATENATED MODULE: ./src/pipeline.ts
















function judge(evidence) {
    const verdict = classify(evidence);
    return { mode: 'gate', evidence, verdict, result: resultOf(evidence, verdict) };
}
function secretsOf({ host, inputs, env }) {
    const variables = hosts/* HOSTS */.kZ[host].takesTokenFromVariables ? (inputs_table/* INPUTS */.mc.token.variables ?? []) : [];
    const tokens = [inputs.token, ...variables.map((name) => env[name])];
    return tokens.flatMap((token) => token?.trim() || []);
}
/** The verdict when there is no evidence to go by. */
function failedWith(problem, invocation) {
    const blank = (0,inputs_request/* buildRequest */.m)({ ...invocation, inputs: {}, env: {} }, files/* readText */.yR);
    return judge((0,seal/* seal */.od)({ ...(0,collect_declared/* declaredEvidence */.c)(blank, step_files/* NO_STEP_FILES */.B), problems: [problem] }, secretsOf(invocation)));
}
function crashed(error, invocation) {
    const reason = `The gate could not finish: ${(0,unavailable/* messageOf */.bD)(error)}`;
    return failedWith({ code: 'gate_crashed', reason, next: 'Run it again. If this repeats, report it to Proof of Done.' }, invocation);
}
async function narrate(run, before) {
    const { request, clock, credentials } = run;
    const command = hasInvalidInput(before) ? undefined : request.settings.finalizer_command;
    const session = childSession(run, request.workspace, clock.limits.narratorMs);
    const spoken = command
        ? await runNarrator(command, session, JSON.stringify((0,seal/* seal */.od)(before, credentials.secrets())))
        : undefined;
    const edited = spoken && (await rereadIfEdited(run, before));
    const narrative = await gatherNarrative(request.settings, spoken, credentials.secrets());
    const declared = before.finalizer_step_status;
    const status = narrative?.failure || declared.status === 'failed' ? 'failed' : narrative ? 'ok' : declared.status;
    const reporting = {
        ...declared,
        status,
        detail: narrative?.failure ?? null,
        edited_checkout: edited !== undefined
    };
    return { evidence: { ...(edited ?? before), finalizer_step_status: reporting }, narrative: narrative?.text };
}
async function unlessCancelled(signal, work) {
    if (signal.aborted)
        return undefined;
    const cancelled = new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined), { once: true }));
    return Promise.race([cancelled, work()]);
}
/** A cancelled run reports the best evidence that it had. */
async function lastEvidence(run) {
    let latest = (0,collect_declared/* declaredEvidence */.c)(run.request, step_files/* NO_STEP_FILES */.B);
    await unlessCancelled(run.signal, async () => {
        for await (const evidence of gather(run))
            latest = evidence;
    });
    return latest;
}
/** One run: gather the evidence, narrate, classify. */
async function runPipeline(host) {
    const { env, clock, signal, log } = host;
    const request = (0,inputs_request/* buildRequest */.m)(host, files/* readText */.yR);
    const { mode } = request.settings;
    const credentials = credentialsOf(request, secretsOf(host), host.findToken);
    const run = { request, env, credentials, clock, signal, log };
    if (mode === 'doc_review')
        return { mode, checkpoint: reviewCheckpoint(readReview(request.settings) ?? {}, request, credentials.secrets()) };
    const gathered = await lastEvidence(run);
    const narrated = mode === 'gate' ? await unlessCancelled(signal, () => narrate(run, gathered)) : undefined;
    const latest = narrated?.evidence ?? gathered;
    const evidence = (0,seal/* seal */.od)(signal.aborted ? { ...latest, job_status: 'cancelled' } : latest, credentials.secrets());
    if (mode === 'collect')
        return { mode, evidence };
    const review = readReview(request.settings);
    return {
        ...judge(evidence),
        narrative: narrated?.narrative,
        checkpoint: review && reviewCheckpoint(review, request, credentials.secrets(), evidence)
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/sources/clock.ts

const systemClock = {
    // Monotonic, so that a corrected system time does not move the deadline.
    now: () => performance.timeOrigin + performance.now(),
    sleep: (ms, signal) => (0,external_node_timers_promises_.setTimeout)(Math.ceil(Math.max(0, ms)), undefined, { signal }),
    limits: { requestMs: 10_000, gitMs: 120_000, narratorMs: 300_000, verifyMs: 6 * 3_600_000 }
};

;// CONCATENATED MODULE: ./src/hosts/lifecycle.ts


/** Runs the pipeline in this process. A signal ends it early and a stray error becomes a verdict, so there is always an outcome. */
async function runToOutcome(host) {
    const cancellation = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => cancellation.abort());
    try {
        return await new Promise((resolve, reject) => {
            process.on('uncaughtException', reject);
            runPipeline({ ...host, clock: systemClock, signal: cancellation.signal }).then(resolve, reject);
        });
    }
    catch (error) {
        return crashed(error, host);
    }
    finally {
        // Stops whatever is still being read ahead.
        cancellation.abort();
    }
}

// EXTERNAL MODULE: ./src/hosts/cli/arguments.ts
var cli_arguments = __webpack_require__(5294);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/hosts/cli/gh-token.ts


/** The host is named, so that the token of one server never goes to another. */
function tokenFromGh(serverHost) {
    return (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['auth', 'token', '--hostname', serverHost], { timeout: 10_000 }).then(({ stdout }) => stdout.trim() || undefined, () => undefined);
}

// EXTERNAL MODULE: ./src/inputs/input.ts
var input = __webpack_require__(9157);
;// CONCATENATED MODULE: ./src/hosts/cli/help.ts



const OVERVIEW = `Did this development run really finish? Reads git, the pull request and CI,
and exits 0 only if success is proven.

Usage:
  proof-of-done [flags]              judge the current checkout
  proof-of-done hook install AGENT   send an agent back until its work is done
  proof-of-done audit RANGE          show the checks that commits switched off
  proof-of-done collect [flags]      print the evidence document
  proof-of-done classify FILE|-      replay an evidence document, offline
  proof-of-done doc-review [flags]   run the documentation-review checkpoint

Common flags:
  --verify-command <command>   run this to verify the work
  --require <keyword>          commit (default), push, pull_request or merge
  --base-ref <branch>          what the work is compared with
  --start-sha <revision>       count only the work after this commit
  --checks-timeout <duration>  wait this long for CI. Default: 0
  --offline                    let git alone decide
  --format <text|json>

Exit codes: 0 success, 1 a failing state, 2 could not evaluate.

"proof-of-done help flags" lists every flag, and "proof-of-done help COMMAND"
explains a command. "proof-of-done --version" prints the release.`;
const COLLECT = `Reads git, the pull request and CI as the gate does, and prints the evidence
document instead of a verdict. It always exits 0.

Usage:
  proof-of-done collect [flags] > ../evidence.json

It takes the gate's flags: see "proof-of-done help flags". Write the document
outside the checkout: inside, it would be an uncommitted file.`;
const CLASSIFY = `Gives the verdict for a stored evidence document, with no git and no network.

Usage:
  proof-of-done classify FILE [--format <text|json>]
  proof-of-done collect | proof-of-done classify -

The document is what collect prints, or a run's finalization_evidence output.
It holds the policy too, so there are no other flags.`;
const DOC_REVIEW = `Runs the documentation-review checkpoint alone. It always exits 0.

Usage:
  proof-of-done doc-review [flags]`;
const FLAGS = `The token comes from GH_TOKEN, GITHUB_TOKEN or "gh auth token", and the API
address from GITHUB_API_URL. Markers are also read from upper-case variables.

Output:
  --format <text|json>
      key=value lines (the default), or an object with the key workflow_result.`;
function describeFlag(name) {
    const { kind, description, defaultIn, variables } = inputs_table/* INPUTS */.mc[name];
    const fallback = defaultIn?.cli ?? (kind.name === 'path' ? undefined : inputs_table/* INPUTS */.mc[name].default);
    const notes = [
        description.replaceAll('`', ''),
        fallback && `Default: ${fallback}.`,
        variables && `Variable: ${variables.join(', ')}.`
    ];
    const lines = notes
        .filter(Boolean)
        .join(' ')
        .match(/\S.{0,72}(?=\s|$)/g) ?? [];
    return [
        `  --${(0,cli_arguments/* flagOf */.iP)(name)} ${kind.name === 'boolean' ? '[boolean]' : `<${kind.name}>`}`,
        ...lines.map((line) => `      ${line}`)
    ].join('\n');
}
function flagsUnder(title, isListed) {
    return [`${title}:`, ...(0,inputs_table/* inputsOf */.Vc)('cli').filter(isListed).map(describeFlag)].join('\n');
}
const PAGES = new Map([
    [
        'flags',
        () => [FLAGS, ...input/* GROUPS */.fd.map((group) => flagsUnder(group, (name) => inputs_table/* INPUTS */.mc[name].group === group))].join('\n\n')
    ],
    ['hook', async () => (await __webpack_require__.e(/* import() */ 676).then(__webpack_require__.bind(__webpack_require__, 8676))).HELP],
    ['audit', async () => (await __webpack_require__.e(/* import() */ 971).then(__webpack_require__.bind(__webpack_require__, 971))).HELP],
    ['collect', () => COLLECT],
    ['classify', () => CLASSIFY],
    ['doc-review', () => `${DOC_REVIEW}\n\n${flagsUnder('Flags', (name) => name.includes('review_'))}`]
]);
async function helpPage(name) {
    if (name === undefined)
        return OVERVIEW;
    const page = PAGES.get(name);
    if (page)
        return page();
    throw new cli_arguments/* UsageError */.eb(`There is no help page of that name.${(0,cli_arguments/* didYouMean */.au)(name, [...PAGES.keys()])}`);
}

;// CONCATENATED MODULE: ./src/classify/commit-status.ts

const FOR_EVER = Number.MAX_SAFE_INTEGER;
/** Whether the event is known to be about neither a pull request nor a merge queue. */
function hasNowhereToPost({ subject, change_request: pull, problems }) {
    if (pull.present || pull.named || pull.cause)
        return false;
    if (subject.present)
        return subject.kind !== 'merge_group';
    return !subject.cause && problems.every(({ code }) => code === 'nothing_to_judge');
}
function commitStatusOf(evidence, { blockers }) {
    const { policy } = evidence;
    if (policy.own_status !== null && hasNowhereToPost(evidence))
        return '';
    if (!blockers.length)
        return 'success';
    const patient = classify({
        ...evidence,
        policy: { ...policy, checks_timeout_ms: FOR_EVER, checks_grace_ms: FOR_EVER }
    });
    // A conflict is waited for only in case GitHub is late, and no later event would correct the status.
    const mayClear = patient.blockers.every(({ recheckInMs, code }) => recheckInMs !== undefined && code !== 'pr_conflicts');
    return mayClear ? 'pending' : 'failure';
}
/** The commit that a status belongs on. */
function subjectShaOf({ subject, event_head_sha }) {
    return subject.present ? subject.sha : (event_head_sha ?? '');
}

;// CONCATENATED MODULE: ./src/contract/outcome.ts
function outcome_warningsOf({ verdict, checkpoint, summaryFailure }) {
    return [...verdict.warnings, checkpoint?.warning, summaryFailure].filter((warning) => warning !== undefined);
}

// EXTERNAL MODULE: ./src/report/feedback.ts
var feedback = __webpack_require__(1112);
;// CONCATENATED MODULE: ./src/report/markdown.ts

// The one door for foreign text into Markdown.
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
function markdown_escape(text) {
    return oneLine(text)
        .replace(/[\\`*_[\]~|$]|#(?!\d)|:(?=\/\/)|(?<=www)\./gi, '\\$&')
        .replace(/[<>&]/g, (character) => ENTITIES[character] ?? character);
}
function linkTarget(address) {
    if (!/^https?:\/\//i.test(address) || address.endsWith('\u2026') || !URL.canParse(address))
        return undefined;
    return new URL(address).href.replace(/[()|\\`[\]<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}
function renderSpan(span) {
    if (typeof span === 'string')
        return markdown_escape(span);
    // Backticks cannot hold a backtick, nor a bar inside a table.
    if ('code' in span)
        return /^$|[`|\\<[\]]/.test(span.code) ? `<code>${markdown_escape(span.code)}</code>` : `\`${oneLine(span.code)}\``;
    const target = linkTarget(span.url);
    return target ? `[${markdown_escape(span.text)}](${target})` : renderSpan({ code: span.text });
}
function markdown_inline(message) {
    // A "!" before a link would make an image of it.
    return message
        .map(renderSpan)
        .reduce((text, next) => (text.endsWith('!') && next.startsWith('[') ? `${text.slice(0, -1)}\\!${next}` : text + next), '');
}
function markdown_fenced(text, language) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
function markdown_fencedJson(value) {
    const json = JSON.stringify(value, null, 2).replace(/[`<]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
    return markdown_fenced(json, 'json');
}
function markdown_collapsed(title, body) {
    return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function markdown_table(header, rows) {
    const line = (cells) => `| ${cells.join(' | ')} |`;
    return [line(header), line(header.map(() => '---')), ...rows.map((row) => line(row.map(markdown_inline)))].join('\n');
}

;// CONCATENATED MODULE: ./src/report/rows.ts




function row({ success }, isMet, topic, observed, required) {
    // What a success did without is not a fault.
    return { mark: isMet ? 'met' : success ? 'neutral' : 'unmet', topic, observed, required: (0,message/* say */.cv) `${required}` };
}
const PROGRESS = {
    unset: 'not reported',
    true: 'completed',
    false: 'not completed',
    did_not_run: 'did not run',
    failed: 'failed'
};
const worktree = (context) => {
    const { git } = context;
    if (git.status !== 'read')
        return undefined;
    const state = git.operation
        ? `${git.operation} in progress`
        : git.dirty_worktree
            ? git.uncommitted.count || !git.unreadable.count
                ? (0,message/* count */.U9)(git.uncommitted.count, 'uncommitted file')
                : (0,message/* count */.U9)(git.unreadable.count, 'unreadable folder')
            : 'clean';
    const excused = git.excused.count ? (0,message/* say */.cv) `; ${(0,message/* code */.aY)('ignore_uncommitted')} excused ${(0,message/* few */.H$)(git.excused, message/* code */.aY, 5)}` : [];
    return row(context, !git.dirty_worktree, 'Worktree', (0,message/* say */.cv) `${state}${excused}`, 'clean');
};
const CREDITS = {
    start_sha: ', the start that was given',
    assumed: '',
    made_here: ', committed in this checkout',
    delivered_from_here: ", committed through the API from this checkout's edits",
    by_date: ', dated after this run began'
};
const changes = (context) => {
    const { work, changed, success } = context;
    if (!work || (changed && !work.changed_files.count))
        return undefined;
    const where = work.branch ? (0,message/* say */.cv) ` on ${(0,message/* code */.aY)(work.branch)}` : [];
    const since = work.start_sha ? (0,message/* say */.cv) ` since ${(0,message/* commit */.cd)(work.start_sha)}` : [];
    const amount = changed ? (0,message/* count */.U9)(work.changed_files.count, 'file') : work.changed === 'no' ? 'none' : 'unknown';
    const plans = !changed && work.planning_files.count ? `, apart from ${(0,message/* count */.U9)(work.planning_files.count, 'planning file')}` : '';
    const why = changed && work.credit ? CREDITS[work.credit.reason] : '';
    const files = changed && work.changed_files.first.length ? (0,message/* say */.cv) `: ${(0,message/* few */.H$)(work.changed_files, message/* code */.aY)}` : [];
    return row(context, changed, 'Changes', (0,message/* say */.cv) `${amount}${where}${since}${why}${plans}${files}`, success && !changed ? 'none' : 'a meaningful diff');
};
const implementation = (context) => {
    const { completed } = context.implementation;
    if (completed === 'unset')
        return undefined;
    const claim = completed === 'true' && context.unchanged ? 'claimed, with no change to show' : PROGRESS[completed];
    return row(context, completed === 'true' && !context.unchanged, 'Implementation', (0,message/* say */.cv) `${claim}`, 'completed');
};
const agent = (context) => {
    const log = context.agent_outputs.execution_log;
    return log.present ? row(context, !context.agentFailed, 'Agent', (0,failures/* howTheAgentEnded */.VF)(log), 'finishes') : undefined;
};
const COMMAND = {
    passed: 'the verify command passed',
    failed: 'the verify command failed',
    other_content: 'the verify command was not run',
    not_run: undefined
};
const verification = (context) => {
    const { completed, test_reports: reports, summary, command } = context.verification;
    if (context.isMarkerFree && (context.needsACheck || context.verified || context.success || !context.changed))
        return undefined;
    const tests = reports.present &&
        `${(0,message/* count */.U9)(reports.passed, 'test')} passed, ${reports.failed.count} failed, ${reports.flaky.count ? `${reports.flaky.count} flaky, ` : ''}${reports.skipped} skipped in ${(0,message/* count */.U9)(reports.files.count, 'report')}`;
    const ran = command.present && COMMAND[command.result];
    const observed = [(completed !== 'unset' || !(tests || ran)) && PROGRESS[completed], ran, tests, summary]
        .filter(Boolean)
        .join('; ');
    return row(context, context.verifiedHere, 'Verification', (0,message/* say */.cv) `${observed}`, tests ? `${completed === 'unset' ? '' : 'completed; '}tests ran, and none failed` : 'completed');
};
const REQUIREMENTS = { commit: 'committed', push: 'pushed', pull_request: 'in a pull request', merge: 'merged' };
const PUSHED = {
    yes: 'pushed',
    no: 'not pushed',
    unavailable: 'not known to be pushed',
    not_applicable: 'committed, with no remote'
};
const rows_delivery = (context) => {
    const { work, pull, policy } = context;
    if (!work || (!pull && (!context.changed || work.pushed === 'unavailable')))
        return undefined;
    const observed = pull
        ? (0,message/* say */.cv) `pull request ${(0,message/* numbered */.jN)(pull)}, ${pull.draft && pull.state === 'open' ? 'draft' : pull.state}, at ${(0,message/* commit */.cd)(pull.head_sha)}`
        : (0,message/* say */.cv) `${(0,message/* commit */.cd)(work.sha)}, ${PUSHED[work.pushed]}`;
    const isMet = context.meetsRequirement &&
        (!pull || context.pullHoldsWork) &&
        !context.blocks('FAILED_CLOSED_UNMERGED', 'FAILED_WRONG_BRANCH');
    return row(context, isMet, 'Delivery', observed, REQUIREMENTS[policy.require]);
};
const checks = (context) => {
    const { ci, tally, realSuccesses } = context;
    const counts = {
        failed: ci.needs.failed.count + (tally ? tally.failed.count + tally.not_started.count : 0),
        missing: tally && tally.missing.count + (context.blocks('BLOCKED_CI') ? tally.not_run.count : 0),
        'awaiting approval': tally?.awaiting_approval.count,
        'still running': tally?.pending.count,
        passed: realSuccesses,
        'skipped or neutral': tally?.neutral.count,
        excused: ci.needs.excused.count + (tally?.ignored.count ?? 0)
    };
    const seen = Object.entries(counts).flatMap(([what, amount]) => (amount ? [`${amount} ${what}`] : []));
    const isBlocked = context.blocks('BLOCKED_CI');
    if (!seen.length && context.changed && context.git.status === 'read' && context.git.remote === 'other')
        return {
            mark: 'neutral',
            topic: 'CI',
            observed: (0,message/* say */.cv) `not read: ${context.policy.offline ? 'offline' : 'the remote is not this GitHub server'}`,
            required: []
        };
    const filtered = tally?.not_needed.count ? (0,message/* say */.cv) `; path filters leave out ${(0,message/* few */.H$)(tally.not_needed, message/* code */.aY)}` : [];
    if (!seen.length && !isBlocked && !filtered.length)
        return undefined;
    const observed = [...seen, ...(ci.checks.status === 'unavailable' ? ['could not be read'] : [])].join(', ') || 'no checks';
    const isGreen = realSuccesses > 0 && !counts.missing && !counts['still running'];
    const required = tally?.required.count ? (0,message/* say */.cv) `all pass, with ${(0,message/* few */.H$)(tally.required, message/* code */.aY)}` : (0,message/* say */.cv) `all pass`;
    return {
        mark: isBlocked ? 'unmet' : isGreen ? 'met' : 'neutral',
        topic: 'CI',
        observed: (0,message/* say */.cv) `${observed}${filtered}`,
        required
    };
};
const reporting = (context) => context.reportingFailed ? row(context, false, 'Reporting', (0,message/* say */.cv) `failed`, 'succeeds') : undefined;
const rows_weakened = (context) => {
    const found = context.weakened.status === 'read' ? context.weakened.blocking.count : 0;
    if (!found || context.policy.weakened_checks !== 'block')
        return undefined;
    return row(context, false, 'Checks kept', (0,message/* say */.cv) `${found} switched off`, 'none switched off');
};
/** Rows that do not apply are left out. */
function rows_rowsOf({ evidence, verdict }) {
    const context = {
        ...(0,classify_facts/* factsOf */.x)(evidence),
        success: (0,states/* isSuccess */.oJ)(verdict.decision.state),
        blocks: (...states) => verdict.blockers.some(({ state }) => states.includes(state))
    };
    return [worktree, changes, agent, implementation, verification, rows_weakened, rows_delivery, checks, reporting].flatMap((rowOf) => rowOf(context) ?? []);
}
/** Where the work of a failed run can still be found. */
function rows_preserved({ evidence, verdict }) {
    const { work, pull, pullHoldsWork, changed } = (0,classify_facts/* factsOf */.x)(evidence);
    if ((0,states/* isSuccess */.oJ)(verdict.decision.state) || !work || !changed)
        return undefined;
    if (pull && pullHoldsWork)
        return (0,message/* say */.cv) `branch ${(0,message/* code */.aY)(pull.head_branch)} and pull request ${(0,message/* numbered */.jN)(pull)} hold the work.`;
    return work.pushed === 'yes' && work.holds_work && work.branch
        ? (0,message/* say */.cv) `branch ${(0,message/* code */.aY)(work.branch)} holds the committed work, at ${(0,message/* commit */.cd)(work.sha)}.`
        : undefined;
}

;// CONCATENATED MODULE: ./src/report/summary.ts







const MARKS = { met: '\u2705', unmet: '\u274c', neutral: '\u2796' };
/** GitHub takes 65,536 characters in a comment, and a runner 128 KiB in a variable. */
const COMMENT_LIMIT_BYTES = 60_000;
function findingList(title, findings, first) {
    const items = findings.map(({ state, code: reasonCode, reason, next, at }, index) => {
        const isSaid = plain(next) === plain((findings[index - 1] ?? first)?.next ?? []);
        return `- ${inline(say `${code(at?.code ?? state ?? reasonCode)} \u00b7 ${reason}${isSaid ? [] : say ` ${next}`}`)}`;
    });
    return items.length ? `**${title}:**\n\n${items.join('\n')}` : undefined;
}
function checkList({ ci: { needs, checks } }) {
    const tally = checks.status === 'read' ? checks : undefined;
    const groups = [
        ['\u274c', needs.failed],
        ['\u274c', tally?.failed],
        ['\u274c', tally?.not_started],
        ['\u2753', tally?.missing],
        ['\u270b', tally?.awaiting_approval],
        ['\u23f3', tally?.pending],
        ['\u2705', needs.succeeded],
        ['\u2705', tally?.succeeded],
        ['\u2796', tally?.neutral],
        ['\ud83d\udd15', needs.excused],
        ['\ud83d\udd15', tally?.ignored]
    ];
    const rows = groups.flatMap(([mark, list = { count: 0, first: [] }]) => {
        const rest = list.count - list.first.length;
        const shown = list.first.map((check) => [
            [mark],
            checkName(check),
            say `${check.result.replaceAll('_', ' ')}${mark === '\ud83d\udd15' ? ' (excused)' : ''}`
        ]);
        return rest ? [...shown, [[mark], say `and ${rest} more`, []]] : shown;
    });
    const total = groups.reduce((sum, [, list]) => sum + (list?.count ?? 0), 0);
    return total ? collapsed(`Checks (${total})`, table(['', 'Check', 'Result'], rows)) : undefined;
}
function evidenceSection(evidence) {
    const replay = 'To replay this verdict offline, save the document below (the `finalization_evidence` output) and run `proof-of-done classify evidence.json`.';
    return collapsed('Evidence', `${replay}\n\n${fencedJson(evidence)}`);
}
function checkpointSummary({ text, warning }) {
    const heading = warning ? '## \u26a0\ufe0f The documentation review needs attention' : '## \u2705 The documentation review is fine';
    return [heading, ...(warning ? [inline(say `${warning.reason} ${warning.next}`)] : []), fenced(text, 'text'), ''].join('\n\n');
}
function sectionsOf(judgement, docsUrl, appendix) {
    const { evidence, verdict, checkpoint } = judgement;
    const { decision } = verdict;
    const success = isSuccess(decision.state);
    const isDegraded = success && checkpoint?.warning !== undefined;
    const rows = rowsOf(judgement).map(({ mark, topic, observed, required }) => [
        [MARKS[mark]],
        [topic],
        observed,
        required
    ]);
    const kept = preserved(judgement);
    const help = docsUrl
        ? link(decision.code, `${docsUrl}#${decision.state.toLowerCase()}`)
        : say `${code(decision.code)} in ${code('docs/states.md')}`;
    const sections = [
        `## ${isDegraded ? '\u26a0\ufe0f' : success ? '\u2705' : '\u274c'} ${inline(headline(decision))}${isDegraded ? ' (degraded success)' : ''}\n${inline(say `${code(decision.state)} \u00b7 ${decision.reason}`)}`,
        !success && `**Next:** ${inline(decision.next)}`,
        findingList('Also blocking', verdict.blockers.slice(1), decision),
        ...verdict.blockers.map(({ output }) => output && `**The output ended with:**\n\n${fenced(output, 'text')}`),
        rows.length > 0 && table(['', 'Evidence', 'Observed', 'Required'], rows),
        kept && `**Preserved:** ${inline(kept)}`,
        findingList('Warnings', warningsOf(judgement)),
        checkpoint && fenced(checkpoint.text, 'text'),
        checkList(evidence),
        ...appendix,
        !success && `<sub>Cause and cure: ${inline(say `${help}`)}</sub>`
    ];
    return sections.flatMap((section) => section || []);
}
/** `docsUrl` is the page of states and reason codes, at the version that is running. */
function summaryOf(judgement, docsUrl) {
    const { evidence, narrative } = judgement;
    const appendix = [evidenceSection(evidence), narrative?.trim() && collapsed('Narrative', fenced(narrative, 'text'))];
    return `${sectionsOf(judgement, docsUrl, appendix).join('\n\n')}\n`;
}
/** The summary without the evidence and the narrative. A section that does not fit is left out whole, so no markup is cut. */
function summary_commentOf(judgement, docsUrl) {
    const kept = sectionsOf(judgement, docsUrl, []).reduce((text, section) => {
        const longer = `${text}${section}\n\n`;
        return Buffer.byteLength(longer) > COMMENT_LIMIT_BYTES ? text : longer;
    }, '');
    return `${kept.trimEnd()}\n`;
}

;// CONCATENATED MODULE: ./src/report/outputs.ts






function findingsOf(judgement) {
    return [...judgement.verdict.blockers, ...outcome_warningsOf(judgement)].map(({ state, code, reason, next, at }) => ({
        severity: state ? 'blocker' : 'warning',
        state,
        code,
        reason: (0,message/* plain */.pj)(reason),
        next_action: (0,message/* plain */.pj)(next),
        ...(at && { kind: at.code, path: at.path, line: at.line, test: at.test })
    }));
}
/** What a next step or another try acts on. */
function followOnOutputs({ evidence, verdict }) {
    return {
        subject_sha: subjectShaOf(evidence),
        commit_status: commitStatusOf(evidence, verdict),
        agent_feedback: (0,feedback/* agentFeedback */.T)(evidence, verdict.blockers)
    };
}
/** `docsUrl` is the page of states and reason codes, at the version that is running. */
function outputsOf(outcome, docsUrl) {
    if (outcome.mode === 'collect')
        return { finalization_evidence: JSON.stringify(outcome.evidence) };
    if (outcome.mode === 'doc_review')
        return { doc_review_checkpoint: outcome.checkpoint.text };
    const { result, verdict, evidence, narrative = '', checkpoint } = outcome;
    const { terminal_state, terminal_success, reporting_failure } = result;
    const summary = `${plain(headline(verdict.decision))}. ${result.terminal_reason}`;
    return {
        ...result,
        ...followOnOutputs(outcome),
        summary: commentOf(outcome, docsUrl),
        workflow_result: JSON.stringify(result),
        findings: JSON.stringify(findingsOf(outcome)),
        finalization_evidence: JSON.stringify(evidence),
        workflow_completion: JSON.stringify({
            summary,
            terminal_state,
            terminal_success,
            reporting_failure,
            workflow_result: result
        }),
        agentic_finalizer_narrative: narrative,
        doc_review_checkpoint: checkpoint?.text ?? ''
    };
}

;// CONCATENATED MODULE: ./src/report/terminal.ts






const COLOURS = { met: 32, unmet: 31, neutral: 2, warning: 33, bold: 1 };
const terminal_MARKS = { met: '\u2714', unmet: '\u2718', neutral: '-' };
/** The summary's words, for a terminal or a log. */
function diagnostics(judgement, isColoured) {
    const paint = (colour, text) => isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
    const line = (words, ...parts) => (0,report_text/* logLine */.BP)((0,message/* plain */.pj)((0,message/* say */.cv)(words, ...parts)));
    const other = (label, { state, reason, next }) => `${label} ${line `${state ? `${state} \u00b7 ` : ''}${reason} ${next}`}`;
    const { verdict, result, evidence } = judgement;
    const { decision } = verdict;
    const mark = (0,states/* isSuccess */.oJ)(decision.state) ? 'met' : 'unmet';
    const kept = rows_preserved(judgement);
    const details = {
        Recipe: evidence.recipe_name === 'proof-of-done' || hosts/* HOSTS */.kZ[evidence.policy.host].isThrownAway ? '' : evidence.recipe_name,
        'Observed phases': evidence.observed_phases.join(', '),
        'Missing evidence': decision.state === 'FAILED_MISSING_TERMINAL_EVIDENCE' ? result.missing_evidence.replaceAll(',', ', ') : ''
    };
    return [
        paint('bold', paint(mark, `${terminal_MARKS[mark]} ${line `${(0,report_text/* headline */.Pl)(decision)}`}`)),
        line `${decision.state} \u00b7 ${decision.reason}`,
        ...Object.entries(details).flatMap(([label, value]) => value && mark === 'unmet' ? [line `${label}: ${value}`] : []),
        ...(mark === 'unmet' ? [`${paint('bold', 'Next:')} ${line `${decision.next}`}`] : []),
        ...verdict.blockers.slice(1).map((blocker) => other(paint('unmet', 'Also:'), blocker)),
        ...rows_rowsOf(judgement).map((row) => `  ${paint(row.mark, terminal_MARKS[row.mark])} ${row.topic.padEnd(15)}${line `${row.observed}`}`),
        ...(kept ? [line `Preserved: ${kept}`] : []),
        ...outcome_warningsOf(judgement).map((warning) => other(paint('warning', 'Note:'), warning))
    ];
}

;// CONCATENATED MODULE: ./src/hosts/cli/printout.ts




const MALFORMED = ['marker_malformed', 'report_malformed', 'evidence_malformed'];
function exitCodeOf({ result }) {
    if (result.terminal_success === 'true')
        return 0;
    const couldNotEvaluate = result.terminal_state === 'FAILED_INVALID_INPUT' || result.terminal_state === 'FAILED_MISSING_TOOLING';
    return couldNotEvaluate || MALFORMED.includes(result.reason_code) ? 2 : 1;
}
// The CLI may run in a workflow step, whose log obeys "##[" anywhere in a line.
const json = (value, indent = 2) => JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[');
function printoutOf(outcome, format, isColoured) {
    if (outcome.mode === 'collect') {
        const stdout = json(outcome.evidence, 0);
        return {
            stdout,
            stderr: outcome.evidence.problems.map(({ reason, next }) => (0,report_text/* logLine */.BP)(`Note: ${reason} ${next}`)),
            exitCode: 0
        };
    }
    if (outcome.mode === 'doc_review') {
        const { text, warning } = outcome.checkpoint;
        return {
            stdout: format === 'json' ? json({ doc_review_checkpoint: text }) : text,
            stderr: warning ? [(0,report_text/* logLine */.BP)((0,message/* plain */.pj)(warning.reason))] : [],
            exitCode: 0
        };
    }
    const { result, narrative, checkpoint } = outcome;
    const extras = {
        ...followOnOutputs(outcome),
        doc_review_checkpoint: checkpoint?.text,
        agentic_finalizer_narrative: narrative
    };
    const lines = Object.entries({ ...result, ...extras }).flatMap(([key, value]) => value === undefined ? [] : [(0,report_text/* logLine */.BP)(`${key}=${value}`)]);
    return {
        stdout: format === 'json'
            ? json({ workflow_result: result, findings: findingsOf(outcome), ...extras })
            : lines.join('\n'),
        stderr: diagnostics(outcome, isColoured),
        exitCode: exitCodeOf(outcome)
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/contract/evidence/common.ts

const amount = schemas/* int */.Whr().nonnegative();
const optionalText = schemas/* string */.YjP().nullable();
const absent = schemas/* strictObject */.rej({ present: schemas/* literal */.euz(false) });
const present = schemas/* literal */.euz(true);
const notRead = schemas/* strictObject */.rej({ status: schemas/* literal */.euz('not_read') });
function sampleOf(item) {
    return schemas/* strictObject */.rej({ count: amount, first: schemas/* array */.YOg(item) })
        .refine(({ count, first }) => first.length <= count, 'lists more items than it counts');
}
const none = () => ({ count: 0, first: [] });
const names = sampleOf(schemas/* string */.YjP()).meta({ id: 'names' });
// For fields that older documents lack.
const namesOrNone = names.default(none);
const textOrNull = optionalText.default(null);
const flagOrFalse = schemas/* boolean */.zMY().default(false);
const CAUSES = [
    'git',
    'history',
    'no_token',
    'credentials',
    'permission',
    'not_found',
    'transient',
    'limit',
    'refused'
];
const cause = schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(CAUSES), detail: schemas/* string */.YjP(), permissions: schemas/* array */.YOg(schemas/* string */.YjP()), retry_after_ms: amount })
    .meta({ id: 'cause' });
const common_unavailable = schemas/* strictObject */.rej({ status: schemas/* literal */.euz('unavailable'), cause });

;// CONCATENATED MODULE: ./src/contract/evidence/agent-log.ts


const agentLog = schemas/* strictObject */.rej({
    present: present,
    agent: textOrNull.describe('The program that wrote the log.'),
    ending: schemas/* enum */.k5n(['success', 'error', 'no_result', 'no_file', 'unknown_format']),
    subtype: optionalText,
    turns: amount.nullable(),
    denied_tools: names
});

;// CONCATENATED MODULE: ./src/contract/evidence/ci.ts


const check = schemas/* strictObject */.rej({ name: schemas/* string */.YjP(), workflow: optionalText, result: schemas/* string */.YjP(), url: optionalText })
    .meta({ id: 'check' });
const ci_checks = sampleOf(check).meta({ id: 'checks' });
const tally = schemas/* strictObject */.rej({
    status: schemas/* literal */.euz('read'),
    failed: ci_checks,
    failed_optional: amount.default(0).describe('How many of the failed checks are neither required nor expected.'),
    not_started: ci_checks,
    awaiting_approval: ci_checks,
    missing: ci_checks,
    pending: ci_checks,
    succeeded: ci_checks,
    neutral: ci_checks,
    ignored: ci_checks,
    required: names.describe("Required and expected checks that are neither the gate's nor ignored."),
    required_all_skipped: flagOrFalse,
    hidden_required: namesOrNone.describe('Required checks that never reported, and that a wildcard ignores.'),
    not_needed: namesOrNone.describe('Expected checks whose workflows the path filters leave out.'),
    not_run: namesOrNone.describe('Workflows that this change should have started, and that have no run.'),
    switched_off: namesOrNone.describe("Workflows that the base's version would run, and the head's would not."),
    all_filtered_out: flagOrFalse.describe('Path filters leave out every workflow that pull requests start.'),
    running: schemas/* boolean */.zMY().describe('Something is unfinished that may yet report a check.'),
    quiet_ms: amount.nullable().describe('The age of the newest suite or commit status when the reading began.')
});
const ci = schemas/* strictObject */.rej({
    waited_ms: amount,
    reading_ms: amount.default(0).describe('The last part of waited_ms, which the last reading took.'),
    needs: schemas/* strictObject */.rej({ succeeded: ci_checks, failed: ci_checks, excused: ci_checks }),
    checks: schemas/* discriminatedUnion */.gMt('status', [tally, notRead, common_unavailable])
});

;// CONCATENATED MODULE: ./src/contract/evidence/declared.ts





const problem = schemas/* strictObject */.rej({
    code: schemas/* enum */.k5n([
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
    reason: schemas/* string */.YjP(),
    next: schemas/* string */.YjP()
});
const policy = schemas/* strictObject */.rej({
    host: schemas/* enum */.k5n(hosts/* HOST_NAMES */.Wq),
    require: schemas/* enum */.k5n(states/* REQUIREMENTS */.dq),
    allow_no_op: schemas/* boolean */.zMY(),
    no_diff_reason: optionalText,
    checks: schemas/* enum */.k5n(states/* CHECK_SCOPES */.tE),
    allow_no_checks: schemas/* boolean */.zMY(),
    checks_timeout_ms: amount,
    checks_grace_ms: amount,
    ignore_uncommitted: names,
    planning_paths: names,
    expect_checks: names,
    ignore_checks: names,
    allowed_skips: names,
    weakened_checks: schemas/* enum */.k5n(weakening/* WEAKENING_POLICIES */.fF).default('ignore'),
    weakened_checks_set: flagOrFalse.describe('The workflow set weakened_checks itself.'),
    own_status: textOrNull,
    offline: flagOrFalse
});
const progress = schemas/* enum */.k5n(['unset', 'true', 'false', 'did_not_run', 'failed']);
const completion = schemas/* strictObject */.rej({
    completed: progress,
    from_step: flagOrFalse.describe('Set through JSON or a variable in the Action, and by no input.'),
    as_digit: flagOrFalse.describe('Written as 0 or 1, which may have been meant as an exit code.')
});
const reference = schemas/* strictObject */.rej({
    number: schemas/* int */.Whr().positive(),
    from_step: schemas/* boolean */.zMY().describe('Claimed through JSON or a variable in the Action.'),
    is_trigger: schemas/* boolean */.zMY(),
    state: schemas/* enum */.k5n(['open', 'closed', 'merged', 'not_found', 'not_read', 'unavailable']),
    is_pull_request: schemas/* boolean */.zMY(),
    url: optionalText,
    cause: cause.nullable()
})
    .meta({ id: 'reference' });
const publish = schemas/* strictObject */.rej({
    state_reached: schemas/* boolean */.zMY(),
    state_reached_from_step: flagOrFalse,
    followup: reference.nullable(),
    superseded_by: reference.nullable(),
    ignored_claim: optionalText.describe('A pull request that was named and does not count.')
});
const priorState = schemas/* strictObject */.rej({
    terminal_state: schemas/* enum */.k5n(states/* STATES */.xj).nullable(),
    terminal_reason: optionalText,
    required_next_action: optionalText,
    terminal_success: schemas/* boolean */.zMY().nullable(),
    terminal_failure: schemas/* boolean */.zMY(),
    terminal_no_op: schemas/* boolean */.zMY(),
    from_step: schemas/* boolean */.zMY().describe('In the Action, the state or its flag came through JSON or a variable.')
});
const declared_reporting = schemas/* strictObject */.rej({
    status: schemas/* enum */.k5n(['not_run', 'ok', 'failed']),
    in_earlier_step: schemas/* boolean */.zMY().describe('An earlier step reported the failure, which then explains a failed job.'),
    detail: optionalText,
    edited_checkout: schemas/* boolean */.zMY()
});

;// CONCATENATED MODULE: ./src/contract/evidence/verification.ts



const testReports = schemas/* strictObject */.rej({
    present: present,
    files: names,
    passed: amount,
    skipped: amount,
    failed: names,
    flaky: namesOrNone.describe('Listed as failed and then as passed. They are in neither count.'),
    retried: namesOrNone.describe('Passed on a retry, and counted as passed by the test runner.'),
    leftover: namesOrNone.describe('Reports that git tracks and this run did not write. Their tests are not counted.'),
    edited_later: textOrNull.describe('A changed file that is newer than every report.')
});
const verifyCommand = schemas/* strictObject */.rej({
    present: present,
    result: schemas/* enum */.k5n(['passed', 'failed', 'not_run', 'other_content'])
        .describe("other_content: it was not run, since the checkout does not hold the subject's content."),
    ending: optionalText.describe('How it failed.'),
    output_end: schemas/* string */.YjP().describe('The end of its output, if it failed.')
});
const verification_verification = completion.extend({
    summary: optionalText,
    test_reports: schemas/* discriminatedUnion */.gMt('present', [testReports, absent]),
    command: schemas/* discriminatedUnion */.gMt('present', [verifyCommand, absent]).default({ present: false })
});

;// CONCATENATED MODULE: ./src/contract/evidence/weakened.ts



const weakenedCheck = schemas/* strictObject */.rej({
    code: schemas/* enum */.k5n(weakening/* WEAKENING_CODES */.DW),
    path: schemas/* string */.YjP(),
    line: amount.nullable().describe('Null for a test that a baseline report names.'),
    test: optionalText,
    reason: schemas/* string */.YjP()
})
    .meta({ id: 'weakened_check' });
const weakened_weakened = schemas/* discriminatedUnion */.gMt('status', [
    schemas/* strictObject */.rej({
        status: schemas/* literal */.euz('read'),
        blocking: sampleOf(weakenedCheck),
        others: sampleOf(weakenedCheck),
        unread: sampleOf(schemas/* strictObject */.rej({ path: schemas/* string */.YjP(), why: schemas/* string */.YjP() })),
        cause: cause.nullable().describe('Why the changed files could not all be listed or read.')
    }),
    notRead
])
    .default({ status: 'not_read' });

;// CONCATENATED MODULE: ./src/contract/evidence/work.ts


const answer = schemas/* enum */.k5n(['yes', 'no', 'unavailable', 'not_applicable']);
const work_checkout = schemas/* strictObject */.rej({
    status: schemas/* literal */.euz('read'),
    head_sha: schemas/* string */.YjP(),
    branch: optionalText,
    remote: schemas/* enum */.k5n(['github', 'other', 'none']),
    push_remote: schemas/* string */.YjP().default('origin'),
    dirty_worktree: schemas/* boolean */.zMY(),
    uncommitted: names,
    unreadable: namesOrNone.describe('Folders that git could not open.'),
    excused: names,
    operation: optionalText
});
const credit = schemas/* strictObject */.rej({
    reason: schemas/* enum */.k5n(['start_sha', 'made_here', 'delivered_from_here', 'by_date', 'assumed'])
        .describe('assumed: when the run began is not known, so all that follows the event counts.'),
    authors: names.describe('Of the commits that are credited by date.'),
    named: schemas/* boolean */.zMY().describe('An input names the pull request, branch or commit.')
});
const work_leftBehind = schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(['branch', 'stash', 'worktree']), name: schemas/* string */.YjP() });
const subject = schemas/* strictObject */.rej({
    present: present,
    kind: schemas/* enum */.k5n(['checkout', 'pull_request', 'branch', 'push', 'merge_group', 'run']),
    sha: schemas/* string */.YjP(),
    branch: optionalText,
    on_expected_branch: schemas/* boolean */.zMY(),
    branch_never_created: flagOrFalse.describe('In an agent run, the remote does not have branch_name.'),
    holds_work: schemas/* boolean */.zMY().describe('The checkout has commits that neither the base nor the event has.'),
    has_commits: schemas/* boolean */.zMY().describe('The subject has commits that the base lacks.'),
    start_sha: optionalText,
    credit: credit.nullable().default(null).describe("Why the work counts as this run's."),
    diff_remains: answer.describe('Merging the subject would change the base, outside planning_paths.'),
    already_in_base: schemas/* boolean */.zMY().describe('The subject has changes of its own, and the base has them all.'),
    changed: answer.describe('This run changed something.'),
    changed_files: names,
    planning_files: names,
    pushed: answer,
    left_behind: sampleOf(work_leftBehind).default(none).describe('Other work of this run that exists only on the runner.'),
    unpushed_submodules: namesOrNone,
    unchecked_submodules: namesOrNone.describe('Too shallow to show whether their commit was pushed.'),
    cause: cause.nullable().describe('Why an answer is unavailable.')
});
const noSubject = absent.extend({ cause: cause.nullable() });
const pullRequest = schemas/* strictObject */.rej({
    present: present,
    provider: schemas/* literal */.euz('github'),
    named: schemas/* boolean */.zMY().describe('An input or the event names it; else it was found by its branch.'),
    number: schemas/* int */.Whr().positive(),
    url: schemas/* string */.YjP(),
    state: schemas/* enum */.k5n(['open', 'closed', 'merged']),
    draft: schemas/* boolean */.zMY(),
    mergeable: schemas/* enum */.k5n(['yes', 'conflicts', 'unknown', 'not_asked']),
    opened_by_workflow: schemas/* boolean */.zMY(),
    head_branch: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
    expected_head_sha: schemas/* string */.YjP(),
    base_branch: schemas/* string */.YjP(),
    branch_matches: schemas/* boolean */.zMY(),
    base_matches: schemas/* boolean */.zMY(),
    head: schemas/* enum */.k5n(['matches', 'lacks_commits', 'lagging', 'differs'])
        .describe('lacks_commits: the checkout is on top of it. lagging: it has yet to catch up with its branch.'),
    push_obstacle: schemas/* enum */.k5n(['test_merge', 'fork'])
        .nullable()
        .default(null)
        .describe("Why the checkout's commits cannot be pushed to it as they are.")
});
const noPullRequest = absent.extend({
    named: schemas/* boolean */.zMY(),
    candidates: names.describe('The open pull requests of the branch, when there are several.'),
    cause: cause.nullable()
});

;// CONCATENATED MODULE: ./src/contract/evidence.ts









// Stored documents must open in every later release: a new field needs a default, and no field may change its meaning.
const evidenceSchema = schemas/* strictObject */.rej({
    schema_version: schemas/* literal */.euz(1),
    written_by: schemas/* string */.YjP().default('1.0.0').describe('The release that wrote the document.'),
    recipe_name: schemas/* string */.YjP(),
    workflow_classification: schemas/* enum */.k5n(states/* CLASSIFICATIONS */.Ii),
    repo_path: schemas/* string */.YjP(),
    branch_name: optionalText,
    base_ref: optionalText,
    event_head_sha: textOrNull.describe('The commit that the event is about.'),
    policy: policy,
    problems: schemas/* array */.YOg(problem),
    job_status: schemas/* enum */.k5n(states/* JOB_STATUSES */.nE),
    git: schemas/* discriminatedUnion */.gMt('status', [
        work_checkout,
        schemas/* strictObject */.rej({ status: schemas/* literal */.euz('absent') }),
        notRead,
        common_unavailable
    ]),
    subject: schemas/* discriminatedUnion */.gMt('present', [subject, noSubject]),
    change_request: schemas/* discriminatedUnion */.gMt('present', [pullRequest, noPullRequest]),
    ci: ci,
    implementation: completion,
    verification: verification_verification,
    weakened: weakened_weakened,
    publish: publish,
    tooling: schemas/* strictObject */.rej({ missing: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    observed_phases: schemas/* array */.YOg(schemas/* string */.YjP()),
    agent_outputs: schemas/* strictObject */.rej({
        hollow_success_detected: schemas/* boolean */.zMY(),
        execution_log: schemas/* discriminatedUnion */.gMt('present', [agentLog, absent])
    }),
    prior_terminal_state: priorState,
    finalizer_step_status: declared_reporting
});

// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
;// CONCATENATED MODULE: ./src/hosts/cli/replay.ts








/** Room for a full document that has been indented. */
const LIMIT_BYTES = 2 ** 20;
async function readUpToLimit(file) {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of (file === '-' ? process.stdin : (0,external_node_fs_.createReadStream)(file))) {
        if ((bytes += chunk.length) > LIMIT_BYTES)
            return undefined;
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
}
const authorship = schemas/* object */.Ikc({ written_by: schemas/* string */.YjP() });
function replayText(text, invocation) {
    const refuse = (fault, next = 'Pass the finalization_evidence output, or what collect prints, unchanged.') => failedWith({
        code: 'evidence_malformed',
        reason: `The evidence document ${fault}.`,
        next
    }, invocation);
    if (text === undefined)
        return refuse('is larger than 1 MiB');
    const document = (0,values/* parseJson */.qF)(text);
    if (document === undefined)
        return refuse(`is not JSON in UTF-8: ${(0,values/* jsonFault */.xC)(text)}`);
    const evidence = evidenceSchema.safeParse(document, { reportInput: true });
    if (evidence.success)
        return judge(evidence.data);
    const [issue] = evidence.error.issues;
    const path = issue?.path.join('.');
    const writer = authorship.safeParse(document).data?.written_by;
    const upgrade = `Upgrade Proof of Done: this is release ${version/* VERSION */.x}${writer && writer !== version/* VERSION */.x ? `, and ${(0,problems/* quote */.h)(writer)} wrote the document` : ''}.`;
    if (path === 'schema_version' && issue?.input === undefined)
        return refuse('has no schema_version');
    if (path === 'schema_version')
        return refuse(`has ${(0,problems/* quote */.h)(issue?.input)} for its schema_version, and this release reads 1`, upgrade);
    // A field that this release does not know may hold the very reason for a failure.
    if (issue?.code === 'unrecognized_keys')
        return refuse(`has the field ${(0,problems/* quote */.h)([...issue.path, issue.keys[0]].join('.'))}, which this release does not know`, upgrade);
    return refuse(`is not valid${path ? ` at ${path}` : ''} (${issue?.message})`, writer && writer !== version/* VERSION */.x ? upgrade : undefined);
}
async function replay(file, invocation) {
    return readUpToLimit(file).then((text) => replayText(text, invocation), (error) => failedWith({
        code: 'input_invalid',
        reason: `${(0,problems/* quote */.h)(file)} cannot be read: ${(0,unavailable/* messageOf */.bD)(error)}.`,
        next: 'Name an evidence file, or - for standard input.'
    }, invocation));
}

;// CONCATENATED MODULE: ./src/hosts/cli/gate.ts







/** Every command but `hook` and `audit`. */
async function runGate(args, env, log) {
    const command = (0,cli_arguments/* parseCommand */.RM)(args, env);
    if (command.kind !== 'run' && command.kind !== 'classify')
        return { stdout: command.kind === 'help' ? await helpPage(command.page) : version/* VERSION */.x, stderr: [], exitCode: 0 };
    const invocation = {
        host: 'cli',
        inputs: command.kind === 'run' ? command.inputs : {},
        env,
        workspace: process.cwd()
    };
    const outcome = await (command.kind === 'classify'
        ? replay(command.file, invocation)
        : runToOutcome({ ...invocation, log, findToken: tokenFromGh }));
    return printoutOf(outcome, command.format, process.stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb');
}


/***/ }),

/***/ 8373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: function() { return /* binding */ Api; },
  o: function() { return /* binding */ BACKOFF_MS; }
});

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/sources/github/failures.ts
var failures = __webpack_require__(857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/sources/github/allowance.ts

const amount = schemas/* string */.YjP().regex(/^\d+$/).transform(Number);
const headers = schemas/* object */.Ikc({ 'x-ratelimit-limit': amount, 'x-ratelimit-remaining': amount, 'x-ratelimit-reset': amount })
    .transform((found) => ({
    limit: found['x-ratelimit-limit'],
    remaining: found['x-ratelimit-remaining'],
    renewsAt: found['x-ratelimit-reset'] * 1000
}));
/** Undefined for a server that sets no limit. */
function allowanceIn(replyHeaders) {
    return headers.safeParse(replyHeaders).data;
}

;// CONCATENATED MODULE: ./src/sources/github/api.ts




const BACKOFF_MS = [250, 750];
/** A longer pause goes back to the wait, which knows whether success is still possible. */
const LONGEST_PAUSE_MS = 10_000;
/** The one door to the API, and the one retry policy. */
class Api {
    #connection;
    #pauses = {};
    #octokit;
    #outage;
    #tokenHasWorked = false;
    #underWay = new Set();
    constructor(connection) {
        this.#connection = connection;
    }
    now() {
        return this.#connection.clock.now();
    }
    sleep(ms) {
        return this.#connection.clock.sleep(ms, this.#connection.signal);
    }
    /** Within one reading, a request that used up its tries spares the later ones theirs. */
    beginReading() {
        this.#outage = undefined;
    }
    async get(route) {
        const { body } = await this.retried(restCall(route));
        if (body === undefined)
            throw (0,failures/* unexpectedReply */.Cp)();
        return body;
    }
    /** One conditional try. */
    poll(route, etag, withinMs) {
        return this.#once(restCall(route, etag), Math.min(withinMs, this.#connection.clock.limits.requestMs));
    }
    async retried(call) {
        if (this.#outage)
            throw this.#outage;
        const { clock } = this.#connection;
        for (let tries = 0;; tries++) {
            try {
                return await this.#once(call, clock.limits.requestMs);
            }
            catch (error) {
                if (!(error instanceof unavailable/* Unavailable */.$P) || error.why.retry_after_ms > LONGEST_PAUSE_MS)
                    throw error;
                // One of GitHub's servers now and then refuses a token that the others accept.
                const isSpurious = error.why.kind === 'credentials' && (await this.#doesTokenWork());
                if (error.why.kind !== 'transient' && !isSpurious)
                    throw error;
                const backoffMs = BACKOFF_MS[tries];
                if (backoffMs === undefined)
                    throw (this.#outage = error);
                await this.sleep(backoffMs);
            }
        }
    }
    /** A request that was sent at the same moment may be the first to show it. */
    async #doesTokenWork() {
        if (!this.#tokenHasWorked)
            await Promise.allSettled([...this.#underWay]);
        return this.#tokenHasWorked;
    }
    async #once({ quota, permission, send }, limitMs) {
        const octokit = await (this.#octokit ??= this.#connect());
        await this.#honourPause(quota);
        const { signal } = this.#connection;
        signal.throwIfAborted();
        const overdue = new AbortController();
        const timer = setTimeout(() => overdue.abort(), limitMs);
        const sending = send(octokit, AbortSignal.any([signal, overdue.signal]));
        this.#underWay.add(sending);
        try {
            const answer = await sending;
            this.#tokenHasWorked = true;
            return answer;
        }
        catch (error) {
            if (overdue.signal.aborted)
                throw new unavailable/* Unavailable */.$P('transient', `the API did not answer within ${(0,message/* duration */.p0)(limitMs)}`);
            const failure = (0,failures/* explain */.WE)(error, permission, this.now());
            this.#pause(failure, quota);
            throw failure;
        }
        finally {
            clearTimeout(timer);
            this.#underWay.delete(sending);
        }
    }
    #pause(failure, quota) {
        const until = this.now() + failure.why.retry_after_ms;
        const isShared = failure instanceof failures/* RateLimited */.JH && !failure.isHourlyQuota;
        for (const paused of isShared ? ['rest', 'graphql'] : [quota])
            if (until > (this.#pauses[paused]?.until ?? this.now()))
                this.#pauses[paused] = { until, detail: failure.message };
    }
    async #honourPause(quota) {
        const pause = this.#pauses[quota];
        const leftMs = Math.ceil((pause?.until ?? 0) - this.now());
        if (!pause || leftMs <= 0)
            return;
        if (leftMs > LONGEST_PAUSE_MS)
            throw new unavailable/* Unavailable */.$P('transient', pause.detail, { retry_after_ms: leftMs });
        await this.sleep(leftMs);
    }
    async #connect() {
        const token = await this.#connection.token();
        if (!token)
            throw new unavailable/* Unavailable */.$P('no_token', 'there is no token');
        if (!/^[\x21-\x7e]+$/.test(token))
            throw new unavailable/* Unavailable */.$P('credentials', 'the token holds characters that no token has');
        // Loaded on first use, so that a verdict from the event alone starts fast.
        const { getOctokit } = await __webpack_require__.e(/* import() */ 413).then(__webpack_require__.bind(__webpack_require__, 2413));
        return getOctokit(token, { baseUrl: this.#connection.url, userAgent: 'proof-of-done' });
    }
}
function restCall({ path, permission, schema }, etag) {
    return {
        quota: 'rest',
        permission,
        send: async (octokit, signal) => {
            try {
                const headers = etag ? { 'if-none-match': etag } : {};
                const response = await octokit.request({ method: 'GET', url: path, headers, request: { signal } });
                const body = schema.safeParse(response.data);
                if (body.error)
                    throw (0,failures/* unexpectedReply */.Cp)();
                return { body: body.data, etag: response.headers.etag, allowance: allowanceIn(response.headers) };
            }
            catch (error) {
                const reply = (0,failures/* replyOf */.Me)(error);
                if (reply?.status === 304)
                    return { etag, allowance: allowanceIn(reply.response.headers) };
                throw error;
            }
        }
    };
}


/***/ }),

/***/ 9900:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: function() { return /* binding */ blobReply; },
/* harmony export */   HP: function() { return /* binding */ fetchBlobs; },
/* harmony export */   It: function() { return /* binding */ readBlobIds; },
/* harmony export */   we: function() { return /* binding */ BLOB; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);



/** GitHub gives a query ten seconds. */
const MOST_PER_REQUEST = 200;
const BLOB = '... on Blob { oid byteSize isTruncated text }';
/** Empty for an object that is no blob, such as a submodule's commit. */
const blobReply = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW.optional(),
    byteSize: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0),
    isTruncated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish()
});
async function askEach(github, names, fields) {
    const replies = [];
    for (let start = 0; start < names.length; start += MOST_PER_REQUEST) {
        const batch = names.slice(start, start + MOST_PER_REQUEST);
        const answers = await github.ask({
            field: batch.map((_, index) => `b${index}: object(expression: $b${index}_) { ${fields} }`).join('\n'),
            variables: Object.fromEntries(batch.map((name, index) => [`b${index}_`, ['String!', name]])),
            schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), blobReply.nullable())
        });
        replies.push(...batch.map((_, index) => answers[`b${index}`] ?? null));
    }
    return replies;
}
/** GraphQL cuts a long text short, and REST does not. */
function readWhole(github, id) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).transform(({ content }) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(Buffer.from(content, 'base64')));
    return github.lasting.get(`blob ${id}`, () => github.get(`/git/blobs/${id}`, 'contents', schema));
}
/** Each name is a blob's id, or `commit:path`. */
async function fetchBlobs(github, names, limitBytes) {
    const unique = [...new Set(names)];
    const replies = await askEach(github, unique, BLOB);
    const blobs = new Map();
    for (const [index, name] of unique.entries()) {
        const reply = replies[index];
        if (!reply)
            blobs.set(name, { unread: 'GitHub does not have its content' });
        else if (reply.byteSize > limitBytes)
            blobs.set(name, { unread: `it is larger than ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeName */ .TK)(limitBytes)}` });
        else if (reply.isTruncated && reply.oid && reply.text)
            blobs.set(name, await readWhole(github, reply.oid));
        else
            blobs.set(name, reply.text ?? '');
    }
    return blobs;
}
/** What each path holds in a commit. Null where there is no file. */
async function readBlobIds(github, commit, paths) {
    const names = paths.map((path) => `${commit}:${path}`);
    return (await askEach(github, names, '... on Blob { oid }')).map((reply) => reply?.oid ?? null);
}


/***/ }),

/***/ 5571:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: function() { return /* binding */ MOST_COMPARED_FILES; },
/* harmony export */   GK: function() { return /* binding */ hasBoth; },
/* harmony export */   UD: function() { return /* binding */ compare; },
/* harmony export */   Un: function() { return /* binding */ compareWithBranch; },
/* harmony export */   z0: function() { return /* binding */ readPullChanges; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8373);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(311);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3738);






const MOST_COMPARED_FILES = 300;
const change = zod__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    filename: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    previous_filename: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    sha: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    changes: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    patch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional()
})
    .transform(({ filename: path, status, ...file }) => {
    if (status === 'removed')
        return { path, status: 'deleted', content: null, patch: file.patch };
    const isRenamed = status === 'renamed';
    return {
        path,
        status: status === 'added' || status === 'copied' ? 'added' : 'modified',
        content: file.sha ?? '',
        previousPath: isRenamed ? file.previous_filename : undefined,
        patch: file.patch ?? (isRenamed && file.changes === 0 ? '' : undefined)
    };
}));
const comparison = zod__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    base_commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }).optional(),
    merge_base_commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }),
    total_commits: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().default(0),
    commits: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        sha: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
        parents: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW })),
        commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            author: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullish(),
            committer: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ date: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .moment */ .n$ })
        })
    })),
    files: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(change)
})
    .transform(({ base_commit, merge_base_commit, total_commits, commits, files }) => ({
    base: base_commit?.sha,
    mergeBase: merge_base_commit.sha,
    changes: files,
    isComplete: files.length < MOST_COMPARED_FILES,
    hasAllCommits: commits.length >= total_commits,
    commits: commits.map((found) => ({
        sha: found.sha,
        parents: found.parents.map(({ sha }) => sha),
        author: found.commit.author?.name ?? 'an unknown author',
        committedAt: found.commit.committer.date
    }))
})));
/** For a moment after a push, GitHub may have both commits and still answer 404. */
async function request(github, base, head) {
    for (let tries = 0;; tries++) {
        const answer = await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(github.get(`/compare/${(0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeBranch */ .ZR)(base)}...${head}`, 'contents', comparison));
        if (!(answer instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P))
            return answer;
        if (answer.message.includes('answered 422'))
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('history', `the change is too large for GitHub to compare (${answer.message})`);
        if (answer.why.kind !== 'not_found')
            throw answer;
        const backoffMs = _api_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKOFF_MS */ .o[tries];
        if (backoffMs === undefined || /no common ancestor/i.test(answer.message))
            return undefined;
        if (!(await hasBoth(github, base, head)))
            return undefined;
        await github.api.sleep(backoffMs);
    }
}
async function hasBoth(github, base, head) {
    const ids = [base, head].filter((name) => _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(name));
    return (await Promise.all(ids.map((id) => (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(github, id)))).every(Boolean);
}
const NO_ANSWER = new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('not_found', 'GitHub cannot compare the commits');
/** An answer holds for the whole run, and the lack of one for this reading only. */
async function remembered(github, key, base, head) {
    const read = async () => (await request(github, base, head)) ?? Promise.reject(NO_ANSWER);
    const answer = await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(github.lasting.get(key, read));
    if (!(answer instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P))
        return answer;
    if (answer === NO_ANSWER)
        return undefined;
    throw answer;
}
/** By name, it can be asked before the branch's tip is known. */
function compareWithBranch(github, branch, head) {
    void github.lasting.get(`branch compared with ${head}`, () => Promise.resolve(branch));
    return remembered(github, `compare ${branch} ${head}`, branch, head);
}
/** Undefined when GitHub lacks one of the commits, or they share no history. */
async function compare(github, base, head) {
    const branch = await github.lasting.peek(`branch compared with ${head}`);
    const known = branch && (await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(compareWithBranch(github, branch, head)));
    if (known && !(known instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P) && known.base === base)
        return known;
    return remembered(github, `compare ${base} ${head}`, base, head);
}
/** Up to 3,000 files, where a comparison lists 300. */
function readPullChanges(github, { number, headSha }) {
    return github.lasting.get(`files ${number} ${headSha}`, () => github.list(`/pulls/${number}/files`, 'pull-requests', zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(change)));
}


/***/ })

};
;