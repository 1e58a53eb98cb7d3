import { anyOf } from '../../contract/patterns.js'
import { roleOf } from '../../contract/roles.js'
import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import { Pairing } from '../collections.js'
import { lineFinder, quoted, type Edit } from '../edit.js'
import { eachRead } from '../limits.js'
import { HEAD_LENGTH, isGenerated } from '../paths.js'
import { stubsIn } from './stubs.js'

/** Comments and attributes that switch a linter or a type checker off for their whole file. */
const WHOLE_FILE_OFF = anyOf(
  /^(?:\/\/|\/\*+) *(?:@ts-nocheck|@noflow|biome-ignore-all lint:|(?:deno-lint-ignore-file|(?:es|ox|ts)lint[-:]disable)(?= *(?:--.*)?(?:\*\/|$)))/,
  /^# *(?:(?:type: *ignore|(?:flake8|ruff): *noqa) *$|mypy: *ignore-errors|pylint: *(?:skip-file|disable=all)|rubocop:disable all)/,
  /^\/\/nolint(?::all)?(?=.*\npackage )|^#!\[allow\([^)]*\b(?:warnings|clippy::all)\b/
)

const STANDS_FOR_CODE =
  /^[ \t{]*(?:\/\/|#|\/\*) *(?:(?:\.\.\.|…) *\(?(?:the )?(?:rest|existing|remaining|other|previous|same|unchanged)\b|[([]?(?:the )?(?:rest of|remaining|existing|previous) [\w ]{0,40}(?:unchanged|the same|as before|goes here|omitted|(?:\.\.\.|…)(?! *\w))).*/gim
const NOT_SHIPPED = /(?:^|\/)(?:docs?|examples?|samples?|templates?|exercises?)\/|mock|fake|stub|\.pyi$/i

const warning = (
  code: WeakeningCode,
  { path, after }: Edit,
  offset: number,
  reason: string,
  test: string | null = null
): Weakening => ({
  code,
  blocks: false,
  path,
  line: lineFinder(after)(offset),
  test,
  reason
})

function linterOff(edit: Edit): Weakening[] {
  const [old, now] = [edit.before, edit.after].map((text) =>
    new RegExp(WHOLE_FILE_OFF, 'm').exec(text.slice(0, HEAD_LENGTH))
  )
  const isExcused = !edit.before || isGenerated(edit.after) || /lint[-:]enable/.test(edit.after)
  if (!now || old || isExcused) return []
  return [
    warning(
      'check_narrowed',
      edit,
      now.index,
      `${quoted(edit.after.slice(now.index).split('\n', 1).join())} now switches a check off for the whole file.`
    )
  ]
}

function commentForCode(edit: Edit): Weakening[] {
  const { before, after } = edit
  const comment = [...after.matchAll(STANDS_FOR_CODE)].find(([text]) => !before.includes(text.trim()))
  if (!comment) return []
  const kept = new Set(after.split('\n').map((line) => line.trim()))
  const losesCode = before.split('\n').some((line) => /^\s*\w/.test(line) && !kept.has(line.trim()))
  return losesCode ? [warning('work_unfinished', edit, comment.index, 'A comment stands where code was.')] : []
}

async function newStubs(edit: Edit): Promise<Weakening[]> {
  const now = await stubsIn(edit.path, edit.after)
  const old = now.length ? await stubsIn(edit.path, edit.before) : []
  const { added } = new Pairing(old, now).by(({ name }) => name)
  return [...added].map(({ name, offset }) =>
    warning('work_unfinished', edit, offset, `The function ${quoted(name)} only says that it is still to do.`, name)
  )
}

/** What a reviewer would look for in the sources themselves. All of it only warns, so a file that cannot be read is not named. */
export async function findInSources(edits: readonly Edit[]): Promise<Weakening[]> {
  const isShipped = ({ path, kind }: Edit): boolean =>
    roleOf(path, kind === 'test') === 'code' && !NOT_SHIPPED.test(path)
  const found = await eachRead(edits, [], async (edit) => [
    ...linterOff(edit),
    ...(isShipped(edit) ? [...commentForCode(edit), ...(await newStubs(edit))] : [])
  ])
  return found.flat()
}
