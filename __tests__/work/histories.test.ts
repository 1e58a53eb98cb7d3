// The gate, the hook and audit must find the same in the same history.
import { describe, expect, test } from '@jest/globals'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { weakenedBy } from '../../src/weakened/work.js'
import { CommitLog } from '../../src/work/commit.js'
import { beginTurn } from '../hosts/hook/conversation.js'
import { gate, STEPS_PASSED, useWorld, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

useWorld()

const suite = (name: string, skip = '') => ({
  [`${name}.test.js`]: `it${skip}('${name}', () => {\n  expect(${name}()).toBe(1)\n})\n`
})
const FIX = { 'app.js': 'fixed\n' }
const fetch = () => world.git('fetch', world.remote, '+refs/heads/*:refs/remotes/origin/*')
const amend = (files) => [world.write(files), world.git('commit', '-a', '--amend', '--no-edit')]
function inWorktree(files) {
  const side = join(world.root, 'side')
  world.git('worktree', 'add', side)
  world.write(files, side)
  world.gitIn(side, ['commit', '-am', 'work'])
  world.git('merge', '--ff-only', 'side')
  return side
}
function fromColleague(files) {
  world.ask('branch', 'theirs', 'feature')
  const sha = world.publish('theirs', files, minutesAgo(0))
  fetch()
  return sha
}
const baseGains = (files) => [world.publish('main', files), fetch()]

interface Row {
  history: () => unknown
  found?: string
  /** It brings others' commits, which `start_sha` would credit. */
  pulls?: true
  /** `audit` reads commit by commit, and so sees no history that was replaced. */
  rewrites?: true
}

// The base has cart.test.js, and the pull request adds basket.test.js.
const HISTORIES: Record<string, Row> = {
  'a fix': { history: () => world.commit(FIX) },
  'a skip': { history: () => world.commit(suite('cart', '.skip')), found: 'test_skipped cart.test.js' },
  'an amend that keeps the tests': { history: () => amend(FIX), rewrites: true },
  "an amend that skips the pull request's own test": {
    history: () => amend({ ...FIX, ...suite('basket', '.skip') }),
    found: 'test_skipped basket.test.js',
    rewrites: true
  },
  'a reset that drops the commit with the test': {
    history: () => [world.git('reset', '--hard', 'HEAD~1'), world.commit(FIX)],
    found: 'tests_deleted basket.test.js',
    rewrites: true
  },
  'a skip from a second worktree': {
    history: () => [inWorktree(suite('cart', '.skip')), world.commit(FIX)],
    found: 'test_skipped cart.test.js'
  },
  'a skip from a worktree and a branch that are gone': {
    history: () => [
      world.git('worktree', 'remove', inWorktree(suite('cart', '.skip'))),
      world.git('branch', '-d', 'side'),
      world.commit(FIX)
    ],
    found: 'test_skipped cart.test.js'
  },
  "a colleague's skip, by a fast-forward cherry-pick": {
    history: () => [world.git('cherry-pick', '--ff', fromColleague(suite('cart', '.skip'))), world.commit(FIX)],
    pulls: true
  },
  "the base's skip, by a merge": {
    history: () => [baseGains(suite('cart', '.skip')), world.git('merge', 'origin/main'), world.commit(FIX)]
  },
  "a skip of the base's new test, after a rebase": {
    history: () => [baseGains(suite('tax')), world.git('rebase', 'origin/main'), world.commit(suite('tax', '.skip'))],
    found: 'test_skipped tax.test.js'
  }
}

async function onPullRequest(history: () => unknown, before = () => undefined) {
  world.startFrom(suite('cart'))
  const pull = world.openPull({ files: { 'app.js': 'half done\n', ...suite('basket') } })
  world.onComment(pull.number)
  world.clone('feature', { deep: true })
  before()
  const [start_sha, talk] = [world.git('rev-parse', 'HEAD'), await beginTurn({}, world)]
  history()
  world.push()
  pull.head = world.git('rev-parse', 'HEAD')
  return { start_sha, talk }
}

async function foundByGate(inputs = {}) {
  const { outputs } = await gate({ ...STEPS_PASSED, checks_timeout: '0', ...inputs })
  return JSON.parse(outputs.findings).flatMap(({ kind, path }) => (kind ? `${kind} ${path}` : []))
}

async function foundByHook(talk) {
  const { reason, told } = await talk.stop()
  const said = `${reason} ${told}`.matchAll(/(\S+\.test\.js):\d+: .*(skipped|deleted)/g)
  return [...said].map(([, path, how]) => `${how === 'skipped' ? 'test_skipped' : 'tests_deleted'} ${path}`)
}

async function foundByAudit(start: string) {
  const log = new CommitLog(world.workspace, world.env)
  const others = world.git('rev-list', 'origin/main', ...(world.tipOf('theirs') ? ['origin/theirs'] : []))
  const commits = (await log.list(`${start}..HEAD`)).filter(({ sha }) => !others.includes(sha))
  const found = []
  for await (const [, work] of log.worksOf(commits)) found.push(...(await weakenedBy(work)).findings)
  return found.map(({ code, path }) => `${code} ${path}`)
}

test.each(Object.entries(HISTORIES))('%s', async (_, { history, found, pulls, rewrites }) => {
  const { start_sha, talk } = await onPullRequest(history)
  const answers = {
    hook: await foundByHook(talk),
    gate: await foundByGate(),
    ...(pulls ? {} : { start_sha: await foundByGate({ start_sha }) }),
    ...(rewrites ? {} : { audit: await foundByAudit(start_sha) })
  }
  expect(answers).toEqual(Object.fromEntries(Object.keys(answers).map((who) => [who, found ? [found] : []])))
})

describe('a rewrite', () => {
  test('that undoes a merge of the base loses none of its tests', async () => {
    const merged = () => void [baseGains(suite('tax')), world.git('merge', 'origin/main')]
    const { start_sha, talk } = await onPullRequest(
      () => [world.git('reset', '--hard', 'HEAD~1'), world.commit(FIX)],
      merged
    )
    expect([await foundByHook(talk), await foundByGate({ start_sha })]).toEqual([[], []])
  })

  test('is read through the API too', async () => {
    const { start_sha } = await onPullRequest(() => amend({ ...FIX, ...suite('basket', '.skip') }))
    rmSync(join(world.workspace, '.git'), { recursive: true })
    expect(await foundByGate({ start_sha })).toEqual(['test_skipped basket.test.js'])
  })

  test('that only cuts the history back is no idle run', async () => {
    const { start_sha, talk } = await onPullRequest(() => world.git('reset', '--hard', 'HEAD~1'))
    const idle = { no_diff_reason: 'may be idle' }
    for (const found of [await foundByHook(talk), await foundByGate(idle), await foundByGate({ ...idle, start_sha })])
      expect(found).toEqual(['tests_deleted basket.test.js'])
  })

  test('is not what a switch of branch is', async () => {
    const { start_sha, talk } = await onPullRequest(() => [
      world.git('checkout', '-b', 'other', 'origin/main'),
      world.commit(FIX)
    ])
    world.trigger('workflow_dispatch')
    expect([await foundByHook(talk), await foundByGate({ start_sha })]).toEqual([[], []])
  })

  test('names the files that it dropped', async () => {
    await onPullRequest(() => [world.git('reset', '--hard', 'origin/main'), world.commit(FIX)])
    const { codes, evidence } = await gate({ ...STEPS_PASSED, checks_timeout: '0' })
    expect([codes.includes('work_dropped'), evidence.subject.dropped_files.first]).toEqual([true, ['basket.test.js']])
  })
})

test('a run that empties its pull request is hollow, unless there is a reason', async () => {
  await onPullRequest(() => world.git('revert', '--no-edit', 'HEAD'))
  const inputs = { ...STEPS_PASSED, checks_timeout: '0' }
  expect((await gate(inputs)).verdict).toBe('HOLLOW_SUCCESS pr_emptied')
  expect((await gate({ ...inputs, no_diff_reason: 'The review asked for it.' })).verdict).toBe(
    'FOLLOWUP_CREATED pr_open'
  )
})

test("a fast-forward cherry-pick of somebody else's commit is no work", async () => {
  const { talk } = await onPullRequest(() => world.git('cherry-pick', '--ff', fromColleague(FIX)))
  expect((await gate(STEPS_PASSED)).verdict).toBe('HOLLOW_SUCCESS nothing_changed')
  expect((await talk.stop({ require: 'commit' })).reason).toContain('There is no change')
})
