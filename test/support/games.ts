import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createBot, SIZES, SnakeGame } from '../../src/index.ts'
import { setupFor } from '../../src/modes/index.ts'
import { seatLevelBot } from '../../src/players/seated-bot.ts'
import { createDiskStore } from '../../src/records/disk/store.ts'
import { newId } from '../../src/records/id.ts'
import { serializeRecord } from '../../src/records/record.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { scratchFolder } from './terminal.ts'

/** The first seed whose game passes `isWanted`. */
export function findSeed(choice, isWanted) {
  for (let number = 0; number < 100_000; number++) {
    if (isWanted(new SnakeGame(setupFor({ ...choice, seed: `s${number}` }).options)))
      return `s${number}`
  }
  throw new Error('No seed gives that game')
}

function goStraight(game, ticks = 200) {
  for (let tick = 0; tick < ticks; tick++)
    game.tick()
  return game
}

/** A seed on which a snake that is never steered eats on its second tick, and only then. */
export function seedWithOneMeal(choice = {}) {
  return findSeed(choice, (game) => {
    game.tick()
    const { ate } = game.tick()
    const { score } = game
    return ate && goStraight(game).score === score
  })
}

/** A seed on which an arcade snake goes round its row, or its column, for ever without eating. */
export function seedWithNoMeal(choice = {}) {
  const isOffCourse = ({ food, head }) => Math.abs(food[1] - head[1]) > 1 && Math.abs(food[0] - head[0]) > 1
  return findSeed({ mode: 'arcade', ...choice }, isOffCourse)
}

/** The record of a game that the autopilot plays until `isDone`, and that then, with `crash`, goes straight on. */
export function recordOf(choice, isDone, { crash = false } = {}) {
  const recorder = new Recorder(newRecord(setupFor({ ...SIZES.small, seed: 'recorded', ...choice }), new Date()))
  const bot = createBot(3)
  while (!recorder.game.result && !isDone(recorder.game)) {
    recorder.game.turn(bot(recorder.game))
    recorder.tick()
  }
  while (crash && !recorder.game.result)
    recorder.tick()
  return recorder.toRecord(new Date())
}

export function writeScratch(name, content) {
  const file = join(scratchFolder(), name)
  writeFileSync(file, content)
  return file
}

export function fileOf(record) {
  return writeScratch('game.json', serializeRecord(record))
}

export function storeIn(folder) {
  return createDiskStore({ folder, onSkipped: (file, reason) => { throw new Error(`${file}: ${reason}`) } })
}

/** A data folder that holds these games, and their IDs. */
export async function homeWith(...records) {
  const home = scratchFolder()
  const ids = []
  for (const record of records)
    ids.push(await storeIn(home).save({ id: newId(), record }))
  return { home, ids }
}

/** The record of any game in which computers steer every snake: level 3 a solo game's, and level 2 those of a match. */
export function playedOut(choice, isDone = () => false) {
  const setup = setupFor({ ...SIZES.small, seed: 'recorded', ...choice })
  const recorder = new Recorder(newRecord(setup, new Date()))
  const players = (setup.match?.seats ?? ['3']).map((who, seat) => seatLevelBot(Number(who) || 2, seat))
  while (!recorder.ending && !isDone(recorder.game))
    recorder.tick(players.map(player => player.move(recorder.game)))
  return recorder.toRecord(new Date())
}
