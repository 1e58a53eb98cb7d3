import { basename } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import stripJsonComments from 'strip-json-comments'
import type { Node } from 'web-tree-sitter'
import { unquoted } from '../../syntax/script.js'
import { parseWorkflow, type Workflow } from '../../workflows/parse.js'
import { Remembered } from '../collections.js'
import { allowanceFor, isLong, Unreadable, withinTime, withTree } from '../limits.js'
import { grammarOf } from '../paths.js'
import { gradleLeaves, xmlLeaves } from './jvm-formats.js'

/** One value of a file, and the keys that lead to it. A list gives one for each item. */
export type Leaf = readonly [keys: readonly string[], value: string]

function leavesIn(value: unknown, keys: readonly string[] = []): Leaf[] {
  if (typeof value !== 'object' || value === null) return [[keys, String(value)]]
  if (Array.isArray(value)) return value.flatMap((item) => leavesIn(item, keys))
  return Object.entries(value).flatMap(([key, inner]) => leavesIn(inner, [...keys, key]))
}

const remembered = new Remembered<Workflow>()

export function readYaml(source: string): Workflow {
  const workflow = remembered.get(source) ?? remembered.keep(source, parseWorkflow(source))
  if (workflow.values) return workflow
  throw new Unreadable(`it is ${workflow.fault === 'not_yaml' ? 'not valid YAML' : 'too large or too deep to parse'}`)
}

/** As Python reads it: keys in any case, `:` or `=`, and values that go on over indented lines. */
function iniLeaves(source: string): Leaf[] {
  let [section, key, depth] = ['', '', Infinity]
  return source
    .replace(/\\\n/g, ' ')
    .split('\n')
    .flatMap((line): Leaf[] => {
      const text = line.replace(/(?:^\s*;|(?<!\S)#).*/, '').trim()
      const indentation = line.search(/\S/)
      if (!text || indentation > depth) return text ? [[[section, key], text]] : []
      const [, title, name = '', value] = /^(?:\[(.*)\]|([^=:]*)[=:]\s*(.*))/.exec(text) ?? []
      ;[section, key, depth] = [title ?? section, name.trim().toLowerCase(), title ? Infinity : indentation]
      return value ? [[[section, key], value]] : []
    })
}

function makeLeaves(source: string): Leaf[] {
  let target = ''
  return source
    .replace(/\\\n/g, ' ')
    .split('\n')
    .flatMap((line): Leaf[] => {
      const [, variable, value = ''] = /^(?:export )?(\w+)\s*[:?+]*=\s*(.*)/.exec(line) ?? []
      if (variable) return [[[variable], value]]
      const [, name, needs = ''] = /^@?([\w./%-]+)[^:#]*:([^#]*)/.exec(line) ?? []
      target = name ?? target
      const recipe = name ? needs.trim().replace(/^(?=.)/, 'make ') : /^\s+[^\s#]/.test(line) ? line.trim() : ''
      const plain = recipe
        .replace(/(?<!\$)\$[({](\w+)[)}]/g, (_, word: string) => word.toLowerCase())
        .replaceAll('$$', '$')
      return plain && !target.startsWith('.') ? [[['targets', target], plain]] : []
    })
}

const NAMES_A_VALUE = /^(?:pair|variable_declarator|keyword_argument|(?:augmented_)?assignment(?:_expression)?)$/
const HOLDS_VALUES = /^(?:object|dictionary|array|list|tuple|arrow_function|\w+_expression)$/

/** The settings of a file that is a program. What it computes stands as its code. */
function codeLeaves(node: Node, keys: readonly string[]): Leaf[] {
  const { type, namedChildren: children } = node
  const [first, last] = [children[0], children.at(-1)]
  if (NAMES_A_VALUE.test(type) && first && last && first !== last) {
    const inner = [...keys, ...unquoted(first.text).split('.')]
    const isPlain = !HOLDS_VALUES.test(last.type) || /^(?:unary|member|binary)/.test(last.type)
    return isPlain ? [[inner, unquoted(last.text)]] : codeLeaves(last, inner)
  }
  if (type === 'call' && first)
    return [
      [
        [...keys, first.text.replace(/\.(?:append|extend)$/, '')],
        node
          .descendantsOfType('string_content')
          .map(({ text }) => text)
          .join(' ')
      ]
    ]
  if (/^(?:string|regex|number)$/.test(type)) return keys.length ? [[keys, unquoted(node.text)]] : []
  return children.flatMap((child) => codeLeaves(child, keys))
}

const FORMATS: readonly (readonly [RegExp, string, (source: string, path: string) => Leaf[]])[] = [
  [
    /\.jsonc?$|\.(?:nyc|c8|mocha)rc$/,
    'JSON',
    (source): Leaf[] => leavesIn(JSON.parse(stripJsonComments(source, { trailingCommas: true })))
  ],
  [/\.ya?ml$|\.taprc$/, 'YAML', (source): Leaf[] => leavesIn(readYaml(source).values)],
  [/\.toml$/, 'TOML', (source): Leaf[] => leavesIn(parseToml(source))],
  [/\.(?:ini|cfg)$|\.coveragerc$/, 'INI', iniLeaves],
  [/\.xml$/, 'XML', xmlLeaves],
  [/\.(?:gradle|kts?|groovy)$/, 'Gradle', gradleLeaves],
  [/\.properties$/, 'properties', iniLeaves],
  [
    /maven\.config$/,
    'a list of flags',
    (source): Leaf[] => [[['args'], source.replace(/^#.*/gm, '').replace(/\s+/g, ' ')]]
  ],
  [/file$/, 'a Makefile', makeLeaves],
  [/\.sh$/, 'shell', (source, path): Leaf[] => [[['targets', basename(path)], source]]]
]

export async function leavesOf(path: string, text: string): Promise<Leaf[]> {
  const source = text.replaceAll('\u00a0', ' ')
  const grammar = grammarOf(path)
  if (!source.trim() || (path.endsWith('conftest.py') && !source.includes('collect_ignore'))) return []
  if (grammar) return withTree(grammar, source, (root) => codeLeaves(root, []))
  const [, format, read] = FORMATS.find(([name]) => name.test(path)) ?? []
  try {
    const work = (): Leaf[] => read?.(source, path) ?? []
    return isLong(source) ? withinTime(allowanceFor(source), work) : work()
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`it is not valid ${format}`)
  }
}
