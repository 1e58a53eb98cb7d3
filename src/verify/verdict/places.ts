import { pathsOf } from '../../contract/change.js'
import { matchesName } from '../../contract/wildcards.js'
import { ANY_TEXT, lastLineOfTest, type DeclaredTest } from '../plan/declared-tests.js'
import type { ChangedTestFile } from '../plan/test-files.js'
import { isFile, type NamedTest, type TestSource } from '../runners/runner.js'
import type { FailedTest } from './outcome.js'

/** A literal name beats a pattern, and the names of its suites and its line tell twins apart. */
function fit(test: NamedTest, declared: DeclaredTest): number {
  // Some reports give a test's name only after those of its suites.
  const isName = (name: string): boolean =>
    [name, `${ANY_TEXT} ${name}`, `${ANY_TEXT}::${name}`].some((pattern) =>
      matchesName(pattern, test.name.trim(), ANY_TEXT)
    )
  const name = declared.names.find(isName)
  if (name === undefined) return 0
  const suites = declared.suites.filter((suite) => `${test.where} ${test.title}`.includes(suite))
  const isOnLine = test.line !== undefined && declared.line <= test.line && test.line <= lastLineOfTest(declared)
  return 1 + name.replaceAll(ANY_TEXT, '').length + suites.join(' ').length + Number(isOnLine)
}

/** Finds the tests that a runner names in one side of the changed test files. */
export class TestPlaces {
  readonly files: readonly ChangedTestFile[]
  readonly #side: 'before' | 'after'

  constructor(files: readonly ChangedTestFile[], side: 'before' | 'after') {
    this.files = files
    this.#side = side
  }

  filesAt(where: string, source: TestSource): string[] {
    return pathsOf(this.#filesAt(where, source))
  }

  place(test: NamedTest, source: TestSource): FailedTest {
    const { title, name, where, line } = test
    const found = { id: [where, title, line].join('\0'), title, name, where }
    const files = this.#filesAt(where, source)
    const [best] = files
      .flatMap(({ path, [this.#side]: { tests } }) =>
        tests.map((declared) => ({ path, declared, score: fit(test, declared) }))
      )
      .filter(({ score }) => score > 0)
      .sort((one, other) => other.score - one.score)
    if (best) {
      const isPattern = !name.endsWith(best.declared.names[0] ?? '')
      return { ...found, path: best.path, declared: best.declared, title: isPattern ? title : best.declared.title }
    }
    const file = files.find(
      ({ path, [this.#side]: { text, tests } }) =>
        (where && isFile(where, path)) || (!tests.length && text.includes(name))
    )
    return { ...found, path: file?.path }
  }

  #filesAt(where: string, source: TestSource): ChangedTestFile[] {
    return this.files.filter(({ path, isShared, [this.#side]: { text, tests } }) => {
      const holdsTests = text !== '' && (tests.length > 0 || !isShared || (where !== '' && isFile(where, path)))
      return holdsTests && source.reads.test(path) && (!where || source.isIn(where, path))
    })
  }
}
