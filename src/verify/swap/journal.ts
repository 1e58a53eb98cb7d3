import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import * as z from 'zod'
import { parseJson } from '../../inputs/values.js'
import { readText, replaceFile } from '../../sources/files.js'
import type { ProofFolder } from '../../sources/git/proof-folder.js'
import { draftOf } from './disk.js'

const LIMIT_BYTES = 2 ** 28

/** A path of the checkout. A journal that names any other is not followed. */
const innerPath = z.string().refine((path) => !isAbsolute(path) && !path.split(/[/\\]/).includes('..'))

const entrySchema = z.object({
  path: innerPath,
  /** Build `output` keeps its time, and a run may make it anew. A `folder` is one that the swap has emptied. */
  kind: z.enum(['file', 'output', 'folder'])
})
const journalSchema = z.object({ version: z.literal(1), head: z.string(), entries: z.array(entrySchema) })
const standInsSchema = z.object({ files: z.array(z.tuple([innerPath, z.string()])), folders: z.array(innerPath) })

export type JournalEntry = z.output<typeof entrySchema>
/** The files that take the originals' places, each with its digest, and the folders that were made for them. */
export type StandIns = z.output<typeof standInsSchema>

function readRecord<T>(path: string, schema: z.ZodType<T>): T | undefined {
  if (!existsSync(path)) return undefined
  const file = readText(path, LIMIT_BYTES)
  const record = 'text' in file ? schema.safeParse(parseJson(file.text)).data : undefined
  if (!record) throw new Error(`${path} cannot be read. The originals are in the folder beside it`)
  return record
}

/**
 * What a swap is about to do, on disk before it does it. An entry's original waits in the slot of its number, so
 * whether that slot is filled tells how far the swap came. Stand-ins are on record only while every original is away.
 * So no step back needs to write, and each can be taken twice.
 */
export class Journal {
  readonly folder: ProofFolder
  readonly #slots: string
  readonly #standIns: string

  constructor(folder: ProofFolder) {
    this.folder = folder
    this.#slots = join(folder.path, 'originals')
    this.#standIns = join(folder.path, 'stand-ins.json')
  }

  slot(index: number): string {
    return join(this.#slots, String(index))
  }

  read(): z.output<typeof journalSchema> | undefined {
    return readRecord(this.folder.journal, journalSchema)
  }

  /** Only while no original is away. */
  write(head: string, entries: readonly JournalEntry[]): void {
    mkdirSync(this.#slots, { recursive: true })
    replaceFile(this.folder.journal, JSON.stringify({ version: 1, head, entries }))
  }

  readStandIns(): StandIns | undefined {
    return readRecord(this.#standIns, standInsSchema)
  }

  writeStandIns(standIns: StandIns): void {
    replaceFile(this.#standIns, JSON.stringify(standIns))
  }

  forgetStandIns(): void {
    rmSync(this.#standIns, { force: true })
  }

  /** Whether every original is back, and every stand-in gone. */
  isSettled(): boolean {
    const slots = existsSync(this.#slots) ? readdirSync(this.#slots) : []
    return !existsSync(this.#standIns) && !slots.some((name) => /^\d+$/.test(name))
  }

  /** It fails while a slot is filled. */
  remove(): void {
    rmSync(draftOf(this.slot(0)), { recursive: true, force: true })
    if (existsSync(this.#slots)) rmdirSync(this.#slots)
    rmSync(this.folder.journal, { force: true })
  }
}
