import { runVerifyCommand } from './command/run.js'
import type { VerifyJob, VerifyResult } from './job.js'

/** Runs the command and, if it passes and a proof is wanted, the proof. It ends only once every file is back. */
export async function verify(job: VerifyJob): Promise<VerifyResult> {
  const { command, session, onOutput, head, proof } = job
  if (proof) return (await import('./prove.js')).verifyAndProve(job, proof)
  const run = await runVerifyCommand(command, session, onOutput)
  return { command: run.command, head, proof: null, findings: [], changedCode: [], writtenMeanwhile: [] }
}
