import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as z from 'zod'
import { READ_PERMISSIONS } from '../../classify/wording.js'
import { isAgentStep, isGateStep } from '../../workflows/job-kinds.js'
import type { Job, Workflow, WorkflowStep } from '../../workflows/parse.js'
import { UsageError } from '../cli/usage.js'
import { textAt, type Toolchain } from './project.js'

/** One of `examples/`, which the bundle carries beside itself. */
export function example(name: string, uses: string): string {
  const folder = join(dirname(realpathSync(process.argv[1] ?? '')), 'examples')
  return (textAt(join(folder, `${name}.yml`)) ?? '').replaceAll('OWNER/proof-of-done@v1', uses)
}

/** The check that holds no runner, for the workflows that a pull request starts. GitHub reads their names as patterns. */
export function withoutWaiting(uses: string, workflows: ReadonlyMap<string, Workflow>): string {
  const names = [...workflows].flatMap(([path, { on, name = path, jobs }]) => {
    const isForTags = on.push?.tags !== undefined && !on.push.branches
    const isStarted = Object.keys(on).some(
      (event) => /^(?:pull_request|merge_group)/.test(event) || (event === 'push' && !isForTags)
    )
    const isGate = jobs.some(({ steps }) => steps.some((step) => isGateStep(step) && 'own_status' in step.with))
    return isStarted && !isGate ? `'${name.replace(/[*?+![\]\\]/g, '\\$&').replaceAll("'", "''")}'` : []
  })
  if (!names.length)
    throw new UsageError('No workflow runs on pull requests, so nothing would start this check. Leave out --no-wait.')
  return example('required-check-without-waiting', uses).replace(/(?<=workflows: \[).*(?=\])/, () =>
    [...new Set(names)].join(', ')
  )
}

/** What each agent's own step leaves for the gate. Claude's is in its example. */
function stepFor({ uses: agent = '' }: WorkflowStep, uses: string): string[] {
  const lines = example('claude', uses).trimEnd().split('\n')
  const step = lines.slice(lines.findIndex((line) => line.includes(`uses: ${uses}`)))
  if (agent.includes('claude-code-action')) return step
  const common = step.slice(
    0,
    step.findIndex((line) => line.includes('#'))
  )
  return agent.includes('gemini') ? [...common, '          ignore_uncommitted: .gemini/, gemini-artifacts/'] : common
}

/** What to add to a job that runs an agent and has no gate. */
export function adviceFor(path: string, job: Job, uses: string, toolchain: Toolchain | undefined): string[] {
  const agent = job.steps.findLast(isAgentStep)
  if (!agent || job.steps.some(isGateStep)) return []
  const { test = 'YOUR-TEST-COMMAND', install } = toolchain ?? {}
  const installs = job.steps.some(({ run = '' }) =>
    /\b(?:npm|pnpm|yarn|bun|pip3?|uv|poetry) (?:ci|i|install|sync)\b/.test(run)
  )
  const schema = /--json-schema .*/.exec(example('claude', uses))?.[0]
  const mayBeAsked = agent.uses?.includes('claude-code-action') && !JSON.stringify(agent.with).includes('--json-schema')
  const granted = z.record(z.string(), z.string()).catch({}).parse(job.permissions)
  const lacking = READ_PERMISSIONS.filter((name) => !/read|write/.test(granted[name] ?? ''))
  const permissions = { ...granted, ...Object.fromEntries(lacking.map((name) => [name, 'read'])) }
  return [
    '',
    `${path}: the job "${job.id}" runs an agent. If it is meant to change code, end it with:`,
    '',
    ...(install && !installs ? [`      - run: ${install}`] : []),
    ...stepFor(agent, uses).map((line) =>
      line.replaceAll('steps.claude.', `steps.${agent.id ?? 'agent'}.`).replace('npm test', test)
    ),
    '',
    `${toolchain ? 'That test command is a guess' : `Replace ${test}`}: take the command, and the set-up that it needs, from your CI.`,
    ...(agent.id ? [] : ["Give the agent's step the line: id: agent"]),
    ...(mayBeAsked ? [`So that a question may pass, add to its claude_args: ${schema}`] : []),
    ...(agent.uses?.includes('codex') ? ['Codex commits nothing, so an earlier step must commit and push.'] : []),
    `Give the job these permissions${Object.keys(granted).length ? '' : ', and any write that the agent needs'}:`,
    '    permissions:',
    ...Object.entries(permissions).map(([name, access]) => `      ${name}: ${access}`)
  ]
}
