import { isCheckingName, runsTests } from './checks.js'
import type { Job, Workflow, WorkflowStep } from './parse.js'

/** The makers' own actions for Claude, Codex, Gemini and opencode. */
export const AGENT_ACTION =
  /\b(?:anthropics\/claude-code(?:-base)?-action|openai\/codex-action|google-github-actions\/run-gemini-cli|google-gemini\/gemini-cli-action|(?:sst|anomalyco)\/opencode\/github)\b/i

export const isAgentStep = ({ uses = '' }: WorkflowStep): boolean => AGENT_ACTION.exec(uses)?.index === 0

export const isGateStep = ({ uses = '' }: WorkflowStep): boolean => /\/proof-of-done@/i.test(uses)

function stepRunsTests({ run = '', uses = '', with: inputs }: WorkflowStep): boolean {
  const commands = run.replace(/"[^"]*"|'[^']*'|#.*/g, '').split(/[\n;&|]+/)
  return (
    commands.some((command) => !/^\s*(?:echo|if|\[|test)\s/.test(command) && runsTests(command.trim().slice(0, 400))) ||
    'verify_command' in inputs ||
    (uses.startsWith('./') && isCheckingName(uses))
  )
}

/** It uses an agent and runs no tests, so it is no CI. `called` gives a workflow of this repository by its path. */
export function isAgentJob(job: Job, called?: (uses: string) => Workflow | undefined): boolean {
  const steps = job.uses ? (called?.(job.uses)?.jobs.flatMap((inner) => inner.steps) ?? []) : job.steps
  return steps.some(isAgentStep) && !steps.some(stepRunsTests)
}
