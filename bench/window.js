// Times the built page's frames in Chromium, while it replays a game with a snake of 1,000 segments.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { launchBrowser } from './browsers.js'

const DIST = new URL('../dist/', import.meta.url)
const BIN = fileURLToPath(new URL('temir-sg.cjs', DIST))
const OPTIONS = { cols: 40, rows: 28, seed: 'bench', startSpeed: 8 }
const SEGMENTS = 1000
/** The record continues for this many ticks after the snake reaches its full length. Only that part is timed. */
const EXTRA_TICKS = 300
const WARM_UP_FRAMES = 30
const FRAMES = 120
const VIEWPORT = { width: 1280, height: 800 }

/** The autopilot's game, in the format of docs/records.md. */
async function recordLongSnake() {
  const { createBot, SnakeGame } = await import(new URL('index.js', DIST))
  const game = new SnakeGame(OPTIONS)
  const bot = createBot(3)
  let turns = ''
  let lastTurnTick = 0
  for (let extra = 0; extra < EXTRA_TICKS && !game.result; extra += Number(game.length >= SEGMENTS)) {
    const isTurn = game.turn(bot(game))
    game.tick()
    if (isTurn) {
      turns += `${game.ticks - lastTurnTick}${game.heading[0]}`
      lastTurnTick = game.ticks
    }
  }
  const { ticks, score, length } = game
  const header = { format: 'temir-sg', version: 1, mode: 'classic', maze: null, day: null, imported: false }
  return { ...header, date: new Date().toISOString(), ticks, score, length, cause: null, options: OPTIONS, turns }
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
  return { median: times[Math.floor(times.length / 2)], p95: times[Math.floor(times.length * 0.95)] }
}

/** Milliseconds per frame, rasterised on the CPU, at device pixel ratios 1 and 2. `null` without Chromium. */
export async function measureWindow() {
  const record = await recordLongSnake()
  const browser = await launchBrowser('chromium', ['--disable-accelerated-2d-canvas'])
  if (browser === null)
    return null
  const home = mkdtempSync(join(tmpdir(), 'temir-sg-bench-'))
  const file = join(home, 'game.json')
  writeFileSync(file, JSON.stringify(record))
  const command = spawn(process.execPath, [BIN, 'replay', file, '--window', '--no-open'], {
    env: { ...process.env, TEMIR_SG_HOME: home },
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
    rmSync(home, { recursive: true, force: true })
  }
}
