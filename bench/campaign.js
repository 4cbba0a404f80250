// Measures how hard each stage is for the model player, and derives its par. The figures are in docs/campaign.md.
import { createBot, createRival } from '../dist/index.js'
import { newRecord, Recorder, STAGES, stageSeed, stageSetup } from './.build/internals.js'
import { median } from './measure.js'
import { createModelPlayer } from './model-player.js'

const TRIES = 400
/** An attempt that takes longer than this counts as failed. */
const MAX_SECONDS = 300
const PAR_STEP = 5

/** `playerFor(game)` returns the bot of the first seat. */
function play(number, seed, playerFor) {
  const setup = stageSetup(number, { seed })
  const recorder = new Recorder(newRecord(setup, new Date()))
  const { game } = recorder
  const rivals = setup.match?.seats.slice(1).map(level => createRival(Number(level))) ?? []
  const seats = [playerFor(game), ...rivals]
  let seconds = 0
  while (recorder.ending === null && seconds < MAX_SECONDS) {
    seconds += 1 / game.speed
    recorder.tick(seats.map((move, seat) => move(game, seat)))
  }
  return { isCleared: recorder.ending === 'goal' || recorder.ending === 'won', ticks: game.ticks, seconds }
}

/** Returns the attempts that clear a stage. If `seed` is not given, each attempt uses a different one. */
function clears(number, seed) {
  const tries = Array.from({ length: TRIES }, (_, index) => `try-${index}`)
    .map(ownSeed => play(number, seed ?? ownSeed, game => createModelPlayer(game, ownSeed)))
  return tries.filter(({ isCleared }) => isCleared)
}

function failureRate(cleared) {
  return 100 * (1 - cleared.length / TRIES)
}

export function measureCampaign(report) {
  STAGES.forEach(({ name, par }, index) => {
    const number = index + 1
    if (!play(number, stageSeed(number), game => game.snakes.length > 1 ? createRival(3) : createBot(3)).isCleared)
      throw new Error(`The autopilot does not clear stage ${number}.`)
    const asPlayed = clears(number, stageSeed(number))
    const measuredPar = PAR_STEP * Math.ceil(median(asPlayed.map(({ ticks }) => ticks)) / PAR_STEP)
    const seconds = Math.round(median(asPlayed.map(({ seconds }) => seconds)))
    const failed = failureRate(asPlayed).toFixed(1)
    const detail = `on its own seed ${failed}, in ${seconds} s; par ${measuredPar}, set at ${par}`
    report(`stage ${number}, ${name}: % of tries failed`, failureRate(clears(number)), detail)
  })
}
