// Reads the values of --bot and --rival, and the entrants of `rank`.
import { existsSync } from 'node:fs'
import { MIN_PLAYERS } from '../../engine/match/options.ts'
import { givenName, isServer, safeSource, shortSource, sourceOf, withName } from '../../modes/bot-source.ts'
import { EXPERT, HUMAN, isLevel, isOwnBot, LEVEL_NAMES, publicName } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { Refusal, suggestion } from '../refusal.ts'
import type { Flags } from './flags.ts'

const MAX_ENTRANTS = 32
/** One for each entrant. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef'

/** The level or `human` that a word means. Home's words, such as `hard` and `friend`, count too. */
function builtInPlayer(text: string): Player | undefined {
  const word = text.toLowerCase()
  const level = Object.entries(LEVEL_NAMES).find(names => names.includes(word))?.[0]
  return word === HUMAN || word === 'friend' ? HUMAN : level
}

/** These messages do not repeat the text, because a mistyped URL may still hold a secret. */
function checkAddress(flag: string, source: string): void {
  if (isServer(source) && !URL.canParse(source))
    throw new Refusal(`${flag} is not a valid URL. In a password, write / as %2F, ? as %3F and # as %23.`)
  if (!isServer(source) && /[?@]/.test(source) && !existsSync(source))
    throw new Refusal(`${flag} names no file that exists. A server's URL must start with http:// or https://.`)
}

/** Reads SOURCE or NAME=SOURCE. A file that exists, such as `rate=0.1.js`, is never split into the two. */
function readPlayer(flag: string, text: string, readSource: (source: string) => string): Player {
  const name = givenName(text)
  if (name && existsSync(text))
    return `./${text}`
  checkAddress(flag, sourceOf(text))
  if (!name)
    return readSource(text)
  const source = builtInPlayer(sourceOf(text)) ?? readSource(sourceOf(text))
  if (source === HUMAN)
    throw new Refusal(`${flag} can give a name only to a bot.`)
  // Saved games may have a bot called `expert` or `4`, and are continued by giving it that name again.
  if ((builtInPlayer(name) && builtInPlayer(name) !== EXPERT) || name.toLowerCase() === 'you')
    throw new Refusal(`${flag} cannot name a bot "${name}", which already means a level or a person.`)
  return withName(name, source)
}

/** A word with a dot or a slash is a file or a URL. Any other word must be a level or `human`. */
function readAnyPlayer(flag: string, expected: string, text: string): Player {
  return readPlayer(flag, text, (source) => {
    const isPath = /[./\\]/.test(source) && !/^[\d.]+$/.test(source)
    const player = isPath ? source : builtInPlayer(source)
    if (player)
      return player
    const hint = suggestion(source, [HUMAN, ...Object.values(LEVEL_NAMES)])
    throw new Refusal(`${flag} must be ${expected}, a bot's file or a URL, not "${source.slice(0, 40)}".${hint}`)
  })
}

export function readRival(text: string): Player {
  return readAnyPlayer('--rival', '1, 2, 3, 4, human', text)
}

/** Puts the entrants of `rank` into `bot`, and fills in its defaults. */
export function withEntrants(flags: Flags, words: readonly string[]): Flags {
  if (words.length < MIN_PLAYERS || words.length > MAX_ENTRANTS)
    throw new Refusal(`rank takes from ${MIN_PLAYERS} to ${MAX_ENTRANTS} entrants, not ${words.length}.`)
  const entrants = words.map(word => readAnyPlayer('an entrant', 'easy, normal, hard, expert', word))
  if (entrants.includes(HUMAN))
    throw new Refusal('a person cannot enter rank, which shows no board.')
  // A level that enters twice needs a name, which then gets a letter.
  const isRepeated = (who: Player) => entrants.indexOf(who) !== entrants.lastIndexOf(who)
  const bot = entrants.map(who => isLevel(who) && isRepeated(who) ? withName(LEVEL_NAMES[who], who) : who)
  return { mode: 'battlesnake', players: MIN_PLAYERS, ...flags, bot }
}

export function readBot(text: string): Player {
  return readPlayer('--bot', text, (source) => {
    if (source === '')
      throw new Refusal('--bot must be a name, not "".')
    const player = builtInPlayer(source)
    if (player && isLevel(player) && !existsSync(source))
      return player
    // A file may be called `2` or `human`.
    return isOwnBot(source) ? source : `./${source}`
  })
}

/**
 * Adds a letter to the names of bots that would share one, such as two snakes of one server. The letters follow the
 * order of the flags, so a bot keeps its name when the seats rotate.
 */
export function withDistinctNames(flags: Flags): Flags {
  const { bot = [], rival = [] } = flags
  const players = [...bot, ...rival]
  // Bots that do not play each other meet only in a report, which shows their paths.
  const nameOf = (who: Player) => flags.rival || flags.players ? publicName(who) : givenName(who) ?? safeSource(who)
  const names = players.map(who => LEVEL_NAMES[who] ?? nameOf(who))
  const named = players.map((who, index) => {
    const namesakes = [...names.keys()].filter(other => names[other] === names[index])
    if (!isOwnBot(who) || namesakes.length === 1)
      return who
    const name = givenName(who) ?? shortSource(who).replace(/^https?:\/\//, '')
    return withName(`${name} ${LETTERS[namesakes.indexOf(index)]}`, sourceOf(who))
  })
  return {
    ...flags,
    ...flags.bot && { bot: named.slice(0, bot.length) },
    ...flags.rival && { rival: named.slice(bot.length) },
  }
}
