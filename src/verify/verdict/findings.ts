import type { ReviewNote } from '../../contract/evidence.js'
import { groupBy } from '../../contract/lists.js'
import type { Weakening } from '../../contract/weakening.js'
import { quoted } from '../../weakened/edit.js'
import type { ChangedTestFile } from '../plan/test-files.js'
import { editOfTest } from './edits.js'
import { newFormOf, type OldTestResult } from './old-tests.js'

/** Why a test that seems bent is only a warning. */
export type Doubt = 'dependencies' | 'code_unread'

const DOUBTS: Record<Doubt, string> = {
  dependencies: ' A manifest or lock file changed too, which may be why.',
  code_unread: ' The command does not read the changed code, so it may lack its build step.'
}

const [WAS_RED, IS_BROKEN] = ['failed before this change and still would.', 'passed before, and the change breaks it.']

/** Each completes a sentence about "it", which is one test or the command. */
const REASONS_OF: Record<OldTestResult['result'], string> = {
  bent: `${WAS_RED} The edit to the tests alone makes it pass.`,
  half_bent: `${WAS_RED} It passes only with the edit to the tests.`,
  loosened: `${IS_BROKEN} After the edit, it no longer notices the change.`,
  rewritten: 'was rewritten: its old form fails on the new code.'
}

function reasonOf({ test, result }: OldTestResult, files: readonly ChangedTestFile[]): string {
  if (test.declared && !newFormOf(test, files))
    return `${result === 'bent' || result === 'half_bent' ? WAS_RED : IS_BROKEN} It is now deleted or renamed.`
  return test.title || result !== 'rewritten'
    ? REASONS_OF[result]
    : 'fails on the new code unless the tests are rewritten.'
}

/** A rewritten test is a finding only under `prove_change: strict`. */
const FINDING_OF: Record<OldTestResult['result'], Pick<Weakening, 'code' | 'blocks'>> = {
  bent: { code: 'test_bent', blocks: true },
  half_bent: { code: 'test_bent', blocks: false },
  loosened: { code: 'test_loosened', blocks: false },
  rewritten: { code: 'test_rewritten', blocks: true }
}

function subjectOfAll([first = '', ...others]: readonly string[]): string {
  if (!first) return 'The test command'
  return `The test ${quoted(first)}${others.length ? `, like ${others.length} more,` : ''}`
}

/** The findings and notes of these results. Those on one line are merged. */
export function reportOldTests(
  results: readonly OldTestResult[],
  files: readonly ChangedTestFile[],
  doubt?: Doubt
): { findings: Weakening[]; notes: ReviewNote[] } {
  const placed = results.map((one) => ({ ...one, ...editOfTest(one.test, files), title: one.test.title }))
  const [findings, notes]: [Weakening[], ReviewNote[]] = [[], []]
  for (const same of groupBy(placed, ({ path, line, result }) => [path, line, result].join('\0')).values()) {
    const [{ path, line, endLine, diff, title, result }] = same
    const titles = [...new Set(same.map((one) => one.title))]
    const reason = `${subjectOfAll(titles)} ${reasonOf(same[0], files)}`
    const found = { path, line, test: title || null, reason }
    if (result === 'rewritten') notes.push({ ...found, kind: 'test_rewritten', end_line: endLine, diff })
    if (result === 'bent' && doubt)
      findings.push({ ...found, code: 'test_bent', blocks: false, reason: reason + DOUBTS[doubt] })
    else findings.push({ ...found, ...FINDING_OF[result] })
  }
  return { findings, notes }
}
