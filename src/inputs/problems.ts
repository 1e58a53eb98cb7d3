import type * as z from 'zod'
import type { Problem } from '../contract/evidence.js'

export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing'
  return text.length > 160 ? `${text.slice(0, 160)}…` : text
}

/** Gathers what is wrong with the inputs, so that one run names all of it. */
export class Problems {
  readonly found: Problem[] = []

  add(code: Problem['code'], reason: string, next: string): void {
    this.found.push({ code, reason, next })
  }

  /** The parsed value, or undefined once the name, the value and what is accepted are on record. */
  parse<T>(code: Problem['code'], name: string, schema: z.ZodType<T>, value: unknown): T | undefined {
    const parsed = schema.safeParse(value)
    if (parsed.error)
      this.add(
        code,
        `${name} cannot be ${quote(value)}.`,
        `Set ${name} to ${parsed.error.issues[0]?.message ?? 'a valid value'}.`
      )
    return parsed.data
  }
}
