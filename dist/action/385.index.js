"use strict";
exports.id = 385;
exports.ids = [385,21];
exports.modules = {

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

/***/ 7385:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   declaredIn: function() { return /* binding */ declaredIn; },
/* harmony export */   manifestsOf: function() { return /* binding */ manifestsOf; }
/* harmony export */ });
/* harmony import */ var _settings_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7098);

const MANIFESTS = [
    ...['pyproject.toml', 'setup.cfg', 'setup.py', 'Pipfile', 'requirements.txt', 'requirements.in'],
    ...['dev', 'test', 'prod'].flatMap((use) => [
        `requirements-${use}.txt`,
        `requirements_${use}.txt`,
        `${use}-requirements.txt`
    ]),
    ...['base', 'common', 'main', 'prod', 'production', 'dev', 'test'].map((use) => `requirements/${use}.txt`)
];
const manifestsOf = (folder) => MANIFESTS.map((name) => folder + name);
/** Packages that are imported by another name than they are installed by. */
const IMPORT_NAMES = {
    attrs: 'attr',
    beautifulsoup4: 'bs4',
    djangorestframework: 'rest_framework',
    dnspython: 'dns',
    gitpython: 'git',
    grpcio: 'grpc',
    mysqlclient: 'mysqldb',
    opencv: 'cv2',
    pillow: 'pil',
    protobuf: 'google',
    pycryptodome: 'crypto',
    pygithub: 'github',
    pyjwt: 'jwt',
    pymupdf: 'fitz',
    pyopenssl: 'openssl',
    pyserial: 'serial',
    pyyaml: 'yaml',
    pyzmq: 'zmq',
    scikit_image: 'skimage',
    scikit_learn: 'sklearn'
};
function importNamesOf(requirement) {
    const name = (/^\s*([a-z][\w.-]*)/.exec(requirement.toLowerCase())?.[1] ?? '').replace(/[.-]+/g, '_');
    const plain = name.replace(/^python_|(?<=^(?:google|azure|paho|ruamel))_.*|_(?:binary|cpu|python(?:_headless)?|py)$/g, '');
    return name ? [name, IMPORT_NAMES[plain] ?? plain] : [];
}
const LISTS_REQUIREMENTS = /^(?:project\.(?:optional-)?dependencies|dependency-groups|tool\.(?:uv|pdm)\.dev-dependencies|options\.(?:install_requires|extras_require))\b/;
const KEYS_ARE_NAMES = /^(?:tool\.poetry\.(?:dev-|group\.[^.]+\.)?dependencies|(?:dev-)?packages|tool\.uv\.sources)\.([^.]+)(.*)/;
const NAMES_OWN = /^(?:(?:project|metadata|tool\.poetry|tool\.flit\.module)\.name|tool\.uv\.workspace\.members|tool\.uv\.build-backend\.module-name)$/;
/** Each name with whether it is the project's own. */
async function namesIn(path, text) {
    const requirement = (line) => {
        const folder = /^\s*(?:-e\s*|--editable\s+)?\.[./]*(?:[\w.-]+\/)*([\w.-]+)/.exec(line)?.[1] ?? /^([\w-]+)\/\s*$/.exec(line)?.[1];
        return [folder ?? line.replace(/.*#egg=/, ''), folder !== undefined || /@\s*(?:file:|\.|\{root)/.test(line)];
    };
    if (/\.(?:txt|in)$/.test(path))
        return text.split('\n').map(requirement);
    if (path.endsWith('setup.py')) {
        const lists = text
            .replace(/#.*/g, '')
            .match(/(?:requires?|requirements|deps)\s*=\s*(?:\{[^}]*|\[(?:"[^"]*"|'[^']*'|[^\]"'])*)/gi) ?? [];
        const needed = lists.flatMap((list) => list.match(/(?<=["'])\w[^"']*(?=["'](?!:))/g) ?? []);
        return [...needed.map(requirement), [/\bname\s*=\s*["'](.+?)["']/.exec(text)?.[1] ?? '', true]];
    }
    const leaves = await (0,_settings_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .leavesOf */ .w)(path.replace(/Pipfile$/, 'Pipfile.toml'), text).catch(() => []);
    return leaves.flatMap(([keys, value]) => {
        const place = keys.join('.');
        const [, name, rest = ''] = KEYS_ARE_NAMES.exec(place) ?? [];
        if (name)
            return [[name, /path|workspace/.test(rest)]];
        if (NAMES_OWN.test(place))
            return [[value.replace(/.*\//, ''), true]];
        return LISTS_REQUIREMENTS.test(place) ? [requirement(value)] : [];
    });
}
async function declaredIn(manifests) {
    const declared = { dependencies: new Set(), own: new Set() };
    for (const [path, text] of manifests)
        for (const [requirement, isOwn] of await namesIn(path, text))
            for (const name of importNamesOf(requirement))
                declared[isOwn ? 'own' : 'dependencies'].add(name);
    return declared;
}


/***/ }),

/***/ 7098:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: function() { return /* binding */ leavesOf; },
  g: function() { return /* binding */ readYaml; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/strip-json-comments/index.js
var strip_json_comments = __webpack_require__(6765);
// EXTERNAL MODULE: ./src/syntax/script.ts
var script = __webpack_require__(700);
// EXTERNAL MODULE: ./src/workflows/parse.ts
var parse = __webpack_require__(21);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/weakened/settings/jvm-formats.ts

/** A value that only names a property or a variable of the same file stands as that one's value. */
function resolved(leaves, isDefinition) {
    const values = new Map(leaves.flatMap(([keys, value]) => (isDefinition(keys) ? [[keys.at(-1), value]] : [])));
    return leaves.map(([keys, value]) => [
        keys,
        values.get(/^(?:\$\{)?([\w.-]+?)(?:\}|\.toBigDecimal.*)?$/.exec(value)?.[1]) ?? value
    ]);
}
/** A plugin goes by its `artifactId`. */
function xmlLeaves(source) {
    const [parser, keys, leaves] = [new saxes/* SaxesParser */.wT(), [], []];
    parser.on('opentag', ({ name }) => void keys.push(name));
    parser.on('closetag', () => void keys.pop());
    parser.on('text', (text) => {
        if (keys.at(-1) === 'artifactId' && keys.at(-2) === 'plugin')
            keys.splice(-2, 1, text.trim());
        if (text.trim())
            leaves.push([[...keys], text.trim()]);
    });
    parser.write(source.trimStart()).close();
    return resolved(leaves, (keys) => keys.length === 3 && keys[1] === 'properties');
}
const TASK_BY_NAME = /^\s*tasks(?:\.\w+(?:<\w+>)?\(|\[)["'](\w+)["'][)\]](?:\.get\(\))?(?=\.)/;
/** There is no grammar for Groovy or Kotlin here. Blocks give the keys, and a statement starts with its name. */
function gradleLeaves(source) {
    const keys = [];
    const tokens = source.matchAll(/\/\/.*|\/\*[^]*?\*\/|(?<text>(?:"[^"\n]*"|'[^'\n]*'|[^{};\n/]|\/(?![/*]))*)(?<end>[{};\n]|$)?/g);
    const all = [...tokens].flatMap(({ groups: { text = '', end } = {} }) => {
        const [, name, value = ''] = /^\s*(?:(?:const |private )*(?:def|val|var) )?([\w.]*?\w)(?:\.set)?\b(?!\.)[\s=(]*(.*)/.exec(text.replace(TASK_BY_NAME, '$1')) ?? [];
        const items = value.match(/(?<=["'])[^"',]+(?=["'])/g) ?? [
            value
                .replace(/^(?:new )?(?:java\.math\.)?BigDecimal(?:\.valueOf)?\(|[)\s]+$/g, '')
                .replace(/^BigDecimal\.ZERO$/, '0')
        ];
        // `useJUnitPlatform { \u2026 }` is a call with options.
        const isStatement = end !== '{' || /^use[A-Z]/.test(name ?? '');
        const leaves = name && isStatement ? items.map((item) => [[...keys, ...name.split('.')], item]) : [];
        if (end === '{')
            keys.push(text.trim());
        if (end === '}')
            keys.pop();
        return leaves;
    });
    return resolved(all, (keys) => keys.length === 1 || (keys.length === 2 && keys[0] === 'ext'));
}

;// CONCATENATED MODULE: ./src/weakened/settings/formats.ts









function leavesIn(value, keys = []) {
    if (typeof value !== 'object' || value === null)
        return [[keys, String(value)]];
    if (Array.isArray(value))
        return value.flatMap((item) => leavesIn(item, keys));
    return Object.entries(value).flatMap(([key, inner]) => leavesIn(inner, [...keys, key]));
}
const remembered = new collections/* Remembered */.dX();
function readYaml(source) {
    const workflow = remembered.get(source) ?? remembered.keep(source, (0,parse.parseWorkflow)(source));
    if (workflow.values)
        return workflow;
    throw new limits/* Unreadable */.IO(`it is ${workflow.fault === 'not_yaml' ? 'not valid YAML' : 'too large or too deep to parse'}`);
}
/** As Python reads it: keys in any case, `:` or `=`, and values that go on over indented lines. */
function iniLeaves(source) {
    let [section, key, depth] = ['', '', Infinity];
    return source
        .replace(/\\\n/g, ' ')
        .split('\n')
        .flatMap((line) => {
        const text = line.replace(/(?:^\s*;|(?<!\S)#).*/, '').trim();
        const indentation = line.search(/\S/);
        if (!text || indentation > depth)
            return text ? [[[section, key], text]] : [];
        const [, title, name = '', value] = /^(?:\[(.*)\]|([^=:]*)[=:]\s*(.*))/.exec(text) ?? [];
        [section, key, depth] = [title ?? section, name.trim().toLowerCase(), title ? Infinity : indentation];
        return value ? [[[section, key], value]] : [];
    });
}
function makeLeaves(source) {
    let target = '';
    return source
        .replace(/\\\n/g, ' ')
        .split('\n')
        .flatMap((line) => {
        const [, variable, value = ''] = /^(?:export )?(\w+)\s*[:?+]*=\s*(.*)/.exec(line) ?? [];
        if (variable)
            return [[[variable], value]];
        const [, name, needs = ''] = /^@?([\w./%-]+)[^:#]*:([^#]*)/.exec(line) ?? [];
        target = name ?? target;
        const recipe = name ? needs.trim().replace(/^(?=.)/, 'make ') : /^\s+[^\s#]/.test(line) ? line.trim() : '';
        const plain = recipe
            .replace(/(?<!\$)\$[({](\w+)[)}]/g, (_, word) => word.toLowerCase())
            .replaceAll('$$', '$');
        return plain && !target.startsWith('.') ? [[['targets', target], plain]] : [];
    });
}
const NAMES_A_VALUE = /^(?:pair|variable_declarator|keyword_argument|(?:augmented_)?assignment(?:_expression)?)$/;
const HOLDS_VALUES = /^(?:object|dictionary|array|list|tuple|arrow_function|\w+_expression)$/;
/** The settings of a file that is a program. What it computes stands as its code. */
function codeLeaves(node, keys) {
    const { type, namedChildren: children } = node;
    const [first, last] = [children[0], children.at(-1)];
    if (NAMES_A_VALUE.test(type) && first && last && first !== last) {
        const inner = [...keys, ...(0,script/* unquoted */.qZ)(first.text).split('.')];
        const isPlain = !HOLDS_VALUES.test(last.type) || /^(?:unary|member|binary)/.test(last.type);
        return isPlain ? [[inner, (0,script/* unquoted */.qZ)(last.text)]] : codeLeaves(last, inner);
    }
    if (type === 'call' && first)
        return [
            [
                [...keys, first.text.replace(/\.(?:append|extend)$/, '')],
                node
                    .descendantsOfType('string_content')
                    .map(({ text }) => text)
                    .join(' ')
            ]
        ];
    if (/^(?:string|regex|number)$/.test(type))
        return keys.length ? [[keys, (0,script/* unquoted */.qZ)(node.text)]] : [];
    return children.flatMap((child) => codeLeaves(child, keys));
}
const FORMATS = [
    [
        /\.jsonc?$|\.(?:nyc|c8|mocha)rc$/,
        'JSON',
        (source) => leavesIn(JSON.parse((0,strip_json_comments/* default */.A)(source, { trailingCommas: true })))
    ],
    [/\.ya?ml$|\.taprc$/, 'YAML', (source) => leavesIn(readYaml(source).values)],
    [/\.toml$/, 'TOML', (source) => leavesIn((0,dist/* parse */.qg)(source))],
    [/\.(?:ini|cfg)$|\.coveragerc$/, 'INI', iniLeaves],
    [/\.xml$/, 'XML', xmlLeaves],
    [/\.(?:gradle|kts?|groovy)$/, 'Gradle', gradleLeaves],
    [/\.properties$/, 'properties', iniLeaves],
    [
        /maven\.config$/,
        'a list of flags',
        (source) => [[['args'], source.replace(/^#.*/gm, '').replace(/\s+/g, ' ')]]
    ],
    [/file$/, 'a Makefile', makeLeaves],
    [/\.sh$/, 'shell', (source, path) => [[['targets', (0,external_node_path_.basename)(path)], source]]]
];
async function leavesOf(path, text) {
    const source = text.replaceAll('\u00a0', ' ');
    const grammar = (0,paths/* grammarOf */.Le)(path);
    if (!source.trim() || (path.endsWith('conftest.py') && !source.includes('collect_ignore')))
        return [];
    if (grammar)
        return (0,limits/* withTree */.Ht)(grammar, source, (root) => codeLeaves(root, []));
    const [, format, read] = FORMATS.find(([name]) => name.test(path)) ?? [];
    try {
        const work = () => read?.(source, path) ?? [];
        return (0,limits/* isLong */.x7)(source) ? (0,limits/* withinTime */.dn)((0,limits/* allowanceFor */.u6)(source), work) : work();
    }
    catch (error) {
        throw error instanceof limits/* Unreadable */.IO ? error : new limits/* Unreadable */.IO(`it is not valid ${format}`);
    }
}


/***/ }),

/***/ 21:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UNREAD_WORKFLOW: function() { return /* binding */ UNREAD_WORKFLOW; },
/* harmony export */   parseWorkflow: function() { return /* binding */ parseWorkflow; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2857);
/* harmony import */ var _triggers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3543);



// A pull request can write these files, so the work that one can cause is bounded.
const LONGEST_FILE = 2 ** 19;
const MOST_ALIASES = 1000;
const text = _triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .scalar */ .d_.optional().catch(undefined);
const table = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J());
const common = { name: text, if: text, uses: text, 'continue-on-error': text, with: table.catch({}) };
const defaults = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ shell: text }) })
    .optional()
    .catch(undefined);
const step = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...common, id: text, run: text, shell: text });
/** Those of a `parallel` group count like any other. `at` is each one's place in the list. */
const steps = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(step.extend({ parallel: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(step).optional() }).catch({ with: {} }))
    .transform((all) => all.flatMap((one, index) => one.parallel?.map((inner, place) => ({ ...inner, at: [index, 'parallel', place] })) ?? { ...one, at: [index] }))
    .catch([]);
/** Each value of a variable, and each `include`, as a row. */
const matrix = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ include: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(table).optional(), exclude: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional() })
    .catchall(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()))
    .transform((variables) => [
    ...Object.entries(variables).flatMap(([key, values]) => key === 'include' || key === 'exclude' ? [] : values.map((value) => ({ [key]: value }))),
    ...(variables.include ?? [])
]);
const job = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...common,
    steps,
    defaults,
    needs: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((id) => [id])]).catch([]),
    'runs-on': zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    permissions: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional(),
    strategy: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        matrix: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([matrix, zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().transform((given) => (given ? 'computed' : undefined))])
    })
        .optional()
        .catch(undefined)
});
const file = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: text,
    on: _triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .triggers */ .G.catch({}),
    defaults,
    jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((keys) => table.catch({}).parse(keys), job))
        .catch({}),
    runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ steps }).optional().catch(undefined)
});
/** The library takes quadratic time to find a repeated key, and to resolve aliases. */
function survey(document) {
    const found = { repeatsKey: false, lacksAnchor: false, aliases: 0 };
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias(_, { source }) {
            found.aliases++;
            found.lacksAnchor ||= !anchors.has(source);
        },
        Value: (_, { anchor }) => void anchors.add(anchor),
        Map(_, { items, anchor }) {
            anchors.add(anchor);
            found.repeatsKey ||= new Set(items.map(({ key }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.value : key))).size < items.length;
        }
    });
    return found;
}
const UNREAD_WORKFLOW = { on: {}, jobs: [], fault: 'too_large', lineOf: () => 1 };
function parseWorkflow(source) {
    const faulty = (fault) => ({ ...UNREAD_WORKFLOW, fault });
    if (source.length > LONGEST_FILE)
        return faulty('too_large');
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    try {
        const options = { lineCounter, uniqueKeys: false, merge: true, logLevel: 'error', prettyErrors: false };
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(source, options);
        if (document.errors.length)
            return faulty(document.errors[0]?.code === 'RESOURCE_EXHAUSTION' ? 'too_large' : 'not_yaml');
        const { repeatsKey, lacksAnchor, aliases } = survey(document);
        if (lacksAnchor)
            return faulty('not_yaml');
        if (aliases > MOST_ALIASES)
            return faulty('too_large');
        const values = table.catch({}).parse(document.toJS({ maxAliasCount: 10 * MOST_ALIASES }));
        const read = file.parse(values);
        const jobs = Object.entries(read.jobs).map(([id, keys]) => ({ id, permissions: values.permissions, ...keys }));
        const lineOf = (path) => {
            const node = document.getIn(path, true);
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) && node.range)
                return lineCounter.linePos(node.range[0]).line;
            return path.length ? lineOf(path.slice(0, -1)) : 1;
        };
        const isValid = !repeatsKey && jobs.length > 0 && Object.keys(read.on).length > 0;
        return { ...read, jobs, values, lineOf, fault: isValid ? undefined : 'invalid' };
    }
    catch {
        // Aliases that expand without end, and nesting that exhausts the stack.
        return faulty('too_large');
    }
}


/***/ }),

/***/ 3543:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m_: function() { return /* binding */ PULL_REQUEST_EVENTS; },
  Ew: function() { return /* binding */ hasPathFilter; },
  d_: function() { return /* binding */ scalar; },
  G: function() { return /* binding */ triggers; },
  TQ: function() { return /* binding */ wouldRun; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/contract/wildcards.ts
var wildcards = __webpack_require__(7565);
;// CONCATENATED MODULE: ./src/workflows/filters.ts
// The patterns of GitHub's branch and path filters, which are neither globs nor regular expressions.

/** Folders, a wildcard, or one character with its optional `?` or `+`. */
const TOKEN = /(?<=^|\/)\*\*\/|\*\*?|(\[[^\]]*\]|\\[*?+[\]!\\]|[^*?+[\\])([?+]?)/guy;
const BRACKETS = /^\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[a-zA-Z\d])+\]$/;
const WILDCARDS = {
    '*': { ...wildcards/* ANYTHING */.n0, accepts: (character) => character !== '/' },
    '**': wildcards/* ANYTHING */.n0,
    // GitHub's own examples have this stand for no folder too.
    '**/': { ...wildcards/* ANYTHING */.n0, endsWith: '/' }
};
function oneOf(brackets) {
    if (!BRACKETS.test(brackets))
        return undefined;
    const ranges = [...brackets.matchAll(/(\w)(?:-(\w))?/g)].map(([, first = '', last = first]) => ({ first, last }));
    if (ranges.some(({ first, last }) => first > last))
        return undefined;
    return { accepts: (character) => ranges.some(({ first, last }) => first <= character && character <= last) };
}
function pieceOf([token, character, quantifier]) {
    if (character === undefined)
        return WILDCARDS[token];
    const piece = character.startsWith('[') ? oneOf(character) : (0,wildcards/* literal */.eu)(character.replace(/^\\/, ''));
    return piece && { ...piece, isOptional: quantifier === '?', repeats: quantifier === '+' };
}
function readPattern(text) {
    const body = text.replace(/^!/, '');
    const tokens = [...body.matchAll(TOKEN)];
    const pieces = tokens.map(pieceOf);
    const isWhole = body !== '' && tokens.map(([token]) => token).join('') === body;
    return isWhole && pieces.every((piece) => piece !== undefined) ? { isNegative: body !== text, pieces } : undefined;
}
/** False for what GitHub refuses, such as `c++`, and for what its documentation gives no meaning. */
const isValidPattern = (text) => readPattern(text) !== undefined;
/** Whether a list of valid patterns selects a name. The last one that matches decides. */
function filterMatcher(texts) {
    const patterns = texts.flatMap((text) => readPattern(text) ?? []);
    return (name) => {
        const characters = [...name];
        return patterns.findLast(({ pieces }) => (0,wildcards/* matchesWhole */.bP)(pieces, characters))?.isNegative === false;
    };
}

;// CONCATENATED MODULE: ./src/workflows/triggers.ts


const LONGEST_FILTER = 2 ** 14;
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const list = schemas/* union */.KCZ([schemas/* array */.YOg(scalar).min(1), scalar.transform((one) => [one])]);
const patterns = list.refine((all) => all.join('').length <= LONGEST_FILTER && all.every(isValidPattern));
const isPositive = (pattern) => !pattern.startsWith('!');
// GitHub demands a positive pattern, and does not say what `!` means in a list of what to ignore.
const included = patterns.refine((all) => all.some(isPositive)).optional();
const ignored = patterns.refine((all) => all.every(isPositive)).optional();
// Strict, because a key that is unknown here may be a filter.
const trigger = schemas/* strictObject */.rej({
    types: list.default(DEFAULT_TYPES),
    branches: included,
    'branches-ignore': ignored,
    paths: included,
    'paths-ignore': ignored,
    tags: schemas/* unknown */.L5J().optional(),
    'tags-ignore': schemas/* unknown */.L5J().optional()
})
    .refine((keys) => !(keys.branches && keys['branches-ignore']) && !(keys.paths && keys['paths-ignore']));
/** A workflow's `on`, by event. */
const triggers = schemas/* union */.KCZ([
    list.transform((names) => Object.fromEntries(names.map((name) => [name, null]))),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
])
    .pipe(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* preprocess */.vkY((keys) => keys ?? {}, trigger.nullable().catch(null))));
/** A workflow with several triggers gets the first of these that any earns. */
const TRIGGER_RESULTS = ['runs', 'unknown', 'may_run', 'path_filtered', 'branch_filtered', 'no_trigger'];
const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target'];
const hasPathFilter = (keys) => Boolean(keys?.paths ?? keys?.['paths-ignore']);
function letsThrough(only, except, names) {
    const matches = filterMatcher(only ?? except ?? []);
    return !(only ?? except) || names.some((name) => matches(name) === Boolean(only));
}
function resultOn(keys, { branch, paths }) {
    if (!keys)
        return keys === null ? 'unknown' : 'no_trigger';
    const isForTags = (keys.tags ?? keys['tags-ignore']) && !(keys.branches ?? keys['branches-ignore']);
    if (isForTags || !keys.types.includes('synchronize'))
        return 'no_trigger';
    if (!letsThrough(keys.branches, keys['branches-ignore'], [branch]))
        return 'branch_filtered';
    if (!paths && hasPathFilter(keys))
        return 'unknown';
    if (!letsThrough(keys.paths, keys['paths-ignore'], paths ?? []))
        return 'path_filtered';
    return keys.types.includes('opened') ? 'runs' : 'may_run';
}
function wouldRun(on, events, occasion) {
    const results = events.map((event) => resultOn(on[event], occasion));
    return TRIGGER_RESULTS.find((result) => results.includes(result)) ?? 'no_trigger';
}


/***/ })

};
;