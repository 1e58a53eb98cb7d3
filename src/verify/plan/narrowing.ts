import { basename, extname, join, posix } from 'node:path'
import { FIXTURES, resemblesTest, roleOf } from '../../contract/roles.js'
import { readText, sizeOf } from '../../sources/files.js'
import type { ChangedTestFile } from './test-files.js'

/** How a narrow run leaves out the tests that the change did not touch. */
export interface Narrowing {
  readonly aside: readonly string[]
  /** A value for Go's `-run`. Its test files stay, since those of a package compile together. */
  readonly goTests?: string
}

const LIMIT_BYTES = 2 ** 20
/** Mocha, AVA and Jest also take the plain files of a test folder, where only its text tells a test from a helper. */
const DECLARES_SCRIPT_TESTS = /^(?:describe|test|it|suite)[.(]/m
const GO_TEST_FUNCTION = /^func ((?:Test|Example|Fuzz)\w*)\(/gm
/** The method of a suite runs under the name of a function that may be in any file. */
const GO_SUITE_METHOD = /^func \(.*\) Test\w*\(/m

function textIn(root: string, path: string): string {
  const file = readText(join(root, path), LIMIT_BYTES, { fatal: false })
  return 'text' in file ? file.text : ''
}

function canGoAside(root: string, path: string): boolean {
  if (!resemblesTest(path) || path.endsWith('.go')) return false
  // Cargo finds these by itself. Any other file of Rust is named by some module.
  if (path.endsWith('.rs'))
    return /(?<!src\/(?:.*\/)?)(?:^|\b)tests\/(?!mod\.)[\w-]+\.rs$/.test(path) && !FIXTURES.test(path)
  const role = roleOf(path)
  if (role !== 'helper') return role === 'test'
  return /\.[cm]?[jt]sx?$/.test(path) && !FIXTURES.test(path) && DECLARES_SCRIPT_TESTS.test(textIn(root, path))
}

/** Without the files that these texts may import or extend, and those that such a file may in turn. */
function withoutNeeded(root: string, paths: readonly string[], texts: readonly string[]): readonly string[] {
  const imports = texts.flatMap((text) => text.match(/^.*\b(?:import|from|require|extends|implements|mod)\b.*/gm) ?? [])
  const words = new Set([
    ...(imports.join(' ').match(/[\w.-]+/g) ?? []),
    ...(texts.join(' ').match(/\b\w*[tT]est\w*/g) ?? [])
  ])
  const isNeeded = (path: string): boolean => words.has(basename(path)) || words.has(posix.parse(path).name)
  const needed = paths.filter(isNeeded)
  const rest = paths.filter((path) => !isNeeded(path))
  return needed.length
    ? withoutNeeded(
        root,
        rest,
        needed.map((path) => textIn(root, path))
      )
    : rest
}

/** `untouched` are the tracked files that the change left alone. Undefined if there is nothing to leave out. */
export function narrowingOf(
  root: string,
  untouched: readonly string[],
  changed: readonly ChangedTestFile[]
): Narrowing | undefined {
  const texts = changed.flatMap(({ before, after }) => [before.text, after.text])
  const aside = withoutNeeded(
    root,
    untouched.filter((path) => canGoAside(root, path)),
    texts
  )
  const inGo = changed
    .flatMap(({ path, before, after }) => (path.endsWith('.go') ? [before.text, after.text] : []))
    .join('\n')
  const narrowsGo = untouched.some((path) => path.endsWith('_test.go')) && !GO_SUITE_METHOD.test(inGo)
  const names = new Set([...inGo.matchAll(GO_TEST_FUNCTION)].map(([, name]) => name))
  return aside.length || narrowsGo
    ? { aside, goTests: narrowsGo ? `^(${[...names].join('|')})$` : undefined }
    : undefined
}

/** With no changed test to keep, the last run keeps the smallest of the others, if it can in the changed code's language. */
export function keepingOne(
  root: string,
  { aside, goTests }: Narrowing,
  code: readonly string[]
): Narrowing | undefined {
  const extensions = new Set(code.map((path) => extname(path)))
  const costOf = (path: string): number =>
    (sizeOf(join(root, path)) || Infinity) + (extensions.has(extname(path)) ? 0 : LIMIT_BYTES)
  const [smallest] = aside.map((path) => ({ path, cost: costOf(path) })).sort((one, other) => one.cost - other.cost)
  const rest = smallest
    ? withoutNeeded(
        root,
        aside.filter((path) => path !== smallest.path),
        [textIn(root, smallest.path)]
      )
    : []
  return rest.length || goTests ? { aside: rest, goTests } : undefined
}
