import { newSeries } from '../modes/series.ts'
import type { GameSetup, Player } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import type { Answers } from './answers.ts'
import { type Outcome, outcomeOf } from './outcome.ts'
import { playOut, type PlayOutOptions } from './play-out.ts'
import type { SeatedBot } from './seated-bot.ts'

/** Many games, as plain data. They are numbered from 1, and a game follows from its number alone. */
export interface Plan extends PlayOutOptions {
  setup: GameSetup
  games: number
  /** Game N has the seed `SEED-N`. With `null`, each has the setup's own. */
  seed: string | null
  /** Each of these plays every game. */
  bots: readonly Player[]
  /** In a match, who else does. */
  rivals: readonly Player[]
}

/** One bot's go at one game. */
export interface Played {
  outcome: Outcome
  record: GameRecord | null
  /** One entry for each seat that is a server. */
  answers: Answers[]
}

type SeatBot = (who: Player, seat: number, players: readonly Player[]) => SeatedBot

/** The plan of `sim`. The daily has one seed, and a stage that is a duel brings its own rivals. */
export function planFor(setup: GameSetup, games: number, bots: readonly Player[], rivals: readonly Player[]): Plan {
  const seed = setup.day ? null : setup.options.seed
  return { setup, games, seed, bots, rivals: !setup.match ? [] : setup.stage ? setup.match.seats.slice(1) : rivals }
}

export function seedOf({ setup, seed }: Plan, number: number): string {
  return seed === null ? setup.options.seed : `${seed}-${number}`
}

/** Everybody moves up a seat for each game, but in a stage, which is the first seat's to clear. */
function seatIn({ setup, rivals }: Plan, number: number): number {
  return setup.stage ? 0 : (number - 1) % (rivals.length + 1)
}

/** Who sits where, when the bot has this seat. */
export function playersWith({ rivals }: Plan, bot: Player, seat: number): Player[] {
  const players = [bot, ...rivals]
  return players.map((_, place) => players.at(place - seat)!)
}

/** Plays one game of a plan, once for each of its bots. */
export async function playNumber(plan: Plan, number: number, seatBot: SeatBot): Promise<Played[]> {
  const { setup } = plan
  const options = { ...setup.options, seed: seedOf(plan, number) }
  const seat = seatIn(plan, number)
  const all: Played[] = []
  for (const bot of plan.bots) {
    const players = playersWith(plan, bot, seat)
    const seated = players.map(seatBot)
    const played = await playOut({ ...setup, options, ...(setup.match && { match: newSeries(players) }) }, seated, plan)
    const servers = seated.flatMap(({ server }) => server ?? [])
    servers.forEach(({ verify }) => verify(played.game))
    const outcome = outcomeOf(played, seat)
    if (servers.length > 0)
      outcome.misses = servers.flatMap(({ misses }) => misses)
    all.push({ outcome, record: played.record, answers: servers.map(({ answers }) => answers) })
  }
  return all
}
