// The baseline: the same components and composables on Temir's own `render()`. Given a seed, it plays arcade.
import { render } from '@temir/core'
import { h } from 'vue'
import App from '../components/App.vue'
import { useGame } from '../composables/useGame.ts'
import { press } from '../src/app/controls/index.ts'
import { type Platform, systemClock } from '../src/app/platform.ts'
import { screenToPlay } from '../src/app/round/start-game.ts'
import { createSetup } from '../src/modes/index.ts'
import { seatLevelBot } from '../src/players/seated-bot.ts'
import { createDiskStore, dataFolder } from '../src/records/disk/store.ts'
import { randomSeed } from '../src/records/id.ts'

const platform: Platform = {
  clock: systemClock,
  store: createDiskStore({ folder: dataFolder(process.env), onSkipped() {} }),
  newSeed: randomSeed,
  players: [],
  seatBot: () => seatLevelBot(3, 0),
  writeJson: async () => '',
  fits: () => true,
  fitsWell: () => true,
  isRoomy: () => true,
  themes: ['emoji'],
  sharing: { invite: String, send: async () => 'refused' },
  isBrowser: false,
}
const seed = process.argv[2]
const screen = seed ? screenToPlay(createSetup({ mode: 'arcade', speed: 10, seed }), new Date()) : null
const game = useGame({ platform, screen: screen ?? { name: 'home' }, preferences: {} })
render({ render: () => h(App, { game, smallestScale: 1 }) })
if (seed)
  press(game, 'right')
