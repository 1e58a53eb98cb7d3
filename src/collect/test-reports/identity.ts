import { win32 } from 'node:path'
import { isFromNode } from './runners.js'
import type { CaseElement } from './test-case.js'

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

export function caseIdOf(element: CaseElement): string {
  const { name = '', file = '' } = element.attributes
  return `${portable(file)}\n${placeOf(element)}\n${portable(name)}`
}

export function nameOf(element: CaseElement): string {
  const { name = '', classname } = element.attributes
  return classname && !isFromNode(element) && !name.includes(classname.trim()) ? `${classname} › ${name}` : name.trim()
}
