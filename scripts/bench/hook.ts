import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, node } from '../../__tests__/support/processes.js'
import type { World } from '../../__tests__/support/world.js'
import { inWorld, race, type Row } from './measure.js'

interface Installed {
  hooks: Record<'UserPromptSubmit' | 'Stop', [{ hooks: [{ command: string }] }]>
}

function commitFiles(world: World, files: number): void {
  const entries = Array.from({ length: files }, (_, index) => {
    const content = `${index}\n`
    return `M 100644 inline src/${index % 1000}/file-${index}.js\ndata ${content.length}\n${content}`
  })
  const commit = 'commit refs/heads/main\ncommitter bench <bench@example.com> 1700000000 +0000\ndata 0\n'
  world.git('init')
  world.gitIn(world.workspace, ['fast-import', '--quiet'], { input: `${commit}${entries.join('')}\n` })
  world.git('reset', '--hard')
}

/** The installed commands, shell included, for a turn that changes nothing beside an edit that was there before it. */
function idleTurn(files: number): Promise<Row> {
  return inWorld(async (world) => {
    commitFiles(world, files)
    world.write({ 'src/0/file-0.js': 'half done\n', '.gitignore': 'node_modules\n' })
    mkdirSync(join(world.workspace, 'node_modules/.bin'), { recursive: true })
    symlinkSync(CLI, join(world.workspace, 'node_modules/.bin/proof-of-done'))
    const env = { ...world.env, TMPDIR: world.root, GITHUB_API_URL: await world.github.url() }
    const options = { env, cwd: world.workspace }
    await node([CLI, 'hook', 'install', 'claude', '--verify-command', 'false'], options)
    const call = (event: keyof Installed['hooks']): void => {
      const { hooks } = JSON.parse(readFileSync(join(world.workspace, '.claude/settings.json'), 'utf8')) as Installed
      const input = JSON.stringify({ session_id: 'bench', cwd: world.workspace })
      const printed = execFileSync('sh', ['-c', hooks[event][0].hooks[0].command], { ...options, input })
      if (printed.length) throw new Error(`Expected silence, but got ${printed.toString()}`)
    }
    const ms = await race(files > 1000 ? 21 : 41, {
      bare: () => execFileSync(process.execPath, ['-e', '0'], options),
      status: () => execFileSync('git', ['status'], options),
      start: () => call('UserPromptSubmit'),
      stop: () => call('Stop')
    })
    return {
      files,
      'node -e 0 (ms)': ms.bare,
      'git status (ms)': ms.status,
      'start (ms)': ms.start,
      'stop (ms)': ms.stop,
      'times bare Node': (Math.max(ms.start, ms.stop) / ms.bare).toFixed(1),
      'allowed (ms)': 6 * ms.bare + (files > 1000 ? 2 * ms.status : 0)
    }
  })
}

export async function hook(): Promise<Row[]> {
  return [await idleTurn(100), await idleTurn(100_000)]
}
