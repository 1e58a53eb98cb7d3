// Which of a job's commands are its tests, and which of those the proof may run again and again.
import { isChore, runsTests } from '../../workflows/checks.js'
import { commandsInStep } from '../../workflows/job-kinds.js'

/** Maven and Gradle test as they build, and a Makefile's target may have any name. */
const ALSO_TESTS =
  /\bmvnw?(?: (?:.* )?(?:package|verify|install)\b|(?: +-\S+)*$)|\bgradlew?\b.* (?:build|check)\b|\bmake \w*test/
const RUNS_NO_TEST = /skipTests|test\.skip|-x test|--no-run|^coverage (?!run)/
/** A script or a task whose name holds `test`, and that only prepares for the tests or checks the style. */
const OTHER_TASK = new RegExp(
  [
    /(?:tests?[:_-]|-e |-s )(?:lint|format|typ|style|docs|size|mypy|flake8|ruff|pre-commit|deps|db\b|data\b|env\b)/
      .source,
    /(?:set-?up|prepare|seed|build|init|start|create)[:_-]tests?|tests?[:_-](?:set-?up|prepare|seed|build|init)/.source
  ].join('|')
)
const BUILDS = /^(?:.*(?<!docker|podman)[ :/])?(?:build|compile|tsc)(?![a-z])(?!.*--noEmit)|^make$/
const INSTALLS =
  /^(?:(?:npm|pnpm|yarn|bun|pip3?|python3? -m pip|uv(?: pip)?|poetry) (?:ci|i|install|sync)\b[^\n&|;\\]*(?:\n|&& ))+/
/** In such a script, a line cannot be taken out by itself. */
const SPANS_LINES = /\\$|<<|^\s*(?:if|for|while|case)\b|[({]\s*$/m

const commandsOf = (script: string): string[] =>
  commandsInStep({ run: script.replaceAll('\\\n', ' '), with: {} }).filter(Boolean)

const isTest = (command: string): boolean =>
  (runsTests(command) || ALSO_TESTS.test(command)) && !RUNS_NO_TEST.test(command) && !OTHER_TASK.test(command)
const isBuild = (command: string): boolean => BUILDS.test(command) && !isChore(command)

export const holdsTests = (script: string): boolean => commandsOf(script).some(isTest)
export const holdsBuild = (script: string): boolean => commandsOf(script).some(isBuild)

/** Anything else may be harmless on a runner and do harm on a person's machine, as `git clean` does. */
export const onlyBuildsAndTests = (script: string): boolean =>
  !script.includes('$') && commandsOf(script).every((one) => isTest(one) || isBuild(one) || /^cd [\w./-]+$/.test(one))

/** One install is enough, what follows the tests is no part of them, and all of them must run and be able to fail. */
export function splitScript(script: string): { install: string; command: string } {
  const install = INSTALLS.exec(script)?.[0] ?? ''
  const lines = script.slice(install.length).split('\n')
  const last = SPANS_LINES.test(script) ? -1 : lines.findLastIndex(holdsTests)
  const command = (last < 0 ? lines : lines.slice(0, last + 1)).join('\n')
  return {
    install: install.replace(/\s*(?:&& )?$/, ''),
    command: command.replace(/ --shard[= ]\d+\/\d+| \|\| true$| +$/gm, '')
  }
}
