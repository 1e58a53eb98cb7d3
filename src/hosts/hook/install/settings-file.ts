import { existsSync, lstatSync, rmSync } from 'node:fs'
import * as z from 'zod'
import { jsonFault, parseJson } from '../../../inputs/values.js'
import { readText, replaceFile } from '../../../sources/files.js'
import { messageOf } from '../../../sources/unavailable.js'

const LIMIT_BYTES = 16 * 2 ** 20

const entry = z.record(z.string(), z.unknown())
/** A hook, or a group of hooks. */
export type Entry = z.output<typeof entry>
export type AgentSettings = Record<string, unknown> & { hooks?: Record<string, unknown> }

/** An agent's settings. Records keep their keys in order, so a rewrite changes only what it means to. */
export class SettingsFile {
  readonly settings: AgentSettings
  readonly #path: string
  readonly #text: string

  constructor(path: string) {
    this.#path = path
    const file = existsSync(path) ? readText(path, LIMIT_BYTES) : { text: '' }
    if ('failure' in file) throw this.#refusal(file.failure === 'missing' ? 'is not a file' : file.detail)
    this.#text = file.text
    const json = file.text.trim() ? parseJson(file.text) : {}
    if (json === undefined)
      throw this.#refusal(`is not plain JSON, which has no comments or trailing commas (${jsonFault(file.text)})`)
    const settings = entry.safeParse(json).data
    if (!settings) throw this.#refusal('does not hold a JSON object')
    if (!entry.optional().safeParse(settings.hooks).success) throw this.#refusal('has a "hooks" that is not an object')
    this.settings = settings
  }

  entriesOf(event: string): Entry[] {
    const entries = z.array(entry).safeParse(this.settings.hooks?.[event] ?? []).data
    if (!entries) throw this.#refusal(`has a "hooks.${event}" that is not a list of objects`)
    return entries
  }

  /** With the indentation and line ends that it had. */
  save(settings: AgentSettings): void {
    const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? '  '
    const text = `${JSON.stringify(settings, null, indent)}\n`
    try {
      replaceFile(this.#path, this.#text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
    } catch (error) {
      throw this.#refusal(`cannot be written (${messageOf(error)})`)
    }
  }

  removeUnlessLinked(): void {
    if (!lstatSync(this.#path).isSymbolicLink()) rmSync(this.#path)
  }

  #refusal(fault: string): Error {
    return new Error(`${this.#path} ${fault}. It was left as it is: correct it, and try again.`)
  }
}
