// The baseline: the simplest gate that lists a commit's check runs every 10 seconds until the others have ended.
import { setTimeout } from 'node:timers/promises'

const [url, token, ownId] = process.argv.slice(2)

/** @returns {Promise<boolean>} */
async function haveAllEnded() {
  let ended = true
  for (let page = 1; ; page++) {
    const response = await fetch(`${url}?per_page=100&page=${page}`, { headers: { authorization: `token ${token}` } })
    const { check_runs } = /** @type {{ check_runs: { id: number, status: string }[] }} */ (await response.json())
    ended &&= check_runs.every(({ id, status }) => status === 'completed' || String(id) === ownId)
    if (check_runs.length < 100) return ended
  }
}

while (!(await haveAllEnded())) await setTimeout(10_000)
