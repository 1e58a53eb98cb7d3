import { runAction, type Options } from '../../__tests__/support/processes.js'
import { World } from '../../__tests__/support/world.js'

export type Row = Record<string, string | number>

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN
}

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** The median time of each contender. They take turns, so that a slow moment of the machine hits all alike. */
export async function race<K extends string>(
  rounds: number,
  contenders: Record<K, () => unknown>
): Promise<Record<K, number>> {
  const entries = (Object.keys(contenders) as K[]).map((name) => ({ name, times: [] as number[] }))
  for (let round = 0; round < rounds; round++)
    for (const { name, times } of entries) times.push(await timed(contenders[name]))
  return Object.fromEntries(entries.map(({ name, times }) => [name, Math.round(median(times))])) as Record<K, number>
}

export async function inWorld<T>(use: (world: World) => Promise<T>): Promise<T> {
  const world = new World()
  try {
    return await use(world)
  } finally {
    world.remove()
  }
}

/** A figure counts only if the verdict is right. Returns standard error. */
export async function expectState(
  world: World,
  state: string,
  inputs: Record<string, string> = {},
  options: Options = {}
): Promise<string> {
  const { outputs, stderr } = await runAction(world, inputs, options)
  if (outputs.terminal_state !== state)
    throw new Error(`Expected ${state}, but got ${outputs.terminal_state}: ${outputs.terminal_reason}`)
  return stderr
}

// Linux only: getrusage would report the peak of this process, which the child inherits.
const REPORT_PEAK =
  "process.on('exit', () => require('fs').writeSync(2, require('fs').readFileSync('/proc/self/status')))"

export async function peakMegabytes(world: World, state: string, inputs: Record<string, string>): Promise<number> {
  const status = await expectState(world, state, inputs, {
    nodeFlags: ['--require', world.scratch('peak.cjs', REPORT_PEAK)]
  })
  return Math.round((Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6)
}
