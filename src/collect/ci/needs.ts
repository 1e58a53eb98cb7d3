import type { Check, Evidence } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { nameMatcher } from '../../inputs/globs.js'
import type { Settings } from '../../inputs/settings.js'

export function countNeeds({
  needs = {},
  ignore_checks: ignoreChecks,
  allowed_skips: allowedSkips
}: Settings): Evidence['ci']['needs'] {
  const [isIgnored, maySkip] = [nameMatcher(ignoreChecks), nameMatcher(allowedSkips)]
  const jobs = Object.entries(needs).map(([name, { result }]): Check => ({ name, workflow: null, result, url: null }))
  const isExcused = ({ name, result }: Check): boolean => isIgnored(name) || (result === 'skipped' && maySkip(name))
  const judged = jobs.filter((job) => !isExcused(job))
  // A skip is often only the echo of a failure, so failures come first.
  const failed = ['failure', 'cancelled', 'skipped'].flatMap((worst) => judged.filter(({ result }) => result === worst))
  return {
    succeeded: sample(judged.filter(({ result }) => result === 'success')),
    failed: sample(failed),
    excused: sample(jobs.filter(isExcused))
  }
}
