import type { WriteStream } from 'node:tty'
import type { Environment } from '../../inputs/table.js'

const REDRAW_MS = 100
const ERASE_LINE = '\r\x1b[K'

/** One line that is redrawn in place on a terminal. Anywhere else it writes nothing. */
export class ProgressLine {
  readonly #terminal: WriteStream | undefined
  #drawnAt: number | undefined

  constructor(stream: WriteStream, env: Environment) {
    this.#terminal = stream.isTTY && env.TERM !== 'dumb' ? stream : undefined
  }

  show(done: number, total: number): void {
    const now = performance.now()
    if (this.#drawnAt !== undefined && now - this.#drawnAt < REDRAW_MS) return
    this.#terminal?.write(`${ERASE_LINE}Read ${done} of ${total} commits`)
    this.#drawnAt = now
  }

  erase(): void {
    if (this.#drawnAt !== undefined) this.#terminal?.write(ERASE_LINE)
    this.#drawnAt = undefined
  }
}
