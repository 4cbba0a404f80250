// Preloaded into the game. On SIGUSR2 it throws, or writes down what the process is holding.
const { appendFileSync } = require('node:fs')

process.on('SIGUSR2', () => {
  if (process.env.PROBE === 'throw')
    throw new Error('the probe broke it')
  const countListeners = emitter => emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0)
  appendFileSync(process.env.PROBE, `${JSON.stringify({
    timers: process.getActiveResourcesInfo().filter(kind => kind === 'Timeout').length,
    listeners: [process, process.stdin, process.stdout].map(countListeners),
  })}\n`)
})
