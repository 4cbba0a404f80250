// How the standalone game starts. The page that a host serves to its guests is the same game with a lobby.
import { createApp, h } from 'vue'
import type { UseGameOptions } from '../../../composables/useGame.ts'
import type { GameModel } from '../../app/model.ts'
import type { Platform } from '../../app/platform.ts'
import { seatRemoteBot } from '../../players/remote.ts'
import { firstFrameDeadline } from '../tab/first-frame.ts'
import { useGameInTab } from '../tab/start.ts'
import App from '../views/App.vue'
import Failure from '../views/Failure.vue'
import { workerBots } from './bots.ts'
import { downloadJson } from './download.ts'
import { answerRivalQuestions, isRivalWorker } from './rival-worker.ts'
import { askToPersist, followOtherTabs, openStorage } from './storage.ts'
import { allowOwnWorkers } from './workers.ts'

type OwnServices = Pick<Platform, 'sharing' | 'joinLobby'> & Pick<UseGameOptions, 'useLobby'>

async function openGame({ useLobby, ...services }: OwnServices, onOpen: (game: GameModel) => void) {
  const deadline = firstFrameDeadline()
  const { store, preferences, warning } = await openStorage(deadline)
  const bots = workerBots()
  const game = useGameInTab({
    ...services,
    store,
    onMove: store.note,
    players: [],
    seatBot: (who, seat) => seatRemoteBot(bots, who, seat),
    writeJson: downloadJson,
    isStandalone: true,
  }, { screen: { name: 'home' }, preferences, useLobby })
  onOpen(game)
  followOtherTabs(game, store)
  askToPersist(game, warning)
  await Promise.race([game.settled(), deadline])
  return () => h(App, { game, warning: warning.value })
}

/** `onOpen` gets the game before its first frame. */
export function startStandalone(services: OwnServices, onOpen: (game: GameModel) => void): void {
  if (isRivalWorker)
    return answerRivalQuestions()
  const fail = ({ message }: Error) => () => h(Failure, { reason: message })
  allowOwnWorkers()
  void openGame(services, onOpen).catch(fail).then(root => createApp(root).mount('#app'))
}
