"use strict";
exports.id = 160;
exports.ids = [160];
exports.modules = {

/***/ 7160:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parserFor: function() { return /* binding */ parserFor; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2226);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7239);
/* harmony import */ var _grammar_folder_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(_grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__);




let runtime;
const parsers = new Map();
async function load(grammar) {
    await (runtime ??= web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__.Parser.init());
    // In the background, it would wait for as long as V8 takes to optimise the grammar before it.
    const compiled = new WebAssembly.Module((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__.GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`)));
    return new web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__.Parser().setLanguage(web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__.Language.loadSync(compiled));
}
/** The one door to the grammars. Each is loaded once, when it is first needed. */
function parserFor(grammar) {
    const parser = parsers.get(grammar) ?? load(grammar);
    parsers.set(grammar, parser);
    return parser;
}


/***/ })

};
;