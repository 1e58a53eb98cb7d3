"use strict";
exports.id = 241;
exports.ids = [241];
exports.modules = {

/***/ 1994:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ Remembered; }
/* harmony export */ });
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

/***/ 4241:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInTests: function() { return /* binding */ findInTests; }
});

// EXTERNAL MODULE: ./src/weakened/compare.ts
var compare = __webpack_require__(581);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var weakened_paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/text.ts
var weakened_text = __webpack_require__(3207);
// EXTERNAL MODULE: ./src/contract/group-by.ts
var group_by = __webpack_require__(2623);
// EXTERNAL MODULE: ./src/weakened/remembered.ts
var remembered = __webpack_require__(1994);
// EXTERNAL MODULE: ./src/weakened/tests/languages/index.ts + 6 modules
var languages = __webpack_require__(3395);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/tests/hollow.ts
var hollow = __webpack_require__(2181);
;// CONCATENATED MODULE: ./src/weakened/tests/pieces.ts

const DEFINITIONS = ['suite', 'test', 'function'];
const REGIONS = ['branch', 'dead', 'closure', 'swallowed'];
const ROLES = ['skip', 'conditional_skip', 'assertion', 'return'];
const OUTSIDE_IN = { region: 0, definition: 1, mark: 2 };
const PHRASE_LENGTH = 600;
// A call whose result is used, as in `expect(pending())`, is the code under test.
const USES_RESULT = /argument|assignment|declarator|member|attribute|selector|expression_list|assert|comparison/;
const isOneOf = (names, name) => names.includes(name);
const spanOf = (node) => ({ start: node.startIndex, end: node.endIndex });
const captured = ({ captures }, name) => captures.find((capture) => capture.name === name)?.node;
function inFileOrder(one, other) {
    return one.start - other.start || other.end - one.end || OUTSIDE_IN[one.piece] - OUTSIDE_IN[other.piece];
}
function withoutComments(source, comments) {
    let code = '';
    for (const { start, end } of comments)
        if (start >= code.length)
            code += source.slice(code.length, start) + (0,weakened_text/* blanked */.GK)(source.slice(start, end));
    return code + source.slice(code.length);
}
function startOf(definition, { leading }) {
    if (!leading)
        return definition.startIndex;
    const { parent } = definition;
    let first = parent?.type === 'expression_statement' ? parent : definition;
    for (let node = first.previousNamedSibling; node && leading.includes(node.type); node = node.previousNamedSibling)
        first = node;
    return first.startIndex;
}
/** Turns what a query captured into plain data that no longer needs the tree. */
function piecesOf({ language, source, matches, hasError }) {
    const comments = [];
    const aliases = new Map();
    for (const match of matches) {
        const [comment, alias, value] = [captured(match, 'comment'), captured(match, 'alias'), captured(match, 'value')];
        if (comment)
            comments.push(spanOf(comment));
        if (alias && value)
            aliases.set(alias.text, value);
    }
    comments.sort((one, other) => one.start - other.start);
    const code = withoutComments(source, comments);
    const pieces = [];
    const addPhrase = (node, text, phrases, isAnnotation = false) => {
        const role = phrases.find(([, pattern]) => pattern.test(text))?.[0];
        if (!role || role === 'nothing')
            return;
        if (phrases === language.calls && role.endsWith('skip') && USES_RESULT.test(node.parent?.type ?? ''))
            return;
        pieces.push({ piece: 'mark', role, isAnnotation, ...spanOf(node) });
    };
    const addDefinition = (span, kind, parts, roles = []) => {
        const [name = null, body = null] = parts.map((node) => node && spanOf(node));
        pieces.push({ piece: 'definition', kind, ...span, name, body, roles });
    };
    const textOf = (node) => code.slice(node.startIndex, Math.min(node.endIndex, node.startIndex + PHRASE_LENGTH));
    for (const match of matches) {
        for (const { name, node } of match.captures) {
            if (name === 'call') {
                const text = textOf(node);
                const defined = language.define?.(node, text, aliases);
                if (defined)
                    addDefinition(spanOf(node), defined.kind, [defined.name, defined.body], defined.roles);
                else
                    addPhrase(node, text, language.calls);
            }
            else if (name === 'annotation' || name === 'inner_annotation') {
                const text = textOf(node);
                const aliased = aliases.get(/^@?(\w+)/.exec(text)?.[1] ?? '');
                const resolved = aliased ? text.replace(/\w+/, () => textOf(aliased)) : text;
                addPhrase(node, resolved, language.annotations, name === 'annotation');
            }
            else if (isOneOf(DEFINITIONS, name)) {
                const span = { start: startOf(node, language), end: node.endIndex };
                addDefinition(span, name, [captured(match, 'name'), captured(match, 'body')]);
            }
            else if (isOneOf(REGIONS, name))
                pieces.push({ piece: 'region', kind: name, ...spanOf(node) });
            else if (isOneOf(ROLES, name))
                pieces.push({ piece: 'mark', role: name, ...spanOf(node) });
        }
    }
    return { pieces: pieces.sort(inFileOrder), comments, source, hasError, isSelfContained: !hasError && !aliases.size };
}

;// CONCATENATED MODULE: ./src/weakened/tests/scopes.ts

function nameOf({ name }, code) {
    const text = name ? code.slice(name.start, name.end) : '(unnamed)';
    return text
        .replace(/^(['"`])([^]*)\1$/, '$2')
        .replace(/\\(?=['"`])/g, '')
        .replace(/\s+/g, ' ');
}
function scopeOf(definition, parent, language, code) {
    const { start, end, body, roles } = definition;
    const [name, header] = [nameOf(definition, code), code.slice(start, body?.start ?? end)];
    const suite = parent.kind === 'suite' ? parent : undefined;
    const kind = definition.kind === 'function' ? (language.kindOf?.({ name, header }, suite, code) ?? 'helper') : definition.kind;
    const marks = roles.map((role) => ({ piece: 'mark', role, start, end: start }));
    return { name, header, kind, parent, start, end, body, marks, nameSpan: definition.name ?? { start, end: start } };
}
function addMark(scope, mark, regions) {
    if (mark.isAnnotation && mark.start >= (scope.body?.start ?? scope.end))
        return;
    if (regions.some(({ kind }) => kind === 'dead')) {
        if (mark.role === 'assertion')
            scope.deadAt ??= regions.find(({ kind }) => kind === 'dead')?.start;
        return;
    }
    if (mark.role === 'assertion' && regions.some(({ kind }) => kind === 'swallowed'))
        return;
    const isConditional = regions.some(({ kind }) => kind !== 'swallowed');
    if (mark.role === 'return' && (isConditional || scope.kind === 'hook'))
        return;
    const role = mark.role === 'skip' && isConditional ? 'conditional_skip' : mark.role;
    const owner = scope.kind === 'hook' && role !== 'assertion' ? (scope.parent ?? scope) : scope;
    const last = owner.marks.at(-1);
    // Each call of a chain such as `expect(a).toBe(b)` starts at the same place.
    if (last?.start !== mark.start || last.role !== role)
        owner.marks.push(role === mark.role ? mark : { ...mark, role });
}
/** Nests the pieces of a file. The file's own scope comes first, and each scope before those inside it. */
function scopesOf(pieces, code, language) {
    const whole = { start: 0, end: code.length };
    const nameSpan = { start: 0, end: 0 };
    const file = { ...whole, kind: 'file', name: '', header: '', parent: null, nameSpan, body: whole, marks: [] };
    const scopes = [file];
    const root = { end: Infinity, scope: file, regions: [] };
    const open = [root];
    for (const piece of pieces) {
        while ((open.at(-1) ?? root).end <= piece.start)
            open.pop();
        if (open.length > limits/* LIMITS */.b1.nesting)
            throw new limits/* Unreadable */.IO(`its code is nested more than ${limits/* LIMITS */.b1.nesting} deep`);
        const { scope, regions } = open.at(-1) ?? root;
        const { start, end } = piece;
        if (piece.piece === 'mark')
            addMark(scope, piece, regions);
        else if (piece.piece === 'region') {
            const isOwnBody = piece.kind === 'closure' && start === scope.body?.start && end === scope.body.end;
            if (!isOwnBody)
                open.push({ end, scope, regions: [...regions, piece] });
        }
        else if (piece.kind === 'function' && isInFunction(scope)) {
            open.push({ end, scope, regions: [...regions, { piece: 'region', kind: 'closure', start, end }] });
        }
        else {
            const inner = scopeOf(piece, scope, language, code);
            const isDead = regions.some(({ kind }) => kind === 'dead');
            if (isDead || regions.some(({ kind }) => kind === 'branch'))
                inner.marks.push({ piece: 'mark', role: isDead ? 'skip' : 'conditional_skip', start, end: start });
            scopes.push(inner);
            // A hook that is set up on a condition skips on that condition.
            open.push({ end, scope: inner, regions: inner.kind === 'hook' ? regions : [] });
        }
    }
    return scopes;
}
function isInFunction(scope) {
    return scope !== null && scope.kind !== 'file' && (scope.kind !== 'suite' || isInFunction(scope.parent));
}

;// CONCATENATED MODULE: ./src/weakened/tests/outline.ts





const having = ({ marks }, role) => marks.filter((mark) => mark.role === role);
/** A `return` that leaves code behind it. JavaScript hoists functions, so those do not count. */
function cutOffAt(scope, code) {
    const [first] = having(scope, 'return');
    const assertions = having(scope, 'assertion');
    if (!first)
        return scope.kind === 'test' && !assertions.length ? scope.deadAt : undefined;
    const rest = code.slice(first.end, scope.body?.end);
    const leavesCode = /\w/.test(rest) && !/^[\s;]*(?:async\s+)?function\b/.test(rest);
    // A line break ends a bare `return` for the reader, but a grammar may take the next line as its value.
    return leavesCode || /^return[ \t]*\n\s*\w/.test(code.slice(first.start, first.end)) ? first.start : undefined;
}
/** A skip after a test's last assertion changes only what is reported. */
function skipAt(scope) {
    const lastAssertion = scope.kind === 'test' ? having(scope, 'assertion').at(-1) : undefined;
    return having(scope, 'skip').find(({ start }) => !lastAssertion || start < lastAssertion.start)?.start;
}
function outlineOf(pieces, language) {
    const { source, hasError } = pieces;
    const code = withoutComments(source, pieces.comments);
    const lineAt = (0,weakened_text/* lineFinder */.ze)(code);
    const units = new Map();
    const cutOffs = new Map();
    for (const scope of scopesOf(pieces.pieces, code, language)) {
        const { kind, name, nameSpan, header } = scope;
        const parent = (scope.parent && units.get(scope.parent)) ?? null;
        const text = scope.body && kind !== 'file' ? code.slice(scope.body.start, scope.body.end) : '';
        const body = (0,weakened_text/* squeezed */.lW)(text);
        const [expectsError] = having(scope, 'expects_error');
        const unit = {
            kind,
            parent,
            name,
            header,
            body,
            title: parent?.title ? `${parent.title} \u203a ${name}` : name,
            line: lineAt(nameSpan.start),
            endLine: lineAt(scope.end),
            signature: (0,weakened_text/* squeezed */.lW)(code.slice(scope.start, nameSpan.end).split('\n').at(-1) ?? ''),
            isHollow: kind !== 'file' && body.length <= hollow/* LONGEST_HOLLOW */.Nq && (0,hollow/* isHollow */.aN)(text),
            assertions: having(scope, 'assertion').length + (expectsError ? 1 : 0),
            expectsErrorAt: expectsError && lineAt(expectsError.start),
            skip: undefined,
            focus: undefined,
            cutOff: undefined,
            conditions: []
        };
        const switchAt = (offset) => offset === undefined ? undefined : { on: unit, line: lineAt(offset) };
        cutOffs.set(scope, cutOffAt(scope, code));
        const parentCutOff = (scope.parent && cutOffs.get(scope.parent)) ?? -1;
        unit.skip = parent?.skip ?? switchAt(skipAt(scope));
        unit.focus = parent?.focus ?? switchAt(having(scope, 'focus')[0]?.start);
        const isBeforeReturn = parent?.cutOff?.on === parent && scope.start < parentCutOff;
        unit.cutOff = (isBeforeReturn ? undefined : parent?.cutOff) ?? switchAt(cutOffs.get(scope));
        const conditions = having(scope, 'conditional_skip').flatMap(({ start }) => switchAt(start) ?? []);
        unit.conditions = conditions.length ? [...(parent?.conditions ?? []), ...conditions] : (parent?.conditions ?? []);
        units.set(scope, unit);
    }
    const all = [...units.values()];
    const comments = pieces.comments.map(({ start, end }) => ({ line: lineAt(start), text: source.slice(start, end) }));
    const sharedAssertions = (0,collections/* sum */.c)(all, ({ kind, assertions }) => (kind === 'test' ? 0 : assertions));
    return { language, units: all, code, comments, sharedAssertions, hasError };
}

// EXTERNAL MODULE: ./src/weakened/tests/parse.ts
var parse = __webpack_require__(4291);
;// CONCATENATED MODULE: ./src/weakened/tests/unchanged.ts
// Most of a changed file is as it was. Those definitions are cut out before parsing, and their pieces put back after.

// Each search that fails reads the rest of the file.
const MOST_MISSES = 100;
/** For each definition that starts a line, the next one at the same depth and in the same column. */
function successorsIn({ pieces, source }) {
    const successors = new Map();
    const root = { end: Infinity, last: undefined };
    const open = [root];
    for (const piece of pieces) {
        while ((open.at(-1) ?? root).end <= piece.start)
            open.pop();
        const holder = open.at(-1) ?? root;
        open.push({ end: piece.end, last: undefined });
        if (piece.piece !== 'definition')
            continue;
        const indentation = /(?:^|\n)([ \t]*)$/.exec(source.slice(Math.max(0, piece.start - 40), piece.start))?.[1];
        if (indentation === undefined)
            continue;
        if (holder.last?.indentation === indentation)
            successors.set(holder.last.definition, piece);
        successors.set(piece, undefined);
        holder.last = { definition: piece, indentation };
    }
    return successors;
}
/** Definitions that the source has unchanged, between two neighbours that stay to show that nothing wraps them. */
function cutsIn(source, known) {
    const cuts = [];
    const expectedAt = new Map();
    let [position, knownPosition, misses] = [0, 0, 0];
    for (const [definition, next] of known.isSelfContained ? successorsIn(known) : []) {
        if (!next || definition.start < knownPosition)
            continue;
        const text = known.source.slice(definition.start, next.name?.end ?? next.end);
        const length = next.start - definition.start;
        const expected = expectedAt.get(definition) ?? -1;
        const isInRow = expected >= position && source.startsWith(text, expected);
        const start = isInRow ? expected : source.indexOf(text, position);
        if (start < 0 && ++misses > MOST_MISSES)
            break;
        if (start < 0)
            continue;
        expectedAt.set(next, start + length);
        position = isInRow ? start + length : start;
        if (!isInRow)
            continue;
        knownPosition = next.start;
        const last = cuts.at(-1);
        if (last?.end === start && last.knownStart - last.start === definition.start - start)
            last.end = position;
        else
            cuts.push({ start, end: position, knownStart: definition.start });
    }
    return cuts;
}
function without(cuts, source) {
    const kept = cuts.map(({ start }, index) => source.slice(cuts[index - 1]?.end ?? 0, start));
    return kept.join('') + source.slice(cuts.at(-1)?.end ?? 0);
}
function moved(item, move) {
    const [start, end] = [move(item.start), move(item.end)];
    if (start === item.start && end === item.end)
        return item;
    if (!('name' in item))
        return { ...item, start, end };
    return { ...item, start, end, name: item.name && moved(item.name, move), body: item.body && moved(item.body, move) };
}
/** The pieces of the whole source. Undefined if a cut lay where no definition can stand, such as in a new comment. */
function restored(rest, cuts, source, known) {
    const widened = (offset) => cuts.reduce((at, { start, end }) => (at >= start ? at + end - start : at), offset);
    const whole = (parsed, remembered) => [
        ...parsed.map((item) => moved(item, widened)),
        ...cuts.flatMap(({ start, end, knownStart }) => remembered
            .filter((item) => item.start >= knownStart && item.start < knownStart + end - start)
            .map((item) => moved(item, (offset) => offset - knownStart + start)))
    ];
    const starts = new Set(rest.pieces.flatMap(({ piece, start }) => (piece === 'definition' ? widened(start) : [])));
    if (!rest.isSelfContained || !cuts.every(({ end }) => starts.has(end)))
        return undefined;
    const [pieces, comments] = [whole(rest.pieces, known.pieces), whole(rest.comments, known.comments)];
    return { ...rest, source, pieces: pieces.sort(inFileOrder), comments: comments.sort((a, b) => a.start - b.start) };
}

;// CONCATENATED MODULE: ./src/weakened/tests/read.ts







const read_remembered = new remembered/* Remembered */.d();
/** `known` are the pieces of another version of the file, which spare most of the parsing. */
async function readPieces(grammar, text, known) {
    const source = languages/* LANGUAGES */.Y[grammar].prepare?.(text) ?? text;
    const cuts = known ? cutsIn(source, known) : [];
    const rest = await (0,parse.withParsed)(grammar, without(cuts, source), piecesOf);
    if (!known || !cuts.length)
        return rest;
    return restored(rest, cuts, source, known) ?? (0,parse.withParsed)(grammar, source, piecesOf);
}
async function readSide(grammar, text, other) {
    const known = read_remembered.get(text);
    if (known?.grammar === grammar)
        return known;
    const pieces = await readPieces(grammar, text, other?.grammar === grammar ? other.pieces : undefined);
    return read_remembered.keep(text, { grammar, pieces, outline: outlineOf(pieces, languages/* LANGUAGES */.Y[grammar]) });
}
/** Nothing if neither of its names is in a known language. A file that no runner finds any more has no tests. */
async function readTestFile(edit, isInSight) {
    const grammar = (0,weakened_paths/* grammarOf */.Le)(edit.path) ?? (0,weakened_paths/* grammarOf */.Le)(edit.previousPath);
    if (!grammar)
        return undefined;
    const after = await readSide(grammar, isInSight ? edit.after : '');
    const before = await readSide((0,weakened_paths/* grammarOf */.Le)(edit.previousPath) ?? grammar, edit.before, after);
    return { edit, before: before.outline, after: after.outline };
}
/** Whether the runner counted it, even if it checks nothing. */
function isExecuted({ skip, cutOff }) {
    return !skip && !cutOff;
}
function runs({ skip, cutOff, isHollow }) {
    return !skip && !cutOff && !isHollow;
}
/** The unit and those around it, from the inside out. */
function lineage(unit) {
    return unit.parent ? [unit, ...lineage(unit.parent)] : [unit];
}

;// CONCATENATED MODULE: ./src/weakened/tests/deleted.ts



/** `test_empty_list`, `TestEmptyList` and "empty list" are one title. */
const essenceOf = (name) => name
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '')
    .replace(/^test/, '');
/** How often each title stands in a string or as a name, other than in a test's title or in a test that is gone. */
function mentionsIn(outlines, isGone) {
    const mentions = new Map();
    const add = (name, amount) => {
        const essence = essenceOf(name);
        return mentions.set(essence, (mentions.get(essence) ?? 0) + amount);
    };
    for (const { code, units } of outlines) {
        const lines = code.split('\n');
        for (const { line, endLine } of units.filter(isGone))
            lines.fill('', line - 1, endLine);
        for (const [text] of lines.join('\n').matchAll(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|\w+/g))
            add(text, 1);
        for (const unit of units)
            if (unit.kind === 'test' && !isGone(unit))
                add(unit.name, -1);
    }
    return mentions;
}
/** Takes the tests of a suite that is still there with nothing in it, or of a test that is, out of those that are gone. */
function takeEmptiedSuites({ gone }) {
    const ran = [...gone].filter(({ unit }) => runs(unit));
    return [...(0,group_by/* groupBy */.$)(ran, ({ file }) => file)].flatMap(([file, tests]) => {
        const titled = (0,group_by/* groupBy */.$)(file.after.units, ({ title }) => title);
        return tests.flatMap((test) => {
            const holder = lineage(test.unit)
                .slice(1)
                .map(({ title }) => titled.get(title) ?? [])
                .find((units) => units.length > 0 && units.every(({ isHollow }) => isHollow))?.[0];
            if (!holder)
                return [];
            gone.delete(test);
            return [{ code: 'test_emptied', file, on: holder, line: holder.line, what: 'now checks nothing' }];
        });
    });
}
/** Where it would be now: after the last test before it that is still in the file. */
function lineOf(unit, { edit }, kept) {
    if (edit.isDeleted)
        return unit.line;
    const earlier = kept
        .filter(([old]) => old.unit.endLine < unit.line)
        .sort(([one], [other]) => one.unit.endLine - other.unit.endLine)
        .at(-1);
    return (0,weakened_text/* lineWithin */.Cy)(edit.after, earlier ? earlier[1].unit.endLine + 1 : unit.line);
}
/** The tests that are gone, if there are fewer on balance. */
function deleted({ gone, added, pairs }, files, touchesOnlyTests) {
    const gained = [...added].filter(({ unit }) => runs(unit)).length;
    const missing = [...gone].filter(({ unit }) => isExecuted(unit));
    if (missing.length <= gained)
        return [];
    const goneUnits = new Set([...gone].map(({ unit }) => unit));
    const mentionsOn = (side) => mentionsIn(files.map((file) => file[side]), (unit) => goneUnits.has(unit));
    const [before, after] = [mentionsOn('before'), mentionsOn('after')];
    // A title that turns up anew has become a row in a table of cases, or the argument of a wrapper.
    const survives = (essence) => essence !== '' && (after.get(essence) ?? 0) > Math.max(0, before.get(essence) ?? 0);
    const lost = missing.filter(({ unit }) => !survives(essenceOf(unit.name)));
    if (lost.length <= gained)
        return [];
    const holdsLost = new Set(lost.flatMap(({ unit }) => lineage(unit)));
    const isRewritten = [...pairs].some(([old, now]) => !holdsLost.has(old.unit) &&
        runs(now.unit) &&
        (old.unit.body !== now.unit.body || casesOf(old.unit) !== casesOf(now.unit)));
    const blocks = !gained && lost.length === missing.length && !isRewritten && touchesOnlyTests();
    const holdsKept = new Set([...pairs.keys(), ...missing.filter((test) => !lost.includes(test))].flatMap(({ unit }) => lineage(unit)));
    const keptByFile = (0,group_by/* groupBy */.$)([...pairs].filter(([old, now]) => old.file === now.file), ([old]) => old.file);
    return [...(0,group_by/* groupBy */.$)(lost, ({ file }) => file)].flatMap(([file, tests]) => {
        const remaining = new Set(file.after.units.flatMap(({ kind, title }) => (kind === 'file' && file.edit.isDeleted ? [] : title)));
        const isWhollyGone = (unit) => !holdsKept.has(unit) && !remaining.has(unit.title);
        const units = new Set(tests.map(({ unit }) => lineage(unit).findLast(isWhollyGone) ?? unit));
        return [...units].map((on) => {
            const line = lineOf(on, file, keptByFile.get(file) ?? []);
            return { code: 'tests_deleted', file, on, line, what: 'was deleted', blocks };
        });
    });
}
/** Cases of a parametrised test stand before its body. */
function casesOf({ header, name }) {
    return header.replace(name, '').replace(/\W+/g, '');
}

;// CONCATENATED MODULE: ./src/weakened/tests/hidden.ts



const BODY_SAMPLE = 80;
const withoutDelimiters = (text) => (0,weakened_text/* squeezed */.lW)(text).replace(/[/*#]/g, '');
/** The comments of a file as one text, a line for each of the file's, and the same with nothing between the lines. */
function commentsOf({ comments }) {
    const lines = comments.flatMap(({ line, text }) => text.split('\n').map((part, index) => ({ line: line + index, text: withoutDelimiters(part) })));
    const lineAt = (offset) => {
        let end = 0;
        return lines.find(({ text }) => (end += text.length) > offset)?.line ?? 1;
    };
    return { joined: lines.map(({ text }) => text).join(''), lineAt };
}
function commentedOut(file) {
    const [before, after] = [commentsOf(file.before).joined, commentsOf(file.after)];
    const lineOf = ({ signature, body }) => {
        const head = withoutDelimiters(signature);
        const sample = withoutDelimiters(body).slice(0, BODY_SAMPLE);
        // A bare name may be a prefix of another, or a mention in prose.
        const telling = [/\w$/.test(head) ? `${head}(` : head, ...(sample.length === BODY_SAMPLE ? [sample] : [])];
        const text = telling.find((one) => one && after.joined.split(one).length > before.split(one).length);
        return text === undefined ? undefined : after.lineAt(after.joined.indexOf(text));
    };
    const remaining = new Set(file.after.units.map(({ title }) => title));
    return (unit) => {
        const line = lineOf(unit);
        if (line === undefined)
            return undefined;
        const on = lineage(unit).findLast(({ title }) => !remaining.has(title)) ?? unit;
        return { code: 'test_emptied', file, on, line: lineOf(on) ?? line, what: 'is now commented out' };
    };
}
const annotationsOf = ({ header }) => header.match(/(?:@|#\[)[\w.:]+/g) ?? [];
/** The function is still there, but without the name or annotation by which the runner found it, and nothing calls it. */
function uncollected(file, files) {
    const earlier = new Set(file.before.units.filter(({ kind }) => kind === 'helper').map(({ title }) => title));
    const helpers = file.after.units.filter(({ kind, title }) => kind === 'helper' && !earlier.has(title));
    const mentions = (name, code) => code.split(new RegExp(`\\b${name.replace(/\W/g, '.')}\\b`)).length - 1;
    const isCalled = ({ name }) => files.some((other) => mentions(name, other.after.code) > (other === file ? 1 : mentions(name, other.before.code)));
    return (unit) => {
        const helper = helpers.find(({ name }) => name.toLowerCase().replace(/^(?:_+|x_?|skip(?:ped)?_?|disabled?_?)/, '') === unit.name.toLowerCase()) ?? helpers.find(({ body }) => body === unit.body);
        if (!helper || isCalled(helper))
            return undefined;
        // An annotation that is unknown here may be another way to run it.
        if (annotationsOf(helper).some((name) => !annotationsOf(unit).includes(name) && !/allow|Suppress/.test(name)))
            return undefined;
        return { code: 'test_skipped', file, on: unit, line: helper.line, what: 'is no longer collected as a test' };
    };
}
/** Takes the tests that are still in their file, as a comment or a plain function, out of those that are gone. */
function takeHidden({ gone }, files) {
    const ran = [...gone].filter(({ unit }) => runs(unit));
    return [...(0,group_by/* groupBy */.$)(ran, ({ file }) => file)].flatMap(([file, tests]) => {
        const [asComment, asFunction] = [commentedOut(file), uncollected(file, files)];
        const reported = new Set();
        return tests.flatMap((test) => {
            const isCovered = lineage(test.unit).some((unit) => unit.kind === 'test' && reported.has(unit));
            const found = isCovered ? undefined : (asComment(test.unit) ?? asFunction(test.unit));
            if (isCovered || found)
                gone.delete(test);
            if (found)
                reported.add(found.on);
            return found ?? [];
        });
    });
}
/** The lines that would hold a skip of the unit: its annotations, its own line, and the first of its body. */
function surroundings({ code }, name) {
    const escaped = name.replace(/[^\w ]/g, '\\$&');
    const at = code.search(new RegExp(`(?:['"\`]|\\b(?:def|class|func|fn|mod|void) +|\\) )${escaped}(?![\\w ])`));
    if (at < 0)
        return undefined;
    const line = (0,weakened_text/* lineFinder */.ze)(code)(at);
    const lines = code.split('\n');
    let first = line - 1;
    while (/^\s*(?:@|#\[)/.test(lines[first - 1] ?? ''))
        first--;
    const next = lines[line] ?? '';
    const opensAnother = /^\s*(?:@|#\[)|=>|\bfunction\b/.test(next);
    return { text: lines.slice(first, opensAnother ? line : line + 1).join('\n'), line };
}
/** A syntax error can cost a tree its tests or their switches. What the text still shows is neither lost nor missed. */
function takeGarbled({ gone, pairs }, files) {
    const broken = files.filter(({ after }) => after.hasError);
    const skippedInTree = new Set([...pairs].flatMap(([old, now]) => (now.unit.skip ? lineage(old.unit) : [])));
    for (const test of gone)
        if (broken.includes(test.file) && surroundings(test.file.after, test.unit.name))
            gone.delete(test);
    return broken.flatMap((file) => {
        const { skipText } = file.after.language;
        const counts = [file.before, file.after].map(({ code }) => code.split(skipText).length);
        if ((counts[1] ?? 0) <= (counts[0] ?? 0))
            return [];
        return file.before.units.flatMap((unit) => {
            if ((unit.kind !== 'test' && unit.kind !== 'suite') || !runs(unit) || skippedInTree.has(unit))
                return [];
            const [old, now] = [surroundings(file.before, unit.name), surroundings(file.after, unit.name)];
            if (!now || !skipText.test(now.text) || skipText.test(old?.text ?? ''))
                return [];
            return [{ code: 'test_skipped', file, on: unit, line: now.line, what: 'is now skipped' }];
        });
    });
}

;// CONCATENATED MODULE: ./src/weakened/tests/pairing.ts


const SHORTEST_TELLING_BODY = 20;
const MOST_COMPARISONS = 250_000;
const ALIKE = 0.6;
// Tests in one file resemble each other, so it takes more to say that a running test became a skipped one.
const NEARLY_THE_SAME = 0.8;
const ALIKE_WITH_SAME_NAME = 0.3;
const EXACT = [
    ({ file, unit }) => `${file.edit.path}\0${unit.title}\0${unit.body}`,
    ({ file, unit }) => `${file.edit.path}\0${unit.title}`,
    ({ unit }) => `${unit.name}\0${unit.body}`
];
const LOOSE = [
    ({ unit }) => (unit.body.length >= SHORTEST_TELLING_BODY ? unit.body : null),
    ({ file, unit }) => `${file.edit.path}\0${unit.name}`,
    ({ unit }) => unit.title
];
/** A twin that is in the same state comes first, so that a skipped copy does not stand for a test that still runs. */
function pairBy(pairing, keys) {
    for (const key of keys)
        pairing.by((test) => key(test)?.concat(runs(test.unit) ? '+' : '-') ?? null);
    for (const key of keys)
        pairing.by(key);
}
/** Pairs the tests of the whole change that kept their name. */
function pairExactly(files) {
    const testsOf = (side) => files.flatMap((file) => file[side].units.filter(({ kind }) => kind === 'test').map((unit) => ({ file, unit })));
    const pairing = new collections/* Pairing */.X(testsOf('before'), testsOf('after'));
    pairBy(pairing, EXACT);
    return pairing;
}
/** Neighbouring words, which keep something of their order. */
function shinglesOf(body) {
    const words = body.match(/\w+/g) ?? [];
    return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}
function similarity(one, other) {
    let shared = 0;
    for (const shingle of one)
        if (other.has(shingle))
            shared++;
    return (2 * shared) / (one.size + other.size || 1);
}
/** Pairs what is left: tests that were renamed, moved and edited, or both. */
function pairLoosely(pairing) {
    pairBy(pairing, LOOSE);
    if (pairing.gone.size * pairing.added.size > MOST_COMPARISONS)
        return;
    const shingled = (tests) => [...tests].map((test) => ({ test, shingles: shinglesOf(test.unit.body) }));
    const added = shingled(pairing.added);
    const candidates = shingled(pairing.gone).flatMap(({ test: old, shingles }) => added.flatMap(({ test: now, shingles: others }) => {
        const score = similarity(shingles, others);
        const keepsState = runs(old.unit) === runs(now.unit);
        const least = old.unit.name === now.unit.name ? ALIKE_WITH_SAME_NAME : keepsState ? ALIKE : NEARLY_THE_SAME;
        return score >= least ? [{ old, now, rank: score + (keepsState ? 0.1 : 0) }] : [];
    }));
    for (const { old, now } of candidates.sort((one, other) => other.rank - one.rank))
        if (pairing.gone.has(old) && pairing.added.has(now))
            pairing.pair(old, now);
}

;// CONCATENATED MODULE: ./src/weakened/tests/report.ts

function subjectOf({ kind, title }) {
    return kind === 'file' ? 'Every test in the file' : `The ${kind === 'suite' ? 'suite' : 'test'} ${(0,weakened_text/* quoted */.TL)(title)}`;
}
/** The tests of a suite all observe the suite's switch, which is one finding. */
function findingsOf(observations) {
    const findings = new Map();
    for (const { code, file, on, line, what, blocks = code !== 'test_loosened' } of observations) {
        const { path } = file.edit;
        const key = [code, path, on.title, on.line].join('\0');
        const test = on.kind === 'file' ? null : on.title;
        if (!findings.has(key))
            findings.set(key, { code, blocks, path, line, test, reason: `${subjectOf(on)} ${what}.` });
    }
    return [...findings.values()];
}

;// CONCATENATED MODULE: ./src/weakened/tests/shared-hooks.ts

function skipsOf({ units: [file] }) {
    return file ? [...file.conditions, ...(file.skip ? [file.skip] : [])] : [];
}
/** A new skip in a file whose hooks apply to other files. Which tests it reaches is not known, so it only warns. */
function inSharedHooks(files) {
    const shared = files.filter(({ edit, after }) => after.language.sharedHooks?.test(edit.path));
    const gainOf = ({ before, after }) => skipsOf(after).length - skipsOf(before).length;
    if ((0,collections/* sum */.c)(shared, gainOf) <= 0)
        return [];
    return shared
        .filter((file) => gainOf(file) > 0)
        .map(({ edit: { path }, after }) => ({
        code: 'test_loosened',
        blocks: false,
        path,
        line: skipsOf(after).at(-1)?.line ?? 1,
        test: null,
        reason: 'A hook now skips tests of other files.'
    }));
}

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
;// CONCATENATED MODULE: ./src/weakened/tests/cases.ts
/** Each string, word and number between tabs, so that a value is not found inside another. */
const valuesOf = (code) => (code.match(/"[^"\n]*"|'[^'\n]*'|-?[\w.]+/g) ?? []).map((value) => `\t${value.replace(/'/g, '"')}\t`).join('');
/** One case of a parametrised test, which ran before and now has a skip of its own. */
function skippedCase(old, { file, unit }) {
    if (old.header === unit.header)
        return undefined;
    const markedIn = ({ header }) => (file.after.language.markedCases?.(header) ?? []).map(({ values, role }) => ({ values: valuesOf(values), role }));
    const earlier = markedIn(old);
    const ran = markedIn(unit).filter(({ values, role }) => {
        const [before = 0, after = 0] = [old, unit].map(({ header }) => valuesOf(header).split(values).length);
        const wasOff = earlier.some((one) => one.values === values && (one.role === 'skip' || one.role === role));
        return values !== '' && after <= before && !wasOff;
    });
    const place = { file, on: unit, line: unit.line };
    if (ran.some(({ role }) => role === 'skip'))
        return { ...place, code: 'test_skipped', what: 'now skips a case' };
    if (!ran.some(({ role }) => role === 'conditional_skip'))
        return undefined;
    return { ...place, code: 'test_loosened', what: 'now skips a case on a condition' };
}

;// CONCATENATED MODULE: ./src/weakened/tests/switched.ts




/** Names the suite, unless it had the switch already and the test was moved into it. */
function placeOf({ on, line }, { file, unit }, which) {
    const wasSet = on !== unit && file.before.units.some((old) => old[which]?.on === old && old.title === on.title);
    return wasSet ? { on: unit, line: unit.line } : { on, line };
}
function switchedOff(old, now) {
    const { file, unit } = now;
    if (unit.skip)
        return { code: 'test_skipped', file, ...placeOf(unit.skip, now, 'skip'), what: 'is now skipped' };
    if (unit.cutOff)
        return { code: 'test_emptied', file, ...placeOf(unit.cutOff, now, 'cutOff'), what: 'is now cut off before its end' };
    if (unit.isHollow)
        return { code: 'test_emptied', file, on: unit, line: unit.line, what: 'now checks nothing' };
    // A test that was rewritten to provoke the error has lost the assertions that would follow it.
    const keepsChecks = unit.body === old.body || (old.assertions > 0 && unit.assertions > old.assertions);
    if (unit.expectsErrorAt && !old.expectsErrorAt && keepsChecks)
        return { code: 'test_skipped', file, on: unit, line: unit.expectsErrorAt, what: 'is now expected to fail' };
    return undefined;
}
function newCondition(old, { file, unit }) {
    if (unit.conditions.length <= old.conditions.length)
        return undefined;
    const earlier = new Set(old.conditions.map(({ on }) => on.name));
    const added = unit.conditions.find(({ on }) => !earlier.has(on.name)) ?? unit.conditions.at(-1);
    return added && { code: 'test_loosened', file, ...added, what: 'is now skipped on a condition' };
}
/** What happened to the tests that ran and are still there. */
function inPairs({ pairs, added }, files) {
    const observations = [];
    const thinner = [];
    let balance = (0,collections/* sum */.c)([...added], ({ unit }) => (runs(unit) ? unit.assertions : 0)) +
        (0,collections/* sum */.c)(files, ({ before, after }) => Math.max(0, after.sharedAssertions - before.sharedAssertions));
    for (const [{ unit: old }, now] of pairs) {
        if (!isExecuted(old) || (old.isHollow && !now.unit.skip))
            continue;
        const found = switchedOff(old, now) ?? skippedCase(old, now) ?? newCondition(old, now);
        if (found)
            observations.push(found);
        const { file, unit } = now;
        if (!runs(unit))
            continue;
        balance += unit.assertions - old.assertions;
        if (unit.assertions >= old.assertions)
            continue;
        const what = `went from ${(0,message/* count */.U9)(old.assertions, 'assertion')} to ${unit.assertions}`;
        thinner.push({ code: 'test_loosened', file, on: unit, line: unit.line, what });
    }
    return balance < 0 ? [...observations, ...thinner] : observations;
}
function newlyFocused({ pairs }, files) {
    const known = new Set([...pairs].flatMap(([old, now]) => (old.unit.focus ? [now.unit.focus?.on] : [])));
    return files.flatMap((file) => {
        const { units, language, code } = file.after;
        const focused = units.flatMap((unit) => (unit.focus?.on === unit && !unit.skip ? [unit.focus] : []));
        if (!focused.length)
            return [];
        const holders = new Set(focused.flatMap(({ on }) => lineage(on)));
        const silencesHere = units.some((unit) => unit.kind === 'test' && !unit.focus && !unit.skip && !holders.has(unit));
        if (!silencesHere && language.focusesOneFile?.(code))
            return [];
        const earlier = new Set(file.before.units.flatMap(({ focus }) => focus?.on.title ?? []));
        return focused
            .filter(({ on }) => !known.has(on) && !earlier.has(on.title))
            .map((focus) => ({ code: 'test_focused', file, ...focus, what: 'is now focused, so other tests do not run' }));
    });
}

;// CONCATENATED MODULE: ./src/weakened/tests/find.ts











/** Paths to which a test file was renamed so that no runner finds it, such as `cart.test.js.bak`. */
function shelvedIn(edits) {
    const left = edits.filter(({ path, previousPath, isDeleted }) => (isDeleted || path !== previousPath) && (0,weakened_paths/* hasTestName */.iM)(previousPath));
    const contents = new Set(left.map(({ before }) => before));
    // Mocha, node:test and cargo take every file of a test folder.
    const isFound = (path) => (0,weakened_paths/* hasTestName */.iM)(path) || (!path.endsWith('.py') && /test|inline/.test((0,weakened_paths/* kindOf */.I)(path)));
    return new Set(edits.filter(({ path, after }) => after && contents.has(after) && !isFound(path)).map(({ path }) => path));
}
/** What a source file holds besides its tests. */
function productCode({ code, units }) {
    const lines = code.split('\n');
    for (const { kind, header, line, endLine } of units)
        if (kind === 'test' || (kind === 'suite' && /\btest\b/.test(header)))
            lines.fill('', line - 1, endLine);
    return (0,weakened_text/* squeezed */.lW)(lines.filter((line) => !/^\s*#\[/.test(line)).join(''));
}
function compareTests(files, change, shelved) {
    const touchesOnlyTests = () => {
        const inline = files.filter(({ edit, before, after }) => (0,weakened_paths/* kindOf */.I)(edit.path) === 'inline' && productCode(before) === productCode(after));
        const paths = new Set([...shelved, ...inline.map(({ edit }) => edit.path)]);
        return change.files.every(({ path, previousPath = path }) => paths.has(path) || (0,weakened_paths/* belongsToTests */.d5)(previousPath));
    };
    // Tests that were hidden are taken out before loose pairing, which would match them with unrelated new ones.
    const pairing = pairExactly(files);
    const hidden = [...takeHidden(pairing, files), ...takeGarbled(pairing, files)];
    pairLoosely(pairing);
    const lost = change.seesAll ? [...takeEmptiedSuites(pairing), ...deleted(pairing, files, touchesOnlyTests)] : [];
    const observations = [...inPairs(pairing, files), ...newlyFocused(pairing, files), ...hidden, ...lost];
    return { findings: [...findingsOf(observations), ...inSharedHooks(files)], unread: [] };
}
async function findInTests(edits, change) {
    const shelved = shelvedIn(change.edits);
    const deadline = performance.now() + limits/* LIMITS */.b1.totalParseMs;
    const files = [];
    const unread = [];
    let { seesAll } = change;
    for (const edit of edits) {
        try {
            if (performance.now() > deadline)
                throw new limits/* Unreadable */.IO(`parsing the tests takes more than ${limits/* LIMITS */.b1.totalParseMs / 1000}s`);
            const isInSight = !shelved.has(edit.path) && !['other', 'ignored'].includes((0,weakened_paths/* kindOf */.I)(edit.path));
            const file = await readTestFile(edit, isInSight);
            if (file)
                files.push(file);
        }
        catch (error) {
            // Whatever keeps a parser from one file, the others can still be judged, and this one is named.
            unread.push({ path: edit.path, why: (0,limits/* whyUnread */.Ms)(error) });
            seesAll &&= edit.isDeleted;
        }
    }
    const read = files.map(({ edit }) => edit);
    return (0,compare/* together */.b)([
        { findings: [], unread },
        (0,compare/* compared */.m)(read, () => compareTests(files, { ...change, seesAll }, shelved))
    ]);
}


/***/ })

};
;