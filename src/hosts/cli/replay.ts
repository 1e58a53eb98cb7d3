import { createReadStream } from 'node:fs'
import * as z from 'zod'
import { messageOf } from '../../sources/unavailable.js'
import { evidenceSchema } from '../../contract/evidence.js'
import type { Judgement } from '../../contract/finding.js'
import { VERSION } from '../../contract/version.js'
import { quote } from '../../inputs/problems.js'
import type { Invocation } from '../../inputs/table.js'
import { jsonFault, parseJson } from '../../inputs/values.js'
import { failedWith, judge } from '../../pipeline.js'

/** Room for a full document that has been indented. */
const LIMIT_BYTES = 2 ** 20

async function readUpToLimit(file: string): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > LIMIT_BYTES) return undefined
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

const authorship = z.object({ written_by: z.string() })

export function replayText(text: string | undefined, invocation: Invocation): Judgement {
  const refuse = (
    fault: string,
    next = 'Pass the finalization_evidence output, or what collect prints, unchanged.'
  ): Judgement =>
    failedWith(
      {
        code: 'evidence_malformed',
        reason: `The evidence document ${fault}.`,
        next
      },
      invocation
    )
  if (text === undefined) return refuse('is larger than 1 MiB')
  const document = parseJson(text)
  if (document === undefined) return refuse(`is not JSON in UTF-8: ${jsonFault(text)}`)
  const evidence = evidenceSchema.safeParse(document, { reportInput: true })
  if (evidence.success) return judge(evidence.data)
  const [issue] = evidence.error.issues
  const path = issue?.path.join('.')
  const writer = authorship.safeParse(document).data?.written_by
  const upgrade = `Upgrade Proof of Done: this is release ${VERSION}${writer && writer !== VERSION ? `, and ${quote(writer)} wrote the document` : ''}.`
  if (path === 'schema_version' && issue?.input === undefined) return refuse('has no schema_version')
  if (path === 'schema_version')
    return refuse(`has ${quote(issue?.input)} for its schema_version, and this release reads 1`, upgrade)
  // A field that this release does not know may hold the very reason for a failure.
  if (issue?.code === 'unrecognized_keys')
    return refuse(
      `has the field ${quote([...issue.path, issue.keys[0]].join('.'))}, which this release does not know`,
      upgrade
    )
  return refuse(
    `is not valid${path ? ` at ${path}` : ''} (${issue?.message})`,
    writer && writer !== VERSION ? upgrade : undefined
  )
}

export async function replay(file: string, invocation: Invocation): Promise<Judgement> {
  return readUpToLimit(file).then(
    (text) => replayText(text, invocation),
    (error) =>
      failedWith(
        {
          code: 'input_invalid',
          reason: `${quote(file)} cannot be read: ${messageOf(error)}.`,
          next: 'Name an evidence file, or - for standard input.'
        },
        invocation
      )
  )
}
