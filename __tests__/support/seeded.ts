import fc from 'fast-check'

/** The same cases on every run. */
export function holds(property: fc.IProperty<unknown[]>, numRuns = 500) {
  fc.assert(property, { seed: 20261225, numRuns })
}

/** Text made of the given fragments, which reaches a parser's branches sooner than random characters do. */
export const textOf = (...fragments: string[]) =>
  fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...fragments), weight: 5 }, fc.string({ unit: 'binary', maxLength: 2 })),
      { maxLength: 14 }
    )
    .map((parts) => parts.join(''))

/** A text file as editors on other systems save it. */
export const AS_SAVED = {
  clean: (text) => text,
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with empty lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}\n\n`
}
