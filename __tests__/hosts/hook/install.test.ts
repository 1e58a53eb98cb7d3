import { describe, expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync
} from 'node:fs'
import { basename, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { AGENTS } from '../../../src/hosts/hook/agents.js'
import { CLI, runAction, runCli } from '../../support/processes.js'
import { AS_SAVED } from '../../support/seeded.js'
import { TOKEN } from '../../support/stand-in.js'
import {
  addAsDependency,
  hook,
  installedIn,
  sentBack,
  SILENT,
  SUITE,
  told,
  useCheckout,
  world
} from './conversation.js'

useCheckout()

const RELEASED = globSync('__tests__/fixtures/hooks-*/*.json')
const CLAUDE = '.claude/settings.json'
const textOf = (path = CLAUDE) => readFileSync(join(world.workspace, path), 'utf8')
const install = async (...args: string[]) => {
  const run = await hook(['install', ...args])
  expect(run).toMatchObject({ code: 0, stderr: '' })
  return run.stdout
}

describe.each([
  ['claude', CLAUDE, CLAUDE, 'Stop', { timeout: 720 }, /^(?!.*trust)/s],
  ['codex', '.codex/hooks.json', '.codex/hooks.json', 'Stop', { timeout: 720 }, /until you approve it/],
  ['gemini', '.gemini/settings.json', '.gemini/settings.json', 'AfterAgent', { timeout: 720_000 }, /trusted folder/],
  [
    'copilot',
    '.github/hooks/proof-of-done.json',
    '.copilot/hooks/proof-of-done.json',
    'agentStop',
    { timeoutSec: 720 },
    /is trusted/
  ]
])('%s', (agent, projectFile, userFile, event, timeout, trust) => {
  const AWKWARD = `X='a "b"'; echo "got $X \${X} \\\\ \`echo c\`"\nfalse`

  test('works in a folder of a clone that lies elsewhere, with the command as it was typed', async () => {
    expect(await install(agent, '--verify-command', AWKWARD)).toMatch(trust)
    expect(textOf(projectFile)).not.toContain(process.cwd())
    world.commit({})
    const clone = join(world.root, "colleague's clone")
    world.git('clone', '.', clone)
    const hooks = installedIn(join(clone, projectFile), join(clone, 'test'))
    expect([hooks.start(), hooks.stop()]).toEqual([SILENT, expect.objectContaining(told('on your PATH'))])
    addAsDependency(clone)
    expect(hooks.start()).toEqual(SILENT)
    world.write({ 'app.js': 'x' }, clone)
    expect(hooks.stop()).toEqual(sentBack('got a "b" a "b" \\ c'))
  })

  test("has a time-out in the agent's unit, and leaves no file when it is taken out", async () => {
    await install(agent)
    const [entry] = JSON.parse(textOf(projectFile)).hooks[event]
    expect(entry.hooks?.[0] ?? entry).toEqual({ type: 'command', command: expect.any(String), ...timeout })
    expect((await hook(['uninstall', agent])).stdout).toContain('Removed')
    expect(world.git('status', '--porcelain')).toBe('')
    expect(await hook(['uninstall', agent])).toMatchObject({ code: 0, stdout: expect.stringContaining('is not in') })
  })

  test('with --user, needs nothing of the project', async () => {
    await install(agent, '--user', '--require', 'commit')
    const hooks = installedIn(join(world.root, userFile))
    expect([hooks.start(), hooks.stop()]).toEqual([SILENT, sentBack('There is no change')])
    await hook(['uninstall', agent, '--user'])
    expect([existsSync(join(world.root, userFile)), world.git('status', '--porcelain')]).toEqual([false, ''])
  })
})

describe('the settings file', () => {
  const other = { type: 'command', command: 'notify' }
  const THEIRS = { z: 1, hooks: { Stop: [{ matcher: '', hooks: [other] }], PreToolUse: [] }, a: { b: [] } }

  test('keeps its content, order and layout through two installations and their removal', async () => {
    const original = `${JSON.stringify(THEIRS, null, '\t')}\n`.replaceAll('\n', '\r\n')
    world.write({ [CLAUDE]: original })
    await install('claude', '--verify-command', 'make old')
    await install('claude', '--verify-command', 'make new', '--verify-timeout', '1h')
    expect(JSON.parse(textOf()).hooks.Stop).toEqual([
      ...THEIRS.hooks.Stop,
      { hooks: [{ type: 'command', command: expect.stringContaining("'make new'"), timeout: 3720 }] }
    ])
    await hook(['uninstall', 'claude'])
    expect(textOf()).toBe(original)
  })

  test('keeps the order of its hooks, and a hook that shares a group with ours', async () => {
    await install('claude', '--verify-timeout', '1h')
    const [ours] = JSON.parse(textOf()).hooks.Stop[0].hooks
    world.write({ [CLAUDE]: JSON.stringify({ hooks: { Stop: [{ hooks: [ours] }, { hooks: [other, ours] }] } }) })
    await install('claude')
    expect(JSON.parse(textOf()).hooks.Stop).toEqual([
      { hooks: [expect.objectContaining({ timeout: 720 })] },
      { hooks: [other] }
    ])
  })

  test('keeps every command that a person wrote or added to, though it calls the hook', async () => {
    await install('claude')
    const [{ command }] = JSON.parse(textOf()).hooks.Stop[0].hooks
    const commands = ['npx proof-of-done hook stop claude', `npm run lint; ${command}`, `${command}; notify`]
    const theirs = { hooks: { Stop: [{ hooks: commands.map((one) => ({ type: 'command', command: one })) }] } }
    world.write({ [CLAUDE]: JSON.stringify(theirs) })
    await install('claude')
    await hook(['uninstall', 'claude'])
    expect(JSON.parse(textOf())).toEqual(theirs)
  })

  test.each(RELEASED)('that a release wrote is replaced and removed: %s', async (name) => {
    const [agent] = basename(name).split('-')
    const path = AGENTS[agent].projectFile
    const stored = { [path]: readFileSync(name) }
    world.write(stored)
    await install(agent, '--verify-command', 'make new')
    expect(textOf(path).match(/ hook (?:start|stop) |make \w+/g)).toEqual([' hook start ', ' hook stop ', 'make new'])
    world.write(stored)
    await hook(['uninstall', agent])
    expect(existsSync(join(world.workspace, path))).toBe(false)
  })

  test('finds the CLI, and judges its project, from a repository that a build made', async () => {
    addAsDependency()
    await install('claude')
    const cwd = join(world.workspace, 'node_modules/cache')
    world.git('clone', world.remote, cwd)
    const fire = (event) => {
      const { command } = JSON.parse(textOf()).hooks[event][0].hooks[0]
      const env = { ...world.env, CLAUDE_PROJECT_DIR: world.workspace }
      return spawnSync('sh', ['-c', command], { cwd, env, input: JSON.stringify({ session_id: 'one', cwd }) }).stdout
    }
    fire('UserPromptSubmit')
    world.write({ [SUITE]: textOf(SUITE).replace(/^(\w+)\(/m, '$1.skip(') })
    expect(JSON.parse(String(fire('Stop'))).decision).toBe('block')
  })

  test('is whole after a write that failed, and keeps its mode after one that did not', async () => {
    const original = JSON.stringify({ notes: 'x'.repeat(9000) })
    world.write({ [CLAUDE]: original })
    chmodSync(join(world.workspace, CLAUDE), 0o640)
    const onFullDisk = `trap '' XFSZ; ulimit -f 4; exec '${process.execPath}' '${CLI}' hook install claude`
    const { status, stderr } = spawnSync('sh', ['-c', onFullDisk], { cwd: world.workspace, env: world.env })
    expect([status, String(stderr), textOf()]).toEqual([2, expect.stringContaining('left as it is'), original])
    expect(readdirSync(join(world.workspace, '.claude'))).toEqual(['settings.json'])
    await install('claude')
    expect(statSync(join(world.workspace, CLAUDE)).mode & 0o777).toBe(0o640)
  })

  test('may be a link to a file that does not exist yet', async () => {
    mkdirSync(join(world.workspace, '.claude'))
    symlinkSync('../../dotfiles/claude.json', join(world.workspace, CLAUDE))
    await install('claude')
    expect(readFileSync(join(world.root, 'dotfiles/claude.json'), 'utf8')).toContain('hook stop claude')
  })

  test('holds a command that finds the CLI from a fresh worktree, and under a colon', async () => {
    await install('claude', '--verify-command', 'echo it broke; false')
    world.commit({})
    const [clone, linked] = [join(world.root, 'C:/shop'), join(world.root, 'task')]
    world.git('clone', '.', clone)
    addAsDependency(clone)
    world.gitIn(clone, ['worktree', 'add', linked])
    for (const cwd of [clone, linked]) {
      const hooks = installedIn(join(cwd, CLAUDE), join(cwd, 'test'))
      hooks.start()
      world.write({ 'app.js': 'x' }, cwd)
      expect(hooks.stop()).toEqual(sentBack('it broke'))
    }
  })

  test.each(Object.entries(AS_SAVED))('may be saved %s', async (_, saved) => {
    world.write({ [CLAUDE]: saved(JSON.stringify(THEIRS, null, 2)) })
    await install('claude')
    await hook(['uninstall', 'claude'])
    expect(JSON.parse(textOf())).toEqual(THEIRS)
  })

  test('may be empty, or a link', async () => {
    const target = world.scratch('dotfiles.json', '')
    mkdirSync(join(world.workspace, '.claude'))
    symlinkSync(target, join(world.workspace, CLAUDE))
    await install('claude')
    expect(readFileSync(target, 'utf8')).toContain('hook stop claude')
    await hook(['uninstall', 'claude'])
    expect([lstatSync(join(world.workspace, CLAUDE)).isSymbolicLink(), textOf()]).toEqual([true, '{}\n'])
  })

  test.each([
    ['{ "model": ', 'not plain JSON'],
    ['// mine\n{}', 'no comments'],
    ['[]', 'JSON object'],
    ['{"hooks": []}', '"hooks"'],
    ['{"hooks": {"Stop": {}}}', '"hooks.Stop"'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'UTF-8']
  ])('is left alone when it holds %j', async (content, cause) => {
    world.write({ [CLAUDE]: content })
    for (const step of ['install', 'uninstall'])
      expect(await hook([step, 'claude'])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) })
    expect(readFileSync(join(world.workspace, CLAUDE))).toEqual(Buffer.from(content))
  })

  test("is at the root of the checkout, or in the agent's own home", async () => {
    await hook(['install', 'claude'], { cwd: join(world.workspace, 'test') })
    await hook(['install', 'codex', '--user'], { env: { CODEX_HOME: join(world.root, 'moved') } })
    expect([CLAUDE, '../moved/hooks.json'].map((path) => existsSync(join(world.workspace, path)))).toEqual([true, true])
  })

  test('names the folder of a package below the root that has the CLI', async () => {
    const web = join(world.workspace, 'web')
    addAsDependency(web)
    spawnSync(join(web, 'node_modules/.bin/proof-of-done'), ['hook', 'install', 'claude'], { cwd: web, env: world.env })
    const hooks = installedIn(join(world.workspace, CLAUDE))
    expect([hooks.start(), hooks.stop()]).toEqual([SILENT, SILENT])
  })
})

describe('the command line', () => {
  test.each([
    [[], 'Choose from install'],
    [['instal', 'claude'], 'Did you mean install?'],
    [['install', 'cursor'], 'claude, codex, gemini, copilot'],
    [['install', 'claude', '--require', 'merge'], 'commit, push'],
    [['install', 'claude', '--verify-timeout', '0'], 'above zero'],
    [['install', 'claude', '--token', 'x'], "Unknown option '--token'"],
    [['install', 'claude', '--repo-path', 'nowhere'], 'does not exist'],
    [['install', 'claude', '--ignore-uncommitted', '**'], 'every file']
  ])('%j is refused, and writes nothing', async (args, cause) => {
    expect(await hook(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) })
    expect(world.git('status', '--porcelain')).toBe('')
  })

  test('outside a checkout, only --user installs', async () => {
    const cwd = world.env.TMPDIR
    expect(await hook(['install', 'claude'], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--user')
    })
    expect(await hook(['install', 'claude', '--user'], { cwd })).toMatchObject({ code: 0 })
  })

  test('says when the hook would not find the CLI', async () => {
    expect(await install('claude')).toContain('cannot run yet')
    addAsDependency()
    expect(await install('claude')).toContain('install your dependencies')
  })

  test('has a help page', async () => {
    const { stdout } = await hook(['--help'])
    expect(stdout).toContain('--verify-timeout')
    expect((await runCli(world, ['help', 'hook'])).stdout).toBe(stdout)
  })
})

describe('install_hook', () => {
  const step = (inputs: Record<string, string>) =>
    runAction(world, inputs, { env: { RUNNER_TEMP: join(world.root, 'job') } })
  const installed = async (inputs: Record<string, string>, cwd = world.workspace) => {
    mkdirSync(join(world.root, 'job'))
    expect(await step({ install_hook: 'claude', ...inputs })).toEqual(
      expect.objectContaining({ code: 0, outputs: {}, summary: '' })
    )
    return installedIn(join(world.root, CLAUDE), cwd)
  }

  test('leaves the checkout clean, and lets a question pass whatever require says', async () => {
    const hooks = await installed({ verify_command: 'echo it broke\nfalse\n', require: 'merge' })
    expect(world.git('status', '--porcelain', '--ignored')).toBe('')
    expect([hooks.start(), hooks.stop()]).toEqual([SILENT, SILENT])
    world.write({ 'app.js': 'x' })
    expect(hooks.stop()).toEqual(sentBack('it broke'))
  })

  test('passes on hook_require and the globs', async () => {
    const hooks = await installed({ hook_require: 'push', ignore_uncommitted: '*.{log,tmp}\nout/' })
    hooks.start()
    world.commit()
    world.write({ 'a.tmp': '', 'out/b': '' })
    expect(hooks.stop()).toEqual(sentBack('git push'))
  })

  test('judges repo_path, wherever the agent is', async () => {
    world.git('clone', '.', 'inner')
    const hooks = await installed({ repo_path: 'inner', verify_command: 'cat app.js; false' })
    hooks.start()
    world.write({ 'inner/app.js': 'the inner one' })
    expect(hooks.stop()).toEqual(sentBack('the inner one'))
  })

  test('ends with the job, on a runner that keeps its home folder', async () => {
    const hooks = await installed({ hook_require: 'push' })
    rmSync(join(world.root, 'job'), { recursive: true })
    expect([hooks.start(), hooks.stop()]).toEqual([SILENT, SILENT])
  })

  test.each([
    [{ install_hook: 'cursor' }, 'claude, codex, gemini, copilot'],
    [{ install_hook: 'claude', hook_require: 'merge' }, 'commit, push'],
    [{ install_hook: 'claude', verify_comand: 'true' }, 'Rename it to verify_command'],
    [{ install_hook: 'claude', verify_command: `TOKEN=${TOKEN} make` }, 'holds the token'],
    [{ hook_require: 'push' }, 'installs no hook']
  ])('%j fails the step', async (inputs, cause) => {
    expect(await step(inputs)).toMatchObject({ code: 1, stdout: expect.stringContaining(cause) })
    expect(existsSync(join(world.root, CLAUDE))).toBe(false)
  })
})
