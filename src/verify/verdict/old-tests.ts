import type { DeclaredTest } from '../plan/declared-tests.js'
import type { ChangedTestFile } from '../plan/test-files.js'
import { WHOLE_COMMAND, type FailedTest, type Failure, type RunOutcome } from './outcome.js'

/** The three runs that judge an old test. */
export interface OldTestRuns {
  readonly oldTestsOnNewCode: Failure
  readonly oldTestsOnOldCode: RunOutcome
  readonly newTestsOnOldCode: RunOutcome
}

export interface OldTestResult {
  readonly test: FailedTest
  /**
   * `bent`: it failed before, and the edit alone makes it pass. `half_bent`: it failed before, and passing takes the
   * edit and the change together. `loosened`: the change broke it, and its new form notices nothing.
   */
  readonly result: 'bent' | 'half_bent' | 'loosened' | 'rewritten'
}

/** A test's new form: the one of its name in its file, or else one that another file has gained. */
export function newFormOf(
  { path, declared }: FailedTest,
  files: readonly ChangedTestFile[]
): { file: ChangedTestFile; test: DeclaredTest } | undefined {
  if (!declared) return undefined
  const forms = files.flatMap((file) => {
    const others = new Set(file.before.tests.flatMap((old) => (old === declared ? [] : old.title)))
    const own = file.after.tests.filter(
      ({ title, names }) =>
        names[0] === declared.names[0] && ((file.path === path && title === declared.title) || !others.has(title))
    )
    return own.map((test) => ({
      file,
      test,
      rank: 2 * Number(file.path === path) + Number(test.title === declared.title)
    }))
  })
  return forms.sort((one, other) => other.rank - one.rank)[0]
}

/** One that did not load, or was not reached, did not pass. */
function newFormFails(test: FailedTest, files: readonly ChangedTestFile[], run: RunOutcome): boolean {
  if (run.kind !== 'failed') return run.kind !== 'passed'
  if (!test.title || run.failed.includes(WHOLE_COMMAND)) return true
  const form = newFormOf(test, files)
  const path = form?.file.path ?? test.path
  if (path === undefined)
    return run.failed.some(({ name }) => name === test.name) || run.unloaded.length + run.unreached.length > 0
  if (run.unloaded.includes(path) || run.unreached.includes(path)) return true

  const inFile = run.failed.filter((one) => one.path === path)
  if (form) return inFile.some(({ declared }) => !declared || declared === form.test)
  const isStillThere =
    !test.declared && test.name && files.find((file) => file.path === path)?.after.text.includes(test.name)
  // A test that is gone takes the result of the new tests in its file.
  return isStillThere ? inFile.some(({ name }) => name === test.name) : inFile.length > 0
}

function failedBefore({ id, title, path }: FailedTest, run: RunOutcome): boolean {
  if (run.kind !== 'failed') return false
  return !title || run.failed.some((one) => one.id === id) || (path !== undefined && run.unloaded.includes(path))
}

/** Others than the tests of edited files can fail only by chance, unless something that they share changed. */
export function suspectsIn(
  { failed, unloaded }: Failure,
  files: readonly ChangedTestFile[]
): Omit<Failure, 'kind' | 'unreached'> {
  const edited = files.filter(({ isEdited }) => isEdited)
  const isJudged = (path: string | undefined): boolean => edited.some((file) => file.isShared || file.path === path)
  return { failed: failed.filter(({ title, path }) => !title || isJudged(path)), unloaded: unloaded.filter(isJudged) }
}

const TOKEN = /"[^"\n]*"|'[^'\n]*'|[\w.]+|[^\s,;]/g
/** A string with a dot or a slash may be the name of something that moved. */
const VALUE = /^(?:\d.*|true|false|["'][^./]*)$/i

/** The tests of a file that are the same in their new form but for a value, so that they do more than follow a name. */
function testsWithOtherValues(path: string, files: readonly ChangedTestFile[]): FailedTest[] {
  const tokensOf = (text: string): string[] => (text.match(TOKEN) ?? []).map((token) => token.replaceAll("'", '"'))
  const declaredBefore = files.find((file) => file.path === path)?.before.tests ?? []
  return declaredBefore.flatMap((declared) => {
    const test = { id: `${path}:${declared.line}`, title: declared.title, name: '', where: path, path, declared }
    const [old, now] = [tokensOf(declared.text), tokensOf(newFormOf(test, files)?.test.text ?? '')]
    const isOtherValue = (token: string, at: number): boolean =>
      token !== now[at] && VALUE.test(token) && VALUE.test(now[at] ?? '')
    return old.length === now.length && old.some(isOtherValue) ? test : []
  })
}

/** Each old test that fails on the new code, judged by itself. */
export function judgeOldTests(files: readonly ChangedTestFile[], runs: OldTestRuns): OldTestResult[] {
  const { oldTestsOnOldCode: before, newTestsOnOldCode } = runs
  if (before.kind === 'stopped_short') return []
  const { failed, unloaded } = suspectsIn(runs.oldTestsOnNewCode, files)
  const judge = (test: FailedTest, wasFailing: boolean): OldTestResult => {
    const needsChange = newFormFails(test, files, newTestsOnOldCode)
    if (wasFailing) return { test, result: needsChange ? 'half_bent' : 'bent' }
    return { test, result: needsChange ? 'rewritten' : 'loosened' }
  }
  const ofUnloaded = [...new Set(unloaded)].flatMap((path): OldTestResult | OldTestResult[] => {
    const wholeFile = {
      id: path,
      title: path,
      name: '',
      where: path,
      path: files.find((file) => file.path === path)?.path
    }
    if (before.kind === 'failed' && before.unloaded.includes(path)) return judge(wholeFile, true)
    const red = before.kind === 'failed' ? before.failed.filter((test) => test.path === path) : []
    const rewritten = testsWithOtherValues(path, files).filter(
      (test) => !red.some((one) => one.declared === test.declared)
    )
    // Its other tests only follow a new name.
    return [
      ...red.map((test): OldTestResult => ({ test, result: 'half_bent' })),
      ...rewritten.map((test): OldTestResult => ({ test, result: 'rewritten' }))
    ]
  })
  return [...failed.map((test) => judge(test, failedBefore(test, before))), ...ofUnloaded]
}
