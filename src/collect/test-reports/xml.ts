import { SaxesParser } from 'saxes'
import type { Attributes } from './test-case.js'

export interface XmlListener {
  open(tag: string, attributes: Attributes): void
  close(tag: string): void
  comment(text: string): void
}

// Runners copy these from test output, raw or as character references, and XML allows neither.
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g
const HARMLESS_FAULT = /malformed character entity|"\]\]>" is disallowed/
const LONGEST_TEXT = 2 ** 18

/** Streams a document past `listener`. Throws if its structure is broken, but not for what tests printed into it. */
export async function streamXml(chunks: AsyncIterable<string>, listener: XmlListener): Promise<void> {
  const parser = new SaxesParser()
  parser.on('error', (error) => {
    if (!HARMLESS_FAULT.test(error.message)) throw error
  })
  parser.on('opentag', ({ name, attributes }) => listener.open(name, attributes))
  parser.on('closetag', ({ name }) => listener.close(name))
  parser.on('comment', (text) => listener.comment(text))

  let hasBegun = false
  for await (const chunk of chunks) {
    const text = chunk.replace(CONTROL_CHARACTERS, '')
    parser.write(hasBegun ? text : text.trimStart())
    hasBegun ||= text.trim() !== ''
    // saxes would hold a whole CDATA section or attribute, which can be most of a report, and has no setting against it.
    if ((Reflect.get(parser, 'text') as string).length > LONGEST_TEXT) Reflect.set(parser, 'text', '…')
  }
  parser.close()
}
