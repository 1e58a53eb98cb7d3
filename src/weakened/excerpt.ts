// Most changed lines cannot hold a finding, and a look at them alone spares the parsing of their files.

const STRIDE = 256
/** As in a patch. */
export const CONTEXT_LINES = 3

export interface Excerpt {
  readonly added: string
  /** The added lines with those around them. */
  readonly withContext: string
}

/** How many characters two texts share at their start and at their end, roughly. Comparing costs less than searching. */
function sharedEnds(before: string, after: string): [start: number, end: number] {
  const shortest = Math.min(before.length, after.length)
  let [start, end] = [0, 0]
  while (start + STRIDE <= shortest && before.startsWith(after.slice(start, start + STRIDE), start)) start += STRIDE
  while (
    start + end + STRIDE <= shortest &&
    before.endsWith(after.slice(-end - STRIDE, after.length - end), before.length - end)
  )
    end += STRIDE
  return [Math.max(0, start - STRIDE), Math.max(0, end - STRIDE)]
}

/** The lines that a file has more often than it had. */
export function excerptOf(before: string, after: string): Excerpt {
  if (!before) return { added: after, withContext: after }
  const [start, end] = sharedEnds(before, after)
  const lineStart = after.lastIndexOf('\n', start) + 1
  const [old = [], lines = []] = [before, after].map((text) => text.slice(lineStart, text.length - end).split('\n'))
  const left = new Map<string, number>()
  for (const line of old) left.set(line, (left.get(line) ?? 0) + 1)
  const added: string[] = []
  const isNear: boolean[] = lines.map(() => false)
  lines.forEach((line, index) => {
    const times = left.get(line)
    if (times) return void left.set(line, times - 1)
    added.push(line)
    isNear.fill(true, Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
  })
  return { added: added.join('\n'), withContext: lines.filter((_, index) => isNear[index]).join('\n') }
}
