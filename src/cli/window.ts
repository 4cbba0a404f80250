import { join } from 'node:path'
import open from 'open'
import type { Launch } from '../../composables/launch.ts'
import type { Store } from '../records/store.ts'
import { Recorder } from '../records/recorder.ts'
import type { Ending } from '../terminal/app.ts'
import { createListeners } from '../terminal/listeners.ts'
import { ENDING_SIGNALS } from '../terminal/signals.ts'
import type { Place } from '../browser/protocol.ts'
import { partingLines } from '../browser/server/parting.ts'
import { serve } from '../browser/server/serve.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'

function placeOf(launch: Launch, { level }: Flags): Place {
  if (launch.to !== 'play')
    return launch
  const { setup, resume, keepSeed, ghost, autopilot } = launch.plan
  const { record, receipt } = resume ?? { record: new Recorder(setup).toRecord(new Date()), receipt: null }
  return { to: 'play', record, receipt, keepSeed, ghost, autopilot: autopilot && { level, maxTicks: autopilot.maxTicks } }
}

/** Serves the game to the player's browser, until its last tab closes or a signal comes. */
export async function presentInWindow(system: System, flags: Flags, store: Store, launch: Launch): Promise<Ending> {
  const server = await serve(join(system.distFolder, 'page'), store, placeOf(launch, flags))
  const listeners = createListeners()
  const ended = new Promise<Ending>((resolve) => {
    void server.deserted.then(() => resolve({ by: 'player' }))
    for (const signal of ENDING_SIGNALS)
      listeners.on(process, signal, () => resolve({ by: 'signal', signal }))
  })

  system.stdout.write(`Play at ${server.address}\nTo stop, close the tab or press Ctrl-C.\n`)
  // With no browser to be found, the address above is all that the player needs.
  if (flags.open !== false)
    open(server.address).catch(() => {})

  const ending = await ended
  const parting = partingLines(await server.stop()).map(line => `${line}\n`).join('')
  await new Promise(resolve => system.stdout.write(parting, resolve))
  listeners.removeAll()
  return ending
}
