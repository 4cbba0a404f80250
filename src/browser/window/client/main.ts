// The entry of the window: the browser game that `--window` serves.
import { createApp, h, type VNode, watch } from 'vue'
import type { GameModel } from '../../../app/model.ts'
import { counted } from '../../../app/words.ts'
import { type RemoteBots, seatRemoteBot } from '../../../players/remote.ts'
import { clipboardSharing } from '../../tab/clipboard.ts'
import { firstFrameDeadline } from '../../tab/first-frame.ts'
import { followHistory } from '../../tab/history.ts'
import { useGameInTab } from '../../tab/start.ts'
import App from '../../views/App.vue'
import Failure from '../../views/Failure.vue'
import { connect } from './connection.ts'
import { createRemoteStore } from './store.ts'

const NO_TOKEN = 'Open the whole address that temir-sg printed, with the part after the #.'

const connection = connect(location.hash.slice(1))
const bots: RemoteBots = {
  think: request => connection.call('think', request),
  retire: request => connection.call('retire', request),
}

/** What the loss of the command means for the player's games. */
function commandWarning({ status, saves: { unsaved } }: GameModel): string | null {
  const state = connection.state.value
  if (state === 'open' || state === 'ending' || (status === 'exit' && unsaved.length === 0))
    return null
  const cause = state === 'lost' ? 'cannot be reached, and may have ended' : 'has ended'
  const games = counted(unsaved.length, 'game')
  // The tab cannot read the store now, so it does not say what the store has.
  const lost = unsaved.length > 0 ? `Not kept: the latest moves of ${games}.` : 'Moves from here on are not kept.'
  return `The temir-sg command ${cause}. ${lost}`
}

function followCommand(game: GameModel): void {
  watch(() => game.round, (round) => {
    if (round && !round.isAutopilot)
      connection.tell('begin', round.bookmark())
  }, { immediate: true })

  addEventListener('focus', () => connection.state.value === 'open' && game.saves.refresh())
  watch(connection.state, state => state === 'open' ? game.saves.refresh() : game.pause('blur'))

  watch([connection.state, () => game.status === 'exit'], async ([state, hasQuit]) => {
    if (state !== 'ending' && !hasQuit)
      return
    await game.settled()
    // If the command cannot be reached, stay, so that unsaved games are sent after reconnecting.
    if (connection.state.value !== 'lost')
      connection.leave()
  })
}

async function start(): Promise<() => VNode> {
  const { players, ...opening } = await connection.call('opening')
  const game = useGameInTab({
    store: createRemoteStore(connection),
    onMove: moved => connection.tell('move', moved),
    players,
    seatBot: (who, seat) => seatRemoteBot(bots, who, seat),
    writeJson: (...args) => connection.call('writeJson', ...args),
    sharing: clipboardSharing,
  }, opening)
  followCommand(game)
  followHistory(game)
  await Promise.race([game.settled(), firstFrameDeadline()])
  return () => h(App, { game, warning: commandWarning(game) })
}

function fail({ message }: Error): () => VNode {
  // The command has just served this page, so it is the token that it has refused.
  const isRefused = connection.state.value === 'lost'
  connection.leave()
  return () => h(Failure, { reason: isRefused ? NO_TOKEN : message })
}

// Adding the missing token to the address changes only its fragment, and that does not reload the page.
addEventListener('hashchange', () => location.reload())
void start().catch(fail).then(root => createApp(root).mount('#app'))
