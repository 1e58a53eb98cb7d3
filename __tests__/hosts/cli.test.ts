import { describe, expect, test } from '@jest/globals'
import { execSync } from 'node:child_process'
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { inputsOf } from '../../src/inputs/table.js'
import { useWorld, world } from '../support/gate.js'
import { runCli } from '../support/processes.js'
import { AS_SAVED } from '../support/seeded.js'
import { TOKEN } from '../support/stand-in.js'

useWorld()
const DONE = { IMPLEMENTATION_COMPLETED: 'true', VERIFICATION_COMPLETED: 'true' }
const ending = async (args, env = {}, more = {}) => {
  const { code, fields } = await runCli(world, args, { env, ...more })
  return `${code} ${fields.terminal_state}`
}
function localWork() {
  world.work({ push: false, deep: true })
  world.git('remote', 'remove', 'origin')
}

describe('as the shell helper', () => {
  test('prints one line for each field, and diagnostics apart and uncoloured', async () => {
    world.clone()
    const run = await runCli(world, [], {
      env: { RECIPE_NAME: 'default-workflow', OBSERVED_PHASES: 'prep,worktree', GH_TOKEN: undefined }
    })
    expect([run.code, run.fields.observed_phases, run.stdout.trimEnd().split('\n').length]).toEqual([
      1,
      'prep,worktree',
      Object.keys(run.fields).length
    ])
    expect(run.stderr).toMatch(
      /^✘ Not done[^]*Recipe: default-workflow[^]*Missing evidence: implementation_completed[^]*Next: /
    )
    expect(run.stderr).not.toContain('\x1b')
  })

  test('takes policy from variables, and flags over them', async () => {
    localWork()
    const claim = { TERMINAL_NO_OP: 'true', TERMINAL_STATE: 'ALLOW_NO_OP', TERMINAL_REASON: 'two\nlines' }
    expect(await ending([], { ...DONE, RECIPE_VAR_branch_name: 'other' })).toBe('1 FAILED_WRONG_BRANCH')
    expect(await ending(['--branch-name', 'feature'], { ...DONE, BRANCH_NAME: 'other', BASE_REF: 'origin/main' })).toBe(
      '0 IMPLEMENTED_VERIFIED'
    )
    world.git('checkout', 'main')
    expect((await runCli(world, [], { env: { ...claim, ALLOW_NO_OP: 'true' } })).fields.terminal_reason).toBe(
      'two lines'
    )
    expect(await ending(['--allow-no-op'], claim)).toBe('0 ALLOW_NO_OP')
    world.git('worktree', 'add', '../task', 'feature')
    expect(await ending([], { ...DONE, REPO_PATH: '.', RECIPE_VAR_worktree_setup__worktree_path: '../task' })).toBe(
      '0 IMPLEMENTED_VERIFIED'
    )
  })

  test('exits 2 when it cannot evaluate, and 1 on a contradiction', async () => {
    localWork()
    expect(await ending([], { TERMINAL_STATE: 'DONE' })).toBe('2 FAILED_INVALID_EVIDENCE')
    expect(await ending([], { PR_NUMBER: 'x' })).toBe('2 FAILED_INVALID_INPUT')
    expect(await ending([], { PATH: world.root })).toBe('2 FAILED_MISSING_TOOLING')
    expect(await ending(['--verification-completed', 'false'], DONE)).toBe('1 FAILED_INVALID_EVIDENCE')
  })

  test('runs the documentation review from its variables', async () => {
    const env = { WORKTREE_SETUP_BRANCH: 'docs', COMMIT_SHA: 'abc1234', REVIEW_COMMENT_ID: '9' }
    expect(await runCli(world, ['doc-review'], { env })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(
        /^NEEDS_ATTENTION: doc-review\n {2}branch: +docs\n {2}commit: +abc1234\n {2}review_thread: 9\n/
      ),
      stderr: 'WARNING: doc-review: feedback unavailable.\n'
    })
    expect(await runCli(world, ['doc-review'], { env: { ...env, DOC_REVIEW_FEEDBACK: 'Reads well.' } })).toMatchObject({
      stdout: 'OK: doc-review\n',
      stderr: ''
    })
  })
})

describe('usage', () => {
  test.each([
    [['--base-reff', 'main'], 'Did you mean --base-ref?'],
    [['--base_ref=main'], 'Did you mean --base-ref?'],
    [['colect'], 'Did you mean collect?'],
    [['--test-reports', 'a.xml', 'b.xml'], 'put the glob in quotes'],
    [['--require'], 'needs a value'],
    [['--no-diff-reason', '--offline'], 'needs a value'],
    [['--require=push', '--require=commit'], 'given twice'],
    [['--format', 'xml'], 'Use text or json'],
    [['classify'], 'Missing required argument'],
    [['classify', '-', '--require', 'commit'], 'would have no effect']
  ])('%j is refused', async (args, message) =>
    expect(await runCli(world, args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
  )

  test("help is short, its page of flags has every input, and the version is the package's", async () => {
    expect((await runCli(world, ['-h'])).stdout.split('\n').length).toBeLessThan(36)
    const { stdout } = await runCli(world, ['help', 'flags'])
    expect(inputsOf('cli').filter((name) => !stdout.includes(`  --${name.replaceAll('_', '-')} `))).toEqual([])
    expect((await runCli(world, ['--version'])).stdout.trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version
    )
  })
})

describe('on a laptop', () => {
  test("finds a fork's pull request through upstream, from a subfolder", async () => {
    const head = world.work({ deep: true, origin: 'git@github.com:fork/widgets.git', files: { 'lib/a.js': 'x' } })
    world.git('remote', 'add', 'upstream', 'hub:octo/widgets')
    world.git('config', 'url.https://github.com/.insteadOf', 'hub:')
    world.greenPull({ head, from: 'fork/widgets' })
    expect(await ending([], {}, { cwd: join(world.workspace, 'lib') })).toBe('0 FOLLOWUP_CREATED')
  })

  test("takes the base from the remote's default branch", async () => {
    world.publish('trunk', { 'feature.js': 'feature\n' })
    world.work({ deep: true, origin: 'https://git.example.com/octo/widgets' })
    expect(await ending([], DONE)).toBe('0 IMPLEMENTED_VERIFIED')
    world.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk')
    expect(await ending([], DONE)).toBe('0 CLOSED_OBSOLETE')
    expect(world.github.requests).toEqual([])
  })

  const onPosix = process.platform === 'win32' ? test.skip : test
  onPosix('asks gh for the token of that very server, or says how to give one', async () => {
    world.greenPull({ head: world.work() })
    const withGh = (script) => {
      const gh = world.scratch('bin/gh', `#!/bin/sh\n${script}\n`)
      chmodSync(gh, 0o755)
      return runCli(world, [], { env: { GH_TOKEN: undefined, PATH: `${dirname(gh)}${delimiter}${world.env.PATH}` } })
    }
    expect(await withGh('exit 1')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Set GH_TOKEN to a valid token, or run "gh auth login"')
    })
    expect((await withGh(`test "$*" = "auth token --hostname github.com" && echo ${TOKEN}`)).code).toBe(0)
  })
})

describe('classify', () => {
  test('replays what collect prints, however it was saved', async () => {
    localWork()
    const pretty = JSON.stringify(JSON.parse((await runCli(world, ['collect'], { env: DONE })).stdout), null, 2)
    for (const save of Object.values(AS_SAVED))
      expect(await ending(['classify', world.scratch('e.json', save(pretty))])).toBe('0 IMPLEMENTED_VERIFIED')
  })

  test.each([
    ['', 'is not JSON'],
    ['{"schema_version": 2}', 'has 2 for its schema_version'],
    ['{"schema_version": 1}', 'is not valid at recipe_name'],
    [' '.repeat(2 ** 21), 'larger than 1 MiB']
  ])('refuses what is no evidence (%#)', async (stdin, reason) => {
    expect(await runCli(world, ['classify', '-'], { stdin })).toMatchObject({
      code: 2,
      fields: { reason_code: 'evidence_malformed', terminal_reason: expect.stringContaining(reason) }
    })
  })
})

test.each(['a tarball', 'a git URL'])(
  'installed offline from %s, the package holds only the CLI, and judges a repository',
  async (source) => {
    const [copy, user] = [join(world.root, 'package'), dirname(world.scratch('user/package.json', '{}'))]
    for (const name of ['package.json', 'README.md', 'LICENSE', 'action.yml', 'dist', 'src'])
      cpSync(name, join(copy, name), { recursive: true })
    const env = {
      ...world.env,
      ...DONE,
      GITHUB_API_URL: await world.github.url(),
      npm_config_offline: 'true',
      npm_config_cache: join(world.root, 'cache'),
      ComSpec: process.env.ComSpec
    }
    const sh = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
    const spec =
      source === 'a tarball'
        ? join(copy, sh('npm pack --silent', copy))
        : (sh('git init && git add . && git commit -m all', copy), `git+${pathToFileURL(copy)}`)
    sh(`npm install --allow-git=all "${spec}"`, user)
    localWork()
    expect(sh(`npx proof-of-done --repo-path "${world.workspace}"`, user)).toContain(
      'terminal_state=IMPLEMENTED_VERIFIED'
    )
    expect(readdirSync(join(user, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['proof-of-done'])
    expect(readdirSync(join(user, 'node_modules/proof-of-done')).sort()).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'package.json'
    ])
  }
)

test('--offline asks nobody, and --start-sha takes any revision', async () => {
  world.greenPull()
  world.clone('feature', { deep: true })
  world.commit({ 'fix.js': 'x' })
  const offline = async (...flags) => (await runCli(world, ['--offline', ...flags], { env: DONE })).fields.reason_code
  expect(await offline('--start-sha', 'HEAD~1')).toBe('implemented_verified')
  expect(await offline('--start-sha', 'HEAD')).toBe('nothing_changed')
  expect(await offline('--require', 'pull_request')).toBe('input_invalid')
  expect(world.github.requests).toEqual([])
})

test('a terminal gets the verdict for people alone, unless a format is given', async () => {
  const nodeFlags = ['--require', world.scratch('terminal.cjs', 'process.stdout.isTTY = true')]
  const onTerminal = (...flags) => runCli(world, ['--offline', ...flags], { nodeFlags })
  world.clone('main', { deep: true })
  expect(await onTerminal()).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('you are on main') })
  world.git('checkout', '-b', 'feature')
  world.commit({ 'a.test.js': "it('is new', () => {})\n" })
  const passed = await onTerminal('--verify-command', 'true')
  expect(passed).toMatchObject({ code: 0, stdout: '', stderr: expect.stringMatching(/with 1 warning[^]*a\.test\.js/) })
  expect((await onTerminal('--format', 'text')).fields.terminal_success).toBe('false')
})
