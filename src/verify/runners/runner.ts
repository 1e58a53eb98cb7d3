/** A test, as its runner names it. */
export interface NamedTest {
  /** With its suites and parameters. */
  readonly title: string
  /** Its own name, without parameters where the runner sets those apart. */
  readonly name: string
  /** Its file, module, class or package. Empty if the runner does not say. */
  readonly where: string
  readonly line?: number
}

/** What a runner says of a run. An empty text among the places stands for all of them. */
export interface RunnerSays {
  readonly failed: readonly NamedTest[]
  readonly unloaded?: readonly string[]
  /** Places where it gave up before every test had run. */
  readonly unreached?: readonly string[]
  /** Only where the run may have ended before other files, and passes are named. */
  readonly passed?: readonly NamedTest[]
}

/** Whatever names tests: a runner's output, or its reports. */
export interface TestSource {
  /** The files whose tests it can name. */
  readonly reads: RegExp
  /** Whether a place that it names may be this file of the repository. */
  isIn(where: string, path: string): boolean
}

/** What one source said, in all the times that a command ran it. */
export interface RunnerReading extends RunnerSays {
  readonly source: TestSource
  /** How often it came to its end. */
  readonly summaries: number
  readonly hasFailure: boolean
}

/** One row of the table of runners. */
export interface TestRunner extends TestSource {
  readonly name: string
  /** The start of the line that it prints once it has run some tests. */
  readonly summary: RegExp
  /** It prints that line for each package, and goes on after a failure. So fewer lines do not mean that it stopped. */
  readonly alwaysGoesOn?: true
  /** It shows that something failed, even under a reporter that names no test. */
  readonly failure: RegExp
  read(output: string): RunnerSays
}

/** The named groups of each match. */
export const groupsIn = (output: string, pattern: RegExp): Partial<Record<string, string>>[] =>
  [...output.matchAll(pattern)].map(({ groups = {} }) => groups)

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '')
const endAlike = (one: string, other: string): boolean =>
  `/${one}`.endsWith(`/${other}`) || `/${other}`.endsWith(`/${one}`)

/** A runner may name a file in full, from a package's folder, or as it was built. */
export function isFile(where: string, path: string): boolean {
  const named = withoutExtension(where.replaceAll('\\', '/').replace(/^(?:\.+\/)+/, ''))
  return [named, named.replace(/^(?:.*\/)?(?:dist|build|out|lib)\//, '')].some((one) =>
    endAlike(one, withoutExtension(path))
  )
}

/** For `shop.PriceTest$Inner` and `tests.test_price`. */
export const isDottedName = (where: string, path: string): boolean =>
  endAlike(where.replace(/\$.*/, '').replaceAll('.', '/'), withoutExtension(path))
