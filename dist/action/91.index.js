"use strict";
exports.id = 91;
exports.ids = [91];
exports.modules = {

/***/ 6323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ runVerifyCommand; }
});

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 2 modules
var evidence = __webpack_require__(5834);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/shell.ts
var shell = __webpack_require__(3844);
// EXTERNAL MODULE: ./src/syntax/script.ts
var syntax_script = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/collect/verify-command/strict.ts
// Bash's -e and pipefail alone let some failures pass, and make others of what is no failure. This mends both.

const QUESTION = /^(?:\[\[?|\(\(|test|[ef]?grep|command|which|git)$/;
const STOPS_READING = /^(?:[ef]?grep|head)$/;
const LEAVES_LOOP = /^(?:break|continue|exit|return)$/;
const endsEarly = ({ stages }) => stages.slice(1).some((one) => STOPS_READING.test((0,syntax_script/* programIn */.Wm)(one)));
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
                hasLenientPipe ||= endsEarly(pipeline) && !/-\w*o pipefail/.test(script);
                if (option || exit)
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
                if (option || exit)
                    insertions.push({ at: end, text: `${exit}; }` });
            }
        }
    };
    visit(program, { counts: true, isLenient: false, isInLoop: false });
    insertions.sort((one, other) => one.at - other.at);
    const parts = insertions.map(({ at, text }, index) => script.slice(insertions[index - 1]?.at ?? 0, at) + text);
    return { script: parts.join('') + script.slice(insertions.at(-1)?.at ?? 0), hasLenientPipe };
}
/** The script that bash runs with `-e` and `pipefail`. Most commands need no parser, and stay as they are. */
async function strictScript(command) {
    const script = command.replaceAll('\r\n', '\n').trim();
    const hasOddPipe = /(?<!\|)\|(?!\|)/.test(script) && /[!`]|\$\(|grep|head/.test(script);
    const needsParser = process.platform !== 'win32' && (hasOddPipe || /&&[^]*[\n;]/.test(script));
    const program = needsParser ? (await (await __webpack_require__.e(/* import() */ 657).then(__webpack_require__.bind(__webpack_require__, 9657))).shellParser())(script) : undefined;
    return program ? rewritten(script, program) : { script, hasLenientPipe: false };
}

;// CONCATENATED MODULE: ./src/collect/verify-command/run.ts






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
const NO_TEST_RAN = saying('none');
const SOME_TEST_RAN = saying('some');
const LOGGED_BYTES = 32 * 2 ** 20;
const LONGEST_LINE = 64 * 1024;
const KEPT_BYTES = 16 * 1024;
const SHOWN_LINES = 40;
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
            take((0,external_node_util_.stripVTControlCharacters)(text.slice(0, end)).replace(/\r?\n$/, ''));
    };
}
function endOf(output) {
    return (0,external_node_util_.stripVTControlCharacters)(output.toString())
        .trimEnd()
        .split(/\r\n|[\r\n]/)
        .slice(-SHOWN_LINES)
        .join('\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
/** `log` gets some lines at a time, as the command printed them, and must make them safe to show. */
async function runVerifyCommand(command, session, log) {
    const { script, hasLenientPipe } = await strictScript(command);
    let [bytes, end, saysNone, saysSome] = [0, Buffer.alloc(0), false, false];
    const take = (lines) => {
        saysSome ||= SOME_TEST_RAN.test(lines);
        saysNone ||= !saysSome && NO_TEST_RAN.test(lines);
        if (bytes < LOGGED_BYTES)
            log?.(lines);
    };
    const readers = { stdout: lineReader(take), stderr: lineReader(take) };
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
    return ending.code === 0
        ? { ...evidence/* NOT_RUN */.OG, result: 'passed', lenient_pipe: hasLenientPipe, no_test_ran: saysNone && !saysSome }
        : { ...evidence/* NOT_RUN */.OG, result: 'failed', ending: ending.words, cut_off: ending.kind !== 'exited', output_end: endOf(end) };
}


/***/ }),

/***/ 91:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTrial: function() { return /* binding */ runTrial; }
});

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/files.ts
var sources_files = __webpack_require__(6109);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var globs = __webpack_require__(3010);
;// CONCATENATED MODULE: ./src/sources/git/ignored.ts




/** Installed dependencies, build output and caches. */
const NOT_SOURCE = `{${[
    '.*,node_modules,bower_components,vendor,venv,env,site-packages,__pycache__,*.egg-info,Pods,deps',
    'dist,dist-*,build,_build,out,target,obj,coverage,generated,__generated__'
].join(',')}}`;
/** The ignored files with one of these extensions. Git names a wholly ignored folder without walking it. */
async function ignoredSources(git, extensions) {
    const isLeftOut = (0,globs/* pathMatcher */.kZ)([`**/${NOT_SOURCE}/**`]);
    const listed = [];
    await git.eachRecord(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'], (path) => {
        if (!isLeftOut(path))
            listed.push(path);
        return true;
    });
    const inFolder = async (folder) => {
        const cwd = (0,external_node_path_.join)(git.root, folder);
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'pyvenv.cfg')))
            return [];
        const options = { cwd, ignore: [`**/${NOT_SOURCE}/**`], followSymbolicLinks: false };
        return (await (0,dist/* glob */.TI)('**', options)).map((path) => folder + path);
    };
    const found = await Promise.all(listed.map(async (path) => (path.endsWith('/') ? inFolder(path) : [path])));
    return [...new Set(found.flat())].filter((path) => extensions.includes((0,external_node_path_.extname)(path)));
}

// EXTERNAL MODULE: ./src/subject/activity.ts
var activity = __webpack_require__(1611);
;// CONCATENATED MODULE: ./src/collect/verify-command/ignored-imports.ts





const LIMIT_BYTES = 2 ** 20;
const SYNTAXES = [
    {
        extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.json', '.css'],
        imports: /\b(?:from|import|require)\s*\(?\s*['"`](?<path>[^'"`\n]+)/g
    },
    {
        extensions: ['.py'],
        imports: /^\s*(?:from|import)\s+(?<path>[\w.]+)(?:\s+import\s+\(?(?<names>[\w, ]+))?/gm,
        looksBeside: true,
        isDotted: true
    },
    { extensions: ['.rs'], imports: /\bmod\s+(?<path>\w+);/g, looksBeside: true },
    { extensions: ['.java', '.kt'], imports: /^import\s+(?:static\s+)?(?<path>[\w.]+)/gm, isDotted: true },
    { extensions: ['.go'], imports: /^(?:import)?\s+(?:[\w.]+ )?"(?<path>[^"\n]+)"$/gm },
    {
        extensions: ['.c', '.cc', '.cpp', '.h', '.hpp', '.rb', '.php'],
        imports: /(?:#\s*include|\brequire\w*)[ (]+['"](?<path>[^'"\n]+)/g,
        looksBeside: true
    }
];
const syntaxOf = (path) => SYNTAXES.find(({ extensions }) => extensions.includes((0,external_node_path_.extname)(path)));
/** What is left of a file's path, or of an import's, without the parts that an import may leave out. */
const stemOf = (path) => (syntaxOf(path) ? path.slice(0, -(0,external_node_path_.extname)(path).length) : path).replace(/\/(?:index|__init__|mod)$/, '');
function pathsImportedBy(code, { imports, isDotted }) {
    return [...code.matchAll(imports)].flatMap(({ groups: { path = '', names = '' } = {} }) => {
        if (!isDotted)
            return stemOf(path);
        const [, dots = '', rest = ''] = /^(\.*)(.*)/.exec(path) ?? [];
        const slashed = (dots && `./${'../'.repeat(dots.length - 1)}`) + rest.replaceAll('.', '/');
        return [slashed, ...(names.match(/\w+/g) ?? []).map((name) => `${slashed}/${name}`)];
    });
}
function leadsTo(file, imported, importer) {
    const stem = stemOf(file);
    const isRelative = imported.startsWith('.');
    const mayBeBeside = isRelative || syntaxOf(importer)?.looksBeside;
    if (mayBeBeside && external_node_path_.posix.join((0,external_node_path_.dirname)(importer), imported).replace(/\/$/, '') === stem)
        return true;
    if (file.endsWith('.go'))
        return imported.endsWith(`/${(0,external_node_path_.dirname)(file)}`);
    // A single name is a package's, unless an alias for the project's root leads it.
    return !isRelative && imported.includes('/') && `/${stem}`.endsWith(`/${imported.replace(/^[@~#]\/|^[$#]/, '')}`);
}
/** Ignored files that this run wrote, and that an added line imports. A fresh clone would lack them. */
async function ignoredImports(context, git, account) {
    const ignored = await ignoredSources(git, SYNTAXES.flatMap(({ extensions }) => extensions));
    if (!ignored.length)
        return [];
    const { from } = await account.changed();
    const began = (await (0,activity/* whenRunBegan */.p3)(context)) ?? (await context.local?.commits(from, [], ['-1']))?.[0]?.committedAt;
    const written = ignored.filter((path) => ((0,sources_files/* modifiedAt */.L4)((0,external_node_path_.join)(git.root, path)) ?? 0) >= (began ?? 0));
    const { files, before, after } = await account.work();
    const importers = written.length ? (0,change/* pathsOf */.wG)(files).filter(syntaxOf) : [];
    const sides = await Promise.all([before, after].map((tree) => tree.read(importers, LIMIT_BYTES)));
    return importers.flatMap((importer) => {
        const syntax = syntaxOf(importer);
        const [old = [], now = []] = sides
            .map((side) => side.get(importer))
            .map((blob) => (syntax && Buffer.isBuffer(blob) ? pathsImportedBy(blob.toString(), syntax) : []));
        const added = now.filter((path) => !old.includes(path));
        return written.filter((file) => syntaxOf(file) === syntax && added.some((path) => leadsTo(file, path, importer)));
    });
}

// EXTERNAL MODULE: ./src/collect/verify-command/run.ts + 1 modules
var run = __webpack_require__(6323);
;// CONCATENATED MODULE: ./src/collect/verify-command/trial.ts




async function runTrial({ command, session, log, context, local, account }) {
    const { checkout } = local;
    // Before the command, since what that generates a fresh clone can generate too.
    const ignored = await (0,unavailable/* attempt */.CD)(ignoredImports(context, checkout.git, account));
    const began = performance.now();
    const result = await (0,run/* runVerifyCommand */.A)(command, session, log);
    const ignored_imports = (0,lists/* sample */.XM)(ignored instanceof unavailable/* Unavailable */.$P ? [] : [...new Set(ignored)]);
    return { command: { ...result, ignored_imports }, head: checkout.head, tookMs: performance.now() - began };
}


/***/ }),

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


/***/ })

};
;