import type { ChangeProof, ReviewNote } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import type { MarkedBlock } from '../markers/mark-source.js'
import type { RunOutcome } from './outcome.js'

/** A block that lies in a silent one, or follows it directly, is part of the same note. */
function merged(silent: readonly MarkedBlock[]): MarkedBlock[] {
  const all: MarkedBlock[] = []
  for (const block of silent.toSorted((one, other) => one.path.localeCompare(other.path) || one.opens - other.opens)) {
    const last = all.at(-1)
    if (last?.path !== block.path || block.opens > last.nextLine) all.push(block)
    else
      all[all.length - 1] = {
        ...last,
        line: Math.min(last.line, block.line),
        endLine: Math.max(last.endLine, block.endLine),
        nextLine: Math.max(last.nextLine, block.nextLine)
      }
  }
  return all
}

function noteOn({ path, line, endLine }: MarkedBlock): ReviewNote {
  const reason = `No test runs ${line === endLine ? 'this line' : 'these lines'}.`
  return { kind: 'lines_not_run', path, line, end_line: endLine, test: null, reason, diff: null }
}

/** What a marked run shows. A language in which no marker fired, not even in a test, shows nothing. */
export function linesOf(
  blocks: readonly MarkedBlock[],
  outcome: RunOutcome,
  fired: ReadonlySet<number>
): Partial<ChangeProof> {
  if (outcome.kind !== 'passed') return { lines_unknown: 'run_failed' }
  const seen = new Set(blocks.flatMap(({ id, language }) => (fired.has(id) ? language : [])))
  const judged = blocks.filter(({ isControl, language }) => !isControl && seen.has(language))
  if (!judged.length) return { lines_unknown: 'no_marker_fired' }
  const silent = judged.filter(({ id }) => !fired.has(id))
  return {
    blocks: { changed: judged.length, run: judged.length - silent.length },
    lines_not_run: sample(merged(silent).map(noteOn))
  }
}
