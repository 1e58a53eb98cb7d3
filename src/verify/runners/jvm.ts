import { groupsIn, isDottedName, type NamedTest, type TestRunner } from './runner.js'

const JVM = /\.(?:java|kt|groovy|scala)$/

/** Surefire 3 puts the class before the method, 2 after it, and under JUnit 5 only in the line above. */
const SUREFIRE_LINES =
  /^(?:\[\w+\] )?(?:Tests run: .* in (?<suite>[\w.$]+)$|(?<title>\S.*?)(?: --)? +Time elapsed: [^<,]*(?:,\d[^<]*)?<<< (?:FAILURE|ERROR)!$)/gm
const SUREFIRE_TEST = /^(?:(?<before>[\w.$]+)\.)?(?<name>[\w$]+)(?:(?:\[.*\])?\((?<after>\w+\.[\w.$]+)\)$)?/

export const SUREFIRE: TestRunner = {
  name: 'Surefire',
  reads: JVM,
  summary: /(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/,
  failure: /Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])/,
  isIn: isDottedName,
  read(output) {
    const [failed, unloaded]: [NamedTest[], string[]] = [[], []]
    let current = ''
    for (const { suite, title } of groupsIn(output, SUREFIRE_LINES)) {
      current = suite ?? current
      if (!title || title.startsWith('Tests run')) continue
      const { before, name = title, after } = SUREFIRE_TEST.exec(title)?.groups ?? {}
      if (title === current) unloaded.push(current)
      else failed.push({ title, name, where: before ?? after ?? current })
    }
    return { failed, unloaded }
  }
}

export const GRADLE_TEST: TestRunner = {
  name: 'Gradle',
  reads: JVM,
  summary:
    /> Task (?:\S*:)(?!compile|process)\w*[tT]est(?: UP-TO-DATE| FROM-CACHE)?$|\d+ tests? completed, \d+ failed$/,
  failure: /^\d+ tests? completed, \d+ failed/m,
  isIn: isDottedName,
  read(output) {
    const failed = groupsIn(output, /^(?<suite>\w[^>\n]*) > (?<title>.+) FAILED$/gm).map(
      ({ suite = '', title = '' }) => {
        // A nested class comes before the method, and a case of a parametrised test after it.
        const parts = title.split(' > ')
        const own = parts.find((part) => /^[\w$]+\(/.test(part)) ?? parts.at(-1) ?? title
        return {
          title: `${suite} › ${parts.join(' › ')}`,
          name: own.replace(/[([].*/, ''),
          where: /^[\w.$]+$/.test(suite) ? suite : ''
        }
      }
    )
    return { failed }
  }
}
