"use strict";
exports.id = 346;
exports.ids = [346];
exports.modules = {

/***/ 4346:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInWorkflows: function() { return /* binding */ findInWorkflows; }
});

// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/text.ts
var weakened_text = __webpack_require__(3207);
// EXTERNAL MODULE: ./src/weakened/ci/checks.ts
var ci_checks = __webpack_require__(5762);
// EXTERNAL MODULE: ./src/weakened/ci/script.ts
var script = __webpack_require__(6952);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/weakened/remembered.ts
var remembered = __webpack_require__(1994);
;// CONCATENATED MODULE: ./src/weakened/ci/expression.ts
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
function expression_valueOf(text) {
    const expression = text.trim();
    for (const [operator, decisive] of [
        ['||', true],
        ['&&', false]
    ]) {
        const parts = split(expression, operator);
        if (parts.length === 1)
            continue;
        const values = parts.map(expression_valueOf);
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
        return expression_valueOf(expression.slice(1, -1));
    const negated = expression.startsWith('!') ? expression_valueOf(expression.slice(1)) : undefined;
    return negated === undefined ? undefined : !negated;
}
/** The value of a workflow's condition, where that does not depend on the run. */
function constantOf(condition) {
    if (condition === undefined || condition.length > LONGEST)
        return undefined;
    return expression_valueOf(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'));
}

// EXTERNAL MODULE: ./src/weakened/ci/shell.ts
var ci_shell = __webpack_require__(9789);
;// CONCATENATED MODULE: ./src/weakened/ci/workflow.ts








const workflow_text = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String).optional().catch(undefined);
const common = { name: workflow_text, if: workflow_text, uses: workflow_text, 'continue-on-error': workflow_text };
const defaults = schemas/* object */.Ikc({ run: schemas/* object */.Ikc({ shell: workflow_text }) })
    .optional()
    .catch(undefined);
const StepSchema = schemas/* object */.Ikc({ ...common, id: workflow_text, run: workflow_text, shell: workflow_text });
const steps = schemas/* array */.YOg(StepSchema.catch({})).catch([]);
const needs = schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* string */.YjP().transform((id) => [id])]).catch([]);
const JobSchema = schemas/* object */.Ikc({ ...common, steps, needs, defaults });
const WorkflowSchema = schemas/* object */.Ikc({
    defaults,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), JobSchema.catch({ steps: [], needs: [] })).catch({}),
    runs: schemas/* object */.Ikc({ steps }).optional().catch(undefined)
})
    .catch({ jobs: {} });
const workflow_remembered = new remembered/* Remembered */.d();
function parsed(source) {
    const lineCounter = new dist/* LineCounter */.HN();
    try {
        const document = (0,dist/* parseDocument */.Tp)(source, {
            lineCounter,
            uniqueKeys: false,
            merge: true,
            logLevel: 'silent',
            prettyErrors: false
        });
        const lineOf = (path) => {
            const node = document.getIn(path, true);
            if ((0,dist/* isNode */.Ll)(node) && node.range)
                return lineCounter.linePos(node.range[0]).line;
            return path.length ? lineOf(path.slice(0, -1)) : 1;
        };
        if (!document.errors.length)
            return { workflow: WorkflowSchema.parse(document.toJS()), lineOf };
    }
    catch {
        // Aliases that expand without end, and nesting that exhausts the stack, are invalid too.
    }
    throw new limits/* Unreadable */.IO('it is not valid YAML');
}
/** The steps of a workflow or of a composite action. */
function stepsOf(path, source) {
    const { workflow, lineOf } = workflow_remembered.get(source) ?? workflow_remembered.keep(source, parsed(source));
    const code = source.replace(/^\s*#.*/gm, '');
    const offOf = (given, at) => {
        if (constantOf(given.if) === false)
            return { how: 'its condition is always false', line: lineOf([...at, 'if']) };
        const isRead = given.id !== undefined &&
            [`steps.${given.id}.outcome`, `steps['${given.id}'].outcome`, 'steps.*.outcome'].some((one) => code.includes(one));
        if (constantOf(given['continue-on-error']) !== true || isRead)
            return undefined;
        return { how: 'it has continue-on-error', line: lineOf([...at, 'continue-on-error']) };
    };
    const blockedBy = ({ needs, if: condition = '' }) => /always|cancelled|failure/.test(condition)
        ? undefined
        : needs.find((id) => constantOf(workflow.jobs[id]?.if) === false);
    const stepsOfJob = (id, given, at) => {
        const blocker = blockedBy(given);
        const waits = blocker === undefined
            ? undefined
            : { how: `it needs "${blocker}", which never runs`, line: lineOf([...at, 'needs']) };
        const job = { id, off: offOf(given, at) ?? waits };
        const isCheckingJob = (0,ci_checks/* isCheckingName */.mB)(given.name ?? id);
        const listed = given.uses ? [{ name: given.name ?? id, uses: given.uses }] : given.steps;
        return listed.map((step, index) => {
            const { name, run, uses } = step;
            const shell = step.shell ?? given.defaults?.run.shell ?? workflow.defaults?.run.shell;
            // Only the default shell of Linux and macOS runs without pipefail.
            const failsPipes = shell !== undefined || /windows/i.test(code);
            const commands = (0,ci_shell/* commandsOf */.K)(run ?? '', { stopsOnError: !/^(?:ba)?sh \{0\}$/.test(shell ?? ''), failsPipes });
            const action = uses?.replace(/@.*/, '') ?? '';
            const hasCheckingName = name === undefined ? isCheckingJob && index === listed.length - 1 : (0,ci_checks/* isCheckingName */.mB)(name);
            const checks = (0,script/* checksIn */.Jr)(commands, hasCheckingName);
            const does = run?.trim() ?? action;
            return {
                path,
                job,
                name,
                does,
                commands,
                checks,
                id: step.id,
                label: name ?? does.split('\n')[0] ?? '',
                isCheck: uses ? (name !== undefined && hasCheckingName) || (0,ci_checks/* isCheckingName */.mB)(action) : checks.length > 0,
                off: offOf(step, [...at, 'steps', index]),
                line: lineOf([...at, 'steps', index, run === undefined ? 'uses' : 'run'])
            };
        });
    };
    return [
        ...Object.entries(workflow.jobs).flatMap(([id, job]) => stepsOfJob(id, job, ['jobs', id])),
        ...stepsOfJob('', { steps: workflow.runs?.steps ?? [], needs: [] }, ['runs'])
    ];
}

;// CONCATENATED MODULE: ./src/weakened/ci/steps.ts






const isArmed = ({ isCheck, off, job }) => isCheck && !off && !job.off;
const isIdle = ({ commands }) => commands.length > 0 && commands.every((command) => command.isIdle);
const placeOf = ({ path, job }) => `${path}\0${job.id}`;
function finding(what, step, { how, line }) {
    const test = what === 'job' ? step.job.id : step.label;
    const reason = `The ${what} ${(0,weakened_text/* quoted */.TL)(test)} can no longer fail: ${how}.`;
    return { code: 'ci_neutralised', blocks: true, path: step.path, line, test, reason };
}
function firstWordsOf({ commands, does }) {
    const first = commands.find((command) => !command.isIdle);
    return first ? first.text.split(' ', 2).join(' ') : does;
}
function paired(before, after) {
    const named = (key) => (step) => step.name ? `${key(step)}\0${step.name}` : null;
    return (new collections/* Pairing */.X(before, after)
        .by((step) => `${placeOf(step)}\0${step.name}\0${step.does}\0${isArmed(step)}`)
        // A check that still runs somewhere else has moved, whatever took its place.
        .by((step) => (isArmed(step) ? step.does : null))
        .by(named(placeOf))
        .by((step) => (step.id ? `${placeOf(step)}\0${step.id}` : null))
        .by((step) => `${placeOf(step)}\0${step.does}`)
        .by((step) => `${placeOf(step)}\0${firstWordsOf(step)}`)
        .by(named(({ path }) => path))
        .by((step) => `${step.path}\0${step.does}`)
        .by(named(firstWordsOf)));
}
function disarmed(old, now) {
    if (now.job.off)
        return finding('job', now, now.job.off);
    if (now.off)
        return finding('step', now, now.off);
    const how = now.commands.length || !now.does ? (0,script/* howDisarmed */.Ai)(old.checks, now.commands) : undefined;
    if (how)
        return finding('step', now, { how, line: now.line });
    return isIdle(now) ? finding('step', now, { how: 'it now runs nothing', line: now.line }) : undefined;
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
    if (here[0] && here.every(isIdle))
        return finding('step', old, { how: 'an echo stands in its place', line: here[0].line });
    if (added.some(isArmed) || !old.checks.some(({ text }) => (0,ci_checks/* runsTests */.Ev)(text)))
        return undefined;
    // Jobs are retired for many good reasons, so this only warns.
    const at = edit.isDeleted ? old.line : (0,weakened_text/* lineWithin */.Cy)(edit.after, old.line);
    const reason = `The step ${(0,weakened_text/* quoted */.TL)(old.label)}, which ran tests, was removed.`;
    return { code: 'ci_neutralised', blocks: false, path: old.path, line: at, test: old.label, reason };
}
function findInWorkflows(edits, seesAll) {
    const unread = [];
    const sides = edits.flatMap((edit) => {
        try {
            return [{ before: stepsOf(edit.path, edit.before), after: stepsOf(edit.path, edit.after) }];
        }
        catch (error) {
            if (!(error instanceof limits/* Unreadable */.IO))
                throw error;
            unread.push({ path: edit.path, why: error.message });
            return [];
        }
    });
    const after = sides.flatMap((side) => side.after);
    const { pairs, gone, added } = paired(sides.flatMap((side) => side.before), after);
    const stillRun = new Set(after.filter(isArmed).flatMap(({ path, checks }) => checks.map(({ text }) => path + text)));
    const lost = [...gone].filter((old) => isArmed(old) && !old.checks.some(({ text }) => stillRun.has(old.path + text)));
    const findings = [
        ...[...pairs].flatMap(([old, now]) => (isArmed(old) && disarmed(old, now)) || []),
        ...(seesAll && !unread.length ? lost : []).flatMap((old) => {
            const edit = edits.find(({ path }) => path === old.path);
            return (edit && removed(old, edit, [...added])) ?? [];
        })
    ];
    return {
        findings: [...new Map(findings.map((one) => [`${one.path}\0${one.line}\0${one.test}`, one])).values()],
        unread
    };
}


/***/ }),

/***/ 1994:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ Remembered; }
/* harmony export */ });
const MOST_CHARACTERS = 8 * 2 ** 20;
/** What was made of the latest texts. In a history, the old side of one commit is the new side of an earlier one. */
class Remembered {
    #byText = new Map();
    #characters = 0;
    get(text) {
        return this.#byText.get(text);
    }
    keep(text, made) {
        if (!this.#byText.has(text))
            this.#characters += text.length;
        this.#byText.set(text, made);
        for (const oldest of this.#byText.keys()) {
            if (this.#characters <= MOST_CHARACTERS)
                break;
            this.#byText.delete(oldest);
            this.#characters -= oldest.length;
        }
        return made;
    }
}


/***/ })

};
;