import { chromium } from 'playwright-core'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest'
import { findChromium } from '../../bench/window.js'
import { SnakeGame } from '../../src/engine/game.ts'
import { createSetup } from '../../src/modes/index.ts'
import { until } from '../support/terminal.ts'

/** At normal speed. */
export const TICK_MS = 125

/** Gives a test file a Chromium, and returns the function that opens a tab in it. */
export function useBrowser() {
  const executablePath = findChromium()
  let browser

  beforeAll(async () => {
    if (executablePath)
      browser = await chromium.launch({ executablePath })
    else if (process.env.TEMIR_SG_REQUIRE_BROWSER === '1')
      throw new Error('The window\'s tests need chromium on PATH.')
    else
      process.stderr.write('Skipped the window\'s browser tests: there is no chromium on PATH.\n')
  }, 60_000)
  beforeEach(({ skip }) => skip(!browser, 'there is no chromium on PATH'))
  afterAll(() => browser?.close(), 60_000)

  /** The page's clock stands still, and moves only with `page.clock.runFor`. */
  return async function openTab(address, options = {}) {
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options })
    const page = await context.newPage()
    const errors = []
    page.on('pageerror', error => errors.push(error.message))
    page.on('console', message => /Content Security|Trusted/.test(message.text()) && errors.push(message.text()))
    onTestFinished(async () => {
      await context.close()
      expect(errors).toEqual([])
    })
    await page.clock.install({ time: Date.now() - 60_000 })
    await page.clock.pauseAt(Date.now())
    await page.goto(address)
    await page.waitForSelector('main')
    return page
  }
}

export async function press(page, ...keys) {
  for (const key of keys)
    await page.keyboard.press(key)
}

export function see(page, text, selector = '#app') {
  return until(async () => expect(await page.textContent(selector)).toContain(text))
}

/** Steers as `turns` says, a tick for each letter. */
export async function steer(page, turns) {
  for (const letter of turns) {
    await press(page, { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' }[letter])
    await page.clock.runFor(TICK_MS)
  }
}

/** A seed whose first food lies two cells ahead of the snake. */
export function seedWithFoodAhead(choice = {}) {
  for (let number = 0; ; number++) {
    const { head, food, seed } = new SnakeGame(createSetup({ ...choice, seed: `s${number}` }).options)
    if (food[0] === head[0] - 2 && food[1] === head[1])
      return seed
  }
}

/** The opacity, from 0 to 255, of what is drawn over the ground at each point, given in cells. */
export function inkAt(page, points, cols = 28) {
  return page.evaluate(([points, cols]) => {
    const canvas = document.querySelector('canvas:last-of-type')
    const cell = canvas.width / cols
    return points.map(([x, y]) => canvas.getContext('2d').getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1).data[3])
  }, [points, cols])
}

/** How many frames the board draws while `ms` pass. */
export async function framesIn(page, ms) {
  await page.evaluate(() => {
    const pen = document.querySelector('canvas:last-of-type').getContext('2d')
    window.frameCount = 0
    pen.clearRect = (...box) => {
      window.frameCount++
      CanvasRenderingContext2D.prototype.clearRect.apply(pen, box)
    }
  })
  await page.clock.runFor(ms)
  return page.evaluate(() => window.frameCount)
}
