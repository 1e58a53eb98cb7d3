import * as z from 'zod'

// Most schemas are used once in a run, where compiling them costs more than it saves. Imported before any is made.
z.config({ jitless: true })
