// Starting a program from a test's large process costs three times what git then takes, so one small shell starts them all.
import { execFileSync, spawn } from 'node:child_process'
import { mkdtempSync, openSync, readFileSync, readSync, rmSync, writeFileSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { shellWord } from '../../src/contract/hosts.js'

interface GitCall {
  cwd: string
  env: Record<string, string>
  input: string | Buffer
  /** A folder for its input and output. */
  scratch: string
}

let shell: { commands: number; exitCodes: number } | undefined

/** It ends when this process does, and so closes the pipe. */
function startShell() {
  const folder = mkdtempSync(join(tmpdir(), 'pod-shell-'))
  const [commands, exitCodes] = [join(folder, 'commands'), join(folder, 'exit-codes')]
  execFileSync('mkfifo', [commands, exitCodes])
  spawn('/bin/sh', ['-c', 'exec /bin/sh <"$0" >"$1"', commands, exitCodes], { stdio: 'ignore', env: {} }).unref()
  const opened = { commands: openSync(commands, 'w'), exitCodes: openSync(exitCodes, 'r') }
  rmSync(folder, { recursive: true })
  return opened
}

/** Its output. It throws if git fails. */
export function runGit(args: string[], { cwd, env, input, scratch }: GitCall): string {
  if (process.platform === 'win32') return execFileSync('git', args, { cwd, env, input, encoding: 'utf8' })
  shell ??= startShell()
  const [stdin = '', stdout = '', stderr = ''] = ['in', 'out', 'err'].map((name) => join(scratch, `git.${name}`))
  if (input.length) writeFileSync(stdin, input)
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellWord(value)}`)
  const command = `cd ${shellWord(cwd)} && export ${variables.join(' ')} && exec git ${args.map(shellWord).join(' ')}`
  const [from, to, errors] = [input.length ? stdin : '/dev/null', stdout, stderr].map(shellWord)
  writeSync(shell.commands, `(${command}) <${from} >${to} 2>${errors}; echo $?\n`)
  const answer = Buffer.alloc(8)
  const exitCode = answer.toString('utf8', 0, readSync(shell.exitCodes, answer))
  if (exitCode !== '0\n') throw new Error(`git ${args.join(' ')} failed: ${readFileSync(stderr, 'utf8')}`)
  return readFileSync(stdout, 'utf8')
}
