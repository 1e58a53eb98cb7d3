"use strict";
exports.id = 706;
exports.ids = [706];
exports.modules = {

/***/ 5706:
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
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/sources/github/client.ts + 1 modules
var client = __webpack_require__(311);
;// CONCATENATED MODULE: ./src/sources/github/checks.ts




const MOST_SUITES = 2000;
const MOST_CHECKS = 50_000;
const MOST_TRIES = 3;
const progressFields = {
    status: schemas/* string */.YjP()
        .nullable()
        .transform((status) => status ?? 'queued'),
    conclusion: schemas/* string */.YjP().nullable()
};
function progressOf({ status, conclusion }) {
    const isDone = status.toLowerCase() === 'completed';
    return { isDone, result: (isDone ? (conclusion ?? 'no conclusion') : status).toLowerCase() };
}
const JOBS = 'totalCount pageInfo { hasNextPage endCursor } nodes { databaseId name status conclusion detailsUrl startedAt }';
const job = schemas/* object */.Ikc({
    databaseId: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    detailsUrl: schemas/* string */.YjP().nullable(),
    startedAt: references/* moment */.n$.nullish(),
    ...progressFields
})
    .transform((found) => ({
    id: found.databaseId,
    name: found.name,
    url: found.detailsUrl,
    startedAt: found.startedAt ?? undefined,
    ...progressOf(found)
}));
const jobs = schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), pageInfo: client/* pageInfo */.Iq, nodes: schemas/* array */.YOg(job) });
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
    workflowPath: workflow.resourcePath,
    file: /\/actions\/workflows\/([^/]+)$/.exec(workflow.resourcePath)?.[1]
}));
const suite = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    databaseId: schemas/* number */.aig(),
    createdAt: references/* moment */.n$,
    ...progressFields,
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
        checkSuites: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), pageInfo: client/* pageInfo */.Iq, nodes: schemas/* array */.YOg(suite) })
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
/** Pages are read one after another. If an item comes or goes in between, another may be passed over. */
function isWhole(items, counts) {
    const ids = new Set(items.map((item) => ('databaseId' in item ? item.databaseId : item.id)));
    return counts.every((count) => count === ids.size && count === items.length);
}
async function withAllJobs(github, found) {
    const [all, counts] = [[...found.checkRuns.nodes], [found.checkRuns.totalCount]];
    for (let page = found.checkRuns; page.pageInfo.hasNextPage; all.push(...page.nodes)) {
        if (all.length > MOST_CHECKS)
            throw tooMany(`${MOST_CHECKS} checks`);
        if (!page.nodes.length)
            return undefined;
        page = await github.graph.ask({
            field: `node(id: $suite) { ... on CheckSuite { checkRuns(first: 100, after: $after, filterBy: { checkType: LATEST }) { ${JOBS} } } }`,
            variables: { suite: ['ID!', found.id], after: ['String', page.pageInfo.endCursor] },
            schema: schemas/* object */.Ikc({ checkRuns: jobs }).transform(({ checkRuns }) => checkRuns)
        });
        counts.push(page.totalCount);
    }
    if (!isWhole(all, counts))
        return undefined;
    const { databaseId: id, createdAt, app, workflowRun: run } = found;
    return { id, createdAt, appId: app?.databaseId ?? null, run: run ?? undefined, jobs: all, ...progressOf(found) };
}
/** Undefined when a list disagrees with its own count. */
async function trySnapshot(github, sha, repository) {
    const found = [];
    const counts = [];
    let after = null;
    for (;;) {
        const reply = await github.ask({
            field: COMMIT,
            variables: { sha: ['GitObjectID!', sha], after: ['String', after] },
            schema: commitPage,
            optional: ['app', 'creator']
        }, repository);
        const { object } = reply;
        if (!object)
            throw new unavailable/* Unavailable */.$P('not_found', `GitHub does not have commit ${sha.slice(0, 7)}`);
        const { totalCount, pageInfo: page, nodes } = object.checkSuites;
        found.push(...nodes);
        counts.push(totalCount);
        if (Math.max(totalCount, found.length) > MOST_SUITES)
            throw tooMany(`${MOST_SUITES} check suites`);
        if (found.reduce((total, { checkRuns }) => total + checkRuns.totalCount, 0) > MOST_CHECKS)
            throw tooMany(`${MOST_CHECKS} checks`);
        after = page.endCursor;
        if (page.hasNextPage && nodes.length)
            continue;
        if (page.hasNextPage || !isWhole(found, counts))
            return undefined;
        const suites = await Promise.all(found.map((one) => withAllJobs(github, one)));
        const statuses = object.status?.contexts ?? [];
        return suites.every((one) => one !== undefined) ? { repository, sha, suites, statuses } : undefined;
    }
}
function readSnapshot(github, sha, repository = github.repository) {
    return github.current.get(`checks ${repository} ${sha}`, async () => {
        for (let tries = 0; tries < MOST_TRIES; tries++) {
            const snapshot = await trySnapshot(github, sha, repository);
            if (snapshot)
                return snapshot;
        }
        throw new unavailable/* Unavailable */.$P('transient', 'the list of checks disagrees with its own count');
    });
}
/** GraphQL hides a private app, and REST names it. */
function readAppId(github, suiteId) {
    const schema = schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(schemas/* object */.Ikc({ app: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable() })) })
        .transform(({ check_runs }) => check_runs[0]?.app?.id ?? null);
    return github.lasting.get(`app ${suiteId}`, () => github.get(`/check-suites/${suiteId}/check-runs?per_page=1`, 'checks', schema));
}

;// CONCATENATED MODULE: ./src/sources/github/required-checks.ts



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
async function readRulesets(github, encodedBranch) {
    try {
        return (await github.list(`/rules/branches/${encodedBranch}`, 'contents', schemas/* array */.YOg(rule))).flat();
    }
    catch (error) {
        // A private repository on the free plan cannot have rulesets, and says so with a 403.
        if (error instanceof unavailable/* Unavailable */.$P && error.why.subkind === 'paid_feature')
            return [];
        throw error;
    }
}
/** Rulesets and classic protection together: neither includes the other. */
async function readRequiredChecks(github, base) {
    const encoded = (0,client/* encodeBranch */.ZR)(base);
    const both = await Promise.all([
        github.lasting.get(`rulesets ${base}`, () => readRulesets(github, encoded)),
        github.lasting.get(`protection ${base}`, () => github.get(`/branches/${encoded}`, 'contents', branch))
    ]);
    return both.flat();
}

// EXTERNAL MODULE: ./src/sources/github/runs.ts
var runs = __webpack_require__(1284);
;// CONCATENATED MODULE: ./src/collect/ci/own-job.ts



const only = (items) => (items.length === 1 ? items[0] : undefined);
async function findOwnJob(github, { suites }, runner, checkRunId, hasRequired) {
    const suite = suites.find(({ run, jobs }) => (run && run.id === runner.runId) || jobs.some(({ id }) => id === checkRunId));
    const inThisRepository = (0,references/* sameRepository */.RB)(runner.repository, github.repository);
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
    const jobs = await (0,runs/* readRunJobs */.q1)(github, runner);
    const running = jobs.filter(({ isRunning }) => isRunning);
    const own = checkRunId
        ? jobs.find((job) => job.checkRunId === checkRunId)
        : (only(running.filter(({ runnerName }) => runnerName === runner.runnerName)) ?? only(running));
    if (!own && !checkRunId && suite)
        throw new unavailable/* Unavailable */.$P('refused', 'the gate cannot tell which running job of its workflow run is its own; pass check_run_id');
    return { id: own?.checkRunId ?? checkRunId, name: own?.name, suite, isAlone: jobs.length === 1, isOwnWorkflow };
}

;// CONCATENATED MODULE: ./src/collect/ci/signals.ts



function itemOf(key, { isDone, result }, jobs = 0) {
    return { key: String(key), isDone, result, version: `${key} ${isDone ? result : jobs}` };
}
const versionsOf = (items) => new Set(items.map(({ version }) => version));
function pagesOf(github, snapshot, kind, schema) {
    const [name, { length }] = kind === 'checks' ? ['check-suites', snapshot.suites] : ['status', snapshot.statuses];
    return Array.from({ length: Math.floor(length / client/* PAGE_SIZE */.md) + 1 }, (_, index) => github.route(`/commits/${snapshot.sha}/${name}?per_page=${client/* PAGE_SIZE */.md}&page=${index + 1}`, kind, schema, snapshot.repository));
}
function suitesSignal(github, snapshot, awaited) {
    const suite = schemas/* object */.Ikc({ id: schemas/* number */.aig(), latest_check_runs_count: schemas/* number */.aig(), ...progressFields })
        .transform((found) => itemOf(found.id, progressOf(found), found.latest_check_runs_count));
    const schema = schemas/* object */.Ikc({ check_suites: schemas/* array */.YOg(suite) }).transform(({ check_suites }) => check_suites);
    const suites = new Set(awaited.map((report) => report.suite));
    return {
        pages: pagesOf(github, snapshot, 'checks', schema),
        known: versionsOf(snapshot.suites.map((found) => itemOf(found.id, found, found.jobs.length))),
        awaitedKeys: new Set(snapshot.suites.filter((found) => suites.has(found)).map(({ id }) => String(id)))
    };
}
function statusesSignal(github, snapshot, pending) {
    const status = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP() })
        .transform(({ context, state }) => itemOf(context, { isDone: state !== 'pending', result: state }));
    const schema = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(status) }).transform(({ statuses }) => statuses);
    const statuses = new Set(pending.map((report) => report.status));
    return {
        pages: pagesOf(github, snapshot, 'statuses', schema),
        known: versionsOf(snapshot.statuses.map((found) => itemOf(found.name, found))),
        awaitedKeys: new Set(snapshot.statuses.filter((found) => statuses.has(found)).map(({ name }) => name))
    };
}
function jobSignal(github, repository, job) {
    const schema = schemas/* object */.Ikc(progressFields).transform((found) => [itemOf(job.id, progressOf(found))]);
    return {
        pages: [github.route(`/check-runs/${job.id}`, 'checks', schema, repository)],
        known: versionsOf([itemOf(job.id, job)]),
        awaitedKeys: new Set([String(job.id)])
    };
}
/** `snapshots` are of the head, and of the test merge if that matters. */
function planWatch(github, snapshots, pending, own, readsAll) {
    const awaitedJobs = new Set(pending.map(({ job }) => job));
    // A run that also holds the gate, its twin or an ignored job does not end when the awaited jobs do.
    const endsWithItsRun = ({ suite, job }) => suite?.run !== undefined &&
        suite !== own.suite &&
        (!job || (readsAll && suite.jobs.every((sibling) => sibling.isDone || awaitedJobs.has(sibling))));
    const runs = [...new Map(pending.map((report) => [report.suite, report])).values()].filter(endsWithItsRun);
    const signals = [
        ...snapshots.map((snapshot) => suitesSignal(github, snapshot, runs)),
        ...snapshots.map((snapshot) => statusesSignal(github, snapshot, pending))
    ];
    const job = pending.flatMap((report) => (report.job?.isDone === false ? report.job : [])).at(-1);
    const awaited = signals.find(({ awaitedKeys }) => awaitedKeys.size) ?? (job && jobSignal(github, snapshots[0]?.repository, job));
    return { awaited, others: signals.filter((signal) => signal !== awaited) };
}

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/workflows/job-kinds.ts
var job_kinds = __webpack_require__(6767);
// EXTERNAL MODULE: ./src/contract/wildcards.ts
var wildcards = __webpack_require__(7565);
;// CONCATENATED MODULE: ./src/workflows/job-names.ts

/** Stands for text that only a run knows. No name holds this character. */
const UNKNOWN = '\0';
/** As many jobs as GitHub lets a matrix make. */
const MOST_NAMES = 256;
const EXPRESSION = /(\$\{\{[^]*?(?:\}\}|$))/;
const MATRIX_VARIABLE = /^\$\{\{\s*matrix\.([\w.-]+)\s*\}\}$/i;
const isExpression = (text) => text.startsWith('${{');
const isScalar = (value) => typeof value !== 'object';
function textAt(value, [key, ...rest]) {
    if (value === undefined || value === null)
        return '';
    if (isScalar(value))
        return String(value).includes('${{') ? UNKNOWN : key ? '' : String(value);
    if (!key)
        return UNKNOWN;
    // Expressions ignore case.
    return textAt(Object.entries(value).find(([name]) => name.toLowerCase() === key)?.[1], rest);
}
function valuesOf(expression, { strategy }) {
    const matrix = strategy?.matrix;
    const keys = MATRIX_VARIABLE.exec(expression)?.[1]?.toLowerCase().split('.');
    if (!keys || !matrix || matrix === 'computed')
        return [UNKNOWN];
    return [...new Set(matrix.map((row) => textAt(row, keys)))];
}
function titlesOf(job) {
    let titles = [''];
    for (const part of (job.name || job.id).split(EXPRESSION)) {
        const values = isExpression(part) ? valuesOf(part, job) : [part];
        const kept = titles.length * values.length > MOST_NAMES ? [UNKNOWN] : values;
        titles = titles.flatMap((title) => kept.map((value) => title + value));
    }
    return titles.map((title) => title.trim() || job.id);
}
/** The names that a job's checks may have. A job that is skipped as a whole gets no suffix. */
function checkNamesOf(job) {
    const titles = titlesOf(job);
    const getsSuffix = job.strategy?.matrix !== undefined && !/\bmatrix[.[]/i.test(job.name ?? '');
    const own = getsSuffix ? titles.flatMap((title) => [title, `${title} (${UNKNOWN})`]) : titles;
    return job.uses ? own.flatMap((caller) => [caller, `${caller} / ${UNKNOWN}`]) : own;
}
/** A skipped matrix or reusable workflow reports once, under a name that is not expanded. */
function couldExpandTo(skipped, name) {
    if (!skipped.includes('${{') && !name.startsWith(skipped))
        return false;
    const pattern = skipped.split(EXPRESSION).map((part) => (isExpression(part) ? UNKNOWN : part));
    return ['', ` (${UNKNOWN}`, ` / ${UNKNOWN}`].some((suffix) => (0,wildcards/* matchesName */.Hj)(pattern.join('') + suffix, name, UNKNOWN));
}
const isAllExpression = (name) => !/[\p{L}\p{N}]/u.test(name.replace(new RegExp(EXPRESSION, 'g'), ''));
function couldBeEqual(glob, name) {
    if (!name.includes(UNKNOWN))
        return (0,wildcards/* matchesName */.Hj)(glob, name);
    if (!glob.includes('*'))
        return (0,wildcards/* matchesName */.Hj)(name, glob, UNKNOWN);
    // Each one's wildcard can take in the other's middle, so only their ends can disagree.
    const [ours, theirs] = [glob.split('*'), name.split(UNKNOWN)];
    const [head = '', otherHead = '', tail = '', otherTail = ''] = [ours[0], theirs[0], ours.at(-1), theirs.at(-1)];
    return ((head.startsWith(otherHead) || otherHead.startsWith(head)) && (tail.endsWith(otherTail) || otherTail.endsWith(tail)));
}
/** A check goes by its own name, its workflow's, and both together. */
function namesOf(workflow, checks) {
    const { name } = workflow;
    return !name ? checks : [...checks, name, ...checks.map((check) => `${name} / ${check}`)];
}
/** Whether a job may have a check of this name, whatever its expressions give. `checkName` may hold `*`. */
function couldReport(workflow, checkName) {
    return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some((name) => couldBeEqual(checkName, name));
}
/**
 * Like `couldReport`, but the file's own words must match. A job that is named by an expression alone could report
 * any check, which is no reason to believe that another service's check is this workflow's.
 */
function declaresCheck(workflow, checkName) {
    return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some((name) => (0,wildcards/* matchesName */.Hj)(checkName, name) || (/[\p{L}\p{N}]/u.test(name) && (0,wildcards/* matchesName */.Hj)(name, checkName, UNKNOWN)));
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
const newestJobFirst = (one, other) => (other.job?.id ?? 0) - (one.job?.id ?? 0);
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
/** Another run of a workflow that holds only the gate. It may be queued behind this very run, or cancelled by it. */
function isLoneTwin(suite, run, own) {
    return own.isAlone && own.isOwnWorkflow(run) && !suite.jobs.length && (!suite.isDone || suite.result === 'cancelled');
}
function hasSkipped({ jobs, result }, name) {
    return result === 'skipped' || jobs.some((job) => isSkipped(job) && couldExpandTo(job.name, name));
}
/** The gate's own run cannot end first, so only its other jobs show whether it has more in store. */
function isUnfinished(suite, own) {
    return suite === own.suite ? suite.jobs.some(({ id, isDone }) => !isDone && id !== own.id) : !suite.isDone;
}
/** GitHub keeps a re-run in its old suite, so the newest result of a name is the newest check run, in whichever suite. */
function latestJobs(newestFirst, own) {
    const isGate = (suite, { id, name }) => id === own.id ||
        (suite !== own.suite && name === own.name && suite.run !== undefined && own.isOwnWorkflow(suite.run));
    const all = newestFirst.flatMap((suite) => suite.jobs.filter((job) => !isGate(suite, job)).map((job) => jobReport(suite, job)));
    const newerThan = ({ suite }) => newestFirst.filter(({ id }) => id > (suite?.id ?? 0));
    const isReplacedCancellation = (report) => report.result === 'cancelled' && newerThan(report).some((suite) => !hasSkipped(suite, report.name));
    const awaitsNewerRun = (report) => report.outcome !== 'pending' &&
        newerThan(report).some((suite) => isUnfinished(suite, own) && !suite.jobs.some(({ name }) => name === report.name));
    const latest = [...(0,lists/* groupBy */.$z)(all, ({ name }) => name).values()].flatMap((same) => {
        const standing = same.filter((report) => !isReplacedCancellation(report)).sort(newestJobFirst);
        return standing.find(({ outcome }) => outcome !== 'neutral') ?? standing.slice(0, 1);
    });
    const ran = latest.filter(({ outcome }) => outcome !== 'neutral');
    const skips = latest.filter((skip) => skip.outcome === 'neutral' &&
        !ran.some(({ name, suite }) => suite !== skip.suite && couldExpandTo(skip.name, name)));
    return [
        ...ran.map((report) => (awaitsNewerRun(report) ? awaitedAgain(report, newerThan(report), own) : report)),
        ...skips
    ];
}
function awaitedAgain(report, newer, own) {
    return { ...report, outcome: 'pending', result: 'queued', suite: newer.find((suite) => isUnfinished(suite, own)) };
}
function latestOfWorkflow(suites, own) {
    const newestFirst = suites.filter((suite) => suite.run && !isLoneTwin(suite, suite.run, own));
    const jobs = latestJobs(newestFirst, own);
    const wholeRuns = [];
    let nothingRan = true;
    for (const suite of newestFirst) {
        // A run that was cancelled before it had a job is outdone by an older one that went on or was re-run.
        const isOutdone = suite.result === 'cancelled' &&
            !suite.jobs.length &&
            jobs.some(({ job, result }) => result !== 'cancelled' && (job?.startedAt ?? 0) > suite.createdAt);
        if (isOutdone)
            continue;
        const stillMatters = nothingRan || (!suite.isDone && jobs.some((report) => report.suite === suite));
        if (stillMatters && suite.run && suite !== own.suite)
            wholeRuns.push(...runReport(suite, suite.run));
        nothingRan &&= suite.isDone && outcomeOf(suite) !== 'failed' && suite.jobs.every(isSkipped);
    }
    return [...jobs, ...wholeRuns];
}
function latestOfApps(suites) {
    const reports = suites.flatMap((suite) => suite.jobs.map((job) => jobReport(suite, job)));
    const byAppAndName = (0,lists/* groupBy */.$z)(reports, ({ suite, name }) => `${suite?.appId ?? `suite ${suite?.id}`} ${name}`);
    return [...byAppAndName.values()].flatMap((same) => {
        const newestFirst = same.sort(newestJobFirst);
        return newestFirst.find(({ result }) => result !== 'skipped') ?? newestFirst.slice(0, 1);
    });
}
/** One result for each app, workflow, event and name, without the gate's own. */
function latestReports({ suites, statuses }, own) {
    const runs = suites.filter(({ run }) => run).sort((one, other) => other.id - one.id);
    const workflows = (0,lists/* groupBy */.$z)(runs, ({ run }) => `${run?.workflowId} ${run?.workflowPath} ${run?.event}`);
    return [
        ...[...workflows.values()].reverse().flatMap((group) => latestOfWorkflow(group, own)),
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

// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
;// CONCATENATED MODULE: ./src/collect/ci/policy.ts



const ACTIONS_APP_ID = 15368;
/** The names by which a user may mean a check: its own, its workflow's, and both as GitHub shows them. */
function policy_namesOf({ name, workflow }) {
    return workflow === null ? [name] : [name, workflow, `${workflow} / ${name}`];
}
function isNamedBy(glob, report) {
    if (policy_namesOf(report).some((name) => (0,wildcards/* matchesName */.Hj)(glob, name)))
        return true;
    const { name, workflow, outcome, job } = report;
    const isSkippedJob = outcome === 'neutral' && job !== undefined && workflow !== null && !isAllExpression(name);
    return isSkippedJob && [name, `${workflow} / ${name}`].some((skipped) => couldExpandTo(skipped, glob));
}
/** What the branch's rules, `expect_checks` and `ignore_checks` ask of the reports on one commit. */
class CheckPolicy {
    ignoresName;
    #expectsName;
    #rules;
    #settings;
    actionsAppId;
    constructor({ suites }, rules, settings) {
        this.ignoresName = (0,globs/* nameMatcher */.MH)(settings.ignore_checks);
        this.#expectsName = (0,globs/* nameMatcher */.MH)(settings.expect_checks);
        this.#rules = rules;
        this.#settings = settings;
        this.actionsAppId = suites.find(({ run }) => run)?.appId ?? ACTIONS_APP_ID;
    }
    isRequired(report) {
        return this.#rules.required.some((rule) => this.#satisfies(report, rule));
    }
    isExpected(report) {
        if (this.#settings.expect_checks.some((glob) => isNamedBy(glob, report)))
            return true;
        if (report.job ?? report.outcome !== 'pending')
            return false;
        // A run that is between jobs may have more in store for a glob that one of its jobs has matched.
        const matchesGlob = (0,globs/* nameMatcher */.MH)(this.#settings.expect_checks.filter((glob) => glob.includes('*')));
        return (report.suite?.jobs.some(({ name }) => policy_namesOf({ name, workflow: report.workflow }).some(matchesGlob)) ?? false);
    }
    /** Ignored, and not a required check that failed. One job may be singled out of a workflow that is expected. */
    isExcused(report) {
        if (!this.#isIgnored(report))
            return false;
        if (report.outcome !== 'failed')
            return true;
        const [name = '', workflow = name, both = name] = policy_namesOf(report);
        const isSingledOut = !this.ignoresName(workflow) && this.#expectsName(workflow) && !this.#expectsName(name);
        return !this.isRequired(report) && (isSingledOut || ![name, workflow, both].some(this.#expectsName));
    }
    /** Holds what is required or expected against what has reported. `isNotNeeded` excuses an expected check. */
    against(reports, ownName, isNotNeeded) {
        const { expect_checks: expectChecks, ignore_checks: ignoreChecks, needs = {} } = this.#settings;
        const all = [
            ...(this.#rules.mustReport ? this.#rules.required : []).map((rule) => ({
                name: rule.name,
                isRule: true,
                isOwn: this.isOwnStatus(rule.name) ||
                    (rule.name === ownName && (rule.appId ?? this.actionsAppId) === this.actionsAppId),
                isNeededJob: false,
                by: reports.filter((report) => this.#satisfies(report, rule))
            })),
            ...expectChecks.map((glob) => ({
                name: glob,
                isRule: false,
                isOwn: glob === ownName || this.isOwnStatus(glob),
                // A needs job goes by its id, which its check may not share.
                isNeededJob: Object.hasOwn(needs, glob),
                by: reports.filter((report) => isNamedBy(glob, report))
            }))
        ];
        const absent = all.filter(({ isOwn, by }) => !by.length && !isOwn);
        const notNeeded = absent.filter(({ name, isRule }) => !isRule && isNotNeeded(name));
        const standing = all.filter((wanted) => wanted.by.length
            ? !wanted.by.every((report) => this.#isIgnored(report))
            : !wanted.isOwn && !this.ignoresName(wanted.name) && !notNeeded.includes(wanted));
        const names = (some) => [...new Set(some.map(({ name }) => name))];
        return {
            required: names(standing),
            missing: names(standing.filter(({ by, isNeededJob }) => !by.length && !isNeededJob)),
            notNeeded: names(notNeeded),
            hidden: names(absent.filter(({ name, isRule }) => isRule && this.ignoresName(name) && !ignoreChecks.includes(name))),
            areAllSkipped: standing.length > 0 &&
                standing.every(({ by }) => by.length > 0 && by.every(({ outcome }) => outcome === 'neutral'))
        };
    }
    /** GitHub ignores the letter case of a status's name. */
    isOwnStatus(name) {
        return name.toLowerCase() === this.#settings.own_status?.toLowerCase();
    }
    #isIgnored(report) {
        return policy_namesOf(report).some(this.ignoresName);
    }
    #satisfies(report, { name, appId }) {
        if (report.name !== name || !(report.job ?? report.status))
            return false;
        // A commit status shows no app. Only its author tells whether Actions posted it.
        if (report.status)
            return appId !== this.actionsAppId || report.status.isFromActions;
        return appId === undefined || appId === report.suite?.appId;
    }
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
    const { count, first } = (0,lists/* sample */.XM)(reports);
    return { count, first: first.map(({ name, workflow, result, url }) => ({ name, workflow, result, url })) };
}
/** An invalid workflow file may leave no more than this. */
function runlessFailures({ suites }, actionsAppId) {
    return suites
        .filter(({ appId, run, jobs, result }) => appId === actionsAppId && !run && !jobs.length && /failure$/.test(result))
        .map((suite) => ({
        name: 'with an invalid file',
        workflow: null,
        result: suite.result,
        url: null,
        outcome: 'not_started',
        suite
    }));
}
async function countChecks(reported, own, rules, { settings, runner, event: { ended } }, { kinds, foresee, editsWorkflow }) {
    const kindOf = ({ suite, job, name }) => suite?.run
        ? kinds.of(suite.run.file, job?.name, suite.run.event)
        : (0,job_kinds/* isBookkeepingCheck */.p6)(name)
            ? 'bookkeeping'
            : undefined;
    // Another gate waits for this one, which runs the tests. If this one waited for it in turn, both would fail.
    const isOtherGate = (name) => settings.verify_command !== undefined && kinds.isOtherGate(name, runner.workflowFile);
    const waitsForThis = (report) => report.status
        ? isOtherGate(report.name)
        : settings.verify_command !== undefined && report.suite !== own.suite && kindOf(report) === 'gate';
    const policy = new CheckPolicy(reported, { ...rules, required: rules.required.filter(({ name }) => !isOtherGate(name)) }, settings);
    const snapshot = { ...reported, statuses: reported.statuses.filter(({ name }) => !policy.isOwnStatus(name)) };
    const everything = latestReports(snapshot, own).filter((report) => !waitsForThis(report));
    const isWanted = (report) => policy.isRequired(report) || policy.isExpected(report);
    const verifiesNothing = (report) => /agent|bookkeeping/.test(kindOf(report) ?? '') && !isWanted(report);
    const isAnswer = (report) => kindOf(report) === 'agent' && !isWanted(report) && report.suite?.run?.event === 'pull_request_review';
    const runless = runlessFailures(snapshot, policy.actionsAppId).filter((report) => !policy.isExcused(report));
    const isChangeToBlame = runless.length > 0 && (await editsWorkflow());
    const reports = [...everything, ...(isChangeToBlame ? runless : [])]
        .filter((report) => (isCounted(report.suite, own) && !isAnswer(report)) || policy.isExpected(report))
        .map((report) => verifiesNothing(report) && report.outcome === 'succeeded' ? { ...report, outcome: 'neutral' } : report);
    const expectedSuites = new Set(reports.map(({ suite }) => suite));
    const forecast = await foresee({
        suites: snapshot.suites.filter((suite) => isCounted(suite, own) || expectedSuites.has(suite)),
        missing: policy.against(reports, own.name, () => false).missing,
        hasChecks: reports.some((report) => !policy.isExcused(report) && !verifiesNothing(report))
    });
    const { required, missing, notNeeded, hidden, areAllSkipped } = policy.against(reports, own.name, (glob) => forecast.notNeeded.includes(glob));
    const running = (settings.expect_checks.length ? everything : reports).some(({ outcome }) => outcome === 'pending');
    const mayExplainMissing = ({ outcome }) => missing.length > 0 && !running && (outcome === 'not_started' || outcome === 'awaiting_approval');
    const inScope = reports.filter((report) => settings.checks === 'all' || isWanted(report) || mayExplainMissing(report));
    const standing = inScope.filter((report) => !policy.isExcused(report));
    const having = (outcome) => standing.filter((report) => report.outcome === outcome);
    const lagging = having('pending').filter(({ suite }) => suite && (suite.id === ended?.suite || (suite.run && suite.run.id === ended?.run)));
    const readsAll = settings.checks === 'all';
    return {
        tally: {
            status: 'read',
            failed: listed(having('failed')),
            failed_optional: having('failed').filter((report) => !isWanted(report)).length,
            not_started: listed(having('not_started')),
            awaiting_approval: listed(having('awaiting_approval')),
            missing: listed(missing.map((name) => ({ name, workflow: null, result: 'not reported', url: null }))),
            pending: listed(having('pending')),
            succeeded: listed(having('succeeded')),
            neutral: listed(having('neutral')),
            bookkeeping_passed: having('neutral').some((report) => report.result === 'success' && kindOf(report) === 'bookkeeping'),
            ignored: listed(inScope.filter((report) => policy.isExcused(report))),
            required: (0,lists/* sample */.XM)(required),
            required_all_skipped: areAllSkipped,
            hidden_required: (0,lists/* sample */.XM)(hidden),
            not_needed: (0,lists/* sample */.XM)(notNeeded),
            not_run: (0,lists/* sample */.XM)(forecast.notRun),
            made_invalid: (0,lists/* sample */.XM)(forecast.madeInvalid),
            workflows_unread: forecast.gap ?? null,
            runless_failure: readsAll && runless.length > 0 && !isChangeToBlame,
            target_not_started: having('not_started').some(({ suite }) => suite?.run?.event === 'pull_request_target'),
            agent_failed: listed(everything.filter((report) => readsAll && report.outcome === 'failed' && isAnswer(report) && !policy.isExcused(report))),
            awaits_trigger: lagging.length > 0,
            switched_off: (0,lists/* sample */.XM)(forecast.switchedOff),
            all_filtered_out: forecast.areAllFilteredOut,
            running
        },
        pending: lagging.length && !settings.checks_timeout ? lagging : having('pending'),
        arrivals: [
            ...snapshot.suites
                .filter((suite) => isCounted(suite, own))
                .map(({ id, createdAt }) => ({ key: `suite ${id}`, at: createdAt })),
            ...snapshot.statuses
                .filter(({ name }) => !policy.ignoresName(name))
                .map(({ name, result, createdAt }) => ({ key: `status ${name} ${result} ${createdAt}`, at: createdAt }))
        ]
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/watcher.ts

// A tick and the reading that follows stay under 2 s while something is awaited, and under 3 s otherwise.
// Either way a gate sends about 50 polls a minute, so ten use little more than half of GitHub's 900.
const AWAITING_TICK_MS = 1700;
const IDLE_TICK_MS = 2400;
const MOST_DOUBLINGS = 3;
/** With this many runs to go, the next to end is not the last. */
const MANY_AWAITED = 5;
const LOW_SHARE_OF_QUOTA = 0.1;
const LOW_QUOTA_TICK_MS = { least: 10_000, most: 60_000 };
function tickMs({ wastedTicks, hasMoved, stillAwaited, allowance }, now) {
    const doublings = Math.max(Math.min(wastedTicks, MOST_DOUBLINGS), Number(hasMoved && stillAwaited >= MANY_AWAITED));
    const usualMs = (stillAwaited ? AWAITING_TICK_MS : IDLE_TICK_MS) * 2 ** doublings;
    if (!allowance || allowance.remaining >= allowance.limit * LOW_SHARE_OF_QUOTA)
        return usualMs;
    const lastingMs = (allowance.renewsAt - now) / Math.max(1, allowance.remaining);
    return Math.max(usualMs, LOW_QUOTA_TICK_MS.least, Math.min(lastingMs, LOW_QUOTA_TICK_MS.most));
}
const OTHERS_EVERY_TICKS = 3;
/** A job that fails while its run goes on changes no signal. */
const LONGEST_UNREAD_MS = 110_000;
const BLIND_READING_MS = 10_000;
/** GraphQL may trail REST, so a disagreement earns a few more readings, but not one on every tick. */
const MOST_READINGS_PER_VERSION = 3;
const HARMLESS = ['success', 'neutral', 'skipped'];
const versionOf = (items) => String(items.map(({ version }) => version));
/** Polls cheaply until a full reading could change the verdict. */
class Watcher {
    #api;
    #clock;
    #signal;
    #pages = new Map();
    #pace = { wastedTicks: 0, hasMoved: false, stillAwaited: 0 };
    #ticks = 0;
    #lastTick;
    constructor(api, clock, signal) {
        this.#api = api;
        this.#clock = clock;
        this.#signal = signal;
    }
    /** Returns when a full reading is due: there is news, or `ms` have passed. */
    async waitForChange(plan, ms) {
        const clock = this.#clock;
        let until = clock.now() + Math.min(ms, LONGEST_UNREAD_MS);
        this.#lastTick ??= clock.now();
        this.#pace = { ...this.#pace, stillAwaited: plan.awaited?.awaitedKeys.size ?? 0 };
        for (;;) {
            const intervalMs = tickMs(this.#pace, clock.now());
            if (Math.max(this.#lastTick + intervalMs, clock.now()) >= until)
                break;
            await clock.sleep(this.#lastTick + intervalMs - clock.now(), this.#signal);
            this.#lastTick = clock.now();
            const due = this.#due(plan);
            const withinMs = Math.max(until - clock.now(), intervalMs);
            const polls = await Promise.all(due.flatMap(({ pages }) => pages.map((page) => (0,unavailable/* attempt */.CD)(this.#poll(page, withinMs)))));
            this.#pace = {
                ...this.#pace,
                wastedTicks: polls.includes('wasted') ? this.#pace.wastedTicks + 1 : 0,
                hasMoved: polls.includes('moved'),
                stillAwaited: plan.awaited ? this.#stillAwaited(plan.awaited) : 0
            };
            if (due.some((signal) => this.#hasNews(signal, plan)))
                return;
            if (polls.some((poll) => poll instanceof unavailable/* Unavailable */.$P))
                until = Math.min(until, clock.now() + BLIND_READING_MS);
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
    async #poll(route, withinMs) {
        const before = this.#pages.get(route.path);
        const { body: items, etag, allowance } = await this.#api.poll(route, before?.etag, withinMs);
        this.#pace = { ...this.#pace, allowance };
        if (!items)
            return 'free';
        const isSame = before !== undefined && versionOf(items) === versionOf(before.items);
        this.#pages.set(route.path, { etag, items, readings: isSame ? before.readings : 0 });
        return !before ? 'first' : isSame ? 'wasted' : 'moved';
    }
    #seen({ pages }) {
        return pages.flatMap(({ path }) => this.#pages.get(path) ?? []);
    }
    #stillAwaited(signal) {
        const items = this.#seen(signal).flatMap((page) => page.items);
        if (!items.length)
            return signal.awaitedKeys.size;
        return items.filter(({ key, isDone }) => !isDone && signal.awaitedKeys.has(key)).length;
    }
    /** While something is still awaited, only a failure is news. */
    #hasNews(signal, { awaited }) {
        const mayPass = !awaited || (signal === awaited && !this.#pace.stillAwaited);
        const isNews = ({ version, isDone, result }) => !signal.known.has(version) && (mayPass || (isDone && !HARMLESS.includes(result)));
        return this.#seen(signal).some((page) => page.items.some(isNews) && page.readings++ < MOST_READINGS_PER_VERSION);
    }
}

// EXTERNAL MODULE: ./src/sources/github/blobs.ts
var blobs = __webpack_require__(9900);
;// CONCATENATED MODULE: ./src/sources/github/workflow-files.ts


const WORKFLOW_FOLDER = '.github/workflows';
const folder = schemas/* lazy */.RZV(() => schemas/* object */.Ikc({
    object: schemas/* object */.Ikc({
        entries: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), type: schemas/* string */.YjP(), oid: schemas/* string */.YjP(), object: blobs/* blobReply */.EE.nullish() }))
            .nullish()
    })
        .nullable()
})
    .transform(({ object }) => (object?.entries ?? [])
    .filter(({ name, type }) => type === 'blob' && /\.ya?ml$/.test(name))
    .map(({ name, oid, object: blob }) => ({
    name,
    id: oid,
    text: blob?.isTruncated ? undefined : (blob?.text ?? undefined)
}))));
/** `revision` is a commit, or a full ref. */
function readWorkflowFiles(github, revision) {
    return github.lasting.get(`workflows ${revision}`, () => github.ask({
        field: `object(expression: $folder) { ... on Tree { entries { name type oid object { ${blobs/* BLOB */.we} } } } }`,
        variables: { folder: ['String!', `${revision}:${WORKFLOW_FOLDER}`] },
        schema: folder
    }));
}
/** Whether each workflow that GitHub knows is enabled, by its file's name. */
function readEnabledWorkflows(github) {
    const workflow = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), state: schemas/* string */.YjP() });
    const schema = schemas/* object */.Ikc({ workflows: schemas/* array */.YOg(workflow) }).transform(({ workflows }) => workflows);
    return github.lasting.get('enabled workflows', async () => {
        const all = await github.list('/actions/workflows', 'actions', schema);
        return new Map(all.map(({ path, state }) => [path.slice(`${WORKFLOW_FOLDER}/`.length), state === 'active']));
    });
}

// EXTERNAL MODULE: ./src/subject/context.ts
var context = __webpack_require__(8507);
// EXTERNAL MODULE: ./src/workflows/triggers.ts + 1 modules
var triggers = __webpack_require__(3543);
;// CONCATENATED MODULE: ./src/collect/ci/workflow-versions.ts

/** The files of a pull request's base and head. Without a base, the commit stands for both. */
function readBothSides(github, head, baseBranch) {
    return Promise.all([
        readWorkflowFiles(github, baseBranch ? `refs/heads/${baseBranch}` : head),
        readWorkflowFiles(github, head)
    ]);
}
/** Only the files that `isWanted` picks are parsed. */
async function parseVersions(github, sides, isWanted) {
    const files = [...new Set(sides.flat().map(({ name }) => name))].filter(isWanted);
    if (!files.length)
        return [];
    const { parseWorkflow, UNREAD_WORKFLOW } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(21)]).then(__webpack_require__.bind(__webpack_require__, 21));
    const parse = async (side, file) => {
        const found = side?.find(({ name }) => name === file);
        if (!found)
            return undefined;
        return github.lasting.get(`workflow ${file} ${found.id}`, () => {
            const workflow = found.text === undefined ? UNREAD_WORKFLOW : parseWorkflow(found.text);
            return Promise.resolve({ ...workflow, name: workflow.name || `${WORKFLOW_FOLDER}/${file}` });
        });
    };
    return Promise.all(files.map(async (file) => ({ file, base: await parse(sides[0], file), head: await parse(sides[1], file) })));
}

// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
;// CONCATENATED MODULE: ./src/collect/ci/would-run.ts



/** How many changed files GitHub's path filters look at. */
const FILTERED_FILES = { cloud: 2999, enterpriseServer: 300 };
/** Undefined past the size at which GitHub's filters stop looking. */
async function changedPaths(pull, changedFiles, { apiUrl }) {
    const limit = apiUrl.endsWith('/api/v3') ? FILTERED_FILES.enterpriseServer : FILTERED_FILES.cloud;
    const range = (pull.changedFiles ?? 0) > limit ? undefined : await changedFiles();
    return range?.isComplete && range.changes.length <= limit ? range.changes : undefined;
}
async function judgeWorkflows(versions, pull, changedFiles, runner) {
    const needsPaths = versions.some(({ base, head }) => base !== head || Object.values(base?.on ?? {}).some(triggers/* hasPathFilter */.Ew));
    const files = needsPaths ? await changedPaths(pull, changedFiles, runner) : undefined;
    // GitHub does not say whether its filters see a renamed file's old path, so both readings must agree.
    const [paths, withFormer] = [files && (0,change/* pathsOf */.wG)(files), files && (0,change/* pathsOf */.wG)((0,change/* withoutRenames */.AO)(files))];
    const resultOn = (version, events, branch) => {
        if (!version || version.fault)
            return version ? 'unknown' : 'no_trigger';
        const result = (0,triggers/* wouldRun */.TQ)(version.on, events, { branch, paths });
        const isSame = paths?.length === withFormer?.length;
        return isSame || result === (0,triggers/* wouldRun */.TQ)(version.on, events, { branch, paths: withFormer }) ? result : 'unknown';
    };
    return versions.map(({ file, base, head }) => {
        const onBase = resultOn(base, triggers/* PULL_REQUEST_EVENTS */.m_, pull.baseBranch);
        const onHead = head === base ? onBase : resultOn(head, triggers/* PULL_REQUEST_EVENTS */.m_, pull.baseBranch);
        const onPush = resultOn(head, ['push'], pull.headBranch);
        const isEdited = base !== head && (withFormer?.includes(`${WORKFLOW_FOLDER}/${file}`) ?? true);
        const answer = isEdited && onBase !== onHead ? 'unknown' : onBase;
        return {
            file,
            base,
            head,
            onBase,
            onHead,
            onPush: onPush === 'branch_filtered' ? 'no_trigger' : onPush,
            isEdited,
            answer
        };
    });
}

;// CONCATENATED MODULE: ./src/collect/ci/forecast.ts








const NOTHING_INFERRED = {
    notRun: [],
    madeInvalid: [],
    switchedOff: [],
    notNeeded: [],
    areAllFilteredOut: false
};
const nameOf = ({ file, base }) => base?.name?.startsWith(WORKFLOW_FOLDER) ? file : (base?.name ?? file);
const hasRunIn = (suites, file) => suites.some(({ run }) => run?.file === file);
function isNotNeeded(check, all, { suites }) {
    const unfinished = suites.filter(({ isDone }) => !isDone);
    const mayReport = (version, file) => {
        if (!version || version.fault)
            return version !== undefined;
        // Another event, such as a push, may start it too. If that applies to this commit, there is a run to show it.
        const startsOnCommit = triggers/* PULL_REQUEST_EVENTS */.m_.some((event) => event in version.on) || hasRunIn(suites, file);
        return startsOnCommit && (hasRunIn(unfinished, file) ? couldReport : declaresCheck)(version, check);
    };
    const reporters = all.filter(({ file, base, head, isEdited }) => mayReport(base, file) || (isEdited && mayReport(head, file)));
    return reporters.length > 0 && reporters.every(({ answer }) => answer === 'path_filtered');
}
const isBroken = ({ head, isEdited }) => isEdited && (head?.fault === 'not_yaml' || head?.fault === 'invalid');
function isDueOnPull({ event }, pull, one) {
    // pull_request_target is taken from the default branch, and GitHub blocks it in public repositories unless they opt in.
    const mayBeBlocked = event.isPublic === true || pull.baseBranch !== (event.defaultBranch ?? pull.baseBranch);
    if (mayBeBlocked && !('pull_request' in (one.base?.on ?? {})))
        return false;
    return one.onBase === 'runs' && (one.onHead === 'runs' || isBroken(one));
}
/** A filter sees only the last push's files, which are not known. */
function isDueOnPush(pull, { base, head, onPush }, isHeadBroken) {
    const runsOnBase = base && (0,triggers/* wouldRun */.TQ)(base.on, ['push'], { branch: pull.headBranch, paths: undefined }) === 'runs';
    return !pull.isFork && runsOnBase === true && (isHeadBroken || (onPush === 'runs' && !(0,triggers/* hasPathFilter */.Ew)(head?.on.push)));
}
function isIgnored({ settings }, { file, base }) {
    const ignores = (0,globs/* nameMatcher */.MH)(settings.ignore_checks);
    const jobs = base?.jobs.map(({ id, name }) => name ?? id) ?? [];
    return ([file, base?.name ?? file].some(ignores) || jobs.every((job) => ignores(job) || ignores(`${base?.name} / ${job}`)));
}
function isSwitchedOff(one, all) {
    const hasMoved = all.some(({ base, head, onHead }) => !base && head?.name === one.base?.name && onHead === 'runs');
    return one.isEdited && one.onBase === 'runs' && one.onHead !== 'runs' && one.onHead !== 'unknown' && !hasMoved;
}
/** What cannot be read infers nothing, unless asking again or a permission would help. */
async function unlessRefused(reading) {
    const read = await (0,unavailable/* attempt */.CD)(reading);
    if (read instanceof unavailable/* Unavailable */.$P && ['transient', 'permission'].includes(read.why.kind))
        throw read;
    return read;
}
async function foresee(github, request, pull, { changedFiles }, seen) {
    const { settings, markers, runner, event } = request;
    const expected = seen.missing.filter((name) => settings.expect_checks.includes(name));
    const isCi = (file) => file !== runner.workflowFile && file !== seen.own.suite?.run?.file && !seen.kinds.of(file);
    const isIdle = (file) => isCi(file) && !hasRunIn(seen.suites, file);
    const sides = await readBothSides(github, pull.headSha, pull.baseBranch);
    const versions = await parseVersions(github, sides, (file) => expected.length > 0 || !seen.hasChecks || isIdle(file));
    const judged = await judgeWorkflows(versions, pull, changedFiles, runner);
    const hasAnyRun = seen.suites.some(({ run }) => run && run.event !== 'dynamic' && (!run.file || isCi(run.file)));
    const mustCiVerify = settings.checks === 'all' && !settings.allow_no_checks && markers.verification.completed !== 'true';
    const isDue = (one) => isDueOnPull(request, pull, one) || ((!hasAnyRun || isBroken(one)) && isDueOnPush(pull, one, isBroken(one)));
    const due = judged.filter((one) => mustCiVerify && isIdle(one.file) && isDue(one) && !isIgnored(request, one));
    const switchedOff = judged.filter((one) => isIdle(one.file) && isSwitchedOff(one, judged));
    const needsList = due.length + switchedOff.length + expected.length > 0 || (!seen.hasChecks && judged.length > 0);
    const list = needsList ? await unlessRefused(readEnabledWorkflows(github)) : undefined;
    const enabled = list instanceof unavailable/* Unavailable */.$P ? undefined : list;
    const counts = ({ file }) => enabled?.get(file) !== false;
    const notRun = due.filter(({ file }) => enabled?.get(file));
    const results = judged
        .filter((one) => counts(one) && isCi(one.file))
        .flatMap(({ answer, onPush }) => [answer, onPush])
        .filter((result) => result !== 'no_trigger');
    return {
        notRun: notRun.map(nameOf),
        madeInvalid: notRun.filter(isBroken).map(({ file }) => file),
        switchedOff: switchedOff.filter(counts).map(nameOf),
        notNeeded: expected.filter((check) => isNotNeeded(check, judged.filter(counts), seen)),
        areAllFilteredOut: !seen.hasChecks &&
            !(0,context/* isAgentRun */.bc)(request, event) &&
            results.length > 0 &&
            results.every((result) => result === 'path_filtered'),
        gap: list instanceof unavailable/* Unavailable */.$P && due.length ? list.why : undefined
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/job-kinds.ts






const NO_JOB_KINDS = { of: () => undefined, isOtherGate: () => false };
const reports = (job, check) => checkNamesOf(job).some((name) => (0,wildcards/* matchesName */.Hj)(name, check, UNKNOWN));
async function findJobKinds(github, sides) {
    const mentioning = (words) => sides.flat().flatMap(({ name, text = '' }) => (words.test(text) ? name : []));
    const direct = mentioning(job_kinds/* MAY_HOLD_KIND */.ZI);
    if (!direct.length)
        return NO_JOB_KINDS;
    const wanted = [...direct, ...mentioning(/uses: *['"]?\.\/\.github\/workflows\//)];
    const all = await parseVersions(github, sides, (file) => wanted.includes(file));
    const jobsOf = (side, file) => all.find((one) => one.file === file)?.[side]?.jobs ?? [];
    const stepsOn = (side, { uses, steps }) => uses ? jobsOf(side, uses.replace(`./${WORKFLOW_FOLDER}/`, '')).flatMap((inner) => inner.steps) : steps;
    const kindOn = (side, file, check) => {
        const kinds = jobsOf(side, file)
            .filter((job) => check === undefined || reports(job, check))
            .map((job) => (0,job_kinds/* kindOfSteps */.hS)(stepsOn(side, job)));
        return kinds.includes(undefined) ? undefined : (kinds.find((kind) => kind !== 'gate') ?? kinds[0]);
    };
    return {
        of(file, check, event) {
            const [base, head] = [kindOn('base', file, check), kindOn('head', file, check)];
            if (base === 'agent' || head === 'agent')
                return 'agent';
            // The version that ran decides, and of one that did not run, the base's.
            return event && event !== 'pull_request_target' && jobsOf('head', file).length ? head : base;
        },
        isOtherGate(name, own) {
            const jobs = all.flatMap(({ file, base }) => (file === own ? [] : (base?.jobs ?? [])));
            const postsIt = (job) => stepsOn('base', job).some((step) => step.with.own_status === name);
            const named = jobs.filter((job) => checkNamesOf(job).includes(name) || postsIt(job));
            return named.length > 0 && named.every((job) => (0,job_kinds/* kindOfSteps */.hS)(stepsOn('base', job)) === 'gate');
        }
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/workflow-facts.ts





async function workflowFacts(github, request, target, { suites }, own) {
    const { sha, pull, changedFiles } = target;
    const findKinds = async () => findJobKinds(github, await readBothSides(github, sha, pull?.baseBranch));
    // Without a pull request nothing else needs the files, so the token need not be able to read them.
    const hasRuns = suites.some((suite) => suite.run && suite !== own.suite);
    const found = pull ? await unlessRefused(findKinds()) : hasRuns ? await (0,unavailable/* attempt */.CD)(findKinds()) : NO_JOB_KINDS;
    const kinds = found instanceof unavailable/* Unavailable */.$P ? NO_JOB_KINDS : found;
    return {
        kinds,
        async foresee(seen) {
            if (!pull)
                return NOTHING_INFERRED;
            const forecast = found instanceof unavailable/* Unavailable */.$P
                ? found
                : await unlessRefused(foresee(github, request, pull, target, { ...seen, own, kinds }));
            return forecast instanceof unavailable/* Unavailable */.$P ? { ...NOTHING_INFERRED, gap: forecast.why } : forecast;
        },
        async editsWorkflow() {
            const range = await unlessRefused(changedFiles());
            return range instanceof unavailable/* Unavailable */.$P || range.changes.some(({ path }) => path.startsWith(`${WORKFLOW_FOLDER}/`));
        }
    };
}

;// CONCATENATED MODULE: ./src/collect/ci/reader.ts









async function withPinnedApps(github, snapshot, required) {
    const pinned = new Set(required.filter(({ appId }) => appId).map(({ name }) => name));
    const suites = snapshot.suites.map(async (suite) => suite.appId === null && suite.jobs.some(({ name }) => pinned.has(name))
        ? { ...suite, appId: await readAppId(github, suite.id) }
        : suite);
    return { ...snapshot, suites: await Promise.all(suites) };
}
/** Reads a commit's checks, and watches for the change that makes reading them again worthwhile. */
class CiReader {
    #github;
    #request;
    #watcher;
    #firstSeen = new Map();
    constructor(github, request, { clock, signal }) {
        this.#github = github;
        this.#request = request;
        this.#watcher = new Watcher(github.api, clock, signal);
    }
    /** With `base`, the commit is taken for the head of a pull request into that branch. */
    readAhead(sha, rulesOf, base) {
        const github = this.#github;
        void (0,unavailable/* ahead */.Uc)(Promise.all([
            sha && readSnapshot(github, sha),
            rulesOf && readRequiredChecks(github, rulesOf),
            sha && base && readBothSides(github, sha, base)
        ]));
        // The YAML parser loads while the request is under way.
        if (sha && base)
            void (0,unavailable/* ahead */.Uc)(Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(21)]).then(__webpack_require__.bind(__webpack_require__, 21)));
    }
    waitForChange(plan, ms) {
        return this.#watcher.waitForChange(plan, ms);
    }
    async read(target, readingBegan) {
        const github = this.#github;
        const { settings, runner } = this.#request;
        const { sha, testMerge, rulesOf, mustReport, pull } = target;
        if (pull)
            this.readAhead(sha, undefined, pull.baseBranch);
        const commits = testMerge?.hasChecks ? [sha, testMerge.sha] : [sha];
        // Settled rather than raced, so that the same failure is named on every run.
        const [reported, rules] = await Promise.allSettled([
            Promise.all(commits.map((commit) => readSnapshot(github, commit, target.repository))),
            rulesOf === undefined ? [] : readRequiredChecks(github, rulesOf)
        ]);
        if (reported.status === 'rejected')
            throw reported.reason;
        if (rules.status === 'rejected')
            throw rules.reason;
        const required = rules.value;
        const snapshots = await Promise.all(reported.value.map((one) => withPinnedApps(github, one, required)));
        const snapshot = snapshots.reduce((head, merge) => ({
            ...head,
            suites: [...head.suites, ...merge.suites],
            statuses: [...head.statuses, ...merge.statuses]
        }));
        const own = await findOwnJob(github, snapshot, runner, settings.check_run_id, mustReport && required.length > 0);
        const workflows = await workflowFacts(github, this.#request, target, snapshot, own);
        const { tally, pending, arrivals } = await countChecks(snapshot, own, { required, mustReport }, this.#request, workflows);
        // If the runner's clock is behind GitHub's, when the gate first saw something bounds its age.
        const newest = arrivals.reduce((latest, { key, at }) => {
            if (!this.#firstSeen.has(key))
                this.#firstSeen.set(key, readingBegan);
            return Math.max(latest, Math.min(at, this.#firstSeen.get(key) ?? at));
        }, -Infinity);
        // A check that is missing may be the first to report on the test merge.
        const isWatched = testMerge && !testMerge.hasChecks && tally.missing.count > 0;
        const unreported = isWatched
            ? [{ repository: github.repository, sha: testMerge.sha, suites: [], statuses: [] }]
            : [];
        return {
            tally: { ...tally, quiet_ms: arrivals.length ? Math.max(0, Math.floor(readingBegan - newest)) : null },
            plan: planWatch(github, [...snapshots, ...unreported], pending, own, settings.checks === 'all')
        };
    }
}


/***/ }),

/***/ 623:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: function() { return /* binding */ folderNamed; },
/* harmony export */   EB: function() { return /* binding */ anyOf; },
/* harmony export */   ch: function() { return /* binding */ fileNamed; }
/* harmony export */ });
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
/** Matches a path whose last part is, as a whole, one of these. */
const fileNamed = (...patterns) => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})$`);
/** Matches a path that lies below a folder with one of these names. */
const folderNamed = (...patterns) => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})/`);


/***/ }),

/***/ 8533:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: function() { return /* binding */ runsTests; },
/* harmony export */   Ig: function() { return /* binding */ isChore; },
/* harmony export */   kO: function() { return /* binding */ isCheckingCommand; },
/* harmony export */   mB: function() { return /* binding */ isCheckingName; }
/* harmony export */ });
const words = (...lists) => `(?:${lists.join(' ').split(' ').join('|')})`;
const TEST_TOOLS = words('jest vitest mocha jasmine ava tap karma c8 nyc borp uvu playwright(?!\\sinstall) cypress(?!\\sinstall)', 'pytest py\\.test unittest nosetests tox nox gotestsum ginkgo nextest tarpaulin llvm-cov rspec phpunit ctest bats');
const OTHER_TOOLS = words('eslint tslint oxlint biome stylelint xo standard tsc vue-tsc tsd knip publint prettier(?=.*\\s(?:--check|-c|-l)\\b)', 'ruff flake8 pylint mypy pyright bandit pre-commit (?:black|isort)(?=.*--check) coverage\\s(?:run|report)', 'golangci-lint staticcheck govulncheck clippy rubocop shellcheck actionlint yamllint markdownlint codespell semgrep');
const TEST_WORDS = words('tests? specs? e2e unittests? coverage');
const OTHER_WORDS = words('lint(?:ers?|ing)? checks? type-?checks? verify validate vet audit');
const RUNNERS = words('npm pnpm yarn bun deno node turbo nx lerna ng make just task rake go cargo cross dotnet swift mix bazel', 'mvnw? gradlew? sbt ant hatch pdm composer manage\\.py setup\\.py');
const tool = (tools) => `(?:^|[\\s/])${tools}(?![\\w./-])`;
const task = (names) => `(?:^|[\\s/])${RUNNERS}\\s(?:.*[\\s:_-])?${names}(?![\\w./])`;
const script = (names) => `^(?:(?:ba|z)?sh\\s|python3?\\s|node\\s)?\\S*(?<![a-z])${names}(?![a-z])[^\\s/]*\\.\\w+(?:\\s|$)|^\\S*/${names}(?:\\s|$)`;
const RUNS_TESTS = new RegExp([tool(TEST_TOOLS), task(TEST_WORDS), script(TEST_WORDS), '^npm t$'].join('|'));
const RUNS_OTHER_CHECK = new RegExp([
    tool(OTHER_TOOLS),
    task(OTHER_WORDS),
    script(OTHER_WORDS),
    /\b(?:mvnw?|gradlew?)\b|\bcargo\b.*\bfmt\b|\b(?:cargo|go) build\b/.source
].join('|'));
const PREPARES = /^(?:\S+\s+){0,3}(?:install|add|ci|i|get|download|uninstall)\b(?<!\brun ci|\bmvnw?\b.*)|\s--(?:version|help|fix|write)\b/;
const HOUSEKEEPING = /^(?:rm|cp|mv|mkdir|cd|ls|cat|touch|chmod|export|source|kill|pkill|sleep|curl|wget|git|grep|tee|apt|apt-get|brew|which)(?:\s|$)/;
const CHECKING_NAME = new RegExp(`(?<![a-z])(?:${TEST_WORDS}|${OTHER_WORDS}|${TEST_TOOLS}|${OTHER_TOOLS}|testing|codeql)(?![a-z])`);
const CHORE_NAME = new RegExp(`(?<![a-z])${words('upload(?:ing)? download publish deploy release install set.?up cache comment notify post send archive save store', 'reports? results? summary badge artifacts? logs? clean(?:.?up)? prepare start stop generate fix watch update', 'check.?out codecov coveralls fetch harden wait')}(?![a-z])`);
function runsTests(command) {
    return RUNS_TESTS.test(command) && !isChore(command);
}
function isChore(command) {
    return HOUSEKEEPING.test(command) || PREPARES.test(command);
}
function isCheckingCommand(command) {
    return (RUNS_TESTS.test(command) || RUNS_OTHER_CHECK.test(command)) && !isChore(command);
}
/** For the name of a step, job, script or action. "Upload test results" checks nothing. */
function isCheckingName(name) {
    const plain = name
        .slice(0, 200)
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase();
    return CHECKING_NAME.test(plain) && !CHORE_NAME.test(plain);
}


/***/ }),

/***/ 6767:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZI: function() { return /* binding */ MAY_HOLD_KIND; },
/* harmony export */   hS: function() { return /* binding */ kindOfSteps; },
/* harmony export */   ot: function() { return /* binding */ isGateStep; },
/* harmony export */   p6: function() { return /* binding */ isBookkeepingCheck; }
/* harmony export */ });
/* unused harmony exports isAgentStep, commandsInStep */
/* harmony import */ var _contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(623);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8533);


/** The makers' own actions for Claude, Codex, Gemini and opencode. */
const AGENT_ACTION = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/anthropics\/claude-code(?:-base)?-action|openai\/codex-action/, /google-github-actions\/run-gemini-cli|google-gemini\/gemini-cli-action|(?:sst|anomalyco)\/opencode\/github/);
/** Labels, titles, assignees, stale pull requests, release notes, licences and sign-offs. */
const BOOKKEEPING_ACTION = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/actions\/(?:labeler|stale|first-interaction|add-to-project)|release-drafter\/release-drafter|dependabot\/fetch-metadata/, /[\w-]+\/[\w-]*(?:label(?:s|l?er)?|auto-assign|auto-author-assign|auto-request-review|lock-threads)(?![a-z])/, /[\w-]+\/[\w-]*(?:semantic-pull-request|(?:pr|pull-request)-(?:title|name|lint|size)|conventional-commit|commitlint)/, /contributor-assistant\/github-action|cla-assistant\/github-action|[\w-]+\/(?:[\w-]+-)?(?:dco|cla)(?![a-z])/);
/** They only prepare for other steps. */
const COMPANION_ACTION = /^(?:actions\/(?:checkout|create-github-app-token)|step-security\/harden-runner)@/i;
/** No other action has these, so they show this gate under any name, as in a fork. */
const GATE_INPUT = /accept_label|weakened_checks|verify_command|prove_change|implementation_completed|own_status/;
const BOOKKEEPING_CHECK = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/(?:license|licence|verification)\/cla(?:-signed)?|cla(?:[/ -].*)?|(?:easy|ocp?)cla|.* CLA(?: Check)?|dco|eclipsefdn\/eca/, /wip|semantic pull request|task-list-completed|pullapprove|code-review\/reviewable|policy-bot:.*|kodiakhq:.*/, /coderabbit|cursor bugbot|(?:greptile|sourcery|devin|seer code) review|graphite ?\/.*|mergify .*|rule: .* \(\w+\)/);
const startsWith = (pattern) => new RegExp(`^(?:${pattern.source})`, 'i');
const [AGENT_STEP, BOOKKEEPING_STEP] = [startsWith(AGENT_ACTION), startsWith(BOOKKEEPING_ACTION)];
/** A workflow file without any of these words holds no such job, and need not be parsed. */
const MAY_HOLD_KIND = new RegExp((0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(AGENT_ACTION, BOOKKEEPING_ACTION, GATE_INPUT, /proof-of-done@/).source, 'i');
/** For the check or status of another app than Actions. */
const isBookkeepingCheck = (name) => new RegExp(`^(?:${BOOKKEEPING_CHECK.source})$`, 'i').test(name);
const isAgentStep = ({ uses = '' }) => AGENT_STEP.test(uses);
const isGateStep = ({ uses = '', with: inputs }) => /\/proof-of-done@/i.test(uses) || (uses !== '' && Object.keys(inputs).some((name) => GATE_INPUT.test(name)));
/** The commands of a step's script, without quoted text and those that only print or ask. */
function commandsInStep({ run = '' }) {
    const commands = run.replace(/"[^"]*"|'[^']*'|#.*/g, '').split(/[\n;&|]+/);
    return commands.flatMap((command) => (/^\s*(?:echo|if|\[|test)\s/.test(command) ? [] : command.trim().slice(0, 400)));
}
function stepRunsTests(step) {
    const { uses = '', with: inputs } = step;
    return (commandsInStep(step).some(_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .Ev) ||
        'verify_command' in inputs ||
        (uses.startsWith('./') && (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheckingName */ .mB)(uses)));
}
const checksSomething = (step) => stepRunsTests(step) || commandsInStep(step).some(_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheckingCommand */ .kO) || (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheckingName */ .mB)(step.uses ?? '');
function kindOfSteps(steps) {
    if (steps.some(stepRunsTests))
        return undefined;
    if (steps.some(isAgentStep))
        return 'agent';
    if (steps.some(isGateStep))
        return steps.some((step) => !isGateStep(step) && checksSomething(step)) ? undefined : 'gate';
    const own = steps.filter(({ uses = '' }) => !COMPANION_ACTION.test(uses));
    return own.length && own.every(({ uses = '' }) => BOOKKEEPING_STEP.test(uses)) ? 'bookkeeping' : undefined;
}


/***/ }),

/***/ 3543:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m_: function() { return /* binding */ PULL_REQUEST_EVENTS; },
  Ew: function() { return /* binding */ hasPathFilter; },
  d_: function() { return /* binding */ scalar; },
  G: function() { return /* binding */ triggers; },
  TQ: function() { return /* binding */ wouldRun; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/wildcards.ts
var wildcards = __webpack_require__(7565);
;// CONCATENATED MODULE: ./src/workflows/filters.ts
// The patterns of GitHub's branch and path filters, which are neither globs nor regular expressions.

/** Folders, a wildcard, or one character with its optional `?` or `+`. */
const TOKEN = /(?<=^|\/)\*\*\/|\*\*?|(\[[^\]]*\]|\\[*?+[\]!\\]|[^*?+[\\])([?+]?)/guy;
const BRACKETS = /^\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[a-zA-Z\d])+\]$/;
const WILDCARDS = {
    '*': { ...wildcards/* ANYTHING */.n0, accepts: (character) => character !== '/' },
    '**': wildcards/* ANYTHING */.n0,
    // GitHub's own examples have this stand for no folder too.
    '**/': { ...wildcards/* ANYTHING */.n0, endsWith: '/' }
};
function oneOf(brackets) {
    if (!BRACKETS.test(brackets))
        return undefined;
    const ranges = [...brackets.matchAll(/(\w)(?:-(\w))?/g)].map(([, first = '', last = first]) => ({ first, last }));
    if (ranges.some(({ first, last }) => first > last))
        return undefined;
    return { accepts: (character) => ranges.some(({ first, last }) => first <= character && character <= last) };
}
function pieceOf([token, character, quantifier]) {
    if (character === undefined)
        return WILDCARDS[token];
    const piece = character.startsWith('[') ? oneOf(character) : (0,wildcards/* literal */.eu)(character.replace(/^\\/, ''));
    return piece && { ...piece, isOptional: quantifier === '?', repeats: quantifier === '+' };
}
function readPattern(text) {
    const body = text.replace(/^!/, '');
    const tokens = [...body.matchAll(TOKEN)];
    const pieces = tokens.map(pieceOf);
    const isWhole = body !== '' && tokens.map(([token]) => token).join('') === body;
    return isWhole && pieces.every((piece) => piece !== undefined) ? { isNegative: body !== text, pieces } : undefined;
}
/** False for what GitHub refuses, such as `c++`, and for what its documentation gives no meaning. */
const isValidPattern = (text) => readPattern(text) !== undefined;
/** Whether a list of valid patterns selects a name. The last one that matches decides. */
function filterMatcher(texts) {
    const patterns = texts.flatMap((text) => readPattern(text) ?? []);
    return (name) => {
        const characters = [...name];
        return patterns.findLast(({ pieces }) => (0,wildcards/* matchesWhole */.bP)(pieces, characters))?.isNegative === false;
    };
}

;// CONCATENATED MODULE: ./src/workflows/triggers.ts


const LONGEST_FILTER = 2 ** 14;
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const list = schemas/* union */.KCZ([schemas/* array */.YOg(scalar).min(1), scalar.transform((one) => [one])]);
const patterns = list.refine((all) => all.join('').length <= LONGEST_FILTER && all.every(isValidPattern));
const isPositive = (pattern) => !pattern.startsWith('!');
// GitHub demands a positive pattern, and does not say what `!` means in a list of what to ignore.
const included = patterns.refine((all) => all.some(isPositive)).optional();
const ignored = patterns.refine((all) => all.every(isPositive)).optional();
// Strict, because a key that is unknown here may be a filter.
const trigger = schemas/* strictObject */.rej({
    types: list.default(DEFAULT_TYPES),
    branches: included,
    'branches-ignore': ignored,
    paths: included,
    'paths-ignore': ignored,
    tags: schemas/* unknown */.L5J().optional(),
    'tags-ignore': schemas/* unknown */.L5J().optional()
})
    .refine((keys) => !(keys.branches && keys['branches-ignore']) && !(keys.paths && keys['paths-ignore']));
/** A workflow's `on`, by event. */
const triggers = schemas/* union */.KCZ([
    list.transform((names) => Object.fromEntries(names.map((name) => [name, null]))),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
])
    .pipe(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* preprocess */.vkY((keys) => keys ?? {}, trigger.nullable().catch(null))));
/** A workflow with several triggers gets the first of these that any earns. */
const TRIGGER_RESULTS = ['runs', 'unknown', 'may_run', 'path_filtered', 'branch_filtered', 'no_trigger'];
const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target'];
const hasPathFilter = (keys) => Boolean(keys?.paths ?? keys?.['paths-ignore']);
function letsThrough(only, except, names) {
    const matches = filterMatcher(only ?? except ?? []);
    return !(only ?? except) || names.some((name) => matches(name) === Boolean(only));
}
function resultOn(keys, { branch, paths }) {
    if (!keys)
        return keys === null ? 'unknown' : 'no_trigger';
    const isForTags = (keys.tags ?? keys['tags-ignore']) && !(keys.branches ?? keys['branches-ignore']);
    if (isForTags || !keys.types.includes('synchronize'))
        return 'no_trigger';
    if (!letsThrough(keys.branches, keys['branches-ignore'], [branch]))
        return 'branch_filtered';
    if (!paths && hasPathFilter(keys))
        return 'unknown';
    if (!letsThrough(keys.paths, keys['paths-ignore'], paths ?? []))
        return 'path_filtered';
    return keys.types.includes('opened') ? 'runs' : 'may_run';
}
function wouldRun(on, events, occasion) {
    const results = events.map((event) => resultOn(on[event], occasion));
    return TRIGGER_RESULTS.find((result) => results.includes(result)) ?? 'no_trigger';
}


/***/ })

};
;