"use strict";
exports.id = 166;
exports.ids = [166];
exports.modules = {

/***/ 1166:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installHook: function() { return /* binding */ installHook; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(9469);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/inputs/request.ts + 7 modules
var inputs_request = __webpack_require__(5572);
// EXTERNAL MODULE: ./src/inputs/settings.ts
var inputs_settings = __webpack_require__(900);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(5541);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
;// CONCATENATED MODULE: ./src/hosts/hook/agents.ts

const APPROVE_IN_CODEX = 'Codex skips a new or changed hook silently until you approve it: start codex and use /hooks.';
const TRUST_IN_GEMINI = 'Gemini CLI runs hooks only in a trusted folder: start gemini there and trust it.';
const agents_AGENTS = {
    claude: {
        title: 'Claude Code',
        projectVariable: 'CLAUDE_PROJECT_DIR',
        projectFile: '.claude/settings.json',
        userFile: (home, env) => (0,external_node_path_.join)(env.CLAUDE_CONFIG_DIR || (0,external_node_path_.join)(home, '.claude'), 'settings.json'),
        events: { start: 'UserPromptSubmit', stop: 'Stop' },
        timeout: (seconds) => ({ timeout: seconds }),
        groupsHooks: true,
        trust: {}
    },
    codex: {
        title: 'Codex',
        projectFile: '.codex/hooks.json',
        userFile: (home, env) => (0,external_node_path_.join)(env.CODEX_HOME || (0,external_node_path_.join)(home, '.codex'), 'hooks.json'),
        events: { start: 'UserPromptSubmit', stop: 'Stop' },
        timeout: (seconds) => ({ timeout: seconds }),
        groupsHooks: true,
        trust: { project: `${APPROVE_IN_CODEX} The project must be trusted too.`, user: APPROVE_IN_CODEX }
    },
    gemini: {
        title: 'Gemini CLI',
        projectVariable: 'GEMINI_PROJECT_DIR',
        projectFile: '.gemini/settings.json',
        userFile: (home, env) => (0,external_node_path_.join)(env.GEMINI_CLI_HOME || home, '.gemini', 'settings.json'),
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
        userFile: (home, env) => (0,external_node_path_.join)(env.COPILOT_HOME || (0,external_node_path_.join)(home, '.copilot'), 'hooks', 'proof-of-done.json'),
        events: { start: 'userPromptSubmitted', stop: 'agentStop' },
        timeout: (seconds) => ({ timeoutSec: seconds }),
        groupsHooks: false,
        header: { version: 1 },
        trust: {
            project: "Copilot CLI skips a project's hooks silently until its folder is trusted: start copilot there and trust it."
        }
    }
};

// EXTERNAL MODULE: ./src/inputs/problems.ts
var inputs_problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./src/sources/git-folders.ts
var git_folders = __webpack_require__(2166);
// EXTERNAL MODULE: ./src/sources/process.ts + 1 modules
var sources_process = __webpack_require__(635);
;// CONCATENATED MODULE: ./src/hosts/cli/usage.ts

const FORMATS = (/* unused pure expression or super */ null && (['text', 'json']));
class UsageError extends Error {
}
function refusal(cause, command = '') {
    return {
        stdout: '',
        stderr: [logLine(cause), `See proof-of-done ${command} --help.`.replace('  ', ' ')],
        exitCode: 2
    };
}

;// CONCATENATED MODULE: ./src/hosts/hook/limits.ts
/** docs/hook.md states the same figures. */
const limits_HOOK_LIMITS = {
    blocksInARow: 3,
    inputMs: 10_000,
    /** For all but the verify command. */
    ownWorkMs: 90_000,
    /** An agent waits this much longer than the hook, so that the hook is the one to give up, and can say so. */
    spareMs: 30_000,
    noteLifeMs: 7 * 24 * 3_600_000
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/evidence/verification.ts
var verification = __webpack_require__(6395);
// EXTERNAL MODULE: ./src/inputs/references.ts + 1 modules
var references = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var checkout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/sources/git/git.ts
var git = __webpack_require__(753);
// EXTERNAL MODULE: ./src/sources/git/proof-folder.ts
var proof_folder = __webpack_require__(640);
// EXTERNAL MODULE: ./src/sources/git/uncommitted.ts + 1 modules
var uncommitted = __webpack_require__(2993);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/weakened/fitted/signs.ts + 2 modules
var signs = __webpack_require__(2939);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
;// CONCATENATED MODULE: ./src/work/turn/stamps.ts













/** Past these, a file is known by its size and times, so that a heap of untracked data slows no turn. */
const MOST_READ = { files: 1000, bytes: 16 * 2 ** 20 };
const stampSchema = schemas/* object */.Ikc({
    /** Null if nothing is there. */
    stats: schemas/* string */.YjP().nullable(),
    digest: schemas/* string */.YjP().optional(),
    /** Kept only where a weakened check could be found, so that other files, which may hold secrets, are not copied. */
    text: schemas/* string */.YjP().optional()
});
const stamps_digestOf = (data) => createHash('sha256').update(data).digest('base64');
const stamps_identityOf = ({ stats, digest }) => digest ?? stats;
function isSame(one, other) {
    return one.digest && other.digest ? one.digest === other.digest : one.stats === other.stats;
}
async function submoduleDigest(git) {
    const [head, { paths }] = await Promise.all([
        git.read(['rev-parse', '--quiet', '--verify', 'HEAD'], objectId, { mayDecline: true }),
        readStatus(git)
    ]);
    const stamps = [...(await stamps_stampsOf(git, paths))].map(([path, stamp]) => [path, stamps_identityOf(stamp)]);
    return stamps_digestOf(JSON.stringify([head, stamps]));
}
const holdsChecks = (path) => mayHoldChecks(path) && !['other', 'ignored'].includes(kindOf(path));
function contentStamp(path, bytes, { mode }) {
    const mayTell = (text) => holdsHint(text) || mayHoldSign(path, normalised(text));
    const isKept = holdsChecks(path) || bytes.includes('<'.repeat(7)) || (isSource(path) && mayTell(bytes.toString()));
    return { digest: `${mode & 0o100}${stamps_digestOf(bytes)}`, text: isKept ? bytes.toString() : undefined };
}
async function stamps_stampsOf(git, paths) {
    const stamps = new Map();
    const room = { ...MOST_READ };
    const fits = ({ size }) => size <= LIMITS.fileBytes && room.files-- > 0 && (room.bytes -= size) >= 0;
    const checksFirst = paths.length > MOST_READ.files ? new Set([...paths.filter(holdsChecks), ...paths]) : paths;
    for (const path of checksFirst) {
        const absolute = join(git.root, path);
        const found = statsOf(absolute);
        const stats = found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : null;
        const bytes = found?.isFile() && fits(found) ? blobOnDisk(absolute, LIMITS.fileBytes) : undefined;
        if (found && Buffer.isBuffer(bytes))
            stamps.set(path, { stats, ...contentStamp(path, bytes, found) });
        else if (found?.isSymbolicLink())
            stamps.set(path, { stats, digest: `link to ${readlinkSync(absolute)}` });
        else if (!found?.isDirectory())
            stamps.set(path, { stats });
        // Git ends the name of an untracked repository with a slash. What happens in there is not this checkout's work.
        else if (path.endsWith('/') || !existsSync(join(absolute, '.git')))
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

;// CONCATENATED MODULE: ./src/work/turn/snapshot.ts









const snapshotSchema = schemas/* object */.Ikc({
    root: schemas/* string */.YjP(),
    takenAt: schemas/* number */.aig(),
    head: schemas/* string */.YjP().regex(references/* OBJECT_ID */.SN),
    branch: schemas/* string */.YjP().optional(),
    operation: schemas/* string */.YjP().optional(),
    /** Where the branches and remote-tracking refs stood. */
    tips: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The other worktrees that were there. An older note does not say. */
    worktrees: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    uncommitted: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), stampSchema]))
});
async function readPresent(root, session, isExcused) {
    refuseIfSwapped(root);
    const git = new Git(root, session);
    const reading = readCheckout(git);
    const [checkout, worktrees, { paths }] = await Promise.all([
        reading,
        reading.then(readOtherWorktrees),
        readUncommitted(git, reading, () => Promise.resolve([]))
    ]);
    // A worktree inside the checkout is listed as an untracked folder.
    const nested = worktrees.map(({ path }) => `${pathInRepository(root, path)}/`);
    const counted = paths.filter((path) => !isExcused?.(path) && !nested.includes(path));
    return { checkout, worktrees, uncommitted: await stampsOf(git, counted) };
}
function snapshotOf({ checkout, worktrees, uncommitted }) {
    const { git, head, branch, operation, refs } = checkout;
    const tips = [...new Set([...refs.values(), ...worktrees.map((worktree) => worktree.head)])];
    const position = { root: git.root, takenAt: Date.now(), head, branch, operation, tips };
    return { ...position, worktrees: pathsOf(worktrees), uncommitted: [...uncommitted] };
}
function addedWorktrees({ worktrees: known }, { worktrees }) {
    return known ? worktrees.filter(({ path }) => !known.includes(path)) : [];
}
/** Changes with an edit, a commit, a switch of branch or a push. */
function fingerprintOf({ checkout: { head, branch, operation, refs }, uncommitted }) {
    const refsAtHead = [...refs].filter(([, sha]) => sha === head);
    const files = [...uncommitted].map(([path, stamp]) => `${path}\0${identityOf(stamp)}`).sort();
    return digestOf(JSON.stringify([head, branch, operation, refsAtHead, files]));
}

;// CONCATENATED MODULE: ./src/hosts/hook/notes.ts










const NOTE_LIMIT_BYTES = (/* unused pure expression or super */ null && (2 ** 28));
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
    start: snapshotSchema,
    turn: schemas/* object */.Ikc({ prompt: schemas/* string */.YjP().optional(), isPutOff: schemas/* boolean */.zMY() }),
    project: blocks,
    user: blocks,
    'slow-project': slow,
    'slow-user': slow
};
/** A note holds copies of uncommitted files, and others may share the temporary folder. */
function privateFolder() {
    const user = process.getuid?.();
    const folder = join(tmpdir(), `proof-of-done-notes-${user ?? 'user'}`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const found = lstatSync(folder);
    if (!found.isDirectory() || found.uid !== (user ?? found.uid))
        throw new Error(`${folder} is not this user's own folder`);
    return folder;
}
/** What the hook remembers of one conversation. */
class notes_Notes {
    #folder = privateFolder();
    #id;
    constructor(agent, conversation) {
        this.#id = `${agent}-${createHash('sha256').update(conversation).digest('hex').slice(0, 32)}`;
    }
    read(part) {
        const file = readText(this.#path(part), NOTE_LIMIT_BYTES);
        return 'text' in file ? PARTS[part].safeParse(parseJson(file.text)).data : undefined;
    }
    /** Whole or not at all, since two installations run side by side. */
    keep(part, note) {
        replaceFile(this.#path(part), JSON.stringify(note), 0o600);
    }
    forget(parts = Object.keys(PARTS)) {
        for (const part of parts)
            rmSync(this.#path(part), { force: true });
    }
    /** Of all conversations, since none says when it is over. */
    removeOld() {
        for (const name of readdirSync(this.#folder).filter((one) => NOTE_NAME.test(one))) {
            const path = join(this.#folder, name);
            const found = statsOf(path);
            if (found?.isFile() && Date.now() - found.mtimeMs > HOOK_LIMITS.noteLifeMs)
                rmSync(path, { force: true });
        }
    }
    #path(part) {
        return join(this.#folder, `${this.#id}.${part}.json`);
    }
}

;// CONCATENATED MODULE: ./src/hosts/hook/call.ts












/** Whose settings hold the hook. */
const SCOPES = (/* unused pure expression or super */ null && (['project', 'user']));
/** `workspace` is where a relative `repo_path` starts. */
function hookRequest({ inputs }, workspace) {
    const problems = new inputs_problems/* Problems */.Z();
    problems.parse('input_invalid', '--require', (0,values/* keyword */.Si)(hosts/* HOOK_REQUIREMENTS */.l5).optional(), inputs.require);
    const request = (0,inputs_request/* buildRequest */.m)({ host: 'hook', inputs, env: {}, workspace }, files/* readText */.yR);
    const [problem] = [...problems.found, ...request.problems];
    if (problem)
        throw new UsageError(`${problem.reason} ${problem.next}`);
    return request;
}
const rootOf = (folder) => (existsSync(folder) ? findRoot(folder) : undefined);
/** The agent's shell may have gone into another repository, such as one that a build made. A worktree is the project's own. */
function checkoutOf(agent, { cwd }, env) {
    // Copilot CLI runs Claude Code's hooks too.
    const [named] = [agent, 'copilot'].flatMap((name) => env[AGENTS[name].projectVariable ?? ''] || []);
    const [project, here] = [named && rootOf(named), rootOf(cwd)];
    return !project || (here && commonFolderOf(here) === commonFolderOf(project)) ? here : project;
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
        session: { env: childEnvironment(env, secrets), limitMs: HOOK_LIMITS.ownWorkMs, signal },
        secrets
    };
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/hosts/hook/protocol.ts







const word = schemas/* string */.YjP().min(1).optional().catch(undefined);
const working = schemas/* object */.Ikc({ type: schemas/* enum */.k5n(['subagent', 'workflow']), status: schemas/* literal */.euz('running') });
const background_tasks = schemas/* array */.YOg(working.nullable().catch(null)).catch([]);
const fields = schemas/* object */.Ikc({ session_id: word, sessionId: word, cwd: word, prompt_id: word, background_tasks });
/** What the agent writes to standard input. */
async function readHookInput() {
    if (process.stdin.isTTY)
        throw new Error('it is for an agent to run, with JSON on standard input');
    const sent = await text(addAbortSignal(AbortSignal.timeout(HOOK_LIMITS.inputMs), process.stdin)).catch(() => {
        throw new Error(`its input did not end within ${duration(HOOK_LIMITS.inputMs)}`);
    });
    const json = parseJson(sent);
    if (json === undefined)
        throw new Error(`its input is not JSON in UTF-8 (${jsonFault(sent)})`);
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
    return lines.length ? { systemMessage: `Proof of Done: ${lines.map(report_text/* logLine */.BP).join('\n')}` } : {};
}
/** Copilot CLI takes `systemMessage` and never shows it. It does show a progress message. */
function forCopilot(answer) {
    return answer.systemMessage ? { ...answer, type: 'progress', message: answer.systemMessage } : answer;
}

;// CONCATENATED MODULE: ./src/hosts/hook/install/commands.ts




/**
 * Not npx, which takes longer than the hook and may download a package.
 * Not `$PATH`, which Gemini CLI would expand first, and then take the hook for a new one whenever PATH changes.
 */
function projectLauncher(binFolder, agent) {
    const { projectVariable } = AGENTS[agent];
    const git = projectVariable ? `git -C "$(printenv ${projectVariable})"` : 'git';
    const own = `"$(${git} rev-parse --show-toplevel)"/${shellWord(binFolder)}`;
    // A fresh worktree has no packages yet. PATH, which serves the verify command, cannot hold a folder with a colon.
    const places = [own, `"$(${git} rev-parse --path-format=absolute --git-common-dir)"/../${shellWord(binFolder)}`];
    const search = places.map((folder) => `command -v ${folder}/proof-of-done || `).join('');
    return {
        program: `PATH=${own}:"$(printenv PATH)" "$(${search}echo proof-of-done)"`,
        cure: 'Install proof-of-done, so that it is on your PATH.'
    };
}
function fixedLauncher(script) {
    return { program: [process.execPath, script].map(hosts/* shellWord */.r7).join(' '), cure: 'Install the hook again.' };
}
function commandFor(step, { agent, scope, inputs }, launcher) {
    const flags = (0,table/* inputsOf */.Vc)('hook')
        .filter((name) => step === 'stop' || name === 'repo_path')
        .flatMap((name) => {
        const value = inputs[name];
        if (!value?.trim())
            return [];
        const flag = hosts/* HOSTS */.kZ.cli.spell(name);
        const word = agents_AGENTS[agent].expandsVariables ? (0,hosts/* shellWord */.r7)(value).replaceAll('$', () => "$''") : (0,hosts/* shellWord */.r7)(value);
        return `${flag}${value.startsWith('-') ? '=' : ' '}${word}`;
    });
    const words = [launcher.program, 'hook', step, agent, ...(step === 'stop' && scope === 'user' ? ['--user'] : [])];
    // The hook itself exits 0, so any other code means that it is missing. That is told once a turn.
    const missing = letGo([`This turn goes unchecked, since the hook could not be started. ${launcher.cure}`]);
    const excuse = JSON.stringify(agent === 'copilot' ? forCopilot(missing) : missing);
    return `${[...words, ...flags].join(' ')} || ${step === 'stop' ? `echo ${(0,hosts/* shellWord */.r7)(excuse)}` : ': Proof of Done'}`;
}
/** What `shellWord` writes. */
const WORD = String.raw `(?:[\w./:@-]|'[^']*'|\\')+`;
/** Every form that a release has written. A form that is no longer written stays here. */
const LAUNCHERS = [
    String.raw `PATH="\$\(git (?:-C "\$\(printenv \w+\)" )?rev-parse --show-toplevel\)"/${WORD}:"\$\(printenv PATH\)" (?:proof-of-done|"\$\(command -v .+? \|\| echo proof-of-done\)")`,
    String.raw `(?:test ! -e ${WORD} \|\| )?${WORD} ${WORD}`
];
const INSTALLED = new RegExp(String.raw `^(?:${LAUNCHERS.join('|')}) hook (?:start|stop) \w+(?: --user)?(?: --[\w-]+[ =]${WORD})* \|\| (?:: Proof of Done|echo (?='\{"systemMessage":"Proof of Done: )${WORD})$`);
/** A command that a person wrote or added to is theirs, even if it calls the hook. */
const isOurCommand = (command) => INSTALLED.test(command);

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/hosts/hook/install/settings-file.ts





const LIMIT_BYTES = 16 * 2 ** 20;
const entry = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/** An agent's settings. Records keep their keys in order, so a rewrite changes only what it means to. */
class settings_file_SettingsFile {
    settings;
    #path;
    #text;
    constructor(path) {
        this.#path = path;
        const file = (0,external_node_fs_.existsSync)(path) ? (0,files/* readText */.yR)(path, LIMIT_BYTES) : { text: '' };
        if ('failure' in file)
            throw this.#refusal(file.failure === 'missing' ? 'is not a file' : file.detail);
        this.#text = file.text;
        const json = file.text.trim() ? (0,values/* parseJson */.qF)(file.text) : {};
        if (json === undefined)
            throw this.#refusal(`is not plain JSON, which has no comments or trailing commas (${(0,values/* jsonFault */.xC)(file.text)})`);
        const settings = entry.safeParse(json).data;
        if (!settings)
            throw this.#refusal('does not hold a JSON object');
        if (!entry.optional().safeParse(settings.hooks).success)
            throw this.#refusal('has a "hooks" that is not an object');
        this.settings = settings;
    }
    entriesOf(event) {
        const entries = schemas/* array */.YOg(entry).safeParse(this.settings.hooks?.[event] ?? []).data;
        if (!entries)
            throw this.#refusal(`has a "hooks.${event}" that is not a list of objects`);
        return entries;
    }
    /** With the indentation and line ends that it had. */
    save(settings) {
        const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? '  ';
        const text = `${JSON.stringify(settings, null, indent)}\n`;
        try {
            (0,files/* replaceFile */.fR)(this.#path, this.#text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
        }
        catch (error) {
            throw this.#refusal(`cannot be written (${(0,unavailable/* messageOf */.bD)(error)})`);
        }
    }
    removeUnlessLinked() {
        if (!(0,external_node_fs_.lstatSync)(this.#path).isSymbolicLink())
            (0,external_node_fs_.rmSync)(this.#path);
    }
    #refusal(fault) {
        return new Error(`${this.#path} ${fault}. It was left as it is: correct it, and try again.`);
    }
}

;// CONCATENATED MODULE: ./src/hosts/hook/install/install.ts






const commandHook = schemas/* object */.Ikc({ command: schemas/* string */.YjP() });
const isOurs = (hook) => isOurCommand(commandHook.safeParse(hook).data?.command ?? '');
/** The entry without our hooks, or nothing if it held no other. */
function withoutOurs(entry) {
    if (isOurs(entry))
        return [];
    if (!Array.isArray(entry.hooks) || !entry.hooks.some(isOurs))
        return [entry];
    const hooks = entry.hooks.filter((hook) => !isOurs(hook));
    return hooks.length ? [{ ...entry, hooks }] : [];
}
/** Ours keeps its place, since Codex remembers by position which hooks were approved. */
function withOurs(entries, ours) {
    const place = entries.findIndex((entry) => !withoutOurs(entry).length);
    return entries.flatMap(withoutOurs).toSpliced(place < 0 ? entries.length : place, 0, ours);
}
function install(path, installation, launcher, { settings }) {
    const verifyMs = settings.verify_timeout ?? 0;
    const { events, header, groupsHooks, timeout } = agents_AGENTS[installation.agent];
    const file = new settings_file_SettingsFile(path);
    const hooks = { ...file.settings.hooks };
    for (const step of ['start', 'stop']) {
        const seconds = Math.ceil(((step === 'stop' ? verifyMs : 0) + limits_HOOK_LIMITS.ownWorkMs + limits_HOOK_LIMITS.spareMs) / 1000);
        const hook = { type: 'command', command: commandFor(step, installation, launcher), ...timeout(seconds) };
        hooks[events[step]] = withOurs(file.entriesOf(events[step]), groupsHooks ? { hooks: [hook] } : hook);
    }
    file.save({ ...header, ...file.settings, hooks });
}
/** False if the hook was not there. */
function uninstall(path, agent) {
    const { events, header = {} } = AGENTS[agent];
    const file = new SettingsFile(path);
    const hooks = { ...file.settings.hooks };
    for (const event of Object.values(events)) {
        const entries = file.entriesOf(event);
        const others = entries.flatMap(withoutOurs);
        if (others.length)
            hooks[event] = others;
        else if (entries.length)
            delete hooks[event];
    }
    if (isDeepStrictEqual(hooks, file.settings.hooks ?? {}))
        return false;
    const settings = { ...file.settings, hooks };
    if (!Object.keys(hooks).length)
        delete settings.hooks;
    file.save(settings);
    if (isDeepStrictEqual(settings, header))
        file.removeUnlessLinked();
    return true;
}

;// CONCATENATED MODULE: ./src/hosts/action/install-hook.ts














/** A self-hosted runner keeps its user's settings, and empties RUNNER_TEMP after each job. The hook lasts as long as that. */
function launcherForThisJob({ RUNNER_TEMP: temp }, agent) {
    const launcher = fixedLauncher((0,external_node_path_.resolve)(process.argv[1] ?? '', '../../cli/index.js'));
    if (!temp)
        return launcher;
    const marker = (0,external_node_path_.join)(temp, `proof-of-done-hook-${agent}`);
    (0,external_node_fs_.writeFileSync)(marker, '');
    return { ...launcher, program: `test ! -e ${(0,hosts/* shellWord */.r7)(marker)} || ${launcher.program}` };
}
/** The step with `install_hook`. It throws what is wrong with its inputs. */
function installHook(invocation) {
    const { env, workspace } = invocation;
    const { settings, problems } = (0,inputs_request/* buildRequest */.m)(invocation, files/* readText */.yR);
    const { install_hook: agent, hook_require: require, repo_path: checkout, workflow_classification: kind } = settings;
    if (!agent || problems.length)
        throw new Error(problems.map(({ reason, next }) => `${reason} ${next}`).join(' '));
    const inputs = {
        ...Object.fromEntries((0,table/* inputsOf */.Vc)('hook').map((name) => [name, (0,inputs_settings/* given */.g)(invocation, name)?.trim()])),
        require,
        repo_path: checkout.absolute,
        // As parsed, since a glob may be written from the workspace, which the hook does not know.
        ignore_uncommitted: settings.ignore_uncommitted.length ? JSON.stringify(settings.ignore_uncommitted) : undefined,
        planning_paths: settings.planning_paths.length ? JSON.stringify(settings.planning_paths) : undefined,
        workflow_classification: kind === 'Development' ? undefined : kind
    };
    const token = settings.token ?? '';
    if (token.length >= 8 && Object.values(inputs).some((value) => value?.includes(token)))
        throw new Error("An input holds the token, which would be written to the agent's settings. Take it out.");
    const { title, userFile, trust } = agents_AGENTS[agent];
    const path = userFile((0,external_node_os_.homedir)(), env);
    const installation = { agent, scope: 'user', inputs };
    install(path, installation, launcherForThisJob(env, agent), hookRequest(installation, workspace));
    core/* info */.pq((0,report_text/* logLine */.BP)(`Installed the hook for ${title} in ${path}.`));
    if (trust.user)
        core/* notice */.lm(trust.user);
}


/***/ })

};
;