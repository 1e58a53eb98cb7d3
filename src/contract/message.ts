/** Words without markup. Each renderer escapes every span, so foreign text can stand in any of them. */
export type Span = string | { readonly code: string } | { readonly text: string; readonly url: string }
export type Message = readonly Span[]
type Part = Span | Message | number

function spansOf(part: Part): Message {
  if (typeof part === 'number') return [String(part)]
  return typeof part === 'object' && 'length' in part ? part : [part]
}

export function say(words: TemplateStringsArray, ...parts: Part[]): Message {
  return words.flatMap((word, index) => [word, ...spansOf(parts[index] ?? [])])
}

export function code(text: string): Span {
  return { code: text }
}

export function link(text: string, url: string | null): Span {
  return url ? { text, url } : code(text)
}

export function numbered({ number, url }: { number: number; url: string | null }): Span {
  return link(`#${number}`, url)
}

export function commit(sha: string): Span {
  return code(sha.slice(0, 7))
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`
  return ms < 120_000 ? `${Math.round(ms / 1000)}s` : `${Math.round(ms / 60_000)}m`
}

export function join(parts: readonly Part[], separator = ', '): Message {
  return parts.flatMap((part, index) => [...(index ? [separator] : []), ...spansOf(part)])
}

/** "a, b, c and 4 more" */
export function few<T>(list: { count: number; first: readonly T[] }, show: (item: T) => Part, most = 3): Message {
  const shown = list.first.slice(0, most).map(show)
  const rest = list.count - shown.length
  return rest ? say`${join(shown)} and ${rest} more` : join(shown)
}

export function plain(message: Message): string {
  return message.map((span) => (typeof span === 'string' ? span : 'code' in span ? span.code : span.text)).join('')
}
