import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import { unquoted } from '../../syntax/script.js'
import { lineFinder, type Edit } from '../edit.js'
import { Remembered } from '../collections.js'
import { leavesOf, type Leaf } from './formats.js'

/** A value in a settings file, or a flag within such a value. */
export interface Setting {
  readonly edit: Edit
  /** Those above its name, joined by dots. For a flag, all that lead to its command. */
  readonly keys: string
  readonly name: string
  readonly value: string
  /** For a flag, its command up to the first flag. The command itself is a setting without a name. */
  readonly command?: string
  /** Its file, keys and command: what a table's row looks at to know the tool. */
  readonly context: string
  /** The words by which to find it in its file. */
  readonly trail: readonly string[]
}

/** A setting's name, what its context must show, and what its value must be. */
export type Form = readonly [name: RegExp, context?: RegExp, value?: RegExp]

export const fits = (setting: Setting, forms: readonly Form[]): boolean =>
  forms.some(
    ([name, context, value]) =>
      name.test(setting.name) && context?.test(setting.context) !== false && value?.test(setting.value) !== false
  )

const FLAG = /(?<![\w-])(--?[\w.-]+)(?:[= ]+(?!-\D)("[^"\n]*"|'[^'\n]*'|[^\s"']+))?/g
// Such as MIN_COVERAGE=80, and the JSON that Jest takes in a flag.
const NUMBER = /(?<![\w.-])(\w+)\\?"?[=:] ?(-?[\d.]+)/g
const HOLDS_COMMANDS = /run$|script|task|target|command|cmd|opt|arg|flag|^(?:env|with)$/i
/** These give flags to a program that is called elsewhere. */
const standingFlagsOf = (path: string, keys: string): string | undefined =>
  keys.endsWith('addopts') ? 'pytest' : path.endsWith('maven.config') ? 'mvn' : undefined
/** A convention plugin is a build script under another name. */
const toolFileOf = ({ path }: Edit): string => path.replace(/\.(?:kt|groovy)$/, '.gradle')
const LONGEST_COMMAND = 2000

function flagsIn(edit: Edit, trail: readonly string[], value: string): Setting[] {
  const keys = trail.join('.')
  const commands = value
    .replace(/\\\n/g, ' ')
    .replace(/(?<!\S)#.*/g, '')
    .split(/\n|&&|\|\||;/)
  return commands.flatMap((line) => {
    const text = line.trim().slice(0, LONGEST_COMMAND)
    const command =
      standingFlagsOf(edit.path, keys) ?? text.replace(/ -m (?=pytest|coverage)/, ' ').split(/(?:^| +)-/)[0] ?? ''
    const found = [...text.replace(/ -m (?=pytest|coverage|pip)/, ' ').matchAll(FLAG), ...text.matchAll(NUMBER)]
    const shared = { edit, keys, command, context: `${edit.path} ${keys} ${command} ${text}` }
    return [['', '', ''], ...found].map(([, name = '', given = '']) => ({
      ...shared,
      name,
      value: unquoted(given),
      trail: [...trail, name]
    }))
  })
}

const remembered = new Remembered<Leaf[]>()

export async function settingsOf(edit: Edit, side: 'before' | 'after'): Promise<Setting[]> {
  const path = side === 'after' ? edit.path : edit.previousPath
  const leaves =
    remembered.get(path + edit[side]) ?? remembered.keep(path + edit[side], await leavesOf(path, edit[side]))
  return leaves.flatMap(([trail, value]) => {
    const keys = trail.slice(0, -1).join('.')
    const setting = {
      edit,
      keys,
      name: trail.at(-1) ?? '',
      value,
      context: `${toolFileOf(edit)} ${keys}`,
      trail: [...trail, value]
    }
    return trail.some((key) => HOLDS_COMMANDS.test(key)) ? [setting, ...flagsIn(edit, trail, value)] : setting
  })
}

/** Parsers give values without their places, so this follows the keys through the text, as far as they are there. */
export function lineOf(setting: Setting | undefined, { before, after, isDeleted }: Edit): number {
  const text = isDeleted ? before : after
  let offset = 0
  for (const word of setting?.trail ?? []) {
    const pattern = new RegExp(`(?<![\\w-])${word.slice(0, 80).replace(/\W/g, '.')}(?![\\w-])`, 'gi')
    pattern.lastIndex = offset
    offset = (word ? pattern.exec(text)?.index : undefined) ?? offset
  }
  return lineFinder(text)(offset)
}

export function findingOn(setting: Setting, code: WeakeningCode, blocks: boolean, reason: string): Weakening {
  return { code, blocks, path: setting.edit.path, line: lineOf(setting, setting.edit), test: setting.name, reason }
}

const PROGRAM = /^(?:(?:npx|npm|pnpm|yarn|bun|go|cargo|python3?|uv|poetry|run) )*\S*/

/** Whether `others` has the block that a key lies in or, as often as `own`, the command that a flag belongs to. */
export function hasHolder(setting: Setting, others: readonly Setting[], own: readonly Setting[]): boolean {
  const programOf = ({ command }: Setting): string | undefined => command && PROGRAM.exec(command)?.[0]
  const isHolder = (one: Setting): boolean =>
    one.edit === setting.edit &&
    one.keys === setting.keys &&
    !(one.name && one.command) &&
    programOf(one) === programOf(setting)
  return (
    standingFlagsOf(setting.edit.path, setting.keys) !== undefined ||
    others.filter(isHolder).length >= (setting.command ? own.filter(isHolder).length : 1)
  )
}
