// Makes the browser's Back go to the previous screen. The tab's history has one entry for each screen on the way from
// Home, and an entry's state is only its depth. One entry that is pushed again after each Back would not do: Chrome's
// button skips entries that a page adds with no click or key in between.
import { watch } from 'vue'
import type { GameModel } from '../../app/model.ts'
import { isGameScreen, type Screen, stackOf } from '../../app/screen.ts'

const HOME: Screen = { name: 'home' }

const isHome = (screen: Screen) => screen.name === 'home' && !screen.page

/** The screens from Home to this one. `menu` is the screen that a game was started from. */
function trailTo(screen: Screen, menu: Screen): Screen[] {
  const layers = screen.name === 'exit' ? [] : stackOf(screen).toReversed()
  return [HOME, ...[...layers.some(isGameScreen) ? [menu] : [], ...layers].filter(layer => !isHome(layer))]
}

/** Call it after adding any other `hashchange` listener, which can then tell a new address by its `null` state. */
export function followHistory(game: GameModel): void {
  let menu = HOME
  let depth = -1
  /** The page itself is going back in the history, because the player has left a screen in another way. */
  let isRewinding = false

  function matchHistory(): void {
    if (isRewinding)
      return
    // The browser puts a new address on top of the entry that was current.
    if (history.state === null)
      history.replaceState({ depth: depth + 1 }, '')
    depth = history.state.depth
    const wanted = trailTo(game.screen, menu).length - 1
    // Safari's button skips an entry that was added before the first key or tap, as when a link opens a race.
    while (depth < wanted && navigator.userActivation.hasBeenActive)
      history.pushState({ depth: ++depth }, '')
    isRewinding = depth > wanted
    if (isRewinding)
      history.go(wanted - depth)
  }

  addEventListener('popstate', ({ state }) => {
    const target = !isRewinding && state?.depth < depth && trailTo(game.screen, menu)[state.depth]
    isRewinding = false
    if (target)
      game.open(target)
    // This also undoes Forward, since the screens that were left are gone. A new address is left to `hashchange`.
    if (state !== null)
      matchHistory()
  })
  for (const event of ['hashchange', 'keydown', 'pointerup'])
    addEventListener(event, matchHistory)
  // A bookmark, so that Back returns to the same row or stage.
  watch(() => game.status === 'home' && !('back' in game.screen) && game.bookmark(), (shown) => {
    menu = shown || menu
  })
  watch(() => game.screen, matchHistory, { immediate: true })
}
