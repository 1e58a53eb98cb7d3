import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { buildSync } from 'esbuild'
import fc from 'fast-check'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { builtFrom } from '../../../src/verify/swap/build-output.js'
import { everythingIn } from '../../support/on-disk.js'
import { holds } from '../../support/seeded.js'
import { fileOf } from '../../support/versions.js'

const onPosix = process.platform === 'win32' ? describe.skip : describe

// The swap's own code on a real disk, behind a `node:fs` through which a test can let any write fail.
const modules = ['lay', 'put-back', 'journal', 'kept'].map((name) => `export * from './src/verify/swap/${name}.ts'`)
const stdin = { contents: modules.join('\n'), resolveDir: '.' }
const [bundle] = buildSync({ stdin, bundle: true, write: false, format: 'cjs', platform: 'node' }).outputFiles
let disk
const swap = {} as { exports }
const guarded = Object.fromEntries(
  Object.entries(fs).map(([name, real]) => [name, name.endsWith('Sync') ? (...args) => disk(name, real, args) : real])
)
new Function('module', 'require', bundle.text)(swap, (name) =>
  name === 'node:fs' ? guarded : createRequire(import.meta.url)(name)
)
const { Journal, KeptFiles, lay, putBack } = swap.exports

const WRITES = /^(?:write|rename|rm|mkdir|mkdtemp|cp|symlink|chmod|lutimes)/
const fault = (code, syscall) => Object.assign(new Error(code), { code, syscall })
const sound = (_, real, args) => real(...args)

const DISKS = {
  'an ordinary disk': sound,
  'a git folder on another file system': (name, real, args) => {
    if (name === 'renameSync' && args[0].includes('.git') !== args[1].includes('.git')) throw fault('EXDEV', name)
    return real(...args)
  },
  'a disk that ignores letter case': (name, real, args) => {
    const asStored = (path) => {
      if (typeof path !== 'string' || !path.startsWith(`${root}/`)) return path
      const folder = asStored(dirname(path))
      const names = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : []
      return join(folder, names.find((one) => one.toLowerCase() === basename(path).toLowerCase()) ?? basename(path))
    }
    return real(...args.map(asStored))
  }
}

let root, journal, kept
beforeEach(() => (root = fs.mkdtempSync(join(tmpdir(), 'pod-swap-'))))
afterEach(() => fs.rmSync(root, { recursive: true, force: true }))

function checkOut(files) {
  fs.rmSync(root, { recursive: true, force: true })
  const path = join(root, '.git/proof-of-done')
  fs.mkdirSync(path, { recursive: true })
  for (const [name, { bytes, isLink, permissions }] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true })
    if (isLink) fs.symlinkSync(bytes, join(root, name))
    else fs.writeFileSync(join(root, name), bytes, { mode: permissions })
  }
  disk = sound
  journal = new Journal({ path, journal: join(path, 'journal.json') })
  kept = new KeptFiles(join(path, 'kept'))
  return everythingIn(root)
}

const NOW = {
  'cart.js': fileOf('new'),
  'tax/rate.js': fileOf('7'),
  'Price.js': fileOf('same'),
  docs: fileOf('a file'),
  'other.test.js': fileOf('test')
}
const OLD = { 'cart.js': fileOf('old'), 'price.js': fileOf('same'), 'docs/index': fileOf('in a folder') }
const layoutOf = (now, old, aside = []) => ({
  overlay: new Map(
    [...Object.keys(old), ...Object.keys(now)].flatMap((path) => (aside.includes(path) ? [] : [[path, old[path]]]))
  ),
  aside
})
const LAYOUT = layoutOf(NOW, OLD, ['other.test.js'])

onPosix.each(Object.keys(DISKS))('on %s', (kind) => {
  test('the old side is shown, and the new one comes back', () => {
    const [old, now] = [checkOut(OLD), checkOut(NOW)]
    disk = DISKS[kind]
    lay(root, journal, 'head', LAYOUT, [])
    const shown = Object.entries(everythingIn(root)).filter(([path]) => path !== 'tax' || !kind.includes('another'))
    expect(Object.fromEntries(shown)).toEqual(old)
    expect([putBack(root, journal, kept).faults, everythingIn(root), kept.paths]).toEqual([[], now, []])
  })

  // A refusal hits one write, a full disk every later one that needs room, and a kill every later one.
  test.each(['EACCES', 'ENOSPC', 'a kill'])('nothing is lost when each write in turn meets %s', (code) => {
    let at = 0
    for (let isHit = true; isHit; at++) {
      const before = checkOut(NOW)
      let writes = 0
      isHit = false
      disk = (name, real, args) => {
        const needsRoom =
          /^(?:write|cp|symlink|mkdtemp)/.test(name) || (name === 'mkdirSync' && !fs.existsSync(args[0]))
        const isDue = WRITES.test(name) && (code === 'EACCES' ? writes++ === at : writes++ >= at)
        isHit ||= isDue
        if (!isDue || (code === 'ENOSPC' && !needsRoom)) return DISKS[kind](name, real, args)
        if (name === 'writeFileSync' && (code === 'ENOSPC' || writes === at + 1)) real(args[0], '')
        throw fault(code, name)
      }
      try {
        lay(root, journal, 'head', LAYOUT, [])
      } catch (error) {
        expect(error.code).toBe(code)
      }
      const { faults } = putBack(root, journal, kept)
      if (code === 'ENOSPC' && !kind.includes('another'))
        expect([at, faults, everythingIn(root)]).toEqual([at, [], before])

      disk = DISKS[kind]
      expect([at, putBack(root, journal, kept).faults, everythingIn(root), kept.paths]).toEqual([at, [], before, []])
      journal.remove()
    }
    expect(at).toBeGreaterThan(25)
  })
})

onPosix('a swap', () => {
  test('shows the other side of random changes of files, folders and links, and takes it back', () => {
    const states = {
      one: fileOf('1'),
      two: fileOf('2'),
      program: { ...fileOf('1'), permissions: 0o755 },
      link: { ...fileOf('d'), isLink: true }
    }
    const entry = fc.tuple(
      fc.constantFrom('a', 'a/b', 'a/b/c', 'd', 'd/e', 'f é', '-g'),
      fc.constantFrom(...Object.values(states))
    )
    const overlap = ([one], [other]) => `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`)
    const tree = fc.uniqueArray(entry, { maxLength: 4, comparator: overlap }).map(Object.fromEntries)
    holds(
      fc.property(tree, tree, (old, now) => {
        const [before, after] = [checkOut(old), checkOut(now)]
        lay(root, journal, 'head', layoutOf(now, old), [])
        expect(everythingIn(root)).toEqual(before)
        putBack(root, journal, kept)
        expect([everythingIn(root), kept.paths]).toEqual([after, []])
      }),
      100
    )
  })

  test('brings back the very same files and folders, and the files with a new time', () => {
    checkOut(NOW)
    fs.utimesSync(join(root, 'cart.js'), 1, 1)
    const nodes = () => ['cart.js', 'tax'].map((path) => fs.statSync(join(root, path)).ino)
    const before = nodes()
    lay(root, journal, 'head', LAYOUT, [])
    putBack(root, journal, kept)
    expect([nodes(), fs.statSync(join(root, 'cart.js')).mtimeMs > 1000]).toEqual([before, true])
  })

  test('leaves the folder that the command starts in', () => {
    checkOut(NOW)
    lay(root, journal, 'head', LAYOUT, ['tax'])
    expect(fs.readdirSync(join(root, 'tax'))).toEqual([])
  })

  test('keeps what was written to a swapped path, and names it', () => {
    const before = checkOut(NOW)
    lay(root, journal, 'head', LAYOUT, [])
    for (const path of ['cart.js', 'other.test.js']) fs.writeFileSync(join(root, path), `mine in ${path}`)
    expect([putBack(root, journal, kept).edited, everythingIn(root)]).toEqual([['cart.js', 'other.test.js'], before])
    expect(fs.readFileSync(join(kept.folder, 'cart.js'), 'utf8')).toBe('mine in cart.js')
  })

  test("writes nothing over a new HEAD's file, and keeps the original", () => {
    checkOut(NOW)
    lay(root, journal, 'head', LAYOUT, [])
    putBack(root, journal, kept, (path) => path === 'cart.js')
    const texts = [join(root, 'cart.js'), join(kept.folder, 'cart.js'), join(root, 'tax/rate.js')].map((file) =>
      fs.readFileSync(file, 'utf8')
    )
    expect(texts).toEqual(['old', 'new', '7'])
  })

  test('does not follow a journal that names a path outside the checkout', () => {
    checkOut(NOW)
    journal.write('head', [{ path: '../outside', kind: 'file' }])
    expect(() => putBack(root, journal, kept)).toThrow('cannot be read')
  })
})

test.each([
  ['src/tax.ts', [], 'dist/tax.js dist/esm/tax.d.ts dist/tax.js.map', 'dist/syntax.js tax/index.js'],
  ['src/tax.js', ['src/eu/tax.js'], 'dist/tax.js', 'dist/eu/tax.js'],
  ['src/tax.ts', ['src/tax.js'], '', 'dist/tax.js'],
  ['packages/a/src/index.ts', [], 'packages/a/dist/index.js dist/packages/a/index.js', 'packages/b/dist/index.js'],
  [
    'src/main/java/shop/Tax.java',
    [],
    'target/classes/shop/Tax.class target/classes/shop/Tax$1.class',
    'target/Tax.class'
  ],
  ['shop/tax.py', [], 'shop/__pycache__/tax.cpython-312.pyc', 'other/__pycache__/tax.cpython-312.pyc']
])('from %s, beside %j, is built: %s', (source, others, built, unrelated) => {
  expect(builtFrom(`${built} ${unrelated}`.trim().split(' '), [source], others).join(' ')).toBe(built)
})
