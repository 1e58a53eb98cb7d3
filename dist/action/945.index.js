"use strict";
exports.id = 945;
exports.ids = [945];
exports.modules = {

/***/ 2945:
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
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(3360);
// EXTERNAL MODULE: ./src/contract/hosts.ts
var hosts = __webpack_require__(4477);
// EXTERNAL MODULE: ./src/inputs/request.ts + 7 modules
var inputs_request = __webpack_require__(5572);
// EXTERNAL MODULE: ./src/inputs/settings.ts
var inputs_settings = __webpack_require__(900);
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

;// CONCATENATED MODULE: ./src/hosts/hook/answer.ts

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

// EXTERNAL MODULE: ./src/contract/hook.ts
var hook = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var inputs_problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/inputs/table.ts + 2 modules
var table = __webpack_require__(6859);
;// CONCATENATED MODULE: ./src/hosts/cli/arguments.ts





class UsageError extends Error {
}
const INPUT_NAMES = (0,table/* inputsOf */.Vc)('cli');
const COMMANDS = (/* unused pure expression or super */ null && (['collect', 'classify', 'doc-review']));
/** These have arguments of their own, and must come first. */
const OTHER_COMMANDS = (/* unused pure expression or super */ null && (['audit', 'hook']));
const FORMATS = (/* unused pure expression or super */ null && (['text', 'json']));
const MODES = { collect: 'collect', 'doc-review': 'doc_review' };
const flagOf = (name) => name.replaceAll('_', '-');
const OPTIONS = {
    ...Object.fromEntries(INPUT_NAMES.map((name) => [flagOf(name), { type: 'string' }])),
    format: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' }
};
const SWITCHES = INPUT_NAMES.filter((name) => table/* INPUTS */.mc[name].kind.name === 'boolean').map((name) => `--${flagOf(name)}`);
function didYouMean(word, names, prefix = '') {
    const meant = likelyMeant(word, names);
    return meant ? ` Did you mean ${prefix}${meant}?` : '';
}
/** `--allow-no-op` alone means true. */
function withSwitchValues(args) {
    return args.map((arg, index) => {
        const next = args[index + 1];
        const hasValue = next !== undefined &&
            (boolean.safeParse(next).success || !(next.startsWith('-') || COMMANDS.some((command) => command === next)));
        return SWITCHES.includes(arg) && !hasValue ? `${arg}=true` : arg;
    });
}
function readFlags(args, options) {
    const { tokens, positionals } = parseArgs({
        args: withSwitchValues(args),
        options,
        strict: false,
        tokens: true
    });
    const flags = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const { name, rawName, value, inlineValue } = token;
        if (!Object.hasOwn(options, name))
            throw new UsageError(`There is no flag ${quote(rawName)}.${didYouMean(name, Object.keys(options), '--')}`);
        if (options[name]?.type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--'))))
            throw new UsageError(`${rawName} needs a value.`);
        const earlier = flags.get(name);
        const isList = INPUT_NAMES.some((input) => flagOf(input) === name && INPUTS[input].kind.isList);
        if (earlier !== undefined && value !== undefined && earlier !== value && !isList)
            throw new UsageError(`${rawName} is given twice.`);
        flags.set(name, earlier !== undefined && isList ? `${earlier}, ${value}` : (value ?? ''));
    }
    return { flags, positionals };
}
/** A recipe runner exports its context as RECIPE_VAR_name, and an output's field as RECIPE_VAR_output__field. */
function fromVariables(name, env) {
    const { variables = [], group, emptyIsEvidence } = INPUTS[name];
    const spellings = (variable) => [
        variable,
        `RECIPE_VAR_${variable.toLowerCase().replace(/^worktree_setup_/, '$&_')}`
    ];
    const isPolicy = group !== 'Markers' && name !== 'token' && name !== 'mode' && variables.length > 0;
    return (isPolicy ? variables.flatMap(spellings) : variables)
        .map((variable) => env[variable])
        .find((value) => (emptyIsEvidence ? value !== undefined : value?.trim()));
}
function parseCommand(args, env) {
    const { flags, positionals } = readFlags(args, OPTIONS);
    if (positionals[0] === 'help')
        return { kind: 'help', page: positionals[1] };
    if (flags.has('help'))
        return { kind: 'help', page: positionals[0] };
    if (flags.has('version'))
        return { kind: 'version' };
    const format = keyword(FORMATS).safeParse(flags.get('format') ?? 'text').data;
    if (!format)
        throw new UsageError(`--format cannot be ${quote(flags.get('format'))}. Use text or json.`);
    flags.delete('format');
    const [word, ...operands] = positionals;
    const command = COMMANDS.find((known) => known === word);
    if (word !== undefined && !command) {
        if (OTHER_COMMANDS.includes(word))
            throw new UsageError(`Put ${word} before its flags.`);
        const hint = /[./]/.test(word)
            ? ' If the shell expanded a glob, put the glob in quotes.'
            : didYouMean(word, [...COMMANDS, ...OTHER_COMMANDS]);
        throw new UsageError(`There is no command ${quote(word)}.${hint}`);
    }
    if (command === 'classify') {
        const [file, ...extra] = operands;
        if (file === undefined || extra.length)
            throw new UsageError('classify takes one file, or - for standard input.');
        if (flags.size)
            throw new UsageError(`classify takes its policy from the evidence, so --${[...flags.keys()][0]} would have no effect.`);
        return { kind: 'classify', file, format };
    }
    if (operands.length)
        throw new UsageError(`${command} takes no operand, but got ${quote(operands[0])}.`);
    // A pull request named by a flag replaces one named by a variable, in either spelling.
    const hasPullFlag = flags.has('pr-number') || flags.has('pr-url');
    const valueOf = (name) => flags.get(flagOf(name)) ?? (hasPullFlag && name.startsWith('pr_') ? undefined : fromVariables(name, env));
    const inputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, valueOf(name)]));
    return { kind: 'run', inputs: command ? { ...inputs, mode: MODES[command] } : inputs, format };
}

;// CONCATENATED MODULE: ./src/hosts/hook/policy.ts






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
const timeLimit = values/* duration */.p0.refine((ms) => ms > 0, 'a duration above zero, such as 10m');
/** `workspace` is where a relative `repo_path` starts. */
function readPolicy(text, workspace) {
    const { require: required, verify_timeout: timeout = '10m', ...shared } = text;
    const problems = new inputs_problems/* Problems */.Z();
    const require = problems.parse('input_invalid', '--require', (0,values/* keyword */.Si)(hook/* HOOK_REQUIREMENTS */.l).optional(), required);
    const verifyMs = problems.parse('input_invalid', '--verify-timeout', timeLimit, timeout) ?? 0;
    // An agent that wants to stop claims to have finished. A start makes it an agent run, where a weakened check blocks.
    const inputs = { ...shared, require, implementation_completed: 'success', start_sha: 'HEAD' };
    const request = (0,inputs_request/* buildRequest */.m)({ host: 'cli', inputs, env: {}, workspace }, files/* readText */.yR);
    const [problem] = [...problems.found, ...request.problems];
    if (problem)
        throw new UsageError(`${problem.reason} ${problem.next}`);
    return { request, require, verifyMs };
}

;// CONCATENATED MODULE: ./src/hosts/hook/install/commands.ts




/**
 * Not npx, which takes longer than the hook and may download a package.
 * Not `$PATH`, which Gemini CLI would expand first, and then take the hook for a new one whenever PATH changes.
 */
function projectLauncher(binFolder) {
    return {
        program: `PATH="$(git rev-parse --show-toplevel)"/${shellWord(binFolder)}:"$(printenv PATH)" proof-of-done`,
        cure: 'Run npm install, or put proof-of-done on your PATH.'
    };
}
function fixedLauncher(script) {
    return { program: [process.execPath, script].map(hosts/* shellWord */.r7).join(' '), cure: 'Install the hook again.' };
}
function commandFor(step, { agent, scope, policy }, launcher) {
    const flags = POLICY_NAMES.filter((name) => step === 'stop' || name === 'repo_path').flatMap((name) => {
        const value = policy[name];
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
/** Also one that was written by hand, or by another release. */
function isOurCommand(command) {
    return /proof.of.done/i.test(command) && / hook (?:start|stop) \w/.test(command);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/hosts/hook/limits.ts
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
    /** With the indentation and line ends that it had. In place, so that a link and the file's mode survive. */
    save(settings) {
        const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? '  ';
        const text = `${JSON.stringify(settings, null, indent)}\n`;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.#path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(this.#path, this.#text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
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
function install(path, installation, launcher, verifyMs) {
    const { events, header, groupsHooks, timeout } = agents_AGENTS[installation.agent];
    const file = new settings_file_SettingsFile(path);
    const hooks = { ...file.settings.hooks };
    for (const step of ['start', 'stop']) {
        const seconds = Math.ceil(((step === 'stop' ? verifyMs : 0) + LIMITS.ownWorkMs + LIMITS.spareMs) / 1000);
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
    const policy = {
        ...Object.fromEntries(SHARED_INPUTS.map((name) => [name, (0,inputs_settings/* given */.g)(invocation, name)?.trim()])),
        require,
        repo_path: checkout.absolute,
        // As parsed, since a glob may be written from the workspace, which the hook does not know.
        ignore_uncommitted: settings.ignore_uncommitted.length ? JSON.stringify(settings.ignore_uncommitted) : undefined,
        planning_paths: settings.planning_paths.length ? JSON.stringify(settings.planning_paths) : undefined,
        workflow_classification: kind === 'Development' ? undefined : kind
    };
    const token = settings.token ?? '';
    if (token.length >= 8 && Object.values(policy).some((value) => value?.includes(token)))
        throw new Error("An input holds the token, which would be written to the agent's settings. Take it out.");
    const { title, userFile, trust } = agents_AGENTS[agent];
    const path = userFile((0,external_node_os_.homedir)(), env);
    install(path, { agent, scope: 'user', policy }, launcherForThisJob(env, agent), readPolicy(policy, workspace).verifyMs);
    core/* info */.pq((0,report_text/* logLine */.BP)(`Installed the hook for ${title} in ${path}.`));
    if (trust.user)
        core/* notice */.lm(trust.user);
}


/***/ })

};
;