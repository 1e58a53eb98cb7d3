import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { runAction } from '../../support/processes.js'
import { installedIn, sentBack, SILENT, useCheckout, world } from './conversation.js'

useCheckout()
const { steps } = parse(readFileSync('examples/claude-with-hook.yml', 'utf8')).jobs.claude
const [installer, gate] = steps.filter(({ uses }) => uses === 'OWNER/proof-of-done@v1').map((step) => step.with)

async function stateOfGate() {
  const contexts = {
    'steps.claude.outcome': 'success',
    'steps.claude.outputs.branch_name': 'claude/issue-3',
    'steps.claude.outputs.execution_file': world.scratch(
      'log.json',
      '[{"type":"result","subtype":"success","is_error":false}]'
    )
  }
  const inputs = JSON.parse(JSON.stringify(gate).replace(/\$\{\{ (.*?) \}\}/g, (_, expression) => contexts[expression]))
  const { outputs } = await runAction(world, { ...inputs, checks_timeout: '0' })
  // Any request that is seen after this is the hook's.
  world.github.requests.length = 0
  return outputs.terminal_state
}

test('claude-with-hook: the gate passes the work only when the hook is content with it', async () => {
  const sha = world.commit({ 'package.json': '{"scripts": {"test": "grep -q fixed app.js"}}' })
  world.push()
  world.trigger('issues', { issue: { number: 3 } }, { sha })
  world.env.npm_config_update_notifier = 'false'
  expect(await runAction(world, installer)).toMatchObject({ code: 0 })
  const hooks = installedIn(join(world.root, '.claude/settings.json'))
  world.git('checkout', '-b', 'claude/issue-3')
  hooks.start()

  world.commit({ 'app.js': 'broken' })
  expect([hooks.stop(), await stateOfGate()]).toEqual([sentBack('exit code 1'), 'FAILED_IMPLEMENTATION'])
  world.commit({ 'app.js': 'fixed' })
  expect([hooks.stop(), await stateOfGate()]).toEqual([sentBack('git push'), 'FAILED_MEANINGFUL_DIFF'])
  world.push()
  expect([hooks.stop(), await stateOfGate()]).toEqual([SILENT, 'IMPLEMENTED_VERIFIED'])
})
