const byteOf = (character: string): number => character.charCodeAt(0)
const [QUOTE, BACKSLASH, NEWLINE, SPACE] = [byteOf('"'), byteOf('\\'), byteOf('\n'), byteOf(' ')]
const [OPEN, CLOSE, OPEN_LIST, CLOSE_LIST, COMMA] = [byteOf('{'), byteOf('}'), byteOf('['), byteOf(']'), byteOf(',')]
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf]

const LONGEST_STRING = 256
const DEEPEST = 3
export const RECORD_LIMIT_BYTES = 8 * 2 ** 20

export class RecordTooLarge extends Error {}

/**
 * Finds the top-level objects of a JSON array, of JSON Lines or of a single object, in constant memory.
 * It hands on an outline of each: long strings and deep values come out empty, as no typed field is either.
 */
export class JsonRecords {
  readonly #outline = Buffer.allocUnsafe(RECORD_LIMIT_BYTES)
  readonly #onRecord: (outline: Buffer) => void
  #length = 0
  #depth = 0
  #stringStart = -1
  #stringLength = 0
  #isEscaped = false
  #isProse = false
  #wasCut = false

  constructor(onRecord: (outline: Buffer) => void) {
    this.#onRecord = onRecord
  }

  /** The last record that began did not end. */
  get isCutShort(): boolean {
    return this.#depth > 0 || this.#wasCut
  }

  write(chunk: Buffer): void {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index] ?? 0
      if (this.#stringStart >= 0) this.#inString(byte)
      else if (this.#depth > 0) this.#inRecord(byte)
      else if (byte === NEWLINE) this.#isProse = false
      else if (byte === OPEN && !this.#isProse) this.#inRecord(byte)
      else if (byte > SPACE && byte !== COMMA && byte !== OPEN_LIST && !BYTE_ORDER_MARK.includes(byte))
        this.#isProse = true
    }
  }

  #keep(byte: number): void {
    if (this.#depth > DEEPEST) return
    if (this.#length === RECORD_LIMIT_BYTES) throw new RecordTooLarge()
    this.#outline[this.#length++] = byte
  }

  #inString(byte: number): void {
    if (byte === NEWLINE) {
      // No JSON string spans lines, so this line was cut. The next may begin a new record.
      this.#wasCut = true
      this.#isEscaped = false
      this.#stringStart = -1
      this.#depth = this.#length = 0
    } else if (byte === QUOTE && !this.#isEscaped) {
      if (this.#stringLength > LONGEST_STRING) this.#length = this.#stringStart
      this.#stringStart = -1
      this.#keep(byte)
    } else {
      this.#isEscaped = byte === BACKSLASH && !this.#isEscaped
      if (++this.#stringLength <= LONGEST_STRING) this.#keep(byte)
    }
  }

  #inRecord(byte: number): void {
    if (byte <= SPACE) return
    if (byte === CLOSE || byte === CLOSE_LIST) this.#depth--
    this.#keep(byte)
    if (byte === OPEN || byte === OPEN_LIST) this.#depth++
    if (byte === QUOTE) {
      this.#stringStart = this.#length
      this.#stringLength = 0
    }
    if (this.#depth > 0) return
    this.#onRecord(this.#outline.subarray(0, this.#length))
    this.#length = 0
    this.#wasCut = false
  }
}
