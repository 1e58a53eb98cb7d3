import { shellWord } from '../../contract/hosts.js'
import { readProject, readWorkflows } from './project.js'
import { guessedJob, testJobIn } from './test-job.js'
import { onlyBuildsAndTests } from './test-script.js'

/** The command that `init --prove` would take, unless that is made for a runner. */
export function guessTestCommand(root: string): { command: string; source: string } | undefined {
  const { toolchain } = readProject(root)
  const copied = testJobIn(readWorkflows(root))
  const needsVariables = toolchain && (copied?.testStep.env ?? copied?.job.env)
  const recipe =
    copied && onlyBuildsAndTests(copied.command) && !needsVariables ? copied : toolchain && guessedJob(toolchain)
  if (!recipe) return undefined
  const { command, source, folder } = recipe
  return { command: folder ? `cd ${shellWord(folder)}\n${command}` : command, source }
}
