"use strict";
exports.id = 746;
exports.ids = [746];
exports.modules = {

/***/ 9746:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runInstaller: function() { return /* binding */ runInstaller; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/hosts/cli/usage.ts
var usage = __webpack_require__(9585);
// EXTERNAL MODULE: ./src/hosts/hook/agents.ts
var agents = __webpack_require__(8709);
// EXTERNAL MODULE: ./src/hosts/hook/call.ts + 1 modules
var call = __webpack_require__(3967);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(5541);
// EXTERNAL MODULE: ./src/hosts/hook/protocol.ts
var protocol = __webpack_require__(7747);
;// CONCATENATED MODULE: ./src/hosts/hook/install/commands.ts




/**
 * Not npx, which takes longer than the hook and may download a package.
 * Not `$PATH`, which Gemini CLI would expand first, and then take the hook for a new one whenever PATH changes.
 */
function projectLauncher(binFolder, agent) {
    const { projectVariable } = agents/* AGENTS */.j[agent];
    const git = projectVariable ? `git -C "$(printenv ${projectVariable})"` : 'git';
    const own = `"$(${git} rev-parse --show-toplevel)"/${(0,hosts/* shellWord */.r7)(binFolder)}`;
    // A fresh worktree has no packages yet. PATH, which serves the verify command, cannot hold a folder with a colon.
    const places = [own, `"$(${git} rev-parse --path-format=absolute --git-common-dir)"/../${(0,hosts/* shellWord */.r7)(binFolder)}`];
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
        const word = agents/* AGENTS */.j[agent].expandsVariables ? (0,hosts/* shellWord */.r7)(value).replaceAll('$', () => "$''") : (0,hosts/* shellWord */.r7)(value);
        return `${flag}${value.startsWith('-') ? '=' : ' '}${word}`;
    });
    const words = [launcher.program, 'hook', step, agent, ...(step === 'stop' && scope === 'user' ? ['--user'] : [])];
    // The hook itself exits 0, so any other code means that it is missing. That is told once a turn.
    const missing = (0,protocol/* letGo */.Ko)([`This turn goes unchecked, since the hook could not be started. ${launcher.cure}`]);
    const excuse = JSON.stringify(agent === 'copilot' ? (0,protocol/* forCopilot */.eA)(missing) : missing);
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/hosts/hook/limits.ts
var limits = __webpack_require__(1943);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/hosts/hook/install/settings-file.ts





const LIMIT_BYTES = 16 * 2 ** 20;
const entry = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/** An agent's settings. Records keep their keys in order, so a rewrite changes only what it means to. */
class SettingsFile {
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
    const { events, header, groupsHooks, timeout } = agents/* AGENTS */.j[installation.agent];
    const file = new SettingsFile(path);
    const hooks = { ...file.settings.hooks };
    for (const step of ['start', 'stop']) {
        const seconds = Math.ceil(((step === 'stop' ? verifyMs : 0) + limits/* HOOK_LIMITS */.$.ownWorkMs + limits/* HOOK_LIMITS */.$.spareMs) / 1000);
        const hook = { type: 'command', command: commandFor(step, installation, launcher), ...timeout(seconds) };
        hooks[events[step]] = withOurs(file.entriesOf(events[step]), groupsHooks ? { hooks: [hook] } : hook);
    }
    file.save({ ...header, ...file.settings, hooks });
}
/** False if the hook was not there. */
function uninstall(path, agent) {
    const { events, header = {} } = agents/* AGENTS */.j[agent];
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
    if ((0,external_node_util_.isDeepStrictEqual)(hooks, file.settings.hooks ?? {}))
        return false;
    const settings = { ...file.settings, hooks };
    if (!Object.keys(hooks).length)
        delete settings.hooks;
    file.save(settings);
    if ((0,external_node_util_.isDeepStrictEqual)(settings, header))
        file.removeUnlessLinked();
    return true;
}

;// CONCATENATED MODULE: ./src/hosts/hook/install/run.ts










/** Where the project keeps this program, from its root. A package below the root has a folder of its own. */
function binFolderOf(root, script) {
    const folder = (0,external_node_path_.relative)(root, (0,external_node_path_.dirname)(script)).replaceAll(external_node_path_.sep, '/');
    return (0,external_node_path_.basename)(folder) === '.bin' && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder)) && !folder.startsWith('../')
        ? folder
        : 'node_modules/.bin';
}
function adviceForProject(binFolder, env) {
    if ((0,files/* isProgram */.Vd)((0,external_node_path_.join)(binFolder, 'proof-of-done')))
        return 'Commit that file to share the hook. Others get the program when they install your dependencies.';
    // npx lends a program to PATH for one run.
    const lasting = (env.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => !folder.includes('_npx'));
    return lasting.some((folder) => (0,files/* isProgram */.Vd)((0,external_node_path_.join)(folder, 'proof-of-done')))
        ? 'Commit that file to share the hook. Others need proof-of-done on their PATH.'
        : 'The hook cannot run yet: install proof-of-done with "npm install --global --allow-git=root", so that it is on your PATH.';
}
/** `hook install` and `hook uninstall`. Returns what to tell the person. */
function runInstaller(step, command, env) {
    const { title, projectFile, userFile, trust } = agents/* AGENTS */.j[command.agent];
    const isForUser = command.scope === 'user';
    const root = (0,files/* findRoot */.wg)(process.cwd()) ?? (isForUser ? process.cwd() : undefined);
    if (!root)
        throw new usage/* UsageError */.eb('This folder is not in a git checkout. Run this in the project, or add --user.');
    const path = isForUser ? userFile((0,external_node_os_.homedir)(), env) : (0,external_node_path_.join)(root, projectFile);
    if (step === 'uninstall')
        return [uninstall(path, command.agent) ? `Removed the hook from ${path}.` : `The hook is not in ${path}.`];
    const request = (0,call/* hookRequest */.xD)(command, root);
    const { repo_path: folder, verify_command: verifyCommand } = request.settings;
    if (!(0,external_node_fs_.existsSync)(folder.absolute))
        throw new usage/* UsageError */.eb(`--repo-path ${(0,problems/* quote */.h)(folder.typed)} does not exist.`);
    const [, script = ''] = process.argv;
    const binFolder = binFolderOf(root, script);
    install(path, command, isForUser ? fixedLauncher((0,external_node_fs_.realpathSync)(script)) : projectLauncher(binFolder, command.agent), request);
    return [
        `Installed the hook for ${title} in ${path}.`,
        !verifyCommand && 'It runs no tests, since there is no --verify-command.',
        !isForUser && adviceForProject((0,external_node_path_.join)(root, binFolder), env),
        trust[command.scope]
    ].filter((line) => typeof line === 'string');
}


/***/ })

};
;