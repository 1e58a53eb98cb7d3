import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import * as output from '../../../src/sources/git/output.js'
import { holds, textOf } from '../../support/seeded.js'

const [OLD, NEW] = ['a'.repeat(40), 'b'.repeat(64)]
const paths = fc.array(
  textOf(' ', '\n', '"', '?? ', ':100644', 'é').map((path) => `${path.replaceAll('\0', '')}x`),
  { maxLength: 5 }
)

const FORMATS = {
  status: [(all) => `## main\0${all.map((path) => `?? ${path}\0`).join('')}`, output.statusPaths],
  'diff-tree': [
    (all) => all.map((path) => `:100644 100755 ${OLD} ${NEW} M\0${path}\0`).join(''),
    (text) => output.changes(text)?.map(({ path }) => path)
  ],
  'ls-files': [
    (all) => all.map((path) => `H plain\0h ${path}\0`).join(''),
    (text) => output.hiddenEntries(text)?.map(({ path }) => path)
  ]
}

test.each(Object.keys(FORMATS))('%s gives back any path, and refuses a record that is cut', (name) => {
  const [print, parse] = FORMATS[name]
  holds(
    fc.property(paths, (all) => {
      expect(parse(print(all))).toEqual(all)
      if (all.length) expect(parse(print(all).slice(0, -1))).toBeUndefined()
    })
  )
})

test('no output from status is not a clean tree', () => {
  expect(output.statusPaths('')).toBeUndefined()
})

test('no parser throws on noise, or finds a commit id where there is none', () => {
  holds(
    fc.property(textOf('\0', '\n', ' ', '## ', ':100644 ', '123', 'M', '\t', 'remote.x'), (noise) => {
      for (const parse of [output.statusPaths, output.hiddenEntries, output.changes, output.configEntries]) parse(noise)
      expect([...(output.datedCommits(noise) ?? []), ...(output.labelledIds(noise) ?? [])]).toEqual([])
      expect(output.objectId(noise)).toBeFalsy()
    }),
    2000
  )
})
