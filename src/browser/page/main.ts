import { createApp, h, type VNode, watch } from 'vue'
import { useGame } from '../../../composables/useGame.ts'
import { paste } from '../../app/controls/index.ts'
import { type Host, systemClock } from '../../app/host.ts'
import type { GameModel } from '../../app/model.ts'
import { randomSeed } from '../../records/id.ts'
import { seatRemoteBot } from '../../sim/remote.ts'
import { clipboardSharing } from './clipboard.ts'
import { connect } from './connection.ts'
import { layout, onKeyDown, readLayout } from './keyboard.ts'
import { guardClicks } from './pointer.ts'
import { createRemoteStore } from './store.ts'
import App from './views/App.vue'
import Failure from './views/Failure.vue'
import './style.css'

const BEFORE_RELOAD = 'before-reload'
const NO_TOKEN = 'Open the whole address that temir-sg printed, with the part after the #.'

const connection = connect(location.hash.slice(1))
const browser: Omit<Host, 'players'> = {
  clock: systemClock,
  store: createRemoteStore(connection),
  newSeed: randomSeed,
  seatBot: (who, seat) => seatRemoteBot({
    think: request => connection.call('think', request),
    retire: request => connection.call('retire', request),
  }, who, seat),
  writeJson: (name, text) => connection.call('writeJson', name, text),
  sharing: clipboardSharing,
  themes: [],
  // The board is scaled to the window, so every size fits.
  fits: () => true,
  fitsWell: () => true,
  isRoomy: () => true,
  isBrowser: true,
}

function followTab(game: GameModel): void {
  addEventListener('keydown', event => onKeyDown(game, event))
  addEventListener('paste', event => paste(game, event.clipboardData?.getData('text') ?? ''))
  guardClicks(game)
  addEventListener('blur', game.blur)
  addEventListener('focus', () => connection.state.value === 'open' && game.saves.refresh())
  document.addEventListener('visibilitychange', () => document.hidden && game.pause())
  addEventListener('pagehide', () => {
    game.blur()
    const screen = game.status === 'exit' ? { name: 'home' } : game.bookmark()
    // If this is too large to store, a reload opens at Home, where Continue has the game.
    sessionStorage.setItem(BEFORE_RELOAD, JSON.stringify({ screen, unsaved: game.saves.unsaved }))
  })
  // The Back button has restored an old page, whose game may have been continued elsewhere.
  addEventListener('pageshow', event => event.persisted && location.reload())
}

function followCommand(game: GameModel): void {
  watch([() => game.round, () => game.round?.engine.ticks], ([round], [roundBefore]) => {
    if (round && !round.isAutopilot)
      connection.tell(round === roundBefore ? 'move' : 'begin', round.bookmark())
  }, { immediate: true })

  watch(connection.state, state => state === 'open' ? game.saves.refresh() : game.blur())

  watch([connection.state, () => game.status === 'exit'], async ([state, hasQuit]) => {
    if (state !== 'ending' && !hasQuit)
      return
    await game.settled()
    // If the command cannot be reached, stay, so that unsaved games are sent after reconnecting.
    if (connection.state.value !== 'lost')
      connection.leave()
  })
}

async function start(): Promise<VNode> {
  const { players, ...opening } = await connection.call('opening')
  const beforeReload = JSON.parse(sessionStorage.getItem(BEFORE_RELOAD) ?? '{}')
  sessionStorage.removeItem(BEFORE_RELOAD)
  const game = useGame({ host: { ...browser, players }, overrides: layout, ...opening, ...beforeReload })
  void readLayout()
  followTab(game)
  followCommand(game)
  // The first frame waits for the best score and Continue, so that nothing in it jumps.
  await game.settled()
  return h(App, { game, connection })
}

function fail({ message }: Error): VNode {
  // The command has just served this page, so it is the token that it has refused.
  const isRefused = connection.state.value === 'lost'
  connection.leave()
  return h(Failure, { reason: isRefused ? NO_TOKEN : message })
}

// Adding the missing token to the address changes only its fragment, and that does not reload the page.
addEventListener('hashchange', () => location.reload())
void start().catch(fail).then(root => createApp(() => root).mount('#app'))
