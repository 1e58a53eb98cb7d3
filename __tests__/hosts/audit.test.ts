import { beforeEach, describe, expect, test } from '@jest/globals'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { LIMITS } from '../../src/weakened/limits.js'
import { useWorld, world } from '../support/gate.js'
import { CLI, node } from '../support/processes.js'

useWorld()

const ADDS = 'def test_adds():\n    assert add(1, 2) == 3\n    assert add(2, 2) == 4\n'
const SKIPPED = `@pytest.mark.skip\n${ADDS}`
const THINNER = 'def test_adds():\n    assert add(1, 2) == 3\n'
const CONFLICT = `${'<'.repeat(7)} HEAD\nours\n${'='.repeat(7)}\ntheirs\n${'>'.repeat(7)} main\n`

async function audit(args, { cli = CLI, cwd = world.workspace, ...options } = {}) {
  const env = { ...world.env, GITHUB_API_URL: await world.github.url() }
  return node([cli, 'audit', ...args], { env, cwd, ...options })
}

async function auditAsJson(args, options = {}) {
  const { code, stdout } = await audit([...args, '--format', 'json'], options)
  const lines = stdout.trimEnd().split('\n')
  return { code, commits: lines.map((line) => JSON.parse(line)) }
}

const codesOf = ({ findings }) => findings.map(({ code }) => code)

beforeEach(() => {
  world.git('init')
  world.commit({ 'test_cart.py': ADDS, 'cart.py': 'one\n' })
})

describe('a range', () => {
  test('gives one line of JSON for each commit, newest first, and fails if one would block', async () => {
    const [fix, thinned, skipped] = [
      world.commit({ 'cart.py': 'two\n' }),
      world.commit({ 'test_cart.py': THINNER }),
      world.commit({ 'test_cart.py': SKIPPED })
    ]
    const place = { path: 'test_cart.py', line: 1 }
    const skip = { severity: 'blocker', code: 'test_skipped', reason: 'The test "test_adds" is now skipped.' }
    const reason = 'The test "test_adds" went from 2 assertions to 1.'
    expect(await auditAsJson(['HEAD~3..HEAD'])).toEqual({
      code: 1,
      commits: [
        { commit: skipped, findings: [{ ...skip, ...place }] },
        { commit: thinned, findings: [{ severity: 'warning', code: 'test_loosened', reason, ...place }] },
        { commit: fix, findings: [] }
      ]
    })
  })

  test('shows only the commits with findings as text, and passes on warnings', async () => {
    const thinned = world.commit({ 'test_cart.py': THINNER })
    world.commit()
    expect(await audit(['HEAD'])).toEqual({
      code: 0,
      stdout: `${thinned.slice(0, 10)} work\n  warning  test_cart.py:1  The test "test_adds" went from 2 assertions to 1. (test_loosened)\n\n`,
      stderr: '3 commits: 0 would block, 1 would only warn.\n'
    })
  })

  test('counts the commits of a merged branch, and not the merge', async () => {
    world.git('checkout', '-b', 'side')
    const skipped = world.commit({ 'test_cart.py': SKIPPED })
    world.git('checkout', 'main')
    world.git('merge', '--no-ff', '--message', 'merge', 'side')
    expect((await auditAsJson(['HEAD~1..HEAD'])).commits.map(({ commit }) => commit)).toEqual([skipped])
  })

  test('that is long keeps each finding with its own commit', async () => {
    const skipsAt = (index) => index % 7 === 3
    const stream = Array.from({ length: 230 }, (_, index) => {
      const text = skipsAt(index) ? SKIPPED : ADDS
      const parent = index ? '' : 'from refs/heads/main^0\n'
      return `commit refs/heads/long\ncommitter a <a@example.com> ${index} +0000\ndata 0\n${parent}M 644 inline test_cart.py\ndata ${text.length}\n${text}\n`
    })
    world.gitIn(world.workspace, ['fast-import', '--quiet'], { input: stream.join('') })
    const { commits } = await auditAsJson(['main..long'])
    expect(commits.reverse().map(codesOf)).toEqual(stream.map((_, index) => (skipsAt(index) ? ['test_skipped'] : [])))
  })

  test('that reaches past the first commit is the whole history', async () => {
    world.commit()
    expect(await auditAsJson(['HEAD~50..HEAD'])).toEqual(await auditAsJson(['HEAD']))
  })

  test('that is empty passes, and says which end comes first', async () => {
    world.commit()
    expect(await audit(['HEAD..HEAD~1'])).toMatchObject({ code: 0, stderr: expect.stringContaining('older commit') })
  })
})

describe('the repository', () => {
  beforeEach(() => void world.commit({ 'test_cart.py': SKIPPED }))

  test('may be bare, or be entered by a subfolder, and its worktree is not read', async () => {
    world.git('clone', '--bare', '.', join(world.root, 'bare.git'))
    world.write({ 'test_cart.py': ADDS, 'deep/down/note': '' })
    const bare = await auditAsJson(['HEAD~1..HEAD', '--repo-path', 'bare.git'], { cwd: world.root })
    expect(bare.commits.map(codesOf)).toEqual([['test_skipped']])
    expect(await auditAsJson(['HEAD~1..HEAD'], { cwd: join(world.workspace, 'deep/down') })).toEqual(bare)
  })

  test('may be shallow, and is then asked for more history', async () => {
    world.git('clone', '--depth', '1', pathToFileURL(world.workspace).href, join(world.root, 'shallow'))
    const ended = await audit(['HEAD~1..HEAD'], { cwd: join(world.root, 'shallow') })
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining('git fetch --unshallow') })
  })

  test('may be shallow, and its oldest commit is then not blamed for what was there', async () => {
    world.commit({ 'cart.py': CONFLICT })
    world.commit()
    world.git('clone', '--depth', '1', pathToFileURL(world.workspace).href, join(world.root, 'shallow'))
    const ended = await audit(['HEAD'], { cwd: join(world.root, 'shallow') })
    expect(ended).toMatchObject({ code: 0, stdout: '', stderr: expect.stringContaining('git fetch --unshallow') })
  })

  test.each(['blob:none', 'tree:0'])('may be cloned with the filter %s, and the cure then works', async (filter) => {
    const cwd = join(world.root, 'partial')
    world.commit({ 'test_cart.py': SKIPPED })
    world.git('config', 'uploadpack.allowFilter', 'true')
    world.git('clone', `--filter=${filter}`, pathToFileURL(world.workspace).href, cwd)
    const refused = await audit(['HEAD'], { cwd })
    expect(refused.code).toBe(2)
    world.gitIn(cwd, /"git (.*?)"/.exec(refused.stderr)[1].split(' '))
    expect((await audit(['HEAD'], { cwd })).stdout).toContain('test_skipped')
  })

  test('may hold files that are missing or too large, which are named while the rest is judged', async () => {
    const large = '#'.repeat(LIMITS.fileBytes + 1)
    world.commit({ 'test_large.py': large, 'test_lost.py': THINNER, 'cart.py': CONFLICT })
    const lost = world.git('rev-parse', 'HEAD:test_lost.py')
    rmSync(join(world.workspace, '.git/objects', lost.slice(0, 2), lost.slice(2)))
    expect((await auditAsJson(['HEAD~1..HEAD'])).commits).toMatchObject([
      {
        findings: [{ code: 'conflict_markers' }],
        unread: [
          { path: 'test_large.py', why: expect.stringContaining('larger than') },
          { path: 'test_lost.py', why: 'the clone lacks its content' }
        ]
      }
    ])
  })
})

describe('the output', () => {
  test('shows the first findings of a commit as text, and all of them as JSON', async () => {
    world.commit(Object.fromEntries(Array.from({ length: 13 }, (_, index) => [`${index}.c`, CONFLICT])))
    expect((await audit(['HEAD~1..HEAD'])).stdout).toMatch(/^.*\n(?: {2}blocker .*\n){10} {2}and 3 more/)
    expect((await auditAsJson(['HEAD~1..HEAD'])).commits[0].findings).toHaveLength(13)
  })

  test.each(['text', 'json'])('as %s lets no title steer a terminal or a runner', async (format) => {
    const suite = "it('a\x1b[2J\x9b ##[error]b', () => expect(a).toBe(1))\n"
    world.commit({ 'a.test.js': suite })
    world.commit({ 'a.test.js': `x${suite}` })
    const { stdout } = await audit(['HEAD~1..HEAD', '--format', format])
    expect(stdout).toContain('is now skipped')
    expect(['\x1b', '\x9b', '##['].filter((active) => stdout.includes(active))).toEqual([])
  })

  test('counts commits on a terminal, and erases the count', async () => {
    const nodeFlags = ['--require', world.scratch('terminal.cjs', 'process.stderr.isTTY = true')]
    const { stderr } = await audit(['HEAD'], { nodeFlags })
    expect(stderr).toContain('Read 1 commit')
    expect(stderr.split('\r\x1b[K').at(-1)).toBe('1 commit: 0 would block, 0 would only warn.\n')
  })
})

test.each([
  [['HEAD', '--base-ref', 'main'], 'or else --base-ref'],
  [['HEAD', 'main'], 'Too many arguments'],
  [['--', '--all'], 'takes one range'],
  [['nowhere..HEAD'], 'is not a range of commits'],
  [['HEAD', '--fromat', 'json'], 'Did you mean --format?'],
  [['HEAD', '--format', 'xml'], 'Use text or json'],
  [['HEAD', '--repo-path'], 'needs a value'],
  [['HEAD', '--repo-path', 'absent'], 'does not exist'],
  [['HEAD', '--repo-path', '..'], 'is not in a git repository']
])('%j is refused with "%s"', async (args, message) => {
  expect(await audit(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})

describe('the bundle', () => {
  /** A copy of the CLI with only some of the files that parse tests. */
  function installed(keeps) {
    const folder = join(world.root, 'installed')
    for (const part of ['cli', 'grammars', 'undici'])
      cpSync(join('dist', part), join(folder, part), { recursive: true })
    for (const name of readdirSync(join(folder, 'grammars'))) if (!keeps(name)) rmSync(join(folder, 'grammars', name))
    return { cli: join(folder, 'cli/index.js') }
  }

  test('reads each language, far from any node_modules', async () => {
    const samples = {
      'a.test.js': ["it('a', () => expect(<A />).toBe(1))\n", 'it(', 'it.skip('],
      'b.test.ts': ["it('b', () => expect(<number>b).toBe(1))\n", 'it(', 'it.skip('],
      'c_test.go': ['package c\nfunc TestC(t *testing.T) {\n\tcheck(t)\n}\n', '{', '{\n\tt.Skip()'],
      'd.rs': ['#[test]\nfn d() { assert!(run()); }\n', 'fn', '#[ignore]\nfn'],
      'eTest.java': ['class ETest { @Test void e() { run(); } }\n', '@Test', '@Disabled @Test'],
      'f_test.py': [THINNER, 'def', '@pytest.mark.skip\ndef']
    }
    const entries = Object.entries(samples)
    world.commit(Object.fromEntries(entries.map(([path, [text]]) => [path, text])))
    world.commit(Object.fromEntries(entries.map(([path, [text, from, to]]) => [path, text.replace(from, to)])))
    const whole = installed(() => true)
    const { commits } = await auditAsJson(['HEAD~1..HEAD'], whole)
    expect(commits[0].findings).toMatchObject(entries.map(([path]) => ({ path, code: 'test_skipped' })))
  })

  test('loads no grammar for a change that touches no test', async () => {
    const floor = (percent) => ({ '.coveragerc': `[report]\nfail_under = ${percent}\n` })
    world.commit(floor(90))
    const commit = world.commit({ ...floor(10), 'cart.py': CONFLICT, 'cart.rs': 'fn main() {}\n', 'cart.ts': 'a\n' })
    const withoutGrammars = installed(() => false)
    expect((await auditAsJson(['HEAD~1..HEAD'], withoutGrammars)).commits).toEqual([
      { commit, findings: ['coverage_lowered', 'conflict_markers'].map((code) => expect.objectContaining({ code })) }
    ])
  })

  test('loads only the grammar of a changed test, and names a file whose grammar is missing', async () => {
    world.commit({ 'test_cart.py': SKIPPED, 'cart_test.go': 'package cart\n' })
    const forPython = installed((name) => !name.startsWith('tree-sitter-') || name.includes('python'))
    expect((await auditAsJson(['HEAD~1..HEAD'], forPython)).commits).toMatchObject([
      { findings: [{ code: 'test_skipped' }], unread: [{ path: 'cart_test.go' }] }
    ])
  })
})

test('without a range, the branch is judged as one change against its base, with what is uncommitted', async () => {
  expect((await audit([])).stderr).toContain('nothing has changed')
  world.git('checkout', '-b', 'feature')
  world.commit({ 'test_cart.py': SKIPPED })
  world.commit({ 'test_cart.py': THINNER })
  expect((await auditAsJson([])).commits.map(codesOf)).toEqual([['test_loosened']])
  world.write({ 'new.py': CONFLICT })
  expect(await audit([])).toMatchObject({
    code: 1,
    stderr: 'feature against main: the change to 2 files would block.\n'
  })
  expect((await auditAsJson(['--base-ref', 'HEAD'])).commits.map(codesOf)).toEqual([['conflict_markers']])
  expect(await audit(['--base-ref', 'gone'])).toMatchObject({ code: 2, stderr: expect.stringContaining('No base') })
})
