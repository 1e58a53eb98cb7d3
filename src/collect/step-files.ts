import type { AgentLog, Problem } from '../contract/evidence.js'
import type { Request } from '../inputs/request.js'
import type { Reports } from './test-reports/read.js'

/** What earlier steps left in files. */
export interface StepFiles {
  readonly tests?: Reports
  readonly agentLog?: AgentLog
  /** Every file that an input names. These are neither uncommitted work nor a meaningful change. */
  readonly paths: readonly string[]
  readonly problems: readonly Problem[]
}

export const NO_STEP_FILES: StepFiles = { paths: [], problems: [] }

export async function readStepFiles({ settings, workspace }: Request): Promise<StepFiles> {
  const { markers_file, agent_execution_file: log, narrative_file, doc_review_feedback_file } = settings
  const [tests, agent] = await Promise.all([
    settings.test_reports.length
      ? import('./test-reports/read.js').then(({ readTestReports }) => readTestReports(settings, workspace))
      : undefined,
    log && import('./agent-log/read.js').then(({ readAgentLog }) => readAgentLog(log.absolute))
  ])
  const named = [markers_file, log, narrative_file, doc_review_feedback_file]
  return {
    tests,
    agentLog: agent?.log,
    paths: [
      ...named.flatMap((path) => (path?.typed ? [path.absolute] : [])),
      ...(tests?.reports.map(({ path }) => path) ?? []),
      ...(tests?.baselinePaths ?? [])
    ],
    problems: [...(tests?.problems ?? []), ...(agent?.problem ? [agent.problem] : [])]
  }
}
