// Preloaded into the command. On SIGUSR2 it prints the bytes in use, including those outside V8's heap, such as Yoga's.
process.on('SIGUSR2', () => {
  globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  process.stdout.write(`\n${heapUsed + external} in use`)
})
