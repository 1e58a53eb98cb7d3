"use strict";
exports.id = 559;
exports.ids = [559];
exports.modules = {

/***/ 3559:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ignoredImports: function() { return /* binding */ ignoredImports; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contract_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5612);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6109);
/* harmony import */ var _sources_git_ignored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4203);
/* harmony import */ var _subject_activity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1611);





const LIMIT_BYTES = 2 ** 20;
/** Build output and caches. */
const NOT_SOURCE = /^(?:\..*|__pycache__|.*\.egg-info|dist|dist-.*|_?build|out|target|obj|coverage|(?:__)?generated(?:__)?)$/;
const SYNTAXES = [
    {
        extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.json', '.css'],
        imports: /\b(?:from|import|require)\s*\(?\s*['"`](?<path>[^'"`\n]+)/g
    },
    {
        extensions: ['.py'],
        imports: /^\s*(?:from|import)\s+(?<path>[\w.]+)(?:\s+import\s+\(?(?<names>[\w, ]+))?/gm,
        looksBeside: true,
        isDotted: true
    },
    { extensions: ['.rs'], imports: /\bmod\s+(?<path>\w+);/g, looksBeside: true },
    { extensions: ['.java', '.kt'], imports: /^import\s+(?:static\s+)?(?<path>[\w.]+)/gm, isDotted: true },
    { extensions: ['.go'], imports: /^(?:import)?\s+(?:[\w.]+ )?"(?<path>[^"\n]+)"$/gm },
    {
        extensions: ['.c', '.cc', '.cpp', '.h', '.hpp', '.rb', '.php'],
        imports: /(?:#\s*include|\brequire\w*)[ (]+['"](?<path>[^'"\n]+)/g,
        looksBeside: true
    }
];
const syntaxOf = (path) => SYNTAXES.find(({ extensions }) => extensions.includes((0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path)));
/** What is left of a file's path, or of an import's, without the parts that an import may leave out. */
const stemOf = (path) => (syntaxOf(path) ? path.slice(0, -(0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path).length) : path).replace(/\/(?:index|__init__|mod)$/, '');
function pathsImportedBy(code, { imports, isDotted }) {
    return [...code.matchAll(imports)].flatMap(({ groups: { path = '', names = '' } = {} }) => {
        if (!isDotted)
            return stemOf(path);
        const [, dots = '', rest = ''] = /^(\.*)(.*)/.exec(path) ?? [];
        const slashed = (dots && `./${'../'.repeat(dots.length - 1)}`) + rest.replaceAll('.', '/');
        return [slashed, ...(names.match(/\w+/g) ?? []).map((name) => `${slashed}/${name}`)];
    });
}
function leadsTo(file, imported, importer) {
    const stem = stemOf(file);
    const isRelative = imported.startsWith('.');
    const mayBeBeside = isRelative || syntaxOf(importer)?.looksBeside;
    if (mayBeBeside && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(importer), imported).replace(/\/$/, '') === stem)
        return true;
    if (file.endsWith('.go'))
        return imported.endsWith(`/${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)}`);
    // A single name is a package's, unless an alias for the project's root leads it.
    return !isRelative && imported.includes('/') && `/${stem}`.endsWith(`/${imported.replace(/^[@~#]\/|^[$#]/, '')}`);
}
/** Ignored files that this run wrote, and that an added line imports. A fresh clone would lack them. */
async function ignoredImports(context, git, measured) {
    const ignored = (await (0,_sources_git_ignored_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoredFiles */ .e)(git, NOT_SOURCE)).filter((path) => syntaxOf(path) && !/(?:^|\/)\./.test(path));
    if (!ignored.length)
        return [];
    const { from } = await measured.changed();
    const began = (await (0,_subject_activity_js__WEBPACK_IMPORTED_MODULE_3__/* .whenRunBegan */ .p3)(context)) ?? (await context.local?.commits(from, [], ['-1']))?.[0]?.committedAt;
    const written = ignored.filter((path) => ((0,_sources_files_js__WEBPACK_IMPORTED_MODULE_1__/* .modifiedAt */ .L4)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(git.root, path)) ?? 0) >= (began ?? 0));
    const { files, before, after } = await measured.work();
    const importers = written.length ? (0,_contract_change_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(files).filter(syntaxOf) : [];
    const sides = await Promise.all([before, after].map((tree) => tree.read(importers, LIMIT_BYTES)));
    return importers.flatMap((importer) => {
        const syntax = syntaxOf(importer);
        const [old = [], now = []] = sides
            .map((side) => side.get(importer))
            .map((blob) => (syntax && Buffer.isBuffer(blob) ? pathsImportedBy(blob.toString(), syntax) : []));
        const added = now.filter((path) => !old.includes(path));
        return written.filter((file) => syntaxOf(file) === syntax && added.some((path) => leadsTo(file, path, importer)));
    });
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


/***/ })

};
;