import isUnicodeSupported from 'is-unicode-supported'
import type { Launch } from '../../composables/launch.ts'
import type { Store } from '../records/store.ts'
import type { Ending } from '../terminal/app.ts'
import { dieOf } from '../terminal/signals.ts'
import { THEME_NAMES, type ThemeName } from '../terminal/theme-names.ts'
import { choosesGame } from './choice.ts'
import type { Flags } from './flags.ts'
import { Refusal } from './refusal.ts'
import { withStore } from './stored.ts'
import type { System } from './system.ts'

function requireTerminal({ stdin, stdout, env }: System): void {
  if (!stdin.isTTY || !stdout.isTTY)
    throw new Refusal(`playing needs a terminal, and standard ${stdin.isTTY ? 'output' : 'input'} is not one.`)
  if (env.TERM === 'dumb')
    throw new Refusal('playing needs a terminal that can move its cursor, and TERM is dumb.')
}

function themeOf(flags: Flags, remembered: string | undefined): ThemeName {
  if (flags.theme || flags.ascii)
    return flags.theme ?? 'ascii'
  const usual = (choosesGame(flags) ? undefined : THEME_NAMES.find(name => name === remembered)) ?? 'emoji'
  // The theme may have been chosen in a better terminal than this one.
  return usual === 'emoji' && !isUnicodeSupported() ? 'ascii' : usual
}

async function presentInTerminal(system: System, flags: Flags, store: Store, launch: Launch): Promise<Ending> {
  requireTerminal(system)
  const preferences = await store.loadPreferences()
  const opening = system.reload?.opening ?? { launch, preferences, theme: themeOf(flags, preferences.theme) }
  const { runInTerminal } = await import('../terminal/app.ts')
  const withColour = flags.color !== false && !system.env.NO_COLOR
  const app = runInTerminal({ stdin: system.stdin, stdout: system.stdout, store, withColour }, opening)
  system.reload?.adopt(app)
  return app.ended
}

/** Shows the app until the player leaves it, opening where `findLaunch` says. */
export async function present(system: System, flags: Flags, findLaunch: (store: Store) => Promise<Launch>): Promise<void> {
  const presentIn = flags.window ? (await import('./window.ts')).presentInWindow : presentInTerminal
  const ending = await withStore(system, async store => presentIn(system, flags, store, await findLaunch(store)))
  if (ending.by === 'error')
    throw ending.error
  if (ending.by === 'signal')
    await dieOf(ending.signal)
}
