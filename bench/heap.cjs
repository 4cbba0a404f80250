// Loaded before the command. On a signal it prints the bytes in use, with those outside V8's heap, such as yoga's.
process.on('SIGUSR2', () => {
  globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  process.stdout.write(`\n${heapUsed + external} in use`)
})
