// Who sits where, as the screens say it.
import { HUMAN, isOwnBot, LEVEL_NAMES, publicName } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import { quote } from './quote.ts'

export const YOU = 'You'
const LONGEST_NAME = 16

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** The seats that are steered from the keyboard. */
export function peopleIn(seats: readonly Player[]): number[] {
  return seats.flatMap((who, seat) => who === HUMAN ? seat : [])
}

/** Namesakes get a letter each, since a number would run into the sizes and counts beside it. */
export function namesOf(seats: readonly Player[]): string[] {
  return seats.map((who, seat) => {
    const namesakes = seats.flatMap((other, index) => other === who ? index : [])
    const letter = namesakes.length > 1 ? ` ${'ABCD'[namesakes.indexOf(seat)]}` : ''
    if (who === HUMAN)
      return letter ? `Player${letter}` : YOU
    const ownName = [...who.replace(/^https?:\/\//, '')].slice(-LONGEST_NAME).join('')
    return (isOwnBot(who) ? ownName : capital(LEVEL_NAMES[who])) + letter
  })
}

/** Whether this run has the bot that a record names for a seat. `players` is as the command line gave it. */
export function canFill(who: Player, seat: number, players: readonly Player[]): boolean {
  return !isOwnBot(who) || publicName(players[seat] ?? HUMAN) === who
}

/** Whether a round names a bot that this run does not have. */
export function lacksBots({ match }: GameRecord, players: readonly Player[]): boolean {
  return match?.seats.some((who, seat) => !canFill(who, seat, players)) ?? false
}

/** A record never leads to a file or a server by itself, so the command names the player's own bots again. */
export function continueCommand(id: string, { match }: GameRecord, players: readonly Player[]): string {
  const seats = match?.seats.map((who, seat) => canFill(who, seat, players) && isOwnBot(who) ? players[seat] : who)
    ?? []
  const rivals = seats.some(isOwnBot) ? seats.slice(1).map(who => `--rival ${quote(who)}`) : []
  return ['temir-sg continue', id, ...rivals].join(' ')
}
