import { resolve } from 'node:path'
import type { AgentLog, Problem, TestReports } from '../contract/evidence.js'
import type { Request } from '../inputs/request.js'
import { given } from '../inputs/settings.js'
import type { InputName, Invocation } from '../inputs/table.js'

/** What earlier steps left in files. */
export interface StepFiles {
  readonly testReports?: TestReports
  readonly agentLog?: AgentLog
  /** Every file that an input names. These are not dirt. */
  readonly paths: readonly string[]
  readonly problems: readonly Problem[]
}

export const NO_STEP_FILES: StepFiles = { paths: [], problems: [] }
const FILE_INPUTS = ['markers_file', 'agent_execution_file', 'narrative_file', 'doc_review_feedback_file'] as const

export function pathOf(invocation: Invocation, name: InputName): string | undefined {
  const path = given(invocation, name)?.trim()
  return path ? resolve(invocation.workspace, path) : undefined
}

export async function readStepFiles({ invocation, settings }: Request): Promise<StepFiles> {
  const [tests, agent] = await Promise.all([
    settings.testReports.length
      ? import('./test-reports/read.js').then(({ readTestReports }) =>
          readTestReports(settings.testReports, invocation.workspace)
        )
      : undefined,
    given(invocation, 'agent_execution_file') === undefined
      ? undefined
      : import('./agent-log/read.js').then(({ readAgentLog }) =>
          readAgentLog(pathOf(invocation, 'agent_execution_file'))
        )
  ])
  return {
    testReports: tests?.reports,
    agentLog: agent?.log,
    paths: [...FILE_INPUTS.flatMap((name) => pathOf(invocation, name) ?? []), ...(tests?.paths ?? [])],
    problems: [...(tests?.problems ?? []), ...(agent?.problem ? [agent.problem] : [])]
  }
}
