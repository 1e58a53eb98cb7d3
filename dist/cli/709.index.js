"use strict";
exports.id = 709;
exports.ids = [709];
exports.modules = {

/***/ 4193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: function() { return /* binding */ readBlobs; },
/* harmony export */   lV: function() { return /* binding */ MISSING; },
/* harmony export */   mR: function() { return /* binding */ blobIdOf; },
/* harmony export */   sP: function() { return /* binding */ NO_ROOM; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6740);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(196);




/** Leaves room below the limit on one command's output. */
const BATCH_BYTES = 64 * 2 ** 20;
const MISSING = { unread: 'the clone lacks its content' };
const NO_ROOM = { unread: `it lies past the first ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeName */ .TK)(BATCH_BYTES)}` };
/** The id that git gives these bytes, in the format of another id. */
function blobIdOf(bytes, like) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(like.length === 64 ? 'sha256' : 'sha1');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
/** Null for a blob that is missing. */
function blobSizes(git, ids) {
    const parse = (output) => {
        const sizes = (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .each */ .__)((0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(output, '\n'), (line) => /^\w+ (?:blob (\d+)|missing)$/.exec(line) ?? undefined);
        return sizes?.length === ids.length ? sizes.map(([, size]) => (size ? Number(size) : null)) : undefined;
    };
    return git.read(['cat-file', '--batch-check'], parse, { input: `${ids.join('\n')}\n` });
}
/** In two processes, however many there are. The smallest come first, so that large ones crowd none of them out. */
async function readBlobs(git, ids, limitBytes) {
    const blobs = new Map();
    const unique = [...new Set(ids)];
    const sizes = unique.length ? await blobSizes(git, unique) : [];
    const all = unique.map((id, index) => ({ id, size: sizes[index] ?? -1 })).sort((one, other) => one.size - other.size);
    const wanted = [];
    let roomBytes = BATCH_BYTES;
    for (const { id, size } of all) {
        if (size < 0 || size > limitBytes)
            blobs.set(id, size < 0 ? MISSING : (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(limitBytes));
        else if ((roomBytes -= size) < 0)
            blobs.set(id, NO_ROOM);
        else
            wanted.push({ id, size });
    }
    if (!wanted.length)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(({ id }) => `${id}\n`).join('') });
    let end = -1;
    for (const { id, size } of wanted) {
        const start = end + 1 + `${id} blob ${size}\n`.length;
        end = start + size;
        blobs.set(id, output.subarray(start, end));
    }
    if (output.length !== end + 1)
        throw new _unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unavailable */ .$P('git', 'git cat-file was cut short');
    return blobs;
}


/***/ }),

/***/ 1229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: function() { return /* binding */ defaultBranchIn; },
/* harmony export */   b$: function() { return /* binding */ readCheckout; },
/* harmony export */   vD: function() { return /* binding */ readOtherWorktrees; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2472);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(196);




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
/** The default branch as the checkout last saw it, where nobody can be asked. */
function defaultBranchIn({ refs, remoteHeads }) {
    const usual = ['refs/remotes/origin/', 'refs/heads/'].flatMap((place) => [`${place}main`, `${place}master`]);
    const ref = [...remoteHeads.values(), ...usual].find((one) => refs.has(one)) ?? '';
    const tip = refs.get(ref);
    return tip ? { name: ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ''), tip } : undefined;
}
/** The repository's other worktrees, of those that still exist and have a commit. */
async function readOtherWorktrees({ git, commonDir }) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'worktrees')))
        return [];
    const all = await git.read(['worktree', 'list', '--porcelain'], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(output, '\n\n'));
    return all.flatMap((entry) => {
        const [, path, head = '', branch] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch refs\/heads\/(.+))?/.exec(entry) ?? [];
        const root = path && !/^0+$/.test(head) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, '.git')) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
        return root && root !== git.root ? { path: root, head, branch } : [];
    });
}


/***/ }),

/***/ 3995:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j_: function() { return /* binding */ diffTrees; },
/* harmony export */   lv: function() { return /* binding */ changesOfCommits; },
/* harmony export */   xh: function() { return /* binding */ diffSpans; }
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
/**
 * What these commits, newest first, changed on balance. Neither what lies between them nor a revert counts.
 * A merge counts for all that it brought or, with `isMergeApart`, only where it differs from every parent.
 */
async function changesOfCommits(git, commits, isMergeApart = false) {
    const rows = [];
    for (const commit of commits.toReversed()) {
        const [parent] = commit.parents;
        const parents = isMergeApart && parent ? commit.parents : [parent];
        const last = rows.at(-1);
        if (last?.parents[0] && last.to === parent && last.parents.length + parents.length === 2)
            last.to = commit.sha;
        else
            rows.push({ to: commit.sha, parents });
    }
    const diffs = await diffSpans(git, rows.flatMap(({ to, parents }) => parents.map((from) => ({ from, to }))));
    return (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_2__/* .onBalance */ .QJ)(rows.flatMap(({ parents }) => {
        const [first = [], ...others] = diffs.splice(0, parents.length);
        const otherPaths = others.map((changes) => new Set((0,_contract_change_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(changes)));
        return first.filter(({ path }) => otherPaths.every((paths) => paths.has(path)));
    }));
}


/***/ }),

/***/ 8600:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ indexEntries; }
/* harmony export */ });
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5612);

/** The entries of the index that `isWanted` picks by path. */
async function indexEntries(git, isWanted) {
    const entries = [];
    await git.eachRecord(['ls-files', '--stage', '-z'], (record) => {
        const tab = record.indexOf('\t');
        const path = record.slice(tab + 1);
        if (isWanted(path))
            entries.push({ path, content: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(record.slice(0, 6), record.slice(7, tab - 2)) });
        return tab > 0;
    });
    return entries;
}


/***/ }),

/***/ 6459:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: function() { return /* binding */ LocalHistory; },
/* harmony export */   v: function() { return /* binding */ trialMerge; }
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2472);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8806);
/* harmony import */ var _diff_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3995);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(196);







/** What the checkout's own objects can tell. */
class LocalHistory {
    checkout;
    #memo = new _memo_js__WEBPACK_IMPORTED_MODULE_6__/* .Memo */ .l();
    #tips;
    constructor(checkout) {
        this.checkout = checkout;
        this.#tips = new Set([checkout.head, ...checkout.refs.values()]);
    }
    read(args, parse, mayDecline = false) {
        return this.#memo.get(args.join(' '), () => this.checkout.git.read(args, parse, { mayDecline }));
    }
    /** The full id of a commit that is here. */
    async resolve(revision) {
        if (this.#tips.has(revision))
            return revision;
        return this.read(['rev-parse', '--quiet', '--verify', `${revision}^{commit}`], _output_js__WEBPACK_IMPORTED_MODULE_5__/* .objectId */ .Tu, true);
    }
    treeOf(commit) {
        return this.read(['log', '-1', '--format=%T', commit, '--'], _output_js__WEBPACK_IMPORTED_MODULE_5__/* .objectId */ .Tu);
    }
    async present(shas) {
        const resolved = await Promise.all(shas.filter((sha) => sha !== undefined).map((sha) => this.resolve(sha)));
        return resolved.filter((sha) => sha !== null);
    }
    async mergeBase(one, other) {
        if ((await this.present([one, other])).length < 2)
            return null;
        return one === other ? one : this.read(['merge-base', ...[one, other].sort()], _output_js__WEBPACK_IMPORTED_MODULE_5__/* .objectId */ .Tu, true);
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return this.#memo.get(`${from}..${to}`, () => (0,_diff_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .diffTrees */ .j_)(this.checkout.git, from, to));
    }
    paths(sha) {
        return this.read(['ls-tree', '-r', '-z', '--name-only', sha], _output_js__WEBPACK_IMPORTED_MODULE_5__/* .records */ .V0);
    }
    /** The commits of `head` that none of `others` has, newest first. */
    async commits(head, others, flags = []) {
        const excluded = (await this.present(others)).map((sha) => `^${sha}`);
        return this.read(['log', _output_js__WEBPACK_IMPORTED_MODULE_5__/* .COMMIT_FORMAT */ ._n, head, ...excluded, ...flags, '--'], _output_js__WEBPACK_IMPORTED_MODULE_5__/* .commits */ .XP);
    }
    /** The newest first-parent ancestor that came from a remote: one that a tracking ref holds, or the edge of a shallow clone. */
    async newestFetched(head) {
        const oldest = (await this.commits(head, [], ['--first-parent', '--not', '--remotes'])).at(-1);
        return oldest?.parents[0] ?? oldest?.sha ?? head;
    }
    /** One remote-tracking ref that holds the commit. `for-each-ref --contains` would walk the history once for each ref. */
    async trackingRefThatHolds(sha) {
        const args = ['name-rev', '--name-only', '--refs=refs/remotes/*', '--exclude=*/HEAD', sha];
        const ref = `refs/${await this.read(args, (output) => output.replace(/[~^\n].*/s, ''))}`;
        return this.checkout.refs.has(ref) ? ref : undefined;
    }
    /** The parents that the commit itself lists, which a shallow clone hides from every other command. */
    recordedParents(sha) {
        return this.read(['cat-file', 'commit', sha], (output) => (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .records */ .V0)(output.slice(0, output.indexOf('\n\n') + 1), '\n')?.flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []));
    }
}
/**
 * The paths that merging `head` would change or put in conflict. Needs git 2.38.
 * A throw-away repository borrows the objects, so that none is written and no merge driver runs.
 */
function trialMerge({ git, commonDir, isShallow }, into, head) {
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .inScratchFolder */ .ye)(async (folder) => {
        const format = head.length === 64 ? 'repositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n' : '';
        await Promise.all(['refs', 'objects/info'].map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { recursive: true })));
        await Promise.all([
            (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'HEAD'), 'ref: refs/heads/none\n'),
            (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'config'), `[core]\nbare = true\n${format}`),
            (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'objects/info/alternates'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'objects')),
            isShallow && (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'shallow'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'shallow'))
        ]);
        const location = { GIT_DIR: folder };
        const { tree, conflicts } = await git.read(['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', into, head], (output) => {
            const [id = '', ...paths] = (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .records */ .V0)(output) ?? [];
            return _inputs_references_js__WEBPACK_IMPORTED_MODULE_2__/* .OBJECT_ID */ .SN.test(id) ? { tree: id, conflicts: paths.filter(Boolean) } : undefined;
        }, { location, mayDecline: true });
        const merged = await (0,_diff_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .diffTrees */ .j_)(git, into, tree, { location });
        return [...new Set([...conflicts, ...merged.map(({ path }) => path)])];
    });
}


/***/ }),

/***/ 120:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ matchingOnDisk; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5612);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2472);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6109);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4193);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(196);







/** The ids that these files would get. Nothing is written. */
async function hashFiles(git, files, flags) {
    if (!files.length)
        return [];
    const quoted = (path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`;
    const parse = (output) => {
        const ids = (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .records */ .V0)(output, '\n');
        return ids?.length === files.length && ids.every((id) => _inputs_references_js__WEBPACK_IMPORTED_MODULE_2__/* .OBJECT_ID */ .SN.test(id)) ? ids : undefined;
    };
    const input = files.map(({ path }) => quoted(path)).join('');
    return git.read(['hash-object', ...flags, '--stdin-paths'], parse, { input });
}
/** hash-object follows a link, and git stores where it points. */
const linksAs = (git, path, id) => (0,_blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .blobIdOf */ .mR)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.root, path), 'buffer'), id) === id;
/** The paths whose file has the given content, or is absent where that is null. The index has no say. */
async function matchingOnDisk(git, expected) {
    const matching = new Set();
    let files = [];
    for (const { path, content } of expected) {
        const stats = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.root, path));
        if (content === null ? !stats : (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_6__/* .isSubmodule */ .Xz)(content) && stats?.isDirectory())
            matching.add(path);
        else if (content && stats?.isSymbolicLink() && linksAs(git, path, (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(content)))
            matching.add(path);
        else if (content && stats?.isFile())
            files.push({ path, content });
    }
    // As the bytes stand, or else as line-end conversion and filters would store them.
    for (const flags of [['--no-filters'], []]) {
        const ids = await hashFiles(git, files, flags);
        for (const [index, { path, content }] of files.entries())
            if (ids[index] === (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(content ?? ''))
                matching.add(path);
        files = files.filter(({ path }) => !matching.has(path));
    }
    return matching;
}


/***/ }),

/***/ 2993:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: function() { return /* binding */ readStatus; },
  U: function() { return /* binding */ readUncommitted; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
// EXTERNAL MODULE: ./src/sources/git/index-entries.ts
var index_entries = __webpack_require__(8600);
// EXTERNAL MODULE: ./src/sources/git/on-disk.ts
var on_disk = __webpack_require__(120);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/git/output.ts
var output = __webpack_require__(196);
;// CONCATENATED MODULE: ./src/sources/git/sparse-untracked.ts







/**
 * The untracked files of a sparse checkout whose clone lacks a `.gitignore`, which stops `git status`.
 * Git lists what is on disk, and then applies the missing rules from a scratch folder.
 */
async function untrackedInSparse(git, fetchBlobs) {
    const onDisk = new Set();
    const location = { GIT_DIR: (0,external_node_path_.join)(git.root, '.git'), GIT_WORK_TREE: git.root };
    const withoutIndex = { ...location, GIT_INDEX_FILE: (0,external_node_path_.join)(git.root, '.git-no-such-index') };
    await git.eachRecord(['ls-files', '--others', '--exclude-standard', '-z'], (path) => Boolean(onDisk.add(path)), {
        location: withoutIndex
    });
    const isMissingRules = (path) => /(?:^|\/)\.gitignore$/.test(path) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, path));
    const entries = await (0,index_entries/* indexEntries */.n)(git, (path) => {
        for (const tracked of [path, `${path}/`])
            onDisk.delete(tracked);
        return isMissingRules(path);
    });
    const untracked = [...onDisk];
    const rules = entries.filter(({ path }) => untracked.some((file) => file.startsWith(path.slice(0, -'.gitignore'.length))));
    if (!rules.length)
        return untracked;
    const blobs = await fetchBlobs(rules.map(({ content }) => (0,change/* idOf */.TH)(content ?? '')));
    return (0,files/* inScratchFolder */.ye)(async (folder) => {
        for (const [index, { path }] of rules.entries()) {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, path), blobs[index] ?? '');
        }
        const ignored = await git.read(['check-ignore', '--no-index', '--stdin', '-z'], output/* records */.V0, {
            input: untracked.map((path) => `./${path}\0`).join(''),
            location: { ...withoutIndex, GIT_WORK_TREE: folder },
            mayDecline: true
        });
        for (const path of ignored)
            onDisk.delete(path.slice('./'.length));
        return [...onDisk];
    });
}

;// CONCATENATED MODULE: ./src/sources/git/uncommitted.ts






const STATUS = ['status', '--porcelain', '-z', '--branch', '--no-ahead-behind', '--no-renames'];
async function readStatus(git, untracked = 'all') {
    const [paths, unreadable] = [[], []];
    // The header tells a clean tree from no answer.
    let hasHeader = false;
    const take = (record) => {
        if (!hasHeader)
            return (hasHeader = record.startsWith('## '));
        paths.push(record.slice(3));
        return record[2] === ' ' && record.length > 3;
    };
    const onWarnings = (text) => {
        for (const [, folder = ''] of text.matchAll(/^warning: could not open directory '(.*)': /gm))
            unreadable.push(folder);
    };
    await git.eachRecord([...STATUS, '--ignore-submodules=none', `-u${untracked}`], take, { onWarnings });
    if (!hasHeader)
        throw new unavailable/* Unavailable */.$P('git', 'git status printed nothing');
    return { paths, unreadable };
}
/** Edits that assume-unchanged and skip-worktree hide from `git status`. */
async function hiddenEdits(git, checkout) {
    const [assumed, skipped] = [[], []];
    await git.eachRecord(['ls-files', '-v', '-z'], (record) => {
        const [tag = ''] = record;
        if (tag === 'S' || tag === 's')
            skipped.push(record.slice(2));
        else if (tag >= 'a')
            assumed.push(record.slice(2));
        return record[1] === ' ';
    });
    const { isSparse } = await checkout;
    const hidden = new Set([...assumed, ...skipped.filter((path) => !isSparse || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.root, path)))]);
    if (!hidden.size)
        return [];
    const intact = await (0,on_disk/* matchingOnDisk */.m)(git, await (0,index_entries/* indexEntries */.n)(git, (path) => hidden.has(path)));
    return [...hidden].filter((path) => !intact.has(path));
}
async function visibleEdits(git, fetchBlobs) {
    try {
        return await readStatus(git);
    }
    catch (error) {
        if (!(error instanceof unavailable/* Unavailable */.$P) || error.why.kind !== 'history')
            throw error;
        const [tracked, untracked] = await Promise.all([readStatus(git, 'no'), untrackedInSparse(git, fetchBlobs)]);
        return { ...tracked, paths: [...tracked.paths, ...untracked] };
    }
}
async function readUncommitted(git, checkout, fetchBlobs) {
    const [visible, hidden] = await Promise.all([visibleEdits(git, fetchBlobs), hiddenEdits(git, checkout)]);
    return hidden.length ? { ...visible, paths: [...new Set([...hidden, ...visible.paths])] } : visible;
}


/***/ }),

/***/ 9900:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: function() { return /* binding */ blobReply; },
/* harmony export */   HP: function() { return /* binding */ fetchBlobs; },
/* harmony export */   Ro: function() { return /* binding */ fetchContents; },
/* harmony export */   we: function() { return /* binding */ BLOB; }
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2857);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5612);
/* harmony import */ var _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2472);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4193);





/** GitHub gives a query ten seconds. */
const MOST_PER_REQUEST = 200;
const BLOB = '... on Blob { oid byteSize isTruncated text }';
/** Empty for an object that is no blob, such as a submodule's commit. */
const blobReply = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW.optional(),
    byteSize: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().default(0),
    isTruncated: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish()
});
async function askEach(github, names, fields, schema) {
    const replies = [];
    for (let start = 0; start < names.length; start += MOST_PER_REQUEST) {
        const batch = names.slice(start, start + MOST_PER_REQUEST);
        const answers = await github.ask({
            field: batch.map((_, index) => `b${index}: object(expression: $b${index}_) { ${fields} }`).join('\n'),
            variables: Object.fromEntries(batch.map((name, index) => [`b${index}_`, ['String!', name]])),
            schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), schema.nullable())
        });
        replies.push(...batch.map((_, index) => answers[`b${index}`] ?? null));
    }
    return replies;
}
/** GraphQL cuts a long text short and gives only UTF-8, and REST does neither. */
async function bytesOf(github, id, text) {
    const bytes = Buffer.from(text);
    if ((0,_git_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .blobIdOf */ .mR)(bytes, id) === id)
        return bytes;
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).transform(({ content }) => Buffer.from(content, 'base64'));
    return github.lasting.get(`blob ${id}`, () => github.get(`/git/blobs/${id}`, 'contents', schema));
}
/** Each name is a blob's id, or `commit:path`. */
async function fetchBlobs(github, names, limitBytes) {
    const unique = [...new Set(names)];
    const replies = await askEach(github, unique, BLOB, blobReply);
    const blobs = new Map();
    for (const [index, name] of unique.entries()) {
        const reply = replies[index];
        if (!reply)
            blobs.set(name, { unread: 'GitHub does not have its content' });
        else if (reply.byteSize > limitBytes)
            blobs.set(name, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(limitBytes));
        else if (reply.oid)
            blobs.set(name, await bytesOf(github, reply.oid, reply.text ?? ''));
    }
    return blobs;
}
/** What a commit holds at these paths. Only a folder's list tells a file's mode. */
async function fetchContents(github, commit, paths) {
    const folders = [...new Set(paths.map((path) => path.slice(0, path.lastIndexOf('/') + 1)))];
    const entry = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), mode: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), oid: _inputs_references_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW });
    const replies = await askEach(github, folders.map((folder) => `${commit}:${folder.slice(0, -1)}`), '... on Tree { entries { name type mode oid } }', zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ entries: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entry).nullish() }));
    const contents = new Map();
    for (const [index, folder] of folders.entries())
        for (const { name, type, mode, oid } of replies[index]?.entries ?? [])
            if (type !== 'tree')
                contents.set(folder + name, (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(mode.toString(8), oid));
    return contents;
}


/***/ }),

/***/ 8806:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ Memo; }
/* harmony export */ });
/** Answers each question once. */
class Memo {
    #answers = new Map();
    #failed = new Set();
    get(key, read) {
        const known = this.#answers.get(key);
        if (known)
            return known;
        const answer = read();
        this.#answers.set(key, answer);
        answer.catch(() => this.#failed.add(key));
        return answer;
    }
    /** The answer, if the question has been asked. */
    peek(key) {
        return this.#answers.get(key);
    }
    forgetFailures() {
        for (const key of this.#failed)
            this.#answers.delete(key);
        this.#failed.clear();
    }
}


/***/ }),

/***/ 2791:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S7: function() { return /* binding */ blobOnDisk; },
/* harmony export */   SC: function() { return /* binding */ commitTree; },
/* harmony export */   cF: function() { return /* binding */ diskTree; },
/* harmony export */   n_: function() { return /* binding */ diffOf; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5612);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6109);
/* harmony import */ var _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4193);
/* harmony import */ var _github_blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9900);
/* harmony import */ var _unavailable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6740);







/** Past this, a whole tree is listed, since a command line has a limit. */
const MOST_NAMED_PATHS = 100;
const MODES = { '100755': 'executable', '120000': 'link', '160000': 'submodule' };
async function contentsInGit(git, commit, paths) {
    const contents = new Map();
    const wanted = new Set(paths);
    const named = paths.length > MOST_NAMED_PATHS ? [] : paths.map((path) => `:(literal)${path}`);
    await git.eachRecord(['ls-tree', '-r', '-z', commit, '--', ...named], (record) => {
        const tab = record.indexOf('\t');
        const [mode = '', , id = ''] = wanted.has(record.slice(tab + 1)) ? record.slice(0, tab).split(' ') : [];
        if (id)
            contents.set(record.slice(tab + 1), (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_6__/* .contentOf */ .$E)(mode, id));
        return tab > 0;
    });
    return contents;
}
async function blobsIn({ git, github, ahead }, names, limitBytes) {
    const blobs = new Map(names.map((name) => [name, ahead?.get(name) ?? _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV]));
    const lacking = () => [...blobs.keys()].filter((name) => blobs.get(name) === _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV);
    const stored = git && (await (0,_unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .attemptRemote */ .AF)((0,_git_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .readBlobs */ .b4)(git, lacking(), limitBytes)));
    if (stored instanceof _unavailable_js__WEBPACK_IMPORTED_MODULE_5__/* .Unavailable */ .$P && !github)
        throw stored;
    if (stored instanceof Map)
        for (const [name, blob] of stored)
            blobs.set(name, blob);
    if (!github)
        return blobs;
    const unknown = lacking();
    for (const name of unknown)
        blobs.delete(name);
    return new Map([...blobs, ...(await (0,_github_blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchBlobs */ .HP)(github, unknown, limitBytes))]);
}
/**
 * A commit's tree, from git if the store has one and else from the API.
 * `known` gives what a diff has already told of some paths. From the API that is an id without a mode, or empty.
 */
function commitTree(store, commit, known) {
    const { git, github } = store;
    const contentsOf = async (paths, told = known?.(new Set(paths))) => {
        const rest = paths.filter((path) => !told?.has(path));
        const asked = !rest.length
            ? []
            : git
                ? contentsInGit(git, commit, rest)
                : github && (0,_github_blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchContents */ .Ro)(github, commit, rest);
        return new Map([...((await asked) ?? []), ...(told ?? [])]);
    };
    return {
        async list(paths) {
            const contents = await contentsOf(paths, git ? undefined : new Map());
            const modeOf = (content) => (content.includes(' ') && MODES[content.slice(0, 6)]) || 'file';
            return new Map(paths.flatMap((path) => (contents.get(path) ? [[path, modeOf(contents.get(path) ?? '')]] : [])));
        },
        async read(paths, limitBytes) {
            const contents = await contentsOf(paths);
            const names = paths.flatMap((path) => {
                const content = contents.get(path) ?? null;
                return content === null || (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_6__/* .isSubmodule */ .Xz)(content) ? [] : { path, name: (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_6__/* .idOf */ .TH)(content) || `${commit}:${path}` };
            });
            const blobs = await blobsIn(store, names.map(({ name }) => name), limitBytes);
            return new Map(names.flatMap(({ path, name }) => (blobs.has(name) ? [[path, blobs.get(name) ?? _git_blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV]] : [])));
        }
    };
}
function diffOf({ from, to, changes, isComplete }, given) {
    const isFromApi = changes.length > 0 && changes[0]?.formerContent === undefined;
    const store = isFromApi ? { github: given.github } : given;
    const side = (pathOf, contentIn) => (paths) => new Map(changes.filter((change) => paths.has(pathOf(change))).map((change) => [pathOf(change), contentIn(change)]));
    const before = side(({ path, previousPath }) => previousPath ?? path, ({ status, formerContent }) => (status === 'added' ? null : (formerContent ?? '')));
    const after = side(({ path }) => path, ({ content }) => content);
    return { before: commitTree(store, from, before), after: commitTree(store, to, after), files: changes, isComplete };
}
function modeOnDisk(path) {
    const stats = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)(path);
    if (stats?.isFile())
        return stats.mode & 0o100 ? 'executable' : 'file';
    if (stats?.isSymbolicLink())
        return 'link';
    return stats?.isDirectory() && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, '.git')) ? 'submodule' : undefined;
}
function blobOnDisk(path, limitBytes) {
    const stats = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)(path);
    try {
        if (stats?.isSymbolicLink())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path, 'buffer');
        if (!stats?.isFile())
            return undefined;
        return stats.size > limitBytes ? (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .tooLarge */ .g$)(limitBytes) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch {
        return { unread: 'it cannot be opened' };
    }
}
function diskTree(root) {
    const answers = (paths, answer) => {
        const all = paths.map((path) => [path, answer((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))]);
        return Promise.resolve(new Map(all.filter((entry) => entry[1] !== undefined)));
    };
    return {
        list: (paths) => answers(paths, modeOnDisk),
        read: (paths, limitBytes) => answers(paths, (path) => blobOnDisk(path, limitBytes))
    };
}


/***/ })

};
;