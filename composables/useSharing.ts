import { shallowRef, watch } from 'vue'
import { messageLines, type ShareMessage, shareMessage, withMessage } from '../src/app/challenge.ts'
import type { ShareOutcome } from '../src/app/host.ts'
import { offerFor, type ReadLog } from '../src/app/imports.ts'
import { screenToRace } from '../src/app/starts.ts'
import { type Challenge, isFinishedDaily, readDailyBest, readTries } from '../src/app/verdict.ts'
import { type Remark, remark } from '../src/app/words.ts'
import { DamagedCodeError, fromCode, NoCodeError } from '../src/records/code/index.ts'
import { type GameRecord, RecordError } from '../src/records/record.ts'
import type { GameCore } from './core.ts'
import type { useVerdict } from './useVerdict.ts'

type Verdicts = ReturnType<typeof useVerdict>

const NOTICES: Record<ShareOutcome, Remark | null> = {
  copied: remark('Copied. Paste it to a friend'),
  offered: remark('Offered to the clipboard, and printed when you quit', 'Paste it, or quit to see it printed'),
  handedOver: null,
  refused: null,
}

function refusalOf(error: RecordError): Remark {
  if (error instanceof NoCodeError)
    return remark(error.message, 'That text has no code')
  return remark(error.message, error instanceof DamagedCodeError ? 'The code is cut short or changed' : error.message)
}

/** Sends a game to a friend as a message with its code, and opens a code that a friend sent. */
export function useSharing({ host, screen, notice, open }: GameCore, { verdict, dailyBest }: Verdicts) {
  const { store, clock, players, sharing } = host
  const sharedMessages = shallowRef<readonly ShareMessage[]>([])
  const shareOutcome = shallowRef<ShareOutcome | null>(null)
  watch(screen, () => { shareOutcome.value = null }, { flush: 'sync' })

  async function send(challenge: Challenge | Promise<Challenge>): Promise<void> {
    const from = screen.value
    try {
      const message = shareMessage(await challenge, sharing.invite)
      sharedMessages.value = withMessage(sharedMessages.value, message)
      const outcome = await sharing.send(messageLines(message).join('\n'))
      if (screen.value !== from)
        return
      shareOutcome.value = outcome
      // On a result card, the button itself says that the message was copied.
      notice.value = outcome === 'copied' && from.name !== 'records' ? null : NOTICES[outcome]
    }
    catch (error) {
      notice.value = remark(`Not shared: ${(error as Error).message}`)
    }
  }

  /** If the store cannot be read, or lacks a better game, the daily that was just played is still worth sharing. */
  async function bestOfDay(record: GameRecord): Promise<Challenge> {
    // At the exit of the window, the store is out of reach.
    const best = dailyBest.value ?? await readDailyBest(store, record).catch(() => null)
    return best && best.record.score >= record.score ? best : { record }
  }

  function shareResult(): void {
    if (!verdict.value)
      return
    const { record, isAutopilot } = verdict.value
    void send(!isAutopilot && isFinishedDaily(record) ? bestOfDay(record) : { record, isAutopilot })
  }

  function shareStored(record: GameRecord, id: string): void {
    void send(readTries(store, { id, record }).then(tries => ({ record, tries })))
  }

  function openCode(text: string): void {
    try {
      // Like a file, a code may be anybody's game.
      open(screenToRace({ ...fromCode(text), imported: true }, clock.date(), players))
    }
    catch (error) {
      if (!(error instanceof RecordError))
        throw error
      notice.value = refusalOf(error)
    }
  }

  const offerFile = (file: Uint8Array, readLog: ReadLog) => offerFor(file, readLog, clock.date(), players)
  return { sharedMessages, shareOutcome, shareResult, shareStored, openCode, offerFile }
}
