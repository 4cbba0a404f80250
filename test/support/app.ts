import { onTestFinished } from 'vitest'
import { effectScope, nextTick, shallowRef } from 'vue'
import { press } from '../../src/app/controls.ts'
import { useGame } from '../../composables/useGame.ts'
import { createSetup } from '../../src/index.ts'
import { fitsIn } from '../../src/terminal/size.ts'
import { THEME_NAMES } from '../../src/terminal/theme-names.ts'
import { storeIn } from './games.ts'
import { scratchFolder } from './terminal.ts'

/** A clock that moves only when told. */
export function fakeClock(startDate = '2026-03-14T12:00:00Z') {
  let now = 0
  const timers = new Set()
  const nextTimer = () => [...timers].sort((a, b) => a.at - b.at)[0]
  return {
    timers,
    now: () => now,
    date: () => new Date(Date.parse(startDate) + now),
    after(ms, task) {
      const timer = { at: now + ms, task }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    /** Time passes and no timer runs, as in a process that is busy or stopped. */
    stall(ms) { now += ms },
    advance(ms) {
      const end = now + ms
      for (let timer = nextTimer(); timer?.at <= end; timer = nextTimer()) {
        now = Math.max(now, timer.at)
        timers.delete(timer)
        timer.task()
      }
      now = Math.max(now, end)
    },
  }
}

export function playing(choice = {}, plan = {}) {
  return { to: 'play', plan: { setup: createSetup({ seed: 'test', ...choice }), ...plan } }
}

/** `useGame` on a fake clock and a store in a scratch folder. */
export function openApp(launch = { to: 'home' }, { columns = 80, rows = 24, theme = 'ascii', preferences = {}, store = storeIn(scratchFolder()) } = {}) {
  const clock = fakeClock()
  const size = shallowRef({ columns, rows })
  let seeds = 0
  const host = { clock, store, themes: THEME_NAMES, newSeed: () => `fresh${++seeds}`, fits: board => fitsIn(size.value, board) }
  const scope = effectScope()
  const game = scope.run(() => useGame(host, { launch, preferences, theme }))

  async function settle() {
    await game.settled()
    await nextTick()
    await game.settled()
    await nextTick()
  }

  onTestFinished(() => {
    scope.stop()
    return game.settled()
  })
  return { game, clock, store, size, scope, settle, engine: () => game.scene.value.game, press: (...keys) => keys.forEach(key => press(game, key)) }
}
