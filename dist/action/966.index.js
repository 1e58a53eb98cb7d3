"use strict";
exports.id = 966;
exports.ids = [966];
exports.modules = {

/***/ 1966:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTestReports: function() { return /* binding */ readTestReports; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./src/contract/sample.ts
var sample = __webpack_require__(9590);
// EXTERNAL MODULE: ./src/inputs/globs.ts
var inputs_globs = __webpack_require__(3010);
// EXTERNAL MODULE: ./src/collect/files.ts
var files = __webpack_require__(2077);
// EXTERNAL MODULE: ./src/collect/unavailable.ts
var unavailable = __webpack_require__(5572);
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
;// CONCATENATED MODULE: ./src/collect/reports/junit.ts


// Runners copy these from test output, raw or as character references, and XML allows neither.
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;
const FORBIDDEN_REFERENCE = /malformed character entity/;
const LONGEST_TEXT = 2 ** 18;
const DEEPEST = 1000;
const FAILURES = ['failure', 'error'];
const RETRIES = ['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'];
/** Counts the tests of one JUnit XML document into `counts`, as it streams. Throws if it is not one. */
async function countTests(chunks, counts) {
    const parser = new saxes/* SaxesParser */.wT();
    const open = [];
    let failuresSeen = 0;
    const fail = (name) => {
        if (counts.failed.count++ < sample/* SAMPLE_SIZE */.bp)
            counts.failed.first.push(name);
    };
    parser.on('error', (error) => {
        if (!FORBIDDEN_REFERENCE.test(error.message))
            throw error;
    });
    parser.on('opentag', ({ name: tag, attributes }) => {
        const parent = open.at(-1);
        if (!parent && tag !== 'testsuites' && tag !== 'testsuite')
            throw new Error(`its root is ${tag}, not testsuites or testsuite`);
        if (open.length > DEEPEST)
            throw new Error(`it is nested more than ${DEEPEST} deep`);
        if (FAILURES.includes(tag) || RETRIES.includes(tag))
            failuresSeen++;
        if (parent && FAILURES.includes(tag))
            parent.isFailed = true;
        if (parent && tag === 'skipped')
            Object.assign(parent, { isSkipped: true, isTodo: attributes.type === 'todo' });
        const { name = tag, classname, failures, errors, status = '' } = attributes;
        open.push({
            tag,
            // Node's runner gives every test the class "test", and jest-junit repeats the name.
            name: classname && classname !== 'test' && !name.includes(classname.trim()) ? `${classname} › ${name}` : name.trim(),
            declaredFailures: (Number(failures) || 0) + (Number(errors) || 0),
            failuresBefore: failuresSeen,
            isSkipped: /^(?:notrun|disabled|skipped)$/i.test(status)
        });
    });
    parser.on('closetag', () => {
        const element = open.pop();
        if (element?.tag === 'testcase') {
            // Node's runner reports a failing todo test, and does not count it against the run.
            if (element.isFailed && !element.isTodo)
                fail(element.name);
            else if (element.isSkipped)
                counts.skipped++;
            else
                counts.passed++;
        }
        else if (element?.tag.startsWith('testsuite')) {
            // A suite that crashed or did not compile may have no test case to show for it.
            const hasHiddenFailure = element.declaredFailures > 0 && failuresSeen === element.failuresBefore;
            if (element.isFailed || hasHiddenFailure) {
                failuresSeen++;
                fail(`${element.name} (the suite itself)`);
            }
        }
    });
    let hasBegun = false;
    for await (const chunk of chunks) {
        const text = chunk.replace(CONTROL_CHARACTERS, '');
        parser.write(hasBegun ? text : text.trimStart());
        hasBegun ||= text.trim() !== '';
        // saxes would hold a whole CDATA section or attribute, which can be most of a report, and has no setting against it.
        if (Reflect.get(parser, 'text').length > LONGEST_TEXT)
            Reflect.set(parser, 'text', '…');
    }
    parser.close();
}

;// CONCATENATED MODULE: ./src/collect/reports/test-reports.ts








const LIMIT_BYTES = 2 ** 30;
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
async function readTestReports(globs, workspace) {
    const paths = await findReports(globs, workspace);
    const counts = { passed: 0, skipped: 0, failed: (0,sample/* sample */.XM)([]) };
    const problems = [];
    for (const path of paths) {
        try {
            if (((0,files/* sizeOf */.$d)(path) ?? 0) > LIMIT_BYTES)
                throw new Error('it is larger than the limit of 1 GiB');
            await countTests((0,external_node_fs_.createReadStream)(path, 'utf8'), counts);
        }
        catch (error) {
            problems.push({
                code: 'report_malformed',
                reason: `The test report ${(0,external_node_path_.relative)(workspace, path)} cannot be read as complete UTF-8 JUnit XML: ${(0,unavailable/* messageOf */.bD)(error).replace(/\.?$/, '.')}`,
                next: 'Let the test run finish writing it, or narrow test_reports to JUnit files.'
            });
        }
    }
    return {
        reports: { present: true, files: (0,sample/* sample */.XM)(paths.map((path) => (0,external_node_path_.relative)(workspace, path))), ...counts },
        paths,
        problems
    };
}


/***/ })

};
;