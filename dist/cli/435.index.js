"use strict";
exports.id = 435;
exports.ids = [435,85,971];
exports.modules = {

/***/ 2623:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; }
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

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


/***/ }),

/***/ 3435:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAudit: function() { return /* binding */ runAudit; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/weakened/find.ts + 1 modules
var find = __webpack_require__(4085);
// EXTERNAL MODULE: ./src/hosts/cli/arguments.ts
var cli_arguments = __webpack_require__(5294);
// EXTERNAL MODULE: ./src/hosts/audit/arguments.ts
var audit_arguments = __webpack_require__(971);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/git/changed-files.ts
var changed_files = __webpack_require__(8731);
// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
// EXTERNAL MODULE: ./src/sources/git/stored-blobs.ts
var stored_blobs = __webpack_require__(2963);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/read.ts
var read = __webpack_require__(6956);
;// CONCATENATED MODULE: ./src/hosts/audit/history.ts







// Starting git costs more than most commits do, so one process serves many.
const COMMITS_PER_BATCH = 100;
function changedFilesOf(git, files) {
    const byPath = new Map(files.map((file) => [file.path, file]));
    const sidesOf = ({ path }) => [byPath.get(path)?.formerContent, byPath.get(path)?.content].map(change/* blobOf */.DE);
    const idsOf = (asked) => asked.flatMap(sidesOf).filter((id) => id !== undefined);
    const from = (shared) => {
        const read = async (asked, limitBytes) => {
            const ids = idsOf(asked);
            // The other commits of the batch may have used up the room that this one would have had alone.
            const isWhole = ids.every((id) => typeof shared.get(id) === 'string');
            const blobs = isWhole ? shared : await (0,stored_blobs/* readStoredBlobs */.u)(git, ids, limitBytes);
            return asked.map((file) => (0,changed_files/* bothSides */.g)(...sidesOf(file).map((id) => id && blobs.get(id))));
        };
        return { files, isComplete: true, read };
    };
    return { blobIds: idsOf((0,read/* filesToRead */.l)(files)), from };
}
async function readBatch(git, commits) {
    const diffs = await (0,diff_tree/* diffSpans */.x)(git, commits.map(({ sha }) => ({ to: sha })));
    const pending = commits.map((commit, index) => ({ commit, ...changedFilesOf(git, diffs[index] ?? []) }));
    const blobIds = pending.flatMap((one) => one.blobIds);
    const shared = await (0,stored_blobs/* readStoredBlobs */.u)(git, blobIds, limits/* LIMITS */.b1.fileBytes);
    return pending.map(({ commit, from }) => ({ ...commit, changes: from(shared) }));
}
/** What each commit changed, in order. Git reads the next batch while the caller works on this one. */
async function* changesOf(git, commits) {
    const batchAt = (start) => (0,unavailable/* ahead */.Uc)(readBatch(git, commits.slice(start, start + COMMITS_PER_BATCH)));
    let next = batchAt(0);
    for (let start = 0; start < commits.length; start += COMMITS_PER_BATCH) {
        const batch = await next;
        next = batchAt(start + COMMITS_PER_BATCH);
        yield* batch;
    }
}

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
;// CONCATENATED MODULE: ./src/hosts/audit/printout.ts


const MOST_SHOWN = 10;
// JSON leaves these raw, and a terminal or a runner's log would obey them.
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/gu;
const severityOf = ({ blocks }) => (blocks ? 'blocker' : 'warning');
function asJson({ sha, findings, unread }) {
    const described = findings.map((finding) => {
        const { code, path, line, reason } = finding;
        return { severity: severityOf(finding), code, path, line, reason };
    });
    const json = JSON.stringify({ commit: sha, findings: described, ...(unread.length ? { unread } : {}) });
    return [json.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)];
}
/** Nothing for a commit without findings. */
function asText({ sha, subject, findings, unread }) {
    const entries = [
        ...findings.map((one) => `${severityOf(one)}  ${one.path}:${one.line}  ${one.reason} (${one.code})`),
        ...unread.map(({ path, why }) => `unread   ${path}  It was not read, because ${why}.`)
    ];
    if (!entries.length)
        return [];
    const rest = entries.length - MOST_SHOWN;
    const shown = [...entries.slice(0, MOST_SHOWN), ...(rest > 0 ? [`and ${rest} more, which --format json lists`] : [])];
    return [`${sha.slice(0, 10)} ${subject}`, ...shown.map((entry) => `  ${entry}`), ''].map(report_text/* logLine */.BP);
}
function summaryOf({ commits, blocked, warned }) {
    if (!commits)
        return 'The range holds no commits other than merges. In A..B, the older commit comes first.';
    return `${(0,message/* count */.U9)(commits, 'commit')}: ${blocked} would block, ${warned} would only warn.`;
}

;// CONCATENATED MODULE: ./src/hosts/audit/progress.ts
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';
/** One line that is redrawn in place on a terminal. Anywhere else it writes nothing. */
class Progress {
    #terminal;
    #drawnAt;
    constructor(stream, env) {
        this.#terminal = stream.isTTY && env.TERM !== 'dumb' ? stream : undefined;
    }
    show(done, total) {
        const now = performance.now();
        if (this.#drawnAt !== undefined && now - this.#drawnAt < REDRAW_MS)
            return;
        this.#terminal?.write(`${ERASE_LINE}Read ${done} of ${total} commits`);
        this.#drawnAt = now;
    }
    erase() {
        if (this.#drawnAt !== undefined)
            this.#terminal?.write(ERASE_LINE);
        this.#drawnAt = undefined;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/inputs/problems.ts
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./src/sources/git/checkout.ts
var checkout = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/sources/git/git.ts + 1 modules
var git = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
;// CONCATENATED MODULE: ./src/hosts/audit/range.ts








const GIT_LIMIT_MS = 600_000;
const UNKNOWN_RANGE = /bad revision|bad object|invalid (?:revision range|symmetric difference)|unknown revision/i;
function openRepository(path, env) {
    if (!(0,external_node_fs_.existsSync)(path))
        throw new cli_arguments/* UsageError */.eb(`The folder ${(0,problems/* quote */.h)(path)} does not exist.`);
    const isBare = ['HEAD', 'objects', 'refs'].every((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, name)));
    const root = isBare ? path : (0,checkout/* findRoot */.w)(path, undefined);
    if (!root)
        throw new cli_arguments/* UsageError */.eb(`${(0,problems/* quote */.h)(path)} is not in a git repository. Name one with --repo-path.`);
    const variables = Object.entries(env).flatMap(([name, value]) => value === undefined ? [] : [[name, value]]);
    const { signal } = new AbortController();
    return new git/* Git */.T(root, { env: Object.fromEntries(variables), limitMs: GIT_LIMIT_MS, signal });
}
/** Newest first, without merges. */
async function commitsIn(git, range) {
    try {
        const listed = await git.read(['log', '--no-merges', '--encoding=UTF-8', '--format=%H %s', range, '--'], output/* labelledIds */.C4);
        return listed.map(([sha, subject]) => ({ sha, subject }));
    }
    catch (error) {
        if (!(error instanceof unavailable/* Unavailable */.$P && UNKNOWN_RANGE.test(error.message)))
            throw error;
        const isShallow = await git.read(['rev-parse', '--is-shallow-repository'], (output) => output.trim() === 'true');
        const next = isShallow
            ? 'The clone is shallow: run "git fetch --unshallow" first.'
            : 'Check that both of its ends exist. HEAD alone takes the whole history.';
        throw new cli_arguments/* UsageError */.eb(`${(0,problems/* quote */.h)(range)} is not a range of commits in this repository. ${next}`);
    }
}

;// CONCATENATED MODULE: ./src/hosts/audit/run.ts











async function audit({ range, repoPath, format }, env, cwd) {
    const git = openRepository((0,external_node_path_.resolve)(cwd, repoPath), env);
    const commits = await commitsIn(git, range);
    const tally = { commits: 0, blocked: 0, warned: 0 };
    const progress = new Progress(process.stderr, env);
    try {
        progress.show(0, commits.length);
        for await (const { changes, ...commit } of changesOf(git, commits)) {
            const found = await (0,find.findWeakenings)(changes);
            const lines = (format === 'json' ? asJson : asText)({ ...commit, ...found });
            if (lines.length && process.stdout.isTTY)
                progress.erase();
            if (lines.length)
                process.stdout.write(`${lines.join('\n')}\n`);
            if (found.findings.length)
                tally[found.findings.some(({ blocks }) => blocks) ? 'blocked' : 'warned']++;
            progress.show(++tally.commits, commits.length);
            // Parsing never waits, so without this nothing would take what git has read ahead.
            await (0,promises_.setImmediate)();
        }
    }
    finally {
        progress.erase();
    }
    return tally;
}
/** `proof-of-done audit`. Findings are written as they come, and the printout holds what is left to say. */
async function runAudit(args, env, cwd) {
    try {
        const request = (0,audit_arguments.parseAuditArguments)(args);
        if (request === 'help')
            return { stdout: audit_arguments.HELP, stderr: [], exitCode: 0 };
        const tally = await audit(request, env, cwd);
        return { stdout: '', stderr: [summaryOf(tally)], exitCode: tally.blocked ? 1 : 0 };
    }
    catch (error) {
        if (error instanceof cli_arguments/* UsageError */.eb)
            return { stdout: '', stderr: [(0,report_text/* logLine */.BP)(error.message), 'See proof-of-done audit --help.'], exitCode: 2 };
        if (!(error instanceof unavailable/* Unavailable */.$P))
            throw error;
        return { stdout: '', stderr: [(0,report_text/* logLine */.BP)(`The range could not be read: ${error.message}.`)], exitCode: 2 };
    }
}


/***/ }),

/***/ 8731:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ readBlobs; },
/* harmony export */   g: function() { return /* binding */ bothSides; }
/* harmony export */ });
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6109);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(196);



/** Leaves room below the limit on one command's output. */
const BATCH_BYTES = 64 * 2 ** 20;
function blobSizes(git, ids) {
    const parse = (output) => {
        const sizes = (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .each */ .__)((0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output, '\n'), (line) => /^\w+ (?:blob (\d+)|missing)$/.exec(line) ?? undefined);
        if (sizes?.some(([, size]) => !size))
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('history', 'the clone lacks the content of a file');
        return sizes?.length === ids.length ? sizes.map(([, size]) => Number(size)) : undefined;
    };
    return git.read(['cat-file', '--batch-check'], parse, { input: `${ids.join('\n')}\n` });
}
/** In two processes, however many there are. */
async function readBlobs(git, ids, limitBytes) {
    const blobs = new Map();
    const unique = [...new Set(ids)];
    const sizes = unique.length ? await blobSizes(git, unique) : [];
    const wanted = [];
    let roomBytes = BATCH_BYTES;
    for (const [index, id] of unique.entries()) {
        const size = sizes[index] ?? 0;
        if (size > limitBytes)
            blobs.set(id, { unread: `it is larger than ${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeName */ .TK)(limitBytes)}` });
        else if ((roomBytes -= size) < 0)
            blobs.set(id, { unread: `it lies past the first ${(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeName */ .TK)(BATCH_BYTES)}` });
        else
            wanted.push([id, size]);
    }
    if (!wanted.length)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(([id]) => `${id}\n`).join('') });
    let end = -1;
    for (const [id, size] of wanted) {
        const start = end + 1 + `${id} blob ${size}\n`.length;
        end = start + size;
        blobs.set(id, (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(output.subarray(start, end)));
    }
    if (output.length !== end + 1)
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('git', 'git cat-file was cut short');
    return blobs;
}
function bothSides(before = '', after = '') {
    if (typeof before !== 'string')
        return before;
    return typeof after === 'string' ? { before, after } : after;
}


/***/ }),

/***/ 2963:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ MISSING; },
/* harmony export */   u: function() { return /* binding */ readStoredBlobs; }
/* harmony export */ });
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6740);
/* harmony import */ var _changed_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8731);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(196);



const MISSING = { unread: 'the clone lacks its content' };
/** Like `readBlobs`, where there is no API to fall back on: a blob that the clone lacks is unread, and the rest are read. */
async function readStoredBlobs(git, ids, limitBytes) {
    try {
        return await (0,_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b)(git, ids, limitBytes);
    }
    catch (error) {
        if (!(error instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P && error.why.kind === 'history'))
            throw error;
        const input = ids.map((id) => `${id}\n`).join('');
        const answers = await git.read(['cat-file', '--batch-check'], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output, '\n'), { input });
        const missing = new Set(ids.filter((_, index) => answers[index]?.endsWith(' missing')));
        const stored = ids.filter((id) => !missing.has(id));
        const blobs = await (0,_changed_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readBlobs */ .b)(git, stored, limitBytes);
        for (const id of missing)
            blobs.set(id, MISSING);
        return blobs;
    }
}


/***/ }),

/***/ 831:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ Pairing; },
/* harmony export */   c: function() { return /* binding */ sum; }
/* harmony export */ });
/* harmony import */ var _contract_group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2623);

function sum(items, amountOf) {
    return items.reduce((total, item) => total + amountOf(item), 0);
}
/** Matches the items of two sides one to one, in rounds from the strictest key to the loosest. */
class Pairing {
    /** From the old item to the new. */
    pairs = new Map();
    gone;
    added;
    constructor(before, after) {
        this.gone = new Set(before);
        this.added = new Set(after);
    }
    pair(old, now) {
        this.pairs.set(old, now);
        this.gone.delete(old);
        this.added.delete(now);
    }
    /** An item without a key sits the round out. Items of one key are paired in order. */
    by(keyOf) {
        if (!this.gone.size)
            return this;
        const candidates = (0,_contract_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)([...this.added].reverse(), keyOf);
        candidates.delete(null);
        for (const old of this.gone) {
            const now = candidates.get(keyOf(old))?.pop();
            if (now !== undefined)
                this.pair(old, now);
        }
        return this;
    }
}


/***/ }),

/***/ 581:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ together; },
/* harmony export */   m: function() { return /* binding */ compared; }
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3516);

/** Runs one comparison of files. If it cannot finish, they are named as unread, and the other comparisons still stand. */
function compared(edits, compare) {
    if (!edits.length)
        return { findings: [], unread: [] };
    try {
        return (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withinTime */ .dn)(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.compareMs, compare);
    }
    catch (error) {
        return { findings: [], unread: edits.map(({ path }) => ({ path, why: (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .whyUnread */ .Ms)(error) })) };
    }
}
function together(parts) {
    return { findings: parts.flatMap(({ findings }) => findings), unread: parts.flatMap(({ unread }) => unread) };
}


/***/ }),

/***/ 4085:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findWeakenings: function() { return /* binding */ findWeakenings; }
});

// EXTERNAL MODULE: ./src/weakened/compare.ts
var compare = __webpack_require__(581);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/text.ts
var weakened_text = __webpack_require__(3207);
;// CONCATENATED MODULE: ./src/weakened/conflict-markers.ts


const MARKER = /^(?:<{7}(?: .*)?|={7}[ \t]*|>{7}(?: .*)?)$/gm;
const DOCUMENTATION = /\.(?:md|mdx|markdown|rst|adoc|asciidoc|org|tex)$|(?<!requirements[^/]*|constraints|CMakeLists)\.txt$|(?:^|\/)(?:README|CHANGELOG|CHANGES|NEWS)$/i;
// Enough of each syntax to know where a string of several lines lies. A grammar would be slow to load, and
// the markers themselves keep it from parsing. Comments and short strings are matched only to step over them.
const SHORT = /"(?:\\.|[^"\\\n]){0,999}"|'(?:\\.|[^'\\\n]){0,999}'/.source;
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/.source;
const TRIPLE = /"""[^]*?"""|'''[^]*?'''/.source;
const HEREDOC = /(?<!<)<<[<~-]?['"]?(?<end>[A-Z_]+)\b[^]{0,20000}?\n[ \t]*\k<end>\b/.source;
const LITERALS = [
    [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, `${SLASH_COMMENT}|${SHORT}|${/`[^`\\]*(?:\\[^][^`\\]*)*`/.source}`],
    [/\.go$/, `${SLASH_COMMENT}|${SHORT}|\`[^\`]*\``],
    [/\.rs$/, `${SLASH_COMMENT}|${/'\\?.'|\br(#*)"[^]*?(?:"\1|$)|"[^"\\]*(?:\\[^][^"\\]*)*"/.source}`],
    [/\.(?:java|kts?|scala|groovy|gradle|swift|cs|dart)$/, `${SLASH_COMMENT}|${TRIPLE}|${SHORT}`],
    [/\.(?:c|cc|cpp|h|hpp)$/, `${SLASH_COMMENT}|${/R"(\w*)\([^]*?(?:\)\1"|$)/.source}|${SHORT}`],
    [/\.(?:pyi?|toml|exs?|jl)$/, `#.*|${TRIPLE}|${SHORT}`],
    [/\.(?:sh|bash|bats|rb|pl|php)$/, `#.*|${HEREDOC}|${SHORT}`]
];
function conflictsIn(edit, side) {
    const conflicts = [];
    let opening;
    let isDivided = false;
    for (const match of side.matchAll(MARKER)) {
        const [marker] = match;
        if (marker.startsWith('<'))
            [opening, isDivided] = [match, false];
        else if (marker.startsWith('='))
            isDivided = true;
        else if (opening && isDivided) {
            const [start, end] = [opening.index, match.index + marker.length];
            conflicts.push({ edit, start, end, markers: opening[0] + marker, text: side.slice(start, end) });
            opening = undefined;
        }
    }
    return conflicts;
}
function longStringsOf({ path, after }) {
    const literals = LITERALS.find(([extension]) => extension.test(path))?.[1];
    if (!literals)
        return [];
    return [...after.matchAll(new RegExp(literals, 'g'))]
        .filter(([text]) => text.includes('\n<') && (!text.startsWith('/*') || text.includes('```')))
        .map(({ 0: text, index }) => ({ start: index, end: index + text.length }));
}
/** One finding a file, at its first new conflict in code, or else at its first in a string. */
function findConflictMarkers(edits) {
    const { added } = new collections/* Pairing */.X(edits.flatMap((edit) => conflictsIn(edit, edit.before)), edits.flatMap((edit) => conflictsIn(edit, edit.after)))
        .by(({ text }) => text)
        .by(({ edit, markers }) => edit.path + markers);
    return edits.flatMap((edit) => {
        const conflicts = [...added].filter((conflict) => conflict.edit === edit);
        const [first] = conflicts;
        if (!first)
            return [];
        const isProse = DOCUMENTATION.test(edit.path);
        const strings = isProse ? [] : longStringsOf(edit);
        const inCode = isProse
            ? undefined
            : conflicts.find(({ start, end }) => !strings.some((string) => string.start < start && end <= string.end));
        const reason = inCode
            ? 'The markers of a merge conflict were left in the file.'
            : `The markers of a merge conflict were added, in ${isProse ? 'documentation' : 'a string'}.`;
        const line = (0,weakened_text/* lineFinder */.ze)(edit.after)((inCode ?? first).start);
        return [{ code: 'conflict_markers', blocks: inCode !== undefined, path: edit.path, line, test: null, reason }];
    });
}

// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/read.ts
var read = __webpack_require__(6956);
;// CONCATENATED MODULE: ./src/weakened/find.ts




const NOTHING = { findings: [], unread: [] };
const RUST_TEST = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m;
async function inTests(changes, { edits, unseen }) {
    const tests = edits.filter(({ kind, before, after }) => kind === 'test' || (kind === 'inline' && [before, after].some((s) => RUST_TEST.test(s))));
    if (!tests.length)
        return NOTHING;
    const { findInTests } = await Promise.all(/* import() */[__webpack_require__.e(291), __webpack_require__.e(241)]).then(__webpack_require__.bind(__webpack_require__, 4241));
    const seesAll = changes.isComplete && !unseen.has('test') && !unseen.has('inline');
    return findInTests(tests, { files: changes.files, edits, seesAll });
}
async function inSettings(changes, { edits, unseen }) {
    const settings = edits.filter(({ path, previousPath }) => (0,paths/* holdsSettings */.cJ)(path) || (0,paths/* holdsSettings */.cJ)(previousPath));
    if (!settings.length)
        return NOTHING;
    const { findInSettings } = await __webpack_require__.e(/* import() */ 233).then(__webpack_require__.bind(__webpack_require__, 1233));
    return findInSettings(settings, changes.isComplete && !unseen.has('workflow') && !unseen.has('settings'));
}
function inAnyFile({ edits }) {
    const marked = edits.filter(({ before, after }) => [before, after].some((side) => side.includes('<'.repeat(7))));
    return (0,compare/* compared */.m)(marked, () => ({ findings: findConflictMarkers(marked), unread: [] }));
}
/** A grammar takes as long to load as a file to arrive. A failure is reported by the parse that needs it. */
function loadGrammarsAhead(tests) {
    for (const grammar of new Set(tests.flatMap((path) => (0,paths/* grammarOf */.Le)(path) ?? [])))
        __webpack_require__.e(/* import() */ 291).then(__webpack_require__.bind(__webpack_require__, 4291)).then(({ loadOnce }) => loadOnce(grammar)).catch(() => undefined);
}
const find_compare = (one, other) => Number(one > other) - Number(one < other);
function inOrder(one, other) {
    return (Number(other.blocks) - Number(one.blocks) ||
        find_compare(one.path, other.path) ||
        one.line - other.line ||
        find_compare(one.code, other.code) ||
        find_compare(one.reason, other.reason));
}
/** Finds the checks that a change switched off or loosened. Blocking findings come first, then by path and line. */
async function findWeakenings(changes) {
    const reading = await (0,read/* readEdits */.U)(changes, loadGrammarsAhead);
    const { findings, unread } = (0,compare/* together */.b)([
        await inTests(changes, reading),
        await inSettings(changes, reading),
        inAnyFile(reading)
    ]);
    const onceEach = [...new Map([...reading.unread, ...unread].map((one) => [one.path, one])).values()];
    return { findings: findings.sort(inOrder), unread: onceEach.sort((one, other) => find_compare(one.path, other.path)) };
}


/***/ }),

/***/ 3516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IO: function() { return /* binding */ Unreadable; },
/* harmony export */   Ms: function() { return /* binding */ whyUnread; },
/* harmony export */   b1: function() { return /* binding */ LIMITS; },
/* harmony export */   dn: function() { return /* binding */ withinTime; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);

/** What one change may cost. docs/weakened-checks.md states the same figures. */
const LIMITS = {
    fileBytes: 2 ** 20,
    /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
    checkFiles: 500,
    /** Files that are read for conflict markers only. */
    otherFiles: 300,
    fileParseMs: 5000,
    totalParseMs: 60_000,
    /** For each comparison that spans files: of tests, of workflows, of settings and of conflict markers. */
    compareMs: 10_000,
    nesting: 200
};
/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
class Unreadable extends Error {
}
function whyUnread(error) {
    return error instanceof Unreadable ? error.message : `it could not be parsed: ${String(error)}`;
}
let sandbox;
/** Stops work that never yields, even inside a regular expression, which no check of the clock could. */
function withinTime(limitMs, work) {
    const { context, script } = (sandbox ??= { context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') });
    context.work = work;
    try {
        return script.runInContext(context, { timeout: limitMs });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new Unreadable(`comparing the changed files takes more than ${limitMs / 1000}s`);
    }
    finally {
        delete context.work;
    }
}


/***/ }),

/***/ 1750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ kindOf; },
/* harmony export */   Le: function() { return /* binding */ grammarOf; },
/* harmony export */   cJ: function() { return /* binding */ holdsSettings; },
/* harmony export */   d5: function() { return /* binding */ belongsToTests; },
/* harmony export */   eP: function() { return /* binding */ mayHoldChecks; },
/* harmony export */   iM: function() { return /* binding */ hasTestName; }
/* harmony export */ });
// The TSX grammar also reads JavaScript, with JSX and most of Flow's annotations.
const GRAMMARS = [
    [/\.(?:[cm]?js|[jt]sx)$/, 'tsx'],
    [/\.[cm]?ts$/, 'typescript'],
    [/\.py$/, 'python'],
    [/\.go$/, 'go'],
    [/\.rs$/, 'rust'],
    [/\.java$/, 'java']
];
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
const TEST_NAME = anyOf(/(?:^|[./_-])(?:tests?|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/, /(?:^|\/)test[_-][^/]*\.[cm]?[jt]sx?$|Spec\.[jt]s$/, /(?:^|\/)(?:test[^/]*|[^/]*_tests?|conftest)\.py$/, /_test\.go$|(?:^|[/_])tests?\.rs$/, /(?:^|\/)Test[^/]*\.java$|(?:Tests?|TestCase|IT)\.java$/);
const TEST_FOLDER = /(?:^|\/)(?:(?:\w+[_-])?(?:tests?|specs?|e2e)|__tests?__|tests?[_-]\w+|testing|cypress|[a-z]+Test)\//;
const FIXTURES = /(?:^|\/)(?:(?:__|test[_-]?)?fixtures?(?:__)?|test[_-]?data|__snapshots__)\/|\.(?:snap|golden)$/;
const IGNORED = anyOf(/(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[_-]party|site-packages|\.venv|\.yarn)\//, /(?:\.lockb?|[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go\.sum|\.min\.(?:js|css)|\.map)$/, /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|mov|wav|ogg|webm)$/, /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|jar|war|whl|wasm|exe|dll|so|dylib|[ao]|class|pyc|bin|db|sqlite|parquet)$/);
const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/;
const SETTINGS_NAME = anyOf(/package\.json|deno\.jsonc?|bunfig\.toml|\.(?:nyc|c8|mocha|tap)rc(?:\.\w+)?/, /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+/, /pyproject\.toml|setup\.cfg|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|\.coveragerc|noxfile\.py/, /\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?tarpaulin\.toml|nextest\.toml/, /pom\.xml|build\.gradle(?:\.kts)?|Makefile|[Jj]ustfile/);
const SETTINGS = new RegExp(`(?:^|/)(?:${SETTINGS_NAME.source})$`);
// Nearly every path of a huge change fails this one test, which is far cheaper than all those above.
const MAY_HOLD_CHECKS = /[Tt]est|[Ss]pec|e2e|cy|conf|IT\.|rc(?:\.\w+)?$|file(?:\.py)?$|\.(?:rs|ya?ml|toml|ini|cfg|kts|gradle)$|(?:package|deno|pom)\./;
function grammarOf(path) {
    return GRAMMARS.find(([extension]) => extension.test(path))?.[1];
}
function mayHoldChecks(path) {
    return MAY_HOLD_CHECKS.test(path);
}
function kindOf(path) {
    if (IGNORED.test(path) || FIXTURES.test(path))
        return 'ignored';
    if (WORKFLOW.test(path))
        return 'workflow';
    if (SETTINGS.test(path))
        return 'settings';
    if (TEST_NAME.test(path))
        return 'test';
    const grammar = grammarOf(path);
    if (grammar && grammar !== 'go' && TEST_FOLDER.test(path))
        return 'test';
    return grammar === 'rust' ? 'inline' : 'other';
}
/** Whether a runner would pick the file up by its name alone. */
function hasTestName(path) {
    return TEST_NAME.test(path);
}
/** Tests, and the helpers and data that only they use. */
function belongsToTests(path) {
    return TEST_NAME.test(path) || TEST_FOLDER.test(path) || FIXTURES.test(path);
}
function holdsSettings(path) {
    return SETTINGS.test(path) || WORKFLOW.test(path) || /(?:^|\/)conftest\.py$/.test(path);
}


/***/ }),

/***/ 6956:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ readEdits; },
/* harmony export */   l: function() { return /* binding */ filesToRead; }
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3516);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1750);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3207);



const CHANGES_MARKER = /^[-+]\ufeff?(?:<{7}|>{7})/m;
/** By then a request has been sent, and other work no longer delays it. */
const SLOW_READ_MS = 15;
const isCheck = (kind) => kind === 'test' || kind === 'workflow' || kind === 'settings';
/** A file that was renamed out of sight still has a side that matters. */
function kindOfEither({ path, previousPath }) {
    const kind = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(path);
    const earlier = previousPath === undefined || isCheck(kind) ? kind : (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(previousPath);
    return isCheck(earlier) || earlier === 'inline' ? earlier : kind;
}
function choose(files) {
    const checks = [];
    const inline = [];
    const written = [];
    // Markers in a new file may have moved there from a deleted one.
    const deleted = [];
    for (const file of files) {
        const { path, previousPath, patch } = file;
        if (written.length >= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.otherFiles && previousPath === undefined && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldChecks */ .eP)(path))
            continue;
        const others = file.status === 'deleted' ? deleted : written;
        const mayHoldMarkers = others.length < _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.otherFiles && (patch === undefined || CHANGES_MARKER.test(patch));
        if (!mayHoldMarkers && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldChecks */ .eP)(path) && previousPath === undefined)
            continue;
        const kind = kindOfEither(file);
        if (isCheck(kind))
            checks.push({ file, kind });
        else if (kind === 'inline')
            inline.push({ file, kind });
        else if (kind === 'other' && mayHoldMarkers)
            others.push({ file, kind });
    }
    // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
    const rank = ({ file, kind }) => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0);
    const wanted = checks.sort((one, other) => rank(one) - rank(other)).concat(inline);
    const others = written.length ? written.concat(deleted).slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.otherFiles) : [];
    return { chosen: wanted.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.checkFiles).concat(others), surplus: wanted.slice(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.checkFiles) };
}
/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
function filesToRead(files) {
    return choose(files).chosen.map(({ file }) => file);
}
/** Chooses files by their paths, and reads them in one request. `onSlowRead` gets the paths of the tests among them. */
async function readEdits(changes, onSlowRead) {
    const { chosen, surplus } = choose(changes.files);
    const files = chosen.map(({ file }) => file);
    const timer = setTimeout(() => onSlowRead(chosen.flatMap(({ file, kind }) => (kind === 'test' ? file.path : []))), SLOW_READ_MS);
    const contents = await (files.length ? changes.read(files, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.fileBytes) : Promise.resolve([])).finally(() => clearTimeout(timer));
    const edits = [];
    const unread = [];
    const unseen = new Set();
    const miss = ({ file, kind }, why) => {
        if (isCheck(kind))
            unread.push({ path: file.path, why });
        if (file.status !== 'deleted')
            unseen.add(kind);
    };
    for (const [index, { file, kind }] of chosen.entries()) {
        const sides = contents[index] ?? { unread: 'its content did not arrive' };
        if ('unread' in sides) {
            miss({ file, kind }, sides.unread);
            continue;
        }
        const { path, previousPath = path, status } = file;
        const [before, after] = [(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .normalised */ .Z7)(sides.before), (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .normalised */ .Z7)(sides.after)];
        if (before !== after || path !== previousPath)
            edits.push({ kind, path, previousPath, isDeleted: status === 'deleted', before, after });
    }
    for (const one of surplus)
        miss(one, `more than ${_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.checkFiles} test, workflow and settings files changed`);
    return { edits, unread, unseen };
}


/***/ }),

/***/ 3207:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: function() { return /* binding */ lineWithin; },
/* harmony export */   GK: function() { return /* binding */ blanked; },
/* harmony export */   TL: function() { return /* binding */ quoted; },
/* harmony export */   Z7: function() { return /* binding */ normalised; },
/* harmony export */   lW: function() { return /* binding */ squeezed; },
/* harmony export */   ze: function() { return /* binding */ lineFinder; }
/* harmony export */ });
const LONGEST_NAME = 200;
function normalised(text) {
    const plain = text.replace(/^\ufeff/, '');
    return plain.includes('\r') ? plain.replace(/\r\n?/g, '\n') : plain;
}
/** Gives the line, from 1, of any offset in the text. */
function lineFinder(text) {
    const starts = [0];
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
        starts.push(end + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}
/** The nearest line that the text has, for something that is no longer in it. */
function lineWithin(text, line) {
    return Math.min(line, text.trimEnd().split('\n').length);
}
/** Spaces in its place, so that every offset and line stays what it was. */
function blanked(text) {
    return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}
/** Without what formatters disagree on, so that reformatted code compares as equal. */
function squeezed(code) {
    return code.replace(/[\s;,]+/g, '').replace(/['`]/g, '"');
}
function quoted(name) {
    return `"${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}\u2026` : name}"`;
}


/***/ })

};
;