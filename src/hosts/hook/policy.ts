import { HOOK_REQUIREMENTS, type HookRequirement } from '../../contract/hook.js'
import { Problems } from '../../inputs/problems.js'
import { buildRequest, type Request } from '../../inputs/request.js'
import type { InputName } from '../../inputs/table.js'
import { duration, keyword } from '../../inputs/values.js'
import { readText } from '../../sources/files.js'
import { UsageError } from '../cli/arguments.js'

/** The gate's inputs that mean the same to the hook. */
export const SHARED_INPUTS = [
  'verify_command',
  'no_diff_reason',
  'weakened_checks',
  'ignore_uncommitted',
  'planning_paths',
  'repo_path',
  'workflow_classification'
] as const satisfies readonly InputName[]

export const POLICY_NAMES = [...SHARED_INPUTS, 'require', 'verify_timeout'] as const

/** As it was typed. */
export type PolicyText = Partial<Record<(typeof POLICY_NAMES)[number], string>>

export interface Policy {
  /** What the gate would make of the same inputs. */
  readonly request: Request
  readonly require?: HookRequirement
  readonly verifyMs: number
}

const timeLimit = duration.refine((ms) => ms > 0, 'a duration above zero, such as 10m')

/** `workspace` is where a relative `repo_path` starts. */
export function readPolicy(text: PolicyText, workspace: string): Policy {
  const { require: required, verify_timeout: timeout = '10m', ...shared } = text
  const problems = new Problems()
  const require = problems.parse('input_invalid', '--require', keyword(HOOK_REQUIREMENTS).optional(), required)
  const verifyMs = problems.parse('input_invalid', '--verify-timeout', timeLimit, timeout) ?? 0
  // An agent that wants to stop claims to have finished. A start makes it an agent run, where a weakened check blocks.
  const inputs = { ...shared, require, implementation_completed: 'success', start_sha: 'HEAD' }
  const request = buildRequest({ host: 'cli', inputs, env: {}, workspace }, readText)
  const [problem] = [...problems.found, ...request.problems]
  if (problem) throw new UsageError(`${problem.reason} ${problem.next}`)
  return { request, require, verifyMs }
}
