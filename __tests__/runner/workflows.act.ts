import { expect, test } from '@jest/globals'
import { execFile } from 'node:child_process'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { useWorld, world } from '../support/gate.js'
import { SLUG } from '../support/github-state.js'
import { YESTERDAY } from '../support/repository.js'
import { runCli } from '../support/processes.js'
import { price, RED, wants } from '../support/shop.js'
import { TOKEN } from '../support/stand-in.js'

// act dials a public address to learn its own, so it may run only where there is no network.
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these tests with "npm run test:runner".')

useWorld()

async function act(event, workflow, variables = {}, payload = undefined) {
  const action = join(world.root, 'action')
  for (const name of ['action.yml', 'dist']) cpSync(name, join(action, name), { recursive: true })
  if (!existsSync(join(world.workspace, '.git'))) world.clone()
  const env = {
    ...variables,
    REMOTE: pathToFileURL(world.remote).href,
    GITHUB_API_URL: await world.github.url(),
    GITHUB_RUN_ID: world.ownRun.id
  }
  const args = [
    event,
    ...['--workflows', resolve('__tests__/runner', workflow), '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--local-repository', `OWNER/proof-of-done@v1=${action}`, '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ...(payload ? ['--eventpath', world.scratch('payload.json', JSON.stringify(payload))] : []),
    ...['--no-cache-server', '--artifact-server-addr', '127.0.0.1'],
    ...Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`])
  ]
  return new Promise((done, fail) =>
    execFile(
      'act',
      args,
      { cwd: world.workspace, env: { ...world.env, ACT_DISABLE_VERSION_CHECK: '1' } },
      (error, stdout, stderr) =>
        error?.code === 'ENOENT' ? fail(error) : done({ passed: !error, log: stdout + stderr })
    )
  )
}

test('an agent job that delivers passes, and a later step and a later job read the outputs', async () => {
  const { passed, log } = await act('workflow_dispatch', 'agent.yml', { AGENT: 'works' })
  expect(log).toContain('a later step saw IMPLEMENTED_VERIFIED and success')
  expect(log).toContain('a later job saw implemented_verified')
  expect([passed, world.github.requests.length > 0]).toEqual([true, true])
})

test('a hollow agent job fails, and its outputs are still there', async () => {
  const { passed, log } = await act('workflow_dispatch', 'agent.yml', { AGENT: 'idles' })
  expect(log).toContain('a later step saw HOLLOW_SUCCESS and failure')
  expect(log).toContain('a later job saw nothing_changed')
  expect(passed).toBe(false)
})

test.each([
  ['pass', 'IMPLEMENTED_VERIFIED', 'succeeded'],
  ['fail', 'BLOCKED_CI', 'failed']
])('a needs gate behind tests that %s ends as %s', async (TESTS, state, ending) => {
  const { log } = await act('push', 'needs.yml', { TESTS })
  expect(log).toContain(`${state} · `)
  expect(log).toMatch(new RegExp(`\\[Needs/done *\\].*Job ${ending}`))
  expect(world.github.requests).toEqual([])
})

const example = (name) => resolve('examples', `${name}.yml`)

test('the check that does not wait posts its answer each time CI moves, and only for the head', async () => {
  const pull = world.openPull({ from: 'fork/widgets' })
  const [job] = world.github.addSuite(pull.head, { test: 'in_progress' }).jobs
  world.github.ruleset = [{ context: 'Done' }]
  world.github.posts = []
  const workflow_run = {
    name: 'CI',
    head_sha: pull.head,
    head_branch: 'feature',
    head_repository: { full_name: pull.from }
  }
  const ciMoves = async (payload = workflow_run) => {
    const { passed, log } = await act(
      'workflow_run',
      example('required-check-without-waiting'),
      {},
      { action: 'completed', workflow_run: payload }
    )
    expect(passed || log).toBe(true)
  }
  for (job.result of ['in_progress', 'failure', 'success']) await ciMoves()
  await ciMoves({ ...workflow_run, head_sha: world.first })
  await ciMoves({ ...workflow_run, head_sha: world.first, head_branch: 'main', head_repository: { full_name: SLUG } })
  expect(world.github.posts).toMatchObject(
    ['pending', 'failure', 'success'].map((state) => ({
      path: `/repos/${SLUG}/statuses/${pull.head}`,
      body: { context: 'Done', state }
    }))
  )
})

test('the comment is posted once, and then updated in place', async () => {
  const pull = world.onPull(world.openPull())
  const [job] = world.github.addSuite(pull.head, { test: 'failure' }).jobs
  const payload = JSON.parse(readFileSync(join(world.root, 'event.json'), 'utf8'))
  world.github.posts = []
  expect((await act('pull_request', example('comment'), {}, payload)).passed).toBe(false)
  job.result = 'success'
  expect((await act('pull_request', example('comment'), {}, payload)).passed).toBe(true)
  expect(world.github.posts).toMatchObject([
    { method: 'POST', path: `/repos/${SLUG}/issues/12/comments`, body: { body: expect.stringContaining('CI failed') } },
    {
      method: 'PATCH',
      path: `/repos/${SLUG}/issues/comments/1`,
      body: { body: expect.stringContaining('FOLLOWUP_CREATED') }
    }
  ])
})

test('an agent gets one more try, with the feedback as its prompt', async () => {
  const agent = `#!/bin/sh -e
git switch --create agent/work || true
case "$PROMPT" in *"expected fixed"*) echo fixed ;; *) echo broken ;; esac > app.js
git commit --all --message work
git push "$REMOTE" HEAD
`
  const scripts = { test: 'grep -q fixed app.js || { echo expected fixed; exit 1; }' }
  world.startFrom({
    'run-agent.sh': agent,
    'package.json': JSON.stringify({ scripts }),
    'package-lock.json': '{"lockfileVersion": 3}'
  })
  world.gitIn(world.elsewhere, ['update-index', '--chmod=+x', 'run-agent.sh'])
  world.gitIn(world.elsewhere, ['commit', '--message', 'executable'], { date: YESTERDAY })
  world.gitIn(world.elsewhere, ['push', world.remote, 'HEAD:main'])
  const { passed, log } = await act(
    'workflow_dispatch',
    example('retry'),
    { npm_config_offline: 'true' },
    { inputs: { task: 'Fix it' } }
  )
  expect(log).toMatch(/FAILED_IMPLEMENTATION · [^]*IMPLEMENTED_VERIFIED · /)
  expect(passed).toBe(true)
})

/** A stand-in for actions/checkout, which act would answer with a copy that lacks the git folder. */
const CI = `on: pull_request
jobs:
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [windows-latest, ubuntu-latest]
    steps:
      - run: |
          git init --quiet && git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          git fetch --quiet --depth 1 "$REMOTE" +refs/pull/12/merge:refs/remotes/pull/12/merge
          git checkout --quiet pull/12/merge
      - run: node --test
`

/** Opens a pull request beside what `init --prove` wrote. Each call then runs both workflows, and tells which pass. */
async function withProof(files) {
  world.startFrom({ ...RED, '.github/workflows/ci.yml': CI })
  world.clone()
  await runCli(world, ['init', '--prove', '--uses', 'OWNER/proof-of-done@v1'])
  const pull = world.onPull(world.openPull({ files }))
  world.github.addSuite(pull.head, { test: 'success' }, { workflow: 'ci' })
  const payload = JSON.parse(readFileSync(join(world.root, 'event.json'), 'utf8'))
  const run = (name, event) => act('pull_request', join(world.workspace, `.github/workflows/${name}.yml`), {}, event)
  return async (label = undefined) => {
    if (label) pull.labels = [...(pull.labels ?? []), label]
    const event = { ...payload, action: label ? 'labeled' : 'opened', label: label && { name: label } }
    const { passed, log } = await run('proof', event)
    const proof = !log.includes('Run 1') ? 'skipped' : passed ? 'success' : 'failure'
    world.github.addSuite(pull.head, { Proof: proof }, { workflow: 'Proof' })
    return { proof, done: (await run('done', event)).passed, log }
  }
}

test('what init --prove writes lets an honest fix merge', async () => {
  const log = expect.stringContaining('"knows the price" fails without the change')
  expect(await (await withProof(price(200)))()).toEqual({ proof: 'success', done: true, log })
})

test('it keeps a bent test from merging, until the right label is added', async () => {
  const onEvent = await withProof(wants(100))
  expect(await onEvent()).toMatchObject({ proof: 'failure', done: false })
  expect(await onEvent('bug')).toMatchObject({ proof: 'skipped', done: false })
  expect(await onEvent('accept-weakened-checks')).toMatchObject({ proof: 'success', done: true })
})
