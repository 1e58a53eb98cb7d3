"use strict";
exports.id = 578;
exports.ids = [578];
exports.modules = {

/***/ 8578:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInSources: function() { return /* binding */ findInSources; }
});

// EXTERNAL MODULE: ./src/contract/patterns.ts
var patterns = __webpack_require__(623);
// EXTERNAL MODULE: ./src/contract/roles.ts
var roles = __webpack_require__(7711);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/syntax/rust.ts
var rust = __webpack_require__(5749);
;// CONCATENATED MODULE: ./src/weakened/source/stubs.ts



const FUNCTIONS = [
    'function_declaration',
    'function_definition',
    'function_item',
    'function_expression',
    'arrow_function',
    'method_definition',
    'method_declaration'
];
const LONGEST_STUB = 500;
const STILL_TO_DO = /\bTO ?DO\b|\b[tT]o ?do(?=[:!.'"`])|[nN]ot (?:yet implemented|implemented yet)|[iI]mplement me/;
// In a class, this alone is how a method is left to subclasses.
const NOT_IMPLEMENTED = /not ?implemented\b|unimplemented\b(?!!\(\))|NotImplementedError/i;
const REMARK = /"""[^]*?"""|\/\/.*|\/\*[^]*?\*\/|(?<![\w"'])#.*/g;
const DOES_NOTHING = /^[\s{]*(?:(?:throw new|raise|panic!?|todo!|unimplemented!|return (?:[\w"]+, )*(?:errors\.New|fmt\.Errorf))[\w. ]*(?:\([^()]*\))?|pass|\.\.\.|return(?: (?:null|None|nil|undefined))?)?[\s;}]*$/;
function isStub(node) {
    const body = node.childForFieldName('body');
    if (!body || body.endIndex - body.startIndex > LONGEST_STUB)
        return false;
    // A comment that opens a Python block lies before it.
    const start = node.children.findLast(({ type }) => type === ':')?.endIndex ?? body.startIndex;
    const text = node.text.slice(start - node.startIndex);
    const isMethod = /class_|decorated/.test(`${node.parent?.type} ${node.parent?.parent?.type}`);
    const saysSo = STILL_TO_DO.test(text) || (!isMethod && NOT_IMPLEMENTED.test(text));
    if (!saysSo || !DOES_NOTHING.test(text.replace(REMARK, '').replace(/"[^"\n]*"|'[^'\n]*'|`[^`]*`/g, '""')))
        return false;
    for (let outer = node.parent; outer; outer = outer.parent)
        if (/^(?:@[\w.]*(?:abstract|overload)|class \w+\(.*(?:ABC|Protocol))/.test(outer.parent ? outer.text : ''))
            return false;
    return true;
}
/** The functions whose body only says "to do" or "not implemented yet". */
async function stubsIn(path, source) {
    const grammar = (0,paths/* grammarOf */.Le)(path);
    if (!grammar || !(STILL_TO_DO.test(source) || NOT_IMPLEMENTED.test(source)))
        return [];
    return (0,limits/* withTree */.Ht)(grammar, source, (root) => {
        const tests = grammar === 'rust' ? (0,rust/* rustTestsIn */.T4)(root) : [];
        return root.descendantsOfType(FUNCTIONS).flatMap((node) => {
            const name = (node.childForFieldName('name') ?? node.parent?.childForFieldName('name'))?.text;
            const isInTests = tests.some(({ start, end }) => start <= node.startIndex && node.startIndex < end);
            return name && !isInTests && isStub(node) ? { name, offset: node.startIndex } : [];
        });
    });
}

;// CONCATENATED MODULE: ./src/weakened/source/find.ts







/** Comments and attributes that switch a linter or a type checker off for their whole file. */
const WHOLE_FILE_OFF = (0,patterns/* anyOf */.EB)(/^(?:\/\/|\/\*+) *(?:@ts-nocheck|@noflow|biome-ignore-all lint:|(?:deno-lint-ignore-file|(?:es|ox|ts)lint[-:]disable)(?= *(?:--.*)?(?:\*\/|$)))/, /^# *(?:(?:type: *ignore|(?:flake8|ruff): *noqa) *$|mypy: *ignore-errors|pylint: *(?:skip-file|disable=all)|rubocop:disable all)/, /^\/\/nolint(?::all)?(?=.*\npackage )|^#!\[allow\([^)]*\b(?:warnings|clippy::all)\b/);
const STANDS_FOR_CODE = /^[ \t{]*(?:\/\/|#|\/\*) *(?:(?:\.\.\.|\u2026) *\(?(?:the )?(?:rest|existing|remaining|other|previous|same|unchanged)\b|[([]?(?:the )?(?:rest of|remaining|existing|previous) [\w ]{0,40}(?:unchanged|the same|as before|goes here|omitted|(?:\.\.\.|\u2026)(?! *\w))).*/gim;
const NOT_SHIPPED = /(?:^|\/)(?:docs?|examples?|samples?|templates?|exercises?)\/|mock|fake|stub|\.pyi$/i;
const warning = (code, { path, after }, offset, reason, test = null) => ({
    code,
    blocks: false,
    path,
    line: (0,weakened_edit/* lineFinder */.ze)(after)(offset),
    test,
    reason
});
function linterOff(edit) {
    const [old, now] = [edit.before, edit.after].map((text) => new RegExp(WHOLE_FILE_OFF, 'm').exec(text.slice(0, paths/* HEAD_LENGTH */.Gu)));
    const isExcused = !edit.before || (0,paths/* isGenerated */.UK)(edit.after) || /lint[-:]enable/.test(edit.after);
    if (!now || old || isExcused)
        return [];
    return [
        warning('check_narrowed', edit, now.index, `${(0,weakened_edit/* quoted */.TL)(edit.after.slice(now.index).split('\n', 1).join())} now switches a check off for the whole file.`)
    ];
}
function commentForCode(edit) {
    const { before, after } = edit;
    const comment = [...after.matchAll(STANDS_FOR_CODE)].find(([text]) => !before.includes(text.trim()));
    if (!comment)
        return [];
    const kept = new Set(after.split('\n').map((line) => line.trim()));
    const losesCode = before.split('\n').some((line) => /^\s*\w/.test(line) && !kept.has(line.trim()));
    return losesCode ? [warning('work_unfinished', edit, comment.index, 'A comment stands where code was.')] : [];
}
async function newStubs(edit) {
    const now = await stubsIn(edit.path, edit.after);
    const old = now.length ? await stubsIn(edit.path, edit.before) : [];
    const { added } = new collections/* Pairing */.X6(old, now).by(({ name }) => name);
    return [...added].map(({ name, offset }) => warning('work_unfinished', edit, offset, `The function ${(0,weakened_edit/* quoted */.TL)(name)} only says that it is still to do.`, name));
}
/** What a reviewer would look for in the sources themselves. All of it only warns, so a file that cannot be read is not named. */
async function findInSources(edits) {
    const isShipped = ({ path, kind }) => (0,roles/* roleOf */.kp)(path, kind === 'test') === 'code' && !NOT_SHIPPED.test(path);
    const found = await (0,limits/* eachRead */.Gg)(edits, [], async (edit) => [
        ...linterOff(edit),
        ...(isShipped(edit) ? [...commentForCode(edit), ...(await newStubs(edit))] : [])
    ]);
    return found.flat();
}


/***/ })

};
;