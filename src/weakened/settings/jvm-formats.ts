import { SaxesParser } from 'saxes'
import type { Leaf } from './formats.js'

/** A value that only names a property or a variable of the same file stands as that one's value. */
function resolved(leaves: readonly Leaf[], isDefinition: (keys: readonly string[]) => boolean): Leaf[] {
  const values = new Map(leaves.flatMap(([keys, value]) => (isDefinition(keys) ? [[keys.at(-1), value]] : [])))
  return leaves.map(([keys, value]) => [
    keys,
    values.get(/^(?:\$\{)?([\w.-]+?)(?:\}|\.toBigDecimal.*)?$/.exec(value)?.[1]) ?? value
  ])
}

/** A plugin goes by its `artifactId`. */
export function xmlLeaves(source: string): Leaf[] {
  const [parser, keys, leaves] = [new SaxesParser(), [] as string[], [] as Leaf[]]
  parser.on('opentag', ({ name }) => void keys.push(name))
  parser.on('closetag', () => void keys.pop())
  parser.on('text', (text) => {
    if (keys.at(-1) === 'artifactId' && keys.at(-2) === 'plugin') keys.splice(-2, 1, text.trim())
    if (text.trim()) leaves.push([[...keys], text.trim()])
  })
  parser.write(source.trimStart()).close()
  return resolved(leaves, (keys) => keys.length === 3 && keys[1] === 'properties')
}

const TASK_BY_NAME = /^\s*tasks(?:\.\w+(?:<\w+>)?\(|\[)["'](\w+)["'][)\]](?:\.get\(\))?(?=\.)/

/** There is no grammar for Groovy or Kotlin here. Blocks give the keys, and a statement starts with its name. */
export function gradleLeaves(source: string): Leaf[] {
  const keys: string[] = []
  const tokens = source.matchAll(
    /\/\/.*|\/\*[^]*?\*\/|(?<text>(?:"[^"\n]*"|'[^'\n]*'|[^{};\n/]|\/(?![/*]))*)(?<end>[{};\n]|$)?/g
  )
  const all = [...tokens].flatMap(({ groups: { text = '', end } = {} }): Leaf[] => {
    const [, name, value = ''] =
      /^\s*(?:(?:const |private )*(?:def|val|var) )?([\w.]*?\w)(?:\.set)?\b(?!\.)[\s=(]*(.*)/.exec(
        text.replace(TASK_BY_NAME, '$1')
      ) ?? []
    const items = value.match(/(?<=["'])[^"',]+(?=["'])/g) ?? [
      value
        .replace(/^(?:new )?(?:java\.math\.)?BigDecimal(?:\.valueOf)?\(|[)\s]+$/g, '')
        .replace(/^BigDecimal\.ZERO$/, '0')
    ]
    // `useJUnitPlatform { … }` is a call with options.
    const isStatement = end !== '{' || /^use[A-Z]/.test(name ?? '')
    const leaves = name && isStatement ? items.map((item): Leaf => [[...keys, ...name.split('.')], item]) : []
    if (end === '{') keys.push(text.trim())
    if (end === '}') keys.pop()
    return leaves
  })
  return resolved(all, (keys) => keys.length === 1 || (keys.length === 2 && keys[0] === 'ext'))
}
