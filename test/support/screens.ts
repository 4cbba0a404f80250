import { expect, onTestFinished } from 'vitest'
import { h, provide, watch } from 'vue'
import App from '../../components/App.vue'
import { toText } from '../../src/terminal/cells.ts'
import { TERMINAL } from '../../src/terminal/context.ts'
import { Painter } from '../../src/terminal/painter.ts'
import { mount } from '../../src/terminal/temir.ts'
import { isRoomy } from '../../src/terminal-layout/room.ts'
import { openApp } from './app.ts'
import { bufferAfter, linesOf } from './emulator.ts'

/** Columns to spare, so that a line that is too long shows as one. */
const MARGIN = 20

/**
 * The app's screens, as a terminal emulator has them. Any warning from Vue fails the test.
 * `changes` stand in for members of the game.
 */
export function show(screen, { changes = {}, ...options } = {}) {
  const app = openApp(screen, { ...options, platform: { isRoomy: () => isRoomy(app.size.value), ...options.platform } })
  const game = new Proxy(app.game, { get: (real, name) => changes[name] ?? real[name] })
  const errors = []
  let frame = []

  function setup() {
    provide(TERMINAL, { terminal: { size: app.size, colourDepth: options.colourDepth ?? 8 }, handlers: new Set() })
    return () => h(App, { game, smallestScale: options.smallestScale ?? 1 })
  }

  const view = mount({ setup }, {
    columns: () => app.size.value.columns,
    onFrame: (next) => { frame = next },
    onError: error => errors.push(error),
  })
  onTestFinished(view.unmount)
  watch(app.size, view.layOut)

  async function buffer(...keys) {
    app.press(...keys)
    await app.settle()
    expect(errors).toEqual([])
    const size = { columns: app.size.value.columns + MARGIN, rows: frame.length }
    return bufferAfter(new Painter(true).update(frame, size), size)
  }

  const lines = async (...keys) => linesOf(await buffer(...keys))
  const text = async (...keys) => (await lines(...keys)).join('\n')
  return { ...app, buffer, lines, text, frame: () => frame.map(toText) }
}
