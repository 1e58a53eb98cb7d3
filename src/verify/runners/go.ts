import { posix } from 'node:path'
import * as z from 'zod'
import { groupBy } from '../../contract/lists.js'
import { parseJson } from '../../inputs/values.js'
import { groupsIn, type NamedTest, type TestRunner } from './runner.js'

const event = z.object({ Package: z.string().default(''), Output: z.string().default('') })

/** `go test -json` wraps the usual lines, and mixes those of packages that run side by side. */
function unwrapped(output: string): string {
  const lines = output.match(/^\{"(?:Time|ImportPath)":.*"Output":.*/gm) ?? []
  const events = lines.flatMap((line) => event.safeParse(parseJson(line)).data ?? [])
  const packages = [...groupBy(events, ({ Package }) => Package).values()]
  return lines.length ? packages.flatMap((own) => own.map(({ Output }) => Output)).join('') : output
}

const LINES = /^ *--- FAIL: (?<title>\S+) \(|^(?<panic>panic|fatal error): |^(?<result>FAIL|ok {2})\t(?<where>\S+)/gm

/** A subtest counts as a parameter, unless it is the method of a suite. */
const named = (title: string, where: string): NamedTest => ({
  title,
  name: title.split('/').findLast((part, index) => !index || /^Test[A-Z_]/.test(part)) ?? title,
  where
})

export const GO_TEST: TestRunner = {
  name: 'go test',
  reads: /\.go$/,
  summary: /(?:ok {2}|FAIL)\t\S+[\t ]|\{"Time":.*"Action":"(?:pass|fail)"/,
  alwaysGoesOn: true,
  failure: /^FAIL\t|"Action":"fail"/m,
  isIn(where, path) {
    const folder = posix.dirname(path)
    const last = posix.basename(where)
    // The root of a module goes by the module's name, which need not be its folder's.
    return folder === '.' || where === 'command-line-arguments' || posix.basename(folder) === last
  },
  read(output) {
    const [failed, unloaded, unreached]: [NamedTest[], string[], string[]] = [[], [], []]
    let [titles, hasPanicked]: [string[], boolean] = [[], false]
    for (const { title, panic, result, where } of groupsIn(unwrapped(output), LINES)) {
      if (title) titles.push(title)
      hasPanicked ||= panic !== undefined
      if (!where) continue
      // A package's own line comes after all of its output.
      const innermost = titles.filter((one) => !titles.some((other) => other.startsWith(`${one}/`)))
      if (result === 'FAIL') failed.push(...innermost.map((one) => named(one, where)))
      if (result === 'FAIL' && !titles.length) unloaded.push(where)
      else if (result === 'FAIL' && hasPanicked) unreached.push(where)
      ;[titles, hasPanicked] = [[], false]
    }
    return { failed, unloaded, unreached }
  }
}
