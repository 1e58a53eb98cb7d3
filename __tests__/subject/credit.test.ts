import { describe, expect, test } from '@jest/globals'
import { pathToFileURL } from 'node:url'
import { gate, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

// The run began ten minutes ago, and a comment on a pull request is from five minutes before that.
useWorld()
const OPEN = 'FOLLOWUP_CREATED pr_open'
const HOLLOW = 'HOLLOW_SUCCESS nothing_changed'

/** The verdict, the reason for the credit, the files and any warnings. */
async function creditOf(inputs = {}, env = {}) {
  const { result, evidence, outcome } = await gate({ ...STEPS_PASSED, checks_timeout: '0', ...inputs }, env)
  const { credit, changed_files } = evidence.subject
  const warnings = outcome.verdict.warnings.map(({ code }) => `+${code}`)
  return [result.terminal_state, credit?.reason, ...changed_files.first, ...warnings].filter(Boolean).join(' ')
}

function asked() {
  const pull = world.greenPull()
  world.onComment(12)
  return pull
}

const arrives = (pull, files, minutes = 0, author = 'other') =>
  (pull.head = world.publish(pull.branch, files, minutesAgo(minutes), author))

function deliver(pull) {
  world.push(pull.branch)
  pull.head = world.git('rev-parse', 'HEAD')
}

const pullWith = (how) =>
  world.git('pull', how, '--no-edit', pathToFileURL(world.remote).href, '+feature:refs/remotes/origin/feature')

describe("somebody else's push", () => {
  test('between the comment and the job is not credited, unless start_sha says so', async () => {
    const pull = asked()
    const before = pull.head
    arrives(pull, { 'typo.md': 'x' }, 12)
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    world.clone('feature')
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    expect(await creditOf({ start_sha: before })).toBe('FOLLOWUP_CREATED start_sha typo.md')
  })

  test('falls under the older rule when the jobs cannot be read', async () => {
    arrives(asked(), { 'typo.md': 'x' }, 12)
    world.github.fault = ({ path }) => (path.includes('/jobs') ? { status: 403 } : undefined)
    expect(await creditOf()).toBe('FOLLOWUP_CREATED assumed typo.md')
  })

  test.each([
    ['pull', () => pullWith('--ff-only')],
    [
      'a reset to its id',
      ({ head }) => (world.git('fetch', world.remote, 'feature'), world.git('reset', '--hard', head))
    ],
    [
      'checkout -B',
      () => (world.git('fetch', world.remote, 'feature'), world.git('checkout', '-B', 'feature', 'FETCH_HEAD'))
    ],
    ['fetch and reset', () => (world.git('fetch', world.remote, 'feature'), world.git('reset', '--hard', 'FETCH_HEAD'))]
  ])('that the agent only took in by %s is not credited, unless an input names it', async (_, takeIn) => {
    const pull = asked()
    world.clone('feature')
    arrives(pull, { 'theirs.js': 'x' })
    takeIn(pull)
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    expect(await creditOf({ branch_name: 'feature' })).toBe('FOLLOWUP_CREATED by_date theirs.js')
  })

  test.each(['--rebase', '--no-rebase'])('is left out of the work around it, after pull %s', async (how) => {
    const pull = asked()
    world.clone('feature', { deep: true })
    world.commit({})
    arrives(pull, { 'theirs.js': 'x' })
    pullWith(how)
    deliver(pull)
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    world.commit({ 'first.js': 'x' })
    arrives(pull, { 'more.js': 'x' })
    pullWith(how)
    world.commit({ 'second.js': 'x' })
    deliver(pull)
    expect(await creditOf()).toBe('FOLLOWUP_CREATED made_here first.js second.js')
  })

  test('leaves a clean checkout of the pull request behind, which fails', async () => {
    const pull = asked()
    world.clone('feature')
    const [before, after] = [pull.head, arrives(pull, { 'theirs.js': 'x' })]
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_PR_METADATA_UNAVAILABLE pr_head_mismatch')
    world.onPull(Object.assign(pull, { head: before })).head = after
    expect([await verdictOf(STEPS_PASSED), await verdictOf({ ...STEPS_PASSED, pr_number: '12' })]).toEqual([
      HOLLOW,
      HOLLOW
    ])
  })

  test('on top of the work leaves it in the pull request, whose present head needs CI', async () => {
    const pull = asked()
    world.clone('feature')
    world.commit({ 'mine.js': 'x' })
    deliver(pull)
    const [job] = world.github.addSuite(arrives(pull, { 'formatted.js': 'x' }), { test: 'success' }).jobs
    expect(await creditOf()).toBe('FOLLOWUP_CREATED made_here mine.js')
    job.result = 'failure'
    expect(await verdictOf(STEPS_PASSED)).toBe('BLOCKED_CI ci_failed')
  })
})

test('the usual run on a pull request takes 5 requests, even where path filters must be read', async () => {
  const filtered = "on: { pull_request: { paths: ['api/**'] } }\njobs: { test: { runs-on: ubuntu-latest } }"
  world.startFrom({ '.github/workflows/api.yml': filtered })
  const pull = world.openPull()
  world.onComment(12)
  world.clone('feature')
  world.commit({ 'fix.js': 'x' })
  deliver(pull)
  world.github.addSuite(pull.head, { test: 'success' })
  expect([await verdictOf({ implementation_completed: 'success' }), world.github.requests.length]).toEqual([OPEN, 5])
})

describe('by date', () => {
  test('names the authors in a warning, unless an input names the work', async () => {
    const pull = asked()
    world.clone()
    arrives(pull, { 'lock.json': 'x' }, 1, 'bumper[bot]')
    expect((await gate(STEPS_PASSED)).shown).toMatch(/bumper.*by date.*start_sha/)
    for (const named of [{ pr_number: '12' }, { head_sha: pull.head }, { branch_name: 'feature' }])
      expect(await creditOf(named)).toBe('FOLLOWUP_CREATED by_date lock.json')
  })

  test("covers an earlier job's commits, also below an empty one that was made here", async () => {
    world.publish('agent/1', { 'old.js': 'x' })
    world.publish('agent/1', { 'a.js': 'x' }, minutesAgo(3))
    world.publish('agent/1', { 'b.js': 'x' }, minutesAgo(2))
    world.clone('agent/1')
    world.commit({})
    world.push()
    expect(await creditOf()).toBe('IMPLEMENTED_VERIFIED by_date a.js b.js +credit_by_date')
  })

  test('goes on past the 250 commits that the API lists at once', async () => {
    const stamp = `committer test <test@example.com> ${Math.floor(Date.now() / 1000)} +0000\ndata 0\n`
    const first = `commit refs/heads/agent/1\n${stamp}from ${world.first}\nM 100644 inline a.js\ndata 1\nx\n`
    world.gitIn(world.remote, ['fast-import'], { input: first + `commit refs/heads/agent/1\n${stamp}\n`.repeat(260) })
    expect(await creditOf({ branch_name: 'agent/1' })).toBe('IMPLEMENTED_VERIFIED by_date a.js')
  })

  test('counts from the first attempt of a run', async () => {
    arrives(asked(), { 'fix.js': 'x' }, 5)
    expect(await verdictOf(STEPS_PASSED, { GITHUB_RUN_ATTEMPT: '2' })).toBe(OPEN)
  })
})

describe('made here', () => {
  test('needs no date, and says so in the summary', async () => {
    world.clone()
    world.git('checkout', '-b', 'feature')
    world.write({ 'a.js': 'x' })
    world.git('add', '.')
    world.gitIn(world.workspace, ['commit', '-m', 'backdated'], { date: minutesAgo(600) })
    world.push()
    expect(await creditOf()).toBe('IMPLEMENTED_VERIFIED made_here a.js')
    expect((await gate(STEPS_PASSED)).shown).toMatch(/Changes.*committed in this checkout/)
  })

  test('does not cover what an earlier run made in the same checkout', async () => {
    Object.assign(world.env, { GIT_COMMITTER_DATE: minutesAgo(60) })
    world.work()
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test('covers only what an amend changed', async () => {
    const pull = asked()
    world.clone('feature', { deep: true })
    world.git('commit', '--amend', '--message', 'reworded')
    deliver(pull)
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    world.write({ 'fix.js': 'x' })
    world.git('add', '.')
    world.git('commit', '--amend', '--no-edit')
    deliver(pull)
    expect(await creditOf()).toBe('FOLLOWUP_CREATED made_here fix.js')
  })

  test.each([
    ['on a detached HEAD', () => world.git('checkout', '--detach')],
    ["after a pull of a colleague's commit", (pull) => (arrives(pull, { 'theirs.js': 'x' }), pullWith('--ff-only'))],
    ['by a squash onto the base', () => (world.git('reset', '--soft', 'origin/main'), world.commit({}))]
  ])('does not cover rewording %s', async (_, prepare) => {
    const pull = asked()
    world.clone('feature', { deep: true })
    prepare(pull)
    world.git('commit', '--amend', '--message', 'reworded')
    deliver(pull)
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test.each([
    ['merge', 'upstream/main'],
    ['pull', '--no-rebase', 'upstream', 'theirs:refs/remotes/upstream/main']
  ])("covers a %s of another repository's branch", async (...command) => {
    world.publish('theirs', { 'theirs.js': 'x' })
    world.startFrom({ 'ours.js': 'x' })
    world.clone('main', { deep: true })
    world.git('remote', 'add', '--fetch', 'upstream', world.remote)
    world.git('update-ref', 'refs/remotes/upstream/main', 'origin/theirs')
    world.git(...command, '--no-edit')
    world.push()
    expect(await creditOf()).toBe('IMPLEMENTED_VERIFIED made_here theirs.js')
  })

  test('has no cap on its commits', async () => {
    world.clone()
    world.commit({ 'scratch.txt': 'x' })
    const empty = `commit refs/heads/noise\ncommitter t <t@example.com> ${Math.floor(Date.now() / 1000)} +0000\ndata 0\n`
    world.gitIn(world.workspace, ['fast-import'], {
      input: `${empty}from refs/heads/main\n\n${`${empty}\n`.repeat(300)}`
    })
    const updates = world.git('rev-list', '--reverse', 'main..noise').split('\n')
    world.gitIn(world.workspace, ['update-ref', '-m', 'commit: retry', '--stdin'], {
      input: updates.map((sha) => `start\nupdate refs/heads/main ${sha}\ncommit\n`).join('')
    })
    world.commit({ 'scratch.txt': null })
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })
})

describe('delivered from here', () => {
  const EDITS = { 'app.js': 'fixed\n', 'new.js': 'new\n', 'README.md': null }

  test('counts each file that the branch holds as committed, and no other', async () => {
    world.clone()
    world.write(EDITS)
    const inputs = { branch_name: 'signed' }
    expect(await verdictOf({ ...STEPS_PASSED, ...inputs })).toBe('FAILED_DIRTY_WORKTREE uncommitted_files')
    world.publish('main', { 'theirs.js': 'x' }, minutesAgo(1))
    world.publish('signed', EDITS, minutesAgo(0))
    expect(await creditOf(inputs)).toBe('IMPLEMENTED_VERIFIED delivered_from_here README.md app.js new.js')
    world.write({ 'new.js': 'edited afterwards\n' })
    expect((await gate({ ...STEPS_PASSED, ...inputs })).reason).toBe('1 file is not committed: new.js.')
  })

  test.each(['feature', 'pull/12/merge'])('works on a pull request that is checked out as %s', async (ref) => {
    const pull = world.onPull(world.greenPull())
    world.clone(ref)
    world.write({ 'fix.js': 'x' })
    arrives(pull, { 'fix.js': 'x' })
    expect(await creditOf()).toBe('FOLLOWUP_CREATED delivered_from_here fix.js')
  })

  test("works on the base, without others' commits", async () => {
    world.clone()
    world.write({ 'fix.js': 'x' })
    world.publish('main', { 'theirs.js': 'x' }, minutesAgo(1))
    world.publish('main', { 'fix.js': 'x' }, minutesAgo(0))
    expect(await creditOf()).toBe('IMPLEMENTED_VERIFIED delivered_from_here fix.js')
  })

  test('is not shown by a copy of what the pull request already held', async () => {
    asked()
    world.clone()
    world.write({ 'feature.js': 'feature\n' })
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test('is not shown by a file that the workflow expects to be modified', async () => {
    const pull = asked()
    world.clone('feature')
    world.write({ 'lock.json': 'x' })
    arrives(pull, { 'lock.json': 'x' })
    expect(await verdictOf({ ...STEPS_PASSED, ignore_uncommitted: 'lock.json' })).toBe(
      'FAILED_PR_METADATA_UNAVAILABLE pr_head_mismatch'
    )
  })

  test('reaches past the 300 files that a comparison lists', async () => {
    const edits = Object.fromEntries(Array.from({ length: 305 }, (_, index) => [`src/${index}.txt`, `${index}\n`]))
    world.clone()
    world.write(edits)
    world.publish('signed', edits, minutesAgo(0))
    expect((await gate({ ...STEPS_PASSED, branch_name: 'signed' })).result.terminal_state).toBe('IMPLEMENTED_VERIFIED')
  })
})
