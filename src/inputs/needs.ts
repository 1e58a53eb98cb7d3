import * as z from 'zod'
import { STEP_OUTCOMES } from '../contract/states.js'
import { keyword, LIST, parseJson, readList, textAs } from './values.js'

const context = z.record(z.string(), z.object({ result: keyword(STEP_OUTCOMES) }))

export type Needs = z.output<typeof context>

export const needs = textAs('${{ toJSON(needs) }}, in a job that lists at least one job under needs:', (text) => {
  const jobs = context.safeParse(parseJson(text)).data
  return jobs && Object.keys(jobs).length ? jobs : undefined
})

export const namesOrNeeds = textAs(`${LIST}, or \${{ toJSON(needs) }}`, (text) => {
  if (!/^\{\s*["}]/.test(text)) return readList(text)
  const jobs = context.safeParse(parseJson(text)).data
  return jobs && Object.keys(jobs)
})
