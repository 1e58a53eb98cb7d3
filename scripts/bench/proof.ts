import { readFileSync } from 'node:fs'
import type { World } from '../../__tests__/support/world.js'
import { commitOn, files, importInto } from './large-diff.js'
import { expectState, inWorld, median, race, timed, type Row } from './measure.js'

const PASS = 'IMPLEMENTED_VERIFIED'
const VERIFIED = { implementation_completed: 'success', verify_command: 'true' }

// Adds up the gate's waits for a later second.
const COUNT_WAITS = `const timers = require('node:timers/promises')
const { setTimeout } = timers
let waited = 0
timers.setTimeout = (ms, ...rest) => ((waited += ms), setTimeout(ms, ...rest))
process.on('exit', () => require('node:fs').writeFileSync(process.env.HOME + '/waited', String(waited)))`

function changeIn(world: World, tracked: number, work: string): void {
  importInto(
    world,
    commitOn('refs/remotes/origin/main', 1, files(tracked, 0)) +
      commitOn('refs/remotes/origin/feature', 2, `from refs/remotes/origin/main\n${work}`)
  )
}

/** A change of 100 files of code takes two more runs: one on the old code, and the first again. */
function crossedRun(tracked: number): Promise<Row> {
  return inWorld(async (world) => {
    changeIn(world, tracked, files(100, 1))
    const nodeFlags = ['--require', world.scratch('waits.cjs', COUNT_WAITS)]
    const { status, plain } = await race(7, {
      status: () => world.git('status'),
      plain: () => expectState(world, PASS, VERIFIED)
    })
    const costs: number[] = []
    for (let round = 0; round < 7; round++) {
      const ms = await timed(() => expectState(world, PASS, { ...VERIFIED, prove_change: 'report' }, { nodeFlags }))
      costs.push((ms - plain - Number(readFileSync(`${world.root}/waited`, 'utf8'))) / 2)
    }
    return {
      tracked,
      'git status (ms)': status,
      'a crossed run (ms)': Math.round(median(costs)),
      'allowed (ms)': 300 + 2 * status
    }
  })
}

export async function proof(): Promise<Row[]> {
  return [await crossedRun(1000), await crossedRun(100_000)]
}

/** The search for an ignored file that the change imports, beside installed files that it must not walk. */
export function ignoredFiles(): Promise<Row[]> {
  const file = (path: string, text: string): string => `M 100644 inline ${path}\ndata ${text.length}\n${text}`
  const prepare = (world: World, line: string): void => {
    changeIn(world, 10_000, file('.gitignore', 'node_modules/\nlib/\n') + file('app.js', line))
    world.write({ 'lib/store.js': '' })
    for (let index = 0; index < 100_000; index++) world.write({ [`node_modules/${index % 2000}/file-${index}.js`]: '' })
  }
  return inWorld((plain) =>
    inWorld(async (importing) => {
      prepare(plain, 'start()\n')
      prepare(importing, "require('./lib/store')\n")
      const ms = await race(21, {
        status: () => importing.git('status'),
        plain: () => expectState(plain, PASS, VERIFIED),
        importing: () => expectState(importing, PASS, VERIFIED)
      })
      return [{ 'git status (ms)': ms.status, 'no import (ms)': ms.plain, 'an ignored import (ms)': ms.importing }]
    })
  )
}
