import { expect, test } from '@jest/globals'
import { parseWorkflow, wouldRun } from '../../src/workflows/index.js'

const forecast = (on: string, changedPaths = ['src/app.js']) =>
  wouldRun(parseWorkflow(`on: ${on}\njobs: { test: {} }`)!, { baseBranch: 'main', changedPaths })

test.each([
  ['pull_request', 'runs', ['pull_request']],
  ['[push, pull_request_target]', 'runs', ['pull_request_target']],
  ['{ pull_request: , pull_request_target: {} }', 'runs', ['pull_request', 'pull_request_target']],
  ['{ pull_request: { paths: [docs/**] }, pull_request_target: }', 'runs', ['pull_request_target']],
  ['{ pull_request: { paths: [docs/**] }, pull_request_target: { types: [labeled] } }', 'path_filtered', []],
  ['[push, pull_request_review]', 'no_trigger', []]
])('on: %s gives %s', (on, answer, events) => expect(forecast(on)).toEqual({ answer, events }))

test.each([
  ['types: [opened, synchronize, labeled]', 'runs'],
  ['types: [opened, reopened]', 'other_types'],
  ['types: synchronize', 'other_types'],
  ['types: [closed], paths: [docs/**]', 'other_types'],
  ['branches: main', 'runs'],
  ['branches: [releases/**]', 'branch_filtered'],
  ["branches: ['**', '!main']", 'branch_filtered'],
  ['branches-ignore: [releases/**]', 'runs'],
  ['branches-ignore: [ma*]', 'branch_filtered'],
  ['branches: [next], paths: [docs/**]', 'branch_filtered'],
  ['branches: [main], paths: [docs/**]', 'path_filtered']
])('a trigger with %s gives %s', (keys, answer) =>
  expect(forecast(`{ pull_request: { ${keys} } }`).answer).toBe(answer)
)

const SUB_PROJECT = "paths: [sub-project/**, '!sub-project/docs/**']"

test.each([
  [SUB_PROJECT, ['sub-project/src/index.js'], 'runs'],
  [SUB_PROJECT, ['sub-project/docs/readme.md', 'sub-project/index.js'], 'runs'],
  [SUB_PROJECT, ['sub-project/docs/readme.md', 'index.js'], 'path_filtered'],
  ['paths-ignore: [docs/**]', ['docs/a.md', 'docs/b/c.md'], 'path_filtered'],
  ['paths-ignore: [docs/**]', ['docs/a.md', 'a.js'], 'runs'],
  ['paths-ignore: [docs/**]', [], 'path_filtered'],
  ['branches: [main]', [], 'runs']
])('%s and a change to %j gives %s', (keys, paths, answer) =>
  expect(forecast(`{ pull_request: { ${keys} } }`, paths).answer).toBe(answer)
)
