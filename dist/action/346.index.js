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
// EXTERNAL MODULE: ./src/workflows/parse.ts
var parse = __webpack_require__(21);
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







const workflow_remembered = new remembered/* Remembered */.d();
/** The steps of a workflow or of a composite action. */
function stepsOf(path, source) {
    const workflow = workflow_remembered.get(source) ?? workflow_remembered.keep(source, (0,parse/* parseWorkflow */.h)(source));
    const { lineOf, fault } = workflow;
    if (fault && fault !== 'invalid')
        throw new limits/* Unreadable */.IO(`it is ${fault === 'not_yaml' ? 'not valid YAML' : 'too large or too deep to parse'}`);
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
    const blockedBy = ({ needs, if: condition = '' }) => /always|cancelled|failure/.test(condition)
        ? undefined
        : needs.find((id) => constantOf(workflow.jobs.find((job) => job.id === id)?.if) === false);
    const stepsOfJob = (given, at) => {
        const { id } = given;
        const blocker = blockedBy(given);
        const waits = blocker === undefined
            ? undefined
            : { how: `it needs "${blocker}", which never runs`, line: lineOf([...at, 'needs']) };
        const job = { id, off: offOf(given, at) ?? waits };
        const isCheckingJob = (0,ci_checks/* isCheckingName */.mB)(given.name ?? id);
        const listed = given.uses ? [{ name: given.name ?? id, uses: given.uses, with: given.with }] : given.steps;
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
        ...workflow.jobs.flatMap((job) => stepsOfJob(job, ['jobs', job.id])),
        ...stepsOfJob({ id: '', steps: workflow.runs?.steps ?? [], needs: [], with: {} }, ['runs'])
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


/***/ }),

/***/ 21:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: function() { return /* binding */ parseWorkflow; }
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
const steps = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(step.catch({ with: {} })).catch([]);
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
    const found = { repeatsKey: false, aliases: 0 };
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias: () => void found.aliases++,
        Map(_, { items }) {
            found.repeatsKey ||= new Set(items.map(({ key }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.value : key))).size < items.length;
        }
    });
    return found;
}
function parseWorkflow(source) {
    const faulty = (fault) => ({ on: {}, jobs: [], fault, lineOf: () => 1 });
    if (source.length > LONGEST_FILE)
        return faulty('too_large');
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    try {
        const options = { lineCounter, uniqueKeys: false, merge: true, logLevel: 'error', prettyErrors: false };
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(source, options);
        if (document.errors.length)
            return faulty(document.errors[0]?.code === 'RESOURCE_EXHAUSTION' ? 'too_large' : 'not_yaml');
        const { repeatsKey, aliases } = survey(document);
        if (aliases > MOST_ALIASES)
            return faulty('too_large');
        const read = file.parse(table.catch({}).parse(document.toJS({ maxAliasCount: 10 * MOST_ALIASES })));
        const jobs = Object.entries(read.jobs).map(([id, keys]) => ({ id, ...keys }));
        const lineOf = (path) => {
            const node = document.getIn(path, true);
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && node.range)
                return lineCounter.linePos(node.range[0]).line;
            return path.length ? lineOf(path.slice(0, -1)) : 1;
        };
        const isValid = !repeatsKey && jobs.length > 0 && Object.keys(read.on).length > 0;
        return { ...read, jobs, lineOf, fault: isValid ? undefined : 'invalid' };
    }
    catch {
        // Aliases that expand without end or lack their anchor, and nesting that exhausts the stack.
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
const OUTLOOKS = ['runs', 'unknown', 'may_run', 'path_filtered', 'branch_filtered', 'no_trigger'];
const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target'];
const hasPathFilter = (keys) => Boolean(keys?.paths ?? keys?.['paths-ignore']);
function letsThrough(only, except, names) {
    const matches = filterMatcher(only ?? except ?? []);
    return !(only ?? except) || names.some((name) => matches(name) === Boolean(only));
}
function outlookOf(keys, { branch, paths }) {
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
    const outlooks = events.map((event) => outlookOf(on[event], occasion));
    return OUTLOOKS.find((outlook) => outlooks.includes(outlook)) ?? 'no_trigger';
}


/***/ })

};
;