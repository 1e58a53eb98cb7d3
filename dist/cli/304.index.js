"use strict";
exports.id = 304;
exports.ids = [304];
exports.modules = {

/***/ 5612:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: function() { return /* binding */ contentOf; },
/* harmony export */   DE: function() { return /* binding */ blobOf; },
/* harmony export */   QJ: function() { return /* binding */ onBalance; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   Xz: function() { return /* binding */ isSubmodule; }
/* harmony export */ });
/* unused harmony exports isLink, changeOf */
function contentOf(mode, id) {
    if (mode === '000000')
        return null;
    return mode === '100644' ? id : `${mode} ${id}`;
}
const idOf = (content) => content.slice(content.indexOf(' ') + 1);
const isSubmodule = (content) => content?.startsWith('160000 ') ?? false;
const isLink = (content) => content?.startsWith('120000 ') ?? false;
/** The blob of a regular file. */
function blobOf(content) {
    return content && !isSubmodule(content) && !isLink(content) ? idOf(content) : undefined;
}
function changeOf(path, formerContent, content) {
    const status = formerContent === null ? 'added' : content === null ? 'deleted' : 'modified';
    return { path, status, content, formerContent };
}
/** What several changes in a row, oldest first, come to. One that a later one undid is left out. */
function onBalance(changes) {
    const byPath = new Map();
    for (const change of changes) {
        const first = byPath.get(change.path);
        byPath.set(change.path, first ? changeOf(change.path, first.formerContent ?? null, change.content) : change);
    }
    return [...byPath.values()].filter(({ content, formerContent }) => content !== formerContent);
}


/***/ }),

/***/ 6109:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: function() { return /* binding */ sizeOf; },
/* harmony export */   A_: function() { return /* binding */ wasRewritten; },
/* harmony export */   H6: function() { return /* binding */ readStart; },
/* harmony export */   L4: function() { return /* binding */ modifiedAt; },
/* harmony export */   LZ: function() { return /* binding */ statsOf; },
/* harmony export */   TK: function() { return /* binding */ sizeName; },
/* harmony export */   Vd: function() { return /* binding */ isProgram; },
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   jh: function() { return /* binding */ mebibytes; },
/* harmony export */   yR: function() { return /* binding */ readText; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);


const mebibytes = (bytes) => `${bytes / 2 ** 20} MiB`;
const sizeName = (bytes) => bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KiB` : mebibytes(bytes);
/** A binary file has no text. */
function textOf(bytes) {
    return bytes.includes(0) ? '' : new TextDecoder().decode(bytes);
}
function isProgram(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
/** The size of a regular file; undefined for anything else, since a pipe or a device could block for ever. */
function sizeOf(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return stats.isFile() ? stats.size : undefined;
    }
    catch {
        return undefined;
    }
}
function statsOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}
function modifiedAt(path) {
    return statsOf(path)?.mtimeMs;
}
/** Whether it was written again some time after it was created. False where the file system keeps no time of birth. */
function wasRewritten(path) {
    const { birthtimeMs = 0, mtimeMs = 0 } = statsOf(path) ?? {};
    return birthtimeMs > 0 && mtimeMs - birthtimeMs > 1000;
}
function readText(path, limitBytes, { fatal = true } = {}) {
    const size = sizeOf(path);
    if (size === undefined)
        return { failure: 'missing', detail: 'does not exist or is not a file' };
    if (size > limitBytes)
        return { failure: 'unreadable', detail: `is larger than ${mebibytes(limitBytes)}` };
    try {
        return { text: new TextDecoder('utf-8', { fatal }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) };
    }
    catch (error) {
        return { failure: 'unreadable', detail: `cannot be read as UTF-8 text (${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)})` };
    }
}
async function readStart(path, bytes) {
    if (sizeOf(path) === undefined)
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: bytes - 1 })
        .toArray()
        .then((chunks) => Buffer.concat(chunks), () => undefined);
}


/***/ }),

/***/ 1229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: function() { return /* binding */ readCheckout; },
/* harmony export */   w: function() { return /* binding */ findRoot; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2472);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(196);




/** The root of the checkout that holds `path`. It asks no git, so that "no checkout" differs from "no git". */
function findRoot(path, ceiling) {
    const stop = ceiling && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(ceiling);
    for (let folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
            return folder;
        if (folder === stop || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
            return undefined;
    }
}
const OPERATIONS = {
    'rebase-merge': 'rebase',
    'rebase-apply': 'rebase',
    MERGE_HEAD: 'merge',
    CHERRY_PICK_HEAD: 'cherry-pick',
    REVERT_HEAD: 'revert'
};
function readPosition(git) {
    const questions = [
        '--git-dir',
        '--git-common-dir',
        '--is-shallow-repository',
        'HEAD',
        '--symbolic-full-name',
        'HEAD',
        '--'
    ];
    return git.read(['rev-parse', ...questions], (output) => {
        const [gitDir, commonDir, shallow, head = '', ref] = (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(output, '\n') ?? [];
        if (!gitDir || !commonDir || !ref || !_inputs_references_js__WEBPACK_IMPORTED_MODULE_2__/* .OBJECT_ID */ .SN.test(head))
            return undefined;
        return {
            head,
            branch: ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined,
            commonDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, commonDir),
            isLinked: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, gitDir) !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, commonDir),
            isShallow: shallow === 'true',
            operation: Object.entries(OPERATIONS).find(([file]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(git.root, gitDir, file)))?.[1]
        };
    });
}
function remotesIn(config) {
    const named = (pattern) => config.flatMap(([key, value]) => {
        const name = pattern.exec(key)?.[1];
        return name ? [[name, value]] : [];
    });
    const aliases = named(/^url\.(.+)\.insteadof$/);
    return named(/^remote\.(.+)\.url$/).map(([name, url]) => ({
        name,
        urls: [url, ...aliases.flatMap(([real, alias]) => (url.startsWith(alias) ? [real + url.slice(alias.length)] : []))]
    }));
}
async function readCheckout(git) {
    const keys = '^(remote\\..*(url|pushdefault)|branch\\..*\\.pushremote|url\\..*\\.insteadof|core\\.sparsecheckout)$';
    const [position, config, labelled] = await Promise.all([
        readPosition(git),
        git.read(['config', '-z', '--get-regexp', keys], _output_js__WEBPACK_IMPORTED_MODULE_3__/* .configEntries */ .ls, { mayDecline: true }),
        git.read(['for-each-ref', '--format=%(objectname) %(refname) %(symref)', 'refs/heads', 'refs/remotes'], _output_js__WEBPACK_IMPORTED_MODULE_3__/* .labelledIds */ .C4)
    ]);
    const settings = new Map(config);
    const refs = new Map();
    const remoteHeads = new Map();
    for (const [sha, label] of labelled) {
        const [name = '', target] = label.split(' ');
        if (target)
            remoteHeads.set(name, target);
        else
            refs.set(name, sha);
    }
    return {
        git,
        ...position,
        isSparse: /^(?:true|yes|on|1)$/i.test(settings.get('core.sparsecheckout') ?? ''),
        remotes: remotesIn(config),
        pushRemote: settings.get(`branch.${position.branch}.pushremote`) ?? settings.get('remote.pushdefault'),
        refs,
        remoteHeads
    };
}


/***/ }),

/***/ 3995:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ diffTrees; },
/* harmony export */   x: function() { return /* binding */ diffSpans; }
/* harmony export */ });
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5612);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6740);



const DIFF_TREE = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none'];
/** A record of the form `:mode mode id id letter`. It is cut up only on demand, since most of a large diff is merely counted. */
class RawChange {
    path;
    #entry;
    constructor(path, entry) {
        this.path = path;
        this.#entry = entry;
    }
    get status() {
        return this.#entry.endsWith('A') ? 'added' : this.#entry.endsWith('D') ? 'deleted' : 'modified';
    }
    get formerContent() {
        return (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(this.#entry.slice(1, 7), this.#entry.slice(15, 6 + this.#entry.length / 2));
    }
    get content() {
        return (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(this.#entry.slice(8, 14), this.#entry.slice(7 + this.#entry.length / 2, -2));
    }
}
/** Each such record is followed by one with its path. */
async function readRaw(git, args, options) {
    const groups = [[]];
    let entry;
    const take = (record) => {
        if (entry !== undefined) {
            groups.at(-1)?.push(new RawChange(record, entry));
            entry = undefined;
        }
        else if (record.startsWith(':') && (record.length === 98 || record.length === 146))
            entry = record;
        else if (_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(record))
            groups.push([]);
        else
            return false;
        return true;
    };
    await git.eachRecord(args, take, options);
    if (entry !== undefined)
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('git', 'git diff-tree was cut short');
    return groups;
}
async function diffTrees(git, from, to, options) {
    const [changes = []] = await readRaw(git, [...DIFF_TREE, from, to], options);
    return changes;
}
/** The changes of each span, in order, from one process. */
async function diffSpans(git, spans) {
    if (!spans.length)
        return [];
    const input = spans.map(({ from, to }) => `${to}${from ? ` ${from}` : ''}\n`).join('');
    const [, ...groups] = await readRaw(git, [...DIFF_TREE, '--stdin', '--always', '--root'], { input });
    if (groups.length !== spans.length)
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('git', 'git diff-tree was cut short');
    return groups;
}


/***/ }),

/***/ 5634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: function() { return /* binding */ GIT_MISSING; },
  T: function() { return /* binding */ Git; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(3053);
// EXTERNAL MODULE: ./src/sources/process-tree.ts
var process_tree = __webpack_require__(9256);
;// CONCATENATED MODULE: ./src/sources/git/exec.ts


/** After each chunk, exec searches all output so far for a line end: quadratic time for `-z`. So it gets no text to search. */
function unsearched(take) {
    return (chunk) => {
        take(chunk.subarray());
        chunk.toString = () => '';
    };
}
/** Runs a program, named by its absolute path, through @actions/exec. Resolves to its exit code. */
async function execute(program, args, execution) {
    const { exec } = await __webpack_require__.e(/* import() */ 260).then(__webpack_require__.bind(__webpack_require__, 1260));
    const { cwd, env, input, signal } = execution;
    signal.throwIfAborted();
    let child;
    const end = () => child && (0,process_tree/* endWithChildren */.P)(child);
    // exec neither hands out its child nor passes on `detached`. Node announces each child just before it starts.
    const adopt = (message) => {
        const { process: announced } = message;
        const start = announced.spawn.bind(announced);
        announced.spawn = (options) => {
            if (options.args.slice(1).join('\0') !== args.join('\0'))
                return start(options);
            (0,external_node_diagnostics_channel_.unsubscribe)('child_process', adopt);
            child = announced;
            const started = start({ ...options, ...process_tree/* AS_GROUP_LEADER */.Z });
            // The program may end before it has read its input.
            child.stdin?.on('error', () => undefined);
            if (signal.aborted)
                end();
            return started;
        };
    };
    (0,external_node_diagnostics_channel_.subscribe)('child_process', adopt);
    signal.addEventListener('abort', end);
    try {
        const listeners = { stdout: unsearched(execution.onOutput), stderr: unsearched(execution.onComplaint) };
        const options = { cwd, env, input: Buffer.from(input ?? ''), silent: true, ignoreReturnCode: true, listeners };
        return await exec(`"${program}"`, [...args], options);
    }
    finally {
        (0,external_node_diagnostics_channel_.unsubscribe)('child_process', adopt);
        signal.removeEventListener('abort', end);
    }
}

;// CONCATENATED MODULE: ./src/sources/git/git.ts







const GIT_MISSING = 'git was not found on PATH';
const OUTPUT_LIMIT_BYTES = 128 * 2 ** 20;
const COMPLAINT_LIMIT_BYTES = 2 ** 20;
const SETTINGS = [
    'core.fsmonitor=',
    // git-lfs installs its hooks here, and to it /dev/null is a folder of the worktree on Windows. Nothing can be made below a file.
    `core.hooksPath=${(0,external_node_path_.join)(process.execPath, 'no-hooks')}`,
    'core.ignoreStat=false',
    'core.splitIndex=false',
    'core.untrackedCache=false',
    'log.showSignature=false',
    // Unlike the flag, this also reaches submodules.
    'status.showUntrackedFiles=all'
];
const VARIABLES = {
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    // A partial clone would fetch a missing object. Older versions of git know only the second of these.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none'
};
// Set inside a git hook, and they would point git at another repository or index.
const REDIRECTIONS = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
const LEFT_OUT_OF_CLONE = /promisor remote|lazy fetching disabled|transport '\w+' not allowed/;
/** Searched here, since exec's own search prints to standard output when PATH holds an entry that it cannot read. */
function findGit(env) {
    const path = Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';
    return path
        .split(external_node_path_.delimiter)
        .filter((folder) => (0,external_node_path_.isAbsolute)(folder))
        .map((folder) => (0,external_node_path_.join)(folder, process.platform === 'win32' ? 'git.exe' : 'git'))
        .find(files/* isProgram */.Vd);
}
function failureOf(command, complaint, exitCode) {
    if (LEFT_OUT_OF_CLONE.test(complaint))
        return new unavailable/* Unavailable */.$P('history', `git ${command} needs an object that this partial clone lacks`);
    const fatal = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1];
    if (fatal === "bad revision 'HEAD'")
        return new unavailable/* Unavailable */.$P('git', 'its branch has no commit yet');
    const said = fatal ?? (complaint.trim().slice(-2000) || `exit code ${exitCode}`);
    return new unavailable/* Unavailable */.$P('git', `git ${command} failed: ${said}`);
}
const unexpected = ([command]) => new unavailable/* Unavailable */.$P('git', `git ${command} printed something unexpected`);
/** The one door to git. It runs no hook, takes no lock and reaches no network. */
class Git {
    /** The top of a worktree, or a bare repository. */
    root;
    #session;
    #program;
    #location;
    constructor(root, session) {
        const kept = Object.entries(session.env).filter(([name]) => !REDIRECTIONS.test(name));
        const dotGit = (0,external_node_path_.join)(root, '.git');
        this.root = root;
        this.#session = { ...session, env: { ...Object.fromEntries(kept), ...VARIABLES } };
        this.#program = findGit(session.env);
        // Before 2.38, git reads a repository with another owner only when it is named outright.
        this.#location = (0,external_node_fs_.existsSync)(dotGit) ? { GIT_DIR: dotGit, GIT_WORK_TREE: root } : { GIT_DIR: root };
    }
    /** The same door to a submodule or another worktree. */
    at(root) {
        return new Git(root, this.#session);
    }
    /** Runs a command and parses what it prints. A parser returns undefined for output of another shape. */
    async read(args, parse, options) {
        const parsed = parse((await this.bytes(args, options)).toString());
        if (parsed === undefined)
            throw unexpected(args);
        return parsed;
    }
    async bytes(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks);
    }
    /** For `-z` output of any length, which is never held whole. `take` returns false for a record of another shape. */
    async eachRecord(args, take, options) {
        const decoder = new external_node_string_decoder_.StringDecoder();
        let unfinished = '';
        const split = (chunk) => {
            const records = decoder.write(chunk).split('\0');
            records[0] = unfinished + records[0];
            unfinished = records.pop() ?? '';
            if (!records.every(take))
                throw unexpected(args);
        };
        await this.stream(args, split, options);
        if (unfinished)
            throw unexpected(args);
    }
    /** Whatever `take` throws ends git, and is thrown on. */
    async stream(args, take, options = {}) {
        if (!this.#program)
            throw new unavailable/* Unavailable */.$P('git', GIT_MISSING);
        const { env, limitMs, signal } = this.#session;
        const [command] = args;
        const stop = new AbortController();
        const refuse = (detail) => stop.abort(new unavailable/* Unavailable */.$P('git', `git ${command} ${detail}`));
        const timer = setTimeout(refuse, limitMs, `did not end within ${(0,message/* duration */.p0)(limitMs)}`);
        const safe = `safe.directory=${this.root.replaceAll(external_node_path_.sep, '/')}`;
        let [bytes, complaint] = [0, ''];
        const running = execute(this.#program, [...[...SETTINGS, safe].flatMap((setting) => ['-c', setting]), ...args], {
            cwd: this.root,
            env: { ...env, ...(options.location ?? this.#location) },
            input: options.input,
            signal: AbortSignal.any([signal, stop.signal]),
            onOutput: (chunk) => {
                try {
                    if ((bytes += chunk.length) > OUTPUT_LIMIT_BYTES)
                        refuse('printed more than 128 MiB');
                    if (!stop.signal.aborted)
                        take(chunk);
                }
                catch (error) {
                    stop.abort(error);
                }
            },
            onComplaint: (chunk) => void (complaint.length < COMPLAINT_LIMIT_BYTES && (complaint += chunk.toString()))
        });
        const exitCode = await running
            .catch((error) => {
            stop.signal.throwIfAborted();
            throw new unavailable/* Unavailable */.$P('git', `git could not be started: ${(0,unavailable/* messageOf */.bD)(error)}`);
        })
            .finally(() => clearTimeout(timer));
        stop.signal.throwIfAborted();
        const hasDeclined = exitCode === 1 && options.mayDecline && !/^(?:fatal|error): /m.test(complaint);
        if (exitCode !== 0 && !hasDeclined)
            throw failureOf(command, complaint, exitCode);
        options.onWarnings?.(complaint);
    }
}


/***/ }),

/***/ 196:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: function() { return /* binding */ labelledIds; },
/* harmony export */   Tu: function() { return /* binding */ objectId; },
/* harmony export */   V0: function() { return /* binding */ records; },
/* harmony export */   XP: function() { return /* binding */ commits; },
/* harmony export */   __: function() { return /* binding */ each; },
/* harmony export */   _n: function() { return /* binding */ COMMIT_FORMAT; },
/* harmony export */   ls: function() { return /* binding */ configEntries; }
/* harmony export */ });
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);

// Parsers of git's output. Each returns undefined for output that is cut short or of another shape.
function records(output, terminator = '\0') {
    const all = output.split(terminator);
    return all.pop() === '' ? all : undefined;
}
function each(items, parse) {
    const parsed = items?.map(parse);
    return parsed?.every((item) => item !== undefined) ? parsed : undefined;
}
/** Null for no output, which is how git says that there is none. */
function objectId(output) {
    if (output === '')
        return null;
    return _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(output.trimEnd()) ? output.trimEnd() : undefined;
}
const COMMIT_FORMAT = '--format=%H,%ct,%P,%an';
function commits(output) {
    return each(records(output, '\n'), (line) => {
        const [, sha = '', seconds, parents = '', author = ''] = /^(\w+),(\d+),([\w ]*),(.*)$/s.exec(line) ?? [];
        if (!_inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(sha))
            return undefined;
        return { sha, parents: parents ? parents.split(' ') : [], committedAt: Number(seconds) * 1000, author };
    });
}
/** Lines of an object id, a space and some text. */
function labelledIds(output) {
    return each(records(output, '\n'), (line) => {
        const space = line.indexOf(' ');
        return space > 0 && _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .OBJECT_ID */ .SN.test(line.slice(0, space)) ? [line.slice(0, space), line.slice(space + 1)] : undefined;
    });
}
/** `config -z --get-regexp`. A key with no value is true. */
function configEntries(output) {
    return each(records(output), (record) => {
        const [, key, value = 'true'] = /^([a-z]+\.[^\n]+)(?:\n(.*))?$/s.exec(record) ?? [];
        return key ? [key, value] : undefined;
    });
}


/***/ }),

/***/ 9256:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ endWithChildren; },
/* harmony export */   Z: function() { return /* binding */ AS_GROUP_LEADER; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/** Elsewhere than on Windows, a process can be ended with its children only if it leads its own group. */
const AS_GROUP_LEADER = { detached: process.platform !== 'win32' };
function endWithChildren({ pid }) {
    if (pid === undefined)
        return;
    try {
        if (process.platform === 'win32')
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // They have all ended already.
    }
}


/***/ }),

/***/ 6740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: function() { return /* binding */ Unavailable; },
/* harmony export */   AF: function() { return /* binding */ attemptRemote; },
/* harmony export */   CD: function() { return /* binding */ attempt; },
/* harmony export */   UG: function() { return /* binding */ Unresolved; },
/* harmony export */   Uc: function() { return /* binding */ ahead; },
/* harmony export */   bD: function() { return /* binding */ messageOf; }
/* harmony export */ });
/** Something could not be read. It is caught where the evidence is put together, and recorded there. */
class Unavailable extends Error {
    why;
    constructor(kind, detail, more = {}) {
        super(detail);
        this.why = { kind, detail, permissions: [], retry_after_ms: 0, ...more };
    }
}
/** An input turned out to name something that does not exist. */
class Unresolved extends Error {
    problem;
    constructor(code, reason, next) {
        super(reason);
        this.problem = { code, reason, next };
    }
}
async function attempt(reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (error instanceof Unavailable)
            return error;
        throw error;
    }
}
/** Like `attempt`, for a reading that has a fallback if GitHub is away, but none if git is broken. */
async function attemptRemote(reading) {
    const result = await attempt(reading);
    if (result instanceof Unavailable && result.why.kind === 'git')
        throw result;
    return result;
}
/** Starts a reading that will be awaited later or never. Whoever awaits it gets its failure. */
function ahead(reading) {
    reading.catch(() => undefined);
    return reading;
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}


/***/ })

};
;