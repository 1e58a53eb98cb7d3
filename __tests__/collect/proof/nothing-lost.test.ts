import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gate, useWorld, world } from '../../support/gate.js'
import { everythingIn } from '../../support/on-disk.js'
import { runCli } from '../../support/processes.js'

useWorld()
const onPosix = process.platform === 'win32' ? describe.skip : describe

// Counts the writes to the checkout, and lets the one numbered AT fail. It also skips the waits for a later second.
const FAULTY_DISK = `
const [fs, timers] = [require('node:fs'), require('node:timers/promises')]
const { AT, FAULT, HOME } = process.env
const { setTimeout } = timers
timers.setTimeout = (ms, ...rest) => setTimeout(ms <= 1020 ? 0 : ms, ...rest)
const note = fs.openSync(HOME + '/writes', 'w')
let writes = 0
for (const name of ['writeFileSync', 'rmSync', 'mkdirSync', 'chmodSync', 'cpSync']) {
  const real = fs[name]
  fs[name] = (path, ...rest) => {
    if (!String(path).startsWith(process.cwd())) return real(path, ...rest)
    fs.writeSync(note, '.')
    if (++writes !== Number(AT)) return real(path, ...rest)
    if (FAULT === 'ENOSPC' && name === 'writeFileSync') real(path, '')
    if (!FAULT.startsWith('SIG')) throw Object.assign(new Error(FAULT), { code: FAULT, syscall: name })
    process.kill(process.pid, FAULT)
    return real(path, ...rest)
  }
}`

const EDIT = 'typed during the proof'
// In its second run the command stands for a person who edits a file. In the run numbered STOP, it sends a signal.
const COMMAND = `echo >> "$HOME/runs"; run=$(wc -l < "$HOME/runs")
if [ $run = 2 ]; then echo ${EDIT} >> cart.txt; fi
if [ $run = "$STOP" ]; then kill -s \${FAULT#SIG} $PPID; sleep 0.2; fi
sh test.sh`

function prepare(oldTest = 'grep -q 1 cart.txt\n') {
  world.startFrom({ 'cart.txt': '1\n', 'test.sh': oldTest })
  world.work({ deep: true, files: { 'cart.txt': '2\n', 'test.sh': 'grep -q 2 cart.txt\n' } })
  world.write({ 'build/cache': 'ignored\n' })
  return { files: everythingIn(world.workspace), index: world.git('ls-files', '--stage') }
}

/** Runs the proof with one fault, follows its advice if it gives any, and requires that nothing is lost. */
async function survives(before, env) {
  world.scratch('runs', '')
  const TMPDIR = join(world.root, 'tmp')
  rmSync(TMPDIR, { recursive: true, force: true })
  mkdirSync(TMPDIR)
  const { stderr, code, fields } = await runCli(
    world,
    ['--offline', '--verify-command', COMMAND, '--prove-change', 'report'],
    { env: { ...env, TMPDIR }, nodeFlags: ['--require', world.scratch('disk.cjs', FAULTY_DISK)] }
  )
  const kept = Object.values(everythingIn(TMPDIR))
  if (code === null || stderr.includes('could not be put back')) {
    expect([env, code === 0, stderr]).toEqual([env, false, expect.stringContaining('"git stash --include-untracked"')])
    if (world.git('stash', '--include-untracked').startsWith('Saved')) kept.push(world.git('stash', 'show', '-p'))
  }
  expect([env, everythingIn(world.workspace), world.git('ls-files', '--stage')]).toEqual([
    env,
    before.files,
    before.index
  ])
  const runs = readFileSync(join(world.root, 'runs')).length
  expect([env, kept.join().includes(EDIT)]).toEqual([env, runs > 1])
  return { code, fields, runs, writes: readFileSync(join(world.root, 'writes')).length }
}

onPosix('the checkout comes back, with every edit kept,', () => {
  test.each(['ENOSPC', 'EACCES', 'SIGKILL'])('when each write in turn meets %s', async (FAULT) => {
    const before = prepare('grep -q 2 cart.txt\n')
    const { writes, fields } = await survives(before, {})
    expect([fields.change_proof, writes > 6]).toEqual(['proved', true])
    for (let AT = 1; AT <= writes; AT++) {
      const { fields } = await survives(before, { AT: String(AT), FAULT })
      expect(fields.change_proof).not.toBe('proved')
    }
  })

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'])('when a crossed run meets %s', async (FAULT) => {
    const before = prepare()
    for (const STOP of FAULT === 'SIGTERM' || FAULT === 'SIGKILL' ? [2, 3, 4, 5] : [2, 5]) {
      const { code, runs } = await survives(before, { STOP: String(STOP), FAULT })
      expect([runs, code === null, code === 0]).toEqual([STOP, FAULT === 'SIGKILL', false])
    }
  })

  test('for random changes, in which the old side is also what git had', async () => {
    const entry = fc.tuple(
      fc.constantFrom('a', 'a/b', 'a/b/c', 'd', 'd/e', 'f é', '-g'),
      fc.constantFrom('one', 'two', 'program', 'link', 'link outside')
    )
    const tree = fc.uniqueArray(entry, {
      maxLength: 4,
      comparator: ([one], [other]) => `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`)
    })
    world.work({ deep: true })
    const [folder, seen] = [join(world.workspace, 'lib'), join(world.root, 'seen')]
    const outside = dirname(world.scratch('outside/b', 'not ours\n'))
    const commit = (entries, marker) => {
      rmSync(folder, { recursive: true, force: true })
      world.write({ 'lib/marker': marker })
      for (const [path, kind] of entries) {
        mkdirSync(dirname(join(folder, path)), { recursive: true })
        if (kind.startsWith('link')) symlinkSync(kind === 'link' ? 'marker' : outside, join(folder, path))
        else world.write({ [path]: `${kind}\n`.repeat(9) }, folder)
        if (kind === 'program') chmodSync(join(folder, path), 0o755)
      }
      return [world.commit({}), everythingIn(folder)]
    }
    for (const [old, now] of fc.sample(fc.tuple(tree, tree), { seed: 20261225, numRuns: 15 })) {
      rmSync(seen, { recursive: true, force: true })
      const [[start_sha, before], [, after]] = [commit(old, 'old'), commit(now, 'new')]
      const verify_command = `grep -q new lib/marker || { cp -Rp lib ${seen}; echo stray > lib/stray; false; }`
      const run = await gate(
        { start_sha, verify_command, prove_change: 'report', require: 'commit' },
        { TMPDIR: world.root }
      )
      expect([run.outputs.change_proof, everythingIn(seen), everythingIn(folder)]).toEqual(['proved', before, after])
      expect(Object.keys(everythingIn(outside))).toEqual(['b'])
    }
  })

  test('and neither an ignored nor an excused file is touched', async () => {
    prepare()
    world.write({ 'notes.txt': 'mine\n' })
    cpSync(join(world.workspace, 'notes.txt'), join(world.workspace, 'build/notes'))
    const verify_command = 'grep -q mine notes.txt build/notes || touch "$HOME/missed"; sh test.sh'
    const inputs = { verify_command, prove_change: 'report', ignore_uncommitted: 'notes.txt' }
    const before = everythingIn(world.workspace)
    expect((await gate(inputs, { TMPDIR: world.root })).outputs.change_proof).toBe('proved')
    expect([everythingIn(world.workspace), existsSync(join(world.root, 'missed'))]).toEqual([before, false])
  })
})
