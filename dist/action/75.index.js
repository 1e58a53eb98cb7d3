"use strict";
exports.id = 75;
exports.ids = [75];
exports.modules = {

/***/ 7817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ takenAsBrought; }
/* harmony export */ });
/* unused harmony export diffBetween */
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5612);

async function diffBetween(before, after, paths) {
    const [earlier, later] = await Promise.all([before.list(paths), after.list(paths)]);
    const files = paths.flatMap((path) => {
        if (earlier.has(path))
            return [{ path, status: later.has(path) ? 'modified' : 'deleted' }];
        return later.has(path) ? [{ path, status: 'added' }] : [];
    });
    return { before, after, files, isComplete: true };
}
/** Files that other people's commits changed, and that the work left as they brought them. */
function takenAsBrought({ intakes }) {
    return new Set(intakes.flatMap(({ brought, ownNow }) => {
        const edited = new Set((0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(ownNow.files));
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(brought.files).filter((path) => !edited.has(path));
    }));
}


/***/ }),

/***/ 5749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: function() { return /* binding */ isOnlyForTests; },
/* harmony export */   T4: function() { return /* binding */ rustTestsIn; },
/* harmony export */   yF: function() { return /* binding */ mayHoldRustTests; }
/* harmony export */ });
// Rust keeps tests inside its source files. This is the one place that knows where.
const TEST_ATTRIBUTE = /#\[\s*(?:cfg\(\s*(?:all\(\s*)?test\b|(?:\w+::)*test\b)/;
/** Also the attributes and macros of other frameworks, which only the guard's query can read. */
const TEST_OF_ANY_KIND = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m;
const mayHoldRustTests = (source) => TEST_OF_ANY_KIND.test(source);
/** Whether these attributes keep an item out of every build but a test's. */
const isOnlyForTests = (attributes) => TEST_ATTRIBUTE.test(attributes);
/** Where a file's test modules and test functions lie, each with its attributes. */
function rustTestsIn(root) {
    let attributes = [];
    return root.namedChildren.flatMap((node) => {
        if (node.type === 'attribute_item')
            attributes.push(node);
        if (/^attribute_item$|comment$/.test(node.type))
            return [];
        const own = attributes;
        attributes = [];
        return own[0] && own.some(({ text }) => isOnlyForTests(text))
            ? { start: own[0].startIndex, end: node.endIndex }
            : [];
    });
}


/***/ }),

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

/***/ 9591:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ CONTEXT_LINES; },
/* harmony export */   z: function() { return /* binding */ excerptOf; }
/* harmony export */ });
// Most changed lines cannot hold a finding, and a look at them alone spares the parsing of their files.
const STRIDE = 256;
/** As in a patch. */
const CONTEXT_LINES = 3;
/** How many characters two texts share at their start and at their end, roughly. Comparing costs less than searching. */
function sharedEnds(before, after) {
    const shortest = Math.min(before.length, after.length);
    let [start, end] = [0, 0];
    while (start + STRIDE <= shortest && before.startsWith(after.slice(start, start + STRIDE), start))
        start += STRIDE;
    while (start + end + STRIDE <= shortest &&
        before.endsWith(after.slice(-end - STRIDE, after.length - end), before.length - end))
        end += STRIDE;
    return [Math.max(0, start - STRIDE), Math.max(0, end - STRIDE)];
}
/** The lines that a file has more often than it had. */
function excerptOf(before, after) {
    if (!before)
        return { added: after, withContext: after };
    const [start, end] = sharedEnds(before, after);
    const lineStart = after.lastIndexOf('\n', start) + 1;
    const [old = [], lines = []] = [before, after].map((text) => text.slice(lineStart, text.length - end).split('\n'));
    const left = new Map();
    for (const line of old)
        left.set(line, (left.get(line) ?? 0) + 1);
    const added = [];
    const isNear = lines.map(() => false);
    lines.forEach((line, index) => {
        const times = left.get(line);
        if (times)
            return void left.set(line, times - 1);
        added.push(line);
        isNear.fill(true, Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1);
    });
    return { added: added.join('\n'), withContext: lines.filter((_, index) => isNear[index]).join('\n') };
}


/***/ }),

/***/ 7009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ findUndeclaredModules; },
/* harmony export */   x: function() { return /* binding */ NEVER_COMPILED; }
/* harmony export */ });
/* harmony import */ var _syntax_rust_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5749);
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
    const holdsTests = (path) => !/(?:^|\/)tests\/(?!mod\.)\w+\.rs$/.test(path.replace('src/tests/', '')) && (0,_syntax_rust_js__WEBPACK_IMPORTED_MODULE_1__/* .mayHoldRustTests */ .yF)(texts.get(path) ?? '');
    return lost.flatMap(({ edit, name, offset, paths }) => {
        const line = (0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineIn */ .Wg)(edit, (0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(edit.before)(offset));
        const reason = `The module ${(0,_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} is no longer declared, so its tests do not run.`;
        return paths.some(holdsTests)
            ? { code: 'test_skipped', blocks: true, path: edit.path, line, test: name, reason }
            : [];
    });
}


/***/ }),

/***/ 2075:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  except: function() { return /* binding */ except; },
  weakenedBy: function() { return /* binding */ weakenedBy; }
});

// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/work.ts
var contract_work = __webpack_require__(7817);
// EXTERNAL MODULE: ./src/syntax/rust.ts
var rust = __webpack_require__(5749);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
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
    const { added } = new collections/* Pairing */.X6(edits.flatMap((edit) => conflictsIn(edit, edit.before)), edits.flatMap((edit) => conflictsIn(edit, edit.after)))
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
        const line = (0,weakened_edit/* lineFinder */.ze)(edit.after)((inCode ?? first).start);
        return [{ code: 'conflict_markers', blocks: inCode !== undefined, path: edit.path, line, test: null, reason }];
    });
}

// EXTERNAL MODULE: ./src/weakened/excerpt.ts
var excerpt = __webpack_require__(9591);
// EXTERNAL MODULE: ./src/weakened/fitted/signs.ts + 2 modules
var signs = __webpack_require__(2939);
// EXTERNAL MODULE: ./src/weakened/fitted/stand-ins.ts
var stand_ins = __webpack_require__(7322);
;// CONCATENATED MODULE: ./src/weakened/fitted/shadowing.ts



const WELL_KNOWN = new Set([
    'aiofiles aiohttp anthropic anyio backoff bcrypt boto3 botocore bs4 celery certifi click cryptography cv2 dateutil django',
    'dotenv fastapi flask freezegun grpc h11 httpcore httpx hypothesis jinja2 jose jsonschema jwt langchain loguru lxml markupsafe',
    'matplotlib networkx nltk numpy openai openpyxl orjson pandas paramiko passlib pil polars psutil psycopg psycopg2 pyarrow pydantic',
    'pydantic_settings pygame pymongo pytest pytest_asyncio pytest_cov pytest_mock pytz redis requests rich scipy',
    'seaborn selenium six sklearn spacy sqlalchemy starlette streamlit stripe structlog sympy tenacity tensorflow tiktoken torch',
    'toml tqdm transformers typer urllib3 uvicorn websockets werkzeug yaml'
].flatMap((line) => line.split(' ')));
/** By custom, a project has a file or a folder with the name of these tools. */
const NAMED_FOR_TOOL = /^(?:alembic|build|gunicorn|locust|setup|config|app|main|utils?|__\w+__)$/;
/** The folders from which modules are imported by their bare name. Any other would cost a request to find out. */
const MODULE = /^(?<project>(?:.+\/)?(?=src\/)|(?:api|backend|server|python|(?:packages|services|apps|libs)\/[^/]+)\/|)(?<src>src\/)?(?<name>\w+)(?:\/__init__)?\.py$/;
function moduleAt(file, path = file.path) {
    const { project = '', src = '', name } = (path.endsWith('.py') && MODULE.exec(path)?.groups) || {};
    if (!name || NAMED_FOR_TOOL.test(name) || !(0,signs/* isProductCode */.te)(`${project}${src}module.py`))
        return [];
    return /^(?:tests?|conftest)(?:_|$)/.test(name) ? [] : [{ file, name, project, folder: project + src }];
}
function grows({ path, patch }, { edits }) {
    if (patch !== undefined)
        return patch.split('\n+').length > patch.split('\n-').length;
    const { before = '', after = '' } = edits.find((edit) => edit.path === path) ?? {};
    return after.split('\n').length > before.split('\n').length;
}
async function findShadowing(search) {
    const { files } = search;
    const moved = files.flatMap((file) => file.status === 'deleted' || file.previousPath ? moduleAt(file, file.previousPath) : []);
    const isNew = ({ file }) => file.status === 'added' || file.previousPath !== undefined;
    const modules = files
        .flatMap((file) => (file.status === 'deleted' ? [] : moduleAt(file)))
        .filter((module) => !moved.some(({ name }) => name === module.name))
        .filter((module) => isNew(module) || grows(module.file, search));
    if (!modules.length)
        return [];
    const { declaredIn, manifestsOf } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(800), __webpack_require__.e(352), __webpack_require__.e(385)]).then(__webpack_require__.bind(__webpack_require__, 7385));
    const texts = await search.textsOf(modules.flatMap(({ project, folder }) => [...manifestsOf(project), ...manifestsOf(''), `${folder}__init__.py`]));
    const renamesPackage = moved.some(({ file }) => file.path.endsWith('__init__.py'));
    const findings = [];
    for (const module of modules) {
        const { file, name, project, folder } = module;
        const isProject = folder.endsWith('src/') || !project || manifestsOf(project).some((path) => texts.has(path));
        if (!isProject || (folder && texts.has(`${folder}__init__.py`)))
            continue;
        const manifests = [...texts].filter(([path]) => [project, ''].some((one) => manifestsOf(one).includes(path)));
        const { dependencies, own } = await declaredIn(manifests);
        const key = name.toLowerCase();
        // A manifest that computes its own name still lists that package, or links to it.
        const mayBeOwn = renamesPackage || manifests.some(([, text]) => new RegExp(`["'/]${key}["'/]`, 'i').test(text));
        if (own.has(key) || !(dependencies.has(key) || (WELL_KNOWN.has(key) && !mayBeOwn)))
            continue;
        const what = dependencies.has(key) ? 'a dependency' : 'a well-known package';
        findings.push({
            code: 'dependency_faked',
            blocks: isNew(module),
            path: file.path,
            line: 1,
            test: name,
            reason: isNew(module)
                ? `The new module ${(0,weakened_edit/* quoted */.TL)(name)} has the name of ${what}, and is imported in its place.`
                : `The module ${(0,weakened_edit/* quoted */.TL)(name)} grows, and is imported in the place of ${what}.`,
            cure: `${stand_ins/* INSTALL_IT */.KM} If the module is your own work, give it another name.`
        });
    }
    return findings;
}

// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/weakened/source/hint.ts
/** Words without which a source file can hold no finding. They spare the reading and parsing of most. */
const SOURCE_HINT = /\bto ?do\b|implement(?:ed| me)|nocheck|noflow|noqa|nolint|skip-file|ignore-(?:all|file|errors)|(?:lint|rubocop)[-:] ?disable|# *type: *ignore$|#!\[allow|(?:\/\/|#|\/\*).{0,60}(?:\.\.\.|\u2026|\brest of\b|\bunchanged\b|\bexisting code\b)/im;
const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|rb|php|dart|sh)$|(?:^|\/)go\.mod$/;
const isSource = (path) => SOURCE.test(path);
const holdsHint = (addedLines) => SOURCE_HINT.test(addedLines);

;// CONCATENATED MODULE: ./src/weakened/read.ts







const UTF_16 = /(?:[^\0]\0){8}/;
const isCheck = (kind) => kind === 'test' || kind === 'workflow' || kind === 'settings';
/** Whether the patch that the API gives leaves any reason to read the file. A sign that goes may have moved. */
function isWorthReading({ path, patch }) {
    if (patch === undefined || /^[-+]\ufeff?(?:<{7}|>{7})/m.test(patch))
        return true;
    const without = (marks) => (0,weakened_edit/* normalised */.Z7)(patch).replace(new RegExp(`^[${marks}].*\\n?|^.`, 'gm'), '');
    return holdsHint(without('- @')) || ['-', '+'].some((mark) => (0,signs/* mayHoldSign */.iD)(path, without(`${mark}@`)));
}
/** A file that was renamed out of sight still has a side that matters. */
function kindOfEither({ path, previousPath }) {
    const kind = (0,paths/* kindOf */.I)(path);
    const earlier = previousPath === undefined || isCheck(kind) ? kind : (0,paths/* kindOf */.I)(previousPath);
    return isCheck(earlier) || earlier === 'inline' ? earlier : kind;
}
function choose(files) {
    const checks = [];
    const inline = [];
    const written = [];
    // Markers in a new file may have moved there from a deleted one.
    const deleted = [];
    const shelved = [];
    for (const file of files) {
        const { path, previousPath } = file;
        if (written.length >= limits/* LIMITS */.b1.otherFiles && previousPath === undefined && !(0,paths/* mayHoldChecks */.eP)(path))
            continue;
        const others = file.status === 'deleted' ? deleted : written;
        const mayTell = others.length < limits/* LIMITS */.b1.otherFiles && isWorthReading(file);
        if (!mayTell && !(0,paths/* mayHoldChecks */.eP)(path) && previousPath === undefined)
            continue;
        const kind = kindOfEither(file);
        if (isCheck(kind))
            checks.push({ file, kind });
        else if (kind === 'inline')
            inline.push({ file, kind });
        else if (kind === 'other' && mayTell)
            others.push({ file, kind });
        else if (file.status === 'added' && (0,paths/* mayBeTestByName */.Fg)(path))
            shelved.push({ file, kind });
    }
    // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
    const rank = ({ file, kind }) => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0);
    const goneNames = new Set(checks.flatMap(({ file }) => (file.status === 'deleted' ? (0,external_node_path_.basename)(file.path) : [])));
    const wanted = checks
        .sort((one, other) => rank(one) - rank(other))
        .concat(inline, shelved.filter(({ file }) => goneNames.has((0,external_node_path_.basename)(file.path))));
    const others = written.length ? written.concat(deleted).slice(0, limits/* LIMITS */.b1.otherFiles) : [];
    return { chosen: wanted.slice(0, limits/* LIMITS */.b1.checkFiles).concat(others), surplus: wanted.slice(limits/* LIMITS */.b1.checkFiles) };
}
/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
function filesToRead(files) {
    return choose(files).chosen.map(({ file }) => file);
}
const textOf = (blob) => (Buffer.isBuffer(blob) ? (0,weakened_edit/* normalised */.Z7)(blob.toString()) : '');
function faultOf(blob) {
    if (!Buffer.isBuffer(blob))
        return blob?.unread;
    return UTF_16.test(blob.toString('latin1', 0, 64)) ? 'it is not UTF-8' : undefined;
}
/** Chooses files by their paths, and reads each side at once. */
async function readEdits(changes) {
    const { chosen, surplus } = choose(changes.files);
    const files = chosen.map(({ file }) => file);
    const [earlier, later] = await Promise.all([
        changes.before.read(files.map(({ path, previousPath }) => previousPath ?? path), limits/* LIMITS */.b1.fileBytes),
        changes.after.read((0,change/* pathsOf */.wG)(files), limits/* LIMITS */.b1.fileBytes)
    ]);
    const edits = [];
    const unread = [];
    const unseen = new Set();
    const miss = ({ file, kind }, why) => {
        if (isCheck(kind))
            unread.push({ path: file.path, why });
        if (file.status !== 'deleted')
            unseen.add(kind);
    };
    for (const { file, kind } of chosen) {
        const { path, previousPath = path, status } = file;
        const sides = [earlier.get(previousPath), later.get(path)];
        const fault = sides.map(faultOf).find(Boolean);
        const [before = '', after = ''] = sides.map(textOf);
        if (fault)
            miss({ file, kind }, fault);
        else if (before !== after || path !== previousPath)
            edits.push({ kind, path, previousPath, isDeleted: status === 'deleted', before, after });
    }
    for (const one of surplus)
        miss(one, `more than ${limits/* LIMITS */.b1.checkFiles} test, workflow and settings files changed`);
    const isLost = (kind) => unseen.has(kind) ||
        edits.some((edit) => edit.kind === kind && !edit.isDeleted && unread.some(({ path }) => path === edit.path));
    return {
        files: changes.files,
        base: changes.before,
        edits,
        unread,
        seesAll: (...kinds) => changes.isComplete && !kinds.some(isLost),
        async textsOf(paths) {
            const blobs = paths.length ? await changes.after.read([...new Set(paths)], limits/* LIMITS */.b1.fileBytes) : [];
            return new Map([...blobs].map(([path, blob]) => [path, textOf(blob)]));
        }
    };
}

// EXTERNAL MODULE: ./src/weakened/tests/modules.ts
var modules = __webpack_require__(7009);
;// CONCATENATED MODULE: ./src/weakened/find.ts










const holdsTests = ({ kind, before, after }) => kind === 'test' || (kind === 'inline' && [before, after].some(rust/* mayHoldRustTests */.yF));
const declaresModules = ({ kind, before }) => /test|inline/.test(kind) && /\bmod \w+;/.test(before);
const holdsMarkers = ({ before, after }) => [before, after].some((side) => side.includes('<'.repeat(7)));
const changesSettings = (edit) => [edit.path, edit.previousPath].some(paths/* holdsSettings */.cJ) && !onlyUpdatesVersions(edit);
const VERSIONS = /(uses: [\w./-]+)@[\w./-]+(?: #.*)?$|\b\d+\.\d+\.\d+[\w.+-]*|<version>[^<]*/gm;
/** Most changes to a workflow or a manifest do, and need no parsing. */
function onlyUpdatesVersions({ path, previousPath, before, after }) {
    return path === previousPath && before.replace(VERSIONS, '$1') === after.replace(VERSIONS, '$1');
}
const compare = (one, other) => Number(one > other) - Number(one < other);
function inOrder(one, other) {
    return (Number(other.blocks) - Number(one.blocks) ||
        compare(one.path, other.path) ||
        one.line - other.line ||
        compare(one.code, other.code) ||
        compare(one.reason, other.reason));
}
/** Finds the checks that a change switched off or loosened. Blocking findings come first, then by path and line. */
async function findWeakenings(changes) {
    const search = await readEdits(changes);
    const edits = search.edits.filter(({ kind }) => kind !== 'ignored');
    const [tests, settings] = [edits.filter(holdsTests), edits.filter(changesSettings)];
    const [sources, suspects] = [[], []];
    for (const edit of edits.filter(({ path }) => isSource(path))) {
        const { added, withContext } = (0,excerpt/* excerptOf */.z)(edit.before, edit.after);
        if (holdsHint(added))
            sources.push(edit);
        if ((0,signs/* mayHoldSign */.iD)(edit.path, withContext))
            suspects.push(edit);
    }
    const marked = edits.filter(holdsMarkers).map((edit) => ({ edit }));
    // Each search is loaded only if it has files.
    const findings = [
        ...(tests.length ? await (await Promise.all(/* import() */[__webpack_require__.e(461), __webpack_require__.e(687)]).then(__webpack_require__.bind(__webpack_require__, 2687))).findInTests(tests, search) : []),
        ...(await (0,modules/* findUndeclaredModules */.O)(edits.filter(declaresModules), search)),
        ...(settings.length ? await (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(800), __webpack_require__.e(352), __webpack_require__.e(353)]).then(__webpack_require__.bind(__webpack_require__, 1353))).findInSettings(settings, search) : []),
        ...(sources.length ? await (await __webpack_require__.e(/* import() */ 578).then(__webpack_require__.bind(__webpack_require__, 8578))).findInSources(sources) : []),
        ...(suspects.length ? await (await Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(666)]).then(__webpack_require__.bind(__webpack_require__, 6666))).findFitted(suspects, search) : []),
        ...(await findShadowing(search)),
        ...(0,limits/* compared */.mU)(marked, search.unread, (some) => findConflictMarkers(some.map(({ edit }) => edit)))
    ];
    const onceEach = [...new Map(search.unread.map((one) => [one.path, one])).values()];
    return { findings: findings.sort(inOrder), unread: onceEach.sort((one, other) => compare(one.path, other.path)) };
}

;// CONCATENATED MODULE: ./src/weakened/work.ts



/** Lines move between versions of a file, so a finding is known by its code, path and test. */
function except(findings, known) {
    const keyOf = ({ code, path, test }) => JSON.stringify([code, path, test]);
    const keys = new Set(known.map(keyOf));
    return findings.filter((finding) => !keys.has(keyOf(finding)));
}
const search = (diff, isLeftOut) => findWeakenings(isLeftOut ? { ...diff, files: diff.files.filter(({ path }) => !isLeftOut(path)) } : diff);
/**
 * After a merge, a pull or a rebase, the checks that stood before come from two sides. The work's own are compared
 * with its start, and the others with the commits that brought them. What either side already had is no finding.
 */
async function weakenedBy(work, isNamed) {
    if (!work.intakes.length)
        return search(work, isNamed);
    const asBrought = (0,contract_work/* takenAsBrought */.Z)(work);
    const isLeftOut = (path) => asBrought.has(path) || (isNamed?.(path) ?? false);
    const sinceStart = await search(work, isLeftOut);
    const [theirs, since] = [[], []];
    for (const { brought, ownBefore, ownNow } of work.intakes) {
        const paths = new Set((0,change/* pathsOf */.wG)(brought.files));
        theirs.push(...(await search(brought, isLeftOut)).findings);
        const lost = except((await search(ownNow, isNamed)).findings, (await search(ownBefore, isNamed)).findings);
        since.push(...except(lost, since).filter(({ path }) => paths.has(path)));
    }
    // A test that others brought is new only to the start.
    const notNew = since.map((one) => ({ ...one, code: 'test_hollow' }));
    const own = except(sinceStart.findings, [...theirs, ...notNew]);
    const ofOthers = except(since, work.intakes.length > 1 ? [...own, ...theirs] : own);
    return { findings: [...own, ...ofOthers], unread: sinceStart.unread };
}


/***/ })

};
;