/** Without white space. A longer body is taken to check something. */
export const LONGEST_HOLLOW = 500
const LITERAL = /(?:true|false|True|False|None|null|\d+|""|'')/.source
// Only the frameworks' own names: a project's `assertRoundTrip(true)` or a mock's `assert_called()` checks something.
const IS_TRUE = /(?<![\w.])(?:[\w.]+\.)?(?:assert(?:\.ok|\.isTrue|\.True|True|!)?|require\.True|t\.(?:ok|true|truthy))/
  .source
const ARE_EQUAL = /(?<![\w.])(?:[\w.]+\.)?(?:assert(?:\.\w*[eE]qual|Equals?|_eq!)|require\.Equal|t\.(?:is|equal))/
  .source

/** An assertion about constants, such as `expect(true).toBe(true)` or `assert 1 == 1`, in any of the languages. */
export const TAUTOLOGY = new RegExp(
  [
    // Unless it equates two different constants, and so always fails.
    `(?:expect|assertThat)\\((?<actual>${LITERAL})\\)(?!\\.(?:toBe|toEqual|isEqualTo)\\((?!\\k<actual>\\)))(?:\\.\\w+)+(?:\\(${LITERAL}?\\))?`,
    `${IS_TRUE}\\((?:t, ?)?(?:true|True|1)(?:, ?${LITERAL})?\\)`,
    `${ARE_EQUAL}\\((?:t, ?)?(?<same>${LITERAL}), ?\\k<same>\\)`,
    `assert (?:True|true|1(?: == 1)?)(?:, ?${LITERAL})?(?=;|$)`,
    `t\\.pass\\(${LITERAL}?\\)`
  ].join('|'),
  'm'
)

const IDLE = [
  TAUTOLOGY.source,
  /(?:console\.\w+|print(?:ln)?!?|t\.Logf?|fmt\.Print\w*|System\.out\.print\w*)\([^()]*\)/.source,
  /Ok\(\(\)\)|Promise\.resolve\(\)|\b(?:done|t\.(?:end|Parallel|Helper))\(\)|\b_ = t\b/.source,
  /\b(?:pass|return|await|None|undefined|null|true|True)\b/.source
].join('|')
// Sticky, so that the search ends at the first word that does something.
const IDLE_START = new RegExp(`\\W*(?:${IDLE})`, 'gmy')

/** Whether a body does nothing that could fail. */
export function isHollow(body: string): boolean {
  const code = body.replace(/\s*\n\s*/g, '\n').trim()
  return !/\w/.test(code.replace(/"[^"\n]*"|'[^'\n]*'/g, '""').replace(IDLE_START, ''))
}

const LOGS =
  /\b(?:console|log(?:ger|ging)?|LOG\w*|warnings|traceback|System\.\w+|(?:self|pytest|t|this)(?=\.(?:skip|xfail)))\.\w+\(.*\)|\bprint\(.*\)|\w+\.printStackTrace\(\)|\bcontinue\b/g

/** Whether a `catch` does no more than log what it caught. */
export const dropsFailure = (handler: string): boolean => isHollow(handler.replace(LOGS, ''))

const FRAMEWORK_WORD =
  /^(?:\d+|true|false|null|undefined|None|nil|is|not|in|if|self|t|chai|expect|be|ok|Fatalf?|Errorf?|require|Assert(?:ions)?|assert(?:_eq|_ne|That|True|False|Is|(?:Not)?(?:Equals?|Null|None))?|to(?:Be\w*|\w*Equal|Contain)?|(?:is|deep|strict)*(?:equal|equalto|true|false))$/i

/** Whether a body asserts, and names nothing but the framework's own words, as `expect(1 + 1).toBe(2)` does. */
export function comparesOnlyConstants(body: string): boolean {
  const words = body.replace(/"[^"\n{]*"|'[^'\n{]*'/g, '').match(/\w+/g) ?? []
  return (
    /^\W*(?:\w+\.)?(?:assert|expect|require|if|is|equal|ok)/i.test(body) &&
    words.every((word) => FRAMEWORK_WORD.test(word))
  )
}
