import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as z from 'zod'
import type { AgentName } from '../../contract/hook.js'
import { parseJson } from '../../inputs/values.js'
import { readText, replaceFile, statsOf } from '../../sources/files.js'
import { SCOPES, type Scope } from './arguments.js'
import { LIMITS } from './limits.js'
import { snapshotSchema, type Snapshot } from './turn/snapshot.js'

const NOTE_LIMIT_BYTES = 2 ** 28

const NOTE_NAME = /^[a-z]+-[0-9a-f]{32}\.(?:start|project|user)\.json(?:\.\d+(?:\.tmp)?)?$/

const blocksSchema = z.object({
  count: z.int().positive(),
  /** The checkout's fingerprint at the last block. */
  state: z.string(),
  hasLetGo: z.boolean()
})

export type Blocks = z.output<typeof blocksSchema>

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

/**
 * What the hook remembers of one conversation. One stop reaches every installation of the hook,
 * so each agent name and each scope counts its own blocks.
 */
export class Notes {
  readonly #folder = privateFolder()
  readonly #id: string

  constructor(agent: AgentName, conversation: string) {
    this.#id = `${agent}-${createHash('sha256').update(conversation).digest('hex').slice(0, 32)}`
  }

  start(): Snapshot | undefined {
    return this.#read('start', snapshotSchema)
  }

  keepStart(snapshot: Snapshot): void {
    this.#write('start', snapshot)
  }

  blocks(scope: Scope): Blocks | undefined {
    return this.#read(scope, blocksSchema)
  }

  keepBlocks(scope: Scope, blocks: Blocks): void {
    this.#write(scope, blocks)
  }

  hasOutstandingBlock(): boolean {
    return SCOPES.some((scope) => this.blocks(scope)?.hasLetGo === false)
  }

  forget(...parts: readonly (Scope | 'start')[]): void {
    for (const part of parts) rmSync(this.#path(part), { force: true })
  }

  /** Of all conversations, since none says when it is over. */
  removeOld(): void {
    for (const name of readdirSync(this.#folder).filter((one) => NOTE_NAME.test(one))) {
      const path = join(this.#folder, name)
      const found = statsOf(path)
      if (found?.isFile() && Date.now() - found.mtimeMs > LIMITS.noteLifeMs) rmSync(path, { force: true })
    }
  }

  #path(part: string): string {
    return join(this.#folder, `${this.#id}.${part}.json`)
  }

  #read<T>(part: string, schema: z.ZodType<T>): T | undefined {
    const file = readText(this.#path(part), NOTE_LIMIT_BYTES)
    return 'text' in file ? schema.safeParse(parseJson(file.text)).data : undefined
  }

  /** Whole or not at all, since two installations run side by side. */
  #write(part: string, value: object): void {
    replaceFile(this.#path(part), JSON.stringify(value), 0o600)
  }
}
