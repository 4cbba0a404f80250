import { proxyRefs, type Ref, shallowRef } from 'vue'
import type { Send, ShareOutcome } from '../src/app/platform.ts'
import { type Challenge, isFinishedDaily, readDailyBest, readTries, type Verdict } from '../src/app/result/verdict.ts'
import { screenToRace } from '../src/app/round/start-game.ts'
import { offerFor, type ReadLog } from '../src/app/sharing/file-offer.ts'
import {
  lengthWarning, messageLines, type ShareMessage, shareMessage, withMessage,
} from '../src/app/sharing/message.ts'
import { type Remark, remark } from '../src/app/words.ts'
import { DamagedCodeError, fromCode, NoCodeError } from '../src/records/code/index.ts'
import { type GameRecord, RecordError } from '../src/records/record.ts'
import type { GameCore } from './core.ts'

interface Verdicts {
  verdict: Readonly<Ref<Verdict | null>>
  dailyBest: Readonly<Ref<Challenge | null>>
}

function copiedNotice(message: ShareMessage): Remark {
  const { text, brief } = lengthWarning(message) ?? remark('Paste it to a friend')
  return remark(`Copied. ${text}`, `Copied. ${brief}`)
}

function refusalOf(error: RecordError): Remark {
  if (error instanceof NoCodeError)
    return remark(error.message, 'That text has no code')
  return remark(error.message, error instanceof DamagedCodeError ? 'The code is cut short or changed' : error.message)
}

/** Sends a game to a friend as a message with its code, and opens a code that a friend sent. */
export function useSharing(core: GameCore, { verdict, dailyBest }: Verdicts) {
  const { platform: { store, clock, players, sharing, isBrowser }, screen, notice, open } = core
  const sharedMessages = shallowRef<readonly ShareMessage[]>([])
  const shareOutcome = shallowRef<ShareOutcome | null>(null)
  let withdrawal: AbortSignal | undefined

  async function messageOf(challenge: Promise<Challenge>): Promise<ShareMessage> {
    const message = shareMessage(await challenge, sharing.invite)
    sharedMessages.value = withMessage(sharedMessages.value, message)
    return message
  }

  /** Aborting `signal` removes the outcome from the screen, and keeps a late one from appearing. */
  function share(challenge: Promise<Challenge>, signal: AbortSignal): void {
    withdrawal = signal
    signal.addEventListener('abort', () => { shareOutcome.value = notice.value = null })
    void send(messageOf(challenge))
  }

  /** Call `by` before any `await`: a browser lets a page share or copy only while it handles a tap or a key. */
  async function send(coming: Promise<ShareMessage>, by = sharing.openSheet ?? sharing.copy): Promise<void> {
    const [from, signal] = [screen.value, withdrawal]
    const text = coming.then(message => messageLines(message).join('\n'))
    try {
      const [message, outcome] = await Promise.all([coming, by(text), text])
      if (screen.value !== from || signal?.aborted)
        return
      // Reset it first, so that Vue's watchers also run when the outcome is the same as the last one.
      shareOutcome.value = null
      shareOutcome.value = outcome
      // A browser shows "Copied" on its button instead.
      notice.value = outcome === 'copied' && !isBrowser ? copiedNotice(message) : null
    }
    catch (error) {
      if (screen.value === from)
        notice.value ??= remark(`Not shared: ${(error as Error).message}`)
    }
  }

  /** If the store cannot be read, or lacks a better game, the daily that was just played is still worth sharing. */
  async function bestOfDay(record: GameRecord): Promise<Challenge> {
    // After the window has quit, it can no longer reach the store, so use the best that was read before.
    const best = dailyBest.value ?? await readDailyBest(store, record).catch(() => null)
    return best && best.record.score >= record.score ? best : { record }
  }

  /** The game to share. After a daily it is the day's best, except in a race, where it is the game just played. */
  async function readResult({ id, record, isAutopilot, save }: Verdict): Promise<Challenge> {
    if (isAutopilot || !isFinishedDaily(record))
      return { record, isAutopilot }
    if (!record.ghost)
      return bestOfDay(record)
    const stored = { id: save.name === 'saved' ? save.id : id, record }
    return { record, tries: await readTries(store, stored).catch(() => undefined) }
  }

  function shareResult(by?: Send): void {
    withdrawal = undefined
    if (verdict.value)
      void send(messageOf(readResult(verdict.value)), by)
  }

  function copyMessage(): void {
    if (shareOutcome.value)
      void send(Promise.resolve(sharedMessages.value.at(-1)!), sharing.copy)
    else
      shareResult(sharing.copy)
  }

  function openCode(text: string): void {
    try {
      // Mark it as imported, since a code may be someone else's game.
      open(screenToRace({ ...fromCode(text), imported: true }, clock.date(), players))
    }
    catch (error) {
      if (!(error instanceof RecordError))
        throw error
      notice.value = refusalOf(error)
    }
  }

  const offerFile = (file: Uint8Array, readLog: ReadLog) => offerFor(file, readLog, clock.date(), players)
  return proxyRefs({
    messages: sharedMessages,
    outcome: shareOutcome,
    hasSheet: sharing.openSheet !== undefined,
    share,
    shareResult: () => shareResult(),
    copyMessage,
    openCode,
    offerFile,
  })
}
