// `npm run bench` measures every part; `npm run bench -- engine play` only those named.
import { cpus } from 'node:os'
import { measureBackups } from './backups.js'
import { measureCampaign } from './campaign.js'
import { measureEngine } from './engine.js'
import { measureLive } from './live.js'
import { measureNsnake } from './nsnake.js'
import { measureBytes, measureFullScreen, measureHeap, measurePlay } from './play.js'
import { measureRivals } from './rivals.js'
import { measureSim } from './sim.js'
import { measureStartUp } from './start-up.js'

async function measureDrawing(report) {
  const drawing = await (await import('./window.js')).measureWindow()
  if (drawing === null)
    return report('window', 'skipped', 'no Chromium')
  const { msPerFrame, msPerFrameP95, denseMsPerFrame } = drawing
  const detail = `95th percentile ${msPerFrameP95.toFixed(1)}; at twice the density ${denseMsPerFrame.toFixed(1)}`
  report('window: ms a frame, 1,000 segments on 40x28', msPerFrame, detail)
}

/** In the order of the table in docs/performance.md. */
const PARTS = {
  'start-up': measureStartUp,
  'bytes': measureBytes,
  'play': measurePlay,
  'full-screen': measureFullScreen,
  'heap': measureHeap,
  'engine': measureEngine,
  'rivals': measureRivals,
  'expert': report => measureRivals(report, 4),
  'window': measureDrawing,
  'nsnake': measureNsnake,
  'sim': measureSim,
  'campaign': measureCampaign,
  'backups': measureBackups,
  'live': measureLive,
}

function report(name, figure, detail = '') {
  const shown = typeof figure === 'number' ? figure.toFixed(2) : figure
  console.log(`${name.padEnd(48)}${shown.padStart(9)}   ${detail}`.trimEnd())
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
if (!names.every(name => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0].model}\n`)
for (const name of names)
  await PARTS[name](report)
