"use strict";
exports.id = 905;
exports.ids = [905];
exports.modules = {

/***/ 1596:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ classify; },
  W: function() { return /* binding */ classifyTurn; }
});

// EXTERNAL MODULE: ./src/contract/finding.ts
var finding = __webpack_require__(8839);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/classify/wording.ts
var wording = __webpack_require__(1350);
;// CONCATENATED MODULE: ./src/classify/rules/command.ts



// What `verify_command` did not show, though it did not fail.
const commandCommitted = (facts) => (0,message/* say */.cv) `${(0,wording/* setting */.Pe)(facts, 'verify_command')} made a commit, so it did not check the work as it now is`;
const commitFirst = (facts) => (0,message/* say */.cv) `Commit in an earlier step, and let ${(0,wording/* setting */.Pe)(facts, 'verify_command')} only check.`;
const commandNotRun = (facts, passes) => {
    const { command } = facts.verification;
    if (!command.present || command.result !== 'other_content')
        return undefined;
    if (command.committed)
        return (0,finding/* warning */.$e)('verify_command_not_run', (0,message/* say */.cv) `${commandCommitted(facts)}.`, commitFirst(facts));
    if (!passes)
        return undefined;
    return (0,finding/* warning */.$e)('verify_command_not_run', (0,message/* say */.cv) `${(0,wording/* setting */.Pe)(facts, 'verify_command')} was not run, because the checkout does not hold the content of ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Check that out before the gate runs.`);
};
const weakCommand = (facts, passes) => {
    const { command } = facts.verification;
    if (!passes || !command.present || command.result !== 'passed')
        return undefined;
    const name = (0,wording/* setting */.Pe)(facts, 'verify_command');
    return [
        command.lenient_pipe &&
            (0,finding/* warning */.$e)('pipe_hides_failure', (0,message/* say */.cv) `${name} has a pipe into ${(0,message/* code */.aY)('grep')} or ${(0,message/* code */.aY)('head')}, which could hide a failure.`, (0,message/* say */.cv) `Write the output to a file, and search that on the next line.`),
        command.no_test_ran &&
            !facts.passedTests &&
            (0,finding/* warning */.$e)('no_test_ran', (0,message/* say */.cv) `${name} passed, but its output says that no test ran.`, (0,message/* say */.cv) `Check how it finds tests.`),
        command.ignored_imports.count > 0 &&
            (0,finding/* warning */.$e)('ignored_file_imported', (0,message/* say */.cv) `The change imports ${(0,message/* few */.H$)(command.ignored_imports, message/* code */.aY)}, which git ignores, so a fresh clone would lack it.`, (0,message/* say */.cv) `Narrow the rule in ${(0,message/* code */.aY)('.gitignore')}, and commit the file.`)
    ].filter((found) => found !== false);
};

// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/classify/claims.ts
var claims = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/classify/successes.ts
var successes = __webpack_require__(2865);
;// CONCATENATED MODULE: ./src/classify/rules/delivery.ts






function howToPush({ git, work, pull, policy }) {
    if (pull?.push_obstacle === 'test_merge')
        return (0,message/* say */.cv) `They were made on GitHub's test merge, which would be pushed with them. Check out ${(0,message/* code */.aY)(pull.head_branch)} itself, commit there and push.`;
    if (pull?.push_obstacle === 'fork')
        return (0,message/* say */.cv) `The pull request comes from a fork. Push them to ${(0,message/* code */.aY)(pull.head_branch)} in that repository.`;
    // A full name works from a detached HEAD, and for a branch that the remote does not have yet.
    const refspec = `HEAD:refs/heads/${pull?.head_branch ?? work?.branch ?? `work-${work?.sha.slice(0, 7)}`}`;
    const remote = git.status === 'read' ? git.push_remote : 'origin';
    const track = `git remote set-branches ${(0,hosts/* shellWord */.r7)(remote)} '*'`;
    const goesByRefs = git.status === 'read' && git.remote === 'other' && !hosts/* HOSTS */.kZ[policy.host].judgesTurn;
    const first = goesByRefs
        ? (0,message/* say */.cv) `If this is a single-branch clone, which keeps no record of a push, run ${(0,message/* code */.aY)(track)}. `
        : [];
    return (0,message/* say */.cv) `${first}Push them: ${(0,message/* code */.aY)(`git push ${(0,hosts/* shellWord */.r7)(remote)} ${(0,hosts/* shellWord */.r7)(refspec)}`)}.`;
}
function notPushed(facts) {
    const { work, pull, policy } = facts;
    const where = work?.branch ? (0,message/* code */.aY)(work.branch) : 'a detached HEAD';
    const fate = hosts/* HOSTS */.kZ[policy.host].isThrownAway ? ' and would be lost with this runner' : '';
    return (0,finding/* finding */.gk)('commits_not_pushed', pull
        ? (0,message/* say */.cv) `The commits on ${where} never reached pull request ${(0,message/* numbered */.jN)(pull)}${fate}.`
        : (0,message/* say */.cv) `The commits on ${where} are not on the remote${fate}.`, howToPush(facts));
}
const noOpWithDiff = (facts) => {
    const { work } = facts;
    if (!work || !(0,claims/* claimsNoOp */.AN)(facts) || !facts.changed || !facts.diffRemains || (0,successes/* superseded */.zT)(facts))
        return undefined;
    const files = work.changed_files;
    return (0,finding/* finding */.gk)('no_op_with_diff', (0,message/* say */.cv) `A no-op is claimed, but ${(0,wording/* subjectName */.wn)(facts)} changes ${files.first.length ? (0,message/* few */.H$)(files, message/* code */.aY) : (0,message/* count */.U9)(files.count, 'file')}.`, (0,message/* say */.cv) `Deliver the changes and drop ${(0,wording/* setting */.Pe)(facts, 'terminal_no_op')}, or revert them.`);
};
const commitsLeftBehind = (facts) => {
    const { pull } = facts;
    if ((0,successes/* superseded */.zT)(facts))
        return undefined;
    if (pull?.head !== 'lacks_commits' || !pull.branch_matches)
        return facts.claimed.followup && facts.hasUnpushedCommits ? notPushed(facts) : undefined;
    if (pull.state === 'open')
        return notPushed(facts);
    return (0,finding/* finding */.gk)('commits_after_close', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} is already ${pull.state}, and lacks the newer commits on ${(0,message/* code */.aY)(pull.head_branch)}.`, (0,message/* say */.cv) `Push them to a new branch, and open a pull request for it.`);
};
/** Otherwise a step could get round `require` by opening an issue. An open pull request is left to `notYetMerged`. */
const followupShortOfRequirement = (facts) => {
    const { require } = facts.policy;
    const followup = (0,successes/* provenFollowup */.tK)({ ...facts, publish: facts.claimed });
    if (!followup || !facts.changed || !facts.diffRemains || facts.pull?.state === 'open')
        return undefined;
    const isShort = require === 'merge' || (require === 'pull_request' && !followup.is_pull_request);
    if (!isShort || facts.meetsRequirement || (0,successes/* superseded */.zT)(facts))
        return undefined;
    return (0,finding/* finding */.gk)('pr_required', (0,message/* say */.cv) `${(0,message/* code */.aY)(`require: ${require}`)} is not met: the work on ${(0,wording/* subjectName */.wn)(facts)} has only the follow-up ${(0,message/* numbered */.jN)(followup)}.`, (0,message/* say */.cv) `${require === 'merge' ? 'Merge' : 'Open'} a pull request that holds the work before the gate runs.`);
};
const PLACES = {
    branch: 'commits on',
    stash: 'the stash',
    worktree: 'edits in the worktree'
};
const describe = ({ kind, name }) => (0,message/* say */.cv) `${PLACES[kind]} ${(0,message/* code */.aY)(name)}`;
function leftBehind({ work }) {
    if (!work?.left_behind.count)
        return undefined;
    return (0,finding/* finding */.gk)('work_left_behind', (0,message/* say */.cv) `This run left work that would be lost with the runner: ${(0,message/* few */.H$)(work.left_behind, describe)}.`, (0,message/* say */.cv) `Commit and push that work, or remove it if it is not wanted.`);
}
/** Credit by date alone may be for somebody else's push, while this run's own work is what was left. */
const hasDelivered = ({ changed, work }) => changed && (work?.credit?.reason !== 'by_date' || work.credit.named);
const onlyWorkIsLeftBehind = (facts) => hasDelivered(facts) || (0,successes/* superseded */.zT)(facts) ? undefined : leftBehind(facts);
const moreWorkIsLeftBehind = (facts) => {
    // The hook names it in its own words.
    const found = hasDelivered(facts) && !hosts/* HOSTS */.kZ[facts.policy.host].judgesTurn ? leftBehind(facts) : undefined;
    return found && { ...found, state: null };
};
const mustBePushed = ({ policy, pull }) => policy.require !== 'commit' || pull?.state === 'open';
const unpushedSubmodules = (facts) => {
    const { work } = facts;
    if (!work?.unpushed_submodules.count || !mustBePushed(facts) || (0,successes/* superseded */.zT)(facts))
        return undefined;
    return (0,finding/* finding */.gk)('submodule_not_pushed', (0,message/* say */.cv) `Only a pointer to ${(0,message/* few */.H$)(work.unpushed_submodules, message/* code */.aY)} was committed, and nobody else can fetch what it points to.`, (0,message/* say */.cv) `If it is a submodule, push its commit and list it in ${(0,message/* code */.aY)('.gitmodules')}. Otherwise remove the folder's own ${(0,message/* code */.aY)('.git')}, run ${(0,message/* code */.aY)('git rm --cached')} on it, and commit its files.`);
};
const uncheckedSubmodules = (facts) => {
    const { work } = facts;
    if (!work?.unchecked_submodules.count || !mustBePushed(facts))
        return undefined;
    return (0,finding/* warning */.$e)('submodule_not_pushed', (0,message/* say */.cv) `The shallow submodule ${(0,message/* few */.H$)(work.unchecked_submodules, message/* code */.aY)} cannot show whether its new commit was pushed.`, (0,message/* say */.cv) `Check that its remote has that commit.`);
};

;// CONCATENATED MODULE: ./src/classify/fallbacks.ts





function shortOfRequirement(facts) {
    if (facts.policy.require === 'push' || facts.hasUnpushedCommits)
        return notPushed(facts);
    return (0,finding/* finding */.gk)('pr_required', (0,message/* say */.cv) `${(0,message/* code */.aY)(`require: ${facts.policy.require}`)} is not met: no pull request holds the work on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Open a pull request${facts.policy.require === 'merge' ? ' and merge it' : ''} before the gate runs.`);
}
function howToVerify(facts) {
    const { test_reports: reports, command } = facts.verification;
    if (facts.passedTests)
        return (0,message/* say */.cv) `Run every step that ${(0,wording/* setting */.Pe)(facts, 'verification_completed')} stands for before the gate. Test reports do not replace one.`;
    if (reports.present && reports.edited_later)
        return (0,message/* say */.cv) `Run the tests again after the last edit.`;
    if (reports.present)
        return (0,message/* say */.cv) `Run the tests before the gate, and check that ${(0,wording/* setting */.Pe)(facts, 'test_reports')} matches their reports. A folder needs a closing slash.`;
    if (command.present && command.committed)
        return commitFirst(facts);
    return command.present && command.result === 'other_content'
        ? (0,message/* say */.cv) `Check out ${(0,wording/* subjectName */.wn)(facts)} before the gate runs.`
        : (0,message/* say */.cv) `Set ${(0,wording/* setting */.Pe)(facts, 'verify_command')}, or run the tests before the gate and pass ${(0,wording/* setting */.Pe)(facts, 'verification_completed')} or ${(0,wording/* setting */.Pe)(facts, 'test_reports')}.`;
}
function undeclaredImplementation(facts) {
    const marker = facts.implementation.completed;
    const remains = (0,message/* say */.cv) `The diff of ${(0,wording/* subjectName */.wn)(facts)} against ${(0,wording/* baseName */.Fl)(facts)} remains`;
    if (marker === 'unset')
        return (0,finding/* finding */.gk)('implementation_not_declared', (0,message/* say */.cv) `${remains}, and is not verified: ${whyUnverified(facts)}.`, howToVerify(facts));
    return (0,finding/* finding */.gk)('implementation_not_declared', (0,message/* say */.cv) `${remains}, and ${(0,message/* code */.aY)('implementation_completed')} says that the implementation ${marker === 'false' ? 'is unfinished' : 'did not run'}.`, (0,message/* say */.cv) `Finish and check the work, then pass ${(0,wording/* setting */.Pe)(facts, 'implementation_completed')} and ${(0,wording/* setting */.Pe)(facts, 'verification_completed')}.`);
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
    if (completed === 'unset' && command.present && command.committed)
        return commandCommitted(facts);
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
        return (0,finding/* finding */.gk)('verification_missing', (0,message/* say */.cv) `${lastPhase ? (0,message/* say */.cv) `${stopped}. ` : []}The work is implemented, but verification is missing: ${whyUnverified(facts)}.`, howToVerify(facts));
    return (0,finding/* finding */.gk)('evidence_missing', (0,message/* say */.cv) `${stopped}, with nothing to show implementation, verification, publication or a no-op.`, (0,message/* say */.cv) `Continue with the implementation and its verification. If there was nothing to do, say why in ${(0,wording/* setting */.Pe)(facts, 'no_diff_reason')}.`);
}
const verifiedButNotDelivered = (facts) => facts.implemented && facts.verified ? shortOfRequirement(facts) : undefined;
const diffWithoutImplementation = (facts) => facts.diffRemains && facts.implementation.completed !== 'true' ? undeclaredImplementation(facts) : undefined;

;// CONCATENATED MODULE: ./src/classify/rules/checkout.ts



const gitUnavailable = (facts) => {
    const cause = facts.git.status === 'unavailable' ? facts.git.cause : facts.subject.cause;
    if (!cause ||
        (facts.git.status !== 'unavailable' &&
            cause.kind !== 'git' &&
            (cause.kind !== 'history' || facts.git.status === 'absent')))
        return undefined;
    const isSwapped = cause.subkind === 'proof_under_way' || cause.subkind === 'not_restored';
    const reason = (0,message/* say */.cv) `The checkout cannot be judged: ${(0,wording/* detailOf */.Rw)(cause)}.`;
    return (0,finding/* finding */.gk)(isSwapped ? 'proof_under_way' : 'git_unavailable', reason, (0,wording/* cureFor */.fe)(facts, cause));
};
const unfinishedOperation = ({ git }) => {
    if (git.status !== 'read' || !git.operation)
        return undefined;
    return (0,finding/* finding */.gk)('operation_in_progress', (0,message/* say */.cv) `A ${git.operation} is still in progress.`, (0,message/* say */.cv) `Finish it with ${(0,message/* code */.aY)(`git ${git.operation} --continue`)}, or undo it with ${(0,message/* code */.aY)('--abort')}.`);
};
const uncommittedFiles = (facts) => {
    const { git } = facts;
    if (git.status !== 'read')
        return undefined;
    const { uncommitted } = git;
    if (!uncommitted.count && (!git.dirty_worktree || git.operation || git.unreadable.count))
        return undefined;
    return (0,finding/* finding */.gk)('uncommitted_files', (0,message/* say */.cv) `${(0,message/* count */.U9)(uncommitted.count, 'file')} ${uncommitted.count === 1 ? 'is' : 'are'} not committed: ${(0,message/* few */.H$)(uncommitted, message/* code */.aY, 5)}.`, facts.stepFailed || facts.agentFailed
        ? (0,message/* say */.cv) `Fix what failed first, and run again. These files are probably uncommitted because of that failure.`
        : (0,message/* say */.cv) `Commit what belongs to the work. Delete the rest, or list it in ${(0,message/* code */.aY)('.gitignore')} or ${(0,wording/* setting */.Pe)(facts, 'ignore_uncommitted')}.`);
};
const unreadableFolders = (facts) => {
    const { git } = facts;
    if (git.status !== 'read' || !git.unreadable.count)
        return undefined;
    return (0,finding/* finding */.gk)('folder_unreadable', (0,message/* say */.cv) `Git could not open ${(0,message/* few */.H$)(git.unreadable, message/* code */.aY)}, which may hold uncommitted work.`, (0,message/* say */.cv) `Make it readable or remove it, or list it in ${(0,message/* code */.aY)('.gitignore')} or ${(0,wording/* setting */.Pe)(facts, 'ignore_uncommitted')}.`);
};
const wrongBranch = (facts) => {
    const { work, pull, branch_name } = facts;
    if (!work)
        return undefined;
    const actual = work.branch ? (0,message/* code */.aY)(work.branch) : 'no branch';
    const hadNothingToPush = work.branch_never_created && facts.unchanged && facts.policy.no_diff_reason !== null;
    if (!work.on_expected_branch && !hadNothingToPush)
        return (0,finding/* finding */.gk)('wrong_branch', (0,message/* say */.cv) `The work must be on ${(0,message/* code */.aY)(branch_name ?? '')}, but it is on ${actual}.`, (0,message/* say */.cv) `Switch to ${(0,message/* code */.aY)(branch_name ?? '')} and bring the commits along, or correct ${(0,wording/* setting */.Pe)(facts, 'branch_name')}.`);
    if (!pull || pull.branch_matches)
        return undefined;
    return (0,finding/* finding */.gk)('wrong_branch', (0,message/* say */.cv) `The commits are on ${actual}, but pull request ${(0,message/* numbered */.jN)(pull)} comes from ${(0,message/* code */.aY)(pull.head_branch)}.`, (0,message/* say */.cv) `Push them to ${(0,message/* code */.aY)(pull.head_branch)}, or name their own pull request in ${(0,wording/* setting */.Pe)(facts, 'pr_number')}.`);
};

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
    return (0,finding/* finding */.gk)('ci_needs_failed', (0,message/* say */.cv) `${(0,message/* few */.H$)(failed, (job) => (0,message/* say */.cv) `${(0,message/* code */.aY)(job.name)} (${job.result})`, 5)} did not succeed.`, cureForNeeds(facts));
};
const failedChecks = (facts) => {
    if (!facts.tally?.failed.count)
        return undefined;
    const optional = facts.tally.failed_optional
        ? (0,message/* say */.cv) ` A check that is not required and may fail belongs in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')}.`
        : [];
    return (0,finding/* finding */.gk)('ci_failed', (0,message/* say */.cv) `${(0,message/* few */.H$)(facts.tally.failed, withResult)} failed on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Fix the failure and push. If you only re-run the failed job, then ${(0,wording/* thenRerun */.Ky)(facts)}.${optional}`);
};
const workflowsNotStarted = (facts) => {
    if (!facts.tally?.not_started.count)
        return undefined;
    return (0,finding/* finding */.gk)('ci_startup_failure', (0,message/* say */.cv) `The workflow ${(0,message/* few */.H$)(facts.tally.not_started, wording/* checkName */.I3)} failed to start on ${(0,wording/* subjectName */.wn)(facts)}.`, facts.tally.target_not_started
        ? (0,message/* say */.cv) `A policy may block ${(0,message/* code */.aY)('pull_request_target')}, as it does by default in a public repository. Allow that event in the Actions policies, or use ${(0,message/* code */.aY)('pull_request')}. Otherwise open the run to see what is wrong with the file.`
        : (0,message/* say */.cv) `Open the run to see what is wrong with the workflow file, fix it and push.`);
};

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
function whyNotStarted({ policy, pull, work }) {
    if (work?.kind === 'merge_group')
        return (0,message/* say */.cv) ` A merge queue starts only workflows that have ${(0,message/* code */.aY)('merge_group')} under ${(0,message/* code */.aY)('on')}: add it to those that must run.`;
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
    return (0,finding/* finding */.gk)(cause.kind === 'permission' ? 'ci_permission_missing' : 'ci_unavailable', (0,message/* say */.cv) `The checks of ${(0,wording/* subjectName */.wn)(facts)} could not be read: ${(0,wording/* detailOf */.Rw)(cause)}.`, (0,wording/* cureFor */.fe)(facts, cause), (0,waiting/* retryIn */.GT)(facts, cause));
};
const awaitingApproval = (facts) => {
    if (!facts.tally?.awaiting_approval.count || isApprovalOptional(facts))
        return undefined;
    return (0,finding/* finding */.gk)('ci_awaiting_approval', (0,message/* say */.cv) `${(0,message/* few */.H$)(facts.tally.awaiting_approval, wording/* checkName */.I3)} cannot run on ${(0,wording/* subjectName */.wn)(facts)} until a maintainer approves it.`, (0,message/* say */.cv) `Approve the run, then ${(0,wording/* thenRerun */.Ky)(facts)}.${whyNotStarted(facts)}`);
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
    return (0,finding/* finding */.gk)('ci_pending', (0,message/* say */.cv) `${(0,message/* few */.H$)(tally.pending, wording/* checkName */.I3)} had not finished on ${(0,wording/* subjectName */.wn)(facts)}${after}.`, (0,message/* say */.cv) `${first}, then ${(0,wording/* thenRerun */.Ky)(facts)}. To wait longer, raise ${(0,wording/* setting */.Pe)(facts, 'checks_timeout')}; to stop waiting for it, set ${stopWaiting(facts)}.`, (0,waiting/* beforeDeadline */.OJ)(facts));
};
const missingChecks = (facts) => {
    const { tally, realSuccesses } = facts;
    if (!tally?.missing.count)
        return undefined;
    return (0,finding/* finding */.gk)('ci_required_missing', (0,message/* say */.cv) `The required ${tally.missing.count === 1 ? 'check' : 'checks'} ${(0,message/* few */.H$)(tally.missing, wording/* checkName */.I3)} never reported on ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `See whether a filter or a renamed job keeps it from running, then ${(0,wording/* thenRerun */.Ky)(facts)}. To stop waiting for it, set ${stopWaiting(facts)}.${whyNotStarted(facts)}`, realSuccesses > 0 || tally.running ? (0,waiting/* beforeDeadline */.OJ)(facts) : (0,waiting/* duringGrace */.MN)(facts));
};
function shouldHaveRun(facts) {
    const { tally, verifiedHere, policy } = facts;
    if (!tally?.not_run.count || verifiedHere || policy.allow_no_checks)
        return undefined;
    if (tally.made_invalid.count)
        return {
            reason: (0,message/* say */.cv) `The change makes the workflow ${(0,message/* few */.H$)(tally.made_invalid, message/* code */.aY)} invalid, so it has no run.`,
            next: (0,message/* say */.cv) `Make the file valid YAML with ${(0,message/* code */.aY)('on')} and ${(0,message/* code */.aY)('jobs')}, and push.`
        };
    return {
        reason: (0,message/* say */.cv) `The workflow ${(0,message/* few */.H$)(tally.not_run, message/* code */.aY)} should have run for this change, and has no run.`,
        next: (0,message/* say */.cv) `Start it with a push whose message lacks ${(0,message/* code */.aY)('[skip ci]')}, then ${(0,wording/* thenRerun */.Ky)(facts)}. To do without it, set ${ignoreLine(facts, tally.not_run.first)}.${whyNotStarted(facts)}`
    };
}
/** Where nothing at all succeeded, `noRealSuccess` names the workflow. */
const workflowsNotRun = (facts) => {
    const { realSuccesses, tally } = facts;
    const absent = realSuccesses > 0 || tally?.bookkeeping_passed || tally?.pending.count ? shouldHaveRun(facts) : undefined;
    return (absent &&
        (0,finding/* finding */.gk)('ci_workflow_not_run', absent.reason, absent.next, tally?.made_invalid.count ? undefined : (0,waiting/* duringGrace */.MN)(facts)));
};
const noRealSuccess = (facts, earlier) => {
    const { tally, realSuccesses, needsACheck, verifiedHere, checksExcused } = facts;
    if (realSuccesses > 0 || earlier.length > 0)
        return undefined;
    const recheckInMs = tally && (0,waiting/* duringGrace */.MN)(facts);
    if (tally?.required.count)
        return (0,finding/* finding */.gk)('ci_required_missing', (0,message/* say */.cv) `No check succeeded on ${(0,wording/* subjectName */.wn)(facts)}: the required ${(0,message/* few */.H$)(tally.required, message/* code */.aY)} did not run.`, (0,message/* say */.cv) `Make it run, or name it in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')} if it may be skipped.`, recheckInMs);
    const absent = shouldHaveRun(facts);
    const exception = tally?.bookkeeping_passed ? ', other than bookkeeping such as a labeler or a licence bot' : '';
    if (absent ?? (needsACheck && !verifiedHere && !checksExcused))
        return (0,finding/* finding */.gk)('ci_no_checks', (0,message/* say */.cv) `No ${facts.policy.checks === 'required' ? 'required ' : ''}check succeeded on ${(0,wording/* subjectName */.wn)(facts)}${exception}, so nothing verifies it.${absent ? (0,message/* say */.cv) ` ${absent.reason}` : []}`, absent?.next ??
            (0,message/* say */.cv) `Make CI run on this change, or set ${(0,wording/* setting */.Pe)(facts, 'allow_no_checks')} if none is expected.${whyNotStarted(facts)}`, recheckInMs);
    return recheckInMs === undefined
        ? undefined
        : (0,finding/* finding */.gk)('ci_not_settled', (0,message/* say */.cv) `No check has appeared on ${(0,wording/* subjectName */.wn)(facts)} yet.`, (0,message/* say */.cv) `Give checks time to appear, then ${(0,wording/* thenRerun */.Ky)(facts)}.`, recheckInMs);
};
const freshArrivals = (facts, earlier) => {
    const { tally, policy } = facts;
    const leftMs = policy.checks_grace_ms - (tally?.quiet_ms ?? Infinity);
    if (policy.checks !== 'all' || leftMs <= 0 || earlier.length > 0)
        return undefined;
    return (0,finding/* finding */.gk)('ci_not_settled', (0,message/* say */.cv) `A check appeared on ${(0,wording/* subjectName */.wn)(facts)} less than ${(0,message/* duration */.p0)(policy.checks_grace_ms)} ago, so more may follow.`, (0,message/* say */.cv) `Raise ${(0,wording/* setting */.Pe)(facts, 'checks_timeout')}, or wait a moment and ${(0,wording/* thenRerun */.Ky)(facts)}.`, (0,waiting/* untilQuiet */.d_)(facts, Math.max(0, leftMs - facts.ci.reading_ms)));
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
;// CONCATENATED MODULE: ./src/classify/rules/declared.ts





function problemsOf(problems, state) {
    return problems
        .filter((problem) => (0,reasons/* stateOf */.L4)(problem.code) === state)
        .map((problem) => (0,finding/* finding */.gk)(problem.code, [problem.reason], [problem.next]));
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
    return (0,finding/* finding */.gk)('markers_contradict', (0,message/* say */.cv) `${failure}, but ${success}.`, (0,message/* say */.cv) `Declare either failure or success.`);
};
const incompleteClaim = (facts) => {
    const { terminal_state, terminal_reason } = facts.prior_terminal_state;
    if ((0,claims/* claimsNoOp */.AN)(facts) && !((0,claims/* isNoOpState */.gw)(terminal_state) && terminal_reason) && !(0,states/* isFailing */.DI)(terminal_state))
        return (0,finding/* finding */.gk)('claim_incomplete', (0,message/* say */.cv) `A no-op is claimed without ${(0,claims/* isNoOpState */.gw)(terminal_state) ? (0,message/* code */.aY)('terminal_reason') : (0,message/* say */.cv) `a no-op state in ${(0,message/* code */.aY)('terminal_state')}`}.`, (0,message/* say */.cv) `Set ${(0,message/* code */.aY)('terminal_state')} to a no-op state such as ${(0,message/* code */.aY)('NO_DIFF_SUCCESS')}, and say why in ${(0,message/* code */.aY)('terminal_reason')}.`);
    if (facts.publish.superseded_by && !terminal_reason)
        return (0,finding/* finding */.gk)('claim_incomplete', (0,message/* say */.cv) `${(0,message/* code */.aY)('superseded_by')} is set without a reason.`, (0,message/* say */.cv) `Say in ${(0,message/* code */.aY)('terminal_reason')} why the work was replaced.`);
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
        return (0,finding/* finding */.gk)('claim_not_permitted', (0,message/* say */.cv) `${(0,message/* code */.aY)('ALLOW_NO_OP')} is claimed, but ${(0,message/* code */.aY)('allow_no_op')} ${policy.allow_no_op ? `has no effect for a ${workflow_classification}` : 'is not set'}.`, (0,message/* say */.cv) `Make the change, or set ${(0,message/* code */.aY)('allow_no_op')} on a run that is not a Feature, Bugfix or Refactor.`);
    const excuse = (0,claims/* claimsNoOp */.AN)(facts) && prior.from_step
        ? 'a no-op'
        : facts.unchanged && claimedItems(facts).find(([, item]) => item.from_step)?.[0];
    if (!excuse || (0,claims/* allowsNoOp */.Rl)(facts) || (0,claims/* standingReason */.zt)(facts))
        return undefined;
    return (0,finding/* finding */.gk)('claim_not_permitted', (0,message/* say */.cv) `An earlier step claims ${excuse} through JSON or a variable, and a step cannot excuse itself.`, (0,message/* say */.cv) `Make the change, or set ${(0,message/* code */.aY)('allow_no_op')} or ${(0,message/* code */.aY)('no_diff_reason')} if this workflow may end without one.`);
};
const triggerAsSuccessor = (facts) => claimedItems(facts)
    .filter(([, item]) => item.is_trigger)
    .map(([name, item]) => (0,finding/* finding */.gk)('claim_not_permitted', (0,message/* say */.cv) `${(0,message/* code */.aY)(name)} names ${(0,message/* numbered */.jN)(item)}, which triggered this run.`, (0,message/* say */.cv) `Name another issue or pull request, one that carries the work on.`));
const cancelled = ({ job_status, policy }) => {
    const what = policy.host === 'action' ? 'job' : 'command';
    return job_status === 'cancelled'
        ? (0,finding/* finding */.gk)('cancelled', (0,message/* say */.cv) `The ${what} was cancelled before the work was proven.`, (0,message/* say */.cv) `Run the ${what} again.`)
        : undefined;
};
const gaveUp = ({ prior_terminal_state: { terminal_failure, terminal_state, terminal_reason, required_next_action } }) => {
    if (!terminal_failure || (0,states/* isFailing */.DI)(terminal_state))
        return undefined;
    return (0,finding/* finding */.gk)('terminal_failure', terminal_reason ? [terminal_reason] : (0,message/* say */.cv) `An earlier step set ${(0,message/* code */.aY)('terminal_failure')}.`, required_next_action ? [required_next_action] : (0,message/* say */.cv) `Resume from the step that gave up.`);
};

// EXTERNAL MODULE: ./src/classify/rules/failures.ts
var failures = __webpack_require__(1731);
;// CONCATENATED MODULE: ./src/classify/rules/hollow.ts






function looksLikeSuccess({ implementation, agent_outputs, pull }) {
    const seemsImplemented = implementation.completed === 'true' || implementation.completed === 'did_not_run';
    return (seemsImplemented ||
        agent_outputs.execution_log.present ||
        agent_outputs.hollow_success_detected ||
        pull?.state === 'open');
}
function explainEmptyRun(facts) {
    const log = facts.agent_outputs.execution_log;
    const denied = log.present && log.denied_tools.count ? (0,message/* few */.H$)(log.denied_tools, message/* code */.aY, 5) : undefined;
    const why = (0,message/* say */.cv) `${log.present && facts.agentFailed ? (0,message/* say */.cv) ` ${(0,failures/* howTheAgentEnded */.VF)(log)}` : []}${denied ? (0,message/* say */.cv) ` The agent was denied ${denied}.` : []}`;
    if (denied)
        return { why, next: (0,message/* say */.cv) `Allow ${denied} if the task needs it, and run the agent again.` };
    if (facts.agentFailed || facts.agent_outputs.hollow_success_detected)
        return { why, next: (0,message/* say */.cv) `Read the log of the step that did the work, remove what stopped it, and run it again.` };
    if (facts.git.status === 'read' && facts.git.dirty_worktree)
        return { why, next: (0,message/* say */.cv) `Commit the work before the gate runs.` };
    const onBase = !hosts/* HOSTS */.kZ[facts.policy.host].isThrownAway && !facts.work?.has_commits
        ? (0,message/* say */.cv) ` For work that is already on the base, pass ${(0,wording/* setting */.Pe)(facts, 'start_sha')}.`
        : [];
    return {
        why,
        next: (0,message/* say */.cv) `Find out why no change was committed, and run again. If having nothing to do is fine here, set ${(0,wording/* setting */.Pe)(facts, 'no_diff_reason')}.${onBase}`
    };
}
const hollowSuccess = (facts) => {
    const { work, pull, implementation } = facts;
    // A pull request that lags behind its branch may be about to show this run's commits.
    if (!work || !facts.unchanged || facts.stepFailed || pull?.head === 'lagging' || !looksLikeSuccess(facts))
        return undefined;
    if (work.left_behind.count || [successes/* allowedNoOp */.F1, successes/* noDiff */.vL, successes/* superseded */.zT, successes/* obsolete */.mX].some((rule) => rule(facts)))
        return undefined;
    if (work.planning_files.count)
        return (0,finding/* finding */.gk)('planning_only', (0,message/* say */.cv) `Only planning files changed: ${(0,message/* few */.H$)(work.planning_files, message/* code */.aY)}.`, (0,message/* say */.cv) `Carry out the plan, and commit the result.`);
    if (implementation.completed === 'did_not_run')
        return (0,finding/* finding */.gk)('implementation_did_not_run', (0,message/* say */.cv) `The implementation step was skipped, cancelled or left no outcome, and nothing changed.`, (0,message/* say */.cv) `Check that step's ${(0,message/* code */.aY)('if:')}, and the step id in ${(0,wording/* setting */.Pe)(facts, 'implementation_completed')}.`);
    const { why, next } = explainEmptyRun(facts);
    const since = work.start_sha
        ? (0,message/* say */.cv) `since this run began at ${(0,message/* commit */.cd)(work.start_sha)}`
        : (0,message/* say */.cv) `against ${(0,wording/* baseName */.Fl)(facts)}`;
    return (0,finding/* finding */.gk)('nothing_changed', (0,message/* say */.cv) `There is no change on ${(0,wording/* subjectName */.wn)(facts)} ${since}.${why}`, next);
};
const emptiedPull = (facts) => {
    const { work, pull, policy } = facts;
    if (!work?.emptied_pull || !pull || !facts.pullHoldsWork || policy.no_diff_reason)
        return undefined;
    if ((0,successes/* superseded */.zT)(facts) ?? (0,successes/* obsolete */.mX)(facts))
        return undefined;
    return (0,finding/* finding */.gk)('pr_emptied', (0,message/* say */.cv) `This run left pull request ${(0,message/* numbered */.jN)(pull)} with no diff against ${(0,message/* code */.aY)(pull.base_branch)}.`, (0,message/* say */.cv) `Put the work back. If taking it all back was the task, close the pull request or set ${(0,wording/* setting */.Pe)(facts, 'no_diff_reason')}.`);
};
const droppedWork = ({ work }) => {
    if (!work?.dropped_files.count)
        return undefined;
    return (0,finding/* warning */.$e)('work_dropped', (0,message/* say */.cv) `This run's force-push dropped what earlier commits changed in ${(0,message/* few */.H$)(work.dropped_files, message/* code */.aY, 5)}.`, (0,message/* say */.cv) `If that was not meant, get it back from ${(0,message/* commit */.cd)(work.start_sha ?? work.sha)}.`);
};

// EXTERNAL MODULE: ./src/classify/rules/proof.ts
var proof = __webpack_require__(1924);
;// CONCATENATED MODULE: ./src/classify/rules/pull-request.ts





const CATCH_UP_MS = 2000;
/** Where nothing is named and nothing is left to merge, no verdict depends on a pull request. */
function needsMetadata({ change_request, work, changed }) {
    return change_request.named || work?.diff_remains !== 'no' || changed;
}
function unreadable(facts, what, cause) {
    const reasonCode = cause.kind === 'permission' ? 'metadata_permission_missing' : 'metadata_unavailable';
    return (0,finding/* finding */.gk)(reasonCode, (0,message/* say */.cv) `${what} could not be read from GitHub: ${(0,wording/* detailOf */.Rw)(cause)}.`, (0,wording/* cureFor */.fe)(facts, cause), (0,waiting/* retryIn */.GT)(facts, cause));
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
    return (0,finding/* finding */.gk)('pr_ambiguous', (0,message/* say */.cv) `Several open pull requests come from this branch: ${(0,message/* few */.H$)(change_request.candidates, String)}.`, (0,message/* say */.cv) `Choose one with ${(0,wording/* setting */.Pe)(facts, 'pr_number')}.`);
};
const unexpectedBase = (facts) => {
    const { pull } = facts;
    if (!pull || pull.base_matches)
        return undefined;
    return (0,finding/* finding */.gk)('pr_base_mismatch', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} targets ${(0,message/* code */.aY)(pull.base_branch)}, not ${(0,wording/* baseName */.Fl)(facts)}.`, (0,message/* say */.cv) `Change the pull request's base, or correct ${(0,wording/* setting */.Pe)(facts, 'base_ref')}.`);
};
const unexpectedHead = (facts) => {
    const { pull } = facts;
    if (!pull?.branch_matches || !needsMetadata(facts))
        return undefined;
    const isAt = (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} is at ${(0,message/* commit */.cd)(pull.head_sha)}`;
    if (pull.head === 'lagging')
        return (0,finding/* finding */.gk)('pr_head_mismatch', (0,message/* say */.cv) `${isAt}, and has not caught up with its branch ${(0,message/* code */.aY)(pull.head_branch)}.`, (0,message/* say */.cv) `Run the gate again once GitHub shows the new commits on the pull request.`, (0,waiting/* duringGrace */.MN)(facts, CATCH_UP_MS));
    if (pull.head !== 'differs')
        return undefined;
    return (0,finding/* finding */.gk)('pr_head_mismatch', (0,message/* say */.cv) `${isAt}, but this run is about ${(0,message/* commit */.cd)(pull.expected_head_sha)}.`, (0,message/* say */.cv) `If the pull request has moved on, go by the run for its new head. Otherwise bring ${(0,message/* code */.aY)(pull.head_branch)} up to date and push.`);
};
const closedUnmerged = (facts) => {
    const { pull, publish } = facts;
    const mayBeCarriedOn = (0,successes/* superseded */.zT)(facts) ?? (0,successes/* provenFollowup */.tK)(facts) ?? publish.followup?.cause ?? publish.superseded_by?.cause;
    if (pull?.state !== 'closed' || !facts.diffRemains || mayBeCarriedOn)
        return undefined;
    return (0,finding/* finding */.gk)('pr_closed_unmerged', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} was closed, and its changes were not found in ${(0,wording/* baseName */.Fl)(facts)}.`, (0,message/* say */.cv) `Reopen it, or name what carries the work on in ${(0,wording/* setting */.Pe)(facts, 'superseded_by')} or ${(0,wording/* setting */.Pe)(facts, 'followup')}.`);
};
const conflicts = (facts) => {
    const { pull, work } = facts;
    if (pull?.state !== 'open' || pull.mergeable !== 'conflicts')
        return undefined;
    // GitHub keeps the old answer for a moment after a push.
    const hasPushed = facts.changed && (work?.holds_work || work?.start_sha);
    return (0,finding/* finding */.gk)('pr_conflicts', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} conflicts with ${(0,message/* code */.aY)(pull.base_branch)}.`, (0,message/* say */.cv) `Merge ${(0,message/* code */.aY)(pull.base_branch)} into ${(0,message/* code */.aY)(pull.head_branch)}, resolve the conflicts and push.`, hasPushed ? (0,waiting/* duringGrace */.MN)(facts, CATCH_UP_MS) : undefined);
};
const notYetMerged = ({ pull, policy }) => {
    if (pull?.state !== 'open' || policy.require !== 'merge')
        return undefined;
    return (0,finding/* finding */.gk)('pr_not_merged', (0,message/* say */.cv) `Pull request ${(0,message/* numbered */.jN)(pull)} is still open, and a merge is required.`, (0,message/* say */.cv) `Merge it, then run the gate again.`);
};

// EXTERNAL MODULE: ./src/classify/rules/unproven-claims.ts
var unproven_claims = __webpack_require__(8057);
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
        successes: [successes/* unprotected */.oB]
    },
    {
        when: 'There is a checkout, and git cannot answer',
        gives: 'FAILED_MISSING_TOOLING',
        blockers: [gitUnavailable]
    },
    {
        when: 'Files are uncommitted, a folder cannot be read, or a merge or rebase is unfinished',
        gives: 'FAILED_DIRTY_WORKTREE',
        inHook: 'with --require',
        blockers: [unfinishedOperation, uncommittedFiles, unreadableFolders]
    },
    {
        when: "The work is not on `branch_name`, or not on the named pull request's branch",
        gives: 'FAILED_WRONG_BRANCH',
        blockers: [wrongBranch]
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
        blockers: [noOpWithDiff, commitsLeftBehind, followupShortOfRequirement, onlyWorkIsLeftBehind, unpushedSubmodules]
    },
    {
        when: 'The run looks successful, changed nothing or emptied its pull request, and nothing excuses that',
        gives: 'HOLLOW_SUCCESS',
        inHook: 'with --require',
        blockers: [hollowSuccess, emptiedPull]
    },
    {
        when: 'The agent, a step, a test or `verify_command` failed, or reporting failed on unproven work',
        gives: 'FAILED_IMPLEMENTATION',
        inHook: 'always',
        blockers: failures/* FAILED_WORK */.cl
    },
    {
        when: 'Reporting failed on work that is implemented and verified',
        gives: 'FAILED_REPORTING',
        blockers: [failures/* failedReporting */.A2]
    },
    {
        when: 'A marker claims a success that git and GitHub do not show',
        gives: 'FAILED_INVALID_EVIDENCE',
        blockers: [unproven_claims/* unprovenClaim */.A]
    },
    {
        when: 'The pull request has conflicts, or is open under `require: merge`',
        gives: 'INCOMPLETE',
        blockers: [conflicts, notYetMerged]
    },
    {
        when: 'The change would pass, and it [switches a check off](weakened-checks.md)',
        gives: 'HOLLOW_SUCCESS',
        inHook: 'always',
        lastWord: [weakened/* weakenedChecks */.k0]
    },
    {
        when: 'The change would pass, and under `prove_change: require` it is not [proved](proof.md)',
        gives: 'FAILED_MISSING_TERMINAL_EVIDENCE',
        lastWord: [proof/* unprovedChange */._4]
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
        inHook: 'with --require',
        successes: successes/* SUCCESSES */.ig
    },
    {
        when: 'The work is implemented and verified, and did not get as far as `require` asks',
        gives: 'FAILED_MEANINGFUL_DIFF',
        inHook: 'with --require',
        explanations: [verifiedButNotDelivered]
    },
    {
        when: 'A diff remains, and `implementation_completed` is not true',
        gives: 'FAILED_IMPLEMENTATION',
        explanations: [diffWithoutImplementation]
    },
    { when: 'Anything else', gives: 'FAILED_MISSING_TERMINAL_EVIDENCE' }
];

// EXTERNAL MODULE: ./src/classify/facts.ts
var classify_facts = __webpack_require__(4137);
;// CONCATENATED MODULE: ./src/classify/prove-mode.ts









const codeNotCheckedOut = (facts) => {
    const { git, work, pull, verification } = facts;
    if (git.status === 'absent')
        return (0,finding/* finding */.gk)('code_not_checked_out', (0,message/* say */.cv) `There is no checkout to run the tests in.`, (0,message/* say */.cv) `Add ${(0,message/* code */.aY)('actions/checkout')} before this step. In a container, install git before that.`);
    const { command } = verification;
    const holdsOtherCode = (command.present && command.result === 'other_content' && !command.committed) ||
        (work?.kind === 'checkout' && pull?.head === 'differs');
    if (!holdsOtherCode)
        return undefined;
    return (0,finding/* finding */.gk)('code_not_checked_out', (0,message/* say */.cv) `The checkout does not hold all the code of ${(0,wording/* subjectName */.wn)(facts)}.`, (0,message/* say */.cv) `Run this on ${(0,message/* code */.aY)('pull_request')}, and give ${(0,message/* code */.aY)('actions/checkout')} neither ${(0,message/* code */.aY)('ref')} nor ${(0,message/* code */.aY)('sparse-checkout')}.`);
};
function whatPassed(facts) {
    const { proof } = facts.verification;
    if (!facts.work)
        return (0,message/* say */.cv) `The tests pass. Only the command counts, since no open pull request started this run and no start is given.`;
    const passed = (0,message/* say */.cv) `The tests pass on ${(0,wording/* subjectName */.wn)(facts)}`;
    return proof?.result === 'proved' ? (0,message/* say */.cv) `${passed}, and do not without its change.` : (0,message/* say */.cv) `${passed}.`;
}
const testsPass = (facts) => {
    const { command, proof } = facts.verification;
    if (!facts.implemented || !facts.verifiedHere || !command.present || command.result !== 'passed')
        return undefined;
    const passed = (0,finding/* finding */.gk)('implemented_verified', whatPassed(facts), (0,message/* say */.cv) `No further action is required.`);
    return {
        ...passed,
        title: [
            proof?.result === 'proved' && proof.failing_without?.count !== 0
                ? 'the tests pass, and notice the change'
                : 'the tests pass'
        ]
    };
};
/** `mode: prove` asks nothing of CI, of delivery or of uncommitted files. */
const PROVE_DECISION = [
    {
        blockers: [
            invalidInput,
            declaredFailure,
            malformedEvidence,
            contradictoryMarkers,
            gaveUp,
            cancelled,
            gitUnavailable,
            codeNotCheckedOut,
            metadataUnavailable,
            unexpectedHead,
            ...failures/* FAILED_WORK */.cl,
            failures/* failedReporting */.A2
        ],
        successes: [testsPass],
        lastWord: [weakened/* weakenedChecks */.k0, proof/* unprovedChange */._4, failures/* meddlingNarrator */.og]
    }
];

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
;// CONCATENATED MODULE: ./src/classify/rules/weak-evidence.ts




// A pass on weak evidence says so.
const creditByDate = (facts, passes) => {
    const credit = facts.work?.credit;
    if (!passes || !facts.changed || credit?.reason !== 'by_date' || credit.named)
        return undefined;
    return (0,finding/* warning */.$e)('credit_by_date', (0,message/* say */.cv) `The commits${credit.authors.count ? (0,message/* say */.cv) ` by ${(0,message/* few */.H$)(credit.authors, message/* code */.aY)}` : []} are credited to this run by date alone: this checkout did not make them.`, (0,message/* say */.cv) `If others may push meanwhile, pass ${(0,wording/* setting */.Pe)(facts, 'start_sha')}, or name the work in ${(0,wording/* setting */.Pe)(facts, 'pr_number')} or ${(0,wording/* setting */.Pe)(facts, 'branch_name')}.`);
};
const exitCodeAsMarker = (facts) => ['implementation', 'verification']
    .filter((phase) => facts[phase].as_digit)
    .map((phase) => (0,finding/* warning */.$e)('marker_is_digit', (0,message/* say */.cv) `${(0,message/* code */.aY)(`${phase}_completed`)} is ${facts[phase].completed === 'true' ? '1, which means true' : '0, which means false'}. An exit code would mean the opposite.`, (0,message/* say */.cv) `Pass the step's outcome, or ${(0,message/* code */.aY)('true')} or ${(0,message/* code */.aY)('false')}.`));
const flakyTests = ({ verification: { test_reports: reports }, verificationFailed }) => {
    const flaky = reports.present && !verificationFailed ? (0,lists/* combine */.kg)(reports.flaky, reports.retried) : undefined;
    if (!flaky?.count)
        return undefined;
    return (0,finding/* warning */.$e)('tests_flaky', (0,message/* say */.cv) `${(0,message/* count */.U9)(flaky.count, 'flaky test')} failed, and passed on a retry: ${(0,message/* few */.H$)(flaky, message/* code */.aY, 5)}.`, (0,message/* say */.cv) `Find out why the first try failed.`);
};
const staleReports = ({ verification: { test_reports: reports }, verifiedHere }) => {
    if (!reports.present || !reports.edited_later || !verifiedHere)
        return undefined;
    return (0,finding/* warning */.$e)('reports_stale', (0,message/* say */.cv) `${(0,message/* few */.H$)(reports.files, message/* code */.aY)} is stale: it was written before the last edit of ${(0,message/* code */.aY)(reports.edited_later)}.`, (0,message/* say */.cv) `Run the tests after the last edit.`);
};
const skippedRequirements = (facts, passes) => {
    const { tally } = facts;
    if (!passes || !facts.changed || !tally?.required_all_skipped || facts.verifiedHere)
        return undefined;
    return (0,finding/* warning */.$e)('required_checks_skipped', (0,message/* say */.cv) `Every required or expected check was skipped (${(0,message/* few */.H$)(tally.required, message/* code */.aY)}), so the pass rests on other checks.`, (0,message/* say */.cv) `Make it run, or list the checks that verify nothing in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')}.`);
};
const hiddenRequirements = (facts, passes) => {
    if (!passes || !facts.tally?.hidden_required.count)
        return undefined;
    return (0,finding/* warning */.$e)('required_check_hidden', (0,message/* say */.cv) `The required check ${(0,message/* few */.H$)(facts.tally.hidden_required, message/* code */.aY)} never reported, and a wildcard in ${(0,wording/* setting */.Pe)(facts, 'ignore_checks')} hides that.`, (0,message/* say */.cv) `GitHub still waits for it. Make it run, or name it in full if that is expected.`);
};
const switchedOffWorkflows = ({ tally }) => {
    if (!tally?.switched_off.count)
        return undefined;
    return (0,finding/* warning */.$e)('workflow_switched_off', (0,message/* say */.cv) `The base's version of ${(0,message/* few */.H$)(tally.switched_off, message/* code */.aY)} would run for this change, and the pull request's version does not.`, (0,message/* say */.cv) `Check that this is meant.`);
};
const unlistedWorkflows = ({ tally, changed }, passes) => {
    if (!passes || !changed || !tally?.workflows_unread)
        return undefined;
    return (0,finding/* warning */.$e)('workflows_not_read', (0,message/* say */.cv) `The workflows could not be read, so one that did not run would go unnoticed: ${(0,wording/* detailOf */.Rw)(tally.workflows_unread)}.`, (0,message/* say */.cv) `Check that CI ran.`);
};
const runlessFailure = (facts) => {
    if (!facts.tally?.runless_failure)
        return undefined;
    return (0,finding/* warning */.$e)('ci_startup_failure', (0,message/* say */.cv) `A workflow failed to start on ${(0,wording/* subjectName */.wn)(facts)}, and GitHub does not say which. This change edits none.`, (0,message/* say */.cv) `Look for an invalid workflow file in the Actions tab.`);
};
const failedAgentJobs = ({ tally }) => {
    if (!tally?.agent_failed.count)
        return undefined;
    return (0,finding/* warning */.$e)('agent_job_failed', (0,message/* say */.cv) `The agent's job ${(0,message/* few */.H$)(tally.agent_failed, wording/* checkName */.I3)} failed, when a review started it.`, (0,message/* say */.cv) `It is no CI. Read its log if you expected an answer.`);
};

;// CONCATENATED MODULE: ./src/classify/warnings.ts











/** GitHub works out conflicts in the background, normally within seconds of being asked. */
const MERGEABILITY_WAIT_MS = 6000;
const MERGEABILITY_POLL_MS = 1500;
const unapprovedRuns = (facts) => {
    if (!facts.tally?.awaiting_approval.count || !isApprovalOptional(facts))
        return undefined;
    return (0,finding/* warning */.$e)('ci_awaiting_approval', (0,message/* say */.cv) `${(0,message/* few */.H$)(facts.tally.awaiting_approval, wording/* checkName */.I3)} awaits approval, and has not run.`, (0,message/* say */.cv) `Approve it before merging.`);
};
const unknownMergeability = (facts) => {
    const { pull, changed, ci } = facts;
    if (pull?.state !== 'open' || pull.mergeable !== 'unknown' || !changed)
        return undefined;
    return (0,finding/* warning */.$e)('mergeability_unknown', (0,message/* say */.cv) `GitHub has not yet said whether pull request ${(0,message/* numbered */.jN)(pull)} has conflicts.`, (0,message/* say */.cv) `Look at the pull request before relying on it.`, ci.waited_ms - ci.reading_ms < MERGEABILITY_WAIT_MS ? (0,waiting/* duringGrace */.MN)(facts, MERGEABILITY_POLL_MS) : undefined);
};
const deniedTools = ({ agent_outputs: { execution_log: log } }) => {
    if (!log.present || !log.denied_tools.count)
        return undefined;
    return (0,finding/* warning */.$e)('tools_denied', (0,message/* say */.cv) `The agent was denied ${(0,message/* few */.H$)(log.denied_tools, message/* code */.aY, 5)}.`, (0,message/* say */.cv) `Allow those tools if its tasks need them.`);
};
const ignoredClaim = (facts) => {
    const { ignored_claim } = facts.publish;
    if (!ignored_claim)
        return undefined;
    if (facts.policy.offline)
        return (0,finding/* warning */.$e)('claim_ignored', (0,message/* say */.cv) `${(0,message/* code */.aY)(ignored_claim)} was not read, because of ${(0,wording/* setting */.Pe)(facts, 'offline')}.`, (0,message/* say */.cv) `Git alone decided.`);
    const isGitHub = facts.git.status !== 'read' || facts.git.remote === 'github';
    return isGitHub
        ? (0,finding/* warning */.$e)('claim_ignored', (0,message/* say */.cv) `A marker names ${(0,message/* code */.aY)(ignored_claim)}, which is not this checkout's pull request.`, (0,message/* say */.cv) `To judge it, pass ${(0,wording/* setting */.Pe)(facts, 'pr_number')}.`)
        : (0,finding/* warning */.$e)('claim_ignored', (0,message/* say */.cv) `${(0,message/* code */.aY)(ignored_claim)} proves nothing, because the remote is not this GitHub server.`, (0,message/* say */.cv) `Git alone decided.`);
};
const overruledClaims = ({ overruledClaims: names }) => names.map((name) => (0,finding/* warning */.$e)('claim_ignored', (0,message/* say */.cv) `An earlier step claims ${(0,message/* code */.aY)(name)}, which cannot outweigh what the workflow's inputs ask for.`, (0,message/* say */.cv) `Pass it as an input if the workflow trusts that step.`));
const unreadExpectations = (facts) => {
    const { git, policy } = facts;
    if (git.status !== 'read' || git.remote === 'github' || policy.offline || !policy.expect_checks.count)
        return undefined;
    return (0,finding/* warning */.$e)('checks_not_read', (0,message/* say */.cv) `${(0,wording/* setting */.Pe)(facts, 'expect_checks')} had no effect, because the checkout has no remote on this GitHub server.`, (0,message/* say */.cv) `Point ${(0,message/* code */.aY)('origin')} at the server by its real host name.`);
};
/** All that `mode: prove` warns of. */
const ABOUT_TESTS = [
    weakened/* loosenedChecks */.p0,
    proof/* weakProof */.DV,
    proof/* writtenDuringProof */.hQ,
    flakyTests,
    weakCommand
];
const WARNINGS = [
    weakened/* loosenedChecks */.p0,
    proof/* weakProof */.DV,
    proof/* writtenDuringProof */.hQ,
    creditByDate,
    exitCodeAsMarker,
    flakyTests,
    staleReports,
    commandNotRun,
    weakCommand,
    skippedRequirements,
    hiddenRequirements,
    switchedOffWorkflows,
    unlistedWorkflows,
    runlessFailure,
    failedAgentJobs,
    droppedWork,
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
function allThatHold(rows, column, facts) {
    const rules = rows.flatMap((row) => row[column] ?? []);
    return rules.reduce((earlier, rule) => earlier.concat(rule(facts, earlier) ?? []), []);
}
function firstThatHolds(rows, column, facts) {
    const rules = rows.flatMap((row) => row[column] ?? []);
    return rules.map((rule) => rule(facts)).find(Boolean);
}
/** All that holds without asking whether CI is proven. With no obstacle, `decision` is a success. */
function beforeCi(rows, facts) {
    const blockers = allThatHold(rows, 'blockers', facts);
    if (blockers[0])
        return { decision: blockers[0], obstacles: blockers };
    const success = firstThatHolds(rows, 'successes', facts);
    if (success)
        return { decision: success, obstacles: [] };
    const why = firstThatHolds(rows, 'explanations', facts) ?? missingEvidence(facts);
    return { decision: why, obstacles: [why] };
}
const warningsFor = (facts, passes) => (facts.policy.mode === 'prove' ? ABOUT_TESTS : WARNINGS).flatMap((warn) => warn(facts, passes) ?? []);
/** A turn need not reach a success. It is held to the rows that are marked for the hook. */
function classifyTurn(evidence, hasRequire) {
    const rows = DECISION.filter(({ inHook }) => inHook === 'always' || (inHook && hasRequire));
    const facts = (0,classify_facts/* factsOf */.x)(evidence);
    const blockers = [...allThatHold(rows, 'blockers', facts), ...allThatHold(rows, 'lastWord', facts)];
    const why = blockers.length || firstThatHolds(rows, 'successes', facts)
        ? undefined
        : firstThatHolds(rows, 'explanations', facts);
    return { blockers: why ? [why] : blockers, warnings: warningsFor(facts, !why && !blockers.length) };
}
/** Total and pure: every evidence document has exactly one verdict. */
function classify(evidence, rows = evidence.policy.mode === 'prove' ? PROVE_DECISION : DECISION) {
    const facts = (0,classify_facts/* factsOf */.x)(evidence);
    const now = beforeCi(rows, facts);
    // A change that passes as things stand always faces these rules, so no other rule can let it skip them.
    const hingesOnCi = facts.changed &&
        (!now.obstacles.length || !beforeCi(rows, (0,classify_facts/* factsOf */.x)(evidence, { ifCiPasses: true })).obstacles.length);
    const unproven = hingesOnCi ? allThatHold(rows, 'unprovenCi', facts) : [];
    const last = allThatHold(rows, 'lastWord', facts);
    const others = !unproven.length ? now.obstacles : last.length ? [] : unproven;
    const blockers = [...others, ...last];
    const warnings = warningsFor(facts, !blockers.length);
    // Waiting also pays when it only clears the way for the last word, which is then the true cause.
    const isWorthWaiting = (others.length ? others : last).every(({ recheckInMs }) => recheckInMs !== undefined);
    return {
        decision: blockers[0] ?? now.decision,
        blockers,
        warnings,
        recheckInMs: isWorthWaiting ? soonest([...blockers, ...warnings]) : undefined
    };
}


/***/ }),

/***/ 1731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: function() { return /* binding */ failedReporting; },
/* harmony export */   VF: function() { return /* binding */ howTheAgentEnded; },
/* harmony export */   cl: function() { return /* binding */ FAILED_WORK; },
/* harmony export */   og: function() { return /* binding */ meddlingNarrator; }
/* harmony export */ });
/* unused harmony export failedTests */
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5405);


const ENDINGS = new Map([
    ['error_max_turns', 'ran out of turns'],
    ['error_max_budget_usd', 'ran out of budget'],
    ['error_during_execution', 'crashed while working'],
    ['no_reason', 'ended on a step without a reason']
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
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('agent_error', howTheAgentEnded(log), next);
};
const failedImplementation = ({ implementation }) => {
    if (implementation.completed !== 'failed')
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('implementation_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `A step named in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('implementation_completed')} failed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Read that step's log, fix the cause, and run again.`);
};
const failedTests = ({ failedTests: failed }) => {
    if (!failed.count)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('tests_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(failed.count, 'test')} failed: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(failed, _contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY, 5)}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix what the tests found, and run again.`);
};
const failedCommand = (facts) => {
    const { command } = facts.verification;
    if (!command.present || command.result !== 'failed')
        return undefined;
    const failure = (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('verification_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `The command that verifies the work ${command.ending ?? 'failed'}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix what it found, and run again.`);
    return { ...failure, title: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `the verify command failed`, output: command.output_end };
};
const failedVerification = ({ verification }) => {
    if (verification.completed !== 'failed')
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('verification_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `A step named in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('verification_completed')} failed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix what that step found, and run again.`);
};
const failedJob = ({ stepFailed }, earlier) => {
    const isExplained = earlier.some((found) => ['implementation_failed', 'tests_failed', 'verification_failed'].includes(found.code));
    if (!stepFailed || isExplained)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('job_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `An earlier step of this job failed.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Fix the first red step, and run again.`);
};
function whatFailed({ finalizer_step_status: { detail } }) {
    return detail ?? 'The reporting step failed';
}
const failedReportingOfUnprovenWork = (facts) => {
    if (!facts.reportingFailed || (facts.implemented && facts.verified))
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('reporting_failed_unproven', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${whatFailed(facts)}, and ${facts.implemented ? 'verification' : 'implementation'} is not proven either.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Finish and verify the work, then run the reporting step again.`);
};
const failedReporting = (facts) => {
    if (!facts.reportingFailed || !facts.implemented || !facts.verified)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('reporting_failed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${whatFailed(facts)}. The work itself is implemented and verified.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Re-run only the reporting step; the implementation is intact.`);
};
const meddlingNarrator = ({ finalizer_step_status }) => {
    if (!finalizer_step_status.edited_checkout)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('narrator_edited_checkout', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('finalizer_command')} changed the checkout, so what it narrated is no longer what is there.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv) `Make the narrator read-only, and run again.`);
};
const FAILED_WORK = [
    agentError,
    failedImplementation,
    failedTests,
    failedCommand,
    failedVerification,
    failedJob,
    failedReportingOfUnprovenWork
];


/***/ }),

/***/ 1924:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: function() { return /* binding */ weakProof; },
/* harmony export */   _4: function() { return /* binding */ unprovedChange; },
/* harmony export */   c0: function() { return /* binding */ mustProve; },
/* harmony export */   hQ: function() { return /* binding */ writtenDuringProof; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5405);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1710);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1350);




const CURE_OF_OBSTACLE = {
    timed_out: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Give the test runner a time limit for each test, so that a test which hangs on the old code fails.`,
    killed: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Find out what killed it, such as a lack of memory, and run again.`,
    failed_once: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `That was probably chance. Add a test that fails without the change.`,
    dependency_changed: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Add a test that fails without the change.`,
    not_repeatable: (facts) => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Make ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .setting */ .Pe)(facts, 'verify_command')} pass twice in a row, in one checkout.`,
    out_of_reach: (facts) => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `List that file in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .setting */ .Pe)(facts, 'proof_ignore')}, or fetch it before the gate runs.`,
    not_swapped: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Make room on the disk, let this user write in the checkout and its git folder, and run again.`,
    locked: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Let that git command end, and run again. If none is running, remove the lock.`,
    disturbed: (facts) => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Run again, and leave the checkout alone meanwhile. If the command itself writes a file, list it in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .setting */ .Pe)(facts, 'proof_ignore')}.`,
    not_restored: () => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Run ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('proof-of-done restore')}, and then this again.`
};
function unprovedBy(facts, { changed_code: files, first_line: line, only_loaded }) {
    const [path] = files.first;
    const change = path ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `the change to ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(files, _contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)}` : 'the change';
    const found = only_loaded
        ? (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('change_unproved', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `The tests load the new code, and run none of ${change}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Add a test that calls it, and checks the result.`)
        : (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('change_unproved', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `The tests also pass on the old code, so none of them notices ${change}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Add a test that fails without the change. If there is one, make ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .setting */ .Pe)(facts, 'verify_command')} build before it tests.`);
    return { ...found, place: path ? { path, line } : undefined };
}
function unproved(facts) {
    const { proof, command } = facts.verification;
    if (facts.pull?.state === 'merged')
        return undefined;
    if (proof?.result === 'unproved')
        return unprovedBy(facts, proof);
    const because = (cause, next) => (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('change_unproved', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `The change could not be proved, because ${cause.replace(/\.$/, '')}.`, next);
    if (proof?.cause)
        return because(proof.cause, proof.obstacle ? CURE_OF_OBSTACLE[proof.obstacle](facts) : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Run again.`);
    const couldNotRun = (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .demandsProof */ .Jp)(facts.policy.prove_change) && command.present && command.result === 'other_content';
    return couldNotRun
        ? because('the checkout does not hold it', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Check out ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectName */ .wn)(facts)} before the gate runs.`)
        : undefined;
}
const isProofAccepted = ({ isAllAccepted, label_limit }) => isAllAccepted || label_limit?.covers_proof === true;
const mustProve = (facts) => (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .demandsProof */ .Jp)(facts.policy.prove_change) && !isProofAccepted(facts);
const unprovedChange = (facts) => {
    const found = mustProve(facts) ? unproved(facts) : undefined;
    return found && { ...found, next: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `${found.next} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .howToAccept */ .YN)(facts, 'prove_change', 'report')}` };
};
const weakProof = (facts) => {
    const found = mustProve(facts) ? undefined : unproved(facts);
    if (!found)
        return undefined;
    const excuse = facts.verification.proof?.result === 'unproved' ? 'If this is a refactoring, there is nothing to do. If not: ' : '';
    return { ...found, state: null, next: isProofAccepted(facts) ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .acceptedByLabel */ .H9)(facts) : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `${excuse}${found.next}` };
};
const writtenDuringProof = ({ verification: { proof } }) => {
    if (!proof?.written_meanwhile.count)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)('checkout_changed', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(proof.written_meanwhile, _contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY, 10)} changed during the proof, and ${proof.written_meanwhile.count === 1 ? 'was' : 'were'} left as found.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `If that was not you, a run on the old code wrote it: look at ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('git status')}.`);
};


/***/ }),

/***/ 8057:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ unprovenClaim; },
/* harmony export */   l: function() { return /* binding */ PUBLISHED; }
/* harmony export */ });
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5405);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1710);
/* harmony import */ var _successes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2865);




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
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('claim_not_proven', reason, next);
}
function unprovenItem(name, item, { pull }) {
    const fault = item.number === pull?.number ? 'is the pull request of this very work' : ITEM_FAULTS[item.state];
    return unproven((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)} names ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(item)}, which ${fault}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Name another issue or pull request that is open, or drop ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}.`);
}
const unprovenClaim = (facts, earlier) => {
    if (!(0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .isProtected */ .bz)(facts.workflow_classification) ||
        !facts.work ||
        earlier.some(({ state }) => INCONCLUSIVE.includes(state)))
        return undefined;
    const { followup, superseded_by, state_reached } = facts.publish;
    const claimed = facts.prior_terminal_state.terminal_state;
    const proven = _successes_js__WEBPACK_IMPORTED_MODULE_2__/* .SUCCESSES */ .ig.flatMap((rule) => rule(facts)?.state ?? []);
    const holds = (state) => (STAGES.includes(state) ? STAGES.slice(STAGES.indexOf(state)) : [state]).some((stage) => proven.includes(stage));
    if (superseded_by && !holds('SUPERSEDED'))
        return unprovenItem('superseded_by', superseded_by, facts);
    if (followup && !(0,_successes_js__WEBPACK_IMPORTED_MODULE_2__/* .provenFollowup */ .tK)(facts) && !holds('MERGED'))
        return unprovenItem('followup', followup, facts);
    if ((0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .isSuccess */ .oJ)(claimed) && !holds(claimed))
        return unproven((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('terminal_state')} claims ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(claimed)}, but ${proven[0] ? `only ${proven[0]} is proven` : 'git and GitHub do not prove it'}.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Finish what that state stands for, or drop the claim.`);
    if (state_reached && !PUBLISHED.some(holds))
        return unproven((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('publish_state_reached')} is true, but no pull request, merge or follow-up holds this run's work.`, (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv) `Open a pull request before the gate runs, or drop the claim.`);
    return undefined;
};


/***/ }),

/***/ 2865:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: function() { return /* binding */ allowedNoOp; },
/* harmony export */   ig: function() { return /* binding */ SUCCESSES; },
/* harmony export */   mX: function() { return /* binding */ obsolete; },
/* harmony export */   oB: function() { return /* binding */ unprotected; },
/* harmony export */   tK: function() { return /* binding */ provenFollowup; },
/* harmony export */   vL: function() { return /* binding */ noDiff; },
/* harmony export */   zT: function() { return /* binding */ superseded; }
/* harmony export */ });
/* unused harmony export merged */
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8839);
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8167);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5405);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1710);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9377);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4137);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1350);







const NOTHING_MORE = (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `No further action is required.`;
function verifiedBy(facts) {
    const { verifiedHere, verification, ci, tally, realSuccesses, policy, passedTests } = facts;
    if (verifiedHere && passedTests)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `verified by ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(passedTests, 'passing test')}`;
    if (verifiedHere)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `verified by ${verification.completed === 'true' ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)('verification_completed') : (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)(facts, 'verify_command')}`;
    if (realSuccesses)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `verified by ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .few */ .H$)((0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .combine */ .kg)(ci.needs.succeeded, ...(tally ? [tally.succeeded] : [])), _wording_js__WEBPACK_IMPORTED_MODULE_3__/* .checkName */ .I3)}`;
    if (tally?.all_filtered_out)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `with no check run, since the path filters of every workflow leave it out`;
    return policy.allow_no_checks
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `with no check run, as ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)('allow_no_checks')} permits`
        : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `with every needed job excused by name`;
}
const unprotected = ({ workflow_classification }) => (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .isProtected */ .bz)(workflow_classification)
    ? undefined
    : (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('unprotected', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `A run classified as ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(workflow_classification)} is not expected to change code.`, NOTHING_MORE);
const merged = ({ pull, pullHoldsWork }) => {
    if (pull?.state !== 'merged' || !pullHoldsWork)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('pr_merged', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(pull)} is merged into ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pull.base_branch)}.`, NOTHING_MORE);
};
const superseded = ({ publish: { superseded_by: successor }, prior_terminal_state: { terminal_reason }, pull }) => {
    if (!successor || !terminal_reason || successor.number === pull?.number)
        return undefined;
    if (successor.state !== 'open' && successor.state !== 'merged')
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('superseded', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Superseded by ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(successor)}: ${terminal_reason}`, NOTHING_MORE);
};
const obsolete = (facts) => {
    const { work, pull } = facts;
    if (work?.diff_remains !== 'no' || pull?.state === 'merged')
        return undefined;
    if (pull?.state !== 'closed' && !work.already_in_base && !((0,_claims_js__WEBPACK_IMPORTED_MODULE_6__/* .claimsNoOp */ .AN)(facts) && work.has_commits))
        return undefined;
    const reason = facts.prior_terminal_state.terminal_reason;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('obsolete', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Merging ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectName */ .wn)(facts)} would not change ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .baseName */ .Fl)(facts)}${reason ? `: ${reason}` : '.'}`, NOTHING_MORE);
};
function provenFollowup({ publish: { followup }, hasUnpushedCommits, work }) {
    const mayBeUnpushed = hasUnpushedCommits || (work?.holds_work && work.pushed === 'unavailable');
    return followup?.state === 'open' && work && !mayBeUnpushed ? followup : undefined;
}
function nothingSaysUnfinished({ implementation, verification, verifiedHere, publish }) {
    if (publish.followup || publish.state_reached)
        return true;
    const markers = [implementation.completed, verification.completed];
    return markers.every(_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrueOrUnset */ .j) && (verifiedHere || !verification.test_reports.present);
}
const followupCreated = (facts) => {
    const { pull, pullHoldsWork, changed, realSuccesses } = facts;
    if (changed && pull?.state === 'open' && pullHoldsWork && nothingSaysUnfinished(facts)) {
        const checks = realSuccesses ? ` and its ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(realSuccesses, 'check')} passed` : '';
        const title = [`pull request #${pull.number} is open${checks}`];
        return {
            ...(0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('pr_open', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `Pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(pull)} holds the work, ${verifiedBy(facts)}.`, NOTHING_MORE),
            title
        };
    }
    const followup = provenFollowup(facts);
    return (followup &&
        (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('followup_open', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `The remaining work is tracked in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .numbered */ .jN)(followup)}, which is open.`, NOTHING_MORE));
};
const allowedNoOp = (facts) => {
    const { terminal_no_op, terminal_state, terminal_reason } = facts.prior_terminal_state;
    if (!facts.unchanged || !(0,_claims_js__WEBPACK_IMPORTED_MODULE_6__/* .allowsNoOp */ .Rl)(facts) || !terminal_no_op || terminal_state !== 'ALLOW_NO_OP' || !terminal_reason)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('no_op_allowed', [terminal_reason], NOTHING_MORE);
};
const noDiff = (facts) => {
    const prior = facts.prior_terminal_state;
    const claimed = (0,_claims_js__WEBPACK_IMPORTED_MODULE_6__/* .claimsNoOp */ .AN)(facts) && prior.terminal_state === 'NO_DIFF_SUCCESS' ? prior.terminal_reason : null;
    const reason = claimed ?? (0,_claims_js__WEBPACK_IMPORTED_MODULE_6__/* .standingReason */ .zt)(facts);
    return facts.unchanged && reason ? (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('no_diff', [reason], NOTHING_MORE) : undefined;
};
const implementedVerified = (facts) => {
    const { implemented, verified, needsACheck, checksExcused, isMarkerFree } = facts;
    if (!implemented || !(verified || (needsACheck && checksExcused && isMarkerFree)) || !facts.meetsRequirement)
        return undefined;
    return (0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .finding */ .gk)('implemented_verified', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv) `The work on ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectName */ .wn)(facts)} is implemented, ${verifiedBy(facts)}.`, NOTHING_MORE);
};
/** The first that holds gives the state. */
const SUCCESSES = [
    merged,
    superseded,
    obsolete,
    followupCreated,
    allowedNoOp,
    noDiff,
    implementedVerified
];


/***/ }),

/***/ 7009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nh: function() { return /* binding */ changesEvidence; },
  NP: function() { return /* binding */ diffRemains; },
  $H: function() { return /* binding */ hasChanged; }
});

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/subject/context.ts
var subject_context = __webpack_require__(8507);
// EXTERNAL MODULE: ./src/subject/pushed.ts
var pushed = __webpack_require__(9943);
// EXTERNAL MODULE: ./src/work/run/changed-paths.ts
var changed_paths = __webpack_require__(6942);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git/reflog.ts
var reflog = __webpack_require__(7408);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var git_output = __webpack_require__(196);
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
        (0,reflog/* readReflogs */.$f)(git, ['HEAD', '--branches']),
        git.read(['rev-parse', '--is-shallow-repository'], (output) => output.startsWith('true')),
        git.read(['config', '-z', '--get-regexp', '^remote\\..*\\.fetch$'], git_output/* configEntries */.ls, { mayDecline: true })
    ]);
    const made = new Set([...reflogs.values()].flatMap((moves) => moves.filter(reflog/* isMaking */.Oq).map(({ sha }) => sha)));
    if (!onlyHere.some((sha) => made.has(sha)))
        return 'pushed';
    // A clone that follows one branch keeps no record of a push to another.
    const followsOneBranch = refspecs.length > 0 && refspecs.every(([, refspec]) => !refspec.includes('*'));
    return isShallow || followsOneBranch ? 'unknown' : 'unpushed';
}

// EXTERNAL MODULE: ./src/sources/git/uncommitted.ts + 1 modules
var uncommitted = __webpack_require__(2993);
// EXTERNAL MODULE: ./src/subject/activity.ts
var subject_activity = __webpack_require__(1611);
// EXTERNAL MODULE: ./src/subject/side-branches.ts
var side_branches = __webpack_require__(22);
;// CONCATENATED MODULE: ./src/collect/changes/left-behind.ts










const isWork = (context, path) => (0,subject_context/* isMeaningful */.XA)(context, path) && !context.isExcused(path);
/** Of the paths that a commit changed, those that the subject does not hold in the same way. */
async function notInSubject({ history }, { ownTip }, commit) {
    const effect = await (0,unavailable/* attemptRemote */.AF)(history.mergeEffect(ownTip, commit));
    return effect instanceof unavailable/* Unavailable */.$P ? undefined : effect.paths;
}
async function branches(context, measured) {
    const left = [];
    for (const { name, tip, pushedAs } of await (0,side_branches/* findSideBranches */.T)(context)) {
        const paths = pushedAs ? [] : await notInSubject(context, measured, tip);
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
async function stashes(context, local, measured, { moves }) {
    const left = [];
    for (const { sha, message } of moves.get(reflog/* STASH */.oS) ?? []) {
        const [base = sha, , untracked] = await local.recordedParents(sha);
        const edited = (await local.changes(base, sha)).map(({ path }) => path);
        const differing = new Set((await notInSubject(context, measured, sha)) ?? edited);
        const paths = [
            ...edited.filter((path) => differing.has(path)),
            ...(untracked ? await untrackedIn(local, untracked, measured) : [])
        ];
        if (paths.some((path) => isWork(context, path)))
            left.push({ kind: 'stash', name: message });
    }
    return left;
}
async function worktrees(context, local, { worktrees: linked, moves, began = 0 }) {
    const left = [];
    for (const { path: root, head } of linked) {
        const { paths } = await (0,uncommitted/* readStatus */.r)(local.checkout.git.at(root));
        // A deleted file has no time, so it counts in a worktree that this run used.
        const isFromThisRun = (path) => ((0,files/* modifiedAt */.L4)((0,external_node_path_.join)(root, path)) ?? (moves.has(root) ? began : 0)) >= began;
        const hasEdits = paths.some((path) => isWork(context, path) && isFromThisRun(path));
        if (hasEdits && (await context.history.sharesHistory(local.checkout.head, head)))
            left.push({ kind: 'worktree', name: root });
    }
    return left;
}
/** Work of this run, outside HEAD, that exists only on the runner. */
async function findLeftBehind(context, measured) {
    const { local, request, event } = context;
    if (!local || !(0,subject_context/* isAgentRun */.bc)(request, event))
        return [];
    const activity = await (0,subject_activity/* activityOfRun */.g)(context);
    if (activity.began === undefined)
        return [];
    return context.memo.get(`left behind ${measured.ownTip}`, async () => (await Promise.all([
        branches(context, measured),
        stashes(context, local, measured, activity),
        worktrees(context, local, activity)
    ])).flat());
}
/** The submodule pointers that this checkout set, and whose commits others may be unable to fetch. */
async function findSubmodulePointers({ local }, measured) {
    const { kind, sha, ownTip, own } = measured;
    const isFromHere = kind === 'checkout' || ownTip !== sha || (!(own instanceof unavailable/* Unavailable */.$P) && own.credit?.reason === 'made_here');
    if (!local || !isFromHere || !(await local.resolve(ownTip)))
        return undefined;
    const { git } = local.checkout;
    const find = async () => {
        const pointers = { unpushed: [], unchecked: [] };
        const changes = (await measured.changed()).changes.filter(({ content }) => (0,change/* isSubmodule */.Xz)(content));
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
function hasChanged({ own }) {
    return !(own instanceof unavailable/* Unavailable */.$P) && (own.isDelivered ?? own.changes.meaningful.count > 0);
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
        authors: (0,lists/* sample */.XM)(credit.authors ?? []),
        named: Boolean(named.byInput ?? branch_name ?? head_sha)
    };
}
async function wasNeverCreated(context, branch) {
    return ((0,subject_context/* isAgentRun */.bc)(context.request, context.event) && (await (0,unavailable/* attemptRemote */.AF)((0,pushed/* remoteBranchTip */.SW)(context, branch))) === undefined);
}
async function changesEvidence(context, measured, pull) {
    const { kind, checkout, remaining, own, isPushed } = measured;
    const { branch_name } = context.request.settings;
    const hasCommits = !(0,subject_context/* isEventCommit */.u1)(kind) && !measured.isOnBase;
    const known = own instanceof unavailable/* Unavailable */.$P ? undefined : own;
    // With nothing to merge and no pull request, when the commits were made is of no consequence.
    const isIrrelevant = own instanceof unavailable/* Unavailable */.$P && own.why.kind !== 'git' && hasCommits && diffRemains(measured) === false && !pull;
    const names = branchNames(measured, pull);
    const isOnExpectedBranch = branch_name === undefined || names.includes(branch_name);
    const [leftBehind, submodules, neverCreated, dropped] = await Promise.all([
        findLeftBehind(context, measured),
        hasChanged(measured) ? findSubmodulePointers(context, measured) : undefined,
        !isOnExpectedBranch && wasNeverCreated(context, branch_name),
        pull?.state === 'open' ? (0,unavailable/* attemptRemote */.AF)(measured.dropped()) : []
    ]);
    return {
        present: true,
        kind,
        sha: kind === 'pull_request' && pull ? pull.head_sha : measured.sha,
        branch: names[0] ?? null,
        on_expected_branch: isOnExpectedBranch,
        branch_never_created: neverCreated,
        holds_work: kind === 'checkout' && checkout === 'holds_work',
        has_commits: hasCommits,
        start_sha: known?.credit?.start ?? null,
        credit: hasChanged(measured) ? creditEvidence(context, known?.credit) : null,
        diff_remains: (0,subject_context/* isEventCommit */.u1)(kind) ? 'not_applicable' : yesIf(diffRemains(measured)),
        already_in_base: !(remaining instanceof unavailable/* Unavailable */.$P) && remaining.isAbsorbed,
        changed: known || isIrrelevant ? yesIf(hasChanged(measured)) : 'unavailable',
        changed_files: (known?.changes ?? changed_paths/* NO_CHANGED_PATHS */.gC).meaningful,
        planning_files: (known?.changes ?? changed_paths/* NO_CHANGED_PATHS */.gC).planning,
        pushed: kind === 'checkout' && context.repository.remote === 'none' ? 'not_applicable' : yesIf(isPushed),
        emptied_pull: pull?.state === 'open' && known?.credit !== undefined && hasChanged(measured) && diffRemains(measured) === false,
        dropped_files: (0,lists/* sample */.XM)(dropped instanceof unavailable/* Unavailable */.$P ? [] : dropped.filter((path) => (0,subject_context/* isMeaningful */.XA)(context, path))),
        left_behind: (0,lists/* sample */.XM)(leftBehind),
        unpushed_submodules: (0,lists/* sample */.XM)(submodules?.unpushed ?? []),
        unchecked_submodules: (0,lists/* sample */.XM)(submodules?.unchecked ?? []),
        cause: [remaining, isIrrelevant ? undefined : own, isPushed].find((one) => one instanceof unavailable/* Unavailable */.$P)?.why ?? null
    };
}


/***/ }),

/***/ 4558:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ readClaimedItem; },
/* harmony export */   r: function() { return /* binding */ unreadItem; }
/* harmony export */ });
/* harmony import */ var _subject_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8507);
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
    if (!(0,_subject_context_js__WEBPACK_IMPORTED_MODULE_0__/* .isInRepository */ .cC)(item, repository, request))
        return { ...unread, state: 'not_found' };
    const found = (await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)((0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .readItem */ .k0)(github, item.number))) ?? { state: 'not_found' };
    const facts = found instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unavailable */ .$P ? { state: 'unavailable', cause: found.why } : found;
    return { ...unread, ...facts, is_trigger: item.number === (await triggerNumber(context)) };
}


/***/ }),

/***/ 7710:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: function() { return /* binding */ NO_STEP_FILES; },
/* harmony export */   cC: function() { return /* binding */ declaredEvidence; },
/* harmony export */   s: function() { return /* binding */ readStepFiles; },
/* harmony export */   yU: function() { return /* binding */ weakeningPolicy; }
/* harmony export */ });
/* harmony import */ var _contract_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(704);
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8167);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1710);
/* harmony import */ var _contract_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3382);
/* harmony import */ var _inputs_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3010);
/* harmony import */ var _subject_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8507);
/* harmony import */ var _claimed_items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4558);
/* harmony import */ var _test_reports_evidence_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2260);








const NO_STEP_FILES = { paths: [], problems: [] };
async function readStepFiles({ settings, workspace }) {
    const { markers_file, agent_execution_file: log, narrative_file, doc_review_feedback_file } = settings;
    const [tests, agent] = await Promise.all([
        settings.test_reports.length
            ? Promise.all(/* import() */[__webpack_require__.e(800), __webpack_require__.e(382), __webpack_require__.e(826)]).then(__webpack_require__.bind(__webpack_require__, 2826)).then(({ readTestReports }) => readTestReports(settings, workspace))
            : undefined,
        log && __webpack_require__.e(/* import() */ 251).then(__webpack_require__.bind(__webpack_require__, 1251)).then(({ readAgentLog }) => readAgentLog(log.absolute))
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
function countNeeds({ needs = {}, ignore_checks: ignoreChecks, allowed_skips: allowedSkips }) {
    const [isIgnored, maySkip] = [(0,_inputs_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .nameMatcher */ .MH)(ignoreChecks), (0,_inputs_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .nameMatcher */ .MH)(allowedSkips)];
    const jobs = Object.entries(needs).map(([name, { result }]) => ({ name, workflow: null, result, url: null }));
    const isExcused = ({ name, result }) => isIgnored(name) || (result === 'skipped' && maySkip(name));
    const judged = jobs.filter((job) => !isExcused(job));
    // A skip is often only the echo of a failure, so failures come first.
    const failed = ['failure', 'cancelled', 'skipped'].flatMap((worst) => judged.filter(({ result }) => result === worst));
    return {
        succeeded: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(judged.filter(({ result }) => result === 'success')),
        failed: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(failed),
        excused: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(jobs.filter(isExcused))
    };
}
function weakeningPolicy(request) {
    const { mode, weakened_checks, prove_change } = request.settings;
    const blocks = mode === 'prove' || (0,_subject_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isAgentRun */ .bc)(request, request.event) || (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_1__/* .demandsProof */ .Jp)(prove_change);
    return weakened_checks ?? (blocks ? 'block' : 'warn');
}
/** The evidence before git or GitHub is read: the policy, and what earlier steps declared or left in files. */
function declaredEvidence(request, files) {
    const { host, settings, markers, problems, event } = request;
    return {
        schema_version: 1,
        written_by: _contract_version_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .x,
        recipe_name: settings.recipe_name,
        workflow_classification: settings.workflow_classification,
        repo_path: settings.repo_path.typed,
        branch_name: settings.branch_name ?? null,
        base_ref: settings.base_ref ?? null,
        event_head_sha: event.headSha ?? null,
        policy: {
            host,
            mode: settings.mode === 'prove' ? 'prove' : 'gate',
            require: settings.require,
            allow_no_op: settings.allow_no_op,
            no_diff_reason: settings.no_diff_reason ?? null,
            checks: settings.checks,
            allow_no_checks: settings.allow_no_checks,
            checks_timeout_ms: settings.checks_timeout,
            checks_grace_ms: settings.checks_grace,
            ignore_uncommitted: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(settings.ignore_uncommitted),
            planning_paths: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(settings.planning_paths),
            expect_checks: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(settings.expect_checks),
            ignore_checks: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(settings.ignore_checks),
            allowed_skips: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(settings.allowed_skips),
            weakened_checks: weakeningPolicy(request),
            weakened_checks_set: settings.weakened_checks !== undefined,
            accept_label: settings.accept_label ?? null,
            prove_change: settings.prove_change ?? null,
            own_status: settings.own_status ?? null,
            offline: settings.offline
        },
        problems: [...problems, ...files.problems],
        job_status: settings.job_status,
        git: { status: 'not_read' },
        subject: { present: false, cause: null },
        change_request: { present: false, named: false, candidates: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)([]), cause: null },
        ci: { waited_ms: 0, reading_ms: 0, needs: countNeeds(settings), checks: { status: 'not_read' } },
        implementation: markers.implementation,
        verification: {
            ...markers.verification,
            summary: markers.verificationSummary ?? null,
            test_reports: files.tests ? (0,_test_reports_evidence_js__WEBPACK_IMPORTED_MODULE_7__/* .reportsEvidence */ .N)(files.tests.reports) : { present: false },
            command: settings.verify_command ? _contract_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_RUN */ .OG : { present: false },
            proof: null
        },
        weakened: { status: 'not_read' },
        accepted: false,
        label_limit: null,
        publish: {
            state_reached: markers.publishStateReached,
            state_reached_from_step: markers.publishedByStep,
            followup: (0,_claimed_items_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadItem */ .r)(markers.followup),
            superseded_by: (0,_claimed_items_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadItem */ .r)(markers.supersededBy),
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

/***/ 2260:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ reportsEvidence; }
/* harmony export */ });
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8167);

function reportsEvidence(all, { leftover, editedLater } = { leftover: [] }) {
    const reports = all.filter((report) => !leftover.includes(report));
    return {
        present: true,
        files: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sample */ .XM)(reports.map(({ name }) => name)),
        passed: reports.reduce((total, { passed }) => total + passed, 0),
        skipped: reports.reduce((total, { skipped }) => total + skipped, 0),
        failed: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(...reports.map(({ failed }) => failed)),
        flaky: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(...reports.map(({ flaky }) => flaky)),
        retried: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(...reports.map(({ retried }) => retried)),
        leftover: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sample */ .XM)(leftover.map(({ name }) => name)),
        edited_later: editedLater ?? null
    };
}


/***/ }),

/***/ 466:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: function() { return /* binding */ readsDiff; },
/* harmony export */   IA: function() { return /* binding */ weakenedEvidence; },
/* harmony export */   uY: function() { return /* binding */ findWeakened; }
/* harmony export */ });
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8167);
/* harmony import */ var _contract_weakening_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1187);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _subject_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8507);
/* harmony import */ var _changes_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7009);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7710);






const CUT_SHORT = new _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('limit', 'the API lists only its first 300 files');
/** A gate that has only `needs` makes no request unless it is asked to. */
function readsDiff({ request, event }, isInCheckout = false) {
    const { mode, checks, weakened_checks } = request.settings;
    if ((0,_declared_js__WEBPACK_IMPORTED_MODULE_4__/* .weakeningPolicy */ .yU)(request) === 'ignore')
        return false;
    return (isInCheckout ||
        mode === 'prove' ||
        checks !== 'needs' ||
        weakened_checks !== undefined ||
        (0,_subject_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentRun */ .bc)(request, event));
}
async function inDiff(context, measured) {
    const { from, to, changes, isComplete } = await measured.changed();
    const found = await context.memo.get(`weakened ${from} ${to} ${changes.length}`, async () => {
        const [{ weakenedBy }, work] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(732), __webpack_require__.e(858)]).then(__webpack_require__.bind(__webpack_require__, 4858)), measured.work()]);
        return weakenedBy(work, context.namedFileCount ? context.isNamedFile : undefined);
    });
    return { ...found, gap: isComplete ? undefined : CUT_SHORT };
}
function weakenedEvidence(found, accepted = []) {
    if (!found)
        return { status: 'not_read' };
    const { blocking, others } = (0,_contract_weakening_js__WEBPACK_IMPORTED_MODULE_0__/* .byEffect */ .xG)(accepted);
    const { findings, unread, gap } = found;
    return {
        status: 'read',
        ...(0,_contract_weakening_js__WEBPACK_IMPORTED_MODULE_0__/* .byEffect */ .xG)(findings),
        accepted: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .combine */ .kg)(blocking, others),
        unread: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .sample */ .XM)(unread),
        cause: gap?.why ?? null
    };
}
/** What the proof found, what the diff shows, and what the reports show beside their baseline. */
async function findWeakened(context, measured, tests, verified) {
    const own = measured.own instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P ? undefined : measured.own;
    const hasDiff = own && (own.credit?.isRewrite ?? own.changes.meaningful.count + own.changes.planning.count > 0);
    const reads = hasDiff && readsDiff(context, measured.kind === 'checkout') && measured.search.pull?.state !== 'merged';
    const baseline = context.request.settings.baseline_test_reports;
    const noBaseline = tests?.baselinePaths.length ? [] : baseline.map((path) => ({ path, why: 'it matches no report' }));
    const ofProof = verified?.findings ?? [];
    if (!reads && !ofProof.length && !(baseline.length && (0,_changes_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .hasChanged */ .$H)(measured)))
        return undefined;
    const read = reads ? await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(inDiff(context, measured)) : undefined;
    const { findings = [], unread = [], gap } = read instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P ? { gap: read } : (read ?? {});
    return { findings: [...ofProof, ...findings, ...(tests?.lost ?? [])], unread: [...unread, ...noBaseline], gap };
}


/***/ }),

/***/ 704:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OG: function() { return /* binding */ NOT_RUN; },
  Bh: function() { return /* binding */ NO_PROOF; },
  jU: function() { return /* binding */ evidenceSchema; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/evidence/common.ts
var common = __webpack_require__(2513);
;// CONCATENATED MODULE: ./src/contract/evidence/ci.ts


const check = schemas/* strictObject */.rej({ name: schemas/* string */.YjP(), workflow: common/* optionalText */.mR, result: schemas/* string */.YjP(), url: common/* optionalText */.mR })
    .meta({ id: 'check' });
const checks = (0,common/* sampleOf */.uV)(check).meta({ id: 'checks' });
const tally = schemas/* strictObject */.rej({
    status: schemas/* literal */.euz('read'),
    failed: checks,
    failed_optional: common/* amount */.vj.default(0).describe('How many of the failed checks are neither required nor expected.'),
    not_started: checks,
    awaiting_approval: checks,
    missing: checks,
    pending: checks,
    succeeded: checks,
    neutral: checks,
    bookkeeping_passed: common/* flagOrFalse */.BM.describe('A labeler or the like succeeded, and is among the neutral checks.'),
    ignored: checks,
    required: common/* names */.Dy.describe("Required and expected checks that are neither the gate's nor ignored."),
    required_all_skipped: common/* flagOrFalse */.BM,
    hidden_required: common/* namesOrNone */.GM.describe('Required checks that never reported, and that a wildcard ignores.'),
    not_needed: common/* namesOrNone */.GM.describe('Expected checks whose workflows the path filters leave out.'),
    not_run: common/* namesOrNone */.GM.describe('Workflows that this change should have started, and that have no run.'),
    made_invalid: common/* namesOrNone */.GM.describe('Those of them whose file the change makes invalid.'),
    workflows_unread: common/* cause */.c1.nullable().default(null).describe('Why it is not known which workflows should run.'),
    runless_failure: common/* flagOrFalse */.BM.describe('A workflow failed without a run, and the change edits none.'),
    target_not_started: common/* flagOrFalse */.BM.describe('A pull_request_target workflow is among those that did not start.'),
    agent_failed: checks.default(common/* none */.dv).describe("Agents' jobs that a review started, and that failed."),
    awaits_trigger: common/* flagOrFalse */.BM.describe('The API shows the run whose end started the gate as unfinished.'),
    switched_off: common/* namesOrNone */.GM.describe("Workflows that the base's version would run, and the head's would not."),
    all_filtered_out: common/* flagOrFalse */.BM.describe('Path filters leave out every workflow that pull requests start.'),
    running: schemas/* boolean */.zMY().describe('Something is unfinished that may yet report a check.'),
    quiet_ms: common/* amount */.vj.nullable().describe('The age of the newest suite or commit status when the reading began.')
});
const ci = schemas/* strictObject */.rej({
    waited_ms: common/* amount */.vj,
    reading_ms: common/* amount */.vj.default(0).describe('The last part of waited_ms, which the last reading took.'),
    needs: schemas/* strictObject */.rej({ succeeded: checks, failed: checks, excused: checks }),
    checks: schemas/* discriminatedUnion */.gMt('status', [tally, common/* notRead */.Qk, common/* unavailable */.hU])
});

// EXTERNAL MODULE: ./src/contract/evidence/declared.ts
var declared = __webpack_require__(6278);
// EXTERNAL MODULE: ./src/contract/evidence/proof.ts
var proof = __webpack_require__(1348);
// EXTERNAL MODULE: ./src/contract/evidence/verification.ts
var verification = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/contract/evidence/work.ts
var work = __webpack_require__(8677);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
;// CONCATENATED MODULE: ./src/contract/evidence.ts








// Stored documents must open in every later release: a new field needs a default, and no field may change its meaning.
const evidenceSchema = schemas/* strictObject */.rej({
    schema_version: schemas/* literal */.euz(1),
    written_by: schemas/* string */.YjP().default('1.0.0').describe('The release that wrote the document.'),
    recipe_name: schemas/* string */.YjP(),
    workflow_classification: schemas/* enum */.k5n(states/* CLASSIFICATIONS */.Ii),
    repo_path: schemas/* string */.YjP(),
    branch_name: common/* optionalText */.mR,
    base_ref: common/* optionalText */.mR,
    event_head_sha: common/* textOrNull */.ef.describe('The commit that the event is about.'),
    policy: declared/* policy */.JN,
    problems: schemas/* array */.YOg(declared/* problem */.CC),
    job_status: schemas/* enum */.k5n(states/* JOB_STATUSES */.nE),
    git: schemas/* discriminatedUnion */.gMt('status', [
        work/* checkout */.Pt,
        schemas/* strictObject */.rej({ status: schemas/* literal */.euz('absent') }),
        common/* notRead */.Qk,
        common/* unavailable */.hU
    ]),
    subject: schemas/* discriminatedUnion */.gMt('present', [work/* subject */.bc, work/* noSubject */.aN]),
    change_request: schemas/* discriminatedUnion */.gMt('present', [work/* pullRequest */.VV, work/* noPullRequest */.gQ]),
    ci: ci,
    implementation: declared/* completion */.zk,
    verification: verification/* verification */.Ot,
    weakened: verification/* weakened */.bA,
    accepted: common/* flagOrFalse */.BM.describe('The pull request has accept_label.'),
    label_limit: verification/* labelLimit */.MD,
    publish: declared/* publish */.mk,
    tooling: schemas/* strictObject */.rej({ missing: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    observed_phases: schemas/* array */.YOg(schemas/* string */.YjP()),
    agent_outputs: schemas/* strictObject */.rej({
        hollow_success_detected: schemas/* boolean */.zMY(),
        execution_log: schemas/* discriminatedUnion */.gMt('present', [declared/* agentLog */.EX, common/* absent */.Ge])
    }),
    prior_terminal_state: declared/* priorState */.O4,
    finalizer_step_status: declared/* reporting */.vR
});
const NOT_RUN = verification/* verifyCommand */.p0.parse({
    present: true,
    result: 'not_run',
    ending: null,
    output_end: ''
});
const NO_PROOF = proof/* changeProof */.Bu.parse({});


/***/ }),

/***/ 8677:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pt: function() { return /* binding */ checkout; },
/* harmony export */   VV: function() { return /* binding */ pullRequest; },
/* harmony export */   aN: function() { return /* binding */ noSubject; },
/* harmony export */   bc: function() { return /* binding */ subject; },
/* harmony export */   gQ: function() { return /* binding */ noPullRequest; }
/* harmony export */ });
/* unused harmony exports answer, credit, leftBehind */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2513);


const answer = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['yes', 'no', 'unavailable', 'not_applicable']);
const checkout = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('read'),
    head_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    branch: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR,
    remote: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['github', 'other', 'none']),
    push_remote: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default('origin'),
    dirty_worktree: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    uncommitted: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
    unreadable: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOrNone */ .GM.describe('Folders that git could not open.'),
    excused: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
    operation: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR
});
const credit = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['start_sha', 'made_here', 'delivered_from_here', 'by_date', 'assumed'])
        .describe('assumed: when the run began is not known, so all that follows the event counts.'),
    authors: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy.describe('Of the commits that are credited by date.'),
    named: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('An input names the pull request, branch or commit.')
});
const leftBehind = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['branch', 'stash', 'worktree']), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const subject = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    present: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb,
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['checkout', 'pull_request', 'branch', 'push', 'merge_group', 'run']),
    sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    branch: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR,
    on_expected_branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    branch_never_created: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .flagOrFalse */ .BM.describe('In an agent run, the remote does not have branch_name.'),
    holds_work: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The checkout has commits that neither the base nor the event has.'),
    has_commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The subject has commits that the base lacks.'),
    start_sha: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .optionalText */ .mR,
    credit: credit.nullable().default(null).describe("Why the work counts as this run's."),
    diff_remains: answer.describe('Merging the subject would change the base, outside planning_paths.'),
    already_in_base: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The subject has changes of its own, and the base has them all.'),
    changed: answer.describe('This run changed something.'),
    changed_files: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
    planning_files: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
    pushed: answer,
    emptied_pull: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .flagOrFalse */ .BM.describe('An agent run left its open pull request with no diff.'),
    dropped_files: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOrNone */ .GM.describe('Earlier commits changed them, and this run rewrote those away.'),
    left_behind: (0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .sampleOf */ .uV)(leftBehind).default(_common_js__WEBPACK_IMPORTED_MODULE_0__/* .none */ .dv).describe('Other work of this run that exists only on the runner.'),
    unpushed_submodules: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOrNone */ .GM,
    unchecked_submodules: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOrNone */ .GM.describe('Too shallow to show whether their commit was pushed.'),
    cause: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .cause */ .c1.nullable().describe('Why an answer is unavailable.')
});
const noSubject = _common_js__WEBPACK_IMPORTED_MODULE_0__/* .absent */ .Ge.extend({ cause: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .cause */ .c1.nullable() });
const pullRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    present: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .present */ .Eb,
    provider: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('github'),
    named: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('An input or the event names it; else it was found by its branch.'),
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['open', 'closed', 'merged']),
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    mergeable: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['yes', 'conflicts', 'unknown', 'not_asked']),
    opened_by_workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    head_branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    head_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    expected_head_sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    base_branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    branch_matches: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    base_matches: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['matches', 'lacks_commits', 'lagging', 'differs'])
        .describe('lacks_commits: the checkout is on top of it. lagging: it has yet to catch up with its branch.'),
    push_obstacle: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['test_merge', 'fork'])
        .nullable()
        .default(null)
        .describe("Why the checkout's commits cannot be pushed to it as they are.")
});
const noPullRequest = _common_js__WEBPACK_IMPORTED_MODULE_0__/* .absent */ .Ge.extend({
    named: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    candidates: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy.describe('The open pull requests of the branch, when there are several.'),
    cause: _common_js__WEBPACK_IMPORTED_MODULE_0__/* .cause */ .c1.nullable()
});


/***/ }),

/***/ 3361:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ redact; },
/* harmony export */   N: function() { return /* binding */ redactAndBound; }
/* harmony export */ });
const EVIDENCE_LIMIT_BYTES = 64 * 1024;
const NAME_BYTES = 400;
const PROSE_BYTES = 2000;
const PROSE_FIELDS = new Set(['terminal_reason', 'required_next_action', 'no_diff_reason', 'summary']);
const MESSAGE_BYTES = 800;
const MESSAGE_FIELDS = new Set(['reason', 'next', 'detail', 'cause', 'diff']);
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
function redactAndBound(evidence, secrets) {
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

/***/ 8731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ agentFeedback; }
/* harmony export */ });
/* harmony import */ var _classify_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4137);
/* harmony import */ var _classify_rules_weakened_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1514);
/* harmony import */ var _contract_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9177);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5405);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5655);





const cure = (text) => ({ reason }) => `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(reason)} ${text}`;
const asForPeople = ({ reason, next }) => `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(reason)} ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(next)}`;
const only = (text) => () => text;
const incurable = () => undefined;
const when = (isCurable, advice) => (blocker, facts) => isCurable(blocker, facts) ? advice(blocker, facts) : undefined;
const FIX_THE_CODE = 'Fix the cause in the code. Do not skip, delete or weaken a check.';
const MAKE_THE_CHANGE = 'Make the change that the task asks for, and commit it.';
const runTheTests = when((_, { verification, passedTests }) => verification.test_reports.present && !passedTests, only('No test report shows that the tests ran on the final code. Run the tests after your last edit.'));
const mendTheWorkflow = when((_, { tally }) => Boolean(tally?.made_invalid.count), asForPeople);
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
    proof_under_way: incurable,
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
    ci_no_checks: mendTheWorkflow,
    ci_workflow_not_run: mendTheWorkflow,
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
    pr_emptied: cure('Put the work back, and make the change that the task asks for.'),
    planning_only: asForPeople,
    checks_weakened: when(({ at }) => at !== undefined, ({ reason, at }) => [(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(reason), (0,_classify_rules_weakened_js__WEBPACK_IMPORTED_MODULE_1__/* .howToRestore */ .Yi)(at), at && (0,_contract_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .aboutKind */ ._I)(at.code).forAgent].filter(Boolean).join(' ')),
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
    code_not_checked_out: incurable,
    change_unproved: when((_, { verification }) => verification.proof?.result === 'unproved', cure('Add a test that fails without the change.')),
    evidence_missing: when((_, { unchanged }) => unchanged, only(`Nothing was changed. ${MAKE_THE_CHANGE}`))
};
const canBlock = (code) => Object.hasOwn(ADVICE, code);
/** Empty on success, and when no agent could cure the first blocker. */
function agentFeedback(evidence, blockers) {
    const facts = (0,_classify_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .x)(evidence);
    const advice = blockers.map((blocker) => {
        const text = canBlock(blocker.code) ? ADVICE[blocker.code](blocker, facts) : undefined;
        return (text &&
            `- ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text)}${blocker.output ? `\n  Its output ended with:\n${blocker.output.replace(/^/gm, '    ')}` : ''}`);
    });
    return advice[0] ? ['The work is not done yet.', ...new Set(advice.filter(Boolean))].join('\n') : '';
}


/***/ }),

/***/ 5635:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ Api; },
/* harmony export */   o: function() { return /* binding */ BACKOFF_MS; }
/* harmony export */ });
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5405);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6740);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7416);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3611);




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
            throw (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .unexpectedReply */ .Cp)();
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
                if (!(error instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P) || error.why.retry_after_ms > LONGEST_PAUSE_MS)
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
                throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', `the API did not answer within ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(limitMs)}`);
            const failure = (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(error, permission, this.now());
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
        const isShared = failure instanceof _replies_js__WEBPACK_IMPORTED_MODULE_1__/* .RateLimited */ .JH && !failure.isHourlyQuota;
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
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', pause.detail, { retry_after_ms: leftMs });
        await this.sleep(leftMs);
    }
    async #connect() {
        const token = await this.#connection.token();
        if (!token)
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('no_token', 'there is no token');
        if (!/^[\x21-\x7e]+$/.test(token))
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('credentials', 'the token holds characters that no token has');
        (0,_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .checkProxy */ .d)(this.#connection.url);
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
                    throw (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .unexpectedReply */ .Cp)();
                return { body: body.data, etag: response.headers.etag, allowance: (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .allowanceIn */ .mL)(response.headers) };
            }
            catch (error) {
                const reply = (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .replyOf */ .Me)(error);
                if (reply?.status === 304)
                    return { etag, allowance: (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .allowanceIn */ .mL)(reply.response.headers) };
                throw error;
            }
        }
    };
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
// EXTERNAL MODULE: ./src/sources/github/replies.ts
var replies = __webpack_require__(7416);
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
        return (0,replies/* missingPermission */.Up)(denied.map(permissionAt));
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
        throw (0,replies/* unexpectedReply */.Cp)();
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
                    throw new replies/* RateLimited */.JH(headers, this.#api.now());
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

/***/ 5571:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GK: function() { return /* binding */ hasBoth; },
/* harmony export */   UD: function() { return /* binding */ compare; },
/* harmony export */   Un: function() { return /* binding */ compareWithBranch; },
/* harmony export */   z0: function() { return /* binding */ readPullChanges; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5635);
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
        // A plain rename and a binary file change no line.
        patch: file.patch ?? (file.changes === 0 ? '' : undefined)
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
        if (answer.why.subkind === 'unprocessable')
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('history', `the change is too large for GitHub to compare (${answer.message})`);
        if (answer.why.kind !== 'not_found')
            throw answer;
        const backoffMs = _api_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKOFF_MS */ .o[tries];
        if (backoffMs === undefined || answer.why.subkind === 'no_common_ancestor')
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


/***/ }),

/***/ 3611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: function() { return /* binding */ checkProxy; },
  v: function() { return /* binding */ proxyRefusal; }
});

;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
    const usingSsl = reqUrl.protocol === 'https:';
    if (checkBypass(reqUrl)) {
        return undefined;
    }
    const proxyVar = (() => {
        if (usingSsl) {
            return process.env['https_proxy'] || process.env['HTTPS_PROXY'];
        }
        else {
            return process.env['http_proxy'] || process.env['HTTP_PROXY'];
        }
    })();
    if (proxyVar) {
        try {
            return new DecodedURL(proxyVar);
        }
        catch (_a) {
            if (!proxyVar.startsWith('http://') && !proxyVar.startsWith('https://'))
                return new DecodedURL(`http://${proxyVar}`);
        }
    }
    else {
        return undefined;
    }
}
function checkBypass(reqUrl) {
    if (!reqUrl.hostname) {
        return false;
    }
    const reqHost = reqUrl.hostname;
    if (isLoopbackAddress(reqHost)) {
        return true;
    }
    const noProxy = process.env['no_proxy'] || process.env['NO_PROXY'] || '';
    if (!noProxy) {
        return false;
    }
    // Determine the request port
    let reqPort;
    if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
    }
    else if (reqUrl.protocol === 'http:') {
        reqPort = 80;
    }
    else if (reqUrl.protocol === 'https:') {
        reqPort = 443;
    }
    // Format the request hostname and hostname with port
    const upperReqHosts = [reqUrl.hostname.toUpperCase()];
    if (typeof reqPort === 'number') {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
    }
    // Compare request host against noproxy
    for (const upperNoProxyItem of noProxy
        .split(',')
        .map(x => x.trim().toUpperCase())
        .filter(x => x)) {
        if (upperNoProxyItem === '*' ||
            upperReqHosts.some(x => x === upperNoProxyItem ||
                x.endsWith(`.${upperNoProxyItem}`) ||
                (upperNoProxyItem.startsWith('.') &&
                    x.endsWith(`${upperNoProxyItem}`)))) {
            return true;
        }
    }
    return false;
}
function isLoopbackAddress(host) {
    const hostLower = host.toLowerCase();
    return (hostLower === 'localhost' ||
        hostLower.startsWith('127.') ||
        hostLower.startsWith('[::1]') ||
        hostLower.startsWith('[0:0:0:0:0:0:0:1]'));
}
class DecodedURL extends URL {
    constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
    }
    get username() {
        return this._decodedUsername;
    }
    get password() {
        return this._decodedPassword;
    }
}
//# sourceMappingURL=proxy.js.map
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/sources/github/proxy.ts


const refused = (detail) => new unavailable/* Unavailable */.$P('refused', detail, { subkind: 'proxy' });
/** The toolkit crashes on a proxy of another kind, and goes round one whose address it cannot read. */
function checkProxy(apiUrl) {
    const api = new URL(apiUrl);
    const variable = `${api.protocol.slice(0, -1)}_proxy`;
    const name = [variable, variable.toUpperCase()].find((spelling) => process.env[spelling]);
    if (!name || checkBypass(api))
        return;
    const address = process.env[name] ?? '';
    const url = URL.canParse(address) || /^https?:/.test(address) ? address : `http://${address}`;
    if (/^socks/i.test(address))
        throw refused(`${name} names a SOCKS proxy, and only HTTP and HTTPS proxies work`);
    if (!URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol))
        throw refused(`${name} is not a valid proxy address`);
}
/** The proxy's own answer lies some causes deep in a request that reads as cancelled. */
function proxyRefusal(error) {
    const status = /^Proxy response \((\d+)\)/.exec((0,unavailable/* messageOf */.bD)(error))?.[1];
    if (status === '407')
        return refused('the proxy answered 407, which asks for a valid user and password');
    if (status)
        return new unavailable/* Unavailable */.$P(status < '500' ? 'refused' : 'transient', `the proxy answered ${status}`, {
            subkind: 'proxy'
        });
    return typeof error === 'object' && error !== null && 'cause' in error ? proxyRefusal(error.cause) : undefined;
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
function findPullsAt(github, sha, mayBeForks = true) {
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
    return github.lasting.get(`pulls at ${sha} ${mayBeForks}`, async () => {
        const { object } = await github.ask({
            field: `object(oid: $sha) { ... on Commit { associatedPullRequests(first: 20) { nodes { number headRefOid state } } } }`,
            variables: { sha: ['GitObjectID!', sha] },
            schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                object: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ associatedPullRequests: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node.extend({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) }) })
                    .nullable()
            })
        });
        const associated = object?.associatedPullRequests.nodes ?? [];
        if (associated.length || !mayBeForks)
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
  labels(first: 100) { nodes { name } }
  potentialMergeCommit { oid tree { oid } parents(first: 2) { nodes { oid tree { oid } } }
    status { contexts { context } } checkSuites(first: 1) { totalCount } }`;
// These need `contents`, and the pull request is usable without them.
const OPTIONAL = ['headRef', 'baseRef', 'potentialMergeCommit', 'headRepository', 'author', 'labels'];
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
        labels: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })) }).nullish(),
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
            labels: found.labels?.nodes.map(({ name }) => name) ?? [],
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

/***/ 7416:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: function() { return /* binding */ unexpectedReply; },
/* harmony export */   JH: function() { return /* binding */ RateLimited; },
/* harmony export */   Me: function() { return /* binding */ replyOf; },
/* harmony export */   Up: function() { return /* binding */ missingPermission; },
/* harmony export */   WE: function() { return /* binding */ explain; },
/* harmony export */   mL: function() { return /* binding */ allowanceIn; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6740);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3611);



const amount = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/).transform(Number);
const quotaHeaders = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ 'x-ratelimit-limit': amount, 'x-ratelimit-remaining': amount, 'x-ratelimit-reset': amount })
    .transform((found) => ({
    limit: found['x-ratelimit-limit'],
    remaining: found['x-ratelimit-remaining'],
    renewsAt: found['x-ratelimit-reset'] * 1000
}));
/** Undefined for a server that sets no limit. */
function allowanceIn(replyHeaders) {
    return quotaHeaders.safeParse(replyHeaders).data;
}
const headers = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).catch({});
const httpError = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), response: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ headers }) });
const SECONDARY_LIMIT_MS = 60_000;
/** What GitHub tells apart only in words. */
const SUBKINDS = [
    [/no common ancestor/i, 'no_common_ancestor'],
    [/^Upgrade to GitHub/, 'paid_feature']
];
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
        return (0,_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyRefusal */ .v)(error) ?? new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P('transient', `the API could not be reached (${message})`);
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
    const subkind = status === 422 ? 'unprocessable' : SUBKINDS.find(([words]) => words.test(message))?.[1];
    return new _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P(kind, `the API answered ${status}: ${message}`, { subkind });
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

/***/ 1546:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ History; },
/* harmony export */   k: function() { return /* binding */ NO_EFFECT; }
/* harmony export */ });
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5612);
/* harmony import */ var _git_local_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6459);
/* harmony import */ var _github_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3738);
/* harmony import */ var _github_compare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5571);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8806);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6740);






const NO_EFFECT = { paths: [], ownPaths: [], isComplete: true };
const short = (sha) => sha.slice(0, 7);
/** Undefined where a partial clone lacks an object, or a change is too large for the API, so that the other may answer. */
async function unlessOutOfSight(reading) {
    const answer = await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(reading);
    if (!(answer instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P))
        return answer;
    if (answer.why.kind === 'history')
        return undefined;
    throw answer;
}
function notYetIn(theirs, ours) {
    if (!theirs.length)
        return { paths: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(ours), isContested: false };
    const contents = new Map(theirs.map(({ path, content }) => [path, content]));
    const paths = (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(ours.filter(({ path, content }) => contents.get(path) !== content));
    return { paths, isContested: paths.some((path) => contents.has(path)) };
}
/** Questions about commits. Git answers where it can, and the API where a shallow or stale clone cannot. */
class History {
    #local;
    #github;
    #effects = new _memo_js__WEBPACK_IMPORTED_MODULE_5__/* .Memo */ .l();
    constructor(local, github) {
        this.#local = local;
        this.#github = github;
    }
    async resolve(id) {
        return (await this.#local?.resolve(id)) ?? (this.#github && (0,_github_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(this.#github, id));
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
        const told = github && (await unlessOutOfSight(branch ? (0,_github_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .compareWithBranch */ .Un)(github, branch, head) : (0,_github_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(github, base, head)));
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
    /** How two commits differ, though neither need follow the other. */
    async between(from, to) {
        const local = this.#local;
        const isHere = local && (await local.present([from, to])).length === 2;
        const changes = isHere ? await unlessOutOfSight(local.changes(from, to)) : undefined;
        if (changes)
            return { from, to, changes, isComplete: true };
        const ours = await this.range(from, to);
        if (ours.from === from || ours.changes[0]?.formerContent !== undefined)
            return ours;
        const theirs = await this.range(to, from);
        const isComplete = ours.isComplete && theirs.isComplete;
        return { from, to, isComplete, changes: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .across */ .AJ)((0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutRenames */ .AO)(theirs.changes), (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutRenames */ .AO)(ours.changes)) };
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
        return (await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRemote */ .AF)(read())) !== false;
    }
    async haveSameTree(one, other) {
        const treeOf = async (sha) => (await this.#local?.resolve(sha)) ? this.#local?.treeOf(sha) : this.#github && (0,_github_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .readTreeId */ .gh)(this.#github, sha);
        const [ours, theirs] = one === other ? [one, other] : await Promise.all([treeOf(one), treeOf(other)]);
        return Boolean(ours) && ours === theirs;
    }
    async #whyNotJoined(base, head) {
        const both = `${short(head)} and ${short(base)}`;
        const answer = await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(this.#compare(base, head));
        if (answer instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P)
            return answer;
        return this.#github && !answer && (await (0,_github_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .hasBoth */ .GK)(this.#github, base, head))
            ? new _unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P('transient', `GitHub has ${both}, and cannot compare them`)
            : new _unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P('history', `the checkout lacks the history that joins ${both}`);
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
        return this.#github && (0,_github_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(this.#github, base, head);
    }
    async #localMergeBase(one, other) {
        const fork = (await this.#local?.mergeBase(one, other)) ?? undefined;
        if (!fork || fork === one || fork === other || !this.#local?.checkout.isShallow)
            return fork;
        // A shallow clone may show an older fork than the true one, so the API is preferred where it knows both commits.
        const known = await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRemote */ .AF)(this.#compare(one, other));
        return known instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P || !known || known.mergeBase === fork ? fork : undefined;
    }
    async #localEffect(local, fork, into, head) {
        const [ours, theirs] = await Promise.all([
            local.changes(fork, head),
            fork === head ? [] : local.changes(fork, into)
        ]);
        const { paths, isContested } = notYetIn(theirs, ours);
        // Where git is too old or lacks the blobs for a real merge, a path that both sides changed counts as remaining.
        const merged = isContested ? await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)((0,_git_local_history_js__WEBPACK_IMPORTED_MODULE_0__/* .trialMerge */ .v)(local.checkout, into, head)) : paths;
        return {
            paths: merged instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P ? paths : merged,
            ownPaths: theirs.length ? (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(ours) : paths,
            isComplete: true
        };
    }
    async #remoteEffect(into, head) {
        const ours = await this.#compare(into, head);
        if (!ours)
            return undefined;
        const theirs = ours.mergeBase !== into && ours.changes.length ? await this.#compare(head, into) : undefined;
        const changes = (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutRenames */ .AO)(ours.changes);
        return {
            paths: notYetIn((0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutRenames */ .AO)(theirs?.changes ?? []), changes).paths,
            ownPaths: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(changes),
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
        const both = (paths) => [...new Set([...paths, ...(0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(above)])];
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
        return this.#github !== undefined && (0,_github_compare_js__WEBPACK_IMPORTED_MODULE_2__/* .hasBoth */ .GK)(this.#github, into, commit);
    }
}


/***/ }),

/***/ 3844:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ runShell; }
/* harmony export */ });
/* harmony import */ var _inputs_cmd_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8889);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6109);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(407);



const FLOOD_LIMIT_BYTES = 2 ** 30;
/** The one door to a shell command. */
function runShell(command, session, options) {
    const execution = { ...session, ...options, limitBytes: FLOOD_LIMIT_BYTES, mayLeaveChildren: true };
    if (!options.stopsAtFirstFailure)
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProgram */ .mB)(command, [], { ...execution, shell: true });
    if (process.platform === 'win32')
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProgram */ .mB)((0,_inputs_cmd_js__WEBPACK_IMPORTED_MODULE_2__/* .forCmd */ .I)(command), [], { ...execution, shell: true });
    // Bash would read .bashrc if it took itself for a remote login, and any script reads BASH_ENV.
    const [shell, ...flags] = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isProgram */ .Vd)('/bin/bash') ? ['/bin/bash', '--noprofile', '--norc'] : ['/bin/sh'];
    const env = { ...session.env, BASH_ENV: undefined };
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProgram */ .mB)(shell, [...flags, '-e', '-o', 'pipefail', '-c', command], { ...execution, env });
}


/***/ }),

/***/ 1611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: function() { return /* binding */ isCatchingUp; },
/* harmony export */   g: function() { return /* binding */ activityOfRun; },
/* harmony export */   p3: function() { return /* binding */ whenRunBegan; },
/* harmony export */   qN: function() { return /* binding */ commitsMadeHere; }
/* harmony export */ });
/* harmony import */ var _sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1229);
/* harmony import */ var _sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7408);
/* harmony import */ var _sources_github_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1284);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6740);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8507);





/** Undefined outside an agent run in a workflow on GitHub, and when its jobs cannot be read. */
async function whenRunBegan({ github, request, event }) {
    const { runner } = request;
    if (!github || !runner.runId || !runner.repository || !(0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .isAgentRun */ .bc)(request, event))
        return undefined;
    const began = await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)((0,_sources_github_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRunBegan */ .rw)(github, runner));
    // Git dates commits and reflogs in whole seconds.
    return began instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .Unavailable */ .$P || began === undefined ? undefined : Math.floor(began / 1000) * 1000;
}
/** The merges of a branch that no longer exists, whose own reflog went with it. */
function mergesOfLostBranches({ refs, remotes }, { moves }) {
    const isLost = (name) => !refs.has(`refs/heads/${name}`) &&
        !/HEAD|[@~^]|^refs\/|^[0-9a-f]{7,}$/.test(name) &&
        !remotes.some((remote) => `${name}/`.startsWith(`${remote.name}/`));
    return (moves.get('HEAD') ?? []).flatMap(({ command, source, sha }) => command === 'merge' && source.every(isLost) ? sha : []);
}
async function readActivityOfRun(checkout, began) {
    const { git, isLinked, branch } = checkout;
    // Branches and the stash are shared, and a linked worktree may be one of many that work side by side.
    if (began === undefined)
        return (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .readActivity */ .EX)(git, ['HEAD', '--branches'], [], began);
    if (isLinked)
        return (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .readActivity */ .EX)(git, branch ? ['HEAD', `refs/heads/${branch}`] : ['HEAD'], [], began);
    const refs = ['HEAD', '--branches', `--glob=${_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .STASH */ .oS}*`];
    const activity = await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .readActivity */ .EX)(git, refs, await (0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .readOtherWorktrees */ .vD)(checkout), began);
    const merges = mergesOfLostBranches(checkout, activity);
    const unlogged = merges.length ? await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .unfetchedCommits */ .$C)(git, merges, [...activity.earlier.values()], began) : [];
    return { ...activity, made: new Map([...unlogged.map((sha) => [sha, undefined]), ...activity.made]) };
}
async function activityOfRun(context) {
    const { local, memo } = context;
    const began = await whenRunBegan(context);
    if (!local)
        return { began, moves: new Map(), earlier: new Map(), made: new Map(), worktrees: [] };
    return memo.get(`activity ${began}`, () => readActivityOfRun(local.checkout, began));
}
/** A merge that only takes in the remote's copy of one of these branches is a pull, however it was typed. */
function isCatchingUp({ local, repository }, move, branches) {
    if (move?.kind !== 'merged')
        return false;
    const [first = '', second] = move.source;
    const own = branches.filter((name) => name !== undefined);
    if (move.command === 'merge')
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
    const { made } = await activityOfRun(context);
    return (made.size ? await local.commits(tip, floors, ['--topo-order']) : []).filter(({ sha }) => made.has(sha) && !isCatchingUp(context, made.get(sha), [branch]));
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

/***/ 8507:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UI: function() { return /* binding */ trackingTips; },
/* harmony export */   We: function() { return /* binding */ chooseSubject; },
/* harmony export */   XA: function() { return /* binding */ isMeaningful; },
/* harmony export */   ZG: function() { return /* binding */ payloadSuffices; },
/* harmony export */   bc: function() { return /* binding */ isAgentRun; },
/* harmony export */   cC: function() { return /* binding */ isInRepository; },
/* harmony export */   fl: function() { return /* binding */ judgesCommandAlone; },
/* harmony export */   rL: function() { return /* binding */ namedPull; },
/* harmony export */   u1: function() { return /* binding */ isEventCommit; },
/* harmony export */   xO: function() { return /* binding */ trackedBranch; },
/* harmony export */   zX: function() { return /* binding */ judgesNeedsAlone; }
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
/** An agent run has a start, and only what it changed since counts. */
function isAgentRun({ settings, markers }, event) {
    if (settings.mode === 'prove')
        return settings.start_sha !== undefined;
    return (settings.start_sha !== undefined ||
        event.name === 'issue_comment' ||
        event.name === 'pull_request_review_comment' ||
        markers.reportsOnStep ||
        settings.agent_execution_file !== undefined);
}
/** With `mode: prove` and nothing to compare the code with, only the command counts. */
function judgesCommandAlone({ request: { settings }, event, named }) {
    const hasPull = event.pull ? event.pull.state === 'open' : event.pullNumber !== undefined;
    return settings.mode === 'prove' && !settings.start_sha && !named.byInput && !hasPull;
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
/* harmony import */ var _sources_github_pull_search_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8346);
/* harmony import */ var _sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5804);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6740);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7487);
/* harmony import */ var _checkout_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5354);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8507);
/* harmony import */ var _pushed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9943);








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
    const isIdle = !local || (0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtEventCommit */ .d_)(context) || (0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtFetchedBase */ .wn)(context);
    return isIdle && (named.byInput ?? event.pullNumber) === event.pullNumber && (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .payloadSuffices */ .ZG)(request, event)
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
    // CI ends on the default branch all day, and forks' pull requests often come from a branch of that name.
    const isOnDefault = context.request.settings.own_status !== undefined &&
        branch !== undefined &&
        branch === event.defaultBranch &&
        (0,_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sameRepository */ .RB)(repository ?? github.repository, github.repository);
    const pulls = repository && branch && !isOnDefault
        ? (0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPullsFrom */ .xV)(github, repository, branch)
        : (0,_sources_github_pull_search_js__WEBPACK_IMPORTED_MODULE_1__/* .findPullsAt */ .W)(github, event.headSha, !isOnDefault).then((all) => Promise.all(all.map((one) => (0,_sources_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .readPull */ .Es)(github, one))));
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
    if ((0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtFetchedBase */ .wn)(context) && local.checkout.head === (event.sha ?? local.checkout.head))
        return false;
    return !((0,_checkout_state_js__WEBPACK_IMPORTED_MODULE_5__/* .isAtEventCommit */ .d_)(context) &&
        (event.name === 'push' || event.isMergeQueue === true || (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .judgesNeedsAlone */ .zX)(request, event)));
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
        (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .attemptRemote */ .AF)((0,_pushed_js__WEBPACK_IMPORTED_MODULE_7__/* .whereverPushed */ .gv)(context, local.checkout, own)),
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
    const followsHead = (0,_context_js__WEBPACK_IMPORTED_MODULE_6__/* .isAgentRun */ .bc)(request, event) || (own_status !== undefined && event.pullSource !== undefined);
    return head_sha ?? (isEventsPull(event, pull) && !followsHead ? event.headSha : undefined);
}


/***/ }),

/***/ 9943:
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
    const ref = (await (0,_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .activityOfRun */ .g)(context)).made.has(sha) ? await local?.trackingRefThatHolds(sha) : undefined;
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

/***/ 22:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ findSideBranches; }
/* harmony export */ });
/* harmony import */ var _sources_git_diff_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3995);
/* harmony import */ var _activity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1611);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7487);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8507);
/* harmony import */ var _find_pull_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2049);
/* harmony import */ var _pushed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9943);






async function whereHeld(context, tip, branch) {
    const named = (await (0,_pushed_js__WEBPACK_IMPORTED_MODULE_5__/* .pushedBranch */ .g1)(context, tip, [branch])) ?? (await (0,_pushed_js__WEBPACK_IMPORTED_MODULE_5__/* .pushedUnderAnyName */ .Vf)(context, tip));
    if (named !== undefined || !branch)
        return named;
    // A bot that signs its commits makes them a second time, through the API.
    const copy = await (0,_pushed_js__WEBPACK_IMPORTED_MODULE_5__/* .remoteBranchTip */ .SW)(context, branch);
    if (copy)
        return (await context.history.haveSameTree(tip, copy)) ? branch : undefined;
    // GitHub may delete a branch when its pull request is merged.
    return (await (0,_find_pull_js__WEBPACK_IMPORTED_MODULE_4__/* .findPullOfBranch */ .Ub)(context, branch, tip)).pull?.headSha === tip ? branch : undefined;
}
/** Newest first. There are none where it is not known when the run began. */
async function findSideBranches(context) {
    const { local, event, history } = context;
    const { began, made, moves, worktrees } = await (0,_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .activityOfRun */ .g)(context);
    if (!local || began === undefined || !made.size)
        return [];
    const { head, refs } = local.checkout;
    const branches = [...refs].flatMap(([ref, tip]) => {
        const branch = ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined;
        return branch && (made.has(tip) || moves.has(branch)) ? { name: branch, branch, tip } : [];
    });
    const detached = worktrees.flatMap(({ path, head: tip, branch }) => (branch ? [] : { name: path, branch, tip }));
    const base = (0,_base_js__WEBPACK_IMPORTED_MODULE_2__/* .evidentBase */ .zR)(context);
    const trunk = (base && (0,_base_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchedTip */ .rS)(context, base)) ?? event.sha ?? head;
    const sides = [];
    for (const { name, branch, tip } of [...branches, ...detached]) {
        const commits = await (0,_activity_js__WEBPACK_IMPORTED_MODULE_1__/* .commitsMadeHere */ .qN)(context, tip, [head, event.sha], branch);
        if (!(await (0,_sources_git_diff_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOfCommits */ .lv)(local.checkout.git, commits)).some(({ path }) => (0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isMeaningful */ .XA)(context, path)))
            continue;
        if (!(await local.mergeBase(head, tip)) && !(await history.sharesHistory(trunk, tip)))
            continue;
        sides.push({ name, tip, pushedAs: await whereHeld(context, tip, branch), at: commits[0]?.committedAt ?? 0 });
    }
    return sides.sort((one, other) => other.at - one.at);
}


/***/ }),

/***/ 6942:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: function() { return /* binding */ changedPathsOf; },
/* harmony export */   P0: function() { return /* binding */ changedPathsInBase; },
/* harmony export */   gC: function() { return /* binding */ NO_CHANGED_PATHS; }
/* harmony export */ });
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8167);
/* harmony import */ var _sources_github_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5571);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _subject_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8507);
/* harmony import */ var _subject_find_pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2049);





const NO_CHANGED_PATHS = {
    meaningful: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sample */ .XM)([]),
    planning: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sample */ .XM)([]),
    paths: [],
    isAbsorbed: false
};
async function changedPathsOf({ context, search, sha }, { paths, ownPaths, isComplete }) {
    const { isPlanning, isNamedFile, github } = context;
    const counts = (path) => (0,_subject_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isMeaningful */ .XA)(context, path);
    const countsAll = !context.namedFileCount && !context.request.settings.planning_paths.length;
    let meaningful = countsAll ? paths : paths.filter(counts);
    if (!meaningful.length && !isComplete) {
        if (!github || search.pull?.headSha !== sha || ownPaths.some(counts))
            throw new _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('limit', 'the API lists only 300 changed files, and none of those is meaningful; check out with fetch-depth: 0');
        meaningful = (await (0,_sources_github_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .readPullChanges */ .z0)(github, search.pull)).map(({ path }) => path).filter(counts);
    }
    return {
        meaningful: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sample */ .XM)(meaningful),
        planning: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sample */ .XM)(countsAll ? [] : paths.filter((path) => isPlanning(path) && !isNamedFile(path))),
        paths,
        isAbsorbed: !meaningful.length && ownPaths.some(counts)
    };
}
function counted(files, changesBase) {
    return {
        ...NO_CHANGED_PATHS,
        meaningful: { count: changesBase ? Math.max(1, files) : 0, first: [] },
        isAbsorbed: !changesBase && files > 0
    };
}
/** GitHub's own account of a pull request, which needs no further request. It knows no paths. */
function toldByGitHub({ context, sha }, pull) {
    if (pull?.headSha !== sha || pull.changedFiles === undefined || context.request.settings.planning_paths.length)
        return {};
    const rough = counted(pull.changedFiles, pull.changedFiles > 0);
    // A payload has been seen to count no files in a large pull request.
    if (pull === (0,_subject_find_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .pullFromPayload */ .im)(context))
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
async function changedPathsInBase(subject) {
    const { context, sha, base, search } = subject;
    if (search.pull?.state === 'merged' && search.pull.headSha === sha)
        return NO_CHANGED_PATHS;
    const { exact, rough } = toldByGitHub(subject, search.pull);
    if (exact)
        return exact;
    const fetched = await base.fetched();
    if (fetched && (await context.history.containsLocally(fetched, sha)))
        return NO_CHANGED_PATHS;
    const effect = await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptRemote */ .AF)(context.history.mergeEffect(await base.tip(), sha));
    if (!(effect instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P))
        return changedPathsOf(subject, effect);
    if (rough)
        return rough;
    // The base has moved on, and unpushed commits can be compared only with where it stood.
    if (fetched && effect.why.kind === 'history')
        return changedPathsOf(subject, await context.history.mergeEffect(fetched, sha));
    throw effect;
}


/***/ })

};
;