import { describe, expect, it } from 'vitest'
import { fileOf } from '../../support/games.ts'
import { until } from '../../support/terminal.ts'
import { HOLD_MS, PHONE, press, see, TICK_MS, useBrowser, wait, waitForCrash } from '../browser.ts'
import { circlingRecord, startWindow } from '../command.ts'

const phone = (width, height) => ({ ...PHONE, width, height, deviceScaleFactor: 2 })
const VIEWPORTS = [phone(320, 568), phone(390, 664), phone(568, 320), { width: 800, height: 600 }]

const openTab = useBrowser()

async function open(args, viewport) {
  const page = await openTab((await startWindow(args)).address, { viewport })
  await until(async () => expect((await boxOf(page, '.board')).width).toBeGreaterThan(0))
  return page
}

const boxOf = (page, selector) => page.$eval(selector, element => element.getBoundingClientRect().toJSON())

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Adds the box of each element to `seen`, and expects the same box if it is there already. */
async function expectStill(page, seen) {
  const boxes = await page.$$eval('.board, input, :is(footer, .pad) button', all => all.map((element) => {
    const label = element.ariaLabel ?? [...element.childNodes].map(node => node.data).join('').trim()
    const name = element.matches('button') ? label : element.classList[0]
    const slot = name?.replace(/^(start|go on|play|Play again)$/, 'pause') ?? 'slider'
    return [slot, element.getBoundingClientRect().toJSON()]
  }))
  for (const [name, box] of boxes.filter(([, { width }]) => width > 0))
    expect(box, name).toEqual(seen[name] ??= box)
}

function expectRoomFor(seen, { width, height, hasTouch }) {
  const boxes = Object.entries(seen)
  for (const [name, a] of boxes) {
    expect(Math.min(a.left, a.top, width - a.right, height - a.bottom), name).toBeGreaterThanOrEqual(0)
    expect(Math.min(a.width, a.height), name).toBeGreaterThanOrEqual(hasTouch ? 44 : 24)
    expect(boxes.filter(([, b]) => overlap(a, b)).map(([other]) => other)).toEqual([name])
  }
  if (height > width)
    expect(seen.board.width * seen.board.height / (width * height)).toBeGreaterThanOrEqual(0.49)
}

describe.each(VIEWPORTS)('at $width×$height', (viewport) => {
  it('no button moves from play to Game over, and on a phone the card is whole and clear of the board', async () => {
    const page = await open(['--seed', 'a'], viewport)
    const seen = {}
    const cards = []
    // The snake is never turned back on itself, whichever way the board is shown.
    for (const turns of [['Up'], ['Left'], ['Up', 'Right'], ['Left', 'Down']]) {
      for (const key of [...turns.map(turn => `Arrow${turn}`), 'p', 'p']) {
        await expectStill(page, seen)
        await press(page, key)
      }
      await wait(page, 30 * TICK_MS)
      // On a small phone, the board shrinks for the card.
      const atEnd = { ...seen, board: undefined }
      await expectStill(page, atEnd)
      Object.assign(seen, atEnd, { board: seen.board })
      expect(overlap(atEnd.board, await boxOf(page, '.result'))).toBe(!viewport.hasTouch)
      cards.push(await page.$eval('.result', (card) => {
        const { x, y, width, height } = document.querySelector('.primary').getBoundingClientRect()
        const isInSight = document.elementFromPoint(x + width / 2, y + height - 1).matches('.primary')
        return { ...card.getBoundingClientRect().toJSON(), isInSight, isWhole: card.scrollHeight === card.clientHeight }
      }))
      await press(page, 'Enter')
    }
    expect(cards).toEqual(cards.map(() => ({ ...cards[0], isInSight: true, isWhole: true })))
    expect(Object.keys(seen)).toEqual(expect.arrayContaining(['steer up', 'pause', 'again', 'replay', 'home']))
    expectRoomFor(seen, viewport)
  })

  it('nothing moves in a replay', async () => {
    const page = await open(['replay', fileOf(circlingRecord(20))], viewport)
    const seen = {}
    for (const key of ['p', '.', 'End', 'p']) {
      await press(page, key)
      await wait(page, TICK_MS)
      await expectStill(page, seen)
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining(['slider', 'step .', 'pace +', 'pause']))
    expectRoomFor(seen, viewport)
  })
})

it('has no text under 12 pixels on a small phone', async () => {
  const page = await open(['--mode', 'battlesnake'], VIEWPORTS[0])
  // A board, the help, Home, Records and the map.
  for (const keys of [['p'], ['?'], ['m', 'm'], ['g', 'g'], ['m', 'a']]) {
    await press(page, ...keys)
    const sizes = await page.$$eval('#app *', elements => elements
      .filter(element => [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
      .map(element => Number.parseFloat(getComputedStyle(element).fontSize)))
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
  }
})

it('holds a crash before the card comes, and Enter does not wait for it', async () => {
  const page = await open(['--seed', 'a'], VIEWPORTS[3])
  for (const isPatient of [true, false]) {
    await press(page, 'Enter')
    await waitForCrash(page)
    await wait(page, HOLD_MS - 40)
    expect([await page.$('.crashed') !== null, await page.$('.result')]).toEqual([true, null])
    if (isPatient) {
      await wait(page, 80)
      await see(page, 'Play again')
    }
    await press(page, 'Enter')
    await see(page, 'Enter start')
  }
})
