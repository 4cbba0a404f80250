import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBot, createSetup } from '../dist/index.js'
import { createDiskStore, newId, newRecord, Recorder, serializeRecord } from './.build/internals.js'
import { scratchFolder } from './measure.js'

/** A game that the autopilot plays on, until `isDone`. `playOn` returns the direction of each tick. */
export function autopilotGame(choice, level = 3) {
  const recorder = new Recorder(newRecord(createSetup(choice), new Date()))
  const bot = createBot(level)

  function playOn(isDone) {
    const directions = []
    while (!recorder.game.result && !isDone(recorder.game, directions.length)) {
      recorder.game.turn(bot(recorder.game))
      recorder.tick()
      directions.push(recorder.game.heading)
    }
    return directions
  }

  function toFile() {
    const file = join(scratchFolder(), 'game.json')
    writeFileSync(file, serializeRecord(recorder.toRecord(new Date())))
    return file
  }

  return { recorder, playOn, toFile }
}

/** A data folder of standard games, as a player of middling skill leaves them. Every tenth is unfinished. */
export async function folderOfGames(count) {
  const folder = scratchFolder()
  const store = createDiskStore({ folder, onSkipped() {} })
  for (let number = 0; number < count; number++) {
    const { recorder, playOn } = autopilotGame({ seed: `stored-${number}` }, 1)
    playOn(game => number % 10 === 0 && game.ticks === 100)
    const date = new Date(Date.now() - 3_600_000 * (count - number))
    await store.save({ id: newId(), record: recorder.toRecord(date) })
  }
  return folder
}
