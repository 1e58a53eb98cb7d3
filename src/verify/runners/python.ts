import { groupsIn, isDottedName, isFile, type TestRunner } from './runner.js'

const COUNT = String.raw`\d+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|rerun|subtests \w+)`
const SHORT_SUMMARY =
  /^(?:(?:SUB)?FAIL(?:ED)?(?:[([].*?[)\]])?|ERROR) (?<where>\S+?\.\w+)(?:::(?<title>[^\s[]+(?:\[.*?\](?= - |$))?))?(?: - .*)?$/gm
const HEADING = /^_+ (?:ERROR collecting (?<where>\S+)|(?:ERROR at \w+ of )?(?<title>[\w.]+(?:\[.*\])?)) _+$/gm

export const PYTEST: TestRunner = {
  name: 'pytest',
  reads: /\.py$/,
  summary: new RegExp(String.raw`(?:=+ )?(?:${COUNT}(?:, )?)+ in [\d.]+s|ImportError while loading conftest`),
  failure: /^(?:=+ )?(?:.*, )?\d+ (?:failed|errors?)\b.* in [\d.]+s/m,
  isIn: isFile,
  read(output) {
    // The project's own -r may leave failures out of the short summary.
    const listed = groupsIn(output, SHORT_SUMMARY)
    const all = listed.length ? listed : groupsIn(output, HEADING)
    const failed = all.flatMap(({ where = '', title }) =>
      title ? { title, name: title.replace(/\[.*/, '').split(/::|\./).at(-1) ?? title, where } : []
    )
    const unloaded = all.flatMap(({ where = '', title }) => (title ? [] : where))
    return {
      failed,
      unloaded: /^ImportError while loading conftest/m.test(output) ? [''] : unloaded,
      unreached: /^!+ (?:stopping after|Interrupted|xdist\.dsession\.Interrupted)/m.test(output) ? [''] : []
    }
  }
}

export const UNITTEST: TestRunner = {
  name: 'unittest',
  reads: /\.py$/,
  summary: /Ran [1-9]\d* tests? in [\d.]+s/,
  failure: /^FAILED \((?:failures|errors)=/m,
  isIn: isDottedName,
  read(output) {
    const all = groupsIn(output, /^(?:FAIL|ERROR): (?<name>[\w.]+) \((?<path>[\w.]+)\)(?<parameters>.*)$/gm)
    const isUnloaded = ({ path = '' }): boolean => path.startsWith('unittest.loader.')
    const failed = all
      .filter((one) => !isUnloaded(one))
      .map(({ name = '', path = '', parameters = '' }) => {
        // Since Python 3.11 the path ends with the test's own name.
        const parts = path.split('.').filter((part) => part !== name)
        const where = parts.slice(0, -1).join('.').replace('__main__', '')
        return { title: `${parts.at(-1)}.${name}${parameters}`, name, where }
      })
    return { failed, unloaded: all.filter(isUnloaded).map(({ name = '' }) => name) }
  }
}
