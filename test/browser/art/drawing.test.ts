import { describe, expect, it } from 'vitest'
import { Playback } from '../../../src/records/playback.ts'
import { fileOf } from '../../support/games.ts'
import { until } from '../../support/terminal.ts'
import {
  framesIn, inkAt, press, see, seedWithFoodAhead, setMedia, slideTo, steer, TICK_MS, useBrowser, wait, waitForCrash,
} from '../browser.ts'
import { startWindow, sweepingRecord } from '../command.ts'

const openTab = useBrowser()
/** Where the snake starts on the standard board. */
const [X, Y] = [10, 11]

async function openBoard(args, options = {}) {
  const page = await openTab((await startWindow(args)).address, options)
  await until(async () => expect(await inkAt(page, [[X, Y]])).toEqual([255]))
  return page
}

describe('the board', () => {
  it('glides the head into its cell from the tick on, and is on both sides of an open edge', async () => {
    const page = await openBoard(['--mode', 'arcade', '--seed', 'a', '--speed', '2'])
    await press(page, 'Enter')
    await wait(page, 550)
    expect(await inkAt(page, [[X - 0.6, Y], [X - 1, Y]])).toEqual([255, 0])
    await wait(page, 250)
    expect(await inkAt(page, [[X - 1, Y], [X - 1.45, Y]])).toEqual([255, 0])

    await wait(page, X * 500 - 50)
    expect(await inkAt(page, [[0, Y], [27.2, Y], [26.5, Y], [14, Y]])).toEqual([255, 255, 0, 0])
  })

  it('shows a long snake on its own cells and no others, after a step or a seek', async () => {
    const record = sweepingRecord(60)
    const playback = new Playback(record)
    const { address } = await startWindow(['replay', fileOf(record)])
    const page = await openTab(address, { media: { 'prefers-reduced-motion': 'reduce' } })
    await press(page, 'p')
    for (const tick of [-30, -29, -28, -7, -45].map(before => record.ticks + before)) {
      await slideTo(page, tick)
      await wait(page, 2 * TICK_MS)
      playback.seek(tick)
      const cells = Array.from({ length: 100 }, (_, cell) => [cell % 10, Math.floor(cell / 10)])
      expect(await inkAt(page, cells, 10)).toEqual(cells.map(([x, y]) => playback.game.at(x, y) === null ? 0 : 255))
    }
  })

  it('pauses when a canvas is taken away, and draws all of a long snake again when it is back', async () => {
    const { address } = await startWindow(['continue', fileOf(sweepingRecord(60))])
    const page = await openTab(address, { media: { 'prefers-reduced-motion': 'reduce' } })
    const pictures = () => page.$$eval('canvas', canvases => canvases.map(canvas => canvas.toDataURL()))
    // Setting the width empties a canvas and resets its pen, as a lost context does.
    const empty = event => page.$$eval('canvas', (canvases, event) => canvases.forEach((canvas) => {
      canvas.width += 0
      canvas.dispatchEvent(new Event(event))
    }), event)

    await press(page, 'Enter')
    await see(page, 'p pause')
    await until(async () => expect(await page.$eval('canvas', canvas => canvas.width)).toBeGreaterThan(0))
    await wait(page, 20)
    const before = await pictures()
    await empty('contextlost')
    await see(page, 'Paused')
    expect(await pictures()).not.toEqual(before)
    for (const event of ['contextrestored', 'visibilitychange']) {
      await empty(event)
      expect(await pictures()).toEqual(before)
    }

    await page.evaluate(() => { CanvasRenderingContext2D.prototype.isContextLost = () => true })
    await press(page, 'Enter')
    await wait(page, TICK_MS)
    await see(page, 'Paused')
  })

  it('draws frames only while something moves', async () => {
    const page = await openBoard(['--seed', 'a'])
    await wait(page, 100)
    expect(await framesIn(page, 1000)).toBe(0)
    await steer(page, 'u')
    expect(await framesIn(page, 2 * TICK_MS)).toBeGreaterThan(12)
    await press(page, 'p')
    await wait(page, 2 * TICK_MS)
    expect(await framesIn(page, 1000)).toBe(0)
  })

  it.each([['no-preference', 'red'], ['reduce', 'orange']])('shows a meal and a crash: %s', async (motion, crash) => {
    const page = await openBoard(['--seed', seedWithFoodAhead()], { media: { 'prefers-reduced-motion': motion } })
    await steer(page, 'll')
    await wait(page, 40)
    const besideTheMeal = Array.from({ length: 30 }, (_, step) => [X - 1 + step / 50, Y - 1.1])
    expect(Math.max(...await inkAt(page, besideTheMeal))).toBeGreaterThan(0)

    await waitForCrash(page)
    await wait(page, 90)
    const colours = []
    for (let beat = 0; beat < 4; beat++) {
      colours.push(await page.$eval('canvas:last-of-type', (canvas, y) => {
        const cell = canvas.width / 28
        const [red, green] = canvas.getContext('2d').getImageData(2 * cell, (y + 0.5) * cell, 1, 1).data
        return red > 2.5 * green ? 'red' : 'orange'
      }, Y))
      await wait(page, 180)
    }
    expect(colours).toEqual([crash, 'orange', crash, 'orange'])
  })

  it('fills any window with device pixels, and follows light and dark', async () => {
    const page = await openBoard(['--seed', 'a'], { media: { 'prefers-color-scheme': 'light' } })
    for (const viewport of [{ width: 320, height: 600 }, { width: 1000, height: 400 }]) {
      await page.setViewport({ ...viewport, deviceScaleFactor: 2 })
      await until(async () => {
        const { x, y, width, height } = await (await page.$('canvas')).boundingBox()
        expect(await page.evaluate(() => document.querySelector('canvas').width)).toBeCloseTo(2 * width)
        expect(Math.max(width / viewport.width, height / viewport.height)).toBeGreaterThan(0.7)
        expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height)).toBeGreaterThan(0)
      })
    }
    const groundRed = () => page.$eval('canvas', canvas => canvas.getContext('2d').getImageData(9, 9, 1, 1).data[0])
    expect(await groundRed()).toBeGreaterThan(200)
    await setMedia(page, { 'prefers-color-scheme': 'dark' })
    await until(async () => expect(await groundRed()).toBeLessThan(50))
  })
})
