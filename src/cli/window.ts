import { join } from 'node:path'
import open from 'open'
import { exportCommand, isFinishedDaily, readDailyBest, shareLine, verdictOf } from '../app/verdict.ts'
import { serve } from '../browser/server/serve.ts'
import { createTabs, type Played } from '../browser/server/tabs.ts'
import type { Store } from '../records/store.ts'
import { createListeners } from '../terminal/listeners.ts'
import { type Ending, ENDING_SIGNALS } from '../terminal/signals.ts'
import type { Session } from './present.ts'
import type { System } from './system.ts'

function lastGameLines({ outcomes, isTabMissing }: Played): string[] {
  if (outcomes.length === 0)
    return []
  const { score, length, seed, race, continueId } = verdictOf(outcomes.at(-1)!)
  const kept = isTabMissing ? 'Kept as far as the tab reported it.' : 'Saved.'
  return [
    `Score ${score}, length ${length}, seed ${seed}${race ? `: ${race.text}` : ''}`,
    ...(continueId ? [`${kept} To go on, run: temir-sg continue ${continueId}`] : []),
  ]
}

function lossLines({ outcomes, isTabMissing }: Played): string[] {
  const lost = outcomes.map(verdictOf).filter(({ problem }) => problem !== null)
  return [
    ...lost.map(({ problem, score }) => `Not saved: ${problem} (a game of ${score} points)`),
    ...(isTabMissing ? ['A tab stopped answering. Whatever was played there since is not saved.'] : []),
  ]
}

async function dailyLines({ outcomes }: Played, store: Store): Promise<string[]> {
  const daily = outcomes.findLast(({ record }) => isFinishedDaily(record))
  const best = daily && await readDailyBest(store, daily.record).catch(() => null)
  return best ? [shareLine(best), `For a friend to race: ${exportCommand(best)}`] : []
}

/** Serves the game to the player's browser, until its last tab closes or a signal comes. */
export async function presentInBrowser(system: System, { flags, store, screen }: Session): Promise<Ending> {
  const tabs = createTabs(store, screen)
  const server = await serve(join(system.distFolder, 'page'), tabs)
  const listeners = createListeners()
  const ended = new Promise<Ending>((resolve) => {
    void tabs.deserted.then(() => resolve({ by: 'player' }))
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
  const lines = [...lastGameLines(played), ...lossLines(played), ...await dailyLines(played, store)]
  await new Promise(resolve => system.stdout.write(lines.map(line => `${line}\n`).join(''), resolve))
  listeners.removeAll()
  return ending
}
