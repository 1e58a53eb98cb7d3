import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { logLine } from '../../report/text.js'
import { findRoot, replaceFile, statsOf } from '../../sources/files.js'
import { WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import { messageOf } from '../../sources/unavailable.js'
import { parseWorkflow } from '../../workflows/parse.js'
import { UsageError, type Printout } from '../cli/usage.js'
import { adviceFor, example, withoutWaiting } from './examples.js'
import { readProject, textAt } from './project.js'

const DONE = `${WORKFLOW_FOLDER}/done.yml`

export interface InitFlags {
  readonly uses?: string
  readonly wait: boolean
  readonly force?: boolean
}

const CLICKS = [
  `1. Commit ${DONE}, and merge it into the default branch.`,
  '2. In GitHub, under Issues > Labels, create the label accept-weakened-checks.',
  '3. Under Settings > Rules > Rulesets, add a branch ruleset for the default branch.',
  '   Tick "Require status checks to pass", and add the check "Done".'
]

/** Writes the required check, and says what is left to do. */
export function runInit(flags: InitFlags): Printout {
  const root = findRoot(process.cwd())
  if (!root) throw new UsageError('This folder is not in a git checkout. Run init in your project.')
  const project = readProject(root)
  const uses =
    flags.uses ?? project.uses ?? /uses: (\S+\/proof-of-done@\S+)/.exec(textAt(join(root, DONE)) ?? '')?.[1] ?? ''
  if (!/^[\w.-]+\/[\w./-]+@[\w./+-]+$/.test(uses))
    throw new UsageError('Name the action with --uses OWNER/REPO@REF, such as --uses OWNER/proof-of-done@v1.')

  const names = statsOf(join(root, WORKFLOW_FOLDER))?.isDirectory()
    ? readdirSync(join(root, WORKFLOW_FOLDER)).sort()
    : []
  const paths = names
    .map((name) => `${WORKFLOW_FOLDER}/${name}`)
    .filter((path) => /\.ya?ml$/.test(path) && path !== DONE)
  const workflows = new Map(paths.map((path) => [path, parseWorkflow(textAt(join(root, path)) ?? '')]))
  const unread = [...workflows].flatMap(([path, { fault }]) =>
    fault ? `${path} is not a valid workflow, and was left out.` : []
  )

  const text = flags.wait ? example('required-check', uses) : withoutWaiting(uses, workflows)
  const isSame = textAt(join(root, DONE)) === text
  if (!isSame && statsOf(join(root, DONE)) && !flags.force)
    throw new UsageError(`${DONE} exists, and differs. To overwrite it, add --force.`)
  try {
    if (!isSame) replaceFile(join(root, DONE), text)
  } catch (error) {
    throw new UsageError(`${DONE} could not be written: ${messageOf(error)}.`)
  }
  const advice = [...workflows].flatMap(([path, { jobs }]) =>
    jobs.flatMap((job) => adviceFor(path, job, uses, project.toolchain))
  )
  const lines = [
    isSame ? `${DONE} is up to date.` : `Wrote ${DONE}.`,
    ...unread,
    ...advice,
    '',
    'To finish:',
    ...CLICKS
  ]
  return { stdout: lines.map(logLine).join('\n'), stderr: [], exitCode: 0 }
}
