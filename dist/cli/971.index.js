"use strict";
exports.id = 971;
exports.ids = [971];
exports.modules = {

/***/ 971:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HELP: function() { return /* binding */ HELP; },
/* harmony export */   parseAuditArguments: function() { return /* binding */ parseAuditArguments; }
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _inputs_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8925);
/* harmony import */ var _cli_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5294);




const HELP = `Shows the checks that each commit of a range switched off, as the gate would
find them. It leaves out merges, and needs no worktree and no network.

Usage:
  proof-of-done audit RANGE [flags]

Examples:
  proof-of-done audit HEAD~200..HEAD     the last 200 commits
  proof-of-done audit origin/main..HEAD  the commits of this branch

Flags:
  --repo-path <path>    a checkout or a bare repository. Default: this folder.
  --format <text|json>  json prints one line for each commit.
  -h, --help

Exit codes: 0 nothing would block, 1 something would, 2 could not read the range.`;
const OPTIONS = {
    'repo-path': { type: 'string' },
    format: { type: 'string' },
    help: { type: 'boolean', short: 'h' }
};
const Flags = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    'repo-path': zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP('--repo-path needs a value.').min(1, '--repo-path needs a value.').default('.'),
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['text', 'json'], '--format must be text or json.').default('text')
});
function parseAuditArguments(args) {
    const { values, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: [...args], options: OPTIONS, strict: false });
    if (values.help)
        return 'help';
    const unknown = Object.keys(values).find((name) => !Object.hasOwn(OPTIONS, name));
    if (unknown !== undefined)
        throw new _cli_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`audit has no flag ${(0,_inputs_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(unknown)}.${(0,_cli_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(unknown, Object.keys(OPTIONS), '--')}`);
    const flags = Flags.safeParse(values);
    if (!flags.success)
        throw new _cli_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(flags.error.issues[0]?.message);
    const [range, ...extra] = positionals;
    if (!range || range.startsWith('-') || extra.length)
        throw new _cli_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('audit takes one range of commits, such as HEAD~200..HEAD.');
    return { range, repoPath: flags.data['repo-path'], format: flags.data.format };
}


/***/ })

};
;