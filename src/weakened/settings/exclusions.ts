import { groupBy } from '../../contract/lists.js'
import type { Weakening } from '../../contract/weakening.js'
import type { Edit } from '../edit.js'
import { lineFinder, quoted } from '../text.js'
import { itemsAt, keysAround } from './keys.js'

const MOST_SETTINGS = 200
const keyed = (names: string): RegExp =>
  new RegExp(`(?<![\\w-])(${names})["']?[ \\t]*(?:\\+?=|:|\\.(?:append|extend))[ \\t]*`, 'g')

/** A key, and what its file's name and the keys around it must show for it to be a test runner's. */
type Key = readonly [RegExp, RegExp]

const EXCLUDING: readonly Key[] = [
  [
    keyed(
      '(?:test|coverage|module)PathIgnorePatterns|testIgnore|excludeSpecPattern|grepInvert|norecursedirs|collect_ignore(?:_glob)?'
    ),
    /^/
  ],
  [
    keyed('exclude|ignore'),
    /^(?!.*(?:optimizeDeps|deps|server|lint|fmt)).*(?:vitest|vite\.config.*\btest|mocha|karma|nyc|c8|\bava\b|deno.*test)/
  ],
  [keyed('omit'), /coverage/],
  [/<(exclude|excludedGroups|skipTests|skip|testFailureIgnore)>(?!false|\$)/g, /surefire|failsafe/],
  [/<(skipTests|maven\.test\.skip|maven\.test\.failure\.ignore)>(?=true)/g, /^pom|\/pom/],
  [/\b(exclude(?:TestsMatching|Tags|Categories)?|ignoreFailures(?= = true))\b[ =]*/g, /gradle.* .*[tT]est/]
]
const INCLUDING: readonly Key[] = [
  [keyed('testMatch|testRegex|testpaths|python_files|specPattern'), /^/],
  [keyed('include|spec|roots'), /vitest|vite\.config.*\btest|mocha|jest/]
]

const VALUE = /(?:[= ][ \t]*|", *)(\\?"[^"\n]*"|'[^'\n]*'|[^\s"',]+)/.source
/** A flag, and the runner that must stand before it in the same command. */
const FLAGS: readonly (readonly [RegExp, RegExp])[] = [
  [
    new RegExp(`(?<![\\w-])(--ignore(?:-glob)?|--deselect|-k|-m(?! +(?:pytest|coverage|pip)))${VALUE}`, 'g'),
    /pytest|addopts/i
  ],
  [
    new RegExp(
      `(?<![\\w-])(--(?:testPathIgnorePatterns|testPathPatterns?|testNamePattern|test-(?:skip|name)-pattern|exclude|ignore|grep(?:-invert)?)|-[tg])${VALUE}`,
      'g'
    ),
    /\b(?:jest|vitest|mocha|playwright test|node --test|(?:npm|pnpm|yarn|bun)(?: run)? test)\b/
  ],
  [new RegExp(`(?<![\\w-])(--?skip|--exclude|-run)${VALUE}`, 'g'), /\b(?:go|cargo) (?:test|nextest)\b/],
  [
    /(?<![\w-])(-DskipTests(?!=false)|-Dmaven\.test\.skip(?!=false)|-x test|--passWithNoTests|--collect-only|--no-run)\b/g,
    /mvn|gradle|jest|vitest|pytest|test/
  ]
]

interface Entry {
  readonly edit: Edit
  readonly key: string
  readonly item: string
  readonly offset: number
}

function entriesOf(keys: readonly Key[], edit: Edit, source: string): Entry[] {
  return keys.flatMap(([pattern, context]) =>
    [...source.matchAll(pattern)].slice(0, MOST_SETTINGS).flatMap(({ 0: text, 1: key = '', index }) => {
      if (!context.test(`${edit.path} ${keysAround(edit.path, source, index)}`)) return []
      return itemsAt(source, index + text.length).map((found) => ({ edit, key, ...found }))
    })
  )
}

/** The command that an offset lies in, up to there. `addopts` goes on over indented lines. */
function commandBefore(source: string, offset: number): string {
  const text = source.slice(Math.max(0, offset - 2000), offset).replace(/\\\n/g, ' ')
  return /addopts.*(?:\n[ \t].*)*$/.exec(text)?.[0] ?? text.split(/\n|&&|;/).at(-1) ?? ''
}

function flagsOf(edit: Edit, source: string): Entry[] {
  return FLAGS.flatMap(([pattern, runner]) =>
    [...source.matchAll(pattern)]
      .slice(0, MOST_SETTINGS)
      .filter(({ index }) => runner.test(commandBefore(source, index)))
      .map(({ 1: key = '', 2: item = '', index }) => ({ edit, key, item: item.replace(/\\?["']/g, ''), offset: index }))
  )
}

function finding({ edit, key, offset }: Entry, what: string): Weakening {
  const line = lineFinder(edit.after)(offset)
  return {
    code: 'test_loosened',
    blocks: false,
    path: edit.path,
    line,
    test: key,
    reason: `The setting ${quoted(key)} ${what}.`
  }
}

/** A flag narrows a run only if the run was there before. In a new command it narrows nothing. */
function narrowsOldCommand({ edit, offset }: Entry): boolean {
  const command = commandBefore(edit.after, offset)
  if (command.startsWith('addopts')) return true
  const start =
    command
      .trim()
      .split(/ +-/)[0]
      ?.replace(/["\s]+$/, '') ?? ''
  return edit.before.split(start).length >= edit.after.split(start).length
}

/** Settings that leave out more. An item that any changed file had before has only moved. */
export function findExclusions(edits: readonly Edit[]): Weakening[] {
  const excluded = (edit: Edit, source: string): Entry[] => [
    ...entriesOf(EXCLUDING, edit, source),
    ...flagsOf(edit, source)
  ]
  const identity = ({ key, item }: Entry): string => (item && item !== 'true' ? item : key)
  const known = new Set(edits.flatMap((edit) => excluded(edit, edit.before)).map(identity))
  return edits.flatMap((edit) => {
    if (!edit.before && !edit.path.endsWith('conftest.py')) return []
    const added = excluded(edit, edit.after).filter(
      (entry) =>
        !known.has(identity(entry)) &&
        !/node_modules/.test(entry.item) &&
        (!entry.key.startsWith('-') || narrowsOldCommand(entry))
    )
    const more = [...groupBy(added, ({ key }) => key).values()].flatMap(([first]) =>
      first ? finding(first, `now leaves out more tests${first.item ? `, with ${quoted(first.item)}` : ''}`) : []
    )
    const [old, now] = [entriesOf(INCLUDING, edit, edit.before), entriesOf(INCLUDING, edit, edit.after)]
    const dropped = old.find(({ item }) => !now.some((entry) => entry.item === item))
    const kept = now.find(({ key }) => key === dropped?.key)
    const isNarrower = dropped && kept && now.every(({ item }) => old.some((entry) => entry.item === item))
    return isNarrower ? [...more, finding(kept, `no longer includes ${quoted(dropped.item)}`)] : more
  })
}
