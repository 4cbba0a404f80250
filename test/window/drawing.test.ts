import { describe, expect, it } from 'vitest'
import { until } from '../support/terminal.ts'
import { framesIn, inkAt, press, seedWithFoodAhead, steer, TICK_MS, useBrowser } from './browser.ts'
import { startWindow } from './command.ts'

const openTab = useBrowser()
/** Where the snake starts on the standard board. */
const [X, Y] = [10, 11]

async function openBoard(args, options = {}) {
  const page = await openTab((await startWindow(args)).address, options)
  await until(async () => expect(await inkAt(page, X, Y)).toBe(255))
  return page
}

describe('the board', () => {
  it('glides the head into its cell from the tick on, and is on both sides of an open edge', async () => {
    const page = await openBoard(['--mode', 'arcade', '--seed', 'a', '--speed', '2'])
    await press(page, 'Enter')
    await page.clock.runFor(550)
    expect([await inkAt(page, X - 0.6, Y), await inkAt(page, X - 1, Y)]).toEqual([255, 0])
    await page.clock.runFor(250)
    expect([await inkAt(page, X - 1, Y), await inkAt(page, X - 1.45, Y)]).toEqual([255, 0])

    await page.clock.runFor(X * 500 - 50)
    expect([await inkAt(page, 0, Y), await inkAt(page, 27.2, Y), await inkAt(page, 26.5, Y), await inkAt(page, 14, Y)]).toEqual([255, 255, 0, 0])
  })

  it('draws frames only while something moves', async () => {
    const page = await openBoard(['--seed', 'a'])
    await page.clock.runFor(100)
    expect(await framesIn(page, 1000)).toBe(0)
    await steer(page, 'u')
    expect(await framesIn(page, 2 * TICK_MS)).toBeGreaterThan(12)
    await press(page, 'p')
    await page.clock.runFor(2 * TICK_MS)
    expect(await framesIn(page, 1000)).toBe(0)
  })

  it.each([['no-preference', true], ['reduce', false]])('animates a meal, with motion set to %s: %s', async (reducedMotion, isAnimated) => {
    const page = await openBoard(['--seed', seedWithFoodAhead()], { reducedMotion })
    await steer(page, 'll')
    await press(page, 'p')
    await page.clock.runFor(2 * TICK_MS)
    expect(await framesIn(page, 200) > 0).toBe(isAnimated)
  })

  it('fills any window with device pixels, and follows light and dark', async () => {
    const page = await openBoard(['--seed', 'a'], { deviceScaleFactor: 2, colorScheme: 'light' })
    for (const viewport of [{ width: 320, height: 600 }, { width: 1000, height: 400 }]) {
      await page.setViewportSize(viewport)
      await until(async () => {
        const { x, y, width, height } = await page.locator('canvas').last().boundingBox()
        expect(await page.evaluate(() => document.querySelector('canvas').width)).toBeCloseTo(2 * width)
        expect(Math.max(width / viewport.width, height / viewport.height)).toBeGreaterThan(0.7)
        expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height)).toBeGreaterThan(0)
      })
    }
    const groundRed = () => page.evaluate(() => document.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1).data[0])
    expect(await groundRed()).toBeGreaterThan(200)
    await page.emulateMedia({ colorScheme: 'dark' })
    await until(async () => expect(await groundRed()).toBeLessThan(50))
  })
})
