import { describe, expect, test } from '@jest/globals'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { CLI } from '../../support/processes.js'
import { AS_SAVED } from '../../support/seeded.js'
import {
  answerOf,
  begin,
  conversation,
  hook,
  sentBack,
  SILENT,
  suite,
  SUITE,
  told,
  useCheckout,
  world
} from './conversation.js'

useCheckout()
const FAILS = ['--verify-command', 'echo it broke; false']

function notes() {
  const folder = join(world.env.TMPDIR, readdirSync(world.env.TMPDIR)[0])
  return readdirSync(folder).map((name) => join(folder, name))
}

async function afterAnEdit(options: Parameters<typeof begin>[0] = {}) {
  const talk = await begin(options)
  world.write({ 'app.js': 'edited' })
  return talk
}

describe('blocks', () => {
  test.each([
    ['claude', false],
    ['gemini', true]
  ])('%s is sent back three times in a row, and the next prompt starts afresh', async (agent, startsAgain) => {
    const talk = await begin({ agent })
    const answers = []
    for (const attempt of '12345') {
      world.write({ 'app.js': attempt })
      answers.push(await talk.stop(...FAILS))
      if (startsAgain && answers.at(-1).reason) await talk.start()
    }
    expect(answers).toEqual([...Array(3).fill(sentBack('it broke')), ...Array(2).fill(told('sent back 3 times'))])
    await talk.start()
    expect(await talk.stop(...FAILS)).toEqual(SILENT)
    world.write({ 'app.js': '6' })
    expect(await talk.stop(...FAILS)).toEqual(sentBack('it broke'))
  })

  test('an agent that changes nothing is let go, even if the command writes a file each time', async () => {
    const flags = ['--verify-command', 'echo run >> runs.txt; false']
    const talk = await afterAnEdit()
    expect(await talk.stop(...flags)).toEqual(sentBack('you may stop'))
    expect((await talk.stop(...flags)).told).toMatch(/changed nothing.*\n.*exit code 1/)
  })

  test('a cure outside the checkout passes', async () => {
    const flags = ['--verify-command', 'test -f node_modules/tool']
    const talk = await afterAnEdit()
    expect(await talk.stop(...flags)).toEqual(sentBack('exit code 1'))
    world.write({ 'node_modules/tool': '' })
    expect(await talk.stop(...flags)).toEqual(SILENT)
  })

  test('a new prompt does not forgive what is blocked', async () => {
    const talk = await begin()
    world.write({ [SUITE]: suite('adds') })
    await talk.stop()
    await talk.start()
    world.write({ 'app.js': 'more' })
    expect(await talk.stop()).toEqual(sentBack('adds'))
  })

  test("a stop that reaches both the project's and the user's hook is not taken for two", async () => {
    const talk = await afterAnEdit()
    expect(await talk.stop(...FAILS)).toEqual(sentBack('it broke'))
    expect(await talk.stop('--user', ...FAILS)).toEqual(sentBack('it broke'))
    expect(await talk.stop('--user')).toEqual(SILENT)
    await talk.start()
    world.write({ 'other.js': '' })
    expect(await talk.stop(...FAILS)).toEqual(sentBack('it broke'))
  })

  test('two conversations in one checkout keep their own notes and counts', async () => {
    const bystander = await begin({ id: 'bystander' })
    const worker = await afterAnEdit({ id: '../../worker' })
    const latecomer = await begin({ id: 'latecomer' })
    expect(await worker.stop(...FAILS)).toEqual(sentBack('it broke'))
    expect(await latecomer.stop(...FAILS)).toEqual(SILENT)
    expect(await bystander.stop(...FAILS)).toEqual(sentBack('the changes are not yours'))
    expect(await bystander.stop(...FAILS)).toEqual(told('changed nothing'))
    world.write({ 'app.js': 'again' })
    expect(await worker.stop(...FAILS)).toEqual(sentBack('it broke'))
  })
})

describe('the command', () => {
  const HANGS = 'sleep 600 & echo $! > ../draft; mv ../draft ../pid; wait'
  async function untilItsChildIsGone() {
    const stat = `/proc/${readFileSync(join(world.root, 'pid'), 'utf8').trim()}/stat`
    const isAlive = () => existsSync(stat) && !/\) Z /.test(readFileSync(stat, 'utf8'))
    while (isAlive()) await setTimeout(20)
  }

  test('that hangs is ended, and the agent is free', async () => {
    const talk = await afterAnEdit()
    expect(await talk.stop('--verify-command', 'sleep 600', '--verify-timeout', '50ms')).toEqual(
      told('did not end within')
    )
  })

  test('is ended with its children when the agent ends the hook', async () => {
    const talk = await afterAnEdit()
    const child = spawn(process.execPath, [CLI, 'hook', 'stop', 'claude', '--verify-command', HANGS], {
      env: world.env
    })
    child.stdin.end(talk.stdin)
    while (!existsSync(join(world.root, 'pid'))) await setTimeout(20)
    child.kill('SIGTERM')
    const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')])
    expect(answerOf({ code, stdout })).toEqual(told('interrupted'))
    await untilItsChildIsGone()
  })

  test('that floods without end is ended, and the agent is free', async () => {
    const talk = await afterAnEdit()
    expect(await talk.stop('--verify-command', 'yes $(seq 2000)')).toEqual(told('printed more than'))
  })

  test('that prints much hands on only its end, without secrets', async () => {
    const talk = await afterAnEdit()
    const { reason } = await talk.stop('--verify-command', `seq 500000; echo ghp_${'a'.repeat(36)}; false`)
    expect(reason).toContain('500000\n    ***')
    expect(reason.length).toBeLessThan(5000)
  })
})

describe('a fault of the hook frees the agent, and the person is told', () => {
  test.each([
    ['', 'it is empty'],
    ['stop, please', 'not JSON'],
    ['{"session_id": "first"', 'not JSON'],
    ['null', 'no session_id'],
    ['{"session_id": 7}', 'no session_id']
  ])('the input %j', async (stdin, cause) => {
    for (const step of ['start', 'stop']) expect(answerOf(await hook([step, 'claude'], { stdin }))).toEqual(told(cause))
  })

  test.each(Object.entries(AS_SAVED))('but not for input %s', async (_, saved) => {
    const talk = await afterAnEdit()
    const stdin = saved(JSON.stringify(JSON.parse(talk.stdin), null, 2))
    expect(answerOf(await hook(['stop', 'claude', ...FAILS], { stdin }))).toEqual(sentBack('it broke'))
  })

  test.each([
    [['stop', 'claude', '--verify-comand', 'x'], 'Did you mean --verify-command?'],
    [['stop', 'claude', '--verify-command'], 'needs a value'],
    [['stop', 'claude', '--verify-command', 'npm', 'test'], 'in quotes'],
    [['stop', 'claude', '--require', 'merge'], 'commit, push'],
    [['stop', 'claude', '--weakened-checks', 'maybe'], 'block, warn, ignore'],
    [['stop', 'cluade'], 'Did you mean claude?'],
    [['stop'], 'Name the agent'],
    [['stpo', 'claude'], 'Did you mean stop?']
  ])('the arguments %j', async (args, cause) => {
    expect(answerOf(await hook(args, { stdin: conversation().stdin }))).toEqual(told(cause))
  })

  test('in the form that Copilot CLI shows, which Codex would refuse', async () => {
    const options = { stdin: conversation().stdin, env: { COPILOT_PROJECT_DIR: world.workspace } }
    for (const agent of ['copilot', 'claude'])
      expect(answerOf(await hook(['stop', agent], options))).toMatchObject({
        type: 'progress',
        message: told('no note').told
      })
    expect(answerOf(await hook(['stop', 'codex'], options))).toEqual(told('no note'))
  })

  test('a missing or damaged note', async () => {
    expect(await conversation().stop(...FAILS)).toEqual(told('no note'))
    const talk = await afterAnEdit()
    for (const note of notes()) writeFileSync(note, '{"root":')
    expect(await talk.stop(...FAILS)).toEqual(told('no note'))
  })

  test("a start that failed does not leave the last turn's note", async () => {
    const talk = await afterAnEdit()
    const withoutGit = { stdin: talk.stdin, env: { PATH: world.root } }
    expect(answerOf(await hook(['start', 'claude'], withoutGit))).toEqual(told('git was not found'))
    expect(await talk.stop(...FAILS)).toEqual(told('no note'))
  })

  test('a temporary folder that cannot be written', async () => {
    world.env.TMPDIR = world.scratch('file', '')
    expect(await conversation().stop(...FAILS)).toEqual(told('goes unchecked'))
  })

  test('a folder that is no checkout', async () => {
    const talk = await begin({ cwd: world.env.TMPDIR })
    expect(await talk.stop(...FAILS)).toEqual(told('is not in a git checkout'))
  })

  test('a repository that the turn destroyed', async () => {
    const talk = await begin()
    rmSync(join(world.workspace, '.git'), { recursive: true })
    expect(await talk.stop(...FAILS)).toEqual(told('goes unchecked'))
  })
})

describe('notes', () => {
  test('are private, and hold no copy of a file that is no check', async () => {
    world.write({ '.env': 'KEY=hunter2', '.npmrc': 'token=hunter2' })
    await begin()
    const [note] = notes()
    expect([statSync(note).mode & 0o077, readFileSync(note, 'utf8').includes('hunter2')]).toEqual([0, false])
  })

  test('are removed after a week, and nothing else in their folder is', async () => {
    const old = await afterAnEdit({ id: 'old' })
    await old.stop(...FAILS)
    writeFileSync(join(notes()[0], '../mine.json'), '')
    const longAgo = new Date(Date.now() - 8 * 86_400_000)
    for (const note of notes()) utimesSync(note, longAgo, longAgo)
    await begin({ id: 'recent' })
    await begin({ id: 'new' })
    expect(notes()).toHaveLength(3)
  })
})
