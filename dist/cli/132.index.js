"use strict";
exports.id = 132;
exports.ids = [132];
exports.modules = {

/***/ 4132:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CiReader: function() { return /* binding */ CiReader; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/collect/unavailable.ts
var unavailable = __webpack_require__(5572);
// EXTERNAL MODULE: ./src/collect/github/hub.ts + 1 modules
var github_hub = __webpack_require__(1513);
;// CONCATENATED MODULE: ./src/collect/github/checks.ts




const MOST_SUITES = 2000;
const MOST_CHECKS = 50_000;
const progress = {
    status: schemas/* string */.YjP()
        .nullable()
        .transform((status) => status ?? 'queued'),
    conclusion: schemas/* string */.YjP().nullable()
};
function progressOf({ status, conclusion }) {
    const isDone = status.toLowerCase() === 'completed';
    return { isDone, result: (isDone ? (conclusion ?? 'no conclusion') : status).toLowerCase() };
}
const JOBS = 'totalCount pageInfo { hasNextPage endCursor } nodes { databaseId name status conclusion detailsUrl }';
const job = schemas/* object */.Ikc({ databaseId: schemas/* number */.aig(), name: schemas/* string */.YjP(), detailsUrl: schemas/* string */.YjP().nullable(), ...progress })
    .transform((found) => ({ id: found.databaseId, name: found.name, url: found.detailsUrl, ...progressOf(found) }));
const jobs = schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), pageInfo: github_hub/* pageInfo */.Iq, nodes: schemas/* array */.YOg(job) });
const workflowRun = schemas/* object */.Ikc({
    databaseId: schemas/* number */.aig(),
    event: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    workflow: schemas/* object */.Ikc({ databaseId: schemas/* number */.aig().nullable(), name: schemas/* string */.YjP(), resourcePath: schemas/* string */.YjP() })
})
    .transform(({ databaseId, event, url, workflow }) => ({
    id: databaseId,
    event,
    url,
    workflowId: workflow.databaseId,
    workflowName: workflow.name,
    workflowPath: workflow.resourcePath
}));
const suite = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    databaseId: schemas/* number */.aig(),
    createdAt: references/* moment */.n$,
    ...progress,
    app: schemas/* object */.Ikc({ databaseId: schemas/* number */.aig().nullable() }).nullable(),
    workflowRun: workflowRun.nullable(),
    checkRuns: jobs
});
const checks_status = schemas/* object */.Ikc({
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    targetUrl: schemas/* string */.YjP().nullable(),
    createdAt: references/* moment */.n$,
    creator: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish()
})
    .transform((found) => ({
    name: found.context,
    url: found.targetUrl,
    createdAt: found.createdAt,
    isDone: ['SUCCESS', 'FAILURE', 'ERROR'].includes(found.state),
    result: found.state.toLowerCase(),
    isFromActions: found.creator?.login.startsWith('github-actions') ?? false
}));
const commitPage = schemas/* object */.Ikc({
    object: schemas/* object */.Ikc({
        status: schemas/* object */.Ikc({ contexts: schemas/* array */.YOg(checks_status) }).nullable(),
        checkSuites: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), pageInfo: github_hub/* pageInfo */.Iq, nodes: schemas/* array */.YOg(suite) })
    })
        .nullable()
});
// Suites, not the status rollup: the rollup keeps replaced runs and omits runs with no jobs.
const COMMIT = `object(oid: $sha) { ... on Commit {
  status { contexts { context state targetUrl createdAt creator { login } } }
  checkSuites(first: 50, after: $after) { totalCount pageInfo { hasNextPage endCursor } nodes {
    id databaseId status conclusion createdAt app { databaseId }
    workflowRun { databaseId event url workflow { databaseId name resourcePath } }
    checkRuns(first: 100, filterBy: { checkType: LATEST }) { ${JOBS} } } } } }`;
const tooMany = (what) => new unavailable/* Unavailable */.$P('limit', `the commit has more than ${what}, which is the gate's limit`);
async function withAllJobs(hub, found) {
    const all = [...found.checkRuns.nodes];
    for (let page = found.checkRuns; page.pageInfo.hasNextPage; all.push(...page.nodes)) {
        if (all.length > MOST_CHECKS || !page.nodes.length)
            throw tooMany(`${MOST_CHECKS} checks`);
        page = await hub.graph.ask({
            field: `node(id: $suite) { ... on CheckSuite { checkRuns(first: 100, after: $after, filterBy: { checkType: LATEST }) { ${JOBS} } } }`,
            variables: { suite: ['ID!', found.id], after: ['String', page.pageInfo.endCursor] },
            schema: schemas/* object */.Ikc({ checkRuns: jobs }).transform(({ checkRuns }) => checkRuns)
        });
    }
    const { databaseId: id, createdAt, app, workflowRun: run } = found;
    return { id, createdAt, appId: app?.databaseId ?? null, run: run ?? undefined, jobs: all, ...progressOf(found) };
}
function readSnapshot(hub, sha, repository = hub.repository) {
    const readPage = (after) => hub.ask({
        field: COMMIT,
        variables: { sha: ['GitObjectID!', sha], after: ['String', after] },
        schema: commitPage,
        optional: ['app', 'creator']
    }, repository);
    return hub.current.get(`checks ${repository} ${sha}`, async () => {
        const suites = [];
        let after = null;
        for (;;) {
            const { object } = await readPage(after);
            if (!object)
                throw new unavailable/* Unavailable */.$P('not_found', `GitHub does not have commit ${sha.slice(0, 7)}`);
            const { totalCount, pageInfo: page, nodes } = object.checkSuites;
            suites.push(...nodes);
            if (Math.max(totalCount, suites.length) > MOST_SUITES)
                throw tooMany(`${MOST_SUITES} check suites`);
            if (suites.reduce((total, { checkRuns }) => total + checkRuns.totalCount, 0) > MOST_CHECKS)
                throw tooMany(`${MOST_CHECKS} checks`);
            if (!page.hasNextPage)
                return {
                    repository,
                    sha,
                    suites: await Promise.all(suites.map((found) => withAllJobs(hub, found))),
                    statuses: object.status?.contexts ?? []
                };
            if (!nodes.length)
                throw new unavailable/* Unavailable */.$P('transient', 'the API sent an empty page of check suites');
            after = page.endCursor;
        }
    });
}
/** GraphQL hides a private app, and REST names it. */
function readAppId(hub, suiteId) {
    const schema = schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(schemas/* object */.Ikc({ app: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable() })) })
        .transform(({ check_runs }) => check_runs[0]?.app?.id ?? null);
    return hub.lasting.get(`app ${suiteId}`, () => hub.get(`/check-suites/${suiteId}/check-runs?per_page=1`, 'checks', schema));
}

;// CONCATENATED MODULE: ./src/collect/github/required-checks.ts


const appId = schemas/* number */.aig()
    .nullish()
    .transform((id) => (id && id > 0 ? id : undefined));
const rule = schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('required_status_checks'),
        parameters: schemas/* object */.Ikc({
            required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), integration_id: appId }))
        })
    })
        .transform(({ parameters }) => parameters.required_status_checks.map(({ context, integration_id }) => ({ name: context, appId: integration_id }))),
    schemas/* object */.Ikc({ type: schemas/* string */.YjP().refine((type) => type !== 'required_status_checks') }).transform(() => [])
]);
const classic = schemas/* object */.Ikc({
    enforcement_level: schemas/* string */.YjP().optional(),
    contexts: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), app_id: appId })).default([])
});
const branch = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), protection: schemas/* object */.Ikc({ required_status_checks: classic.nullish() }).nullish() })
    .transform(({ protection }) => {
    const required = protection?.required_status_checks;
    if (!required || required.enforcement_level === 'off')
        return [];
    const unpinned = required.contexts.filter((name) => !required.checks.some(({ context }) => context === name));
    return [
        ...required.checks.map(({ context, app_id }) => ({ name: context, appId: app_id })),
        ...unpinned.map((name) => ({ name }))
    ];
});
async function readRulesets(hub, encodedBranch) {
    try {
        return (await hub.list(`/rules/branches/${encodedBranch}`, 'contents', schemas/* array */.YOg(rule))).flat();
    }
    catch (error) {
        // A private repository on the free plan cannot have rulesets, and says so with a 403.
        if (error instanceof unavailable/* Unavailable */.$P && /403: Upgrade to GitHub/.test(error.message))
            return [];
        throw error;
    }
}
/** Rulesets and classic protection together: neither includes the other. */
async function readRequiredChecks(hub, base) {
    const encoded = base.split('/').map(encodeURIComponent).join('/');
    const both = await Promise.all([
        hub.lasting.get(`rulesets ${base}`, () => readRulesets(hub, encoded)),
        hub.lasting.get(`protection ${base}`, () => hub.get(`/branches/${encoded}`, 'contents', branch))
    ]);
    return both.flat();
}

// EXTERNAL MODULE: ./src/collect/github/runs.ts
var runs = __webpack_require__(3204);
;// CONCATENATED MODULE: ./src/collect/ci/own-job.ts



const only = (items) => (items.length === 1 ? items[0] : undefined);
async function findOwnJob(hub, { suites }, runner, checkRunId, hasRequired) {
    const suite = suites.find(({ run, jobs }) => (run && run.id === runner.runId) || jobs.some(({ id }) => id === checkRunId));
    const inThisRepository = (0,references/* sameRepository */.RB)(runner.repository, hub.repository);
    const isOwnWorkflow = ({ workflowId, workflowPath, workflowName }) => {
        if (suite?.run)
            return workflowId === suite.run.workflowId && workflowPath === suite.run.workflowPath;
        if (!inThisRepository)
            return false;
        return runner.workflowFile
            ? workflowPath.endsWith(`/workflows/${runner.workflowFile}`)
            : workflowName === runner.workflowName;
    };
    const listed = suite?.jobs.find(({ id }) => id === checkRunId);
    if (listed)
        return { id: listed.id, name: listed.name, suite, isAlone: suite?.jobs.length === 1, isOwnWorkflow };
    const matters = suite !== undefined || hasRequired || suites.some(({ run }) => run && isOwnWorkflow(run));
    if (!matters || !runner.runId || !inThisRepository)
        return { suite, isAlone: false, isOwnWorkflow };
    const jobs = await (0,runs/* readRunJobs */.q)(hub, runner);
    const running = jobs.filter(({ isRunning }) => isRunning);
    const own = checkRunId
        ? jobs.find((job) => job.checkRunId === checkRunId)
        : (only(running.filter(({ runnerName }) => runnerName === runner.runnerName)) ?? only(running));
    if (!own && !checkRunId && suite)
        throw new unavailable/* Unavailable */.$P('refused', 'the gate cannot tell which running job of its workflow run is its own; pass check_run_id');
    return { id: own?.checkRunId ?? checkRunId, name: own?.name, suite, isAlone: jobs.length === 1, isOwnWorkflow };
}

;// CONCATENATED MODULE: ./src/collect/ci/signals.ts



function paged(hub, { repository }, path, permission, schema, known) {
    const pages = Array.from({ length: Math.floor(known.length / github_hub/* PAGE_SIZE */.md) + 1 }, (_, index) => hub.route(`${path}?per_page=${github_hub/* PAGE_SIZE */.md}&page=${index + 1}`, permission, schema, repository));
    return { pages, known: new Set(known) };
}
function suitesSignal(hub, snapshot) {
    const line = (id, isDone, result, jobs) => `${id} ${isDone ? result : jobs}`;
    const suite = schemas/* object */.Ikc({ id: schemas/* number */.aig(), latest_check_runs_count: schemas/* number */.aig(), ...progress }).transform((found) => {
        const { isDone, result } = progressOf(found);
        return line(found.id, isDone, result, found.latest_check_runs_count);
    });
    const schema = schemas/* object */.Ikc({ check_suites: schemas/* array */.YOg(suite) }).transform(({ check_suites }) => check_suites);
    const known = snapshot.suites.map(({ id, isDone, result, jobs }) => line(id, isDone, result, jobs.length));
    return paged(hub, snapshot, `/commits/${snapshot.sha}/check-suites`, 'checks', schema, known);
}
function statusesSignal(hub, snapshot) {
    const status = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP() })
        .transform(({ context, state }) => `${context} ${state}`);
    const schema = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(status) }).transform(({ statuses }) => statuses);
    const known = snapshot.statuses.map(({ name, result }) => `${name} ${result}`);
    return paged(hub, snapshot, `/commits/${snapshot.sha}/status`, 'statuses', schema, known);
}
function jobSignal(hub, { repository }, job) {
    const schema = schemas/* object */.Ikc(progress).transform((found) => [String(progressOf(found).isDone)]);
    return {
        pages: [hub.route(`/check-runs/${job.id}`, 'checks', schema, repository)],
        known: new Set([String(job.isDone)])
    };
}
function planWatch(hub, snapshot, pending, own, readsAll) {
    const [suites, statuses] = [suitesSignal(hub, snapshot), statusesSignal(hub, snapshot)];
    const awaitedJobs = new Set(pending.map(({ job }) => job));
    // A run that also holds the gate, its twin or an ignored job does not end when the awaited jobs do.
    const endsWithItsRun = ({ suite, job }) => suite?.run !== undefined &&
        suite !== own.suite &&
        (!job || (readsAll && suite.jobs.every((sibling) => sibling.isDone || awaitedJobs.has(sibling))));
    const oneOfEachRun = [...new Map(pending.map((report) => [report.suite, report])).values()];
    if (oneOfEachRun.some(endsWithItsRun))
        return { awaited: suites, others: [statuses] };
    if (pending.some(({ status }) => status))
        return { awaited: statuses, others: [suites] };
    const job = pending.at(-1)?.job;
    return { awaited: job && jobSignal(hub, snapshot, job), others: [suites, statuses] };
}

// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
;// CONCATENATED MODULE: ./src/collect/ci/demands.ts

const ACTIONS_APP_ID = 15368;
/** The names by which a user may mean a check: its own, its workflow's, and both as GitHub shows them. */
function namesOf({ name, workflow }) {
    return workflow === null ? [name] : [name, workflow, `${workflow} / ${name}`];
}
/** What the branch's rules, `expect_checks` and `ignore_checks` ask of the reports on one commit. */
class Demands {
    ignoresName;
    #expectsName;
    #rules;
    #settings;
    #actionsAppId;
    constructor({ suites }, rules, settings) {
        this.ignoresName = (0,globs/* nameMatcher */.MH)(settings.ignoreChecks);
        this.#expectsName = (0,globs/* nameMatcher */.MH)(settings.expectChecks);
        this.#rules = rules;
        this.#settings = settings;
        this.#actionsAppId = suites.find(({ run }) => run)?.appId ?? ACTIONS_APP_ID;
    }
    isRequired(report) {
        return this.#rules.required.some((rule) => this.#satisfies(report, rule));
    }
    isExpected(report) {
        if (namesOf(report).some(this.#expectsName))
            return true;
        if (report.job ?? report.outcome !== 'pending')
            return false;
        // A run that is between jobs may have more in store for a glob that one of its jobs has matched.
        const matchesGlob = (0,globs/* nameMatcher */.MH)(this.#settings.expectChecks.filter((glob) => glob.includes('*')));
        return (report.suite?.jobs.some(({ name }) => namesOf({ name, workflow: report.workflow }).some(matchesGlob)) ?? false);
    }
    /** Ignored, and not a required check that failed. One job may be singled out of a workflow that is expected. */
    isExcused(report) {
        if (!this.#isIgnored(report))
            return false;
        if (report.outcome !== 'failed')
            return true;
        const [name = '', workflow = name, both = name] = namesOf(report);
        const isSingledOut = !this.ignoresName(workflow) && this.#expectsName(workflow) && !this.#expectsName(name);
        return !this.isRequired(report) && (isSingledOut || ![name, workflow, both].some(this.#expectsName));
    }
    /** The demands that are neither the gate's own name nor ignored, and those of them that nothing meets. */
    against(reports, ownName) {
        const { expectChecks, needs = {} } = this.#settings;
        const all = [
            ...(this.#rules.mustReport ? this.#rules.required : []).map((rule) => ({
                name: rule.name,
                isOwn: rule.name === ownName && (rule.appId ?? this.#actionsAppId) === this.#actionsAppId,
                isNeededJob: false,
                by: reports.filter((report) => this.#satisfies(report, rule))
            })),
            ...expectChecks.map((glob) => ({
                name: glob,
                isOwn: glob === ownName,
                // A needs job goes by its id, which its check may not share.
                isNeededJob: Object.hasOwn(needs, glob),
                by: reports.filter((report) => namesOf(report).some((name) => (0,globs/* matchesName */.Hj)(glob, name)))
            }))
        ];
        const standing = all.filter(({ name, isOwn, by }) => by.length ? !by.every((report) => this.#isIgnored(report)) : !isOwn && !this.ignoresName(name));
        const names = (demands) => [...new Set(demands.map(({ name }) => name))];
        return {
            required: names(standing),
            missing: names(standing.filter(({ by, isNeededJob }) => !by.length && !isNeededJob))
        };
    }
    #isIgnored(report) {
        return namesOf(report).some(this.ignoresName);
    }
    #satisfies(report, { name, appId }) {
        if (report.name !== name || !(report.job ?? report.status))
            return false;
        // A commit status shows no app. Only its author tells whether Actions posted it.
        if (report.status)
            return appId !== this.#actionsAppId || report.status.isFromActions;
        return appId === undefined || appId === report.suite?.appId;
    }
}

;// CONCATENATED MODULE: ./src/collect/ci/latest.ts
function outcomeOf({ isDone, result }) {
    if (!isDone)
        return 'pending';
    if (result === 'success')
        return 'succeeded';
    return result === 'neutral' || result === 'skipped' ? 'neutral' : 'failed';
}
// GraphQL may call a skipped job neutral.
const isSkipped = (job) => outcomeOf(job) === 'neutral';
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return [...groups.values()];
}
function jobReport(suite, job) {
    const { name, result, url } = job;
    return { name, workflow: suite.run?.workflowName ?? null, result, url, outcome: outcomeOf(job), suite, job };
}
function runOutcome(suite) {
    // Between dependent jobs every visible one has ended, and only the run shows that more will come.
    if (!suite.isDone)
        return suite.jobs.every(({ isDone }) => isDone) ? 'pending' : undefined;
    if (outcomeOf(suite) !== 'failed')
        return suite.jobs.length ? undefined : 'neutral';
    if (suite.jobs.some((job) => outcomeOf(job) === 'failed'))
        return undefined;
    if (suite.result === 'action_required')
        return 'awaiting_approval';
    return suite.result === 'startup_failure' || (suite.result === 'failure' && !suite.jobs.length)
        ? 'not_started'
        : 'failed';
}
function runReport(suite, { workflowName, url }) {
    const outcome = runOutcome(suite);
    return outcome ? [{ name: workflowName, workflow: workflowName, result: suite.result, url, outcome, suite }] : [];
}
/** A skipped matrix or reusable workflow reports once, under a name that is not expanded. */
function standsFor(skipped, name) {
    const [stem = ''] = skipped.split('${{');
    if (stem !== skipped)
        return name.startsWith(stem);
    return name === skipped || name.startsWith(`${skipped} (`) || name.startsWith(`${skipped} / `);
}
/** Another run of a workflow that holds only the gate. It may be queued behind this very run, or cancelled by it. */
function isLoneTwin(suite, run, own) {
    return own.isAlone && own.isOwnWorkflow(run) && !suite.jobs.length && (!suite.isDone || suite.result === 'cancelled');
}
/** The newest run replaces the older ones, except where it skipped. The gate's own siblings stand until they run again. */
function latestOfWorkflow(newestFirst, own) {
    const ran = [];
    const wholeRuns = [];
    let skips = [];
    let nothingRan = true;
    for (const suite of newestFirst) {
        const { run } = suite;
        if (!run || isLoneTwin(suite, run, own))
            continue;
        const isGate = ({ id, name }) => id === own.id || (suite !== own.suite && name === own.name && own.isOwnWorkflow(run));
        const ranLater = new Set(ran.map(({ name }) => name));
        const isReplaced = ({ name }) => ranLater.has(name) || !(nothingRan || suite === own.suite || skips.some((skip) => standsFor(skip.name, name)));
        const standing = suite.jobs.filter((job) => !isGate(job) && !isReplaced(job)).map((job) => jobReport(suite, job));
        for (const report of standing)
            if (report.outcome !== 'neutral')
                ran.push(report);
        const stillSkipped = skips.filter((skip) => !standing.some(({ name }) => standsFor(skip.name, name)));
        skips = [...standing.filter(({ outcome }) => outcome === 'neutral'), ...stillSkipped];
        const stillMatters = nothingRan || (!suite.isDone && standing.length > 0);
        if (stillMatters && suite !== own.suite)
            wholeRuns.push(...runReport(suite, run));
        nothingRan &&= suite.isDone && outcomeOf(suite) !== 'failed' && suite.jobs.every(isSkipped);
    }
    return [...ran, ...skips, ...wholeRuns];
}
function latestOfApps(suites) {
    const reports = suites.flatMap((suite) => suite.jobs.map((job) => jobReport(suite, job)));
    return groupBy(reports, ({ suite, name }) => `${suite?.appId ?? `suite ${suite?.id}`} ${name}`).flatMap((same) => {
        const newestFirst = same.sort((one, other) => (other.job?.id ?? 0) - (one.job?.id ?? 0));
        return newestFirst.find(({ result }) => result !== 'skipped') ?? newestFirst.slice(0, 1);
    });
}
/** One result for each app, workflow, event and name, without the gate's own. */
function latestReports({ suites, statuses }, own) {
    const runs = suites.filter(({ run }) => run).sort((one, other) => other.id - one.id);
    const workflows = groupBy(runs, ({ run }) => `${run?.workflowId} ${run?.workflowPath} ${run?.event}`).reverse();
    return [
        ...workflows.flatMap((group) => latestOfWorkflow(group, own)),
        ...latestOfApps(suites.filter(({ run }) => !run)).filter(({ job }) => job?.id !== own.id),
        ...statuses.map((status) => ({
            name: status.name,
            workflow: null,
            result: status.result,
            url: status.url,
            outcome: outcomeOf(status),
            status
        }))
    ];
}

;// CONCATENATED MODULE: ./src/collect/ci/tally.ts



const COUNTED_EVENTS = [
    'push',
    'merge_group',
    'pull_request',
    'pull_request_target',
    'pull_request_review',
    'deployment',
    'deployment_status'
];
function isCounted(suite, own) {
    if (!suite?.run || suite === own.suite)
        return true;
    const { event, workflowPath } = suite.run;
    return COUNTED_EVENTS.includes(event) || (event === 'dynamic' && workflowPath.includes('/github-code-scanning/'));
}
function listed(reports) {
    const { count, first } = (0,sample/* sample */.XM)(reports);
    return { count, first: first.map(({ name, workflow, result, url }) => ({ name, workflow, result, url })) };
}
function countChecks(snapshot, own, rules, settings) {
    const demands = new Demands(snapshot, rules, settings);
    const everything = latestReports(snapshot, own);
    const reports = everything.filter((report) => isCounted(report.suite, own) || demands.isExpected(report));
    const { required, missing } = demands.against(reports, own.name);
    const running = (settings.expectChecks.length ? everything : reports).some(({ outcome }) => outcome === 'pending');
    const mayExplainMissing = ({ outcome }) => missing.length > 0 && !running && (outcome === 'not_started' || outcome === 'awaiting_approval');
    const inScope = reports.filter((report) => settings.checks === 'all' || demands.isRequired(report) || demands.isExpected(report) || mayExplainMissing(report));
    const standing = inScope.filter((report) => !demands.isExcused(report));
    const having = (outcome) => standing.filter((report) => report.outcome === outcome);
    return {
        tally: {
            status: 'read',
            failed: listed(having('failed')),
            not_started: listed(having('not_started')),
            awaiting_approval: listed(having('awaiting_approval')),
            missing: listed(missing.map((name) => ({ name, workflow: null, result: 'not reported', url: null }))),
            pending: listed(having('pending')),
            succeeded: listed(having('succeeded')),
            neutral: listed(having('neutral')),
            ignored: listed(inScope.filter((report) => demands.isExcused(report))),
            required: (0,sample/* sample */.XM)(required),
            running
        },
        pending: having('pending'),
        arrivals: [
            ...snapshot.suites
                .filter((suite) => isCounted(suite, own))
                .map(({ id, createdAt }) => ({ key: `suite ${id}`, at: createdAt })),
            ...snapshot.statuses
                .filter(({ name }) => !demands.ignoresName(name))
                .map(({ name, result, createdAt }) => ({ key: `status ${name} ${result} ${createdAt}`, at: createdAt }))
        ]
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/watcher.ts

// A tick and the look that follows stay under 2 s while something is awaited, and under 3 s otherwise.
// Either way a gate sends about 50 polls a minute, so ten use little more than half of GitHub's 900.
const AWAITING_TICK_MS = 1700;
const IDLE_TICK_MS = 2400;
const OTHERS_EVERY_TICKS = 3;
/** A job that fails while its run goes on changes no signal. */
const LONGEST_UNLOOKED_MS = 110_000;
const BLIND_LOOK_MS = 10_000;
/** GraphQL may trail REST, so a disagreement earns a few more looks, but not one on every tick. */
const MOST_LOOKS_PER_VERSION = 3;
class Watcher {
    #api;
    #clock;
    #signal;
    #seen = new Map();
    #ticks = 0;
    #lastTick;
    constructor(api, clock, signal) {
        this.#api = api;
        this.#clock = clock;
        this.#signal = signal;
    }
    /** Returns when a full look is due: something changed, or `ms` have passed. */
    async waitForChange(plan, ms) {
        const clock = this.#clock;
        const tickMs = plan.awaited ? AWAITING_TICK_MS : IDLE_TICK_MS;
        let until = clock.now() + Math.min(ms, LONGEST_UNLOOKED_MS);
        this.#lastTick ??= clock.now();
        while (Math.max(this.#lastTick + tickMs, clock.now()) < until) {
            await clock.sleep(this.#lastTick + tickMs - clock.now(), this.#signal);
            this.#lastTick = clock.now();
            const withinMs = Math.max(until - clock.now(), tickMs);
            const polls = this.#due(plan).flatMap((signal) => signal.pages.map((page) => (0,unavailable/* attempt */.CD)(this.#hasChanged(signal, page, withinMs))));
            const answers = await Promise.all(polls);
            if (answers.includes(true))
                return;
            if (answers.some((answer) => answer instanceof unavailable/* Unavailable */.$P))
                until = Math.min(until, clock.now() + BLIND_LOOK_MS);
        }
        await clock.sleep(until - clock.now(), this.#signal);
    }
    /** The awaited signal on every tick; the others can only bring bad news or more to wait for, and take turns. */
    #due({ awaited, others }) {
        const tick = this.#ticks++;
        if (!awaited)
            return others;
        const other = tick % OTHERS_EVERY_TICKS ? undefined : others[(tick / OTHERS_EVERY_TICKS) % others.length];
        return other ? [awaited, other] : [awaited];
    }
    async #hasChanged({ known }, page, withinMs) {
        const before = this.#seen.get(page.path);
        const answer = await this.#api.poll(page, before?.etag, withinMs);
        const isNew = answer !== undefined && String(answer.body) !== String(before?.lines);
        const seen = answer ? { etag: answer.etag, lines: answer.body, looks: isNew ? 0 : (before?.looks ?? 0) } : before;
        if (!seen)
            return false;
        this.#seen.set(page.path, seen);
        return seen.lines.some((line) => !known.has(line)) && seen.looks++ < MOST_LOOKS_PER_VERSION;
    }
}

;// CONCATENATED MODULE: ./src/collect/ci/reader.ts







async function withPinnedApps(hub, snapshot, required) {
    const pinned = new Set(required.filter(({ appId }) => appId).map(({ name }) => name));
    const suites = snapshot.suites.map(async (suite) => suite.appId === null && suite.jobs.some(({ name }) => pinned.has(name))
        ? { ...suite, appId: await readAppId(hub, suite.id) }
        : suite);
    return { ...snapshot, suites: await Promise.all(suites) };
}
/** Reads a commit's checks, and watches for the change that makes reading them again worthwhile. */
class CiReader {
    #hub;
    #request;
    #watcher;
    #firstSeen = new Map();
    constructor(hub, request, { clock, signal }) {
        this.#hub = hub;
        this.#request = request;
        this.#watcher = new Watcher(hub.api, clock, signal);
    }
    readAhead(sha, rulesOf) {
        void (0,unavailable/* ahead */.Uc)(Promise.all([sha && readSnapshot(this.#hub, sha), rulesOf && readRequiredChecks(this.#hub, rulesOf)]));
    }
    waitForChange(plan, ms) {
        return this.#watcher.waitForChange(plan, ms);
    }
    async read(target, lookBegan) {
        const hub = this.#hub;
        const { settings, runner } = this.#request;
        // Settled rather than raced, so that the same failure is named on every run.
        const [reported, rules] = await Promise.allSettled([
            readSnapshot(hub, target.sha, target.repository),
            target.rulesOf === undefined ? [] : readRequiredChecks(hub, target.rulesOf)
        ]);
        if (reported.status === 'rejected')
            throw reported.reason;
        if (rules.status === 'rejected')
            throw rules.reason;
        const required = rules.value;
        const snapshot = await withPinnedApps(hub, reported.value, required);
        const own = await findOwnJob(hub, snapshot, runner, settings.checkRunId, target.mustReport && required.length > 0);
        const { tally, pending, arrivals } = countChecks(snapshot, own, { required, mustReport: target.mustReport }, settings);
        // If the runner's clock is behind GitHub's, when the gate first saw something bounds its age.
        const newest = arrivals.reduce((latest, { key, at }) => {
            if (!this.#firstSeen.has(key))
                this.#firstSeen.set(key, lookBegan);
            return Math.max(latest, Math.min(at, this.#firstSeen.get(key) ?? at));
        }, -Infinity);
        return {
            tally: { ...tally, quiet_ms: arrivals.length ? Math.max(0, Math.floor(hub.api.now() - newest)) : null },
            plan: planWatch(hub, snapshot, pending, own, settings.checks === 'all')
        };
    }
}


/***/ })

};
;