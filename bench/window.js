// Times the built page's frames in Chromium, while it replays a game with a snake of 1,000 segments.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { launchBrowser } from './browsers.js'
import { autopilotGame } from './games.js'
import { BIN, environment, median } from './measure.js'

const SEGMENTS = 1000
/** The record continues for this many ticks after the snake reaches its full length. Only that part is timed. */
const EXTRA_TICKS = 300
const WARM_UP_FRAMES = 30
const FRAMES = 120
const VIEWPORT = { width: 1280, height: 800 }

function recordLongSnake() {
  const { playOn, toFile } = autopilotGame({ cols: 40, rows: 28, seed: 'bench', speed: 8 })
  playOn(game => game.length >= SEGMENTS)
  playOn((_, ticks) => ticks === EXTRA_TICKS)
  return toFile()
}

/** Runs in the page. A canvas defers its drawing, so this reads a pixel to force it to rasterise. */
function timeFrames() {
  const request = window.requestAnimationFrame
  window.frameTimes = []
  window.requestAnimationFrame = draw => request((now) => {
    const start = performance.now()
    draw(now)
    document.querySelector('canvas:last-of-type').getContext('2d').getImageData(0, 0, 1, 1)
    window.frameTimes.push(performance.now() - start)
  })
}

async function timeEnding(browser, address, deviceScaleFactor) {
  const page = await browser.newPage()
  await page.setViewport({ ...VIEWPORT, deviceScaleFactor })
  await page.goto(address)
  await page.waitForSelector('canvas')
  // Play the last thirteen seconds, at the game's own speed.
  for (const key of ['e', 'ArrowLeft', 'ArrowLeft'])
    await page.keyboard.press(key)
  await page.evaluate(timeFrames)
  await page.waitForFunction(count => window.frameTimes.length >= count, { polling: 200 }, WARM_UP_FRAMES + FRAMES)
  const times = (await page.evaluate(() => window.frameTimes)).slice(WARM_UP_FRAMES).sort((a, b) => a - b)
  await page.keyboard.press('p')
  return { median: median(times), p95: times[Math.floor(times.length * 0.95)] }
}

/** Milliseconds per frame, rasterised on the CPU, at device pixel ratios 1 and 2. `null` without Chromium. */
export async function measureWindow() {
  const file = recordLongSnake()
  const browser = await launchBrowser('chromium', ['--disable-accelerated-2d-canvas'])
  if (browser === null)
    return null
  const command = spawn(process.execPath, [BIN, 'replay', file, '--window', '--no-open'], {
    env: environment(),
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const [address] = /http\S+/.exec(await once(command.stdout, 'data', { signal: AbortSignal.timeout(30_000) }))
    const plain = await timeEnding(browser, address, 1)
    const dense = await timeEnding(browser, address, 2)
    return { msPerFrame: plain.median, msPerFrameP95: plain.p95, denseMsPerFrame: dense.median }
  }
  finally {
    await browser.close()
    command.kill()
  }
}
