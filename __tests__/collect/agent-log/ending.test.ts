import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { readEnding } from '../../../src/collect/agent-log/read.js'
import { AS_SAVED } from '../../support/seeded.js'

const LOGS = '__tests__/fixtures/agent-logs'
const fixture = (name: string) => readFileSync(`${LOGS}/${name}`, 'utf8')
const lines = (...records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('')

function read(text: string) {
  const bytes = Buffer.from(text)
  async function* chunks() {
    for (let start = 0; start < bytes.length; start += 61) yield bytes.subarray(start, start + 61)
  }
  return readEnding(chunks())
}
const endingOf = async (text: string) => (await read(text)).ending

describe('what real agents write', () => {
  const RUNS: [log: string, agent: string, ending: string, subtype: string | null][] = [
    ['claude-passes.jsonl', 'Claude Code', 'success', 'success'],
    ['claude-passes.json', 'Claude Code', 'success', 'success'],
    ['claude-sent-back.jsonl', 'Claude Code', 'success', 'success'],
    ['claude-fails.jsonl', 'Claude Code', 'error', 'api_error'],
    ['claude-out-of-turns.jsonl', 'Claude Code', 'error', 'error_max_turns'],
    ['claude-stopped-by-hook.jsonl', 'Claude Code', 'error', 'stop_hook_prevented'],
    ['codex-passes.jsonl', 'Codex', 'success', null],
    ['codex-fails.jsonl', 'Codex', 'error', null],
    ['gemini-passes.jsonl', 'Gemini CLI', 'success', null],
    ['gemini-passes.json', 'Gemini CLI', 'success', null],
    ['gemini-fails.jsonl', 'Gemini CLI', 'error', 'Error'],
    ['gemini-fails-stderr.json', 'Gemini CLI', 'error', 'Error'],
    ['copilot-passes.jsonl', 'Copilot CLI', 'success', null],
    ['copilot-fails.jsonl', 'Copilot CLI', 'error', 'exit code 1'],
    ['opencode-passes.jsonl', 'opencode', 'success', null],
    ['opencode-fails.jsonl', 'opencode', 'error', 'APIError'],
    ['opencode-length.jsonl', 'opencode', 'error', 'length']
  ]

  test.each(RUNS)('%s is a log of %s that ends in %s', async (log, agent, ending, subtype) => {
    for (const save of Object.values(AS_SAVED))
      expect(await read(save(fixture(log)))).toMatchObject({ agent, ending, subtype })
  })

  test('every log is judged', () => expect(RUNS.map(([log]) => log).sort()).toEqual(readdirSync(LOGS).sort()))

  test('turns and denied tools', async () =>
    expect(await read(fixture('claude-out-of-turns.jsonl'))).toMatchObject({ turns: 2, deniedTools: ['Bash'] }))

  describe.each(['claude', 'codex', 'gemini', 'copilot', 'opencode'])('%s', (agent) => {
    const [good, bad] = [fixture(`${agent}-passes.jsonl`), fixture(`${agent}-fails.jsonl`)]
    const unfinished = good.replace(/.*\n$/, '')

    test('has no result wherever its log is cut', async () => {
      for (let length = 0; length < good.trimEnd().length; length += 17)
        expect(await endingOf(good.slice(0, length))).toBe('no_result')
    })
    test('is cut short when it begins another turn', async () =>
      expect(await endingOf(good + unfinished)).toBe('no_result'))
    test('is judged by its last run', async () =>
      expect([await endingOf(bad + good), await endingOf(good + bad)]).toEqual(['success', 'error']))
    test('may be followed by other events and by prose', async () =>
      expect(await endingOf(`${good}${lines({ type: 'rate_limit_event' })}Error: failed {\n`)).toBe('success'))
    test('may be one indented array', async () => {
      const records = good.trimEnd().split('\n')
      expect(await endingOf(JSON.stringify(JSON.parse(`[${records}]`), null, 2))).toBe('success')
    })
  })
})

describe('a log', () => {
  const success = { type: 'result', subtype: 'success', is_error: false }
  const speech = { type: 'assistant', message: { content: [success], text: JSON.stringify(success) } }
  const gemini = { type: 'result', status: 'success' }
  const copilot = { type: 'result', exitCode: 0 }
  const step = (reason: unknown) => ({ type: 'step_finish', sessionID: 's', part: { reason } })

  test.each([
    ['nothing', '', 'no_result'],
    ['an empty array', '\ufeff[ ]\r\n', 'no_result'],
    ['prose', 'All done, with success.\n', 'unknown_format'],
    ["another program's records", lines({ type: 'done', ok: true }, { status: 'success' }), 'unknown_format'],
    ['a result in no known shape', lines({ type: 'result', ok: true }), 'unknown_format'],
    ['a result inside a message', lines(speech), 'no_result'],
    ['a message after the result', lines(success, speech), 'no_result'],
    ["a subagent's message after the result", lines(success, { ...speech, parent_tool_use_id: 't' }), 'success'],
    ["a hook's answer after the result", lines(success, { type: 'system', subtype: 'hook_response' }), 'success'],
    ['a null terminal_reason', lines({ ...success, terminal_reason: null }), 'success'],
    ['a result that is not JSON', `${lines(success)}{"type":"result",oops}\n`, 'no_result'],
    ['a cut that ends its line', `${lines(success)}{"type":"result","subtype":"succ\n`, 'no_result'],
    [
      "Codex's notice that it reconnects",
      lines({ type: 'turn.started' }, { type: 'error' }, { type: 'turn.completed' }),
      'success'
    ],
    ["Gemini's warning", lines({ type: 'error', severity: 'warning' }, gemini), 'success'],
    ["Gemini's error before a success", lines({ type: 'error', severity: 'error' }, gemini), 'error'],
    [
      "Gemini's response beside an error",
      lines({ response: '', stats: {}, error: { type: 'INVALID_STREAM' } }),
      'error'
    ],
    ['a last step that called tools', lines(step('stop'), step('tool-calls')), 'no_result'],
    ["an error in opencode's session", lines({ type: 'error', sessionID: 's' }, step('stop')), 'error']
  ])('with %s', async (_, text, ending) => expect(await endingOf(text)).toBe(ending))

  test.each([
    [success, { ...success, is_error: 'no' }],
    [success, { ...success, subtype: 1 }],
    [success, { ...success, terminal_reason: {} }],
    [success, { type: 'result' }],
    [gemini, { ...gemini, status: true }],
    [gemini, { response: 1, stats: {} }],
    [copilot, { ...copilot, exitCode: '0' }],
    [copilot, { ...copilot, exitCode: null }],
    [step('stop'), step(0)],
    [step('stop'), { ...step('stop'), part: 'stop' }]
  ])('that has %j is spoiled by %j', async (good, odd) =>
    expect([await endingOf(lines(good)), await endingOf(lines(good, odd))]).toEqual(['success', 'error'])
  )

  test('keeps its result when only the details are of the wrong type', async () =>
    expect(await read(lines({ ...success, num_turns: '3', permission_denials: [7] }))).toMatchObject({
      ending: 'success',
      turns: null,
      deniedTools: ['an unnamed tool']
    }))
})
