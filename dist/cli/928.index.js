"use strict";
exports.id = 928;
exports.ids = [928,619];
exports.modules = {

/***/ 8928:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runRestore: function() { return /* binding */ runRestore; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _inputs_problems_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8925);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5655);
/* harmony import */ var _sources_clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4024);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6109);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6740);
/* harmony import */ var _verify_swap_restore_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5619);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9585);









/** Puts back the files of a proof that was killed, and does nothing else. */
async function runRestore(repoPath, env) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repoPath);
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findRoot */ .wg)(path) : undefined;
    if (!root)
        throw new _usage_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${(0,_inputs_problems_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .h)(path)} is not in a git checkout. Name one with --repo-path.`);
    const session = { env, limitMs: _sources_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .systemClock */ .m.limits.gitMs, signal: new AbortController().signal };
    const lines = await (0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)((0,_verify_swap_restore_js__WEBPACK_IMPORTED_MODULE_6__.restoreCheckout)(root, session));
    if (lines instanceof _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P)
        return { stdout: '', stderr: [(0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP)(`Nothing more was done, since ${lines.message}.`)], exitCode: 2 };
    return { stdout: lines.map(_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP).join('\n') || 'No proof has left files swapped here.', stderr: [], exitCode: 0 };
}


/***/ }),

/***/ 4024:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ systemClock; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const systemClock = {
    // Monotonic, so that a corrected system time does not move the deadline.
    now: () => performance.timeOrigin + performance.now(),
    sleep: (ms, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.ceil(Math.max(0, ms)), undefined, { signal }),
    limits: { requestMs: 10_000, gitMs: 120_000, narratorMs: 300_000, verifyMs: 6 * 3_600_000 }
};


/***/ }),

/***/ 949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: function() { return /* binding */ claimCheckout; },
/* harmony export */   e1: function() { return /* binding */ lockIndex; },
/* harmony export */   jC: function() { return /* binding */ unlockIndex; },
/* harmony export */   qj: function() { return /* binding */ releaseClaim; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(640);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3852);





const HEARTBEAT_MS = 5000;
/** Git writes an index into its lock, so this text shows that a lock is a proof's. */
const LOCK_TEXT = 'Proof of Done holds this lock. If no proof is running, run "proof-of-done restore".\n';
/** Whole or not at all, even on a full disk. False if the file exists. */
function createAlone(path, text) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        if (error.code === 'EEXIST')
            return false;
        if ((0,_sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)(path)?.size === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
        throw error;
    }
}
/** So that nobody commits swapped files. False if somebody else holds the lock. */
const lockIndex = ({ indexLock }) => createAlone(indexLock, LOCK_TEXT);
function unlockIndex({ indexLock }) {
    const lock = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(indexLock, LOCK_TEXT.length);
    if ('text' in lock && lock.text === LOCK_TEXT)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(indexLock);
}
/** Gives up a claim, and removes the proof's folder unless it holds a journal or kept files. */
function releaseClaim(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.journal))
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.claim, { force: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder.path).filter((one) => one !== 'kept'))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.path, name), { recursive: true, force: true });
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyFolder */ .WF)(folder.path))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(folder.path);
}
/** Makes this process the only one that may swap files in the checkout. Returns how to end that. */
function claimCheckout(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder.path, { recursive: true });
    if (!createAlone(folder.claim, JSON.stringify((0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .thisProcess */ .WF)())))
        throw (0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .proofUnderWay */ .iq)();
    const beat = setInterval(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimes)(folder.claim, new Date(), new Date(), () => undefined), HEARTBEAT_MS).unref();
    return () => {
        clearInterval(beat);
        releaseClaim(folder);
    };
}


/***/ }),

/***/ 3852:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: function() { return /* binding */ pruneAbove; },
/* harmony export */   Cl: function() { return /* binding */ handOver; },
/* harmony export */   Cy: function() { return /* binding */ move; },
/* harmony export */   Fp: function() { return /* binding */ statsIn; },
/* harmony export */   Jq: function() { return /* binding */ writeState; },
/* harmony export */   WF: function() { return /* binding */ isEmptyFolder; },
/* harmony export */   _G: function() { return /* binding */ isSameState; },
/* harmony export */   b9: function() { return /* binding */ TICK_MS; },
/* harmony export */   bz: function() { return /* binding */ draftOf; },
/* harmony export */   hi: function() { return /* binding */ obstacleAbove; },
/* harmony export */   vx: function() { return /* binding */ digestOfState; },
/* harmony export */   wE: function() { return /* binding */ stateOnDisk; }
/* harmony export */ });
/* unused harmony export isAcrossDevices */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5612);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);





/** A file's time comes from a clock that may be a tick behind. */
const TICK_MS = 20;
/** A file or a link that stands where one of the path's folders should. */
function obstacleAbove(root, path) {
    return (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersAbove */ .Zv)(path).find((folder) => (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder))?.isDirectory() === false);
}
/** Undefined for a folder, for nothing, and for whatever lies behind a link. */
function stateOnDisk(root, path) {
    const full = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path);
    const stats = obstacleAbove(root, path) ? undefined : (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(full);
    if (stats?.isSymbolicLink())
        return { bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(full, 'buffer'), isLink: true, permissions: 0 };
    return stats?.isFile() ? { bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(full), isLink: false, permissions: stats.mode & 0o7777 } : undefined;
}
function isSameState(one, other) {
    if (!one || !other)
        return one === other;
    const isSameMode = one.permissions === other.permissions || one.isLink || process.platform === 'win32';
    return one.isLink === other.isLink && isSameMode && one.bytes.equals(other.bytes);
}
/** Tells a file that the proof wrote from one that somebody has edited since. */
const digestOfState = ({ bytes, isLink }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(String(isLink)).update(bytes).digest('hex');
/** What stands at a path, unless it lies behind a link. */
const statsIn = (root, path) => obstacleAbove(root, path) ? undefined : (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
/** Run as root, as in a container, the proof hands what it makes to the owner of the checkout. */
function handOver(root, made) {
    const { uid, gid } = process.getuid?.() === 0 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(root) : { uid: 0, gid: 0 };
    if (uid !== 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lchownSync)(made, uid, gid);
}
function writeState(path, { bytes, isLink, permissions }) {
    if (isLink)
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(bytes, path);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, bytes, { flag: 'wx' });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, permissions);
}
/** Where a copy grows until it is whole. The name is fixed, so that one that a kill left behind can be found. */
const draftOf = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), '.proof-of-done-draft');
const isAcrossDevices = (error) => error.code === 'EXDEV';
/** Whole or not at all. Across file systems, the source is removed only once its copy is on the disk. */
function move(from, to) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(from, to);
    }
    catch (error) {
        if (!isAcrossDevices(error))
            throw error;
    }
    const [draft, stats] = [draftOf(to), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(from)];
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.cpSync)(from, draft, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        if (stats.isFile())
            flush(draft);
        if (process.getuid?.() === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lchownSync)(draft, stats.uid, stats.gid);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, to);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { recursive: true, force: true });
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(from, { recursive: true });
}
function flush(path) {
    // Windows flushes only what is open for writing.
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, process.platform === 'win32' ? 'r+' : 'r');
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fsyncSync)(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
const isEmptyFolder = (path) => (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(path)?.isDirectory() === true && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(path).length === 0;
/** Removes the folders above a path, from the inside, while they are empty and `mayGo`. */
function pruneAbove(root, path, mayGo) {
    for (const folder of (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersAbove */ .Zv)(path).reverse()) {
        const stats = statsIn(root, folder);
        if (!stats || !isEmptyFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder)) || !mayGo(stats))
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, folder));
    }
}


/***/ }),

/***/ 7542:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ Journal; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2857);
/* harmony import */ var _inputs_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8463);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3852);






const LIMIT_BYTES = 2 ** 28;
/** A path of the checkout. A journal that names any other is not followed. */
const innerPath = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().refine((path) => !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) && !path.split(/[/\\]/).includes('..'));
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: innerPath,
    /** Build `output` keeps its time, and a run may make it anew. A `folder` is one that the swap has emptied. */
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['file', 'output', 'folder'])
});
const journalSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1), head: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), entries: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(entrySchema) });
const standInsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ files: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([innerPath, zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()])), folders: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(innerPath) });
function readRecord(path, schema) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return undefined;
    const file = (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path, LIMIT_BYTES);
    const record = 'text' in file ? schema.safeParse((0,_inputs_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(file.text)).data : undefined;
    if (!record)
        throw new Error(`${path} cannot be read. The originals are in the folder beside it`);
    return record;
}
/**
 * What a swap is about to do, on disk before it does it. An entry's original waits in the slot of its number, so
 * whether that slot is filled tells how far the swap came. Stand-ins are on record only while every original is away.
 * So no step back needs to write, and each can be taken twice.
 */
class Journal {
    folder;
    #slots;
    #standIns;
    constructor(folder) {
        this.folder = folder;
        this.#slots = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.path, 'originals');
        this.#standIns = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.path, 'stand-ins.json');
    }
    slot(index) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#slots, String(index));
    }
    read() {
        return readRecord(this.folder.journal, journalSchema);
    }
    /** Only while no original is away. */
    write(head, entries) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.#slots, { recursive: true });
        (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR)(this.folder.journal, JSON.stringify({ version: 1, head, entries }));
    }
    readStandIns() {
        return readRecord(this.#standIns, standInsSchema);
    }
    writeStandIns(standIns) {
        (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR)(this.#standIns, JSON.stringify(standIns));
    }
    forgetStandIns() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.#standIns, { force: true });
    }
    /** Whether every original is back, and every stand-in gone. */
    isSettled() {
        const slots = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.#slots) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.#slots) : [];
        return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.#standIns) && !slots.some((name) => /^\d+$/.test(name));
    }
    /** It fails while a slot is filled. */
    remove() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .draftOf */ .bz)(this.slot(0)), { recursive: true, force: true });
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(this.#slots))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(this.#slots);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.folder.journal, { force: true });
    }
}


/***/ }),

/***/ 1737:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: function() { return /* binding */ KeptFiles; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3852);




/** Where a proof puts what it must take out of the way, and did not write itself. It is made when first needed. */
class KeptFiles {
    /** As the checkout named them. */
    paths = [];
    folder;
    #parent;
    constructor(parent) {
        this.#parent = parent;
    }
    /** Moves `file` here, under the path that it had in the checkout. An earlier file of that path stays too. */
    keep(file, path) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.#parent, { recursive: true });
        const folder = (this.folder ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#parent, 'proof-of-done-kept-')));
        let place = path;
        for (let copy = 2; (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .obstacleAbove */ .hi)(folder, place) ?? (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, place)); copy++)
            place = `${copy}/${path}`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, place)), { recursive: true });
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .move */ .Cy)(file, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, place));
        if (!this.paths.includes(path))
            this.paths.push(path);
    }
}


/***/ }),

/***/ 7662:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ putBack; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6740);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3852);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7542);
/* harmony import */ var _kept_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1737);







/** Builds and caches go by a file's time. A file of another user cannot be given one, and must go back all the same. */
function renewTime(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lutimesSync)(path, new Date(), new Date());
    }
    catch {
        return;
    }
}
class Return {
    files = 0;
    edited = [];
    faults = [];
    #root;
    #kept;
    constructor(root, kept) {
        this.#root = root;
        this.#kept = kept;
    }
    /** One file's fault must not keep the others away. */
    try(step) {
        try {
            step();
        }
        catch (error) {
            this.faults.push((0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        }
    }
    removeStandIn(path, digest) {
        const found = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOnDisk */ .wE)(this.#root, path);
        if (found && (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .digestOfState */ .vx)(found) === digest)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path));
        else if (found)
            this.#keepEdit(path);
        if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(this.#root, path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .draftOf */ .bz)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path)), { force: true });
    }
    bringBackFolder(path, slot) {
        const place = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path);
        // Stand-ins have used that name, or a run has made the folder anew.
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyFolder */ .WF)(place))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(place);
        if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statsIn */ .Fp)(this.#root, path)?.isDirectory())
            return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .move */ .Cy)(slot, this.#cleared(path));
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyFolder */ .WF)(slot))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(slot);
        else
            this.#kept.keep(slot, path);
    }
    bringBackFile({ path, kind }, slot) {
        const isTaken = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statsIn */ .Fp)(this.#root, path) !== undefined;
        const found = isTaken && (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOnDisk */ .wE)(this.#root, path);
        // A move across file systems that was cut short leaves the original in both places.
        const isSpare = found && (kind === 'output' || (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameState */ ._G)(found, (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOnDisk */ .wE)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(slot), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(slot))));
        if (isSpare)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path));
        if (kind === 'file')
            renewTime(slot);
        const isFree = !isTaken && (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statsIn */ .Fp)(this.#root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))?.isDirectory();
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .move */ .Cy)(slot, isFree ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path) : this.#cleared(path));
        this.files++;
    }
    /** Whatever stands in an original's way came after it, even if git ignores it. */
    #cleared(path) {
        const obstacle = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(this.#root, path) ?? path;
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyFolder */ .WF)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, obstacle)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, obstacle));
        if ((0,_sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, obstacle)))
            this.#keepEdit(obstacle);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path)), { recursive: true });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path);
    }
    #keepEdit(path) {
        this.#kept.keep((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, path), path);
        this.edited.push(path);
    }
}
/**
 * Undoes what the journal records, however far that came. At a path that `belongsToNewHead`, whatever is there
 * stays, and the original joins the kept files.
 */
function putBack(root, journal, kept, belongsToNewHead = () => false) {
    const done = new Return(root, kept);
    const { files = [], folders = [] } = journal.readStandIns() ?? {};
    for (const [path, digest] of files)
        if (!belongsToNewHead(path))
            done.try(() => done.removeStandIn(path, digest));
    for (const folder of folders.toReversed())
        done.try(() => (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statsIn */ .Fp)(root, folder) && (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyFolder */ .WF)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)));
    // Where letter case is ignored, an original that came back now could later be taken for a stand-in.
    if (!done.faults.length)
        done.try(() => journal.forgetStandIns());
    if (done.faults.length)
        return done;
    // From the last entry, so that folders come before what lay in them.
    for (const [index, entry] of [...(journal.read()?.entries ?? []).entries()].reverse()) {
        const [slot, { path, kind }] = [journal.slot(index), entry];
        if (!(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)(slot))
            continue;
        done.try(() => {
            if (!belongsToNewHead(path))
                return kind === 'folder' ? done.bringBackFolder(path, slot) : done.bringBackFile(entry, slot);
            return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .isEmptyFolder */ .WF)(slot) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(slot) : kept.keep(slot, path);
        });
    }
    return done;
}


/***/ }),

/***/ 5619:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ headOf; },
/* harmony export */   i: function() { return /* binding */ BUILD_AGAIN; },
/* harmony export */   restoreCheckout: function() { return /* binding */ restoreCheckout; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8167);
/* harmony import */ var _contract_message_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5405);
/* harmony import */ var _sources_git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(753);
/* harmony import */ var _sources_git_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(196);
/* harmony import */ var _sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(640);
/* harmony import */ var _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6740);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(949);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7542);
/* harmony import */ var _kept_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1737);
/* harmony import */ var _put_back_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7662);












const BUILD_AGAIN = 'Build again before you use any build output, which may be of other code.';
/** The commit that HEAD is at. */
const headOf = (git) => git.read(['rev-parse', 'HEAD'], (text) => (0,_sources_git_output_js__WEBPACK_IMPORTED_MODULE_3__/* .objectId */ .Tu)(text) ?? undefined);
/** Files must go back on a full disk too, where no claim can be written. */
function takeOver(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.claim, { force: true });
    try {
        return (0,_claim_js__WEBPACK_IMPORTED_MODULE_6__/* .claimCheckout */ .RP)(folder);
    }
    catch (error) {
        if (!(0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .isDiskFault */ .IT)(error))
            throw error;
        return () => (0,_claim_js__WEBPACK_IMPORTED_MODULE_6__/* .releaseClaim */ .qj)(folder);
    }
}
async function restoreFiles(git, journal) {
    const record = journal.read();
    if (!record)
        return [];
    const hasHeadMoved = (await headOf(git)) !== record.head;
    const kept = new _kept_js__WEBPACK_IMPORTED_MODULE_8__/* .KeptFiles */ .u((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(journal.folder.path, 'kept'));
    const { files, faults } = (0,_put_back_js__WEBPACK_IMPORTED_MODULE_9__/* .putBack */ .p)(git.root, journal, kept, () => hasHeadMoved);
    if (faults[0])
        throw new Error(faults[0]);
    journal.remove();
    const names = (0,_contract_message_js__WEBPACK_IMPORTED_MODULE_10__/* .plain */ .pj)((0,_contract_message_js__WEBPACK_IMPORTED_MODULE_10__/* .few */ .H$)((0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .sample */ .XM)(kept.paths), String, 10));
    const lines = hasHeadMoved
        ? [
            'A proof was killed, and HEAD has moved since, so nothing was put back. Check the new commits for swapped files.',
            kept.folder && `The originals of ${names} are kept in ${kept.folder}`
        ]
        : [
            `A proof was killed with files swapped. The checkout is restored: ${(0,_contract_message_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(files, 'file')} went back.`,
            kept.folder && `What was written to ${names} since is kept in ${kept.folder}`
        ];
    return [...lines.filter((line) => line !== undefined), BUILD_AGAIN];
}
/** Clears up after a proof that was killed. Returns what to tell the person, which is nothing if none was. */
async function restoreCheckout(root, session) {
    const folder = (0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .proofFolderOf */ .a2)(root);
    const claim = (0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .claimOn */ ._3)(folder);
    if (claim === 'alive')
        throw (0,_sources_git_proof_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .proofUnderWay */ .iq)();
    if (claim === 'ours' || (claim === 'none' && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.journal)))
        return [];
    const release = takeOver(folder);
    try {
        const lines = await restoreFiles(new _sources_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T(root, session).uncancelled(), new _journal_js__WEBPACK_IMPORTED_MODULE_7__/* .Journal */ .C(folder));
        (0,_claim_js__WEBPACK_IMPORTED_MODULE_6__/* .unlockIndex */ .jC)(folder);
        return lines;
    }
    catch (error) {
        const detail = `the files that a proof swapped could not be put back: ${(0,_sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`;
        throw new _sources_unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P('git', detail, { subkind: 'not_restored' });
    }
    finally {
        release();
    }
}


/***/ })

};
;