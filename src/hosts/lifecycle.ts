import type { Outcome } from '../contract/finding.js'
import { crashed, runPipeline, type Host } from '../pipeline.js'
import { systemClock } from '../sources/clock.js'
import { ENDING_SIGNALS } from './process.js'

/** Runs the pipeline in this process. A signal ends it early and a stray error becomes a verdict, so there is always an outcome. */
export async function runToOutcome(host: Omit<Host, 'clock' | 'signal'>): Promise<Outcome> {
  const cancellation = new AbortController()
  for (const signal of ENDING_SIGNALS) process.on(signal, () => cancellation.abort())
  const strayErrors: unknown[] = []
  // The pipeline still gets to put the checkout back.
  process.on('uncaughtException', (error) => cancellation.abort(strayErrors.push(error)))
  try {
    const outcome = await runPipeline({ ...host, clock: systemClock, signal: cancellation.signal })
    return strayErrors.length ? crashed(strayErrors[0], host) : outcome
  } catch (error) {
    return crashed(error, host)
  } finally {
    // Stops whatever is still being read ahead.
    cancellation.abort()
  }
}
