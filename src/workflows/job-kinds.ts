import { anyOf } from '../contract/patterns.js'
import { isCheckingCommand, isCheckingName, runsTests } from './checks.js'
import type { WorkflowStep } from './parse.js'

/** A job that verifies nothing: an agent's, one that only keeps the books, or a gate that only reads other checks. */
export type JobKind = 'agent' | 'bookkeeping' | 'gate'

/** The makers' own actions for Claude, Codex, Gemini and opencode. */
const AGENT_ACTION = anyOf(
  /anthropics\/claude-code(?:-base)?-action|openai\/codex-action/,
  /google-github-actions\/run-gemini-cli|google-gemini\/gemini-cli-action|(?:sst|anomalyco)\/opencode\/github/
)
/** Labels, titles, assignees, stale pull requests, release notes, licences and sign-offs. */
const BOOKKEEPING_ACTION = anyOf(
  /actions\/(?:labeler|stale|first-interaction|add-to-project)|release-drafter\/release-drafter|dependabot\/fetch-metadata/,
  /[\w-]+\/[\w-]*(?:label(?:s|l?er)?|auto-assign|auto-author-assign|auto-request-review|lock-threads)(?![a-z])/,
  /[\w-]+\/[\w-]*(?:semantic-pull-request|(?:pr|pull-request)-(?:title|name|lint|size)|conventional-commit|commitlint)/,
  /contributor-assistant\/github-action|cla-assistant\/github-action|[\w-]+\/(?:[\w-]+-)?(?:dco|cla)(?![a-z])/
)
/** They only prepare for other steps. */
const COMPANION_ACTION = /^(?:actions\/(?:checkout|create-github-app-token)|step-security\/harden-runner)@/i
/** No other action has these, so they show this gate under any name, as in a fork. */
const GATE_INPUT = /accept_label|weakened_checks|verify_command|prove_change|implementation_completed|own_status/

const BOOKKEEPING_CHECK = anyOf(
  /(?:license|licence|verification)\/cla(?:-signed)?|cla(?:[/ -].*)?|(?:easy|ocp?)cla|.* CLA(?: Check)?|dco|eclipsefdn\/eca/,
  /wip|semantic pull request|task-list-completed|pullapprove|code-review\/reviewable|policy-bot:.*|kodiakhq:.*/,
  /coderabbit|cursor bugbot|(?:greptile|sourcery|devin|seer code) review|graphite ?\/.*|mergify .*|rule: .* \(\w+\)/
)

const startsWith = (pattern: RegExp): RegExp => new RegExp(`^(?:${pattern.source})`, 'i')
const [AGENT_STEP, BOOKKEEPING_STEP] = [startsWith(AGENT_ACTION), startsWith(BOOKKEEPING_ACTION)]

/** A workflow file without any of these words holds no such job, and need not be parsed. */
export const MAY_HOLD_KIND = new RegExp(
  anyOf(AGENT_ACTION, BOOKKEEPING_ACTION, GATE_INPUT, /proof-of-done@/).source,
  'i'
)

/** For the check or status of another app than Actions. */
export const isBookkeepingCheck = (name: string): boolean =>
  new RegExp(`^(?:${BOOKKEEPING_CHECK.source})$`, 'i').test(name)

export const isAgentStep = ({ uses = '' }: WorkflowStep): boolean => AGENT_STEP.test(uses)

export const isGateStep = ({ uses = '', with: inputs }: WorkflowStep): boolean =>
  /\/proof-of-done@/i.test(uses) || (uses !== '' && Object.keys(inputs).some((name) => GATE_INPUT.test(name)))

/** The commands of a step's script, without quoted text and those that only print or ask. */
export function commandsInStep({ run = '' }: WorkflowStep): string[] {
  const commands = run.replace(/"[^"]*"|'[^']*'|#.*/g, '').split(/[\n;&|]+/)
  return commands.flatMap((command) => (/^\s*(?:echo|if|\[|test)\s/.test(command) ? [] : command.trim().slice(0, 400)))
}

function stepRunsTests(step: WorkflowStep): boolean {
  const { uses = '', with: inputs } = step
  return (
    commandsInStep(step).some(runsTests) ||
    'verify_command' in inputs ||
    (uses.startsWith('./') && isCheckingName(uses))
  )
}

const checksSomething = (step: WorkflowStep): boolean =>
  stepRunsTests(step) || commandsInStep(step).some(isCheckingCommand) || isCheckingName(step.uses ?? '')

export function kindOfSteps(steps: readonly WorkflowStep[]): JobKind | undefined {
  if (steps.some(stepRunsTests)) return undefined
  if (steps.some(isAgentStep)) return 'agent'
  if (steps.some(isGateStep))
    return steps.some((step) => !isGateStep(step) && checksSomething(step)) ? undefined : 'gate'
  const own = steps.filter(({ uses = '' }) => !COMPANION_ACTION.test(uses))
  return own.length && own.every(({ uses = '' }) => BOOKKEEPING_STEP.test(uses)) ? 'bookkeeping' : undefined
}
