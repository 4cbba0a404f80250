import { createApp, watch } from 'vue'
import { type Host, randomSeed, systemClock } from '../../app/host.ts'
import { type Game, useGame } from '../../../composables/useGame.ts'
import type { Round } from '../../../composables/useRound.ts'
import { Recorder } from '../../records/recorder.ts'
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

/** The server takes what it is told here as saved, so of an unsaved game it hears only the start. */
function announce({ plan, saving }: Round): void {
  const record = saving.toRecord()
  const known = plan.resume?.isUnsaved ? { ...new Recorder(plan.setup).toRecord(new Date(), record.imported), options: record.options } : record
  store.begin(known, saving.receipt.value)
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

  watch(game.round, round => round && !round.plan.autopilot && announce(round), { immediate: true, flush: 'sync' })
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
