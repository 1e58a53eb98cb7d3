import { beforeEach, describe, expect, test } from '@jest/globals'
import { gate, useWorld, world } from '../support/gate.js'
import { AS_SAVED } from '../support/seeded.js'

useWorld()

describe('marker files', () => {
  beforeEach(() => world.clone())
  const json = JSON.stringify({ terminal_state: 'MANUAL_REQUIRED', terminal_reason: 'déjà vu' }, null, 2)

  test.each(Object.keys(AS_SAVED))('%s', async (how) => {
    expect(await gate({ markers_file: world.scratch('m.json', AS_SAVED[how](json)) })).toMatchObject({
      verdict: 'MANUAL_REQUIRED failure_declared',
      reason: 'déjà vu'
    })
  })

  test('in another encoding or past the limit are refused with the cause', async () => {
    const refusal = async (content) => (await gate({ markers_file: world.scratch('m.json', content) })).reason
    expect(await refusal(Buffer.from(`\ufeff${json}`, 'utf16le'))).toContain('UTF-8')
    expect(await refusal(json.padEnd(2 ** 20 + 1))).toContain('larger than 1 MiB')
  })
})
