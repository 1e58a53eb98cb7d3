import { node } from '../../__tests__/support/processes.js'
import type { World } from '../../__tests__/support/world.js'
import { expectState, inWorld, peakMegabytes, race, type Row } from './measure.js'

export const STEPS_PASSED = { implementation_completed: 'success', verification_completed: 'success' }
export const NOT_GITHUB = { origin: 'https://git.example.com/octo/widgets' }
export const NEEDS = { needs: '{"test": {"result": "success"}}' }

export function startUp(): Promise<Row[]> {
  return inWorld(async (world) => {
    world.onPull(world.openPull())
    const ms = await race(41, {
      bare: () => node(['-e', '0'], { env: world.env }),
      gate: () => expectState(world, 'FOLLOWUP_CREATED', NEEDS)
    })
    const megabytes = await peakMegabytes(world, 'FOLLOWUP_CREATED', NEEDS)
    return [
      {
        'node -e 0 (ms)': ms.bare,
        'needs alone (ms)': ms.gate,
        ratio: (ms.gate / ms.bare).toFixed(1),
        'peak (MB)': megabytes
      }
    ]
  })
}

/** 100,000 files in the first commit, and one of them changed in each of the other 9,999. */
function importHistory(world: World): void {
  const file = (index: number, version: number): string => {
    const content = `${index} ${version}\n`
    return `M 100644 inline src/${index % 1000}/file-${index}.js\ndata ${content.length}\n${content}`
  }
  const commits = Array.from({ length: 10_000 }, (_, number) => {
    const files = number ? [file(number, number)] : Array.from({ length: 100_000 }, (_, index) => file(index, 0))
    return `commit refs/remotes/origin/main\ncommitter bench <bench@example.com> ${1_700_000_000 + number} +0000\ndata 0\n${files.join('')}\n`
  })
  world.gitIn(world.workspace, ['fast-import', '--quiet'], { input: commits.join('') })
}

export function largeRepository(): Promise<Row[]> {
  return inWorld((world) =>
    inWorld(async (idle) => {
      world.git('init')
      world.git('remote', 'add', 'origin', NOT_GITHUB.origin)
      importHistory(world)
      world.git('checkout', '-b', 'feature', 'origin/main')
      world.trigger('workflow_dispatch', {}, { sha: world.git('rev-parse', 'HEAD') })
      world.git('update-ref', 'refs/remotes/origin/feature', world.commit())
      idle.trigger('push')
      const ms = await race(11, {
        status: () => world.git('status'),
        gate: () => expectState(world, 'IMPLEMENTED_VERIFIED', STEPS_PASSED),
        startUp: () => expectState(idle, 'IMPLEMENTED_VERIFIED', NEEDS)
      })
      const ratio = ((ms.gate - ms.startUp) / ms.status).toFixed(1)
      return [
        {
          'git status (ms)': ms.status,
          'gate (ms)': ms.gate,
          'start-up (ms)': ms.startUp,
          'ratio without start-up': ratio
        }
      ]
    })
  )
}
