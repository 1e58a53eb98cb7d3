import { anyOf } from '../../contract/patterns.js'
import {
  optionsSetBy,
  programIn,
  READS_EXIT_CODE,
  unquoted,
  type Block,
  type ParseShell,
  type Pipeline,
  type Stage,
  type Statement
} from '../../syntax/script.js'
import { Remembered } from '../collections.js'
import { commandOf, type Command } from './commands.js'

export interface Shell {
  stopsOnError: boolean
  failsPipes: boolean
}

/** What becomes of a failure in a list of statements: how it is dropped, or undefined if it fails the script. */
interface Surroundings {
  readonly shell: Shell
  /** Of the list's own exit code, which is that of its last statement. */
  readonly atEnd: string | undefined
  /** Of an exit from the shell that it runs in. */
  readonly atExit: string | undefined
  readonly functions: Map<string, readonly Statement[]>
  readonly parse: ParseShell
}

const DROPPED = 'its exit code is dropped'
const UNREACHED = 'it is never reached'
const RECORDS_OUTCOME = /^\w+\+?=|GITHUB_(?:OUTPUT|ENV)|\$\?.*>/
const MAY_FAIL_LATER = anyOf(/\b(?:exit|return) +(?!0)|\bfalse\b|\w\+?=/, RECORDS_OUTCOME)
/** These read a runner's output, and fail if it tells of a failure. */
const JUDGES_OUTPUT =
  /^(?:npx )?(?:grep(?!.* -\w*v)|tap(?:-\w+)?|faucet|tparse|gotestfmt|go-junit-report .*-set-exit-code|diff|jq .*-e)\b/

const textOf = (stage: Stage): string => commandOf(stage, undefined).text

function isIdle({ stages }: Pipeline): boolean {
  return stages.every((stage) => {
    const inner = stage.blocks.flatMap(({ statements }) => statements.flatMap(({ pipelines }) => pipelines))
    return (
      !RECORDS_OUTCOME.test(stage.source) &&
      (stage.words.length ? commandOf(stage, undefined).isIdle : inner.every(isIdle))
    )
  })
}

/** `set +e; jest; exit $?` hands the exit code on. Printing it does not. */
const handsOn = ({ source, pipelines }: Statement): boolean =>
  source === 'exit' || (READS_EXIT_CODE.test(source) && !pipelines.every(isIdle))

function maskOfPipeline(
  statement: Statement,
  index: number,
  rest: readonly Statement[],
  around: Surroundings
): string | undefined {
  const { pipelines, isBackground } = statement
  const later = pipelines.slice(index + 1)
  const fallback = later.slice(
    Math.max(
      0,
      later.findLastIndex(({ follows }) => follows === '||')
    )
  )
  const [first] = fallback[0]?.follows === '||' ? fallback[0].stages : []
  if (isBackground)
    return rest.some(({ source }) => /\bwait +\S/.test(source)) ? around.atExit : 'it runs in the background'
  if (first)
    return fallback.every(isIdle) ? `it ends in "|| ${/exit 0|[\w:]+/.exec(first.source)?.[0]}"` : around.atExit
  const stops = around.shell.stopsOnError && !later.length && !pipelines[index]?.isNegated
  if (stops || rest.some(handsOn) || later.some(({ stages }) => /^(?:break|exit)\b/.test(stages[0]?.source ?? '')))
    return around.atExit
  return rest.length ? DROPPED : around.atEnd
}

function inBlock(block: Block, stage: Stage, mask: string | undefined, around: Surroundings): Command[] {
  const { role, statements } = block
  const apart = { ...around, shell: { ...around.shell }, atEnd: mask, atExit: mask }
  switch (role) {
    case 'function':
      around.functions.set(/\w[\w:.-]*/.exec(stage.source.replace(/^function /, ''))?.[0] ?? '', statements)
      return []
    case 'subshell':
      return walk(statements, apart)
    case 'substitution': {
      const dropped = /^(?:echo|printf|export|local|declare)$/.test(programIn(stage)) ? DROPPED : mask
      return walk(statements, { ...apart, atEnd: dropped, atExit: dropped })
    }
    case 'condition': {
      const canFail = stage.source.startsWith('until') || MAY_FAIL_LATER.test(stage.source.replace(/^[^;\n]*/, ''))
      const dropped = canFail ? around.atExit : 'it is only a condition'
      return walk(statements, { ...apart, atEnd: dropped, atExit: dropped })
    }
    case 'group':
    case 'branch':
    case 'loop':
      if (/^if +false\b(?![^]*\bel(?:se|if)\b)/.test(stage.source))
        return walk(statements, { ...apart, atEnd: UNREACHED, atExit: UNREACHED })
      // Before `||`, in a pipe and in the background, a failure does not stop the shell.
      return walk(statements, mask && mask !== DROPPED ? apart : { ...around, atEnd: mask })
  }
}

function inStage(stage: Stage, mask: string | undefined, around: Surroundings): Command[] {
  const inner = stage.blocks.flatMap((block) => inBlock(block, stage, mask, around))
  if (!stage.words.length) return inner
  const { stopsOnError = around.shell.stopsOnError, failsPipes = around.shell.failsPipes } = optionsSetBy(stage)
  Object.assign(around.shell, { stopsOnError, failsPipes })

  const command = commandOf(stage, mask)
  const name = stage.words.find((word) => around.functions.has(word))
  const body = around.functions.get(name ?? '')
  if (body) {
    const functions = new Map([...around.functions].filter(([other]) => other !== name))
    return inBlock({ role: 'group', statements: body }, stage, mask, { ...around, functions })
  }
  const flags = /^(?:eval|(?:\S*\/)?(?:ba|z|da)?sh ((?:\S+ )*?-\w*c\w*)) ""/.exec(command.text)
  const script =
    flags && around.parse(unquoted(stage.words.find((word) => /^['"]/.test(word)) ?? '').replaceAll('\\"', '"'))
  if (!script) return [...inner, command]
  const shell = { stopsOnError: /-\w*e/.test(flags[1] ?? ''), failsPipes: command.text.includes('pipefail') }
  return walk(script, { ...around, shell, atEnd: mask, atExit: mask })
}

function walk(statements: readonly Statement[], around: Surroundings): Command[] {
  let fate: string | undefined
  return statements.flatMap((statement, at) => {
    const rest = statements.slice(at + 1, at + 50)
    const commands = statement.pipelines.flatMap(({ stages, follows }, index) => {
      const previous = statement.pipelines[index - 1]
      const isPassedOver =
        previous && (follows === '||' ? index === 1 && isIdle(previous) : previous.stages[0]?.source === 'false')
      const mask = fate ?? (isPassedOver ? UNREACHED : maskOfPipeline(statement, index, rest, around))
      const isJudged =
        stages.slice(-1).some((last) => JUDGES_OUTPUT.test(textOf(last))) ||
        rest.some(({ source }) => source.includes('PIPESTATUS'))
      return stages.flatMap((stage) => {
        const isHidden = stage !== stages.at(-1) && !around.shell.failsPipes && !isJudged
        return inStage(stage, mask ?? (isHidden ? 'a pipe hides its exit code' : undefined), around)
      })
    })
    if (/^exit(?: 0)?$/.test(statement.source)) fate ??= UNREACHED
    if (/^trap ['"]?(?:[^'"]*; *)?exit 0['"]? .*(?:EXIT|ERR|0)/.test(statement.source)) fate ??= 'a trap exits with 0'
    return commands
  })
}

const remembered = new Remembered<readonly Statement[]>()

/** The commands of a script, each with what becomes of its failure. Of another shell's script, the lines that bash could read. */
export function commandsOf(parse: ParseShell, text: string, shell: Shell, mask?: string): Command[] {
  const script = text.replace(/\$\{\{.{0,300}?\}\}/g, '$value')
  const statements =
    remembered.get(script) ??
    parse(script) ??
    script.split('\n').flatMap((line) => parse(line) ?? parse(line.replace(/[^\w\s./:=-]/g, ' ')) ?? [])
  return walk(remembered.keep(script, statements), {
    parse,
    shell: { ...shell },
    atEnd: mask,
    atExit: mask,
    functions: new Map()
  })
}
