import * as z from 'zod'
import { textAs } from './values.js'

export const OBJECT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/

export const sha = z.string().regex(OBJECT_ID)
/** A timestamp of GitHub's, in milliseconds. */
export const moment = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text))

export const commitId = textAs('a commit id of 7 to 64 hexadecimal digits', (text) =>
  /^[0-9a-f]{7,64}$/i.test(text) ? text.toLowerCase() : undefined
)

export const revision = textAs(
  'a revision that git knows, such as HEAD~1 or a commit id',
  (text) => commitId.safeParse(text).data ?? (/^-|\p{Cc}/u.test(text) ? undefined : text)
)

// The rules of git check-ref-format, and no leading dash, which git would take for an option.
// eslint-disable-next-line no-control-regex
const NOT_A_REF = /^$|^[-/]|^@$|[\x00-\x20\x7f~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[./]$/

export const branchName = textAs('a branch name that git allows', (text) => {
  const name = text.replace(/^refs\/heads\//, '')
  return NOT_A_REF.test(name) ? undefined : name
})

const LARGEST_GRAPHQL_INT = 2 ** 31 - 1

function readNumber(text: string): number | undefined {
  const number = /^#?\d+$/.test(text) ? Number(text.replace('#', '')) : 0
  return number > 0 && number <= LARGEST_GRAPHQL_INT ? number : undefined
}

export const itemNumber = textAs('a number such as 123 or #123', readNumber)

export const checkRunId = textAs('the number in job.check_run_id', (text) =>
  /^\d{1,15}$/.test(text) ? Number(text) : undefined
)

/** An issue or pull request. A URL also says where it is. */
export interface ItemLink {
  readonly number: number
  readonly at?: { readonly host: string; readonly repository: string; readonly isPull: boolean }
}

function readWebUrl(text: string): URL | undefined {
  return /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined
}

export function readItemUrl(url: URL): ItemLink | undefined {
  const [, repository, kind, digits = ''] =
    /^\/([^/]+\/[^/]+)\/(pull|issues)\/(\d+)(?:[/.]|$)/i.exec(url.pathname) ?? []
  const number = readNumber(digits)
  if (!repository || !number) return undefined
  return {
    number,
    at: { host: url.hostname.replace(/^www\./, ''), repository, isPull: kind?.toLowerCase() === 'pull' }
  }
}

/** Any web address passes here: whether it must be GitHub's depends on the checkout's remote. */
export const pullUrl = textAs('a URL such as https://github.com/owner/repo/pull/123', readWebUrl)

export const itemLink = textAs('the number or URL of an issue or pull request', (text): ItemLink | undefined => {
  const url = readWebUrl(text)
  if (url) return readItemUrl(url)
  const number = readNumber(text)
  return number ? { number } : undefined
})

export function sameRepository(one: string | null | undefined, other: string | null | undefined): boolean {
  return Boolean(one) && one?.toLowerCase() === other?.toLowerCase()
}
