import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { click, press, see, useBrowser } from './browser.ts'
import { hostPage, PAGE_FILE } from './static-host.ts'

const openTab = useBrowser()

describe('for the oldest browsers that the docs promise', () => {
  test('the page has none of these later features', () => {
    const later = [
      /URL\.(canParse|parse)\b/, /\.(groupBy|withResolvers|fromAsync|checkVisibility|showPopover)\(/,
      /:(un)?safe /, /subgrid/, /light-dark\(/, /@(scope|starting-style)/, /text-wrap:/, /field-sizing:/,
      /AbortSignal\.any/,
    ]
    const html = readFileSync(PAGE_FILE, 'utf8')
    expect(later.filter(feature => feature.test(html))).toEqual([])
  })

  test('only grids and flex boxes align their content', async () => {
    const page = await openTab((await hostPage()).address)
    const alignedBlocks = () => page.$$eval('#app *', elements => elements.filter((element) => {
      const { alignContent, display } = getComputedStyle(element)
      return alignContent !== 'normal' && !/grid|flex|none/.test(display) && !element.closest('input')
    }).map(element => element.outerHTML))
    await click(page, 'Campaign')
    await press(page, 'ArrowRight')
    await see(page, '', 'p.last')
    expect(await alignedBlocks()).toEqual([])
    await press(page, 'm')
    await click(page, 'Versus')
    await press(page, 'Enter')
    await see(page, '', '.tag')
    expect(await alignedBlocks()).toEqual([])
  })
})
