import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import { NEVER_FAILS } from '../ci/commands.js'
import { Pairing } from '../collections.js'
import { quoted } from '../edit.js'
import { isFloor } from './coverage.js'
import { findingOn, fits, hasHolder, type Form, type Setting } from './setting.js'

const [ON, OFF] = [/^(?!false$|0$)/i, /^(?:false|off|no)$/i]
const TYPESCRIPT =
  /^(?:strict(?:[A-Z]\w+)?|alwaysStrict|noImplicit\w+|noUnused\w+|noUnchecked\w+|exactOptionalPropertyTypes|noEmitOnError|checkJs)$/
const MYPY = /^(?:--)?(?:strict(?:[_-]\w+)?|(?:disallow|warn)[_-][\w-]+|check[_-]untyped[_-]defs)$/

const GRADLE_TEST_TASK = /gradle\S* (?!.*(?:jacoco|report)).*[tT]est\W*(?:configure(?:Each)?)?$/i

interface Switches {
  readonly code: WeakeningCode
  /** It completes "The setting". */
  readonly effect: string
  /** Settings that weaken a check by appearing, and those that do so by going. */
  readonly appear: readonly Form[]
  readonly go: readonly Form[]
  /** It matters only in a file that still holds a coverage floor. */
  readonly needsFloor?: true
}

const SWITCHES: readonly Switches[] = [
  {
    code: 'ci_neutralised',
    effect: 'no longer lets a failure fail the run',
    appear: [
      [/^(?:ignoreFailures|isIgnoreFailures|setIgnoreFailures)$/, /gradle/, /^true$/i],
      [/^(?:testFailureIgnore|maven\.test\.failure\.ignore)$/, /pom\.xml (?!.*profile)/, /^true$/i],
      [/^(?:pass-on-failing-test-suite|passOnFailingTestSuite|ignore_outcome)$/, /mocha|tox/, ON],
      [/^(?:testFailureExitCode|issues-exit-code)$/, /jest|golangci/, /^0$/],
      [/^failOnFailingTestSuite$/, /karma/, OFF],
      [NEVER_FAILS, /addopts/],
      [/^(?:-Dmaven\.test\.failure\.ignore|-DtestFailureIgnore|-fn|--fail-never)$/, /maven\.config/, ON]
    ],
    go: []
  },
  {
    code: 'coverage_lowered',
    effect: 'no longer enforces the coverage floor',
    appear: [
      [/^informational$/, /codecov/, ON],
      [/^(?:status|project|patch|default|enabled)$/, /codecov\.ya?ml coverage/, OFF],
      [/^(?:haltOnFailure|(?:f|isF|setF)ailOnViolation)$/, /jacoco/i, OFF],
      [/^(?:-D)?jacoco\.haltOnFailure$/, /^(?!.*profile)/, OFF],
      [/^warningInsteadOfFailure$/, /kover/i, ON],
      [/^--no-check-coverage$/]
    ],
    go: [[/^(?:--)?check-?coverage$/i, undefined, ON]]
  },
  {
    code: 'coverage_lowered',
    effect: 'no longer enforces the coverage floor',
    needsFloor: true,
    appear: [
      [/^--no-cov$/, /addopts|fail-under/],
      [/^-p$/, /addopts|fail-under/, /^no:(?:pytest_)?cov$/],
      [/^(?:-D)?jacoco\.skip$/, /^(?!.*profile)/, /^(?:true)?$/i],
      [/^skip$/, /^(?!.*profile).*jacoco/, /^true$/i],
      [/^(?:enabled|isEnabled)$/, /(?:jacoco\w*CoverageVerification|koverVerify)\W*(?:.*rule)?$/i, OFF],
      [/^false$/, /(?:jacoco\w*CoverageVerification|koverVerify).*onlyIf$/i],
      [/^(?:disabled|isDisabled)$/, /kover.*rule/i, ON]
    ],
    go: [
      [/^collectCoverage$/, undefined, ON],
      [/^enabled$/, /vite.*coverage$/, ON],
      [/^--cov$/, /addopts/],
      [/^goal$/, /jacoco-maven-plugin/, /^check$/],
      [/^(?:dependsOn|finalizedBy)$/, /gradle/, /jacoco\w*CoverageVerification|koverVerify/],
      [/^--coverage$/, /package\.json scripts\.test /]
    ]
  },
  {
    code: 'test_loosened',
    effect: 'keeps the tests from running',
    appear: [
      [/^(?:enabled|isEnabled|setEnabled)$/, GRADLE_TEST_TASK, OFF],
      [/^false$/, /gradle\S* .*\b\w*[tT]est\b\W*onlyIf$/]
    ],
    go: [[/^useJUnitPlatform$/, /gradle/]]
  },
  {
    code: 'check_narrowed',
    effect: 'is now less strict',
    appear: [
      [TYPESCRIPT, /[jt]sconfig/, OFF],
      [/^noCheck$/, /tsconfig/, ON],
      [MYPY, /mypy(?:-|\.overrides)/, OFF],
      [/^ignore_errors$/, /mypy/, ON],
      [/^typeCheckingMode$/, undefined, OFF]
    ],
    go: [
      [TYPESCRIPT, /[jt]sconfig/, ON],
      [MYPY, /mypy/, ON],
      [/^typeCheckingMode$/, undefined, /^strict$/],
      [
        /^(?:xfail_strict|--strict-markers|--strict-config|forbidOnly|--forbid-only|allWarningsAsErrors|failOnWarning|-Werror)$/,
        undefined,
        ON
      ],
      [/^(?:filterwarnings|-W)$/, /pytest/, /^error$/],
      [/^--max-warnings$/, undefined, /^0$/],
      [/^(?:-D|--deny)$/, /cargo|RUSTFLAGS/, /^warnings$/],
      [/^-Dwarnings$/]
    ]
  },
  {
    code: 'gate_changed',
    effect: "no longer runs this gate's hook",
    appear: [[/^disableAllHooks$/, undefined, ON]],
    go: [[/^(?:command|bash)$/, /hooks/, /proof-of-done.* hook stop /s]]
  }
]

/** Each of these brings with it what a setting that goes had said. */
const STANDS_IN: readonly Form[] = [[/^(?:extends|strict|--strict|(?:--)?100)$/, undefined, ON]]
/** Such a block applies whether or not it is written. */
const ALWAYS_THERE =
  /^$|\b[tT]est\b|Jacoco|surefire|failsafe|jacoco|kover|properties|mocha|jest|^testenv$|^run$|^compilerOptions$/

/** Switches that make a check ask for less. One that only moved is none. */
export function findSwitches(before: readonly Setting[], after: readonly Setting[], seesAll: boolean): Weakening[] {
  const { gone, added } = new Pairing(before, after).by(({ context, name, value }) => `${context}\0${name}\0${value}`)
  const differences = (forms: readonly Form[]): Pairing<Setting> =>
    new Pairing(
      [...gone].filter((one) => fits(one, forms)),
      [...added].filter((one) => fits(one, forms))
    )
      .by(({ edit, keys, name }) => [edit.path, keys, name].join('\0'))
      .by(({ name }) => name.replace(/[-_]/g, '').toLowerCase())
  const standIns = [...differences(STANDS_IN).added]

  return SWITCHES.flatMap(({ code, effect, appear, go, needsFloor }) => {
    const isNew = (one: Setting): boolean =>
      (one.edit.before !== '' || code === 'ci_neutralised') &&
      (hasHolder(one, before, after) || ALWAYS_THERE.test(one.keys))
    // What goes with its command, or with its file, is not switched off. A hook has nothing else.
    const isLost = (one: Setting): boolean =>
      code === 'gate_changed' ||
      (!one.edit.isDeleted &&
        (one.command === undefined || hasHolder(one, after, before)) &&
        !standIns.some(({ edit }) => edit === one.edit || code === 'check_narrowed'))
    const found = [
      ...[...differences(appear).added].filter(isNew),
      ...(seesAll ? [...differences(go).gone].filter(isLost) : [])
    ]
    const counted = found.filter(({ edit }) => !needsFloor || after.some((one) => one.edit === edit && isFloor(one)))
    const blocks = code === 'ci_neutralised' || code === 'coverage_lowered'
    // What one script loses, another of the same file may still enforce.
    const isHeldElsewhere = (one: Setting): boolean =>
      fits(one, go) &&
      one.command !== undefined &&
      after.some(({ edit, name }) => edit === one.edit && name === one.name)
    return [...new Map(counted.map((one) => [one.edit.path + one.name, one])).values()].map((one) =>
      findingOn(one, code, blocks && !isHeldElsewhere(one), `The setting ${quoted(one.name)} ${effect}.`)
    )
  })
}
