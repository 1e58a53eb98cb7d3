import type { Weakening } from '../../contract/weakening.js'
import { quoted, type Sides } from '../edit.js'
import { isArmed, type Step } from './workflow.js'

/** The jobs that these wait for, directly or through others. */
function neededBy(ids: readonly string[], steps: readonly Step[]): Set<string> {
  const needed = new Set(ids)
  for (const id of needed)
    for (const other of steps.find(({ job }) => job.id === id)?.job.needs ?? []) needed.add(other)
  return needed
}

/** Jobs that still check something, and that a job which stands for them no longer waits for. */
export function findJobsLeftOut({ before, after }: Sides<readonly Step[]>): Weakening[] {
  return after.flatMap(({ path, job, needsLine: line }) => {
    const old = before.find((step) => step.needsLine && step.job.id === job.id)
    if (!line || !old) return []
    const needed = neededBy(job.needs, after)
    const checks = (id: string): boolean => after.some((step) => step.job.id === id && isArmed(step))
    return old.job.needs
      .filter((id) => !needed.has(id) && checks(id))
      .map((id): Weakening => {
        const reason = `The job ${quoted(id)} can no longer fail ${quoted(job.id)}: it was taken out of its needs.`
        return { code: 'ci_neutralised', blocks: true, path, line, test: id, reason }
      })
  })
}
