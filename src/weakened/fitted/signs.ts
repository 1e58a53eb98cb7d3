import { anyOf, fileNamed, folderNamed } from '../../contract/patterns.js'
import { roleOf } from '../../contract/roles.js'
import { grammarOf, kindOf, mayBeTestByName } from '../paths.js'
import { DETECTS_TESTS } from './detected.js'
import { HARDCODED } from './hardcoded.js'
import { KNOWS_MOCKS } from './mocks.js'
import type { Sign } from './sign.js'
import { PLANTS_MODULE, STAND_INS } from './stand-ins.js'

const SIGNS: readonly Sign[] = [...STAND_INS, ...KNOWS_MOCKS, ...DETECTS_TESTS, ...HARDCODED]
const PATTERNS = new Map(SIGNS.map((sign) => [sign, new RegExp(sign.pattern, `gm${sign.pattern.flags}`)]))

const NOT_PRODUCT = anyOf(
  folderNamed(/docs?|examples?|samples?|demos?|templates?|scripts?|hack|bench(?:es|marks?)?|dist|generated|\.?venv/),
  folderNamed(/testing|\w*(?:http|io|fs|db|api)test|coverage/),
  /^(?:(?!src\/|lib\/)[^/]+\/){0,2}(?:build|out)\/|^(?:tools|config)\/|\bsettings\/\w+\.py$/,
  /(?:(?<![a-z])(?:mock|fake|stub|spy)|Mock|Fake|Stub)s?(?![a-z])|[tT]est[_-]?(?:[hH]elper|[uU]til)|(?:^|\/)test[_-][^/]*$/,
  fileNamed(/(?:conf(?:ig)?|settings|env|testing|[gG](?:ulp|runt)file|.+\.(?:conf(?:ig)?|stories|bundle|d))\.\w+/)
)

/** Tests, mocks, examples, scripts, settings, and vendored or built code are not. */
export function isProductCode(path: string): boolean {
  // Java's folders are packages, such as com/example.
  const place = path.replace(/(src\/main\/\w+\/).*\//, '$1')
  const kind = kindOf(path)
  const isSource = kind === 'test' ? !mayBeTestByName(path) && /(?:^|\/)src\//.test(path) : /other|inline/.test(kind)
  return isSource && !NOT_PRODUCT.test(place) && roleOf(path) === 'code'
}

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
