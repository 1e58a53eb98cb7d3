"use strict";
exports.id = 489;
exports.ids = [489];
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

/***/ 484:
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
var sources_files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/github/workflow-files.ts
var workflow_files = __webpack_require__(1145);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/workflows/job-kinds.ts
var job_kinds = __webpack_require__(6767);
// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/classify/wording.ts
var wording = __webpack_require__(1350);
;// CONCATENATED MODULE: ./src/hosts/init/advice.ts



/** What to add to a job that runs an agent and has no gate. */
function adviceFor(path, job, { templates, uses, toolchain }) {
    const agent = job.steps.findLast(job_kinds/* isAgentStep */.uC);
    const hasGate = job.steps.some((step) => (0,job_kinds/* isGateStep */.ot)(step) || step.uses?.split('@')[0] === uses.split('@')[0]);
    if (!agent?.uses || hasGate)
        return [];
    const { test = 'YOUR-TEST-COMMAND', install } = toolchain ?? {};
    const installs = job.steps.some(({ run = '' }) => /\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry) (?:ci|i|install|sync)\b/.test(run));
    const steps = `${install && !installs ? `- run: ${install}\n` : ''}${templates.agentStep(agent.uses, agent.id ?? 'agent', test)}`;
    const mayBeAsked = agent.uses.includes('claude-code-action') && !JSON.stringify(agent.with).includes('--json-schema');
    const granted = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}).parse(job.permissions);
    const lacking = wording/* READ_PERMISSIONS */.Cb.filter((name) => !/read|write/.test(granted[name] ?? ''));
    const permissions = { ...granted, ...Object.fromEntries(lacking.map((name) => [name, 'read'])) };
    return [
        '',
        `${path}: the job "${job.id}" runs an agent. If it is meant to change code, end it with:`,
        '',
        ...steps.replace(/^(?=.)/gm, '      ').split('\n'),
        `${toolchain ? 'That test command is a guess' : `Replace ${test}`}: take the command, and the set-up that it needs, from your CI.`,
        ...(agent.id ? [] : ["Give the agent's step the line: id: agent"]),
        ...(mayBeAsked
            ? [`So that a question may pass, add to its claude_args: ${templates.fill('claude-schema.txt').trim()}`]
            : []),
        ...(agent.uses.includes('codex') ? ['Codex commits nothing, so an earlier step must commit and push.'] : []),
        `Give the job these permissions${Object.keys(granted).length ? '' : ', and any write that the agent needs'}:`,
        '    permissions:',
        ...Object.entries(permissions).map(([name, access]) => `      ${name}: ${access}`)
    ];
}
/** All that only a person can do. */
function stepsToFinish(paths, hasProof) {
    return [
        'To finish:',
        '1. Add this line to .github/CODEOWNERS, with your own name or team, so that nobody edits the gate unseen:',
        '   /.github/ @YOUR-TEAM',
        `2. Commit that with ${paths.join(' and ')}, and merge it into the default branch.`,
        '3. In GitHub, under Issues > Labels, create the label accept-weakened-checks.',
        '4. Under Settings > Rules > Rulesets, add a branch ruleset for the default branch.',
        '   Tick "Require status checks to pass", and add the check "Done".',
        ...(hasProof
            ? ['   Require only "Done", which waits for the proof. Never require "Proof": other labels skip that job.']
            : []),
        '   Under "Require a pull request before merging", tick "Require review from Code Owners".'
    ];
}

// EXTERNAL MODULE: ./src/hosts/init/project.ts
var project = __webpack_require__(9643);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/hosts/init/templates.ts



const yamlOf = (value) => (0,dist/* stringify */.As)(value, {
    lineWidth: 0,
    singleQuote: true,
    nullStr: '',
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false
}).trimEnd();
/** What `init` writes and prints. The examples of the same names are made from these too. */
class Templates {
    #folder;
    #uses;
    constructor(folder, uses) {
        this.#folder = folder;
        this.#uses = uses;
    }
    /** A `__NAME__` on a line of its own takes several lines, or none. */
    fill(name, values = {}) {
        const valueOf = (key) => (key === 'USES' ? this.#uses : (values[key] ?? ''));
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.#folder, name), 'utf8')
            .replaceAll('\r\n', '\n')
            .replace(/^( *)__([A-Z]+)__\n|__([A-Z]+)__/gm, (_, indentation, block, word) => block
            ? valueOf(block) &&
                `${valueOf(block)
                    .trimEnd()
                    .replace(/^(?=.)/gm, indentation)}\n`
            : valueOf(word ?? ''));
    }
    /** GitHub reads the names of the workflows as patterns. */
    withoutWaiting(workflows) {
        const patterns = workflows.map((name) => name.trim().replace(/[*?+![\]\\]/g, '\\$&'));
        const items = patterns.map((one) => (/^[a-z][\w ./-]*$/i.test(one) ? yamlOf(one) : JSON.stringify(one)));
        return this.fill('required-check-without-waiting.yml', { WORKFLOWS: [...new Set(items)].join(', ') });
    }
    /** The last step of an agent's job, with what that agent's own step leaves for the gate. */
    agentStep(agentAction, stepId, command) {
        const inputs = agentAction.includes('claude-code-action')
            ? this.fill('claude-inputs.yml', { STEP: stepId })
            : agentAction.includes('gemini')
                ? 'ignore_uncommitted: .gemini/, gemini-artifacts/'
                : '';
        return this.fill('agent-step.yml', { STEP: stepId, COMMAND: command, INPUTS: inputs });
    }
    proof({ filters, permissions, job, steps, testStep, command, folder, remarks }) {
        const inputs = { mode: 'prove', repo_path: folder, verify_command: command, accept_label: 'accept-weakened-checks' };
        const reads = [...new Set(['checks', 'contents', 'pull-requests', ...permissions])].sort();
        const all = [...steps, { uses: this.#uses, ...testStep, with: inputs }].map((step) => yamlOf([step])).join('\n');
        return this.fill('proof.yml', {
            FILTERS: Object.keys(filters).length ? yamlOf(filters) : '',
            PERMISSIONS: reads.map((name) => `${name}: read`).join(', '),
            JOB: yamlOf(job),
            STEPS: all.replace(/uses: (\S+)$/gm, (line, action) => line + (remarks.get(action) ?? ''))
        });
    }
}

// EXTERNAL MODULE: ./src/hosts/init/test-job.ts + 1 modules
var test_job = __webpack_require__(4662);
;// CONCATENATED MODULE: ./src/hosts/init/run.ts












const DONE = `${workflow_files/* WORKFLOW_FOLDER */.xi}/done.yml`;
const PROOF = `${workflow_files/* WORKFLOW_FOLDER */.xi}/proof.yml`;
const NO_JOB = 'No job that runs tests on pull_request can be copied: there is none, or each has needs, uses or a computed matrix.';
const gateStepOf = (file) => file?.workflow.jobs.flatMap(({ steps }) => steps).find(job_kinds/* isGateStep */.ot)?.uses;
/** The names of the workflows that a pull request starts, for the check that holds no runner. */
function workflowsToFollow(workflows, hasProof) {
    const names = workflows.flatMap(({ path, workflow: { on, name = path, jobs, fault } }) => {
        const isForTags = on.push?.tags !== undefined && !on.push.branches;
        const isStarted = Object.keys(on).some((event) => /^(?:pull_request|merge_group)/.test(event) || (event === 'push' && !isForTags));
        const isGate = jobs.some(({ steps }) => steps.some((step) => (0,job_kinds/* isGateStep */.ot)(step) && 'own_status' in step.with));
        return isStarted && !isGate && !fault ? name : [];
    });
    if (names.length || hasProof)
        return hasProof ? [...names, 'Proof'] : names;
    throw new usage/* UsageError */.eb('No workflow runs on pull requests, so nothing would start this check. Leave out --no-wait.');
}
function proofFor(workflows, toolchain, templates, invalidFiles) {
    const copied = (0,test_job/* testJobIn */.X)(workflows);
    const recipe = copied ?? (toolchain && (0,test_job/* guessedJob */.I)(toolchain));
    if (!recipe)
        throw new usage/* UsageError */.eb([
            ...invalidFiles,
            NO_JOB,
            "The project's files name no test command either.",
            'Nothing was written. Add such a job first, or copy examples/proof.yml and put your command in it.'
        ].join(' '));
    const origin = copied
        ? `Its set-up and its test command are copied from ${recipe.source}:`
        : `${NO_JOB} So the set-up and the test command are a guess from ${recipe.source}. Check them against your CI:`;
    const indented = (lines) => lines.map((line) => `  ${line}`);
    const leftOut = recipe.otherTests.length
        ? [
            "That job's other tests are left out. For them to prove a change too, add them to verify_command:",
            ...indented(recipe.otherTests)
        ]
        : [];
    return { text: templates.proof(recipe), origin: [origin, ...indented(recipe.command.split('\n')), ...leftOut] };
}
/** All or none: a file that differs is found before any is written. */
function writeAll(root, files, force) {
    const changed = [...files].filter(([path, text]) => (0,project/* textAt */.$6)((0,external_node_path_.join)(root, path)) !== text);
    const [inTheWay] = changed.find(([path]) => (0,sources_files/* statsOf */.LZ)((0,external_node_path_.join)(root, path))) ?? [];
    if (inTheWay && !force)
        throw new usage/* UsageError */.eb(`${inTheWay} exists, and differs. To overwrite it, add --force.`);
    for (const [path, text] of changed)
        try {
            (0,sources_files/* replaceFile */.fR)((0,external_node_path_.join)(root, path), text);
        }
        catch (error) {
            throw new usage/* UsageError */.eb(`${path} could not be written: ${(0,unavailable/* messageOf */.bD)(error)}.`);
        }
    return [...files.keys()].map((path) => changed.some(([one]) => one === path) ? `Wrote ${path}.` : `${path} is up to date.`);
}
/** Writes the required check and the proof's workflow, and says what is left to do. */
function runInit({ uses: named, wait, prove = false, force = false }) {
    const root = (0,sources_files/* findRoot */.wg)(process.cwd());
    if (!root)
        throw new usage/* UsageError */.eb('This folder is not in a git checkout. Run init in your project.');
    const { toolchain, uses: dependency } = (0,project/* readProject */.Wh)(root);
    const all = (0,project/* readWorkflows */.L9)(root);
    const present = gateStepOf(all.find(({ path }) => path === DONE));
    const uses = named ?? dependency ?? present ?? '';
    if (!/^[\w.-]+\/[\w./-]+@[\w./+-]+$/.test(uses))
        throw new usage/* UsageError */.eb('Name the action with --uses OWNER/REPO@REF, such as --uses OWNER/proof-of-done@v1.');
    const templates = new Templates((0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(process.argv[1] ?? '')), 'templates'), uses);
    const workflows = all.filter(({ path }) => path !== DONE && (!prove || path !== PROOF));
    const invalidFiles = (0,project/* invalidFilesIn */.e8)(root, workflows);
    const proof = prove ? proofFor(workflows, toolchain, templates, invalidFiles) : undefined;
    const check = wait
        ? templates.fill('required-check.yml')
        : templates.withoutWaiting(workflowsToFollow(workflows, prove));
    // Whoever adds the proof to a required check of their own keeps that check.
    const keepsOwn = prove && !force && wait && present !== undefined && (0,project/* textAt */.$6)((0,external_node_path_.join)(root, DONE)) !== check;
    const files = new Map([
        ...(keepsOwn ? [] : [[DONE, check]]),
        ...(proof ? [[PROOF, proof.text]] : [])
    ]);
    const provesAlready = workflows.some(({ source }) => /^\s*mode: prove/m.test(source));
    const lines = [
        ...(keepsOwn ? [`${DONE} is left as it is. If it lists the workflows that it follows, add Proof to them.`] : []),
        ...writeAll(root, files, force),
        ...(proof?.origin ?? []),
        ...(prove || provesAlready
            ? []
            : ['That check runs no tests, so it misses a test that was bent to pass. To find those too, add --prove.']),
        ...invalidFiles,
        ...workflows.flatMap(({ path, workflow }) => workflow.jobs.flatMap((job) => adviceFor(path, job, { templates, uses, toolchain }))),
        '',
        ...stepsToFinish([...files.keys()], prove)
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


/***/ })

};
;