import type { World } from '../../__tests__/support/world.js'
import { NEEDS, NOT_GITHUB, STEPS_PASSED } from './local.js'
import { expectState, inWorld, peakMegabytes, race, type Row } from './measure.js'

const PASS = 'IMPLEMENTED_VERIFIED'

export function commitOn(ref: string, seconds: number, body = ''): string {
  return `commit ${ref}\ncommitter bench <bench@example.com> ${seconds} +0000\ndata 0\n${body}\n`
}

export function files(count: number, version: number): string {
  return Array.from({ length: count }, (_, index) => {
    const content = `${index} ${version}\n`
    return `M 100644 inline src/${index % 1000}/file-${index}.js\ndata ${content.length}\n${content}`
  }).join('')
}

/** Checks out `feature`, which the stream creates, for a run that began on main. */
export function importInto(world: World, stream: string): void {
  world.git('init')
  world.git('remote', 'add', 'origin', NOT_GITHUB.origin)
  world.gitIn(world.workspace, ['fast-import', '--quiet'], { input: stream })
  world.git('checkout', '--quiet', '-b', 'feature', 'origin/feature')
  world.trigger('workflow_dispatch', {}, { sha: world.git('rev-parse', 'origin/main') })
  // Git reads every file that is as young as the index, until it has written the index a second time.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100)
  world.git('status')
}

function measureFiles(tracked: number, changed: number): Promise<Row> {
  return inWorld((world) =>
    inWorld(async (idle) => {
      const work = `from refs/remotes/origin/main\n${files(changed, 1)}`
      importInto(
        world,
        commitOn('refs/remotes/origin/main', 1, files(tracked, 0)) + commitOn('refs/remotes/origin/feature', 2, work)
      )
      idle.trigger('push')
      const ms = await race(5, {
        status: () => world.git('status'),
        gate: () => expectState(world, PASS, STEPS_PASSED),
        startUp: () => expectState(idle, PASS, NEEDS)
      })
      return {
        tracked,
        changed,
        'git status (ms)': ms.status,
        'gate (ms)': ms.gate,
        'ratio without start-up': ((ms.gate - ms.startUp) / ms.status).toFixed(1),
        'peak (MB)': await peakMegabytes(world, PASS, STEPS_PASSED)
      }
    })
  )
}

export async function largeDiffs(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [tracked, changed] of [
    [30_000, 30_000],
    [100_000, 100_000],
    [300_000, 300_000],
    [30_000, 1],
    [300_000, 1]
  ] as const)
    rows.push(await measureFiles(tracked, changed))
  return rows
}

/** The slow way to look for unpushed work is to ask each ref whether it holds it. */
function manyRefs(): Promise<Row> {
  return inWorld(async (world) => {
    const history = Array.from({ length: 100_000 }, (_, index) => {
      const commit = commitOn('refs/remotes/origin/main', index + 1, index ? '' : files(1, 0))
      return index % 5
        ? commit
        : `${commit}reset refs/remotes/origin/branch-${index}\nfrom refs/remotes/origin/main\n\n`
    })
    importInto(
      world,
      history.join('') + commitOn('refs/remotes/origin/feature', 100_001, 'from refs/remotes/origin/main\n')
    )
    world.git('pack-refs', '--all')
    world.git('checkout', '-b', 'unpushed')
    world.commit()
    const { ms } = await race(5, { ms: () => expectState(world, 'FAILED_MEANINGFUL_DIFF', STEPS_PASSED) })
    return { load: '100,000 commits and 20,000 refs', ms }
  })
}

function longReflog(entries: number): Promise<Row> {
  return inWorld(async (world) => {
    world.clone()
    world.git('checkout', '-b', 'feature')
    const now = Math.floor(Date.now() / 1000)
    const retries =
      commitOn('refs/heads/retries', now, 'from refs/heads/feature\n') +
      commitOn('refs/heads/retries', now).repeat(entries)
    world.gitIn(world.workspace, ['fast-import', '--quiet'], { input: retries })
    const updates = world.git('rev-list', '--reverse', 'feature..retries').split('\n')
    world.gitIn(world.workspace, ['update-ref', '-m', 'commit: retry', '--stdin'], {
      input: updates.map((sha) => `start\nupdate refs/heads/feature ${sha}\ncommit\n`).join('')
    })
    world.github.addSuite(world.commit(), { test: 'success' }, { event: 'push' })
    world.push()
    const { ms } = await race(5, { ms: () => expectState(world, PASS, STEPS_PASSED) })
    return { load: `a run that made ${entries + 2} commits`, ms, requests: world.github.quotaUsed / 5 }
  })
}

export async function longHistories(): Promise<Row[]> {
  return [await manyRefs(), await longReflog(0), await longReflog(10_000)]
}
