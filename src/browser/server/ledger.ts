import { randomUUID } from 'node:crypto'
import { checkRecord, RecordError } from '../../records/parse.ts'
import { createQueue } from '../../records/queue.ts'
import type { GameRecord } from '../../records/record.ts'
import type { Receipt, Store } from '../../records/store.ts'
import type { Progress } from '../protocol.ts'

interface Entry {
  record: GameRecord
  receipt: Receipt | null
}

/** A game as its latest save left it. `problem` says why that save failed. */
export interface Outcome extends Entry {
  problem: string | null
}

/**
 * The games that the tabs are playing. Their receipts are kept here, so a tab can save again without
 * waiting for an answer: saves may come twice or out of order, and still make one game.
 */
export function createLedger(store: Store) {
  const entries = new Map<string, Entry>()
  const receipts = new Map<string, Receipt>()
  /** In the order of their latest saves. */
  const outcomes = new Map<string, Outcome>()
  const saves = createQueue()

  /** A revision is a path in the data folder, so the page gets a random name in its place. */
  function conceal<Held extends Receipt>(held: Held | null): Held | null {
    if (held === null)
      return null
    const revision = randomUUID()
    receipts.set(revision, { id: held.id, revision: held.revision })
    return { ...held, revision }
  }

  function begin(key: string, record: GameRecord, concealed: Receipt | null): void {
    entries.set(key, { record, receipt: concealed && (receipts.get(concealed.revision) ?? null) })
  }

  function note(key: string, outcome: Outcome): void {
    outcomes.delete(key)
    outcomes.set(key, outcome)
  }

  async function advance({ key, knownTurns, newTurns, ...figures }: Progress): Promise<Receipt | null> {
    const entry = entries.get(key)
    if (!entry)
      throw new RecordError('The game was never begun.')
    if (figures.ticks <= entry.record.ticks)
      return entry.receipt
    const record = checkRecord({ ...entry.record, ...figures, turns: entry.record.turns.slice(0, knownTurns) + newTurns })
    const receipt = await store.save(record, entry.receipt).catch((error: Error) => {
      note(key, { record, receipt: null, problem: error.message })
      throw error
    })
    entries.set(key, { record, receipt })
    note(key, { record, receipt, problem: null })
    return receipt
  }

  function save(progress: Progress): Promise<Receipt | null> {
    return saves.add(() => advance(progress).then(conceal))
  }

  return { conceal, begin, save, outcomes: () => [...outcomes.values()], settled: saves.settled }
}

export type Ledger = ReturnType<typeof createLedger>
