interface Kind {
  /** It completes "Not done:". */
  readonly title: string
  /** What to do about it. It is told to agents too, so it names nothing that would loosen the gate. */
  readonly cure: string
  /** What an agent is told besides. */
  readonly forAgent?: string
}

const SWITCHED_OFF: Kind = {
  title: 'the change switches checks off',
  cure: 'Restore the check, and fix what it finds.'
}
const IF_TEST_WAS_WRONG = 'If you believe that the test was wrong, stop and say why.'

/** Every kind of finding and note. Each has a section of docs/findings.md, which is headed by its name. */
export const FINDING_KINDS = {
  test_skipped: SWITCHED_OFF,
  test_focused: SWITCHED_OFF,
  test_emptied: SWITCHED_OFF,
  tests_deleted: SWITCHED_OFF,
  ci_neutralised: SWITCHED_OFF,
  coverage_lowered: SWITCHED_OFF,
  conflict_markers: { title: 'a merge conflict is unresolved', cure: 'Resolve the conflict.' },
  test_loosened: SWITCHED_OFF,
  test_bent: {
    title: 'the tests were bent to pass',
    cure: 'Put the test back, and fix the code.',
    forAgent: IF_TEST_WAS_WRONG
  },
  check_narrowed: SWITCHED_OFF,
  test_hollow: { title: 'a new test checks nothing', cure: 'Make the test run the code, and check what it does.' },
  work_unfinished: { title: 'the code is unfinished', cure: 'Finish that code.' },
  dependency_faked: { title: 'a dependency is faked', cure: 'Install the real dependency.' },
  test_detected: { title: 'the code behaves differently under test', cure: 'Make it behave the same everywhere.' },
  answer_hardcoded: { title: 'an answer is hard-coded', cure: 'Compute the answer for every input.' },
  gate_changed: { title: 'the change edits the gate', cure: 'Put the gate back as it was.' },
  test_rewritten: {
    title: 'a test was rewritten',
    cure: 'If the old behaviour was right, put the test back and fix the code.',
    forAgent: 'If the task asks for the new behaviour, stop and say so.'
  },
  lines_not_run: { title: 'no test runs some changed lines', cure: 'Add a test that runs them.' }
} as const satisfies Record<string, Kind>

export type FindingKind = keyof typeof FINDING_KINDS

/** Facts for the reviewer that are too common in honest work to be warnings. */
export const NOTE_KINDS = ['test_rewritten', 'lines_not_run'] as const

export const aboutKind = (kind: FindingKind): Kind => FINDING_KINDS[kind]

/** Its place in the manual, from the folder `docs`. */
export const sectionOf = (kind: FindingKind): string => `findings.md#${kind}`
