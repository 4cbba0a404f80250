// What a page hands to the next one in its tab: at once after a reload, or at any later time after Back.
import type { UseGameOptions } from '../../../composables/useGame.ts'
import type { GameModel } from '../../app/model.ts'
import type { UnsavedGame } from '../../app/result/verdict.ts'
import type { Screen } from '../../app/screen.ts'

const BEFORE_RELOAD = 'before-reload'

interface Handover {
  screen: Screen
  unsaved: UnsavedGame[]
  /** The browser kept the page for its Back button. */
  wasCached: boolean
}

let isRestored = false

/** Back has restored this page, which is about to reload. It must not finish the saves that it began before it left. */
export function isOutOfDate(): boolean {
  return isRestored
}

/** The games of a restored page may have been continued or deleted elsewhere. */
export function reloadOnReturn(): void {
  addEventListener('pageshow', ({ persisted }) => {
    isRestored = persisted
    if (persisted)
      location.reload()
  })
}

/** If the browser refuses storage, or this is too large for it, a reload opens at Home. */
export function keepForReload(game: GameModel, { persisted }: PageTransitionEvent): void {
  const screen: Screen = game.status === 'exit' ? { name: 'home' } : game.bookmark()
  const handover: Handover = { screen, unsaved: game.saves.unsaved, wasCached: persisted }
  try {
    if (!isRestored)
      sessionStorage.setItem(BEFORE_RELOAD, JSON.stringify(handover))
  }
  catch {
    // The game itself is saved elsewhere.
  }
}

/**
 * After Back, only the saves that had failed are sent again. The command or the journal has completed the others, and
 * the player may have deleted those games since.
 */
export function takeFromReload(): Partial<UseGameOptions> {
  try {
    const handover: Handover | null = JSON.parse(sessionStorage.getItem(BEFORE_RELOAD) ?? 'null')
    sessionStorage.removeItem(BEFORE_RELOAD)
    if (!handover)
      return {}
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    const isReload = navigation?.type === 'reload' && !handover.wasCached
    return { screen: handover.screen, unsaved: handover.unsaved.filter(({ problem }) => isReload || problem) }
  }
  catch {
    return {}
  }
}
