"use strict";
exports.id = 260;
exports.ids = [260];
exports.modules = {

/***/ 831:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X6: function() { return /* binding */ Pairing; },
/* harmony export */   cz: function() { return /* binding */ sum; },
/* harmony export */   dX: function() { return /* binding */ Remembered; }
/* harmony export */ });
/* harmony import */ var _contract_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8167);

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
        const candidates = (0,_contract_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)([...this.added].reverse(), keyOf);
        candidates.delete(null);
        for (const old of this.gone) {
            const now = candidates.get(keyOf(old))?.pop();
            if (now !== undefined)
                this.pair(old, now);
        }
        return this;
    }
}
const MOST_CHARACTERS = 8 * 2 ** 20;
/** What was made of the latest texts. In a history, the old side of one commit is the new side of an earlier one. */
class Remembered {
    #byText = new Map();
    #characters = 0;
    get(text) {
        return this.#byText.get(text);
    }
    keep(text, made) {
        if (!this.#byText.has(text))
            this.#characters += text.length;
        this.#byText.set(text, made);
        for (const oldest of this.#byText.keys()) {
            if (this.#characters <= MOST_CHARACTERS)
                break;
            this.#byText.delete(oldest);
            this.#characters -= oldest.length;
        }
        return made;
    }
}


/***/ }),

/***/ 3516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: function() { return /* binding */ eachRead; },
/* harmony export */   Ht: function() { return /* binding */ withTree; },
/* harmony export */   IO: function() { return /* binding */ Unreadable; },
/* harmony export */   b1: function() { return /* binding */ LIMITS; },
/* harmony export */   dn: function() { return /* binding */ withinTime; },
/* harmony export */   gn: function() { return /* binding */ tooSlow; },
/* harmony export */   mU: function() { return /* binding */ compared; },
/* harmony export */   u6: function() { return /* binding */ allowanceFor; },
/* harmony export */   w: function() { return /* binding */ watchOver; },
/* harmony export */   x7: function() { return /* binding */ isLong; }
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);

/** What one change may cost. Times are processor time. docs/weakened-checks.md states the same figures. */
const LIMITS = {
    fileBytes: 2 ** 20,
    /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
    checkFiles: 500,
    otherFiles: 300,
    /** For parsing or comparing one file, and more for each MiB of it. */
    fileMs: 1000,
    mebibyteMs: 5000,
    /** For each comparison that spans files. */
    compareMs: 10_000,
    nesting: 200
};
/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
class Unreadable extends Error {
}
function whyUnread(error) {
    return error instanceof Unreadable ? error.message : `it could not be parsed: ${String(error)}`;
}
const allowanceFor = (text) => LIMITS.fileMs + (LIMITS.mebibyteMs * text.length) / 2 ** 20;
const tooSlow = () => new Unreadable('it takes too much processor time');
/** Tells when so much processor time has been used, which a busy machine does not change. */
function budgetOf(limitMs) {
    const [began, earliest] = [process.cpuUsage(), performance.now() + limitMs];
    // The clock is far cheaper to ask.
    return () => performance.now() > earliest && process.cpuUsage(began).user > limitMs * 1000;
}
/** Watching the time costs a tenth of the parsing, and no short text takes long. */
const isLong = (text) => text.length > 2 ** 15;
const watchOver = (text) => isLong(text) ? { progressCallback: budgetOf(allowanceFor(text)) } : {};
let sandbox;
/** Stops work that never yields, even inside a regular expression. Work that only lacked its turn starts again. */
function withinTime(limitMs, work, timeout = Math.ceil(limitMs)) {
    const { context, script } = (sandbox ??= { context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)(), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') });
    // What ends within the limit by the clock has kept to it.
    const isSpent = timeout > Math.ceil(limitMs) ? budgetOf(limitMs) : () => false;
    context.work = work;
    try {
        const result = script.runInContext(context, { timeout });
        if (!isSpent())
            return result;
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        if (!isSpent())
            return withinTime(limitMs, work, timeout * 2);
    }
    finally {
        delete context.work;
    }
    throw tooSlow();
}
/** Compares files together or, if that cannot finish, one by one. Whatever fails, it is that file which is named. */
function compared(files, unread, compare) {
    try {
        return files.length ? withinTime(LIMITS.compareMs, () => compare(files, false)) : [];
    }
    catch {
        return files.flatMap((file) => {
            try {
                return withinTime(allowanceFor(file.edit.before + file.edit.after), () => compare([file], true));
            }
            catch (error) {
                unread.push({ path: file.edit.path, why: whyUnread(error) });
                return [];
            }
        });
    }
}
/** Reads each file. Whatever keeps a parser from one, the others can still be judged, and that one is named. */
async function eachRead(edits, unread, read) {
    const files = [];
    for (const edit of edits)
        try {
            const file = await read(edit);
            if (file)
                files.push(file);
        }
        catch (error) {
            unread.push({ path: edit.path, why: whyUnread(error) });
        }
    return files;
}
/** Parses a file within its allowance. The nodes are freed when `use` returns, so it must keep none. */
async function withTree(grammar, source, use) {
    const parser = await (await __webpack_require__.e(/* import() */ 160).then(__webpack_require__.bind(__webpack_require__, 7160))).parserFor(grammar);
    // After a parse that was stopped, the parser would otherwise carry on with the old text.
    parser.reset();
    const tree = parser.parse(source, null, watchOver(source));
    if (!tree)
        throw tooSlow();
    try {
        return use(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 7009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ findUndeclaredModules; },
/* harmony export */   x: function() { return /* binding */ NEVER_COMPILED; }
/* harmony export */ });
/* harmony import */ var _edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9016);

const NEVER = /(?:any\(\s*\)|not\(\s*(?:test|all\(\s*\))\s*\)|false|FALSE|never|ignored?|disabled?|skip)/.source;
const NEVER_COMPILED = new RegExp(`#!?\\[\\s*cfg\\(\\s*(?:${NEVER}\\s*\\)|all\\((?:[^()]*,)?\\s*${NEVER}\\s*[,)])`);
const DECLARATION = /((?:#\[[^\]]*\]\s*)*)(?:pub(?:\([^)]*\))? +)?mod (\w+);/g;
/** The modules in files of their own that a Rust source has compiled, each with its offset. */
function declaredIn(source) {
    const all = [...source.replace(/\/\/.*|\/\*[^]*?\*\//g, _edit_js__WEBPACK_IMPORTED_MODULE_0__/* .blanked */ .GK).matchAll(DECLARATION)];
    const compiled = all.filter(([, attributes = '']) => !NEVER_COMPILED.test(attributes));
    return new Map(compiled.map(({ 2: name = '', index }) => [name, index]));
}
/** Files of Rust tests that stay where they are, and that nothing declares any more. */
async function findUndeclaredModules(edits, search) {
    if (!edits.length)
        return [];
    const sources = search.edits.filter(({ path, after }) => path.endsWith('.rs') && /\bmod \w+;|include!/.test(after));
    const declared = new Set(sources.flatMap(({ after }) => [...declaredIn(after).keys(), ...(after.match(/\w+(?=\.rs")/g) ?? [])]));
    const lost = edits.flatMap((edit) => {
        const folder = edit.previousPath
            .replace(/(?:(?<=^|\/)(?:lib|main|mod)|(?<=(?:^|\/)tests\/)\w+)\.rs$/, '')
            .replace(/\.rs$/, '/');
        return [...declaredIn(edit.before)].flatMap(([name, offset]) => declared.has(name) ? [] : { edit, name, offset, paths: [`${folder}${name}.rs`, `${folder}${name}/mod.rs`] });
    });
    const texts = await search.textsOf(search.seesAll('inline', 'test') ? lost.flatMap(({ paths }) => paths) : []);
    // Cargo itself finds the files of the folder `tests`.
    const holdsTests = (path) => !/(?:^|\/)tests\/(?!mod\.)\w+\.rs$/.test(path.replace('src/tests/', '')) &&
        /#\[[\w:]*test\b/.test(texts.get(path) ?? '');
    return lost.flatMap(({ edit, name, offset, paths }) => {
        const line = (0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(edit, (0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(edit.before)(offset));
        const reason = `The module ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} is no longer declared, so its tests do not run.`;
        return paths.some(holdsTests)
            ? { code: 'test_skipped', blocks: true, path: edit.path, line, test: name, reason }
            : [];
    });
}


/***/ })

};
;