"use strict";
exports.id = 83;
exports.ids = [83,21];
exports.modules = {

/***/ 5612:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: function() { return /* binding */ contentOf; },
/* harmony export */   AJ: function() { return /* binding */ across; },
/* harmony export */   AO: function() { return /* binding */ withoutRenames; },
/* harmony export */   QJ: function() { return /* binding */ onBalance; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   Xz: function() { return /* binding */ isSubmodule; },
/* harmony export */   Zv: function() { return /* binding */ foldersAbove; },
/* harmony export */   wG: function() { return /* binding */ pathsOf; }
/* harmony export */ });
function contentOf(mode, id) {
    if (mode === '000000')
        return null;
    return mode === '100644' ? id : `${mode} ${id}`;
}
const idOf = (content) => content.slice(content.indexOf(' ') + 1);
const isSubmodule = (content) => content?.startsWith('160000 ') ?? false;
const pathsOf = (files) => files.map(({ path }) => path);
function changeOf(path, formerContent, content) {
    const status = formerContent === null ? 'added' : content === null ? 'deleted' : 'modified';
    return { path, status, content, formerContent };
}
/** What several changes in a row, oldest first, come to. One that a later one undid is left out. */
function onBalance(changes) {
    const byPath = new Map();
    for (const change of changes) {
        const first = byPath.get(change.path);
        byPath.set(change.path, first ? changeOf(change.path, first.formerContent ?? null, change.content) : change);
    }
    return [...byPath.values()].filter(({ content, formerContent }) => content !== formerContent);
}
/** As git lists them: a rename is also a deletion. */
function withoutRenames(changes) {
    return changes.flatMap((change) => change.previousPath ? [change, { path: change.previousPath, status: 'deleted', content: null }] : [change]);
}
/** From one side of a fork to the other, given what each changed since the fork. */
function across(theirs, ours) {
    const byPath = (changes) => new Map(changes.map((one) => [one.path, one]));
    const [before, after] = [byPath(theirs), byPath(ours)];
    // What a side left alone is as at the fork. Its content is there, and has no known id.
    const contentIn = (own, other) => own ? own.content : other?.status === 'added' ? null : '';
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((path) => {
        const [old, now] = [contentIn(before.get(path), after.get(path)), contentIn(after.get(path), before.get(path))];
        return old === now ? [] : { ...changeOf(path, old, now), formerContent: undefined };
    });
}
/** The folders above a path, outermost first. */
const foldersAbove = (path) => [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index));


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

/***/ 6083:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInit: function() { return /* binding */ runInit; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/github/workflow-files.ts
var workflow_files = __webpack_require__(1145);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/workflows/parse.ts
var parse = __webpack_require__(21);
// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/classify/wording.ts
var wording = __webpack_require__(1350);
// EXTERNAL MODULE: ./src/workflows/job-kinds.ts
var job_kinds = __webpack_require__(6767);
// EXTERNAL MODULE: ./src/contract/version.ts
var version = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
;// CONCATENATED MODULE: ./src/hosts/init/project.ts






const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().catch('')).catch({});
const manifest = schemas/* object */.Ikc({ scripts: table, dependencies: table, devDependencies: table });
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
    ['requirements.txt', 'python -m pytest', 'pip install pytest -r requirements.txt'],
    ['pyproject.toml', 'python -m pytest', 'pip install pytest -e .'],
    ['setup.py', 'python -m pytest', 'pip install pytest -e .'],
    ['pytest.ini', 'python -m pytest', 'pip install pytest'],
    ['tests/pytest.ini', 'python -m pytest', 'pip install pytest'],
    ['Makefile', 'make test']
];
const textAt = (path) => {
    const file = (0,files/* readText */.yR)(path, 2 ** 20, { fatal: false });
    return 'text' in file ? file.text.replaceAll('\r\n', '\n') : undefined;
};
/** What a project's own files say of how it is tested, and of where it takes this program from. */
function readProject(root) {
    const { scripts, dependencies, devDependencies } = manifest.safeParse((0,values/* parseJson */.qF)(textAt((0,external_node_path_.join)(root, 'package.json')) ?? '')).data ?? {};
    const has = (name) => name === 'package.json'
        ? /^(?!echo )./.test(scripts?.test ?? '')
        : name === 'Makefile'
            ? /^test:/m.test(textAt((0,external_node_path_.join)(root, name)) ?? '')
            : (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name));
    const [, test, install] = TOOLCHAINS.find(([files]) => files.split(' ').every(has)) ?? [];
    const source = { ...dependencies, ...devDependencies }['proof-of-done'] ?? '';
    const [, repository, ref = `v${parseInt(version/* VERSION */.x)}`] = /^(?:github:|git\+\w+:\/\/(?:git@)?github\.com\/)?([\w-]+\/[\w.-]+?)(?:\.git)?(?:#semver:.*|#(.+))?$/.exec(source) ?? [];
    return { toolchain: test ? { test, install } : undefined, uses: repository && `${repository}@${ref}` };
}

;// CONCATENATED MODULE: ./src/hosts/init/examples.ts







/** One of `examples/`, which the bundle carries beside itself. */
function example(name, uses) {
    const folder = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(process.argv[1] ?? '')), 'examples');
    return (textAt((0,external_node_path_.join)(folder, `${name}.yml`)) ?? '').replaceAll('OWNER/proof-of-done@v1', uses);
}
/** The check that holds no runner, for the workflows that a pull request starts. GitHub reads their names as patterns. */
function withoutWaiting(uses, workflows) {
    const names = [...workflows].flatMap(([path, { on, name = path, jobs }]) => {
        const isForTags = on.push?.tags !== undefined && !on.push.branches;
        const isStarted = Object.keys(on).some((event) => /^(?:pull_request|merge_group)/.test(event) || (event === 'push' && !isForTags));
        const isGate = jobs.some(({ steps }) => steps.some((step) => (0,job_kinds/* isGateStep */.ot)(step) && 'own_status' in step.with));
        return isStarted && !isGate ? `'${name.replace(/[*?+![\]\\]/g, '\\$&').replaceAll("'", "''")}'` : [];
    });
    if (!names.length)
        throw new usage/* UsageError */.eb('No workflow runs on pull requests, so nothing would start this check. Leave out --no-wait.');
    return example('required-check-without-waiting', uses).replace(/(?<=workflows: \[).*(?=\])/, () => [...new Set(names)].join(', '));
}
/** What each agent's own step leaves for the gate. Claude's is in its example. */
function stepFor({ uses: agent = '' }, uses) {
    const lines = example('claude', uses).trimEnd().split('\n');
    const step = lines.slice(lines.findIndex((line) => line.includes(`uses: ${uses}`)));
    if (agent.includes('claude-code-action'))
        return step;
    const common = step.slice(0, step.findIndex((line) => line.includes('#')));
    return agent.includes('gemini') ? [...common, '          ignore_uncommitted: .gemini/, gemini-artifacts/'] : common;
}
/** What to add to a job that runs an agent and has no gate. */
function adviceFor(path, job, uses, toolchain) {
    const agent = job.steps.findLast(job_kinds/* isAgentStep */.uC);
    if (!agent || job.steps.some(job_kinds/* isGateStep */.ot))
        return [];
    const { test = 'YOUR-TEST-COMMAND', install } = toolchain ?? {};
    const installs = job.steps.some(({ run = '' }) => /\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry) (?:ci|i|install|sync)\b/.test(run));
    const schema = /--json-schema .*/.exec(example('claude', uses))?.[0];
    const mayBeAsked = agent.uses?.includes('claude-code-action') && !JSON.stringify(agent.with).includes('--json-schema');
    const granted = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}).parse(job.permissions);
    const lacking = wording/* READ_PERMISSIONS */.Cb.filter((name) => !/read|write/.test(granted[name] ?? ''));
    const permissions = { ...granted, ...Object.fromEntries(lacking.map((name) => [name, 'read'])) };
    return [
        '',
        `${path}: the job "${job.id}" runs an agent. If it is meant to change code, end it with:`,
        '',
        ...(install && !installs ? [`      - run: ${install}`] : []),
        ...stepFor(agent, uses).map((line) => line.replaceAll('steps.claude.', `steps.${agent.id ?? 'agent'}.`).replace('npm test', test)),
        '',
        `${toolchain ? 'That test command is a guess' : `Replace ${test}`}: take the command, and the set-up that it needs, from your CI.`,
        ...(agent.id ? [] : ["Give the agent's step the line: id: agent"]),
        ...(mayBeAsked ? [`So that a question may pass, add to its claude_args: ${schema}`] : []),
        ...(agent.uses?.includes('codex') ? ['Codex commits nothing, so an earlier step must commit and push.'] : []),
        `Give the job these permissions${Object.keys(granted).length ? '' : ', and any write that the agent needs'}:`,
        '    permissions:',
        ...Object.entries(permissions).map(([name, access]) => `      ${name}: ${access}`)
    ];
}

;// CONCATENATED MODULE: ./src/hosts/init/run.ts










const DONE = `${workflow_files/* WORKFLOW_FOLDER */.xi}/done.yml`;
const CLICKS = [
    `1. Commit ${DONE}, and merge it into the default branch.`,
    '2. In GitHub, under Issues > Labels, create the label accept-weakened-checks.',
    '3. Under Settings > Rules > Rulesets, add a branch ruleset for the default branch.',
    '   Tick "Require status checks to pass", and add the check "Done".'
];
/** Writes the required check, and says what is left to do. */
function runInit(flags) {
    const root = (0,files/* findRoot */.wg)(process.cwd());
    if (!root)
        throw new usage/* UsageError */.eb('This folder is not in a git checkout. Run init in your project.');
    const project = readProject(root);
    const uses = flags.uses ?? project.uses ?? /uses: (\S+\/proof-of-done@\S+)/.exec(textAt((0,external_node_path_.join)(root, DONE)) ?? '')?.[1] ?? '';
    if (!/^[\w.-]+\/[\w./-]+@[\w./+-]+$/.test(uses))
        throw new usage/* UsageError */.eb('Name the action with --uses OWNER/REPO@REF, such as --uses OWNER/proof-of-done@v1.');
    const names = (0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, workflow_files/* WORKFLOW_FOLDER */.xi))?.isDirectory()
        ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, workflow_files/* WORKFLOW_FOLDER */.xi)).sort()
        : [];
    const paths = names
        .map((name) => `${workflow_files/* WORKFLOW_FOLDER */.xi}/${name}`)
        .filter((path) => /\.ya?ml$/.test(path) && path !== DONE);
    const workflows = new Map(paths.map((path) => [path, (0,parse.parseWorkflow)(textAt((0,external_node_path_.join)(root, path)) ?? '')]));
    const unread = [...workflows].flatMap(([path, { fault }]) => fault ? `${path} is not a valid workflow, and was left out.` : []);
    const text = flags.wait ? example('required-check', uses) : withoutWaiting(uses, workflows);
    const isSame = textAt((0,external_node_path_.join)(root, DONE)) === text;
    if (!isSame && (0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, DONE)) && !flags.force)
        throw new usage/* UsageError */.eb(`${DONE} exists, and differs. To overwrite it, add --force.`);
    try {
        if (!isSame)
            (0,files/* replaceFile */.fR)((0,external_node_path_.join)(root, DONE), text);
    }
    catch (error) {
        throw new usage/* UsageError */.eb(`${DONE} could not be written: ${(0,unavailable/* messageOf */.bD)(error)}.`);
    }
    const advice = [...workflows].flatMap(([path, { jobs }]) => jobs.flatMap((job) => adviceFor(path, job, uses, project.toolchain)));
    const lines = [
        isSame ? `${DONE} is up to date.` : `Wrote ${DONE}.`,
        ...unread,
        ...advice,
        '',
        'To finish:',
        ...CLICKS
    ];
    return { stdout: lines.map(report_text/* logLine */.BP).join('\n'), stderr: [], exitCode: 0 };
}


/***/ }),

/***/ 6109:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: function() { return /* binding */ sizeOf; },
/* harmony export */   A_: function() { return /* binding */ wasRewritten; },
/* harmony export */   H6: function() { return /* binding */ readStart; },
/* harmony export */   L4: function() { return /* binding */ modifiedAt; },
/* harmony export */   LZ: function() { return /* binding */ statsOf; },
/* harmony export */   TK: function() { return /* binding */ sizeName; },
/* harmony export */   Vd: function() { return /* binding */ isProgram; },
/* harmony export */   fR: function() { return /* binding */ replaceFile; },
/* harmony export */   g$: function() { return /* binding */ tooLarge; },
/* harmony export */   wg: function() { return /* binding */ findRoot; },
/* harmony export */   yR: function() { return /* binding */ readText; },
/* harmony export */   ye: function() { return /* binding */ inScratchFolder; },
/* harmony export */   zB: function() { return /* binding */ pathInRepository; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6740);





function sizeName(bytes) {
    if (bytes < 2 ** 20)
        return `${Math.round(bytes / 1024)} KiB`;
    return bytes < 2 ** 30 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 30} GiB`;
}
const tooLarge = (limitBytes) => ({ unread: `it is larger than ${sizeName(limitBytes)}` });
function isProgram(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** The size of a regular file; undefined for anything else, since a pipe or a device could block for ever. */
function sizeOf(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return stats.isFile() ? stats.size : undefined;
    }
    catch {
        return undefined;
    }
}
function statsOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function modifiedAt(path) {
    return statsOf(path)?.mtimeMs;
}
/** Whether it was written again some time after it was created. False where the file system keeps no time of birth. */
function wasRewritten(path) {
    const { birthtimeMs = 0, mtimeMs = 0 } = statsOf(path) ?? {};
    return birthtimeMs > 0 && mtimeMs - birthtimeMs > 1000;
}
function readText(path, limitBytes, { fatal = true } = {}) {
    const size = sizeOf(path);
    if (size === undefined)
        return { failure: 'missing', detail: 'does not exist or is not a file' };
    if (size > limitBytes)
        return { failure: 'unreadable', detail: `is larger than ${sizeName(limitBytes)}` };
    try {
        return { text: new TextDecoder('utf-8', { fatal }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) };
    }
    catch (error) {
        return { failure: 'unreadable', detail: `cannot be read as UTF-8 text (${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})` };
    }
}
async function readStart(path, bytes) {
    if (sizeOf(path) === undefined)
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: bytes - 1 })
        .toArray()
        .then((chunks) => Buffer.concat(chunks), () => undefined);
}
/** Where a write to `path` would land. A link may point at a file that does not exist yet. */
function behindLinks(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    return statsOf(path) ? behindLinks((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path))) : path;
}
/** Whole or not at all, through a link, and with the mode and owner that the file had. */
function replaceFile(path, text, modeIfNew = 0o666) {
    const target = behindLinks(path);
    const old = statsOf(target);
    const draft = `${target}.${process.pid}.tmp`;
    // A rename would not ask whether the file itself may be written.
    if (old)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(target, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { mode: old ? 0o600 : modeIfNew, flush: true });
        if (old && process.getuid?.() === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chownSync)(draft, old.uid, old.gid);
        if (old)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(draft, old.mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
/** The root of the checkout that holds `path`. It asks no git, so that "no checkout" differs from "no git". */
function findRoot(path, ceiling) {
    const stop = ceiling && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(ceiling);
    for (let folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, '.git')))
            return folder;
        if (folder === stop || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder))
            return undefined;
    }
}
/** A file's path as git writes it. Undefined if it lies outside the repository. */
function pathInRepository(root, file) {
    const real = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path) : path);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(real(root), real(file)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_3__.sep, '/');
    return path.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(path) ? undefined : path;
}
/** A place for what git insists on writing, outside the repository. A full or missing temporary folder is a cause, not a crash. */
async function inScratchFolder(use) {
    let folder;
    try {
        folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'proof-of-done-'));
        return await use(folder);
    }
    catch (error) {
        const detail = `the temporary folder cannot be written: ${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`;
        throw (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .isDiskFault */ .IT)(error) ? new _unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .Unavailable */ .$P('git', detail, { subkind: 'temporary_folder' }) : error;
    }
    finally {
        if (folder)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true }).catch(() => undefined);
    }
}


/***/ }),

/***/ 4193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: function() { return /* binding */ readBlobs; },
/* harmony export */   lV: function() { return /* binding */ MISSING; },
/* harmony export */   mR: function() { return /* binding */ blobIdOf; },
/* harmony export */   sP: function() { return /* binding */ NO_ROOM; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6740);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(196);




/** Leaves room below the limit on one command's output. */
const BATCH_BYTES = 64 * 2 ** 20;
const MISSING = { unread: 'the clone lacks its content' };
const NO_ROOM = { unread: `it lies past the first ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeName */ .TK)(BATCH_BYTES)}` };
/** The id that git gives these bytes, in the format of another id. */
function blobIdOf(bytes, like) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(like.length === 64 ? 'sha256' : 'sha1');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Null for a blob that is missing. */
function blobSizes(git, ids) {
    const parse = (output) => {
        const sizes = (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .each */ .__)((0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(output, '\n'), (line) => /^\w+ (?:blob (\d+)|missing)$/.exec(line) ?? undefined);
        return sizes?.length === ids.length ? sizes.map(([, size]) => (size ? Number(size) : null)) : undefined;
    };
    return git.read(['cat-file', '--batch-check'], parse, { input: `${ids.join('\n')}\n` });
}
/** In two processes, however many there are. The smallest come first, so that large ones crowd none of them out. */
async function readBlobs(git, ids, limitBytes) {
    const blobs = new Map();
    const unique = [...new Set(ids)];
    const sizes = unique.length ? await blobSizes(git, unique) : [];
    const all = unique.map((id, index) => ({ id, size: sizes[index] ?? -1 })).sort((one, other) => one.size - other.size);
    const wanted = [];
    let roomBytes = BATCH_BYTES;
    for (const { id, size } of all) {
        if (size < 0 || size > limitBytes)
            blobs.set(id, size < 0 ? MISSING : (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(limitBytes));
        else if ((roomBytes -= size) < 0)
            blobs.set(id, NO_ROOM);
        else
            wanted.push({ id, size });
    }
    if (!wanted.length)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(({ id }) => `${id}\n`).join('') });
    let end = -1;
    for (const { id, size } of wanted) {
        const start = end + 1 + `${id} blob ${size}\n`.length;
        end = start + size;
        blobs.set(id, output.subarray(start, end));
    }
    if (output.length !== end + 1)
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unavailable */ .$P('git', 'git cat-file was cut short');
    return blobs;
}


/***/ }),

/***/ 196:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: function() { return /* binding */ labelledIds; },
/* harmony export */   Tu: function() { return /* binding */ objectId; },
/* harmony export */   V0: function() { return /* binding */ records; },
/* harmony export */   XP: function() { return /* binding */ commits; },
/* harmony export */   __: function() { return /* binding */ each; },
/* harmony export */   _n: function() { return /* binding */ COMMIT_FORMAT; },
/* harmony export */   ls: function() { return /* binding */ configEntries; }
/* harmony export */ });
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);

// Parsers of git's output. Each returns undefined for output that is cut short or of another shape.
function records(output, terminator = '\0') {
    const all = output.split(terminator);
    return all.pop() === '' ? all : undefined;
}
function each(items, parse) {
    const parsed = items?.map(parse);
    return parsed?.every((item) => item !== undefined) ? parsed : undefined;
}
/** Null for no output, which is how git says that there is none. */
function objectId(output) {
    if (output === '')
        return null;
    return _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(output.trimEnd()) ? output.trimEnd() : undefined;
}
const COMMIT_FORMAT = '--format=%H,%ct,%P,%an';
function commits(output) {
    return each(records(output, '\n'), (line) => {
        const [, sha = '', seconds, parents = '', author = ''] = /^(\w+),(\d+),([\w ]*),(.*)$/s.exec(line) ?? [];
        if (!_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(sha))
            return undefined;
        return { sha, parents: parents ? parents.split(' ') : [], committedAt: Number(seconds) * 1000, author };
    });
}
/** Lines of an object id, a space and some text. */
function labelledIds(output) {
    return each(records(output, '\n'), (line) => {
        const space = line.indexOf(' ');
        return space > 0 && _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(line.slice(0, space)) ? [line.slice(0, space), line.slice(space + 1)] : undefined;
    });
}
/** `config -z --get-regexp`. A key with no value is true. */
function configEntries(output) {
    return each(records(output), (record) => {
        const [, key, value = 'true'] = /^([a-z]+\.[^\n]+)(?:\n(.*))?$/s.exec(record) ?? [];
        return key ? [key, value] : undefined;
    });
}


/***/ }),

/***/ 9900:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: function() { return /* binding */ blobReply; },
/* harmony export */   HP: function() { return /* binding */ fetchBlobs; },
/* harmony export */   Ro: function() { return /* binding */ fetchContents; },
/* harmony export */   we: function() { return /* binding */ BLOB; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2857);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5612);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4193);





/** GitHub gives a query ten seconds. */
const MOST_PER_REQUEST = 200;
const BLOB = '... on Blob { oid byteSize isTruncated text }';
/** Empty for an object that is no blob, such as a submodule's commit. */
const blobReply = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW.optional(),
    byteSize: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().default(0),
    isTruncated: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish()
});
async function askEach(github, names, fields, schema) {
    const replies = [];
    for (let start = 0; start < names.length; start += MOST_PER_REQUEST) {
        const batch = names.slice(start, start + MOST_PER_REQUEST);
        const answers = await github.ask({
            field: batch.map((_, index) => `b${index}: object(expression: $b${index}_) { ${fields} }`).join('\n'),
            variables: Object.fromEntries(batch.map((name, index) => [`b${index}_`, ['String!', name]])),
            schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), schema.nullable())
        });
        replies.push(...batch.map((_, index) => answers[`b${index}`] ?? null));
    }
    return replies;
}
/** GraphQL cuts a long text short and gives only UTF-8, and REST does neither. */
async function bytesOf(github, id, text) {
    const bytes = Buffer.from(text);
    if ((0,_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .blobIdOf */ .mR)(bytes, id) === id)
        return bytes;
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).transform(({ content }) => Buffer.from(content, 'base64'));
    return github.lasting.get(`blob ${id}`, () => github.get(`/git/blobs/${id}`, 'contents', schema));
}
/** Each name is a blob's id, or `commit:path`. */
async function fetchBlobs(github, names, limitBytes) {
    const unique = [...new Set(names)];
    const replies = await askEach(github, unique, BLOB, blobReply);
    const blobs = new Map();
    for (const [index, name] of unique.entries()) {
        const reply = replies[index];
        if (!reply)
            blobs.set(name, { unread: 'GitHub does not have its content' });
        else if (reply.byteSize > limitBytes)
            blobs.set(name, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(limitBytes));
        else if (reply.oid)
            blobs.set(name, await bytesOf(github, reply.oid, reply.text ?? ''));
    }
    return blobs;
}
/** What a commit holds at these paths. Only a folder's list tells a file's mode. */
async function fetchContents(github, commit, paths) {
    const folders = [...new Set(paths.map((path) => path.slice(0, path.lastIndexOf('/') + 1)))];
    const entry = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), mode: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW });
    const replies = await askEach(github, folders.map((folder) => `${commit}:${folder.slice(0, -1)}`), '... on Tree { entries { name type mode oid } }', zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ entries: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entry).nullish() }));
    const contents = new Map();
    for (const [index, folder] of folders.entries())
        for (const { name, type, mode, oid } of replies[index]?.entries ?? [])
            if (type !== 'tree')
                contents.set(folder + name, (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(mode.toString(8), oid));
    return contents;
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

/***/ 6740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: function() { return /* binding */ Unavailable; },
/* harmony export */   AF: function() { return /* binding */ attemptRemote; },
/* harmony export */   CD: function() { return /* binding */ attempt; },
/* harmony export */   IT: function() { return /* binding */ isDiskFault; },
/* harmony export */   UG: function() { return /* binding */ Unresolved; },
/* harmony export */   Uc: function() { return /* binding */ ahead; },
/* harmony export */   bD: function() { return /* binding */ messageOf; }
/* harmony export */ });
/** Something could not be read. It is caught where the evidence is put together, and recorded there. */
class Unavailable extends Error {
    why;
    constructor(kind, detail, more = {}) {
        super(detail);
        this.why = { kind, detail, permissions: [], retry_after_ms: 0, ...more };
    }
}
/** An input turned out to name something that does not exist. */
class Unresolved extends Error {
    problem;
    constructor(code, reason, next) {
        super(reason);
        this.problem = { code, reason, next };
    }
}
async function attempt(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof Unavailable)
            return error;
        throw error;
    }
}
/** Like `attempt`, for a reading that has a fallback if GitHub is away, but none if git is broken. */
async function attemptRemote(reading) {
    const result = await attempt(reading);
    if (result instanceof Unavailable && result.why.kind === 'git')
        throw result;
    return result;
}
/** Starts a reading that will be awaited later or never. Whoever awaits it gets its failure. */
function ahead(reading) {
    reading.catch(() => undefined);
    return reading;
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
const isDiskFault = (error) => typeof error === 'object' && error !== null && 'syscall' in error;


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
/* harmony export */   p6: function() { return /* binding */ isBookkeepingCheck; },
/* harmony export */   uC: function() { return /* binding */ isAgentStep; }
/* harmony export */ });
/* unused harmony export commandsInStep */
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