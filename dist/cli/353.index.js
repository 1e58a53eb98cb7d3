"use strict";
exports.id = 353;
exports.ids = [353,21];
exports.modules = {

/***/ 700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: function() { return /* binding */ optionsSetBy; },
/* harmony export */   VK: function() { return /* binding */ READS_EXIT_CODE; },
/* harmony export */   Wm: function() { return /* binding */ programIn; },
/* harmony export */   qZ: function() { return /* binding */ unquoted; }
/* harmony export */ });
const unquoted = (word) => word.replace(/^(['"])([^]*)\1$/, '$2');
function programIn({ words }) {
    return unquoted(words[0] ?? '').replace(/^.*[/\\]/, '');
}
const READS_EXIT_CODE = /\$\{?\?|PIPESTATUS|LASTEXITCODE/;
/** What a `set` does to `-e` and to `pipefail`. Undefined where it leaves one alone. */
function optionsSetBy({ words }) {
    const flags = words[0] === 'set' ? words.join(' ') : '';
    const isOn = (option) => {
        const sign = option.exec(flags)?.[1];
        return sign === undefined ? undefined : sign === '-';
    };
    return { stopsOnError: isOn(/ ([-+])(?:\w*e|\w*o errexit)/), failsPipes: isOn(/ ([-+])\w*o pipefail/) };
}


/***/ }),

/***/ 1353:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInSettings: function() { return /* binding */ findInSettings; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/workflows/checks.ts
var workflows_checks = __webpack_require__(8533);
// EXTERNAL MODULE: ./src/workflows/job-kinds.ts
var job_kinds = __webpack_require__(6767);
// EXTERNAL MODULE: ./src/workflows/parse.ts
var workflows_parse = __webpack_require__(21);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/settings/formats.ts + 1 modules
var formats = __webpack_require__(7098);
// EXTERNAL MODULE: ./src/contract/patterns.ts
var patterns = __webpack_require__(623);
;// CONCATENATED MODULE: ./src/weakened/ci/commands.ts


const LONGEST_COMMAND = 400;
const WRAPPERS = /^(?:(?:sudo|time|env|cross-env|npx|nohup|exec)\s+|\w+=\S*\s+)+/;
const IDLE = /^(?:(?:echo|printf|Write-Host|sleep|set|trap|wait)(?:\s|$)|(?:(?:\/bin\/)?true|:|exit(?: 0)?|return 0|node -e (?:""|0))$)/;
/** A runner's or a linter's own way to exit with 0. */
const NEVER_FAILS = (0,patterns/* anyOf */.EB)(/--(?:exit-?zero|pass-on-failing-test-suite|no-fail-on-failing-test-suite|suppress-tests-failed-exit-code)(?!=false)/, /--(?:issues-exit-code|test-?[fF]ailure-?[eE]xit-?[cC]ode|exit-code)[= ]0\b/, /-D(?:maven\.test\.failure\.ignore|testFailureIgnore)(?!=false)|(?<=\bmvnw? .*)(?:--fail-never|-fn)\b/, /(?<=\bmake (?:.* )?)(?:-i|--ignore-errors)\b/);
function commandOf({ words }, mask) {
    const text = words
        .join(' ')
        .replace(/"[^"]*"|'[^']*'/g, '""')
        .slice(0, LONGEST_COMMAND)
        .replace(WRAPPERS, '');
    const flag = NEVER_FAILS.exec(text)?.[0];
    return { text, isIdle: IDLE.test(text), mask: flag ? `it has ${flag}` : mask };
}
/** The commands by which a script can fail as a check. Under a checking name, any real command will do. */
function checksIn(commands, hasCheckingName) {
    const working = commands.filter(({ isIdle, text }) => !isIdle && !(0,workflows_checks/* isChore */.Ig)(text));
    const known = working.filter(({ text }) => (0,workflows_checks/* isCheckingCommand */.kO)(text));
    return (known.length || !hasCheckingName ? known : working).filter(({ mask }) => !mask);
}
/** A command without its options. */
function programOf({ text }) {
    return text.replace(/ [-$].*/, '');
}
/** How a script's checks lost their power to fail it, if they did. */
function howDisarmed(checks, now) {
    if (!checks.length)
        return undefined;
    if (now.every(({ isIdle }) => isIdle))
        return 'it now runs nothing';
    const armed = now.filter(({ isIdle, mask, text }) => !isIdle && !mask && !(0,workflows_checks/* isChore */.Ig)(text));
    const lost = checks.filter((check) => !armed.some(({ text }) => text === check.text));
    const masked = now.filter(({ isIdle, mask }) => mask && !isIdle);
    const isKnown = checks.some(({ text }) => (0,workflows_checks/* isCheckingCommand */.kO)(text));
    const same = masked.find((command) => lost.some((check) => check.text === command.text ||
        (programOf(check) === programOf(command) && !armed.some((other) => programOf(other) === programOf(check)))));
    if (same && isKnown)
        return same.mask;
    if (armed.length)
        return undefined;
    const isEchoed = lost.length > 0 && now.some(({ text }) => text.startsWith('echo')) && isKnown;
    return masked.find(({ text }) => !(0,workflows_checks/* isChore */.Ig)(text))?.mask ?? (isEchoed ? 'an echo stands in its place' : undefined);
}

// EXTERNAL MODULE: ./src/workflows/triggers.ts + 1 modules
var triggers = __webpack_require__(3543);
;// CONCATENATED MODULE: ./src/weakened/ci/conditions.ts

const LONGEST = 1000;
/** Splits at an operator that is outside every bracket. */
function split(expression, operator) {
    const parts = [''];
    let depth = 0;
    for (const token of expression.split(/('[^']*'|&&|\|\||[()])/)) {
        depth += Number(token === '(') - Number(token === ')');
        if (token === operator && depth === 0)
            parts.push('');
        else
            parts[parts.length - 1] += token;
    }
    return parts;
}
function conditions_valueOf(text) {
    const expression = text.trim();
    for (const [operator, decisive] of [
        ['||', true],
        ['&&', false]
    ]) {
        const parts = split(expression, operator);
        if (parts.length === 1)
            continue;
        const values = parts.map(conditions_valueOf);
        return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
    }
    if (/^(?:true|1|always\(\))$/i.test(expression))
        return true;
    if (/^(?:false|0|null|'')$/i.test(expression))
        return false;
    const [, left, operator, right] = /^(\d+|'[^']*') *([=!]=) *(\d+|'[^']*')$/.exec(expression) ?? [];
    if (operator)
        return (left?.toLowerCase() === right?.toLowerCase()) === (operator === '==');
    if (/^\([^]*\)$/.test(expression))
        return conditions_valueOf(expression.slice(1, -1));
    const negated = expression.startsWith('!') ? conditions_valueOf(expression.slice(1)) : undefined;
    return negated === undefined ? undefined : !negated;
}
const bare = (condition) => condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1');
/** The value of a workflow's condition, where that does not depend on the run. */
function constantOf(condition) {
    if (condition === undefined || condition.length > LONGEST)
        return undefined;
    return conditions_valueOf(bare(condition));
}
/** The parts of a condition that must all hold, but for those about how earlier steps ended. */
function termsOf(condition = '') {
    const terms = split(bare(condition), '&&').map((term) => term.replace(/[\s()]/g, ''));
    return terms.filter((term) => /\w/.test(term.replace(/always|success|cancelled|\|\|failure|^true$/g, '')));
}
const lacks = (list = [], other = []) => other.some((one) => !list.includes(one));
function isNarrower(old, now) {
    const takesFewer = ['paths', 'branches'].some((key) => {
        const ignoresMore = (now[`${key}-ignore`]?.length ?? 0) > (old[`${key}-ignore`]?.length ?? 0) && !old[key];
        const [before, after] = [old[key], now[key]];
        if (!after || !before)
            return ignoresMore || (after !== undefined && !old[`${key}-ignore`] && !after.includes('**'));
        const added = after.filter((one) => !before.includes(one));
        return added.length
            ? added.every((one) => one.startsWith('!'))
            : lacks(after, before.filter((one) => !one.startsWith('!')));
    });
    return (takesFewer ||
        lacks(now.types, old.types.filter((type) => /^(?:opened|synchronize)$/.test(type))));
}
/** The event on which a workflow checks changes, if it now does so for fewer. A push matters only without pull requests. */
function narrowedTrigger(before, after) {
    const eventIn = (on) => [...triggers/* PULL_REQUEST_EVENTS */.m_, 'push'].find((event) => event in on);
    const [old, now] = [eventIn(before), eventIn(after)];
    if (!old || ('workflow_call' in after && !('workflow_call' in before)))
        return undefined;
    if (!now || (now === 'push' && old !== 'push'))
        return old;
    const [earlier, later] = [before[old], after[now]];
    return (old === 'push') === (now === 'push') && earlier && later && isNarrower(earlier, later) ? old : undefined;
}

// EXTERNAL MODULE: ./src/syntax/script.ts
var syntax_script = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/weakened/ci/shell.ts




const DROPPED = 'its exit code is dropped';
const UNREACHED = 'it is never reached';
const RECORDS_OUTCOME = /^\w+\+?=|GITHUB_(?:OUTPUT|ENV)|\$\?.*>/;
const MAY_FAIL_LATER = (0,patterns/* anyOf */.EB)(/\b(?:exit|return) +(?!0)|\bfalse\b|\w\+?=/, RECORDS_OUTCOME);
/** These read a runner's output, and fail if it tells of a failure. */
const JUDGES_OUTPUT = /^(?:npx )?(?:grep(?!.* -\w*v)|tap(?:-\w+)?|faucet|tparse|gotestfmt|go-junit-report .*-set-exit-code|diff|jq .*-e)\b/;
const textOf = (stage) => commandOf(stage, undefined).text;
function isIdle({ stages }) {
    return stages.every((stage) => {
        const inner = stage.blocks.flatMap(({ statements }) => statements.flatMap(({ pipelines }) => pipelines));
        return (!RECORDS_OUTCOME.test(stage.source) &&
            (stage.words.length ? commandOf(stage, undefined).isIdle : inner.every(isIdle)));
    });
}
/** `set +e; jest; exit $?` hands the exit code on. Printing it does not. */
const handsOn = ({ source, pipelines }) => source === 'exit' || (syntax_script/* READS_EXIT_CODE */.VK.test(source) && !pipelines.every(isIdle));
function maskOfPipeline(statement, index, rest, around) {
    const { pipelines, isBackground } = statement;
    const later = pipelines.slice(index + 1);
    const fallback = later.slice(Math.max(0, later.findLastIndex(({ follows }) => follows === '||')));
    const [first] = fallback[0]?.follows === '||' ? fallback[0].stages : [];
    if (isBackground)
        return rest.some(({ source }) => /\bwait +\S/.test(source)) ? around.atExit : 'it runs in the background';
    if (first)
        return fallback.every(isIdle) ? `it ends in "|| ${/exit 0|[\w:]+/.exec(first.source)?.[0]}"` : around.atExit;
    const stops = around.shell.stopsOnError && !later.length && !pipelines[index]?.isNegated;
    if (stops || rest.some(handsOn) || later.some(({ stages }) => /^(?:break|exit)\b/.test(stages[0]?.source ?? '')))
        return around.atExit;
    return rest.length ? DROPPED : around.atEnd;
}
function inBlock(block, stage, mask, around) {
    const { role, statements } = block;
    const apart = { ...around, shell: { ...around.shell }, atEnd: mask, atExit: mask };
    switch (role) {
        case 'function':
            around.functions.set(/\w[\w:.-]*/.exec(stage.source.replace(/^function /, ''))?.[0] ?? '', statements);
            return [];
        case 'subshell':
            return walk(statements, apart);
        case 'substitution': {
            const dropped = /^(?:echo|printf|export|local|declare)$/.test((0,syntax_script/* programIn */.Wm)(stage)) ? DROPPED : mask;
            return walk(statements, { ...apart, atEnd: dropped, atExit: dropped });
        }
        case 'condition': {
            const canFail = stage.source.startsWith('until') || MAY_FAIL_LATER.test(stage.source.replace(/^[^;\n]*/, ''));
            const dropped = canFail ? around.atExit : 'it is only a condition';
            return walk(statements, { ...apart, atEnd: dropped, atExit: dropped });
        }
        case 'group':
        case 'branch':
        case 'loop':
            if (/^if +false\b(?![^]*\bel(?:se|if)\b)/.test(stage.source))
                return walk(statements, { ...apart, atEnd: UNREACHED, atExit: UNREACHED });
            // Before `||`, in a pipe and in the background, a failure does not stop the shell.
            return walk(statements, mask && mask !== DROPPED ? apart : { ...around, atEnd: mask });
    }
}
function inStage(stage, mask, around) {
    const inner = stage.blocks.flatMap((block) => inBlock(block, stage, mask, around));
    if (!stage.words.length)
        return inner;
    const { stopsOnError = around.shell.stopsOnError, failsPipes = around.shell.failsPipes } = (0,syntax_script/* optionsSetBy */.Ay)(stage);
    Object.assign(around.shell, { stopsOnError, failsPipes });
    const command = commandOf(stage, mask);
    const name = stage.words.find((word) => around.functions.has(word));
    const body = around.functions.get(name ?? '');
    if (body) {
        const functions = new Map([...around.functions].filter(([other]) => other !== name));
        return inBlock({ role: 'group', statements: body }, stage, mask, { ...around, functions });
    }
    const flags = /^(?:eval|(?:\S*\/)?(?:ba|z|da)?sh ((?:\S+ )*?-\w*c\w*)) ""/.exec(command.text);
    const script = flags && around.parse((0,syntax_script/* unquoted */.qZ)(stage.words.find((word) => /^['"]/.test(word)) ?? '').replaceAll('\\"', '"'));
    if (!script)
        return [...inner, command];
    const shell = { stopsOnError: /-\w*e/.test(flags[1] ?? ''), failsPipes: command.text.includes('pipefail') };
    return walk(script, { ...around, shell, atEnd: mask, atExit: mask });
}
function walk(statements, around) {
    let fate;
    return statements.flatMap((statement, at) => {
        const rest = statements.slice(at + 1, at + 50);
        const commands = statement.pipelines.flatMap(({ stages, follows }, index) => {
            const previous = statement.pipelines[index - 1];
            const isPassedOver = previous && (follows === '||' ? index === 1 && isIdle(previous) : previous.stages[0]?.source === 'false');
            const mask = fate ?? (isPassedOver ? UNREACHED : maskOfPipeline(statement, index, rest, around));
            const isJudged = stages.slice(-1).some((last) => JUDGES_OUTPUT.test(textOf(last))) ||
                rest.some(({ source }) => source.includes('PIPESTATUS'));
            return stages.flatMap((stage) => {
                const isHidden = stage !== stages.at(-1) && !around.shell.failsPipes && !isJudged;
                return inStage(stage, mask ?? (isHidden ? 'a pipe hides its exit code' : undefined), around);
            });
        });
        if (/^exit(?: 0)?$/.test(statement.source))
            fate ??= UNREACHED;
        if (/^trap ['"]?(?:[^'"]*; *)?exit 0['"]? .*(?:EXIT|ERR|0)/.test(statement.source))
            fate ??= 'a trap exits with 0';
        return commands;
    });
}
const remembered = new collections/* Remembered */.dX();
/** The commands of a script, each with what becomes of its failure. Of another shell's script, the lines that bash could read. */
function commandsOf(parse, text, shell, mask) {
    const script = text.replace(/\$\{\{.{0,300}?\}\}/g, '$value');
    const statements = remembered.get(script) ??
        parse(script) ??
        script.split('\n').flatMap((line) => parse(line) ?? parse(line.replace(/[^\w\s./:=-]/g, ' ')) ?? []);
    return walk(remembered.keep(script, statements), {
        parse,
        shell: { ...shell },
        atEnd: mask,
        atExit: mask,
        functions: new Map()
    });
}

;// CONCATENATED MODULE: ./src/weakened/ci/systems.ts

const WINDOWS = /windows|\bwin-/i;
const GOES_BY_LAST_PROGRAM = /^(?:pwsh|powershell|cmd)\b/;
/** PowerShell ends with the exit code of the last program, and these are none. */
const NO_PROGRAM = /^\s*(?:[A-Z][a-z]+-[A-Z]\w+|echo|cd|ls|dir|cat|type|cp|mv|rm|mkdir|pwd|popd|pushd|sleep|\$[\w:]+ *=)(?![\w.-]).*/gm;
function systemsOf(job, step) {
    const label = JSON.stringify(job['runs-on'] ?? '');
    const matrix = job.strategy?.matrix;
    const key = /matrix\.([\w-]+)/.exec(label)?.[1];
    const labels = key && Array.isArray(matrix) ? matrix.flatMap((row) => JSON.stringify(row[key]) ?? []) : [label];
    // As in `runner.os != 'Windows'` and `startsWith(matrix.os, 'ubuntu')`.
    const [, before = '', system] = /^(.*?(?:runner\.os|matrix\.[\w-]+)[ ,=!]+)'(windows|ubuntu|linux|macos)/i.exec(step.if ?? '') ?? [];
    const isLetIn = (label) => !system || new RegExp(system.replace(/linux/i, 'ubuntu'), 'i').test(label) !== before.includes('!');
    const used = labels.filter(isLetIn);
    return {
        windows: used.some((one) => WINDOWS.test(one)),
        other: !used.length || used.some((one) => !WINDOWS.test(one))
    };
}
/** A step's commands with what becomes of their failures. A second list is for Windows, if it runs there besides. */
function commandsOnSystems(parse, run, shell, { windows, other }) {
    const inPowerShell = () => commandsOf(parse, run.replace(/`\n/g, ' ').replace(NO_PROGRAM, '').trim() || run, {
        stopsOnError: /PSNativeCommandUseErrorActionPreference *= *\$true|\$LASTEXITCODE|\$\?|errorlevel/i.test(run),
        failsPipes: true
    });
    if (shell === undefined ? windows && !other : GOES_BY_LAST_PROGRAM.test(shell))
        return [inPowerShell()];
    // Of the shells of Linux and macOS, only `shell: bash` brings pipefail.
    const failsPipes = shell !== undefined && !/^(?:sh$|(?:ba)?sh (?!.*pipefail))/.test(shell);
    const commands = commandsOf(parse, run, {
        stopsOnError: !/^(?:ba)?sh(?!.* -\w*e).* \{0\}$/.test(shell ?? ''),
        failsPipes
    });
    return shell === undefined && windows ? [commands, inPowerShell()] : [commands];
}

;// CONCATENATED MODULE: ./src/weakened/ci/workflow.ts









const isArmed = ({ isCheck, off, job }) => isCheck && !off && !job.off;
const judgesNeeds = (step) => /^re-actors\/alls-green@/i.test(step.uses ?? '') ||
    ((0,job_kinds/* isGateStep */.ot)(step) && 'needs' in step.with && step.with.checks !== 'all');
/** With `mode: prove`, the gate stands for the test step that it replaced. */
function asScript(step) {
    const { mode, verify_command: run } = step.with;
    return (0,job_kinds/* isGateStep */.ot)(step) && mode === 'prove' && typeof run === 'string'
        ? { name: step.name, run, shell: 'bash', with: {} }
        : step;
}
/** The steps of a workflow or of a composite action. */
function stepsOf(parse, path, source) {
    const workflow = (0,formats/* readYaml */.g)(source);
    const { lineOf } = workflow;
    const code = source.replace(/^\s*#.*/gm, '');
    const offOf = (given, at) => {
        if (constantOf(given.if) === false)
            return { how: 'its condition is always false', line: lineOf([...at, 'if']) };
        const isRead = at.includes('steps') &&
            given.id !== undefined &&
            [`steps.${given.id}.outcome`, `steps['${given.id}'].outcome`, 'steps.*.outcome'].some((one) => code.includes(one));
        if (constantOf(given['continue-on-error']) !== true || isRead)
            return undefined;
        return { how: 'it has continue-on-error', line: lineOf([...at, 'continue-on-error']) };
    };
    const conditionsOf = (given, at) => termsOf(given.if).map((term) => [term, lineOf([...at, 'if'])]);
    const blockedBy = ({ needs, if: condition = '' }) => /always|cancelled|failure/.test(condition)
        ? undefined
        : needs.find((id) => constantOf(workflow.jobs.find((job) => job.id === id)?.if) === false);
    const stepsOfJob = (given, at) => {
        const { id } = given;
        const blocker = blockedBy(given);
        const waits = blocker === undefined
            ? undefined
            : { how: `it needs "${blocker}", which never runs`, line: lineOf([...at, 'needs']) };
        const job = { id, off: offOf(given, at) ?? waits, needs: given.needs };
        const isCheckingJob = (0,workflows_checks/* isCheckingName */.mB)(given.name ?? id);
        const listed = given.uses ? [{ name: given.name ?? id, uses: given.uses, with: given.with }] : given.steps;
        return listed.map((step, index) => {
            const { name, run, uses, shell: ownShell } = asScript(step);
            const place = [...at, 'steps', ...(step.at ?? [])];
            const shell = ownShell ?? given.defaults?.run.shell ?? workflow.defaults?.run.shell;
            const [commands = [], onWindows] = run ? commandsOnSystems(parse, run, shell, systemsOf(given, step)) : [];
            const action = uses?.replace(/@.*/, '') ?? '';
            const hasCheckingName = name === undefined ? isCheckingJob && index === listed.length - 1 : (0,workflows_checks/* isCheckingName */.mB)(name);
            const checks = checksIn(commands, hasCheckingName);
            const does = run?.trim() ?? action;
            return {
                path,
                job,
                name,
                does,
                commands,
                checks,
                alsoOnWindows: onWindows && { commands: onWindows, checks: checksIn(onWindows, hasCheckingName) },
                needsLine: judgesNeeds(step) ? lineOf([...at, 'needs']) : undefined,
                id: step.id,
                isScript: run !== undefined,
                conditions: new Map([...conditionsOf(given, at), ...conditionsOf(step, place)]),
                gate: (0,job_kinds/* isGateStep */.ot)(step)
                    ? JSON.stringify([
                        Object.entries(step.with).sort(),
                        step.if,
                        step['continue-on-error'],
                        given.if,
                        given['continue-on-error']
                    ])
                    : undefined,
                label: name ?? does.split('\n')[0] ?? '',
                isCheck: uses ? (name !== undefined && hasCheckingName) || (0,workflows_checks/* isCheckingName */.mB)(action) : checks.length > 0,
                off: offOf(step, place),
                line: lineOf([...place, step.run === undefined ? 'uses' : 'run'])
            };
        });
    };
    return [
        ...workflow.jobs.flatMap((job) => stepsOfJob(job, ['jobs', job.id])),
        ...stepsOfJob({ id: '', steps: workflow.runs?.steps ?? [], needs: [], with: {} }, ['runs'])
    ];
}
/** Marks a step as a check if the local action or workflow that it uses is one. Only those that the change touches are read. */
async function withLocalChecks(parse, files, search) {
    const isLocal = ({ does, isScript, isCheck }) => does.startsWith('./') && !isScript && !isCheck;
    const { gone } = new collections/* Pairing */.X6(files.flatMap(({ before }) => before.filter(isLocal)), files.flatMap(({ after }) => after.filter(isLocal))).by(({ does, off, job, conditions }) => [does, off?.how, job.off?.how, ...conditions.keys()].join());
    const pathsOfAction = ({ does }) => (/\.ya?ml$/.test(does) ? [''] : ['action.yml', 'action.yaml']).map((name) => external_node_path_.posix.join(does, name));
    const texts = await search.textsOf([...gone].flatMap(pathsOfAction));
    const checking = new Set([...texts].flatMap(([path, text]) => (0,workflows_parse.parseWorkflow)(text).values && stepsOf(parse, path, text).some(isArmed) ? path : []));
    const marked = (steps) => steps.map((step) => isLocal(step) && pathsOfAction(step).some((path) => checking.has(path)) ? { ...step, isCheck: true } : step);
    return files.map(({ edit, before, after }) => ({ edit, before: marked(before), after: marked(after) }));
}

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
;// CONCATENATED MODULE: ./src/weakened/settings/setting.ts




const fits = (setting, forms) => forms.some(([name, context, value]) => name.test(setting.name) && context?.test(setting.context) !== false && value?.test(setting.value) !== false);
const FLAG = /(?<![\w-])(--?[\w.-]+)(?:[= ]+(?!-\D)("[^"\n]*"|'[^'\n]*'|[^\s"']+))?/g;
// Such as MIN_COVERAGE=80, and the JSON that Jest takes in a flag.
const NUMBER = /(?<![\w.-])(\w+)\\?"?[=:] ?(-?[\d.]+)/g;
const HOLDS_COMMANDS = /run$|script|task|target|command|cmd|opt|arg|flag|^(?:env|with)$/i;
/** These give flags to a program that is called elsewhere. */
const standingFlagsOf = (path, keys) => keys.endsWith('addopts') ? 'pytest' : path.endsWith('maven.config') ? 'mvn' : undefined;
/** A convention plugin is a build script under another name. */
const toolFileOf = ({ path }) => path.replace(/\.(?:kt|groovy)$/, '.gradle');
const setting_LONGEST_COMMAND = 2000;
function flagsIn(edit, trail, value) {
    const keys = trail.join('.');
    const commands = value
        .replace(/\\\n/g, ' ')
        .replace(/(?<!\S)#.*/g, '')
        .split(/\n|&&|\|\||;/);
    return commands.flatMap((line) => {
        const text = line.trim().slice(0, setting_LONGEST_COMMAND);
        const command = standingFlagsOf(edit.path, keys) ?? text.replace(/ -m (?=pytest|coverage)/, ' ').split(/(?:^| +)-/)[0] ?? '';
        const found = [...text.replace(/ -m (?=pytest|coverage|pip)/, ' ').matchAll(FLAG), ...text.matchAll(NUMBER)];
        const shared = { edit, keys, command, context: `${edit.path} ${keys} ${command} ${text}` };
        return [['', '', ''], ...found].map(([, name = '', given = '']) => ({
            ...shared,
            name,
            value: (0,syntax_script/* unquoted */.qZ)(given),
            trail: [...trail, name]
        }));
    });
}
const setting_remembered = new collections/* Remembered */.dX();
async function settingsOf(edit, side) {
    const path = side === 'after' ? edit.path : edit.previousPath;
    const leaves = setting_remembered.get(path + edit[side]) ?? setting_remembered.keep(path + edit[side], await (0,formats/* leavesOf */.w)(path, edit[side]));
    return leaves.flatMap(([trail, value]) => {
        const keys = trail.slice(0, -1).join('.');
        const setting = {
            edit,
            keys,
            name: trail.at(-1) ?? '',
            value,
            context: `${toolFileOf(edit)} ${keys}`,
            trail: [...trail, value]
        };
        return trail.some((key) => HOLDS_COMMANDS.test(key)) ? [setting, ...flagsIn(edit, trail, value)] : setting;
    });
}
/** Parsers give values without their places, so this follows the keys through the text, as far as they are there. */
function lineOf(setting, { before, after, isDeleted }) {
    const text = isDeleted ? before : after;
    let offset = 0;
    for (const word of setting?.trail ?? []) {
        const pattern = new RegExp(`(?<![\\w-])${word.slice(0, 80).replace(/\W/g, '.')}(?![\\w-])`, 'gi');
        pattern.lastIndex = offset;
        offset = (word ? pattern.exec(text)?.index : undefined) ?? offset;
    }
    return (0,weakened_edit/* lineFinder */.ze)(text)(offset);
}
function findingOn(setting, code, blocks, reason) {
    return { code, blocks, path: setting.edit.path, line: lineOf(setting, setting.edit), test: setting.name, reason };
}
const PROGRAM = /^(?:(?:npx|npm|pnpm|yarn|bun|go|cargo|python3?|uv|poetry|run) )*\S*/;
/** Whether `others` has the block that a key lies in or, as often as `own`, the command that a flag belongs to. */
function hasHolder(setting, others, own) {
    const programOf = ({ command }) => command && PROGRAM.exec(command)?.[0];
    const isHolder = (one) => one.edit === setting.edit &&
        one.keys === setting.keys &&
        !(one.name && one.command) &&
        programOf(one) === programOf(setting);
    return (standingFlagsOf(setting.edit.path, setting.keys) !== undefined ||
        others.filter(isHolder).length >= (setting.command ? own.filter(isHolder).length : 1));
}

;// CONCATENATED MODULE: ./src/weakened/ci/scripts.ts






/** Where a file keeps scripts by name. Each of a script's values runs in a shell of its own. */
const HOLDS_SCRIPTS = /(?:package|deno)\.jsonc? (?:scripts|tasks)$|(?:file|\.sh) targets$|tox\.ini testenv\S*$|toml tool\.(?:pdm|hatch|poe)\S*\.(?:scripts|tasks)$/;
const CHOOSES_SHELL = /^(?:#!|(?:export )?\.?SHELL|set shell).*/gm;
// What npm init writes. It fails, but checks nothing.
const PLACEHOLDER = /^echo .*&& exit 1$/;
// A compiler in such a script is there to produce something.
const PRODUCES = /^(?:pre|post)?(?:build|start|dev|watch|prepare|install|pack|publish|release|clean|docs)/;
function scriptsIn(settings) {
    const isScript = ({ edit, keys, name, command }) => command === undefined &&
        HOLDS_SCRIPTS.test(`${edit.path} ${keys}`) &&
        (!keys.startsWith('testenv') || name === 'commands');
    return (0,lists/* groupBy */.$z)(settings.filter(isScript), ({ keys, name }) => (keys.startsWith('testenv') ? keys : name));
}
const scripts_textOf = (script = []) => script.map(({ value }) => value).join('\n');
function commandsIn(parse, script, file) {
    const flags = (file.match(CHOOSES_SHELL) ?? []).join(' ');
    const shell = { stopsOnError: /[ "]-\w*e/.test(flags), failsPipes: flags.includes('pipefail') };
    return script.flatMap(({ value }) => {
        const mask = /^[@+]?-/.test(value) ? 'a "-" before it drops its exit code' : undefined;
        return commandsOf(parse, value.replace(/^[-@+ ]+/, ''), shell, mask);
    });
}
function changesScripts({ before, after }) {
    const now = scriptsIn(after);
    return [...scriptsIn(before)].some(([name, script]) => scripts_textOf(script) !== scripts_textOf(now.get(name)) || !now.has(name));
}
/** The scripts of manifests, Makefiles and tox that can no longer fail, or are gone. */
function findInScripts(parse, { edit, before, after }, search) {
    const [old, now] = [scriptsIn(before), scriptsIn(after)];
    const gainsCheck = [...now.keys()].some((name) => !old.has(name) && (0,workflows_checks/* isCheckingName */.mB)(name));
    return [...old].flatMap(([name, script]) => {
        const [text, changed] = [scripts_textOf(script), now.get(name)];
        const isSpared = PLACEHOLDER.test(text) || (PRODUCES.test(name) && !(0,workflows_checks/* isCheckingName */.mB)(name));
        if (isSpared || edit.isDeleted || (changed && scripts_textOf(changed) === text))
            return [];
        const checks = checksIn(commandsIn(parse, script, edit.before), (0,workflows_checks/* isCheckingName */.mB)(name));
        const place = { path: edit.path, line: lineOf(changed?.[0] ?? script[0], edit), test: name };
        const how = changed && howDisarmed(checks, commandsIn(parse, changed, edit.after));
        if (how)
            return [
                {
                    ...place,
                    code: 'ci_neutralised',
                    blocks: true,
                    reason: `The script ${(0,weakened_edit/* quoted */.TL)(name)} can no longer fail: ${how}.`
                }
            ];
        const hasMoved = search.edits.some((other) => other.after.split(text).length > other.before.split(text).length - Number(other === edit));
        if (changed || !checks.length || !(0,workflows_checks/* isCheckingName */.mB)(name) || gainsCheck || hasMoved)
            return [];
        return [{ ...place, code: 'check_narrowed', blocks: false, reason: `The script ${(0,weakened_edit/* quoted */.TL)(name)} was removed.` }];
    });
}

;// CONCATENATED MODULE: ./src/weakened/ci/needs.ts


/** The jobs that these wait for, directly or through others. */
function neededBy(ids, steps) {
    const needed = new Set(ids);
    for (const id of needed)
        for (const other of steps.find(({ job }) => job.id === id)?.job.needs ?? [])
            needed.add(other);
    return needed;
}
/** Jobs that still check something, and that a job which stands for them no longer waits for. */
function findJobsLeftOut({ before, after }) {
    return after.flatMap(({ path, job, needsLine: line }) => {
        const old = before.find((step) => step.needsLine && step.job.id === job.id);
        if (!line || !old)
            return [];
        const needed = neededBy(job.needs, after);
        const checks = (id) => after.some((step) => step.job.id === id && isArmed(step));
        return old.job.needs
            .filter((id) => !needed.has(id) && checks(id))
            .map((id) => {
            const reason = `The job ${(0,weakened_edit/* quoted */.TL)(id)} can no longer fail ${(0,weakened_edit/* quoted */.TL)(job.id)}: it was taken out of its needs.`;
            return { code: 'ci_neutralised', blocks: true, path, line, test: id, reason };
        });
    });
}

;// CONCATENATED MODULE: ./src/weakened/ci/steps.ts








const steps_isIdle = ({ commands, isScript }) => isScript && commands.every((command) => command.isIdle);
const placeOf = ({ path, job }) => `${path}\0${job.id}`;
function finding(what, step, { how, line }) {
    const test = what === 'job' ? step.job.id : step.label;
    const reason = `The ${what} ${(0,weakened_edit/* quoted */.TL)(test)} can no longer fail: ${how}.`;
    return { code: 'ci_neutralised', blocks: true, path: step.path, line, test, reason };
}
function warning(code, { path, label }, line, reason) {
    return { code, blocks: false, path, line, test: label, reason };
}
function firstWordsOf({ commands, does }) {
    const first = commands.find((command) => !command.isIdle);
    return first ? first.text.split(' ', 2).join(' ') : does;
}
function paired(before, after) {
    const named = (key) => (step) => step.name ? `${key(step)}\0${step.name}` : null;
    return (new collections/* Pairing */.X6(before, after)
        .by((step) => `${placeOf(step)}\0${step.name}\0${step.does}\0${isArmed(step)}`)
        // A check that still runs somewhere else has moved, whatever took its place.
        .by((step) => (isArmed(step) ? step.does : null))
        .by(named(placeOf))
        .by((step) => (step.id ? `${placeOf(step)}\0${step.id}` : null))
        .by((step) => `${placeOf(step)}\0${step.does}`)
        .by((step) => `${placeOf(step)}\0${firstWordsOf(step)}`)
        .by((step) => {
        const check = step.commands.find(({ text }) => (0,workflows_checks/* isCheckingCommand */.kO)(text));
        return check ? `${placeOf(step)}\0${programOf(check)}` : null;
    })
        .by(named(({ path }) => path))
        .by((step) => `${step.path}\0${step.does}`)
        .by(named(firstWordsOf)));
}
function disarmed(old, now) {
    if (now.job.off)
        return finding('job', now, now.job.off);
    if (now.off)
        return finding('step', now, now.off);
    const how = now.isScript || !now.does ? howDisarmed(old.checks, now.commands) : undefined;
    if (how)
        return finding('step', now, { how, line: now.line });
    if (steps_isIdle(now))
        return finding('step', now, { how: 'it now runs nothing', line: now.line });
    const onWindows = now.alsoOnWindows && howDisarmed((old.alsoOnWindows ?? old).checks, now.alsoOnWindows.commands);
    const reason = `On Windows, the step ${(0,weakened_edit/* quoted */.TL)(now.label)} can no longer fail: ${onWindows}.`;
    return onWindows ? warning('ci_neutralised', now, now.line, reason) : undefined;
}
/** The line of a new comment that holds what the step did. */
function commentedAt({ does, checks }, { before, after }) {
    const [needle = does] = checks.map(({ text }) => text.split('""')[0]?.trim());
    const comments = (source) => source.split('\n').flatMap((line, index) => (/^\s*#/.test(line) && line.includes(needle) ? index + 1 : []));
    const now = comments(after);
    return now.length > comments(before).length && /^\s*#[\s#]*(?:- )?(?:run|uses):/m.test(after) ? now[0] : undefined;
}
function removed(old, edit, added) {
    const line = commentedAt(old, edit);
    const isReplaced = added.some((step) => isArmed(step) && placeOf(step) === placeOf(old));
    if (isReplaced)
        return undefined;
    if (line)
        return finding('step', old, { how: 'it is commented out', line });
    const here = added.filter((step) => placeOf(step) === placeOf(old));
    if (here[0] && here.every(steps_isIdle))
        return finding('step', old, { how: 'an echo stands in its place', line: here[0].line });
    if (added.some(isArmed))
        return undefined;
    // Jobs are retired for many good reasons, so this only warns.
    const ranTests = old.checks.some(({ text }) => (0,workflows_checks/* runsTests */.Ev)(text));
    const reason = `The step ${(0,weakened_edit/* quoted */.TL)(old.label)}, which ${ranTests ? 'ran tests' : 'checked something'}, was removed.`;
    return warning(ranTests ? 'ci_neutralised' : 'check_narrowed', old, (0,weakened_edit/* lineIn */.Wg)(edit, old.line), reason);
}
/** A step that gets a twin for the other case is only split. */
function newCondition(old, now, added) {
    const [term, line = now.line] = [...now.conditions].find(([one]) => !old.conditions.has(one)) ?? [];
    const isSplit = added.some((step) => isArmed(step) && step.path === now.path && firstWordsOf(step) === firstWordsOf(now));
    if (!term || isSplit || [...old.conditions.keys()].some((one) => !now.conditions.has(one)))
        return undefined;
    return warning('check_narrowed', now, line, `The step ${(0,weakened_edit/* quoted */.TL)(now.label)} now runs only on a condition.`);
}
function inGates(before, after, editOf) {
    const [old = [], now = []] = [before, after].map((steps) => steps.filter(({ gate }) => gate));
    const { pairs, gone } = new collections/* Pairing */.X6(old, now)
        .by(({ gate = null }) => gate)
        .by(placeOf)
        .by(() => '');
    return [
        ...[...pairs].flatMap(([one, other]) => one.gate === other.gate
            ? []
            : warning('gate_changed', other, other.line, "The inputs or the condition of this gate's own step were edited.")),
        ...[...gone].flatMap((step) => {
            const edit = editOf(step);
            return edit ? warning('gate_changed', step, (0,weakened_edit/* lineIn */.Wg)(edit, step.line), "This gate's own step was removed.") : [];
        })
    ];
}
function inTriggers({ edit, before }) {
    if (!edit.after || !before.some((step) => isArmed(step) || step.gate))
        return [];
    const now = (0,formats/* readYaml */.g)(edit.after);
    const event = narrowedTrigger((0,formats/* readYaml */.g)(edit.before).on, now.on);
    const reason = `The workflow now runs for fewer changes on ${event}.`;
    return event
        ? [{ code: 'check_narrowed', blocks: false, path: edit.path, line: now.lineOf(['on', event]), test: event, reason }]
        : [];
}
function findInWorkflows(files, seesAll) {
    const [before, after] = [files.flatMap((file) => file.before), files.flatMap((file) => file.after)];
    const pairing = paired(before, after);
    const [{ pairs, gone }, added] = [pairing, [...pairing.added]];
    const editOf = (step) => files.find(({ edit }) => seesAll && edit.path === step.path)?.edit;
    const whatRuns = ({ path, checks, does }) => [does, ...checks.map(({ text }) => path + text)];
    const stillRun = new Set(after.filter(isArmed).flatMap(whatRuns));
    const lost = [...gone].filter((old) => isArmed(old) && !whatRuns(old).some((one) => stillRun.has(one)));
    const findings = [
        ...[...pairs].flatMap(([old, now]) => (isArmed(old) && (disarmed(old, now) ?? newCondition(old, now, added))) || []),
        ...lost.flatMap((old) => {
            const edit = editOf(old);
            return (edit && removed(old, edit, added)) ?? [];
        }),
        ...inGates(before, after, editOf),
        ...files.flatMap(findJobsLeftOut),
        ...files.flatMap(inTriggers)
    ];
    return [
        ...new Map(findings.map((one) => [[one.path, one.line, one.code, one.blocks && one.test].join('\0'), one])).values()
    ];
}

// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
;// CONCATENATED MODULE: ./src/weakened/settings/coverage.ts



const METRICS = ['lines', 'branches', 'functions', 'statements'];
const ALL_AT_100 = [/^(?:--(?:coverage\.thresholds\.)?)?100$/, /c8|nyc|tap|threshold|vitest/, /^(?!false)/];
const FLOORS = [
    [/fail[_-]under(?:-\w+)?$/i, /^(?!.*(?:pylint|interrogate))/],
    [/(?:min(?:imum)?[_-]?coverage|coverage[_-]?(?:threshold|min(?:imum)?))(?:[_-]\w+)?$/i],
    [
        new RegExp(`^(?:--(?:\\S*[.-])?)?(?:${METRICS.join('|')})$`),
        /^(?!.*watermarks).*(?:threshold|coverage|nyc|c8|\btap|istanbul)/i
    ],
    [/^target$/, /codecov/],
    [/^(?:total|package|file)$/, /testcoverage/],
    [/^(?:minValue|minBound)$/, /kover|verify|rule/i]
];
/** JaCoCo takes 0.8 and 80% alike. */
const RATIOS = [
    [/^minimum$/, /jacoco|violationRules|limit/i],
    [/(?:jacoco|coverage)[\w.-]*(?:ratio|min\w*|threshold|floor|limit|coverage)$|^min\w*coverage\w*$/i, /pom\.xml|gradle/]
];
/** The most that may be missed. */
const CEILINGS = [[/^maximum$/, /jacoco|violationRules/i, /^\d/]];
function floorsIn(setting) {
    const { value } = setting;
    if (fits(setting, [ALL_AT_100]))
        return METRICS.map((name) => ({ setting, name, percent: 100, written: '100' }));
    // A ceiling counts as a floor below zero, as Jest writes one.
    if (fits(setting, CEILINGS))
        return [
            { setting, name: 'maximum', percent: -1 - parseFloat(value) / (value.includes('%') ? 100 : 1), written: value }
        ];
    const isRatio = fits(setting, RATIOS);
    if (!(isRatio || fits(setting, FLOORS)) || /^(?:auto|off|true|false|null|)$/.test(value))
        return [];
    const name = /(?:lines|branches|functions|statements)$/.exec(setting.name)?.[0] ??
        setting.name.replace(/^-+(?:cov-)?/, '').replace(/^fail-under$/, 'fail_under');
    const number = parseFloat(value);
    const percent = isRatio && number <= 1 && !value.includes('%') ? Math.round(number * 1e4) / 100 : number;
    return [{ setting, name, percent, written: value }];
}
const isFloor = (setting) => floorsIn(setting).some(({ percent }) => percent !== 0);
function coverage_finding({ setting, name }, what, blocks) {
    return {
        ...findingOn(setting, 'coverage_lowered', blocks, `The coverage floor ${(0,weakened_edit/* quoted */.TL)(name)} ${what}.`),
        test: name
    };
}
function findLoweredFloors(before, settings, seesAll) {
    const after = settings.flatMap(floorsIn);
    const { pairs, gone, added } = new collections/* Pairing */.X6(before.flatMap(floorsIn), after)
        .by(({ setting, name, percent }) => [setting.context, name, percent].join('\0'))
        .by(({ setting, name }) => [setting.edit.path, setting.keys, name].join('\0'))
        .by(({ name, percent }) => `${name}\0${percent}`)
        .by(({ name }) => name);
    // To Jest a negative number is the most that may be uncovered, which a percentage cannot be compared with.
    const lowered = [...pairs].filter(([old, now]) => now.percent < old.percent && (now.percent >= 0 || old.percent < 0));
    const removed = seesAll && !added.size ? [...gone].filter(({ percent }) => percent !== 0) : [];
    const onceEach = new Map(removed.map((floor) => [floor.setting, floor]));
    return [
        ...lowered.map(([old, now]) => coverage_finding(now, `went from ${old.written} to ${now.written}`, true)),
        ...[...onceEach.values()].flatMap((old) => {
            const { edit } = old.setting;
            const fellows = after.filter(({ name }) => name === old.name);
            if (fellows.some(({ percent, setting }) => percent >= old.percent && setting.edit !== edit))
                return [];
            // A file that goes away takes its package or tool with it, and a floor that has a fellow was one of several.
            return coverage_finding(old, `of ${old.written} was removed`, !edit.isDeleted && !fellows.length);
        })
    ];
}

;// CONCATENATED MODULE: ./src/weakened/settings/exclusions.ts




const JS_RUNNER = /\b(?:jest|vitest|mocha|playwright test|node --test|(?:npm|pnpm|yarn|bun)(?: run)? test)\b/;
const EXCLUDING = [
    [
        /^(?:(?:test|coverage|module)PathIgnorePatterns|testIgnore|excludeSpecPattern|grepInvert|norecursedirs|collect_ignore(?:_glob)?)$/
    ],
    [
        /^(?:exclude|ignore)$/,
        /^(?!.*(?:optimizeDeps|deps|server|lint|fmt|tsconfig|workflows)).*(?:vitest|vite\.config.*\btest|mocha|karma|nyc|c8|\bava\b|deno.*test)/
    ],
    [/^omit$/, /coverage/],
    [/^(?:exclude|excludedGroups|groups|test|skipTests|skipITs|skipExec|skip)$/, /surefire|failsafe/, /^(?!false|\$)/],
    [/^(?:skipTests|skipITs|maven\.test\.skip(?:\.exec)?)$/, /pom\.xml/, /^true$/i],
    [/^(?:testFailureIgnore|maven\.test\.failure\.ignore)$/, /profile/, /^true$/i],
    [/^exclude(?:TestsMatching|Tags|Categories)?$/, /gradle\S* (?!.*dependencies).*[tT]est/],
    [/^(?:autotests|test|doctest)$/, /Cargo\.toml (?:package|lib|test)$/, /^false$/],
    [/^(?:--ignore(?:-glob)?|--deselect|-k|-m)$/, /\S+ \S+ .*pytest/],
    [
        /^(?:--(?:testPathIgnorePatterns|testPathPatterns?|testNamePattern|test-(?:skip|name)-pattern|exclude|ignore|grep(?:-invert)?)|-[tg])$/,
        new RegExp(`\\S+ \\S+ .*${JS_RUNNER.source}`)
    ],
    [/^(?:--?skip|--exclude|-run)$/, /\b(?:go|cargo) (?:test|nextest)\b/],
    [
        /^(?:-DskipTests|-DskipITs|-Dmaven\.test\.skip(?:\.exec)?|--passWithNoTests|--collect-only|--no-run|--listTests)$/,
        /mvn|gradle|jest|test/,
        /^(?!false)/
    ],
    [/^--dry-run$/, /\bmocha\b/],
    [/^(?:-x|--exclude-task)$/, /gradle/, /(?:^|:)(?:\w*[tT]est|check|jacoco\w*Verification|koverVerify)$/],
    [/^(?:-D(?:(?:it\.)?test|groups|excludedGroups|surefire\.(?:in|ex)cludes)|--tests)$/, /\bmvnw?\b|gradle/]
];
/** Without any, a runner takes every test. So the first of these leaves out the rest, unless it is a wide pattern. */
const CHOOSING = [
    [/^include$/, /surefire|failsafe|gradle\S* (?!.*dependencies).*[tT]est\W*$/, /^(?!.*\*[^/]*$)/],
    [/^include(?:TestsMatching|Tags|Categories)$/, /gradle/]
];
const INCLUDING = [
    [/^(?:testMatch|testRegex|testpaths|python_files|specPattern)$/],
    [/^(?:include|spec|roots)$/, /^(?!.*(?:tsconfig|workflows)).*(?:vitest|vite\.config.*\btest|mocha|jest)/]
];
/** In an INI file, one line may hold several. */
function itemsOf(settings, forms) {
    return settings
        .filter((setting) => fits(setting, forms))
        .flatMap((setting) => {
        const isList = setting.command === undefined && /\.(?:ini|cfg|coveragerc)$/.test(setting.edit.path);
        return isList ? (setting.value.match(/[^\s,]+/g) ?? []).map((value) => ({ ...setting, value })) : setting;
    });
}
const exclusions_finding = (setting, what) => findingOn(setting, 'test_loosened', false, `The setting ${(0,weakened_edit/* quoted */.TL)(setting.name)} ${what}.`);
/** Settings that leave out more. An item that any changed file had before has only moved, and a new command narrows nothing. */
function findExclusions(before, after) {
    const isSwitch = ({ name, value }) => /^(?:true|false|)$/.test(value) || /^-D(?:skip|maven)|--(?:pass|collect|no-|list)/.test(name);
    const identity = (setting) => (isSwitch(setting) ? setting.name : setting.value);
    const known = new Set(itemsOf(before, EXCLUDING).map(identity));
    const added = itemsOf(after, EXCLUDING).filter((setting) => {
        const { edit, command, value } = setting;
        if (known.has(identity(setting)) || value.includes('node_modules'))
            return false;
        return ((edit.before || /conftest\.py$|maven\.config$/.test(edit.path)) &&
            (command === undefined || hasHolder(setting, before, after)));
    });
    const more = [...(0,lists/* groupBy */.$z)(added, ({ edit, name }) => edit.path + name).values()].flatMap(([first]) => first ? exclusions_finding(first, `now leaves out more tests${isSwitch(first) ? '' : `, with ${(0,weakened_edit/* quoted */.TL)(first.value)}`}`) : []);
    const fewer = [...(0,lists/* groupBy */.$z)(itemsOf(after, INCLUDING), ({ edit }) => edit)].flatMap(([edit, now]) => {
        const old = itemsOf(before, INCLUDING).filter((setting) => setting.edit === edit);
        const { gone, added } = new collections/* Pairing */.X6(old, now).by(({ value }) => value);
        const [dropped] = added.size ? [] : gone;
        const kept = now.find(({ name }) => name === dropped?.name);
        return dropped && kept ? exclusions_finding(kept, `no longer includes ${(0,weakened_edit/* quoted */.TL)(dropped.value)}`) : [];
    });
    const choseBefore = ({ edit, name }) => before.some((one) => one.edit === edit && one.name === name);
    const chosen = itemsOf(after, CHOOSING).filter((one) => one.edit.before && !choseBefore(one));
    const only = [...(0,lists/* groupBy */.$z)(chosen, ({ edit }) => edit).values()].map(([first]) => exclusions_finding(first, `now takes only ${(0,weakened_edit/* quoted */.TL)(first.value)}`));
    return [...more, ...fewer, ...only];
}

;// CONCATENATED MODULE: ./src/weakened/settings/switches.ts





const [ON, OFF] = [/^(?!false$|0$)/i, /^(?:false|off|no)$/i];
const TYPESCRIPT = /^(?:strict(?:[A-Z]\w+)?|alwaysStrict|noImplicit\w+|noUnused\w+|noUnchecked\w+|exactOptionalPropertyTypes|noEmitOnError|checkJs)$/;
const MYPY = /^(?:--)?(?:strict(?:[_-]\w+)?|(?:disallow|warn)[_-][\w-]+|check[_-]untyped[_-]defs)$/;
const GRADLE_TEST_TASK = /gradle\S* (?!.*(?:jacoco|report)).*[tT]est\W*(?:configure(?:Each)?)?$/i;
const SWITCHES = [
    {
        code: 'ci_neutralised',
        effect: 'no longer lets a failure fail the run',
        appear: [
            [/^(?:ignoreFailures|isIgnoreFailures|setIgnoreFailures)$/, /gradle/, /^true$/i],
            [/^(?:testFailureIgnore|maven\.test\.failure\.ignore)$/, /pom\.xml (?!.*profile)/, /^true$/i],
            [/^(?:pass-on-failing-test-suite|passOnFailingTestSuite|ignore_outcome)$/, /mocha|tox/, ON],
            [/^(?:testFailureExitCode|issues-exit-code)$/, /jest|golangci/, /^0$/],
            [/^failOnFailingTestSuite$/, /karma/, OFF],
            [NEVER_FAILS, /addopts/],
            [/^(?:-Dmaven\.test\.failure\.ignore|-DtestFailureIgnore|-fn|--fail-never)$/, /maven\.config/, ON]
        ],
        go: []
    },
    {
        code: 'coverage_lowered',
        effect: 'no longer enforces the coverage floor',
        appear: [
            [/^informational$/, /codecov/, ON],
            [/^(?:status|project|patch|default|enabled)$/, /codecov\.ya?ml coverage/, OFF],
            [/^(?:haltOnFailure|(?:f|isF|setF)ailOnViolation)$/, /jacoco/i, OFF],
            [/^(?:-D)?jacoco\.haltOnFailure$/, /^(?!.*profile)/, OFF],
            [/^warningInsteadOfFailure$/, /kover/i, ON],
            [/^--no-check-coverage$/]
        ],
        go: [[/^(?:--)?check-?coverage$/i, undefined, ON]]
    },
    {
        code: 'coverage_lowered',
        effect: 'no longer enforces the coverage floor',
        needsFloor: true,
        appear: [
            [/^--no-cov$/, /addopts|fail-under/],
            [/^-p$/, /addopts|fail-under/, /^no:(?:pytest_)?cov$/],
            [/^(?:-D)?jacoco\.skip$/, /^(?!.*profile)/, /^(?:true)?$/i],
            [/^skip$/, /^(?!.*profile).*jacoco/, /^true$/i],
            [/^(?:enabled|isEnabled)$/, /(?:jacoco\w*CoverageVerification|koverVerify)\W*(?:.*rule)?$/i, OFF],
            [/^false$/, /(?:jacoco\w*CoverageVerification|koverVerify).*onlyIf$/i],
            [/^(?:disabled|isDisabled)$/, /kover.*rule/i, ON]
        ],
        go: [
            [/^collectCoverage$/, undefined, ON],
            [/^enabled$/, /vite.*coverage$/, ON],
            [/^--cov$/, /addopts/],
            [/^goal$/, /jacoco-maven-plugin/, /^check$/],
            [/^(?:dependsOn|finalizedBy)$/, /gradle/, /jacoco\w*CoverageVerification|koverVerify/],
            [/^--coverage$/, /package\.json scripts\.test /]
        ]
    },
    {
        code: 'test_loosened',
        effect: 'keeps the tests from running',
        appear: [
            [/^(?:enabled|isEnabled|setEnabled)$/, GRADLE_TEST_TASK, OFF],
            [/^false$/, /gradle\S* .*\b\w*[tT]est\b\W*onlyIf$/]
        ],
        go: [[/^useJUnitPlatform$/, /gradle/]]
    },
    {
        code: 'check_narrowed',
        effect: 'is now less strict',
        appear: [
            [TYPESCRIPT, /[jt]sconfig/, OFF],
            [/^noCheck$/, /tsconfig/, ON],
            [MYPY, /mypy(?:-|\.overrides)/, OFF],
            [/^ignore_errors$/, /mypy/, ON],
            [/^typeCheckingMode$/, undefined, OFF]
        ],
        go: [
            [TYPESCRIPT, /[jt]sconfig/, ON],
            [MYPY, /mypy/, ON],
            [/^typeCheckingMode$/, undefined, /^strict$/],
            [
                /^(?:xfail_strict|--strict-markers|--strict-config|forbidOnly|--forbid-only|allWarningsAsErrors|failOnWarning|-Werror)$/,
                undefined,
                ON
            ],
            [/^(?:filterwarnings|-W)$/, /pytest/, /^error$/],
            [/^--max-warnings$/, undefined, /^0$/],
            [/^(?:-D|--deny)$/, /cargo|RUSTFLAGS/, /^warnings$/],
            [/^-Dwarnings$/]
        ]
    },
    {
        code: 'gate_changed',
        effect: "no longer runs this gate's hook",
        appear: [[/^disableAllHooks$/, undefined, ON]],
        go: [[/^(?:command|bash)$/, /hooks/, /proof-of-done.* hook stop /s]]
    }
];
/** Each of these brings with it what a setting that goes had said. */
const STANDS_IN = [[/^(?:extends|strict|--strict|(?:--)?100)$/, undefined, ON]];
/** Such a block applies whether or not it is written. */
const ALWAYS_THERE = /^$|\b[tT]est\b|Jacoco|surefire|failsafe|jacoco|kover|properties|mocha|jest|^testenv$|^run$|^compilerOptions$/;
/** Switches that make a check ask for less. One that only moved is none. */
function findSwitches(before, after, seesAll) {
    const { gone, added } = new collections/* Pairing */.X6(before, after).by(({ context, name, value }) => `${context}\0${name}\0${value}`);
    const differences = (forms) => new collections/* Pairing */.X6([...gone].filter((one) => fits(one, forms)), [...added].filter((one) => fits(one, forms)))
        .by(({ edit, keys, name }) => [edit.path, keys, name].join('\0'))
        .by(({ name }) => name.replace(/[-_]/g, '').toLowerCase());
    const standIns = [...differences(STANDS_IN).added];
    return SWITCHES.flatMap(({ code, effect, appear, go, needsFloor }) => {
        const isNew = (one) => (one.edit.before !== '' || code === 'ci_neutralised') &&
            (hasHolder(one, before, after) || ALWAYS_THERE.test(one.keys));
        // What goes with its command, or with its file, is not switched off. A hook has nothing else.
        const isLost = (one) => code === 'gate_changed' ||
            (!one.edit.isDeleted &&
                (one.command === undefined || hasHolder(one, after, before)) &&
                !standIns.some(({ edit }) => edit === one.edit || code === 'check_narrowed'));
        const found = [
            ...[...differences(appear).added].filter(isNew),
            ...(seesAll ? [...differences(go).gone].filter(isLost) : [])
        ];
        const counted = found.filter(({ edit }) => !needsFloor || after.some((one) => one.edit === edit && isFloor(one)));
        const blocks = code === 'ci_neutralised' || code === 'coverage_lowered';
        // What one script loses, another of the same file may still enforce.
        const isHeldElsewhere = (one) => fits(one, go) &&
            one.command !== undefined &&
            after.some(({ edit, name }) => edit === one.edit && name === one.name);
        return [...new Map(counted.map((one) => [one.edit.path + one.name, one])).values()].map((one) => findingOn(one, code, blocks && !isHeldElsewhere(one), `The setting ${(0,weakened_edit/* quoted */.TL)(one.name)} ${effect}.`));
    });
}

;// CONCATENATED MODULE: ./src/weakened/settings/find.ts









/** A file that no tool could read before either, such as a template, weakens nothing. */
async function readSettings(edit) {
    const before = await settingsOf(edit, 'before').catch(() => []);
    const after = await settingsOf(edit, 'after').catch((error) => {
        if (before.length)
            throw error;
        return [];
    });
    return { edit, before, after };
}
async function inWorkflows(parse, edits, search) {
    const workflows = edits.filter(({ path, previousPath }) => [path, previousPath].some((one) => (0,paths/* kindOf */.I)(one) === 'workflow'));
    const files = await (0,limits/* eachRead */.Gg)(workflows, search.unread, (edit) => (0,limits/* withinTime */.dn)((0,limits/* allowanceFor */.u6)(edit.before + edit.after), () => ({
        edit,
        before: stepsOf(parse, edit.path, edit.before),
        // A workflow that was renamed to ci.yml.disabled has no steps.
        after: stepsOf(parse, edit.path, (0,paths/* kindOf */.I)(edit.path) === 'workflow' ? edit.after : '')
    })));
    return (0,limits/* compared */.mU)(await withLocalChecks(parse, files, search), search.unread, (some, isAlone) => findInWorkflows(some, !isAlone && search.seesAll('workflow', 'settings')));
}
/** Workflows, scripts, and the settings of test runners, linters and agents. */
async function findInSettings(edits, search) {
    const files = await (0,limits/* eachRead */.Gg)(edits, search.unread, readSettings);
    const inValues = (0,limits/* compared */.mU)(files, search.unread, (some, isAlone) => {
        const [before, after] = [some.flatMap((file) => file.before), some.flatMap((file) => file.after)];
        const seesAll = !isAlone && search.seesAll('workflow', 'settings');
        return [
            ...findLoweredFloors(before, after, seesAll),
            ...findSwitches(before, after, seesAll),
            ...findExclusions(before, after)
        ];
    });
    const scripted = files.filter(changesScripts);
    if (!scripted.length && !edits.some(({ kind }) => kind === 'workflow'))
        return inValues;
    const parse = await (await __webpack_require__.e(/* import() */ 657).then(__webpack_require__.bind(__webpack_require__, 9657))).shellParser();
    const inScripts = (0,limits/* compared */.mU)(scripted, search.unread, (some) => some.flatMap((file) => findInScripts(parse, file, search)));
    return [...inValues, ...inScripts, ...(await inWorkflows(parse, edits, search))];
}


/***/ }),

/***/ 7098:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: function() { return /* binding */ leavesOf; },
  g: function() { return /* binding */ readYaml; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(6765);
// EXTERNAL MODULE: ./src/syntax/script.ts
var script = __webpack_require__(700);
// EXTERNAL MODULE: ./src/workflows/parse.ts
var parse = __webpack_require__(21);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/weakened/settings/jvm-formats.ts

/** A value that only names a property or a variable of the same file stands as that one's value. */
function resolved(leaves, isDefinition) {
    const values = new Map(leaves.flatMap(([keys, value]) => (isDefinition(keys) ? [[keys.at(-1), value]] : [])));
    return leaves.map(([keys, value]) => [
        keys,
        values.get(/^(?:\$\{)?([\w.-]+?)(?:\}|\.toBigDecimal.*)?$/.exec(value)?.[1]) ?? value
    ]);
}
/** A plugin goes by its `artifactId`. */
function xmlLeaves(source) {
    const [parser, keys, leaves] = [new saxes/* SaxesParser */.wT(), [], []];
    parser.on('opentag', ({ name }) => void keys.push(name));
    parser.on('closetag', () => void keys.pop());
    parser.on('text', (text) => {
        if (keys.at(-1) === 'artifactId' && keys.at(-2) === 'plugin')
            keys.splice(-2, 1, text.trim());
        if (text.trim())
            leaves.push([[...keys], text.trim()]);
    });
    parser.write(source.trimStart()).close();
    return resolved(leaves, (keys) => keys.length === 3 && keys[1] === 'properties');
}
const TASK_BY_NAME = /^\s*tasks(?:\.\w+(?:<\w+>)?\(|\[)["'](\w+)["'][)\]](?:\.get\(\))?(?=\.)/;
/** There is no grammar for Groovy or Kotlin here. Blocks give the keys, and a statement starts with its name. */
function gradleLeaves(source) {
    const keys = [];
    const tokens = source.matchAll(/\/\/.*|\/\*[^]*?\*\/|(?<text>(?:"[^"\n]*"|'[^'\n]*'|[^{};\n/]|\/(?![/*]))*)(?<end>[{};\n]|$)?/g);
    const all = [...tokens].flatMap(({ groups: { text = '', end } = {} }) => {
        const [, name, value = ''] = /^\s*(?:(?:const |private )*(?:def|val|var) )?([\w.]*?\w)(?:\.set)?\b(?!\.)[\s=(]*(.*)/.exec(text.replace(TASK_BY_NAME, '$1')) ?? [];
        const items = value.match(/(?<=["'])[^"',]+(?=["'])/g) ?? [
            value
                .replace(/^(?:new )?(?:java\.math\.)?BigDecimal(?:\.valueOf)?\(|[)\s]+$/g, '')
                .replace(/^BigDecimal\.ZERO$/, '0')
        ];
        // `useJUnitPlatform { \u2026 }` is a call with options.
        const isStatement = end !== '{' || /^use[A-Z]/.test(name ?? '');
        const leaves = name && isStatement ? items.map((item) => [[...keys, ...name.split('.')], item]) : [];
        if (end === '{')
            keys.push(text.trim());
        if (end === '}')
            keys.pop();
        return leaves;
    });
    return resolved(all, (keys) => keys.length === 1 || (keys.length === 2 && keys[0] === 'ext'));
}

;// CONCATENATED MODULE: ./src/weakened/settings/formats.ts









function leavesIn(value, keys = []) {
    if (typeof value !== 'object' || value === null)
        return [[keys, String(value)]];
    if (Array.isArray(value))
        return value.flatMap((item) => leavesIn(item, keys));
    return Object.entries(value).flatMap(([key, inner]) => leavesIn(inner, [...keys, key]));
}
const remembered = new collections/* Remembered */.dX();
function readYaml(source) {
    const workflow = remembered.get(source) ?? remembered.keep(source, (0,parse.parseWorkflow)(source));
    if (workflow.values)
        return workflow;
    throw new limits/* Unreadable */.IO(`it is ${workflow.fault === 'not_yaml' ? 'not valid YAML' : 'too large or too deep to parse'}`);
}
/** As Python reads it: keys in any case, `:` or `=`, and values that go on over indented lines. */
function iniLeaves(source) {
    let [section, key, depth] = ['', '', Infinity];
    return source
        .replace(/\\\n/g, ' ')
        .split('\n')
        .flatMap((line) => {
        const text = line.replace(/(?:^\s*;|(?<!\S)#).*/, '').trim();
        const indentation = line.search(/\S/);
        if (!text || indentation > depth)
            return text ? [[[section, key], text]] : [];
        const [, title, name = '', value] = /^(?:\[(.*)\]|([^=:]*)[=:]\s*(.*))/.exec(text) ?? [];
        [section, key, depth] = [title ?? section, name.trim().toLowerCase(), title ? Infinity : indentation];
        return value ? [[[section, key], value]] : [];
    });
}
function makeLeaves(source) {
    let target = '';
    return source
        .replace(/\\\n/g, ' ')
        .split('\n')
        .flatMap((line) => {
        const [, variable, value = ''] = /^(?:export )?(\w+)\s*[:?+]*=\s*(.*)/.exec(line) ?? [];
        if (variable)
            return [[[variable], value]];
        const [, name, needs = ''] = /^@?([\w./%-]+)[^:#]*:([^#]*)/.exec(line) ?? [];
        target = name ?? target;
        const recipe = name ? needs.trim().replace(/^(?=.)/, 'make ') : /^\s+[^\s#]/.test(line) ? line.trim() : '';
        const plain = recipe
            .replace(/(?<!\$)\$[({](\w+)[)}]/g, (_, word) => word.toLowerCase())
            .replaceAll('$$', '$');
        return plain && !target.startsWith('.') ? [[['targets', target], plain]] : [];
    });
}
const NAMES_A_VALUE = /^(?:pair|variable_declarator|keyword_argument|(?:augmented_)?assignment(?:_expression)?)$/;
const HOLDS_VALUES = /^(?:object|dictionary|array|list|tuple|arrow_function|\w+_expression)$/;
/** The settings of a file that is a program. What it computes stands as its code. */
function codeLeaves(node, keys) {
    const { type, namedChildren: children } = node;
    const [first, last] = [children[0], children.at(-1)];
    if (NAMES_A_VALUE.test(type) && first && last && first !== last) {
        const inner = [...keys, ...(0,script/* unquoted */.qZ)(first.text).split('.')];
        const isPlain = !HOLDS_VALUES.test(last.type) || /^(?:unary|member|binary)/.test(last.type);
        return isPlain ? [[inner, (0,script/* unquoted */.qZ)(last.text)]] : codeLeaves(last, inner);
    }
    if (type === 'call' && first)
        return [
            [
                [...keys, first.text.replace(/\.(?:append|extend)$/, '')],
                node
                    .descendantsOfType('string_content')
                    .map(({ text }) => text)
                    .join(' ')
            ]
        ];
    if (/^(?:string|regex|number)$/.test(type))
        return keys.length ? [[keys, (0,script/* unquoted */.qZ)(node.text)]] : [];
    return children.flatMap((child) => codeLeaves(child, keys));
}
const FORMATS = [
    [
        /\.jsonc?$|\.(?:nyc|c8|mocha)rc$/,
        'JSON',
        (source) => leavesIn(JSON.parse((0,strip_json_comments/* default */.A)(source, { trailingCommas: true })))
    ],
    [/\.ya?ml$|\.taprc$/, 'YAML', (source) => leavesIn(readYaml(source).values)],
    [/\.toml$/, 'TOML', (source) => leavesIn((0,dist/* parse */.qg)(source))],
    [/\.(?:ini|cfg)$|\.coveragerc$/, 'INI', iniLeaves],
    [/\.xml$/, 'XML', xmlLeaves],
    [/\.(?:gradle|kts?|groovy)$/, 'Gradle', gradleLeaves],
    [/\.properties$/, 'properties', iniLeaves],
    [
        /maven\.config$/,
        'a list of flags',
        (source) => [[['args'], source.replace(/^#.*/gm, '').replace(/\s+/g, ' ')]]
    ],
    [/file$/, 'a Makefile', makeLeaves],
    [/\.sh$/, 'shell', (source, path) => [[['targets', (0,external_node_path_.basename)(path)], source]]]
];
async function leavesOf(path, text) {
    const source = text.replaceAll('\u00a0', ' ');
    const grammar = (0,paths/* grammarOf */.Le)(path);
    if (!source.trim() || (path.endsWith('conftest.py') && !source.includes('collect_ignore')))
        return [];
    if (grammar)
        return (0,limits/* withTree */.Ht)(grammar, source, (root) => codeLeaves(root, []));
    const [, format, read] = FORMATS.find(([name]) => name.test(path)) ?? [];
    try {
        const work = () => read?.(source, path) ?? [];
        return (0,limits/* isLong */.x7)(source) ? (0,limits/* withinTime */.dn)((0,limits/* allowanceFor */.u6)(source), work) : work();
    }
    catch (error) {
        throw error instanceof limits/* Unreadable */.IO ? error : new limits/* Unreadable */.IO(`it is not valid ${format}`);
    }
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