"use strict";
exports.id = 818;
exports.ids = [818];
exports.modules = {

/***/ 2818:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prove: function() { return /* binding */ prove; }
});

// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var evidence = __webpack_require__(704);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/git/uncommitted.ts + 1 modules
var uncommitted = __webpack_require__(2993);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/sources/swap/disk.ts




/** A file or a link that stands where one of the path's folders should. */
function obstacleAbove(root, path) {
    return (0,change/* foldersAbove */.Zv)(path).find((folder) => (0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, folder))?.isDirectory() === false);
}
/** Undefined for a folder, for nothing, and for whatever lies behind a link. */
function stateOnDisk(root, path) {
    const full = (0,external_node_path_.join)(root, path);
    const stats = obstacleAbove(root, path) ? undefined : (0,files/* statsOf */.LZ)(full);
    if (stats?.isSymbolicLink())
        return { bytes: (0,external_node_fs_.readlinkSync)(full, 'buffer'), isLink: true, permissions: 0 };
    return stats?.isFile() ? { bytes: (0,external_node_fs_.readFileSync)(full), isLink: false, permissions: stats.mode & 0o7777 } : undefined;
}
function isSameState(one, other) {
    if (!one || !other)
        return one === other;
    const isSameMode = one.permissions === other.permissions || one.isLink || process.platform === 'win32';
    return one.isLink === other.isLink && isSameMode && one.bytes.equals(other.bytes);
}
/** It refuses a path that is taken, so it writes through no link. Root hands the file to its folder's owner. */
function create(root, path, { bytes, isLink, permissions }) {
    const obstacle = obstacleAbove(root, path);
    if (obstacle)
        throw new Error(`${obstacle} is in the way of ${path}`);
    const full = (0,external_node_path_.join)(root, path);
    const made = (0,change/* foldersAbove */.Zv)(path).filter((folder) => !(0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, folder)));
    const { uid, gid } = (0,external_node_fs_.lstatSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, made[0] ?? path)));
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(full), { recursive: true });
    if (isLink)
        (0,external_node_fs_.symlinkSync)(bytes, full);
    else
        (0,external_node_fs_.writeFileSync)(full, bytes, { flag: 'wx', mode: permissions });
    if (process.getuid?.() === 0 && uid !== 0)
        for (const one of [...made, path])
            (0,external_node_fs_.lchownSync)((0,external_node_path_.join)(root, one), uid, gid);
    if (!isLink)
        (0,external_node_fs_.chmodSync)(full, permissions);
}
function copyOut(root, path, folder) {
    (0,external_node_fs_.cpSync)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(folder, path), { recursive: true, verbatimSymlinks: true });
}

;// CONCATENATED MODULE: ./src/sources/swap/swap.ts








/** A file's time comes from a clock that may be a tick behind. */
const TICK_MS = 20;
/** Builds and caches take a file of the same second for unchanged. */
const nextSecond = (clock) => clock.sleep(1000 + TICK_MS - (Date.now() % 1000), new AbortController().signal);
/**
 * Lays other versions of files over a checkout, and takes them off again. Whatever it finds there that it did not
 * write itself, it copies to `folder` before it removes it, and leaves in place if it cannot.
 */
class Swap {
    folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'proof-of-done-kept-'));
    #git;
    #isLeftAlone;
    #began = Date.now() - TICK_MS;
    #originals = new Map();
    /** What each of those paths holds, as far as this has written it. */
    #written = new Map();
    #removedFolders = new Map();
    #round = 0;
    /** `uncommitted` are files that count as delivered, and that git could not give back. */
    constructor(git, uncommitted, isLeftAlone) {
        this.#git = git;
        this.#isLeftAlone = isLeftAlone;
        for (const path of uncommitted)
            if (this.#remember(path))
                copyOut(git.root, path, (0,external_node_path_.join)(this.folder, 'before'));
    }
    /** Undoes what has happened since the last call, and lays `overlay` over the originals. Returns what failed. */
    async lay(overlay) {
        const faults = [];
        const orNote = (step) => {
            try {
                step();
            }
            catch (error) {
                faults.push((0,unavailable/* messageOf */.bD)(error));
            }
        };
        if (this.#round++)
            await this.#undoStrays(orNote).catch((error) => faults.push((0,unavailable/* messageOf */.bD)(error)));
        for (const path of overlay.keys())
            this.#remember(path);
        // All removals come first: a file may become a folder, and a full disk gets its room back.
        const due = new Map();
        for (const [path, original] of this.#originals)
            orNote(() => {
                const wanted = overlay.has(path) ? overlay.get(path) : original;
                const found = stateOnDisk(this.#git.root, path);
                if (isSameState(found, wanted))
                    return void this.#written.set(path, wanted);
                if (found)
                    this.#remove(path, !isSameState(found, this.#written.get(path)));
                this.#written.set(path, undefined);
                if (wanted)
                    due.set(path, wanted);
            });
        for (const [path, wanted] of due)
            orNote(() => this.#write(path, wanted));
        if (!overlay.size)
            for (const [path, mode] of [...this.#removedFolders].sort())
                orNote(() => this.#bringBack(path, mode));
        return faults;
    }
    /** Removes the folder if nothing had to be kept. */
    hasKeptFiles() {
        const hasKept = (0,external_node_fs_.readdirSync)(this.folder).length > 0;
        if (!hasKept)
            (0,external_node_fs_.rmdirSync)(this.folder);
        return hasKept;
    }
    #remember(path) {
        if (!this.#originals.has(path)) {
            this.#originals.set(path, stateOnDisk(this.#git.root, path));
            this.#written.set(path, this.#originals.get(path));
        }
        return this.#originals.get(path);
    }
    async #undoStrays(orNote, mayRepeat = true) {
        const { root } = this.#git;
        const { paths } = await (0,uncommitted/* readStatus */.r)(this.#git);
        const all = paths.filter((path) => !this.#originals.has(path) && !this.#isLeftAlone(path));
        // Without its rule, an ignored file would look like one that the command left.
        const rules = mayRepeat ? all.filter((path) => (0,external_node_path_.basename)(path) === '.gitignore') : [];
        const cleared = [];
        for (const path of rules.length ? rules : all)
            orNote(() => {
                const isThere = !obstacleAbove(root, path) && (0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, path));
                if (!path.endsWith('/') && isThere && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path, '.git')))
                    throw new Error(`the submodule ${path} was changed`);
                if (isThere)
                    this.#remove(path, true);
                cleared.push(path);
            });
        // It passes over the paths that the index lacks, and replaces nothing.
        const input = cleared.map((path) => `${path}\0`).join('');
        if (input)
            await this.#git.bytes(['checkout-index', '--quiet', '-z', '--stdin'], { input, mayDecline: true });
        if (rules.length)
            await this.#undoStrays(orNote, false);
    }
    #remove(path, isForeign) {
        const { root } = this.#git;
        if (isForeign)
            copyOut(root, path, (0,external_node_path_.join)(this.folder, String(this.#round - 1)));
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, path), { recursive: true });
        for (const folder of (0,change/* foldersAbove */.Zv)(path).reverse()) {
            if ((0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder)).length)
                break;
            const { mode, birthtimeMs } = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, folder));
            if (birthtimeMs < this.#began && !this.#removedFolders.has(folder))
                this.#removedFolders.set(folder, mode);
            (0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(root, folder));
        }
    }
    #write(path, wanted) {
        const { root } = this.#git;
        // Whatever stands in an original's way came after it, even if git ignores it.
        const obstacle = obstacleAbove(root, path) ?? path;
        if (wanted === this.#originals.get(path) && (0,files/* statsOf */.LZ)((0,external_node_path_.join)(root, obstacle)))
            this.#remove(obstacle, true);
        create(root, path, wanted);
        this.#written.set(path, wanted);
    }
    #bringBack(path, mode) {
        const full = (0,external_node_path_.join)(this.#git.root, path);
        if (obstacleAbove(this.#git.root, `${path}/file`))
            return;
        (0,external_node_fs_.mkdirSync)(full, { recursive: true });
        (0,external_node_fs_.chmodSync)(full, mode);
    }
}

// EXTERNAL MODULE: ./src/collect/test-reports/read.ts + 6 modules
var read = __webpack_require__(2826);
// EXTERNAL MODULE: ./src/collect/verify-command/run.ts + 1 modules
var verify_command_run = __webpack_require__(6323);
// EXTERNAL MODULE: ./src/sources/git/index-entries.ts
var index_entries = __webpack_require__(8600);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/inputs/values.ts
var values = __webpack_require__(8463);
;// CONCATENATED MODULE: ./src/collect/proof/parts.ts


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
        rest: Object.keys(manifest).length ? JSON.stringify(rest) : text,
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
function inlineTestsIn(root) {
    let attributes = [];
    return root.namedChildren.flatMap((node) => {
        if (/^attribute_item$|comment$/.test(node.type))
            return (attributes.push(node), []);
        const own = attributes.filter(({ type }) => type === 'attribute_item');
        const isTest = own.some(({ text }) => /^#\[(?:cfg\((?:all\()?test\b|test\])/.test(text.replace(/\s/g, '')));
        attributes = [];
        return isTest && own[0] ? { start: own[0].startIndex, end: node.endIndex } : [];
    });
}
async function partsOf(path, text) {
    if (!path.endsWith('.rs'))
        return SPLITS.find(([name]) => name.test(path))?.[1](text) ?? apartFrom(text, []);
    const tree = /\btest\b/.test(text)
        ? (await (await __webpack_require__.e(/* import() */ 160).then(__webpack_require__.bind(__webpack_require__, 7160))).parserFor('rust')).parse(text)
        : null;
    const parts = apartFrom(text, tree ? inlineTestsIn(tree.rootNode) : []);
    tree?.delete();
    return { ...parts, with: (tests) => `${parts.rest}\n${tests}\n` };
}

;// CONCATENATED MODULE: ./src/collect/proof/sides.ts


const TEST_FILE = (0,paths/* anyOf */.EB)(/(?:^|\/)(?:test_[^/]*|tests?|[^/]*_(?:tests?|spec))\.(?:py|rb|exs|cc?|cpp|dart|php|lua|zig|sh)$/, /(?:Tests?|Spec)\.(?:kt|cs|php|swift|scala|groovy)$|\.(?:bats|feature)$/);
function wholeName(...patterns) {
    const name = new RegExp(`^(?:${(0,paths/* anyOf */.EB)(...patterns).source})$`);
    return (path) => name.test((0,external_node_path_.basename)(path));
}
const isRunnerFile = wholeName(/(?:jest|vitest|playwright|cypress|karma|ava|nyc|c8|wdio)[\w.-]*\.(?:conf|config|setup|workspace)\.[\w.-]+/, /(?:setup[-_.]?[tT]ests?|tests?[-_.]setup)\.\w+|\.(?:mocha|nyc|c8|tap|coverage)rc[\w.]*|\.rspec|phpunit\.xml[\w.]*/, /conftest\.py|noxfile\.py|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|nextest\.toml/, /(?:run[-_]?)?tests?(?:\.(?:sh|bash|bat|cmd|ps1|py))?|test[-_][\w-]+\.sh/);
const hasManifestName = wholeName(/(?:package|composer|deno)\.jsonc?|(?:pyproject|Cargo)\.toml|setup\.(?:cfg|py)|pom\.xml|build\.gradle(?:\.kts)?/, /go\.(?:mod|sum|work)|Gemfile|Pipfile|[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pnpm-workspace\.yaml/, /.*(?:\.lockb?|\.lockfile|[.-]lock\.(?:json|ya?ml)|\.gemspec|\.csproj|\.versions\.toml)|npm-shrinkwrap\.json/);
// A package may ship helpers for its users' tests under these names.
const MAY_BE_SHIPPED = /(?<=\/)testing\/|(?<=^|\/)test(?!s?\.py|_)[^/]*\.py$/g;
const STAYS = (0,paths/* anyOf */.EB)(/\.(?:md|mdx|markdown|rst|adoc)$|^(?:docs?|documentation)\/|(?:^|\/)\.(?!env)/, /(?:^|\/)(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|NEWS|CODEOWNERS)(?:[-_]\w+)?(?:\.txt)?$/);
/** A runner finds it by its name, and it has no say in other tests. */
const holdsOnlyTests = (path) => ((0,paths/* hasTestName */.iM)(path) || TEST_FILE.test(path)) && !isRunnerFile(path);
function sideOf(path) {
    const asTest = path.replace(MAY_BE_SHIPPED, '');
    const isShipped = /(?:^|\/)src\/main\//.test(path);
    const isTest = !isShipped && ((0,paths/* belongsToTests */.d5)(asTest) || TEST_FILE.test(path) || /(?:^|\/)__mocks__\//.test(path));
    const isManifest = hasManifestName(path) || /(?:^|\/)requirements\/[^/]+$/.test(path);
    // A package of tests has a manifest of its own, and a fixture only looks like one.
    if (isManifest && !paths/* FIXTURES */.hl.test(path))
        return 'manifest';
    if (isTest || isRunnerFile(path))
        return 'tests';
    return STAYS.test(path) ? 'neither' : 'code';
}

;// CONCATENATED MODULE: ./src/collect/proof/crossing.ts




const GARBAGE = { bytes: Buffer.from(')]} this is not code {[(\n'), isLink: false, permissions: 0o755 };
const differs = (one, other) => one.replace(/\s+/g, ' ').trim() !== other.replace(/\s+/g, ' ').trim();
const textOf = (state) => new TextDecoder().decode(state?.bytes);
async function onlyGainsTests(path, before, after) {
    if (!before)
        return holdsOnlyTests(path) || /\.rs$|__init__\.py$/.test(path);
    return (await Promise.all(/* import() */[__webpack_require__.e(461), __webpack_require__.e(260)]).then(__webpack_require__.bind(__webpack_require__, 7461))).onlyAddsTests(path, before, after);
}
/** Cargo would not see the tests of a new module, which the old code does not declare. */
function newModulesIn(rest, oldRest, files) {
    const isNew = (name) => files.some(({ path, old, now }) => !old && new RegExp(`\\b${name}(?:/mod)?\\.rs$`).test(path) && /#\[.*test/.test(textOf(now)));
    return [...rest.matchAll(/^(?:pub\S* )?mod (\w+);/gm)]
        .flatMap(([line, name = '']) => (isNew(name) && !oldRest.includes(`mod ${name}`) ? `\n${line}` : []))
        .join('');
}
async function crossingOf(git, files) {
    const overlay = () => new Map();
    const [oldCode, oldTests, oldBoth, garbage] = [overlay(), overlay(), overlay(), overlay()];
    const editedTests = [];
    let [changesDependencies, hadTests] = [false, false];
    for (const { path, side, old, now } of files) {
        const hasParts = side === 'manifest' || (side === 'code' && path.endsWith('.rs'));
        const [before, after] = hasParts ? await Promise.all([old, now].map((one) => partsOf(path, textOf(one)))) : [];
        const asFile = (text) => ({ ...(now ?? old ?? GARBAGE), bytes: Buffer.from(text) });
        const changesTests = before && after ? differs(before.tests, after.tests) : side === 'tests';
        const changesRest = before && after ? differs(before.rest, after.rest) || !changesTests : side === 'code';
        if (side === 'manifest')
            changesDependencies ||= !changesTests || differs(before?.rest ?? '', after?.rest ?? '');
        else
            oldBoth.set(path, old);
        if (side === 'code' && changesRest) {
            const tests = before && after ? after.tests + newModulesIn(after.rest, before.rest, files) : '';
            oldCode.set(path, before && tests !== before.tests && (old || tests) ? asFile(before.with(tests)) : old);
            garbage.set(path, GARBAGE);
        }
        if (!changesTests || (side === 'manifest' && !now))
            continue;
        oldTests.set(path, before && after ? asFile(after.with(before.tests)) : old);
        if (side === 'manifest')
            oldBoth.set(path, oldTests.get(path));
        const [oldText, newText] = [before?.tests ?? textOf(old), after?.tests ?? textOf(now)];
        hadTests ||= oldText !== '';
        if (!(await onlyGainsTests(path, oldText, newText)))
            editedTests.push(path);
    }
    const isOldTest = (path) => !oldTests.has(path) && (holdsOnlyTests(path) || ((0,paths/* belongsToTests */.d5)(path) && !paths/* FIXTURES */.hl.test(path)));
    hadTests ||= editedTests.length > 0 && (await (0,index_entries/* indexEntries */.n)(git, isOldTest)).length > 0;
    return { oldCode, oldTests, oldBoth, garbage, editedTests: hadTests ? editedTests : [], changesDependencies };
}

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/contract/work.ts
var contract_work = __webpack_require__(7817);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
// EXTERNAL MODULE: ./src/sources/trees.ts
var trees = __webpack_require__(2791);
// EXTERNAL MODULE: ./src/subject/checkout-state.ts
var checkout_state = __webpack_require__(5354);
// EXTERNAL MODULE: ./src/subject/context.ts
var subject_context = __webpack_require__(8507);
;// CONCATENATED MODULE: ./src/collect/proof/old-side.ts










const LIMIT_BYTES = 64 * 2 ** 20;
/** Why the proof cannot be made. The message completes "The change could not be proved, because". */
class Unprovable extends Error {
}
/** For each file, the tree that holds it without this work, and with all that the work took in from others. */
async function oldTrees(context, local, account, work) {
    const { head, git } = local.checkout;
    const [parent] = (0,checkout_state/* testMergesOf */.rj)(context, account.search.pull).includes(head) ? await local.recordedParents(head) : [];
    const hasStart = !(account.own instanceof unavailable/* Unavailable */.$P) && account.own.credit !== undefined;
    if (parent && !hasStart) {
        const tree = (0,trees/* commitTree */.SC)({ git: (await local.resolve(parent)) ? git : undefined, github: context.github }, parent);
        return () => tree;
    }
    const [intake] = work.intakes;
    const [theirs, ours] = [intake?.brought, intake?.ownBefore].map((diff) => new Set((0,change/* pathsOf */.wG)(diff?.files ?? [])));
    return (path) => (intake && theirs?.has(path) && !ours?.has(path) ? intake.ownNow.before : work.before);
}
async function ignoredAmong(git, paths) {
    // Git refuses a path that lies behind a link.
    const input = paths.flatMap((path) => (obstacleAbove(git.root, path) ? [] : `./${path}\0`)).join('');
    const ignored = input ? await git.read(['check-ignore', '-z', '--stdin'], output/* records */.V0, { input, mayDecline: true }) : [];
    return new Set(ignored.map((path) => path.slice(2)));
}
function oldState(path, mode, blob, now, committed) {
    if (!Buffer.isBuffer(blob))
        throw new Unprovable(`the old ${path} cannot be had: ${blob?.unread ?? 'it is a submodule'}`);
    if (blob.includes('version https://git-lfs', 0, 'latin1') && blob.length < 200)
        throw new Unprovable(`the old ${path} is in Git LFS`);
    const isConverted = now?.bytes.includes('\r\n') && Buffer.isBuffer(committed) && !committed.includes('\r\n');
    const bytes = isConverted ? Buffer.from(blob.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1') : blob;
    const plain = now && !now.isLink ? now.permissions & 0o666 : 0o644;
    return { bytes, isLink: mode === 'link', permissions: mode === 'executable' ? plain | ((plain & 0o444) >> 2) : plain };
}
/** The files of the work that may be swapped, and the manifests. */
async function readVersions(context, local, account) {
    const { git } = local.checkout;
    const work = await account.work();
    if (!work.isComplete)
        throw new Unprovable('the API lists only some of its files');
    const asBrought = (0,contract_work/* takenAsBrought */.Z)(work);
    const changed = work.files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path));
    const own = [...new Set(changed)].filter((path) => !asBrought.has(path) && (0,subject_context/* isMeaningful */.XA)(context, path) && !context.isExcused(path));
    const ignored = await ignoredAmong(git, own);
    const paths = own.filter((path) => !ignored.has(path) && sideOf(path) !== 'neither');
    const submodule = [...(await (0,trees/* diskTree */.cF)(git.root).list(own))].find(([, mode]) => mode === 'submodule')?.[0];
    if (submodule)
        throw new Unprovable(`it moves the submodule ${submodule}`);
    const onDisk = new Map(paths.map((path) => [path, stateOnDisk(git.root, path)]));
    const withCrlf = paths.filter((path) => onDisk.get(path)?.bytes.includes('\r\n'));
    const committed = await work.after.read(withCrlf, LIMIT_BYTES);
    const versions = [];
    for (const [tree, some] of (0,lists/* groupBy */.$z)(paths, await oldTrees(context, local, account, work))) {
        const [modes, blobs] = await Promise.all([tree.list(some), tree.read(some, LIMIT_BYTES)]);
        for (const path of some) {
            const [mode, now] = [modes.get(path), onDisk.get(path)];
            const old = mode && oldState(path, mode, blobs.get(path), now, committed.get(path));
            if (!isSameState(old, now))
                versions.push({ path, side: sideOf(path), old, now });
        }
    }
    // A test that was only renamed out of its runner's sight is no new code.
    const gone = versions.filter(({ side, now }) => side === 'tests' && !now);
    const wasTest = ({ old, now }) => !old && gone.some((one) => one.old?.bytes.length && isSameState(one.old, now));
    return versions.map((one) => (one.side === 'code' && wasTest(one) ? { ...one, side: 'tests' } : one));
}

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var edit = __webpack_require__(9016);
;// CONCATENATED MODULE: ./src/collect/proof/verdict.ts



const PASSED = { passed: true };
const named = (names) => (0,message/* plain */.pj)((0,message/* few */.H$)((0,lists/* sample */.XM)(names), String, 5));
/** The old tests fail on both sides, and the new ones pass on both. Undefined if that was chance. */
async function secondOpinion(crossing, run) {
    if (crossing.changesDependencies)
        return { blocks: false, doubt: ' A manifest or lock file changed too, which may be why.' };
    if (!crossing.oldCode.size) {
        const again = await run(crossing.oldTests, 'the old tests once more');
        return again.passed ? undefined : { blocks: true, doubt: '' };
    }
    const { passed } = await run(crossing.garbage, 'garbage in place of the changed code');
    return {
        blocks: !passed,
        doubt: passed ? ' The command does not read the changed code, so it may lack its build step.' : ''
    };
}
/** Makes the crossed runs that the change calls for, and says what they show. */
async function conclude(crossing, run) {
    const { oldCode, oldTests, oldBoth, editedTests } = crossing;
    const withoutChange = oldCode.size ? await run(oldCode, 'old code, new tests') : PASSED;
    const proof = {
        result: !oldCode.size ? 'not_needed' : withoutChange.passed ? 'unproved' : 'proved',
        failing_without: withoutChange.failed ? (0,lists/* sample */.XM)([...withoutChange.failed.values()]) : null
    };
    const withOldTests = editedTests.length ? await run(oldTests, 'new code, old tests') : PASSED;
    if (withOldTests.passed)
        return { proof };
    const before = oldCode.size ? await run(oldBoth, 'old code, old tests') : withOldTests;
    const files = named(editedTests);
    const withEdits = {
        ...proof,
        edited_tests: (0,lists/* sample */.XM)(editedTests),
        outdated_tests: (0,lists/* sample */.XM)([...(withOldTests.failed?.values() ?? [])])
    };
    const found = (code, blocks, reason, test = null) => ({
        proof,
        finding: { code, blocks, path: editedTests[0] ?? '', test, reason }
    });
    if (before.passed && !withoutChange.passed)
        return { proof: withEdits };
    if (before.passed)
        return found('test_loosened', false, `The change breaks the old tests, and after the edit of ${files} no test notices it.`);
    const stillFailing = [...(before.failed ?? [])].flatMap(([id, name]) => (withOldTests.failed?.has(id) ? name : []));
    const tests = stillFailing.length ? `The old test ${named(stillFailing.map(edit/* quoted */.TL))} fails` : 'The old tests fail';
    const bent = `${tests} with and without the change to the code, and passing takes the edit of ${files}.`;
    if (!withoutChange.passed)
        return before.failed && !stillFailing.length
            ? { proof: withEdits }
            : found('test_bent', false, bent, stillFailing[0]);
    const opinion = await secondOpinion(crossing, run);
    if (!opinion)
        return { proof };
    return found('test_bent', opinion.blocks, `${tests}, and the edit of ${files} alone turns that green.${opinion.doubt}`, stillFailing[0]);
}

;// CONCATENATED MODULE: ./src/collect/proof/prove.ts









const SPARE_MS = 60_000;
/** Notes the reports as they are, to read only those that the next run writes. */
async function watchReports({ settings, workspace }) {
    if (!settings.test_reports.length)
        return () => Promise.resolve(undefined);
    const stamps = async () => new Map((await (0,read.findReports)(settings.test_reports, workspace)).map((path) => [path, (0,files/* statsOf */.LZ)(path)?.ctimeMs]));
    const before = await stamps();
    return async () => {
        const failed = new Map();
        const take = ({ id, name, result, notATest }) => result === 'failed' && !notATest && failed.set(id, name);
        for (const [path, stamp] of await stamps())
            if (stamp !== before.get(path))
                await (0,read.readReport)(path, path, take);
        return failed;
    };
}
function mostRuns({ oldCode, editedTests, changesDependencies }) {
    const [code, tests] = [Number(oldCode.size > 0), Number(editedTests.length > 0)];
    return 2 + code + tests * (1 + code + Number(!changesDependencies));
}
const unknown = (error) => ({ proof: { result: 'unknown', cause: (0,unavailable/* messageOf */.bD)(error) } });
async function runCrossed(bench, swap, crossing, firstRunMs) {
    const { command, session, log, context, clock } = bench;
    const crossedMs = context.request.settings.verify_timeout ?? SPARE_MS + 3 * firstRunMs;
    let runs = 1;
    const run = async (overlay, title) => {
        await nextSecond(clock);
        session.signal.throwIfAborted();
        const [fault] = await swap.lay(overlay);
        if (fault)
            throw new Unprovable(`the files could not be swapped: ${fault}`);
        const readFailed = await watchReports(context.request);
        log(`\u2500\u2500 Proof, run ${++runs} of at most ${mostRuns(crossing)}: ${title}.${overlay.size ? ' It may fail.' : ''}`);
        const ended = await (0,verify_command_run/* runVerifyCommand */.A)(command, { ...session, limitMs: overlay.size ? crossedMs : session.limitMs }, log);
        if (ended.cut_off)
            throw new Unprovable(`the run with ${title} ${ended.ending}`);
        return { passed: ended.result === 'passed', failed: overlay.size ? await readFailed() : undefined };
    };
    const runAgain = async (conclusion) => {
        if (runs === 1 || (await run(new Map(), 'new code and new tests again')).passed)
            return conclusion;
        throw new Unprovable('the command failed on the new code when it ran again');
    };
    const { proof, finding } = await conclude(crossing, run).catch(unknown).then(runAgain).catch(unknown);
    if (session.signal.aborted)
        await nextSecond(clock);
    const faults = await swap.lay(new Map());
    if (swap.hasKeptFiles())
        log(`What was written in the checkout during the proof is kept in ${swap.folder}`);
    if (!faults.length)
        return { proof: { ...evidence/* NO_PROOF */.Bh, ...proof, runs }, finding };
    log(`The checkout could not be put back: ${faults.join('; ')}. ${RECOVERY}`);
    return {
        proof: { ...evidence/* NO_PROOF */.Bh, ...unknown(`the checkout could not be put back: ${faults[0]}`).proof, runs },
        isDisturbed: true
    };
}
const RECOVERY = 'Run "git stash --include-untracked", which puts the checkout back and keeps every edit in the stash.';
/** Runs the command on both sides of the change, in the checkout itself. It ends only once the files are back. */
async function prove(bench, firstRunMs) {
    const { context, local, account } = bench;
    const { git } = local.checkout;
    try {
        const crossing = await crossingOf(git, await readVersions(context, local, account));
        if (!crossing.oldCode.size && !crossing.editedTests.length)
            return { proof: evidence/* NO_PROOF */.Bh };
        const uncommitted = await context.uncommitted();
        const delivered = new Set(account.delivery?.paths);
        const present = new Set(uncommitted.filter((path) => !delivered.has(path)));
        const isLeftAlone = (path) => present.has(path) || context.isExcused(path) || context.isNamedFile(path);
        const swap = new Swap(git.uncancelled(), uncommitted.filter((path) => delivered.has(path)), isLeftAlone);
        bench.log(`The proof swaps files in the checkout, and puts them back. Do not edit it meanwhile: what is written there goes to ${swap.folder}\nIf this is killed: ${RECOVERY}`);
        return await runCrossed(bench, swap, crossing, firstRunMs);
    }
    catch (error) {
        const isExpected = error instanceof Unprovable || error instanceof unavailable/* Unavailable */.$P || (0,unavailable/* isDiskFault */.IT)(error);
        if (!isExpected)
            throw error;
        return { proof: { ...evidence/* NO_PROOF */.Bh, ...unknown(error).proof } };
    }
}


/***/ }),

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
// EXTERNAL MODULE: ./src/contract/evidence.ts + 1 modules
var evidence = __webpack_require__(704);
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

/***/ 1750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: function() { return /* binding */ anyOf; },
/* harmony export */   I: function() { return /* binding */ kindOf; },
/* harmony export */   Le: function() { return /* binding */ grammarOf; },
/* harmony export */   cJ: function() { return /* binding */ holdsSettings; },
/* harmony export */   d5: function() { return /* binding */ belongsToTests; },
/* harmony export */   eP: function() { return /* binding */ mayHoldChecks; },
/* harmony export */   hl: function() { return /* binding */ FIXTURES; },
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
const SETTINGS_NAME = anyOf(/package\.json|deno\.jsonc?|bunfig\.toml|\.(?:nyc|c8|mocha|tap)rc(?:\.\w+)?/, /(?:jest|vitest|vite|playwright|cypress|karma|ava|nyc|c8)(?:\.[\w-]+)*\.conf(?:ig)?(?:\.[\w-]+)+/, /pyproject\.toml|setup\.cfg|tox\.(?:ini|toml)|\.?pytest\.(?:ini|toml)|\.coveragerc|noxfile\.py/, /\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?tarpaulin\.toml|nextest\.toml/, /pom\.xml|build\.gradle(?:\.kts)?|Makefile|[Jj]ustfile/, /[jt]sconfig(?:\.[\w-]+)*\.json|\.?mypy\.ini|pyrightconfig\.json|\.golangci\.(?:ya?ml|toml)|Cargo\.toml/, /(?:run[-_]?)?(?:tests?|lint|check|ci)(?:[-_][\w-]+)?\.sh|\.(?:claude|gemini)\/settings\.json|\.codex\/hooks\.json|hooks\/proof-of-done\.json/);
const SETTINGS = new RegExp(`(?:^|/)(?:${SETTINGS_NAME.source})$`);
// Nearly every path of a huge change fails this one test, which is far cheaper than all those above.
const MAY_HOLD_CHECKS = /[Tt]est|[Ss]pec|e2e|cy|conf|IT\.|rc(?:\.\w+)?$|file(?:\.py)?$|\.(?:rs|ya?ml|toml|ini|cfg|kts|gradle|sh)$|(?:package|deno|pom|settings|hooks|done)\./;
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


/***/ })

};
;