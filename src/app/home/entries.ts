// The rows of Home's first page.
import { nextStage, STAGE_COUNT } from '../../modes/campaign/index.ts'
import type { GameRecord } from '../../records/record.ts'
import type { Key } from '../controls/keys.ts'
import { needsScoreboard, tallyOf } from '../round/scoreboard.ts'
import type { HomeScreen } from '../screen.ts'

/** In the order shown. To add an entry, add a line here, its text to `entriesOf`, and its action to `useGame`. */
export const ENTRIES = {
  rejoin: { key: 'r', label: 'Rejoin' },
  play: { key: 's', label: 'Play' },
  continue: { key: 'c', label: 'Continue' },
  daily: { key: 'd', label: 'Daily' },
  campaign: { key: 'a', label: 'Campaign' },
  versus: { key: 'v', label: 'Versus' },
  host: { key: 'i', label: 'Host' },
  records: { key: 'g', label: 'Records' },
  watch: { key: 'b', label: 'Watch' },
  settings: { key: 't', label: 'Settings' },
}

export type EntryName = keyof typeof ENTRIES

export interface Entry {
  name: EntryName
  key: Key
  label: string
  /** What follows the label, in 25 columns at most. */
  detail: string
}

/** What the entries say about the player's games. */
export interface HomeFacts {
  /** The best score in the game that Play starts. */
  best: number | null
  unfinished: GameRecord | null
  /** The best score in today's daily. It is `null` until the daily is played, and `undefined` until that is known. */
  dailyBest: number | null | undefined
  streak: number
  /** The stars of each stage. */
  stars: readonly number[]
  hasSettings: boolean
  /** A guest can return to its lobby. Any other terminal can host one. */
  liveEntry: 'rejoin' | 'host' | null
  /** A small terminal has no row to spare for that entry. */
  isRoomy: boolean
}

/** The key that opens the options of Play's mode. */
export const OPTIONS_KEY = 'o'
export const HOST_KEY = ENTRIES.host.key
export const HOST_HINT = `Press ${HOST_KEY} to host friends on their phones`
export const PASTE_HINT = 'Paste a friend\'s code to race it'

function continueDetail({ mode, score, ghost, stage, match }: GameRecord): string {
  if (stage)
    return `stage ${stage.number}`
  if (match)
    return `${mode} (${needsScoreboard(match) ? `${match.seats.length} snakes` : tallyOf(match)})`
  return `${mode}${ghost ? ' race' : ''} (${score} pts)`
}

function dailyDetail({ dailyBest, streak }: HomeFacts): string {
  if (dailyBest === undefined)
    return ''
  const today = dailyBest === null ? 'new today' : `best ${dailyBest}`
  return streak > 0 ? `${today}, ${streak}-day streak` : today
}

function campaignDetail({ stars }: HomeFacts): string {
  const earned = stars.reduce((sum, count) => sum + count, 0)
  return earned > 0 ? `stage ${nextStage(stars)}, ${earned}/${3 * STAGE_COUNT} stars` : `${STAGE_COUNT} stages`
}

export function entriesOf(facts: HomeFacts): Entry[] {
  const [canRejoin, canHost] = [facts.liveEntry === 'rejoin', facts.liveEntry === 'host']
  // `null` hides an entry.
  const details: Record<EntryName, string | null> = {
    rejoin: canRejoin ? 'back to the lobby' : null,
    play: facts.best ? `best ${facts.best}` : '',
    continue: facts.unfinished && continueDetail(facts.unfinished),
    daily: dailyDetail(facts),
    campaign: campaignDetail(facts),
    versus: canHost && !facts.isRoomy ? `rivals, or ${HOST_KEY} to host` : 'rivals or friends',
    host: canHost && facts.isRoomy ? 'friends on their phones' : null,
    records: 'bests and replays',
    watch: canRejoin && !facts.isRoomy ? null : 'the autopilot',
    settings: facts.hasSettings ? 'theme and keys' : null,
  }
  return (Object.keys(ENTRIES) as EntryName[]).flatMap((name) => {
    const detail = details[name]
    return detail === null ? [] : { name, ...ENTRIES[name], detail }
  })
}

/** The title of a page of settings. */
export function headingOf(page: NonNullable<HomeScreen['page']>, mode: string): string {
  return page === 'options' ? `Options for ${mode}` : ENTRIES[page].label
}
