import type { World } from '../../__tests__/support/world.js'
import { pullWithChecks } from './api.js'
import { NOT_GITHUB, STEPS_PASSED } from './local.js'
import { expectState, inWorld, peakMegabytes, race, type Row } from './measure.js'

interface Load {
  readonly usual: number
  readonly state: string
  readonly prepare: (world: World, size: number) => Record<string, string>
}

/** An input that names a file of about so many megabytes, in which `body` repeats. */
function fileLoad(input: string, head: string, body: string, tail: string): Load {
  return {
    usual: 20,
    state: 'IMPLEMENTED_VERIFIED',
    prepare(world, megabytes): Record<string, string> {
      world.work(NOT_GITHUB)
      return {
        ...STEPS_PASSED,
        [input]: world.scratch('load', head + body.repeat((megabytes * 1e6) / body.length) + tail)
      }
    }
  }
}

const OUTPUT = 'GET /cart/items?page=1 answered 200 in 12 ms\n'
const TURN = JSON.stringify({
  type: 'user',
  message: { content: [{ type: 'tool_result', content: OUTPUT.repeat(20) }] }
})

const LOADS: Record<string, Load> = {
  checks: {
    usual: 1000,
    state: 'FOLLOWUP_CREATED',
    prepare: (world, checks) => (pullWithChecks(world, checks, checks / 50), {})
  },
  'stray files': {
    usual: 20_000,
    state: 'FAILED_DIRTY_WORKTREE',
    prepare(world, files): Record<string, string> {
      world.work(NOT_GITHUB)
      for (let index = 0; index < files; index++) world.write({ [`stray/${index % 500}/file-${index}.txt`]: '' })
      return { ...STEPS_PASSED, ignore_uncommitted: '**/*.log' }
    }
  },
  'MB of test cases': fileLoad(
    'test_reports',
    '<testsuite>',
    `<testcase classname="Cart" name="adds"><system-out>${OUTPUT}</system-out></testcase>\n`,
    '</testsuite>'
  ),
  'MB of one test’s output': fileLoad(
    'test_reports',
    '<testsuite><testcase name="adds"><system-out><![CDATA[',
    OUTPUT,
    ']]></system-out></testcase></testsuite>'
  ),
  'MB of agent log': fileLoad(
    'agent_execution_file',
    '[',
    `${TURN},`,
    '{"type":"result","subtype":"success","is_error":false}]'
  )
}

export async function scale(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [load, { usual, state, prepare }] of Object.entries(LOADS))
    for (const size of [usual, usual * 10])
      await inWorld(async (world) => {
        const inputs = prepare(world, size)
        const { ms } = await race(3, { ms: () => expectState(world, state, inputs) })
        rows.push({ load: `${size} ${load}`, ms, 'peak (MB)': await peakMegabytes(world, state, inputs) })
      })
  return rows
}
