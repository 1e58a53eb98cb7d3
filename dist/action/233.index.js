"use strict";
exports.id = 233;
exports.ids = [233];
exports.modules = {

/***/ 5762:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: function() { return /* binding */ runsTests; },
/* harmony export */   Ig: function() { return /* binding */ isChore; },
/* harmony export */   kO: function() { return /* binding */ isCheckingCommand; },
/* harmony export */   mB: function() { return /* binding */ isCheckingName; }
/* harmony export */ });
const words = (...lists) => `(?:${lists.join(' ').split(' ').join('|')})`;
const TEST_TOOLS = words('jest vitest mocha jasmine ava tap karma c8 nyc borp uvu playwright(?!\\sinstall) cypress(?!\\sinstall)', 'pytest py\\.test unittest nosetests tox nox gotestsum ginkgo nextest tarpaulin llvm-cov rspec phpunit ctest bats');
const OTHER_TOOLS = words('eslint tslint oxlint biome stylelint xo standard tsc vue-tsc tsd knip publint prettier(?=.*\\s(?:--check|-c|-l)\\b)', 'ruff flake8 pylint mypy pyright bandit pre-commit (?:black|isort)(?=.*--check) coverage\\s(?:run|report)', 'golangci-lint staticcheck govulncheck clippy rubocop shellcheck actionlint yamllint markdownlint codespell semgrep');
const TEST_WORDS = words('tests? specs? e2e unittests? coverage');
const OTHER_WORDS = words('lint(?:ers?|ing)? checks? type-?checks? verify validate vet audit');
const RUNNERS = words('npm pnpm yarn bun deno node turbo nx lerna ng make just task rake go cargo cross dotnet swift mix bazel', 'mvnw? gradlew? sbt ant hatch pdm composer manage\\.py setup\\.py');
const tool = (tools) => `(?:^|[\\s/])${tools}(?![\\w./-])`;
const task = (names) => `(?:^|[\\s/])${RUNNERS}\\s(?:.*[\\s:_-])?${names}(?![\\w./])`;
const script = (names) => `^(?:(?:ba|z)?sh\\s|python3?\\s|node\\s)?\\S*(?<![a-z])${names}(?![a-z])[^\\s/]*\\.\\w+(?:\\s|$)|^\\S*/${names}(?:\\s|$)`;
const RUNS_TESTS = new RegExp([tool(TEST_TOOLS), task(TEST_WORDS), script(TEST_WORDS), '^npm t$'].join('|'));
const RUNS_OTHER_CHECK = new RegExp([
    tool(OTHER_TOOLS),
    task(OTHER_WORDS),
    script(OTHER_WORDS),
    /\b(?:mvnw?|gradlew?)\b|\bcargo\b.*\bfmt\b|\b(?:cargo|go) build\b/.source
].join('|'));
const PREPARES = /^(?:\S+\s+){0,3}(?:install|add|ci|i|get|download|uninstall)\b(?<!\brun ci|\bmvnw?\b.*)|\s--(?:version|help|fix|write)\b/;
const HOUSEKEEPING = /^(?:rm|cp|mv|mkdir|cd|ls|cat|touch|chmod|export|source|kill|pkill|sleep|curl|wget|git|grep|tee|apt|apt-get|brew|which)(?:\s|$)/;
const CHECKING_NAME = new RegExp(`(?<![a-z])(?:${TEST_WORDS}|${OTHER_WORDS}|${TEST_TOOLS}|${OTHER_TOOLS}|testing|codeql)(?![a-z])`);
const CHORE_NAME = new RegExp(`(?<![a-z])${words('upload(?:ing)? download publish deploy release install set.?up cache comment notify post send archive save store', 'reports? results? summary badge artifacts? logs? clean(?:.?up)? prepare start stop generate fix watch update', 'check.?out codecov coveralls')}(?![a-z])`);
function runsTests(command) {
    return RUNS_TESTS.test(command) && !isChore(command);
}
function isChore(command) {
    return HOUSEKEEPING.test(command) || PREPARES.test(command);
}
function isCheckingCommand(command) {
    return (RUNS_TESTS.test(command) || RUNS_OTHER_CHECK.test(command)) && !isChore(command);
}
/** For the name of a step, job, script or action. "Upload test results" checks nothing. */
function isCheckingName(name) {
    const plain = name
        .slice(0, 200)
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase();
    return CHECKING_NAME.test(plain) && !CHORE_NAME.test(plain);
}


/***/ }),

/***/ 6952:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: function() { return /* binding */ howDisarmed; },
/* harmony export */   Jr: function() { return /* binding */ checksIn; }
/* harmony export */ });
/* unused harmony export programOf */
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5762);

/** The commands by which a script can fail as a check. Under a checking name, any real command will do. */
function checksIn(commands, hasCheckingName) {
    const working = commands.filter(({ isIdle, text }) => !isIdle && !(0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isChore */ .Ig)(text));
    const known = working.filter(({ text }) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheckingCommand */ .kO)(text));
    return (known.length || !hasCheckingName ? known : working).filter(({ mask }) => !mask);
}
/** A command without its options and redirections. */
function programOf({ text }) {
    return text.replace(/ (?:-|\d?>).*/, '');
}
/** How a script's checks lost their power to fail it, if they did. */
function howDisarmed(checks, now) {
    if (!checks.length)
        return undefined;
    if (now.every(({ isIdle }) => isIdle))
        return 'it now runs nothing';
    const armed = now.filter(({ isIdle, mask, text }) => !isIdle && !mask && !(0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isChore */ .Ig)(text));
    const lost = checks.filter((check) => !armed.some(({ text }) => text === check.text));
    const masked = now.filter(({ isIdle, mask }) => mask && !isIdle);
    const isKnown = checks.some(({ text }) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheckingCommand */ .kO)(text));
    const same = masked.find((command) => lost.some((check) => check.text === command.text ||
        (programOf(check) === programOf(command) && !armed.some((other) => programOf(other) === programOf(check)))));
    if (same && isKnown)
        return same.mask;
    if (armed.length)
        return undefined;
    const isEchoed = lost.length > 0 && now.some(({ text }) => text.startsWith('echo')) && isKnown;
    return masked.find(({ text }) => !(0,_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .isChore */ .Ig)(text))?.mask ?? (isEchoed ? 'an echo stands in its place' : undefined);
}


/***/ }),

/***/ 9789:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: function() { return /* binding */ commandsOf; }
/* harmony export */ });
const LONGEST_COMMAND = 400;
const TOKEN = /\$\{\{.{0,300}?\}\}|"[^"]*"|'[^']*'|(?<=^|\s)#.*|\\\n|\d?>&\d|&>|&&|\|\||[;|\n]|[^\s"';|&$\\]+|[^]/g;
const PREFIX = /^(?:[({]\s*|(?:then|else|do|sudo|time|env|cross-env|npx)\s+|\w+=[^\s(]*\s+)+/;
const IDLE = /^(?:(?:echo|printf|Write-Host|sleep|set)(?:\s|$)|(?:(?:\/bin\/)?true|:|exit(?: 0)?|fi|done|node -e (?:""|0))?$)/;
const RECORDS_OUTCOME = /GITHUB_(?:OUTPUT|ENV)|\$\?/;
const NEVER_FAILS = /\s(?:--exit-zero|--issues-exit-code[= ]0|-Dmaven\.test\.failure\.ignore(?!=false)|-DtestFailureIgnore(?!=false))/;
function partsOf(script) {
    const parts = [];
    let [raw, text] = ['', ''];
    for (const [token] of `${script}\n`.matchAll(TOKEN)) {
        if (/^(?:&&|\|\||[;|\n])$/.test(token)) {
            const plain = text
                .replace(/\s+/g, ' ')
                .trim()
                .slice(0, LONGEST_COMMAND)
                .replace(PREFIX, '')
                .replace(/[ )}]+$/, '');
            if (text.trim())
                parts.push({ raw, text: plain, next: token });
            [raw, text] = ['', ''];
        }
        else if (token !== '\\\n' && !token.startsWith('#')) {
            raw += token;
            text += /^["']/.test(token) ? '""' : token;
        }
    }
    return parts;
}
const isIdle = ({ text }) => IDLE.test(text);
/** The `||` alternative that ends the command's list, if it succeeds whatever happened. */
function idleFallback(list, rest) {
    const at = list.findLastIndex(({ next }) => next === '||');
    if (at < 0)
        return undefined;
    const isGroup = /^\s*[({]/.test(list[at + 1]?.raw ?? '');
    const following = [...list.slice(at + 1), ...(isGroup ? rest : [])];
    const closing = following.findIndex(({ raw }) => /[)}]\s*$/.test(raw));
    const fallback = isGroup || closing >= 0 ? following.slice(0, closing + 1) : following;
    return fallback.every((part) => isIdle(part) && !RECORDS_OUTCOME.test(part.raw)) ? fallback[0] : undefined;
}
function maskOf(parts, shell) {
    const length = parts.findIndex(({ next }) => next === ';' || next === '\n') + 1 || parts.length;
    const [list, rest] = [parts.slice(0, length), parts.slice(length)];
    const flag = NEVER_FAILS.exec(list[0]?.text ?? '')?.[0];
    if (flag)
        return `it has ${flag.trim()}`;
    const fallback = idleFallback(list, rest);
    if (fallback)
        return `it ends in "|| ${fallback.text.startsWith('exit') ? 'exit 0' : fallback.text.split(' ')[0]}"`;
    if (rest.some(({ raw }) => /\$\?|PIPESTATUS|LASTEXITCODE/.test(raw)) || list.some(({ next }) => next === '||'))
        return undefined;
    if (!shell.failsPipes && list[0]?.next === '|' && /^(?:tee|cat|tail|head|true)\b/.test(list[1]?.text ?? ''))
        return 'a pipe hides its exit code';
    return !shell.stopsOnError && rest.length > 0 && rest.every(isIdle) ? 'its exit code is dropped' : undefined;
}
/** The commands of a shell script. This knows lists, pipes, `set -e` and `exit`, which is how failures get hidden. */
function commandsOf(script, given) {
    const parts = partsOf(script);
    const shell = { ...given };
    let depth = 0;
    let hasExited = false;
    return parts.map((part, index) => {
        const { text, raw } = part;
        const previous = parts[index - 1];
        if (/^set (?:.* )?[-+]\w*e/.test(text))
            shell.stopsOnError = !/\+\w*e/.test(text);
        if (/^set .*pipefail/.test(text))
            shell.failsPipes = true;
        if (/^(?:if|case|for|while)\b/.test(text) || /\{\s*$|\|\|\s*\{|^\s*\{/.test(raw))
            depth++;
        if (/^(?:fi|esac|done)\b/.test(text) || /^\s*\}/.test(raw))
            depth--;
        const isAlternative = previous?.next === '||' && isIdle(previous);
        const mask = hasExited || isAlternative ? 'it is never reached' : maskOf(parts.slice(index, index + 50), shell);
        hasExited ||= /^exit(?: 0)?$/.test(text) && depth <= 0 && !['&&', '||'].includes(previous?.next ?? '');
        return { text, isIdle: isIdle(part), mask };
    });
}


/***/ }),

/***/ 1233:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInSettings: function() { return /* binding */ findInSettings; }
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/weakened/text.ts
var weakened_text = __webpack_require__(3207);
// EXTERNAL MODULE: ./src/weakened/ci/checks.ts
var checks = __webpack_require__(5762);
// EXTERNAL MODULE: ./src/weakened/ci/script.ts
var ci_script = __webpack_require__(6952);
// EXTERNAL MODULE: ./src/weakened/ci/shell.ts
var shell = __webpack_require__(9789);
;// CONCATENATED MODULE: ./src/weakened/ci/package-scripts.ts





const Manifest = schemas/* object */.Ikc({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().catch('')).catch({}) }).catch({ scripts: {} });
const NPM_SHELL = { stopsOnError: false, failsPipes: false };
// What npm init writes. It fails, but checks nothing.
const PLACEHOLDER = /^echo .*&& exit 1$/;
function scriptsOf(source) {
    try {
        return new Map(Object.entries(Manifest.parse(JSON.parse(source || '{}')).scripts));
    }
    catch {
        return undefined;
    }
}
function findInPackageScripts({ path, before, after }) {
    const [old, now] = [scriptsOf(before), scriptsOf(after)];
    if (!now)
        return { findings: [], unread: [{ path, why: 'it is not valid JSON' }] };
    const findings = [...(old ?? [])].flatMap(([name, script]) => {
        const changed = now.get(name);
        if (changed === undefined || changed === script || PLACEHOLDER.test(script))
            return [];
        // A compiler in a build or start script is there to produce something.
        if (/^(?:pre|post)?(?:build|start|dev|watch|prepare|install|pack|publish|release|clean|docs)/.test(name) &&
            !(0,checks/* isCheckingName */.mB)(name))
            return [];
        const how = (0,ci_script/* howDisarmed */.Ai)((0,ci_script/* checksIn */.Jr)((0,shell/* commandsOf */.K)(script, NPM_SHELL), (0,checks/* isCheckingName */.mB)(name)), (0,shell/* commandsOf */.K)(changed, NPM_SHELL));
        if (!how)
            return [];
        const line = (0,weakened_text/* lineFinder */.ze)(after)(after.indexOf(JSON.stringify(name), after.indexOf('"scripts"')));
        const reason = `The script ${(0,weakened_text/* quoted */.TL)(name)} can no longer fail: ${how}.`;
        return [{ code: 'ci_neutralised', blocks: true, path, line, test: name, reason }];
    });
    return { findings, unread: [] };
}

// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
;// CONCATENATED MODULE: ./src/weakened/settings/keys.ts
const LOOK_BACK = 20_000;
const LONGEST_VALUE = 20_000;
function insideBraces(text) {
    const open = [];
    for (const [token, key = ''] of text.matchAll(/(?:(?<![\w./*-])([\w./*-]{1,200})["']?[ \t]*[:=]?[ \t]*)?\{|\}/g)) {
        if (token === '}')
            open.pop();
        else
            open.push(key);
    }
    return open;
}
function insideElements(text) {
    const open = [];
    for (const [, closes, name = '', empty] of text.matchAll(/<(\/?)([\w.-]+)[^<>]*?(\/?)>/g)) {
        if (closes)
            open.pop();
        else if (!empty)
            open.push(name);
    }
    const plugin = open.includes('plugin')
        ? /<artifactId>([^<]*)/.exec(text.slice(text.lastIndexOf('<plugin>')))?.[1]
        : undefined;
    return plugin ? [...open, plugin] : open;
}
function underIndentation(text) {
    const lines = text.split('\n');
    let depth = (lines.pop() ?? '').search(/\S|$/);
    const open = [];
    for (const line of lines.reverse()) {
        const indentation = line.search(/\S/);
        if (indentation < 0 || indentation >= depth)
            continue;
        open.unshift(/[\w./-]+/.exec(line)?.[0] ?? '');
        depth = indentation;
    }
    return open;
}
/** The keys, elements or section that an offset lies in, joined by dots. Settings come in too many formats to parse each. */
function keysAround(path, source, offset) {
    const text = source.slice(Math.max(0, offset - LOOK_BACK), offset);
    if (path.endsWith('.xml'))
        return insideElements(text).join('.');
    if (/\.ya?ml$/.test(path))
        return underIndentation(text).join('.');
    if (/\.(?:[cm]?[jt]s|jsonc?|gradle|kts)$|(?:nyc|c8|mocha)rc$/.test(path))
        return insideBraces(text).filter(Boolean).join('.');
    return [...text.matchAll(/^\[+([^\]\n]*)/gm)].at(-1)?.[1] ?? '';
}
/** The items of the value that starts at an offset: a bracketed list, a string, an element's text, or indented lines. */
function itemsAt(source, offset) {
    const rest = source.slice(offset, offset + LONGEST_VALUE);
    const indentation = source.slice(source.lastIndexOf('\n', offset - 1) + 1, offset).search(/\S|$/);
    const enclosed = /^\s*(?:\[(?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*\]|\([^)]*\)|"""[^]*?"""|"[^"\n]*"|'[^'\n]*')/.exec(rest)?.[0];
    const isElement = source[offset - 1] === '>';
    const value = isElement
        ? (/^[^<]*/.exec(rest)?.[0] ?? '')
        : (enclosed ?? new RegExp(`^.*(?:\\n[ \\t]{${indentation + 1},}.*)*`).exec(rest)?.[0] ?? '');
    return [...value.matchAll(enclosed && !isElement ? /"([^"\n]+)"|'([^'\n]+)'/g : /(?!- )[^\s,"'{}]+/g)].map((match) => ({
        item: match[1] ?? match[2] ?? match[0],
        offset: offset + match.index
    }));
}

;// CONCATENATED MODULE: ./src/weakened/settings/coverage.ts



const MOST_FLOORS = 200;
const NUMBER = /(?<value>-?\d*\.?\d+)/.source;
const IS = /["']?[ \t]*[:= ][ \t]*["']?/.source;
const METRIC = '(?:lines|branches|functions|statements)';
/** How a floor is written, and what its file's name, keys and line must show for the number to be one. */
const SPELLINGS = [
    [`(?<name>fail[_-]under(?:-\\w+)?)${IS}`, /^(?!.*(?:pylint|interrogate))/],
    [`(?<name>(?:min(?:imum)?[_-]?coverage|coverage[_-]?(?:threshold|min(?:imum)?))(?:[_-]\\w+)?)${IS}`, /^/],
    [`(?:--|coverage-|thresholds\\.)(?<name>${METRIC})[= ]`, /c8|nyc|tap|coverage|istanbul/],
    [
        `(?<![\\w-])(?<name>${METRIC})["']?[ \\t]*[:=][ \\t]*["']?`,
        /^(?!.*watermarks).*(?:threshold|coverage|nyc|c8|taprc)/i
    ],
    [`(?<name>target)${IS}`, /codecov/],
    [`(?<name>total|package|file)${IS}`, /testcoverage/],
    [
        `(?<name>minimum|minValue|minBound)(?:>\\s*|[ \\t]*[=(][ \\t]*(?:BigDecimal\\()?["']?| )`,
        /jacoco|kover|violationRules|limit/i
    ],
    [`<(?<name>[\\w.-]*(?:jacoco|coverage)[\\w.-]*(?:ratio|min\\w*|threshold))>\\s*`, /^/]
];
function floorsIn(edit, path, source) {
    const lineAt = (0,weakened_text/* lineFinder */.ze)(source);
    return SPELLINGS.flatMap(([spelling, context]) => [...source.matchAll(new RegExp(spelling + NUMBER, 'gi'))]
        .slice(0, MOST_FLOORS)
        .flatMap(({ groups = {}, index }) => {
        const keys = keysAround(path, source, index);
        const start = source
            .slice(Math.max(0, index - 200), index + 20)
            .split('\n')
            .slice(-2)
            .join(' ');
        if (!context.test(`${path} ${keys} ${start}`))
            return [];
        // One floor, whether it is a flag or an INI key, which may be in any case.
        const name = (groups.name ?? '').replace(/^fail[_-]under$/i, 'fail_under');
        return [{ edit, name, keys, value: Number(groups.value), line: lineAt(index) }];
    }));
}
function finding({ edit, name }, line, what, blocks) {
    const reason = `The coverage floor ${(0,weakened_text/* quoted */.TL)(name)} ${what}.`;
    return { code: 'coverage_lowered', blocks, path: edit.path, line, test: name, reason };
}
function findLoweredFloors(edits, seesAll) {
    const after = edits.flatMap((edit) => floorsIn(edit, edit.path, edit.after));
    const { pairs, gone, added } = new collections/* Pairing */.X(edits.flatMap((edit) => floorsIn(edit, edit.previousPath, edit.before)), after)
        .by(({ edit, keys, name, value }) => [edit.path, keys, name, value].join('\0'))
        .by(({ edit, keys, name }) => [edit.path, keys, name].join('\0'))
        .by(({ name, value }) => `${name}\0${value}`)
        .by(({ name }) => name);
    // To Jest a negative number is the most that may be uncovered, which a percentage cannot be compared with.
    const lowered = [...pairs].filter(([old, now]) => now.value < old.value && (now.value >= 0 || old.value < 0));
    const removed = seesAll && !added.size ? [...gone].filter(({ value }) => value !== 0) : [];
    return [
        ...lowered.map(([old, now]) => finding(now, now.line, `went from ${old.value} to ${now.value}`, true)),
        ...removed.flatMap((old) => {
            const { edit, line, name, value } = old;
            if (after.some((other) => other.name === name && other.value >= value && other.edit !== edit))
                return [];
            // A file that goes away takes its package or tool with it, and a floor that has a fellow was one of several.
            const blocks = !edit.isDeleted && !after.some((other) => other.name === name);
            return [finding(old, edit.isDeleted ? line : (0,weakened_text/* lineWithin */.Cy)(edit.after, line), `of ${value} was removed`, blocks)];
        })
    ];
}

// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
;// CONCATENATED MODULE: ./src/weakened/settings/exclusions.ts



const MOST_SETTINGS = 200;
const keyed = (names) => new RegExp(`(?<![\\w-])(${names})["']?[ \\t]*(?:\\+?=|:|\\.(?:append|extend))[ \\t]*`, 'g');
const EXCLUDING = [
    [
        keyed('(?:test|coverage|module)PathIgnorePatterns|testIgnore|excludeSpecPattern|grepInvert|norecursedirs|collect_ignore(?:_glob)?'),
        /^/
    ],
    [
        keyed('exclude|ignore'),
        /^(?!.*(?:optimizeDeps|deps|server|lint|fmt)).*(?:vitest|vite\.config.*\btest|mocha|karma|nyc|c8|\bava\b|deno.*test)/
    ],
    [keyed('omit'), /coverage/],
    [/<(exclude|excludedGroups|skipTests|skip|testFailureIgnore)>(?!false|\$)/g, /surefire|failsafe/],
    [/<(skipTests|maven\.test\.skip|maven\.test\.failure\.ignore)>(?=true)/g, /^pom|\/pom/],
    [/\b(exclude(?:TestsMatching|Tags|Categories)?|ignoreFailures(?= = true))\b[ =]*/g, /gradle.* .*[tT]est/]
];
const INCLUDING = [
    [keyed('testMatch|testRegex|testpaths|python_files|specPattern'), /^/],
    [keyed('include|spec|roots'), /vitest|vite\.config.*\btest|mocha|jest/]
];
const VALUE = /(?:[= ][ \t]*|", *)(\\?"[^"\n]*"|'[^'\n]*'|[^\s"',]+)/.source;
/** A flag, and the runner that must stand before it in the same command. */
const FLAGS = [
    [
        new RegExp(`(?<![\\w-])(--ignore(?:-glob)?|--deselect|-k|-m(?! +(?:pytest|coverage|pip)))${VALUE}`, 'g'),
        /pytest|addopts/i
    ],
    [
        new RegExp(`(?<![\\w-])(--(?:testPathIgnorePatterns|testPathPatterns?|testNamePattern|test-(?:skip|name)-pattern|exclude|ignore|grep(?:-invert)?)|-[tg])${VALUE}`, 'g'),
        /\b(?:jest|vitest|mocha|playwright test|node --test|(?:npm|pnpm|yarn|bun)(?: run)? test)\b/
    ],
    [new RegExp(`(?<![\\w-])(--?skip|--exclude|-run)${VALUE}`, 'g'), /\b(?:go|cargo) (?:test|nextest)\b/],
    [
        /(?<![\w-])(-DskipTests(?!=false)|-Dmaven\.test\.skip(?!=false)|-x test|--passWithNoTests|--collect-only|--no-run)\b/g,
        /mvn|gradle|jest|vitest|pytest|test/
    ]
];
function entriesOf(keys, edit, source) {
    return keys.flatMap(([pattern, context]) => [...source.matchAll(pattern)].slice(0, MOST_SETTINGS).flatMap(({ 0: text, 1: key = '', index }) => {
        if (!context.test(`${edit.path} ${keysAround(edit.path, source, index)}`))
            return [];
        return itemsAt(source, index + text.length).map((found) => ({ edit, key, ...found }));
    }));
}
/** The command that an offset lies in, up to there. `addopts` goes on over indented lines. */
function commandBefore(source, offset) {
    const text = source.slice(Math.max(0, offset - 2000), offset).replace(/\\\n/g, ' ');
    return /addopts.*(?:\n[ \t].*)*$/.exec(text)?.[0] ?? text.split(/\n|&&|;/).at(-1) ?? '';
}
function flagsOf(edit, source) {
    return FLAGS.flatMap(([pattern, runner]) => [...source.matchAll(pattern)]
        .slice(0, MOST_SETTINGS)
        .filter(({ index }) => runner.test(commandBefore(source, index)))
        .map(({ 1: key = '', 2: item = '', index }) => ({ edit, key, item: item.replace(/\\?["']/g, ''), offset: index })));
}
function exclusions_finding({ edit, key, offset }, what) {
    const line = (0,weakened_text/* lineFinder */.ze)(edit.after)(offset);
    return {
        code: 'test_loosened',
        blocks: false,
        path: edit.path,
        line,
        test: key,
        reason: `The setting ${(0,weakened_text/* quoted */.TL)(key)} ${what}.`
    };
}
/** A flag narrows a run only if the run was there before. In a new command it narrows nothing. */
function narrowsOldCommand({ edit, offset }) {
    const command = commandBefore(edit.after, offset);
    if (command.startsWith('addopts'))
        return true;
    const start = command
        .trim()
        .split(/ +-/)[0]
        ?.replace(/["\s]+$/, '') ?? '';
    return edit.before.split(start).length >= edit.after.split(start).length;
}
/** Settings that leave out more. An item that any changed file had before has only moved. */
function findExclusions(edits) {
    const excluded = (edit, source) => [
        ...entriesOf(EXCLUDING, edit, source),
        ...flagsOf(edit, source)
    ];
    const identity = ({ key, item }) => (item && item !== 'true' ? item : key);
    const known = new Set(edits.flatMap((edit) => excluded(edit, edit.before)).map(identity));
    return edits.flatMap((edit) => {
        if (!edit.before && !edit.path.endsWith('conftest.py'))
            return [];
        const added = excluded(edit, edit.after).filter((entry) => !known.has(identity(entry)) &&
            !/node_modules/.test(entry.item) &&
            (!entry.key.startsWith('-') || narrowsOldCommand(entry)));
        const more = [...(0,lists/* groupBy */.$z)(added, ({ key }) => key).values()].flatMap(([first]) => first ? exclusions_finding(first, `now leaves out more tests${first.item ? `, with ${(0,weakened_text/* quoted */.TL)(first.item)}` : ''}`) : []);
        const [old, now] = [entriesOf(INCLUDING, edit, edit.before), entriesOf(INCLUDING, edit, edit.after)];
        const dropped = old.find(({ item }) => !now.some((entry) => entry.item === item));
        const kept = now.find(({ key }) => key === dropped?.key);
        const isNarrower = dropped && kept && now.every(({ item }) => old.some((entry) => entry.item === item));
        return isNarrower ? [...more, exclusions_finding(kept, `no longer includes ${(0,weakened_text/* quoted */.TL)(dropped.item)}`)] : more;
    });
}

;// CONCATENATED MODULE: ./src/weakened/settings/find.ts






const STRING = /"(?:\\.|[^"\\\n]){0,999}"|'[^'\n]{0,999}'/.source;
function withoutComments(path, source) {
    if (path.endsWith('.xml'))
        return source.replace(/<!--[^]*?(?:-->|$)/g, weakened_text/* blanked */.GK);
    const comment = /\.(?:[cm]?[jt]s|jsonc?|gradle|kts)$/.test(path)
        ? /\/\/.*|\/\*[^]*?(?:\*\/|$)/
        : /(?<!\S)#.*|(?<![^\n]);.*/;
    return source.replace(new RegExp(`${STRING}|${comment.source}`, 'g'), (text) => /^["']/.test(text) ? text : (0,weakened_text/* blanked */.GK)(text));
}
const withoutVersions = (source) => source.replace(/^([ -]*uses: [\w./-]+)@[\w./-]+(?: #.*)?$/gm, '$1');
/** Most changes to a workflow only update an action, and need no parsing. */
const onlyUpdatesActions = ({ path, previousPath, before, after }) => path === previousPath && withoutVersions(before) === withoutVersions(after);
async function inWorkflows(edits, seesAll) {
    const workflows = edits
        .filter(({ path, previousPath }) => [path, previousPath].some((one) => (0,paths/* kindOf */.I)(one) === 'workflow'))
        .filter((edit) => !onlyUpdatesActions(edit))
        // A workflow that was renamed to ci.yml.disabled has no steps.
        .map((edit) => ((0,paths/* kindOf */.I)(edit.path) === 'workflow' ? edit : { ...edit, after: '' }));
    if (!workflows.length)
        return [];
    const { findInWorkflows } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(346)]).then(__webpack_require__.bind(__webpack_require__, 4346));
    return [(0,limits/* compared */.mU)(workflows, () => findInWorkflows(workflows, seesAll))];
}
function inRunnerSettings(edits, seesAll) {
    const plain = edits.map((edit) => ({
        ...edit,
        before: withoutComments(edit.previousPath, edit.before),
        after: withoutComments(edit.path, edit.after)
    }));
    return { findings: [...findLoweredFloors(plain, seesAll), ...findExclusions(plain)], unread: [] };
}
/** Workflows, package scripts and the settings of test runners. `seesAll` is false if a setting may have moved out of sight. */
async function findInSettings(edits, seesAll) {
    if (edits.every(onlyUpdatesActions))
        return { findings: [], unread: [] };
    const manifests = edits.filter(({ path }) => /(?:^|\/)package\.json$/.test(path));
    return (0,limits/* together */.bs)([
        (0,limits/* compared */.mU)(manifests, () => (0,limits/* together */.bs)(manifests.map(findInPackageScripts))),
        ...(await inWorkflows(edits, seesAll)),
        (0,limits/* compared */.mU)(edits, () => inRunnerSettings(edits, seesAll))
    ]);
}


/***/ })

};
;