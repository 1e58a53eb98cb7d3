// Import this lazily: it loads the YAML parser.
export { couldReport, declaresCheck } from './could-report.js'
export { parseWorkflow } from './parse.js'
export type { Job, PullRequestEvent, Trigger, Workflow } from './workflow.js'
export { wouldRun, type Change, type Forecast } from './would-run.js'
