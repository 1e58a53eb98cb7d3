import { expect, test } from '@jest/globals'
import { parseWorkflow } from '../../src/workflows/parse.js'
import { PULL_REQUEST_EVENTS, wouldRun } from '../../src/workflows/triggers.js'

const forecast = (on: string, changedPaths = ['src/app.js']) =>
  wouldRun(parseWorkflow(`on: ${on}\njobs: { test: {} }`).on, PULL_REQUEST_EVENTS, {
    branch: 'main',
    paths: changedPaths
  })

test.each([
  ['pull_request', 'runs'],
  ['[push, pull_request_target]', 'runs'],
  ['{ pull_request: , pull_request_target: {} }', 'runs'],
  ['{ pull_request: { paths: [docs/**] }, pull_request_target: }', 'runs'],
  ['{ pull_request: { paths: [docs/**] }, pull_request_target: { types: [labeled] } }', 'path_filtered'],
  ['{ pull_request: { paths: [docs/**] }, pull_request_target: { labels: [ready] } }', 'unknown'],
  ['[push, pull_request_review]', 'no_trigger']
])('on: %s gives %s', (on, answer) => expect(forecast(on)).toBe(answer))

test.each([
  ['types: [opened, synchronize, labeled]', 'runs'],
  ['types: [opened, reopened]', 'no_trigger'],
  ['types: synchronize', 'may_run'],
  ['types: [closed], paths: [docs/**]', 'no_trigger'],
  ['branches: main', 'runs'],
  ['branches: [releases/**]', 'branch_filtered'],
  ["branches: ['**', '!main']", 'branch_filtered'],
  ['branches-ignore: [releases/**]', 'runs'],
  ['branches-ignore: [ma*]', 'branch_filtered'],
  ['branches: [next], paths: [docs/**]', 'branch_filtered'],
  ['branches: [main], paths: [docs/**]', 'path_filtered']
])('a trigger with %s gives %s', (keys, answer) => expect(forecast(`{ pull_request: { ${keys} } }`)).toBe(answer))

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
  expect(forecast(`{ pull_request: { ${keys} } }`, paths)).toBe(answer)
)
