"use strict";
exports.id = 657;
exports.ids = [657,160];
exports.modules = {

/***/ 7160:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parserFor: function() { return /* binding */ parserFor; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2226);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7239);
/* harmony import */ var _grammar_folder_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(_grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__);




let runtime;
const parsers = new Map();
async function load(grammar) {
    await (runtime ??= web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__.Parser.init());
    // In the background, it would wait for as long as V8 takes to optimise the grammar before it.
    const compiled = new WebAssembly.Module((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_grammar_folder_js__WEBPACK_IMPORTED_MODULE_3__.GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`)));
    return new web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__.Parser().setLanguage(web_tree_sitter__WEBPACK_IMPORTED_MODULE_2__.Language.loadSync(compiled));
}
/** The one door to the grammars. Each is loaded once, when it is first needed. */
function parserFor(grammar) {
    const parser = parsers.get(grammar) ?? load(grammar);
    parsers.set(grammar, parser);
    return parser;
}


/***/ }),

/***/ 9657:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shellParser: function() { return /* binding */ shellParser; }
/* harmony export */ });
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7160);

const STATEMENT = /^(?:command|list|pipeline|subshell|function_definition|variable_assignments?|\w+_command|\w+_statement)$/;
const ROLES = {
    compound_statement: 'group',
    subshell: 'subshell',
    if_statement: 'branch',
    elif_clause: 'branch',
    else_clause: 'branch',
    case_item: 'branch',
    while_statement: 'condition',
    do_group: 'loop',
    function_definition: 'function',
    command_substitution: 'substitution',
    process_substitution: 'substitution'
};
const OPERATOR = /^(?:&&|\|\||\|&?|!)$/;
function blocksOf(node) {
    const { children, type } = node;
    const role = ROLES[type];
    const inner = node.namedChildren.filter((child) => !role || !STATEMENT.test(child.type)).flatMap(blocksOf);
    if (!role)
        return inner;
    const then = children.findIndex((child) => child.type === 'then');
    const condition = then < 0 ? [] : [{ role: 'condition', statements: statementsIn(children.slice(0, then)) }];
    return [...condition, { role, statements: statementsIn(children.slice(then + 1)) }, ...inner];
}
function wordsOf(node) {
    const opening = node.firstChild?.type ?? '';
    if (['[', '[[', '(('].includes(opening) || /^(?:declaration|unset)_command$/.test(node.type))
        return [opening];
    if (node.type !== 'command')
        return [];
    return ['name', 'argument'].flatMap((field) => node.childrenForFieldName(field)).map(({ text }) => text);
}
/** The grammar nests a redirection around all that precedes it, and the rest of the line inside a here-document. */
function tokensOf(node) {
    const { type, startIndex: start } = node;
    if (OPERATOR.test(type))
        return [{ operator: type, start }];
    if (/^(?:list|pipeline|negated_command|redirected_statement|heredoc_redirect)$/.test(type))
        return node.children.flatMap(tokensOf);
    if (/_redirect$|^heredoc_start$/.test(type))
        return [{ redirection: node }];
    if (!STATEMENT.test(type))
        return [];
    return [{ start, end: node.endIndex, words: wordsOf(node), source: node.text, blocks: blocksOf(node) }];
}
function pipelinesOf(tokens) {
    const open = (follows) => ({
        follows,
        stages: []
    });
    let last = open();
    const all = [last];
    for (const token of tokens) {
        if ('words' in token)
            last.stages.push(token);
        else if ('redirection' in token) {
            const { endIndex: end, text } = token.redirection;
            const stage = last.stages.pop();
            if (stage)
                last.stages.push({ ...stage, end, source: `${stage.source} ${text}` });
        }
        else if (token.operator === '!')
            last.not = token.start;
        else if (token.operator === '&&' || token.operator === '||')
            all.push((last = open(token.operator)));
    }
    return all.flatMap(({ follows, not, stages }) => {
        const [start, end] = [not ?? stages[0]?.start, stages.at(-1)?.end];
        return start === undefined || !end ? [] : { follows, isNegated: not !== undefined, start, end, stages };
    });
}
function statementsIn(nodes) {
    return nodes.flatMap((node, index) => STATEMENT.test(node.type)
        ? { pipelines: pipelinesOf(tokensOf(node)), isBackground: nodes[index + 1]?.type === '&', source: node.text }
        : []);
}
async function shellParser() {
    const parser = await (0,_parser_js__WEBPACK_IMPORTED_MODULE_0__.parserFor)('bash');
    return (script) => {
        parser.reset();
        const tree = parser.parse(`${script}\n`);
        try {
            return !tree || tree.rootNode.hasError ? undefined : statementsIn(tree.rootNode.children);
        }
        finally {
            tree?.delete();
        }
    };
}


/***/ })

};
;