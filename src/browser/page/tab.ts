// What the page of `--window` and the page that stands alone have in common.
import { useGame, type UseGameOptions } from '../../../composables/useGame.ts'
import { paste } from '../../app/controls/index.ts'
import { type Host, systemClock } from '../../app/host.ts'
import type { GameModel } from '../../app/model.ts'
import { randomSeed } from '../../records/id.ts'
import { layout, onKeyDown, readLayout } from './keyboard.ts'
import { pickFile } from './pick-file.ts'
import { guardClicks } from './pointer.ts'
import './style.css'

const BEFORE_RELOAD = 'before-reload'

const ANY_BROWSER = {
  clock: systemClock,
  newSeed: randomSeed,
  themes: [],
  pickFile,
  // The board is scaled to the window, so every size fits.
  fits: () => true,
  fitsWell: () => true,
  isRoomy: () => true,
  isBrowser: true,
}

type TabHost = Omit<Host, keyof typeof ANY_BROWSER>
type TabOpening = Pick<UseGameOptions, 'screen' | 'preferences'>

/** If the browser refuses storage, or this is too large for it, a reload opens at Home. */
function keepForReload(game: GameModel): void {
  const screen = game.status === 'exit' ? { name: 'home' } : game.bookmark()
  try {
    sessionStorage.setItem(BEFORE_RELOAD, JSON.stringify({ screen, unsaved: game.saves.unsaved }))
  }
  catch {
    // The game itself is saved elsewhere.
  }
}

function takeFromReload(): Partial<UseGameOptions> {
  try {
    const kept = sessionStorage.getItem(BEFORE_RELOAD)
    sessionStorage.removeItem(BEFORE_RELOAD)
    return JSON.parse(kept ?? '{}')
  }
  catch {
    return {}
  }
}

function followTab(game: GameModel): void {
  addEventListener('keydown', event => onKeyDown(game, event))
  addEventListener('paste', event => paste(game, event.clipboardData?.getData('text') ?? ''))
  guardClicks(game)
  addEventListener('blur', game.blur)
  document.addEventListener('visibilitychange', () => document.hidden && game.pause())
  addEventListener('pagehide', () => {
    game.blur()
    keepForReload(game)
  })
  // The Back button has restored an old page, whose game may have been continued elsewhere.
  addEventListener('pageshow', event => event.persisted && location.reload())
}

/** Starts the app in this tab. After a reload it opens where it was, and not at `opening`. */
export function useGameInTab(host: TabHost, opening: TabOpening): GameModel {
  const game = useGame({ host: { ...ANY_BROWSER, ...host }, overrides: layout, ...opening, ...takeFromReload() })
  void readLayout()
  followTab(game)
  return game
}
