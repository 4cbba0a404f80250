import { join } from 'node:path'
import open from 'open'
import { type ExitFacts, exitLines } from '../../app/result/exit-wording.ts'
import { isFinishedDaily, readDailyBest, readSaveStatus, UNKNOWN, withProblem } from '../../app/result/verdict.ts'
import { serve } from '../../browser/window/server/serve.ts'
import { createTabs, type Tabs } from '../../browser/window/server/tabs.ts'
import { createListeners } from '../../terminal/listeners.ts'
import { type Ending, ENDING_SIGNALS } from '../../terminal/signals.ts'
import type { System } from '../system.ts'
import type { Session } from './session.ts'

/** Closes the tabs, and then reads from the store what became of their games. */
async function closeTabs(tabs: Tabs, { store, players }: Session): Promise<ExitFacts> {
  const { played, unsaved, isTabMissing } = await tabs.dismiss()
  const daily = played.findLast(({ record }) => isFinishedDaily(record))
  const dailyBest = daily ? await readDailyBest(store, daily.record).catch(() => null) : null
  const last = played.at(-1)
  if (!last)
    return { verdict: null, dailyBest, unsaved, isTabMissing }
  const status = await readSaveStatus(store, last).catch(() => UNKNOWN)
  const save = withProblem(status, unsaved.find(({ id }) => id === last.id)?.problem)
  return { verdict: { ...last, isAutopilot: false, players, save }, dailyBest, unsaved, isTabMissing }
}

/** Serves the game to the player's browser, until its last tab closes or a signal comes. */
export async function presentInBrowser(system: System, session: Session): Promise<Ending> {
  const { flags, screen, fault } = session
  const tabs = createTabs(session, screen)
  const server = await serve(join(system.distFolder, 'window'), tabs)
  const listeners = createListeners()
  const ended = new Promise<Ending>((resolve) => {
    void tabs.deserted.then(() => resolve({ by: 'player' }))
    void fault.then(error => resolve({ by: 'error', error }))
    for (const signal of ENDING_SIGNALS)
      listeners.on(process, signal, () => resolve({ by: 'signal', signal }))
  })

  system.stdout.write(`Play at ${server.address}\nTo stop, close the tab or press Ctrl-C.\n`)
  // If no browser opens, the player can use the printed address.
  if (flags.open !== false)
    open(server.address).catch(() => {})

  const ending = await ended
  server.close()
  const lines = exitLines(await closeTabs(tabs, session))
  await new Promise(resolve => system.stdout.write(lines.map(line => `${line}\n`).join(''), resolve))
  listeners.removeAll()
  return ending
}
