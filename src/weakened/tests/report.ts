import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import { quoted } from '../text.js'
import type { Unit } from './outline.js'
import type { TestFile } from './read.js'

export interface Observation {
  readonly code: WeakeningCode
  readonly file: TestFile
  readonly on: Unit
  readonly line: number
  /** What follows the test's name in the sentence. */
  readonly what: string
  readonly blocks?: boolean
  /** A setting by which the project may have changed the rule that this goes by. */
  readonly setting?: RegExp
}

function subjectOf({ kind, title }: Unit): string {
  return kind === 'file' ? 'Every test in the file' : `The ${kind === 'suite' ? 'suite' : 'test'} ${quoted(title)}`
}

/** The tests of a suite all observe the suite's switch, which is one finding. */
export function weakeningsOf(observations: readonly Observation[]): Weakening[] {
  const findings = new Map<string, Weakening>()
  for (const {
    code,
    file,
    on,
    line,
    what,
    blocks = code !== 'test_loosened' && code !== 'test_hollow'
  } of observations) {
    const { path } = file.edit
    const key = [code, path, on.title, on.line].join('\0')
    const test = on.kind === 'file' ? null : on.title
    if (!findings.has(key)) findings.set(key, { code, blocks, path, line, test, reason: `${subjectOf(on)} ${what}.` })
  }
  return [...findings.values()]
}
