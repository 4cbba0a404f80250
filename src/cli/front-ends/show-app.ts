import type { Screen } from '../../app/screen.ts'
import { masked } from '../../modes/bot-source.ts'
import type { Preferences, Store } from '../../records/store.ts'
import { dieOf } from '../../terminal/signals.ts'
import { openPlayers } from '../bots/on-screen.ts'
import { withStore } from '../files/find-game.ts'
import { writeJson } from '../files/read-write.ts'
import { type Flags, playersOf } from '../flags/flags.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'
import { withKeyboard } from './controlling-terminal.ts'
import { type LiveServices, type Session, themeOf } from './session.ts'

export function requireTerminal({ stdin, stdout, env }: System): void {
  if (!stdin.isTTY || !stdout.isTTY)
    throw new Refusal(`playing needs a terminal, and standard ${stdin.isTTY ? 'output' : 'input'} is not one.`)
  if (env.TERM === 'dumb')
    throw new Refusal('playing needs a terminal that can move its cursor, and TERM is dumb.')
}

async function overridesOf(system: System, flags: Flags, store: Store): Promise<Preferences> {
  const theme = await themeOf(system, flags, store)
  return { ...(theme && { theme }), ...(flags.keys && { keys: flags.keys }), ...(flags.name && { name: flags.name }) }
}

/** The record keeps `--timeout`, so that `replay --request` can print the request that a server got. */
function withTimeout(screen: Screen, { timeout }: Flags): Screen {
  return screen.name === 'playing' && timeout ? { ...screen, record: { ...screen.record, timeout } } : screen
}

/** Shows the app, starting at the screen that `findScreen` returns, until the player quits. */
export async function present(
  system: System,
  flags: Flags,
  findScreen: (store: Store) => Promise<Screen>,
  live: LiveServices & Partial<Pick<Session, 'fault'>> = {},
) {
  const ending = await withStore(system, async (store) => {
    const screen = withTimeout(await findScreen(store), flags)
    const device = flags.window ? system : withKeyboard(system)
    if (!flags.window)
      requireTerminal(device)
    const timeout = screen.name === 'playing' ? screen.record.timeout : undefined
    const bots = await openPlayers(system, flags, playersOf(flags), timeout)
    // The secrets in URLs stay here: neither front end gets them.
    const players = playersOf(flags).map(masked)
    const { seatBot, fault } = bots
    const overrides = await overridesOf(system, flags, store)
    if (flags.name)
      await store.savePreferences({ name: flags.name }).catch(() => {})
    const session: Session = { flags, store, screen, overrides, players, seatBot, writeJson, fault, ...live }
    const show = flags.window
      ? (await import('./window.ts')).presentInBrowser
      : (await import('./terminal.ts')).presentInTerminal
    return show(device, session).finally(bots.close)
  })
  if (ending.by === 'error')
    throw ending.error
  if (ending.by === 'signal')
    await dieOf(ending.signal)
}
