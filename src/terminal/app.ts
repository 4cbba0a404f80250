import { effectScope, nextTick, shallowRef, watch } from 'vue'
import App from '../../components/App.vue'
import { bookmark } from '../../composables/bookmark.ts'
import { press } from '../app/controls.ts'
import { type Host, randomSeed, systemClock } from '../app/host.ts'
import { type Opening, useGame } from '../../composables/useGame.ts'
import type { Store } from '../records/store.ts'
import { createKeyboard } from './keyboard.ts'
import { createListeners } from './listeners.ts'
import { CAN_SUSPEND, ENDING_SIGNALS, type EndingSignal, stopJob } from './signals.ts'
import { fitsIn, sizeOf, SMALLEST_WINDOW } from './size.ts'
import { mount } from './temir.ts'
import { type Streams, Terminal } from './terminal.ts'
import { THEME_NAMES } from './theme-names.ts'

/** Where Esc pauses, a wrong guess is undone by the rest of the arrow. Where it leaves, it has to be sure. */
const ESCAPE_DELAY_MS = { pause: 25, leave: 350 }
/** Time for a signal that came while the job was stopped to reach its listener. */
const SIGNAL_DELAY_MS = 20

export interface TerminalOptions extends Streams {
  store: Store
  withColour: boolean
}

/** How the app came to end. The terminal has been given back by then, and the game saved. */
export type Ending
  = | { by: 'player' }
    | { by: 'signal', signal: EndingSignal }
    | { by: 'error', error: unknown }
    | { by: 'reload' }

/** Runs the app in a terminal: keys go to `useGame`, and Temir's frames to the screen. */
export function runInTerminal({ stdin, stdout, store, withColour }: TerminalOptions, opening: Opening) {
  const terminal = new Terminal({ stdin, stdout }, withColour)
  const listeners = createListeners()
  const size = shallowRef(sizeOf(stdout))
  const host: Host = { clock: systemClock, store, newSeed: randomSeed, themes: THEME_NAMES, fits: board => fitsIn(size.value, board) }
  const scope = effectScope(true)
  const game = scope.run(() => useGame(host, opening))!
  let view: ReturnType<typeof mount> | undefined
  let frame = ''
  let resuming: NodeJS.Timeout | undefined
  let ending: Ending | undefined
  let reopening = async () => opening
  let announceEnding!: (ending: Ending) => void
  const ended = new Promise<Ending>((resolve) => { announceEnding = resolve })

  const keyboard = createKeyboard({
    clock: systemClock,
    escapeDelay: () => game.screen.value === 'playing' ? ESCAPE_DELAY_MS.pause : ESCAPE_DELAY_MS.leave,
    onKey: key => press(game, key),
    onInterrupt: game.quit,
    onSuspend: suspend,
    onBlur: game.blur,
  })

  function onFrame(next: string): void {
    frame = next
    if (game.status.value !== 'exit')
      terminal.draw(frame, size.value)
  }

  function redrawWhole(): void {
    terminal.forget()
    size.value = sizeOf(stdout)
    void nextTick(() => view?.redraw())
  }

  function suspend(): void {
    if (!CAN_SUSPEND || ending)
      return
    game.pause()
    terminal.giveBack()
    stdin.pause()
    // The job may never come back, so the save comes first.
    void game.settled().then(() => {
      if (!ending)
        stopJob(suspend)
      resumeSoon()
    })
  }

  /** `kill %1` wakes the job only to end it, and taking the terminal from the background would stop it again. */
  function resumeSoon(): void {
    clearTimeout(resuming)
    resuming = setTimeout(resume, SIGNAL_DELAY_MS)
  }

  function resume(): void {
    if (ending)
      return
    terminal.take()
    stdin.resume()
    redrawWhole()
    // A stopped job hears of no resize, and Node reads the size only on this signal.
    process.kill(process.pid, 'SIGWINCH')
  }

  /** Every way out comes through here. */
  async function end(how: Ending): Promise<void> {
    if (ending)
      return
    ending = how
    reopening = bookmark(game, store)
    game.quit()
    keyboard.stop()
    terminal.giveBack()
    stdin.pause()
    await game.settled()
    await nextTick()
    if (ending.by === 'player' || ending.by === 'signal')
      await terminal.print(frame)
    view?.unmount()
    scope.stop()
    listeners.removeAll()
    announceEnding(ending)
  }

  const fail = (error: unknown) => void end({ by: 'error', error })

  /** The window was closed. After that, only a signal ends Node cleanly: `process.exit` would abort it. */
  function hangUp(): void {
    const hungUp: Ending = { by: 'signal', signal: 'SIGHUP' }
    void end(hungUp)
    ending = hungUp
  }

  listeners.on(process, 'uncaughtException', fail)
  listeners.on(process, 'unhandledRejection', fail)
  listeners.on(process, 'exit', () => terminal.giveBack())
  for (const signal of ENDING_SIGNALS)
    listeners.on(process, signal, () => void end({ by: 'signal', signal }))
  if (CAN_SUSPEND) {
    listeners.on(process, 'SIGTSTP', suspend)
    listeners.on(process, 'SIGCONT', resumeSoon)
  }
  listeners.on(stdin, 'data', keyboard.read)
  listeners.on(stdin, 'end', hangUp)
  listeners.on(stdin, 'error', hangUp)
  listeners.on(stdout, 'error', hangUp)
  listeners.on(stdout, 'resize', redrawWhole)
  scope.run(() => watch(game.status, status => status === 'exit' && end({ by: 'player' })))

  terminal.take()
  stdin.resume()
  // The first frame waits for the best score and Continue, so that nothing in it jumps.
  game.settled().then(() => {
    view = mount(App, { game, size }, { columns: () => Math.max(size.value.columns, SMALLEST_WINDOW.columns), onFrame, onError: fail })
  }).catch(fail)

  return { ended, stopForReload: () => end({ by: 'reload' }), reopening: () => reopening() }
}

export type RunningApp = ReturnType<typeof runInTerminal>
