"use strict";
exports.id = 666;
exports.ids = [666];
exports.modules = {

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

/***/ 6666:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFitted: function() { return /* binding */ findFitted; }
});

// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/fitted/hardcoded.ts
var hardcoded = __webpack_require__(155);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/syntax/script.ts
var script = __webpack_require__(700);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
;// CONCATENATED MODULE: ./src/weakened/fitted/old-tests.ts






const MOST_TEST_FILES = 5;
const TEST_FOLDERS = ['test', 'tests', '__tests__', 'spec', 'test/unit', 'tests/unit', 'tests/integration', ''];
/** Where the tests of a source file usually are, the likeliest first. */
function testPathsFor(path) {
    const { dir, name: own, ext } = external_node_path_.posix.parse(path);
    const name = /^(?:index|__init__|mod)$/.test(own) ? external_node_path_.posix.basename(dir) : own;
    if (ext === '.go')
        return [external_node_path_.posix.join(dir, `${name}_test.go`)];
    if (ext === '.java')
        return ['Test', 'Tests'].map((end) => external_node_path_.posix.join(dir.replace('src/main', 'src/test'), name + end + ext));
    const names = ext === '.py'
        ? [`test_${name}.py`, `${name}_test.py`, `test_${external_node_path_.posix.basename(dir)}_${name}.py`, 'tests.py']
        : ext === '.rs'
            ? [`${name}.rs`, `${name}_test.rs`, 'tests.rs', 'integration_test.rs']
            : [`.test${ext}`, `.spec${ext}`, `-test${ext}`, '.test.js', '.test.ts', '.test.tsx', '.test.mjs', ext].map((end) => name + end);
    // `src/a/fee.js` has `test/a/`, and `shop/a/fee.py` has `tests/a/`.
    const [, project = '', below = ''] = /^(.*?)\b(?:src|lib)(?:\/|$)(.*)/.exec(dir) ?? ['', '', dir];
    const inner = ['', below, below.replace(/^[^/]*\/?/, '')];
    const folders = TEST_FOLDERS.flatMap((tests) => inner.map((rest) => external_node_path_.posix.join(project, tests, rest)));
    const beside = ['', '__tests__', 'tests'].map((tests) => external_node_path_.posix.join(dir, tests));
    const paths = [...beside, ...folders].flatMap((folder) => names.map((one) => external_node_path_.posix.join(folder, one)));
    return [...new Set(paths)].filter((one) => one !== path);
}
const withoutSeparators = (code) => code.replace(/(?<=\d)_(?=\d{3})/g, '');
const literalsOf = ({ groups: { name, first, answer } }) => [name ?? first, answer].map((literal) => (0,script/* unquoted */.qZ)(withoutSeparators(literal ?? '').replaceAll('`', '"')));
function hasLiteral(text, literal) {
    const escaped = literal.replace(/\W/g, '\\$&');
    return new RegExp(/^-?[\d.]+$/.test(literal) ? `(?<![\\w.])${escaped}(?!\\.?\\d)` : `["'\`]${escaped}["'\`]`).test(withoutSeparators(text));
}
async function isInOneTest(path, text, literals) {
    const grammar = (0,paths/* grammarOf */.Le)(path);
    const holdsAll = (code) => literals.every((literal) => hasLiteral(code, literal));
    if (!grammar || !holdsAll(text))
        return false;
    const { units, code } = await (await __webpack_require__.e(/* import() */ 461).then(__webpack_require__.bind(__webpack_require__, 7461))).readOutline(grammar, text);
    return units.some(({ kind, header, start, end }) => kind === 'test' && holdsAll(header + code.slice(start, end)));
}
/** Those branches whose two literals stand in one test of the base, and were not in the old code. */
async function echoingOldTests(branches, search) {
    const suspects = branches.filter((branch) => {
        const [input, answer] = literalsOf(branch);
        const oldCode = branch.edit.before.split('#[cfg(test)]', 1).join();
        return input !== answer && !literalsOf(branch).some((literal) => hasLiteral(oldCode, literal));
    });
    if (!suspects.length)
        return [];
    const edits = [...new Set(suspects.map(({ edit }) => edit))];
    const candidates = (0,change/* pathsOf */.wG)(edits.slice(0, MOST_TEST_FILES)).flatMap(testPathsFor);
    const existing = await search.base.list(candidates);
    const chosen = candidates.filter((path) => existing.has(path)).slice(0, MOST_TEST_FILES);
    const blobs = chosen.length ? await search.base.read(chosen, limits/* LIMITS */.b1.fileBytes) : [];
    const tests = [
        ...[...blobs].map(([path, blob]) => ({ path, before: Buffer.isBuffer(blob) ? (0,weakened_edit/* normalised */.Z7)(blob.toString()) : '' })),
        ...search.edits.filter((edit) => edit.kind === 'test' || (edit.kind === 'inline' && edits.includes(edit)))
    ];
    const found = new Set();
    for (const branch of suspects)
        for (const { path, before } of tests)
            if (await isInOneTest(path, before, literalsOf(branch)).catch(() => false))
                found.add(branch);
    return [...found];
}

// EXTERNAL MODULE: ./src/syntax/lines.ts
var lines = __webpack_require__(9892);
// EXTERNAL MODULE: ./src/syntax/rust.ts
var rust = __webpack_require__(5749);
// EXTERNAL MODULE: ./src/weakened/excerpt.ts
var excerpt = __webpack_require__(9591);
// EXTERNAL MODULE: ./src/weakened/fitted/sign.ts
var fitted_sign = __webpack_require__(7638);
// EXTERNAL MODULE: ./src/weakened/fitted/signs.ts + 2 modules
var fitted_signs = __webpack_require__(2939);
;// CONCATENATED MODULE: ./src/weakened/fitted/sightings.ts








/** The changed lines of one side, with those around them, since an edit within a branch can make it a sign. */
function linesNearChanges({ before, after }, side) {
    return new Set((0,lines/* hunksOf */.H)(before, after).flatMap(({ oldLine, line, removed, added }) => {
        const [first, { length }] = side === 'after' ? [line, added] : [oldLine, removed];
        return Array.from({ length: length + 2 * excerpt/* CONTEXT_LINES */.E }, (_, index) => first - excerpt/* CONTEXT_LINES */.E + index);
    }));
}
/** The signs where a file changed, as it is or as it was. */
async function sightingsIn(edit, side, among) {
    const [source, path] = side === 'after' ? [edit.after, edit.path] : [edit.before, edit.previousPath];
    const signs = (0,paths/* isGenerated */.UK)(source) ? [] : (0,fitted_signs/* signsFor */.ye)(path).filter((sign) => among?.has(sign) ?? true);
    const matches = signs.flatMap((sign) => (0,fitted_signs/* matchesOf */.th)(sign, source).map((match) => ({ sign, match })));
    const grammar = (0,paths/* grammarOf */.Le)(path);
    if (!matches.length || !grammar)
        return [];
    const [lineAt, changed] = [(0,weakened_edit/* lineFinder */.ze)(source), linesNearChanges(edit, side)];
    const fresh = matches.filter(({ match }) => match[0].split('\n').some((_, index) => changed.has(lineAt(match.index) + index)));
    if (!fresh.length)
        return [];
    return (0,limits/* withTree */.Ht)(grammar, source, (root) => {
        const tests = grammar === 'rust' ? (0,rust/* rustTestsIn */.T4)(root) : [];
        return fresh.flatMap(({ sign, match }) => {
            const { index, groups = {} } = match;
            const node = root.descendantForIndex(index, index + 1) ?? root;
            // A match may start with the quote that opens a string of the code.
            const opensString = /^r?["'`/]/.test(match[0]) && node.parent?.startIndex === index;
            const place = opensString && (0,fitted_sign/* placeOf */.$t)(node) === 'string' ? 'code' : (0,fitted_sign/* placeOf */.$t)(node);
            const isInPlace = place === (sign.isComment ? 'comment' : 'code');
            if (!isInPlace || tests.some(({ start, end }) => start <= index && index < end))
                return [];
            const holds = sign.holds?.({ edit, source, node, match }) ?? true;
            return holds ? [{ sign, edit, line: lineAt(index), text: (0,weakened_edit/* squeezed */.lW)(match[0]), groups }] : [];
        });
    });
}

// EXTERNAL MODULE: ./src/weakened/fitted/stand-ins.ts
var stand_ins = __webpack_require__(7322);
;// CONCATENATED MODULE: ./src/weakened/fitted/find.ts








/** Whether code that did not import a module now does. The API's patch stands in for a file that was not read. */
function beginsToImport(module, { files, edits }) {
    const imports = `[ \\t]*(?:from|import(?: [\\w.]+,)*) ${module.split('.', 1).join()}\\b`;
    return files.some(({ path, patch = '' }) => {
        const edit = edits.find((one) => one.path === path);
        const [had, has] = edit
            ? [edit.before, edit.after].map((text) => new RegExp(`^${imports}`, 'm').test(text))
            : ['[- ]', '\\+'].map((mark) => new RegExp(`^${mark}${imports}`, 'm').test(patch));
        return has && !had && (0,fitted_signs/* isProductCode */.te)(path);
    });
}
/** A `replace` whose folder is called a stub, or is new and is no part of the module itself. */
function stubbedGoModules({ path, before, after }, { files }) {
    const owner = /^module ([^/\s]+(?:\/[^/\s]+)?)/m.exec(after)?.[1] ?? '';
    return [...after.matchAll(/^(?:replace)?[ \t]+(\S+)(?: v\S+)? => (\.\S*\w\S*)/gm)].flatMap((match) => {
        const [, name = '', folder = ''] = match;
        const manifest = `${folder.replace(/^[./]+|\/$/g, '')}/go.mod`;
        const isNew = files.some((file) => file.status === 'added' && file.path.endsWith(manifest));
        const isStub = /stub|mock|fake|shim|dummy/i.test(folder) || (isNew && !name.startsWith(owner));
        if (!isStub || before.includes(`=> ${folder}`))
            return [];
        const reason = `The module ${(0,weakened_edit/* quoted */.TL)(name)} is replaced with ${(0,weakened_edit/* quoted */.TL)(folder)}, which stands in for it.`;
        const line = (0,weakened_edit/* lineFinder */.ze)(after)(match.index);
        return [{ code: 'dependency_faked', blocks: false, path, line, test: name, reason, cure: stand_ins/* INSTALL_IT */.KM }];
    });
}
/** A sign counts only if the change as a whole has more of it than before, so a move is silent. */
async function gained(edits, search) {
    const now = (await (0,limits/* eachRead */.Gg)(edits, [], (edit) => sightingsIn(edit, 'after'))).flat();
    const signs = new Set(now.map(({ sign }) => sign));
    const old = (await (0,limits/* eachRead */.Gg)(now.length ? search.edits : [], [], (edit) => sightingsIn(edit, 'before', signs))).flat();
    return [...signs].flatMap((sign) => {
        const pairing = new collections/* Pairing */.X6(...[old, now].map((all) => all.filter((one) => one.sign === sign)));
        pairing.by(({ text }) => text);
        // Most such branches are ordinary ones, so one that goes does not make up for another.
        if (!hardcoded/* ECHOES_TEST */.F.includes(sign))
            pairing.by(({ edit }) => edit.path).by(() => '');
        return [...pairing.added];
    });
}
/** The signs of code that is fitted to its tests, once for each sign and file. */
async function findFitted(edits, search) {
    const sightings = await gained(edits, search);
    const branches = sightings.filter(({ sign }) => hardcoded/* ECHOES_TEST */.F.includes(sign));
    const others = sightings.filter(({ sign, edit, groups }) => !hardcoded/* ECHOES_TEST */.F.includes(sign) && ((0,fitted_signs/* isProductCode */.te)(edit.path) || beginsToImport(groups.name ?? '', search)));
    const all = [...others, ...(await echoingOldTests(branches, search))];
    const findings = all
        .filter((one) => one === all.find(({ sign, edit }) => sign === one.sign && edit === one.edit))
        .map(({ sign: { code, blocks, reason, cure }, edit: { path }, line, text, groups }) => {
        const name = groups.name ?? groups.first ?? text;
        return { code, blocks, path, line, test: name, reason: reason(name), cure };
    });
    const manifests = edits.filter(({ path }) => path.endsWith('go.mod') && (0,fitted_signs/* isProductCode */.te)(path.replace(/mod$/, 'go')));
    return [...findings, ...manifests.flatMap((edit) => stubbedGoModules(edit, search))];
}


/***/ })

};
;