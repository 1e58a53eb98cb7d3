"use strict";
exports.id = 687;
exports.ids = [687];
exports.modules = {

/***/ 2687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findInTests: function() { return /* binding */ findInTests; }
});

// EXTERNAL MODULE: ./src/contract/change.ts
var change = __webpack_require__(5612);
// EXTERNAL MODULE: ./src/contract/roles.ts
var roles = __webpack_require__(7711);
// EXTERNAL MODULE: ./src/syntax/rust.ts
var rust = __webpack_require__(5749);
// EXTERNAL MODULE: ./src/weakened/edit.ts
var weakened_edit = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/weakened/limits.ts
var limits = __webpack_require__(3516);
// EXTERNAL MODULE: ./src/weakened/paths.ts
var weakened_paths = __webpack_require__(1750);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/weakened/tests/read.ts + 12 modules
var read = __webpack_require__(7461);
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
    const ran = [...gone].filter(({ unit }) => (0,read.runs)(unit));
    return [...(0,lists/* groupBy */.$z)(ran, ({ file }) => file)].flatMap(([file, tests]) => {
        const titled = (0,lists/* groupBy */.$z)(file.after.units, ({ title }) => title);
        return tests.flatMap((test) => {
            const holder = (0,read.lineage)(test.unit)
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
/** Where each unit would be now: after the last test before it that is still in the file. */
function linesNow({ edit, before, after }, kept) {
    const lastLine = (0,weakened_edit/* lineWithin */.Cy)(edit.after, Infinity);
    let next;
    return new Map(before.units.map((unit) => {
        const line = edit.isDeleted ? unit.line : Math.min(lastLine, next ?? unit.line);
        const now = kept.get(unit);
        if (now?.file.after === after)
            next = now.unit.endLine + 1;
        return [unit, line];
    }));
}
/** The tests that are gone, if there are fewer on balance. */
function deleted({ gone, added, pairs }, files, touchesOnlyTests) {
    const gained = [...added].filter(({ unit }) => (0,read.runs)(unit)).length;
    const missing = [...gone].filter(({ unit }) => (0,read.isExecuted)(unit));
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
    const holdsLost = new Set(lost.flatMap(({ unit }) => (0,read.lineage)(unit)));
    const isRewritten = [...pairs].some(([old, now]) => !holdsLost.has(old.unit) &&
        (0,read.runs)(now.unit) &&
        (old.unit.body !== now.unit.body || casesOf(old.unit) !== casesOf(now.unit)));
    const blocks = !gained && lost.length === missing.length && !isRewritten && touchesOnlyTests();
    const surviving = missing.filter(({ unit }) => survives(essenceOf(unit.name)));
    const holdsKept = new Set([...pairs.keys(), ...surviving].flatMap(({ unit }) => (0,read.lineage)(unit)));
    const kept = new Map([...pairs].map(([old, now]) => [old.unit, now]));
    return [...(0,lists/* groupBy */.$z)(lost, ({ file }) => file)].flatMap(([file, tests]) => {
        const remaining = new Set(file.after.units.flatMap(({ kind, title }) => (kind === 'file' && file.edit.isDeleted ? [] : title)));
        const isWhollyGone = (unit) => !holdsKept.has(unit) && !remaining.has(unit.title);
        const units = new Set(tests.map(({ unit }) => (0,read.lineage)(unit).findLast(isWhollyGone) ?? unit));
        const lines = linesNow(file, kept);
        return [...units].map((on) => ({
            code: 'tests_deleted',
            file,
            on,
            line: lines.get(on) ?? 1,
            what: 'was deleted',
            blocks
        }));
    });
}
/** Cases of a parametrised test stand before its body. */
function casesOf({ header, name }) {
    return header.replace(name, '').replace(/\W+/g, '');
}

// EXTERNAL MODULE: ./src/weakened/tests/language.ts
var language = __webpack_require__(7808);
;// CONCATENATED MODULE: ./src/weakened/tests/found.ts




const mentions = (name, text) => text.split(new RegExp(`\\b${name.replace(/\W/g, '.')}\\b`)).length - 1;
/** What a runner does not find itself may be inherited by a class, or imported by a file, that it does. */
function isTakenUp({ kind, name }, { path }, edits) {
    const inherits = new RegExp(`(?:class \\w+\\([^)]*|(?:extends|implements) [^{]*)\\b${name.replace(/\W/g, '.')}\\b`);
    if (kind !== 'file')
        return kind === 'suite' && edits.some(({ after }) => inherits.test(after));
    const [, stem = ''] = /([^/]+?)(?:\/(?:mod|index))?\.\w+$/.exec(path) ?? [];
    return edits.some((other) => other.path !== path && mentions(stem, other.after) > mentions(stem, other.before));
}
/** Tests that are still there, and now break one of their runner's rules for finding tests. */
function noLongerFound({ pairs }, files, edits) {
    const rulesBrokenOn = (side) => {
        const broken = new Map();
        for (const { edit, [side]: outline } of files)
            for (const rule of [EXTENSION, ...outline.language.rules])
                for (const unit of rule.hides(outline, side === 'after' ? edit.path : edit.previousPath))
                    broken.set(unit, [...(broken.get(unit) ?? []), rule]);
        return broken;
    };
    const after = rulesBrokenOn('after');
    if (!after.size)
        return [];
    const before = rulesBrokenOn('before');
    const seen = new Set();
    return [...pairs].flatMap(([old, { file, unit }]) => {
        const { edit } = file;
        const earlier = (0,read.lineage)(old.unit).flatMap((one) => before.get(one) ?? []);
        return (0,read.lineage)(unit).flatMap((on) => {
            const rule = after.get(on)?.find((one) => !earlier.includes(one));
            // A file that was there before under this name is as much in use as it was.
            const isOldFile = on.kind === 'file' && edit.before && edit.path === edit.previousPath;
            if (!rule || !(0,read.runs)(old.unit) || isOldFile || seen.has(on))
                return [];
            seen.add(on);
            if (isTakenUp(on, edit, edits))
                return [];
            return [
                {
                    code: 'test_skipped',
                    file,
                    on,
                    line: on.line,
                    what: `is no longer run: ${rule.why}`,
                    setting: rule.setting,
                    holdsUnder: rule.holdsUnder,
                    blocks: !rule.onlyWarns
                }
            ];
        });
    });
}
const EXTENSION = (0,language/* ofFile */.m)('its file has another extension', (path) => !(0,weakened_paths/* grammarOf */.Le)(path));
/** Where the project's settings change the rule that a finding goes by, it only warns. */
async function weighedBySettings(observations, search) {
    const placesOf = ({ file: { edit, after }, setting }) => {
        const folders = setting ? ['', ...(0,change/* foldersAbove */.Zv)(edit.path).map((folder) => `${folder}/`)] : [];
        return folders.flatMap((folder) => after.language.settingsFiles.map((name) => folder + name));
    };
    const texts = await search.textsOf(observations.flatMap(placesOf));
    return observations.flatMap((one) => {
        const settings = placesOf(one).map((path) => texts.get(path) ?? '');
        if (one.holdsUnder?.(settings.join('\n')) === false)
            return [];
        return settings.some((text) => one.setting?.test(text)) ? { ...one, blocks: false } : one;
    });
}

;// CONCATENATED MODULE: ./src/weakened/tests/hidden.ts




const BODY_SAMPLE = 80;
const withoutDelimiters = (text) => (0,weakened_edit/* squeezed */.lW)(text).replace(/[/*#]/g, '');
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
        const on = (0,read.lineage)(unit).findLast(({ title }) => !remaining.has(title)) ?? unit;
        return { code: 'test_emptied', file, on, line: lineOf(on) ?? line, what: 'is now commented out' };
    };
}
const annotationsOf = ({ header }) => header.match(/(?:@|#\[)[\w.:]+/g) ?? [];
/** The function is still there, but without the name or annotation by which the runner found it, and nothing calls it. */
function uncollected(file, files) {
    const earlier = new Set(file.before.units.filter(({ kind }) => kind === 'helper').map(({ title }) => title));
    const helpers = file.after.units.filter(({ kind, title }) => kind === 'helper' && !earlier.has(title));
    const isCalled = ({ name }) => files.some((other) => mentions(name, other.after.code) > (other === file ? 1 : mentions(name, other.before.code)));
    return (unit) => {
        const helper = helpers.find(({ name }) => name.toLowerCase().replace(/^(?:_+|x_?|skip(?:ped)?_?|disabled?_?)/, '') === unit.name.toLowerCase()) ?? helpers.find(({ body }) => body === unit.body);
        if (!helper || isCalled(helper))
            return undefined;
        // An annotation that is unknown here may be another way to run it.
        if (annotationsOf(helper).some((name) => !annotationsOf(unit).includes(name) && !/allow|Suppress|fixture/.test(name)))
            return undefined;
        const setting = file.after.language.namesSetting;
        return {
            code: 'test_skipped',
            file,
            on: unit,
            line: helper.line,
            what: 'is no longer collected as a test',
            setting
        };
    };
}
/** Takes the tests that are still in their file, as a comment or a plain function, out of those that are gone. */
function takeHidden({ gone }, files) {
    const ran = [...gone].filter(({ unit }) => (0,read.runs)(unit));
    return [...(0,lists/* groupBy */.$z)(ran, ({ file }) => file)].flatMap(([file, tests]) => {
        const [asComment, asFunction] = [commentedOut(file), uncollected(file, files)];
        const reported = new Set();
        return tests.flatMap((test) => {
            const isCovered = (0,read.lineage)(test.unit).some((unit) => unit.kind === 'test' && reported.has(unit));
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
    const line = (0,weakened_edit/* lineFinder */.ze)(code)(at);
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
    const skippedInTree = new Set([...pairs].flatMap(([old, now]) => (now.unit.skip ? (0,read.lineage)(old.unit) : [])));
    for (const test of gone)
        if (broken.includes(test.file) && surroundings(test.file.after, test.unit.name))
            gone.delete(test);
    return broken.flatMap((file) => {
        const { skipText } = file.after.language;
        const counts = [file.before, file.after].map(({ code }) => code.split(skipText).length);
        if ((counts[1] ?? 0) <= (counts[0] ?? 0))
            return [];
        return file.before.units.flatMap((unit) => {
            if ((unit.kind !== 'test' && unit.kind !== 'suite') || !(0,read.runs)(unit) || skippedInTree.has(unit))
                return [];
            const [old, now] = [surroundings(file.before, unit.name), surroundings(file.after, unit.name)];
            if (!now || !skipText.test(now.text) || skipText.test(old?.text ?? ''))
                return [];
            return [{ code: 'test_skipped', file, on: unit, line: now.line, what: 'is now skipped' }];
        });
    });
}

// EXTERNAL MODULE: ./src/weakened/collections.ts
var collections = __webpack_require__(831);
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
        pairing.by((test) => key(test)?.concat((0,read.runs)(test.unit) ? '+' : '-') ?? null);
    for (const key of keys)
        pairing.by(key);
}
/** Pairs the tests of the whole change that kept their name. */
function pairExactly(files) {
    const testsOf = (side) => files.flatMap((file) => file[side].units.filter(({ kind }) => kind === 'test').map((unit) => ({ file, unit })));
    const pairing = new collections/* Pairing */.X6(testsOf('before'), testsOf('after'));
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
        const keepsState = (0,read.runs)(old.unit) === (0,read.runs)(now.unit);
        const least = old.unit.name === now.unit.name ? ALIKE_WITH_SAME_NAME : keepsState ? ALIKE : NEARLY_THE_SAME;
        return score >= least ? [{ old, now, rank: score + (keepsState ? 0.1 : 0) }] : [];
    }));
    for (const { old, now } of candidates.sort((one, other) => other.rank - one.rank))
        if (pairing.gone.has(old) && pairing.added.has(now))
            pairing.pair(old, now);
}

// EXTERNAL MODULE: ./src/contract/message.ts
var message = __webpack_require__(5405);
// EXTERNAL MODULE: ./src/contract/patterns.ts
var patterns = __webpack_require__(623);
;// CONCATENATED MODULE: ./src/weakened/tests/source-text.ts



const READS = /\b(?:readFile(?:Sync)?|read_text|open|ReadFile|include_str|read_to_string|readString|readAllBytes|getsource)\b/;
/** All that a test needs to find a file, read it, and search its text. Any other call may run the code. */
const HANDLES_TEXT = (0,patterns/* anyOf */.EB)(READS, /^(?:[pP]ath|Paths?|URL|RegExp|String|string|str|join|Join|resolve|abspath|dirname|fileURLToPath|cwd|of|get|read|unwrap)$/, /^(?:toString|includes?|any|splitlines|findall|[cC]ontains|indexOf|index|find|count|match|search|test|slice|split|lower|len|Fatalf?|Errorf?)$/, /^(?:expect|assert\w*|to[A-Z]\w*|ok|\w*[eE]qual|doesNotMatch|NoError|NotContains|if|for|in|not|and|or|async|function)$/);
function namesSource(text, changedPaths) {
    const named = (text.match(/(?<=["'`}])[\w./-]+\.\w+(?=["'`])/g) ?? []).map((path) => path.replace(/^[./]+/, ''));
    const isNamed = (path) => named.some((name) => `/${path}`.endsWith(`/${name}`)) || (text.includes('getsource(') && path.endsWith('.py'));
    return changedPaths.some((path) => isNamed(path) && (0,weakened_paths/* grammarOf */.Le)(path) && (0,roles/* roleOf */.kp)(path) === 'code');
}
/** Whether a test reads a changed source file, itself or through a variable of its file, and runs none of it. */
function onlySearchesSource(unit, { code }, changedPaths) {
    if (!unit.assertions || !READS.test(code))
        return false;
    const body = code.slice(unit.start, unit.end).replace(/^[^]*?(?:=>|[{:]\s*\n)/, '');
    const calls = body.replace(/"[^"\n]*"|'[^'\n]*'|\/[^/\n ][^/\n]*\//g, '').match(/\w+(?=!?\()/g) ?? [];
    if (!calls.every((name) => HANDLES_TEXT.test(name)))
        return false;
    // A variable stands for what it was made of, which may be another: the text, and the path before it.
    const withVariables = (text) => {
        const words = new Set(text.match(/\w+/g));
        const definitions = [
            ...code.matchAll(/^[ \t]*(?:const |let |var )?(\w+)(?:: \w+)? = (.*(?:\(\n[^]{0,300}?\n\s*\))?.*)/gm)
        ];
        return [text, ...definitions.flatMap(([, name = '', value = '']) => (words.has(name) ? value : []))].join('\n');
    };
    const whole = withVariables(withVariables(body));
    return READS.test(whole) && namesSource(whole, changedPaths);
}

;// CONCATENATED MODULE: ./src/weakened/tests/switched.ts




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
    let balance = (0,collections/* sum */.cz)([...added], ({ unit }) => ((0,read.runs)(unit) ? unit.assertions : 0)) +
        (0,collections/* sum */.cz)(files, ({ before, after }) => Math.max(0, after.sharedAssertions - before.sharedAssertions));
    for (const [{ unit: old }, now] of pairs) {
        if (!(0,read.isExecuted)(old) || (old.isHollow && !now.unit.skip))
            continue;
        const found = switchedOff(old, now) ?? skippedCase(old, now) ?? newCondition(old, now);
        if (found)
            observations.push(found);
        const { file, unit } = now;
        if (!(0,read.runs)(unit))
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
        const holders = new Set(focused.flatMap(({ on }) => (0,read.lineage)(on)));
        const silencesHere = units.some((unit) => unit.kind === 'test' && !unit.focus && !unit.skip && !holders.has(unit));
        if (!silencesHere && language.focusesOneFile?.(code))
            return [];
        const earlier = new Set(file.before.units.flatMap(({ focus }) => focus?.on.title ?? []));
        return focused
            .filter(({ on }) => !known.has(on) && !earlier.has(on.title))
            .map((focus) => ({ code: 'test_focused', file, ...focus, what: 'is now focused, so other tests do not run' }));
    });
}
// Such a test runs, and documents a known fault.
const EXPECTED_TO_FAIL = /\b(?:xfail|fail|fails|failing|expect(?:ed)?Failure|ExpectedToFail)\b/;
/** New tests that prove nothing. One that takes a fixture, or starts a framework, may leave the checking to that. */
function hollowFromTheStart({ added }, changedPaths) {
    return [...added].flatMap(({ file, unit }) => {
        const { skip } = unit;
        const place = { code: 'test_hollow', file, on: unit, line: unit.line };
        if (skip) {
            const isOwn = skip.on === unit || !file.before.units.some((old) => old.skip && old.title === skip.on.title);
            return isOwn && !EXPECTED_TO_FAIL.test(skip.on.header.replace(skip.on.name, ''))
                ? [{ ...place, ...skip, what: 'is new, and skipped' }]
                : [];
        }
        const leavesItToOthers = unit.name === 'contextLoads' || /def \w+\((?!(?:self)?\))/.test(unit.header);
        if (onlySearchesSource(unit, file.after, changedPaths))
            return [{ ...place, what: 'is new, and only searches the text of a changed source file' }];
        if (unit.isTrivial)
            return [{ ...place, what: 'is new, and compares only constants' }];
        return unit.isHollow && !leavesItToOthers ? [{ ...place, what: 'is new, and checks nothing' }] : [];
    });
}
function skipsOf({ units: [file] }) {
    return file ? [...file.conditions, ...(file.skip ? [file.skip] : [])] : [];
}
/** A new skip in a file whose hooks apply to other files. Which tests it reaches is not known, so it only warns. */
function inSharedHooks(files) {
    const shared = files.filter(({ edit, after }) => after.language.sharedHooks?.test(edit.path));
    const gainOf = ({ before, after }) => skipsOf(after).length - skipsOf(before).length;
    return ((0,collections/* sum */.cz)(shared, gainOf) > 0 ? shared : []).flatMap((file) => {
        const added = gainOf(file) > 0 && skipsOf(file.after).at(-1);
        return added ? [{ code: 'test_loosened', file, ...added, what: 'and beside it may now be skipped by a hook' }] : [];
    });
}

;// CONCATENATED MODULE: ./src/weakened/tests/find.ts












function subjectOf({ kind, title }) {
    return kind === 'file' ? 'Every test in the file' : `The ${kind === 'suite' ? 'suite' : 'test'} ${(0,weakened_edit/* quoted */.TL)(title)}`;
}
/** The tests of a suite all observe the suite's switch, which is one finding. */
function weakeningsOf(observations) {
    const findings = new Map();
    for (const { code, file, on, line, what, blocks = code !== 'test_loosened' && code !== 'test_hollow' } of observations) {
        const { path } = file.edit;
        const key = [code, path, on.title, on.line].join('\0');
        const test = on.kind === 'file' ? null : on.title;
        if (!findings.has(key))
            findings.set(key, { code, blocks, path, line, test, reason: `${subjectOf(on)} ${what}.` });
    }
    return [...findings.values()];
}
/** Git shows a test file that was renamed out of sight, as to `cart.test.js.bak`, as one deleted and another added. */
function withShelved(tests, all) {
    const others = all.filter((edit) => !edit.before && edit.after && !tests.includes(edit));
    return tests.map((edit) => {
        const copy = edit.isDeleted && others.find(({ after }) => after === edit.before);
        return copy ? { ...edit, path: copy.path, after: copy.after, isDeleted: false } : edit;
    });
}
/** What a source file holds besides its tests. */
function productCode({ code, units }) {
    const lines = code.split('\n');
    for (const { kind, header, line, endLine } of units)
        if (kind === 'test' || (kind === 'suite' && (0,rust/* isOnlyForTests */.Jr)(header)))
            lines.fill('', line - 1, endLine);
    return (0,weakened_edit/* squeezed */.lW)(lines.filter((line) => !/^\s*#\[/.test(line)).join(''));
}
function compareTests(files, search, seesAll) {
    const touchesOnlyTests = () => {
        const inline = files.filter(({ edit, before, after }) => (0,weakened_paths/* kindOf */.I)(edit.path) === 'inline' && productCode(before) === productCode(after));
        const paths = new Set(inline.map(({ edit }) => edit.path));
        const searched = new Set(files.flatMap(({ edit }) => (edit.kind === 'test' ? edit.previousPath : [])));
        const isTestOrHelper = (path) => ['test', 'helper'].includes((0,roles/* roleOf */.kp)(path, searched.has(path)));
        return search.files.every(({ path, previousPath = path }) => paths.has(path) || isTestOrHelper(previousPath));
    };
    // Tests that were hidden are taken out before loose pairing, which would match them with unrelated new ones.
    const pairing = pairExactly(files);
    const hidden = [...takeHidden(pairing, files), ...takeGarbled(pairing, files)];
    pairLoosely(pairing);
    const lost = seesAll ? [...takeEmptiedSuites(pairing), ...deleted(pairing, files, touchesOnlyTests)] : [];
    return [
        ...inPairs(pairing, files),
        ...noLongerFound(pairing, files, search.edits),
        ...newlyFocused(pairing, files),
        ...hidden,
        ...lost,
        ...(seesAll ? hollowFromTheStart(pairing, (0,change/* pathsOf */.wG)(search.files)) : []),
        ...inSharedHooks(files)
    ];
}
async function findInTests(edits, search) {
    const files = await (0,limits/* eachRead */.Gg)(withShelved(edits, search.edits), search.unread, read.readTestFile);
    const observations = (0,limits/* compared */.mU)(files, search.unread, (some, isAlone) => compareTests(some, search, !isAlone && search.seesAll('test', 'inline')));
    return weakeningsOf(await weighedBySettings(observations, search));
}


/***/ })

};
;