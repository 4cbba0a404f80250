// The baseline: the same components and composables on Temir's own `render()`, with nothing worked round.
import { render } from '@temir/core'
import { h, shallowRef } from 'vue'
import App from '../components/App.vue'
import { randomSeed, systemClock } from '../src/app/host.ts'
import { useGame } from '../composables/useGame.ts'
import { createSetup } from '../src/modes/index.ts'
import { createDiskStore, dataFolder } from '../src/records/disk/store.ts'

const store = createDiskStore({ folder: dataFolder(process.env), onSkipped() {} })
const seed = process.argv[2]
const game = useGame({ clock: systemClock, store, newSeed: randomSeed, fits: () => true, themes: ['emoji'] }, {
  launch: seed ? { to: 'play', plan: { setup: createSetup({ mode: 'arcade', speed: 10, seed }) }, running: true } : { to: 'home' },
  preferences: {},
  theme: 'emoji',
})
// One line short of the window, which spares Temir its slowest way of drawing.
const size = shallowRef({ columns: process.stdout.columns, rows: process.stdout.rows - 1 })
render({ render: () => h(App, { game, size }) })
