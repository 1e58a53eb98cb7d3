import { posix } from 'node:path'
import type { ParseShell } from '../../syntax/script.js'
import { parseWorkflow } from '../../workflows/parse.js'
import { Pairing } from '../collections.js'
import type { Search, Sides } from '../edit.js'
import { isArmed } from './steps.js'
import { stepsOf, type Step } from './workflow.js'

/** Marks a step as a check if the local action or workflow that it uses is one. Only those that the change touches are read. */
export async function withLocalChecks(
  parse: ParseShell,
  files: readonly Sides<readonly Step[]>[],
  search: Search
): Promise<Sides<readonly Step[]>[]> {
  const isLocal = ({ does, isScript, isCheck }: Step): boolean => does.startsWith('./') && !isScript && !isCheck
  const { gone } = new Pairing(
    files.flatMap(({ before }) => before.filter(isLocal)),
    files.flatMap(({ after }) => after.filter(isLocal))
  ).by(({ does, off, job, conditions }) => [does, off?.how, job.off?.how, ...conditions.keys()].join())
  const pathsOfAction = ({ does }: Step): string[] =>
    (/\.ya?ml$/.test(does) ? [''] : ['action.yml', 'action.yaml']).map((name) => posix.join(does, name))
  const texts = await search.textsOf([...gone].flatMap(pathsOfAction))
  const checking = new Set(
    [...texts].flatMap(([path, text]) =>
      parseWorkflow(text).values && stepsOf(parse, path, text).some(isArmed) ? path : []
    )
  )
  const marked = (steps: readonly Step[]): Step[] =>
    steps.map((step) =>
      isLocal(step) && pathsOfAction(step).some((path) => checking.has(path)) ? { ...step, isCheck: true } : step
    )
  return files.map(({ edit, before, after }) => ({ edit, before: marked(before), after: marked(after) }))
}
