import { groupBy } from '../../contract/lists.js'
import type { Pairing } from '../collections.js'
import { lineFinder, squeezed } from '../edit.js'
import { mentions } from './found.js'
import type { Outline, Unit } from './outline.js'
import { lineage, runs, type Located, type TestFile } from './read.js'
import type { Observation } from './find.js'

const BODY_SAMPLE = 80
const withoutDelimiters = (text: string): string => squeezed(text).replace(/[/*#]/g, '')

/** The comments of a file as one text, a line for each of the file's, and the same with nothing between the lines. */
function commentsOf({ comments }: Outline): { joined: string; lineAt: (offset: number) => number } {
  const lines = comments.flatMap(({ line, text }) =>
    text.split('\n').map((part, index) => ({ line: line + index, text: withoutDelimiters(part) }))
  )
  const lineAt = (offset: number): number => {
    let end = 0
    return lines.find(({ text }) => (end += text.length) > offset)?.line ?? 1
  }
  return { joined: lines.map(({ text }) => text).join(''), lineAt }
}

function commentedOut(file: TestFile): (unit: Unit) => Observation | undefined {
  const [before, after] = [commentsOf(file.before).joined, commentsOf(file.after)]
  const lineOf = ({ signature, body }: Unit): number | undefined => {
    const head = withoutDelimiters(signature)
    const sample = withoutDelimiters(body).slice(0, BODY_SAMPLE)
    // A bare name may be a prefix of another, or a mention in prose.
    const telling = [/\w$/.test(head) ? `${head}(` : head, ...(sample.length === BODY_SAMPLE ? [sample] : [])]
    const text = telling.find((one) => one && after.joined.split(one).length > before.split(one).length)
    return text === undefined ? undefined : after.lineAt(after.joined.indexOf(text))
  }
  const remaining = new Set(file.after.units.map(({ title }) => title))
  return (unit) => {
    const line = lineOf(unit)
    if (line === undefined) return undefined
    const on = lineage(unit).findLast(({ title }) => !remaining.has(title)) ?? unit
    return { code: 'test_emptied', file, on, line: lineOf(on) ?? line, what: 'is now commented out' }
  }
}

const annotationsOf = ({ header }: Unit): string[] => header.match(/(?:@|#\[)[\w.:]+/g) ?? []

/** The function is still there, but without the name or annotation by which the runner found it, and nothing calls it. */
function uncollected(file: TestFile, files: readonly TestFile[]): (unit: Unit) => Observation | undefined {
  const earlier = new Set(file.before.units.filter(({ kind }) => kind === 'helper').map(({ title }) => title))
  const helpers = file.after.units.filter(({ kind, title }) => kind === 'helper' && !earlier.has(title))
  const isCalled = ({ name }: Unit): boolean =>
    files.some((other) => mentions(name, other.after.code) > (other === file ? 1 : mentions(name, other.before.code)))
  return (unit) => {
    const helper =
      helpers.find(
        ({ name }) =>
          name.toLowerCase().replace(/^(?:_+|x_?|skip(?:ped)?_?|disabled?_?)/, '') === unit.name.toLowerCase()
      ) ?? helpers.find(({ body }) => body === unit.body)
    if (!helper || isCalled(helper)) return undefined
    // An annotation that is unknown here may be another way to run it.
    if (
      annotationsOf(helper).some((name) => !annotationsOf(unit).includes(name) && !/allow|Suppress|fixture/.test(name))
    )
      return undefined
    const setting = file.after.language.namesSetting
    return {
      code: 'test_skipped',
      file,
      on: unit,
      line: helper.line,
      what: 'is no longer collected as a test',
      setting
    }
  }
}

/** Takes the tests that are still in their file, as a comment or a plain function, out of those that are gone. */
export function takeHidden({ gone }: Pairing<Located>, files: readonly TestFile[]): Observation[] {
  const ran = [...gone].filter(({ unit }) => runs(unit))
  return [...groupBy(ran, ({ file }) => file)].flatMap(([file, tests]) => {
    const [asComment, asFunction] = [commentedOut(file), uncollected(file, files)]
    const reported = new Set<Unit>()
    return tests.flatMap((test) => {
      const isCovered = lineage(test.unit).some((unit) => unit.kind === 'test' && reported.has(unit))
      const found = isCovered ? undefined : (asComment(test.unit) ?? asFunction(test.unit))
      if (isCovered || found) gone.delete(test)
      if (found) reported.add(found.on)
      return found ?? []
    })
  })
}

/** The lines that would hold a skip of the unit: its annotations, its own line, and the first of its body. */
function surroundings({ code }: Outline, name: string): { text: string; line: number } | undefined {
  const escaped = name.replace(/[^\w ]/g, '\\$&')
  const at = code.search(new RegExp(`(?:['"\`]|\\b(?:def|class|func|fn|mod|void) +|\\) )${escaped}(?![\\w ])`))
  if (at < 0) return undefined
  const line = lineFinder(code)(at)
  const lines = code.split('\n')
  let first = line - 1
  while (/^\s*(?:@|#\[)/.test(lines[first - 1] ?? '')) first--
  const next = lines[line] ?? ''
  const opensAnother = /^\s*(?:@|#\[)|=>|\bfunction\b/.test(next)
  return { text: lines.slice(first, opensAnother ? line : line + 1).join('\n'), line }
}

/** A syntax error can cost a tree its tests or their switches. What the text still shows is neither lost nor missed. */
export function takeGarbled({ gone, pairs }: Pairing<Located>, files: readonly TestFile[]): Observation[] {
  const broken = files.filter(({ after }) => after.hasError)
  const skippedInTree = new Set([...pairs].flatMap(([old, now]) => (now.unit.skip ? lineage(old.unit) : [])))
  for (const test of gone)
    if (broken.includes(test.file) && surroundings(test.file.after, test.unit.name)) gone.delete(test)
  return broken.flatMap((file) => {
    const { skipText } = file.after.language
    const counts = [file.before, file.after].map(({ code }) => code.split(skipText).length)
    if ((counts[1] ?? 0) <= (counts[0] ?? 0)) return []
    return file.before.units.flatMap((unit): Observation[] => {
      if ((unit.kind !== 'test' && unit.kind !== 'suite') || !runs(unit) || skippedInTree.has(unit)) return []
      const [old, now] = [surroundings(file.before, unit.name), surroundings(file.after, unit.name)]
      if (!now || !skipText.test(now.text) || skipText.test(old?.text ?? '')) return []
      return [{ code: 'test_skipped', file, on: unit, line: now.line, what: 'is now skipped' }]
    })
  })
}
