import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBot, createSetup } from '../dist/index.js'
import { createDiskStore, newId, newRecord, Recorder, serializeRecord } from './.build/internals.js'
import { scratchFolder } from './measure.js'

/** A game for the autopilot. `playOn(isDone)` plays until `isDone` is true, and returns each tick's direction. */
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

/** Creates a data folder of standard games, like those of an average player. Every tenth game is unfinished. */
export async function folderOfGames(count) {
  const folder = scratchFolder()
  const games = Array.from({ length: count }, (_, number) => {
    const { recorder, playOn } = autopilotGame({ seed: `stored-${number}` }, 1)
    playOn(game => number % 10 === 0 && game.ticks === 100)
    const date = new Date(Date.now() - 3_600_000 * (count - number))
    return { id: newId(), record: recorder.toRecord(date) }
  })
  await createDiskStore({ folder, onSkipped() {} }).add({ games, mazes: [] })
  return folder
}
