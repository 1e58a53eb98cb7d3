import type { Node } from 'web-tree-sitter'

// Rust keeps tests inside its source files. This is the one place that knows where.

const TEST_ATTRIBUTE = /#\[\s*(?:cfg\(\s*(?:all\(\s*)?test\b|(?:\w+::)*test\b)/
/** Also the attributes and macros of other frameworks, which only the guard's query can read. */
const TEST_OF_ANY_KIND = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m

export const mayHoldRustTests = (source: string): boolean => TEST_OF_ANY_KIND.test(source)

/** Whether these attributes keep an item out of every build but a test's. */
export const isOnlyForTests = (attributes: string): boolean => TEST_ATTRIBUTE.test(attributes)

/** Where a file's test modules and test functions lie, each with its attributes. */
export function rustTestsIn(root: Node): { start: number; end: number }[] {
  let attributes: Node[] = []
  return root.namedChildren.flatMap((node) => {
    if (node.type === 'attribute_item') attributes.push(node)
    if (/^attribute_item$|comment$/.test(node.type)) return []
    const own = attributes
    attributes = []
    return own[0] && own.some(({ text }) => isOnlyForTests(text))
      ? { start: own[0].startIndex, end: node.endIndex }
      : []
  })
}
