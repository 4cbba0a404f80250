import type { Game } from '../../../composables/useGame.ts'
import type { Place, Progress } from '../protocol.ts'
import type { Link } from './link.ts'
import { placeOf } from './place.ts'
import type { HttpStore } from './store.ts'

const STORAGE_KEY = 'handover'

/** What a page leaves for the one that a reload puts in its tab. */
interface Handover {
  place: Place
  /** The last save of the player's latest game. */
  progress: Progress | null
}

/** Saves as the tab closes or reloads. It goes round the game's queue, where an earlier save may be waiting for its answer. */
export function handOver(game: Game, link: Link, store: HttpStore): void {
  const rounds = [game.left.value.at(-1), game.round.value].filter(round => round && !round.plan.autopilot)
  const saves = rounds.map(round => store.progressOf(round!.saving.toRecord()))
  for (const progress of saves)
    link.call('save', progress, { keepalive: true }).catch(() => {})
  const handover: Handover = { place: placeOf(game), progress: saves.at(-1) ?? null }
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(handover))
}

/** Where the page before this one stood, or `null` in a new tab. */
export async function takeOver(link: Link): Promise<Place | null> {
  const handover: Handover | null = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null')
  if (!handover)
    return null
  const { place, progress } = handover
  // That page's last save may still be on its way. To send it again is harmless, and brings the receipt.
  const saved = progress && await link.call('save', progress).then(receipt => receipt && { receipt }, () => ({ isUnsaved: true }))
  sessionStorage.removeItem(STORAGE_KEY)
  return place.to === 'play' ? { ...place, ...saved } : place
}
