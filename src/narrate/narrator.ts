import { runShell, type ShellSession } from '../sources/shell.js'

export const NARRATIVE_LIMIT_BYTES = 64 * 1024
// A little more is read, so that a secret which straddles the cut is still recognised.
export const NARRATIVE_READ_BYTES = NARRATIVE_LIMIT_BYTES + 1024

export interface Narration {
  readonly text: string
  /** Why reporting failed. */
  readonly failure?: string
}

export async function runNarrator(command: string, session: ShellSession, evidence: string): Promise<Narration> {
  const kept: Buffer[] = []
  let [bytes, complaint] = [0, Buffer.alloc(0)]
  const ending = await runShell(command, session, {
    input: evidence,
    onOutput: (chunk, stream) => {
      if (stream === 'stderr') complaint = Buffer.concat([complaint, chunk]).subarray(-2000)
      else if (bytes < NARRATIVE_READ_BYTES) {
        kept.push(chunk)
        bytes += chunk.length
      }
    }
  })
  const lastWords =
    ending.kind === 'exited' &&
    complaint
      .toString()
      .trim()
      .split(/[\r\n]+/)
      .at(-1)
  return {
    text: Buffer.concat(kept).toString(),
    failure: ending.code === 0 ? undefined : `finalizer_command ${ending.words}${lastWords ? ` (${lastWords})` : ''}`
  }
}
