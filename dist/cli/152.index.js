"use strict";
exports.id = 152;
exports.ids = [152];
exports.modules = {

/***/ 700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: function() { return /* binding */ optionsSetBy; },
/* harmony export */   VK: function() { return /* binding */ READS_EXIT_CODE; },
/* harmony export */   Wm: function() { return /* binding */ programIn; },
/* harmony export */   qZ: function() { return /* binding */ unquoted; }
/* harmony export */ });
const unquoted = (word) => word.replace(/^(['"])([^]*)\1$/, '$2');
function programIn({ words }) {
    return unquoted(words[0] ?? '').replace(/^.*[/\\]/, '');
}
const READS_EXIT_CODE = /\$\{?\?|PIPESTATUS|LASTEXITCODE/;
/** What a `set` does to `-e` and to `pipefail`. Undefined where it leaves one alone. */
function optionsSetBy({ words }) {
    const flags = words[0] === 'set' ? words.join(' ') : '';
    const isOn = (option) => {
        const sign = option.exec(flags)?.[1];
        return sign === undefined ? undefined : sign === '-';
    };
    return { stopsOnError: isOn(/ ([-+])(?:\w*e|\w*o errexit)/), failsPipes: isOn(/ ([-+])\w*o pipefail/) };
}


/***/ }),

/***/ 2722:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ runVerifyCommand; }
});

// UNUSED EXPORTS: withoutEscapes

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var evidence = __webpack_require__(704);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/shell.ts
var shell = __webpack_require__(3844);
;// CONCATENATED MODULE: ./src/verify/command/no-tests.ts
/** How each runner says that it ran no test, and that it ran some. A line may have a prefix, as turbo gives it. */
const SUMMARIES = {
    'Jest, Vitest, Playwright, Deno': {
        none: /No test(?:s| files| modules) found|\bTests:? +\d+ (?:skipped|todo)(?:, \d+ total| \(\d+\))|\| 0 passed \| 0 failed/,
        some: /\b[1-9]\d* passed\b/
    },
    'node:test': { none: /[#\u2139] pass 0\r?$/, some: /[#\u2139] pass [1-9]/ },
    'Mocha, Bun': { none: /(?:^|\s)0 pass(?:ing \(|\r?$)/, some: /(?:^|\s)[1-9]\d* pass(?:ing)?\b/ },
    pytest: {
        none: /\bno tests ran in |(?:^|= )(?:\d+ (?:skipped|deselected|warnings?),? )+in [\d.]+s/,
        some: /\b[1-9]\d* x(?:passed|failed)\b/
    },
    unittest: { none: /\bRan 0 tests\b/, some: /\bRan [1-9]\d* tests?\b/ },
    Go: {
        none: /\[no test(?: files|s to run)\]/,
        some: /(?:^|\s)ok +\t(?!.*\[no tests)|--- PASS: |"Action":"pass".*"Test":/
    },
    cargo: { none: /test result: ok\. 0 passed/, some: /\b[1-9]\d* tests? run\b/ },
    'Maven, Gradle': {
        none: /No tests to run\.|Tests are skipped\.|Tests run: 0,|:test NO-SOURCE/,
        some: /Tests run: [1-9]|> Task \S*[tT]est(?: UP-TO-DATE| FROM-CACHE)?\r?$/
    },
    'RSpec, Jasmine': { none: /\b0 examples, |No specs found/, some: /\b[1-9]\d* (?:example|spec)s?, / },
    'PHPUnit, .NET, CTest': {
        none: /No tests executed!|No test is available in|No tests were found!/,
        some: /\bOK \([1-9]|\bPassed: +[1-9]|% tests passed, /
    }
};
const saying = (what) => new RegExp(Object.values(SUMMARIES)
    .map((summary) => summary[what].source)
    .join('|'), 'm');
const [NO_TEST_RAN, SOME_TEST_RAN] = [saying('none'), saying('some')];
const saysNoTestRan = (output) => NO_TEST_RAN.test(output) && !SOME_TEST_RAN.test(output);

// EXTERNAL MODULE: ./src/syntax/script.ts
var syntax_script = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/verify/command/strict.ts
// Bash's -e and pipefail alone let some failures pass, and make others of what is no failure. This mends both.

const QUESTION = /^(?:\[\[?|\(\(|test|[ef]?grep|command|which|git)$/;
const STOPS_READING = /^(?:[ef]?grep|head)$/;
const LEAVES_LOOP = /^(?:break|continue|exit|return)$/;
/** Bash 3.2, as macOS has it, stops only when a simple command fails. This one fails if what came before it did. */
const PASS_ON = 'pod_pass_on';
const BRACKETS = /^(?:\(|\[\[)/;
const endsEarly = ({ stages }) => stages.slice(1).some((one) => STOPS_READING.test((0,syntax_script/* programIn */.Wm)(one)));
function endsInBrackets({ pipelines, isBackground }, pipeline) {
    const { isNegated, stages } = pipeline;
    return pipeline === pipelines.at(-1) && !isBackground && !isNegated && BRACKETS.test(stages.at(-1)?.source ?? '');
}
function asksQuestion({ isNegated, stages }) {
    const last = stages.at(-1);
    if (isNegated || !last || last.words.length)
        return isNegated || (!!last && QUESTION.test((0,syntax_script/* programIn */.Wm)(last)));
    const inside = last.blocks.flatMap(({ statements }) => statements.flatMap(({ pipelines }) => pipelines));
    return inside.length > 0 && inside.every(asksQuestion);
}
/** Those before an `&&` whose failure nothing handles. A loop that leaves on success is a retry. */
function mustSucceed({ pipelines, isBackground }, next, place) {
    const isRetry = pipelines.some(({ stages }) => stages.some((stage) => LEAVES_LOOP.test((0,syntax_script/* programIn */.Wm)(stage))));
    if (!place.counts || isBackground || (place.isInLoop && isRetry) || syntax_script/* READS_EXIT_CODE */.VK.test(next?.source ?? ''))
        return [];
    const lastChance = pipelines.findLastIndex(({ follows }) => follows === '||');
    return pipelines.slice(Math.max(0, lastChance), -1).filter((pipeline) => !asksQuestion(pipeline));
}
function rewritten(script, program) {
    const insertions = [];
    const hasLenientPipes = /[!`]|\$\(|grep|head/.test(script) && !script.includes('pipefail');
    let [stopsOnError, hasLenientPipe] = [true, false];
    const visit = (statements, place) => {
        for (const [index, statement] of statements.entries()) {
            const guarded = stopsOnError ? mustSucceed(statement, statements[index + 1], place) : [];
            for (const pipeline of statement.pipelines) {
                const { start, end, stages, isNegated } = pipeline;
                const isLenient = place.isLenient || isNegated;
                const setsOption = hasLenientPipes && stages.length > 1;
                const option = setsOption ? `set ${isLenient || endsEarly(pipeline) ? '+' : '-'}o pipefail; ` : '';
                const exit = guarded.includes(pipeline) ? ' || exit' : '';
                const readsStatus = statements[index + 1]?.source.includes('PIPESTATUS');
                const passOn = !exit && !readsStatus && endsInBrackets(statement, pipeline) ? `; ${PASS_ON}` : '';
                hasLenientPipe ||= endsEarly(pipeline) && !/-\w*o pipefail/.test(script);
                const isWrapped = Boolean(option || exit || passOn);
                if (isWrapped)
                    insertions.push({ at: start, text: `{ ${option}` });
                const decides = !isNegated && (exit !== '' || pipeline === statement.pipelines.at(-1));
                for (const stage of stages) {
                    stopsOnError = (0,syntax_script/* optionsSetBy */.Ay)(stage).stopsOnError ?? stopsOnError;
                    for (const { role, statements: inner } of stage.blocks)
                        visit(inner, {
                            counts: place.counts && decides && !['condition', 'function', 'substitution'].includes(role),
                            isLenient: isLenient || role === 'substitution',
                            isInLoop: place.isInLoop || role === 'loop'
                        });
                }
                if (isWrapped)
                    insertions.push({ at: end, text: `${exit}${passOn}; }` });
            }
        }
    };
    visit(program, { counts: true, isLenient: false, isInLoop: false });
    insertions.sort((one, other) => one.at - other.at);
    const parts = insertions.map(({ at, text }, index) => script.slice(insertions[index - 1]?.at ?? 0, at) + text);
    const definition = insertions.some(({ text }) => text.includes(PASS_ON)) ? `${PASS_ON}() { return $?; }; ` : '';
    return { script: definition + parts.join('') + script.slice(insertions.at(-1)?.at ?? 0), hasLenientPipe };
}
/** The script that bash runs with `-e` and `pipefail`. Most commands need no parser, and stay as they are. */
async function strictScript(command) {
    const script = command.replaceAll('\r\n', '\n').trim();
    const hasOddPipe = /(?<!\|)\|(?!\|)/.test(script) && /[!`]|\$\(|grep|head/.test(script);
    const needsParser = process.platform !== 'win32' && (hasOddPipe || /(?:&&|(?<!\$)\(|\[\[)[^]*[\n;]/.test(script));
    const program = needsParser ? (await (await __webpack_require__.e(/* import() */ 657).then(__webpack_require__.bind(__webpack_require__, 9657))).shellParser())(script) : undefined;
    return program ? rewritten(script, program) : { script, hasLenientPipe: false };
}

;// CONCATENATED MODULE: ./src/verify/command/run.ts







const LOGGED_BYTES = 32 * 2 ** 20;
const LONGEST_LINE = 64 * 1024;
const KEPT_BYTES = 16 * 1024;
const SHOWN_LINES = 40;
/** A console that redraws its progress, as Gradle's does, moves up where others would end the line. */
const withoutEscapes = (text) => (0,external_node_util_.stripVTControlCharacters)(text.replace(/\p{Cc}\[\d*A/gu, '\n'));
/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take) {
    const decoder = new external_node_string_decoder_.StringDecoder();
    let unfinished = '';
    return (chunk) => {
        const text = unfinished + (chunk ? decoder.write(chunk) : decoder.end());
        const whole = text.lastIndexOf('\n') + 1;
        const end = chunk && text.length - whole <= LONGEST_LINE ? whole : text.length;
        unfinished = text.slice(end);
        if (end)
            take(withoutEscapes(text.slice(0, end)).replace(/\r?\n$/, ''));
    };
}
function endOf(output) {
    return withoutEscapes(output.toString())
        .trimEnd()
        .split(/\r\n|[\r\n]/)
        .slice(-SHOWN_LINES)
        .join('\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
/** `log` gets some lines at a time, as the command printed them, and must make them safe to show. */
async function runVerifyCommand(command, session, log) {
    const { script, hasLenientPipe } = await strictScript(command);
    const printed = { stdout: '', stderr: '' };
    let [bytes, end] = [0, Buffer.alloc(0)];
    const readerOf = (stream) => lineReader((lines) => {
        printed[stream] += `${lines}\n`;
        if (printed[stream].length > LOGGED_BYTES)
            printed[stream] = printed[stream].slice(-LOGGED_BYTES / 2);
        if (bytes < LOGGED_BYTES)
            log?.(lines);
    });
    const readers = { stdout: readerOf('stdout'), stderr: readerOf('stderr') };
    const ending = await (0,shell/* runShell */.E)(script, session, {
        stopsAtFirstFailure: true,
        onOutput: (chunk, stream) => {
            end = Buffer.concat([end, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
            readers[stream](chunk);
            bytes += chunk.length;
        }
    });
    for (const flush of Object.values(readers))
        flush();
    if (bytes > LOGGED_BYTES)
        log?.(`Only the first ${(0,files/* sizeName */.TK)(LOGGED_BYTES)} of the output are in this log.`);
    const output = printed.stdout + printed.stderr;
    const result = ending.code === 0
        ? {
            ...evidence/* NOT_RUN */.OG,
            result: 'passed',
            lenient_pipe: hasLenientPipe,
            no_test_ran: bytes <= LOGGED_BYTES && saysNoTestRan(output)
        }
        : {
            ...evidence/* NOT_RUN */.OG,
            result: 'failed',
            ending: ending.words,
            cut_off: ending.kind !== 'exited',
            output_end: endOf(end)
        };
    return { command: result, ending, output };
}


/***/ }),

/***/ 2152:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verify: function() { return /* binding */ verify; }
/* harmony export */ });
/* harmony import */ var _command_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2722);

/** Runs the command and, if it passes and a proof is wanted, the proof. It ends only once every file is back. */
async function verify(job) {
    const { command, session, onOutput, head, proof } = job;
    if (proof)
        return (await Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(461), __webpack_require__.e(888)]).then(__webpack_require__.bind(__webpack_require__, 5550))).verifyAndProve(job, proof);
    const run = await (0,_command_run_js__WEBPACK_IMPORTED_MODULE_0__/* .runVerifyCommand */ .A)(command, session, onOutput);
    return { command: run.command, head, proof: null, findings: [], changedCode: [], writtenMeanwhile: [] };
}


/***/ })

};
;