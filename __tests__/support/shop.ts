// A project that node:test tests.
export const price = (cents: number) => ({ 'src/price.js': `exports.price = () => ${cents}\n` })

export const wants = (cents: number) => ({
  'test/price.test.js': `const { test } = require('node:test')
const { equal } = require('node:assert')
const { price } = require('../src/price.js')

test('knows the price', () => equal(price(), ${cents}))
`
})

export const PACKAGE = { 'package.json': '{ "scripts": { "test": "node --test" } }\n' }
export const GREEN = { ...PACKAGE, ...price(100), ...wants(100) }
export const RED = { ...PACKAGE, ...price(100), ...wants(200) }
