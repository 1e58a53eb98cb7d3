"use strict";
exports.id = 826;
exports.ids = [826];
exports.modules = {

/***/ 2826:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findReports: function() { return /* binding */ findReports; },
  readReport: function() { return /* binding */ readReport; },
  readTestReports: function() { return /* binding */ readTestReports; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(1001);
// EXTERNAL MODULE: ./src/contract/lists.ts
var lists = __webpack_require__(8167);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var inputs_globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/sources/files.ts
var files = __webpack_require__(6109);
// EXTERNAL MODULE: ./src/sources/unavailable.ts
var unavailable = __webpack_require__(6740);
;// CONCATENATED MODULE: ./src/collect/test-reports/baseline.ts
const MOST_TESTS = 1_000_000;
/** The tests that ran before the work, and what became of each. Tests that share an id are told apart by number. */
class Baseline {
    #tests = new Map();
    addEarlier({ id, name, result, notATest }, report) {
        if (notATest || result === 'skipped')
            return;
        if (this.#tests.size >= MOST_TESTS)
            throw new Error('the baseline holds more than a million tests');
        // A copy, since a slice would keep its whole chunk of the report in memory.
        const [key, copy] = structuredClone([id, name]);
        const before = this.#tests.get(id) ?? { name: copy ?? name, report, failed: 0, passed: 0, executedNow: 0 };
        before[result === 'failed' ? 'failed' : 'passed']++;
        this.#tests.set(key ?? id, before);
    }
    addLater({ id, result }) {
        const before = this.#tests.get(id);
        if (before && result === 'skipped')
            before.isSkippedNow = true;
        else if (before)
            before.executedNow++;
    }
    lost() {
        return [...this.#tests.values()]
            .filter(({ failed, passed, executedNow }) => executedNow < failed + passed)
            .map(({ name, report, failed, executedNow, isSkippedNow }) => {
            const blocks = executedNow < failed;
            return {
                code: isSkippedNow ? 'test_skipped' : 'tests_deleted',
                blocks,
                path: report,
                line: null,
                test: name,
                reason: `The test "${name}" ${blocks ? 'failed' : 'passed'} before the work, and is now ${isSkippedNow ? 'skipped' : 'missing'}.`
            };
        });
    }
}

;// CONCATENATED MODULE: ./src/collect/test-reports/test-case.ts

// What particular runners mean by their JUnit XML, which has no standard.
const CTEST_FAULT = /^(?:Unable to find|Required Files Missing|Fixture dependency failed|Failed to )/;
const REPORTS_A_TEST_ONCE = new Set(['jest tests', 'vitest tests', 'Mocha Tests', 'rspec']);
const SCRIPT = /^(?:\S+|(?:\/|[A-Za-z]:\\).*)\.[cm]?[jt]sx?$/;
const STAND_IN_NAME = /^(?:TestMain|initializationError|executionError|classMethod|\[(?:build|setup) failed\])$|^ ?Test execution failure|"(?:before|after) (?:all|each)" hook/;
/** Node's runner gives every test the class "test". */
const isFromNode = ({ attributes }) => attributes.classname === 'test';
/** pytest-rerunfailures leaves an empty case for each try that failed. */
const isFromPytest = ({ suites }) => suites.at(-1)?.name === 'pytest';
/** Some runners report only a test's last try, so a second case of its name is another test. */
const mayBeRepeated = (element) => !isFromNode(element) && !REPORTS_A_TEST_ONCE.has(element.suites[0]?.name);
/** Node's failing todo test, a test that is expected to fail and PHPUnit's risky test are written as failures, and fail no run. */
const isExcused = ({ failure, skipped, suites }) => skipped?.type === 'todo' ||
    (skipped !== undefined && suites.at(-1)?.failures === '0' && !Number(suites.at(-1)?.errors)) ||
    /PHPUnit.Framework.RiskyTest/.test(failure?.type ?? '');
/** Why a case that is written as skipped is one that the run failed to finish. */
function whyUnfinished({ attributes, suites, skipped, hasSkipProperty }) {
    if (!skipped)
        return undefined;
    const { name, classname, status } = attributes;
    const { message = '' } = skipped;
    // ctest says SKIP_\u2026 for a skip that the test asked for.
    const isCtestFault = CTEST_FAULT.test(message) || (classname === name && /^(?!SKIP_|Disabled)./.test(message));
    if (status === 'notrun' && isCtestFault)
        return message;
    // Playwright gives a property to each test that is skipped on purpose.
    const isFromPlaywright = suites[0]?.id === '' && suites.length === 2 && suites[1]?.name === classname;
    return isFromPlaywright && !hasSkipProperty ? 'interrupted or never started' : undefined;
}
/** A failed case that a runner made up for a file that did not load, or for a hook. */
function isStandIn(element) {
    const { name = '', classname } = element.attributes;
    return (STAND_IN_NAME.test(name) ||
        (SCRIPT.test(name) && (isFromNode(element) || classname === name)) ||
        classname === 'Test suite failed to run' ||
        element.failure?.message === 'collection failure');
}
const ABSOLUTE_FILE = /^(?:\/|[A-Za-z]:[\\/]).*\.[a-z]{1,5}$/;
// unittest-xml-reporting ends each suite's name with the time of the run.
const TIME_SUFFIX = /-\d{14}$/;
// The Windows flavour understands both separators.
const portable = (text) => (text[0] === '/' || text[1] === ':') && ABSOLUTE_FILE.test(text) ? external_node_path_.win32.basename(text) : text;
const suiteIdOf = (name) => portable(name).replace(TIME_SUFFIX, '');
function placeOf(element) {
    const { attributes, suites } = element;
    const { name, classname } = attributes;
    if (!classname || isFromNode(element))
        return suites.map((suite) => suiteIdOf(suite.name ?? '')).join(' \u203a ');
    // jest-junit repeats the whole title as the class, and names a suite after whichever test comes first in it.
    if (classname === name)
        return '';
    // Outer suites add nothing to a class, and PHPUnit names them after the checkout's folder.
    return `${element.suiteId} \u203a ${portable(classname)}`;
}
function caseIdOf(element) {
    const { name = '', file = '' } = element.attributes;
    return `${portable(file)}\n${placeOf(element)}\n${portable(name)}`;
}
function nameOf(element) {
    const { name = '', classname } = element.attributes;
    return classname && !isFromNode(element) && !name.includes(classname.trim()) ? `${classname} \u203a ${name}` : name.trim();
}
function originOf(element) {
    const { name = '', classname = '', file } = element.attributes;
    return { name: name.trim(), where: file ?? (isFromNode(element) || classname === name ? '' : classname) };
}
const FAILED_STATUS = /^(?:fail(?:ed|ure)?|error(?:ed)?|broken|aborted|crashed|interrupted|cancell?ed|timed?[ _-]?out)$/i;
const SKIPPED_STATUS = /^(?:not[ _-]?run|disabled|skip(?:ped)?|ignored|pending|todo|untested|suppressed)$/i;
const says = ({ status, result }, word) => (status !== undefined && word.test(status)) || (result !== undefined && word.test(result));
/** A sign that the run failed or did not finish, where no test shows it. */
const signOfFailure = (name) => ({ id: name, name, result: 'failed', notATest: true });
/** What one `testcase` element says, taken alone. */
function outcomeOf(element) {
    const { attributes, failure, skipped, wasRetried } = element;
    // pytest names a case when its test ends.
    if (attributes.name === undefined || !(attributes.name || attributes.classname))
        return signOfFailure('a test without a name (the run was interrupted)');
    const id = caseIdOf(element);
    const name = nameOf(element);
    if (failure ? !isExcused(element) : says(attributes, FAILED_STATUS))
        return { id, name, result: 'failed', origin: originOf(element), ...(isStandIn(element) && { notATest: true }) };
    const cause = whyUnfinished(element);
    if (cause)
        return { id, name: `${name} (${cause})`, result: 'failed' };
    if (failure || skipped || says(attributes, SKIPPED_STATUS))
        return { id, name, result: 'skipped' };
    return wasRetried ? { id, name, result: 'passed', retried: true } : { id, name, result: 'passed' };
}

;// CONCATENATED MODULE: ./src/collect/test-reports/node-totals.ts

const TOTAL = /^\s*(pass|fail|cancelled) (\d+)\s*$/;
const LOW_COVERAGE = /^\s*Error: ([\d.]+% \w+ coverage does not meet threshold of [\d.]+%)/;
/** A report with more passes than this is not made of empty suites alone. */
const HELD_PASSES = 200;
/**
 * The comments that end a report of Node's runner. Only they show a test that failed after its subtests passed,
 * or that every passed case is an empty suite.
 */
class NodeTotals {
    #onCase;
    #totals = new Map();
    #passes = [];
    #lowCoverage;
    constructor(onCase) {
        this.#onCase = onCase;
    }
    addPass(found) {
        if (!this.#passes)
            return this.#onCase(found);
        if (this.#passes.push(found) < HELD_PASSES)
            return;
        for (const held of this.#passes)
            this.#onCase(held);
        this.#passes = undefined;
    }
    addComment(text) {
        // A test's own diagnostics are comments too, and the totals come after them.
        const [, total, count] = TOTAL.exec(text) ?? [];
        if (total)
            this.#totals.set(total, Number(count));
        this.#lowCoverage ??= LOW_COVERAGE.exec(text)?.[1];
    }
    end(hasShownFailure) {
        const nonePassed = this.#totals.get('pass') === 0;
        for (const held of this.#passes ?? [])
            this.#onCase(nonePassed ? { ...held, result: 'skipped' } : held);
        if (this.#lowCoverage)
            this.#onCase(signOfFailure(`the run itself (${this.#lowCoverage})`));
        const counts = ['fail', 'cancelled']
            .filter((total) => this.#totals.get(total))
            .map((total) => `${total} ${this.#totals.get(total)}`);
        if (counts.length && !hasShownFailure)
            this.#onCase(signOfFailure(`a test with subtests (the report's totals say ${counts.join(', ')})`));
    }
}

;// CONCATENATED MODULE: ./src/collect/test-reports/tries.ts

/** Failures past this much text are reported at once, and can no longer turn out flaky. */
const HELD_CHARACTERS = 2 ** 21;
/**
 * Makes one case of a test's several tries. It serves one suite element, since equal names in two are
 * as likely to be two files or two browsers.
 */
class Tries {
    #onCase;
    #failedOnce = new Map();
    #heldCharacters = 0;
    #lastPass;
    constructor(onCase) {
        this.#onCase = onCase;
    }
    add(found, element) {
        if (found.notATest || found.result === 'skipped' || !mayBeRepeated(element))
            return this.#onCase(found);
        const { name, file, line } = element.attributes;
        const key = file || line ? [found.id, file, line].join('\n') : found.id;
        const last = this.#lastPass;
        // Names are far cheaper to compare than keys.
        const isRetry = last?.name === name && last?.key === key && (found.result === 'failed' || isFromPytest(element));
        if (isRetry)
            this.#lastPass = undefined;
        else
            this.#releasePass();
        const earlier = this.#failedOnce.size ? this.#failedOnce.get(key) : undefined;
        if (earlier)
            earlier.result = found.result === 'passed' ? 'flaky' : 'failed';
        else if (found.result === 'passed')
            this.#lastPass = { name, key, found: isRetry ? { ...found, retried: true } : found };
        else
            this.#holdFailure(key, found);
    }
    end() {
        this.#releasePass();
        for (const found of this.#failedOnce.values())
            this.#onCase(found);
    }
    #releasePass() {
        if (this.#lastPass)
            this.#onCase(this.#lastPass.found);
        this.#lastPass = undefined;
    }
    #holdFailure(key, found) {
        this.#heldCharacters += key.length;
        if (this.#heldCharacters > HELD_CHARACTERS)
            this.#onCase(found);
        // A name is a slice that keeps its whole chunk of the report in memory, and a copy is not.
        else
            this.#failedOnce.set(key, structuredClone(found));
    }
}

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/collect/test-reports/xml.ts

// Runners copy these from test output, raw or as character references, and XML allows neither.
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;
const HARMLESS_FAULT = /malformed character entity|"\]\]>" is disallowed/;
const LONGEST_TEXT = 2 ** 18;
/** Streams a document past `listener`. Throws if its structure is broken, but not for what tests printed into it. */
async function streamXml(chunks, listener) {
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('error', (error) => {
        if (!HARMLESS_FAULT.test(error.message))
            throw error;
    });
    parser.on('opentag', ({ name, attributes }) => listener.open(name, attributes));
    parser.on('closetag', ({ name }) => listener.close(name));
    parser.on('comment', (text) => listener.comment(text));
    let hasBegun = false;
    for await (const chunk of chunks) {
        const text = chunk.replace(CONTROL_CHARACTERS, '');
        parser.write(hasBegun ? text : text.trimStart());
        hasBegun ||= text.trim() !== '';
        // saxes would hold a whole CDATA section or attribute, which can be most of a report, and has no setting against it.
        if (Reflect.get(parser, 'text').length > LONGEST_TEXT)
            Reflect.set(parser, 'text', '\u2026');
    }
    parser.close();
}

;// CONCATENATED MODULE: ./src/collect/test-reports/cases.ts




const DEEPEST = 1000;
const FAILURES = new Set(['failure', 'error']);
const RETRIES = new Set(['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError']);
const isSuite = (tag) => tag === 'testsuite' || tag === 'testsuites';
const countOf = (text) => Number(text) || 0;
class Report {
    #onCase;
    #suites = [];
    #cases = [];
    #nodeTotals;
    #depth = 0;
    #failureElements = 0;
    #failedCases = 0;
    constructor(onCase) {
        this.#onCase = (found) => {
            if (found.result === 'failed')
                this.#failedCases++;
            onCase(found);
        };
        this.#nodeTotals = new NodeTotals(this.#onCase);
    }
    open(tag, attributes) {
        if (this.#depth++ > DEEPEST)
            throw new Error(`it is nested more than ${DEEPEST} deep`);
        const suite = this.#suites.at(-1);
        const element = this.#cases.at(-1);
        if (isSuite(tag))
            this.#openSuite(tag, attributes, suite);
        else if (!suite)
            throw new Error(`its root is ${tag}, not testsuites or testsuite`);
        else if (tag === 'testcase')
            this.#openCase(attributes, suite);
        else if (element)
            this.#describe(element, tag, attributes);
        else if (FAILURES.has(tag))
            suite.hasOwnFailure = true;
    }
    close(tag) {
        this.#depth--;
        if (tag === 'testcase')
            this.#closeCase();
        else if (isSuite(tag))
            this.#closeSuite();
    }
    comment(text) {
        if (this.#depth <= 1)
            this.#nodeTotals.addComment(text);
    }
    end() {
        this.#nodeTotals.end(this.#failedCases > 0);
    }
    #openCase({ name, classname, file, line, status, result }, suite) {
        // saxes keeps attributes in a dictionary, which is slow to ask again and again.
        this.#cases.push({
            attributes: { name, classname, file, line, status, result },
            suites: suite.path,
            suiteId: suite.id
        });
    }
    #describe(element, tag, attributes) {
        if (FAILURES.has(tag) || RETRIES.has(tag))
            this.#failureElements++;
        if (FAILURES.has(tag))
            element.failure ??= attributes;
        else if (RETRIES.has(tag))
            element.wasRetried = true;
        else if (tag === 'skipped')
            element.skipped = attributes;
        else if (tag === 'property')
            element.hasSkipProperty ||= attributes.name === 'skip' || attributes.name === 'fixme';
    }
    #closeCase() {
        const element = this.#cases.pop();
        const suite = this.#suites.at(-1);
        if (!element || !suite)
            return;
        const found = outcomeOf(element);
        if (found.result === 'failed' && !element.failure)
            this.#failureElements++;
        if (found.result === 'passed' && suite.ranNothing)
            this.#onCase({ ...found, result: 'skipped' });
        else if (found.result === 'passed' && isFromNode(element))
            this.#nodeTotals.addPass(found);
        else
            suite.tries.add(found, element);
    }
    #openSuite(tag, attributes, parent) {
        const { name, tests, skipped, disabled, failures, errors } = attributes;
        const path = [...(parent?.path ?? []), { name, id: attributes.id, failures, errors }];
        this.#suites.push({
            name: name?.trim() || (tag === 'testsuites' ? 'all tests' : 'a suite without a name'),
            path,
            id: suiteIdOf(name ?? ''),
            tries: new Tries(this.#onCase),
            ranNothing: tests ? Number(tests) <= countOf(skipped) + countOf(disabled) : (parent?.ranNothing ?? false),
            declaredFailures: countOf(failures) + countOf(errors),
            failureElementsBefore: this.#failureElements,
            failedCasesBefore: this.#failedCases
        });
    }
    #closeSuite() {
        const suite = this.#suites.pop();
        if (!suite)
            return;
        suite.tries.end();
        // A suite that crashed or did not compile may have no test case to show for it.
        const hasHiddenFailure = this.#failedCases === suite.failedCasesBefore &&
            suite.declaredFailures > this.#failureElements - suite.failureElementsBefore;
        if (suite.hasOwnFailure || hasHiddenFailure)
            this.#onCase(signOfFailure(`${suite.name} (the suite itself)`));
    }
}
/** Hands on the tests of one JUnit XML document as it streams, in no fixed order. Throws if it is not a whole one. */
async function readCases(chunks, onCase) {
    const report = new Report(onCase);
    await streamXml(chunks, report);
    report.end();
}

;// CONCATENATED MODULE: ./src/collect/test-reports/read.ts









const LIMIT_BYTES = 2 ** 30;
function countInto(report, { name, result, retried }) {
    const note = (list) => void (list.count++ < lists/* SAMPLE_SIZE */.bp && list.first.push(name));
    if (result === 'passed' || result === 'skipped')
        report[result]++;
    else
        note(report[result]);
    if (retried)
        note(report.retried);
}
async function readReport(path, name, onCase) {
    try {
        if (((0,files/* sizeOf */.$d)(path) ?? 0) > LIMIT_BYTES)
            throw new Error('it is larger than the limit of 1 GiB');
        await readCases((0,external_node_fs_.createReadStream)(path, 'utf8'), onCase);
        return [];
    }
    catch (error) {
        const reason = `The test report ${name} cannot be read as complete UTF-8 JUnit XML: ${(0,unavailable/* messageOf */.bD)(error).replace(/\.?$/, '.')}`;
        return [
            {
                code: 'report_malformed',
                reason,
                next: 'Let the test run finish writing it, or narrow test_reports to JUnit files.'
            }
        ];
    }
}
const SAME_FILES = {
    code: 'input_invalid',
    reason: 'baseline_test_reports and test_reports name the same files.',
    next: 'Write the baseline to a path of its own, so that the later run does not overwrite it.'
};
async function readTestReports(settings, workspace) {
    const matched = await findReports(settings.test_reports, workspace);
    const baselinePaths = await findReports(settings.baseline_test_reports, workspace);
    const paths = matched.filter((path) => !baselinePaths.includes(path));
    const problems = settings.test_reports.some((glob) => settings.baseline_test_reports.includes(glob))
        ? [SAME_FILES]
        : [];
    const baseline = baselinePaths.length ? new Baseline() : undefined;
    for (const path of baselinePaths) {
        const name = (0,external_node_path_.relative)(workspace, path);
        problems.push(...(await readReport(path, name, (found) => baseline?.addEarlier(found, name))));
    }
    const reports = [];
    for (const path of paths) {
        const name = (0,external_node_path_.relative)(workspace, path);
        const report = {
            path,
            name,
            passed: 0,
            skipped: 0,
            failed: (0,lists/* sample */.XM)([]),
            flaky: (0,lists/* sample */.XM)([]),
            retried: (0,lists/* sample */.XM)([])
        };
        const onCase = (found) => {
            countInto(report, found);
            baseline?.addLater(found);
        };
        problems.push(...(await readReport(path, name, onCase)));
        reports.push(report);
    }
    // With no later report, or a broken one, every test would seem lost.
    return { reports, baselinePaths, lost: baseline && paths.length && !problems.length ? baseline.lost() : [], problems };
}
async function findReports(globs, workspace) {
    // A path is taken as it stands before it is taken as a glob, since it may hold brackets.
    const isFile = (path) => (0,files/* sizeOf */.$d)((0,external_node_path_.resolve)(workspace, path)) !== undefined;
    const patterns = globs.filter((path) => !isFile(path)).map(inputs_globs/* normalizeGlob */.er);
    const ignore = ['.git', 'node_modules']
        .filter((folder) => !patterns.some((pattern) => pattern.includes(folder)))
        .map((folder) => `**/${folder}/**`);
    const matched = patterns.length
        ? await (0,dist/* glob */.TI)(patterns, { cwd: workspace, dot: true, absolute: true, expandDirectories: false, ignore })
        : [];
    return [...new Set([...globs.filter(isFile), ...matched].map((path) => (0,external_node_path_.resolve)(workspace, path)))].sort();
}


/***/ })

};
;