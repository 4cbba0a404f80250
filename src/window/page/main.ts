import { createApp, watch } from 'vue'
import { type Host, randomSeed, systemClock } from '../../../composables/host.ts'
import { type Game, useGame } from '../../../composables/useGame.ts'
import { handOver, takeOver } from './handover.ts'
import { onKeyDown, onMouseDown } from './keyboard.ts'
import { createLink } from './link.ts'
import { launchOf } from './place.ts'
import { createHttpStore } from './store.ts'
import App from './views/App.vue'
import Failure from './views/Failure.vue'
import './style.css'

const link = createLink(location.hash.slice(1))
const store = createHttpStore(link)
// The board is scaled to the window, so every size fits.
const host: Host = { clock: systemClock, store, newSeed: randomSeed, themes: [], fits: () => true }

function listen(game: Game): void {
  addEventListener('keydown', event => onKeyDown(game, event))
  addEventListener('mousedown', onMouseDown)
  addEventListener('blur', game.blur)
  document.addEventListener('visibilitychange', () => document.hidden && game.pause())
  addEventListener('pagehide', () => {
    link.leave()
    handOver(game, link, store)
  })
  // Back has revived a page that has already handed over.
  addEventListener('pageshow', event => event.persisted && location.reload())
}

async function quit(game: Game): Promise<void> {
  await game.settled()
  await link.call('quit', null).catch(() => {})
  link.leave()
}

async function letCommandEnd(game: Game): Promise<void> {
  game.blur()
  await game.settled()
  link.leave()
}

async function start(): Promise<void> {
  const { ending } = await link.join()
  const reloaded = await takeOver(link)
  const { place, preferences } = await link.call('opening', null)
  const game = useGame(host, { launch: launchOf(reloaded ?? place), preferences, theme: '' })

  watch(game.round, (round) => {
    if (round && !round.plan.autopilot)
      store.begin(round.saving.toRecord(), round.saving.receipt.value)
  }, { immediate: true, flush: 'sync' })
  watch(game.status, status => status === 'exit' && quit(game))
  void ending.then(() => letCommandEnd(game))
  listen(game)

  // The first frame waits for the best score and Continue, so that nothing in it jumps.
  await game.settled()
  createApp(App, { game, isGone: link.isGone }).mount('#app')
}

// To complete an address that was cut short changes only its fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.reload())
start().catch((error: Error) => createApp(Failure, { reason: error.message }).mount('#app'))
