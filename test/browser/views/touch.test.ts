import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { homeWith, recordOf, storeIn } from '../../support/games.ts'
import { scratchFolder, until } from '../../support/terminal.ts'
import { buttonBox, PHONE, press, see, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { startWindow } from '../command.ts'

const SIDEWAYS_PHONE = { ...PHONE, width: PHONE.height, height: PHONE.width }
const SMALL_SIDEWAYS_PHONE = { ...PHONE, width: 568, height: 320 }
const TABLET = { ...PHONE, width: 820, height: 1180 }
const COUNTDOWN_MS = 2100

const openTab = useBrowser()

async function open(args, viewport = PHONE) {
  const command = await startWindow(args)
  return { command, page: await openTab(command.address, { viewport }) }
}

async function quitAndReadTurns({ page, command }) {
  await press(page, 'p', 'q')
  await command.ended
  return (await storeIn(command.home).newestUnfinished()).record.turns
}

async function tap(page, name) {
  const { x, y } = await buttonBox(page, name)
  await page.touchscreen.tap(x, y)
}

async function swipeFrom(page, name, right) {
  const { x, y } = await buttonBox(page, name)
  const finger = await page.touchscreen.touchStart(x - right / 2, y)
  await finger.move(x + right / 2, y)
  await finger.end()
}

/** For each zone, whether the canvas has some of the zone's colour inside it. */
function zonesHoldingTheirSnakes(page) {
  return page.$$eval('.zone', (zones) => {
    const canvas = document.querySelector('canvas:last-of-type')
    const board = canvas.getBoundingClientRect()
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return zones.map((zone) => {
      const colour = getComputedStyle(zone).borderColor.match(/\d+/g).map(Number)
      const box = zone.getBoundingClientRect()
      for (let at = 0; at < data.length; at += 4) {
        const [x, y] = [board.x + at / 4 % canvas.width, board.y + at / 4 / canvas.width]
        const isInside = x > box.left && x < box.right && y > box.top && y < box.bottom
        if (isInside && data[at + 3] === 255 && colour.every((part, index) => Math.abs(part - data[at + index]) < 4))
          return true
      }
      return false
    })
  })
}

/** The elements that do not lie wholly inside the visible part of `main`. */
function outOfSight(page, selector) {
  return page.$$eval(selector, (elements) => {
    const main = document.querySelector('main').getBoundingClientRect()
    return elements.filter((element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect()
      return top < main.top || right > main.right || bottom > main.bottom || left < main.left
    }).map(element => element.outerHTML)
  })
}

/** A swipe upwards of 200 pixels in 50 ms. The events carry their own times, so a slow machine cannot slow it. */
async function flick(page) {
  const session = await page.createCDPSession()
  const start = Date.now() / 1000
  const types = ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchMove', 'touchMove', 'touchEnd']
  for (const [step, type] of types.entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: 200, y: 500 - 40 * step }]
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step / 100 })
  }
}

describe('a touch screen', () => {
  it('steers a turned board as the screen shows it: by the pad, a swipe that turns a corner, and a key', async () => {
    const { page, command } = await open(['--seed', 'a'])
    await see(page, 'Swipe anywhere', '.board')
    await tap(page, 'steer right')
    await wait(page, TICK_MS)
    // The swipe begins on the header.
    const finger = await page.touchscreen.touchStart(200, 20)
    await finger.move(205, 80)
    await finger.move(140, 85)
    await finger.end()
    await wait(page, 2 * TICK_MS)
    await press(page, 'ArrowUp')
    await wait(page, TICK_MS)
    expect(await quitAndReadTurns({ page, command })).toBe('urdl')
  })

  it('pauses on a tap just after a quick swipe, and takes taps while a finger rests on the board', async () => {
    const { page } = await open(['--seed', 'a'])
    await flick(page)
    await tap(page, 'pause')
    await see(page, 'Paused')

    await page.touchscreen.touchStart(50, 200)
    await tap(page, 'go on')
    await see(page, 'pause', 'footer')
    await wait(page, 20 * TICK_MS)
    await tap(page, 'Play again')
    await see(page, 'start', 'footer')
  })

  it('takes a swipe that starts on a button for a swipe, and never for a tap', async () => {
    const { page, command } = await open(['--seed', 'a', '--size', 'small'])
    await swipeFrom(page, 'steer left', 40)
    await wait(page, 20 * TICK_MS)
    await swipeFrom(page, 'Play again', 40)
    expect(await textOf(page)).toContain('Game over')
    await press(page, 'q')
    await command.ended
    const store = storeIn(command.home)
    expect((await store.load((await store.list())[0].id)).record.turns).toBe('u')
  })

  it('pauses when the phone is turned', async () => {
    const { page } = await open(['--seed', 'a'])
    await tap(page, 'start')
    await see(page, 'pause', 'footer')
    await page.setViewport(SIDEWAYS_PHONE)
    await see(page, 'Paused', 'footer')
  })

  it.each([
    ['two friends in royale, who keep their ends', ['--mode', 'royale'], 1],
    ['three friends in royale', ['--mode', 'royale'], 2],
    ['four friends', [], 3],
  ])('starts each snake in its own zone: %s', async (_, mode, friends) => {
    const { page } = await open([...mode, ...Array(friends).fill(['--rival', 'human']).flat(), '--seed', 'a'])
    for (const viewport of [PHONE, SIDEWAYS_PHONE, PHONE, SIDEWAYS_PHONE, PHONE, SIDEWAYS_PHONE]) {
      await page.setViewport(viewport)
      await until(async () => {
        await wait(page, 20)
        expect(await zonesHoldingTheirSnakes(page)).toEqual(Array(friends + 1).fill(true))
      })
      if (friends === 1)
        await see(page, 'Player A', '.zone')
      await press(page, 'p', 'r')
    }
  })

  it('follows the finger that moves, and does not zoom, while another rests on the board', async () => {
    const { page, command } = await open(['--seed', 'a'])
    const finger = await page.touchscreen.touchStart(200, 300)
    const resting = await page.touchscreen.touchStart(100, 320)
    await finger.move(280, 300)
    await finger.move(360, 300)
    await resting.end()
    await finger.move(360, 400)
    await finger.end()
    await wait(page, 2 * TICK_MS)
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
    expect(await quitAndReadTurns({ page, command })).toBe('ur')
  })

  it.each([
    ['upright', PHONE, [300, 200], [100, 600]],
    ['sideways', SIDEWAYS_PHONE, [150, 250], [700, 120]],
  ])('gives each of two friends a half, %s', async (_, viewport, [ax, ay], [bx, by]) => {
    const { page, command } = await open(['--rival', 'human', '--seed', 'a'], viewport)
    await see(page, 'Player A', '.zone:first-child')
    await see(page, 'Player B', '.zone:last-child')
    const [a, b] = [await page.touchscreen.touchStart(ax, ay), await page.touchscreen.touchStart(bx, by)]
    // The finger of A ends in the half of B, and still steers A.
    await a.move(ax, viewport.height - 1)
    await a.move(ax - 60, viewport.height - 1)
    await b.move(bx, by - 60)
    await b.move(bx + 60, by - 60)
    await a.end()
    await b.end()
    await wait(page, COUNTDOWN_MS + TICK_MS)
    // The first seat turns down and the second up. On a turned board that is the second leg of each swipe.
    expect(await quitAndReadTurns({ page, command })).toBe('d0U')
  })

  it('asks for no swipe once the round is over, and steps its replay with arrows', async () => {
    const { page } = await open(['--rival', 'human', '--seed', 'a'])
    await see(page, 'Swipe here', '.zones')
    await press(page, 'w')
    await wait(page, COUNTDOWN_MS + 30 * TICK_MS)
    await see(page, 'replay', 'footer')
    expect(await textOf(page)).not.toContain('Swipe')
    await tap(page, 'replay')
    await see(page, '‹›step', 'footer')
  })

  it('has a pad on the board of an upright tablet, and none on Home', async () => {
    const { page } = await open([], TABLET)
    expect(await buttonBox(page, 'steer up')).toBeNull()
    await press(page, 'Enter')
    await see(page, 'start', 'footer')
    const [up, down] = [await buttonBox(page, 'steer up'), await buttonBox(page, 'steer down')]
    expect([up.x, up.y < down.y]).toEqual([down.x, true])
    expect(up.height).toBeGreaterThanOrEqual(56)
  })

  it('shows Home\'s preview and its error beside Play, and keeps the arrows by a long maze name', async () => {
    const home = scratchFolder()
    const name = `${'W'.repeat(35)}.txt`
    mkdirSync(join(home, 'mazes'))
    writeFileSync(join(home, 'mazes', name), `######\n#<..##\n#.####\n${'######\n'.repeat(3)}`)
    await storeIn(home).savePreferences({ board: name, rivals: '3' })
    const page = await openTab((await startWindow([], { home })).address, { viewport: PHONE })
    await tap(page, 'Versus')
    await see(page, 'This maze has no room for them all', '.start')
    expect(await outOfSight(page, 'canvas, .start > *, .values > *')).toEqual([])
    const rightOf = selector => page.$eval(selector, element => element.getBoundingClientRect().right)
    expect(await rightOf('[aria-label=Board] [aria-label=Next]')).toBeLessThan(await rightOf('[aria-label=Board]'))
  })

  it.each([['upright', PHONE], ['sideways', SIDEWAYS_PHONE]])('fits Home %s, with no keys', async (_, viewport) => {
    const { home } = await homeWith(recordOf({}, game => game.score === 10))
    const page = await openTab((await startWindow([], { home })).address, { viewport })
    await see(page, 'Continue')
    expect(await page.$$eval('kbd', keys => keys.filter(key => key.checkVisibility()).length)).toBe(0)
    expect(await textOf(page, 'footer')).not.toContain('start')
    expect(await outOfSight(page, 'main :is(button, canvas, input)')).toEqual([])
    await tap(page, 'Versus')
    await see(page, 'Rival')
    expect(await outOfSight(page, 'main :is(button, canvas)')).toEqual([])
  })

  it.each([{ ...PHONE, width: 320, height: 568 }, SMALL_SIDEWAYS_PHONE])(
    'shows the rules and whole options at $width×$height, then previews what Play starts',
    async (viewport) => {
      const { page } = await open([], viewport)
      await tap(page, 'Versus')
      await see(page, 'Rival')
      const rules = await page.$$eval('.rules', all => all.filter(each => each.checkVisibility()).map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect()
        return each.contains(document.elementFromPoint(x + width / 2, y + height - 8))
      }))
      expect(rules).toEqual([true])
      const isCutOff = all => all.some(each => each.scrollWidth > each.clientWidth)
      expect(await page.$$eval('.values, .values *', isCutOff)).toBe(false)
      await tap(page, 'Back')
      await see(page, 'Eat, grow', 'figcaption')
      await tap(page, 'help')
      await see(page, 'Swipe anywhere', 'section')
    },
  )

  it('fits the header of four snakes, upright and sideways', async () => {
    const { page } = await open(['--watch', '--mode', 'battlesnake', '--rival', '1', '--rival', '1', '--rival', '1'])
    await press(page, 'p')
    await see(page, 'Move', 'header')
    const cutOff = () => page.$$eval('header .stat b', values => values.filter((value) => {
      const { left, right } = value.getBoundingClientRect()
      return left < 0 || right > document.documentElement.clientWidth || value.scrollWidth > value.clientWidth
    }).map(value => value.textContent))
    expect(await cutOff()).toEqual([])
    await page.setViewport(SIDEWAYS_PHONE)
    await until(async () => expect(await cutOff()).toEqual([]))
  })

  it('keeps in view the part that tells long names apart, and shows health as a bar', async () => {
    const rivals = [1, 2, 3].flatMap(version => ['--rival', `the-long-name-v${version}=1`])
    const { page } = await open(['--mode', 'battlesnake', ...rivals])
    await see(page, 'name-v3', 'header')
    const whole = await page.$$eval('header bdi span', parts => parts.filter((part) => {
      return part.scrollWidth <= part.clientWidth && part.getBoundingClientRect().right <= window.innerWidth
    }).map(part => part.textContent))
    expect(whole).toEqual(expect.arrayContaining(['You', 'v1', 'v2', 'v3']))
    expect(await page.$$eval('[role=meter]', bars => bars.map(bar => bar.ariaValueNow))).toEqual(Array(4).fill('100'))
  })

  it('draws the pictures of Help without the canvas\'s reset(), which Safari 16 lacks', async () => {
    const { page } = await open(['--seed', 'a'])
    await page.evaluate(() => delete CanvasRenderingContext2D.prototype.reset)
    await press(page, '?')
    await see(page, 'On the board')
    const opacity = await page.$eval('li canvas', canvas => canvas.getContext('2d').getImageData(64, 64, 1, 1).data[3])
    expect(opacity).toBe(255)
  })
})
