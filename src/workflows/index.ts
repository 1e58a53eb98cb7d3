// Import this lazily: it loads the YAML parser.
export { couldReport, declaresCheck } from './could-report.js'
export { parseWorkflow } from './parse.js'
