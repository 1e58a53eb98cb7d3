import type { ProofObstacle } from '../contract/evidence.js'

/** Why the proof cannot be made. The message completes "The change could not be proved, because". */
export class Unprovable extends Error {
  readonly obstacle: ProofObstacle

  constructor(obstacle: ProofObstacle, message: string) {
    super(message)
    this.obstacle = obstacle
  }
}
