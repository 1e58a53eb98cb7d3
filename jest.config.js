export default {
  roots: ['<rootDir>/src', '<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  // A bundle depends on more files than the one that the cache would go by.
  cache: false,
  transform: { '\\.ts$': '<rootDir>/scripts/jest-transform.js' },
  // One more than the cores, since many tests wait for a time-out.
  maxWorkers: 3,
  // A worker grows with each file, and the larger it is, the longer it takes to start a program.
  workerIdleMemoryLimit: '200MB',
  testTimeout: 120_000
}
