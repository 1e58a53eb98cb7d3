import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join, sep } from 'node:path'
import { StringDecoder } from 'node:string_decoder'
import type { Environment } from '../../inputs/table.js'
import { isProgram } from '../files.js'
import { runProgram, runWithToolkit, type Ending, type ProcessSession } from '../process.js'
import { Unavailable } from '../unavailable.js'

const OUTPUT_LIMIT_BYTES = 128 * 2 ** 20
const COMPLAINT_LIMIT_BYTES = 2 ** 20

const SETTINGS = [
  'core.fsmonitor=',
  // git-lfs installs its hooks here, and to it /dev/null is a folder of the worktree on Windows. Nothing can be made below a file.
  `core.hooksPath=${join(process.execPath, 'no-hooks')}`,
  'core.ignoreStat=false',
  'core.splitIndex=false',
  'core.untrackedCache=false',
  'log.showSignature=false',
  // Unlike the flag, this also reaches submodules.
  'status.showUntrackedFiles=all'
]

const VARIABLES = {
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  // A partial clone would fetch a missing object. Older versions of git know only the second of these.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none'
}

// Set inside a git hook, and they would point git at another repository or index.
const REDIRECTIONS = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/
/** They start no child, read no input and print a line or two. */
const SHORT_COMMANDS = ['rev-parse', 'merge-base']
const UNKNOWN_REVISION = /bad revision|bad object|invalid (?:revision range|symmetric difference)|unknown revision/i
const LEFT_OUT_OF_CLONE = /promisor remote|lazy fetching disabled|transport '\w+' not allowed/

export interface GitSession extends ProcessSession {
  /** A runner ends whatever a job leaves running, so short commands may go through its toolkit. */
  readonly isOnRunner?: boolean
}

export interface GitOptions {
  /** Exit code 1 is an answer, such as "no merge base". */
  readonly mayDecline?: boolean
  readonly input?: string
  /** Variables that replace GIT_DIR and GIT_WORK_TREE, to work on another repository than this one. */
  readonly location?: Record<string, string>
  /** Variables to add, such as another index to write. */
  readonly variables?: Record<string, string>
  /** Receives the warnings of a command that succeeded. */
  readonly onWarnings?: (text: string) => void
}

/** Searched here, since exec's own search prints to standard output when PATH holds an entry that it cannot read. */
function findGit(env: Environment): string | undefined {
  const path = Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH')?.[1] ?? ''
  return path
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === 'win32' ? 'git.exe' : 'git'))
    .find(isProgram)
}

function failureOf(command: string | undefined, complaint: string, { words }: Ending): Unavailable {
  if (LEFT_OUT_OF_CLONE.test(complaint))
    return new Unavailable('history', `git ${command} needs an object that this partial clone lacks`, {
      subkind: 'partial_clone'
    })
  const fatal = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1]
  if (fatal === "bad revision 'HEAD'") return new Unavailable('git', 'its branch has no commit yet')
  const said = fatal ?? (complaint.trim().slice(-2000) || `it ${words}`)
  const subkind = UNKNOWN_REVISION.test(said) ? 'unknown_revision' : undefined
  return new Unavailable('git', `git ${command} failed: ${said}`, { subkind })
}

const unexpected = ([command]: readonly string[]): Unavailable =>
  new Unavailable('git', `git ${command} printed something unexpected`)

/** The one door to git. It runs no hook, takes no lock and reaches no network. */
export class Git {
  /** The top of a worktree, or a bare repository. */
  readonly root: string
  readonly #session: GitSession
  readonly #program?: string
  readonly #location: Record<string, string>

  constructor(root: string, session: GitSession) {
    const kept = Object.entries(session.env).filter(([name]) => !REDIRECTIONS.test(name))
    const dotGit = join(root, '.git')
    this.root = root
    this.#session = { ...session, env: { ...Object.fromEntries(kept), ...VARIABLES } }
    this.#program = findGit(session.env)
    // Before 2.38, git reads a repository with another owner only when it is named outright.
    this.#location = existsSync(dotGit) ? { GIT_DIR: dotGit, GIT_WORK_TREE: root } : { GIT_DIR: root }
  }

  /** The same door to a submodule or another worktree. */
  at(root: string): Git {
    return new Git(root, this.#session)
  }

  /** The same door, for work that must go on after a cancellation. */
  uncancelled(): Git {
    return new Git(this.root, { ...this.#session, signal: new AbortController().signal })
  }

  /** Runs a command and parses what it prints. A parser returns undefined for output of another shape. */
  async read<T>(args: readonly string[], parse: (output: string) => T | undefined, options?: GitOptions): Promise<T> {
    const parsed = parse((await this.bytes(args, options)).toString())
    if (parsed === undefined) throw unexpected(args)
    return parsed
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const chunks: Buffer[] = []
    await this.stream(args, (chunk) => chunks.push(chunk), options)
    return Buffer.concat(chunks)
  }

  /** For `-z` output of any length, which is never held whole. `take` returns false for a record of another shape. */
  async eachRecord(args: readonly string[], take: (record: string) => boolean, options?: GitOptions): Promise<void> {
    const decoder = new StringDecoder()
    let unfinished = ''
    const split = (chunk: Buffer): void => {
      const records = decoder.write(chunk).split('\0')
      records[0] = unfinished + records[0]
      unfinished = records.pop() ?? ''
      if (!records.every(take)) throw unexpected(args)
    }
    await this.stream(args, split, options)
    if (unfinished) throw unexpected(args)
  }

  /** Whatever `take` throws ends git, and is thrown on. */
  async stream(args: readonly string[], take: (chunk: Buffer) => void, options: GitOptions = {}): Promise<void> {
    if (!this.#program) throw new Unavailable('git', 'git was not found on PATH', { subkind: 'git_missing' })
    const { env, limitMs, signal, isOnRunner } = this.#session
    const [command = ''] = args
    const stop = new AbortController()
    const settings = [...SETTINGS, `safe.directory=${this.root.replaceAll(sep, '/')}`]
    const run = isOnRunner && SHORT_COMMANDS.includes(command) ? runWithToolkit : runProgram
    let complaint = ''
    const ending = await run(this.#program, [...settings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: this.root,
      env: { ...env, ...(options.location ?? this.#location), ...options.variables },
      input: options.input,
      limitMs,
      limitBytes: OUTPUT_LIMIT_BYTES,
      signal: AbortSignal.any([signal, stop.signal]),
      onOutput: (chunk, stream) => {
        try {
          if (stream === 'stdout') take(chunk)
          else if (complaint.length < COMPLAINT_LIMIT_BYTES) complaint += chunk.toString()
        } catch (error) {
          stop.abort(error)
        }
      }
    })
    stop.signal.throwIfAborted()
    if (ending.kind !== 'exited') throw new Unavailable('git', `git ${command} ${ending.words}`)
    const hasDeclined = ending.code === 1 && options.mayDecline && !/^(?:fatal|error): /m.test(complaint)
    if (ending.code !== 0 && !hasDeclined) throw failureOf(command, complaint, ending)
    options.onWarnings?.(complaint)
  }
}
