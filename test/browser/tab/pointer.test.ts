import { describe, expect, it } from 'vitest'
import { fileOf, homeWith } from '../../support/games.ts'
import { until } from '../../support/terminal.ts'
import { buttonBox, press, see, steer, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { circlingRecord, startWindow } from '../command.ts'

const openTab = useBrowser()
const open = async (args, options = {}) => openTab((await startWindow(args)).address, options)

describe('a pointer', () => {
  it('pauses the replay while it holds the slider', async () => {
    const page = await open(['replay', fileOf(circlingRecord(100))])
    const { x, y, width, height } = await (await page.$('input')).boundingBox()
    await page.mouse.move(x + width / 2, y + height / 2)
    await page.mouse.down()
    await wait(page, 5 * TICK_MS)
    await see(page, 'Paused 50/100')
    await page.mouse.up()
    await wait(page, 2 * TICK_MS)
    await see(page, 'Replay 52/100')
  })
})

describe('Home', () => {
  it('starts no match, and changes no setting, on a double click on Versus', async () => {
    const page = await open([])
    await press(page, 'v')
    const before = await textOf(page)
    await press(page, 'Escape')
    await wait(page, 1000)
    const { x, y } = await buttonBox(page, 'Versus')
    await page.mouse.click(x, y, { count: 2 })
    expect([await textOf(page), await textOf(page, '[aria-label=Speed] [aria-pressed=true]')])
      .toEqual([before, expect.stringContaining('normal')])
  })
})

describe('the focus', () => {
  it('follows Home\'s cursor, and leads it', async () => {
    const page = await open([])
    const focusAfter = async (...keys) => {
      await press(page, ...keys)
      return page.$eval(':focus', row => row.ariaLabel ? `${row.ariaLabel} ${row.ariaValueText}` : row.textContent)
    }
    expect(await focusAfter()).toContain('Play classic')
    expect(await focusAfter('ArrowRight')).toContain('Play digits')
    expect(await focusAfter('ArrowDown')).toContain('Daily')
    expect(await focusAfter('Tab', 'ArrowDown')).toContain('Versus')
    expect(await focusAfter('Enter', 'ArrowUp', 'ArrowRight')).toBe('Edges open')
    expect(await focusAfter('Escape')).toContain('Versus')
  })

  it('never passes from a footer button to another control', async () => {
    const page = await open(['--seed', 'a'])
    await press(page, 'p')
    await page.focus('.again button')
    expect(await textOf(page, ':focus')).toContain('again')
    await press(page, 'Enter')
    await see(page, 'Enter start')
    expect(await textOf(page, 'button:focus')).toBeUndefined()
  })

  it('goes to Game over, where Space does nothing and Esc goes Home', async () => {
    const page = await open(['--seed', 'a'])
    await steer(page, 'u')
    await wait(page, 17 * TICK_MS)
    await press(page, 'Space')
    expect(await textOf(page, ':focus')).toContain('Game over')
    await press(page, 'Escape')
    await see(page, 'Watch the autopilot')
  })

  it('finds the chosen record in view after a replay', async () => {
    const { home } = await homeWith(...Array.from({ length: 30 }, (_, index) => circlingRecord(index + 1)))
    const page = await openTab((await startWindow([], { home })).address)
    await press(page, 'g', 'g')
    await see(page, 'Records 1/30')
    await press(page, 'End', 'v')
    await see(page, 'Replay')
    await press(page, 'm')
    const isInView = async () => (await page.$('.game[aria-selected=true]')).isIntersectingViewport()
    await until(async () => expect(await isInView()).toBe(true))
  })
})
