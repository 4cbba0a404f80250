import type { Autopilot, Launch } from '../../../composables/launch.ts'
import type { Game } from '../../../composables/useGame.ts'
import { createBot, type Level } from '../../bots/index.ts'
import { setupOf } from '../../records/record.ts'
import { Recorder } from '../../records/recorder.ts'
import type { Place } from '../protocol.ts'

/** An autopilot that remembers its level, for a reload. Home's has none, and is the default. */
type LevelledAutopilot = Autopilot & { level?: Level }

export function launchOf(place: Place): Launch {
  if (place.to !== 'play')
    return place
  const { record, receipt, isUnsaved, keepSeed, ghost, autopilot } = place
  return {
    to: 'play',
    plan: {
      setup: setupOf(record),
      resume: record.ticks > 0 ? { record, receipt, isUnsaved } : undefined,
      keepSeed,
      ghost,
      autopilot: autopilot && { ...autopilot, createBot: () => createBot(autopilot.level) },
    },
  }
}

/** Where a reload comes back to. */
export function placeOf(game: Game): Place {
  const [round, replay] = [game.round.value, game.replay.value]
  if (replay)
    return { to: 'replay', record: replay.record, tick: replay.game.value.ticks }
  if (!round || round.game.value.result)
    return { to: 'home' }
  const { setup, keepSeed, ghost } = round.plan
  const autopilot: LevelledAutopilot | undefined = round.plan.autopilot
  // A bot cannot take over in the middle of a game, so it starts again.
  const record = autopilot ? new Recorder(setup).toRecord(new Date()) : round.saving.toRecord()
  const receipt = round.saving.receipt.value
  return { to: 'play', record, receipt, keepSeed, ghost, autopilot: autopilot && { level: autopilot.level, maxTicks: autopilot.maxTicks } }
}
