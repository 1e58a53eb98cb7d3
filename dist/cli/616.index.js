"use strict";
exports.id = 616;
exports.ids = [616,21];
exports.modules = {

/***/ 9643:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: function() { return /* binding */ textAt; },
/* harmony export */   L9: function() { return /* binding */ readWorkflows; },
/* harmony export */   Wh: function() { return /* binding */ readProject; },
/* harmony export */   e8: function() { return /* binding */ invalidFilesIn; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2857);
/* harmony import */ var _contract_version_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3382);
/* harmony import */ var _inputs_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8463);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1145);
/* harmony import */ var _workflows_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21);








const table = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().catch('')).catch({});
const manifest = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ scripts: table, dependencies: table, devDependencies: table });
/** The first whose files all exist is the project's. A package.json counts only if it has a test script. */
const TOOLCHAINS = [
    ['package.json pnpm-lock.yaml', 'pnpm test', 'corepack enable && pnpm install --frozen-lockfile'],
    ['package.json yarn.lock', 'yarn test', 'corepack enable && yarn install --frozen-lockfile'],
    ['package.json bun.lock', 'bun run test', 'bun install --frozen-lockfile'],
    ['package.json package-lock.json', 'npm test', 'npm ci'],
    ['package.json', 'npm test', 'npm install --no-package-lock'],
    ['uv.lock', 'uv run pytest', 'pipx install uv'],
    ['poetry.lock', 'poetry run pytest', 'pipx install poetry && poetry install'],
    ['Cargo.toml', 'cargo test'],
    ['go.mod', 'go test ./...'],
    ['pom.xml', 'mvn --batch-mode test'],
    ['gradlew', './gradlew test'],
    ['build.gradle', 'gradle test'],
    ['build.gradle.kts', 'gradle test'],
    ['requirements.txt', 'python -m pytest', 'pip install pytest -r requirements.txt'],
    ['pyproject.toml', 'python -m pytest', 'pip install pytest -e .'],
    ['setup.py', 'python -m pytest', 'pip install pytest -e .'],
    ['pytest.ini', 'python -m pytest', 'pip install pytest'],
    ['tests/pytest.ini', 'python -m pytest', 'pip install pytest'],
    ['Makefile', 'make test']
];
const textAt = (path) => {
    const file = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path, 2 ** 20, { fatal: false });
    return 'text' in file ? file.text.replaceAll('\r\n', '\n') : undefined;
};
const manifestIn = (root) => manifest.safeParse((0,_inputs_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(textAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, 'package.json')) ?? '')).data;
/** What a project's own files say of how it is tested, and of where it takes this program from. */
function readProject(root) {
    const { scripts, dependencies, devDependencies } = manifestIn(root) ?? {};
    const has = (name) => name === 'package.json'
        ? /^(?!echo [^&]*(?:&& exit \d)?$)./.test(scripts?.test ?? '')
        : name === 'Makefile'
            ? /^test:/m.test(textAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name)) ?? '')
            : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name));
    const [, test, install] = TOOLCHAINS.find(([files]) => files.split(' ').every(has)) ?? [];
    const source = { ...dependencies, ...devDependencies }['proof-of-done'] ?? '';
    const [, repository, ref = `v${parseInt(_contract_version_js__WEBPACK_IMPORTED_MODULE_7__/* .VERSION */ .x)}`] = /^(?:github:|git\+\w+:\/\/(?:git@)?github\.com\/)?([\w-]+\/[\w.-]+?)(?:\.git)?(?:#semver:.*|#(.+))?$/.exec(source) ?? [];
    return { toolchain: test ? { test, install } : undefined, uses: repository && `${repository}@${ref}` };
}
function readWorkflows(root) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, _sources_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOW_FOLDER */ .xi);
    const names = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(folder)?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
    return names
        .filter((name) => /\.ya?ml$/.test(name))
        .map((name) => {
        const source = textAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) ?? '';
        return { path: `${_sources_github_workflow_files_js__WEBPACK_IMPORTED_MODULE_4__/* .WORKFLOW_FOLDER */ .xi}/${name}`, source, workflow: (0,_workflows_parse_js__WEBPACK_IMPORTED_MODULE_5__.parseWorkflow)(source) };
    });
}
/** A sentence for each file that might have named the test command, had it been valid. */
function invalidFilesIn(root, workflows) {
    const isManifestInvalid = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, 'package.json')) && !manifestIn(root);
    return [
        ...(isManifestInvalid ? ['package.json is not valid JSON, and was left out.'] : []),
        ...workflows.flatMap(({ path, workflow }) => workflow.fault ? `${path} is not a valid workflow, and was left out.` : [])
    ];
}


/***/ }),

/***/ 4662:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: function() { return /* binding */ guessedJob; },
  X: function() { return /* binding */ testJobIn; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/workflows/job-kinds.ts
var job_kinds = __webpack_require__(6767);
// EXTERNAL MODULE: ./src/workflows/triggers.ts + 1 modules
var triggers = __webpack_require__(3543);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 29 modules
var dist = __webpack_require__(438);
;// CONCATENATED MODULE: ./src/hosts/init/matrix.ts
// One row of a job's matrix, and the job as it is for that row.


/** GitHub's own limit. */
const MOST_ROWS = 256;
const NOT_RELEASED = /nightly|beta|alpha|canary|dev\b|-ea\b|rc\d|pypy|graal|\dt"|"\w*(?:experimental|unstable)\w*":true/i;
const rows = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).default([]);
const matrixSchema = schemas/* object */.Ikc({ include: rows, exclude: rows }).catchall(schemas/* array */.YOg(schemas/* unknown */.L5J()));
function rowsOfMatrix(matrix) {
    const parsed = matrixSchema.safeParse(matrix ?? {}).data;
    if (!parsed || JSON.stringify(parsed).includes('${{'))
        return [];
    const { include, exclude, ...axes } = parsed;
    const product = Object.entries(axes).reduce((all, [axis, values]) => all.slice(0, MOST_ROWS).flatMap((row) => values.map((value) => ({ ...row, [axis]: value }))), [{}]);
    const agrees = (row, other) => Object.keys(other).every((key) => !(key in axes) || JSON.stringify(row[key]) === JSON.stringify(other[key]));
    if (!Object.keys(axes).length)
        return include.length ? include : [{}];
    const kept = product.filter((row) => !exclude.some((other) => agrees(row, other)));
    const widened = kept.map((row) => Object.assign({}, row, ...include.filter((one) => agrees(row, one))));
    return [...widened, ...include.filter((one) => !kept.some((row) => agrees(row, one)))];
}
const contextOf = (values) => JSON.parse(JSON.stringify(values), dist/* data.reviver */.p.eD);
/** Undefined if the expression needs more than is known. */
function matrix_valueOf(expression, known) {
    if (/\brunner\.(?!os\b)|\bgithub\.(?!(?:event_name|ref)\b)/.test(expression))
        return undefined;
    try {
        const parsed = new dist/* Parser */.iX(new dist/* Lexer */.JG(expression).lex().tokens, Object.keys(known), []).parse();
        return new dist/* Evaluator */.oi(parsed, contextOf(known)).evaluate();
    }
    catch {
        return undefined;
    }
}
const plainValueOf = (value) => JSON.parse(JSON.stringify(value, dist/* data.replacer */.p.$U)) ?? '';
/** What is left of an expression that needs more than the matrix. */
const withLiterals = (expression, known) => expression.replace(/(?<![\w.-])matrix(?:\.[\w-]+|\['[^']*'\])+/g, (path) => {
    const value = matrix_valueOf(path, known);
    const text = value?.coerceString() ?? '';
    return !text || value instanceof dist/* data.StringData */.p.uQ ? `'${text.replaceAll("'", "''")}'` : text;
});
/** A job with one row of its matrix filled in. */
class OneRow {
    #known;
    os;
    constructor(matrix, runsOn) {
        this.#known = { matrix };
        const runner = JSON.stringify(this.filled(runsOn) ?? '');
        this.os = /windows/i.test(runner) ? 'Windows' : /macos/i.test(runner) ? 'macOS' : 'Linux';
        this.#known = { matrix, runner: { os: this.os }, github: { event_name: 'pull_request', ref: 'refs/pull/1/merge' } };
    }
    filled(value) {
        if (Array.isArray(value))
            return value.map((item) => this.filled(item));
        if (typeof value === 'object' && value)
            return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.filled(inner)]));
        if (typeof value !== 'string' || !value.includes('matrix'))
            return value;
        const whole = matrix_valueOf(/^\$\{\{((?:(?!\}\})[^])*)\}\}\s*$/.exec(value)?.[1] ?? '?', this.#known);
        if (whole)
            return plainValueOf(whole);
        return value.replace(/\$\{\{([^]*?)\}\}/g, (text, expression) => expression.includes('matrix')
            ? (matrix_valueOf(expression, this.#known)?.coerceString() ?? withLiterals(text, this.#known))
            : text);
    }
    /** Whether an `if` holds on a pull request or, where that depends on more, what is left of it. */
    condition(text) {
        if (text === undefined)
            return true;
        const value = matrix_valueOf(`!!(${text.replace(/^\s*\$\{\{|\}\}\s*$/g, '')})`, this.#known);
        return value ? value.coerceString() === 'true' : withLiterals(text, this.#known);
    }
}
/** Linux where it can, then a released version, and the newest. None if the matrix is computed. */
function rowsByPreference(matrix, runsOn) {
    const all = rowsOfMatrix(matrix);
    // A row with more or fewer values than the first is a special case.
    const usualSize = Object.keys(all[0] ?? {}).length;
    const ranked = all.map((row) => {
        const [text, one] = [JSON.stringify(row), new OneRow(row, runsOn)];
        const faults = [one.os !== 'Linux', NOT_RELEASED.test(text), !text.includes('"stable"')].map(Number).join('');
        const versions = Object.values(row).filter((value) => /^v?\d[\d.x]*$/.test(String(value)));
        return { one, rank: `${faults} ${Math.abs(Object.keys(row).length - usualSize)}`, versions: versions.join(' ') };
    });
    const compare = new Intl.Collator('en', { numeric: true }).compare;
    return ranked.sort((a, b) => compare(a.rank, b.rank) || compare(b.versions, a.versions)).map(({ one }) => one);
}

// EXTERNAL MODULE: ./src/hosts/init/test-script.ts
var test_script = __webpack_require__(7382);
;// CONCATENATED MODULE: ./src/hosts/init/test-job.ts
// What the proof's workflow takes over from the job that runs a project's tests.






const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const test_job_text = triggers/* scalar */.d_.optional().catch(undefined);
const runSettings = { shell: test_job_text, 'working-directory': test_job_text };
const shared = {
    env: table,
    permissions: table,
    defaults: schemas/* object */.Ikc({ run: schemas/* object */.Ikc(runSettings) })
        .optional()
        .catch(undefined)
};
const step = schemas/* looseObject */._H3({ name: test_job_text, if: test_job_text, uses: test_job_text, run: test_job_text, ...runSettings, env: table.optional() });
const workflowSchema = schemas/* object */.Ikc({
    ...shared,
    on: schemas/* object */.Ikc({ pull_request: table }).catch({ pull_request: {} }),
    jobs: table
});
const jobSchema = schemas/* looseObject */._H3({ ...shared, strategy: table, steps: schemas/* array */.YOg(schemas/* unknown */.L5J()).catch([]) });
const IS_CALLED_TESTS = /^(?:run )?(?:unit )?tests?$/i;
/** Such a job or step is not for every pull request. */
const NEEDS_LABEL = /\.labels?\b/;
function isTestStep({ run = '', shell = '', if: condition = '' }, env) {
    const script = run.replace(/\$\{\{ env\.(\w+) \}\}/g, (_, name) => test_job_text.parse(env[name]) ?? '');
    const isPortable = /^(?:$|bash|sh\b|cmd|pwsh)/.test(shell) && !script.includes('$env:');
    return isPortable && !NEEDS_LABEL.test(condition) && (0,test_script/* holdsTests */.S1)(script);
}
/** The steps that run for this row, on a pull request. */
function stepsFor(row, steps) {
    return steps.flatMap((written) => {
        const condition = row.condition(step.safeParse(written).data?.if);
        const filled = step.safeParse(row.filled(written)).data;
        if (!filled || !condition)
            return [];
        // Parsing puts the keys in an order of its own.
        return { ...table.parse(written), ...filled, if: condition === true ? undefined : condition };
    });
}
const unlessEmpty = (values) => (Object.keys(values).length ? values : undefined);
function recipeOf(file, job) {
    const isGateOrAgent = job.steps.some((one) => (0,job_kinds/* isGateStep */.ot)(one) || (0,job_kinds/* isAgentStep */.uC)(one));
    if (job.needs.length || isGateOrAgent || NEEDS_LABEL.test(job.if ?? ''))
        return undefined;
    const settings = workflowSchema.parse(file.workflow.values);
    const written = jobSchema.parse(table.parse(settings.jobs[job.id]));
    for (const row of rowsByPreference(written.strategy.matrix, written['runs-on'])) {
        const recipe = row.condition(job.if) && recipeFor(row, settings, written);
        if (!recipe)
            continue;
        const remarks = [...file.source.matchAll(/uses: (\S+) +(#.*)/g)].map(([, action = '', remark]) => [action, ` ${remark}`]);
        return { ...recipe, source: `the job "${job.id}" of ${file.path}`, remarks: new Map(remarks) };
    }
    return undefined;
}
function recipeFor(row, file, job) {
    const env = table.parse(row.filled({ ...file.env, ...job.env }));
    const defaults = schemas/* object */.Ikc(runSettings).parse(row.filled({ ...file.defaults?.run, ...job.defaults?.run }));
    const steps = stepsFor(row, job.steps);
    const tests = steps.filter((one) => isTestStep({ ...defaults, ...one }, env));
    const chosen = tests.find(({ name = '' }) => IS_CALLED_TESTS.test(name)) ?? tests[0];
    if (!chosen)
        return undefined;
    const before = steps
        .slice(0, steps.indexOf(chosen))
        .filter((one) => !tests.includes(one) && !one.uses?.includes('/upload-'));
    const { run = '', shell = '', 'working-directory': folder } = { ...defaults, ...chosen };
    const buildStep = before.findLast((one) => !one.if && (0,test_script/* holdsBuild */.vK)(one.run ?? '') && one['working-directory'] === chosen['working-directory']);
    const { run: build = '' } = buildStep ?? {};
    // A step's `cd` does not outlast it.
    const building = /\bcd /.test(build) ? `(${build.trim().replaceAll('\n', ' && ')})` : build.trim();
    const { install, command: script } = (0,test_script/* splitScript */.QR)(buildStep ? `${building}\n${run.trim()}` : run.trim());
    const checkedOutTo = test_job_text.parse(table.parse(before.find(({ uses }) => uses?.includes('/checkout@'))?.with).path);
    const command = checkedOutTo && !folder ? `cd "$GITHUB_WORKSPACE"\n${script}` : script;
    const testEnv = unlessEmpty({ ...buildStep?.env, ...chosen.env });
    const installStep = { run: install, 'working-directory': chosen['working-directory'], env: testEnv };
    return {
        filters: Object.fromEntries(Object.entries(file.on.pull_request).filter(([key]) => key !== 'types')),
        permissions: Object.entries({ ...file.permissions, ...job.permissions }).flatMap(([name, access]) => access === 'read' || (name === 'packages' && access === 'write') ? name : []),
        job: {
            ...table.parse(row.filled({ 'runs-on': job['runs-on'], container: job.container, services: job.services })),
            env: unlessEmpty(env),
            defaults: unlessEmpty(defaults) && { run: defaults }
        },
        // The steps after a build may need it, so it then runs both here and in the command.
        steps: [...(buildStep === before.at(-1) ? before.slice(0, -1) : before), ...(install ? [installStep] : [])],
        testStep: { env: testEnv },
        // A login shell is how conda activates its environment.
        command: /^bash .*-(?:\w*l|-login)/.test(shell) ? `bash -l -eo pipefail -c ${(0,hosts/* shellWord */.r7)(command)}` : command,
        otherTests: tests.flatMap((one) => (one === chosen ? [] : (one.run ?? '').trim().replaceAll('\n', ' && '))),
        folder: folder ?? checkedOutTo
    };
}
const isMainWorkflow = ({ path }) => /\/(?:ci|tests?|main|build)\.ya?ml$/i.test(path);
/** The first job that runs tests on `pull_request`, and one on Linux before any other. */
function testJobIn(workflows) {
    const recipes = workflows
        .filter(({ workflow }) => !workflow.fault && workflow.on.pull_request?.types.some((type) => /^(?:opened|synchronize)$/.test(type)))
        .sort((one, other) => Number(isMainWorkflow(other)) - Number(isMainWorkflow(one)))
        .flatMap((file) => file.workflow.jobs.flatMap((job) => recipeOf(file, job) ?? []));
    return recipes.find(({ job }) => !/windows|macos/i.test(JSON.stringify(job['runs-on'] ?? ''))) ?? recipes[0];
}
function guessedJob({ test, install }) {
    return {
        source: "the project's files",
        filters: {},
        permissions: [],
        job: { 'runs-on': 'ubuntu-latest' },
        steps: [
            { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
            ...(install ? [{ run: install }] : [])
        ],
        testStep: {},
        command: test,
        otherTests: [],
        remarks: new Map()
    };
}


/***/ }),

/***/ 7382:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: function() { return /* binding */ onlyBuildsAndTests; },
/* harmony export */   QR: function() { return /* binding */ splitScript; },
/* harmony export */   S1: function() { return /* binding */ holdsTests; },
/* harmony export */   vK: function() { return /* binding */ holdsBuild; }
/* harmony export */ });
/* harmony import */ var _workflows_checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8533);
/* harmony import */ var _workflows_job_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6767);
// Which of a job's commands are its tests, and which of those the proof may run again and again.


/** Maven and Gradle test as they build, and a Makefile's target may have any name. */
const ALSO_TESTS = /\bmvnw?(?: (?:.* )?(?:package|verify|install)\b|(?: +-\S+)*$)|\bgradlew?\b.* (?:build|check)\b|\bmake \w*test/;
const RUNS_NO_TEST = /skipTests|test\.skip|-x test|--no-run|^coverage (?!run)/;
/** A script or a task whose name holds `test`, and that only prepares for the tests or checks the style. */
const OTHER_TASK = new RegExp([
    /(?:tests?[:_-]|-e |-s )(?:lint|format|typ|style|docs|size|mypy|flake8|ruff|pre-commit|deps|db\b|data\b|env\b)/
        .source,
    /(?:set-?up|prepare|seed|build|init|start|create)[:_-]tests?|tests?[:_-](?:set-?up|prepare|seed|build|init)/.source
].join('|'));
const BUILDS = /^(?:.*(?<!docker|podman)[ :/])?(?:build|compile|tsc)(?![a-z])(?!.*--noEmit)|^make$/;
const INSTALLS = /^(?:(?:npm|pnpm|yarn|bun|pip3?|python3? -m pip|uv(?: pip)?|poetry) (?:ci|i|install|sync)\b[^\n&|;\\]*(?:\n|&& ))+/;
/** In such a script, a line cannot be taken out by itself. */
const SPANS_LINES = /\\$|<<|^\s*(?:if|for|while|case)\b|[({]\s*$/m;
const commandsOf = (script) => (0,_workflows_job_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .commandsInStep */ .E0)({ run: script.replaceAll('\\\n', ' '), with: {} }).filter(Boolean);
const isTest = (command) => ((0,_workflows_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .Ev)(command) || ALSO_TESTS.test(command)) && !RUNS_NO_TEST.test(command) && !OTHER_TASK.test(command);
const isBuild = (command) => BUILDS.test(command) && !(0,_workflows_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isChore */ .Ig)(command);
const holdsTests = (script) => commandsOf(script).some(isTest);
const holdsBuild = (script) => commandsOf(script).some(isBuild);
/** Anything else may be harmless on a runner and do harm on a person's machine, as `git clean` does. */
const onlyBuildsAndTests = (script) => !script.includes('$') && commandsOf(script).every((one) => isTest(one) || isBuild(one) || /^cd [\w./-]+$/.test(one));
/** One install is enough, what follows the tests is no part of them, and all of them must run and be able to fail. */
function splitScript(script) {
    const install = INSTALLS.exec(script)?.[0] ?? '';
    const lines = script.slice(install.length).split('\n');
    const last = SPANS_LINES.test(script) ? -1 : lines.findLastIndex(holdsTests);
    const command = (last < 0 ? lines : lines.slice(0, last + 1)).join('\n');
    return {
        install: install.replace(/\s*(?:&& )?$/, ''),
        command: command.replace(/ --shard[= ]\d+\/\d+| \|\| true$| +$/gm, '')
    };
}


/***/ }),

/***/ 1145:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: function() { return /* binding */ readWorkflowFiles; },
/* harmony export */   WI: function() { return /* binding */ readEnabledWorkflows; },
/* harmony export */   xi: function() { return /* binding */ WORKFLOW_FOLDER; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9900);


const WORKFLOW_FOLDER = '.github/workflows';
const folder = zod__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    object: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        entries: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), oid: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), object: _blobs_js__WEBPACK_IMPORTED_MODULE_0__/* .blobReply */ .EE.nullish() }))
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
        field: `object(expression: $folder) { ... on Tree { entries { name type oid object { ${_blobs_js__WEBPACK_IMPORTED_MODULE_0__/* .BLOB */ .we} } } } }`,
        variables: { folder: ['String!', `${revision}:${WORKFLOW_FOLDER}`] },
        schema: folder
    }));
}
/** Whether each workflow that GitHub knows is enabled, by its file's name. */
function readEnabledWorkflows(github) {
    const workflow = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ workflows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(workflow) }).transform(({ workflows }) => workflows);
    return github.lasting.get('enabled workflows', async () => {
        const all = await github.list('/actions/workflows', 'actions', schema);
        return new Map(all.map(({ path, state }) => [path.slice(`${WORKFLOW_FOLDER}/`.length), state === 'active']));
    });
}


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
/* harmony export */   E0: function() { return /* binding */ commandsInStep; },
/* harmony export */   ZI: function() { return /* binding */ MAY_HOLD_KIND; },
/* harmony export */   hS: function() { return /* binding */ kindOfSteps; },
/* harmony export */   ot: function() { return /* binding */ isGateStep; },
/* harmony export */   p6: function() { return /* binding */ isBookkeepingCheck; },
/* harmony export */   uC: function() { return /* binding */ isAgentStep; }
/* harmony export */ });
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

/***/ 21:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UNREAD_WORKFLOW: function() { return /* binding */ UNREAD_WORKFLOW; },
/* harmony export */   parseWorkflow: function() { return /* binding */ parseWorkflow; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3543);



// A pull request can write these files, so the work that one can cause is bounded.
const LONGEST_FILE = 2 ** 19;
const MOST_ALIASES = 1000;
const text = _triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .scalar */ .d_.optional().catch(undefined);
const table = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
const common = { name: text, if: text, uses: text, 'continue-on-error': text, with: table.catch({}) };
const defaults = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ shell: text }) })
    .optional()
    .catch(undefined);
const step = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...common, id: text, run: text, shell: text });
/** Those of a `parallel` group count like any other. `at` is each one's place in the list. */
const steps = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(step.extend({ parallel: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(step).optional() }).catch({ with: {} }))
    .transform((all) => all.flatMap((one, index) => one.parallel?.map((inner, place) => ({ ...inner, at: [index, 'parallel', place] })) ?? { ...one, at: [index] }))
    .catch([]);
/** Each value of a variable, and each `include`, as a row. */
const matrix = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ include: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(table).optional(), exclude: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional() })
    .catchall(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()))
    .transform((variables) => [
    ...Object.entries(variables).flatMap(([key, values]) => key === 'include' || key === 'exclude' ? [] : values.map((value) => ({ [key]: value }))),
    ...(variables.include ?? [])
]);
const job = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...common,
    steps,
    defaults,
    needs: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((id) => [id])]).catch([]),
    'runs-on': zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    permissions: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    strategy: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        matrix: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([matrix, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().transform((given) => (given ? 'computed' : undefined))])
    })
        .optional()
        .catch(undefined)
});
const file = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: text,
    on: _triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .triggers */ .G.catch({}),
    defaults,
    jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((keys) => table.catch({}).parse(keys), job))
        .catch({}),
    runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ steps }).optional().catch(undefined)
});
/** The library takes quadratic time to find a repeated key, and to resolve aliases. */
function survey(document) {
    const found = { repeatsKey: false, lacksAnchor: false, aliases: 0 };
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias(_, { source }) {
            found.aliases++;
            found.lacksAnchor ||= !anchors.has(source);
        },
        Value: (_, { anchor }) => void anchors.add(anchor),
        Map(_, { items, anchor }) {
            anchors.add(anchor);
            found.repeatsKey ||= new Set(items.map(({ key }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.value : key))).size < items.length;
        }
    });
    return found;
}
const UNREAD_WORKFLOW = { on: {}, jobs: [], fault: 'too_large', lineOf: () => 1 };
function parseWorkflow(source) {
    const faulty = (fault) => ({ ...UNREAD_WORKFLOW, fault });
    if (source.length > LONGEST_FILE)
        return faulty('too_large');
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    try {
        const options = { lineCounter, uniqueKeys: false, merge: true, logLevel: 'error', prettyErrors: false };
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(source, options);
        if (document.errors.length)
            return faulty(document.errors[0]?.code === 'RESOURCE_EXHAUSTION' ? 'too_large' : 'not_yaml');
        const { repeatsKey, lacksAnchor, aliases } = survey(document);
        if (lacksAnchor)
            return faulty('not_yaml');
        if (aliases > MOST_ALIASES)
            return faulty('too_large');
        const values = table.catch({}).parse(document.toJS({ maxAliasCount: 10 * MOST_ALIASES }));
        const read = file.parse(values);
        const jobs = Object.entries(read.jobs).map(([id, keys]) => ({ id, permissions: values.permissions, ...keys }));
        const lineOf = (path) => {
            const node = document.getIn(path, true);
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && node.range)
                return lineCounter.linePos(node.range[0]).line;
            return path.length ? lineOf(path.slice(0, -1)) : 1;
        };
        const isValid = !repeatsKey && jobs.length > 0 && Object.keys(read.on).length > 0;
        return { ...read, jobs, values, lineOf, fault: isValid ? undefined : 'invalid' };
    }
    catch {
        // Aliases that expand without end, and nesting that exhausts the stack.
        return faulty('too_large');
    }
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