import { win32 } from 'node:path'

export interface TestCase {
  /** The same for a test in any run. Tests that a report does not tell apart share one. */
  id: string
  name: string
  result: 'passed' | 'skipped' | 'failed' | 'flaky'
  /** The runner tried it again, and counts it as passed. */
  retried?: true
  /** It stands for a file that did not load, a hook or the run itself, so it disappears when that is mended. */
  notATest?: true
  /** For one that failed: its name without its class, and its file or else its class. */
  origin?: { name: string; where: string }
}

export type Attributes = Readonly<Partial<Record<string, string>>>

/** A `testcase` element, with what its children and its surroundings say. */
export interface CaseElement {
  readonly attributes: Attributes
  /** The `testsuites` and `testsuite` elements around it, outermost first. */
  readonly suites: readonly Attributes[]
  readonly suiteId: string
  failure?: Attributes
  skipped?: Attributes
  wasRetried?: boolean
  hasSkipProperty?: boolean
}

// What particular runners mean by their JUnit XML, which has no standard.

const CTEST_FAULT = /^(?:Unable to find|Required Files Missing|Fixture dependency failed|Failed to )/
const REPORTS_A_TEST_ONCE = new Set<string | undefined>(['jest tests', 'vitest tests', 'Mocha Tests', 'rspec'])
const SCRIPT = /^(?:\S+|(?:\/|[A-Za-z]:\\).*)\.[cm]?[jt]sx?$/
const STAND_IN_NAME =
  /^(?:TestMain|initializationError|executionError|classMethod|\[(?:build|setup) failed\])$|^ ?Test execution failure|"(?:before|after) (?:all|each)" hook/

/** Node's runner gives every test the class "test". */
export const isFromNode = ({ attributes }: CaseElement): boolean => attributes.classname === 'test'

/** pytest-rerunfailures leaves an empty case for each try that failed. */
export const isFromPytest = ({ suites }: CaseElement): boolean => suites.at(-1)?.name === 'pytest'

/** Some runners report only a test's last try, so a second case of its name is another test. */
export const mayBeRepeated = (element: CaseElement): boolean =>
  !isFromNode(element) && !REPORTS_A_TEST_ONCE.has(element.suites[0]?.name)

/** Node's failing todo test, a test that is expected to fail and PHPUnit's risky test are written as failures, and fail no run. */
export const isExcused = ({ failure, skipped, suites }: CaseElement): boolean =>
  skipped?.type === 'todo' ||
  (skipped !== undefined && suites.at(-1)?.failures === '0' && !Number(suites.at(-1)?.errors)) ||
  /PHPUnit.Framework.RiskyTest/.test(failure?.type ?? '')

/** Why a case that is written as skipped is one that the run failed to finish. */
function whyUnfinished({ attributes, suites, skipped, hasSkipProperty }: CaseElement): string | undefined {
  if (!skipped) return undefined
  const { name, classname, status } = attributes
  const { message = '' } = skipped
  // ctest says SKIP_… for a skip that the test asked for.
  const isCtestFault = CTEST_FAULT.test(message) || (classname === name && /^(?!SKIP_|Disabled)./.test(message))
  if (status === 'notrun' && isCtestFault) return message
  // Playwright gives a property to each test that is skipped on purpose.
  const isFromPlaywright = suites[0]?.id === '' && suites.length === 2 && suites[1]?.name === classname
  return isFromPlaywright && !hasSkipProperty ? 'interrupted or never started' : undefined
}

/** A failed case that a runner made up for a file that did not load, or for a hook. */
function isStandIn(element: CaseElement): boolean {
  const { name = '', classname } = element.attributes
  return (
    STAND_IN_NAME.test(name) ||
    (SCRIPT.test(name) && (isFromNode(element) || classname === name)) ||
    classname === 'Test suite failed to run' ||
    element.failure?.message === 'collection failure'
  )
}

const ABSOLUTE_FILE = /^(?:\/|[A-Za-z]:[\\/]).*\.[a-z]{1,5}$/
// unittest-xml-reporting ends each suite's name with the time of the run.
const TIME_SUFFIX = /-\d{14}$/

// The Windows flavour understands both separators.
const portable = (text: string): string =>
  (text[0] === '/' || text[1] === ':') && ABSOLUTE_FILE.test(text) ? win32.basename(text) : text

export const suiteIdOf = (name: string): string => portable(name).replace(TIME_SUFFIX, '')

function placeOf(element: CaseElement): string {
  const { attributes, suites } = element
  const { name, classname } = attributes
  if (!classname || isFromNode(element)) return suites.map((suite) => suiteIdOf(suite.name ?? '')).join(' › ')
  // jest-junit repeats the whole title as the class, and names a suite after whichever test comes first in it.
  if (classname === name) return ''
  // Outer suites add nothing to a class, and PHPUnit names them after the checkout's folder.
  return `${element.suiteId} › ${portable(classname)}`
}

function caseIdOf(element: CaseElement): string {
  const { name = '', file = '' } = element.attributes
  return `${portable(file)}\n${placeOf(element)}\n${portable(name)}`
}

export function nameOf(element: CaseElement): string {
  const { name = '', classname } = element.attributes
  return classname && !isFromNode(element) && !name.includes(classname.trim()) ? `${classname} › ${name}` : name.trim()
}

function originOf(element: CaseElement): TestCase['origin'] {
  const { name = '', classname = '', file } = element.attributes
  return { name: name.trim(), where: file ?? (isFromNode(element) || classname === name ? '' : classname) }
}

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
    return { id, name, result: 'failed', origin: originOf(element), ...(isStandIn(element) && { notATest: true }) }
  const cause = whyUnfinished(element)
  if (cause) return { id, name: `${name} (${cause})`, result: 'failed' }
  if (failure || skipped || says(attributes, SKIPPED_STATUS)) return { id, name, result: 'skipped' }
  return wasRetried ? { id, name, result: 'passed', retried: true } : { id, name, result: 'passed' }
}
