import type { Grammar } from '../../paths.js'
import type { Language } from '../language.js'
import { GO } from './go.js'
import { JAVA } from './java.js'
import { JAVASCRIPT } from './javascript.js'
import { PYTHON } from './python.js'
import { RUST } from './rust.js'

export const LANGUAGES: Readonly<Record<Grammar, Language>> = {
  tsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  python: PYTHON,
  go: GO,
  rust: RUST,
  java: JAVA
}
