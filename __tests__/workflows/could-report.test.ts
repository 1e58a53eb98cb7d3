import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { matchesName } from '../../src/contract/wildcards.js'
import { couldReport, declaresCheck } from '../../src/workflows/job-names.js'
import { parseWorkflow } from '../../src/workflows/parse.js'
import { holds } from '../support/seeded.js'

const workflowWith = (job: object) =>
  parseWorkflow(JSON.stringify({ name: 'CI', on: 'pull_request', jobs: { test: job } }))!
const matrix = (variables: unknown) => ({ strategy: { matrix: variables } })
const many = Array.from({ length: 200 }, (_, index) => index)

const JOBS: [situation: string, job: object, declared: string[], possible: string[], impossible: string[]][] = [
  ['an id', {}, ['test', 'CI', 'CI / test', 't*', 'CI / *', '*'], [], ['Test', 'test (20)', 'test / a', 'CD / test']],
  ['a name', { name: 'Unit [fast]' }, ['Unit [fast]', 'CI / Unit*'], [], ['test', 'Unit f']],
  ['a star in its name', { name: 'a*' }, ['a*'], [], ['ab']],
  [
    'a matrix',
    matrix({ node: [20] }),
    ['test', 'test (20)', 'test (*)', 'test*', 'CI / test (20)'],
    ['*lint*'],
    ['tests', 'lint (*)', '*lint']
  ],
  [
    'variables in its name',
    { name: 'Node ${{ matrix.Node }} on ${{matrix.os.name}}', ...matrix({ node: [20, 24], os: [{ name: 'mac' }] }) },
    ['Node 20 on mac', 'Node 24 *'],
    [],
    ['Node 22 on mac', 'Node 20 on mac (20)']
  ],
  [
    'names that are included',
    { name: '${{ matrix.name }}', ...matrix({ include: [{ name: 'lint' }, { name: 'types' }, {}] }) },
    ['lint', 'types', 'test'],
    [],
    ['ci/circleci: *']
  ],
  [
    'a computed matrix',
    { name: '${{ matrix.name }}', ...matrix({ name: '${{ fromJSON(vars.NAMES) }}' }) },
    ['CI / lint'],
    ['lint', 'ci/circleci: *'],
    []
  ],
  [
    'an expression as a value',
    { name: 'on ${{ matrix.os }}', ...matrix({ os: ['${{ vars.OS }}'] }) },
    ['on mac'],
    [],
    ['mac']
  ],
  [
    'too many names to list',
    { name: 'part ${{ matrix.a }}.${{ matrix.b }}.${{ matrix.c }}', ...matrix({ a: many, b: many, c: many }) },
    ['part 1.2.3'],
    [],
    ['part x.2.3']
  ],
  ['an expression', { name: "e2e ${{ vars.A || 'b' }} run" }, ['e2e b run', 'e2e *'], ['e2e b*'], ['e2e b', 'unit *']],
  ['a reusable workflow', { uses: './a.yml' }, ['test', 'test / a / b', 'CI / test / a'], ['* / a'], ['a', 'a / test']],
  ['a reusable workflow in a matrix', { uses: './a.yml', ...matrix({ n: [1] }) }, ['test (1) / a'], [], ['a (1)']]
]

describe.each(JOBS)('a job with %s', (_, job, declared, possible, impossible) => {
  const names = [...declared, ...possible, ...impossible]
  const workflow = workflowWith(job)
  test('could report', () =>
    expect(names.filter((name) => couldReport(workflow, name))).toEqual([...declared, ...possible]))
  test('declares', () => expect(names.filter((name) => declaresCheck(workflow, name))).toEqual(declared))
})

test('no check that expect_checks would accept is ruled out', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1, maxLength: 2 })
  const glob = fc.string({ unit: fc.constantFrom('a', 'b', '*'), maxLength: 5 })
  holds(
    fc.property(text, text, text, fc.array(glob, { minLength: 20 }), (head, value, tail, globs) => {
      const workflow = workflowWith({ name: `${head}\${{ vars.A }}${tail}` })
      return globs.every((one) => !matchesName(one, head + value + tail) || couldReport(workflow, one))
    }),
    200
  )
})
