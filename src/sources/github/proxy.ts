import { checkBypass } from '@actions/http-client/lib/proxy'
import { messageOf, Unavailable } from '../unavailable.js'

const refused = (detail: string): Unavailable => new Unavailable('refused', detail, { subkind: 'proxy' })

/** The toolkit crashes on a proxy of another kind, and goes round one whose address it cannot read. */
export function checkProxy(apiUrl: string): void {
  const api = new URL(apiUrl)
  const variable = `${api.protocol.slice(0, -1)}_proxy`
  const name = [variable, variable.toUpperCase()].find((spelling) => process.env[spelling])
  if (!name || checkBypass(api)) return

  const address = process.env[name] ?? ''
  const url = URL.canParse(address) || /^https?:/.test(address) ? address : `http://${address}`
  if (/^socks/i.test(address)) throw refused(`${name} names a SOCKS proxy, and only HTTP and HTTPS proxies work`)
  if (!URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol))
    throw refused(`${name} is not a valid proxy address`)
}

/** The proxy's own answer lies some causes deep in a request that reads as cancelled. */
export function proxyRefusal(error: unknown): Unavailable | undefined {
  const status = /^Proxy response \((\d+)\)/.exec(messageOf(error))?.[1]
  if (status === '407') return refused('the proxy answered 407, which asks for a valid user and password')
  if (status)
    return new Unavailable(status < '500' ? 'refused' : 'transient', `the proxy answered ${status}`, {
      subkind: 'proxy'
    })
  return typeof error === 'object' && error !== null && 'cause' in error ? proxyRefusal(error.cause) : undefined
}
