import type { Weakening } from '../../contract/weakening.js'
import type { ParseShell } from '../../syntax/script.js'
import { stepsOf, withLocalChecks } from '../ci/workflow.js'
import { changesScripts, findInScripts } from '../ci/scripts.js'
import { findInWorkflows } from '../ci/steps.js'
import type { Edit, Search, Sides } from '../edit.js'
import { allowanceFor, compared, eachRead, withinTime } from '../limits.js'
import { kindOf } from '../paths.js'
import { findLoweredFloors } from './coverage.js'
import { findExclusions } from './exclusions.js'
import { settingsOf, type Setting } from './setting.js'
import { findSwitches } from './switches.js'

/** A file that no tool could read before either, such as a template, weakens nothing. */
async function readSettings(edit: Edit): Promise<Sides<Setting[]>> {
  const before = await settingsOf(edit, 'before').catch(() => [])
  const after = await settingsOf(edit, 'after').catch((error) => {
    if (before.length) throw error
    return []
  })
  return { edit, before, after }
}

async function inWorkflows(parse: ParseShell, edits: readonly Edit[], search: Search): Promise<Weakening[]> {
  const workflows = edits.filter(({ path, previousPath }) =>
    [path, previousPath].some((one) => kindOf(one) === 'workflow')
  )
  const files = await eachRead(workflows, search.unread, (edit) =>
    withinTime(allowanceFor(edit.before + edit.after), () => ({
      edit,
      before: stepsOf(parse, edit.path, edit.before),
      // A workflow that was renamed to ci.yml.disabled has no steps.
      after: stepsOf(parse, edit.path, kindOf(edit.path) === 'workflow' ? edit.after : '')
    }))
  )
  return compared(await withLocalChecks(parse, files, search), search.unread, (some, isAlone) =>
    findInWorkflows(some, !isAlone && search.seesAll('workflow', 'settings'))
  )
}

/** Workflows, scripts, and the settings of test runners, linters and agents. */
export async function findInSettings(edits: readonly Edit[], search: Search): Promise<Weakening[]> {
  const files = await eachRead(edits, search.unread, readSettings)
  const inValues = compared(files, search.unread, (some, isAlone) => {
    const [before, after] = [some.flatMap((file) => file.before), some.flatMap((file) => file.after)]
    const seesAll = !isAlone && search.seesAll('workflow', 'settings')
    return [
      ...findLoweredFloors(before, after, seesAll),
      ...findSwitches(before, after, seesAll),
      ...findExclusions(before, after)
    ]
  })
  const scripted = files.filter(changesScripts)
  if (!scripted.length && !edits.some(({ kind }) => kind === 'workflow')) return inValues
  const parse = await (await import('../../syntax/shell.js')).shellParser()
  const inScripts = compared(scripted, search.unread, (some) =>
    some.flatMap((file) => findInScripts(parse, file, search))
  )
  return [...inValues, ...inScripts, ...(await inWorkflows(parse, edits, search))]
}
