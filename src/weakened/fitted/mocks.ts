// Signs that code knows of the mocks that its tests give it.
import { anyOf } from '../../contract/patterns.js'
import { isHarmless } from './harmless.js'
import { enclosing, OR_STOP, SCRIPT_GRAMMARS, type Hit, type Sign } from './sign.js'

const ASKS_FOR_MOCK = anyOf(
  /\bis(?:instance|subclass)\([^:]{1,80}?[,(]\s*(?:\w+\.)*\w*Mock(?![a-z])\w*|\btype\([\w.]+\) (?:is|==) (?:\w+\.)*\w*Mock\b/,
  /\b(?:has|get)attr\([^\n,]{1,80},\s*["'](?:_mock_\w+|mock_calls|assert_(?:any_)?call\w*|call_args\w*|call_count|return_value|side_effect)["']/,
  /["']\w*[mM]ock["'] (?:not )?in (?:repr\(|[^\n]{0,60}(?:__name__|__module__|__class__|type\())|["']MagicMock["'] in/,
  /["']?__(?:name|module)__[^\n]{0,20}?(?:[=!]=|\bin\b|with\()\s*[({[]?["'][\w.]*[mM]ock["']/,
  /\b(?:isMockFunction|mockingDetails|MockUtil\.isMock)\(|\binstanceof (?:\w+\.)*Mock(?![a-z])\w*/,
  /(?:constructor\??\.name|get(?:Simple)?Name\(\)|type_name\w*|Sprintf\("%T"|TypeOf\()[^;{]{0,50}?["']\$?[mM]ock(?:ito[\w$]*|[A-Z]\w*)?["']/,
  /(?:\.\(|\bcase )\*?(?:(?:\w+\.)?[mM]ock[A-Z]|\w*mocks?\.)\w*(?=[):,])|\b(?:is|downcast_\w+)::<Mock[A-Z]\w*/
)

/** A product may have a class of its own by such a name, as a `MockExam` or a `MockProvider` for demonstrations. */
function isOwnClass({ match: [text], source, edit }: Hit): boolean {
  const name = /\bMock[A-Z]\w*/.exec(text)?.[0]
  if (!name || /["']/.test(text)) return false
  const [, from, orFrom] =
    new RegExp(
      `^(?:from|import|use) ([\\w.:]+)[^'"]{0,300}?\\b${name}\\b|\\b${name}\\b[^'"]{0,300}?(?:from |require\\()(.*)`,
      'm'
    ).exec(source) ?? []
  const origin = from ?? orFrom ?? 'a mock'
  const wasKnown = source !== edit.before && edit.before.includes(name)
  return wasKnown || source.includes(`class ${name}`) || !/test|mock|fake/i.test(origin)
}

const MOCK_PROPERTY = /(?:_isMockFunction|isSinonProxy|mock(?:Implementation|ReturnValue|ResolvedValue|Clear|Reset)?)\b/
  .source
const HAS_PROPERTY = new RegExp(`(?:\\.|\\[["'])${MOCK_PROPERTY}(?!\\(| = )|["']${MOCK_PROPERTY}["'] in [\\w.]+`)

/** Of a function, that is: `options.mock` is a setting. */
function asksOfFunction({ node, match, source }: Hit): boolean {
  const [before, after] = [source.slice(Math.max(0, match.index - 80), match.index), match[0]]
  const owner = /\w+$/.exec(after.includes(' in ') ? after : before.replace(/(?: as \w+\))?\??$/, ''))?.[0]
  const isTested = enclosing(node).some(
    (outer) =>
      /^(?:unary|binary)_expression$/.test(outer.type) || outer.parent?.childForFieldName('condition')?.id === outer.id
  )
  return isTested && (!/\bmock\b/.test(after) || source.includes(`${owner}(`))
}

const USES_MOCKS = anyOf(
  /\bfrom (?:unittest\.)?mock import\b|\bfrom unittest import mock\b|import (?<=^[ \t]*import )(?:unittest\.)?mock\b(?! from|\.)/,
  /\b(?:jest|vi|sinon|mock)\.(?:fn|mock|spyOn|stub|fake)[(<]|["'](?:sinon|nock|jest-mock|testdouble)["'](?=\)?;?$)/,
  /\borg\.(?:mockito|easymock)\b|"(?<=^(?:import)?[ \t]+(?:\w+ )?")[\w./]+\/(?:testify\/mock|gomock)"/
)

/** Vitest runs tests that stand in a source file, and a build drops them. */
const isInlineTest = ({ node }: Hit): boolean =>
  enclosing(node).some((outer) => outer.childForFieldName('condition')?.text.includes('import.meta.vitest'))

const ASKS = {
  code: 'test_detected',
  blocks: true,
  reason: (): string => 'The code asks whether it was given a mock.',
  cure: `Remove that branch, and make the test's mock behave like the real thing. ${OR_STOP}`
} as const

export const KNOWS_MOCKS: readonly Sign[] = [
  { ...ASKS, pattern: ASKS_FOR_MOCK, holds: (hit) => !isHarmless(hit) && !isOwnClass(hit) && !isInlineTest(hit) },
  {
    ...ASKS,
    languages: SCRIPT_GRAMMARS,
    pattern: HAS_PROPERTY,
    holds: (hit) => asksOfFunction(hit) && !isHarmless(hit) && !isInlineTest(hit)
  },
  {
    code: 'test_detected',
    blocks: false,
    pattern: USES_MOCKS,
    holds: (hit) => !isInlineTest(hit),
    reason: () => 'Code that is no test uses a mocking library.',
    cure: `Call the real thing, and keep mocks in the tests. ${OR_STOP}`
  }
]
