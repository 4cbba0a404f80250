// One copy of the game, as a process of its own: it saves the record that it is sent, and answers with the outcome.
import { promises as fs, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { createDiskStore } from '../../src/records/disk/store.ts'

/** Counts the moments before each call to the file system and halfway through a write, and dies at one of them. */
function dieAt(moment) {
  function pass(lastAct = () => {}) {
    if (moment-- === 0) {
      lastAct()
      process.kill(process.pid, 'SIGKILL')
    }
  }
  for (const name of ['writeFile', 'rename', 'unlink', 'open']) {
    const call = fs[name]
    fs[name] = (...args) => {
      pass()
      if (name === 'writeFile')
        pass(() => writeFileSync(args[0], args[1].slice(0, args[1].length / 2)))
      return call(...args)
    }
  }
  syncBuiltinESMExports()
}

process.once('message', async ({ folder, record, id, moment, withoutRoot }) => {
  if (moment !== undefined)
    dieAt(moment)
  if (withoutRoot && process.getuid() === 0)
    process.setuid(65534)
  const store = createDiskStore({ folder, onSkipped: () => {} })
  const outcome = await store.save({ id, record }).catch(error => ({ error: error.message }))
  process.send(outcome, () => process.disconnect())
})
process.send('ready')
