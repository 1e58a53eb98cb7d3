import { groupsIn, isFile, type NamedTest, type TestRunner } from './runner.js'

const SCRIPT = /\.[cm]?[jt]sx?$/
const FILE = String.raw`(?<where>\S+\.[cm]?[jt]sx?)`

export const JEST: TestRunner = {
  name: 'Jest',
  reads: SCRIPT,
  summary: /Test Suites: +\d+ (?:failed|passed|skipped)/,
  failure: /^Test Suites: +\d+ failed/m,
  isIn: isFile,
  read(output) {
    const [failed, unloaded]: [NamedTest[], string[]] = [[], []]
    let file: string | undefined
    const lines = new RegExp(String.raw`^ ?(?<result>FAIL|PASS) (?:.* )?${FILE}|^ {2}● (?<title>.+)`, 'gm')
    for (const { result, where, title } of groupsIn(output, lines)) {
      if (result) file = result === 'FAIL' ? where : undefined
      if (!file || !title || title === 'Console') continue
      if (title === 'Test suite failed to run') unloaded.push(file)
      else failed.push({ title, name: title.split(' › ').at(-1) ?? title, where: file })
    }
    return { failed, unloaded }
  }
}

export const VITEST: TestRunner = {
  name: 'Vitest',
  reads: SCRIPT,
  summary: / ?Test Files {2}\d+ (?:failed|passed)/,
  failure: /^ *(?:Test Files {2}\d+ failed|Errors {2}\d+ errors?)/m,
  isIn: isFile,
  read(output) {
    const lines = groupsIn(
      output,
      new RegExp(String.raw`^ ?FAIL +(?:[^>\n]*? )?${FILE}(?::\d+)?(?: \[ .*| > (?<title>.+))?$`, 'gm')
    )
    return {
      failed: lines.flatMap(({ where = '', title }) =>
        title ? { title, name: title.split(' > ').at(-1) ?? title, where } : []
      ),
      unloaded: lines.flatMap(({ where = '', title }) => (title ? [] : where))
    }
  }
}

export const MOCHA: TestRunner = {
  name: 'Mocha',
  reads: SCRIPT,
  summary: / {2}\d+ passing \(\d| ?Exception during run: /,
  failure: /^ {2}\d+ failing$/m,
  isIn: isFile,
  read(output) {
    // One file that does not load ends the run before any test, and its name is not said.
    if (/^ ?Exception during run: /m.test(output)) return { failed: [], unloaded: [''] }
    const lists = output.split(/^ {2}\d+ failing$/m).slice(1)
    const entries = lists.flatMap((list) => groupsIn(list, /^ {2}\d+\) (?<lines>(?:.*[^:\n]\n(?= {7})){0,20}.*):$/gm))
    const failed = entries.map(({ lines = '' }) => {
      const names = lines.split(/\n +/)
      return { title: names.join(' › '), name: names.at(-1) ?? '', where: '' }
    })
    return { failed }
  }
}

const PLACE = String.raw`(?<where>.+?):(?<line>\d+):\d+`
const TAP_FAILURE = new RegExp(
  String.raw`^ *not ok \d+ - (?<title>.+)\n *---\n(?: +(?:duration_ms|type): .*\n)*(?: +location: '${PLACE}'\n)?(?! +(?:duration_ms|type|location):| +failureType: 'subtestsFailed')`,
  'gm'
)
const SPEC_FAILURE = new RegExp(String.raw`^test at ${PLACE}\n✖ (?<title>.+?)(?: \([\d.]+ms\))?$`, 'gm')

export const NODE_TEST: TestRunner = {
  name: 'node:test',
  reads: SCRIPT,
  summary: /[#ℹ] tests [1-9]/,
  failure: /^[#ℹ] (?:fail|cancelled) [1-9]/m,
  isIn: (where, path) => isFile(where.replaceAll('\\\\', '/'), path),
  read(output) {
    const all = [...groupsIn(output, TAP_FAILURE), ...groupsIn(output, SPEC_FAILURE)]
      .filter(({ title = '' }) => !/ # TODO\b/.test(title))
      .map(({ title = '', where = '', line }) => {
        const name = title.replace(/\\([\\#])/g, '$1')
        return { title: name, name, where, line: line ? Number(line) : undefined }
      })
    // A file that fails outside any test is listed as a test of its own name.
    const isWholeFile = ({ name, where }: NamedTest): boolean => SCRIPT.test(name) && (!where || isFile(name, where))
    return {
      failed: all.filter((test) => !isWholeFile(test)),
      unloaded: all.filter(isWholeFile).map(({ name }) => name)
    }
  }
}
