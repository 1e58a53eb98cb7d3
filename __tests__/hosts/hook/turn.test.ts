import { describe, expect, test } from '@jest/globals'
import { chmodSync, existsSync, readFileSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import {
  answerOf,
  begin,
  beginTurn,
  hook,
  sentBack,
  SILENT,
  SUITE,
  suite,
  told,
  useCheckout,
  world
} from './conversation.js'

useCheckout()
const FAILS = { verify_command: 'echo it broke; false' }
const now = () => new Date().toISOString()

describe('a turn that changed something', () => {
  test.each(['claude', 'codex', 'gemini', 'copilot'])('%s is sent back until the command passes', async (agent) => {
    const verify = ['--verify-command', 'grep -q good app.js || { echo 3 is not 4; exit 1; }']
    const talk = await begin({ agent })
    world.write({ 'app.js': 'bad' })
    const { reason } = await talk.stop(...verify)
    expect(reason).toMatch(/^The work is not done yet.*exit code 1.*3 is not 4.*you may stop/s)
    world.write({ 'app.js': 'good' })
    expect(await talk.stop(...verify)).toEqual(SILENT)
    expect(world.git('status', '--porcelain', '--ignored')).toBe('M app.js')
  })

  test.each<[string, () => unknown]>([
    ['a new file', () => world.write({ 'new/ä b\n.js': '' })],
    ['a deletion', () => world.write({ 'app.js': null })],
    ['a commit', () => world.commit()],
    ['a commit on a new branch', () => [world.git('checkout', '-b', 'fix'), world.commit()]],
    ['a pushed commit', () => [world.commit(), world.push()]],
    ['a new mode', () => chmodSync(join(world.workspace, 'app.js'), 0o755)],
    ['a link', () => symlinkSync('nowhere', join(world.workspace, 'link'))],
    [
      'an edit hidden from git status',
      () => [world.git('update-index', '--assume-unchanged', 'app.js'), world.write({ 'app.js': 'x' })]
    ],
    [
      'a commit that left no reflog entry',
      () => {
        world.write({ 'app.js': 'x' })
        world.git('add', 'app.js')
        world.git('update-ref', 'HEAD', world.git('commit-tree', world.git('write-tree'), '-p', 'HEAD', '-m', 'x'))
      }
    ]
  ])('%s is verified', async (_, work) => {
    const talk = await beginTurn()
    work()
    expect(await talk.stop(FAILS)).toEqual(sentBack('it broke'))
  })

  test('a skipped test blocks, committed or not, and the way to loosen the hook is not named', async () => {
    const talk = await beginTurn()
    world.write({ [SUITE]: suite('adds') })
    expect(await talk.stop()).toEqual(sentBack(`${SUITE}:1`))
    world.commit({})
    const { reason } = await talk.stop()
    expect(reason).toMatch(/adds.*Restore the check/)
    expect(reason).not.toMatch(/weakened.checks/)
  })

  test('a deleted test file blocks', async () => {
    const talk = await beginTurn()
    world.write({ [SUITE]: null })
    expect(await talk.stop()).toEqual(sentBack(SUITE))
  })

  test.each([
    ['warn', told('adds')],
    ['ignore', SILENT]
  ])('--weakened-checks %s', async (policy, answer) => {
    const talk = await beginTurn()
    world.write({ [SUITE]: suite('adds') })
    expect(await talk.stop({ weakened_checks: policy })).toEqual(answer)
  })

  test('the command runs at the root or in --repo-path, wherever the agent is, and without a token', async () => {
    world.commit({ 'web/index.js': '' })
    const talk = await begin({ cwd: join(world.workspace, 'test') })
    world.write({ 'app.js': 'x' })
    expect(await talk.stop('--verify-command', 'test -f app.js && test -z "$GH_TOKEN"')).toEqual(SILENT)
    expect(await talk.stop('--verify-command', 'test -f index.js', '--repo-path', 'web')).toEqual(SILENT)
  })

  test('a clone with CRLF on disk is judged like any other', async () => {
    world.git('config', 'core.autocrlf', 'true')
    const talk = await beginTurn()
    world.write({ [SUITE]: `\ufeff${suite('removes').replaceAll('\n', '\r\n')}` })
    expect(await talk.stop()).toEqual(sentBack(`${SUITE}:6`))
  })
})

describe('a turn that changed nothing', () => {
  test('runs nothing', async () => {
    const talk = await beginTurn()
    expect(await talk.stop({ verify_command: `touch ${world.root}/ran` })).toEqual(SILENT)
    expect(existsSync(`${world.root}/ran`)).toBe(false)
  })

  test.each<[string, () => unknown]>([
    ['a new branch', () => world.git('checkout', '-b', 'fix')],
    ['an empty commit', () => world.commit({})],
    ['a commit and its revert', () => [world.commit(), world.git('revert', '--no-edit', 'HEAD')]],
    ['a reworded commit', () => world.git('commit', '--amend', '-m', 'better words')],
    ['an ignored file', () => world.write({ 'node_modules/x': '' })],
    ['an excused file', () => world.write({ 'run.log': '' })],
    ['a plan', () => world.write({ 'PLAN.md': '' })]
  ])('%s is no change', async (_, work) => {
    const talk = await beginTurn()
    work()
    expect(await talk.stop({ ...FAILS, ignore_uncommitted: '*.log', planning_paths: 'PLAN.md' })).toEqual(SILENT)
  })

  test("the last turn's work is not judged again", async () => {
    const talk = await beginTurn()
    world.write({ 'app.js': 'x' })
    expect(await talk.stop()).toEqual(SILENT)
    await talk.start()
    expect(await talk.stop(FAILS)).toEqual(SILENT)
  })
})

describe('what was uncommitted before the turn', () => {
  const MARKERS = ['<'.repeat(7) + ' ours', 'a', '='.repeat(7), 'b', '>'.repeat(7) + ' theirs', ''].join('\n')

  test.each<[string, () => unknown]>([
    ['left alone', () => undefined],
    ['touched', () => utimesSync(join(world.workspace, SUITE), 1, 1)],
    ['staged', () => world.git('add', '--all')],
    ['committed', () => world.commit({})],
    ['stashed and brought back', () => [world.git('stash', '-u'), world.git('stash', 'pop')]]
  ])('never blocks when it is %s', async (_, work) => {
    world.write({ [SUITE]: suite('adds'), 'draft.js': MARKERS, 'app.js': null })
    const talk = await beginTurn()
    work()
    expect(await talk.stop(FAILS)).toEqual(SILENT)
  })

  test('is what an edit of the same file is compared with', async () => {
    world.write({ [SUITE]: suite('adds'), 'draft.js': MARKERS })
    const talk = await beginTurn()
    world.commit({ [SUITE]: `${suite('adds')}// more\n`, 'draft.js': `${MARKERS}more\n` })
    expect(await talk.stop()).toEqual(SILENT)
    world.write({ [SUITE]: suite('adds', 'sums') })
    const { reason } = await talk.stop()
    expect([reason.includes('sums'), reason.includes('adds')]).toEqual([true, false])
  })

  test('may hold a new test, which the turn must not skip', async () => {
    world.write({ 'test/new.test.js': suite() })
    const talk = await beginTurn()
    world.write({ 'test/new.test.js': suite('sums') })
    expect(await talk.stop()).toEqual(sentBack('sums'))
  })

  test.each([
    ['small', 10],
    ['large', 2 ** 21]
  ])('is changed by an edit that keeps the size of a %s file', async (_, size) => {
    world.write({ 'data.txt': 'a'.repeat(size) })
    const talk = await beginTurn()
    expect(await talk.stop(FAILS)).toEqual(SILENT)
    world.write({ 'data.txt': 'b'.repeat(size) })
    expect(await talk.stop(FAILS)).toEqual(sentBack('it broke'))
  })

  test('is changed when the turn throws it away', async () => {
    world.write({ 'app.js': 'mine' })
    const talk = await beginTurn()
    world.git('checkout', 'app.js')
    expect(await talk.stop(FAILS)).toEqual(sentBack('it broke'))
  })

  test('does not hide a further edit in a submodule', async () => {
    world.git('-c', 'protocol.file.allow=always', 'submodule', 'add', world.remote, 'lib')
    world.commit({})
    world.write({ 'lib/app.js': 'mine' })
    const talk = await beginTurn()
    expect(await talk.stop(FAILS)).toEqual(SILENT)
    world.write({ 'lib/app.js': 'ours' })
    expect(await talk.stop(FAILS)).toEqual(sentBack('it broke'))
  })
})

describe("other people's commits", () => {
  function fetchBranchWithSkip() {
    world.publish('theirs', { [SUITE]: suite('adds') }, now())
    world.git('fetch', world.remote, '+refs/heads/*:refs/remotes/origin/*')
  }

  test('a switch of branch is not judged, and the person is told', async () => {
    const talk = await beginTurn()
    fetchBranchWithSkip()
    world.git('checkout', 'theirs')
    expect(await talk.stop(FAILS)).toEqual(told('moved to branch theirs'))
  })

  test('nor is a switch to a branch that was made here a moment before', async () => {
    world.git('checkout', '-b', 'mine')
    world.commit({ [SUITE]: suite('adds') })
    world.git('checkout', 'main')
    const talk = await beginTurn()
    world.git('checkout', 'mine')
    expect(await talk.stop(FAILS)).toEqual(told('moved to branch mine'))
  })

  test('work after a switch is compared with the new branch', async () => {
    fetchBranchWithSkip()
    const talk = await beginTurn()
    world.git('checkout', 'theirs')
    world.commit({ [SUITE]: `${suite('adds')}// more\n` })
    expect(await talk.stop()).toEqual(told('moved to branch theirs'))
    world.commit({ [SUITE]: suite('adds', 'sums') })
    const { reason } = await talk.stop()
    expect([reason.includes('sums'), reason.includes('adds')]).toEqual([true, false])
  })

  test('work on a branch that the turn then left is named', async () => {
    const talk = await beginTurn()
    world.git('checkout', '-b', 'aside')
    world.commit()
    world.git('checkout', 'main')
    expect(await talk.stop({ ...FAILS, require: 'commit' })).toEqual(told('committed on aside'))
  })

  test('a pull is not work', async () => {
    const talk = await beginTurn()
    world.publish('main', { [SUITE]: suite('adds') }, now())
    world.git('pull', world.remote, 'main')
    expect(await talk.stop(FAILS)).toEqual(told('did not make'))
  })

  test.each(['--rebase', '--no-rebase'])(
    "pull %s brings a skip that is not the turn's, in the same file",
    async (how) => {
      const talk = await beginTurn()
      world.commit({ [SUITE]: suite('sums') })
      world.publish('main', { [SUITE]: suite('adds') }, now())
      world.git('pull', how, '--no-edit', world.remote, 'main')
      const { reason } = await talk.stop()
      expect([reason.match(/sums/g).length, reason.includes('adds')]).toEqual([1, false])
    }
  )

  test('a test that was pulled must not be skipped', async () => {
    const talk = await beginTurn()
    world.publish('main', { 'test/new.test.js': suite() }, now())
    world.pull()
    world.write({ 'test/new.test.js': suite('sums') })
    expect(await talk.stop()).toEqual(sentBack('sums'))
  })

  test("a rebase does not make the branch's earlier skip the turn's", async () => {
    world.commit({ [SUITE]: suite('sums') })
    const talk = await beginTurn()
    world.publish('main', { [SUITE]: `// header\n${suite()}` }, now())
    world.pull()
    expect(await talk.stop()).toEqual(SILENT)
  })

  test('an amendment is compared with the commit that it replaces', async () => {
    world.commit({ 'test/new.test.js': suite(), [SUITE]: suite('adds') })
    const talk = await beginTurn()
    world.write({ 'test/new.test.js': suite('sums') })
    world.git('commit', '--all', '--amend', '--no-edit')
    const { reason } = await talk.stop()
    expect([reason.includes('sums'), reason.includes('adds')]).toEqual([true, false])
  })

  test('a soft reset changes no file', async () => {
    world.commit({ [SUITE]: suite('adds') })
    const talk = await beginTurn()
    world.git('reset', '--soft', 'HEAD~1')
    expect(await talk.stop(FAILS)).toEqual(told('moved to commit'))
  })

  test('a merge that leaves markers blocks for those alone, committed or not', async () => {
    world.publish('theirs', { 'app.js': 'theirs\n', [SUITE]: suite('adds') })
    world.commit({ 'app.js': 'ours\n' })
    const talk = await beginTurn()
    expect(() => world.git('pull', '--no-rebase', world.remote, 'theirs')).toThrow()
    const unfinished = await talk.stop()
    world.commit({})
    for (const { reason } of [unfinished, await talk.stop()])
      expect([reason.includes('Resolve the conflict'), reason.includes('adds')]).toEqual([true, false])
  })
})

describe('worktrees', () => {
  const add = (name: string, folder = world.root) => (
    world.git('worktree', 'add', join(folder, name)),
    join(folder, name)
  )

  test.each(['beside', 'inside'])('one that the turn made %s the checkout, and ends in, is judged', async (place) => {
    const talk = await beginTurn()
    const cwd = add('task', place === 'inside' ? world.workspace : world.root)
    const inputs = { verify_command: 'grep -q good app.js', require: 'commit' }
    world.write({ 'app.js': 'bad', [SUITE]: suite('adds') }, cwd)
    expect((await talk.stop(inputs, { cwd })).reason).toMatch(/not committed[^]*exit code 1[^]*adds/)
    world.write({ 'app.js': 'good', [SUITE]: suite() }, cwd)
    world.gitIn(cwd, ['commit', '-am', 'work'])
    expect(await talk.stop(inputs, { cwd })).toEqual(SILENT)
  })

  test('work in another that it made is named until it is merged', async () => {
    const talk = await beginTurn()
    const side = add('side')
    expect(await talk.stop(FAILS)).toEqual(SILENT)
    world.write({ 'app.js': 'x' }, side)
    expect(await talk.stop(FAILS)).toEqual(told(`${side} was not checked`))
    world.gitIn(side, ['commit', '-am', 'work'])
    expect(await talk.stop(FAILS)).toEqual(told(`${side} was not checked`))
    world.git('merge', 'side')
    expect(await talk.stop()).toEqual(SILENT)
  })

  test("one that was there before is somebody else's", async () => {
    const cwd = add('theirs')
    const talk = await beginTurn()
    world.write({ [SUITE]: suite('adds') }, cwd)
    world.gitIn(cwd, ['commit', '-am', 'work'])
    expect(await talk.stop(FAILS)).toEqual(SILENT)
    expect(await talk.stop(FAILS, { cwd })).toEqual(told(`${cwd} was not checked`))
    world.git('merge', 'theirs')
    expect(await talk.stop(FAILS)).toEqual(told('did not make'))
  })
})

describe('background tasks', () => {
  test('a notice in mid-turn keeps the note, and a prompt after an interrupt takes a new one', async () => {
    const talk = await beginTurn({ prompt: 'first' })
    world.write({ [SUITE]: suite('adds') })
    await talk.start({ prompt: 'first' })
    expect(await talk.stop({ weakened_checks: 'warn' })).toEqual(told('adds'))
    await talk.start({ prompt: 'second' })
    expect(await talk.stop()).toEqual(SILENT)
  })

  test('a running subagent puts the stop off, and a server does not', async () => {
    const talk = await begin()
    world.write({ [SUITE]: suite('adds') })
    const stop = async (...background_tasks: unknown[]) =>
      answerOf(
        await hook(['stop', 'claude'], { stdin: JSON.stringify({ ...JSON.parse(talk.stdin), background_tasks }) })
      )
    const server = { type: 'shell', status: 'running' }
    expect(await stop(server, null, { type: 'subagent', status: 'running' })).toEqual(told('background task'))
    await talk.start()
    expect(await stop(server, { type: 'subagent', status: 'completed' })).toEqual(sentBack('adds'))
  })
})

test('a command that timed out hides no skip, and runs again only on other content', async () => {
  const inputs = { verify_command: 'echo >> ../runs; sleep 30', verify_timeout: '300ms' }
  const runs = () => readFileSync(join(world.root, 'runs')).length
  const talk = await beginTurn()
  world.write({ [SUITE]: suite('adds') })
  expect((await talk.stop(inputs)).reason).toMatch(/^(?![^]*did not end)[^]*adds/)
  world.commit({})
  expect([await talk.stop(inputs), runs()]).toEqual([sentBack('adds'), 1])
  world.write({ [SUITE]: suite(), 'app.js': 'x' })
  expect([await talk.stop(inputs), runs()]).toEqual([told('did not end'), 2])
})

describe('--require', () => {
  test('push asks for a commit and then for a push, with a command that works', async () => {
    world.write({ 'mine.txt': '' })
    world.git('remote', 'set-url', 'origin', world.remote)
    const talk = await beginTurn()
    world.git('checkout', '-b', 'fix')
    world.write({ 'app.js': 'x' })
    expect(await talk.stop({ require: 'push' })).toEqual(sentBack('1 file is not committed: app.js.'))
    world.git('commit', '-am', 'work')
    expect(await talk.stop({ require: 'commit' })).toEqual(SILENT)
    const { reason } = await talk.stop({ require: 'push' })
    world.git(...reason.match(/git (push .*)\./)[1].split(' '))
    expect(await talk.stop({ require: 'push' })).toEqual(SILENT)
  })

  test('a cure that is only on disk is not delivered', async () => {
    const talk = await beginTurn()
    world.commit({ 'app.js': 'x', [SUITE]: suite('adds') })
    world.push()
    world.write({ [SUITE]: suite() })
    expect(await talk.stop()).toEqual(told('The cure is not committed'))
    expect(await talk.stop({ require: 'push' })).toEqual(sentBack(`not committed: ${SUITE}`))
    world.commit({})
    world.push()
    expect(await talk.stop({ require: 'push' })).toEqual(SILENT)
  })

  test.each([
    ['stays on it', { 'app.js': 'x' }, () => undefined, undefined],
    [
      'deletes it',
      { 'app.js': 'x' },
      () => [world.git('checkout', '-B', 'main', 'origin/main'), world.git('branch', '-D', 'fix')],
      undefined
    ],
    ['stays on it, unmerged', { 'other.js': 'x' }, () => undefined, expect.stringContaining('git push')]
  ])('its branch is squashed and pruned, and the turn %s', async (_, merged, then, reason) => {
    const talk = await beginTurn()
    world.git('checkout', '-b', 'fix')
    world.commit({ 'app.js': 'x' })
    world.publish('main', { ...merged, 'more.js': '' }, now())
    world.git('fetch', world.remote, '+refs/heads/*:refs/remotes/origin/*')
    then()
    expect((await talk.stop({ require: 'push' })).reason).toEqual(reason)
  })

  test('demands a change, unless there is a reason for none', async () => {
    const talk = await beginTurn()
    expect(await talk.stop({ require: 'commit', no_diff_reason: 'questions' })).toEqual(SILENT)
    expect(await talk.stop({ require: 'commit', workflow_classification: 'Q&A' })).toEqual(SILENT)
    expect(await talk.stop({ require: 'commit' })).toEqual(sentBack('There is no change on branch main'))
    world.commit({ 'PLAN.md': 'later' })
    expect(await talk.stop({ require: 'commit', planning_paths: '*.md' })).toEqual(sentBack('Only planning files'))
  })

  test("is met by committing the person's edits", async () => {
    world.write({ 'app.js': 'mine' })
    const talk = await beginTurn()
    world.commit({})
    expect(await talk.stop({ require: 'commit' })).toEqual(SILENT)
  })

  test('counts what the command leaves uncommitted', async () => {
    const talk = await beginTurn()
    world.commit()
    expect(await talk.stop({ require: 'commit', verify_command: 'echo x >> app.js' })).toEqual(sentBack('app.js'))
  })

  test('does not ask to push work that fails', async () => {
    const talk = await beginTurn()
    world.commit()
    const { reason } = await talk.stop({ require: 'push', ...FAILS })
    expect([reason.includes('it broke'), reason.includes('push')]).toEqual([true, false])
  })
})
