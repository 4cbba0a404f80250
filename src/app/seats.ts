// The names of a match's players, and how a stored round gets its bots back.
import { isServer, masked, shortSource } from '../modes/bot-source.ts'
import { HUMAN, isOwnBot, LEVEL_NAMES, publicName } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import { quote } from './quote.ts'

export const YOU = 'You'
/** The screens show a name's last 16 characters, and the letter after them if it has one. */
const NAME_END = /.{0,16}(?: [A-E])?$/su

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** The seats that are steered from the keyboard. */
export function peopleIn(seats: readonly Player[]): number[] {
  return seats.flatMap((who, seat) => who === HUMAN ? seat : [])
}

function shortName(who: Player): string {
  return isOwnBot(who) ? NAME_END.exec(who.replace(/^https?:\/\//, ''))![0] : capital(LEVEL_NAMES[who] ?? who)
}

/** Equal names get a letter each. A number would be confused with the sizes and counts beside it. */
export function namesOf(seats: readonly Player[]): string[] {
  const names = seats.map(shortName)
  return names.map((name, seat) => {
    const namesakes = [...names.keys()].filter(other => names[other] === name)
    const letter = namesakes.length > 1 ? ` ${'ABCD'[namesakes.indexOf(seat)]}` : ''
    if (seats[seat] === HUMAN)
      return letter ? `Player${letter}` : YOU
    // A file or a snake in a log may have any name, and the sentences about `YOU` address the player.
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

/** A record must never cause a file to run or a server to be called, so the command names those bots again. */
export function continueCommand(id: string, { match }: GameRecord, players: readonly Player[]): string {
  const seats = match?.seats.some(isOwnBot) ? match.seats : []
  return ['temir-sg continue', id, ...seats.map((name, seat) => rivalFlag(name, seat, players)).slice(1)].join(' ')
}
