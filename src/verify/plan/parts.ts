import * as z from 'zod'
import { parseJson } from '../../inputs/values.js'
import { rustTestsIn } from '../../syntax/rust.js'
import { withTree } from '../../weakened/limits.js'
import type { Extent } from '../../weakened/tests/pieces.js'

/** A file that holds tests, or their settings, beside something else. */
export interface Parts {
  readonly rest: string
  readonly tests: string
  /** This version of the file, with another's tests. */
  readonly with: (tests: string) => string
}

type Split = (text: string) => Parts

const TEST_SCRIPT = /test|spec|e2e|coverage|jest|mocha/i
const RUNNER_KEY = /^(?:jest|mocha|ava|nyc|c8|tap|vitest|test)$/
const record = z.record(z.string(), z.unknown()).catch({})

const splitJson: Split = (text) => {
  const manifest = record.parse(parseJson(text))
  const key = 'tasks' in manifest ? 'tasks' : 'scripts'
  const part = (isTests: boolean): Record<string, unknown> => {
    const pick = (from: unknown, names: RegExp): Record<string, unknown> =>
      Object.fromEntries(Object.entries(record.parse(from)).filter(([name]) => names.test(name) === isTests))
    return { ...pick(manifest, RUNNER_KEY), [key]: pick(manifest[key], TEST_SCRIPT) }
  }
  const [rest, tests] = [part(false), JSON.stringify(part(true))]
  return {
    rest: Object.keys(manifest).length ? JSON.stringify(rest, null, 2) : text,
    // What npm init writes is no test.
    tests: /^\{"\w+":\{(?:"test":"echo .*no test specified[^,]*)?\}\}$/.test(tests) ? '' : tests,
    with(other): string {
      const theirs = record.parse(parseJson(other))
      const scripts = { ...record.parse(rest[key]), ...record.parse(theirs[key]) }
      return JSON.stringify({ ...rest, ...theirs, [key]: scripts }, null, 2)
    }
  }
}

/** Other tests go where the first of these were, or else at `fallback` in the rest. */
function apartFrom(text: string, spans: readonly Extent[], fallback = (rest: string): number => rest.length): Parts {
  const kept = [...spans, { start: text.length }].map(({ start }, index) =>
    text.slice(spans[index - 1]?.end ?? 0, start)
  )
  const rest = kept.join('')
  const at = spans[0]?.start ?? fallback(rest)
  return {
    rest,
    tests: spans.map(({ start, end }) => text.slice(start, end)).join('\n'),
    with: (tests) => `${rest.slice(0, at)}\n${tests}\n${rest.slice(at)}`
  }
}

const splitAt =
  (part: RegExp, fallback?: (rest: string) => number): Split =>
  (text) =>
    apartFrom(
      text,
      [...text.matchAll(part)].map(({ 0: found, index }) => ({ start: index, end: index + found.length })),
      fallback
    )

const SPLITS: readonly (readonly [RegExp, Split])[] = [
  [/(?:^|\/)(?:package|composer|deno)\.json$/, splitJson],
  [
    /(?:pyproject\.toml|Cargo\.toml|setup\.cfg)$/,
    splitAt(
      /^\[+ *(?:(?:tool[.:])?(?:pytest|coverage|tox)\b|test\]|tool\.hatch\.envs\.[\w-]+\.scripts).*(?:\r?\n(?!\[).*)*/gm
    )
  ],
  [
    /pom\.xml$/,
    splitAt(
      /<plugin>(?:(?!<\/?plugin>)[^])*?maven-(?:surefire|failsafe)-plugin[^]*?<\/plugin>|<(skipTests|maven\.test\.[\w.]+)>.*<\/\1>/g,
      (rest) => rest.lastIndexOf('</plugins>')
    )
  ],
  [/build\.gradle(?:\.kts)?$/, splitAt(/^(?:test|tasks\.\S*[tT]est\S*) *\{(?:.*\}$|[^]*?^\})/gm)]
]

export async function partsOf(path: string, text: string): Promise<Parts> {
  if (!path.endsWith('.rs')) return SPLITS.find(([name]) => name.test(path))?.[1](text) ?? apartFrom(text, [])
  const parts = apartFrom(text, /\btest\b/.test(text) ? await withTree('rust', text, rustTestsIn) : [])
  return { ...parts, with: (tests) => `${parts.rest}\n${tests}\n` }
}
