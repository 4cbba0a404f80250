import { describe, expect, it } from 'vitest'
import { fileOf, homeWith, writeScratch } from '../../support/games.ts'
import { until } from '../../support/terminal.ts'
import { buttonBox, click, PHONE, press, see, steer, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { circlingRecord, startWindow } from '../command.ts'

const openTab = useBrowser()
const open = async (args, options = {}) => openTab((await startWindow(args)).address, options)

/** Each button of the footer, as its name and its box. */
function footOf(page) {
  return page.$$eval('footer button', buttons => buttons.map((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect()
    return { name: button.ariaLabel ?? button.textContent, box: { left, top, right, bottom } }
  }))
}

function smallestText(page) {
  return page.$$eval('#app *', elements => Math.min(...elements
    .filter(element => [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .map(element => Number.parseFloat(getComputedStyle(element).fontSize))))
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

describe('the footer', () => {
  const viewports = [{ width: 1280, height: 800 }, { width: 600, height: 500 }, PHONE]

  it.each(viewports)('keeps fixed places and readable text on every screen, $width wide', async (viewport) => {
    const page = await open(['--mode', 'daily'], { viewport })
    const buttons = []
    // A phone's footer is smaller on the screens that need no pad, so there the places are fixed only beside the pad.
    const placed = []
    // New, running, paused, help, over, replay, Home, Records, the map and the autopilot.
    const steps = [[], ['Enter'], ['p'], ['?'], ['m', 'p'], ['v'], ['m', 'm'], ['g', 'g'], ['m', 'a'], ['m', 'b']]
    for (const keys of steps) {
      await press(page, ...keys)
      if (keys.join() === 'm,p')
        await wait(page, 30 * TICK_MS)
      if (keys.join() === 'g,g')
        await see(page, 'race', 'footer')
      const footer = await footOf(page)
      buttons.push(...footer)
      if (!viewport.hasTouch || await page.$('.has-pad'))
        placed.push(...footer)
      expect(await smallestText(page)).toBeGreaterThanOrEqual(12)
    }

    for (const kind of [/ up$/, / down$/, / left$/, / right$/, /quit/]) {
      const [{ box }, ...later] = placed.filter(({ name }) => kind.test(name))
      expect(later.map(button => button.box)).toEqual(later.map(() => box))
      expect(placed.filter(other => !kind.test(other.name) && overlap(box, other.box))).toEqual([])
    }
    const [pause, goOn] = ['pause', 'go on'].map(label => buttons.find(({ name }) => name.includes(label)).box)
    expect(goOn).toEqual(pause)
    for (const { box } of buttons) {
      expect(Math.min(box.left, viewport.width - box.right, viewport.height - box.bottom)).toBeGreaterThanOrEqual(0)
      expect(Math.min(box.right - box.left, box.bottom - box.top)).toBeGreaterThanOrEqual(viewport.hasTouch ? 44 : 24)
    }
  })
})

describe('a pointer', () => {
  it('cannot click a new screen at once, nor with a press that began on the screen before', async () => {
    const page = await open(['--seed', 'a'])
    await steer(page, 'u')
    await wait(page, 12 * TICK_MS)
    const { x, y } = await buttonBox(page, 'Enter again')
    await page.mouse.click(x, y)
    expect(await textOf(page)).toContain('Game over')
    await click(page, 'Enter again')
    await see(page, 'Enter start')

    await press(page, 'Enter')
    await wait(page, 5 * TICK_MS)
    const quit = await buttonBox(page, 'quit')
    await page.mouse.move(quit.x, quit.y)
    await page.mouse.down()
    await wait(page, 20 * TICK_MS)
    await page.mouse.up()
    expect(await textOf(page)).toContain('Game over')
  })

  it('cannot click a footer button that has only just moved', async () => {
    const page = await open(['--seed', 'a'])
    await wait(page, 1000)
    await press(page, 'p')
    await see(page, 'Paused')
    const { x, y } = await buttonBox(page, 'home')
    await page.mouse.click(x, y)
    expect(await textOf(page)).toContain('Paused')
    await click(page, 'home')
    await see(page, 'Play classic')
  })

  it.each(['click', 'Enter'])('does not start a new game with a series of %s that began on +', async (kind) => {
    const bot = writeScratch('bot.mjs', 'export default () => () => "up"')
    const page = await open(['--watch', '--bot', bot, '--seed', 'a'])
    const { x, y } = await buttonBox(page, 'pace +')
    const hit = () => kind === 'click' ? page.mouse.click(x, y) : press(page, 'Enter')
    if (kind === 'Enter')
      await page.focus('[aria-label="pace +"]')
    await until(async () => {
      await hit()
      await wait(page, 600)
      expect(await textOf(page)).toContain('Game over')
    })
    for (let count = 0; count < 3; count++) {
      await hit()
      expect(await textOf(page)).toContain('Game over')
      await wait(page, 600)
    }
    await wait(page, 600)
    await (kind === 'click' ? click(page, 'Enter again') : hit())
    await see(page, 'pace', 'footer')
  })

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
    await page.focus('.others button')
    expect(await textOf(page, ':focus')).toContain('again')
    await press(page, 'Enter')
    await see(page, 'Enter start')
    expect(await textOf(page, 'button:focus')).toBeUndefined()
  })

  it('goes to Game over, where Space does nothing and Esc goes Home', async () => {
    const page = await open(['--seed', 'a'])
    await steer(page, 'u')
    await wait(page, 12 * TICK_MS)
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
