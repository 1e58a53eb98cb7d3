"use strict";
exports.id = 639;
exports.ids = [639];
exports.modules = {

/***/ 5639:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  couldReport: function() { return /* reexport */ couldReport; },
  declaresCheck: function() { return /* reexport */ declaresCheck; },
  parseWorkflow: function() { return /* reexport */ parseWorkflow; },
  wouldRun: function() { return /* reexport */ wouldRun; }
});

;// CONCATENATED MODULE: ./src/workflows/job-names.ts
/** Stands for text that only a run knows. No name holds this character. */
const UNKNOWN = '\0';
/** As many jobs as GitHub lets a matrix make. */
const MOST_NAMES = 256;
const EXPRESSION = /(\$\{\{[^]*?(?:\}\}|$))/;
const MATRIX_VARIABLE = /^\$\{\{\s*matrix\.([\w.-]+)\s*\}\}$/i;
const isExpression = (text) => text.startsWith('${{');
const isScalar = (value) => typeof value !== 'object';
function textAt(value, [key, ...rest]) {
    if (value === undefined || value === null)
        return '';
    if (isScalar(value))
        return String(value).includes('${{') ? UNKNOWN : key ? '' : String(value);
    if (!key)
        return UNKNOWN;
    // Expressions ignore case.
    return textAt(Object.entries(value).find(([name]) => name.toLowerCase() === key)?.[1], rest);
}
function valuesOf(expression, { matrix }) {
    const keys = MATRIX_VARIABLE.exec(expression)?.[1]?.toLowerCase().split('.');
    if (!keys || matrix === null || matrix === 'computed')
        return [UNKNOWN];
    return [...new Set(matrix.map((row) => textAt(row, keys)))];
}
function titlesOf(job) {
    let titles = [''];
    for (const part of (job.name ?? job.id).split(EXPRESSION)) {
        const values = isExpression(part) ? valuesOf(part, job) : [part];
        const kept = titles.length * values.length > MOST_NAMES ? [UNKNOWN] : values;
        titles = titles.flatMap((title) => kept.map((value) => title + value));
    }
    return titles.map((title) => title.trim() || job.id);
}
/** The names that a job's checks may have. A job that is skipped as a whole gets no suffix. */
function checkNamesOf(job) {
    const titles = titlesOf(job);
    const getsSuffix = job.matrix !== null && !/\bmatrix[.[]/i.test(job.name ?? '');
    const own = getsSuffix ? titles.flatMap((title) => [title, `${title} (${UNKNOWN})`]) : titles;
    return job.callsWorkflow ? own.flatMap((caller) => [caller, `${caller} / ${UNKNOWN}`]) : own;
}

;// CONCATENATED MODULE: ./src/workflows/wildcards.ts
const ANYTHING = { accepts: () => true, isOptional: true, repeats: true };
const literal = (wanted) => ({ accepts: (character) => character === wanted });
/** Every position at which `piece` can end, when it begins at one of `starts`. Both lists ascend. */
function endsOf(piece, text, starts) {
    const ends = [];
    let nextStart = 0;
    let isInside = false;
    for (let at = starts[0] ?? 0; isInside || nextStart < starts.length; at++) {
        const startsHere = starts[nextStart] === at;
        if (startsHere)
            nextStart++;
        const canEnd = isInside && (piece.endsWith === undefined || piece.endsWith === text[at - 1]);
        if (canEnd || (startsHere && piece.isOptional))
            ends.push(at);
        const character = text[at];
        const mayGoOn = startsHere || (isInside && piece.repeats === true);
        isInside = mayGoOn && character !== undefined && piece.accepts(character);
    }
    return ends;
}
/** Follows all ways to match at once, where a regular expression would backtrack, so each piece reads the text once. */
function matchesWhole(pieces, text) {
    let positions = [0];
    for (const piece of pieces) {
        positions = endsOf(piece, text, positions);
        if (!positions.length)
            return false;
    }
    return positions.at(-1) === text.length;
}

;// CONCATENATED MODULE: ./src/workflows/could-report.ts


/** Whether `name` is all that `pattern` says, where `wildcard` stands for any text. */
function covers(pattern, wildcard, name) {
    const pieces = [...pattern].map((character) => (character === wildcard ? ANYTHING : literal(character)));
    return matchesWhole(pieces, [...name]);
}
function couldBeEqual(glob, name) {
    if (!name.includes(UNKNOWN))
        return covers(glob, '*', name);
    if (!glob.includes('*'))
        return covers(name, UNKNOWN, glob);
    // Each one's wildcard can take in the other's middle, so only their ends can disagree.
    const [ours, theirs] = [glob.split('*'), name.split(UNKNOWN)];
    const [head = '', otherHead = '', tail = '', otherTail = ''] = [ours[0], theirs[0], ours.at(-1), theirs.at(-1)];
    return ((head.startsWith(otherHead) || otherHead.startsWith(head)) && (tail.endsWith(otherTail) || otherTail.endsWith(tail)));
}
/** A check goes by its own name, its workflow's, and both together. */
function namesOf(workflow, checks) {
    const { name } = workflow;
    return name === null ? checks : [...checks, name, ...checks.map((check) => `${name} / ${check}`)];
}
/** Whether a job may have a check of this name, whatever its expressions give. `checkName` may hold `*`. */
function couldReport(workflow, checkName) {
    return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some((name) => couldBeEqual(checkName, name));
}
/**
 * Like `couldReport`, but the file's own words must match. A job that is named by an expression alone could report
 * any check, which is no reason to believe that another service's check is this workflow's.
 */
function declaresCheck(workflow, checkName) {
    return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some((name) => covers(checkName, '*', name) || (/[\p{L}\p{N}]/u.test(name) && covers(name, UNKNOWN, checkName)));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./src/workflows/filters.ts
// The patterns of GitHub's branch and path filters, which are neither globs nor regular expressions.

/** Folders, a wildcard, or one character with its optional `?` or `+`. */
const TOKEN = /(?<=^|\/)\*\*\/|\*\*?|(\[[^\]]*\]|\\[*?+[\]!\\]|[^*?+[\\])([?+]?)/guy;
const BRACKETS = /^\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[a-zA-Z\d])+\]$/;
const WILDCARDS = {
    '*': { ...ANYTHING, accepts: (character) => character !== '/' },
    '**': ANYTHING,
    // GitHub's own examples have this stand for no folder too.
    '**/': { ...ANYTHING, endsWith: '/' }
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
    const piece = character.startsWith('[') ? oneOf(character) : literal(character.replace(/^\\/, ''));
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
        return patterns.findLast(({ pieces }) => matchesWhole(pieces, characters))?.isNegative === false;
    };
}

;// CONCATENATED MODULE: ./src/workflows/workflow.ts
const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target'];

;// CONCATENATED MODULE: ./src/workflows/parse.ts




// A pull request can write these files, so the work that one can cause is bounded.
const LONGEST_FILE = 2 ** 19;
const LONGEST_FILTER = 2 ** 14;
const MOST_ALIASES = 1000;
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
    'paths-ignore': ignored
})
    .refine((keys) => !(keys.branches && keys['branches-ignore']) && !(keys.paths && keys['paths-ignore']));
const optionalTrigger = schemas/* preprocess */.vkY((keys) => (keys === null ? {} : keys), trigger.optional());
const events = schemas/* union */.KCZ([
    list.transform((names) => Object.fromEntries(names.map((name) => [name, null]))),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
])
    .pipe(schemas/* looseObject */._H3({ pull_request: optionalTrigger, pull_request_target: optionalTrigger }));
const rows = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
const matrix = schemas/* object */.Ikc({ include: rows.optional(), exclude: schemas/* unknown */.L5J().optional() })
    .catchall(schemas/* array */.YOg(schemas/* unknown */.L5J()))
    .transform((variables) => [
    ...Object.entries(variables).flatMap(([key, values]) => key === 'include' || key === 'exclude' ? [] : values.map((value) => ({ [key]: value }))),
    ...(variables.include ?? [])
]);
const job = schemas/* object */.Ikc({
    name: scalar.nullish(),
    uses: schemas/* string */.YjP().optional(),
    strategy: schemas/* object */.Ikc({ matrix: matrix.optional() }).nullish().catch({ matrix: 'computed' })
});
const file = schemas/* object */.Ikc({
    name: scalar.nullish(),
    on: events,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), job).refine((jobs) => Object.keys(jobs).length > 0)
});
/** The library takes quadratic time to find a repeated key, and to resolve aliases. */
function isSound(document) {
    let repeatsKey = false;
    let aliases = 0;
    (0,dist/* visit */.YR)(document, {
        Alias() {
            aliases++;
        },
        Map(_, { items }) {
            repeatsKey ||= new Set(items.map(({ key }) => ((0,dist/* isScalar */.jn)(key) ? key.value : key))).size < items.length;
        }
    });
    return !document.errors.length && !repeatsKey && aliases <= MOST_ALIASES;
}
function readYaml(text) {
    try {
        const document = (0,dist/* parseDocument */.Tp)(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
        return isSound(document) ? document.toJS() : undefined;
    }
    catch {
        return undefined;
    }
}
function filterOf(only, except) {
    const given = only ?? except;
    return given ? { patterns: given, ignores: !only } : null;
}
function triggersOf(on) {
    return PULL_REQUEST_EVENTS.flatMap((event) => {
        const keys = on[event];
        if (!keys)
            return [];
        const branches = filterOf(keys.branches, keys['branches-ignore']);
        return { event, types: keys.types, branches, paths: filterOf(keys.paths, keys['paths-ignore']) };
    });
}
/**
 * Null when nothing may be inferred from the file: it is no workflow, or a pull request's trigger has no documented
 * meaning. GitHub calls a workflow that has no name by its `path`.
 */
function parseWorkflow(text, path) {
    const { data } = file.safeParse(text.length > LONGEST_FILE ? undefined : readYaml(text));
    if (!data)
        return null;
    return {
        name: data.name || path || null,
        triggers: triggersOf(data.on),
        jobs: Object.entries(data.jobs).map(([id, { name, uses, strategy }]) => ({
            id,
            name: name || null,
            matrix: strategy?.matrix ?? null,
            callsWorkflow: uses !== undefined
        }))
    };
}

;// CONCATENATED MODULE: ./src/workflows/would-run.ts

/** A workflow with both triggers gets the first answer that either earns. */
const ANSWERS = ['runs', 'path_filtered', 'branch_filtered', 'other_types'];
function letsThrough(filter, names) {
    if (!filter)
        return true;
    const matches = filterMatcher(filter.patterns);
    return names.some((name) => matches(name) !== filter.ignores);
}
function answerOf({ types, branches, paths }, { baseBranch, changedPaths }) {
    if (!types.includes('opened') || !types.includes('synchronize'))
        return 'other_types';
    if (!letsThrough(branches, [baseBranch]))
        return 'branch_filtered';
    return letsThrough(paths, changedPaths) ? 'runs' : 'path_filtered';
}
/** Whether both opening a pull request with this change and pushing to it start the workflow. */
function wouldRun({ triggers }, change) {
    const answers = triggers.map((trigger) => answerOf(trigger, change));
    return {
        answer: ANSWERS.find((answer) => answers.includes(answer)) ?? 'no_trigger',
        events: triggers.filter((_, index) => answers[index] === 'runs').map(({ event }) => event)
    };
}

;// CONCATENATED MODULE: ./src/workflows/index.ts
// Import this lazily: it loads the YAML parser.





/***/ })

};
;