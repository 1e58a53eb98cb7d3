import { expect, test } from '@jest/globals'
import { readRunner } from '../../src/inputs/runner.js'

test.each([
  ['https://github.com', 'https://api.github.com'],
  ['https://www.github.com/', 'https://api.github.com'],
  ['https://octo.ghe.com', 'https://api.octo.ghe.com'],
  ['https://git.example.com:8443/', 'https://git.example.com:8443/api/v3']
])('the server %s alone has its API at %s', (GITHUB_SERVER_URL, apiUrl) =>
  expect(readRunner({ GITHUB_SERVER_URL })).toMatchObject({ apiUrl, apiServesHost: true })
)

test.each([
  [undefined, undefined, true],
  [undefined, 'https://git.example.com/api/v3', true],
  ['https://git.example.com', 'https://proxy.example.com', true],
  ['https://git.example.com', 'https://api.github.com', false],
  ['https://github.com', 'https://api.octo.ghe.com', false],
  [undefined, 'https://proxy.example.com', false]
])('whether the stored token of %s may go to %s: %s', (GITHUB_SERVER_URL, GITHUB_API_URL, mayGo) =>
  expect(readRunner({ GITHUB_SERVER_URL, GITHUB_API_URL }).apiServesHost).toBe(mayGo)
)
