const LONGEST = 500
const LITERAL = /(?:true|false|True|False|None|null|\d+|""|'')/.source

/** An assertion about constants, such as `expect(true).toBe(true)` or `assert 1 == 1`, in any of the languages. */
export const TAUTOLOGY = new RegExp(
  [
    `expect\\(${LITERAL}\\)(?:\\.\\w+)+(?:\\(${LITERAL}?\\))?`,
    `(?:\\w+\\.)?(?:assert|require|t\\.(?:ok|true|is|pass)\\b)[\\w.]*!?\\((?:t, ?)?(?:true|True|1)?(?:, ?${LITERAL})?\\)`,
    `assert (?:True|true|1(?: == 1)?)(?:, ?${LITERAL})?(?=;|$)`
  ].join('|'),
  'm'
)

const IDLE = new RegExp(
  [
    TAUTOLOGY.source,
    /(?:console\.\w+|print(?:ln)?!?|t\.Logf?|fmt\.Print\w*|System\.out\.print\w*)\([^()]*\)/.source,
    /Ok\(\(\)\)|Promise\.resolve\(\)|\b(?:done|t\.(?:end|Parallel|Helper))\(\)|\b_ = t\b/.source,
    /\b(?:pass|return|await|None|undefined|null|true|True)\b/.source
  ].join('|'),
  'gm'
)

/** Whether a body does nothing that could fail. */
export function isHollow(body: string): boolean {
  const code = body.replace(/\s*\n\s*/g, '\n').trim()
  return code.length <= LONGEST && !/\w/.test(code.replace(/"[^"\n]*"|'[^'\n]*'/g, '""').replace(IDLE, ''))
}
