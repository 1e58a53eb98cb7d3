import { Command, CommanderError, Help } from 'commander'
import { AGENT_NAMES } from '../../contract/hosts.js'
import { VERSION } from '../../contract/version.js'
import { quote } from '../../inputs/problems.js'
import { didYouMean } from '../../inputs/suggest.js'
import { INPUTS, inputsOf, type Environment, type InputName } from '../../inputs/table.js'
import type { Installation } from '../hook/call.js'
import type { InitFlags } from '../init/run.js'
import { flagFor, formatFlag, type Flags } from './flags.js'
import { UsageError, type Printout } from './usage.js'

type Loaded = () => Promise<Printout>

const COMMON_FLAGS = ['verify_command', 'require', 'base_ref', 'start_sha', 'checks_timeout', 'offline', 'format']
const RESULT = 'key=value lines, or an object with the key workflow_result.'

const PROVE_FLAGS: readonly (readonly [InputName, string])[] = [
  ['verify_command', "The command that builds and tests. Default: CI's, or a guess from the project's files."],
  ['base_ref', 'The branch to compare with. Default: the default branch.'],
  ['start_sha', 'A commit to compare with instead, such as HEAD~1.'],
  ['prove_change', 'report, require or strict. Default: report.'],
  ['weakened_checks', 'strict, block, warn or ignore. Default: block.'],
  ['proof_ignore', 'Files that are never swapped, and need no test.'],
  ['test_reports', 'JUnit XML reports that the command writes, which name the tests of any runner.'],
  ['verify_timeout', 'How long each run may take.'],
  ['repo_path', 'The folder to run the command in. Default: the root of the checkout.']
]

const HOOK_STEPS = ['install', 'uninstall', 'start', 'stop']

function choice<T extends string>(what: string, word: string | undefined, words: readonly T[], hint = ''): T {
  const chosen = words.find((known) => known === word)
  if (chosen) return chosen
  const fault = word === undefined ? `Name the ${what}` : `There is no ${what} ${quote(word)}`
  throw new UsageError(`${fault}.${hint || didYouMean(word ?? '', words) || ` Choose from ${words.join(', ')}.`}`)
}

function withGateFlags(command: Command): Command {
  for (const name of inputsOf('cli')) command.addOption(flagFor(name, 'cli').helpGroup(`${INPUTS[name].group}:`))
  return command.addOption(formatFlag(RESULT))
}

/** Only in its help: it still takes all of its flags. */
function showing(command: Command, isShown: (name: string) => boolean): Command {
  return command.configureHelp({
    optionDescription: ({ description }) => description.replace(/(?<=\.) .*/, ''),
    formatHelp(shown, helper): string {
      for (const flag of shown.options) flag.hideHelp(!isShown(flag.attributeName())).helpGroup('Options:')
      return Help.prototype.formatHelp.call(helper, shown, helper)
    }
  })
}

/** Each command loads only its own code, since the hook runs on every turn of an agent. `choose` gets the one that was typed. */
function commandLine(env: Environment, choose: (run: Loaded) => void): Command {
  const gate = (flags: Flags, file?: string): void =>
    choose(async () => (await import('./gate.js')).runGate(flags, file, env))
  const program = new Command('proof-of-done')
    .description('Did this development run really finish? With no command, judges the current checkout.')
    .version(VERSION, '--version', 'Print the release.')
    .addHelpText(
      'after',
      '\nExit codes: 0 success, 1 a failing state, 2 could not evaluate.\n"proof-of-done help flags" lists every flag.'
    )
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .showSuggestionAfterError(false)
    .enablePositionalOptions()
  const command = (name: string, summary: string, more: string): Command =>
    program.command(name).summary(summary).description(`${summary} ${more}`)
  const commandNames = (): string[] => program.commands.map((one) => one.name())
  const noEarlierFlags = (typed: Command): void => {
    if (Object.keys(program.opts()).length) throw new UsageError(`Put ${typed.name()} before its flags.`)
  }

  const hook = command(
    'hook',
    'Send an agent back until its work is done.',
    'install adds the hook to the settings of the agent, which then runs start and stop on each turn. Those two always exit 0.'
  )
    .argument('[step]', HOOK_STEPS.join(', '))
    .argument('[agent]', AGENT_NAMES.join(', '))
    .option('--user', "Your own settings, in place of the project's.")
    .hook('preAction', noEarlierFlags)
    .action((word: string | undefined, name: string | undefined, { user, ...inputs }: Flags) => {
      const [step, agent] = [choice('hook command', word, HOOK_STEPS), choice('agent', name, AGENT_NAMES)]
      const installation: Installation = { agent, scope: user ? 'user' : 'project', inputs }
      choose(async () => (await import('../hook/run.js')).runHook(step, installation, env))
    })
  for (const name of inputsOf('hook')) hook.addOption(flagFor(name, 'hook'))

  const prove = command(
    'prove',
    'Show whether the tests prove this branch, with what is uncommitted.',
    'It runs them on the old code too, and needs no network.'
  )
    .hook('preAction', noEarlierFlags)
    .action((flags: Flags) => choose(async () => (await import('../prove/run.js')).runProve(flags, env)))
  for (const [name, meaning] of PROVE_FLAGS)
    prove.addOption(Object.assign(flagFor(name, 'cli'), { description: meaning }))
  prove.addOption(formatFlag(RESULT))

  command(
    'init',
    'Write the required check.',
    "It also prints the step to add to each agent's job, and what to set in GitHub."
  )
    .option('--prove', 'Also write a workflow that runs your tests, and the proof, on each pull request.')
    .option('--uses <OWNER/REPO@REF>', "The action. Default: the project's github: dependency on it.")
    .option('--no-wait', 'The form that holds no runner while CI runs.')
    .option('--force', 'Overwrite a workflow of the same name that differs.')
    .hook('preAction', noEarlierFlags)
    .action((flags: InitFlags) => choose(async () => (await import('../init/run.js')).runInit(flags)))

  command(
    'audit',
    'Show the checks that a branch, or each commit of a range, switched off.',
    'It needs no network, and exits 1 if something would block.'
  )
    .argument('[range]', 'Such as HEAD~200..HEAD. Default: this branch as one change, with what is uncommitted.')
    .option('--repo-path <path>', 'A checkout or a bare repository.', '.')
    .option('--base-ref <branch>', "The branch's base. Default: the default branch.")
    .addOption(formatFlag('json prints one line for each commit.'))
    .hook('preAction', noEarlierFlags)
    .action((range: string | undefined, { repoPath = '.', baseRef, format }: Flags) =>
      choose(async () =>
        (await import('../audit/run.js')).runAudit({ range, repoPath, baseRef, isJson: format === 'json' }, env)
      )
    )

  command('restore', 'Put back the files of a proof that was killed.', 'The next gate does so too, before all else.')
    .option('--repo-path <path>', 'The checkout.', '.')
    .hook('preAction', noEarlierFlags)
    .action(({ repoPath = '.' }: Flags) => choose(async () => (await import('./restore.js')).runRestore(repoPath, env)))

  const collect = command(
    'collect',
    'Print the evidence document.',
    "It takes the gate's flags, and always exits 0. Save it outside the checkout."
  )
  const review = command('doc-review', 'Run the documentation-review checkpoint.', 'It always exits 0.')
  showing(withGateFlags(collect), () => false).action((flags: Flags) =>
    gate({ ...program.opts(), ...flags, mode: 'collect' })
  )
  showing(withGateFlags(review), (name) => name.includes('review_')).action((flags: Flags) =>
    gate({ ...program.opts(), ...flags, mode: 'doc_review' })
  )
  const classify = command(
    'classify',
    'Replay an evidence document, offline.',
    'The document holds the policy too.'
  ).argument('<file>', "What collect prints, a run's finalization_evidence output, or - for standard input.")
  showing(withGateFlags(classify), (name) => name === 'format').action((file: string, flags: Flags) =>
    gate({ ...program.opts(), ...flags }, file)
  )
  program
    .command('help')
    .summary('Explain a command.')
    .argument('[command]')
    .action((name?: string) => {
      if (name !== undefined) choice('help page', name, commandNames())
      const page = program.commands.find((one) => one.name() === name) ?? program
      page.outputHelp()
    })
  withGateFlags(program.command('flags', { hidden: true }))
    .description(
      'The token comes from GH_TOKEN, GITHUB_TOKEN or "gh auth token". Markers are also read from upper-case variables.'
    )
    .action((_: Flags, page: Command) => page.outputHelp())

  return showing(withGateFlags(program), (name) => COMMON_FLAGS.includes(name))
    .allowExcessArguments()
    .action((flags: Flags, { args: [word] }: Command) => {
      if (word === undefined) return gate(flags)
      choice(
        'command',
        word,
        commandNames(),
        /[./]/.test(word) ? ' If the shell expanded a glob, put the glob in quotes.' : ''
      )
    })
}

/** Commander would take a command for a switch's value, as in `--offline collect`, and a flag for a missing one. */
function withValues(args: readonly string[], { options }: Command): string[] {
  return args.map((arg, index) => {
    const flag = options.find(({ long }) => long === arg)
    const next = args[index + 1] ?? '--'
    if (flag?.required && next.startsWith('--')) throw new UsageError(`${arg} needs a value.`)
    return flag?.optional && /^(?:-|(?:collect|classify|doc-review)$)/.test(next) ? `${arg}=true` : arg
  })
}

/** Commander suggests no flag for one that was only begun, and nothing for a stray word. */
function hintFor({ code }: CommanderError, args: readonly string[], { options }: Command): string {
  const flags = options.flatMap(({ long }) => long ?? [])
  const unknown = args.map((arg) => /^--[^=]*/.exec(arg)?.[0]).find((flag) => flag && !flags.includes(flag))
  if (code === 'commander.unknownOption') return didYouMean(unknown ?? '', [...flags, '--help'])
  return code === 'commander.excessArguments' ? ' Put a value that has spaces or wildcards in quotes.' : ''
}

/** Undefined once the help or the version has been printed. */
export function parseCommandLine(args: readonly string[], env: Environment): Loaded | undefined {
  let chosen: Loaded | undefined
  const program = commandLine(env, (command) => (chosen = command))
  const typed = program.commands.find((command) => command.name() === args[0]) ?? program
  try {
    program.parse(withValues(args, program), { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    const fault = error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replace(/\.?$/, '.')
    if (error.exitCode) throw new UsageError(fault + hintFor(error, args, typed))
  }
  return chosen
}
