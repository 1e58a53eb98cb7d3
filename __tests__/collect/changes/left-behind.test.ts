import { expect, test } from '@jest/globals'
import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { gate, STEPS_PASSED, useWorld, verdictOf, world } from '../../support/gate.js'
import { minutesAgo } from '../../support/repository.js'

useWorld()
const MAY_IDLE = { ...STEPS_PASSED, no_diff_reason: 'There was nothing to do.' }
const IDLE = { verdict: 'NO_DIFF_SUCCESS no_diff', codes: [] }
const linked = () => join(world.root, 'linked')

const PLACES = {
  'commits on aside': () => {
    world.git('checkout', '-b', 'aside')
    world.commit({ 'aside.js': 'x' })
    world.git('checkout', '-')
  },
  'the stash': () => {
    world.write({ 'aside.js': 'x' })
    world.git('stash', '--include-untracked')
  },
  'edits in the worktree': () => {
    world.git('worktree', 'add', '--detach', linked())
    world.write({ 'app.js': 'x' }, linked())
  },
  'commits on /': () => {
    world.git('worktree', 'add', '--detach', linked())
    world.write({ 'app.js': 'x' }, linked())
    world.gitIn(linked(), ['commit', '--all', '--message', 'aside'])
  }
}

test.each(Object.keys(PLACES))('%s blocks alone, and warns beside delivered work', async (name) => {
  world.clone()
  PLACES[name]()
  expect(await gate(MAY_IDLE)).toMatchObject({
    verdict: 'FAILED_MEANINGFUL_DIFF work_left_behind',
    reason: expect.stringContaining(name.replace(' /', ''))
  })
  expect(await gate(MAY_IDLE, { GITHUB_RUN_ID: '' })).toMatchObject(IDLE)
  world.git('checkout', '-b', 'feature')
  world.commit()
  world.push()
  expect(await gate(MAY_IDLE)).toMatchObject({
    verdict: 'IMPLEMENTED_VERIFIED implemented_verified',
    codes: ['work_left_behind']
  })
})

test('what an earlier run left is not this run’s', async () => {
  world.env.GIT_COMMITTER_DATE = minutesAgo(60)
  world.clone()
  for (const name of ['commits on aside', 'the stash', 'edits in the worktree']) PLACES[name]()
  utimesSync(join(linked(), 'app.js'), new Date(minutesAgo(60)), new Date(minutesAgo(60)))
  expect(await gate(MAY_IDLE)).toMatchObject(IDLE)
})

test('a stash of excused files, and a branch of plans, are no work', async () => {
  world.clone()
  PLACES['commits on aside']()
  world.write({ 'README.md': 'regenerated' })
  world.git('stash')
  expect(await gate({ ...MAY_IDLE, ignore_uncommitted: 'README.md', planning_paths: 'aside.js' })).toMatchObject(IDLE)
})

test('a scratch branch and a stash whose changes were delivered are not left behind', async () => {
  world.clone()
  PLACES['commits on aside']()
  world.write({ 'app.js': 'fixed', 'new.js': 'x' })
  world.git('stash', '--include-untracked')
  world.git('checkout', '-b', 'feature')
  world.git('stash', 'apply')
  world.commit({})
  world.git('cherry-pick', 'aside')
  world.push()
  expect((await gate(STEPS_PASSED)).codes).toEqual([])
})

test('an unpushed branch_name is not excused as never created', async () => {
  world.work({ push: false })
  world.git('checkout', 'main')
  expect(await verdictOf({ ...MAY_IDLE, branch_name: 'feature' })).toBe('FAILED_MEANINGFUL_DIFF work_left_behind')
})

test("a colleague's push, credited by date, does not make up for it", async () => {
  const pull = world.greenPull()
  world.onComment(12)
  world.clone()
  PLACES['commits on aside']()
  pull.head = world.publish('feature', { 'theirs.js': 'x' }, minutesAgo(0))
  expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_MEANINGFUL_DIFF work_left_behind')
})
