// Bash's -e and pipefail alone let some failures pass, and make others of what is no failure. This mends both.

import { optionsSetBy, programIn, READS_EXIT_CODE, type Pipeline, type Statement } from '../../syntax/script.js'

const QUESTION = /^(?:\[\[?|\(\(|test|[ef]?grep|command|which|git)$/
const STOPS_READING = /^(?:[ef]?grep|head)$/
const LEAVES_LOOP = /^(?:break|continue|exit|return)$/

/** Bash 3.2, as macOS has it, stops only when a simple command fails. This one fails if what came before it did. */
const PASS_ON = 'pod_pass_on'
const BRACKETS = /^(?:\(|\[\[)/

export interface StrictScript {
  readonly script: string
  /** A failure before a `grep` or a `head` would not show. */
  readonly hasLenientPipe: boolean
}

interface Place {
  /** A failure here ends the script, as one in a condition does not. */
  readonly counts: boolean
  /** After `!`, or inside `$( )`. */
  readonly isLenient: boolean
  readonly isInLoop: boolean
}

const endsEarly = ({ stages }: Pipeline): boolean => stages.slice(1).some((one) => STOPS_READING.test(programIn(one)))

function endsInBrackets({ pipelines, isBackground }: Statement, pipeline: Pipeline): boolean {
  const { isNegated, stages } = pipeline
  return pipeline === pipelines.at(-1) && !isBackground && !isNegated && BRACKETS.test(stages.at(-1)?.source ?? '')
}

function asksQuestion({ isNegated, stages }: Pipeline): boolean {
  const last = stages.at(-1)
  if (isNegated || !last || last.words.length) return isNegated || (!!last && QUESTION.test(programIn(last)))
  const inside = last.blocks.flatMap(({ statements }) => statements.flatMap(({ pipelines }) => pipelines))
  return inside.length > 0 && inside.every(asksQuestion)
}

/** Those before an `&&` whose failure nothing handles. A loop that leaves on success is a retry. */
function mustSucceed({ pipelines, isBackground }: Statement, next: Statement | undefined, place: Place): Pipeline[] {
  const isRetry = pipelines.some(({ stages }) => stages.some((stage) => LEAVES_LOOP.test(programIn(stage))))
  if (!place.counts || isBackground || (place.isInLoop && isRetry) || READS_EXIT_CODE.test(next?.source ?? ''))
    return []
  const lastChance = pipelines.findLastIndex(({ follows }) => follows === '||')
  return pipelines.slice(Math.max(0, lastChance), -1).filter((pipeline) => !asksQuestion(pipeline))
}

function rewritten(script: string, program: readonly Statement[]): StrictScript {
  const insertions: { at: number; text: string }[] = []
  const hasLenientPipes = /[!`]|\$\(|grep|head/.test(script) && !script.includes('pipefail')
  let [stopsOnError, hasLenientPipe] = [true, false]

  const visit = (statements: readonly Statement[], place: Place): void => {
    for (const [index, statement] of statements.entries()) {
      const guarded = stopsOnError ? mustSucceed(statement, statements[index + 1], place) : []
      for (const pipeline of statement.pipelines) {
        const { start, end, stages, isNegated } = pipeline
        const isLenient = place.isLenient || isNegated
        const setsOption = hasLenientPipes && stages.length > 1
        const option = setsOption ? `set ${isLenient || endsEarly(pipeline) ? '+' : '-'}o pipefail; ` : ''
        const exit = guarded.includes(pipeline) ? ' || exit' : ''
        const readsStatus = statements[index + 1]?.source.includes('PIPESTATUS')
        const passOn = !exit && !readsStatus && endsInBrackets(statement, pipeline) ? `; ${PASS_ON}` : ''
        hasLenientPipe ||= endsEarly(pipeline) && !/-\w*o pipefail/.test(script)

        const isWrapped = Boolean(option || exit || passOn)
        if (isWrapped) insertions.push({ at: start, text: `{ ${option}` })
        const decides = !isNegated && (exit !== '' || pipeline === statement.pipelines.at(-1))
        for (const stage of stages) {
          stopsOnError = optionsSetBy(stage).stopsOnError ?? stopsOnError
          for (const { role, statements: inner } of stage.blocks)
            visit(inner, {
              counts: place.counts && decides && !['condition', 'function', 'substitution'].includes(role),
              isLenient: isLenient || role === 'substitution',
              isInLoop: place.isInLoop || role === 'loop'
            })
        }
        if (isWrapped) insertions.push({ at: end, text: `${exit}${passOn}; }` })
      }
    }
  }
  visit(program, { counts: true, isLenient: false, isInLoop: false })

  insertions.sort((one, other) => one.at - other.at)
  const parts = insertions.map(({ at, text }, index) => script.slice(insertions[index - 1]?.at ?? 0, at) + text)
  const definition = insertions.some(({ text }) => text.includes(PASS_ON)) ? `${PASS_ON}() { return $?; }; ` : ''
  return { script: definition + parts.join('') + script.slice(insertions.at(-1)?.at ?? 0), hasLenientPipe }
}

/** The script that bash runs with `-e` and `pipefail`. Most commands need no parser, and stay as they are. */
export async function strictScript(command: string): Promise<StrictScript> {
  const script = command.replaceAll('\r\n', '\n').trim()
  const hasOddPipe = /(?<!\|)\|(?!\|)/.test(script) && /[!`]|\$\(|grep|head/.test(script)
  const needsParser = process.platform !== 'win32' && (hasOddPipe || /(?:&&|(?<!\$)\(|\[\[)[^]*[\n;]/.test(script))
  const program = needsParser ? (await (await import('../../syntax/shell.js')).shellParser())(script) : undefined
  return program ? rewritten(script, program) : { script, hasLenientPipe: false }
}
