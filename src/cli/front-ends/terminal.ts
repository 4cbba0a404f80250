import { effectScope, h, watch } from 'vue'
import App from '../../../components/App.vue'
import { useLobby } from '../../../composables/live/useLobby.ts'
import { useGame } from '../../../composables/useGame.ts'
import { isEscapeHarmless, press } from '../../app/controls/index.ts'
import { typeName } from '../../app/controls/live.ts'
import { createTyping } from '../../app/controls/typed-or-pasted.ts'
import { allowsEmoji, type Platform, systemClock, THEME_NAMES } from '../../app/platform.ts'
import { lengthWarning, messageLines, raceCommand } from '../../app/sharing/message.ts'
import { randomSeed } from '../../records/id.ts'
import { createRunner, useTerminal } from '../../terminal/index.ts'
import type { Ending } from '../../terminal/signals.ts'
import { fitsIn, isRoomy } from '../../terminal-layout/room.ts'
import { localFiles } from '../files/local-files.ts'
import type { System } from '../system.ts'
import { type Session, smallestScaleOf } from './session.ts'

/** Joins the game, its screens and the terminal, until the player leaves. */
export async function presentInTerminal(system: System, session: Session): Promise<Ending> {
  const { flags, screen, overrides, fault, ...services } = session
  const { dev } = system
  const terminal = createRunner(system, { withColour: flags.color !== false })
  const smallestScale = smallestScaleOf(system, flags)
  const platform: Platform = {
    openLobby: async () => (await import('./lobby-server.ts')).openLobby(system, flags),
    ...services,
    clock: systemClock,
    newSeed: randomSeed,
    localFiles,
    sharing: {
      invite: raceCommand,
      async copy(message) {
        const text = await message
        terminal.copy(text)
        // It needs node:child_process, which would slow down every start.
        const { copyToSystem } = await import('./clipboard.ts')
        return await copyToSystem(text, system.env) ? 'copied' : 'refused'
      },
    },
    themes: THEME_NAMES,
    fits: board => fitsIn(terminal.size.value, board, smallestScale),
    fitsWell: board => fitsIn(terminal.size.value, board, 'cells'),
    isRoomy: () => isRoomy(terminal.size.value),
    isBrowser: false,
  }
  const preferences = await platform.store.loadPreferences()
  const scope = effectScope()
  const game = scope.run(() => useGame({ platform, screen, preferences, overrides, useLobby, ...dev?.bookmark }))!

  async function onLeave(): Promise<void> {
    const leftAt = game.bookmark()
    if (game.status !== 'exit')
      game.quit()
    await game.settled()
    if (dev)
      dev.bookmark = { screen: leftAt, unsaved: game.saves.unsaved }
  }

  function showMessage(): void {
    const message = game.sharing.messages.at(-1)!
    const advice = ['Select the message above and copy it.', lengthWarning(message)?.text ?? [], 'Enter back   q quit']
    terminal.plain.show([...messageLines(message, allowsEmoji(game.menu.theme)), '', ...advice.flat()].join('\n'))
  }

  function pressOnMessage(key: string): void {
    if (key === 'q')
      game.quit()
    else if (key === 'enter' || key === 'escape')
      terminal.plain.hide()
  }

  function setup() {
    const { leave } = useTerminal({
      ...createTyping(game, platform.clock, ({ typed, name, text = '' }) => {
        return terminal.plain.isShown() ? pressOnMessage(name) : typeName(game, text) || press(game, typed, name)
      }),
      onFocus: game.saves.refresh,
      onBlur: () => game.pause('blur'),
      onSuspend() {
        game.pause('suspend')
        return game.settled()
      },
      onLeave,
      isEscapeHarmless: () => isEscapeHarmless(game),
    })
    watch(() => game.status, status => status === 'exit' && leave())
    // The host of a live match may start a round while a guest is copying a message.
    watch(() => game.status, status => status === 'playing' && terminal.plain.isShown() && terminal.plain.hide())
    watch(() => game.sharing.outcome, outcome => outcome === 'refused' && showMessage(), { flush: 'sync' })
    return () => h(App, { game, smallestScale })
  }

  // The first frame waits for the best score and Continue, so that nothing in it jumps.
  await game.settled()
  void fault.then(error => terminal.end({ by: 'error', error }))
  dev?.onStart(() => terminal.end({ by: 'reload' }))
  return terminal.run({ setup }).finally(() => scope.stop())
}
