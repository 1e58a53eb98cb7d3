import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { useWorld, world } from '../../support/gate.js'
import { runCli } from '../../support/processes.js'
import { AS_SAVED } from '../../support/seeded.js'

useWorld()
const DONE = '.github/workflows/done.yml'
const PROOF = '.github/workflows/proof.yml'
const USES = ['--uses', 'OWNER/proof-of-done@v1']
const written = () => readFileSync(join(world.workspace, DONE), 'utf8')
const workflow = (head: string, step = 'run: make') => `${head}\njobs:\n  work:\n    steps:\n      - ${step}\n`

function init(files, ...flags) {
  world.git('init')
  world.write(files)
  return runCli(world, ['init', ...flags])
}

test('writes the example, may be repeated, and overwrites an edit only by force', async () => {
  const example = readFileSync('examples/required-check.yml', 'utf8')
  expect([(await init({}, ...USES)).code, written()]).toEqual([0, example])
  expect((await init({ [DONE]: AS_SAVED['with CRLF'](example) }, ...USES)).stdout).toContain('up to date')
  expect(await init({ [DONE]: 'ours' }, ...USES)).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') })
  expect(written()).toBe('ours')
  await init({}, '--force', ...USES)
  expect([written(), world.git('status', '--porcelain', '-uall')]).toEqual([example, `?? ${DONE}`])
})

test('without waiting, lists what a pull request starts, escaped, and names what it cannot parse', async () => {
  const { stdout } = await init(
    {
      '.github/workflows/a.yml': workflow('name: "C++, Bo\'s [x]"\non: pull_request'),
      '.github/workflows/b.yaml': AS_SAVED['with a byte-order mark'](workflow('on: push')),
      '.github/workflows/c.yml': workflow('name: Release\non: { push: { tags: [v*] } }'),
      '.github/workflows/d.yml': 'jobs: ['
    },
    '--no-wait',
    ...USES
  )
  expect(parse(written()).on.workflow_run.workflows).toEqual(["C\\+\\+, Bo's \\[x\\]", '.github/workflows/b.yaml'])
  expect(stdout).toContain('d.yml is not a valid workflow')
})

test.each([
  ['github:acme/gate#v2.1', 'acme/gate@v2.1'],
  ['github:acme/gate', 'acme/gate@v1']
])('the dependency %s names the action %s', async (source, uses) => {
  await init({ 'package.json': `\ufeff${JSON.stringify({ devDependencies: { 'proof-of-done': source } })}` })
  expect(written()).toContain(`uses: ${uses}\n`)
})

test.each([
  [
    'anthropics/claude-code-action@v1',
    { 'package.json': '{"scripts":{"test":"x"}}', 'pnpm-lock.yaml': '' },
    'pnpm test',
    'agent_execution_file'
  ],
  [
    'google-github-actions/run-gemini-cli@v0',
    { 'package.json': '{}', 'uv.lock': '' },
    'uv run pytest',
    'ignore_uncommitted'
  ],
  ['openai/codex-action@v1', {}, 'YOUR-TEST-COMMAND', 'prove_change']
])('prints a step to paste for %s', async (agent, files, command, input) => {
  const { stdout } = await init(
    { ...files, '.github/workflows/a.yml': workflow('on: issues', `{ id: bot, uses: ${agent} }`) },
    ...USES
  )
  const step = parse(/^ {6}- [^]*?\n\n/m.exec(stdout)[0]).at(-1)
  expect(step.with).toMatchObject({
    implementation_completed: '${{ steps.bot.outcome }}',
    verify_command: command,
    [input]: expect.any(String)
  })
  expect(stdout).toContain('checks: read')
})

test.each([
  [[], '--uses OWNER/REPO@REF'],
  [['--uses', 'a/b@v1\nrun: x'], '--uses OWNER/REPO@REF'],
  [['--no-wait', ...USES], 'Leave out --no-wait']
])('refuses %j', async (flags, cause) => {
  expect(await init({}, ...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) })
})

test('refuses a folder that is no checkout', async () => {
  expect(await runCli(world, ['init', ...USES])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not in a git checkout')
  })
})

test("keeps the permissions that a job inherits, and an agent's own schema", async () => {
  const step = '{ uses: anthropics/claude-code-action@v1, with: { claude_args: --json-schema x } }'
  const { stdout } = await init(
    { '.github/workflows/a.yml': workflow('on: issues\npermissions: { contents: write }', step) },
    ...USES
  )
  expect([stdout.match(/contents: \w+/g), stdout.includes('claude_args')]).toEqual([['contents: write'], false])
})

test('with --prove, guesses where there is no job to copy, keeps a check of your own, and says what is left', async () => {
  const own = workflow('on: pull_request', 'uses: OWNER/proof-of-done@v1')
  const files = { 'package.json': '{"scripts":{"test":"x"}}', 'package-lock.json': '{}', [DONE]: own }
  const { stdout } = await init(files, '--prove')
  expect(readFileSync(join(world.workspace, PROOF), 'utf8')).toBe(readFileSync('examples/proof.yml', 'utf8'))
  expect([written(), stdout]).toEqual([own, expect.stringMatching(/a guess[^]*CODEOWNERS[^]*Never require "Proof"/)])
  expect(await init({ [PROOF]: 'ours' }, '--prove')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force')
  })
})

test('with --prove and no test command, writes nothing', async () => {
  expect(await init({}, '--prove', ...USES)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no test command')
  })
  expect(world.git('status', '--porcelain')).toBe('')
})

test('names the test steps that the proof leaves out', async () => {
  const ci = 'on: pull_request\njobs:\n  test:\n    steps: [{ run: npm test }, { run: "npm run test:integration" }]\n'
  const { stdout } = await init({ '.github/workflows/ci.yml': ci }, '--prove', ...USES)
  expect(stdout).toMatch(/other tests are left out.*\n +npm run test:integration/)
})

test('names the invalid files that might have held the test command', async () => {
  const files = { 'package.json': '{ "scripts": { "test": "jest" }, }', '.github/workflows/ci.yml': 'on: [\n' }
  expect(await init(files, '--prove', ...USES)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/package.json is not valid JSON.*ci.yml is not a valid workflow/)
  })
})

test('without waiting, follows the proof and any valid workflow, whatever its name', async () => {
  const files = {
    'go.mod': '',
    '.github/workflows/a.yml': workflow('name: |\n  Build: all # now\non: pull_request'),
    '.github/workflows/b.yml': workflow('name: Twice\nname: Twice\non: pull_request')
  }
  await init(files, '--prove', '--no-wait', ...USES)
  expect(parse(written()).on.workflow_run.workflows).toEqual(['Build: all # now', 'Proof'])
})

test("knows the gate's step under the name that it is given, and names the flag that runs tests", async () => {
  const steps = 'uses: openai/codex-action@v1\n      - uses: acme/gate@v2'
  const { stdout } = await init({ '.github/workflows/a.yml': workflow('on: issues', steps) }, '--uses', 'acme/gate@v1')
  expect([stdout.includes('runs an agent'), stdout.includes('add --prove')]).toEqual([false, true])
})

test.each(['npm ci', 'true'])('an agent job that runs %j gets an install step only if it has none', async (run) => {
  const steps = `run: '${run}'\n      - uses: openai/codex-action@v1`
  const files = { 'package.json': '{"scripts":{"test":"x"}}', 'package-lock.json': '{}' }
  const { stdout } = await init({ ...files, '.github/workflows/a.yml': workflow('on: issues', steps) }, ...USES)
  expect(stdout.includes('- run: npm ci')).toBe(run !== 'npm ci')
})
