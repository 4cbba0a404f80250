import { describe, expect, it } from 'vitest'
import { toCode } from '../../../src/index.ts'
import { storeIn } from '../../support/games.ts'
import { click, press, see, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { circlingRecord, startWindow } from '../command.ts'

const openTab = useBrowser()

/** Sends a keydown, and returns whether the page handled it. */
function send(page, init) {
  return page.evaluate(init => !dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init })), init)
}

describe('the keyboard', () => {
  it.each([
    ['AZERTY', 'zqsd', 'Ctrl-C quit', { key: 'c', code: 'KeyC', ctrlKey: true }],
    ['Dvorak', ',aoe', 'q quit', { key: 'q', code: 'KeyX' }],
    ['Colemak', 'wars', 'Bksp again', { key: 'q', code: 'KeyQ' }],
    ['Bépo', 'éuie', 'q quit', { key: 'q', code: 'KeyM' }],
    ['Russian', 'цфыв', 'q quit', { key: 'й', code: 'KeyQ' }],
  ])('steers by key position on %s, and the footer names the free keys', async (_, letters, foot, quit) => {
    const command = await startWindow(['--seed', 'a'])
    const page = await openTab(command.address)
    for (const index of [0, 3, 2, 1]) {
      await send(page, { key: letters[index], code: `Key${'WASD'[index]}` })
      await wait(page, TICK_MS)
    }
    await press(page, 'Space')
    await see(page, foot, 'footer')
    await send(page, quit)
    await command.ended
    expect((await storeIn(command.home).newestUnfinished()).record.turns).toBe('urdl')
  })

  it('acts once on Enter or Space at a focused button, and once on a held key', async () => {
    const page = await openTab((await startWindow()).address)
    await press(page, 'ArrowDown', 'Enter')
    await see(page, 'daily', 'header')
    await see(page, 'Enter start', 'footer')
    await press(page, 'Enter')
    await page.focus('.pause button')
    await press(page, 'Space')
    await see(page, 'Paused')
    // A second `down` repeats the key.
    await page.keyboard.down('p')
    await page.keyboard.down('p')
    expect(await textOf(page, 'footer')).not.toContain('Paused')
  })

  it('types into Home\'s field and runs no shortcut, until Escape leaves it', async () => {
    const page = await openTab((await startWindow()).address)
    await page.type('input', 'go')
    await press(page, 'Backspace', 'Backspace', 'Escape', 'g')
    await see(page, 'Records', 'header')
    await press(page, 'm')
    await page.type('input', `${toCode(circlingRecord(4))}\n`)
    await see(page, 'Race the ghost')
  })

  it('plays the stage that is shown, after Tab to one stage and a click on another', async () => {
    const page = await openTab((await startWindow()).address)
    await click(page, 'Campaign')
    await page.focus('nav button')
    await click(page, 'Stage 2,')
    await press(page, 'Enter')
    // Stage 2 is closed, so nothing starts.
    expect(await textOf(page, '[aria-current=true] b')).toBe('2')
  })

  it('leaves the browser\'s shortcuts alone', async () => {
    const page = await openTab((await startWindow(['--seed', 'a'])).address)
    const chords = [{ key: 'c', ctrlKey: true }, { key: 'q', metaKey: true }, { key: 'ArrowLeft', altKey: true }]
    for (const init of [...chords, { key: 'F5' }, { key: 'Tab' }])
      expect(await send(page, init)).toBe(false)
    expect(await send(page, { key: 'W', code: 'KeyW', shiftKey: true })).toBe(true)
  })

  it('opens the help of this mode, and pauses the game', async () => {
    const page = await openTab((await startWindow(['--mode', 'arcade'])).address)
    await press(page, 'Enter', '?')
    for (const text of ['The edges lead to the other side', 'bronze at', 'a bonus', 'your snake', 'go on'])
      await see(page, text, 'main')
    await press(page, 'Escape')
    await see(page, 'Paused')
  })
})
