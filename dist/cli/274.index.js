"use strict";
exports.id = 274;
exports.ids = [274];
exports.modules = {

/***/ 3274:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  couldReport: function() { return /* reexport */ couldReport; },
  declaresCheck: function() { return /* reexport */ declaresCheck; },
  parseWorkflow: function() { return /* reexport */ parse/* parseWorkflow */.h; }
});

// EXTERNAL MODULE: ./src/contract/wildcards.ts
var wildcards = __webpack_require__(7565);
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
function valuesOf(expression, { strategy }) {
    const matrix = strategy?.matrix;
    const keys = MATRIX_VARIABLE.exec(expression)?.[1]?.toLowerCase().split('.');
    if (!keys || !matrix || matrix === 'computed')
        return [UNKNOWN];
    return [...new Set(matrix.map((row) => textAt(row, keys)))];
}
function titlesOf(job) {
    let titles = [''];
    for (const part of (job.name || job.id).split(EXPRESSION)) {
        const values = isExpression(part) ? valuesOf(part, job) : [part];
        const kept = titles.length * values.length > MOST_NAMES ? [UNKNOWN] : values;
        titles = titles.flatMap((title) => kept.map((value) => title + value));
    }
    return titles.map((title) => title.trim() || job.id);
}
/** The names that a job's checks may have. A job that is skipped as a whole gets no suffix. */
function checkNamesOf(job) {
    const titles = titlesOf(job);
    const getsSuffix = job.strategy?.matrix !== undefined && !/\bmatrix[.[]/i.test(job.name ?? '');
    const own = getsSuffix ? titles.flatMap((title) => [title, `${title} (${UNKNOWN})`]) : titles;
    return job.uses ? own.flatMap((caller) => [caller, `${caller} / ${UNKNOWN}`]) : own;
}

;// CONCATENATED MODULE: ./src/workflows/could-report.ts


function couldBeEqual(glob, name) {
    if (!name.includes(UNKNOWN))
        return (0,wildcards/* matchesName */.Hj)(glob, name);
    if (!glob.includes('*'))
        return (0,wildcards/* matchesName */.Hj)(name, glob, UNKNOWN);
    // Each one's wildcard can take in the other's middle, so only their ends can disagree.
    const [ours, theirs] = [glob.split('*'), name.split(UNKNOWN)];
    const [head = '', otherHead = '', tail = '', otherTail = ''] = [ours[0], theirs[0], ours.at(-1), theirs.at(-1)];
    return ((head.startsWith(otherHead) || otherHead.startsWith(head)) && (tail.endsWith(otherTail) || otherTail.endsWith(tail)));
}
/** A check goes by its own name, its workflow's, and both together. */
function namesOf(workflow, checks) {
    const { name } = workflow;
    return !name ? checks : [...checks, name, ...checks.map((check) => `${name} / ${check}`)];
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
    return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some((name) => (0,wildcards/* matchesName */.Hj)(checkName, name) || (/[\p{L}\p{N}]/u.test(name) && (0,wildcards/* matchesName */.Hj)(name, checkName, UNKNOWN)));
}

// EXTERNAL MODULE: ./src/workflows/parse.ts
var parse = __webpack_require__(21);
;// CONCATENATED MODULE: ./src/workflows/index.ts
// Import this lazily: it loads the YAML parser.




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


/***/ })

};
;