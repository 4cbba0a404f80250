import { onTestFinished } from 'vitest'
import { effectScope, nextTick, shallowRef } from 'vue'
import { useLobby } from '../../composables/live/useLobby.ts'
import { useGame } from '../../composables/useGame.ts'
import { press } from '../../src/app/controls/index.ts'
import { THEME_NAMES } from '../../src/app/platform.ts'
import { screenToPlay } from '../../src/app/round/start-game.ts'
import { raceCommand } from '../../src/app/sharing/message.ts'
import { setupFor } from '../../src/modes/index.ts'
import { seatLevelBot } from '../../src/players/seated-bot.ts'
import { fitsIn } from '../../src/terminal-layout/room.ts'
import { storeIn } from './games.ts'
import { scratchFolder } from './terminal.ts'

/** Noon on 14 March by the calendar of whoever runs the tests. */
export const START = new Date(2026, 2, 14, 12)

/** A clock that moves only when told. With `grain`, its timers fire only on multiples of that, as on Windows. */
export function fakeClock({ start = START, grain = 0 } = {}) {
  let now = 0
  const timers = new Set()
  const nextTimer = () => [...timers].sort((a, b) => a.at - b.at)[0]
  return {
    timers,
    now: () => now,
    date: () => new Date(start.getTime() + now),
    after(ms, task) {
      const timer = { at: grain ? (Math.floor((now + ms) / grain + 1e-9) + 1) * grain : now + ms, task }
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

export function playing(choice = {}, extras = {}) {
  return { ...screenToPlay(setupFor({ seed: 'test', ...choice }), START), ...extras }
}

/** `useGame` on a fake clock and a store in a scratch folder. */
export function openApp(screen = { name: 'home' }, options = {}) {
  const { columns = 80, rows = 24, theme = 'ascii', preferences = {}, unsaved = [] } = options
  const { store = storeIn(scratchFolder()), clock = fakeClock(), smallestScale = 1 } = options
  const size = shallowRef({ columns, rows })
  let seeds = 0
  const sent = []
  const platform = {
    clock,
    store,
    players: [],
    seatBot: (who, seat) => seatLevelBot(Number(who), seat),
    sharing: {
      invite: raceCommand,
      async copy(message) {
        sent.push(await message)
        return 'refused'
      },
    },
    themes: THEME_NAMES,
    newSeed: () => `fresh${++seeds}`,
    fits: board => fitsIn(size.value, board, smallestScale),
    fitsWell: board => fitsIn(size.value, board, 'cells'),
    isRoomy: () => size.value.rows >= 24,
    isBrowser: false,
    ...options.platform,
  }
  const scope = effectScope()
  const overrides = { theme, ...options.overrides }
  const game = scope.run(() => useGame({ platform, screen, preferences, overrides, unsaved, useLobby }))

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
  const pressAll = (...keys) => keys.forEach(key => press(game, key))
  return { game, clock, store, size, scope, sent, settle, engine: () => game.scene.engine, press: pressAll }
}

/** Presses the keys, lets the time pass, and waits for the store. */
export async function act(app, keys, ms = 0) {
  app.press(...keys)
  app.clock.advance(ms)
  await app.settle()
}

/** Presses the keys, takes the time to read the question, and answers yes. */
export async function confirm(app, ...keys) {
  await act(app, keys, 500)
  await act(app, ['y'])
}
