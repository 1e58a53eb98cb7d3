"use strict";
exports.id = 21;
exports.ids = [21];
exports.modules = {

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


/***/ })

};
;