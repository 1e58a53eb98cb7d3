import * as z from 'zod'
import { READ_PERMISSIONS } from '../../classify/wording.js'
import { isAgentStep, isGateStep } from '../../workflows/job-kinds.js'
import type { Job } from '../../workflows/parse.js'
import type { Toolchain } from './project.js'
import type { Templates } from './templates.js'

export interface Adviser {
  readonly templates: Templates
  /** The gate's action, as the workflows name it. */
  readonly uses: string
  readonly toolchain?: Toolchain
}

/** What to add to a job that runs an agent and has no gate. */
export function adviceFor(path: string, job: Job, { templates, uses, toolchain }: Adviser): string[] {
  const agent = job.steps.findLast(isAgentStep)
  const hasGate = job.steps.some((step) => isGateStep(step) || step.uses?.split('@')[0] === uses.split('@')[0])
  if (!agent?.uses || hasGate) return []
  const { test = 'YOUR-TEST-COMMAND', install } = toolchain ?? {}
  const installs = job.steps.some(({ run = '' }) =>
    /\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry) (?:ci|i|install|sync)\b/.test(run)
  )
  const steps = `${install && !installs ? `- run: ${install}\n` : ''}${templates.agentStep(agent.uses, agent.id ?? 'agent', test)}`
  const mayBeAsked = agent.uses.includes('claude-code-action') && !JSON.stringify(agent.with).includes('--json-schema')
  const granted = z.record(z.string(), z.string()).catch({}).parse(job.permissions)
  const lacking = READ_PERMISSIONS.filter((name) => !/read|write/.test(granted[name] ?? ''))
  const permissions = { ...granted, ...Object.fromEntries(lacking.map((name) => [name, 'read'])) }
  return [
    '',
    `${path}: the job "${job.id}" runs an agent. If it is meant to change code, end it with:`,
    '',
    ...steps.replace(/^(?=.)/gm, '      ').split('\n'),
    `${toolchain ? 'That test command is a guess' : `Replace ${test}`}: take the command, and the set-up that it needs, from your CI.`,
    ...(agent.id ? [] : ["Give the agent's step the line: id: agent"]),
    ...(mayBeAsked
      ? [`So that a question may pass, add to its claude_args: ${templates.fill('claude-schema.txt').trim()}`]
      : []),
    ...(agent.uses.includes('codex') ? ['Codex commits nothing, so an earlier step must commit and push.'] : []),
    `Give the job these permissions${Object.keys(granted).length ? '' : ', and any write that the agent needs'}:`,
    '    permissions:',
    ...Object.entries(permissions).map(([name, access]) => `      ${name}: ${access}`)
  ]
}

/** All that only a person can do. */
export function stepsToFinish(paths: readonly string[], hasProof: boolean): string[] {
  return [
    'To finish:',
    '1. Add this line to .github/CODEOWNERS, with your own name or team, so that nobody edits the gate unseen:',
    '   /.github/ @YOUR-TEAM',
    `2. Commit that with ${paths.join(' and ')}, and merge it into the default branch.`,
    '3. In GitHub, under Issues > Labels, create the label accept-weakened-checks.',
    '4. Under Settings > Rules > Rulesets, add a branch ruleset for the default branch.',
    '   Tick "Require status checks to pass", and add the check "Done".',
    ...(hasProof
      ? ['   Require only "Done", which waits for the proof. Never require "Proof": other labels skip that job.']
      : []),
    '   Under "Require a pull request before merging", tick "Require review from Code Owners".'
  ]
}
