// Who plays in each seat and what they are called, and how a stored round gets its bots back.
import { isServer, masked, shortSource } from '../../modes/bot-source.ts'
import { HUMAN, isOwnBot, LEVEL_NAMES, publicName, viewSeatOf } from '../../modes/series.ts'
import type { Player, Series } from '../../modes/setup.ts'
import type { GameRecord } from '../../records/record.ts'
import { quote } from '../sharing/shell-quote.ts'

export const YOU = 'You'
/** The screens show a name's last 16 characters, and the letter after them if it has one. */
const NAME_END = /.{0,16}(?: [A-H])?$/su

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A match's series, or the one seat of a solo game. */
type Players = Pick<Series, 'seats' | 'live'>

/** Who plays a round, and who is looking at it. */
export interface Seating {
  /** Who steers each snake: a person, here or elsewhere, or a bot. A solo game has one seat. */
  readonly seats: readonly Player[]
  /** What this screen calls each of them. */
  readonly names: readonly string[]
  /** The seats that are steered from this keyboard or touch screen. Someone who only watches has none. */
  readonly steeredSeats: readonly number[]
  /** The seat whose score and result this screen gives. */
  readonly viewSeat: number
}

export function seatingOf(players: Players): Seating {
  const { seats } = players
  return { seats, names: namesOf(players), steeredSeats: steeredSeatsOf(players), viewSeat: viewSeatOf(players) }
}

export function steeredSeatsOf({ seats, live }: Players): number[] {
  return [...seats.keys()].filter(seat => live ? seat === live.seat : seats[seat] === HUMAN)
}

function shortName(who: Player): string {
  return isOwnBot(who) ? NAME_END.exec(who.replace(/^https?:\/\//, ''))![0] : capital(LEVEL_NAMES[who] ?? who)
}

/** Equal names get a letter each. A number would be confused with the sizes and counts beside it. */
export function namesOf(players: Players): string[] {
  const steered = steeredSeatsOf(players)
  const names = players.seats.map((who, seat) => {
    return steered.includes(seat) ? null : players.live?.names[seat] ?? shortName(who)
  })
  return names.map((name, seat) => {
    const namesakes = [...names.keys()].filter(other => names[other] === name)
    const letter = namesakes.length > 1 ? ` ${'ABCDEFGH'[namesakes.indexOf(seat)]}` : ''
    if (name === null)
      return letter ? `Player${letter}` : YOU
    // A bot or a guest can be called "You". Quote that name, so that it is not taken for the player.
    return name + letter === YOU ? `"${YOU}"` : name + letter
  })
}

/** Whether the command line's `players` have the bot that a record names for a seat, by its name or its source. */
export function canFill(name: Player, seat: number, players: readonly Player[]): boolean {
  const given = players[seat] ?? HUMAN
  return !isOwnBot(name) || name === publicName(given) || name === shortSource(given)
}

/** Whether a round names a bot that this run does not have. */
export function lacksBots({ match }: GameRecord, players: readonly Player[]): boolean {
  return match?.seats.some((who, seat) => !canFill(who, seat, players)) ?? false
}

function rivalFlag(name: Player, seat: number, players: readonly Player[]): string {
  if (isOwnBot(name) && canFill(name, seat, players))
    return `--rival ${quote(masked(players[seat]))}`
  const isSource = !isOwnBot(name) || isServer(name) || /\.[cm]?[jt]s$|^\.\//.test(name)
  return `--rival ${quote(isSource ? name : `${name}=FILE_OR_URL`)}`
}

/** The command to continue a round. It names the bots again, since a record alone must never run code or call a URL. */
export function continueCommand(id: string, { match }: GameRecord, players: readonly Player[]): string {
  const seats = match?.seats.some(isOwnBot) ? match.seats : []
  return ['temir-sg continue', id, ...seats.map((name, seat) => rivalFlag(name, seat, players)).slice(1)].join(' ')
}
