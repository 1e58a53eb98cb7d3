import { expect, test } from '@jest/globals'
import { chmodSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { systemClock } from '../../src/sources/clock.js'
import { Git } from '../../src/sources/git/git.js'
import { Api } from '../../src/sources/github/api.js'
import { GitHub } from '../../src/sources/github/client.js'
import { commitTree, diskTree } from '../../src/sources/trees.js'
import { useWorld, world } from '../support/gate.js'
import { SLUG } from '../support/github-state.js'
import { TOKEN } from '../support/stand-in.js'

useWorld()

test('git, the API and the disk give the same bytes and modes', async () => {
  const files = {
    'a b/*.txt': Buffer.from('\ufeffone\r\n'),
    'image.raw': Buffer.from([0, 255, 254]),
    'run.sh': Buffer.from('true\n')
  }
  world.clone()
  world.write(files)
  chmodSync(join(world.workspace, 'run.sh'), 0o755)
  symlinkSync('run.sh', join(world.workspace, 'link'))
  const sha = world.commit({})
  world.push()
  const { signal } = new AbortController()
  const git = new Git(world.workspace, { env: world.env, limitMs: 60_000, signal })
  const api = new Api({ url: await world.github.url(), token: async () => TOKEN, clock: systemClock, signal })
  const paths = [...Object.keys(files), 'link', 'absent', 'a b']
  for (const tree of [
    commitTree({ git }, sha),
    commitTree({ github: new GitHub(api, SLUG) }, sha),
    diskTree(world.workspace)
  ]) {
    expect(Object.fromEntries(await tree.list(paths))).toEqual({
      'a b/*.txt': 'file',
      'image.raw': 'file',
      'run.sh': 'executable',
      link: 'link'
    })
    expect(Object.fromEntries(await tree.read(paths, 1024))).toEqual({ ...files, link: Buffer.from('run.sh') })
    expect([...(await tree.read(['run.sh'], 2)).values()]).toEqual([{ unread: expect.stringContaining('larger') }])
  }
})
