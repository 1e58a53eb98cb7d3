import { findInPackageScripts } from '../ci/package-scripts.js'
import type { Edit } from '../edit.js'
import type { Weakenings } from '../find.js'
import { compared, together } from '../limits.js'
import { kindOf } from '../paths.js'
import { blanked } from '../text.js'
import { findLoweredFloors } from './coverage.js'
import { findExclusions } from './exclusions.js'

const STRING = /"(?:\\.|[^"\\\n]){0,999}"|'[^'\n]{0,999}'/.source

function withoutComments(path: string, source: string): string {
  if (path.endsWith('.xml')) return source.replace(/<!--[^]*?(?:-->|$)/g, blanked)
  const comment = /\.(?:[cm]?[jt]s|jsonc?|gradle|kts)$/.test(path)
    ? /\/\/.*|\/\*[^]*?(?:\*\/|$)/
    : /(?<!\S)#.*|(?<![^\n]);.*/
  return source.replace(new RegExp(`${STRING}|${comment.source}`, 'g'), (text) =>
    /^["']/.test(text) ? text : blanked(text)
  )
}

const withoutVersions = (source: string): string => source.replace(/^([ -]*uses: [\w./-]+)@[\w./-]+(?: #.*)?$/gm, '$1')

/** Most changes to a workflow only update an action, and need no parsing. */
const onlyUpdatesActions = ({ path, previousPath, before, after }: Edit): boolean =>
  path === previousPath && withoutVersions(before) === withoutVersions(after)

async function inWorkflows(edits: readonly Edit[], seesAll: boolean): Promise<Weakenings[]> {
  const workflows = edits
    .filter(({ path, previousPath }) => [path, previousPath].some((one) => kindOf(one) === 'workflow'))
    .filter((edit) => !onlyUpdatesActions(edit))
    // A workflow that was renamed to ci.yml.disabled has no steps.
    .map((edit) => (kindOf(edit.path) === 'workflow' ? edit : { ...edit, after: '' }))
  if (!workflows.length) return []
  const { findInWorkflows } = await import('../ci/steps.js')
  return [compared(workflows, () => findInWorkflows(workflows, seesAll))]
}

function inRunnerSettings(edits: readonly Edit[], seesAll: boolean): Weakenings {
  const plain = edits.map((edit) => ({
    ...edit,
    before: withoutComments(edit.previousPath, edit.before),
    after: withoutComments(edit.path, edit.after)
  }))
  return { findings: [...findLoweredFloors(plain, seesAll), ...findExclusions(plain)], unread: [] }
}

/** Workflows, package scripts and the settings of test runners. `seesAll` is false if a setting may have moved out of sight. */
export async function findInSettings(edits: readonly Edit[], seesAll: boolean): Promise<Weakenings> {
  if (edits.every(onlyUpdatesActions)) return { findings: [], unread: [] }
  const manifests = edits.filter(({ path }) => /(?:^|\/)package\.json$/.test(path))
  return together([
    compared(manifests, () => together(manifests.map(findInPackageScripts))),
    ...(await inWorkflows(edits, seesAll)),
    compared(edits, () => inRunnerSettings(edits, seesAll))
  ])
}
