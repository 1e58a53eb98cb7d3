"use strict";
exports.id = 888;
exports.ids = [888,619];
exports.modules = {

/***/ 623:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: function() { return /* binding */ folderNamed; },
/* harmony export */   EB: function() { return /* binding */ anyOf; },
/* harmony export */   ch: function() { return /* binding */ fileNamed; }
/* harmony export */ });
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
/** Matches a path whose last part is, as a whole, one of these. */
const fileNamed = (...patterns) => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})$`);
/** Matches a path that lies below a folder with one of these names. */
const folderNamed = (...patterns) => new RegExp(`(?:^|/)(?:${anyOf(...patterns).source})/`);


/***/ }),

/***/ 7711:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: function() { return /* binding */ resemblesTest; },
/* harmony export */   Jo: function() { return /* binding */ isOfTests; },
/* harmony export */   hl: function() { return /* binding */ FIXTURES; },
/* harmony export */   kp: function() { return /* binding */ roleOf; }
/* harmony export */ });
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(623);

const FIXTURES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/(?:__|test[_-]?)?[fF]ixtures?(?:__)?|test[_-]?data|__snapshots__/), /\.(?:snap|golden)$/);
const TEST_FOLDER = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/[tT]ests?|__tests?__|__mocks__|e2e|cypress|\w+\.Tests/, /(?:unit|integration|functional|acceptance|smoke|regression|e2e|ui|api|browser|system)[_-]?[tT]ests?/, /tests?[_-]?(?:utils?|helpers?|support|lib|common|setup|cases|suite|assets|files|resources|unit|integration|e2e)/, /(?<=src\/)[a-z]+Test/);
const SOURCE_FOLDER = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/src|lib|app|pkg|internal/);
/** These are a test's only outside the sources, where a package may ship a parser's `spec/` or a `test_runner.py`. */
const TEST_OUTSIDE_SOURCES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/test_[^/]*\.py/), /^tests?\.[cm]?[jt]s$/);
const HELPER_OUTSIDE_SOURCES = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .folderNamed */ .Aq)(/specs?/), /^testing\//);
const TEST_FILE = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/[^/]*\.(?:test|spec|cy|e2e|e2e-spec)(?:-d)?\.[cm]?[jt]sx?/, /tests\.py|[^/]*_test\.go|Test[A-Z]\w*\.java|\w*(?:Tests?|TestCase|IT)\.java/, /(?:test_[^/]*|[^/]*_(?:tests?|spec))\.(?:rb|exs|cc?|cpp|dart|php|lua|zig|sh)/, /\w*(?:Tests?|Spec)\.(?:kt|cs|php|swift|scala|groovy)|[^/]*\.(?:bats|feature)/);
const DATA_OF_TEST = /\.test\.[^/]+$/;
const RESEMBLES_TEST = /(?:^|[/._-])(?:test|specs?\b|cy\b|e2e)|[a-z](?:Test|Spec)/;
const RUNNER_SETTINGS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8|wdio)[\w.-]*\.(?:conf|config|setup|workspace)\.[\w.-]+/, /(?:setup[-_.]?[tT]ests?|tests?[-_.]setup)\.\w+|\.(?:mocha|nyc|c8|tap|coverage)rc[\w.]*|\.rspec|phpunit\.xml[\w.]*/, /conftest\.py|noxfile\.py|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|nextest\.toml/, /run[-_]?tests?(?:\.\w+)?|tests?(?:\.(?:sh|bash|bat|cmd|ps1))?|test[-_][\w-]+\.sh/);
const MANIFEST = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/(?:package|composer|deno)\.jsonc?|(?:pyproject|Cargo)\.toml|setup\.(?:cfg|py)|pom\.xml|build\.gradle(?:\.kts)?/, /go\.(?:mod|sum|work)|Gemfile|Pipfile|[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pnpm-workspace\.yaml/, /[^/]*(?:\.lockb?|\.lockfile|[.-]lock\.(?:json|ya?ml)|\.gemspec|\.csproj|\.versions\.toml)|npm-shrinkwrap\.json/), /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/);
const STAYS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(/\.(?:md|mdx|markdown|rst|adoc)$|^(?:docs?|documentation)\/|^\.[^/]+\//, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/\.(?!env)[^/]*/), (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNamed */ .ch)(/(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|NEWS|CODEOWNERS)(?:[-_]\w+)?(?:\.txt)?/));
/** Whether what the file holds could change its role, as for `src/openapi-spec.js` or `test/cart.js`. */
const resemblesTest = (path) => RESEMBLES_TEST.test(path);
/** The one place that gives a path its role. `declaresTests` settles it for a path that only resembles a test's. */
function roleOf(path, declaresTests = false) {
    if (/(?:^|\/)\.gitignore$/.test(path))
        return 'stays';
    const isShipped = /(?:^|\/)src\/main\//.test(path);
    if (!isShipped && FIXTURES.test(path))
        return 'helper';
    if (MANIFEST.test(path))
        return 'manifest';
    if (RUNNER_SETTINGS.test(path))
        return 'settings';
    const otherwise = STAYS.test(path) ? 'stays' : 'code';
    if (isShipped)
        return otherwise;
    const isOutsideSources = !SOURCE_FOLDER.test(path);
    const isHelper = TEST_FOLDER.test(path) || DATA_OF_TEST.test(path) || (isOutsideSources && HELPER_OUTSIDE_SOURCES.test(path));
    const isFoundByName = TEST_FILE.test(path) || ((isHelper || isOutsideSources) && TEST_OUTSIDE_SOURCES.test(path));
    if (isFoundByName || (declaresTests && resemblesTest(path)))
        return 'test';
    return isHelper ? 'helper' : otherwise;
}
const isOfTests = (role) => role === 'test' || role === 'helper' || role === 'settings';


/***/ }),

/***/ 7817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ diffBetween; },
/* harmony export */   Z: function() { return /* binding */ takenAsBrought; }
/* harmony export */ });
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

/***/ 4203:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ ignoredFiles; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const INSTALLED = /^(?:node_modules|bower_components|vendor|\.?venv|env|site-packages|Pods|deps|\.git|\.tox|\.nox|\.yarn)$/;
/** A virtual environment and a cache say what they are, whatever their names. */
const SIGNS_OF_INSTALLED = ['pyvenv.cfg', 'CACHEDIR.TAG'];
function filesBelow(root, folder, isLeftOut) {
    if (isLeftOut((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)) || SIGNS_OF_INSTALLED.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name))))
        return [];
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true }).flatMap((entry) => entry.isDirectory() ? filesBelow(root, `${folder}${entry.name}/`, isLeftOut) : folder + entry.name);
    }
    catch {
        // It belongs to another user, or was removed meanwhile.
        return [];
    }
}
/** The files that git ignores, outside installed dependencies and the folders that `leftOut` names. */
async function ignoredFiles(git, leftOut) {
    const isLeftOut = (name) => INSTALLED.test(name) || (leftOut?.test(name) ?? false);
    const listed = [];
    // Git names a wholly ignored folder without walking it.
    await git.eachRecord(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'], (path) => {
        if (!path.split('/').slice(0, -1).some(isLeftOut))
            listed.push(path);
        return true;
    });
    return [...new Set(listed.flatMap((path) => (path.endsWith('/') ? filesBelow(git.root, path, isLeftOut) : path)))];
}


/***/ }),

/***/ 9892:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ hunksOf; }
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6563);

/** Past this, a file counts as written anew, since the search takes time by the square of the edits. */
const MOST_EDITS = 3000;
function hunksOf(before, after) {
    const [old = '', now = ''] = [before, after].map((text) => text && text.replaceAll('\r\n', '\n').replace(/\n?$/, '\n'));
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .structuredPatch */ .YB)('', '', old, now, '', '', { context: 0, maxEditLength: MOST_EDITS });
    if (!patch)
        return [{ oldLine: 1, line: 1, removed: old.split('\n').slice(0, -1), added: now.split('\n').slice(0, -1) }];
    return patch.hunks.map(({ oldStart, newStart, lines }) => {
        const marked = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []));
        return { oldLine: oldStart, line: newStart, removed: marked('-'), added: marked('+') };
    });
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

/***/ 5550:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyAndProve: function() { return /* binding */ verifyAndProve; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var evidence = __webpack_require__(704);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/sources/files.ts
var sources_files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git/proof-folder.ts
var proof_folder = __webpack_require__(640);
// EXTERNAL MODULE: ./src/sources/git/uncommitted.ts + 1 modules
var uncommitted = __webpack_require__(2993);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/contract/change.ts
var contract_change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/roles.ts
var roles = __webpack_require__(7711);
// EXTERNAL MODULE: ./src/sources/git/git.ts
var git = __webpack_require__(753);
// EXTERNAL MODULE: ./src/sources/git/index-entries.ts
var index_entries = __webpack_require__(8600);
// EXTERNAL MODULE: ./src/syntax/lines.ts
var lines = __webpack_require__(9892);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var edit = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/weakened/tests/read.ts + 12 modules
var read = __webpack_require__(7461);
;// CONCATENATED MODULE: ./src/verify/plan/declared-tests.ts




const ANY_TEXT = '\0';
const PLACEHOLDER = /\$\{[^}]*\}|\$[\w.#]+|%[psdifjoO#$]|\{\w*\}/g;
function namesOf({ name, header, signature }, grammar) {
    if (grammar === 'java')
        return [name, ...(/@DisplayName\(\s*"([^"]+)"/.exec(header)?.slice(1) ?? [])];
    if (grammar !== 'tsx' && grammar !== 'typescript')
        return [name];
    const isLiteral = signature.endsWith('"') && !/['"`] *\+|\+ *['"`]/.test(name);
    return [name, isLiteral ? name.replace(PLACEHOLDER, ANY_TEXT) : ANY_TEXT];
}
/** None for a language that is not known, or a file that is past a limit. */
async function testsDeclaredIn(path, text) {
    const grammar = (0,paths/* grammarOf */.Le)(path);
    if (!grammar || !text || text.length > limits/* LIMITS */.b1.fileBytes)
        return [];
    const { code = '', units = [] } = (await (0,read.readOutline)(grammar, text).catch(() => undefined)) ?? {};
    const [lineAt, lines] = [(0,edit/* lineFinder */.ze)(code), text.split('\n')];
    return units
        .filter(({ kind }) => kind === 'test')
        .map((unit) => ({
        title: unit.title,
        suites: (0,read.lineage)(unit)
            .slice(1, -1)
            .map(({ name }) => name),
        names: namesOf(unit, grammar),
        line: lineAt(unit.start),
        text: lines.slice(lineAt(unit.start) - 1, unit.endLine).join('\n')
    }));
}
const lastLineOfTest = ({ line, text }) => line + text.split('\n').length - 1;

// EXTERNAL MODULE: ./src/contract/work.ts
var contract_work = __webpack_require__(7817);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
;// CONCATENATED MODULE: ./src/sources/git/converted.ts





/**
 * Each file's bytes as a checkout would write them, with its line ends, its encoding and its filter.
 * The blobs may have come from the API, so git gets an object store and an index of its own.
 */
function asCheckedOut(git, blobs) {
    const paths = [...blobs.keys()];
    if (!paths.length)
        return Promise.resolve(new Map());
    return (0,sources_files/* inScratchFolder */.ye)(async (folder) => {
        const variables = { GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(folder, 'objects'), GIT_INDEX_FILE: (0,external_node_path_.join)(folder, 'index') };
        (0,external_node_fs_.mkdirSync)(variables.GIT_OBJECT_DIRECTORY);
        const copies = [...blobs.values()].map((bytes, index) => {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, String(index)), bytes);
            return `${(0,external_node_path_.join)(folder, String(index))}\n`;
        });
        const ids = await git.read(['hash-object', '-w', '--no-filters', '--stdin-paths'], (text) => (0,output/* records */.V0)(text, '\n'), {
            variables,
            input: copies.join('')
        });
        const input = paths.map((path, index) => `100644 ${ids[index]}\t${path}\0`).join('');
        await git.bytes(['update-index', '-z', '--index-info'], { variables, input });
        // Unless a filter is marked as required, git only mentions its failure, and writes the file as it is stored.
        const onWarnings = (text) => {
            const failure = /^error: (.*)/m.exec(text)?.[1];
            if (failure)
                throw new unavailable/* Unavailable */.$P('git', `git could not convert an old file: ${failure}`);
        };
        await git.bytes(['checkout-index', '--all', `--prefix=${folder}/out/`], { variables, onWarnings });
        return new Map(paths.map((path) => [path, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'out', path))]));
    });
}

// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/verify/swap/disk.ts
var disk = __webpack_require__(3852);
;// CONCATENATED MODULE: ./src/verify/unprovable.ts
/** Why the proof cannot be made. The message completes "The change could not be proved, because". */
class Unprovable extends Error {
    obstacle;
    constructor(obstacle, message) {
        super(message);
        this.obstacle = obstacle;
    }
}

;// CONCATENATED MODULE: ./src/verify/plan/versions.ts















const LIMIT_BYTES = 64 * 2 ** 20;
const textOfState = (state) => (0,edit/* normalised */.Z7)(state?.bytes.toString() ?? '');
const outOfReach = (why) => new Unprovable('out_of_reach', why);
/** For each file, the tree that holds it without this work, and with all that the work took in from others. */
function oldTreeOf({ intakes: [intake], before }) {
    const [theirs, ours] = [intake?.brought, intake?.ownBefore].map((diff) => new Set((0,contract_change/* pathsOf */.wG)(diff?.files ?? [])));
    return (path) => (intake && theirs?.has(path) && !ours?.has(path) ? intake.ownNow.before : before);
}
async function ignoredAmong(git, paths) {
    // Git refuses a path that lies behind a link.
    const input = paths.flatMap((path) => ((0,disk/* obstacleAbove */.hi)(git.root, path) ? [] : `./${path}\0`)).join('');
    const ignored = input ? await git.read(['check-ignore', '-z', '--stdin'], output/* records */.V0, { input, mayDecline: true }) : [];
    return new Set(ignored.map((path) => path.slice(2)));
}
/** Where letter case is ignored, a renamed file answers to its old name too. Only its folder knows the true one. */
function statesOnDisk(root, paths) {
    const spellings = (0,lists/* groupBy */.$z)(paths, (path) => path.toLowerCase());
    const isSpeltSo = (path) => [...(0,contract_change/* foldersAbove */.Zv)(path), path].every((one) => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, (0,external_node_path_.dirname)(one))).includes((0,external_node_path_.basename)(one)));
    return new Map(paths.map((path) => {
        const state = (0,disk/* stateOnDisk */.wE)(root, path);
        return [path, state && (spellings.get(path.toLowerCase())?.length === 1 || isSpeltSo(path)) ? state : undefined];
    }));
}
function bytesOf(path, blob) {
    if (!Buffer.isBuffer(blob))
        throw outOfReach(`the old ${path} cannot be had: ${blob?.unread ?? 'it is a submodule'}`);
    // Its filter would fetch it.
    if (blob.length < 200 && blob.includes('version https://git-lfs', 0, 'latin1'))
        throw outOfReach(`the old ${path} is in Git LFS`);
    return blob;
}
async function oldStates(git, work, onDisk) {
    const stored = [];
    for (const [tree, paths] of (0,lists/* groupBy */.$z)(onDisk.keys(), oldTreeOf(work))) {
        const [modes, blobs] = await Promise.all([tree.list(paths), tree.read(paths, LIMIT_BYTES)]);
        for (const [path, mode] of modes)
            stored.push({ path, mode, bytes: bytesOf(path, blobs.get(path)) });
    }
    const converted = await asCheckedOut(git, new Map(stored.flatMap(({ path, mode, bytes }) => (mode === 'link' ? [] : [[path, bytes]]))));
    return new Map(stored.map(({ path, mode, bytes }) => {
        const now = onDisk.get(path);
        const plain = now && !now.isLink ? now.permissions & 0o666 : 0o644;
        const permissions = mode === 'executable' ? plain | ((plain & 0o444) >> 2) : plain;
        return [path, { bytes: converted.get(path) ?? bytes, isLink: mode === 'link', permissions }];
    }));
}
/** What the file holds decides where its path only resembles a test's. Data goes by a test of its name beside it. */
async function roleOfFile(root, path, sides) {
    const role = (0,roles/* roleOf */.kp)(path);
    if (!(0,roles/* resemblesTest */.Fo)(path) || (role !== 'code' && role !== 'helper'))
        return role;
    if (!(0,paths/* grammarOf */.Le)(path)) {
        const stem = path.replace(/\.\w+$/, '');
        const isTest = (twin) => (0,roles/* roleOf */.kp)(twin) === 'test' && (0,disk/* statsIn */.Fp)(root, twin) !== undefined;
        return ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'py', 'go'].some((end) => isTest(`${stem}.${end}`))
            ? 'helper'
            : role;
    }
    // A source file of Rust is code with tests inside, unless it is all tests.
    if (role === 'code' && path.endsWith('.rs') && !/(?:^|[/_])tests?\.rs$/.test(path))
        return role;
    const declared = await Promise.all(sides.map((side) => testsDeclaredIn(path, textOfState(side))));
    return (0,roles/* roleOf */.kp)(path, declared.flat().length > 0);
}
/** The files of the work that may be swapped, and the manifests. */
async function readVersions(git, work, isLeftOut) {
    if (!work.isComplete)
        throw outOfReach('the API lists only some of its files');
    const asBrought = (0,contract_work/* takenAsBrought */.Z)(work);
    const changed = work.files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path));
    const own = [...new Set(changed)].filter((path) => !asBrought.has(path) && !isLeftOut(path));
    const submodule = [...(await (0,trees/* diskTree */.cF)(git.root).list(own))].find(([, mode]) => mode === 'submodule')?.[0];
    if (submodule)
        throw outOfReach(`it moves the submodule ${submodule}`);
    const ignored = await ignoredAmong(git, own);
    const onDisk = statesOnDisk(git.root, own.filter((path) => !ignored.has(path) && (0,roles/* roleOf */.kp)(path) !== 'stays'));
    const olds = await oldStates(git, work, onDisk);
    const versions = [];
    for (const [path, now] of onDisk) {
        const old = olds.get(path);
        if (!(0,disk/* isSameState */._G)(old, now))
            versions.push({ path, role: await roleOfFile(git.root, path, [old, now]), old, now });
    }
    // A test that was only renamed out of its runner's sight is no new code.
    const gone = versions.filter(({ role, old, now }) => (0,roles/* isOfTests */.Jo)(role) && old?.bytes.length && !now);
    const wasTest = ({ role, old, now }) => role === 'code' && !old && gone.some((one) => (0,disk/* isSameState */._G)(one.old, now));
    return versions.map((one) => (wasTest(one) ? { ...one, role: 'helper' } : one));
}

;// CONCATENATED MODULE: ./src/verify/plan/test-files.ts





/** The tests that the change added or edited. */
function changedTestsOf({ before, after }) {
    const known = new Set(before.tests.map(({ text }) => text));
    return after.tests.filter(({ text }) => !known.has(text));
}
/** All test files of a Go package share their declarations, so an edit outside a test may reach any of them. */
function editsSharedGo(before, after) {
    const outside = ({ text, tests }) => tests.reduce((rest, test) => rest.replace(test.text, ''), text).replace(/^import (?:\([^)]*\)|.*)|\/\/.*/gm, '');
    return (0,lines/* hunksOf */.H)(outside(before), outside(after)).some(({ removed }) => /\w/.test(removed.join('')));
}
/** `parts` are the tests of each side, where the file holds something else too. */
async function changedTestFile({ path, role, old, now }, parts = [old, now].map(textOfState)) {
    const sideOf = async (text) => ({ text, tests: await testsDeclaredIn(path, text) });
    const [before, after] = [await sideOf(textOfState(old)), await sideOf(textOfState(now))];
    const holdsTests = (role === 'test' || role === 'code') && (!(0,paths/* grammarOf */.Le)(path) || before.tests.length + after.tests.length > 0);
    const [oldPart = '', newPart = ''] = parts;
    const onlyGains = oldPart
        ? await (0,read.onlyAddsTests)(path, oldPart, newPart)
        : holdsTests || /\.rs$|__init__\.py$/.test(path);
    const isShared = !holdsTests || (path.endsWith('.go') && editsSharedGo(before, after));
    return { path, isShared, isEdited: !onlyGains, before, after };
}

// EXTERNAL MODULE: external "../grammars/web-tree-sitter.cjs"
var web_tree_sitter_cjs_ = __webpack_require__(2226);
// EXTERNAL MODULE: ./src/syntax/rust.ts
var rust = __webpack_require__(5749);
// EXTERNAL MODULE: ./src/contract/patterns.ts
var patterns = __webpack_require__(623);
;// CONCATENATED MODULE: ./src/verify/markers/language.ts
const isComment = ({ type }) => type.endsWith('comment');
const childrenOf = (node) => node.namedChildren.filter((child) => !isComment(child));
/** The children that follow the first colon, as the statements of a case do. */
function afterColon(node) {
    const colon = node.children.find(({ type }) => type === ':');
    return childrenOf(node).filter(({ startIndex }) => startIndex >= (colon?.endIndex ?? 0));
}
const inFrontOf = ({ startIndex }, text) => [{ at: startIndex, text }];
/** A statement without a semicolon takes in the comment after it. */
function endOfCode(node) {
    const last = node.children.findLast((child) => !isComment(child) && child.endIndex > child.startIndex);
    return last && /statement$|clause$/.test(node.type) ? endOfCode(last) : node.endIndex;
}
const around = (node, opening, closing) => [
    { at: node.startIndex, text: opening },
    { at: endOfCode(node), text: closing, closes: true }
];
/** On lines of its own after the file's last. */
const atEnd = (lines) => [{ at: Infinity, text: `\n${lines.join('\n')}\n` }];
function hasAncestor(node, fits) {
    return node.parent !== null && (fits(node.parent) || hasAncestor(node.parent, fits));
}

;// CONCATENATED MODULE: ./src/verify/markers/go.ts


const query = `
([
  (function_declaration body: (_) @block) (method_declaration body: (_) @block) (func_literal body: (_) @block)
  (if_statement consequence: (_) @block) (if_statement alternative: (block) @block) (for_statement body: (_) @block)
])
[(expression_case) (type_case) (communication_case) (default_case)] @block
`;
const GO_MARKERS = {
    name: 'Go',
    query,
    quiet: (0,patterns/* anyOf */.EB)(/^(?:panic|(?:\w+\.)*(?:s?log(?:ger)?|klog)\.\w+|fmt\.F?[pP]rint\w*)\(/, /^return (?:.*, )?(?:\w*[eE]rr\w*|\w+\.Err\w+|(?:fmt\.Errorf|errors\.\w+)\([^]*\))$/),
    statementsOf: (block) => (block.type === 'block' ? childrenOf(block) : afterColon(block)).flatMap((node) => node.type === 'statement_list' ? childrenOf(node) : node),
    // A plain flag would be a race, which -race reports.
    mark: (_, [first], { id, file }) => inFrontOf(first, `_pod${id}.Do(func() { _ = podos.Mkdir(${JSON.stringify(file)}, 0777) }); `),
    support(root, markers) {
        const at = root.descendantsOfType('package_clause')[0]?.endIndex ?? 0;
        return [
            { at, text: '; import (podos "os"; podsync "sync")' },
            ...atEnd(markers.map(({ id }) => `var _pod${id} podsync.Once`))
        ];
    }
};

;// CONCATENATED MODULE: ./src/verify/markers/java.ts


// A lambda's expression is no block here: whether it gives a value depends on types that only the compiler knows.
const java_query = `
[
  (method_declaration body: (_) @block) (constructor_declaration body: (_) @block) (lambda_expression body: (block) @block)
  (compact_constructor_declaration body: (_) @block) (if_statement consequence: (_) @block) (catch_clause body: (_) @block)
  (for_statement body: (_) @block) (enhanced_for_statement body: (_) @block)
  (while_statement body: (_) @block) (do_statement body: (_) @block)
  (switch_rule [(block) (expression_statement) (throw_statement)] @block) (switch_block_statement_group) @block
]
((if_statement alternative: (_) @block) (#not-match? @block "^if\\\\b"))
`;
/** Named like an inner class, so that what is compiled from it counts as built from this file. */
const classOf = (path, { id }) => `${external_node_path_.posix.parse(path).name}$Pod${id}`;
function givesValue(arm) {
    const holder = arm.parent?.type === 'switch_rule' ? arm.parent.parent?.parent?.parent : undefined;
    return (arm.type === 'expression_statement' &&
        !!holder &&
        !/^(?:block|\w+_body|\w+_group|(?:labeled|if|\w*for|while)_statement)$/.test(holder.type));
}
const JAVA_MARKERS = {
    name: 'Java',
    query: java_query,
    quiet: /^(?:throw\b|(?:this\.)?(?:log(?:ger)?|LOG(?:GER)?|System\.(?:out|err))\.\w+\(|\w+\.printStackTrace\()/,
    statementsOf(block) {
        if (!/^(?:block|constructor_body|switch_block_statement_group)$/.test(block.type))
            return [block];
        return childrenOf(block).filter(({ type }) => type !== 'switch_label' && type !== 'explicit_constructor_invocation');
    },
    mark(block, [first], marker, path) {
        const call = `${classOf(path, marker)}.fire(); `;
        return first.id === block.id
            ? around(block, `{ ${call}${givesValue(block) ? 'yield ' : ''}`, ' }')
            : inFrontOf(first, call);
    },
    // A class is set up once, at its first use, and needs no field in the user's own.
    support: (_, markers, path) => atEnd(markers.map((marker) => `final class ${classOf(path, marker)} { static { new java.io.File(${JSON.stringify(marker.file)}).mkdir(); } static void fire() {} }`))
};

;// CONCATENATED MODULE: ./src/verify/markers/javascript.ts


const javascript_query = `
([
  (function_declaration body: (_) @block) (function_expression body: (_) @block) (method_definition body: (_) @block)
  (generator_function body: (_) @block) (generator_function_declaration body: (_) @block) (arrow_function body: (_) @block)
  (if_statement consequence: (_) @block) (catch_clause body: (_) @block)
  (for_statement body: (_) @block) (for_in_statement body: (_) @block)
  (while_statement body: (_) @block) (do_statement body: (_) @block)
])
((else_clause (statement) @block) (#not-match? @block "^if\\\\b"))
[(switch_case) (switch_default)] @block
`;
const isDirective = (node) => node.type === 'expression_statement' && node.firstChild?.type === 'string';
const JAVASCRIPT_MARKERS = {
    name: 'JavaScript',
    query: javascript_query,
    quiet: (0,patterns/* anyOf */.EB)(/^throw\b|^(?:return )?(?:this\.)?(?:console|_?log(?:ger)?|debug|warn)\b[\w.?]*\(/, /^(?:return )?(?:(?:Promise\.)?reject\(|(?:next|cb|callback|done)\((?:e|err\w*|new \w*Error)\b)/),
    statementsOf(block) {
        if (/^switch_(?:case|default)$/.test(block.type))
            return afterColon(block);
        // A directive such as "use strict" counts only at the very start.
        return block.type === 'statement_block' ? childrenOf(block).filter((node) => !isDirective(node)) : [block];
    },
    mark(block, [first], { id }) {
        // V8 compiles this comparison to less than a test for truth.
        const marker = `_pod${id}===void 0&&(_pod${id}=_podFire${id}())`;
        if (first.id !== block.id)
            return inFrontOf(first, `${marker};`);
        return block.parent?.type === 'arrow_function'
            ? around(block, `(${marker},`, ')')
            : around(block, `{${marker};`, '}');
    },
    // Both declarations are hoisted. They are typed, so that a strict compiler takes them, in JavaScript too.
    support(_, markers, path) {
        const isTyped = /\.[cm]?tsx?$/.test(path);
        const global = isTyped ? '(globalThis as any)' : '(/** @type {any} */ (globalThis))';
        const fs = `${global}["process"]["getBuiltinModule"]("fs")`;
        return atEnd(markers.flatMap(({ id, file }) => [
            isTyped ? `var _pod${id}: any;` : `/** @type {any} */ var _pod${id};`,
            `function _podFire${id}() { ${fs}["mkdirSync"](${JSON.stringify(file)}, { recursive: true }); return true; }`
        ]));
    }
};

;// CONCATENATED MODULE: ./src/verify/markers/python.ts


const python_query = `
([
  (function_definition body: (_) @block) (lambda body: (_) @block) (elif_clause consequence: (_) @block)
  (else_clause body: (_) @block) (case_clause consequence: (_) @block) (except_clause (block) @block)
  (for_statement body: (_) @block) (while_statement body: (_) @block)
])
(if_statement condition: (_) @_if consequence: (_) @block (#not-match? @_if "TYPE_CHECKING$"))
`;
// Tests often patch `os`, and hardly ever the built-in module beneath it.
const SYSTEM = process.platform === 'win32' ? 'nt' : 'posix';
const CREATE = external_node_fs_.constants.O_CREAT | external_node_fs_.constants.O_WRONLY;
// A module may have a `globals` of its own, as a package with a globals.py does.
const GLOBALS = '__import__("builtins").globals()';
const HEADER_FIELDS = {
    if_statement: 'condition',
    while_statement: 'condition',
    for_statement: 'right',
    match_statement: 'subject'
};
const isDocstring = ({ type, namedChildCount, firstChild }) => type === 'expression_statement' && namedChildCount === 1 && /string$/.test(firstChild?.type ?? '');
const isSimple = ({ type }) => !HEADER_FIELDS[type] && !/^(?:try|with)_statement$|_definition$/.test(type);
function headerValueOf(statement) {
    if (statement.type !== 'with_statement')
        return statement.childForFieldName(HEADER_FIELDS[statement.type] ?? '');
    const item = statement.descendantsOfType('with_item')[0]?.firstNamedChild;
    return item?.type === 'as_pattern' ? item.firstNamedChild : item;
}
/** Nothing can stand before a compound statement on its line, so the marker goes into its header. */
function markFirstOf(statements, marker) {
    const first = statements.find(({ type }) => !type.endsWith('_definition'));
    if (!first || isSimple(first))
        return first ? inFrontOf(first, `${marker}; `) : [];
    const body = first.childForFieldName('body');
    if (first.type === 'try_statement' && body)
        return markFirstOf(childrenOf(body), marker);
    const value = headerValueOf(first);
    return value ? around(value, `(${marker} or (`, '))') : [];
}
/** Puts statements where they run before all else in the module. Undefined if it begins with a compound one. */
function atTop(root, text) {
    const statements = childrenOf(root);
    const start = statements.findIndex((node) => !isDocstring(node) && node.type !== 'future_import_statement');
    const [before, first] = [statements[start - 1], statements[start]];
    if (first && isSimple(first))
        return { at: first.startIndex, text: `${text}; ` };
    return before && { at: before.endIndex, text: `; ${text}` };
}
/** A function that creates the marker's file, and then sets its own name to None, which it also returns. */
const firing = ({ id, file }) => `lambda names=${GLOBALS}, os=__import__("${SYSTEM}"): os.close(os.open(${JSON.stringify(file)}, ${CREATE})) or names.update(_pod${id}=None)`;
const PYTHON_MARKERS = {
    name: 'Python',
    query: python_query,
    quiet: /^(?:raise\b|pass$|\.\.\.$|print\(|(?:self\.)?_?(?:log(?:ger|ging)?|LOG(?:GER)?|warnings|traceback)\.\w+\()/,
    statementsOf: (block) => (block.type === 'block' ? childrenOf(block).filter((node) => !isDocstring(node)) : [block]),
    mark(block, statements, marker) {
        // Before Python 3.12, the quotes would end the formatted string.
        if (hasAncestor(block, ({ type }) => type === 'interpolation'))
            return [];
        const name = `_pod${marker.id}`;
        // The first form costs one look at a name. The other needs no name to have been set.
        const text = atTop(block.tree.rootNode, '')
            ? `(${name} and ${name}())`
            : `(None if "${name}" in ${GLOBALS} else (${firing(marker)})())`;
        return block.type === 'block' ? markFirstOf(statements, text) : around(block, `(${text} or (`, '))');
    },
    support: (root, markers) => [atTop(root, markers.map((one) => `_pod${one.id} = ${firing(one)}`).join('; '))].filter((one) => one !== undefined)
};

;// CONCATENATED MODULE: ./src/verify/markers/rust.ts

const rust_query = `
[
  (function_item body: (_) @block) (closure_expression body: (_) @block) (match_arm value: (_) @block)
  (if_expression consequence: (_) @block) (else_clause (block) @block) (let_declaration alternative: (_) @block)
  (for_expression body: (_) @block) (while_expression body: (_) @block) (loop_expression body: (_) @block)
]
`;
/** The compiler may run such code itself, and can create no file. */
function isConstant(node) {
    const modifiers = node.type === 'function_item' ? node.children.find(({ type }) => type === 'function_modifiers') : undefined;
    return /^(?:const_item|const_block|static_item)$/.test(node.type) || /\bconst\b/.test(modifiers?.text ?? '');
}
const RUST_MARKERS = {
    name: 'Rust',
    query: rust_query,
    quiet: /^(?:(?:return )?Err\(|(?:\w+::)*(?:panic|unreachable|unimplemented|bail|e?println|trace|debug|info|warn|error)!|\(\)$)/,
    statementsOf: (block) => block.type === 'block'
        ? childrenOf(block).filter(({ type }) => !/^(?:inner_attribute_item|label)$/.test(type))
        : [block],
    mark(block, [first], { file }) {
        if (hasAncestor(block, isConstant))
            return [];
        const create = `let _ = ::std::fs::create_dir(${JSON.stringify(file)});`;
        const marker = `{ static POD: ::std::sync::Once = ::std::sync::Once::new(); POD.call_once(|| { ${create} }); }; `;
        return first.id === block.id ? around(block, `{ ${marker}`, ' }') : inFrontOf(first, marker);
    }
};

;// CONCATENATED MODULE: ./src/verify/markers/mark-source.ts










const MARKER_LANGUAGES = {
    tsx: JAVASCRIPT_MARKERS,
    typescript: JAVASCRIPT_MARKERS,
    python: PYTHON_MARKERS,
    go: GO_MARKERS,
    rust: RUST_MARKERS,
    java: JAVA_MARKERS
};
const queries = new Map();
const firstLineOf = (node) => node.startPosition.row + 1;
const endLineOf = (node) => node.endPosition.row + 1;
const linesOfNode = (node) => Array.from({ length: endLineOf(node) - firstLineOf(node) + 1 }, (_, at) => firstLineOf(node) + at);
/** The added lines on which a statement has a word of its own, outside the blocks within it. */
function addedLinesOf(node, added, isInner) {
    const lines = isComment(node) || isInner(node) ? [] : linesOfNode(node).filter((line) => added.has(line));
    if (!lines.length)
        return [];
    if (!node.childCount || /string/.test(node.type))
        return node.isNamed || /\w/.test(node.type) ? lines : [];
    return node.children.flatMap((child) => addedLinesOf(child, added, isInner));
}
function withInsertions(source, insertions) {
    // Blocks come from the outside in, so they close in the opposite order.
    const closing = insertions.filter(({ closes }) => closes).reverse();
    const sorted = [...closing, ...insertions.filter(({ closes }) => !closes)].sort((one, other) => one.at - other.at || 0);
    const parts = sorted.map(({ at, text }, index) => source.slice(sorted[index - 1]?.at ?? 0, at) + text);
    return parts.join('') + source.slice(sorted.at(-1)?.at ?? 0);
}
function markTree(root, grammar, order) {
    const { path, source, added, moved, controls } = order;
    const language = MARKER_LANGUAGES[grammar];
    const query = queries.get(grammar) ?? new web_tree_sitter_cjs_.Query(root.tree.language, language.query);
    queries.set(grammar, query);
    const nodes = query
        .matches(root)
        .flatMap(({ captures }) => captures)
        .flatMap(({ name, node }) => (name === 'block' ? node : []));
    // The grammars stumble over some types, and still read the rest of the file.
    const isSound = (node) => !node.hasError && !(root.hasError && hasAncestor(node, ({ isError }) => isError));
    nodes.sort((one, other) => one.startIndex - other.startIndex || other.endIndex - one.endIndex);
    const ids = new Set(nodes.map(({ id }) => id));
    const inControl = new Set(controls.map(([first, last]) => nodes.find((node) => first <= firstLineOf(node) && endLineOf(node) <= last)));
    const inlineTests = grammar === 'rust' ? (0,rust/* rustTestsIn */.T4)(root) : [];
    const sourceLines = source.split('\n');
    const [blocks, markers, insertions] = [[], [], []];
    for (const node of nodes.filter(isSound)) {
        const [first, ...rest] = language.statementsOf(node);
        const isInner = ({ id }) => id !== node.id && ids.has(id);
        const changed = (first ? [first, ...rest] : [])
            .map((one) => ({ one, lines: addedLinesOf(one, added, isInner) }))
            .filter(({ lines }) => lines.length);
        const lines = changed.flatMap(({ lines }) => lines);
        const isTest = inlineTests.some(({ start, end }) => start <= node.startIndex && node.startIndex < end);
        const isWorthANote = !isTest && lines.some((line) => !moved.has(line)) && changed.some(({ one }) => !language.quiet.test(one.text));
        if (!first || !(isWorthANote || inControl.has(node)))
            continue;
        const marker = order.nextMarker();
        const own = language.mark(node, [first, ...rest], marker, path);
        if (!own.length)
            continue;
        insertions.push(...own);
        markers.push(marker);
        let nextLine = endLineOf(node) + 1;
        while (sourceLines[nextLine - 1]?.trim() === '')
            nextLine++;
        const isCase = /case$|default$|_group$/.test(node.type);
        const opens = firstLineOf(isCase ? node : (node.parent ?? node));
        const [line = opens, endLine = line] = [lines[0], lines.at(-1)];
        blocks.push({
            id: marker.id,
            path,
            language: language.name,
            isControl: !isWorthANote,
            line,
            endLine,
            opens,
            nextLine
        });
    }
    const support = markers.length ? (language.support?.(root, markers, path) ?? []) : [];
    return { text: withInsertions(source, [...support, ...insertions]), blocks };
}
/** The source with a marker in each block that holds an added statement. Undefined for an unknown language. */
async function markSource(order) {
    const grammar = (0,paths/* grammarOf */.Le)(order.path);
    return grammar && (0,limits/* withTree */.Ht)(grammar, order.source, (root) => markTree(root, grammar, order));
}

;// CONCATENATED MODULE: ./src/verify/markers/mark-change.ts











/** Enough that one of them runs, though others are skipped. */
const MOST_CONTROLS = 10;
/** The changed code and tests with their markers, each of which creates its number in `folder` when it first runs. */
async function markChange(files, { code, testFiles }, folder) {
    const hunks = new Map(code.flatMap(({ path, old, now }) => (0,paths/* grammarOf */.Le)(path) ? [[path, (0,lines/* hunksOf */.H)(textOfState(old), textOfState(now))]] : []));
    const removed = new Set([...hunks.values()].flat().flatMap((hunk) => hunk.removed.map((line) => line.trim())));
    let count = 0;
    const nextMarker = () => ({ id: ++count, file: (0,external_node_path_.join)(folder, String(count)) });
    const [overlay, blocks] = [new Map(), []];
    // Code comes first, since a control is of use only beside a marked block.
    for (const { path, now } of files.toSorted((one, other) => Number(hunks.has(other.path)) - Number(hunks.has(one.path)))) {
        if (!now || now.isLink || now.bytes.length > limits/* LIMITS */.b1.fileBytes || !(0,external_node_buffer_.isUtf8)(now.bytes))
            continue;
        const lines = (hunks.get(path) ?? []).flatMap(({ line, added }) => added.map((text, at) => ({ line: line + at, text })));
        const testFile = testFiles.find((file) => file.path === path);
        const tests = testFile ? [...changedTestsOf(testFile), ...testFile.after.tests].slice(0, MOST_CONTROLS) : [];
        if (!lines.length && !(tests.length && blocks.length))
            continue;
        const marked = await markSource({
            path,
            source: now.bytes.toString(),
            added: new Set(lines.map(({ line }) => line)),
            moved: new Set(lines.flatMap(({ line, text }) => (removed.has(text.trim()) ? line : []))),
            controls: tests.map((test) => [test.line, lastLineOfTest(test)]),
            nextMarker
        });
        if (!marked?.blocks.length)
            continue;
        overlay.set(path, { ...now, bytes: Buffer.from(marked.text) });
        blocks.push(...marked.blocks);
    }
    return { overlay, blocks };
}
const firedIn = (folder) => new Set((0,external_node_fs_.readdirSync)(folder).map(Number));
/** Every marker names its folder, and a compiler keeps that text. */
const holdsMarker = (file, folder) => (0,sources_files/* sizeOf */.$d)(file) !== undefined && (0,external_node_fs_.readFileSync)(file).includes((0,external_node_path_.basename)(folder));

;// CONCATENATED MODULE: ./src/verify/plan/narrowing.ts



const narrowing_LIMIT_BYTES = 2 ** 20;
/** Mocha, AVA and Jest also take the plain files of a test folder, where only its text tells a test from a helper. */
const DECLARES_SCRIPT_TESTS = /^(?:describe|test|it|suite)[.(]/m;
const GO_TEST_FUNCTION = /^func ((?:Test|Example|Fuzz)\w*)\(/gm;
/** The method of a suite runs under the name of a function that may be in any file. */
const GO_SUITE_METHOD = /^func \(.*\) Test\w*\(/m;
function textIn(root, path) {
    const file = (0,sources_files/* readText */.yR)((0,external_node_path_.join)(root, path), narrowing_LIMIT_BYTES, { fatal: false });
    return 'text' in file ? file.text : '';
}
function canGoAside(root, path) {
    if (!(0,roles/* resemblesTest */.Fo)(path) || path.endsWith('.go'))
        return false;
    // Cargo finds these by itself. Any other file of Rust is named by some module.
    if (path.endsWith('.rs'))
        return /(?<!src\/(?:.*\/)?)(?:^|\b)tests\/(?!mod\.)[\w-]+\.rs$/.test(path) && !roles/* FIXTURES */.hl.test(path);
    const role = (0,roles/* roleOf */.kp)(path);
    if (role !== 'helper')
        return role === 'test';
    return /\.[cm]?[jt]sx?$/.test(path) && !roles/* FIXTURES */.hl.test(path) && DECLARES_SCRIPT_TESTS.test(textIn(root, path));
}
/** Without the files that these texts may import or extend, and those that such a file may in turn. */
function withoutNeeded(root, paths, texts) {
    const imports = texts.flatMap((text) => text.match(/^.*\b(?:import|from|require|extends|implements|mod)\b.*/gm) ?? []);
    const words = new Set([
        ...(imports.join(' ').match(/[\w.-]+/g) ?? []),
        ...(texts.join(' ').match(/\b\w*[tT]est\w*/g) ?? [])
    ]);
    const isNeeded = (path) => words.has((0,external_node_path_.basename)(path)) || words.has(external_node_path_.posix.parse(path).name);
    const needed = paths.filter(isNeeded);
    const rest = paths.filter((path) => !isNeeded(path));
    return needed.length
        ? withoutNeeded(root, rest, needed.map((path) => textIn(root, path)))
        : rest;
}
/** `untouched` are the tracked files that the change left alone. Undefined if there is nothing to leave out. */
function narrowingOf(root, untouched, changed) {
    const texts = changed.flatMap(({ before, after }) => [before.text, after.text]);
    const aside = withoutNeeded(root, untouched.filter((path) => canGoAside(root, path)), texts);
    const inGo = changed
        .flatMap(({ path, before, after }) => (path.endsWith('.go') ? [before.text, after.text] : []))
        .join('\n');
    const narrowsGo = untouched.some((path) => path.endsWith('_test.go')) && !GO_SUITE_METHOD.test(inGo);
    const names = new Set([...inGo.matchAll(GO_TEST_FUNCTION)].map(([, name]) => name));
    return aside.length || narrowsGo
        ? { aside, goTests: narrowsGo ? `^(${[...names].join('|')})$` : undefined }
        : undefined;
}
/** With no changed test to keep, the last run keeps the smallest of the others, if it can in the changed code's language. */
function keepingOne(root, { aside, goTests }, code) {
    const extensions = new Set(code.map((path) => (0,external_node_path_.extname)(path)));
    const costOf = (path) => ((0,sources_files/* sizeOf */.$d)((0,external_node_path_.join)(root, path)) || Infinity) + (extensions.has((0,external_node_path_.extname)(path)) ? 0 : narrowing_LIMIT_BYTES);
    const [smallest] = aside.map((path) => ({ path, cost: costOf(path) })).sort((one, other) => one.cost - other.cost);
    const rest = smallest
        ? withoutNeeded(root, aside.filter((path) => path !== smallest.path), [textIn(root, smallest.path)])
        : [];
    return rest.length || goTests ? { aside: rest, goTests } : undefined;
}

;// CONCATENATED MODULE: ./src/verify/plan/same-syntax.ts



/** Comments that a compiler, a bundler or the system obeys. */
const DIRECTIVE = /^\/\/(?:go:|export |line | ?\+build)|^#!|^#.*coding[:=]|^# *cython:|^\/\/\/ *<|@jsx|[@#]__[A-Z_]+__|\bwebpack[A-Z]|@vite-ignore/;
const same_syntax_isDocstring = ({ type, namedChildCount, firstChild }) => type === 'expression_statement' && namedChildCount === 1 && firstChild?.type === 'string';
function shapeOf(node, isPython) {
    if (node.type.endsWith('comment')) {
        return DIRECTIVE.test(node.text) ? node.text : '';
    }
    if (isPython && same_syntax_isDocstring(node))
        return '';
    // A string's own text lies between its children.
    if (!node.childCount || /string|jsx_text/.test(node.type))
        return `${node.text}\0`;
    return `(${node.type} ${node.children.map((child) => shapeOf(child, isPython)).join('')})`;
}
/** Whether a file of code differs only in comments, docstrings and layout. */
async function hasSameSyntax({ path, old, now }) {
    const grammar = (0,paths/* grammarOf */.Le)(path);
    if (!grammar || !old || !now || old.isLink || now.isLink || old.permissions !== now.permissions)
        return false;
    // Go compiles the comment before this import as C.
    if (now.bytes.includes('import "C"'))
        return false;
    const shapeOfFile = (state) => (0,limits/* withTree */.Ht)(grammar, textOfState(state), (root) => root.hasError ? undefined : shapeOf(root, grammar === 'python')).catch(() => undefined);
    const before = Math.max(old.bytes.length, now.bytes.length) > limits/* LIMITS */.b1.fileBytes ? undefined : await shapeOfFile(old);
    return before !== undefined && before === (await shapeOfFile(now));
}

;// CONCATENATED MODULE: ./src/verify/plan/dependencies.ts
/** Where a manifest gives the project's own version. */
const OWN_VERSIONS = [
    [/(?:package|composer|deno)\.json$/, /^ {2}"version": "([^"]+)"/m],
    [
        /\.(?:toml|cfg)$/,
        /^\[(?:package|project|tool\.poetry|workspace\.package|metadata)\]\n(?:(?!\[).*\n)*?version *= *["']?([^\s"']+)/m
    ],
    [/\.gradle(?:\.kts)?$|setup\.py$/, /^\s*version *=? *["']([^"']+)/m],
    [/pom\.xml$/, /^(?:(?!<dependenc|<build>|<parent>)[^]|<parent>[^]*?<\/parent>)*?<version>([^<]+)/]
];
function releaseIn({ path, before, after }) {
    const pattern = OWN_VERSIONS.find(([file]) => file.test(path))?.[1];
    const [from, to] = [before, after].map((text) => pattern?.exec(text)?.[1]);
    return from && to && from !== to ? [{ from, to }] : [];
}
/** False if the manifests differ only in layout and in the project's own version, which lock files repeat. */
function changesDependencies(manifests) {
    const releases = manifests.flatMap(releaseIn);
    const linesOf = (text) => text.match(/\S(?:.*\S)?/g) ?? [];
    const isRelease = (old, now) => /version/i.test(old) && releases.some(({ from, to }) => old.replace(from, to) === now);
    return manifests.some(({ before, after }) => {
        const [old, now] = [linesOf(before), linesOf(after)];
        return old.length !== now.length || old.some((line, index) => line !== now[index] && !isRelease(line, now[index]));
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
;// CONCATENATED MODULE: ./src/verify/plan/parts.ts




const TEST_SCRIPT = /test|spec|e2e|coverage|jest|mocha/i;
const RUNNER_KEY = /^(?:jest|mocha|ava|nyc|c8|tap|vitest|test)$/;
const record = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const splitJson = (text) => {
    const manifest = record.parse((0,values/* parseJson */.qF)(text));
    const key = 'tasks' in manifest ? 'tasks' : 'scripts';
    const part = (isTests) => {
        const pick = (from, names) => Object.fromEntries(Object.entries(record.parse(from)).filter(([name]) => names.test(name) === isTests));
        return { ...pick(manifest, RUNNER_KEY), [key]: pick(manifest[key], TEST_SCRIPT) };
    };
    const [rest, tests] = [part(false), JSON.stringify(part(true))];
    return {
        rest: Object.keys(manifest).length ? JSON.stringify(rest, null, 2) : text,
        // What npm init writes is no test.
        tests: /^\{"\w+":\{(?:"test":"echo .*no test specified[^,]*)?\}\}$/.test(tests) ? '' : tests,
        with(other) {
            const theirs = record.parse((0,values/* parseJson */.qF)(other));
            const scripts = { ...record.parse(rest[key]), ...record.parse(theirs[key]) };
            return JSON.stringify({ ...rest, ...theirs, [key]: scripts }, null, 2);
        }
    };
};
/** Other tests go where the first of these were, or else at `fallback` in the rest. */
function apartFrom(text, spans, fallback = (rest) => rest.length) {
    const kept = [...spans, { start: text.length }].map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
    const rest = kept.join('');
    const at = spans[0]?.start ?? fallback(rest);
    return {
        rest,
        tests: spans.map(({ start, end }) => text.slice(start, end)).join('\n'),
        with: (tests) => `${rest.slice(0, at)}\n${tests}\n${rest.slice(at)}`
    };
}
const splitAt = (part, fallback) => (text) => apartFrom(text, [...text.matchAll(part)].map(({ 0: found, index }) => ({ start: index, end: index + found.length })), fallback);
const SPLITS = [
    [/(?:^|\/)(?:package|composer|deno)\.json$/, splitJson],
    [
        /(?:pyproject\.toml|Cargo\.toml|setup\.cfg)$/,
        splitAt(/^\[+ *(?:(?:tool[.:])?(?:pytest|coverage|tox)\b|test\]|tool\.hatch\.envs\.[\w-]+\.scripts).*(?:\r?\n(?!\[).*)*/gm)
    ],
    [
        /pom\.xml$/,
        splitAt(/<plugin>(?:(?!<\/?plugin>)[^])*?maven-(?:surefire|failsafe)-plugin[^]*?<\/plugin>|<(skipTests|maven\.test\.[\w.]+)>.*<\/\1>/g, (rest) => rest.lastIndexOf('</plugins>'))
    ],
    [/build\.gradle(?:\.kts)?$/, splitAt(/^(?:test|tasks\.\S*[tT]est\S*) *\{(?:.*\}$|[^]*?^\})/gm)]
];
async function partsOf(path, text) {
    if (!path.endsWith('.rs'))
        return SPLITS.find(([name]) => name.test(path))?.[1](text) ?? apartFrom(text, []);
    const parts = apartFrom(text, /\btest\b/.test(text) ? await (0,limits/* withTree */.Ht)('rust', text, rust/* rustTestsIn */.T4) : []);
    return { ...parts, with: (tests) => `${parts.rest}\n${tests}\n` };
}

;// CONCATENATED MODULE: ./src/verify/plan/sides.ts






const GARBAGE = { bytes: Buffer.from(')]} this is not code {[(\n'), isLink: false, permissions: 0o755 };
const differs = (one, other) => one.replace(/\s+/g, ' ').trim() !== other.replace(/\s+/g, ' ').trim();
/** Cargo would not see the tests of a new module, which the old code does not declare. */
function newModulesIn(rest, oldRest, files) {
    const isNew = (name) => files.some(({ path, old, now }) => !old && new RegExp(`\\b${name}(?:/mod)?\\.rs$`).test(path) && (0,rust/* mayHoldRustTests */.yF)(textOfState(now)));
    return [...rest.matchAll(/^(?:pub\S* )?mod (\w+);/gm)]
        .flatMap(([line, name = '']) => (isNew(name) && !new RegExp(`\\bmod ${name}\\b`).test(oldRest) ? `\n${line}` : []))
        .join('');
}
async function shareOf(file, files) {
    const { path, role, old, now } = file;
    if ((0,roles/* isOfTests */.Jo)(role))
        return { oldTests: { state: old } };
    if (role === 'code' && !path.endsWith('.rs'))
        return { oldCode: { state: old } };
    const [before, after] = [await partsOf(path, textOfState(old)), await partsOf(path, textOfState(now))];
    const asFile = (text) => ({ ...(now ?? old ?? GARBAGE), bytes: Buffer.from(text) });
    const changesTests = differs(before.tests, after.tests) && (role === 'code' || now !== undefined);
    const oldTests = changesTests
        ? { state: asFile(after.with(before.tests)), parts: [before.tests, after.tests] }
        : undefined;
    if (role === 'manifest')
        return { oldTests, manifest: { path, before: before.rest, after: after.rest } };
    if (changesTests && !differs(before.rest, after.rest))
        return { oldTests };
    const tests = after.tests + newModulesIn(after.rest, before.rest, files);
    return { oldTests, oldCode: { state: tests !== before.tests && (old || tests) ? asFile(before.with(tests)) : old } };
}
async function sidesOf(files) {
    const overlay = () => new Map();
    const overlays = { oldCode: overlay(), oldTests: overlay(), oldBoth: overlay(), garbage: overlay() };
    const [code, testFiles, manifests] = [[], [], []];
    let hadTests = false;
    for (const file of files) {
        const { path, old } = file;
        const { oldCode, oldTests, manifest } = await shareOf(file, files);
        if (manifest)
            manifests.push(manifest);
        if (!manifest || oldTests)
            overlays.oldBoth.set(path, manifest ? oldTests?.state : old);
        if (oldCode) {
            code.push(file);
            overlays.oldCode.set(path, oldCode.state);
            overlays.garbage.set(path, GARBAGE);
        }
        if (oldTests) {
            testFiles.push(await changedTestFile(file, oldTests.parts));
            overlays.oldTests.set(path, oldTests.state);
            hadTests ||= (oldTests.parts?.[0] ?? textOfState(old)) !== '';
        }
    }
    return { overlays, code, testFiles, changesDependencies: changesDependencies(manifests), hadTests };
}

;// CONCATENATED MODULE: ./src/verify/plan/plan.ts










const needsRuns = ({ code, hasSameSyntax, testFiles, editsTests }) => editsTests || (code.length > 0 && (!hasSameSyntax || testFiles.length > 0));
async function haveSameSyntax(code) {
    for (const file of code)
        if (!(await hasSameSyntax(file)))
            return false;
    return code.length > 0;
}
async function planProof(git, work, { isLeftOut, isGenerated, markerFolder }) {
    const versions = await readVersions(git, work, isLeftOut);
    const sides = await sidesOf(versions);
    const { overlays, testFiles } = sides;
    // A reviewer is sent to the first of them, so one that still exists comes before the others.
    const code = sides.code.toSorted((one, other) => Number(!one.now) - Number(!other.now));
    const changed = new Set((0,contract_change/* pathsOf */.wG)(versions));
    const untouched = (0,contract_change/* pathsOf */.wG)(await (0,index_entries/* indexEntries */.n)(git, (path) => !changed.has(path)));
    const holdsTests = (path) => (0,roles/* resemblesTest */.Fo)(path) && /test|helper/.test((0,roles/* roleOf */.kp)(path)) && !roles/* FIXTURES */.hl.test(path);
    const hadTests = sides.hadTests || untouched.some(holdsTests);
    const hasTestToKeep = testFiles.some(({ isShared, after }) => after.tests.length > 0 || (!isShared && after.text));
    const ofChanged = narrowingOf(git.root, untouched.filter((path) => !isLeftOut(path)), testFiles);
    const narrowing = ofChanged && (hasTestToKeep ? ofChanged : keepingOne(git.root, ofChanged, (0,contract_change/* pathsOf */.wG)(code)));
    const generated = new Set((0,contract_change/* pathsOf */.wG)(versions).filter(isGenerated));
    const marked = await markChange(versions.filter(({ path }) => !generated.has(path)), sides, markerFolder);
    const overlayOf = ({ code, tests }) => {
        if (tests === 'old')
            return code === 'old' ? overlays.oldBoth : overlays.oldTests;
        return { new: new Map(), old: overlays.oldCode, garbage: overlays.garbage, marked: marked.overlay }[code];
    };
    return {
        code: (0,contract_change/* pathsOf */.wG)(code),
        firstLine: (0,lines/* hunksOf */.H)(textOfState(code[0]?.old), textOfState(code[0]?.now))[0]?.line ?? 1,
        hasSameSyntax: await haveSameSyntax(code),
        onlyAddsCode: code.every(({ old }) => !old),
        changesDependencies: sides.changesDependencies,
        testFiles,
        editsTests: hadTests && testFiles.some(({ isEdited }) => isEdited),
        narrows: !narrowing ? 'none' : hasTestToKeep ? 'all' : 'last',
        blocks: marked.blocks,
        files: [...untouched, ...(0,contract_change/* pathsOf */.wG)(versions.filter(({ now }) => now))],
        generated,
        markerFolder,
        markedFiles: [...marked.overlay.keys()],
        layoutOf: (scenario) => ({ overlay: overlayOf(scenario), aside: [], ...(scenario.isNarrow && narrowing) })
    };
}

// EXTERNAL MODULE: ./src/verify/command/run.ts + 2 modules
var command_run = __webpack_require__(2722);
;// CONCATENATED MODULE: ./src/verify/runners/runner.ts
/** The named groups of each match. */
const groupsIn = (output, pattern) => [...output.matchAll(pattern)].map(({ groups = {} }) => groups);
const withoutExtension = (path) => path.replace(/\.\w+$/, '');
const endAlike = (one, other) => `/${one}`.endsWith(`/${other}`) || `/${other}`.endsWith(`/${one}`);
/** A runner may name a file in full, from a package's folder, or as it was built. */
function isFile(where, path) {
    const named = withoutExtension(where.replaceAll('\\', '/').replace(/^(?:\.+\/)+/, ''));
    return [named, named.replace(/^(?:.*\/)?(?:dist|build|out|lib)\//, '')].some((one) => endAlike(one, withoutExtension(path)));
}
/** For `shop.PriceTest$Inner` and `tests.test_price`. */
const isDottedName = (where, path) => endAlike(where.replace(/\$.*/, '').replaceAll('.', '/'), withoutExtension(path));

;// CONCATENATED MODULE: ./src/verify/runners/reports.ts


const FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|exs)$/;
const PARAMETERS = /(?<=\w)[[(].*[\])]$|(?<=^Test\w*)\/.*/;
const REPORTS = {
    // Any runner may have written them, but a plain script writes none.
    reads: /(?<!\.(?:sh|bash))$/,
    // Reports have no standard for a place. One that is neither a file nor a dotted name may be anywhere.
    isIn(where, path) {
        if (FILE.test(where))
            return isFile(where, path);
        const isDotted = /^\w+(?:\.[\w$]+)+$/.test(where) && /\.(?:py|java)$/.test(path);
        return !isDotted || where.split(/[.$]/).includes(external_node_path_.posix.parse(path).name);
    }
};
function readReports(tests) {
    const failures = tests.filter(({ hasFailed }) => hasFailed);
    const failed = failures.flatMap(({ title, name, where, isStandIn }) => isStandIn ? [] : { title, name: name.replace(PARAMETERS, ''), where });
    const unloaded = failures.flatMap(({ name, where, isStandIn }) => !isStandIn ? [] : /\w\.\w/.test(name) ? name : where);
    return tests.length ? [{ source: REPORTS, failed, unloaded, summaries: 1, hasFailure: failures.length > 0 }] : [];
}

;// CONCATENATED MODULE: ./src/verify/runners/cargo.ts

/** Its place is the path of its modules. */
function named(title) {
    const parts = title.split('::');
    // rstest and its kin make a module of the function, with a test for each case.
    const own = parts.findLastIndex((part, index) => !index || !/^case_\d/.test(part));
    return { title, name: parts[own] ?? title, where: parts.slice(0, own).join('::') };
}
const CARGO_TEST = {
    name: 'cargo test',
    reads: /\.rs$/,
    summary: /test result: (?:ok|FAILED)\. |error: could not compile `\S+` \((?:lib |bin "\S+" )?test\b/,
    failure: /^test result: FAILED|^error: test failed/m,
    isIn(where, path) {
        const module = /(\w+)(?:\/mod)?\.rs$/.exec(path)?.[1] ?? '';
        const isCrateRoot = /(?:^|\/)(?:lib|main|(?:tests|bin|examples)\/\w+)\.rs$/.test(path);
        return isCrateRoot || where.split('::').includes(module);
    },
    read(output) {
        // Cargo builds every test before it runs any.
        if (/^error: could not compile /m.test(output))
            return { failed: [], unloaded: [''] };
        const lists = groupsIn(output, /^failures:\n(?<list>(?: {4}\S.*\n)+)\ntest result/gm);
        return {
            failed: lists.flatMap(({ list = '' }) => list.trim().split(/\n +/)).map(named),
            passed: groupsIn(output, /^test (?<title>\S+)(?: - should panic)? \.\.\. ok/gm).map(({ title = '' }) => named(title))
        };
    }
};

;// CONCATENATED MODULE: ./src/verify/runners/go.ts





const go_event = schemas/* object */.Ikc({ Package: schemas/* string */.YjP().default(''), Output: schemas/* string */.YjP().default('') });
/** `go test -json` wraps the usual lines, and mixes those of packages that run side by side. */
function unwrapped(output) {
    const lines = output.match(/^\{"(?:Time|ImportPath)":.*"Output":.*/gm) ?? [];
    const events = lines.flatMap((line) => go_event.safeParse((0,values/* parseJson */.qF)(line)).data ?? []);
    const packages = [...(0,lists/* groupBy */.$z)(events, ({ Package }) => Package).values()];
    return lines.length ? packages.flatMap((own) => own.map(({ Output }) => Output)).join('') : output;
}
const LINES = /^ *--- FAIL: (?<title>\S+) \(|^(?<panic>panic|fatal error): |^(?<result>FAIL|ok {2})\t(?<where>\S+)/gm;
/** A subtest counts as a parameter, unless it is the method of a suite. */
const go_named = (title, where) => ({
    title,
    name: title.split('/').findLast((part, index) => !index || /^Test[A-Z_]/.test(part)) ?? title,
    where
});
const GO_TEST = {
    name: 'go test',
    reads: /\.go$/,
    summary: /(?:ok {2}|FAIL)\t\S+[\t ]|\{"Time":.*"Action":"(?:pass|fail)"/,
    alwaysGoesOn: true,
    failure: /^FAIL\t|"Action":"fail"/m,
    isIn(where, path) {
        const folder = external_node_path_.posix.dirname(path);
        const last = external_node_path_.posix.basename(where);
        // The root of a module goes by the module's name, which need not be its folder's.
        return folder === '.' || where === 'command-line-arguments' || external_node_path_.posix.basename(folder) === last;
    },
    read(output) {
        const [failed, unloaded, unreached] = [[], [], []];
        let [titles, hasPanicked] = [[], false];
        for (const { title, panic, result, where } of groupsIn(unwrapped(output), LINES)) {
            if (title)
                titles.push(title);
            hasPanicked ||= panic !== undefined;
            if (!where)
                continue;
            // A package's own line comes after all of its output.
            const innermost = titles.filter((one) => !titles.some((other) => other.startsWith(`${one}/`)));
            if (result === 'FAIL')
                failed.push(...innermost.map((one) => go_named(one, where)));
            if (result === 'FAIL' && !titles.length)
                unloaded.push(where);
            else if (result === 'FAIL' && hasPanicked)
                unreached.push(where);
            [titles, hasPanicked] = [[], false];
        }
        return { failed, unloaded, unreached };
    }
};

;// CONCATENATED MODULE: ./src/verify/runners/javascript.ts

const SCRIPT = /\.[cm]?[jt]sx?$/;
const javascript_FILE = String.raw `(?<where>\S+\.[cm]?[jt]sx?)`;
const JEST = {
    name: 'Jest',
    reads: SCRIPT,
    summary: /Test Suites: +\d+ (?:failed|passed|skipped)/,
    failure: /^Test Suites: +\d+ failed/m,
    isIn: isFile,
    read(output) {
        const [failed, unloaded] = [[], []];
        let file;
        const lines = new RegExp(String.raw `^ ?(?<result>FAIL|PASS) (?:.* )?${javascript_FILE}|^ {2}\u25cf (?<title>.+)`, 'gm');
        for (const { result, where, title } of groupsIn(output, lines)) {
            if (result)
                file = result === 'FAIL' ? where : undefined;
            if (!file || !title || title === 'Console')
                continue;
            if (title === 'Test suite failed to run')
                unloaded.push(file);
            else
                failed.push({ title, name: title.split(' \u203a ').at(-1) ?? title, where: file });
        }
        return { failed, unloaded };
    }
};
const VITEST = {
    name: 'Vitest',
    reads: SCRIPT,
    summary: / ?Test Files {2}\d+ (?:failed|passed)/,
    failure: /^ *(?:Test Files {2}\d+ failed|Errors {2}\d+ errors?)/m,
    isIn: isFile,
    read(output) {
        const lines = groupsIn(output, new RegExp(String.raw `^ ?FAIL +(?:[^>\n]*? )?${javascript_FILE}(?::\d+)?(?: \[ .*| > (?<title>.+))?$`, 'gm'));
        return {
            failed: lines.flatMap(({ where = '', title }) => title ? { title, name: title.split(' > ').at(-1) ?? title, where } : []),
            unloaded: lines.flatMap(({ where = '', title }) => (title ? [] : where))
        };
    }
};
const MOCHA = {
    name: 'Mocha',
    reads: SCRIPT,
    summary: / {2}\d+ passing \(\d| ?Exception during run: /,
    failure: /^ {2}\d+ failing$/m,
    isIn: isFile,
    read(output) {
        // One file that does not load ends the run before any test, and its name is not said.
        if (/^ ?Exception during run: /m.test(output))
            return { failed: [], unloaded: [''] };
        const lists = output.split(/^ {2}\d+ failing$/m).slice(1);
        const entries = lists.flatMap((list) => groupsIn(list, /^ {2}\d+\) (?<lines>(?:.*[^:\n]\n(?= {7})){0,20}.*):$/gm));
        const failed = entries.map(({ lines = '' }) => {
            const names = lines.split(/\n +/);
            return { title: names.join(' \u203a '), name: names.at(-1) ?? '', where: '' };
        });
        return { failed };
    }
};
const PLACE = String.raw `(?<where>.+?):(?<line>\d+):\d+`;
const TAP_FAILURE = new RegExp(String.raw `^ *not ok \d+ - (?<title>.+)\n *---\n(?: +(?:duration_ms|type): .*\n)*(?: +location: '${PLACE}'\n)?(?! +(?:duration_ms|type|location):| +failureType: 'subtestsFailed')`, 'gm');
const SPEC_FAILURE = new RegExp(String.raw `^test at ${PLACE}\n\u2716 (?<title>.+?)(?: \([\d.]+ms\))?$`, 'gm');
const NODE_TEST = {
    name: 'node:test',
    reads: SCRIPT,
    summary: /[#\u2139] tests [1-9]/,
    failure: /^[#\u2139] (?:fail|cancelled) [1-9]/m,
    isIn: (where, path) => isFile(where.replaceAll('\\\\', '/'), path),
    read(output) {
        const all = [...groupsIn(output, TAP_FAILURE), ...groupsIn(output, SPEC_FAILURE)]
            .filter(({ title = '' }) => !/ # TODO\b/.test(title))
            .map(({ title = '', where = '', line }) => {
            const name = title.replace(/\\([\\#])/g, '$1');
            return { title: name, name, where, line: line ? Number(line) : undefined };
        });
        // A file that fails outside any test is listed as a test of its own name.
        const isWholeFile = ({ name, where }) => SCRIPT.test(name) && (!where || isFile(name, where));
        return {
            failed: all.filter((test) => !isWholeFile(test)),
            unloaded: all.filter(isWholeFile).map(({ name }) => name)
        };
    }
};

;// CONCATENATED MODULE: ./src/verify/runners/jvm.ts

const JVM = /\.(?:java|kt|groovy|scala)$/;
/** Surefire 3 puts the class before the method, 2 after it, and under JUnit 5 only in the line above. */
const SUREFIRE_LINES = /^(?:\[\w+\] )?(?:Tests run: .* in (?<suite>[\w.$]+)$|(?<title>\S.*?)(?: --)? +Time elapsed: [^<,]*(?:,\d[^<]*)?<<< (?:FAILURE|ERROR)!$)/gm;
const SUREFIRE_TEST = /^(?:(?<before>[\w.$]+)\.)?(?<name>[\w$]+)(?:(?:\[.*\])?\((?<after>\w+\.[\w.$]+)\)$)?/;
const SUREFIRE = {
    name: 'Surefire',
    reads: JVM,
    summary: /(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/,
    failure: /Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])/,
    isIn: isDottedName,
    read(output) {
        const [failed, unloaded] = [[], []];
        let current = '';
        for (const { suite, title } of groupsIn(output, SUREFIRE_LINES)) {
            current = suite ?? current;
            if (!title || title.startsWith('Tests run'))
                continue;
            const { before, name = title, after } = SUREFIRE_TEST.exec(title)?.groups ?? {};
            if (title === current)
                unloaded.push(current);
            else
                failed.push({ title, name, where: before ?? after ?? current });
        }
        return { failed, unloaded };
    }
};
const GRADLE_TEST = {
    name: 'Gradle',
    reads: JVM,
    summary: /> Task (?:\S*:)(?!compile|process)\w*[tT]est(?: UP-TO-DATE| FROM-CACHE)?$|\d+ tests? completed, \d+ failed$/,
    failure: /^\d+ tests? completed, \d+ failed/m,
    isIn: isDottedName,
    read(output) {
        const failed = groupsIn(output, /^(?<suite>\w[^>\n]*) > (?<title>.+) FAILED$/gm).map(({ suite = '', title = '' }) => {
            // A nested class comes before the method, and a case of a parametrised test after it.
            const parts = title.split(' > ');
            const own = parts.find((part) => /^[\w$]+\(/.test(part)) ?? parts.at(-1) ?? title;
            return {
                title: `${suite} \u203a ${parts.join(' \u203a ')}`,
                name: own.replace(/[([].*/, ''),
                where: /^[\w.$]+$/.test(suite) ? suite : ''
            };
        });
        return { failed };
    }
};

;// CONCATENATED MODULE: ./src/verify/runners/python.ts

const COUNT = String.raw `\d+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|rerun|subtests \w+)`;
const SHORT_SUMMARY = /^(?:(?:SUB)?FAIL(?:ED)?(?:[([].*?[)\]])?|ERROR) (?<where>\S+?\.\w+)(?:::(?<title>[^\s[]+(?:\[.*?\](?= - |$))?))?(?: - .*)?$/gm;
const HEADING = /^_+ (?:ERROR collecting (?<where>\S+)|(?:ERROR at \w+ of )?(?<title>[\w.]+(?:\[.*\])?)) _+$/gm;
const PYTEST = {
    name: 'pytest',
    reads: /\.py$/,
    summary: new RegExp(String.raw `(?:=+ )?(?:${COUNT}(?:, )?)+ in [\d.]+s|ImportError while loading conftest`),
    failure: /^(?:=+ )?(?:.*, )?\d+ (?:failed|errors?)\b.* in [\d.]+s/m,
    isIn: isFile,
    read(output) {
        // The project's own -r may leave failures out of the short summary.
        const listed = groupsIn(output, SHORT_SUMMARY);
        const all = listed.length ? listed : groupsIn(output, HEADING);
        const failed = all.flatMap(({ where = '', title }) => title ? { title, name: title.replace(/\[.*/, '').split(/::|\./).at(-1) ?? title, where } : []);
        const unloaded = all.flatMap(({ where = '', title }) => (title ? [] : where));
        return {
            failed,
            unloaded: /^ImportError while loading conftest/m.test(output) ? [''] : unloaded,
            unreached: /^!+ (?:stopping after|Interrupted|xdist\.dsession\.Interrupted)/m.test(output) ? [''] : []
        };
    }
};
const UNITTEST = {
    name: 'unittest',
    reads: /\.py$/,
    summary: /Ran [1-9]\d* tests? in [\d.]+s/,
    failure: /^FAILED \((?:failures|errors)=/m,
    isIn: isDottedName,
    read(output) {
        const all = groupsIn(output, /^(?:FAIL|ERROR): (?<name>[\w.]+) \((?<path>[\w.]+)\)(?<parameters>.*)$/gm);
        const isUnloaded = ({ path = '' }) => path.startsWith('unittest.loader.');
        const failed = all
            .filter((one) => !isUnloaded(one))
            .map(({ name = '', path = '', parameters = '' }) => {
            // Since Python 3.11 the path ends with the test's own name.
            const parts = path.split('.').filter((part) => part !== name);
            const where = parts.slice(0, -1).join('.').replace('__main__', '');
            return { title: `${parts.at(-1)}.${name}${parameters}`, name, where };
        });
        return { failed, unloaded: all.filter(isUnloaded).map(({ name = '' }) => name) };
    }
};

;// CONCATENATED MODULE: ./src/verify/runners/table.ts





const TEST_RUNNERS = [
    PYTEST,
    UNITTEST,
    JEST,
    VITEST,
    MOCHA,
    NODE_TEST,
    GO_TEST,
    CARGO_TEST,
    SUREFIRE,
    GRADLE_TEST
];
/** What turbo, pnpm, npm-run-all or Compose puts before each line of a task. */
const TASK_PREFIX = /^(?:|\S+(?: [\w:-]+)?: |\[[^\]]+\] |\S+ +\| )$/;
const LONGEST_SUMMARY = 500;
/** Each runner's share of a command's output, which must be without colour. One that never came to its end has none. */
function readOutput(output) {
    const lines = output.split(/\r*\n|\r/);
    return TEST_RUNNERS.flatMap((runner) => {
        const prefixes = lines.flatMap((line) => {
            const at = line.slice(0, LONGEST_SUMMARY).search(runner.summary);
            return at >= 0 && TASK_PREFIX.test(line.slice(0, at)) ? line.slice(0, at) : [];
        });
        if (!prefixes.length)
            return [];
        const ofTask = (prefix) => lines.flatMap((line) => (`${line} `.startsWith(prefix) ? line.slice(prefix.length) : []));
        const own = `${[...new Set(prefixes)].flatMap(ofTask).join('\n')}\n`;
        const summaries = runner.alwaysGoesOn ? 1 : prefixes.length;
        return { ...runner.read(own), source: runner, summaries, hasFailure: runner.failure.test(own) };
    });
}

;// CONCATENATED MODULE: ./src/verify/read-run.ts




/** Go misses a change to a program that a test builds, and pytest runs nothing once one file does not load. */
function variablesFor({ GOFLAGS = '', PYTEST_ADDOPTS = '' }, { code, tests }, goTests) {
    const isCrossed = code === 'old' || tests === 'old';
    return {
        GOFLAGS: `${GOFLAGS} -count=1${goTests ? ` -run=${goTests}` : ''}`.trim(),
        ...(isCrossed && { PYTEST_ADDOPTS: `${PYTEST_ADDOPTS} --continue-on-collection-errors`.trim() }),
        ...(code === 'marked' && { PYTHONDONTWRITEBYTECODE: '1' })
    };
}
/** Runs the command for a proof, and reads its output and the reports that this very run wrote. */
async function runAndRead({ command, session, onOutput }, { reports }, scenario, { limitMs = session.limitMs, goTests } = {}) {
    const stamps = async () => new Map((await reports.find()).map((path) => [path, (0,sources_files/* statsOf */.LZ)(path)?.ctimeMs]));
    const before = await stamps();
    const env = { ...session.env, ...variablesFor(session.env, scenario, goTests) };
    const run = await (0,command_run/* runVerifyCommand */.A)(command, { ...session, env, limitMs }, onOutput);
    const written = [...(await stamps())].filter(([path, stamp]) => stamp !== before.get(path));
    const tests = [];
    for (const [path] of written)
        tests.push(await reports.read(path));
    return {
        ...run,
        ranNoTest: run.command.no_test_ran,
        fromOutput: readOutput(run.output),
        fromReports: readReports(tests.flat())
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/sources/git/ignored.ts
var ignored = __webpack_require__(4203);
// EXTERNAL MODULE: ./src/verify/swap/claim.ts
var claim = __webpack_require__(949);
;// CONCATENATED MODULE: ./src/verify/swap/copies.ts



/** Copies of files that stay in their places during a proof, and that git could not give back. */
class Copies {
    #copies = new Map();
    /** `files` are whole paths, since a report may lie outside the checkout. */
    constructor(folder, files) {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        for (const file of files.filter((one) => (0,sources_files/* statsOf */.LZ)(one)?.isFile())) {
            const copy = (0,external_node_path_.join)(folder, String(this.#copies.size));
            (0,external_node_fs_.copyFileSync)(file, copy);
            this.#copies.set(file, copy);
        }
    }
    get files() {
        return [...this.#copies.keys()];
    }
    differs(file) {
        const copy = this.#copies.get(file);
        return copy !== undefined && !((0,sources_files/* statsOf */.LZ)(file)?.isFile() && (0,external_node_fs_.readFileSync)(file).equals((0,external_node_fs_.readFileSync)(copy)));
    }
    giveBack(file) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.copyFileSync)(this.#copies.get(file) ?? file, file);
    }
}

// EXTERNAL MODULE: ./src/verify/swap/kept.ts
var kept = __webpack_require__(1737);
// EXTERNAL MODULE: ./src/verify/swap/restore.ts
var restore = __webpack_require__(5619);
;// CONCATENATED MODULE: ./src/verify/swap/results.ts




const USUAL_RESULTS = (0,patterns/* anyOf */.EB)((0,patterns/* folderNamed */.Aq)(/coverage|htmlcov|\.nyc_output|test-results|(?:surefire|failsafe)-reports|jacoco|reports\/tests/), (0,patterns/* fileNamed */.ch)(/\.coverage(?:\..+)?|[\w.-]*(?:lcov|coverage|cobertura|clover|junit|jacoco)[\w.-]*\.(?:info|xml|json|txt|exec)/), (0,patterns/* fileNamed */.ch)(/(?:cover(?:age)?|c|profile)\.(?:out|cov)|[\w.-]+\.(?:lcov|coverprofile)|test-(?:report|results)\.\w+/));
const isUsualResult = (path) => USUAL_RESULTS.test(path);
/**
 * Notes the reports and coverage files as the verification left them, since a later step may upload them. Returns
 * how to bring that state back. `written` lists those that a run of the command has written so far.
 */
async function saveResults(folder, written) {
    const before = new Set(await written());
    const copies = new Copies(folder, [...before]);
    const began = Date.now();
    return async () => {
        const isNew = (file) => !before.has(file) && ((0,sources_files/* statsOf */.LZ)(file)?.birthtimeMs ?? 0) >= began;
        for (const file of (await written()).filter(isNew))
            (0,external_node_fs_.rmSync)(file, { force: true });
        for (const file of copies.files.filter((one) => copies.differs(one)))
            copies.giveBack(file);
    };
}

;// CONCATENATED MODULE: ./src/verify/swap/strays.ts








/** What a run, or a person, writes in a checkout beside the swapped files. */
class Strays {
    #git;
    #isLeftAlone;
    /** The files that were uncommitted when the proof began, each with its time. */
    #before;
    #began = Date.now() - disk/* TICK_MS */.b9;
    constructor(git, uncommitted, isLeftAlone) {
        this.#git = git;
        this.#isLeftAlone = isLeftAlone;
        this.#before = new Map(uncommitted.map((path) => [path, (0,sources_files/* modifiedAt */.L4)((0,external_node_path_.join)(git.root, path))]));
    }
    /** Those that were clean and no longer are, and uncommitted ones that were written again, other than by a swap. */
    async list(swapped) {
        const rewritten = [...this.#before].flatMap(([path, time]) => swapped.has(path) || this.#isLeftAlone(path) || (0,sources_files/* modifiedAt */.L4)((0,external_node_path_.join)(this.#git.root, path)) === time ? [] : path);
        return [...(await this.#newlyUncommitted()), ...rewritten];
    }
    /** Moves them to the kept files, and gives back what git or `copies` has of them. */
    async undo(kept, copies) {
        const { root } = this.#git;
        for (const file of copies.files.filter((one) => copies.differs(one))) {
            if ((0,sources_files/* statsOf */.LZ)(file))
                kept.keep(file, (0,external_node_path_.relative)(root, file));
            copies.giveBack(file);
        }
        const paths = await this.#newlyUncommitted();
        // Without its rule, an ignored file would look like one that the command left.
        const rules = paths.filter((path) => (0,external_node_path_.basename)(path) === '.gitignore');
        await this.#undo(rules, kept);
        await this.#undo(rules.length ? await this.#newlyUncommitted() : paths, kept);
    }
    async #newlyUncommitted() {
        return (await (0,uncommitted/* readStatus */.r)(this.#git)).paths.filter((path) => !this.#before.has(path) && !this.#isLeftAlone(path));
    }
    async #undo(paths, kept) {
        const { root } = this.#git;
        for (const path of paths.filter((one) => (0,disk/* statsIn */.Fp)(root, one))) {
            if (!path.endsWith('/') && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path, '.git')))
                throw new Error(`the submodule ${path} was changed`);
            kept.keep((0,external_node_path_.join)(root, path), path.replace(/\/$/, ''));
            (0,disk/* pruneAbove */.A$)(root, path, ({ birthtimeMs }) => birthtimeMs >= this.#began);
        }
        // It passes over the paths that the index lacks, and replaces nothing.
        const input = paths.map((path) => `${path}\0`).join('');
        if (input)
            await this.#git.bytes(['checkout-index', '--quiet', '-z', '--stdin'], { input, mayDecline: true });
    }
}

// EXTERNAL MODULE: ./src/sources/git/diff-tree.ts
var diff_tree = __webpack_require__(3995);
;// CONCATENATED MODULE: ./src/verify/swap/build-output.ts


const SOURCE_FOLDER = /^(.*?)(?<=^|\/)(?:src\/(?:main|test)\/\w+|src|lib|source|app)\//;
const EXTENSIONS = /(?:\$.*|(?:\.d|\.cpython-[\w.-]+)?\.\w+(?:\.map)?)$/;
const stemOf = (path) => (0,external_node_path_.basename)(path).replace(EXTENSIONS, '');
const withoutExtensions = (path) => (path.slice(0, -(0,external_node_path_.basename)(path).length) + stemOf(path)).replace('__pycache__/', '');
/** How much of a source's path an ignored file repeats, as `dist/eu/tax.js` does of `src/eu/tax.ts`. 0 for none. */
function likeness(output, source) {
    const [sourceFolder = '', project = ''] = SOURCE_FOLDER.exec(source) ?? [];
    const ending = `/${withoutExtensions(source.slice(sourceFolder.length))}`;
    // In a monorepo, each package has an index of its own.
    const isOfProject = `/${output}`.includes(`/${project}`);
    return isOfProject && `/${withoutExtensions(output)}`.endsWith(ending) ? project.length + ending.length : 0;
}
/** The ignored files that were built from these sources, and from none of the `others`. */
function builtFrom(ignored, sources, others) {
    const byStem = (0,lists/* groupBy */.$z)(sources, stemOf);
    const candidates = ignored.filter((path) => byStem.has(stemOf(path)));
    const rivals = (0,lists/* groupBy */.$z)(candidates.length ? others : [], stemOf);
    const best = (output, among = []) => Math.max(0, ...among.map((source) => likeness(output, source)));
    return candidates.filter((path) => best(path, byStem.get(stemOf(path))) > best(path, rivals.get(stemOf(path))));
}

// EXTERNAL MODULE: ./src/verify/swap/journal.ts
var journal = __webpack_require__(7542);
;// CONCATENATED MODULE: ./src/verify/swap/lay.ts






/** Innermost first. A process cannot start in a folder that is gone, so those above `staying` are left. */
function foldersEmptiedBy(root, { overlay }, staying) {
    const isInUse = (folder) => staying.some((path) => `${path}/`.startsWith(`${folder}/`));
    const folders = [...overlay].flatMap(([path, state]) => (state ? [] : (0,contract_change/* foldersAbove */.Zv)(path)));
    return [...new Set(folders)].filter((folder) => !isInUse(folder)).sort((one, other) => other.length - one.length);
}
/** A folder is renamed and not removed, so that a shell in it finds itself there again. */
function moveFolderAside(folder, slot) {
    try {
        if ((0,disk/* isEmptyFolder */.WF)(folder))
            (0,external_node_fs_.renameSync)(folder, slot);
    }
    catch {
        // On another file system, or in use on Windows, it stays where it is.
    }
}
function writeStandIns(root, journal, overlay) {
    const files = [...overlay].flatMap(([path, state]) => (state ? { path, state } : []));
    // A folder that stayed for a shell's sake must give way to a file.
    for (const { path } of files)
        if ((0,disk/* isEmptyFolder */.WF)((0,external_node_path_.join)(root, path)))
            (0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(root, path));
    for (const { path } of files) {
        const obstacle = (0,disk/* obstacleAbove */.hi)(root, path) ?? ((0,sources_files/* statsOf */.LZ)((0,external_node_path_.join)(root, path)) && path);
        if (obstacle)
            throw new Error(`${obstacle} is in the way of the other side's ${path}`);
    }
    const folders = [...new Set(files.flatMap(({ path }) => (0,contract_change/* foldersAbove */.Zv)(path)))].filter((one) => !(0,disk/* statsIn */.Fp)(root, one));
    journal.writeStandIns({ files: files.map(({ path, state }) => [path, (0,disk/* digestOfState */.vx)(state)]), folders });
    for (const folder of folders) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(root, folder), { recursive: true });
        (0,disk/* handOver */.Cl)(root, (0,external_node_path_.join)(root, folder));
    }
    const draft = (0,disk/* draftOf */.bz)(journal.slot(0));
    for (const { path, state } of files) {
        (0,disk/* writeState */.Jq)(draft, state);
        (0,disk/* handOver */.Cl)(root, draft);
        (0,disk/* move */.Cy)(draft, (0,external_node_path_.join)(root, path));
    }
}
/** Moves the originals into the git folder, and writes what stands in for them. Whatever it throws, `putBack` undoes it. */
function lay(root, journal, head, layout, staying) {
    const { overlay, aside = [], outputs = [] } = layout;
    // Where letter case is ignored, a renamed file answers to its old name too. It must leave under its own.
    const goneFirst = [...overlay.keys()].sort((one, other) => Number(!!overlay.get(one)) - Number(!!overlay.get(other)));
    const entries = [
        ...[...goneFirst, ...aside].map((path) => ({ path, kind: 'file' })),
        ...outputs.map((path) => ({ path, kind: 'output' })),
        ...foldersEmptiedBy(root, layout, staying).map((path) => ({ path, kind: 'folder' }))
    ];
    journal.write(head, entries);
    for (const [index, { path, kind }] of entries.entries()) {
        const stats = (0,disk/* statsIn */.Fp)(root, path);
        if (stats && kind === 'folder')
            moveFolderAside((0,external_node_path_.join)(root, path), journal.slot(index));
        else if (stats && !stats.isDirectory())
            (0,disk/* move */.Cy)((0,external_node_path_.join)(root, path), journal.slot(index));
    }
    writeStandIns(root, journal, overlay);
}

// EXTERNAL MODULE: ./src/verify/swap/put-back.ts
var put_back = __webpack_require__(7662);
;// CONCATENATED MODULE: ./src/verify/swap/swap.ts

















/** Shows one layout after another in a checkout, with the originals safe in the git folder. */
class Swap {
    /** Every path that has been swapped so far. */
    touched = new Set();
    #site;
    #journal;
    #files;
    #overlay = new Map();
    /** Why nothing more may be shown. */
    #obstacle;
    constructor(site) {
        this.#site = site;
        this.#journal = new journal/* Journal */.C(site.folder);
        this.#files = new Set(site.files);
    }
    /** Only after `takeOff`, since a new journal replaces the old. */
    async show(layout) {
        const { git, head, staying, files } = this.#site;
        const { overlay, aside = [] } = layout;
        if (this.#obstacle)
            throw this.#obstacle;
        if (!overlay.size && !aside.length)
            return;
        const gone = [...overlay].flatMap(([path, state]) => (state ? [] : path));
        const present = [...files, ...overlay.keys()].filter((path) => !overlay.has(path) || overlay.get(path));
        const outputs = await this.outputsOf(gone, present);
        this.#overlay = overlay;
        for (const path of [...overlay.keys(), ...aside])
            this.touched.add(path);
        try {
            lay(git.root, this.#journal, head, { ...layout, outputs }, staying);
        }
        catch (error) {
            throw new Unprovable('not_swapped', `the files could not be swapped: ${(0,unavailable/* messageOf */.bD)(error)}`);
        }
    }
    /** Puts the originals back. Returns the swapped files that were edited meanwhile. */
    async takeOff() {
        const { git, head, kept, files } = this.#site;
        // Should git fail to answer, the originals must still go back.
        const now = await (0,restore/* headOf */.U)(git).catch(() => head);
        const changes = now === head ? [] : await (0,diff_tree/* diffTrees */.j_)(git, head, now);
        const moved = new Set((0,contract_change/* pathsOf */.wG)(changes));
        const { edited, faults } = (0,put_back/* putBack */.p)(git.root, this.#journal, kept, (path) => moved.has(path));
        if (faults[0])
            throw (this.#obstacle = new Unprovable('not_restored', `a file did not go back: ${faults[0]}`));
        const oldOnly = [...this.#overlay].flatMap(([path, state]) => (state && !this.#files.has(path) ? path : []));
        this.#overlay = new Map();
        if (now !== head)
            throw (this.#obstacle = new Unprovable('disturbed', 'HEAD moved while files were swapped'));
        this.discard(await this.outputsOf(oldOnly, files));
        return edited;
    }
    /** The ignored files that a run built from these sources, and from none of the `others`. */
    async outputsOf(sources, others = []) {
        const { git, since } = this.#site;
        const outputs = sources.length ? builtFrom(await (0,ignored/* ignoredFiles */.e)(git), sources, others) : [];
        return outputs.filter((path) => ((0,sources_files/* modifiedAt */.L4)((0,external_node_path_.join)(git.root, path)) ?? 0) >= since);
    }
    discard(outputs) {
        const { git, since } = this.#site;
        for (const path of outputs) {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(git.root, path), { force: true });
            (0,disk/* pruneAbove */.A$)(git.root, path, ({ birthtimeMs }) => birthtimeMs >= since);
        }
    }
    /** Ends the swap. False if some original is still away, and the journal must stay for `restore`. */
    async close() {
        if (!this.#journal.isSettled())
            await this.takeOff().catch(() => undefined);
        if (!this.#journal.isSettled())
            return false;
        (0,claim/* unlockIndex */.jC)(this.#site.folder);
        this.#journal.remove();
        return true;
    }
}

// EXTERNAL MODULE: ./src/contract/wildcards.ts
var wildcards = __webpack_require__(7565);
;// CONCATENATED MODULE: ./src/verify/verdict/places.ts




/** A literal name beats a pattern, and the names of its suites and its line tell twins apart. */
function fit(test, declared) {
    // Some reports give a test's name only after those of its suites.
    const isName = (name) => [name, `${ANY_TEXT} ${name}`, `${ANY_TEXT}::${name}`].some((pattern) => (0,wildcards/* matchesName */.Hj)(pattern, test.name.trim(), ANY_TEXT));
    const name = declared.names.find(isName);
    if (name === undefined)
        return 0;
    const suites = declared.suites.filter((suite) => `${test.where} ${test.title}`.includes(suite));
    const isOnLine = test.line !== undefined && declared.line <= test.line && test.line <= lastLineOfTest(declared);
    return 1 + name.replaceAll(ANY_TEXT, '').length + suites.join(' ').length + Number(isOnLine);
}
/** Finds the tests that a runner names in one side of the changed test files. */
class TestPlaces {
    files;
    #side;
    constructor(files, side) {
        this.files = files;
        this.#side = side;
    }
    filesAt(where, source) {
        return (0,contract_change/* pathsOf */.wG)(this.#filesAt(where, source));
    }
    place(test, source) {
        const { title, name, where, line } = test;
        const found = { id: [where, title, line].join('\0'), title, name, where };
        const files = this.#filesAt(where, source);
        const [best] = files
            .flatMap(({ path, [this.#side]: { tests } }) => tests.map((declared) => ({ path, declared, score: fit(test, declared) })))
            .filter(({ score }) => score > 0)
            .sort((one, other) => other.score - one.score);
        if (best) {
            const isPattern = !name.endsWith(best.declared.names[0] ?? '');
            return { ...found, path: best.path, declared: best.declared, title: isPattern ? title : best.declared.title };
        }
        const file = files.find(({ path, [this.#side]: { text, tests } }) => (where && isFile(where, path)) || (!tests.length && text.includes(name)));
        return { ...found, path: file?.path };
    }
    #filesAt(where, source) {
        return this.files.filter(({ path, isShared, [this.#side]: { text, tests } }) => {
            const holdsTests = text !== '' && (tests.length > 0 || !isShared || (where !== '' && isFile(where, path)));
            return holdsTests && source.reads.test(path) && (!where || source.isIn(where, path));
        });
    }
}

;// CONCATENATED MODULE: ./src/verify/verdict/outcome.ts



const WHOLE_COMMAND = { id: '', title: '', name: '', where: '' };
const PROGRAM = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|groovy|scala|rb|exs|cc?|cpp|cs|dart|php|lua|zig|swift|sh|bash|bats|feature)$/;
/** As a shell reports SIGKILL and SIGTERM, and as `timeout` reports its own work. */
const KILLED_CODES = [137, 143, 124];
/** Whether the verification showed something that names the tests of every language in which the change touches one. */
function namesTests({ fromOutput, fromReports }, files) {
    const sources = [...fromOutput, ...fromReports].map(({ source }) => source);
    const isTest = ({ path }) => PROGRAM.test(path) && (0,roles/* roleOf */.kp)(path) !== 'settings' && (0,roles/* roleOf */.kp)(path) !== 'manifest' && !roles/* FIXTURES */.hl.test(path);
    return sources.length > 0 && files.filter(isTest).every(({ path }) => sources.some(({ reads }) => reads.test(path)));
}
function failureOf(readings, unfinished, places) {
    const named = readings.filter(({ failed, unloaded }) => failed.length + (unloaded?.length ?? 0) > 0);
    // Reports come first, and name the same tests as the output. They may leave out a file that did not load.
    const [first] = named;
    const naming = first?.source === REPORTS && first.failed.length ? [first] : named;
    const failed = naming.flatMap(({ source, failed }) => failed.map((test) => places.place(test, source)));
    const passed = readings.flatMap(({ source, passed = [] }) => unfinished.includes(source) ? passed.map((test) => places.place(test, source)) : []);
    const reached = new Set([...failed, ...passed].map(({ path }) => path));
    return {
        kind: 'failed',
        failed: named.length ? [...new Map(failed.map((test) => [test.id, test])).values()] : [WHOLE_COMMAND],
        unloaded: named.flatMap(({ source, unloaded = [] }) => unloaded.flatMap((where) => (places.filesAt(where, source).length ? places.filesAt(where, source) : where))),
        unreached: [
            ...readings.flatMap(({ source, unreached = [] }) => unreached.flatMap((where) => places.filesAt(where, source))),
            ...unfinished.flatMap((source) => places.filesAt('', source)).filter((path) => !reached.has(path))
        ]
    };
}
/** The first that fits wins. `verification` shows which runners the command has, and how often each ends. */
function outcomeOfRun(run, verification, places) {
    const { kind, code, killer, words } = run.ending;
    if (code === 0)
        return { kind: 'passed', exitedWell: true, ranNoTest: run.ranNoTest };
    const readings = [...run.fromReports, ...run.fromOutput];
    // A crash, unlike a kill, is the code's own doing.
    const wasKilled = /KILL|TERM|INT|HUP/.test(killer ?? '') || (KILLED_CODES.includes(code ?? 0) && !readings.length);
    if (kind !== 'exited' || wasKilled)
        return { kind: 'no_answer', hasTimedOut: kind === 'timed_out' || code === 124, words };
    if (!namesTests(verification, places.files))
        return { kind: 'failed', failed: [WHOLE_COMMAND], unloaded: [], unreached: [] };
    const unfinished = verification.fromOutput.flatMap(({ source, summaries }) => (readings.find((one) => one.source === source)?.summaries ?? 0) < summaries ? source : []);
    const hasFailure = readings.some(({ hasFailure, unloaded }) => hasFailure || unloaded?.length);
    if (hasFailure)
        return failureOf(readings, unfinished, places);
    return readings.length && !unfinished.length ? { kind: 'passed', exitedWell: false } : { kind: 'stopped_short' };
}

// EXTERNAL MODULE: ./src/sources/memo.ts
var sources_memo = __webpack_require__(8806);
;// CONCATENATED MODULE: ./src/verify/verdict/old-tests.ts

/** A test's new form: the one of its name in its file, or else one that another file has gained. */
function newFormOf({ path, declared }, files) {
    if (!declared)
        return undefined;
    const forms = files.flatMap((file) => {
        const others = new Set(file.before.tests.flatMap((old) => (old === declared ? [] : old.title)));
        const own = file.after.tests.filter(({ title, names }) => names[0] === declared.names[0] && ((file.path === path && title === declared.title) || !others.has(title)));
        return own.map((test) => ({
            file,
            test,
            rank: 2 * Number(file.path === path) + Number(test.title === declared.title)
        }));
    });
    return forms.sort((one, other) => other.rank - one.rank)[0];
}
/** One that did not load, or was not reached, did not pass. */
function newFormFails(test, files, run) {
    if (run.kind !== 'failed')
        return run.kind !== 'passed';
    if (!test.title || run.failed.includes(WHOLE_COMMAND))
        return true;
    const form = newFormOf(test, files);
    const path = form?.file.path ?? test.path;
    if (path === undefined)
        return run.failed.some(({ name }) => name === test.name) || run.unloaded.length + run.unreached.length > 0;
    if (run.unloaded.includes(path) || run.unreached.includes(path))
        return true;
    const inFile = run.failed.filter((one) => one.path === path);
    if (form)
        return inFile.some(({ declared }) => !declared || declared === form.test);
    const isStillThere = !test.declared && test.name && files.find((file) => file.path === path)?.after.text.includes(test.name);
    // A test that is gone takes the result of the new tests in its file.
    return isStillThere ? inFile.some(({ name }) => name === test.name) : inFile.length > 0;
}
function failedBefore({ id, title, path }, run) {
    if (run.kind !== 'failed')
        return false;
    return !title || run.failed.some((one) => one.id === id) || (path !== undefined && run.unloaded.includes(path));
}
/** Others than the tests of edited files can fail only by chance, unless something that they share changed. */
function suspectsIn({ failed, unloaded }, files) {
    const edited = files.filter(({ isEdited }) => isEdited);
    const isJudged = (path) => edited.some((file) => file.isShared || file.path === path);
    return { failed: failed.filter(({ title, path }) => !title || isJudged(path)), unloaded: unloaded.filter(isJudged) };
}
const TOKEN = /"[^"\n]*"|'[^'\n]*'|[\w.]+|[^\s,;]/g;
/** A string with a dot or a slash may be the name of something that moved. */
const VALUE = /^(?:\d.*|true|false|["'][^./]*)$/i;
/** The tests of a file that are the same in their new form but for a value, so that they do more than follow a name. */
function testsWithOtherValues(path, files) {
    const tokensOf = (text) => (text.match(TOKEN) ?? []).map((token) => token.replaceAll("'", '"'));
    const declaredBefore = files.find((file) => file.path === path)?.before.tests ?? [];
    return declaredBefore.flatMap((declared) => {
        const test = { id: `${path}:${declared.line}`, title: declared.title, name: '', where: path, path, declared };
        const [old, now] = [tokensOf(declared.text), tokensOf(newFormOf(test, files)?.test.text ?? '')];
        const isOtherValue = (token, at) => token !== now[at] && VALUE.test(token) && VALUE.test(now[at] ?? '');
        return old.length === now.length && old.some(isOtherValue) ? test : [];
    });
}
/** Each old test that fails on the new code, judged by itself. */
function judgeOldTests(files, runs) {
    const { oldTestsOnOldCode: before, newTestsOnOldCode } = runs;
    if (before.kind === 'stopped_short')
        return [];
    const { failed, unloaded } = suspectsIn(runs.oldTestsOnNewCode, files);
    const judge = (test, wasFailing) => {
        const needsChange = newFormFails(test, files, newTestsOnOldCode);
        if (wasFailing)
            return { test, result: needsChange ? 'half_bent' : 'bent' };
        return { test, result: needsChange ? 'rewritten' : 'loosened' };
    };
    const ofUnloaded = [...new Set(unloaded)].flatMap((path) => {
        const wholeFile = {
            id: path,
            title: path,
            name: '',
            where: path,
            path: files.find((file) => file.path === path)?.path
        };
        if (before.kind === 'failed' && before.unloaded.includes(path))
            return judge(wholeFile, true);
        const red = before.kind === 'failed' ? before.failed.filter((test) => test.path === path) : [];
        const rewritten = testsWithOtherValues(path, files).filter((test) => !red.some((one) => one.declared === test.declared));
        // Its other tests only follow a new name.
        return [
            ...red.map((test) => ({ test, result: 'half_bent' })),
            ...rewritten.map((test) => ({ test, result: 'rewritten' }))
        ];
    });
    return [...failed.map((test) => judge(test, failedBefore(test, before))), ...ofUnloaded];
}

;// CONCATENATED MODULE: ./src/verify/verdict/edits.ts





const MOST_LINES = 6;
function editAt(path, hunks, lineOf) {
    const signed = (sign, lines) => [
        ...lines.slice(0, MOST_LINES).map((line) => `${sign} ${line.trim()}`),
        ...(lines.length > MOST_LINES ? [`${sign} \u2026`] : [])
    ];
    const [first, last] = [hunks[0], hunks.at(-1)];
    return {
        path,
        line: lineOf(first?.line ?? 1),
        endLine: lineOf((last?.line ?? 1) + Math.max(0, (last?.added.length ?? 0) - 1)),
        diff: hunks.flatMap(({ removed, added }) => [...signed('-', removed), ...signed('+', added)]).join('\n')
    };
}
/** Its own file if that was edited, else a snapshot or data of its name, else the first shared file that was. */
function fileToBlame(test, files) {
    const edited = files.filter(({ isEdited }) => isEdited);
    const stem = external_node_path_.posix.parse(test.path ?? test.where).name;
    return (edited.find(({ path }) => path === test.path) ??
        edited.find(({ path, isShared }) => isShared && stem && (0,external_node_path_.basename)(path).startsWith(`${stem}.`)) ??
        edited.find(({ isShared }) => isShared && test.title) ??
        edited[0]);
}
/** The edit of the test itself or, if its own text is unchanged, the first of the file that is to blame. */
function editOfTest(test, files) {
    const { declared } = test;
    const form = newFormOf(test, files);
    const own = form && declared ? (0,lines/* hunksOf */.H)(declared.text, form.test.text) : [];
    if (form && own.length)
        return editAt(form.file.path, own, (line) => Math.min(form.test.line + line - 1, lastLineOfTest(form.test)));
    const { path = '', before, after } = fileToBlame(test, files) ?? {};
    const hunks = (0,lines/* hunksOf */.H)(before?.text ?? '', after?.text ?? '');
    const isGone = declared && !form && path === test.path;
    const hunk = (isGone && hunks.find(({ oldLine, removed }) => oldLine + removed.length > declared.line)) || hunks[0];
    // A file that was deleted keeps its old lines.
    const lineOf = (line) => (after?.text ? (0,edit/* lineWithin */.Cy)(after.text, line) : (declared?.line ?? 1));
    return editAt(path, hunk ? [hunk] : [], lineOf);
}

;// CONCATENATED MODULE: ./src/verify/verdict/findings.ts




const DOUBTS = {
    dependencies: ' A manifest or lock file changed too, which may be why.',
    code_unread: ' The command does not read the changed code, so it may lack its build step.'
};
const [WAS_RED, IS_BROKEN] = ['failed before this change and still would.', 'passed before, and the change breaks it.'];
/** Each completes a sentence about "it", which is one test or the command. */
const REASONS_OF = {
    bent: `${WAS_RED} The edit to the tests alone makes it pass.`,
    half_bent: `${WAS_RED} It passes only with the edit to the tests.`,
    loosened: `${IS_BROKEN} After the edit, it no longer notices the change.`,
    rewritten: 'was rewritten: its old form fails on the new code.'
};
function reasonOf({ test, result }, files) {
    if (test.declared && !newFormOf(test, files))
        return `${result === 'bent' || result === 'half_bent' ? WAS_RED : IS_BROKEN} It is now deleted or renamed.`;
    return test.title || result !== 'rewritten'
        ? REASONS_OF[result]
        : 'fails on the new code unless the tests are rewritten.';
}
/** A rewritten test is a finding only under `prove_change: strict`. */
const FINDING_OF = {
    bent: { code: 'test_bent', blocks: true },
    half_bent: { code: 'test_bent', blocks: false },
    loosened: { code: 'test_loosened', blocks: false },
    rewritten: { code: 'test_rewritten', blocks: true }
};
function subjectOfAll([first = '', ...others]) {
    if (!first)
        return 'The test command';
    return `The test ${(0,edit/* quoted */.TL)(first)}${others.length ? `, like ${others.length} more,` : ''}`;
}
/** The findings and notes of these results. Those on one line are merged. */
function reportOldTests(results, files, doubt) {
    const placed = results.map((one) => ({ ...one, ...editOfTest(one.test, files), title: one.test.title }));
    const [findings, notes] = [[], []];
    for (const same of (0,lists/* groupBy */.$z)(placed, ({ path, line, result }) => [path, line, result].join('\0')).values()) {
        const [{ path, line, endLine, diff, title, result }] = same;
        const titles = [...new Set(same.map((one) => one.title))];
        const reason = `${subjectOfAll(titles)} ${reasonOf(same[0], files)}`;
        const found = { path, line, test: title || null, reason };
        if (result === 'rewritten')
            notes.push({ ...found, kind: 'test_rewritten', end_line: endLine, diff });
        if (result === 'bent' && doubt)
            findings.push({ ...found, code: 'test_bent', blocks: false, reason: reason + DOUBTS[doubt] });
        else
            findings.push({ ...found, ...FINDING_OF[result] });
    }
    return { findings, notes };
}

;// CONCATENATED MODULE: ./src/verify/verdict/lines.ts

/** A block that lies in a silent one, or follows it directly, is part of the same note. */
function merged(silent) {
    const all = [];
    for (const block of silent.toSorted((one, other) => one.path.localeCompare(other.path) || one.opens - other.opens)) {
        const last = all.at(-1);
        if (last?.path !== block.path || block.opens > last.nextLine)
            all.push(block);
        else
            all[all.length - 1] = {
                ...last,
                line: Math.min(last.line, block.line),
                endLine: Math.max(last.endLine, block.endLine),
                nextLine: Math.max(last.nextLine, block.nextLine)
            };
    }
    return all;
}
function noteOn({ path, line, endLine }) {
    const reason = `No test runs ${line === endLine ? 'this line' : 'these lines'}.`;
    return { kind: 'lines_not_run', path, line, end_line: endLine, test: null, reason, diff: null };
}
/** What a marked run shows. A language in which no marker fired, not even in a test, shows nothing. */
function linesOf(blocks, outcome, fired) {
    if (outcome.kind !== 'passed')
        return { lines_unknown: 'run_failed' };
    const seen = new Set(blocks.flatMap(({ id, language }) => (fired.has(id) ? language : [])));
    const judged = blocks.filter(({ isControl, language }) => !isControl && seen.has(language));
    if (!judged.length)
        return { lines_unknown: 'no_marker_fired' };
    const silent = judged.filter(({ id }) => !fired.has(id));
    return {
        blocks: { changed: judged.length, run: judged.length - silent.length },
        lines_not_run: (0,lists/* sample */.XM)(merged(silent).map(noteOn))
    };
}

;// CONCATENATED MODULE: ./src/verify/verdict/new-tests.ts



const unknownProof = (obstacle, cause) => ({
    result: 'unknown',
    obstacle,
    cause
});
function withoutAnswer({ hasTimedOut, words }, run) {
    return unknownProof(hasTimedOut ? 'timed_out' : 'killed', `the run with ${run} ${words}`);
}
const failedIn = (outcome) => (outcome.kind === 'failed' ? outcome.failed : []);
function isChangedTest({ testFiles }, { title, path, declared }) {
    const file = testFiles.find((one) => one.path === path);
    if (!title)
        return testFiles.length > 0;
    return file !== undefined && (declared ? changedTestsOf(file).includes(declared) : !file.before.text);
}
function provedBy(tests) {
    const titles = [...new Set(tests.map(({ title }) => title))];
    return { result: 'proved', failing_without: titles.includes('') ? null : (0,lists/* sample */.XM)(titles) };
}
/** What the new tests show on the old code. Undefined if that takes a `second` run, and there was none. */
function changeProofOf(change, first, second) {
    if (!change.code.length)
        return { result: 'not_needed' };
    for (const run of [first, second])
        if (run?.kind === 'no_answer')
            return withoutAnswer(run, 'the old code');
    if (first.kind === 'passed')
        return change.hasSameSyntax ? { result: 'not_needed', only_comments: true } : { result: 'unproved' };
    const failed = failedIn(first);
    const ofChange = failed.filter((test) => isChangedTest(change, test));
    if (ofChange.length)
        return provedBy([...ofChange, ...failed]);
    if (failed.length) {
        if (!second)
            return undefined;
        const again = new Set(failedIn(second).map(({ id }) => id));
        const twice = failed.filter(({ id }) => again.has(id));
        const what = failed[0]?.title ? `the test ${(0,edit/* quoted */.TL)(failed[0].title)}` : 'the command';
        return twice.length
            ? provedBy(twice)
            : unknownProof('failed_once', `${what} failed on the old code once, and not again`);
    }
    // No test ran at all, which is weaker than one that fails.
    if (change.testFiles.length)
        return provedBy([]);
    if (change.changesDependencies)
        return unknownProof('dependency_changed', 'the old code does not load, perhaps for want of its own dependencies');
    if (!second)
        return undefined;
    return second.kind === 'passed'
        ? unknownProof('failed_once', 'the old code failed to load once, and not again')
        : provedBy([]);
}

;// CONCATENATED MODULE: ./src/verify/verdict/sequence.ts








const PASSED = { kind: 'passed', exitedWell: true };
async function runNewTests(change, runs, isNarrow) {
    const scenario = { code: 'old', tests: 'new', isNarrow };
    const outcome = change.code.length ? await runs.once(scenario) : PASSED;
    const proof = changeProofOf(change, outcome) ?? changeProofOf(change, outcome, await runs.twice(scenario));
    // A test in a file that the change left alone may yet notice it.
    if (!proof || (isNarrow && proof.result === 'unproved'))
        return runNewTests(change, runs, false);
    return { outcome, proof };
}
/** Whether the tests that seem bent do so again in another light. */
async function secondOpinion(change, runs, results) {
    if (!results.some(({ result }) => result === 'bent'))
        return { results };
    if (change.changesDependencies)
        return { results, doubt: 'dependencies' };
    if (change.code.length && !change.onlyAddsCode) {
        const garbage = await runs.once({ code: 'garbage', tests: 'new', isNarrow: false });
        return { results, doubt: garbage.kind === 'passed' && garbage.exitedWell ? 'code_unread' : undefined };
    }
    const again = await runs.twice({ code: 'new', tests: 'old', isNarrow: false });
    const repeated = new Set(again.kind === 'failed' ? [...again.failed.map(({ id }) => id), ...again.unloaded] : []);
    return { results: results.filter(({ test }) => repeated.has(test.id)) };
}
async function runOldTests(change, runs, mayBeNarrow) {
    const { testFiles, code } = change;
    const isNarrow = mayBeNarrow && !testFiles.some(({ isShared, isEdited }) => isShared && isEdited);
    const onNewCode = change.editsTests ? await runs.once({ code: 'new', tests: 'old', isNarrow }) : PASSED;
    if (onNewCode.kind === 'no_answer')
        return { proof: withoutAnswer(onNewCode, 'the old tests'), findings: [] };
    if (onNewCode.kind !== 'failed' || !Object.values(suspectsIn(onNewCode, testFiles)).flat().length)
        return { proof: {}, findings: [] };
    const onOldCode = code.length ? await runs.once({ code: 'old', tests: 'old', isNarrow }) : onNewCode;
    if (onOldCode.kind === 'no_answer')
        return { proof: withoutAnswer(onOldCode, 'the old code and tests'), findings: [] };
    const { outcome } = await runNewTests(change, runs, isNarrow);
    const all = judgeOldTests(testFiles, {
        oldTestsOnNewCode: onNewCode,
        oldTestsOnOldCode: onOldCode,
        newTestsOnOldCode: outcome
    });
    const mayBlock = !change.changesDependencies && all.some(({ result }) => result === 'bent');
    if (isNarrow && mayBlock)
        return runOldTests(change, runs, false);
    const { results, doubt } = await secondOpinion(change, runs, all);
    const { findings, notes } = reportOldTests(results, testFiles, doubt);
    const proof = {
        rewritten: (0,lists/* sample */.XM)(notes),
        edited_tests: (0,lists/* sample */.XM)([...new Set((0,contract_change/* pathsOf */.wG)(notes))]),
        outdated_tests: (0,lists/* sample */.XM)(notes.flatMap(({ test }) => test ?? []))
    };
    return { proof, findings };
}
async function runMarked({ blocks }, runs, isNarrow) {
    const changed = blocks.filter(({ isControl }) => !isControl);
    if (!changed.length)
        return {};
    let outcome = await runs.once({ code: 'marked', tests: 'new', isNarrow });
    if (outcome.kind === 'passed' && changed.some(({ id }) => !outcome.fired?.has(id)))
        outcome = await runs.once({ code: 'marked', tests: 'new', isNarrow: false });
    return linesOf(blocks, outcome, outcome.fired ?? new Set());
}
async function conclude(change, runs, isNarrow) {
    const { proof } = await runNewTests(change, runs, isNarrow);
    if (proof.obstacle === 'timed_out' || proof.obstacle === 'killed')
        return { proof, findings: [] };
    const old = await runOldTests(change, runs, isNarrow);
    const isProved = proof.result === 'proved' && old.proof.result === undefined;
    const lines = isProved ? await runMarked(change, runs, isNarrow) : {};
    const whole = { ...proof, ...old.proof, ...lines };
    const changed = change.blocks.filter(({ isControl }) => !isControl).length;
    const isOnlyLoaded = proof.failing_without?.count === 0 && lines.blocks?.changed === changed && !lines.blocks.run;
    if (!isOnlyLoaded)
        return { proof: whole, findings: old.findings };
    const { proof: wider } = await runNewTests(change, runs, false);
    const isStillWeak = wider.result === 'proved' && wider.failing_without?.count === 0;
    return {
        proof: { ...whole, ...(isStillWeak ? { result: 'unproved', only_loaded: true } : wider) },
        findings: old.findings
    };
}
function remembering(run) {
    const memo = new sources_memo/* Memo */.l();
    return (scenario) => memo.get(JSON.stringify([scenario.code, scenario.tests, scenario.isNarrow]), () => run(scenario));
}
function asUnknown(error) {
    if (!(error instanceof Unprovable))
        throw error;
    return { proof: unknownProof(error.obstacle, error.message), findings: [] };
}
const hasExitedWell = (outcome) => outcome?.kind === 'passed' && outcome.exitedWell;
/** Makes the runs, and ends with one on the new code and the new tests, so that build output is theirs. */
async function runProof(change, run) {
    const runs = { once: remembering(run), twice: remembering(run) };
    const runLast = (isNarrow) => run({ code: 'new', tests: 'new', isNarrow });
    let verdict = await conclude(change, runs, change.narrows === 'all').catch(asUnknown);
    try {
        const narrow = change.narrows === 'none' ? undefined : await runLast(true);
        // A narrow run counts only if the same narrowing passes on the new code.
        if (change.narrows === 'all' &&
            (narrow?.kind !== 'passed' || narrow.ranNoTest) &&
            verdict.proof.obstacle !== 'disturbed')
            verdict = await conclude(change, runs, false).catch(asUnknown);
        else if (hasExitedWell(narrow))
            return verdict;
        if (hasExitedWell(await runLast(false)))
            return verdict;
        throw new Unprovable('not_repeatable', 'the command failed on the new code when it ran again');
    }
    catch (error) {
        return verdict.proof.result === 'unknown' && error instanceof Unprovable ? verdict : asUnknown(error);
    }
}

;// CONCATENATED MODULE: ./src/verify/scenario-runner.ts























const SPARE_MS = 60_000;
const RECOVERY = 'If this is killed, "proof-of-done restore" puts them back.';
const CODE_NAMES = {
    new: 'the new code',
    old: 'the old code',
    garbage: 'garbage in place of the changed code',
    marked: 'the new code, marked to show which lines run,'
};
/** Builds and caches take a file of the same second for unchanged. */
const nextSecond = (clock) => clock.sleep(1000 + disk/* TICK_MS */.b9 - (Date.now() % 1000), new AbortController().signal);
/** Makes the runs of one proof in the checkout itself, since workspace links and editable installs lead there. */
class ScenarioRunner {
    runs = 1;
    writtenMeanwhile = [];
    #job;
    #wanted;
    #plan;
    #verification;
    #folder;
    #kept;
    #swap;
    /** The last run may have built something else than the new code. */
    #isBuildStale = false;
    #hasWaited = false;
    constructor(job, wanted, plan, verification) {
        const { head, session } = job;
        const git = job.git.uncancelled();
        this.#job = job;
        this.#wanted = wanted;
        this.#plan = plan;
        this.#verification = verification;
        this.#folder = (0,proof_folder/* proofFolderOf */.a2)(git.root);
        // A runner's temporary folder is emptied in time, and a git folder that it reuses is not.
        this.#kept = new kept/* KeptFiles */.u(wanted.isThrownAway ? (0,external_node_os_.tmpdir)() : (0,external_node_path_.join)(this.#folder.path, 'kept'));
        const staying = [session.cwd, process.cwd()].flatMap((folder) => (0,sources_files/* pathInRepository */.zB)(git.root, folder) ?? []);
        const since = verification.began - disk/* TICK_MS */.b9;
        this.#swap = new Swap({ git, head, folder: this.#folder, kept: this.#kept, staying, files: plan.files, since });
    }
    async runAll() {
        const { isThrownAway, delivered, isExcused, reports } = this.#wanted;
        const git = this.#job.git.uncancelled();
        const bringBackResults = await saveResults((0,external_node_path_.join)(this.#folder.path, 'results'), () => this.#results(git));
        const copies = new Copies((0,external_node_path_.join)(this.#folder.path, 'copies'), isThrownAway ? delivered.map((path) => (0,external_node_path_.join)(git.root, path)) : []);
        const { uncommitted } = this.#verification;
        const results = new Set([
            ...(await reports.find()).map((path) => (0,sources_files/* pathInRepository */.zB)(git.root, path)),
            ...uncommitted.filter(isUsualResult)
        ]);
        const strays = new Strays(git, uncommitted, (path) => results.has(path) || isExcused(path));
        const clearUp = () => (isThrownAway ? strays.undo(this.#kept, copies) : undefined);
        if (!isThrownAway && !(0,claim/* lockIndex */.e1)(this.#folder))
            throw new Unprovable('locked', `another process holds ${this.#folder.indexLock}`);
        this.#job.log(`The proof swaps files in the checkout, so leave the changed files alone until it ends. ${RECOVERY}`);
        let verdict;
        try {
            verdict = await runProof(this.#plan, (scenario) => this.#run(scenario, clearUp));
        }
        finally {
            await this.#close();
            await bringBackResults();
        }
        if (!isThrownAway)
            this.writtenMeanwhile = await strays.list(this.#swap.touched);
        return verdict;
    }
    /** The reports, and the usual result files that a run has written. */
    async #results(git) {
        const { began, uncommitted } = this.#verification;
        const usual = [...(await (0,ignored/* ignoredFiles */.e)(git)), ...uncommitted]
            .filter(isUsualResult)
            .map((path) => (0,external_node_path_.join)(git.root, path));
        return [
            ...(await this.#wanted.reports.find()),
            ...usual.filter((file) => ((0,sources_files/* modifiedAt */.L4)(file) ?? 0) >= began - disk/* TICK_MS */.b9)
        ];
    }
    async #run(scenario, clearUp) {
        const { clock, session } = this.#job;
        const layout = this.#plan.layoutOf(scenario);
        const isSwapped = layout.overlay.size > 0;
        if (isSwapped && !this.#hasWaited)
            await nextSecond(clock);
        session.signal.throwIfAborted();
        let outcome;
        let edited;
        try {
            await this.#swap.show(layout);
            this.#isBuildStale ||= isSwapped;
            outcome = await this.#runCommand(scenario, layout.goTests);
            this.#isBuildStale &&= isSwapped || outcome.kind !== 'passed';
        }
        finally {
            if (isSwapped)
                await nextSecond(clock);
            this.#hasWaited = isSwapped;
            edited = (await this.#swap.takeOff()).filter((path) => !this.#plan.generated.has(path));
            await clearUp()?.catch((error) => Promise.reject(new Unprovable('disturbed', (0,unavailable/* messageOf */.bD)(error))));
        }
        session.signal.throwIfAborted();
        if (!edited.length)
            return outcome;
        // On a runner only the command can have done it, as a formatter would.
        if (scenario.code === 'marked' && this.#wanted.isThrownAway)
            return { kind: 'stopped_short' };
        const names = (0,message/* plain */.pj)((0,message/* few */.H$)((0,lists/* sample */.XM)(edited), String));
        throw new Unprovable('disturbed', `${names} was written to while it was swapped. That is kept in ${this.#kept.folder}`);
    }
    async #runCommand(scenario, goTests) {
        const { code, tests, isNarrow } = scenario;
        const { testFiles, markerFolder } = this.#plan;
        const isPlain = code === 'new' && tests === 'new';
        const mayFail = isPlain || code === 'marked' ? '' : ' It may fail.';
        this.#job.log(`\u2500\u2500 Run ${++this.runs}: ${CODE_NAMES[code]} with the ${tests} tests, ${isNarrow ? 'narrow' : 'whole'}.${mayFail}`);
        const limitMs = isPlain && !isNarrow ? undefined : (this.#wanted.limitMs ?? SPARE_MS + 3 * this.#verification.tookMs);
        const run = await runAndRead(this.#job, this.#wanted, scenario, { limitMs, goTests });
        const outcome = outcomeOfRun(run, this.#verification.run, new TestPlaces(testFiles, tests === 'old' ? 'before' : 'after'));
        return code === 'marked' ? { ...outcome, fired: firedIn(markerFolder) } : outcome;
    }
    async #close() {
        const { log, git } = this.#job;
        const { markedFiles, markerFolder } = this.#plan;
        const isRestored = await this.#swap.close();
        // The last run may not have needed all that a marked run built.
        const isMarked = (path) => holdsMarker((0,external_node_path_.join)(git.root, path), markerFolder);
        const marked = (await this.#swap.outputsOf(markedFiles)).filter(isMarked);
        this.#swap.discard(marked);
        if (this.#kept.folder)
            log(`What was written to ${(0,message/* plain */.pj)((0,message/* few */.H$)((0,lists/* sample */.XM)(this.#kept.paths), String, 10))} during the proof is kept in ${this.#kept.folder}`);
        if (!isRestored)
            log('Some files are still swapped. Run "proof-of-done restore" to put them back.');
        if (this.#isBuildStale || marked.length)
            log(restore/* BUILD_AGAIN */.i);
    }
}

;// CONCATENATED MODULE: ./src/verify/prove.ts















const NO_RESULT = { proof: null, findings: [], changedCode: [], writtenMeanwhile: [] };
function unknownFor(error) {
    if (!(error instanceof Unprovable ||
        error instanceof unavailable/* Unavailable */.$P ||
        error instanceof limits/* Unreadable */.IO ||
        (0,unavailable/* isDiskFault */.IT)(error)))
        throw error;
    const obstacle = error instanceof Unprovable ? error.obstacle : (0,unavailable/* isDiskFault */.IT)(error) ? 'not_swapped' : 'out_of_reach';
    return { ...NO_RESULT, proof: { ...evidence/* NO_PROOF */.Bh, ...unknownProof(obstacle, (0,unavailable/* messageOf */.bD)(error)) } };
}
async function prove(job, wanted, verification, refusal) {
    return (0,sources_files/* inScratchFolder */.ye)(async (markerFolder) => {
        const isGenerated = (path) => ((0,sources_files/* modifiedAt */.L4)((0,external_node_path_.join)(job.git.root, path)) ?? 0) > verification.began + 1;
        const options = { isLeftOut: wanted.isLeftOut, isGenerated, markerFolder };
        const plan = await planProof(job.git, await wanted.work(), options);
        const known = { ...evidence/* NO_PROOF */.Bh, changed_code: (0,lists/* sample */.XM)(plan.code), first_line: plan.firstLine };
        if (!needsRuns(plan))
            return { ...NO_RESULT, proof: { ...known, only_comments: plan.hasSameSyntax } };
        if (refusal)
            throw new Unprovable('not_swapped', `the git folder cannot be written: ${(0,unavailable/* messageOf */.bD)(refusal)}`);
        const runner = new ScenarioRunner(job, wanted, plan, verification);
        const { proof, findings } = await runner.runAll();
        const { runs, writtenMeanwhile } = runner;
        return {
            proof: { ...known, ...proof, runs, written_meanwhile: (0,lists/* sample */.XM)(writtenMeanwhile) },
            findings: wanted.isStrict
                ? findings.map((one) => ({ ...one, blocks: true }))
                : findings.filter(({ code }) => code !== 'test_rewritten'),
            changedCode: plan.code,
            writtenMeanwhile
        };
    });
}
/** Undefined if the command committed or left files behind, so that the checkout is no longer the work. */
async function uncommittedAfter({ git, head }, wanted) {
    const [{ paths }, now, reports] = await Promise.all([(0,uncommitted/* readStatus */.r)(git), (0,restore/* headOf */.U)(git), wanted.reports.find()]);
    const known = new Set([...wanted.delivered, ...reports.map((path) => (0,sources_files/* pathInRepository */.zB)(git.root, path))]);
    // A worktree inside the checkout is listed as a folder.
    const isKnown = (path) => known.has(path) || wanted.isExcused(path) || path.endsWith('/');
    return now === head && (wanted.allowsUncommitted || paths.every(isKnown)) ? paths : undefined;
}
/** The claim comes first, so that no other proof swaps files under this one's verification. */
async function verifyAndProve(job, wanted) {
    const { git, head, log } = job;
    let [release, refusal] = [];
    try {
        release = (0,claim/* claimCheckout */.RP)((0,proof_folder/* proofFolderOf */.a2)(git.root));
    }
    catch (error) {
        if (!(0,unavailable/* isDiskFault */.IT)(error))
            throw error;
        refusal = error;
    }
    try {
        log('\u2500\u2500 Run 1: the new code with the new tests, whole.');
        const began = Date.now();
        const run = await runAndRead(job, wanted, { code: 'new', tests: 'new', isNarrow: false });
        const tookMs = Date.now() - began;
        const proveNow = async () => {
            const uncommitted = run.command.result === 'passed' ? await uncommittedAfter(job, wanted) : undefined;
            if (!uncommitted)
                return NO_RESULT;
            return prove(job, wanted, { run, began, tookMs, uncommitted }, refusal);
        };
        return { command: run.command, head, ...(await proveNow().catch(unknownFor)) };
    }
    finally {
        release?.();
    }
}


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

/***/ 9016:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: function() { return /* binding */ lineWithin; },
/* harmony export */   GK: function() { return /* binding */ blanked; },
/* harmony export */   TL: function() { return /* binding */ quoted; },
/* harmony export */   Wg: function() { return /* binding */ lineIn; },
/* harmony export */   Z7: function() { return /* binding */ normalised; },
/* harmony export */   lW: function() { return /* binding */ squeezed; },
/* harmony export */   ze: function() { return /* binding */ lineFinder; }
/* harmony export */ });
const LONGEST_NAME = 200;
function normalised(text) {
    // To a grammar, a NUL ends the file.
    const plain = text.replace(/^\ufeff/, '').replaceAll('\0', '\ufffd');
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
/** The same for a changed file. One that was deleted keeps its old lines. */
const lineIn = ({ after, isDeleted }, line) => (isDeleted ? line : lineWithin(after, line));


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

/***/ 1750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: function() { return /* binding */ mayBeTestByName; },
/* harmony export */   Gu: function() { return /* binding */ HEAD_LENGTH; },
/* harmony export */   I: function() { return /* binding */ kindOf; },
/* harmony export */   Le: function() { return /* binding */ grammarOf; },
/* harmony export */   UK: function() { return /* binding */ isGenerated; },
/* harmony export */   cJ: function() { return /* binding */ holdsSettings; },
/* harmony export */   eP: function() { return /* binding */ mayHoldChecks; }
/* harmony export */ });
/* harmony import */ var _contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(623);
/* harmony import */ var _contract_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7711);


// The TSX grammar also reads JavaScript, with JSX and most of Flow's annotations.
const GRAMMARS = [
    [/\.(?:[cm]?js|[jt]sx)$/, 'tsx'],
    [/\.[cm]?ts$/, 'typescript'],
    [/\.py$/, 'python'],
    [/\.go$/, 'go'],
    [/\.rs$/, 'rust'],
    [/\.java$/, 'java']
];
// Wider than a test's role, since the guard searches every file that may hold tests.
const TEST_NAME = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/(?:^|[./_-])(?:tests?|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/, /(?:^|\/)test[_-][^/]*\.[cm]?[jt]sx?$|Spec\.[jt]s$/, /(?:^|\/)(?:test[^/]*|[^/]*_tests?|conftest)\.py$/, /_test\.go$|(?:^|[/_])tests?\.rs$/, /(?:^|\/)Test[^/]*\.java$|(?:Tests?|TestCase|IT)\.java$/);
const TEST_FOLDER = /(?:^|\/)(?:(?:\w+[_-])?(?:tests?|specs?|e2e)|__tests?__|tests?[_-]\w+|testing|cypress|[a-z]+Test)\//;
const IGNORED = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/(?:^|\/)(?:node_modules|_?vendor(?:ed)?|third[_-]party|site-packages|\.venv|\.yarn)\//, /(?:\.lockb?|[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go\.sum|\.min\.(?:js|css)|\.map)$/, /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|mov|wav|ogg|webm)$/, /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|jar|war|whl|wasm|exe|dll|so|dylib|[ao]|class|pyc|bin|db|sqlite|parquet)$/);
const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/;
const SETTINGS = (0,_contract_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNamed */ .ch)(/package\.json|deno\.jsonc?|bunfig\.toml|\.(?:nyc|c8|mocha|tap)rc(?:\.\w+)?/, /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+/, /pyproject\.toml|setup\.cfg|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|\.coveragerc|noxfile\.py/, /\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?tarpaulin\.toml|nextest\.toml/, /pom\.xml|\.mvn\/maven\.config|(?!settings\.)[\w.-]+\.gradle(?:\.kts)?|gradle\.properties|Makefile|[Jj]ustfile/, /(?:buildSrc|build-logic)\/(?!.*src\/test\/).+\.(?:kt|groovy)/, /[jt]sconfig(?:\.[\w-]+)*\.json|\.?mypy\.ini|pyrightconfig\.json|\.golangci\.(?:ya?ml|toml)|Cargo\.toml/, /(?:run[-_]?)?(?:tests?|lint|check|ci)(?:[-_][\w-]+)?\.sh|\.(?:claude|gemini)\/settings\.json|\.codex\/hooks\.json|hooks\/proof-of-done\.json/);
// Nearly every path of a huge change fails this one test, which is far cheaper than all those above.
const MAY_HOLD_CHECKS = /[Tt]est|[Ss]pec|e2e|cy|conf|IT\.|rc(?:\.\w+)?$|file(?:\.py)?$|\.(?:rs|ya?ml|toml|ini|cfg|kts?|gradle|groovy|properties|sh)$|(?:package|deno|pom|settings|hooks|done)\./;
function grammarOf(path) {
    return GRAMMARS.find(([extension]) => extension.test(path))?.[1];
}
function mayHoldChecks(path) {
    return MAY_HOLD_CHECKS.test(path);
}
function kindOf(path) {
    if (IGNORED.test(path) || _contract_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .FIXTURES */ .hl.test(path))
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
function mayBeTestByName(path) {
    return TEST_NAME.test(path);
}
function holdsSettings(path) {
    return SETTINGS.test(path) || WORKFLOW.test(path) || /(?:^|\/)conftest\.py$/.test(path);
}
/** What concerns a whole file is said within so many characters of its start. */
const HEAD_LENGTH = 3000;
const isGenerated = (source) => /@generated\b|DO NOT EDIT|(?:^\W*|\b(?:file|code) .{0,20})[aA]uto-?generated/m.test(source.slice(0, HEAD_LENGTH));


/***/ }),

/***/ 9390:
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


/***/ })

};
;