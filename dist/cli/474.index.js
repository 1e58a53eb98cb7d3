"use strict";
exports.id = 474;
exports.ids = [474];
exports.modules = {

/***/ 5612:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: function() { return /* binding */ contentOf; },
/* harmony export */   AJ: function() { return /* binding */ across; },
/* harmony export */   AO: function() { return /* binding */ withoutRenames; },
/* harmony export */   QJ: function() { return /* binding */ onBalance; },
/* harmony export */   TH: function() { return /* binding */ idOf; },
/* harmony export */   Xz: function() { return /* binding */ isSubmodule; },
/* harmony export */   Zv: function() { return /* binding */ foldersAbove; },
/* harmony export */   wG: function() { return /* binding */ pathsOf; }
/* harmony export */ });
function contentOf(mode, id) {
    if (mode === '000000')
        return null;
    return mode === '100644' ? id : `${mode} ${id}`;
}
const idOf = (content) => content.slice(content.indexOf(' ') + 1);
const isSubmodule = (content) => content?.startsWith('160000 ') ?? false;
const pathsOf = (files) => files.map(({ path }) => path);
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
/** As git lists them: a rename is also a deletion. */
function withoutRenames(changes) {
    return changes.flatMap((change) => change.previousPath ? [change, { path: change.previousPath, status: 'deleted', content: null }] : [change]);
}
/** From one side of a fork to the other, given what each changed since the fork. */
function across(theirs, ours) {
    const byPath = (changes) => new Map(changes.map((one) => [one.path, one]));
    const [before, after] = [byPath(theirs), byPath(ours)];
    // What a side left alone is as at the fork. Its content is there, and has no known id.
    const contentIn = (own, other) => own ? own.content : other?.status === 'added' ? null : '';
    return [...new Set([...before.keys(), ...after.keys()])].flatMap((path) => {
        const [old, now] = [contentIn(before.get(path), after.get(path)), contentIn(after.get(path), before.get(path))];
        return old === now ? [] : { ...changeOf(path, old, now), formerContent: undefined };
    });
}
/** The folders above a path, outermost first. */
const foldersAbove = (path) => [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index));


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
/* harmony export */   fR: function() { return /* binding */ replaceFile; },
/* harmony export */   g$: function() { return /* binding */ tooLarge; },
/* harmony export */   wg: function() { return /* binding */ findRoot; },
/* harmony export */   yR: function() { return /* binding */ readText; },
/* harmony export */   ye: function() { return /* binding */ inScratchFolder; },
/* harmony export */   zB: function() { return /* binding */ pathInRepository; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6740);





function sizeName(bytes) {
    if (bytes < 2 ** 20)
        return `${Math.round(bytes / 1024)} KiB`;
    return bytes < 2 ** 30 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 30} GiB`;
}
const tooLarge = (limitBytes) => ({ unread: `it is larger than ${sizeName(limitBytes)}` });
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
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false });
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
        return { failure: 'unreadable', detail: `is larger than ${sizeName(limitBytes)}` };
    try {
        return { text: new TextDecoder('utf-8', { fatal }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) };
    }
    catch (error) {
        return { failure: 'unreadable', detail: `cannot be read as UTF-8 text (${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})` };
    }
}
async function readStart(path, bytes) {
    if (sizeOf(path) === undefined)
        return undefined;
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: bytes - 1 })
        .toArray()
        .then((chunks) => Buffer.concat(chunks), () => undefined);
}
/** Where a write to `path` would land. A link may point at a file that does not exist yet. */
function behindLinks(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    return statsOf(path) ? behindLinks((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path))) : path;
}
/** Whole or not at all, through a link, and with the mode and owner that the file had. */
function replaceFile(path, text, modeIfNew = 0o666) {
    const target = behindLinks(path);
    const old = statsOf(target);
    const draft = `${target}.${process.pid}.tmp`;
    // A rename would not ask whether the file itself may be written.
    if (old)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(target, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(target), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { mode: old ? 0o600 : modeIfNew, flush: true });
        if (old && process.getuid?.() === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chownSync)(draft, old.uid, old.gid);
        if (old)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(draft, old.mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
/** The root of the checkout that holds `path`. It asks no git, so that "no checkout" differs from "no git". */
function findRoot(path, ceiling) {
    const stop = ceiling && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(ceiling);
    for (let folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, '.git')))
            return folder;
        if (folder === stop || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder))
            return undefined;
    }
}
/** A file's path as git writes it. Undefined if it lies outside the repository. */
function pathInRepository(root, file) {
    const real = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path) : path);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.relative)(real(root), real(file)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_3__.sep, '/');
    return path.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(path) ? undefined : path;
}
/** A place for what git insists on writing, outside the repository. A full or missing temporary folder is a cause, not a crash. */
async function inScratchFolder(use) {
    let folder;
    try {
        folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'proof-of-done-'));
        return await use(folder);
    }
    catch (error) {
        const detail = `the temporary folder cannot be written: ${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`;
        throw (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .isDiskFault */ .IT)(error) ? new _unavailable_js__WEBPACK_IMPORTED_MODULE_4__/* .Unavailable */ .$P('git', detail, { subkind: 'temporary_folder' }) : error;
    }
    finally {
        if (folder)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true }).catch(() => undefined);
    }
}


/***/ }),

/***/ 2166:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ commonFolderOf; },
/* harmony export */   q: function() { return /* binding */ gitFolderOf; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);


// These ask no git, since every run needs them before all else.
function textOrNothing(path) {
    const file = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(path, 2 ** 16);
    return 'text' in file ? file.text.trim() : '';
}
/** In a linked worktree and in a submodule, `.git` is a file that names the folder. */
const gitFolderOf = (root) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, /^gitdir: *(.+)/.exec(textOrNothing((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, '.git')))?.[1] ?? '.git');
/** The same for all worktrees of one repository. */
function commonFolderOf(root) {
    const own = gitFolderOf(root);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(own, textOrNothing((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(own, 'commondir')));
}


/***/ }),

/***/ 753:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ Git; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(407);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6740);






const OUTPUT_LIMIT_BYTES = 128 * 2 ** 20;
const COMPLAINT_LIMIT_BYTES = 2 ** 20;
const SETTINGS = [
    'core.fsmonitor=',
    // git-lfs installs its hooks here, and to it /dev/null is a folder of the worktree on Windows. Nothing can be made below a file.
    `core.hooksPath=${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(process.execPath, 'no-hooks')}`,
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
/** They start no child, read no input and print a line or two. */
const SHORT_COMMANDS = ['rev-parse', 'merge-base'];
const UNKNOWN_REVISION = /bad revision|bad object|invalid (?:revision range|symmetric difference)|unknown revision/i;
const LEFT_OUT_OF_CLONE = /promisor remote|lazy fetching disabled|transport '\w+' not allowed/;
/** Searched here, since exec's own search prints to standard output when PATH holds an entry that it cannot read. */
function findGit(env) {
    const path = Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? '';
    return path
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder))
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, process.platform === 'win32' ? 'git.exe' : 'git'))
        .find(_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isProgram */ .Vd);
}
function failureOf(command, complaint, { words }) {
    if (LEFT_OUT_OF_CLONE.test(complaint))
        return new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('history', `git ${command} needs an object that this partial clone lacks`, {
            subkind: 'partial_clone'
        });
    const fatal = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1];
    if (fatal === "bad revision 'HEAD'")
        return new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', 'its branch has no commit yet');
    const said = fatal ?? (complaint.trim().slice(-2000) || `it ${words}`);
    const subkind = UNKNOWN_REVISION.test(said) ? 'unknown_revision' : undefined;
    return new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', `git ${command} failed: ${said}`, { subkind });
}
const unexpected = ([command]) => new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', `git ${command} printed something unexpected`);
/** The one door to git. It runs no hook, takes no lock and reaches no network. */
class Git {
    /** The top of a worktree, or a bare repository. */
    root;
    #session;
    #program;
    #location;
    constructor(root, session) {
        const kept = Object.entries(session.env).filter(([name]) => !REDIRECTIONS.test(name));
        const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git');
        this.root = root;
        this.#session = { ...session, env: { ...Object.fromEntries(kept), ...VARIABLES } };
        this.#program = findGit(session.env);
        // Before 2.38, git reads a repository with another owner only when it is named outright.
        this.#location = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dotGit) ? { GIT_DIR: dotGit, GIT_WORK_TREE: root } : { GIT_DIR: root };
    }
    /** The same door to a submodule or another worktree. */
    at(root) {
        return new Git(root, this.#session);
    }
    /** The same door, for work that must go on after a cancellation. */
    uncancelled() {
        return new Git(this.root, { ...this.#session, signal: new AbortController().signal });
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
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_2__.StringDecoder();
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
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', 'git was not found on PATH', { subkind: 'git_missing' });
        const { env, limitMs, signal, isOnRunner } = this.#session;
        const [command = ''] = args;
        const stop = new AbortController();
        const settings = [...SETTINGS, `safe.directory=${this.root.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')}`];
        const run = isOnRunner && SHORT_COMMANDS.includes(command) ? _process_js__WEBPACK_IMPORTED_MODULE_4__/* .runWithToolkit */ .SW : _process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProgram */ .mB;
        let complaint = '';
        const ending = await run(this.#program, [...settings.flatMap((setting) => ['-c', setting]), ...args], {
            cwd: this.root,
            env: { ...env, ...(options.location ?? this.#location), ...options.variables },
            input: options.input,
            limitMs,
            limitBytes: OUTPUT_LIMIT_BYTES,
            signal: AbortSignal.any([signal, stop.signal]),
            onOutput: (chunk, stream) => {
                try {
                    if (stream === 'stdout')
                        take(chunk);
                    else if (complaint.length < COMPLAINT_LIMIT_BYTES)
                        complaint += chunk.toString();
                }
                catch (error) {
                    stop.abort(error);
                }
            }
        });
        stop.signal.throwIfAborted();
        if (ending.kind !== 'exited')
            throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', `git ${command} ${ending.words}`);
        const hasDeclined = ending.code === 1 && options.mayDecline && !/^(?:fatal|error): /m.test(complaint);
        if (ending.code !== 0 && !hasDeclined)
            throw failureOf(command, complaint, ending);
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

/***/ 640:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WF: function() { return /* binding */ thisProcess; },
/* harmony export */   _3: function() { return /* binding */ claimOn; },
/* harmony export */   a2: function() { return /* binding */ proofFolderOf; },
/* harmony export */   iq: function() { return /* binding */ proofUnderWay; },
/* harmony export */   s_: function() { return /* binding */ refuseIfSwapped; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2857);
/* harmony import */ var _inputs_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8463);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6109);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6740);
/* harmony import */ var _git_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2166);








/** A proof touches its claim far more often than this. */
const SILENT_MS = 60_000;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive(), host: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), born: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional() });
function proofFolderOf(root) {
    const gitFolder = (0,_git_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .gitFolderOf */ .q)(root);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolder, 'proof-of-done');
    return {
        path,
        claim: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, 'owner.json'),
        journal: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, 'journal.json'),
        indexLock: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolder, 'index.lock')
    };
}
/** When a process began, which tells it from a later one with its id. Only Linux says, and not for one that has died. */
function birthOf(pid) {
    try {
        const [state, ...fields] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, 'utf8')
            .replace(/^.*\) /s, '')
            .split(' ');
        return state === 'Z' ? undefined : fields[18];
    }
    catch {
        return undefined;
    }
}
const thisProcess = () => ({ pid: process.pid, host: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(), born: birthOf(process.pid) });
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/** Who has the checkout. A process that cannot be seen from here, as in another container, goes by its last sign of life. */
function claimOn({ claim }) {
    const touched = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .modifiedAt */ .L4)(claim);
    if (touched === undefined)
        return 'none';
    const file = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(claim, 2 ** 16);
    const owner = 'text' in file ? ownerSchema.safeParse((0,_inputs_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(file.text)).data : undefined;
    const isRecent = Date.now() - touched < SILENT_MS;
    if (owner?.host !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)())
        return isRecent ? 'alive' : 'dead';
    const isAlive = owner.born ? birthOf(owner.pid) === owner.born : isRecent && isRunning(owner.pid);
    return !isAlive ? 'dead' : owner.pid === process.pid ? 'ours' : 'alive';
}
const proofUnderWay = () => new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', 'another proof is under way in this checkout', { subkind: 'proof_under_way' });
/** For those who only read: what lies in a checkout during a proof, or after one was killed, is not the work. */
function refuseIfSwapped(root) {
    const folder = proofFolderOf(root);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.journal))
        return;
    if (claimOn(folder) === 'alive')
        throw proofUnderWay();
    const detail = 'a proof was killed with files swapped, and "proof-of-done restore" puts them back';
    throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', detail, { subkind: 'not_restored' });
}


/***/ }),

/***/ 407:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: function() { return /* binding */ childEnvironment; },
/* harmony export */   SW: function() { return /* binding */ runWithToolkit; },
/* harmony export */   mB: function() { return /* binding */ runProgram; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5405);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6740);




/** How long output may still arrive after a program has ended, if a child of it holds the pipe open. */
const DRAIN_MS = 500;
// The step's own inputs, and the files through which a process could forge its results.
const STEP_ONLY = /^(?:INPUT_.*|GITHUB_(?:OUTPUT|STEP_SUMMARY|ENV|PATH|STATE))$/;
/** What git, its filters, the verify command and the narrator may see. */
function childEnvironment(env, secrets) {
    const isSecret = (value = '') => secrets.some((secret) => value === secret || (secret.length >= 8 && value.includes(secret)));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !STEP_ONLY.test(name) && !isSecret(value)));
}
/** A group keeps its id while any member lives. On Windows an id is only safe until its own process has ended. */
function endWithChildren({ pid, exitCode, signalCode }) {
    const hasEnded = exitCode !== null || signalCode !== null;
    if (pid === undefined || (hasEnded && process.platform === 'win32'))
        return;
    try {
        if (process.platform === 'win32')
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // They have all ended already.
    }
}
const exited = (code, killer) => ({
    kind: 'exited',
    code,
    killer,
    words: `ended with ${killer ?? `exit code ${code}`}`
});
const notStarted = (error) => ({
    kind: 'not_started',
    words: `could not be started (${(0,_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})`
});
/** Holds a program to its limits. `start` reports through `finish`, and returns how to clean up. */
function supervised({ limitMs, limitBytes, signal, onOutput }, start) {
    const cancelled = { kind: 'cancelled', words: 'was cancelled' };
    if (signal.aborted)
        return Promise.resolve(cancelled);
    return new Promise((resolve) => {
        let [bytes, hasEnded] = [0, false];
        const finish = (ending) => {
            if (hasEnded)
                return;
            hasEnded = true;
            clearTimeout(timer);
            signal.removeEventListener('abort', cancel);
            cleanUp();
            resolve(ending);
        };
        const cancel = () => finish(cancelled);
        const cleanUp = start((chunk, stream) => {
            if ((bytes += chunk.length) > limitBytes)
                finish({ kind: 'flooded', words: `printed more than ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeName */ .TK)(limitBytes)}` });
            if (!hasEnded)
                onOutput(chunk, stream);
        }, finish);
        const timer = setTimeout(finish, limitMs, { kind: 'timed_out', words: `did not end within ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(limitMs)}` });
        signal.addEventListener('abort', cancel);
    });
}
/** Runs a program, and leaves no child of it running. */
function runProgram(program, args, execution) {
    const { cwd, env, input, shell } = execution;
    return supervised(execution, (take, finish) => {
        // Elsewhere than on Windows, a process can be ended with its children only if it leads its own group.
        const detached = process.platform !== 'win32';
        const stdin = input === undefined ? 'ignore' : 'pipe';
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { cwd, env, shell, detached, windowsHide: true, stdio: [stdin, 'pipe', 'pipe'] });
        let draining;
        for (const stream of ['stdout', 'stderr'])
            child[stream]?.on('data', (chunk) => take(chunk, stream));
        // It need not read its input.
        child.stdin?.on('error', () => undefined).end(input);
        child.on('error', (error) => finish(notStarted(error)));
        child.on('close', (code, killer) => finish(exited(code, killer)));
        child.on('exit', (code, killer) => {
            if (execution.mayLeaveChildren)
                draining = setTimeout(finish, DRAIN_MS, exited(code, killer)).unref();
        });
        return () => {
            clearTimeout(draining);
            if (execution.mayLeaveChildren || child.exitCode === null)
                endWithChildren(child);
            for (const stream of child.stdio)
                stream?.destroy();
        };
    });
}
/** For a short call with little output. The toolkit cannot end a program, which is left to the runner's clean-up. */
async function runWithToolkit(program, args, execution) {
    const { exec } = await __webpack_require__.e(/* import() */ 260).then(__webpack_require__.bind(__webpack_require__, 1260));
    return supervised(execution, (take, finish) => {
        exec(`"${program}"`, [...args], {
            cwd: execution.cwd,
            env: execution.env,
            silent: true,
            ignoreReturnCode: true,
            listeners: { stdout: (chunk) => take(chunk, 'stdout'), stderr: (chunk) => take(chunk, 'stderr') }
        })
            .then(exited, notStarted)
            .then(finish, finish);
        return () => undefined;
    });
}


/***/ }),

/***/ 6740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: function() { return /* binding */ Unavailable; },
/* harmony export */   AF: function() { return /* binding */ attemptRemote; },
/* harmony export */   CD: function() { return /* binding */ attempt; },
/* harmony export */   IT: function() { return /* binding */ isDiskFault; },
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
const isDiskFault = (error) => typeof error === 'object' && error !== null && 'syscall' in error;


/***/ })

};
;