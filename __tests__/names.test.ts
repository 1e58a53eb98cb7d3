import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { groupBy } from '../src/contract/lists.js'

test('one exported name means one thing', () => {
  const declarations = globSync('src/**/*.ts').flatMap((path) =>
    [
      ...readFileSync(path, 'utf8').matchAll(/^export (?:async )?(?:const|function\*?|class|interface|type) (\w+)/gm)
    ].map(([, name]) => ({ name, path }))
  )
  expect(declarations.length).toBeGreaterThan(500)
  expect([...groupBy(declarations, ({ name }) => name).values()].filter((same) => same.length > 1)).toEqual([])
})
