import { expect, test } from '@jest/globals'
import { gate, useWorld, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

useWorld()
const suite = (name, how = '') => ({ [`${name}.test.js`]: `test${how}('${name}', () => expect(run()).toBe(1))\n` })
const LABEL = { weakened_checks: 'block', accept_label: 'Reviewed' }
const SKIP = suite('adds', '.skip')

/** Each push is its files, how many minutes ago its checks began, and perhaps the branch that they name. */
function pushed(pushes, more = {}) {
  world.startFrom({ ...suite('adds'), ...suite('taxes') })
  const heads = pushes.map(([files, minutes, branch]) => {
    const sha = world.publish('feature', files)
    world.github.addSuite(sha, { test: 'success' }, { createdAt: Date.parse(minutesAgo(minutes)), branch })
    return sha
  })
  world.onPull(world.openPull({ head: heads.at(-1), labels: ['reviewed'], labelled: { at: minutesAgo(20) }, ...more }))
  world.ownRun.createdAt = Date.now() - 60_000
}

const foundIn = ({ outputs }) => JSON.parse(outputs.findings).map(({ severity, test }) => `${severity} ${test}`)

test.each([
  ['the head that its reviewer saw', [[SKIP, 30]], ['warning adds']],
  [
    'a finding after a push to another file',
    [
      [SKIP, 30],
      [{ 'app.js': 'more\n' }, 10]
    ],
    ['warning adds']
  ],
  [
    'no skip that was pushed later',
    [
      [SKIP, 30],
      [suite('taxes', '.skip'), 10]
    ],
    ['blocker taxes', 'warning adds']
  ],
  [
    'no file that was edited later',
    [
      [SKIP, 30],
      [{ 'adds.test.js': `// So.\n${SKIP['adds.test.js']}` }, 10]
    ],
    ['blocker adds']
  ],
  [
    'no commit that was then on another branch',
    [
      [{ 'app.js': 'more\n' }, 30],
      [SKIP, 25, 'aside']
    ],
    ['blocker adds']
  ],
  ['nothing after a rebase', [[SKIP, 10]], ['blocker adds']]
])('a label covers %s', async (_, pushes, found) => {
  pushed(pushes)
  const run = await gate(LABEL)
  expect(foundIn(run)).toEqual(found)
  expect(run.shown).toContain(found[0].startsWith('blocker') ? 'removes the label and adds it again' : 'was accepted')
})

test('a label from the first minute covers the first head, and no later one', async () => {
  pushed(
    [
      [SKIP, 19.5],
      [suite('taxes', '.skip'), 19]
    ],
    { openedAt: minutesAgo(20) }
  )
  expect(foundIn(await gate(LABEL))).toEqual(['blocker taxes', 'warning adds'])
})

test("a bot's label covers nothing", async () => {
  pushed([[SKIP, 30]], { labelled: { by: 'Bot' } })
  expect((await gate(LABEL)).next).toContain('a bot added it')
})

test('a label whose history cannot be read covers nothing, and the advice names the permission', async () => {
  pushed([[SKIP, 30]])
  world.github.denied = ['checks']
  const run = await gate({ ...LABEL, needs: '{"test":{"result":"success"}}' })
  expect([foundIn(run), run.next]).toEqual([['blocker adds'], expect.stringContaining('checks: read')])
})

test('its history is not read unless something would block', async () => {
  pushed([[{ 'app.js': 'more\n' }, 30]])
  await gate({ weakened_checks: 'block' })
  const plain = world.github.requests.splice(0).length
  await gate(LABEL)
  expect(world.github.requests).toHaveLength(plain)
})

test.each([
  ['README.md', 'success'],
  ['app.js', 'failure']
])('an unproved change, after a later push to %s, ends in %s', async (path, status) => {
  pushed([
    [{ 'app.js': 'more\n' }, 30],
    [{ [path]: 'later\n' }, 10]
  ])
  world.clone('pull/12/merge')
  const run = await gate({ ...LABEL, verify_command: 'true', prove_change: 'require' }, { TMPDIR: world.root })
  expect([run.outputs.change_proof, run.outputs.commit_status]).toEqual(['unproved', status])
})
