import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as z from 'zod'
import { verifyCommand } from '../../contract/evidence/verification.js'
import type { AgentName } from '../../contract/hosts.js'
import { parseJson } from '../../inputs/values.js'
import { readText, replaceFile, statsOf } from '../../sources/files.js'
import { snapshotSchema } from '../../work/turn/snapshot.js'
import { HOOK_LIMITS } from './limits.js'

const NOTE_LIMIT_BYTES = 2 ** 28

const NOTE_NAME = /^[a-z]+-[0-9a-f]{32}\.(?:start|turn|(?:slow-)?(?:project|user))\.json(?:\.\d+(?:\.tmp)?)?$/

const blocks = z.object({
  count: z.int().positive(),
  /** The checkout's fingerprint at the last block. */
  state: z.string(),
  hasLetGo: z.boolean()
})
export type Blocks = z.output<typeof blocks>

/** A verify command that was cut off, and the content that it ran on. */
const slow = z.object({ content: z.string(), command: verifyCommand })

/** One stop reaches every installation of the hook, so each scope counts its own blocks. */
const PARTS = {
  start: snapshotSchema,
  turn: z.object({ prompt: z.string().optional(), isPutOff: z.boolean() }),
  project: blocks,
  user: blocks,
  'slow-project': slow,
  'slow-user': slow
}
type Part = keyof typeof PARTS
type Note<P extends Part> = z.output<(typeof PARTS)[P]>

/** A note holds copies of uncommitted files, and others may share the temporary folder. */
function privateFolder(): string {
  const user = process.getuid?.()
  const folder = join(tmpdir(), `proof-of-done-notes-${user ?? 'user'}`)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const found = lstatSync(folder)
  if (!found.isDirectory() || found.uid !== (user ?? found.uid))
    throw new Error(`${folder} is not this user's own folder`)
  return folder
}

/** What the hook remembers of one conversation. */
export class Notes {
  readonly #folder = privateFolder()
  readonly #id: string

  constructor(agent: AgentName, conversation: string) {
    this.#id = `${agent}-${createHash('sha256').update(conversation).digest('hex').slice(0, 32)}`
  }

  read<P extends Part>(part: P): Note<P> | undefined {
    const file = readText(this.#path(part), NOTE_LIMIT_BYTES)
    return 'text' in file ? (PARTS[part].safeParse(parseJson(file.text)).data as Note<P> | undefined) : undefined
  }

  /** Whole or not at all, since two installations run side by side. */
  keep<P extends Part>(part: P, note: Note<P>): void {
    replaceFile(this.#path(part), JSON.stringify(note), 0o600)
  }

  forget(parts: readonly string[] = Object.keys(PARTS)): void {
    for (const part of parts) rmSync(this.#path(part), { force: true })
  }

  /** Of all conversations, since none says when it is over. */
  removeOld(): void {
    for (const name of readdirSync(this.#folder).filter((one) => NOTE_NAME.test(one))) {
      const path = join(this.#folder, name)
      const found = statsOf(path)
      if (found?.isFile() && Date.now() - found.mtimeMs > HOOK_LIMITS.noteLifeMs) rmSync(path, { force: true })
    }
  }

  #path(part: string): string {
    return join(this.#folder, `${this.#id}.${part}.json`)
  }
}
