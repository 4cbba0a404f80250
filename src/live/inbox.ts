// Turns the host's messages into events for a guest's app. The host is not trusted, so each record is checked.
import { HUMAN } from '../modes/series.ts'
import { yieldIfBusy } from '../records/event-loop.ts'
import { checkRecordAsync } from '../records/parse.ts'
import { createQueue } from '../records/queue.ts'
import { type GameRecord, RecordError } from '../records/record.ts'
import { seenFrom } from '../records/recorder.ts'
import type { HostEvent } from './connections.ts'
import type { RoundMessage } from './protocol.ts'

/** Over 100 minutes at the normal speed. Opening a round plays it again, and keys must wait for that. */
const MAX_TICKS = 50_000

type Incoming = RoundMessage | Exclude<HostEvent, { record: GameRecord }>

/** Gives `null` unless the record is a live round that plays out as it claims. */
async function readRound({ record: unchecked, seat }: RoundMessage, signal: AbortSignal): Promise<GameRecord | null> {
  try {
    const record = await checkRecordAsync(unchecked, MAX_TICKS, signal)
    const isOwnSeatValid = seat === null || record.match?.seats[seat] === HUMAN
    return record.match?.live && isOwnSeatValid ? seenFrom(record, seat) : null
  }
  catch (error) {
    if (error instanceof RecordError || signal.aborted)
      return null
    throw error
  }
}

/** Checking a long round takes a while, so later messages wait for it. `onInvalid` is called if a check fails. */
export function createInbox(onEvent: (event: HostEvent) => void, onInvalid: () => void) {
  const queue = createQueue()
  const closing = new AbortController()
  const { signal } = closing

  async function passOn(message: Incoming): Promise<void> {
    await yieldIfBusy()
    if (signal.aborted)
      return
    if (!('record' in message))
      return onEvent(message)
    const record = await readRound(message, signal)
    if (!signal.aborted)
      return record ? onEvent({ ...message, record }) : onInvalid()
  }

  // The queue would swallow an error, which can only be a bug of ours. `then` lets it surface.
  return { add: (message: Incoming) => void queue.add(() => passOn(message)).then(), close: () => closing.abort() }
}
