// Yoga 2 as WebAssembly, which starts in a quarter of the time of the asm.js build that Temir depends on. This folder
// is installed under that package's name, so the command, `npm run dev` and the tests all use it.

// Required by path: the package exports this entry only under a condition that would also bundle Vue's compiler.
module.exports = require('../../node_modules/yoga-layout/src/entrypoint/wasm-sync-node.js').default

// Yoga has just added handlers that rethrow errors. They would end Node before the game is saved.
for (const event of ['uncaughtException', 'unhandledRejection'])
  process.off(event, process.listeners(event).at(-1))
