import type { Node } from 'web-tree-sitter'
import { rustTestsIn } from '../../syntax/rust.js'
import { withTree } from '../limits.js'
import { grammarOf } from '../paths.js'

const FUNCTIONS = [
  'function_declaration',
  'function_definition',
  'function_item',
  'function_expression',
  'arrow_function',
  'method_definition',
  'method_declaration'
]
const LONGEST_STUB = 500
const STILL_TO_DO = /\bTO ?DO\b|\b[tT]o ?do(?=[:!.'"`])|[nN]ot (?:yet implemented|implemented yet)|[iI]mplement me/
// In a class, this alone is how a method is left to subclasses.
const NOT_IMPLEMENTED = /not ?implemented\b|unimplemented\b(?!!\(\))|NotImplementedError/i
const REMARK = /"""[^]*?"""|\/\/.*|\/\*[^]*?\*\/|(?<![\w"'])#.*/g
const DOES_NOTHING =
  /^[\s{]*(?:(?:throw new|raise|panic!?|todo!|unimplemented!|return (?:[\w"]+, )*(?:errors\.New|fmt\.Errorf))[\w. ]*(?:\([^()]*\))?|pass|\.\.\.|return(?: (?:null|None|nil|undefined))?)?[\s;}]*$/

function isStub(node: Node): boolean {
  const body = node.childForFieldName('body')
  if (!body || body.endIndex - body.startIndex > LONGEST_STUB) return false
  // A comment that opens a Python block lies before it.
  const start = node.children.findLast(({ type }) => type === ':')?.endIndex ?? body.startIndex
  const text = node.text.slice(start - node.startIndex)
  const isMethod = /class_|decorated/.test(`${node.parent?.type} ${node.parent?.parent?.type}`)
  const saysSo = STILL_TO_DO.test(text) || (!isMethod && NOT_IMPLEMENTED.test(text))
  if (!saysSo || !DOES_NOTHING.test(text.replace(REMARK, '').replace(/"[^"\n]*"|'[^'\n]*'|`[^`]*`/g, '""')))
    return false
  for (let outer = node.parent; outer; outer = outer.parent)
    if (/^(?:@[\w.]*(?:abstract|overload)|class \w+\(.*(?:ABC|Protocol))/.test(outer.parent ? outer.text : ''))
      return false
  return true
}

/** The functions whose body only says "to do" or "not implemented yet". */
export async function stubsIn(path: string, source: string): Promise<{ name: string; offset: number }[]> {
  const grammar = grammarOf(path)
  if (!grammar || !(STILL_TO_DO.test(source) || NOT_IMPLEMENTED.test(source))) return []
  return withTree(grammar, source, (root) => {
    const tests = grammar === 'rust' ? rustTestsIn(root) : []
    return root.descendantsOfType(FUNCTIONS).flatMap((node) => {
      const name = (node.childForFieldName('name') ?? node.parent?.childForFieldName('name'))?.text
      const isInTests = tests.some(({ start, end }) => start <= node.startIndex && node.startIndex < end)
      return name && !isInTests && isStub(node) ? { name, offset: node.startIndex } : []
    })
  })
}
