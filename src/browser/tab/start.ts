// How the window and the standalone game both start the app.
import { useGame, type UseGameOptions } from '../../../composables/useGame.ts'
import { paste } from '../../app/controls/index.ts'
import type { GameModel } from '../../app/model.ts'
import { type Platform, systemClock } from '../../app/platform.ts'
import { randomSeed } from '../../records/id.ts'
import { layout, onKeyDown, readLayout } from './keyboard.ts'
import { pickFile } from './pick-file.ts'
import { guardClicks } from './pointer.ts'
import { keepForReload, reloadOnReturn, takeFromReload } from './reload.ts'
import '../style.css'

const ANY_BROWSER = {
  clock: systemClock,
  newSeed: randomSeed,
  themes: [],
  pickFile,
  // The board is scaled to the screen, so every size fits.
  fits: () => true,
  fitsWell: () => true,
  isRoomy: () => true,
  isBrowser: true,
}

type TabPlatform = Omit<Platform, keyof typeof ANY_BROWSER>
type TabOpening = Pick<UseGameOptions, 'screen' | 'preferences' | 'useLobby'>

function followTab(game: GameModel): void {
  addEventListener('keydown', event => onKeyDown(game, event))
  addEventListener('paste', event => paste(game, event.clipboardData?.getData('text') ?? ''))
  guardClicks(game)
  addEventListener('blur', () => game.pause('blur'))
  document.addEventListener('visibilitychange', () => document.hidden && game.pause())
  addEventListener('pagehide', (event) => {
    game.pause('blur')
    keepForReload(game, event)
  })
  reloadOnReturn()
}

/** Starts the app in this tab. After a reload it opens where it was, and not at `opening`. */
export function useGameInTab(services: TabPlatform, opening: TabOpening): GameModel {
  const platform = { ...ANY_BROWSER, ...services }
  const game = useGame({ platform, overrides: layout, ...opening, ...takeFromReload() })
  void readLayout()
  followTab(game)
  return game
}
