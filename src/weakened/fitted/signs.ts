import { anyOf, fileNamed, folderNamed } from '../../contract/patterns.js'
import { roleOf } from '../../contract/roles.js'
import { grammarOf, kindOf } from '../paths.js'
import { DETECTED } from './detected.js'
import { HARDCODED } from './hardcoded.js'
import type { Sign } from './sign.js'
import { PLANTS_MODULE, STAND_INS } from './stand-ins.js'

const SIGNS: readonly Sign[] = [...STAND_INS, ...DETECTED, ...HARDCODED]
const PATTERNS = new Map(SIGNS.map((sign) => [sign, new RegExp(sign.pattern, 'gm')]))

const NOT_PRODUCT = anyOf(
  folderNamed(/docs?|examples?|samples?|demos?|templates?|exercises?|scripts?|hack|bench(?:es|marks?)?/),
  folderNamed(/dist|build|out|generated|configs?|settings|\w*test(?:ing|ers?)?/),
  /^tools\/|[mM]ock|[fF]ake|[sS]tub|\bspy\b|[tT]est[_-]?(?:[hH]elper|[uU]til)|(?:^|\/)test[_-][^/]*$/,
  fileNamed(/(?:[\w.-]+[._-])?(?:conf(?:ig)?|settings|env|stories|testing|d)\.\w+/)
)

/** Tests, mocks, examples, scripts, settings, and vendored or built code are not. */
export const isProductCode = (path: string): boolean =>
  !NOT_PRODUCT.test(path) && roleOf(path) === 'code' && /other|inline/.test(kindOf(path))

/** Of the tests' own files, only one sign is asked. */
export function signsFor(path: string): Sign[] {
  const grammar = grammarOf(path)
  const signs = !grammar ? [] : isProductCode(path) ? SIGNS : kindOf(path) === 'test' ? [PLANTS_MODULE] : []
  return signs.filter(({ languages }) => languages?.some((one) => one === grammar) ?? true)
}

export const matchesOf = (sign: Sign, text: string): RegExpExecArray[] =>
  sign.needs?.test(text) === false ? [] : [...text.matchAll(PATTERNS.get(sign) ?? sign.pattern)]

/** Whether some changed lines, with those around them, could hold a sign. It spares the parsing of most files. */
export const mayHoldSign = (path: string, excerpt: string): boolean =>
  path.endsWith('go.mod')
    ? excerpt.includes('=> .')
    : signsFor(path).some((sign) => excerpt.search(PATTERNS.get(sign) ?? sign.pattern) >= 0)
