import { beforeEach, expect, onTestFinished } from 'vitest'
import { findSeed } from '../support/games.ts'
import { until } from '../support/terminal.ts'
import { stopClock } from './clock.js'
import { withBrowser } from './launch.ts'

/** The length of a tick at normal speed. */
export const TICK_MS = 125
/** How long the end of a round stays in sight before its card comes. */
export const HOLD_MS = 540
export const BROWSERS = ['chromium', 'firefox']
export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true }

/** Gives a suite a browser, and returns the function that opens a tab in it. */
export function useBrowser(name = 'chromium') {
  let browser

  withBrowser(name, (launched) => {
    browser = launched
    if (!browser && process.env.TEMIR_SG_REQUIRE_BROWSER === '1')
      throw new Error(`The window's tests need ${name} on PATH.`)
    if (!browser)
      process.stderr.write(`Skipped some of the window's tests: there is no ${name} on PATH.\n`)
  })
  beforeEach(({ skip }) => skip(!browser, `there is no ${name} on PATH`))

  /** The page's clock stands still, and moves only with `wait`. Only Chromium takes `media`. */
  return async function openTab(address, { viewport = { width: 800, height: 600 }, media = null } = {}) {
    const page = await browser.newPage()
    const errors = []
    // Firefox counts a socket that fails among the page's errors.
    page.on('pageerror', ({ message }) => message.includes('ws://') || errors.push(message))
    page.on('console', message => /Content.Security|Trusted/.test(message.text()) && errors.push(message.text()))
    onTestFinished(async () => {
      if (!page.isClosed())
        await page.close()
      expect(errors).toEqual([])
    })
    await page.setViewport(viewport)
    if (media)
      await setMedia(page, media)
    await page.evaluateOnNewDocument(stopClock)
    await page.goto(address)
    await see(page, '', 'main')
    return page
  }
}

export function setMedia(page, features) {
  return page.emulateMediaFeatures(Object.entries(features).map(([name, value]) => ({ name, value })))
}

export function wait(page, ms) {
  return page.evaluate(ms => window.runClock(ms), ms)
}

export async function press(page, ...keys) {
  for (const key of keys)
    await page.keyboard.press(key)
}

export function textOf(page, selector = '#app') {
  return page.evaluate(selector => document.querySelector(selector)?.textContent.replace(/\s+/g, ' '), selector)
}

export function see(page, text, selector = '#app') {
  return until(async () => expect(await textOf(page, selector)).toContain(text))
}

/** The box of the button whose label or text holds `name`, with its centre as `x` and `y`; or `null`. */
export function buttonBox(page, name) {
  return page.evaluate((name) => {
    const buttons = [...document.querySelectorAll('button')]
    const box = buttons.find(button => (button.ariaLabel ?? button.textContent).includes(name))?.getBoundingClientRect()
    return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width, height: box.height } : null
  }, name)
}

/** Waits a second, so that a card has come and a question has been read, then clicks a button. */
export async function click(page, name) {
  await wait(page, 1000)
  const { x, y } = await buttonBox(page, name)
  await page.mouse.click(x, y)
}

export function slideTo(page, tick) {
  return page.$eval('input', (slider, tick) => {
    slider.value = tick
    slider.dispatchEvent(new Event('input'))
  }, tick)
}

/** Plays one tick for each letter of `turns`, such as `uur`, with that arrow key. */
export async function steer(page, turns) {
  for (const letter of turns) {
    await press(page, { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' }[letter])
    await wait(page, TICK_MS)
  }
}

/** Runs the clock to the first frame of a crash. */
export function waitForCrash(page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 300 && !document.querySelector('.crashed'); frames++)
      await window.runClock(16)
  })
}

/** A seed whose first food lies two cells ahead of the snake. */
export function seedWithFoodAhead(choice = {}) {
  return findSeed(choice, ({ head, food }) => food[0] === head[0] - 2 && food[1] === head[1])
}

/** The opacity, from 0 to 255, of what is drawn over the ground at each point, given in cells. */
export function inkAt(page, points, cols = 28) {
  return page.$eval('canvas:last-of-type', (canvas, points, cols) => {
    const [pen, cell] = [canvas.getContext('2d'), canvas.width / cols]
    return points.map(([x, y]) => pen.getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1).data[3])
  }, points, cols)
}

/** How many frames the board draws while `ms` pass. */
export function framesIn(page, ms) {
  return page.$eval('canvas:last-of-type', async (canvas, ms) => {
    const pen = canvas.getContext('2d')
    let count = 0
    pen.clearRect = (...box) => {
      count++
      CanvasRenderingContext2D.prototype.clearRect.apply(pen, box)
    }
    await window.runClock(ms)
    return count
  }, ms)
}
