"use strict";
exports.id = 420;
exports.ids = [420];
exports.modules = {

/***/ 2420:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   guessTestCommand: function() { return /* binding */ guessTestCommand; }
/* harmony export */ });
/* harmony import */ var _contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4477);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9643);
/* harmony import */ var _test_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4662);
/* harmony import */ var _test_script_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7382);




/** The command that `init --prove` would take, unless that is made for a runner. */
function guessTestCommand(root) {
    const { toolchain } = (0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .readProject */ .Wh)(root);
    const copied = (0,_test_job_js__WEBPACK_IMPORTED_MODULE_2__/* .testJobIn */ .X)((0,_project_js__WEBPACK_IMPORTED_MODULE_1__/* .readWorkflows */ .L9)(root));
    const needsVariables = toolchain && (copied?.testStep.env ?? copied?.job.env);
    const recipe = copied && (0,_test_script_js__WEBPACK_IMPORTED_MODULE_3__/* .onlyBuildsAndTests */ .ET)(copied.command) && !needsVariables ? copied : toolchain && (0,_test_job_js__WEBPACK_IMPORTED_MODULE_2__/* .guessedJob */ .I)(toolchain);
    if (!recipe)
        return undefined;
    const { command, source, folder } = recipe;
    return { command: folder ? `cd ${(0,_contract_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(folder)}\n${command}` : command, source };
}


/***/ })

};
;