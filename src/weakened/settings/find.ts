import { findInPackageScripts } from '../ci/package-scripts.js'
import type { Edit } from '../edit.js'
import type { Weakenings } from '../find.js'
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

/** Workflows, package scripts and the settings of test runners. `seesAll` is false if a setting may have moved out of sight. */
export async function findInSettings(edits: readonly Edit[], seesAll: boolean): Promise<Weakenings> {
  const workflows = edits.filter(({ path, previousPath }) =>
    [path, previousPath].some((one) => kindOf(one) === 'workflow')
  )
  const parts = edits.filter(({ path }) => /(?:^|\/)package\.json$/.test(path)).map(findInPackageScripts)
  if (workflows.length) {
    const { findInWorkflows } = await import('../ci/steps.js')
    // A workflow that was renamed to ci.yml.disabled has no steps.
    parts.push(
      findInWorkflows(
        workflows.map((edit) => (kindOf(edit.path) === 'workflow' ? edit : { ...edit, after: '' })),
        seesAll
      )
    )
  }
  const plain = edits.map((edit) => ({
    ...edit,
    before: withoutComments(edit.previousPath, edit.before),
    after: withoutComments(edit.path, edit.after)
  }))
  return {
    findings: [
      ...parts.flatMap(({ findings }) => findings),
      ...findLoweredFloors(plain, seesAll),
      ...findExclusions(plain)
    ],
    unread: parts.flatMap(({ unread }) => unread)
  }
}
