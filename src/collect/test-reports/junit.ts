import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { SAMPLE_SIZE, type Sample } from '../../contract/sample.js'

export interface TestCounts {
  passed: number
  skipped: number
  failed: Sample<string>
}

// Runners copy these from test output, raw or as character references, and XML allows neither.
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g
const FORBIDDEN_REFERENCE = /malformed character entity/
const LONGEST_TEXT = 2 ** 18
const DEEPEST = 1000

const FAILURES = ['failure', 'error']
const RETRIES = ['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError']

interface Element {
  readonly tag: string
  readonly name: string
  readonly declaredFailures: number
  readonly failuresBefore: number
  isFailed?: boolean
  isSkipped?: boolean
  isTodo?: boolean
}

/** Counts the tests of one JUnit XML document into `counts`, as it streams. Throws if it is not one. */
export async function countTests(chunks: AsyncIterable<string>, counts: TestCounts): Promise<void> {
  const parser = new SaxesParser()
  const open: Element[] = []
  let failuresSeen = 0
  const fail = (name: string): void => {
    if (counts.failed.count++ < SAMPLE_SIZE) counts.failed.first.push(name)
  }

  parser.on('error', (error) => {
    if (!FORBIDDEN_REFERENCE.test(error.message)) throw error
  })
  parser.on('opentag', ({ name: tag, attributes }: SaxesTagPlain) => {
    const parent = open.at(-1)
    if (!parent && tag !== 'testsuites' && tag !== 'testsuite')
      throw new Error(`its root is ${tag}, not testsuites or testsuite`)
    if (open.length > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} deep`)
    if (FAILURES.includes(tag) || RETRIES.includes(tag)) failuresSeen++
    if (parent && FAILURES.includes(tag)) parent.isFailed = true
    if (parent && tag === 'skipped') Object.assign(parent, { isSkipped: true, isTodo: attributes.type === 'todo' })
    const { name = tag, classname, failures, errors, status = '' } = attributes
    open.push({
      tag,
      // Node's runner gives every test the class "test", and jest-junit repeats the name.
      name:
        classname && classname !== 'test' && !name.includes(classname.trim()) ? `${classname} › ${name}` : name.trim(),
      declaredFailures: (Number(failures) || 0) + (Number(errors) || 0),
      failuresBefore: failuresSeen,
      isSkipped: /^(?:notrun|disabled|skipped)$/i.test(status)
    })
  })
  parser.on('closetag', () => {
    const element = open.pop()
    if (element?.tag === 'testcase') {
      // Node's runner reports a failing todo test, and does not count it against the run.
      if (element.isFailed && !element.isTodo) fail(element.name)
      else if (element.isSkipped) counts.skipped++
      else counts.passed++
    } else if (element?.tag.startsWith('testsuite')) {
      // A suite that crashed or did not compile may have no test case to show for it.
      const hasHiddenFailure = element.declaredFailures > 0 && failuresSeen === element.failuresBefore
      if (element.isFailed || hasHiddenFailure) {
        failuresSeen++
        fail(`${element.name} (the suite itself)`)
      }
    }
  })

  let hasBegun = false
  for await (const chunk of chunks) {
    const text = chunk.replace(CONTROL_CHARACTERS, '')
    parser.write(hasBegun ? text : text.trimStart())
    hasBegun ||= text.trim() !== ''
    // saxes would hold a whole CDATA section or attribute, which can be most of a report, and has no setting against it.
    if ((Reflect.get(parser, 'text') as string).length > LONGEST_TEXT) Reflect.set(parser, 'text', '…')
  }
  parser.close()
}
