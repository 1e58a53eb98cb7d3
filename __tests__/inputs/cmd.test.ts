import { expect, test } from '@jest/globals'
import { cmdFaultOf, forCmd } from '../../src/inputs/cmd.js'

test.each([
  [
    'rem first\r\nif exist a del a\r\n\r\nbuild ^\r\n --all || echo no\r\ntest',
    '(if exist a del a) && (build  --all || echo no) && test'
  ],
  ['echo built :)\ntest', '(echo built :^)) && test'],
  ['pytest -k (a) "(b)"\ntest', '(pytest -k (a^) "(b)") && test'],
  ['(cd web && npm test)\ntest', '((cd web && npm test)) && test'],
  ['if exist a (del a) else (echo no)\ntest', '(if exist a (del a) else (echo no)) && test'],
  ['for %f in (a b) do (check %f)\ntest', '(for %f in (a b) do (check %f)) && test']
])('cmd gets %j as one line', (script, line) => expect([forCmd(script), cmdFaultOf(script)]).toEqual([line, undefined]))

test.each([
  ['npm test | tee log', 'pipe'],
  ['npm run build ; npm test', 'semicolon'],
  ['npm run build; npm test', 'semicolon'],
  ['npm test & echo done', 'single &'],
  ['if exist a (\n  del a\n)', 'span lines']
])('%j is refused', (script, fault) => expect(cmdFaultOf(script)?.[0]).toContain(fault))

test.each([
  'npm test > log 2>&1',
  'bash -c "a | b; c"',
  'a || b && c',
  'set PATH=a;b',
  'echo y| install',
  'echo a; b',
  'a ^| b'
])('%j is not', (script) => expect(cmdFaultOf(script)).toBeUndefined())
