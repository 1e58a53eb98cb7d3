import { describe, expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gate, useWorld, world } from '../../support/gate.js'
import { everythingIn } from '../../support/on-disk.js'
import { CLI, runCli, withoutWaits } from '../../support/processes.js'

useWorld()
const onPosix = process.platform === 'win32' ? describe.skip : describe
const read = (path) => readFileSync(join(world.workspace, path), 'utf8')
const status = () => world.git('status', '--porcelain')
const onOldCode = (script) => `if grep -q "=> 1" cart.js; then ${script}; fi\nsh cart_test.sh`

/** Its proof makes a narrow run on the old code, a narrow and a whole marked run, and a last one. */
function prepare(files = {}) {
  const cart = (total) => ({ 'cart.js': `exports.total = () => ${total}\n` })
  world.startFrom({ ...cart(1), 'other_test.sh': 'true\n', ...files })
  world.work({ deep: true, files: { ...cart(2), 'cart_test.sh': 'grep -q "2$\\|2)" cart.js\n', 'tax/rate': '7\n' } })
  world.write({ 'build/cache': 'ignored\n' })
  return everythingIn(world.workspace)
}

const FLAGS = ['--offline', '--prove-change', 'report', '--verify-command']
const cli = (command, env = {}) =>
  runCli(world, [...FLAGS, command], { env: { TMPDIR: world.root, ...env }, nodeFlags: withoutWaits(world) })
const action = (verify_command, inputs = {}) =>
  gate(
    { implementation_completed: 'success', verify_command, prove_change: 'report', ...inputs },
    { TMPDIR: world.root }
  )
const keptIn = (log) => everythingIn(/kept in (\/\S+)/.exec(log)[1])
const KILL_IN = (run, signal) =>
  `echo >> ~/runs; if [ $(wc -l < ~/runs) = ${run} ]; then kill -s ${signal} $PPID; sleep 0.2; fi\nsh cart_test.sh`

onPosix('a proof that is interrupted', () => {
  test.each([
    ['INT', 2],
    ['TERM', 3],
    ['HUP', 5]
  ])('by SIG%s in run %i puts the files back, and says to build again', async (signal, run) => {
    const before = prepare()
    const { code, stderr } = await cli(KILL_IN(run, signal))
    expect([code, everythingIn(world.workspace), stderr]).toEqual([1, before, expect.stringContaining('Build again')])
    expect(existsSync(join(world.workspace, '.git/proof-of-done'))).toBe(false)
  })

  test.each([2, 3, 4, 5])('by a kill in run %i is undone by restore, which keeps a later edit', async (run) => {
    const before = prepare()
    await cli(KILL_IN(run, 'KILL'))
    expect(() => world.commit({})).toThrow('index.lock')
    world.write({ 'notes.txt': 'mine\n' })
    const { code, stdout } = await runCli(world, ['restore'])
    expect([code, stdout, status()]).toEqual([0, expect.stringContaining('restored'), '?? notes.txt'])
    expect(everythingIn(world.workspace)).toMatchObject(before)
    world.commit({})
  })

  test('by a kill is refused by audit, and undone by the next gate', async () => {
    prepare()
    await cli(KILL_IN(2, 'KILL'))
    expect(await runCli(world, ['audit'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('proof-of-done restore')
    })
    const { stderr, fields } = await cli('sh cart_test.sh')
    expect([stderr, fields.change_proof, status()]).toEqual([expect.stringContaining('restored'), 'proved', ''])
  })

  test('by a kill puts nothing back once HEAD has moved, and names the originals', async () => {
    prepare()
    await cli(KILL_IN(2, 'KILL'))
    world.write({ '.git/index.lock': null })
    world.commit({})
    world.write({ '.git/index.lock': "somebody else's" })
    const { stdout } = await runCli(world, ['restore'])
    expect([status(), keptIn(stdout)['cart.js']]).toEqual(['', expect.stringContaining('=> 2')])
    expect(read('.git/index.lock')).toBe("somebody else's")
  })
})

onPosix('beside a person, the CLI', () => {
  test('leaves what they write where it is, and warns of it', async () => {
    prepare()
    const { code, stderr } = await cli(onOldCode('echo mine > notes.txt'))
    expect([code, status(), stderr]).toEqual([0, '?? notes.txt', expect.stringContaining('notes.txt changed during')])
  })

  test('keeps their edit of a swapped file, and proves nothing', async () => {
    prepare()
    const { fields, stderr } = await cli(onOldCode('echo mine >> cart.js'))
    expect([fields.change_proof, status(), keptIn(stderr)['cart.js']]).toEqual([
      'unknown',
      '',
      expect.stringContaining('mine')
    ])
  })

  test("proves nothing under somebody else's lock, and leaves that alone", async () => {
    prepare()
    world.write({ '.git/index.lock': '' })
    const { fields } = await cli('sh cart_test.sh')
    expect([fields.change_proof, read('.git/index.lock')]).toEqual(['unknown', ''])
  })

  test('lets no other gate, audit or restore into the checkout', async () => {
    prepare()
    const others = ['--offline', 'audit', 'restore'].map((word) => `"$NODE" "$CLI" ${word} >> ~/others 2>&1 || true`)
    const { fields } = await cli(onOldCode(others.join('; ')), { NODE: process.execPath, CLI })
    const said = readFileSync(join(world.root, 'others'), 'utf8')
    expect([fields.change_proof, said]).toEqual(['proved', expect.stringContaining('reason_code=proof_under_way')])
    expect(said).toMatch(/branch could not be read: another proof[^]*Nothing more was done, since another proof/)
  })
})

onPosix('the Action', () => {
  test('moves what a run wrote to the kept folder, but no file that a lost rule ignores', async () => {
    const before = prepare()
    const run = await action(onOldCode('mkdir out; echo draft > out/notes; echo draft > .gitignore; rm app.js'))
    expect([run.outputs.change_proof, everythingIn(world.workspace)]).toEqual(['proved', before])
    expect(Object.keys(keptIn(run.log.join('\n'))).sort()).toEqual(['.gitignore', 'out', 'out/notes'])
  })

  test('gives back work that is uncommitted here and was committed through the API', async () => {
    world.startFrom({ 'cart.js': '1\n' })
    world.clone()
    const files = { 'cart.js': '2\n', 'NOTES.md': 'delivered\n' }
    world.write(files)
    world.publish('feature', files, new Date(Date.now() + 5000).toISOString())
    const run = await action('grep -q 2 cart.js || { echo spoilt > NOTES.md; false; }', { branch_name: 'feature' })
    expect([run.outputs.change_proof, read('cart.js'), read('NOTES.md')]).toEqual(['proved', '2\n', 'delivered\n'])
  })

  test('proves nothing once a run has committed the old code, and reads the checkout again', async () => {
    prepare()
    const run = await action(onOldCode('git commit -qm typo cart.js'))
    expect([run.outputs.change_proof, run.result.terminal_success, status()]).toEqual(['unknown', 'false', ''])
    expect(keptIn(run.log.join('\n'))['cart.js']).toContain('=> 2')
  })

  test('shows an old file with the line ends that git gives it', async () => {
    world.git('config', '--global', 'core.autocrlf', 'true')
    world.startFrom({ 'cart.txt': '1\n' })
    world.work({ deep: true, files: { 'cart.txt': '2\r\n' } })
    await action('cat cart.txt >> ~/seen')
    expect(readFileSync(join(world.root, 'seen'), 'utf8')).toBe('2\r\n1\r\n2\r\n')
  })

  test('proves nothing if a filter fails on an old file', async () => {
    prepare({ '.gitattributes': 'cart.js filter=crypt\n' })
    world.git('config', 'filter.crypt.smudge', 'false')
    expect((await action('sh cart_test.sh')).evidence.verification.proof).toMatchObject({ obstacle: 'out_of_reach' })
  })

  test('takes build output away with its source, and leaves none that is marked', async () => {
    prepare({ 'old.js': 'gone\n' })
    world.commit({ 'old.js': null, 'new.js': 'exports.run = () => 1\n' })
    world.write({ 'build/new.txt': 'not built by a run\n' })
    await new Promise((resolve) => setTimeout(resolve, 50))
    // Only a whole run builds cart.js.
    const build =
      'cp old.js new.js build || true; [ ! -e other_test.sh ] || cp cart.js build; echo $(ls build) >> ~/seen'
    const { log } = await action(`${build}\nsh cart_test.sh`, { require: 'commit' })
    const seen = readFileSync(join(world.root, 'seen'), 'utf8').split('\n')
    expect(seen.slice(1, 3)).toEqual(['cache cart.js new.txt old.js', 'cache cart.js new.js new.txt'])
    expect([existsSync(join(world.workspace, 'build/cart.js')), log.join()]).toEqual([
      false,
      expect.stringContaining('Build again')
    ])
  })

  test("gives reports and coverage the verification's bytes back", async () => {
    prepare()
    const report = 'echo "<testsuite><testcase name=\\"$(echo *_test.sh)\\"/></testsuite>" > junit.xml'
    const cover = 'mkdir -p build/coverage; ls *_test.sh > build/coverage/lcov.info; touch build/coverage/$$.json'
    await action(`${cover}\nsh cart_test.sh\n${report}`, { test_reports: 'junit.xml' })
    for (const path of ['junit.xml', 'build/coverage/lcov.info']) expect(read(path)).toContain('other_test.sh')
    expect(Object.keys(everythingIn(join(world.workspace, 'build/coverage')))).toHaveLength(2)
  })
})

const canMount =
  spawnSync('unshare', ['--mount', '--map-root-user', 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0

;(canMount ? describe : describe.skip)('on a small disk of its own', () => {
  async function inMount(script, command) {
    prepare()
    const MOUNT = join(world.root, 'mount')
    mkdirSync(MOUNT)
    const PROVE = [process.execPath, ...withoutWaits(world), CLI, '--start-sha', 'HEAD^', ...FLAGS].join(' ')
    const env = { ...world.env, GITHUB_API_URL: await world.github.url(), MOUNT, PROVE, COMMAND: command }
    const whole = `mount -t tmpfs -o size=1m none $MOUNT; ${script}; $PROVE "$COMMAND"; echo "left: $(git status --porcelain)."`
    return spawnSync('unshare', ['--mount', '--map-root-user', 'sh', '-c', whole], {
      cwd: world.workspace,
      env,
      encoding: 'utf8'
    }).stdout
  }

  test.each([1, 2, 3])('that run %i fills up, every file comes back', async (run) => {
    const fill = `echo >> ~/runs; [ $(wc -l < ~/runs) -lt ${run} ] || cat /dev/zero >> $MOUNT/filler || true\nsh cart_test.sh`
    expect(await inMount('cp -a . $MOUNT/copy; cd $MOUNT/copy', fill)).toMatch(
      /^change_proof=(?:unknown|proved)$[^]*^left: \.$/m
    )
  })

  test('a linked worktree is proved, with its git folder on another', async () => {
    const output = await inMount('git worktree add -q --detach $MOUNT/linked; cd $MOUNT/linked', 'sh cart_test.sh')
    expect(output).toMatch(/^change_proof=proved$[^]*^left: \.$/m)
  })
})
