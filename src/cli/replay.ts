import { storyOf } from '../app/story.ts'
import { GameResult } from '../engine/result.ts'
import type { Cause } from '../engine/types.ts'
import { Playback } from '../records/playback.ts'
import { type GameRecord, positionText, setupOf } from '../records/record.ts'
import type { Store } from '../records/store.ts'
import { type Flags, refuseAny } from './flags.ts'
import { present } from './present.ts'
import { Refusal } from './refusal.ts'
import { findGame, withStore } from './stored.ts'
import type { System } from './system.ts'

/** A game's result as text. */
export function resultOf(record: GameRecord): string {
  const { ticks, score, length, cause } = record
  const time = `${ticks} ${ticks === 1 ? 'tick' : 'ticks'}`
  if (!record.match) {
    const result = cause && new GameResult(cause as Cause, { ...record, speed: record.options.startSpeed })
    return String(result ?? `The game is unfinished after ${time}, with score ${score} and length ${length}.`)
  }
  const { title, endings, prize } = storyOf({ record })
  const opening = cause === null ? 'The round is unfinished' : title
  return `${[`${opening} after ${time}`, ...endings.map(({ text }) => text), prize.text].join('. ')}.`
}

function positionAt(record: GameRecord, tick: number): string {
  const playback = new Playback(record)
  playback.seek(tick)
  return positionText(setupOf(record), playback.game)
}

export async function replay(system: System, flags: Flags, target: string | undefined): Promise<void> {
  const { tick, json, quiet } = flags
  if (quiet)
    refuseAny(flags, ['tick', 'json'], 'cannot go with --quiet')

  async function find(store: Store): Promise<GameRecord> {
    const { record } = await findGame(system, store, target)
    if (tick !== undefined && tick > record.ticks)
      throw new Refusal(`--tick can be ${record.ticks} at most, where that game ends.`)
    return record
  }

  if (!json && !quiet) {
    const opening = { name: 'replay', tick, isPaused: tick !== undefined, back: { name: 'home' } } as const
    return present(system, flags, async store => ({ ...opening, record: await find(store) }))
  }
  const record = await withStore(system, find)
  system.stdout.write(json ? positionAt(record, tick ?? record.ticks) : `${resultOf(record)}\n`)
}
