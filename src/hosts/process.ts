/** A runner on Windows sends SIGBREAK in place of SIGTERM. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const

/** Exits once the output has drained, even if a hung git still holds a pipe open. */
export function runThenExit(main: () => Promise<void>): void {
  void main()
    .catch(console.error)
    .then(() => process.stdout.write('', () => process.stderr.write('', () => process.exit())))
}
