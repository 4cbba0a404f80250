import { newSeries, publicName } from '../modes/series.ts'
import type { GameSetup, Player } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import type { Answers, MeasuredBot } from './answers.ts'
import { type Outcome, outcomeOf } from './outcome.ts'
import { playOut, type PlayOutOptions } from './play-out.ts'
import { countsPerSeed, rotate, scheduledPlayers } from './rank/schedule.ts'

/** The games of a run, as plain data. They are numbered from 1, and the number decides the seed and the seats. */
export interface RunPlan extends PlayOutOptions {
  setup: GameSetup
  games: number
  /** The seeds are `SEED-1`, `SEED-2` and so on. With `null`, every game has the setup's seed. */
  seed: string | null
  /** Each of these plays every game, unless there is a `groupSize`. */
  bots: readonly Player[]
  /** The other players, in a match. */
  rivals: readonly Player[]
  /** For games from a position: the bot's seat in all of them. The rivals take the other seats in order. */
  botSeat?: number
  /** For `rank`: the bots play each other in groups of this size, and there are no rivals. */
  groupSize?: number
}

/** The result of one game for one of the plan's bots. */
export interface Played {
  who: Player
  outcome: Outcome
  record: GameRecord | null
  /** One entry for each seat that is a server. */
  answers: Answers[]
}

/** The players of one game by seat, and the seats whose results are wanted. */
interface Seating {
  players: Player[]
  measured: number[]
}

type SeatBot = (who: Player, seat: number, players: readonly Player[]) => MeasuredBot

/** The daily has only one seed, and a duel stage has its own rivals. */
export function planFor(setup: GameSetup, games: number, bots: readonly Player[], rivals: readonly Player[]): RunPlan {
  const seed = setup.day ? null : setup.options.seed
  return { setup, games, seed, bots, rivals: !setup.match ? [] : setup.stage ? setup.match.seats.slice(1) : rivals }
}

export function seedOf({ setup, seed, bots, groupSize }: RunPlan, number: number): string {
  const gamesPerSeed = groupSize ? countsPerSeed(bots.length, groupSize).games : 1
  return seed === null ? setup.options.seed : `${seed}-${Math.ceil(number / gamesPerSeed)}`
}

/** The players by seat, when the bot is in `seat`. */
export function playersWith({ rivals, botSeat }: RunPlan, bot: Player, seat: number): Player[] {
  return botSeat === undefined ? rotate([bot, ...rivals], seat) : rivals.toSpliced(botSeat, 0, bot)
}

function seatingsOf(plan: RunPlan, number: number): Seating[] {
  const { setup, bots, rivals, groupSize } = plan
  if (groupSize) {
    const players = scheduledPlayers(bots, groupSize, number)
    return [{ players, measured: [...players.keys()] }]
  }
  // The seats rotate, except in a stage, which only the first seat can clear.
  const seat = plan.botSeat ?? (setup.stage ? 0 : (number - 1) % (rivals.length + 1))
  return bots.map(bot => ({ players: playersWith(plan, bot, seat), measured: [seat] }))
}

/** Plays one number of a plan. Returns a result for each of its bots in order, or with `groupSize` for each seat. */
export async function playNumber(plan: RunPlan, number: number, seatBot: SeatBot): Promise<Played[]> {
  const { setup } = plan
  const options = { ...setup.options, seed: seedOf(plan, number) }
  const all: Played[] = []
  for (const { players, measured } of seatingsOf(plan, number)) {
    const seated = players.map(seatBot)
    const match = setup.match && { match: newSeries(players) }
    const { game, isStalled, record: played } = await playOut({ ...setup, options, ...match }, seated, plan)
    const record = played && !match ? { ...played, player: publicName(players[0]) } : played
    const servers = seated.flatMap(({ server }) => server ?? [])
    servers.forEach(({ verify }) => verify(game))
    const gameId = servers.map(server => server.gameId()).find(Boolean)
    const fromServers = gameId && { gameId, misses: servers.flatMap(({ misses }) => misses) }
    const answers = servers.map(server => server.answers)
    for (const seat of measured) {
      const outcome = { ...outcomeOf(game, seat, isStalled), ...fromServers }
      all.push({ who: players[seat], outcome, record, answers })
    }
  }
  return all
}
