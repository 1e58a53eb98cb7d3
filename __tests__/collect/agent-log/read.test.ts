import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { JsonRecords } from '../../../src/collect/agent-log/json-records.js'
import { readAgentLog } from '../../../src/collect/agent-log/read.js'
import { gate, STEPS_PASSED, useWorld, verdictOf, world } from '../../support/gate.js'
import { AS_SAVED, holds } from '../../support/seeded.js'

useWorld()

describe('agent logs', () => {
  const chatter = {
    type: 'assistant',
    message: { content: [{ type: 'result', subtype: 'success' }], text: '{"type":"result"} \\" é' }
  }
  const result = {
    type: 'result',
    subtype: 'error_max_turns',
    is_error: false,
    num_turns: 40,
    result: '}'.repeat(999),
    permission_denials: [{ tool_name: 'Éditer', tool_input: { a: { b: 1 } } }]
  }
  const success = { type: 'result', subtype: 'success', is_error: false }
  const read = async (text) => (await readAgentLog(world.scratch('log.json', text))).log
  const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
  const layouts = {
    array: JSON.stringify([success, chatter, result], null, 2),
    lines: `starting {now\n${lines(success, chatter, result)}`,
    object: JSON.stringify(result, null, 2)
  }

  test.each(Object.keys(layouts))('as %s give their last result, however they are saved', async (layout) => {
    for (const save of Object.values(AS_SAVED))
      expect(await read(save(layouts[layout]))).toEqual({
        present: true,
        agent: 'Claude Code',
        ending: 'error',
        subtype: 'error_max_turns',
        turns: 40,
        denied_tools: { count: 1, first: ['Éditer'] }
      })
  })

  test.each([
    ['prose about success', lines(chatter), 'no_result'],
    ['a cut after an earlier success', lines(success, result).slice(0, -30), 'no_result'],
    ['a cut that ends its line', `${lines(success, result).slice(0, -300)}\n`, 'no_result'],
    ['is_error', lines({ ...success, is_error: true }), 'error'],
    ['fields of the wrong type', lines(success, { ...success, is_error: 'no' }), 'error']
  ])('%s is no success', async (_, text, ending) => expect((await read(text)).ending).toBe(ending))

  test('are split into the same records wherever the chunks end', () => {
    const flat = fc.dictionary(
      fc.string(),
      fc.oneof(fc.string({ unit: 'grapheme', maxLength: 9 }), fc.constantFrom('\\', '"', '}', true, 1)),
      { maxKeys: 3 }
    )
    holds(
      fc.property(fc.array(flat, { maxLength: 4 }), fc.integer({ min: 1, max: 9 }), (records, size) => {
        const found = []
        const splitter = new JsonRecords((outline) => found.push(outline.toString()))
        const bytes = Buffer.from(JSON.stringify(records, null, 1))
        for (let start = 0; start < bytes.length; start += size) splitter.write(bytes.subarray(start, start + size))
        expect(found).toEqual(records.map((record) => JSON.stringify(record)))
      })
    )
  })

  test('say why the agent stopped and what it was denied', async () => {
    world.work()
    const { verdict, shown } = await gate({
      ...STEPS_PASSED,
      agent_execution_file: world.scratch('log.json', layouts.array)
    })
    expect(verdict).toBe('FAILED_IMPLEMENTATION agent_error')
    expect(shown).toMatch(/ran out of turns.*It took 40 turns[^]*denied `Éditer`/)
    expect(await verdictOf({ ...STEPS_PASSED, agent_execution_file: 'absent.json' })).toBe(
      'FAILED_IMPLEMENTATION agent_error'
    )
  })
})
