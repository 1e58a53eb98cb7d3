"use strict";
exports.id = 391;
exports.ids = [391];
exports.modules = {

/***/ 3391:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runVerifyCommand: function() { return /* binding */ runVerifyCommand; }
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5522);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _sources_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3844);





const LOGGED_BYTES = 32 * 2 ** 20;
const LONGEST_LINE = 64 * 1024;
const KEPT_BYTES = 16 * 1024;
const SHOWN_LINES = 40;
/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder();
    let unfinished = '';
    return (chunk) => {
        const lines = (unfinished + (chunk ? decoder.write(chunk) : decoder.end())).split(/\r?\n/);
        unfinished = lines.pop() ?? '';
        if (unfinished && (!chunk || unfinished.length > LONGEST_LINE)) {
            lines.push(unfinished);
            unfinished = '';
        }
        for (const line of lines)
            take((0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(line));
    };
}
function endOf(output) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(output.toString())
        .trimEnd()
        .split(/\r\n|[\r\n]/)
        .slice(-SHOWN_LINES)
        .join('\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
/** `log` gets each line as the command printed it, and must make it safe to show. */
async function runVerifyCommand(command, session, log) {
    const readers = log && { stdout: lineReader(log), stderr: lineReader(log) };
    let [bytes, end] = [0, Buffer.alloc(0)];
    const ending = await (0,_sources_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .runShell */ .E)(command, session, {
        stopsAtFirstFailure: true,
        onOutput: (chunk, stream) => {
            end = Buffer.concat([end, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
            if (bytes < LOGGED_BYTES)
                readers?.[stream](chunk);
            bytes += chunk.length;
        }
    });
    if (bytes > LOGGED_BYTES)
        log?.(`Only the first ${(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeName */ .TK)(LOGGED_BYTES)} of the output are in this log.`);
    else
        for (const flush of Object.values(readers ?? {}))
            flush();
    return ending.code === 0
        ? { ..._contract_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_RUN */ .O, result: 'passed' }
        : { ..._contract_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_RUN */ .O, result: 'failed', ending: ending.words, cut_off: ending.kind !== 'exited', output_end: endOf(end) };
}


/***/ })

};
;