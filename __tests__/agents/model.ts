import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

const SAYS = 'Finished.'
const named = (type: string, fields = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
const unnamed = (fields: object) => `data: ${JSON.stringify(fields)}\n\n`

const callOfBash = (id: string, input: object) => [
  named('content_block_start', {
    index: 1,
    content_block: { type: 'tool_use', id: `toolu_${id}`, name: 'Bash', input: {} }
  }),
  named('content_block_delta', { index: 1, delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) } }),
  named('content_block_stop', { index: 1 })
]

/** The shortest stream that each API's client takes for a finished answer, by the end of its path. */
const STREAMS: Record<string, (id: string, bash?: object) => string[]> = {
  '/v1/messages': (id, bash) => [
    named('message_start', {
      message: { id, role: 'assistant', model: 'stand-in', content: [], usage: { input_tokens: 5, output_tokens: 0 } }
    }),
    named('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }),
    named('content_block_delta', { index: 0, delta: { type: 'text_delta', text: SAYS } }),
    named('content_block_stop', { index: 0 }),
    ...(bash ? callOfBash(id, bash) : []),
    named('message_delta', { delta: { stop_reason: bash ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 2 } }),
    named('message_stop')
  ],
  '/v1/responses': (id) => [
    named('response.output_item.done', {
      item: { id, type: 'message', role: 'assistant', content: [{ type: 'output_text', text: SAYS }] }
    }),
    named('response.completed', { response: { id } })
  ],
  '/v1/chat/completions': (id) => [
    unnamed({
      id,
      object: 'chat.completion.chunk',
      model: 'stand-in',
      created: 0,
      choices: [{ index: 0, delta: { role: 'assistant', content: SAYS }, finish_reason: 'stop' }]
    }),
    'data: [DONE]\n\n'
  ],
  ':streamGenerateContent': () => [
    unnamed({ candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: [{ text: SAYS }] } }] })
  ]
}

/** `act` stands in for the model's edits, and is given each request and its number. It may return a call of Claude's Bash tool. */
export async function startModel(act: (request: string, number: number) => object | void) {
  const requests: string[] = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    const { pathname } = new URL(request.url, 'http://localhost')
    const stream = Object.keys(STREAMS).find((end) => pathname.endsWith(end))
    // The limit ends a run that the hook has trapped.
    if (!stream || requests.length >= 12) return response.writeHead(400).end('{}')
    const bash = act(body, requests.push(body)) ?? undefined
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(STREAMS[stream](`answer_${requests.length}`, bash).join(''))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close: () => server.close() }
}
