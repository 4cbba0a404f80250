import { join } from 'node:path'
import open from 'open'
import { exportCommand, isFinishedDaily, readDailyBest, shareLine } from '../app/standing.ts'
import { verdictOf } from '../app/verdict.ts'
import { serve } from '../browser/server/serve.ts'
import { createTabs, type Played } from '../browser/server/tabs.ts'
import type { Player } from '../modes/index.ts'
import type { Store } from '../records/store.ts'
import { createListeners } from '../terminal/listeners.ts'
import { type Ending, ENDING_SIGNALS } from '../terminal/signals.ts'
import type { Session } from './session.ts'
import type { System } from './system.ts'

function lastGameLines({ outcomes, isTabMissing }: Played, players: readonly Player[]): string[] {
  if (outcomes.length === 0)
    return []
  const { figures, seed, race, continueCommand } = verdictOf({ ...outcomes.at(-1)!, players })
  const kept = isTabMissing ? 'Kept as far as the tab reported it.' : 'Saved.'
  return [
    `${figures.join(', ')}, seed ${seed}${race ? `: ${race.text}` : ''}`,
    ...(continueCommand ? [`${kept} To go on, run: ${continueCommand}`] : []),
  ]
}

function lossLines({ outcomes, isTabMissing }: Played): string[] {
  const lost = outcomes.filter(({ save }) => save?.problem)
  return [
    ...lost.map(({ save, record }) => `Not saved: ${save!.problem} (a game of ${record.score} points)`),
    ...(isTabMissing ? ['A tab stopped answering. Whatever was played there since is not saved.'] : []),
  ]
}

async function dailyLines({ outcomes }: Played, store: Store): Promise<string[]> {
  const daily = outcomes.findLast(({ record }) => isFinishedDaily(record))
  const best = daily && await readDailyBest(store, daily.record).catch(() => null)
  return best ? [shareLine(best), `For a friend to race: ${exportCommand(best)}`] : []
}

/** Serves the game to the player's browser, until its last tab closes or a signal comes. */
export async function presentInBrowser(system: System, session: Session): Promise<Ending> {
  const { flags, store, screen, players, botFault } = session
  const tabs = createTabs(session, screen)
  const server = await serve(join(system.distFolder, 'page'), tabs)
  const listeners = createListeners()
  const ended = new Promise<Ending>((resolve) => {
    void tabs.deserted.then(() => resolve({ by: 'player' }))
    void botFault.then(error => resolve({ by: 'error', error }))
    for (const signal of ENDING_SIGNALS)
      listeners.on(process, signal, () => resolve({ by: 'signal', signal }))
  })

  system.stdout.write(`Play at ${server.address}\nTo stop, close the tab or press Ctrl-C.\n`)
  // With no browser to be found, the address above is all that the player needs.
  if (flags.open !== false)
    open(server.address).catch(() => {})

  const ending = await ended
  server.close()
  const played = await tabs.dismiss()
  const lines = [...lastGameLines(played, players), ...lossLines(played), ...await dailyLines(played, store)]
  await new Promise(resolve => system.stdout.write(lines.map(line => `${line}\n`).join(''), resolve))
  listeners.removeAll()
  return ending
}
