import { shellWord } from '../../contract/hosts.js'
import { readProject, readWorkflows } from './project.js'
import { guessedJob, testJobIn } from './test-job.js'

/** The command that `init --prove` would take, unless that needs what only a runner has. */
export function guessTestCommand(root: string): { command: string; source: string } | undefined {
  const { toolchain } = readProject(root)
  const copied = testJobIn(readWorkflows(root))
  const needsRunner = copied && (copied.command.includes('$') || (toolchain && copied.testStep.env))
  const recipe = copied && !needsRunner ? copied : toolchain && guessedJob(toolchain)
  if (!recipe) return undefined
  const { command, source, folder } = recipe
  return { command: folder ? `cd ${shellWord(folder)}\n${command}` : command, source }
}
