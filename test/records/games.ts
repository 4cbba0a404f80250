import { readFileSync } from 'node:fs'
import { setupFor } from '../../src/modes/index.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { createForager } from '../modes/forager.ts'

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/records/${name}.json`, import.meta.url))
}

/** A moment on the first morning of 2026. */
export function minute(count) {
  return new Date(Date.UTC(2026, 0, 1, 0, count))
}

export function begin(choice = {}) {
  return new Recorder(newRecord(setupFor({ seed: 'test', ...choice }), new Date()))
}

export function forage(recorder, ticks) {
  const forager = createForager(recorder.game)
  for (let tick = 0; tick < ticks && recorder.game.result === null; tick++) {
    recorder.game.turn(forager())
    recorder.tick()
  }
  return recorder
}

/** Lets go of the keys. */
export function crash(recorder) {
  while (recorder.game.result === null)
    recorder.tick()
  return recorder
}

export function finished(ticks, choice = {}, date = minute(0)) {
  return crash(forage(begin(choice), ticks)).toRecord(date)
}

export function unfinished(ticks, date = minute(0)) {
  return forage(begin(), ticks).toRecord(date)
}

/** A game that leaves the way of `unfinished` after so many ticks, and goes on for some more. */
export function strayed(ticks, more, date = minute(0)) {
  const recorder = forage(begin(), ticks)
  const usual = forage(begin(), ticks + 1).game.heading
  const sideways = ['up', 'down'].includes(recorder.game.heading) ? ['left', 'right'] : ['up', 'down']
  recorder.game.turn(sideways.find(direction => direction !== usual))
  recorder.tick()
  return forage(recorder, more).toRecord(date)
}

/** Everything that a player can see. */
export function view(game) {
  const { food, foodValue, bonusFood, score, speed, ticks, growing, result } = game
  return { segments: game.segments(), food, foodValue, bonusFood, score, speed, ticks, growing, result }
}
