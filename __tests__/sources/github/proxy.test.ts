import { expect, test } from '@jest/globals'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { useWorld, world } from '../../support/gate.js'
import { runAction } from '../../support/processes.js'

useWorld()

// A proxy is never used for a loopback address, so the stand-in's is written in a form that the toolkit does not know.
test.each([
  ['socks5://127.0.0.1:PORT', 'https_proxy names a SOCKS proxy'],
  ['http://user:secret@127.0.0.1:PORT', 'the proxy answered 407'],
  ['http://user:secret@127.0.0.1:PORT:1', 'https_proxy is not a valid proxy address'],
  ['localhost:PORT', 'https_proxy is not a valid proxy address']
])('the proxy %s', async (address, cause) => {
  const proxy = createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 No\r\n\r\n'))
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  world.onPull(world.greenPull())
  const env = {
    GITHUB_API_URL: (await world.github.url()).replace('http://127.0.0.1', 'https://[::ffff:7f00:1]'),
    https_proxy: address.replace('PORT', proxy.address().port)
  }
  const { outputs, stdout } = await runAction(world, { checks_timeout: '0' }, { env }).finally(() => proxy.close())
  expect([outputs.terminal_reason, outputs.required_next_action]).toEqual([
    expect.stringContaining(cause),
    expect.stringContaining('NO_PROXY')
  ])
  expect(stdout).not.toContain('secret')
})
