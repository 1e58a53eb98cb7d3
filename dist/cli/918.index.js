"use strict";
exports.id = 918;
exports.ids = [918];
exports.modules = {

/***/ 9064:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LF: function() { return /* binding */ read; },
  X4: function() { return /* binding */ waitForChange; },
  fd: function() { return /* binding */ withFailure; }
});

// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/subject/context.ts
var subject_context = __webpack_require__(8507);
// EXTERNAL MODULE: ./src/sources/github/pull-search.ts
var pull_search = __webpack_require__(8346);
// EXTERNAL MODULE: ./src/sources/github/pulls.ts
var pulls = __webpack_require__(5804);
// EXTERNAL MODULE: ./src/subject/activity.ts
var subject_activity = __webpack_require__(1611);
// EXTERNAL MODULE: ./src/sources/git/on-disk.ts
var on_disk = __webpack_require__(120);
// EXTERNAL MODULE: ./src/sources/github/blobs.ts
var blobs = __webpack_require__(9900);
// EXTERNAL MODULE: ./src/subject/checkout-state.ts
var checkout_state = __webpack_require__(5354);
// EXTERNAL MODULE: ./src/subject/pushed.ts
var subject_pushed = __webpack_require__(9943);
;// CONCATENATED MODULE: ./src/subject/api-commits.ts





const MOST_LOOKED_UP = 3000;
/** The API lists 300 changed files, so what the branch holds at the other edited paths is asked for. */
async function heldByBranch(github, { to, changes, isComplete }, edited) {
    const listed = (0,change/* withoutRenames */.AO)(changes);
    const known = new Set(listed.map(({ path }) => path));
    const paths = isComplete ? [] : edited.filter((path) => !known.has(path)).slice(0, MOST_LOOKED_UP);
    const contents = await (0,blobs/* fetchContents */.Ro)(github, to, paths);
    return [...listed, ...paths.map((path) => ({ path, content: contents.get(path) ?? null }))];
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
async function followDelivery(subject) {
    const { context, search, branch, kind } = subject;
    const { local, github, event, request, isExcused, isNamedFile } = context;
    if (!local || !github || !request.runner.runId || subject.ownTip)
        return undefined;
    const edited = (await context.uncommitted()).filter((path) => !isNamedFile(path));
    if (edited.every(isExcused))
        return undefined;
    const { pull } = search;
    const name = pull?.headBranch ?? request.settings.branch_name ?? branch;
    const tip = pull ? (pull.branchSha ?? pull.headSha) : name && (await (0,subject_pushed/* remoteBranchTip */.SW)(context, name));
    const { head } = local.checkout;
    const anchor = ((0,checkout_state/* testMergesOf */.rj)(context, pull).includes(head) && event.headSha) || head;
    const delivery = tip && (await context.memo.get(`delivery ${anchor} ${tip}`, () => deliveryTo(context, anchor, tip, edited)));
    if (!tip || !delivery)
        return undefined;
    if (!pull)
        return { ...subject, kind: 'branch', sha: tip, branch: name, delivery };
    return { ...subject, kind: kind === 'branch' ? kind : 'pull_request', sha: pull.headSha, branch: name, delivery };
}

// EXTERNAL MODULE: ./src/subject/base.ts
var subject_base = __webpack_require__(7487);
// EXTERNAL MODULE: ./src/subject/find-pull.ts
var find_pull = __webpack_require__(2049);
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
        return branch === name || (await (0,subject_pushed/* pushedBranch */.g1)(context, head, [name])) !== undefined;
    if (!(0,subject_context/* isAgentRun */.bc)(request, event))
        return false;
    return branch === name
        ? head !== pull.headSha || checkout === 'idle'
        : (await (0,subject_pushed/* remoteBranchTip */.SW)(context, name)) !== undefined;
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
    if (standsAt && !(0,subject_context/* isAgentRun */.bc)(request, event))
        return undefined;
    const tip = await (0,subject_pushed/* remoteBranchTip */.SW)(context, name);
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
    const kind = (0,subject_context/* chooseSubject */.We)({
        checkout,
        pullNamedBy: named.namedBy,
        pullIsOpen: named.pull?.state === 'open',
        otherBranchExists: branch !== undefined,
        event,
        needsAlone: (0,subject_context/* judgesNeedsAlone */.zX)(request, event)
    });
    const common = { context, checkout, base, search };
    if (kind === 'checkout' && local) {
        const { head: sha, branch: own } = local.checkout;
        if (!named.pull)
            return { ...common, kind, sha, branch: own };
        const { headSha, headBranch } = named.pull;
        const pushedAs = headSha === sha ? headBranch : await (0,unavailable/* attemptRemote */.AF)((0,subject_pushed/* pushedBranch */.g1)(context, sha, [headBranch, own]));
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

// EXTERNAL MODULE: ./src/subject/side-branches.ts
var side_branches = __webpack_require__(22);
;// CONCATENATED MODULE: ./src/subject/find-work.ts











async function hasOwnCommits(context, subject) {
    const { local, event } = context;
    if (!local || !subject || subject.checkout === 'idle')
        return false;
    if (subject.checkout === 'delivered_to_base')
        return true;
    const { head, branch } = local.checkout;
    return ((await (0,subject_activity/* commitsMadeHere */.qN)(context, head, [event.sha, event.headSha, await subject.base.fetched()], branch)).length > 0);
}
/** A bot that restores its checkout leaves its commits on the branch that it pushed. */
async function onSideBranch(subject) {
    const { context, checkout, search } = subject;
    const bound = search.namedBy ? search.pull : undefined;
    const pushed = (await (0,side_branches/* findSideBranches */.T)(context)).filter(({ pushedAs }) => pushedAs);
    const side = pushed.find(({ pushedAs }) => pushedAs === bound?.headBranch) ?? pushed[0];
    if (!side?.pushedAs)
        return undefined;
    const { pushedAs: branch, tip: ownTip } = side;
    // Its tracking ref shows that it was pushed once, and not that the pull request or the branch holds it now.
    const holdsIt = async (tip) => (await context.history.contains(tip, ownTip)) || context.history.haveSameTree(tip, ownTip);
    if (branch === bound?.headBranch)
        return (await holdsIt(bound.headSha))
            ? { ...subject, kind: 'pull_request', sha: bound.headSha, branch, ownTip }
            : { ...subject, kind: 'branch', sha: ownTip, branch, ownTip };
    const remoteTip = await (0,subject_pushed/* remoteBranchTip */.SW)(context, branch);
    const sha = remoteTip && (await holdsIt(remoteTip)) ? remoteTip : ownTip;
    const own = await chooseBranch(withoutEventsPull(context), checkout, branch, sha);
    const isStray = bound?.state === 'open' && !own.search.pull && !own.search.cause && !own.search.candidates;
    return isStray
        ? { ...subject, kind: 'branch', sha, branch, ownTip, search: { ...search, pushedAs: branch } }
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
async function underOthersCommits(subject) {
    const { context, kind, sha, search: { pull } } = subject;
    if (kind !== 'checkout' || !pull || pull.headSha === sha)
        return undefined;
    if ((await (0,unavailable/* attemptRemote */.AF)(context.history.contains(pull.headSha, sha))) !== true)
        return undefined;
    return { ...subject, kind: 'pull_request', sha: pull.headSha, branch: pull.headBranch, ownTip: sha };
}
async function elsewhere(context, subject) {
    const { branch_name } = context.request.settings;
    const isNamed = context.named.byInput ?? (branch_name && (await (0,subject_pushed/* remoteBranchTip */.SW)(context, branch_name)));
    if (isNamed)
        return undefined;
    return ((subject && (await onSideBranch(subject))) ??
        (subject?.checkout === 'holds_work' ? undefined : closingTheIssue(context)));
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
    const subject = (isInHead ? undefined : await elsewhere(context, located)) ?? located;
    if (!subject)
        return withNothingToDo(context);
    const { start_sha } = context.request.settings;
    const followsStart = start_sha !== undefined && (await context.history.resolve(start_sha)) !== subject.sha;
    return ((await followDelivery(subject)) ??
        (isInHead || followsStart ? await underOthersCommits(subject) : undefined) ??
        subject);
}
function nothingToJudge({ request: { settings } }) {
    const branch = settings.branch_name ? `, branch_name ${settings.branch_name} is not on the remote,` : '';
    return new unavailable/* Unresolved */.UG('nothing_to_judge', `There is no checkout${branch} and no pull request is named.`, 'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.');
}
/** Decides which commit is judged. A pull request that is named and unreadable ends the search. */
async function resolveSubject(given) {
    const named = await (0,find_pull/* findNamedPull */._c)(given);
    if (named.namedBy && !named.pull)
        return named;
    const isBound = named.namedBy !== 'event' || !named.pull || (await isBoundBy(given, named.pull));
    const context = isBound ? given : withoutEventsPull(given);
    const located = await locate(context, isBound ? named : {});
    const subject = (0,subject_context/* isAgentRun */.bc)(context.request, context.event) ? await findWork(context, located) : located;
    if (!subject)
        throw nothingToJudge(context);
    return subject;
}

// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/github/runs.ts
var runs = __webpack_require__(1284);
// EXTERNAL MODULE: ./src/sources/history.ts
var sources_history = __webpack_require__(1546);
;// CONCATENATED MODULE: ./src/work/run/credit.ts

function creditFor(reason, from, to, changes) {
    const paths = (0,change/* pathsOf */.wG)(changes);
    return {
        reason,
        start: from,
        effect: { paths, ownPaths: paths, isComplete: true },
        range: { from, to, changes, isComplete: true }
    };
}

;// CONCATENATED MODULE: ./src/work/run/assumed-start.ts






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
    const nothing = { reason: 'made_here', effect: sources_history/* NO_EFFECT */.k };
    if (kind !== 'checkout' || !local)
        return nothing;
    const name = await base.name();
    // GITHUB_SHA says nothing about a checkout of another repository, whose branch the runner created for this job.
    // Outside a workflow there is no run to credit.
    const since = event.sha ?? (request.runner.runId && (await (0,subject_activity/* activityOfRun */.g)(context)).moves.get(name)?.[0]?.sha);
    if (!since)
        return nothing;
    return creditFor('made_here', since, sha, await (0,diff_tree/* changesOfCommits */.lv)(local.checkout.git, await (0,subject_activity/* commitsMadeHere */.qN)(context, sha, [since], name)));
}
/** Undefined when there is no start to go by, so that all of the subject's changes count. */
async function assumedCredit(subject, isOnBase) {
    const { context, sha, ownTip = sha } = subject;
    const start = await assumedStart(subject);
    if (isOnBase)
        return { ...(await creditOnBase(subject)), start };
    return start ? { reason: 'assumed', start, effect: await context.history.mergeEffect(start, ownTip) } : undefined;
}

// EXTERNAL MODULE: ./src/work/run/changed-paths.ts
var changed_paths = __webpack_require__(6942);
// EXTERNAL MODULE: ./src/sources/github/compare.ts
var compare = __webpack_require__(5571);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
;// CONCATENATED MODULE: ./src/work/run/files.ts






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
    const { made } = await (0,subject_activity/* activityOfRun */.g)(context);
    const commits = (await context.local?.commits(tip, [start])) ?? [];
    return (commits.every(({ sha, parents }) => parents.length === 1 && made.has(sha)) &&
        (commits.at(-1)?.parents[0] ?? tip) === start);
}
const startOf = ({ start, range, isRewrite }) => (isRewrite ? range?.from : start);
/** Where the work parted from the base before this run, and where it does now, if those differ. */
async function forksOf(subject, credit, tip) {
    const { context: { history }, base } = subject;
    const start = startOf(credit);
    if (!start || (subject.context.github && (await onlyAddsCommits(subject, credit, tip))))
        return undefined;
    const [baseTip, fetched] = [await base.tip(), await base.fetched()];
    const forkOf = async (commit) => (await history.mergeBase(baseTip, commit)) ?? (fetched && (await history.mergeBase(fetched, commit)));
    const after = await forkOf(tip);
    // Work that is itself on the base inherits nothing from it.
    const before = after && after !== tip && after !== start ? await forkOf(start) : undefined;
    return before && after && before !== after ? [before, after] : undefined;
}
/** Nothing is listed or read until a collector asks. */
function filesOf(subject, credit) {
    const { context, sha, ownTip = sha, base } = subject;
    const { local, github, history } = context;
    const [start, tip] = [credit && startOf(credit), credit?.reason === 'start_sha' ? sha : ownTip];
    const readable = (range) => (0,trees/* diffOf */.n_)(range, { git: local?.checkout.git, github });
    const proposed = () => proposedRange(subject);
    const changed = async () => credit?.range ?? (start ? history.range(start, tip) : proposed());
    const intakes = async () => {
        const [before, after] = (credit && (await forksOf(subject, credit, tip))) ?? [];
        if (!start || !before || !after)
            return [];
        // A rewrite may also go back to an older state of the base.
        const brought = readable(await (credit?.isRewrite ? history.between(before, after) : history.range(before, after)));
        const [ownBefore, ownNow] = await Promise.all([history.range(before, start), history.range(after, tip)]);
        return [{ brought, ownBefore: readable(ownBefore), ownNow: readable(ownNow) }];
    };
    const dropped = async () => {
        if (!credit?.isRewrite || !start)
            return [];
        // A bot that rebuilds its branch from the base on every run began elsewhere, and drops nothing by mistake.
        const { moves, earlier, made } = await (0,subject_activity/* activityOfRun */.g)(context);
        const places = [earlier.get('HEAD'), ...(moves.get('HEAD') ?? []).map((move) => move.sha)];
        const beganThere = places.find((place) => place === start || made.has(place ?? '')) === start;
        if (!beganThere && credit.reason !== 'start_sha')
            return [];
        const baseTip = await base.tip();
        const [before, now] = await Promise.all([history.mergeEffect(baseTip, start), history.mergeEffect(baseTip, tip)]);
        const [kept, differing] = [new Set(now.ownPaths), new Set((0,change/* pathsOf */.wG)((await changed()).changes))];
        return now.isComplete ? before.paths.filter((path) => !kept.has(path) && differing.has(path)) : [];
    };
    const work = async () => ({ ...readable(await changed()), intakes: await intakes() });
    return { changed, work, proposed, dropped };
}

;// CONCATENATED MODULE: ./src/work/run/lineage.ts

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
    const isPull = ({ kind, command }) => (kind === 'other' ? command === 'reset' : kind !== 'arrived');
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

;// CONCATENATED MODULE: ./src/work/run/rewrite.ts



/** Where the branch stood before this run rewrote it, by an amend, a squash or a rebase. Undefined if it only grew. */
async function headBeforeRewrite({ context, base, branch }, { moves, earlier, made }, tip) {
    const { local, history } = context;
    const ref = (local?.checkout.head === tip ? local.checkout.branch : branch) ?? 'HEAD';
    const all = moves.get(ref) ?? [];
    const firstMade = all.findIndex(({ sha }) => made.has(sha));
    // A reset and the start of a rebase are themselves steps of a rewrite.
    const arrivals = all
        .slice(0, firstMade < 0 ? undefined : firstMade)
        .filter(({ kind }) => kind !== 'other' && kind !== 'rebasing');
    const resets = new Set(arrivals.flatMap(({ sha, command }) => (command === 'reset' ? sha : [])));
    const fetched = await base.fetched();
    for (const before of [earlier.get(ref), ...arrivals.map(({ sha }) => sha)].reverse()) {
        // A squash may reset the branch to the base. Any other move to the base begins anew from there.
        if (!before || (resets.has(before) && fetched && (await history.containsLocally(fetched, before))))
            continue;
        return (await history.containsLocally(tip, before)) || (await base.holds(before)) ? undefined : before;
    }
    return undefined;
}
/** The same for a start that was given. It may be a test merge of the branch, or a commit of some other branch. */
async function rewrittenStart(subject, start, isOnBase) {
    const { context, base, branch, search, sha } = subject;
    const { local, history } = context;
    if ((await history.contains(sha, start)) || (!isOnBase && (await base.holds(start))))
        return undefined;
    if (!local)
        return start;
    const { moves, earlier } = await (0,subject_activity/* activityOfRun */.g)(context);
    const names = [branch ?? 'HEAD', search.pull?.headBranch ?? branch ?? 'HEAD'];
    const past = names.flatMap((name) => [earlier.get(name), ...(moves.get(name) ?? []).map((move) => move.sha)]);
    const places = [...past, ...names.map((name) => local.checkout.refs.get(`refs/heads/${name}`))].filter((one) => one !== undefined);
    if (!places.length || places.includes(start))
        return start;
    for (const place of new Set(places.reverse()))
        if ((await history.containsLocally(start, place)) && !(await history.containsLocally(sha, place)))
            return place;
    return undefined;
}
/** A history that was only cut back holds nothing new, though it may have lost a check. */
async function creditOfRewrite({ history }, reason, from, to) {
    const range = await history.between(from, to);
    const credit = { ...creditFor(reason, from, to, range.changes), range, isRewrite: true };
    return (await history.containsLocally(from, to)) ? { ...credit, effect: sources_history/* NO_EFFECT */.k } : credit;
}

;// CONCATENATED MODULE: ./src/work/run/find-credit.ts










async function sinceStartSha(subject, startSha, isOnBase) {
    const { context, sha } = subject;
    const { history } = context;
    const start = sha.startsWith(startSha) && /^[0-9a-f]{7}/.test(startSha) ? sha : await history.resolve(startSha);
    if (!start)
        throw new unavailable/* Unresolved */.UG('start_not_found', `start_sha ${startSha} is not a commit of this repository.`, 'Set start_sha to what git rev-parse HEAD printed before the work began.');
    const effect = await history.mergeEffect(start, sha);
    const origin = await (0,unavailable/* attemptRemote */.AF)(rewrittenStart(subject, start, isOnBase));
    if (typeof origin !== 'string')
        return { reason: 'start_sha', start, effect };
    const credit = await creditOfRewrite(context, 'start_sha', origin, sha);
    return { ...credit, start, effect: context.local ? credit.effect : effect };
}
/** Why each commit is this run's, newest first. One that has no reason is left out. */
async function reasonsFor(subject, activity, lineage, isOnBase) {
    const { context, base, branch, sha, search } = subject;
    const { local, event, request } = context;
    const branches = [branch, local?.checkout.branch, search.pull?.headBranch];
    const isNamed = Boolean(request.settings.branch_name ?? request.settings.head_sha);
    const pulled = isNamed ? new Set() : pulledCommits(lineage, activity.moves.get('HEAD') ?? []);
    // It was checked out to be worked on, and stayed as it was while others moved the pull request.
    const wasLeftBehind = !request.settings.head_sha &&
        !subject.ownTip &&
        (0,find_pull/* isEventsPull */.bi)(event, search.pull) &&
        local !== undefined &&
        local.checkout.head === event.headSha &&
        sha !== event.headSha;
    const datable = new Set(isOnBase || wasLeftBehind ? [] : lineage.line);
    const reasons = new Map();
    for (const commit of lineage.commits.values()) {
        const move = activity.made.get(commit.sha);
        if (!activity.made.has(commit.sha)) {
            if (datable.has(commit) && !pulled.has(commit.sha))
                reasons.set(commit, 'by_date');
        }
        else if (!(0,subject_activity/* isCatchingUp */.$f)(context, move, branches) || (!isOnBase && (await base.holds(commit.parents[1] ?? ''))))
            reasons.set(commit, 'made_here');
    }
    return reasons;
}
/** Made here, or else by date. */
async function creditOfCommits(subject, activity, tip, isOnBase) {
    const { context, base, search } = subject;
    const { local, event, history } = context;
    const isLocal = local && (await local.resolve(tip));
    const before = isLocal ? await headBeforeRewrite(subject, activity, tip) : undefined;
    const cutBack = before && (await history.containsLocally(before, tip)) && (await creditOfRewrite(context, 'made_here', before, tip));
    const nothing = cutBack || { reason: 'made_here', start: tip, effect: sources_history/* NO_EFFECT */.k };
    if ([event.sha, event.headSha].includes(tip))
        return nothing;
    // The base holds a merged pull request's commits, and did not when the event happened.
    const isAbsorbed = isOnBase || search.pull?.state === 'merged';
    const baseTip = isAbsorbed ? (event.sha ?? search.pull?.baseSha) : await base.tip();
    const oldest = activity.earlier.get('HEAD') ?? activity.moves.get('HEAD')?.[0]?.sha;
    const floors = [event.sha, event.headSha, baseTip, isAbsorbed ? isOnBase && oldest : await base.fetched()].map((one) => one || undefined);
    const lineage = await readLineage(context, activity, tip, floors, isOnBase ? undefined : baseTip);
    const reasons = await reasonsFor(subject, activity, lineage, isOnBase);
    if (!reasons.size)
        return nothing;
    const having = (wanted) => [...reasons].flatMap(([commit, reason]) => (reason === wanted ? commit : []));
    const [made, dated] = [having('made_here'), having('by_date')];
    const hasMadeWork = async () => local !== undefined &&
        (await (0,diff_tree/* changesOfCommits */.lv)(local.checkout.git, made)).some(({ path }) => (0,subject_context/* isMeaningful */.XA)(context, path));
    const reason = !dated.length || (await hasMadeWork()) ? 'made_here' : 'by_date';
    const authors = [...new Set(dated.map(({ author }) => author))];
    if (before && made.length)
        return { ...(await creditOfRewrite(context, reason, before, tip)), authors };
    const gap = lineage.line.find((commit) => !reasons.has(commit));
    const start = gap?.sha ?? (lineage.line.length ? (lineage.line.at(-1)?.parents[0] ?? baseTip ?? tip) : tip);
    const isLinear = [...reasons.keys()].every(({ parents }) => parents.length === 1);
    const below = reachableFrom(lineage.commits, start);
    const isUnbroken = !made.some(({ sha }) => below.has(sha));
    if (!local || isUnbroken || (!isLocal && start !== tip))
        return { reason, authors, start, isLinear, effect: await history.mergeEffect(start, tip) };
    const own = isLocal ? [...reasons.keys()].filter(({ parents }) => parents.length) : made;
    return {
        ...creditFor(reason, own.at(-1)?.parents[0] ?? start, tip, await (0,diff_tree/* changesOfCommits */.lv)(local.checkout.git, own)),
        authors
    };
}
async function creditOfDelivery(subject, activity, { anchor, paths }, isOnBase) {
    const { context, base, sha } = subject;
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
        : (await creditOfCommits(subject, activity, anchor, false)).start;
    return { reason, start: start ?? anchor, effect: await history.mergeEffect(start ?? anchor, sha) };
}
/** What an agent run is credited with. docs/whose-work.md gives the same reasons in the same order. */
async function findCredit(subject, isOnBase) {
    const { context, sha, ownTip = sha, delivery, search } = subject;
    const { start_sha } = context.request.settings;
    if (start_sha)
        return sinceStartSha(subject, start_sha, isOnBase);
    const activity = await (0,subject_activity/* activityOfRun */.g)(context);
    if (!delivery)
        return activity.began === undefined
            ? assumedCredit(subject, isOnBase)
            : creditOfCommits(subject, activity, ownTip, isOnBase);
    // Edits may have been copied from a pull request that was there before, if the checkout is not of its branch.
    const mayBeCopied = search.namedBy !== undefined && activity.began !== undefined && (await subject.base.holds(delivery.anchor));
    const dated = mayBeCopied ? await creditOfCommits(subject, activity, sha, isOnBase) : undefined;
    return dated ? { ...dated, reason: 'delivered_from_here' } : creditOfDelivery(subject, activity, delivery, isOnBase);
}

;// CONCATENATED MODULE: ./src/work/run/measure.ts






/** A branch that began on the base and still has nothing of its own has at most merged the base in, which is no work. */
async function onlyFollowsBase({ context, base, search }, { start }, remaining) {
    const hasEnded = search.pull !== undefined && search.pull.state !== 'open';
    if (hasEnded || context.request.settings.start_sha || !start || remaining instanceof unavailable/* Unavailable */.$P)
        return false;
    return !remaining.meaningful.count && !remaining.isAbsorbed && base.holds(start);
}
async function ownChangeOf(subject, credit, remaining, isOnBase) {
    const { context, kind, search } = subject;
    if (!credit && ((0,subject_context/* isEventCommit */.u1)(kind) || search.pull?.state === 'merged'))
        return { changes: changed_paths/* NO_CHANGED_PATHS */.gC, isDelivered: true };
    const isIdle = !credit || (!isOnBase && !(0,subject_context/* isEventCommit */.u1)(kind) && (await onlyFollowsBase(subject, credit, remaining)));
    const changes = isIdle ? remaining : await (0,changed_paths/* changedPathsOf */.Gy)(subject, credit.effect);
    if (changes instanceof unavailable/* Unavailable */.$P)
        throw changes;
    return { changes, credit: credit && (0,subject_context/* isAgentRun */.bc)(context.request, context.event) ? credit : undefined };
}
async function isPushed({ context, kind, sha, base, search }, isOnBase) {
    if (kind !== 'checkout' || typeof search.pushedAs === 'string')
        return true;
    if ([search.pull?.headSha, context.event.sha].includes(sha) || (isOnBase && (await base.isRemote())))
        return true;
    return search.pushedAs ?? false;
}
async function measureSubject(chosen) {
    const { context, kind, sha, checkout, search, base } = chosen;
    // An expected head that the pull request does not have may not exist at all, so the real one is measured.
    const subject = kind === 'pull_request' && search.pull ? { ...chosen, sha: search.pull.headSha } : chosen;
    const mayBeOnBase = kind === 'branch' || (kind === 'checkout' && checkout !== 'holds_work');
    const isOnBase = mayBeOnBase && (await base.holds(sha));
    const creditOf = async () => {
        if ((0,subject_context/* isAgentRun */.bc)(context.request, context.event))
            return findCredit(subject, isOnBase);
        return isOnBase && search.pull?.state !== 'merged' ? creditOnBase(subject) : undefined;
    };
    const [remaining, credit, pushed] = await Promise.all([
        isOnBase || (0,subject_context/* isEventCommit */.u1)(kind) ? changed_paths/* NO_CHANGED_PATHS */.gC : (0,unavailable/* attempt */.CD)((0,changed_paths/* changedPathsInBase */.P0)(subject)),
        (0,unavailable/* attempt */.CD)(creditOf()),
        isPushed(subject, isOnBase)
    ]);
    const own = credit instanceof unavailable/* Unavailable */.$P ? credit : await (0,unavailable/* attempt */.CD)(ownChangeOf(subject, credit, remaining, isOnBase));
    const isQueueOrRequired = kind === 'merge_group' || context.request.settings.checks === 'required';
    return {
        ...chosen,
        ownTip: subject.ownTip ?? subject.sha,
        baseName: isQueueOrRequired ? await base.name() : base.knownName,
        isOnBase,
        isPushed: pushed,
        remaining,
        own,
        ...filesOf(subject, credit instanceof unavailable/* Unavailable */.$P ? undefined : credit)
    };
}

// EXTERNAL MODULE: ./src/collect/changes/changes.ts + 2 modules
var changes_changes = __webpack_require__(7009);
;// CONCATENATED MODULE: ./src/collect/ci/target.ts



/** Checks are read on an open pull request's head, on the commit that the event delivered, and on pushed work. */
function ciTargetOf({ event, request, repository }, measured, seen) {
    const { kind, sha, baseName, proposed: changedFiles, search: { pull } } = measured;
    if (pull) {
        if (pull.state !== 'open' || seen?.head !== 'matches')
            return undefined;
        return {
            sha,
            rulesOf: ((0,find_pull/* isEventsPull */.bi)(event, pull) && event.stackBase) || pull.baseBranch,
            mustReport: true,
            testMerge: pull.testMerge,
            pull,
            changedFiles
        };
    }
    if (kind === 'merge_group')
        return { sha, rulesOf: baseName, mustReport: true, changedFiles };
    const pushed = {
        sha,
        rulesOf: request.settings.checks === 'required' ? baseName : undefined,
        mustReport: false,
        changedFiles
    };
    if ((0,subject_context/* isEventCommit */.u1)(kind))
        return pushed;
    const isWork = measured.isPushed === true && ((0,changes_changes/* hasChanged */.$H)(measured) || (0,changes_changes/* diffRemains */.NP)(measured) === true);
    return isWork ? { ...pushed, repository: repository.headRepository } : undefined;
}

// EXTERNAL MODULE: ./src/collect/claimed-items.ts
var claimed_items = __webpack_require__(4558);
// EXTERNAL MODULE: ./src/collect/declared.ts
var collect_declared = __webpack_require__(7710);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/sources/github/client.ts + 1 modules
var client = __webpack_require__(311);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
;// CONCATENATED MODULE: ./src/sources/github/label-history.ts



const FIELD = `pullRequest(number: $number) { createdAt
  timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor { __typename } } } }
  commits(last: 100) { nodes { commit { oid checkSuites(first: 50) { nodes { createdAt branch { name } } } } } } }`;
const nodesOf = (node) => schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(node) }).transform(({ nodes }) => nodes);
const label_history_history = schemas/* lazy */.RZV(() => {
    const named = schemas/* object */.Ikc({ name: schemas/* string */.YjP() });
    const addition = schemas/* object */.Ikc({ createdAt: references/* moment */.n$, label: named, actor: schemas/* object */.Ikc({ __typename: schemas/* string */.YjP() }).nullable() })
        .transform(({ createdAt, label, actor }) => ({
        name: label.name,
        at: createdAt,
        isByPerson: /User/.test(actor?.__typename ?? '')
    }));
    const suite = schemas/* object */.Ikc({ createdAt: references/* moment */.n$, branch: named.nullable() })
        .transform(({ createdAt, branch }) => ({ at: createdAt, branch: branch?.name }));
    const commit = schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ oid: references/* sha */.hW, checkSuites: nodesOf(suite) }) })
        .transform(({ commit }) => ({ sha: commit.oid, suites: commit.checkSuites }));
    return schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({ createdAt: references/* moment */.n$, timelineItems: nodesOf(addition), commits: nodesOf(commit) })
    })
        .transform(({ pullRequest: { createdAt, timelineItems, commits } }) => ({
        openedAt: createdAt,
        additions: timelineItems,
        commits
    }));
});
function readLabelHistory(github, number) {
    return github.current.get(`labels ${number}`, () => github.ask({ field: FIELD, variables: { number: ['Int!', number] }, schema: label_history_history }));
}

// EXTERNAL MODULE: ./src/collect/weakened.ts
var collect_weakened = __webpack_require__(466);
;// CONCATENATED MODULE: ./src/collect/label.ts








/** A label that was set as the pull request was opened comes before any check suite. */
const FIRST_MINUTE_MS = 60_000;
/** The first head's suites appear within this time of the opening. Later ones are of a head that replaced it. */
const FIRST_SUITES_MS = 300_000;
const coversNothing = (why, cause = null) => ({
    covers: () => false,
    limit: { why, cause }
});
/** A merge queue's commit goes by the pull request that its branch is named after. */
async function labelledPull({ request, github, event }, { search, kind }) {
    const label = request.settings.accept_label?.toLowerCase();
    const number = search.pull?.number ?? (kind === 'merge_group' ? event.queuedNumber : undefined);
    if (!label || !github || !number)
        return undefined;
    const pull = search.pull?.labels ? search.pull : await (0,unavailable/* attempt */.CD)((0,pulls/* readPull */.Es)(github, number));
    return !(pull instanceof unavailable/* Unavailable */.$P) && pull.labels?.some((name) => name.toLowerCase() === label) ? pull : undefined;
}
/** The head that the pull request had at that time. Undefined if it is no longer among its commits. */
function headAt(time, { commits, openedAt }, { headBranch }) {
    const seenBy = (limit) => commits.filter(({ suites }) => suites.some(({ at, branch = headBranch }) => at <= limit && branch === headBranch));
    const newest = seenBy(time).at(-1);
    return (newest ?? (time - openedAt <= FIRST_MINUTE_MS ? seenBy(openedAt + FIRST_SUITES_MS)[0] : undefined))?.sha;
}
async function acceptanceOf({ request, history }, github, pull) {
    const labels = await readLabelHistory(github, pull.number);
    const added = labels.additions.findLast(({ name }) => name.toLowerCase() === request.settings.accept_label?.toLowerCase());
    if (added && !added.isByPerson)
        return coversNothing('bot');
    const seen = added && headAt(added.at, labels, pull);
    if (!seen)
        return coversNothing('rewritten');
    const limit = { why: 'changed', cause: null };
    if (seen === pull.headSha)
        return { covers: () => true, limit };
    const { changes, isComplete } = await history.between(seen, pull.headSha);
    const changed = new Set((0,change/* pathsOf */.wG)((0,change/* withoutRenames */.AO)(changes)));
    return { covers: (paths) => isComplete && paths.length > 0 && !paths.some((path) => changed.has(path)), limit };
}
/** A lost test of a baseline report is in no known file. */
const filesOfFinding = ({ path, line }) => (line === null ? [] : [path]);
/** The weakened checks, and how far `accept_label` accepts them. Its history is read only if something would block. */
async function withLabel(context, measured, found, verified) {
    const { request, github } = context;
    const pull = await labelledPull(context, measured);
    if (!pull || !github)
        return { weakened: (0,collect_weakened/* weakenedEvidence */.IA)(found), accepted: false, label_limit: null };
    const { findings = [], unread = [], gap } = found ?? {};
    const policy = (0,collect_declared/* weakeningPolicy */.yU)(request);
    const isUnproved = verified?.proof?.result === 'unproved' || verified?.proof?.result === 'unknown';
    const lacksProof = (0,states/* demandsProof */.Jp)(request.settings.prove_change) && (isUnproved || !verified);
    const wouldBlock = /block|strict/.test(policy) &&
        (gap ?? (unread.length > 0 || findings.some(({ blocks }) => blocks || policy === 'strict')));
    const read = wouldBlock || lacksProof ? await (0,unavailable/* attempt */.CD)(acceptanceOf(context, github, pull)) : coversNothing('not_needed');
    const { covers, limit } = read instanceof unavailable/* Unavailable */.$P ? coversNothing('unreadable', read.why) : read;
    const covers_proof = covers(verified?.changedCode ?? []);
    const isAccepted = (finding) => covers(filesOfFinding(finding));
    const isUnreadAccepted = gap ? covers([]) : !unread.length || covers((0,change/* pathsOf */.wG)(unread));
    if (findings.every(isAccepted) &&
        isUnreadAccepted &&
        (covers_proof || !(isUnproved || lacksProof)) &&
        limit.why === 'changed')
        return { weakened: (0,collect_weakened/* weakenedEvidence */.IA)(found), accepted: true, label_limit: null };
    const rest = found && { ...found, findings: findings.filter((one) => !isAccepted(one)) };
    return {
        weakened: (0,collect_weakened/* weakenedEvidence */.IA)(rest, findings.filter(isAccepted)),
        accepted: true,
        label_limit: { ...limit, covers_proof, covers_unread: isUnreadAccepted }
    };
}

// EXTERNAL MODULE: ./src/sources/github/commits.ts
var commits = __webpack_require__(3738);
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
    const isAgent = (0,subject_context/* isAgentRun */.bc)(request, event);
    if (isAgent)
        void (0,unavailable/* ahead */.Uc)((0,subject_activity/* activityOfRun */.g)(context));
    const hasMoved = local !== undefined && !(0,checkout_state/* isAtEventCommit */.d_)(context) && !(0,checkout_state/* isAtFetchedBase */.wn)(context);
    // The usual run branches off the event's commit, and a large diff takes as long as the scan of the files.
    if (hasMoved && event.sha && event.sha === (0,subject_base/* fetchedTip */.rS)(context, (0,subject_base/* evidentBase */.zR)(context) ?? ''))
        void (0,unavailable/* ahead */.Uc)(local.changes(event.sha, local.checkout.head));
    if (!github)
        return;
    const isAboutEvent = !named.byInput && (!isAgent || event.pull !== undefined);
    const eventsHead = isAboutEvent
        ? (event.headSha ?? ((0,subject_context/* judgesNeedsAlone */.zX)(request, event) ? event.sha : undefined))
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
            (0,collect_weakened/* readsDiff */.By)(context) &&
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
    return isOpen && !pull.branchSha && (await (0,subject_pushed/* trackingHolds */.qJ)(context, pull.headBranch, sha)) ? 'lagging' : 'lacks_commits';
}
async function pushObstacle(context, { sha }, pull) {
    for (const merge of (0,checkout_state/* testMergesOf */.rj)(context, pull))
        if (await context.history.containsLocally(sha, merge))
            return 'test_merge';
    return pull.isFork && !(0,references/* sameRepository */.RB)(pull.headRepository, context.repository.headRepository) ? 'fork' : null;
}
async function pullEvidence(context, measured, pull) {
    const { sha, branch, search } = measured;
    const head = await headRelation(context, measured, pull);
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
        push_obstacle: head === 'lacks_commits' ? await pushObstacle(context, measured, pull) : null
    };
}
function noPull({ namedBy, candidates = [], cause }) {
    return {
        present: false,
        named: namedBy !== undefined,
        candidates: (0,lists/* sample */.XM)(candidates.map(({ number }) => `#${number}`)),
        cause: cause ?? null
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git/index-entries.ts
var index_entries = __webpack_require__(8600);
;// CONCATENATED MODULE: ./src/collect/test-reports/age.ts







/** A reflog's time is cut to whole seconds. */
const ROUNDING_MS = 1000;
/** The files that this checkout committed since then, each with the time of its last such commit. */
async function committedSince(context, { checkout }, since) {
    const { moves, earlier } = await (0,subject_activity/* activityOfRun */.g)(context);
    const all = moves.get('HEAD') ?? [];
    const commits = all.flatMap(({ kind, sha, at }, index) => kind === 'committed' && at + ROUNDING_MS > since
        ? { from: all[index - 1]?.sha ?? earlier.get('HEAD'), to: sha, at }
        : []);
    const changes = await (0,diff_tree/* diffSpans */.xh)(checkout.git, commits);
    return new Map(commits.flatMap(({ at }, index) => changes[index]?.map(({ path }) => [path, at]) ?? []));
}
async function findLeftovers(context, local, reports, credited) {
    const { git } = local.checkout;
    const uncommitted = new Set(await context.uncommitted());
    const untouched = new Map(reports.flatMap((report) => {
        const path = (0,files/* pathInRepository */.zB)(git.root, report.path);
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
async function ageOfReports(context, { own, ownTip }, reports) {
    const { local } = context;
    if (!local)
        return { leftover: [] };
    const known = ownTip === local.checkout.head && !(own instanceof unavailable/* Unavailable */.$P) ? own : undefined;
    const leftover = await findLeftovers(context, local, reports, known?.credit ? known.changes.paths : []);
    const counted = reports.filter((report) => !leftover.includes(report));
    return { leftover, editedLater: known && (await findLaterEdit(context, local, counted, known.changes.paths)) };
}

// EXTERNAL MODULE: ./src/collect/test-reports/evidence.ts
var test_reports_evidence = __webpack_require__(2260);
// EXTERNAL MODULE: ./src/collect/verification.ts + 1 modules
var collect_verification = __webpack_require__(4005);
// EXTERNAL MODULE: ./src/collect/worktree.ts
var collect_worktree = __webpack_require__(5357);
;// CONCATENATED MODULE: ./src/collect/reading.ts


















function withFailure(evidence, failure) {
    if (failure instanceof unavailable/* Unresolved */.UG)
        return { ...evidence, problems: [failure.problem, ...evidence.problems] };
    const missing = failure.why.subkind === 'git_missing' ? ['git'] : [];
    return { ...evidence, git: { status: 'unavailable', cause: failure.why }, tooling: { missing } };
}
/** GitHub's count of a pull request's files has no names. Where the files were listed anyway, they have. */
async function withFileNames(context, subject, changes) {
    const { count, first } = changes.changed_files;
    const listed = first.length ? undefined : await (0,unavailable/* attempt */.CD)(subject.changed());
    if (!listed || listed instanceof unavailable/* Unavailable */.$P)
        return changes;
    const named = (0,lists/* sample */.XM)((0,change/* pathsOf */.wG)(listed.changes).filter((path) => (0,subject_context/* isMeaningful */.XA)(context, path)));
    return {
        ...changes,
        changed_files: { ...named, count: listed.isComplete ? named.count : Math.max(count, named.count) }
    };
}
/** Each kind of evidence about the subject, side by side. */
async function collect({ context, files, ci, verified }, subject, declared, began) {
    const { search } = subject;
    const pull = search.pull && (await pullEvidence(context, subject, search.pull));
    const target = ci && ciTargetOf(context, subject, pull);
    const hasMovedOn = verified && !(await (0,collect_verification/* stillCounts */.Nk)(context, subject, verified));
    const counted = hasMovedOn ? undefined : verified;
    const [changes, checks, weakened, age] = await Promise.all([
        (0,changes_changes/* changesEvidence */.Nh)(context, subject, pull),
        target && (0,unavailable/* attempt */.CD)(ci.read(target, began)),
        (0,collect_weakened/* findWeakened */.uY)(context, subject, files.tests, counted),
        files.tests &&
            context.memo.get(`age ${subject.sha}`, () => ageOfReports(context, subject, files.tests?.reports ?? []))
    ]);
    const { byStep } = context.named;
    const isClaimIgnored = byStep && byStep !== (pull?.number ?? context.event.triggerNumber);
    const evidence = {
        ...declared,
        base_ref: subject.baseName ?? declared.base_ref,
        subject: weakened && changes.changed_files.count ? await withFileNames(context, subject, changes) : changes,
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
        ...(await withLabel(context, subject, weakened, counted)),
        publish: { ...declared.publish, ignored_claim: isClaimIgnored ? `#${byStep}` : null }
    };
    return { evidence, subject, hasMovedOn, plan: checks instanceof unavailable/* Unavailable */.$P ? undefined : checks?.plan };
}
/** With no checkout, `mode: prove` fails whatever the subject is. */
const hasSubject = (context) => context.request.settings.mode !== 'prove' || (context.local !== undefined && !(0,subject_context/* judgesCommandAlone */.fl)(context));
async function readSubject(session, began) {
    const { context, files } = session;
    const declared = (0,collect_declared/* declaredEvidence */.cC)(context.request, files);
    if (context.named.problem)
        return { evidence: { ...declared, problems: [context.named.problem, ...declared.problems] } };
    if (!hasSubject(context))
        return { evidence: declared };
    try {
        const subject = await resolveSubject(context);
        if ('sha' in subject)
            return await collect(session, await measureSubject(subject), declared, began);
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
    const { context, worktree, connection, openedAt, verified } = session;
    const { markers } = context.request;
    const began = previous ? connection.clock.now() : openedAt;
    context.github?.beginReading();
    context.memo.forgetFailures();
    if (!context.named.problem && hasSubject(context))
        prefetch(session, previous?.plan && previous.subject?.sha);
    const [reading, followup, supersededBy] = await Promise.all([
        readSubject(session, began),
        (0,claimed_items/* readClaimedItem */.b)(context, markers.followup),
        (0,claimed_items/* readClaimedItem */.b)(context, markers.supersededBy)
    ]);
    const accountedFor = [...(reading.subject?.delivery?.paths ?? []), ...(verified?.writtenMeanwhile ?? [])];
    const git = worktree
        ? await (0,unavailable/* attempt */.CD)((0,collect_worktree/* worktreeEvidence */.x4)(worktree, context, accountedFor))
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
    const withGit = git instanceof unavailable/* Unavailable */.$P ? withFailure(evidence, git) : { ...evidence, git };
    const verification = (0,collect_verification/* verificationEvidence */.RZ)(withGit, verified, !reading.hasMovedOn);
    return { ...reading, evidence: { ...withGit, verification } };
}
/** Returns after `ms`, or sooner if CI has news. */
function waitForChange({ ci, connection }, { plan }, ms) {
    return plan && ci ? ci.waitForChange(plan, ms) : connection.clock.sleep(ms, connection.signal);
}


/***/ }),

/***/ 4005:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Iu: function() { return /* binding */ dueVerification; },
  lu: function() { return /* binding */ proofJobOf; },
  Nk: function() { return /* binding */ stillCounts; },
  RZ: function() { return /* binding */ verificationEvidence; }
});

// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/sources/git/local-history.ts
var local_history = __webpack_require__(6459);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/subject/checkout-state.ts
var checkout_state = __webpack_require__(5354);
// EXTERNAL MODULE: ./src/subject/context.ts
var subject_context = __webpack_require__(8507);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
;// CONCATENATED MODULE: ./src/collect/checked-out.ts




/** A sparse checkout may leave a changed file out. */
async function lacksFiles({ checkout: { isSparse, git } }, measured) {
    const change = isSparse ? await (0,unavailable/* attemptRemote */.AF)(measured.changed()) : { changes: [] };
    return (change instanceof unavailable/* Unavailable */.$P ||
        change.changes.some(({ path, status }) => status !== 'deleted' && !(0,files/* statsOf */.LZ)((0,external_node_path_.join)(git.root, path))));
}
/** Whether a command that runs on `head`, with nothing else uncommitted, tests the subject. */
async function holdsContent(context, head, measured) {
    const { local, history } = context;
    const { sha, delivery, search } = measured;
    if (!local || (await lacksFiles(local, measured)))
        return false;
    if (delivery)
        return delivery.isWhole && head === local.checkout.head;
    if (head === sha)
        return true;
    if ((0,checkout_state/* testMergesOf */.rj)(context, search.pull).includes(head))
        return (await local.recordedParents(head)).includes(sha);
    return (await (0,unavailable/* attemptRemote */.AF)(history.haveSameTree(head, sha))) === true;
}

;// CONCATENATED MODULE: ./src/collect/verification.ts









async function testsInReport(path) {
    const tests = [];
    await (await Promise.all(/* import() */[__webpack_require__.e(800), __webpack_require__.e(382), __webpack_require__.e(826)]).then(__webpack_require__.bind(__webpack_require__, 2826))).readReport(path, path, ({ name: title, result, notATest, origin }) => {
        // One that passed is enough to show that the runner came to its end.
        if (result !== 'failed' && (result === 'skipped' || tests.length))
            return;
        tests.push({
            title,
            name: title,
            where: '',
            ...origin,
            hasFailed: result === 'failed',
            isStandIn: notATest ?? false
        });
    });
    return tests;
}
/** The work with the old side that the checkout calls for: a test merge without the work is its first parent. */
async function workInCheckout(context, local, measured) {
    const { head, git } = local.checkout;
    const work = await measured.work();
    const [parent] = (0,checkout_state/* testMergesOf */.rj)(context, measured.search.pull).includes(head) ? await local.recordedParents(head) : [];
    const hasStart = !(measured.own instanceof unavailable/* Unavailable */.$P) && measured.own.credit !== undefined;
    if (!parent || hasStart)
        return work;
    const before = (0,trees/* commitTree */.SC)({ git: (await local.resolve(parent)) ? git : undefined, github: context.github }, parent);
    return { ...work, before, intakes: [] };
}
/** The proof of this work, as the inputs ask for it. */
function proofJobOf({ settings, workspace, host }, work, isNamedFile, delivered = []) {
    if (!settings.prove_change)
        return undefined;
    const isAccountedFor = (0,globs/* pathMatcher */.kZ)(settings.ignore_uncommitted);
    const leftOut = [
        isAccountedFor,
        isNamedFile,
        (0,globs/* pathMatcher */.kZ)(settings.proof_ignore),
        (0,globs/* pathMatcher */.kZ)(settings.planning_paths)
    ];
    return {
        work,
        isLeftOut: (path) => leftOut.some((matches) => matches(path)),
        isExcused: (path) => isAccountedFor(path) || isNamedFile(path),
        delivered,
        allowsUncommitted: settings.mode === 'prove',
        isThrownAway: hosts/* HOSTS */.kZ[host].isThrownAway,
        isStrict: settings.prove_change === 'strict',
        limitMs: settings.verify_timeout,
        reports: {
            find: async () => settings.test_reports.length
                ? (await Promise.all(/* import() */[__webpack_require__.e(800), __webpack_require__.e(382), __webpack_require__.e(826)]).then(__webpack_require__.bind(__webpack_require__, 2826))).findReports(settings.test_reports, workspace)
                : [],
            read: testsInReport
        }
    };
}
/** Whether there is committed work to verify. With `mode: prove`, the command runs in any case. */
function isVerifiable({ git, subject, policy }) {
    if (policy.mode === 'prove')
        return subject.present;
    return subject.present && subject.changed === 'yes' && !(git.status === 'read' && git.dirty_worktree);
}
/** What to verify, where `verify_command` is due and would test the subject. */
async function dueVerification(context, evidence, measured) {
    const { local } = context;
    if (local && evidence.git.status === 'read' && (0,subject_context/* judgesCommandAlone */.fl)(context))
        return { checkout: local.checkout, ignoredImports: (0,lists/* sample */.XM)([]) };
    const isDue = evidence.verification.command.present && evidence.git.status === 'read' && isVerifiable(evidence);
    if (!isDue || !measured || !local || !(await holdsContent(context, local.checkout.head, measured)))
        return undefined;
    // Before the command, since what that generates a fresh clone can generate too.
    const ignored = await (0,unavailable/* attempt */.CD)((await __webpack_require__.e(/* import() */ 559).then(__webpack_require__.bind(__webpack_require__, 5940))).ignoredImports(context, local.checkout.git, measured));
    return {
        checkout: local.checkout,
        proof: proofJobOf(context.request, () => workInCheckout(context, local, measured), context.isNamedFile, measured.delivery?.paths),
        ignoredImports: (0,lists/* sample */.XM)(ignored instanceof unavailable/* Unavailable */.$P ? [] : [...new Set(ignored)])
    };
}
/** A pass counts only for as long as the subject is what was tested. */
async function stillCounts(context, measured, { command, head }) {
    return command.result === 'failed' || holdsContent(context, head, measured);
}
function verificationEvidence(evidence, result, counts) {
    const { verification, git } = evidence;
    if (!verification.command.present || (!result && !isVerifiable(evidence)))
        return verification;
    const command = result && counts ? result.command : { ...verification.command, result: 'other_content' };
    const committed = result !== undefined && git.status === 'read' && git.head_sha !== result.head;
    const proof = counts || result?.proof?.result === 'unknown' ? (result?.proof ?? null) : null;
    return { ...verification, command: { ...command, committed }, proof };
}


/***/ }),

/***/ 5357:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: function() { return /* binding */ openWorktree; },
/* harmony export */   Uf: function() { return /* binding */ checkoutRootOf; },
/* harmony export */   bA: function() { return /* binding */ existingRepoPath; },
/* harmony export */   x4: function() { return /* binding */ worktreeEvidence; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4477);
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8167);
/* harmony import */ var _inputs_problems_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8925);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1229);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(753);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2993);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6740);










function badRepoPath({ settings }, fault) {
    const cure = 'Set repo_path to the checkout or linked worktree, relative to the workspace.';
    return new _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_7__/* .Unresolved */ .UG('input_invalid', `repo_path ${(0,_inputs_problems_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .h)(settings.repo_path.typed)} ${fault}.`, cure);
}
function existingRepoPath(request) {
    const path = request.settings.repo_path.absolute;
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        throw badRepoPath(request, 'does not exist');
    return path;
}
/** Undefined when the workspace holds no checkout. */
function checkoutRootOf(request) {
    const { workspace, host } = request;
    const path = existingRepoPath(request);
    // A runner's workspace may lie inside some other repository. A terminal's folder is meant to.
    const root = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findRoot */ .wg)(path, _contract_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ[host].searchesAboveWorkspace ? undefined : workspace);
    if (!root && path !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace))
        throw badRepoPath(request, 'is not in a git checkout');
    return root;
}
async function openWorktree(request, session, fetchBlobs) {
    const root = checkoutRootOf(request);
    if (!root)
        return undefined;
    const git = new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .Git */ .T(root, session);
    const checkout = (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_7__/* .ahead */ .Uc)((0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .readCheckout */ .b$)(git));
    const uncommitted = (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_7__/* .ahead */ .Uc)((0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_6__/* .readUncommitted */ .U)(git, checkout, fetchBlobs));
    return { checkout: await checkout, uncommitted };
}
/** `accountedFor` are uncommitted files that the remote branch holds, or that a warning names. */
async function worktreeEvidence({ checkout, uncommitted: scan }, { repository, isExcused, isNamedFile }, accountedFor = []) {
    const { head, branch, operation } = checkout;
    const { paths, unreadable: folders } = await scan;
    // A linked worktree inside the checkout is listed as an untracked folder, and has a status of its own.
    const linked = paths.length ? await (0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .readOtherWorktrees */ .vD)(checkout) : [];
    const committed = new Set([
        ...accountedFor,
        ...linked.map(({ path }) => `${(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .pathInRepository */ .zB)(checkout.git.root, path)}/`)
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
        uncommitted: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .sample */ .XM)(uncommitted),
        unreadable: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .sample */ .XM)(unreadable),
        excused: (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .sample */ .XM)(excused),
        operation: operation ?? null
    };
}


/***/ }),

/***/ 8109:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ff: function() { return /* binding */ childSession; },
  dF: function() { return /* binding */ clearUpAfterProof; },
  kg: function() { return /* binding */ gather; },
  CX: function() { return /* binding */ hasInvalidInput; },
  U6: function() { return /* binding */ rereadIfEdited; },
  tM: function() { return /* binding */ runVerification; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/classify/classify.ts + 13 modules
var classify = __webpack_require__(1596);
// EXTERNAL MODULE: ./src/collect/declared.ts
var declared = __webpack_require__(7710);
// EXTERNAL MODULE: ./src/collect/reading.ts + 16 modules
var collect_reading = __webpack_require__(9064);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/sources/files.ts
var sources_files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git/local-history.ts
var local_history = __webpack_require__(6459);
// EXTERNAL MODULE: ./src/sources/github/api.ts
var github_api = __webpack_require__(5635);
// EXTERNAL MODULE: ./src/sources/github/blobs.ts
var github_blobs = __webpack_require__(9900);
// EXTERNAL MODULE: ./src/sources/github/client.ts + 1 modules
var client = __webpack_require__(311);
// EXTERNAL MODULE: ./src/sources/history.ts
var sources_history = __webpack_require__(1546);
// EXTERNAL MODULE: ./src/sources/memo.ts
var memo = __webpack_require__(8806);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/subject/context.ts
var subject_context = __webpack_require__(8507);
// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/sources/github/commits.ts
var commits = __webpack_require__(3738);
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

// EXTERNAL MODULE: ./src/collect/worktree.ts
var collect_worktree = __webpack_require__(5357);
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
        return ids.map((id) => blobs.get(id)).map((blob) => (Buffer.isBuffer(blob) ? blob : undefined));
    };
    const opening = (0,collect_worktree/* openWorktree */.Gc)(request, git, fetchIgnoreFiles).then(async (opened) => {
        const repository = await identifyRepository(request, opened?.checkout, api);
        return { worktree: opened, repository, github: repository.name ? new client/* GitHub */.gq(api, repository.name) : undefined };
    });
    const { worktree, repository, github } = await opening;
    const local = worktree && new local_history/* LocalHistory */.a(worktree.checkout);
    const root = worktree?.checkout.git.root ?? settings.repo_path.absolute;
    const namedFiles = new Set(files.paths.flatMap((path) => (0,sources_files/* pathInRepository */.zB)(root, path) ?? []));
    const context = {
        request,
        repository,
        event: repository.event,
        named: (0,subject_context/* namedPull */.rL)(request, repository),
        github,
        local,
        history: new sources_history/* History */.B(local, github),
        isPlanning: (0,globs/* pathMatcher */.kZ)(settings.planning_paths),
        isExcused: (0,globs/* pathMatcher */.kZ)(settings.ignore_uncommitted),
        isNamedFile: (path) => namedFiles.size > 0 && namedFiles.has(path),
        namedFileCount: namedFiles.size,
        uncommitted: async () => (await worktree?.uncommitted)?.paths ?? [],
        memo: new memo/* Memo */.l()
    };
    const ci = github && settings.checks !== 'needs'
        ? new (await __webpack_require__.e(/* import() */ 997).then(__webpack_require__.bind(__webpack_require__, 9997))).CiReader(github, request, connection)
        : undefined;
    return { context, files, worktree, ci, connection, openedAt: connection.clock.now() };
}

// EXTERNAL MODULE: ./src/collect/verification.ts + 1 modules
var verification = __webpack_require__(4005);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/contract/reasons.ts
var reasons = __webpack_require__(9215);
// EXTERNAL MODULE: ./src/contract/redact.ts
var redact = __webpack_require__(3361);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/git/proof-folder.ts
var proof_folder = __webpack_require__(640);
// EXTERNAL MODULE: ./src/sources/process.ts
var process = __webpack_require__(407);
;// CONCATENATED MODULE: ./src/gather.ts
















function hasInvalidInput({ problems }) {
    return problems.some(({ code }) => (0,reasons/* stateOf */.L4)(code) === 'FAILED_INVALID_INPUT');
}
function childSession({ env, credentials, signal }, cwd, limitMs) {
    return { cwd, env: (0,process/* childEnvironment */.Qc)(env, credentials.secrets()), limitMs, signal };
}
/** A proof that was killed has left files swapped, and one that is under way has the checkout. */
async function clearUpAfterProof(run, git) {
    const root = (0,collect_worktree/* checkoutRootOf */.Uf)(run.request);
    if (!root || !(0,external_node_fs_.existsSync)((0,proof_folder/* proofFolderOf */.a2)(root).path))
        return;
    const { restoreCheckout } = await __webpack_require__.e(/* import() */ 619).then(__webpack_require__.bind(__webpack_require__, 5619));
    for (const line of await restoreCheckout(root, git))
        run.log((0,report_text/* logLine */.BP)(line));
}
async function gather_open(run, verified) {
    const { request, credentials, clock, signal } = run;
    const files = await (0,declared/* readStepFiles */.s)(request);
    const evidence = (0,declared/* declaredEvidence */.cC)(request, files);
    try {
        const isOnRunner = hosts/* HOSTS */.kZ[request.host].isThrownAway;
        const git = { ...childSession(run, (0,collect_worktree/* existingRepoPath */.bA)(request), clock.limits.gitMs), isOnRunner };
        const { mode, workflow_classification } = request.settings;
        if (mode !== 'prove' && !(0,states/* isProtected */.bz)(workflow_classification))
            return { evidence };
        await clearUpAfterProof(run, git);
        const connection = { url: request.runner.apiUrl, token: credentials.token, clock, signal };
        return { evidence, session: { ...(await openSession(request, files, git, connection)), verified } };
    }
    catch (error) {
        if (!(error instanceof unavailable/* Unavailable */.$P || error instanceof unavailable/* Unresolved */.UG))
            throw error;
        return { evidence: (0,collect_reading/* withFailure */.fd)(evidence, error) };
    }
}
/** The stage that runs `verify_command` and the proof. */
async function runVerification(run, { checkout, proof, ignoredImports }) {
    const { request, clock, credentials } = run;
    const { verify_command: command = '', verify_timeout: limitMs = clock.limits.verifyMs, repo_path } = request.settings;
    const safely = (show) => (lines) => show((0,report_text/* logLines */.OG)((0,redact/* redact */.E)(lines, credentials.secrets())));
    const session = childSession(run, repo_path.absolute, limitMs);
    const { verify } = await __webpack_require__.e(/* import() */ 152).then(__webpack_require__.bind(__webpack_require__, 2152));
    const verifying = verify({
        command,
        session,
        clock,
        git: checkout.git,
        head: checkout.head,
        onOutput: safely(run.onOutput ?? run.log),
        log: safely(run.log),
        proof
    });
    run.unfinished.push(verifying);
    const result = await verifying;
    return { ...result, command: { ...result.command, ignored_imports: ignoredImports } };
}
/** Reads again and again, until waiting can no longer change the verdict or `verify_command` is due. */
async function* poll(run, session) {
    const { context, verified } = session;
    let [reading, shown] = [];
    for (;;) {
        reading = await (0,collect_reading/* read */.LF)(session, reading);
        const due = verified ? undefined : await (0,verification/* dueVerification */.Iu)(context, reading.evidence, reading.subject);
        if (due)
            return due;
        yield { evidence: reading.evidence, verified };
        const bounded = (0,redact/* redactAndBound */.N)(reading.evidence, run.credentials.secrets());
        const verdict = (0,classify/* classify */.L)(bounded);
        if (verdict.recheckInMs === undefined)
            return undefined;
        const line = (0,terminal/* progressLine */.o)(bounded, verdict);
        if (line !== shown)
            run.log((shown = line));
        await (0,collect_reading/* waitForChange */.X4)(session, reading, verdict.recheckInMs);
    }
}
/** Yields the best evidence so far, again and again: find the work, verify it, and wait for CI. */
async function* gather(run) {
    if (hasInvalidInput(run.request))
        return;
    const before = await gather_open(run);
    yield before;
    const due = before.session && (yield* poll(run, before.session));
    if (!due)
        return;
    const verified = await (0,unavailable/* attempt */.CD)(runVerification(run, due));
    // The command may have written reports, and may have edited, committed or pushed.
    const after = verified instanceof unavailable/* Unavailable */.$P ? { evidence: (0,collect_reading/* withFailure */.fd)(before.evidence, verified) } : await gather_open(run, verified);
    if (after.session)
        yield* poll(run, after.session);
    else
        yield after;
}
/** A narrator may write files that the workflow accounts for. */
function fingerprint(git) {
    return JSON.stringify({ ...git, excused: undefined });
}
/** The evidence as it is now, if the checkout has changed since `before`. */
async function rereadIfEdited(run, { evidence: before, verified }) {
    const opened = await gather_open(run, verified);
    const { session } = opened;
    const git = session?.worktree && (await (0,unavailable/* attempt */.CD)((0,collect_worktree/* worktreeEvidence */.x4)(session.worktree, session.context)));
    if (session && fingerprint(git ?? { status: 'absent' }) === fingerprint(before.git))
        return undefined;
    const now = session ? (await (0,collect_reading/* read */.LF)(session)).evidence : opened.evidence;
    if (fingerprint(now.git) === fingerprint(before.git))
        return undefined;
    const { command, proof } = before.verification;
    return {
        ...now,
        ci: { ...now.ci, waited_ms: before.ci.waited_ms + now.ci.waited_ms },
        verification: { ...now.verification, command, proof }
    };
}


/***/ }),

/***/ 4918:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  printoutOf: function() { return /* binding */ printoutOf; },
  runGate: function() { return /* binding */ runGate; }
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/report/notes.ts
var notes = __webpack_require__(4931);
// EXTERNAL MODULE: ./src/classify/classify.ts + 13 modules
var classify = __webpack_require__(1596);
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
    const patient = (0,classify/* classify */.L)({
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

// EXTERNAL MODULE: ./src/contract/finding.ts
var finding = __webpack_require__(8839);
// EXTERNAL MODULE: ./src/report/feedback.ts
var feedback = __webpack_require__(8731);
// EXTERNAL MODULE: ./src/classify/wording.ts
var wording = __webpack_require__(1350);
// EXTERNAL MODULE: ./src/contract/kinds.ts
var kinds = __webpack_require__(9177);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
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

// EXTERNAL MODULE: ./src/report/rows.ts
var rows = __webpack_require__(6425);
;// CONCATENATED MODULE: ./src/report/summary.ts









const MARKS = { met: '\u2705', unmet: '\u274c', neutral: '\u2796', warning: '\u26a0\ufe0f' };
/** GitHub takes 65,536 characters in a comment, and a runner 128 KiB in a variable. */
const COMMENT_LIMIT_BYTES = 60_000;
/** The name of a kind, which leads to its section of the manual. */
const kindName = (kind, docsUrl) => link(kind, docsUrl ? `${docsUrl}/${sectionOf(kind)}` : null);
function findingList(title, findings, docsUrl, first) {
    const items = findings.map(({ state, code: reasonCode, reason, next, at }, index) => {
        const isSaid = plain(next) === plain((findings[index - 1] ?? first)?.next ?? []);
        const name = at ? kindName(at.code, docsUrl) : code(state ?? reasonCode);
        return `- ${inline(say `${name} \u00b7 ${reason}${isSaid ? [] : say ` ${next}`}`)}`;
    });
    return items.length ? `**${title}:**\n\n${items.join('\n')}` : undefined;
}
function noteList(evidence, docsUrl) {
    const { notes, more } = shownNotes(evidence);
    const items = notes.map((note) => {
        const diff = note.diff ? `\n${fenced(logLines(note.diff), 'diff').replace(/^/gm, '  ')}` : '';
        return `- ${inline(say `${kindName(note.kind, docsUrl)} \u00b7 ${noteLine(note)}`)}${diff}`;
    });
    return items.length
        ? `**Read before you merge:**\n\n${[...items, ...more.map((line) => `- ${line}`)].join('\n')}`
        : undefined;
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
    const warnings = findingList('Warnings', warningsOf(judgement), docsUrl);
    const notes = noteList(evidence, docsUrl);
    const [name, section] = decision.at
        ? [decision.at.code, sectionOf(decision.at.code)]
        : [decision.code, `states.md#${decision.state.toLowerCase()}`];
    const help = docsUrl
        ? link(name, `${docsUrl}/${section}`)
        : say `${code(name)} in ${code(`docs/${section.replace(/#.*/, '')}`)}`;
    const sections = [
        `## ${!success ? '\u274c' : warnings ? '\u26a0\ufe0f' : '\u2705'} ${inline(headline(decision))}${warningCount(judgement)}${isDegraded ? ' (degraded success)' : ''}\n${inline(say `${code(decision.state)} \u00b7 ${decision.reason}`)}`,
        !success && `**Next:** ${inline(decision.next)}`,
        success && warnings,
        success && notes,
        findingList('Also blocking', verdict.blockers.slice(1), docsUrl, decision),
        ...verdict.blockers.map(({ output }) => output && `**The output ended with:**\n\n${fenced(output, 'text')}`),
        rows.length > 0 && table(['', 'Evidence', 'Observed', 'Required'], rows),
        kept && `**Preserved:** ${inline(kept)}`,
        !success && warnings,
        !success && notes,
        checkpoint && fenced(checkpoint.text, 'text'),
        checkList(evidence),
        ...appendix,
        !success && `<sub>Cause and cure: ${inline(say `${help}`)}</sub>`
    ];
    return sections.flatMap((section) => section || []);
}
/** `docsUrl` is the folder of the manual, at the version that is running. */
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
    return [...judgement.verdict.blockers, ...(0,finding/* warningsOf */.nZ)(judgement)].map(({ state, code, reason, next, at }) => ({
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
/** `docsUrl` is the folder of the manual, at the version that is running. */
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
        review_notes: JSON.stringify(notesAsOutput(evidence)),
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

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/hosts/lifecycle.ts
var lifecycle = __webpack_require__(1539);
// EXTERNAL MODULE: ./src/hosts/cli/flags.ts
var cli_flags = __webpack_require__(7845);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var contract_evidence = __webpack_require__(704);
// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./src/pipeline.ts + 4 modules
var pipeline = __webpack_require__(9843);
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
    const refuse = (fault, next = 'Pass the finalization_evidence output, or what collect prints, unchanged.') => (0,pipeline/* failedWith */.Mf)({
        code: 'evidence_malformed',
        reason: `The evidence document ${fault}.`,
        next
    }, invocation);
    if (text === undefined)
        return refuse('is larger than 1 MiB');
    const document = (0,values/* parseJson */.qF)(text);
    if (document === undefined)
        return refuse(`is not JSON in UTF-8: ${(0,values/* jsonFault */.xC)(text)}`);
    const evidence = contract_evidence/* evidenceSchema */.jU.safeParse(document, { reportInput: true });
    if (evidence.success)
        return (0,pipeline/* judge */.S4)(evidence.data);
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
    return readUpToLimit(file).then((text) => replayText(text, invocation), (error) => (0,pipeline/* failedWith */.Mf)({
        code: 'input_invalid',
        reason: `${(0,problems/* quote */.h)(file)} cannot be read: ${(0,unavailable/* messageOf */.bD)(error)}.`,
        next: 'Name an evidence file, or - for standard input.'
    }, invocation));
}

// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
;// CONCATENATED MODULE: ./src/hosts/cli/gate.ts












const MALFORMED = ['marker_malformed', 'report_malformed', 'evidence_malformed'];
function exitCodeOf({ result }) {
    if (result.terminal_success === 'true')
        return 0;
    const couldNotEvaluate = result.terminal_state === 'FAILED_INVALID_INPUT' || result.terminal_state === 'FAILED_MISSING_TOOLING';
    return couldNotEvaluate || MALFORMED.includes(result.reason_code) ? 2 : 1;
}
// The CLI may run in a workflow step, whose log obeys "##[" anywhere in a line.
const json = (value, indent = 2) => JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[');
/** `format` is a flag's, or `people` for a terminal. */
function printoutOf(outcome, format, env) {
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
    const stdout = format === 'json'
        ? json({
            workflow_result: result,
            findings: findingsOf(outcome),
            review_notes: (0,notes/* notesAsOutput */.Rt)(outcome.evidence),
            ...extras
        })
        : format === 'text'
            ? lines.join('\n')
            : (0,report_text/* logLines */.OG)([checkpoint?.text, narrative].filter(Boolean).join('\n'));
    const isColoured = process.stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
    return { stdout, stderr: (0,terminal/* diagnostics */.R)(outcome, isColoured), exitCode: exitCodeOf(outcome) };
}
/** The host is named, so that the token of one server never goes to another. */
function tokenFromGh(serverHost) {
    return (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['auth', 'token', '--hostname', serverHost], { timeout: 10_000 }).then(({ stdout }) => stdout.trim() || undefined, () => undefined);
}
/** Judges the checkout or, given a `file`, replays the evidence in it. */
async function runGate({ format, ...flags }, file, env) {
    const [needless] = file === undefined ? [] : Object.keys(flags);
    if (needless)
        throw new usage/* UsageError */.eb(`classify takes its policy from the evidence, so ${hosts/* HOSTS */.kZ.cli.spell(needless)} would have no effect.`);
    const inputs = file === undefined ? (0,cli_flags/* inputsFrom */.WK)(flags, env) : {};
    const invocation = { host: 'cli', inputs, env, workspace: process.cwd() };
    const log = (line) => void process.stderr.write(`${line}\n`);
    const outcome = await (file === undefined
        ? (0,lifecycle/* runToOutcome */.J)({ ...invocation, log, findToken: tokenFromGh })
        : replay(file, invocation));
    return printoutOf(outcome, format ?? (process.stdout.isTTY ? 'people' : 'text'), env);
}


/***/ }),

/***/ 1539:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: function() { return /* binding */ runToOutcome; }
/* harmony export */ });
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9843);
/* harmony import */ var _sources_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4024);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(530);



/** Runs the pipeline in this process. A signal ends it early and a stray error becomes a verdict, so there is always an outcome. */
async function runToOutcome(host) {
    const cancellation = new AbortController();
    for (const signal of _process_js__WEBPACK_IMPORTED_MODULE_2__/* .ENDING_SIGNALS */ .g)
        process.on(signal, () => cancellation.abort());
    const strayErrors = [];
    // The pipeline still gets to put the checkout back.
    process.on('uncaughtException', (error) => cancellation.abort(strayErrors.push(error)));
    try {
        const outcome = await (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_0__/* .runPipeline */ .aI)({ ...host, clock: _sources_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .m, signal: cancellation.signal });
        return strayErrors.length ? (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_0__/* .crashed */ .zB)(strayErrors[0], host) : outcome;
    }
    catch (error) {
        return (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_0__/* .crashed */ .zB)(error, host);
    }
    finally {
        // Stops whatever is still being read ahead.
        cancellation.abort();
    }
}


/***/ }),

/***/ 9843:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zB: function() { return /* binding */ crashed; },
  Mf: function() { return /* binding */ failedWith; },
  S4: function() { return /* binding */ judge; },
  aI: function() { return /* binding */ runPipeline; }
});

// EXTERNAL MODULE: ./src/classify/classify.ts + 13 modules
var classify = __webpack_require__(1596);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/classify/claims.ts
var claims = __webpack_require__(9377);
// EXTERNAL MODULE: ./src/classify/facts.ts
var classify_facts = __webpack_require__(4137);
// EXTERNAL MODULE: ./src/classify/successes.ts
var successes = __webpack_require__(2865);
// EXTERNAL MODULE: ./src/classify/rules/unproven-claims.ts
var unproven_claims = __webpack_require__(8057);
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
        publish_state_reached: flag(unproven_claims/* PUBLISHED */.l.includes(state) || isHeldByPull || (0,successes/* provenFollowup */.tK)(facts) !== undefined),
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
        change_proof: facts.verification.proof?.result ?? '',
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

// EXTERNAL MODULE: ./src/collect/declared.ts
var declared = __webpack_require__(7710);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/contract/redact.ts
var redact = __webpack_require__(3361);
// EXTERNAL MODULE: ./src/gather.ts + 2 modules
var gather = __webpack_require__(8109);
// EXTERNAL MODULE: ./src/inputs/request.ts + 7 modules
var inputs_request = __webpack_require__(2706);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(5541);
// EXTERNAL MODULE: ./src/contract/finding.ts
var finding = __webpack_require__(8839);
// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
;// CONCATENATED MODULE: ./src/narrate/checkpoint.ts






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
        : (0,finding/* warning */.$e)('doc_review_needs_attention', (0,message/* say */.cv) `WARNING: doc-review: ${trouble}.`, (0,message/* say */.cv) `Run the documentation review again before closing this work.`);
}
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
    return { text: (0,redact/* redact */.E)(text, secrets), warning };
}

// EXTERNAL MODULE: ./src/sources/shell.ts
var shell = __webpack_require__(3844);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
;// CONCATENATED MODULE: ./src/narrate/narrative.ts




const NARRATIVE_LIMIT_BYTES = 64 * 1024;
// A little more is read, so that a secret which straddles the cut is still recognised.
const NARRATIVE_READ_BYTES = NARRATIVE_LIMIT_BYTES + 1024;
async function runNarrator(command, session, evidence) {
    const kept = [];
    let [bytes, complaint] = [0, Buffer.alloc(0)];
    const ending = await (0,shell/* runShell */.E)(command, session, {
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
    const lastWords = ending.kind === 'exited' &&
        complaint
            .toString()
            .trim()
            .split(/[\r\n]+/)
            .at(-1);
    return {
        text: Buffer.concat(kept).toString(),
        failure: ending.code === 0 ? undefined : `finalizer_command ${ending.words}${lastWords ? ` (${lastWords})` : ''}`
    };
}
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
        .flatMap(({ text }) => (text ? [(0,redact/* redact */.E)(text.slice(0, NARRATIVE_READ_BYTES), secrets)] : []))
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

// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/pipeline.ts













function judge(evidence) {
    const verdict = (0,classify/* classify */.L)(evidence);
    return { mode: 'gate', evidence, verdict, result: resultOf(evidence, verdict) };
}
function secretsOf({ host, inputs, env }) {
    const variables = hosts/* HOSTS */.kZ[host].takesTokenFromVariables ? (table/* INPUTS */.mc.token.variables ?? []) : [];
    const tokens = [inputs.token, ...variables.map((name) => env[name])];
    return tokens.flatMap((token) => token?.trim() || []);
}
/** The verdict when there is no evidence to go by. */
function failedWith(problem, invocation) {
    const blank = (0,inputs_request/* buildRequest */.m)({ ...invocation, inputs: {}, env: {} }, files/* readText */.yR);
    return judge((0,redact/* redactAndBound */.N)({ ...(0,declared/* declaredEvidence */.cC)(blank, declared/* NO_STEP_FILES */.By), problems: [problem] }, secretsOf(invocation)));
}
function crashed(error, invocation) {
    const reason = `The gate could not finish: ${(0,unavailable/* messageOf */.bD)(error)}`;
    return failedWith({ code: 'gate_crashed', reason, next: 'Run it again. If this repeats, report it to Proof of Done.' }, invocation);
}
async function narrate(run, gathered) {
    const before = gathered.evidence;
    const { request, clock, credentials } = run;
    const command = (0,gather/* hasInvalidInput */.CX)(before) ? undefined : request.settings.finalizer_command;
    const session = (0,gather/* childSession */.Ff)(run, request.workspace, clock.limits.narratorMs);
    const spoken = command
        ? await runNarrator(command, session, JSON.stringify((0,redact/* redactAndBound */.N)(before, credentials.secrets())))
        : undefined;
    const edited = spoken && (await (0,gather/* rereadIfEdited */.U6)(run, gathered));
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
async function lastEvidence(run, gatherFor) {
    let latest = { evidence: (0,declared/* declaredEvidence */.cC)(run.request, declared/* NO_STEP_FILES */.By) };
    await unlessCancelled(run.signal, async () => {
        for await (const gathered of gatherFor(run))
            latest = gathered;
    });
    await Promise.allSettled(run.unfinished);
    return latest;
}
/** One run: gather the evidence, narrate, classify. */
async function runPipeline(host) {
    const { env, clock, signal, log, onOutput } = host;
    const request = (0,inputs_request/* buildRequest */.m)(host, files/* readText */.yR);
    const { mode } = request.settings;
    const credentials = credentialsOf(request, secretsOf(host), host.findToken);
    const run = { request, env, credentials, clock, signal, log, onOutput, unfinished: [] };
    if (mode === 'doc_review')
        return { mode, checkpoint: reviewCheckpoint(readReview(request.settings) ?? {}, request, credentials.secrets()) };
    const gathered = await lastEvidence(run, host.gather ?? gather/* gather */.kg);
    const narrated = mode === 'collect' ? undefined : await unlessCancelled(signal, () => narrate(run, gathered));
    const latest = narrated?.evidence ?? gathered.evidence;
    const evidence = (0,redact/* redactAndBound */.N)(signal.aborted ? { ...latest, job_status: 'cancelled' } : latest, credentials.secrets());
    if (mode === 'collect')
        return { mode, evidence };
    const review = readReview(request.settings);
    return {
        ...judge(evidence),
        narrative: narrated?.narrative,
        checkpoint: review && reviewCheckpoint(review, request, credentials.secrets(), evidence)
    };
}


/***/ }),

/***/ 4931:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rt: function() { return /* binding */ notesAsOutput; },
/* harmony export */   nI: function() { return /* binding */ shownNotes; },
/* harmony export */   rk: function() { return /* binding */ noteLine; }
/* harmony export */ });
/* unused harmony export reviewNotesOf */
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5405);

const MOST_SHOWN = 10;
/** What the proof noted for a reviewer. A rewritten test comes first, since a regression can hide in it. */
function reviewNotesOf({ verification: { proof } }) {
    return proof ? [...proof.rewritten.first, ...proof.lines_not_run.first] : [];
}
/** The first few of each kind, and what to say of the others. */
function shownNotes({ verification: { proof } }) {
    if (!proof)
        return { notes: [], more: [] };
    const kinds = [
        [proof.rewritten, 'more rewritten test'],
        [proof.lines_not_run, 'more untested place']
    ];
    return {
        notes: kinds.flatMap(([{ first }]) => first.slice(0, MOST_SHOWN)),
        more: kinds.flatMap(([all, noun]) => {
            const rest = all.count - Math.min(all.first.length, MOST_SHOWN);
            return rest ? `and ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, noun)}, of ${all.count} in all` : [];
        })
    };
}
const noteLine = ({ path, line, end_line, reason }) => (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_0__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${path}:${line}${end_line > line ? `-${end_line}` : ''}`)}: ${reason}`;
const notesAsOutput = (evidence) => reviewNotesOf(evidence).map(({ kind, path, line, end_line, test, reason }) => ({
    kind,
    path,
    line,
    end_line,
    test,
    reason
}));


/***/ }),

/***/ 6425:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ rowsOf; },
/* harmony export */   p: function() { return /* binding */ preserved; }
/* harmony export */ });
/* harmony import */ var _classify_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4137);
/* harmony import */ var _classify_rules_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1731);
/* harmony import */ var _classify_rules_proof_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1924);
/* harmony import */ var _classify_rules_weakened_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1514);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5405);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1710);






function row({ success }, isMet, topic, observed, required) {
    // What a success did without is not a fault.
    return { mark: isMet ? 'met' : success ? 'neutral' : 'unmet', topic, observed, required: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${required}` };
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
    if (git.status !== 'read' || (!git.dirty_worktree && !git.excused.count))
        return undefined;
    const state = git.operation
        ? `${git.operation} in progress`
        : git.dirty_worktree
            ? git.uncommitted.count || !git.unreadable.count
                ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(git.uncommitted.count, 'uncommitted file')
                : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(git.unreadable.count, 'unreadable folder')
            : 'clean';
    const excused = git.excused.count ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `; ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('ignore_uncommitted')} excused ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(git.excused, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY, 5)}` : [];
    return row(context, !git.dirty_worktree, 'Worktree', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${state}${excused}`, 'clean');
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
    if (!work || (!work.changed_files.count && (changed || context.policy.mode === 'prove')))
        return undefined;
    const where = work.branch ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) ` on ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(work.branch)}` : [];
    const since = work.start_sha ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) ` since ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(work.start_sha)}` : [];
    const amount = changed ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(work.changed_files.count, 'file') : work.changed === 'no' ? 'none' : 'unknown';
    const plans = !changed && work.planning_files.count ? `, apart from ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(work.planning_files.count, 'planning file')}` : '';
    const why = changed && work.credit ? CREDITS[work.credit.reason] : '';
    const files = changed && work.changed_files.first.length ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(work.changed_files, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)}` : [];
    return row(context, changed, 'Changes', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${amount}${where}${since}${why}${plans}${files}`, success && !changed ? 'none' : 'a meaningful diff');
};
const implementation = (context) => {
    const { completed } = context.implementation;
    if (completed === 'unset' || (completed === 'true' && !context.unchanged))
        return undefined;
    const claim = completed === 'true' ? 'claimed, with no change to show' : PROGRESS[completed];
    return row(context, false, 'Implementation', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${claim}`, 'completed');
};
const agent = (context) => {
    const log = context.agent_outputs.execution_log;
    return log.present ? row(context, !context.agentFailed, 'Agent', (0,_classify_rules_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .howTheAgentEnded */ .VF)(log), 'finishes') : undefined;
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
        `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(reports.passed, 'test')} passed, ${reports.failed.count} failed, ${reports.flaky.count ? `${reports.flaky.count} flaky, ` : ''}${reports.skipped} skipped in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(reports.files.count, 'report')}`;
    const ran = command.present && COMMAND[command.result];
    const observed = [(completed !== 'unset' || !(tests || ran)) && PROGRESS[completed], ran, tests, summary]
        .filter(Boolean)
        .join('; ');
    return row(context, context.verifiedHere, 'Verification', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${observed}`, tests ? `${completed === 'unset' ? '' : 'completed; '}tests ran, and none failed` : 'completed');
};
const REQUIREMENTS = { commit: 'committed', push: 'pushed', pull_request: 'in a pull request', merge: 'merged' };
const PUSHED = {
    yes: 'pushed',
    no: 'committed, not pushed',
    unavailable: 'not known to be pushed',
    not_applicable: 'committed, with no remote'
};
const delivery = (context) => {
    const { work, pull, policy } = context;
    if (!work || (!pull && (!context.changed || work.pushed === 'unavailable')))
        return undefined;
    const observed = pull
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .numbered */ .jN)(pull)}, ${pull.draft && pull.state === 'open' ? 'draft' : pull.state}, at ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(pull.head_sha)}`
        : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(work.sha)}, ${PUSHED[work.pushed]}`;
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
            observed: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `not read: ${context.policy.offline ? 'offline' : 'the remote is not this GitHub server'}`,
            required: []
        };
    const filtered = tally?.not_needed.count ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `; path filters leave out ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(tally.not_needed, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)}` : [];
    if (!seen.length && !isBlocked && !filtered.length)
        return undefined;
    const observed = [...seen, ...(ci.checks.status === 'unavailable' ? ['could not be read'] : [])].join(', ') || 'no checks';
    const isGreen = realSuccesses > 0 && !counts.missing && !counts['still running'];
    const required = tally?.required.count ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `all pass, with ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(tally.required, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)}` : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `all pass`;
    return {
        mark: isBlocked ? 'unmet' : isGreen ? 'met' : 'neutral',
        topic: 'CI',
        observed: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${observed}${filtered}`,
        required
    };
};
const reporting = (context) => context.reportingFailed ? row(context, false, 'Reporting', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `failed`, 'succeeds') : undefined;
const weakened = (context) => {
    const { blocking, warning } = (0,_classify_rules_weakened_js__WEBPACK_IMPORTED_MODULE_3__/* .weighed */ .a7)(context);
    const [found, warned] = [blocking.count, warning.count];
    if (found)
        return row(context, false, 'Checks kept', (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${found} weakened`, 'none weakened');
    const observed = (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${warned} ${context.isAllAccepted ? 'accepted' : 'to review'}`;
    return warned ? { mark: 'warning', topic: 'Checks kept', observed, required: [] } : undefined;
};
function whatWasProved({ result, failing_without: failing, only_comments, only_loaded }) {
    if (result === 'not_needed')
        return only_comments ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `only comments and layout changed in the code` : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `no code changed`;
    if (result === 'unknown')
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `unknown`;
    if (result === 'unproved')
        return only_loaded ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `the tests only load the new code` : (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `the tests also pass without the change`;
    if (!failing)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `the tests fail without the change`;
    if (!failing.count)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `the tests cannot be loaded without the change, which is weaker than a test that fails`;
    return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(failing, (name) => `"${name}"`)} ${failing.count === 1 ? 'fails' : 'fail'} without the change`;
}
const LINES_UNKNOWN = {
    run_failed: 'the command fails with markers in the code, as a formatter or a browser makes it do',
    no_marker_fired: 'no marker fired, so the tests may run elsewhere, as in a container'
};
function whatRan({ blocks, lines_unknown }) {
    if (lines_unknown)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `; which lines run is not known, since ${LINES_UNKNOWN[lines_unknown]}`;
    return blocks ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `; the tests run ${blocks.run} of ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(blocks.changed, 'changed block')}` : [];
}
const proof = (context) => {
    const found = context.verification.proof;
    if (!found)
        return undefined;
    // A document of an earlier release has these files, and no notes.
    const { result, edited_tests: files, rewritten } = found;
    const edits = files.count && !rewritten.count ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `; tests in ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(files, _contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)} were rewritten` : [];
    const marks = { proved: 'met', not_needed: 'neutral', unproved: undefined, unknown: undefined };
    return {
        mark: marks[result] ?? ((0,_classify_rules_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .mustProve */ .c0)(context) ? 'unmet' : 'warning'),
        topic: 'Proof',
        observed: (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `${whatWasProved(found)}${edits}${whatRan(found)}`,
        required: (0,_classify_rules_proof_js__WEBPACK_IMPORTED_MODULE_2__/* .mustProve */ .c0)(context) ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `a test notices the change` : []
    };
};
const ORDER = ['unmet', 'warning', 'met', 'neutral'];
/** Failing rows come first. Those that do not apply, or tell a reviewer nothing, are left out. */
function rowsOf({ evidence, verdict }) {
    const context = {
        ...(0,_classify_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .x)(evidence),
        success: (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_4__/* .isSuccess */ .oJ)(verdict.decision.state),
        blocks: (...states) => verdict.blockers.some(({ state }) => states.includes(state))
    };
    const aboutTests = [changes, agent, implementation, verification, proof, weakened];
    const topics = evidence.policy.mode === 'prove' ? aboutTests : [worktree, ...aboutTests, delivery, checks];
    return [...topics, reporting]
        .flatMap((rowOf) => rowOf(context) ?? [])
        .sort((one, other) => ORDER.indexOf(one.mark) - ORDER.indexOf(other.mark));
}
/** Where the work of a failed run can still be found. */
function preserved({ evidence, verdict }) {
    const { work, pull, pullHoldsWork, changed } = (0,_classify_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .x)(evidence);
    if ((0,_contract_states_js__WEBPACK_IMPORTED_MODULE_4__/* .isSuccess */ .oJ)(verdict.decision.state) || evidence.policy.mode === 'prove' || !work || !changed)
        return undefined;
    if (pull && pullHoldsWork)
        return (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `branch ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pull.head_branch)} and pull request ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .numbered */ .jN)(pull)} hold the work.`;
    return work.pushed === 'yes' && work.holds_work && work.branch
        ? (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .say */ .cv) `branch ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(work.branch)} holds the committed work, at ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_5__/* .commit */ .cd)(work.sha)}.`
        : undefined;
}


/***/ }),

/***/ 7496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ diagnostics; },
/* harmony export */   o: function() { return /* binding */ progressLine; }
/* harmony export */ });
/* harmony import */ var _classify_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4137);
/* harmony import */ var _contract_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8839);
/* harmony import */ var _contract_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4477);
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8167);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5405);
/* harmony import */ var _contract_states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1710);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4931);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6425);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5655);









const COLOURS = { met: 32, unmet: 31, neutral: 2, warning: 33, bold: 1 };
const MARKS = { met: '\u2714', unmet: '\u2718', neutral: '-', warning: '!' };
/** The summary's words, for a terminal or a log. */
function diagnostics(judgement, isColoured) {
    const paint = (colour, text) => isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
    const line = (words, ...parts) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logLine */ .BP)((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv)(words, ...parts)));
    const other = (label, { state, reason, next }) => `${label} ${line `${state ? `${state} \u00b7 ` : ''}${reason} ${next}`}`;
    const { verdict, result, evidence } = judgement;
    const { decision } = verdict;
    const mark = (0,_contract_states_js__WEBPACK_IMPORTED_MODULE_3__/* .isSuccess */ .oJ)(decision.state) ? 'met' : 'unmet';
    const { notes, more } = (0,_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .shownNotes */ .nI)(evidence);
    const kept = (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .preserved */ .p)(judgement);
    const { work, base_ref: base, observed_phases: phases } = (0,_classify_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .x)(evidence);
    const isIdleOnBase = decision.code === 'evidence_missing' && work?.changed === 'no' && work.branch === base && !phases.length;
    if (isIdleOnBase && !_contract_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ[evidence.policy.host].isThrownAway)
        return [
            paint('bold', paint(mark, line `${MARKS[mark]} Nothing to judge: you are on ${base ?? 'HEAD'}, the base branch, and it has no new commit`)),
            line `${decision.state} \u00b7 ${decision.code}`,
            'Next: Commit on a new branch, and run this there. To judge the last commit, add --start-sha HEAD~1.',
            'To see what your history switched off, run "proof-of-done audit HEAD~50..HEAD".'
        ];
    const details = {
        Recipe: evidence.recipe_name === 'proof-of-done' || _contract_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ[evidence.policy.host].isThrownAway ? '' : evidence.recipe_name,
        'Observed phases': evidence.observed_phases.join(', '),
        'Missing evidence': decision.state === 'FAILED_MISSING_TERMINAL_EVIDENCE' && evidence.policy.mode === 'gate'
            ? result.missing_evidence.replaceAll(',', ', ')
            : ''
    };
    return [
        paint('bold', paint(mark, `${MARKS[mark]} ${line `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(decision)}${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .warningCount */ .KL)(judgement)}`}`)),
        line `${decision.state} \u00b7 ${decision.reason}`,
        ...Object.entries(details).flatMap(([label, value]) => value && mark === 'unmet' ? [line `${label}: ${value}`] : []),
        ...(mark === 'unmet' ? [`${paint('bold', 'Next:')} ${line `${decision.next}`}`] : []),
        ...verdict.blockers.slice(1).map((blocker) => other(paint('unmet', 'Also:'), blocker)),
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsOf */ .R)(judgement).map((row) => `  ${paint(row.mark, MARKS[row.mark])} ${row.topic.padEnd(15)}${line `${row.observed}`}`),
        ...(kept ? [line `Preserved: ${kept}`] : []),
        ...(0,_contract_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .warningsOf */ .nZ)(judgement).map((warning) => other(paint('warning', 'Warning:'), warning)),
        ...notes.flatMap((note) => [
            `${paint('bold', 'Note:')} ${line `${(0,_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .noteLine */ .rk)(note)}`}`,
            ...(note.diff?.split('\n') ?? []).map((text) => line `    ${text}`)
        ]),
        ...more.map((text) => `${paint('bold', 'Note:')} ${text}`)
    ];
}
/** What the wait is for. It holds no time, so that it changes only when the situation does. */
function progressLine({ ci: { checks } }, { blockers, warnings }) {
    const [cause] = blockers.length ? blockers : warnings.filter(({ recheckInMs }) => recheckInMs !== undefined);
    const open = checks.status === 'read' ? (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .combine */ .kg)(checks.pending, checks.missing) : undefined;
    if (checks.status !== 'read' || !open?.count)
        return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logLine */ .BP)(`Waiting. ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)(cause?.reason ?? [])}`);
    const passed = checks.succeeded.count + checks.neutral.count;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .logLine */ .BP)((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .pj)((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .say */ .cv) `${passed} of ${passed + open.count} passed; waiting for ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .few */ .H$)(open, ({ name }) => name)}`));
}


/***/ }),

/***/ 4024:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ systemClock; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const systemClock = {
    // Monotonic, so that a corrected system time does not move the deadline.
    now: () => performance.timeOrigin + performance.now(),
    sleep: (ms, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.ceil(Math.max(0, ms)), undefined, { signal }),
    limits: { requestMs: 10_000, gitMs: 120_000, narratorMs: 300_000, verifyMs: 6 * 3_600_000 }
};


/***/ })

};
;