import { afterEach, beforeEach, expect } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { openCall } from '../../../src/hosts/hook/call.js'
import type { Notes } from '../../../src/hosts/hook/notes.js'
import { startTurn, stopTurn } from '../../../src/hosts/hook/steps.js'
import { CLI, runCli, type Options } from '../../support/processes.js'
import { World } from '../../support/world.js'

export let world: World

export const SUITE = 'test/cart.test.js'
/** A test file in which the named tests are skipped. They lie far enough apart for git to merge edits of each. */
export const suite = (...skipped: string[]) =>
  ['adds', 'removes', 'sums']
    .map(
      (name) => `it${skipped.includes(name) ? '.skip' : ''}('${name}', () => {\n  expect(${name}()).toBe(1)\n})\n\n\n`
    )
    .join('')

/** Gives each test a full clone with a test suite, and a temporary folder of its own. */
export function useCheckout() {
  beforeEach(async () => {
    world = new World()
    world.env.TMPDIR = join(world.root, 'tmp')
    world.env.GITHUB_API_URL = await world.github.url()
    mkdirSync(world.env.TMPDIR)
    world.publish('main', { [SUITE]: suite(), '.gitignore': 'node_modules\n' })
    world.clone('main', { deep: true })
  })
  afterEach(() => world.remove())
}

/** As "npm install" leaves it. */
export function addAsDependency(folder = world.workspace) {
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true })
  symlinkSync(CLI, join(folder, 'node_modules/.bin/proof-of-done'))
}

export const hook = (args: string[], options: Options = {}) => runCli(world, ['hook', ...args], options)

/** What an agent makes of the hook's output: `reason` sends it back, and `told` is for the person. */
export function answerOf(
  { code, stdout }: { code: number | null; stdout: string },
  requests = world.github.requests
): {
  reason?: string
  told?: string
} {
  const { decision, reason, systemMessage, ...more } = JSON.parse(stdout || '{}')
  expect([code, decision, requests]).toEqual([0, reason && 'block', []])
  return { reason, told: systemMessage, ...more }
}

export const SILENT = {}
export const sentBack = (text: string) => ({ reason: expect.stringContaining(text) })
export const told = (text: string) => ({ told: expect.stringContaining(text) })

/** Plays the agent's side. */
export function conversation({ id = 'first', agent = 'claude', cwd = world.workspace } = {}) {
  const stdin = JSON.stringify({ [agent === 'copilot' ? 'sessionId' : 'session_id']: id, cwd, stop_hook_active: false })
  const call =
    (step: string) =>
    async (...flags: string[]) =>
      answerOf(await hook([step, agent, ...flags], { stdin }))
  return { start: call('start'), stop: call('stop'), stdin }
}

/** The same without a process, for what does not depend on one. */
export async function beginTurn(first = {}, place: World = world) {
  const call = async (step, inputs = {}, fields = {}) => {
    const input = { conversation: place.root, cwd: place.workspace, isStillWorking: false, ...fields }
    const opened = openCall(
      { agent: 'claude', scope: 'project', inputs },
      input,
      place.env,
      new AbortController().signal
    )
    usedNotes.push(opened.notes)
    return answerOf({ code: 0, stdout: JSON.stringify(await step(opened)) }, [])
  }
  const talk = {
    start: (fields = {}) => call(startTurn, {}, fields),
    stop: (inputs = {}, fields = {}) => call(stopTurn, inputs, fields)
  }
  expect(await talk.start(first)).toEqual(SILENT)
  return talk
}

const usedNotes: Notes[] = []
afterEach(() => usedNotes.splice(0).forEach((notes) => notes.forget()))

export async function begin(options: Parameters<typeof conversation>[0] = {}) {
  const talk = conversation(options)
  expect(await talk.start()).toEqual(SILENT)
  return talk
}

/** Runs the commands in a settings file through the shell, as an agent does. */
export function installedIn(settingsFile: string, cwd = world.workspace) {
  const entries = Object.values(JSON.parse(readFileSync(settingsFile, 'utf8')).hooks).flat()
  const commands = entries.flatMap((entry) => entry.hooks ?? entry).map(({ command }) => command)
  const call = (step: string) => () => {
    const command = commands.find((one) => one.includes(` hook ${step} `))
    const input = JSON.stringify({ session_id: cwd, cwd })
    const { status, stdout } = spawnSync('sh', ['-c', command], { cwd, env: world.env, input, encoding: 'utf8' })
    return answerOf({ code: status, stdout })
  }
  return { start: call('start'), stop: call('stop') }
}
