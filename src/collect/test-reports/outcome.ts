import { caseIdOf, nameOf } from './identity.js'
import { isExcused, isStandIn, whyUnfinished } from './runners.js'
import type { Attributes, CaseElement, TestCase } from './test-case.js'

const FAILED_STATUS =
  /^(?:fail(?:ed|ure)?|error(?:ed)?|broken|aborted|crashed|interrupted|cancell?ed|timed?[ _-]?out)$/i
const SKIPPED_STATUS = /^(?:not[ _-]?run|disabled|skip(?:ped)?|ignored|pending|todo|untested|suppressed)$/i

const says = ({ status, result }: Attributes, word: RegExp): boolean =>
  (status !== undefined && word.test(status)) || (result !== undefined && word.test(result))

/** A sign that the run failed or did not finish, where no test shows it. */
export const signOfFailure = (name: string): TestCase => ({ id: name, name, result: 'failed', notATest: true })

/** What one `testcase` element says, taken alone. */
export function outcomeOf(element: CaseElement): TestCase {
  const { attributes, failure, skipped, wasRetried } = element
  // pytest names a case when its test ends.
  if (attributes.name === undefined || !(attributes.name || attributes.classname))
    return signOfFailure('a test without a name (the run was interrupted)')

  const id = caseIdOf(element)
  const name = nameOf(element)
  if (failure ? !isExcused(element) : says(attributes, FAILED_STATUS))
    return { id, name, result: 'failed', ...(isStandIn(element) && { notATest: true }) }
  const cause = whyUnfinished(element)
  if (cause) return { id, name: `${name} (${cause})`, result: 'failed' }
  if (failure || skipped || says(attributes, SKIPPED_STATUS)) return { id, name, result: 'skipped' }
  return wasRetried ? { id, name, result: 'passed', retried: true } : { id, name, result: 'passed' }
}
