export const SUCCESS_STATES = [
  'MERGED',
  'SUPERSEDED',
  'CLOSED_OBSOLETE',
  'FOLLOWUP_CREATED',
  'ALLOW_NO_OP',
  'NO_DIFF_SUCCESS',
  'IMPLEMENTED_VERIFIED'
] as const

export const FAILING_STATES = [
  'FAILED_INVALID_INPUT',
  'MANUAL_REQUIRED',
  'BLOCKED_MANUAL_PROVIDER',
  'FAILED_INVALID_EVIDENCE',
  'INCOMPLETE',
  'FAILED_MISSING_TOOLING',
  'FAILED_DIRTY_WORKTREE',
  'FAILED_WRONG_BRANCH',
  'FAILED_PR_METADATA_UNAVAILABLE',
  'FAILED_CLOSED_UNMERGED',
  'BLOCKED_CI',
  'FAILED_MEANINGFUL_DIFF',
  'HOLLOW_SUCCESS',
  'FAILED_IMPLEMENTATION',
  'FAILED_REPORTING',
  'FAILED_MISSING_TERMINAL_EVIDENCE'
] as const

export const STATES = [...SUCCESS_STATES, ...FAILING_STATES] as const

export type SuccessState = (typeof SUCCESS_STATES)[number]
export type FailingState = (typeof FAILING_STATES)[number]
export type State = (typeof STATES)[number]

export function isSuccess(state: State | null): state is SuccessState {
  return SUCCESS_STATES.some((success) => success === state)
}

export function isFailing(state: State | null): state is FailingState {
  return state !== null && !isSuccess(state)
}

const PROTECTED_CLASSIFICATIONS = ['Development', 'Default', 'Feature', 'Bugfix', 'Refactor'] as const
export const CLASSIFICATIONS = [...PROTECTED_CLASSIFICATIONS, 'Investigation', 'Ops', 'Operations', 'Q&A'] as const
export type Classification = (typeof CLASSIFICATIONS)[number]

export function isProtected(classification: Classification): boolean {
  return PROTECTED_CLASSIFICATIONS.some((name) => name === classification)
}

export const REQUIREMENTS = ['commit', 'push', 'pull_request', 'merge'] as const
export const PROOF_POLICIES = ['report', 'require', 'strict'] as const
export const CHECK_SCOPES = ['all', 'required', 'needs'] as const
export const JOB_STATUSES = ['success', 'failure', 'cancelled'] as const
export const STEP_OUTCOMES = [...JOB_STATUSES, 'skipped'] as const
export type StepOutcome = (typeof STEP_OUTCOMES)[number]

export const demandsProof = (policy: (typeof PROOF_POLICIES)[number] | null | undefined): boolean =>
  policy === 'require' || policy === 'strict'
