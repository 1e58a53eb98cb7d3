"use strict";
exports.id = 188;
exports.ids = [188,676];
exports.modules = {

/***/ 2381:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: function() { return /* binding */ letGo; },
/* harmony export */   eA: function() { return /* binding */ forCopilot; },
/* harmony export */   k9: function() { return /* binding */ sendBack; }
/* harmony export */ });
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5655);

const WAY_OUT = 'If you cannot fix this, or the changes are not yours, you may stop: change nothing more, and say why.';
function sendBack(feedback) {
    return { decision: 'block', reason: `${feedback}\n${WAY_OUT}` };
}
/** With nothing to tell, the agent stops in silence. */
function letGo(lines = []) {
    return lines.length ? { systemMessage: `Proof of Done: ${lines.map(_report_text_js__WEBPACK_IMPORTED_MODULE_0__/* .logLine */ .BP).join('\n')}` } : {};
}
/** Copilot CLI takes `systemMessage` and never shows it. It does show a progress message. */
function forCopilot(answer) {
    return answer.systemMessage ? { ...answer, type: 'progress', message: answer.systemMessage } : answer;
}


/***/ }),

/***/ 8676:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HELP: function() { return /* binding */ HELP; }
/* harmony export */ });
const HELP = `Sends a coding agent back, while it can still act, when its turn switched a
check off or left the tests failing. AGENT is claude, codex, gemini or copilot.

Usage:
  proof-of-done hook install AGENT [flags]    add the hook to its settings
  proof-of-done hook uninstall AGENT [--user] take it out again
  proof-of-done hook start|stop AGENT [flags] what the agent runs on each turn

Example:
  proof-of-done hook install claude --verify-command 'npm test'

Flags:
  --user                        your own settings, in place of the project's
  --verify-command <command>    must exit 0 after a turn that changed something
  --verify-timeout <duration>   how long it may take. Default: 10m
  --require <commit|push>       each turn must change something, and get so far
  --no-diff-reason <text>       with --require, a turn may change nothing
  --weakened-checks <keyword>   block (default), warn or ignore
  --ignore-uncommitted <globs>  uncommitted files that are no change
  --planning-paths <globs>      files that do not count as work
  --repo-path <path>            the folder to judge and to run the command in
  --workflow-classification <keyword>
                                Investigation, Ops and Q&A are not judged

Exit codes: start and stop always exit 0. install and uninstall exit 2 when
they cannot do their work.`;


/***/ }),

/***/ 1943:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ LIMITS; }
/* harmony export */ });
/** docs/hook.md states the same figures. */
const LIMITS = {
    blocksInARow: 3,
    inputMs: 10_000,
    /** For all but the verify command. */
    ownWorkMs: 90_000,
    /** An agent waits this much longer than the hook, so that the hook is the one to give up, and can say so. */
    spareMs: 30_000,
    noteLifeMs: 7 * 24 * 3_600_000
};


/***/ }),

/***/ 8701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   So: function() { return /* binding */ POLICY_NAMES; },
/* harmony export */   T4: function() { return /* binding */ readPolicy; }
/* harmony export */ });
/* unused harmony export SHARED_INPUTS */
/* harmony import */ var _contract_hook_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1595);
/* harmony import */ var _inputs_problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8925);
/* harmony import */ var _inputs_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2706);
/* harmony import */ var _inputs_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8463);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _cli_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5294);






/** The gate's inputs that mean the same to the hook. */
const SHARED_INPUTS = [
    'verify_command',
    'no_diff_reason',
    'weakened_checks',
    'ignore_uncommitted',
    'planning_paths',
    'repo_path',
    'workflow_classification'
];
const POLICY_NAMES = [...SHARED_INPUTS, 'require', 'verify_timeout'];
const timeLimit = _inputs_values_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0.refine((ms) => ms > 0, 'a duration above zero, such as 10m');
/** `workspace` is where a relative `repo_path` starts. */
function readPolicy(text, workspace) {
    const { require: required, verify_timeout: timeout = '10m', ...shared } = text;
    const problems = new _inputs_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .Problems */ .Z();
    const require = problems.parse('input_invalid', '--require', (0,_inputs_values_js__WEBPACK_IMPORTED_MODULE_1__/* .keyword */ .Si)(_contract_hook_js__WEBPACK_IMPORTED_MODULE_5__/* .HOOK_REQUIREMENTS */ .l).optional(), required);
    const verifyMs = problems.parse('input_invalid', '--verify-timeout', timeLimit, timeout) ?? 0;
    // An agent that wants to stop claims to have finished. A start makes it an agent run, where a weakened check blocks.
    const inputs = { ...shared, require, implementation_completed: 'success', start_sha: 'HEAD' };
    const request = (0,_inputs_request_js__WEBPACK_IMPORTED_MODULE_0__/* .buildRequest */ .m)({ host: 'cli', inputs, env: {}, workspace }, _sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR);
    const [problem] = [...problems.found, ...request.problems];
    if (problem)
        throw new _cli_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${problem.reason} ${problem.next}`);
    return { request, require, verifyMs };
}


/***/ }),

/***/ 188:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runHook: function() { return /* binding */ runHook; }
});

// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/hosts/cli/arguments.ts
var cli_arguments = __webpack_require__(5294);
// EXTERNAL MODULE: ./src/hosts/hook/answer.ts
var hook_answer = __webpack_require__(2381);
// EXTERNAL MODULE: ./src/contract/hook.ts
var hook = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/hosts/hook/policy.ts
var hook_policy = __webpack_require__(8701);
;// CONCATENATED MODULE: ./src/hosts/hook/arguments.ts




const STEPS = ['install', 'uninstall', 'start', 'stop'];
/** Whose settings hold the hook. */
const SCOPES = ['project', 'user'];
const OPTIONS = {
    ...Object.fromEntries(hook_policy/* POLICY_NAMES */.So.map((name) => [(0,cli_arguments/* flagOf */.iP)(name), { type: 'string' }])),
    user: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' }
};
function choose(what, word, words) {
    const chosen = words.find((known) => known === word);
    if (chosen)
        return chosen;
    const fault = word === undefined ? `Name the ${what}` : `There is no ${what} ${(0,problems/* quote */.h)(word)}`;
    throw new cli_arguments/* UsageError */.eb(`${fault}.${(0,cli_arguments/* didYouMean */.au)(word ?? '', words) || ` Choose from ${words.join(', ')}.`}`);
}
function parseHookCommand(args) {
    const { flags, positionals } = (0,cli_arguments/* readFlags */.uW)(args, OPTIONS);
    if (flags.has('help'))
        return 'help';
    const [step, agent, extra] = positionals;
    const command = { step: choose('hook command', step, STEPS), agent: choose('agent', agent, hook/* AGENT_NAMES */.R) };
    if (extra !== undefined)
        throw new cli_arguments/* UsageError */.eb(`${(0,problems/* quote */.h)(extra)} belongs to no flag. Put a value that has spaces or wildcards in quotes.`);
    if (flags.get('user'))
        throw new cli_arguments/* UsageError */.eb('--user takes no value.');
    return {
        ...command,
        scope: flags.has('user') ? 'user' : 'project',
        policy: Object.fromEntries(hook_policy/* POLICY_NAMES */.So.map((name) => [name, flags.get((0,cli_arguments/* flagOf */.iP)(name))]))
    };
}

// EXTERNAL MODULE: ./src/hosts/hook/help.ts
var help = __webpack_require__(8676);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./src/hosts/hook/limits.ts
var limits = __webpack_require__(1943);
;// CONCATENATED MODULE: ./src/hosts/hook/input.ts






const word = schemas/* string */.YjP().min(1).optional().catch(undefined);
const fields = schemas/* object */.Ikc({ session_id: word, sessionId: word, cwd: word });
/** What the agent writes to standard input. */
async function readHookInput() {
    if (process.stdin.isTTY)
        throw new Error('it is for an agent to run, with JSON on standard input');
    const sent = await (0,consumers_.text)((0,external_node_stream_.addAbortSignal)(AbortSignal.timeout(limits/* LIMITS */.b.inputMs), process.stdin)).catch(() => {
        throw new Error(`its input did not end within ${(0,message/* duration */.p0)(limits/* LIMITS */.b.inputMs)}`);
    });
    const json = (0,values/* parseJson */.qF)(sent);
    if (json === undefined)
        throw new Error(`its input is not JSON in UTF-8 (${(0,values/* jsonFault */.xC)(sent)})`);
    const { session_id, sessionId, cwd } = fields.safeParse(json).data ?? {};
    const conversation = session_id ?? sessionId;
    if (!conversation)
        throw new Error('its input has no session_id');
    return { conversation, cwd };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/sources/child-environment.ts
var child_environment = __webpack_require__(5292);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var checkout = __webpack_require__(1229);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/hosts/hook/turn/snapshot.ts
var snapshot = __webpack_require__(4087);
;// CONCATENATED MODULE: ./src/hosts/hook/notes.ts










const NOTE_LIMIT_BYTES = 2 ** 28;
const blocksSchema = schemas/* object */.Ikc({
    count: schemas/* int */.Whr().positive(),
    /** The checkout's fingerprint at the last block. */
    state: schemas/* string */.YjP(),
    hasLetGo: schemas/* boolean */.zMY()
});
/** A note holds copies of uncommitted files, and others may share the temporary folder. */
function privateFolder() {
    const user = process.getuid?.();
    const folder = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `proof-of-done-notes-${user ?? 'user'}`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    if (user !== undefined && (0,external_node_fs_.lstatSync)(folder).uid !== user)
        throw new Error(`${folder} belongs to another user`);
    return folder;
}
/**
 * What the hook remembers of one conversation. One stop reaches every installation of the hook,
 * so each agent name and each scope counts its own blocks.
 */
class Notes {
    #folder = privateFolder();
    #id;
    constructor(agent, conversation) {
        this.#id = `${agent}-${(0,external_node_crypto_.createHash)('sha256').update(conversation).digest('hex').slice(0, 32)}`;
    }
    start() {
        return this.#read('start', snapshot/* snapshotSchema */.ap);
    }
    keepStart(snapshot) {
        this.#write('start', snapshot);
    }
    blocks(scope) {
        return this.#read(scope, blocksSchema);
    }
    keepBlocks(scope, blocks) {
        this.#write(scope, blocks);
    }
    hasOutstandingBlock() {
        return SCOPES.some((scope) => this.blocks(scope)?.hasLetGo === false);
    }
    forget(...parts) {
        for (const part of parts)
            (0,external_node_fs_.rmSync)(this.#path(part), { force: true });
    }
    /** Of all conversations, since none says when it is over. */
    removeOld() {
        for (const name of (0,external_node_fs_.readdirSync)(this.#folder)) {
            const path = (0,external_node_path_.join)(this.#folder, name);
            const writtenAt = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
            if (Date.now() - writtenAt > limits/* LIMITS */.b.noteLifeMs)
                (0,external_node_fs_.rmSync)(path, { force: true, recursive: true });
        }
    }
    #path(part) {
        return (0,external_node_path_.join)(this.#folder, `${this.#id}.${part}.json`);
    }
    #read(part, schema) {
        const file = (0,files/* readText */.yR)(this.#path(part), NOTE_LIMIT_BYTES);
        return 'text' in file ? schema.safeParse((0,values/* parseJson */.qF)(file.text)).data : undefined;
    }
    /** Whole or not at all, since two installations run side by side. */
    #write(part, value) {
        const draft = `${this.#path(part)}.${process.pid}`;
        (0,external_node_fs_.writeFileSync)(draft, JSON.stringify(value), { mode: 0o600 });
        (0,external_node_fs_.renameSync)(draft, this.#path(part));
    }
}

;// CONCATENATED MODULE: ./src/hosts/hook/call.ts






const rootOf = (folder) => ((0,external_node_fs_.existsSync)(folder) ? (0,checkout/* findRoot */.w)(folder) : undefined);
function openCall(command, input, env, signal) {
    const cwd = input.cwd ?? process.cwd();
    const policy = (0,hook_policy/* readPolicy */.T4)(command.policy, rootOf(cwd) ?? cwd);
    const folder = policy.request.settings.repo_path.absolute;
    const secrets = [env.GH_TOKEN, env.GITHUB_TOKEN].flatMap((token) => token?.trim() || []);
    return {
        scope: command.scope,
        policy,
        notes: new Notes(command.agent, input.conversation),
        folder,
        root: rootOf(folder),
        session: { env: (0,child_environment/* childEnvironment */.Q)(env, secrets), limitMs: limits/* LIMITS */.b.ownWorkMs, signal },
        secrets
    };
}

// EXTERNAL MODULE: ./src/sources/git/git.ts + 1 modules
var git = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/hosts/hook/start.ts




/** It prints nothing, since that could reach the model. */
async function start({ notes, root, session }) {
    notes.removeOld();
    // Gemini CLI and Copilot CLI begin a new turn after each block, which must not forgive what was blocked.
    if (notes.hasOutstandingBlock() && notes.start())
        return (0,hook_answer/* letGo */.Ko)();
    // First, so that a failure cannot leave the last turn's note to be taken for this one's.
    notes.forget('start', ...SCOPES);
    if (root)
        notes.keepStart((0,snapshot/* snapshotOf */.eY)(await (0,snapshot/* readPresent */.Il)(new git/* Git */.T(root, session))));
    return (0,hook_answer/* letGo */.Ko)();
}

// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/hosts/hook/turn/turn.ts + 1 modules
var turn_turn = __webpack_require__(5505);
;// CONCATENATED MODULE: ./src/hosts/hook/stop.ts






const NOTHING_TO_JUDGE = { faults: [], feedback: '', warnings: [] };
/** Undefined while another block may still help. */
function whyToGiveUp(earlier, state) {
    if (!earlier)
        return undefined;
    if (earlier.state === state)
        return 'it changed nothing after it was sent back';
    const isSpent = earlier.hasLetGo || earlier.count >= limits/* LIMITS */.b.blocksInARow;
    return isSpent ? `it was already sent back ${(0,message/* count */.U9)(earlier.count, 'time')}` : undefined;
}
async function stop(call) {
    const { notes, policy, scope } = call;
    if (!(0,states/* isProtected */.bz)(policy.request.settings.workflow_classification))
        return (0,hook_answer/* letGo */.Ko)();
    const start = notes.start();
    if (!start && !call.root)
        throw new Error(`${call.folder} is not in a git checkout`);
    if (!start)
        throw new Error('there is no note of how it began. The hook begins with the next prompt');
    const turn = await (0,turn_turn/* readTurn */.o)(call, start);
    const state = (0,snapshot/* fingerprintOf */.ax)(turn.present);
    const judgement = turn.changed.length || policy.require
        ? await (await Promise.all(/* import() */[__webpack_require__.e(473), __webpack_require__.e(658)]).then(__webpack_require__.bind(__webpack_require__, 6658))).judge(call, turn)
        : { ...NOTHING_TO_JUDGE, state };
    const remarks = [...judgement.warnings, ...(0,turn_turn/* remarksOn */.r)(turn, call.root)];
    if (!judgement.faults.length) {
        notes.forget(scope);
        return (0,hook_answer/* letGo */.Ko)(remarks);
    }
    const earlier = notes.blocks(scope);
    const why = judgement.feedback ? whyToGiveUp(earlier, state) : 'sending it back would not help';
    if (why) {
        if (earlier)
            notes.keepBlocks(scope, { ...earlier, hasLetGo: true });
        return (0,hook_answer/* letGo */.Ko)([`The work is not proven. The agent may stop, since ${why}.`, ...judgement.faults, ...remarks]);
    }
    // A block that could not be counted is not made.
    notes.keepBlocks(scope, { count: (earlier?.count ?? 0) + 1, state: judgement.state, hasLetGo: false });
    return (0,hook_answer/* sendBack */.k9)(judgement.feedback);
}

;// CONCATENATED MODULE: ./src/hosts/hook/serve.ts





/** Runs `hook start` or `hook stop`. A signal, the deadline or a stray error ends it, with all that it started. */
async function serve(command, input, env) {
    const ending = new AbortController();
    const call = openCall(command, input, env, ending.signal);
    const limitMs = limits/* LIMITS */.b.ownWorkMs + (command.step === 'stop' ? call.policy.verifyMs : 0);
    try {
        return await new Promise((resolve, reject) => {
            process.on('uncaughtException', reject);
            for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
                process.on(signal, () => reject(new Error('the hook was interrupted')));
            setTimeout(reject, limitMs, new Error(`the hook did not end within ${(0,message/* duration */.p0)(limitMs)}`)).unref();
            const step = command.step === 'start' ? start : stop;
            step(call).then(resolve, reject);
        });
    }
    catch (error) {
        // The agent is free now, so no block is outstanding.
        if (command.step === 'stop')
            call.notes.forget(call.scope);
        throw error;
    }
    finally {
        ending.abort();
    }
}

;// CONCATENATED MODULE: ./src/hosts/hook/run.ts








function printed(answer, args, env) {
    // By its variable, since Copilot CLI runs Claude Code's hooks too.
    const isCopilot = env.COPILOT_PROJECT_DIR && !args.includes('codex');
    const stdout = Object.keys(answer).length ? JSON.stringify(isCopilot ? (0,hook_answer/* forCopilot */.eA)(answer) : answer) : '';
    return { stdout, stderr: answer.systemMessage?.split('\n') ?? [], exitCode: 0 };
}
async function run(args, env) {
    const command = parseHookCommand(args);
    if (command === 'help')
        return { stdout: help.HELP, stderr: [], exitCode: 0 };
    if (command.step === 'start' || command.step === 'stop')
        return printed(await serve(command, await readHookInput(), env), args, env);
    const { runInstaller } = await __webpack_require__.e(/* import() */ 742).then(__webpack_require__.bind(__webpack_require__, 2742));
    return { stdout: runInstaller(command, env).map(report_text/* logLine */.BP).join('\n'), stderr: [], exitCode: 0 };
}
/** To an agent, exit code 2 means "go on working". So even a mistyped command must find out who is asking. */
async function isFromAgent(args) {
    const step = args.find((arg) => /^(?:start|stop|install|uninstall)$/.test(arg));
    if (step)
        return step === 'start' || step === 'stop';
    return readHookInput().then(Boolean, () => false);
}
/** `proof-of-done hook`. */
async function runHook(args, env) {
    try {
        return await run(args, env);
    }
    catch (error) {
        const cause = (0,unavailable/* messageOf */.bD)(error).replace(/(?<![.?])$/, '.');
        const isMistyped = error instanceof cli_arguments/* UsageError */.eb;
        const lead = isMistyped
            ? "This turn goes unchecked, since the hook's command is wrong."
            : 'This turn goes unchecked:';
        if (await isFromAgent(args))
            return printed((0,hook_answer/* letGo */.Ko)([`${lead} ${cause}`]), args, env);
        return {
            stdout: '',
            stderr: [(0,report_text/* logLine */.BP)(cause), ...(isMistyped ? ['See proof-of-done hook --help.'] : [])],
            exitCode: 2
        };
    }
}


/***/ }),

/***/ 4087:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Il: function() { return /* binding */ readPresent; },
/* harmony export */   ap: function() { return /* binding */ snapshotSchema; },
/* harmony export */   ax: function() { return /* binding */ fingerprintOf; },
/* harmony export */   eY: function() { return /* binding */ snapshotOf; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1229);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2993);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4887);





const snapshotSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    root: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    takenAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN),
    branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    operation: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Where the branches and remote-tracking refs stood. */
    tips: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), _stamps_js__WEBPACK_IMPORTED_MODULE_3__/* .stampSchema */ .zg]))
});
async function readPresent(git, isExcused = () => false) {
    const reading = (0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .readCheckout */ .b)(git);
    const [checkout, { paths }] = await Promise.all([reading, (0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_2__/* .readUncommitted */ .U)(git, reading, () => Promise.resolve([]))]);
    const counted = paths.filter((path) => !isExcused(path));
    return { checkout, uncommitted: await (0,_stamps_js__WEBPACK_IMPORTED_MODULE_3__/* .stampsOf */ .cH)(git, counted) };
}
function snapshotOf({ checkout, uncommitted }) {
    const { git, head, branch, operation, refs } = checkout;
    const tips = [...new Set(refs.values())];
    return { root: git.root, takenAt: Date.now(), head, branch, operation, tips, uncommitted: [...uncommitted] };
}
/** Changes with an edit, a commit, a switch of branch or a push. */
function fingerprintOf({ checkout: { head, branch, operation, refs }, uncommitted }) {
    const refsAtHead = [...refs].filter(([, sha]) => sha === head);
    const files = [...uncommitted].map(([path, stamp]) => `${path}\0${(0,_stamps_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(stamp)}`).sort();
    return (0,_stamps_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)(JSON.stringify([head, branch, operation, refsAtHead, files]));
}


/***/ }),

/***/ 4887:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: function() { return /* binding */ isSame; },
/* harmony export */   L1: function() { return /* binding */ bytesAt; },
/* harmony export */   cH: function() { return /* binding */ stampsOf; },
/* harmony export */   cu: function() { return /* binding */ identityOf; },
/* harmony export */   ol: function() { return /* binding */ digestOf; },
/* harmony export */   zg: function() { return /* binding */ stampSchema; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2857);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(196);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2993);
/* harmony import */ var _weakened_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3516);
/* harmony import */ var _weakened_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1750);









/** Past these, a file is known by its size and times, so that a heap of untracked data slows no turn. */
const MOST_READ = { files: 1000, bytes: 16 * 2 ** 20 };
const stampSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    /** Null if nothing is there. */
    stats: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullable(),
    digest: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    /** Kept only where a weakened check could be found, so that other files, which may hold secrets, are not copied. */
    text: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional()
});
const digestOf = (data) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('base64');
const identityOf = ({ stats, digest }) => digest ?? stats;
function isSame(one, other) {
    return one.digest && other.digest ? one.digest === other.digest : one.stats === other.stats;
}
function bytesAt(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
    }
    catch {
        return undefined;
    }
}
async function submoduleDigest(git) {
    const [head, { paths }] = await Promise.all([
        git.read(['rev-parse', '--quiet', '--verify', 'HEAD'], _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu, { mayDecline: true }),
        (0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__/* .readStatus */ .r)(git)
    ]);
    const stamps = [...(await stampsOf(git, paths))].map(([path, stamp]) => [path, identityOf(stamp)]);
    return digestOf(JSON.stringify([head, stamps]));
}
const holdsChecks = (path) => (0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .mayHoldChecks */ .eP)(path) && !['other', 'ignored'].includes((0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)(path));
function contentStamp(path, bytes, { mode }) {
    const isKept = holdsChecks(path) || bytes.includes('<'.repeat(7));
    return { digest: `${mode & 0o100}${digestOf(bytes)}`, text: isKept ? (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(bytes) : undefined };
}
async function stampsOf(git, paths) {
    const stamps = new Map();
    const room = { ...MOST_READ };
    const fits = ({ size }) => size <= _weakened_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.fileBytes && room.files-- > 0 && (room.bytes -= size) >= 0;
    const checksFirst = paths.length > MOST_READ.files ? new Set([...paths.filter(holdsChecks), ...paths]) : paths;
    for (const path of checksFirst) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.root, path);
        const found = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(absolute);
        const stats = found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : null;
        const bytes = found?.isFile() && fits(found) ? bytesAt(absolute) : undefined;
        if (found && bytes)
            stamps.set(path, { stats, ...contentStamp(path, bytes, found) });
        else if (found?.isSymbolicLink())
            stamps.set(path, { stats, digest: `link to ${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(absolute)}` });
        else if (!found?.isDirectory())
            stamps.set(path, { stats });
        // Git ends the name of an untracked repository with a slash. What happens in there is not this checkout's work.
        else if (path.endsWith('/') || !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(absolute, '.git')))
            stamps.set(path, { stats, digest: 'folder' });
        else
            stamps.set(path, { stats, digest: await submoduleDigest(git.at(absolute)) });
    }
    return stamps;
}


/***/ }),

/***/ 5505:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: function() { return /* binding */ readTurn; },
  r: function() { return /* binding */ remarksOn; }
});

// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/git/git.ts + 1 modules
var git_git = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/sources/git/on-disk.ts
var on_disk = __webpack_require__(120);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
;// CONCATENATED MODULE: ./src/hosts/hook/turn/commits.ts



const MOST_COMMITS = '--max-count=10000';
const MAKES_A_COMMIT = /^(?:commit|cherry-pick|revert|am)\b|\((?:pick|reword|edit|squash|fixup|continue)\):|: Merge made/;
/** Newest first. */
function newSince(git, head, start, alsoWithout = []) {
    const input = [start.head, ...start.tips].map((sha) => `^${sha}\n`).join('');
    const args = ['log', output/* COMMIT_FORMAT */._n, MOST_COMMITS, '--topo-order', '--ignore-missing', '--stdin', head];
    return git.read([...args, '--not', ...alsoWithout, '--'], output/* commits */.XP, { input });
}
/** A merge's own change is where it differs from every parent. */
async function changesOf(git, own) {
    const spansOf = ({ sha, parents }) => parents.length ? parents.map((from) => ({ from, to: sha })) : [{ to: sha }];
    const oldestFirst = own.toReversed();
    const diffs = await (0,diff_tree/* diffSpans */.x)(git, oldestFirst.flatMap(spansOf));
    return (0,change/* onBalance */.QJ)(oldestFirst.flatMap((commit) => {
        const [first = [], ...others] = diffs.splice(0, spansOf(commit).length);
        const otherPaths = others.map((changes) => new Set(changes.map(({ path }) => path)));
        return first.filter(({ path }) => otherPaths.every((paths) => paths.has(path)));
    }));
}
/** Tells the turn's commits from those that a switch of branch, a pull or a merge brought. */
async function readTurnCommits({ git, head, refs }, start) {
    const tips = new Set([start.head, ...start.tips]);
    const moved = [...refs].filter(([name, sha]) => name.startsWith('refs/heads/') && !tips.has(sha));
    if (head === start.head && !moved.length)
        return { changes: [], bases: [head], leftBranches: [] };
    const reflog = await git.read(['log', '--walk-reflogs', MOST_COMMITS, '--format=%H %gs', 'HEAD', '--'], output/* labelledIds */.C4);
    const madeHere = new Set(reflog.filter(([, entry]) => MAKES_A_COMMIT.test(entry)).map(([sha]) => sha));
    // Some tools write no reflog entry, and another worktree has its own. With no reflog at all, pushed looks like fetched.
    const [arrived, unfetched] = await Promise.all([
        newSince(git, head, start),
        newSince(git, head, start, ['FETCH_HEAD', ...(reflog.length ? ['--remotes'] : [])])
    ]);
    const recent = new Set(unfetched.filter(({ committedAt }) => committedAt > start.takenAt - 1000).map(({ sha }) => sha));
    const own = arrived.filter(({ sha }) => madeHere.has(sha) || recent.has(sha));
    const [held, made] = [new Set(arrived.map(({ sha }) => sha)), new Set(own.map(({ sha }) => sha))];
    return {
        changes: await changesOf(git, own),
        bases: [...new Set([head, ...own.flatMap(({ parents }) => parents)])].filter((sha) => !made.has(sha)),
        leftBranches: moved
            .filter(([, sha]) => madeHere.has(sha) && !held.has(sha))
            .map(([name]) => name.slice('refs/heads/'.length))
    };
}

// EXTERNAL MODULE: ./src/hosts/hook/turn/snapshot.ts
var snapshot = __webpack_require__(4087);
// EXTERNAL MODULE: ./src/hosts/hook/turn/stamps.ts
var stamps = __webpack_require__(4887);
;// CONCATENATED MODULE: ./src/hosts/hook/turn/turn.ts







/** The files that were uncommitted at the start, or are now, and that still hold what they held then. */
async function untouched(start, present, sinceStart) {
    const { git } = present.checkout;
    const before = new Map(start.uncommitted);
    const nowClean = [...before.keys()].filter((path) => !present.uncommitted.has(path));
    const now = new Map([...present.uncommitted, ...(await (0,stamps/* stampsOf */.cH)(git, nowClean))]);
    // A soft reset makes files uncommitted without touching them.
    const uncovered = sinceStart
        .filter(({ path }) => present.uncommitted.has(path) && !before.has(path))
        .map(({ path, formerContent }) => ({ path, content: formerContent ?? null }));
    const kept = [...before].filter(([path, stamp]) => (0,stamps/* isSame */.Ft)(stamp, now.get(path) ?? stamp)).map(([path]) => path);
    return new Set([...kept, ...(await (0,on_disk/* matchingOnDisk */.m)(git, uncovered))]);
}
async function readTurn({ policy, session }, start) {
    const isExcused = (0,globs/* pathMatcher */.kZ)(policy.request.settings.ignore_uncommitted);
    const present = await (0,snapshot/* readPresent */.Il)(new git_git/* Git */.T(start.root, session), isExcused);
    const { git, head, branch } = present.checkout;
    const [{ changes, bases, leftBranches }, sinceStart] = await Promise.all([
        readTurnCommits(present.checkout, start),
        head === start.head ? [] : (0,diff_tree/* diffTrees */.j)(git, start.head, head)
    ]);
    const hasSwitched = branch !== start.branch && !bases.includes(start.head);
    // An amended or rebased commit repeats what the branch already had.
    const differing = new Set(sinceStart.map(({ path }) => path));
    const committed = changes.map(({ path }) => path).filter((path) => hasSwitched || differing.has(path));
    // Edits that were put aside for a switch are no change to the new branch.
    const earlier = hasSwitched ? [] : start.uncommitted.map(([path]) => path).filter((path) => !isExcused(path));
    const same = await untouched(start, present, sinceStart);
    const changed = [...new Set([...present.uncommitted.keys(), ...earlier, ...committed])].filter((path) => !same.has(path));
    const uncommitted = changed.filter((path) => present.uncommitted.has(path));
    return { start, present, bases, leftBranches, hasSwitched, changed, uncommitted, committed };
}
/** What the person must know was not judged. `agentRoot` is the checkout in which the agent ended up. */
function remarksOn(turn, agentRoot) {
    const { start, present, bases, hasSwitched, changed, leftBranches } = turn;
    const { branch, head } = present.checkout;
    const hasMoved = hasSwitched || (!changed.length && head !== start.head && bases.includes(head));
    return [
        hasMoved &&
            `The checkout moved to ${hasSwitched && branch ? `branch ${branch}` : `commit ${head.slice(0, 7)}`}. Commits that this turn did not make were not checked.`,
        leftBranches.length > 0 &&
            `This turn committed on ${leftBranches.slice(0, 3).join(', ')} and then switched away, so that work was not checked.`,
        agentRoot !== undefined &&
            agentRoot !== start.root &&
            `This turn began in ${start.root}, so its work in ${agentRoot} was not checked.`
    ].filter((remark) => remark !== false);
}


/***/ }),

/***/ 3516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: function() { return /* binding */ Unreadable; },
/* harmony export */   Ms: function() { return /* binding */ whyUnread; },
/* harmony export */   b1: function() { return /* binding */ LIMITS; },
/* harmony export */   dn: function() { return /* binding */ withinTime; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);

/** What one change may cost. docs/weakened-checks.md states the same figures. */
const LIMITS = {
    fileBytes: 2 ** 20,
    /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
    checkFiles: 500,
    /** Files that are read for conflict markers only. */
    otherFiles: 300,
    fileParseMs: 5000,
    totalParseMs: 60_000,
    /** For each comparison that spans files: of tests, of workflows, of settings and of conflict markers. */
    compareMs: 10_000,
    nesting: 200
};
/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
class Unreadable extends Error {
}
function whyUnread(error) {
    return error instanceof Unreadable ? error.message : `it could not be parsed: ${String(error)}`;
}
let sandbox;
/** Stops work that never yields, even inside a regular expression, which no check of the clock could. */
function withinTime(limitMs, work) {
    const { context, script } = (sandbox ??= { context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') });
    context.work = work;
    try {
        return script.runInContext(context, { timeout: limitMs });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new Unreadable(`comparing the changed files takes more than ${limitMs / 1000}s`);
    }
    finally {
        delete context.work;
    }
}


/***/ }),

/***/ 1750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ kindOf; },
/* harmony export */   Le: function() { return /* binding */ grammarOf; },
/* harmony export */   cJ: function() { return /* binding */ holdsSettings; },
/* harmony export */   d5: function() { return /* binding */ belongsToTests; },
/* harmony export */   eP: function() { return /* binding */ mayHoldChecks; },
/* harmony export */   iM: function() { return /* binding */ hasTestName; }
/* harmony export */ });
// The TSX grammar also reads JavaScript, with JSX and most of Flow's annotations.
const GRAMMARS = [
    [/\.(?:[cm]?js|[jt]sx)$/, 'tsx'],
    [/\.[cm]?ts$/, 'typescript'],
    [/\.py$/, 'python'],
    [/\.go$/, 'go'],
    [/\.rs$/, 'rust'],
    [/\.java$/, 'java']
];
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
const TEST_NAME = anyOf(/(?:^|[./_-])(?:tests?|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/, /(?:^|\/)test[_-][^/]*\.[cm]?[jt]sx?$|Spec\.[jt]s$/, /(?:^|\/)(?:test[^/]*|[^/]*_tests?|conftest)\.py$/, /_test\.go$|(?:^|[/_])tests?\.rs$/, /(?:^|\/)Test[^/]*\.java$|(?:Tests?|TestCase|IT)\.java$/);
const TEST_FOLDER = /(?:^|\/)(?:(?:\w+[_-])?(?:tests?|specs?|e2e)|__tests?__|tests?[_-]\w+|testing|cypress|[a-z]+Test)\//;
const FIXTURES = /(?:^|\/)(?:(?:__|test[_-]?)?fixtures?(?:__)?|test[_-]?data|__snapshots__)\/|\.(?:snap|golden)$/;
const IGNORED = anyOf(/(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[_-]party|site-packages|\.venv|\.yarn)\//, /(?:\.lockb?|[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go\.sum|\.min\.(?:js|css)|\.map)$/, /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|mov|wav|ogg|webm)$/, /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|jar|war|whl|wasm|exe|dll|so|dylib|[ao]|class|pyc|bin|db|sqlite|parquet)$/);
const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/;
const SETTINGS_NAME = anyOf(/package\.json|deno\.jsonc?|bunfig\.toml|\.(?:nyc|c8|mocha|tap)rc(?:\.\w+)?/, /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+/, /pyproject\.toml|setup\.cfg|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|\.coveragerc|noxfile\.py/, /\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?tarpaulin\.toml|nextest\.toml/, /pom\.xml|build\.gradle(?:\.kts)?|Makefile|[Jj]ustfile/);
const SETTINGS = new RegExp(`(?:^|/)(?:${SETTINGS_NAME.source})$`);
// Nearly every path of a huge change fails this one test, which is far cheaper than all those above.
const MAY_HOLD_CHECKS = /[Tt]est|[Ss]pec|e2e|cy|conf|IT\.|rc(?:\.\w+)?$|file(?:\.py)?$|\.(?:rs|ya?ml|toml|ini|cfg|kts|gradle)$|(?:package|deno|pom)\./;
function grammarOf(path) {
    return GRAMMARS.find(([extension]) => extension.test(path))?.[1];
}
function mayHoldChecks(path) {
    return MAY_HOLD_CHECKS.test(path);
}
function kindOf(path) {
    if (IGNORED.test(path) || FIXTURES.test(path))
        return 'ignored';
    if (WORKFLOW.test(path))
        return 'workflow';
    if (SETTINGS.test(path))
        return 'settings';
    if (TEST_NAME.test(path))
        return 'test';
    const grammar = grammarOf(path);
    if (grammar && grammar !== 'go' && TEST_FOLDER.test(path))
        return 'test';
    return grammar === 'rust' ? 'inline' : 'other';
}
/** Whether a runner would pick the file up by its name alone. */
function hasTestName(path) {
    return TEST_NAME.test(path);
}
/** Tests, and the helpers and data that only they use. */
function belongsToTests(path) {
    return TEST_NAME.test(path) || TEST_FOLDER.test(path) || FIXTURES.test(path);
}
function holdsSettings(path) {
    return SETTINGS.test(path) || WORKFLOW.test(path) || /(?:^|\/)conftest\.py$/.test(path);
}


/***/ })

};
;