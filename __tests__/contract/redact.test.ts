import { expect, test } from '@jest/globals'
import { redact } from '../../src/contract/redact.js'

test("the credential that a checkout stores is redacted, though it is not the gate's token", () => {
  const stored = Buffer.from('x-access-token:some-other-secret').toString('base64')
  expect(redact(`AUTHORIZATION: basic ${stored}, and more`, [])).toBe('AUTHORIZATION: basic ***, and more')
})
