import { describe, expect, test } from '@jest/globals'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { FINDING_KINDS } from '../src/contract/kinds.js'
import { useWorld, world } from './support/gate.js'
import { runCli, withoutWaits } from './support/processes.js'

const read = (path) => readFileSync(path, 'utf8')

test.each(globSync(['*.md', 'docs/*.md']))('every link in %s leads somewhere', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')
    )
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

describe('the example in docs/findings.md', () => {
  useWorld()
  const sections = read('docs/findings.md').split(/^## /m)
  const NEEDS_RUNS = ['test_bent', 'test_rewritten', 'lines_not_run']
  const IMPORTS = `import assert from 'node:assert'
import { test } from 'node:test'
import { total } from '../src/price.js'
`

  /** The files of a diff, without the lines that only the other side has. */
  function side(diff, otherSign) {
    const files = diff.split(/^@@ /m).slice(1)
    return Object.fromEntries(
      files.flatMap((file) => {
        const [path, ...lines] = file.trimEnd().split('\n')
        const own = lines.filter((line) => !line.startsWith(otherSign)).map((line) => `${line.slice(1)}\n`)
        return own.length ? [[path, (path.endsWith('.test.js') ? IMPORTS : '') + own.join('')]] : []
      })
    )
  }

  test.each(Object.keys(FINDING_KINDS))('of %s gives that, and nothing else', async (kind) => {
    const section = sections.find((text) => text.startsWith(`${kind}\n`))
    const [, says, diff] = /\*\*(Blocks|Warns|A note)\.\*\*[^]*?```diff\n([^]*?)```/.exec(section)
    world.startFrom({ 'package.json': '{ "type": "module" }\n', ...side(diff, '+') })
    world.clone('main', { deep: true })
    world.write(side(diff, '-'))

    const command = NEEDS_RUNS.includes(kind) ? ['prove', '--verify-command', 'node --test'] : ['audit']
    const options = { env: { TMPDIR: world.root }, nodeFlags: withoutWaits(world) }
    const { code, stdout } = await runCli(world, [...command, '--format', 'json'], options)
    const { findings, review_notes: notes = [] } = JSON.parse(stdout)
    const found = [
      ...findings.map((one) => `${code ? 'Blocks' : 'Warns'} ${one.kind ?? one.code}`),
      ...notes.map((one) => `A note ${one.kind}`)
    ]
    expect(found).toEqual([`${says} ${kind}`])
  })
})
