// What particular runners mean by their JUnit XML, which has no standard.
import type { CaseElement } from './test-case.js'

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

/** Node's failing todo test and PHPUnit's risky test are written as failures, and fail no run. */
export const isExcused = ({ failure, skipped }: CaseElement): boolean =>
  skipped?.type === 'todo' || /PHPUnit.Framework.RiskyTest/.test(failure?.type ?? '')

/** Why a case that is written as skipped is one that the run failed to finish. */
export function whyUnfinished({ attributes, suites, skipped, hasSkipProperty }: CaseElement): string | undefined {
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
export function isStandIn(element: CaseElement): boolean {
  const { name = '', classname } = element.attributes
  return (
    STAND_IN_NAME.test(name) ||
    (SCRIPT.test(name) && (isFromNode(element) || classname === name)) ||
    classname === 'Test suite failed to run' ||
    element.failure?.message === 'collection failure'
  )
}
