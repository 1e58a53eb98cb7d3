import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

const SAYS = 'Finished.'
const named = (type: string, fields = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
const unnamed = (fields: object) => `data: ${JSON.stringify(fields)}\n\n`

/** The shortest stream that each API's client takes for a finished answer, by the end of its path. */
const STREAMS: Record<string, (id: string) => string[]> = {
  '/v1/messages': (id) => [
    named('message_start', {
      message: { id, role: 'assistant', model: 'stand-in', content: [], usage: { input_tokens: 5, output_tokens: 0 } }
    }),
    named('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }),
    named('content_block_delta', { index: 0, delta: { type: 'text_delta', text: SAYS } }),
    named('content_block_stop', { index: 0 }),
    named('message_delta', { delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 2 } }),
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

/** A model that calls no tool. `act` stands in for its edits, and is given each request and its number. */
export async function startModel(act: (request: string, number: number) => void) {
  const requests: string[] = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    const { pathname } = new URL(request.url, 'http://localhost')
    const stream = Object.keys(STREAMS).find((end) => pathname.endsWith(end))
    // The limit ends a run that the hook has trapped.
    if (!stream || requests.length >= 12) return response.writeHead(400).end('{}')
    act(body, requests.push(body))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(STREAMS[stream](`answer_${requests.length}`).join(''))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close: () => server.close() }
}
