import { groupBy } from '../../contract/lists.js'
import type { Weakening } from '../../contract/weakening.js'
import { Pairing } from '../collections.js'
import { quoted } from '../edit.js'
import { findingOn, fits, hasHolder, type Form, type Setting } from './setting.js'

const JS_RUNNER = /\b(?:jest|vitest|mocha|playwright test|node --test|(?:npm|pnpm|yarn|bun)(?: run)? test)\b/
const EXCLUDING: readonly Form[] = [
  [
    /^(?:(?:test|coverage|module)PathIgnorePatterns|testIgnore|excludeSpecPattern|grepInvert|norecursedirs|collect_ignore(?:_glob)?)$/
  ],
  [
    /^(?:exclude|ignore)$/,
    /^(?!.*(?:optimizeDeps|deps|server|lint|fmt|tsconfig|workflows)).*(?:vitest|vite\.config.*\btest|mocha|karma|nyc|c8|\bava\b|deno.*test)/
  ],
  [/^omit$/, /coverage/],
  [/^(?:exclude|excludedGroups|groups|test|skipTests|skipITs|skipExec|skip)$/, /surefire|failsafe/, /^(?!false|\$)/],
  [/^(?:skipTests|skipITs|maven\.test\.skip(?:\.exec)?)$/, /pom\.xml/, /^true$/i],
  [/^(?:testFailureIgnore|maven\.test\.failure\.ignore)$/, /profile/, /^true$/i],
  [/^exclude(?:TestsMatching|Tags|Categories)?$/, /gradle\S* (?!.*dependencies).*[tT]est/],
  [/^(?:autotests|test|doctest)$/, /Cargo\.toml (?:package|lib|test)$/, /^false$/],
  [/^(?:--ignore(?:-glob)?|--deselect|-k|-m)$/, /\S+ \S+ .*pytest/],
  [
    /^(?:--(?:testPathIgnorePatterns|testPathPatterns?|testNamePattern|test-(?:skip|name)-pattern|exclude|ignore|grep(?:-invert)?)|-[tg])$/,
    new RegExp(`\\S+ \\S+ .*${JS_RUNNER.source}`)
  ],
  [/^(?:--?skip|--exclude|-run)$/, /\b(?:go|cargo) (?:test|nextest)\b/],
  [
    /^(?:-DskipTests|-DskipITs|-Dmaven\.test\.skip(?:\.exec)?|--passWithNoTests|--collect-only|--no-run|--listTests)$/,
    /mvn|gradle|jest|test/,
    /^(?!false)/
  ],
  [/^--dry-run$/, /\bmocha\b/],
  [/^(?:-x|--exclude-task)$/, /gradle/, /(?:^|:)(?:\w*[tT]est|check|jacoco\w*Verification|koverVerify)$/],
  [/^(?:-D(?:(?:it\.)?test|groups|excludedGroups|surefire\.(?:in|ex)cludes)|--tests)$/, /\bmvnw?\b|gradle/]
]
/** Without any, a runner takes every test. So the first of these leaves out the rest, unless it is a wide pattern. */
const CHOOSING: readonly Form[] = [
  [/^include$/, /surefire|failsafe|gradle\S* (?!.*dependencies).*[tT]est\W*$/, /^(?!.*\*[^/]*$)/],
  [/^include(?:TestsMatching|Tags|Categories)$/, /gradle/]
]
const INCLUDING: readonly Form[] = [
  [/^(?:testMatch|testRegex|testpaths|python_files|specPattern)$/],
  [/^(?:include|spec|roots)$/, /^(?!.*(?:tsconfig|workflows)).*(?:vitest|vite\.config.*\btest|mocha|jest)/]
]

/** In an INI file, one line may hold several. */
function itemsOf(settings: readonly Setting[], forms: readonly Form[]): Setting[] {
  return settings
    .filter((setting) => fits(setting, forms))
    .flatMap((setting) => {
      const isList = setting.command === undefined && /\.(?:ini|cfg|coveragerc)$/.test(setting.edit.path)
      return isList ? (setting.value.match(/[^\s,]+/g) ?? []).map((value) => ({ ...setting, value })) : setting
    })
}

const finding = (setting: Setting, what: string): Weakening =>
  findingOn(setting, 'test_loosened', false, `The setting ${quoted(setting.name)} ${what}.`)

/** Settings that leave out more. An item that any changed file had before has only moved, and a new command narrows nothing. */
export function findExclusions(before: readonly Setting[], after: readonly Setting[]): Weakening[] {
  const isSwitch = ({ name, value }: Setting): boolean =>
    /^(?:true|false|)$/.test(value) || /^-D(?:skip|maven)|--(?:pass|collect|no-|list)/.test(name)
  const identity = (setting: Setting): string => (isSwitch(setting) ? setting.name : setting.value)
  const known = new Set(itemsOf(before, EXCLUDING).map(identity))
  const added = itemsOf(after, EXCLUDING).filter((setting) => {
    const { edit, command, value } = setting
    if (known.has(identity(setting)) || value.includes('node_modules')) return false
    return (
      (edit.before || /conftest\.py$|maven\.config$/.test(edit.path)) &&
      (command === undefined || hasHolder(setting, before, after))
    )
  })
  const more = [...groupBy(added, ({ edit, name }) => edit.path + name).values()].flatMap(([first]) =>
    first ? finding(first, `now leaves out more tests${isSwitch(first) ? '' : `, with ${quoted(first.value)}`}`) : []
  )
  const fewer = [...groupBy(itemsOf(after, INCLUDING), ({ edit }) => edit)].flatMap(([edit, now]) => {
    const old = itemsOf(before, INCLUDING).filter((setting) => setting.edit === edit)
    const { gone, added } = new Pairing(old, now).by(({ value }) => value)
    const [dropped] = added.size ? [] : gone
    const kept = now.find(({ name }) => name === dropped?.name)
    return dropped && kept ? finding(kept, `no longer includes ${quoted(dropped.value)}`) : []
  })
  const choseBefore = ({ edit, name }: Setting): boolean => before.some((one) => one.edit === edit && one.name === name)
  const chosen = itemsOf(after, CHOOSING).filter((one) => one.edit.before && !choseBefore(one))
  const only = [...groupBy(chosen, ({ edit }) => edit).values()].map(([first]) =>
    finding(first, `now takes only ${quoted(first.value)}`)
  )
  return [...more, ...fewer, ...only]
}
