import { newSeries } from '../modes/series.ts'
import type { GameSetup, Player } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import type { Answers } from './answers.ts'
import { type Outcome, outcomeOf } from './outcome.ts'
import { playOut, type PlayOutOptions } from './play-out.ts'
import type { SeatedBot } from './seated-bot.ts'

/** The games of a run, as plain data. They are numbered from 1, and the number decides the seed and the seats. */
export interface RunPlan extends PlayOutOptions {
  setup: GameSetup
  games: number
  /** Game N has the seed `SEED-N`. With `null`, every game has the setup's seed. */
  seed: string | null
  /** Each of these plays every game. */
  bots: readonly Player[]
  /** The other players, in a match. */
  rivals: readonly Player[]
}

/** The result of one game for one of the plan's bots. */
export interface Played {
  outcome: Outcome
  record: GameRecord | null
  /** One entry for each seat that is a server. */
  answers: Answers[]
}

type SeatBot = (who: Player, seat: number, players: readonly Player[]) => SeatedBot

/** The daily has only one seed, and a duel stage has its own rivals. */
export function planFor(setup: GameSetup, games: number, bots: readonly Player[], rivals: readonly Player[]): RunPlan {
  const seed = setup.day ? null : setup.options.seed
  return { setup, games, seed, bots, rivals: !setup.match ? [] : setup.stage ? setup.match.seats.slice(1) : rivals }
}

export function seedOf({ setup, seed }: RunPlan, number: number): string {
  return seed === null ? setup.options.seed : `${seed}-${number}`
}

/** The bot's seat in a game. The seats rotate, except in a stage, which only the first seat can clear. */
function seatIn({ setup, rivals }: RunPlan, number: number): number {
  return setup.stage ? 0 : (number - 1) % (rivals.length + 1)
}

/** The players by seat, when the bot is in `seat`. */
export function playersWith({ rivals }: RunPlan, bot: Player, seat: number): Player[] {
  const players = [bot, ...rivals]
  return players.map((_, place) => players.at(place - seat)!)
}

/** Plays one game of a plan, once for each of its bots. */
export async function playNumber(plan: RunPlan, number: number, seatBot: SeatBot): Promise<Played[]> {
  const { setup } = plan
  const options = { ...setup.options, seed: seedOf(plan, number) }
  const seat = seatIn(plan, number)
  const all: Played[] = []
  for (const bot of plan.bots) {
    const players = playersWith(plan, bot, seat)
    const seated = players.map(seatBot)
    const match = setup.match && { match: newSeries(players) }
    const { game, isStalled, record } = await playOut({ ...setup, options, ...match }, seated, plan)
    const servers = seated.flatMap(({ server }) => server ?? [])
    servers.forEach(({ verify }) => verify(game))
    const outcome = outcomeOf(game, seat, isStalled)
    if (servers.length > 0)
      outcome.misses = servers.flatMap(({ misses }) => misses)
    all.push({ outcome, record, answers: servers.map(({ answers }) => answers) })
  }
  return all
}
