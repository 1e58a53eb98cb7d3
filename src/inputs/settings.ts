import { relative, resolve, sep } from 'node:path'
import type * as z from 'zod'
import { CHECK_SCOPES, CLASSIFICATIONS, JOB_STATUSES, REQUIREMENTS, type Classification } from '../contract/states.js'
import { repositoryGlobs } from './globs.js'
import { needs as needsContext, type Needs } from './needs.js'
import type { Problems } from './problems.js'
import { branchName, checkRunId, commitId, itemNumber, pullUrl } from './references.js'
import { INPUTS, UNSET, type InputName, type Invocation } from './table.js'
import { boolean, duration, keyword, list, text } from './values.js'

export const MODES = ['gate', 'collect', 'doc_review'] as const
export type Mode = (typeof MODES)[number]

/** The context and policy of a run. Paths are as the user wrote them. */
export interface Settings {
  readonly mode: Mode
  readonly classification: Classification
  readonly recipeName: string
  readonly repoPath: string
  readonly branchName?: string
  readonly baseRef?: string
  readonly prNumber?: number
  readonly prUrl?: URL
  readonly headSha?: string
  readonly startSha?: string
  readonly require: (typeof REQUIREMENTS)[number]
  readonly ignoreUncommitted: readonly string[]
  readonly planningPaths: readonly string[]
  readonly allowNoOp: boolean
  readonly noDiffReason?: string
  readonly needs?: Needs
  readonly checks: (typeof CHECK_SCOPES)[number]
  readonly expectChecks: readonly string[]
  readonly ignoreChecks: readonly string[]
  readonly allowedSkips: readonly string[]
  readonly allowNoChecks: boolean
  readonly timeoutMs: number
  readonly graceMs: number
  readonly jobStatus: (typeof JOB_STATUSES)[number]
  readonly checkRunId?: number
  readonly testReports: readonly string[]
}

/** An input's text, or undefined where it counts as unset. */
export function given({ inputs }: Invocation, name: InputName): string | undefined {
  const value = inputs[name]
  if (INPUTS[name].emptyIsEvidence) return value?.trim().toLowerCase() === UNSET ? undefined : value
  return value?.trim() ? value : undefined
}

export function readSettings(invocation: Invocation, problems: Problems): Settings {
  const optional = <T>(name: InputName, schema: z.ZodType<T, string>): T | undefined => {
    const value = given(invocation, name)
    return value === undefined ? undefined : problems.parse('input_invalid', name, schema, value)
  }
  const withDefault = <T>(name: InputName, schema: z.ZodType<T, string>): T =>
    optional(name, schema) ??
    schema.parse((invocation.host === 'cli' && INPUTS[name].cliDefault) || INPUTS[name].default)

  const repoPath = optional('repo_path', text) ?? '.'
  const below = relative(invocation.workspace, resolve(invocation.workspace, repoPath)).replaceAll(sep, '/')
  const globs = repositoryGlobs(below && `${below}/`)
  const hasNeeds = given(invocation, 'needs') !== undefined
  const timeoutMs = withDefault('checks_timeout', duration)
  const settings: Settings = {
    mode: withDefault('mode', keyword(MODES)),
    classification: withDefault('workflow_classification', keyword(CLASSIFICATIONS)),
    recipeName: optional('recipe_name', text) ?? invocation.env.GITHUB_WORKFLOW ?? 'proof-of-done',
    repoPath,
    branchName: optional('branch_name', branchName),
    baseRef: optional('base_ref', branchName),
    prNumber: optional('pr_number', itemNumber),
    prUrl: optional('pr_url', pullUrl),
    headSha: optional('head_sha', commitId),
    startSha: optional('start_sha', commitId),
    require: withDefault('require', keyword(REQUIREMENTS)),
    ignoreUncommitted: optional('ignore_uncommitted', globs) ?? [],
    planningPaths: optional('planning_paths', globs) ?? [],
    allowNoOp: withDefault('allow_no_op', boolean),
    noDiffReason: optional('no_diff_reason', text),
    needs: optional('needs', needsContext),
    checks: optional('checks', keyword(CHECK_SCOPES)) ?? (hasNeeds ? 'needs' : 'all'),
    expectChecks: optional('expect_checks', list) ?? [],
    ignoreChecks: optional('ignore_checks', list) ?? [],
    allowedSkips: optional('allowed_skips', list) ?? [],
    allowNoChecks: withDefault('allow_no_checks', boolean),
    timeoutMs,
    graceMs: Math.min(withDefault('checks_grace', duration), timeoutMs),
    jobStatus: withDefault('job_status', keyword(JOB_STATUSES)),
    checkRunId: optional('check_run_id', checkRunId),
    testReports: optional('test_reports', list) ?? []
  }

  if (settings.checks === 'needs' && !hasNeeds)
    problems.add(
      'input_invalid',
      'checks is "needs", but the needs input is empty.',
      'Set needs to ${{ toJSON(needs) }}, or checks to all or required.'
    )
  if (settings.checks === 'needs' && settings.expectChecks.length)
    problems.add(
      'input_invalid',
      'expect_checks is set, but with checks: needs no check is read.',
      'Set checks to all or required, or remove expect_checks.'
    )
  return settings
}
