import { expect, test } from '@jest/globals'
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { gate, STEPS_PASSED, useWorld, verdictOf, world } from '../../support/gate.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const UNVERIFIED = {
  verdict: 'FAILED_MISSING_TERMINAL_EVIDENCE verification_missing',
  reason: expect.stringContaining('junit.xml')
}
const AGENT = { implementation_completed: 'success' }
const PASSED = '<testsuite><testcase name="adds"/></testsuite>'
const touch = (path, seconds) => utimesSync(path, Date.now() / 1000 + seconds, Date.now() / 1000 + seconds)

test('a report that git tracks verifies nothing until this run rewrites it, and refutes nothing', async () => {
  world.startFrom({
    'junit.xml': PASSED,
    'fixtures/junit.xml': '<testsuite><testcase name="x"><failure/></testcase></testsuite>'
  })
  world.work()
  const inputs = { ...AGENT, test_reports: '**/junit.xml' }
  expect(await gate(inputs)).toMatchObject(UNVERIFIED)
  world.write({ 'junit.xml': `${PASSED}\n` })
  expect(await verdictOf(inputs)).toBe(PASS)
})

test('reports from before the last edit are stale, unless one is newer', async () => {
  touch(world.scratch('reports/junit.xml', PASSED), -60)
  world.work()
  const test_reports = join(world.root, 'reports/*.xml')
  expect(await gate({ ...AGENT, test_reports })).toMatchObject(UNVERIFIED)
  expect(await gate({ ...STEPS_PASSED, test_reports })).toMatchObject({ verdict: PASS, codes: ['reports_stale'] })
  world.scratch('reports/later.xml', PASSED)
  expect(await gate({ ...AGENT, test_reports })).toMatchObject({ verdict: PASS, codes: [] })
})

test('a file that git rewrote after its commit was not edited', async () => {
  const test_reports = world.scratch('junit.xml', PASSED)
  touch(test_reports, -60)
  world.work()
  touch(join(world.workspace, 'feature.js'), 5)
  expect(await gate({ ...AGENT, test_reports })).toMatchObject({ verdict: PASS, codes: [] })
})

test('a report that came with the branch is not this run’s, and one that this run committed is', async () => {
  world.publish('feature', { 'a.js': 'x', 'junit.xml': PASSED })
  world.clone('feature')
  expect(await gate({ implementation_completed: 'true', test_reports: 'junit.xml' })).toMatchObject(UNVERIFIED)
  world.commit({ 'b.js': 'x', 'junit.xml': `${PASSED}\n` })
  world.push()
  expect(await verdictOf({ ...AGENT, test_reports: 'junit.xml' })).toBe(PASS)
})
