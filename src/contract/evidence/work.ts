import * as z from 'zod'
import { absent, cause, flagOrFalse, names, namesOrNone, none, optionalText, present, sampleOf } from './common.js'

export const answer = z.enum(['yes', 'no', 'unavailable', 'not_applicable'])

export const checkout = z.strictObject({
  status: z.literal('read'),
  head_sha: z.string(),
  branch: optionalText,
  remote: z.enum(['github', 'other', 'none']),
  push_remote: z.string().default('origin'),
  dirty_worktree: z.boolean(),
  uncommitted: names,
  unreadable: namesOrNone.describe('Folders that git could not open.'),
  excused: names,
  operation: optionalText
})

export const credit = z.strictObject({
  reason: z
    .enum(['start_sha', 'made_here', 'delivered_from_here', 'by_date', 'assumed'])
    .describe('assumed: when the run began is not known, so all that follows the event counts.'),
  authors: names.describe('Of the commits that are credited by date.'),
  named: z.boolean().describe('An input names the pull request, branch or commit.')
})

export const leftBehind = z.strictObject({ kind: z.enum(['branch', 'stash', 'worktree']), name: z.string() })

export const subject = z.strictObject({
  present,
  kind: z.enum(['checkout', 'pull_request', 'branch', 'push', 'merge_group', 'run']),
  sha: z.string(),
  branch: optionalText,
  on_expected_branch: z.boolean(),
  branch_never_created: flagOrFalse.describe('In an agent run, the remote does not have branch_name.'),
  holds_work: z.boolean().describe('The checkout has commits that neither the base nor the event has.'),
  has_commits: z.boolean().describe('The subject has commits that the base lacks.'),
  start_sha: optionalText,
  credit: credit.nullable().default(null).describe("Why the work counts as this run's."),
  diff_remains: answer.describe('Merging the subject would change the base, outside planning_paths.'),
  already_in_base: z.boolean().describe('The subject has changes of its own, and the base has them all.'),
  changed: answer.describe('This run changed something.'),
  changed_files: names,
  planning_files: names,
  pushed: answer,
  emptied_pull: flagOrFalse.describe('An agent run left its open pull request with no diff.'),
  dropped_files: namesOrNone.describe('Earlier commits changed them, and this run rewrote those away.'),
  left_behind: sampleOf(leftBehind).default(none).describe('Other work of this run that exists only on the runner.'),
  unpushed_submodules: namesOrNone,
  unchecked_submodules: namesOrNone.describe('Too shallow to show whether their commit was pushed.'),
  cause: cause.nullable().describe('Why an answer is unavailable.')
})

export const noSubject = absent.extend({ cause: cause.nullable() })

export const pullRequest = z.strictObject({
  present,
  provider: z.literal('github'),
  named: z.boolean().describe('An input or the event names it; else it was found by its branch.'),
  number: z.int().positive(),
  url: z.string(),
  state: z.enum(['open', 'closed', 'merged']),
  draft: z.boolean(),
  mergeable: z.enum(['yes', 'conflicts', 'unknown', 'not_asked']),
  opened_by_workflow: z.boolean(),
  head_branch: z.string(),
  head_sha: z.string(),
  expected_head_sha: z.string(),
  base_branch: z.string(),
  branch_matches: z.boolean(),
  base_matches: z.boolean(),
  head: z
    .enum(['matches', 'lacks_commits', 'lagging', 'differs'])
    .describe('lacks_commits: the checkout is on top of it. lagging: it has yet to catch up with its branch.'),
  push_obstacle: z
    .enum(['test_merge', 'fork'])
    .nullable()
    .default(null)
    .describe("Why the checkout's commits cannot be pushed to it as they are.")
})

export const noPullRequest = absent.extend({
  named: z.boolean(),
  candidates: names.describe('The open pull requests of the branch, when there are several.'),
  cause: cause.nullable()
})
