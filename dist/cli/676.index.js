"use strict";
exports.id = 676;
exports.ids = [676];
exports.modules = {

/***/ 8676:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HELP: function() { return /* binding */ HELP; }
/* harmony export */ });
const HELP = `Sends a coding agent back, while it can still act, when its turn switched a
check off or left the tests failing. AGENT is claude, codex, gemini or copilot.

Usage:
  proof-of-done hook install AGENT [flags]    add the hook to its settings
  proof-of-done hook uninstall AGENT [--user] take it out again
  proof-of-done hook start|stop AGENT [flags] what the agent runs on each turn

Example:
  proof-of-done hook install claude --verify-command 'npm test'

Flags:
  --user                        your own settings, in place of the project's
  --verify-command <command>    must exit 0 after a turn that changed something
  --verify-timeout <duration>   how long it may take. Default: 10m
  --require <commit|push>       each turn must change something, and get so far
  --no-diff-reason <text>       with --require, a turn may change nothing
  --weakened-checks <keyword>   block (default), warn or ignore
  --ignore-uncommitted <globs>  uncommitted files that are no change
  --planning-paths <globs>      files that do not count as work
  --repo-path <path>            the folder to judge and to run the command in
  --workflow-classification <keyword>
                                Investigation, Ops and Q&A are not judged

Exit codes: start and stop always exit 0. install and uninstall exit 2 when
they cannot do their work.`;


/***/ })

};
;