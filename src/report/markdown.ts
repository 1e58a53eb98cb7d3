import type { Message, Span } from '../contract/message.js'
import { oneLine } from './text.js'

// The one door for foreign text into Markdown.

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' }

function escape(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]~|$]|#(?!\d)|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/[<>&]/g, (character) => ENTITIES[character] ?? character)
}

function linkTarget(address: string): string | undefined {
  if (!/^https?:\/\//i.test(address) || address.endsWith('…') || !URL.canParse(address)) return undefined
  return new URL(address).href.replace(/[()|\\`[\]<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
}

function renderSpan(span: Span): string {
  if (typeof span === 'string') return escape(span)
  // Backticks cannot hold a backtick, nor a bar inside a table.
  if ('code' in span)
    return /^$|[`|\\<[\]]/.test(span.code) ? `<code>${escape(span.code)}</code>` : `\`${oneLine(span.code)}\``
  const target = linkTarget(span.url)
  return target ? `[${escape(span.text)}](${target})` : renderSpan({ code: span.text })
}

export function inline(message: Message): string {
  // A "!" before a link would make an image of it.
  return message
    .map(renderSpan)
    .reduce(
      (text, next) => (text.endsWith('!') && next.startsWith('[') ? `${text.slice(0, -1)}\\!${next}` : text + next),
      ''
    )
}

export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`
}

export function fencedJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replace(
    /[`<]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`
  )
  return fenced(json, 'json')
}

export function collapsed(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`
}

export function table(header: readonly string[], rows: readonly (readonly Message[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`
  return [line(header), line(header.map(() => '---')), ...rows.map((row) => line(row.map(inline)))].join('\n')
}
