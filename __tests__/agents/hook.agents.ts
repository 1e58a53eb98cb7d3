import { describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { addAsDependency, hook, useCheckout, world } from '../hosts/hook/conversation.js'
import { runAction, runCli } from '../support/processes.js'
import { startModel } from './model.js'
import { PROGRAMS } from './programs.js'

useCheckout()

// With quotes and variables, which must reach the shell as they were typed.
const VERIFY = `HOME=app; grep -q 'repaired' "$HOME.js" || { echo "$HOME is still broken"; exit 1; }`
const COMPLAINT = 'app is still broken'

const learns = (request: string) => world.write({ 'app.js': request.includes(COMPLAINT) ? 'repaired\n' : 'broken\n' })
const neverLearns = (_: string, number: number) => world.write({ 'app.js': `try ${number}\n` })

async function prompt(agent: string, act: Parameters<typeof startModel>[0]) {
  const model = await startModel(act)
  try {
    const { stdout, stderr } = await PROGRAMS[agent](world, model.url)
    return { stdout, printed: stdout + stderr, sentBack: model.requests.map((request) => request.includes(COMPLAINT)) }
  } finally {
    model.close()
  }
}

async function install(agent: string, ...flags: string[]) {
  expect(await hook(['install', agent, '--verify-command', VERIFY, ...flags])).toMatchObject({ code: 0 })
}

describe.each(Object.keys(PROGRAMS))('%s', (agent) => {
  test("is sent back by the project's hook, let go after the fix, and its log reads as a success", async () => {
    addAsDependency()
    await install(agent)
    const { sentBack, stdout } = await prompt(agent, learns)
    expect(sentBack).toEqual([false, true])
    world.git('checkout', '-b', 'repair')
    world.commit({})
    world.git('remote', 'remove', 'origin')
    const log = world.scratch('agent.jsonl', stdout)
    const { fields } = await runCli(world, ['--agent-execution-file', log, '--verification-completed', 'true'])
    expect(fields.terminal_state).toBe('IMPLEMENTED_VERIFIED')
  })

  test("is sent back by the user's hook three times at most", async () => {
    await install(agent, '--user')
    const { sentBack, printed } = await prompt(agent, neverLearns)
    expect(sentBack).toEqual([false, true, true, true])
    // The other two show a hook's message only in an interactive session.
    if (agent === 'claude' || agent === 'gemini') expect(printed).toContain('already sent back 3 times')
  })

  test("is sent back by the Action's hook", async () => {
    const step = await runAction(
      world,
      { install_hook: agent, verify_command: VERIFY },
      { env: { RUNNER_TEMP: world.root } }
    )
    expect(step.code).toBe(0)
    expect((await prompt(agent, learns)).sentBack).toEqual([false, true])
  })

  test('is free in a clone where the CLI is not installed', async () => {
    await install(agent)
    expect((await prompt(agent, neverLearns)).sentBack).toEqual([false])
  })
})

test("copilot, which also runs Claude's hook, is still sent back three times", async () => {
  addAsDependency()
  await install('claude')
  await install('copilot')
  expect((await prompt('copilot', neverLearns)).sentBack).toEqual([false, true, true, true])
})

test("claude is still sent back after a background task's notice has arrived in mid-turn", async () => {
  const started = world.scratch('starts', '')
  const counter = { hooks: [{ type: 'command', command: `echo >> '${started}'` }] }
  world.write({ '.claude/settings.json': JSON.stringify({ hooks: { UserPromptSubmit: [counter] } }) }, world.root)
  await install('claude', '--user')
  const calls = [{ command: 'sleep 1', run_in_background: true }, { command: 'echo waiting; sleep 1.9' }]
  const { sentBack } = await prompt('claude', (request, number) => {
    if (number === 1 || request.includes(COMPLAINT)) learns(request)
    return calls[number - 1]
  })
  expect([readFileSync(started).length, sentBack.at(-1)]).toEqual([2, true])
})
