import { readFileSync } from 'node:fs'
import type { World } from '../../__tests__/support/world.js'
import { commitOn, files, importInto } from './large-diff.js'
import { expectState, inWorld, median, race, timed, type Row } from './measure.js'

const PASS = 'IMPLEMENTED_VERIFIED'
const VERIFIED = { implementation_completed: 'success', verify_command: 'true' }

// Lists the gate's waits for a later second.
const COUNT_WAITS = `const timers = require('node:timers/promises')
const { setTimeout } = timers
const waits = []
timers.setTimeout = (ms, ...rest) => (waits.push(ms), setTimeout(ms, ...rest))
process.on('exit', () => require('node:fs').writeFileSync(process.env.HOME + '/waited', waits.join(' ')))`

function changeIn(world: World, tracked: number, work: string, base = ''): void {
  importInto(
    world,
    commitOn('refs/remotes/origin/main', 1, files(tracked, 0) + base) +
      commitOn('refs/remotes/origin/feature', 2, `from refs/remotes/origin/main\n${work}`)
  )
}

const inline = (path: string, text: string): string => `M 100644 inline ${path}\ndata ${text.length}\n${text}`

/** A change of 100 files and a test takes two narrow runs: one on the old code, and the last. Each moves 2,000 test files. */
function narrowRun(tracked: number): Promise<Row> {
  return inWorld(async (world) => {
    const tests = Array.from({ length: 2000 }, (_, index) =>
      inline(`test/${index % 50}/${index}.test.js`, `check(${index})\n`)
    )
    changeIn(
      world,
      tracked,
      files(99, 1) + inline('fix.txt', 'fixed') + inline('test/new.test.js', "test('new', () => check(1))\n"),
      tests.join('')
    )
    const nodeFlags = ['--require', world.scratch('waits.cjs', COUNT_WAITS)]
    const inputs = { ...VERIFIED, verify_command: 'date +%s%3N >> ~/began; test -e fix.txt' }
    const { status, plain } = await race(7, {
      status: () => world.git('status'),
      plain: () => expectState(world, PASS, inputs)
    })
    const numbersIn = (name: string): number[] =>
      readFileSync(`${world.root}/${name}`, 'utf8').trim().split(/\s/).map(Number)
    const [runs, proofs]: [number[], number[]] = [[], []]
    for (let round = 0; round < 7; round++) {
      world.git('status')
      const ms = await timed(() => expectState(world, PASS, { ...inputs, prove_change: 'require' }, { nodeFlags }))
      const [[firstWait = 0, lastWait = 0], [second = 0, last = 0]] = [
        numbersIn('waited'),
        numbersIn('began').slice(-2)
      ]
      // From the start of one narrow run to the start of the next.
      runs.push(last - second - lastWait)
      proofs.push(ms - plain - firstWait - lastWait)
    }
    return {
      tracked,
      'git status (ms)': status,
      'a narrow run (ms)': median(runs),
      'allowed (ms)': 500 + 2 * status,
      'the whole proof (ms)': Math.round(median(proofs))
    }
  })
}

export async function proof(): Promise<Row[]> {
  return [await narrowRun(1000), await narrowRun(100_000)]
}

/** The search for an ignored file that the change imports, beside installed files that it must not walk. */
export function ignoredFiles(): Promise<Row[]> {
  const prepare = (world: World, line: string): void => {
    changeIn(world, 10_000, inline('.gitignore', 'node_modules/\nlib/\n') + inline('app.js', line))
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
