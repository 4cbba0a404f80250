// The entry of the standalone game, which needs no command: dist/temir-sg.html and dist/site/.
import { createApp, h, type VNode } from 'vue'
import { seatRemoteBot } from '../../players/remote.ts'
import { firstFrameDeadline } from '../tab/first-frame.ts'
import { followHistory } from '../tab/history.ts'
import { useGameInTab } from '../tab/start.ts'
import App from '../views/App.vue'
import Failure from '../views/Failure.vue'
import { workerBots } from './bots.ts'
import { downloadJson } from './download.ts'
import { followLinks, linkSharing } from './links.ts'
import { askToPersist, followOtherTabs, openStorage } from './storage.ts'
import { allowOwnWorkers, keepOffline } from './workers.ts'

async function start(): Promise<() => VNode> {
  const deadline = firstFrameDeadline()
  const { store, preferences, warning } = await openStorage(deadline)
  const bots = workerBots()
  const game = useGameInTab({
    store,
    onMove: store.note,
    players: [],
    seatBot: (who, seat) => seatRemoteBot(bots, who, seat),
    writeJson: downloadJson,
    sharing: linkSharing,
    isStandalone: true,
  }, { screen: { name: 'home' }, preferences })
  followLinks(game)
  followHistory(game)
  followOtherTabs(game, store)
  askToPersist(game, warning)
  await Promise.race([game.settled(), deadline])
  return () => h(App, { game, warning: warning.value })
}

const fail = ({ message }: Error) => () => h(Failure, { reason: message })
allowOwnWorkers()
keepOffline()
void start().catch(fail).then(root => createApp(root).mount('#app'))
