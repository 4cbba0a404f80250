// The entry of dist/temir-sg.html, the page that needs no command.
import { createApp, h, type VNode } from 'vue'
import { seatRemoteBot } from '../../../sim/remote.ts'
import { useGameInTab } from '../tab.ts'
import App from '../views/App.vue'
import Failure from '../views/Failure.vue'
import { workerBots } from './bots.ts'
import { downloadJson } from './download.ts'
import { followLinks, linkSharing } from './links.ts'
import { askToPersist, followOtherTabs, openStorage } from './storage.ts'

async function start(): Promise<VNode> {
  const { store, refusal } = await openStorage()
  const bots = workerBots()
  const game = useGameInTab({
    store,
    onMove: store.note,
    players: [],
    seatBot: (who, seat) => seatRemoteBot(bots, who, seat),
    writeJson: downloadJson,
    sharing: linkSharing,
    isStandalone: true,
  }, { screen: { name: 'home' }, preferences: await store.loadPreferences().catch(() => ({})) })
  followLinks(game)
  followOtherTabs(game, store)
  if (!refusal)
    askToPersist(game)
  // The first frame waits for the best score and Continue, so that nothing in it jumps.
  await game.settled()
  return h(App, { game, warning: refusal && `Games are not kept after you leave this page: ${refusal}.` })
}

const fail = ({ message }: Error) => h(Failure, { reason: message })
void start().catch(fail).then(root => createApp(() => root).mount('#app'))
