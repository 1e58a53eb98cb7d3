"use strict";
exports.id = 531;
exports.ids = [531];
exports.modules = {

/***/ 8709:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ AGENTS; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const APPROVE_IN_CODEX = 'Codex skips a new or changed hook silently until you approve it: start codex and use /hooks.';
const TRUST_IN_GEMINI = 'Gemini CLI runs hooks only in a trusted folder: start gemini there and trust it.';
const AGENTS = {
    claude: {
        title: 'Claude Code',
        projectVariable: 'CLAUDE_PROJECT_DIR',
        projectFile: '.claude/settings.json',
        userFile: (home, env) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.CLAUDE_CONFIG_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, '.claude'), 'settings.json'),
        events: { start: 'UserPromptSubmit', stop: 'Stop' },
        timeout: (seconds) => ({ timeout: seconds }),
        groupsHooks: true,
        trust: {}
    },
    codex: {
        title: 'Codex',
        projectFile: '.codex/hooks.json',
        userFile: (home, env) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.CODEX_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, '.codex'), 'hooks.json'),
        events: { start: 'UserPromptSubmit', stop: 'Stop' },
        timeout: (seconds) => ({ timeout: seconds }),
        groupsHooks: true,
        trust: { project: `${APPROVE_IN_CODEX} The project must be trusted too.`, user: APPROVE_IN_CODEX }
    },
    gemini: {
        title: 'Gemini CLI',
        projectVariable: 'GEMINI_PROJECT_DIR',
        projectFile: '.gemini/settings.json',
        userFile: (home, env) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.GEMINI_CLI_HOME || home, '.gemini', 'settings.json'),
        events: { start: 'BeforeAgent', stop: 'AfterAgent' },
        timeout: (seconds) => ({ timeout: seconds * 1000 }),
        groupsHooks: true,
        expandsVariables: true,
        trust: { project: TRUST_IN_GEMINI, user: TRUST_IN_GEMINI }
    },
    copilot: {
        title: 'Copilot CLI',
        projectVariable: 'COPILOT_PROJECT_DIR',
        projectFile: '.github/hooks/proof-of-done.json',
        userFile: (home, env) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.COPILOT_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, '.copilot'), 'hooks', 'proof-of-done.json'),
        events: { start: 'userPromptSubmitted', stop: 'agentStop' },
        timeout: (seconds) => ({ timeoutSec: seconds }),
        groupsHooks: false,
        header: { version: 1 },
        trust: {
            project: "Copilot CLI skips a project's hooks silently until its folder is trusted: start copilot there and trust it."
        }
    }
};


/***/ }),

/***/ 3967:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iW: function() { return /* binding */ SCOPES; },
  xD: function() { return /* binding */ hookRequest; },
  LJ: function() { return /* binding */ openCall; },
  I5: function() { return /* binding */ rootOf; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var inputs_problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/inputs/request.ts + 7 modules
var inputs_request = __webpack_require__(2706);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git-folders.ts
var git_folders = __webpack_require__(2166);
// EXTERNAL MODULE: ./src/sources/process.ts
var sources_process = __webpack_require__(407);
// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
// EXTERNAL MODULE: ./src/hosts/hook/agents.ts
var agents = __webpack_require__(8709);
// EXTERNAL MODULE: ./src/hosts/hook/limits.ts
var limits = __webpack_require__(1943);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/evidence/verification.ts
var verification = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/work/turn/snapshot.ts
var snapshot = __webpack_require__(1197);
;// CONCATENATED MODULE: ./src/hosts/hook/notes.ts










const NOTE_LIMIT_BYTES = 2 ** 28;
const NOTE_NAME = /^[a-z]+-[0-9a-f]{32}\.(?:start|turn|(?:slow-)?(?:project|user))\.json(?:\.\d+(?:\.tmp)?)?$/;
const blocks = schemas/* object */.Ikc({
    count: schemas/* int */.Whr().positive(),
    /** The checkout's fingerprint at the last block. */
    state: schemas/* string */.YjP(),
    hasLetGo: schemas/* boolean */.zMY()
});
/** A verify command that was cut off, and the content that it ran on. */
const slow = schemas/* object */.Ikc({ content: schemas/* string */.YjP(), command: verification/* verifyCommand */.p0 });
/** One stop reaches every installation of the hook, so each scope counts its own blocks. */
const PARTS = {
    start: snapshot/* snapshotSchema */.ap,
    turn: schemas/* object */.Ikc({ prompt: schemas/* string */.YjP().optional(), isPutOff: schemas/* boolean */.zMY() }),
    project: blocks,
    user: blocks,
    'slow-project': slow,
    'slow-user': slow
};
/** A note holds copies of uncommitted files, and others may share the temporary folder. */
function privateFolder() {
    const user = process.getuid?.();
    const folder = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `proof-of-done-notes-${user ?? 'user'}`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const found = (0,external_node_fs_.lstatSync)(folder);
    if (!found.isDirectory() || found.uid !== (user ?? found.uid))
        throw new Error(`${folder} is not this user's own folder`);
    return folder;
}
/** What the hook remembers of one conversation. */
class Notes {
    #folder = privateFolder();
    #id;
    constructor(agent, conversation) {
        this.#id = `${agent}-${(0,external_node_crypto_.createHash)('sha256').update(conversation).digest('hex').slice(0, 32)}`;
    }
    read(part) {
        const file = (0,files/* readText */.yR)(this.#path(part), NOTE_LIMIT_BYTES);
        return 'text' in file ? PARTS[part].safeParse((0,values/* parseJson */.qF)(file.text)).data : undefined;
    }
    /** Whole or not at all, since two installations run side by side. */
    keep(part, note) {
        (0,files/* replaceFile */.fR)(this.#path(part), JSON.stringify(note), 0o600);
    }
    forget(parts = Object.keys(PARTS)) {
        for (const part of parts)
            (0,external_node_fs_.rmSync)(this.#path(part), { force: true });
    }
    /** Of all conversations, since none says when it is over. */
    removeOld() {
        for (const name of (0,external_node_fs_.readdirSync)(this.#folder).filter((one) => NOTE_NAME.test(one))) {
            const path = (0,external_node_path_.join)(this.#folder, name);
            const found = (0,files/* statsOf */.LZ)(path);
            if (found?.isFile() && Date.now() - found.mtimeMs > limits/* HOOK_LIMITS */.$.noteLifeMs)
                (0,external_node_fs_.rmSync)(path, { force: true });
        }
    }
    #path(part) {
        return (0,external_node_path_.join)(this.#folder, `${this.#id}.${part}.json`);
    }
}

;// CONCATENATED MODULE: ./src/hosts/hook/call.ts












/** Whose settings hold the hook. */
const SCOPES = ['project', 'user'];
/** `workspace` is where a relative `repo_path` starts. */
function hookRequest({ inputs }, workspace) {
    const problems = new inputs_problems/* Problems */.Z();
    problems.parse('input_invalid', '--require', (0,values/* keyword */.Si)(hosts/* HOOK_REQUIREMENTS */.l5).optional(), inputs.require);
    const request = (0,inputs_request/* buildRequest */.m)({ host: 'hook', inputs, env: {}, workspace }, files/* readText */.yR);
    const [problem] = [...problems.found, ...request.problems];
    if (problem)
        throw new usage/* UsageError */.eb(`${problem.reason} ${problem.next}`);
    return request;
}
const rootOf = (folder) => ((0,external_node_fs_.existsSync)(folder) ? (0,files/* findRoot */.wg)(folder) : undefined);
/** The agent's shell may have gone into another repository, such as one that a build made. A worktree is the project's own. */
function checkoutOf(agent, { cwd }, env) {
    // Copilot CLI runs Claude Code's hooks too.
    const [named] = [agent, 'copilot'].flatMap((name) => env[agents/* AGENTS */.j[name].projectVariable ?? ''] || []);
    const [project, here] = [named && rootOf(named), rootOf(cwd)];
    return !project || (here && (0,git_folders/* commonFolderOf */.Z)(here) === (0,git_folders/* commonFolderOf */.Z)(project)) ? here : project;
}
function openCall(installation, input, env, signal) {
    const request = hookRequest(installation, checkoutOf(installation.agent, input, env) ?? input.cwd);
    const secrets = [env.GH_TOKEN, env.GITHUB_TOKEN].flatMap((token) => token?.trim() || []);
    return {
        ...installation,
        request,
        input,
        notes: new Notes(installation.agent, input.conversation),
        root: rootOf(request.settings.repo_path.absolute),
        session: { env: (0,sources_process/* childEnvironment */.Qc)(env, secrets), limitMs: limits/* HOOK_LIMITS */.$.ownWorkMs, signal },
        secrets
    };
}


/***/ }),

/***/ 1943:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ HOOK_LIMITS; }
/* harmony export */ });
/** docs/hook.md states the same figures. */
const HOOK_LIMITS = {
    blocksInARow: 3,
    inputMs: 10_000,
    /** For all but the verify command. */
    ownWorkMs: 90_000,
    /** An agent waits this much longer than the hook, so that the hook is the one to give up, and can say so. */
    spareMs: 30_000,
    noteLifeMs: 7 * 24 * 3_600_000
};


/***/ }),

/***/ 7747:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: function() { return /* binding */ readHookInput; },
/* harmony export */   Ko: function() { return /* binding */ letGo; },
/* harmony export */   eA: function() { return /* binding */ forCopilot; },
/* harmony export */   k9: function() { return /* binding */ sendBack; }
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2857);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5405);
/* harmony import */ var _inputs_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8463);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5655);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1943);







const word = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1).optional().catch(undefined);
const working = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['subagent', 'workflow']), status: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('running') });
const background_tasks = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(working.nullable().catch(null)).catch([]);
const fields = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ session_id: word, sessionId: word, cwd: word, prompt_id: word, background_tasks });
/** What the agent writes to standard input. */
async function readHookInput() {
    if (process.stdin.isTTY)
        throw new Error('it is for an agent to run, with JSON on standard input');
    const sent = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)((0,node_stream__WEBPACK_IMPORTED_MODULE_0__.addAbortSignal)(AbortSignal.timeout(_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .HOOK_LIMITS */ .$.inputMs), process.stdin)).catch(() => {
        throw new Error(`its input did not end within ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_6__/* .duration */ .p0)(_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .HOOK_LIMITS */ .$.inputMs)}`);
    });
    const json = (0,_inputs_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(sent);
    if (json === undefined)
        throw new Error(`its input is not JSON in UTF-8 (${(0,_inputs_values_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonFault */ .xC)(sent)})`);
    const { session_id, sessionId, cwd = process.cwd(), prompt_id, background_tasks: tasks = [] } = fields.safeParse(json).data ?? {};
    const conversation = session_id ?? sessionId;
    if (!conversation)
        throw new Error('its input has no session_id');
    return { conversation, cwd, prompt: prompt_id, isStillWorking: tasks.some(Boolean) };
}
const WAY_OUT = 'If you cannot fix this, or the changes are not yours, you may stop: change nothing more, and say why.';
function sendBack(feedback) {
    return { decision: 'block', reason: `${feedback}\n${WAY_OUT}` };
}
/** With nothing to tell, the agent stops in silence. */
function letGo(lines = []) {
    return lines.length ? { systemMessage: `Proof of Done: ${lines.map(_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP).join('\n')}` } : {};
}
/** Copilot CLI takes `systemMessage` and never shows it. It does show a progress message. */
function forCopilot(answer) {
    return answer.systemMessage ? { ...answer, type: 'progress', message: answer.systemMessage } : answer;
}


/***/ }),

/***/ 5531:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hookFailure: function() { return /* binding */ hookFailure; },
  runHook: function() { return /* binding */ runHook; }
});

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
// EXTERNAL MODULE: ./src/hosts/process.ts
var hosts_process = __webpack_require__(530);
// EXTERNAL MODULE: ./src/hosts/hook/call.ts + 1 modules
var hook_call = __webpack_require__(3967);
// EXTERNAL MODULE: ./src/hosts/hook/limits.ts
var limits = __webpack_require__(1943);
// EXTERNAL MODULE: ./src/hosts/hook/protocol.ts
var protocol = __webpack_require__(7747);
// EXTERNAL MODULE: ./src/contract/states.ts
var states = __webpack_require__(1710);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/work/turn/snapshot.ts
var snapshot = __webpack_require__(1197);
// EXTERNAL MODULE: ./src/work/turn/turn.ts
var turn_turn = __webpack_require__(7438);
;// CONCATENATED MODULE: ./src/hosts/hook/steps.ts








/** It prints nothing, since that could reach the model. */
async function startTurn({ notes, root, session, input: { prompt } }) {
    notes.removeOld();
    const earlier = notes.read('turn');
    // Gemini CLI and Copilot CLI begin anew after each block, and Claude Code for the notice of a background task.
    const isBlocked = hook_call/* SCOPES */.iW.some((scope) => notes.read(scope)?.hasLetGo === false);
    const goesOn = (isBlocked || earlier?.isPutOff || (prompt && prompt === earlier?.prompt)) && notes.read('start');
    // First, so that a failure cannot leave the last turn's note to be taken for this one's.
    if (!goesOn)
        notes.forget();
    if (!goesOn && root)
        notes.keep('start', (0,snapshot/* snapshotOf */.eY)(await (0,snapshot/* readPresent */.Il)(root, session)));
    if (prompt)
        notes.keep('turn', { prompt, isPutOff: Boolean(goesOn && earlier?.isPutOff) });
    return (0,protocol/* letGo */.Ko)();
}
/** Undefined while another block may still help. */
function whyToGiveUp(earlier, state) {
    if (!earlier)
        return undefined;
    if (earlier.state === state)
        return 'it changed nothing after it was sent back';
    const isSpent = earlier.hasLetGo || earlier.count >= limits/* HOOK_LIMITS */.$.blocksInARow;
    return isSpent ? `it was already sent back ${(0,message/* count */.U9)(earlier.count, 'time')}` : undefined;
}
/** What the person must know was not judged. */
function remarksOn(turn, inWorktrees, there, agentRoot) {
    const { start, present, own, bases, hasSwitched, changed } = turn;
    const { branch, head } = present.checkout;
    const hasMoved = hasSwitched || (!changed.length && head !== start.head && bases.includes(head));
    const left = turn.leftBranches.filter((name) => !inWorktrees.some((other) => other.present.checkout.branch === name));
    const holdsWork = (other) => other.uncommitted.length > 0 || (other.changed.length > 0 && !own.some(({ sha }) => sha === other.own[0]?.sha));
    const unjudged = inWorktrees.filter((other) => other !== there && holdsWork(other)).map((other) => other.start.root);
    const elsewhere = new Set(agentRoot && agentRoot !== start.root && !there ? [agentRoot, ...unjudged] : unjudged);
    return [
        hasMoved &&
            `The checkout moved to ${hasSwitched && branch ? `branch ${branch}` : `commit ${head.slice(0, 7)}`}. Commits that this turn did not make were not checked.`,
        left.length > 0 &&
            `This turn committed on ${left.slice(0, 3).join(', ')} and then switched away, so that work was not verified.`,
        ...[...elsewhere].map((root) => `This turn began in ${start.root}, so its work in ${root} was not checked.`)
    ].filter((remark) => remark !== false);
}
async function stopTurn(call) {
    const { notes, scope, session, input, request } = call;
    const { workflow_classification, ignore_uncommitted, repo_path } = request.settings;
    if (!(0,states/* isProtected */.bz)(workflow_classification))
        return (0,protocol/* letGo */.Ko)();
    const start = notes.read('start');
    if (!start && !call.root)
        throw new Error(`${repo_path.absolute} is not in a git checkout`);
    if (!start)
        throw new Error('there is no note of how it began. The hook begins with the next prompt');
    const noted = notes.read('turn');
    if (input.isStillWorking || noted?.isPutOff)
        notes.keep('turn', { ...noted, isPutOff: input.isStillWorking });
    if (input.isStillWorking)
        return (0,protocol/* letGo */.Ko)(['A background task is still working. The turn is judged when it has ended.']);
    const isExcused = (0,globs/* pathMatcher */.kZ)(ignore_uncommitted);
    const turn = await (0,turn_turn/* readTurn */.oy)(start, session, isExcused);
    const inWorktrees = await (0,turn_turn/* turnsInWorktrees */.E8)(turn, session, isExcused);
    const there = inWorktrees.find((other) => other.start.root === (0,hook_call/* rootOf */.I5)(input.cwd));
    const turns = there ? [turn, there] : [turn];
    const busy = turns.filter(({ changed, uncommitted }) => changed.length + uncommitted.length > 0);
    const judged = busy.length || !call.inputs.require ? busy : [there ?? turn];
    const verdicts = [];
    for (const one of judged)
        verdicts.push(await (await Promise.all(/* import() */[__webpack_require__.e(858), __webpack_require__.e(905), __webpack_require__.e(161)]).then(__webpack_require__.bind(__webpack_require__, 6161))).judgeTurn(call, one));
    const faults = verdicts.flatMap((verdict) => verdict.faults);
    const agentRoot = call.inputs.repo_path ? call.root : (0,hook_call/* rootOf */.I5)(input.cwd);
    const remarks = [...verdicts.flatMap(({ warnings }) => warnings), ...remarksOn(turn, inWorktrees, there, agentRoot)];
    if (!faults.length) {
        notes.forget([scope]);
        return (0,protocol/* letGo */.Ko)(remarks);
    }
    const earlier = notes.read(scope);
    const feedback = verdicts.flatMap((verdict) => verdict.feedback || []).join('\n');
    const asLeft = String(judged.map(({ present }) => (0,snapshot/* fingerprintOf */.ax)(present)));
    const why = feedback ? whyToGiveUp(earlier, asLeft) : 'sending it back would not help';
    if (why) {
        if (earlier)
            notes.keep(scope, { ...earlier, hasLetGo: true });
        return (0,protocol/* letGo */.Ko)([`The work is not proven. The agent may stop, since ${why}.`, ...faults, ...remarks]);
    }
    // A block that could not be counted is not made.
    notes.keep(scope, {
        count: (earlier?.count ?? 0) + 1,
        state: String(verdicts.map(({ state }) => state)),
        hasLetGo: false
    });
    return (0,protocol/* sendBack */.k9)(feedback);
}

;// CONCATENATED MODULE: ./src/hosts/hook/run.ts









/** A signal, the deadline or a stray error ends the step, with all that it started. */
async function serve(step, installation, env) {
    const ending = new AbortController();
    const call = (0,hook_call/* openCall */.LJ)(installation, await (0,protocol/* readHookInput */.A4)(), env, ending.signal);
    const limitMs = limits/* HOOK_LIMITS */.$.ownWorkMs + (step === 'stop' ? (call.request.settings.verify_timeout ?? 0) : 0);
    try {
        return await new Promise((resolve, reject) => {
            process.on('uncaughtException', reject);
            for (const signal of hosts_process/* ENDING_SIGNALS */.g)
                process.on(signal, () => reject(new Error('the hook was interrupted')));
            setTimeout(reject, limitMs, new Error(`the hook did not end within ${(0,message/* duration */.p0)(limitMs)}`)).unref();
            (step === 'start' ? startTurn : stopTurn)(call).then(resolve, reject);
        });
    }
    catch (error) {
        // The agent is free now, so no block is outstanding.
        if (step === 'stop')
            call.notes.forget([call.scope]);
        throw error;
    }
    finally {
        ending.abort();
    }
}
function printed(answer, isCodex, env) {
    // By its variable, since Copilot CLI runs Claude Code's hooks too.
    const isCopilot = env.COPILOT_PROJECT_DIR && !isCodex;
    const stdout = Object.keys(answer).length ? JSON.stringify(isCopilot ? (0,protocol/* forCopilot */.eA)(answer) : answer) : '';
    return { stdout, stderr: answer.systemMessage?.split('\n') ?? [], exitCode: 0 };
}
async function runHook(step, installation, env) {
    if (step === 'start' || step === 'stop')
        return printed(await serve(step, installation, env), installation.agent === 'codex', env);
    const { runInstaller } = await __webpack_require__.e(/* import() */ 746).then(__webpack_require__.bind(__webpack_require__, 9746));
    return { stdout: runInstaller(step, installation, env).map(report_text/* logLine */.BP).join('\n'), stderr: [], exitCode: 0 };
}
/** To an agent, exit code 2 means "go on working". So even a mistyped command must find out who is asking. */
async function hookFailure(error, args, env) {
    const cause = (0,unavailable/* messageOf */.bD)(error).replace(/(?<![.?])$/, '.');
    const step = args.find((arg) => /^(?:start|stop|install|uninstall)$/.test(arg));
    const isFromAgent = step ? step === 'start' || step === 'stop' : await (0,protocol/* readHookInput */.A4)().then(Boolean, () => false);
    const isMistyped = error instanceof usage/* UsageError */.eb;
    if (!isFromAgent)
        return isMistyped ? (0,usage/* refusal */.x5)(cause, 'hook') : { stdout: '', stderr: [(0,report_text/* logLine */.BP)(cause)], exitCode: 2 };
    const lead = isMistyped ? "This turn goes unchecked, since the hook's command is wrong." : 'This turn goes unchecked:';
    return printed((0,protocol/* letGo */.Ko)([`${lead} ${cause}`]), args.includes('codex'), env);
}


/***/ }),

/***/ 7531:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ readTurnCommits; },
/* harmony export */   n: function() { return /* binding */ newSince; }
/* harmony export */ });
/* harmony import */ var _sources_git_output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(196);
/* harmony import */ var _sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7408);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1197);



const MOST_COMMITS = '--max-count=10000';
/** The commits of `tip` that no ref held as the turn began, newest first. */
function newSince(git, tip, start) {
    const input = [start.head, ...start.tips].map((sha) => `^${sha}\n`).join('');
    const args = ['log', _sources_git_output_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMIT_FORMAT */ ._n, MOST_COMMITS, '--topo-order', '--ignore-missing', '--stdin', tip, '--'];
    return git.read(args, _sources_git_output_js__WEBPACK_IMPORTED_MODULE_0__/* .commits */ .XP, { input });
}
/** Tells the turn's commits from those that a switch of branch, a pull or a merge brought. */
async function readTurnCommits(start, present) {
    const { git, head, refs } = present.checkout;
    const known = new Set([start.head, ...start.tips]);
    const added = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .addedWorktrees */ .Hd)(start, present);
    const older = present.worktrees.filter((worktree) => !added.includes(worktree));
    const isTheirs = (ref) => older.some(({ branch }) => ref === `refs/heads/${branch}`);
    const moved = [...refs].filter(([ref, sha]) => !known.has(sha) && !isTheirs(ref));
    if (head === start.head && !moved.length)
        return { own: [], bases: [head], leftBranches: [] };
    const branches = moved.filter(([ref]) => ref.startsWith('refs/heads/'));
    const began = Math.floor(start.takenAt / 1000) * 1000;
    const [activity, arrived] = await Promise.all([
        (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .readActivity */ .EX)(git, ['HEAD', ...branches.map(([ref]) => ref)], added, began, known),
        newSince(git, head, start)
    ]);
    const isExplained = arrived.every(({ sha }) => activity.made.has(sha));
    const unlogged = isExplained
        ? []
        : await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_1__/* .unfetchedCommits */ .$C)(git, [head], [...known, ...older.map((one) => one.head)], began);
    const made = new Set([...activity.made.keys(), ...unlogged]);
    const own = arrived.filter(({ sha }) => made.has(sha));
    const held = new Set(arrived.map(({ sha }) => sha));
    return {
        own,
        bases: [...new Set([head, ...own.flatMap(({ parents }) => parents)])].filter((sha) => !held.has(sha) || !made.has(sha)),
        leftBranches: branches.flatMap(([ref, sha]) => made.has(sha) && !held.has(sha) ? ref.slice('refs/heads/'.length) : []),
        activity
    };
}


/***/ }),

/***/ 1197:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: function() { return /* binding */ addedWorktrees; },
/* harmony export */   Il: function() { return /* binding */ readPresent; },
/* harmony export */   ap: function() { return /* binding */ snapshotSchema; },
/* harmony export */   ax: function() { return /* binding */ fingerprintOf; },
/* harmony export */   eY: function() { return /* binding */ snapshotOf; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2857);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5612);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1229);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(753);
/* harmony import */ var _sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(640);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2993);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(629);









const snapshotSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    root: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    takenAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN),
    branch: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    operation: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Where the branches and remote-tracking refs stood. */
    tips: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The other worktrees that were there. An older note does not say. */
    worktrees: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), _stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .stampSchema */ .zg]))
});
async function readPresent(root, session, isExcused) {
    (0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseIfSwapped */ .s_)(root);
    const git = new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T(root, session);
    const reading = (0,_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readCheckout */ .b$)(git);
    const [checkout, worktrees, { paths }] = await Promise.all([
        reading,
        reading.then(_sources_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .readOtherWorktrees */ .vD),
        (0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__/* .readUncommitted */ .U)(git, reading, () => Promise.resolve([]))
    ]);
    // A worktree inside the checkout is listed as an untracked folder.
    const nested = worktrees.map(({ path }) => `${(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_1__/* .pathInRepository */ .zB)(root, path)}/`);
    const counted = paths.filter((path) => !isExcused?.(path) && !nested.includes(path));
    return { checkout, worktrees, uncommitted: await (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .stampsOf */ .cH)(git, counted) };
}
function snapshotOf({ checkout, worktrees, uncommitted }) {
    const { git, head, branch, operation, refs } = checkout;
    const tips = [...new Set([...refs.values(), ...worktrees.map((worktree) => worktree.head)])];
    const position = { root: git.root, takenAt: Date.now(), head, branch, operation, tips };
    return { ...position, worktrees: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_8__/* .pathsOf */ .wG)(worktrees), uncommitted: [...uncommitted] };
}
function addedWorktrees({ worktrees: known }, { worktrees }) {
    return known ? worktrees.filter(({ path }) => !known.includes(path)) : [];
}
/** Changes with an edit, a commit, a switch of branch or a push. */
function fingerprintOf({ checkout: { head, branch, operation, refs }, uncommitted }) {
    const refsAtHead = [...refs].filter(([, sha]) => sha === head);
    const files = [...uncommitted].map(([path, stamp]) => `${path}\0${(0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .identityOf */ .cu)(stamp)}`).sort();
    return (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(JSON.stringify([head, branch, operation, refsAtHead, files]));
}


/***/ }),

/***/ 629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: function() { return /* binding */ isSame; },
/* harmony export */   QU: function() { return /* binding */ withEdits; },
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2857);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(196);
/* harmony import */ var _sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2993);
/* harmony import */ var _sources_trees_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2791);
/* harmony import */ var _weakened_edit_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9016);
/* harmony import */ var _weakened_fitted_signs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2939);
/* harmony import */ var _weakened_limits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3516);
/* harmony import */ var _weakened_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1750);
/* harmony import */ var _weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5673);













/** Past these, a file is known by its size and times, so that a heap of untracked data slows no turn. */
const MOST_READ = { files: 1000, bytes: 16 * 2 ** 20 };
const stampSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .object */ .Ikc({
    /** Null if nothing is there. */
    stats: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().nullable(),
    digest: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().optional(),
    /** Kept only where a weakened check could be found, so that other files, which may hold secrets, are not copied. */
    text: zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().optional()
});
const digestOf = (data) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('base64');
const identityOf = ({ stats, digest }) => digest ?? stats;
function isSame(one, other) {
    return one.digest && other.digest ? one.digest === other.digest : one.stats === other.stats;
}
async function submoduleDigest(git) {
    const [head, { paths }] = await Promise.all([
        git.read(['rev-parse', '--quiet', '--verify', 'HEAD'], _sources_git_output_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu, { mayDecline: true }),
        (0,_sources_git_uncommitted_js__WEBPACK_IMPORTED_MODULE_5__/* .readStatus */ .r)(git)
    ]);
    const stamps = [...(await stampsOf(git, paths))].map(([path, stamp]) => [path, identityOf(stamp)]);
    return digestOf(JSON.stringify([head, stamps]));
}
const holdsChecks = (path) => (0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .mayHoldChecks */ .eP)(path) && !['other', 'ignored'].includes((0,_weakened_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .kindOf */ .I)(path));
function contentStamp(path, bytes, { mode }) {
    const mayTell = (text) => (0,_weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_11__/* .holdsHint */ .w)(text) || (0,_weakened_fitted_signs_js__WEBPACK_IMPORTED_MODULE_7__/* .mayHoldSign */ .iD)(path, (0,_weakened_edit_js__WEBPACK_IMPORTED_MODULE_12__/* .normalised */ .Z7)(text));
    const isKept = holdsChecks(path) || bytes.includes('<'.repeat(7)) || ((0,_weakened_source_hint_js__WEBPACK_IMPORTED_MODULE_11__/* .isSource */ ._)(path) && mayTell(bytes.toString()));
    return { digest: `${mode & 0o100}${digestOf(bytes)}`, text: isKept ? bytes.toString() : undefined };
}
async function stampsOf(git, paths) {
    const stamps = new Map();
    const room = { ...MOST_READ };
    const fits = ({ size }) => size <= _weakened_limits_js__WEBPACK_IMPORTED_MODULE_8__/* .LIMITS */ .b1.fileBytes && room.files-- > 0 && (room.bytes -= size) >= 0;
    const checksFirst = paths.length > MOST_READ.files ? new Set([...paths.filter(holdsChecks), ...paths]) : paths;
    for (const path of checksFirst) {
        const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.root, path);
        const found = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(absolute);
        const stats = found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : null;
        const bytes = found?.isFile() && fits(found) ? (0,_sources_trees_js__WEBPACK_IMPORTED_MODULE_6__/* .blobOnDisk */ .S7)(absolute, _weakened_limits_js__WEBPACK_IMPORTED_MODULE_8__/* .LIMITS */ .b1.fileBytes) : undefined;
        if (found && Buffer.isBuffer(bytes))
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
/** A tree with the edits that were uncommitted on top of it. */
function withEdits(tree, edits) {
    const overlaid = (committed, paths, valueOf) => {
        for (const path of paths) {
            const edit = edits.get(path);
            if (edit?.stats)
                committed.set(path, valueOf(edit));
            else if (edit)
                committed.delete(path);
        }
        return committed;
    };
    const modeOf = ({ digest }) => (digest?.startsWith('64') ? 'executable' : 'file');
    const blobOf = ({ digest, text = '' }) => digest ? Buffer.from(text) : { unread: 'too much was uncommitted before the turn to keep a copy of it' };
    return {
        list: async (paths) => overlaid(await tree.list(paths), paths, modeOf),
        read: async (paths, limitBytes) => overlaid(await tree.read(paths, limitBytes), paths, blobOf)
    };
}


/***/ }),

/***/ 7438:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: function() { return /* binding */ turnsInWorktrees; },
/* harmony export */   i9: function() { return /* binding */ contentIdOf; },
/* harmony export */   oy: function() { return /* binding */ readTurn; }
/* harmony export */ });
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5612);
/* harmony import */ var _sources_git_diff_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3995);
/* harmony import */ var _sources_git_local_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6459);
/* harmony import */ var _sources_git_on_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(120);
/* harmony import */ var _sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7408);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7531);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1197);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(629);








/** The files that were uncommitted at the start, or are now, and that still hold what they held then. */
async function untouched(start, present, sinceStart) {
    const { git } = present.checkout;
    const before = new Map(start.uncommitted);
    const nowClean = [...before.keys()].filter((path) => !present.uncommitted.has(path));
    const now = new Map([...present.uncommitted, ...(await (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .stampsOf */ .cH)(git, nowClean))]);
    // A soft reset makes files uncommitted without touching them.
    const uncovered = sinceStart
        .filter(({ path }) => present.uncommitted.has(path) && !before.has(path))
        .map(({ path, formerContent }) => ({ path, content: formerContent ?? null }));
    const kept = [...before].filter(([path, stamp]) => (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .isSame */ .Ft)(stamp, now.get(path) ?? stamp)).map(([path]) => path);
    return new Set([...kept, ...(await (0,_sources_git_on_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .matchingOnDisk */ .m)(git, uncovered))]);
}
/** What the start's own commits changed, if HEAD no longer holds them and no pull took them away. */
async function rewrittenAway(local, start, { activity }) {
    const { head } = local.checkout;
    const isRewrite = ({ command, kind }) => kind !== 'merged' && command !== 'pull' && command !== 'merge';
    const fork = activity?.moves.get('HEAD')?.some(isRewrite) ? await local.mergeBase(start.head, head) : null;
    return fork ? local.changes(fork, start.head) : [];
}
async function readTurn(start, session, isExcused) {
    const present = await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .readPresent */ .Il)(start.root, session, isExcused);
    const local = new _sources_git_local_history_js__WEBPACK_IMPORTED_MODULE_1__/* .LocalHistory */ .a(present.checkout);
    const { git, head, branch } = present.checkout;
    const [commits, sinceStart] = await Promise.all([(0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .readTurnCommits */ .I)(start, present), local.changes(start.head, head)]);
    const lastCheckout = commits.activity?.moves.get('HEAD')?.findLast(({ command }) => command === 'checkout');
    const hasSwitched = branch !== start.branch && ![...commits.bases, lastCheckout?.sha].includes(start.head);
    // An amended or rebased commit repeats what the branch already had.
    const differing = new Set((0,_contract_change_js__WEBPACK_IMPORTED_MODULE_7__/* .pathsOf */ .wG)(sinceStart));
    const isNew = (path) => hasSwitched || differing.has(path);
    const committed = (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_7__/* .pathsOf */ .wG)(await (0,_sources_git_diff_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOfCommits */ .lv)(git, commits.own, true)).filter(isNew);
    const dropped = hasSwitched ? [] : (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_7__/* .pathsOf */ .wG)(await rewrittenAway(local, start, commits)).filter(isNew);
    // Edits that were put aside for a switch are no change to the new branch.
    const earlier = hasSwitched ? [] : start.uncommitted.map(([path]) => path).filter((path) => !isExcused(path));
    const same = await untouched(start, present, sinceStart);
    const changed = [...new Set([...present.uncommitted.keys(), ...earlier, ...committed, ...dropped])].filter((path) => !same.has(path));
    const uncommitted = [...new Set([...changed, ...committed])].filter((path) => present.uncommitted.has(path));
    return { ...commits, start, present, local, hasSwitched, differing, changed, committed, uncommitted };
}
/** The same turn, in each worktree that it added. There it began with the commit that was checked out first. */
async function turnsInWorktrees({ start, present }, session, isExcused) {
    const turns = [];
    for (const { path: root, head, branch } of (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .addedWorktrees */ .Hd)(start, present)) {
        const [first] = (await (0,_sources_git_reflog_js__WEBPACK_IMPORTED_MODULE_3__/* .readReflogs */ .$f)(present.checkout.git.at(root), ['HEAD'])).get('HEAD') ?? [];
        const worktrees = [start.root, ...(0,_contract_change_js__WEBPACK_IMPORTED_MODULE_7__/* .pathsOf */ .wG)(present.worktrees)];
        const begun = { ...start, root, branch, worktrees, head: first?.sha ?? head, operation: undefined, uncommitted: [] };
        turns.push(await readTurn(begun, session, isExcused));
    }
    return turns;
}
/** It stays the same when the turn only commits or pushes what it has. */
async function contentIdOf({ present, changed, bases }) {
    const stamps = await (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .stampsOf */ .cH)(present.checkout.git, changed.toSorted());
    return (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(JSON.stringify([bases, [...stamps].map(([path, stamp]) => [path, (0,_stamps_js__WEBPACK_IMPORTED_MODULE_6__/* .identityOf */ .cu)(stamp)])]));
}


/***/ })

};
;