import { describe, expect, test } from '@jest/globals'
import { clock, gate, STEPS_PASSED, useWorld, world } from '../../support/gate.js'

useWorld()

const FAULTS = {
  error: { status: 500 },
  refusal: { status: 403, body: { message: 'Forbidden' } },
  reset: 'reset',
  hang: 'hang',
  'truncated reply': 'truncate',
  'reply of the wrong shape': { status: 200, body: { data: { q0: { object: [] } }, unexpected: true } }
}

/** Passing runs that between them make every kind of request that a verdict rests on. */
const RUNS = {
  'a required check': () => {
    const { head } = world.onPull(world.openPull())
    world.github.addSuite(
      head,
      Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`test ${index}`, 'success']))
    )
    world.github.addSuite(head, { scan: 'success' }, { app: 5, isPrivateApp: true })
    world.github.ruleset = [{ context: 'scan', integration_id: 5 }]
    return { check_run_id: '' }
  },
  'an agent in another job': () => {
    world.greenPull({ head: world.publish('feature', { 'a.js': 'x' }, new Date().toISOString()) })
    world.github.issues[30] = 'open'
    return { ...STEPS_PASSED, branch_name: 'feature', followup: '30' }
  }
}

describe.each(Object.keys(RUNS))('%s', (name) => {
  test.each(Object.keys(FAULTS))('with each request failing in turn: %s', async (how) => {
    const inputs = { ...RUNS[name](), checks_timeout: '0' }
    const healthy = await gate(inputs)
    expect(healthy.result.terminal_state).toBe('FOLLOWUP_CREATED')
    const keys = new Set(world.github.requests.map(({ key }) => key))
    expect(keys.size).toBeGreaterThan(5)
    if (how === 'hang') clock.limits.requestMs = 300

    for (const broken of keys) {
      world.github.fault = ({ key }) => (key === broken ? FAULTS[how] : undefined)
      const { verdict, reason, codes, evidence } = await gate(inputs)
      // Two answers have a fallback: without the diff the gate asks in another way or warns, and without the jobs it assumes a start.
      const lacksNothing = JSON.stringify(evidence.weakened) === JSON.stringify(healthy.evidence.weakened)
      const hasFallback = broken.includes('/compare/main')
        ? lacksNothing || codes.includes('change_not_read')
        : codes.includes('change_not_read') || evidence.subject.credit?.reason === 'assumed'
      if (!hasFallback || !verdict.startsWith('FOLLOWUP_CREATED'))
        expect([broken, verdict, reason]).toEqual([
          broken,
          expect.stringMatching(/ (metadata|ci)_unavailable$/),
          expect.stringContaining('the API')
        ])

      if (how === 'refusal' || how === 'hang') continue
      let failures = 2
      world.github.fault = ({ key }) => (key === broken && failures-- > 0 ? FAULTS[how] : undefined)
      expect([broken, (await gate(inputs)).result]).toEqual([broken, healthy.result])
    }
  })
})
