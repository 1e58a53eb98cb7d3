import { expect, test } from '@jest/globals'
import { resolve } from 'node:path'
import ts from 'typescript'
import { INPUT_NAMES, INPUTS } from '../../src/inputs/table.js'

/** The properties that are read from a value of the type `Settings`, or of a part of it. */
function settingsThatAreRead() {
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.'
  )
  const sources = fileNames.map((name) => resolve(name)).filter((name) => name.startsWith(resolve('src')))
  const program = ts.createProgram(sources, options)
  const checker = program.getTypeChecker()
  const read = new Set()
  const note = (owner, name) => {
    const type = INPUT_NAMES.includes(name) && checker.getTypeAtLocation(owner)
    if (type && /\b(?:Settings|Parsed)\b/.test(checker.typeToString(type))) read.add(name)
  }
  const visit = (node) => {
    if (ts.isPropertyAccessExpression(node)) note(node.expression, node.name.text)
    if (ts.isBindingElement(node)) note(node.parent, (node.propertyName ?? node.name).text)
    ts.forEachChild(node, visit)
  }
  for (const name of sources) visit(program.getSourceFile(name))
  return read
}

test('every input in the table is read by something', () => {
  const read = settingsThatAreRead()
  expect(INPUT_NAMES.filter((name) => !INPUTS[name].isMarker && !read.has(name))).toEqual([])
})
