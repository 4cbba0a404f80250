import { computed, onScopeDispose, proxyRefs, shallowRef, triggerRef } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Round, Saves, Scene } from '../src/app/model.ts'
import type { GameScreen } from '../src/app/screen.ts'
import { roundAfter } from '../src/app/starts.ts'
import type { SnakeGame } from '../src/engine/game.ts'
import type { Direction } from '../src/engine/types.ts'
import { hasMedals } from '../src/modes/index.ts'
import { HUMAN } from '../src/modes/series.ts'
import { Playback } from '../src/records/playback.ts'
import type { Queue } from '../src/records/queue.ts'
import { type Run, setupOf } from '../src/records/record.ts'
import { Recorder } from '../src/records/recorder.ts'
import { useFlow } from './useFlow.ts'
import { useVerdict } from './useVerdict.ts'

const AUTOSAVE_MS = 3000

export interface UseRoundOptions {
  host: Host
  queue: Queue
  saves: Saves
  screen: GameScreen
  onFinish: () => void
}

/** One game, from its first key to its end: the engine on a clock, with its ghost and its saves. */
export function useRound({ host, queue, saves, screen, onFinish }: UseRoundOptions): Round {
  const { clock, store } = host
  const { id, record: opening, autopilot } = screen
  const setup = setupOf(opening)
  const seats = opening.match?.seats ?? [autopilot?.bot ?? HUMAN]
  const recorder = new Recorder(opening)

  // Shallow, so that Vue never wraps the engine in proxies. `triggerRef` announces each change.
  const engine = shallowRef(recorder.game)
  const isOver = shallowRef(recorder.ending !== null)
  const ghost = shallowRef(opening.ghost ? playbackOf(opening.ghost) : null)
  const nextRound = shallowRef(screen.nextRound ?? null)
  const bestAtStart = shallowRef<number | null>(null)
  let savedTicks = opening.ticks
  let savedAt = clock.now()

  const record = computed(() => engine.value.ticks === opening.ticks ? opening : recorder.toRecord(clock.date()))
  const { save: saved, verdict, standing, dailyBest, refreshStanding }
    = useVerdict({ host, queue, saves, screen, record, nextRound })
  const { interval, ...flow }
    = useFlow({ host, screen, engine: recorder.game, seats, isOver: () => isOver.value, tick, onMove, onPause: save })

  const ghostGame = () => ghost.value?.game as SnakeGame | undefined
  const scene = computed<Scene>(() => ({
    setup,
    engine: engine.value,
    ghost: ghost.value && engine.value.ticks <= ghost.value.record.ticks ? ghostGame()! : null,
    intervalMs: flow.isRunning.value && flow.countdown.value === 0 ? interval() : null,
  }))

  function playbackOf(ghostRun: Run): Playback {
    const playback = new Playback({ ...opening, ...ghostRun })
    playback.seek(engine.value.ticks)
    return playback
  }

  function tick(moves: (Direction | null)[]): void {
    recorder.tick(moves)
    ghost.value?.step()
    if (recorder.game.ticks === autopilot?.maxTicks)
      recorder.stop()
    isOver.value = recorder.ending !== null
  }

  function onMove(): void {
    triggerRef(engine)
    if (isOver.value)
      finish()
    else if (clock.now() - savedAt >= AUTOSAVE_MS)
      save()
  }

  /** The next round is saved at once, so that a match can be continued wherever it was left. */
  function finish(): void {
    save()
    nextRound.value = roundAfter(record.value)
    if (nextRound.value && !autopilot)
      saves.keep(nextRound.value)
    refreshStanding()
    onFinish()
  }

  function save(): void {
    if (autopilot || engine.value.ticks === savedTicks)
      return saves.retry()
    savedTicks = engine.value.ticks
    savedAt = clock.now()
    saves.keep({ id, record: record.value })
  }

  function bookmark(): GameScreen {
    return {
      ...screen,
      name: isOver.value ? 'over' : 'playing',
      id: saved.value.id,
      record: record.value,
      isStored: saved.value.isSaved,
      isStarted: flow.isStarted.value,
      isPaused: flow.isPaused.value,
      nextRound: nextRound.value,
    }
  }

  /** The daily is played against the ghost of the day's best. */
  async function loadBest(): Promise<void> {
    const best = (await store.best(setup, id))?.record
    bestAtStart.value = best?.score ?? null
    if (best && setup.mode === 'daily')
      ghost.value ??= playbackOf(best)
  }

  if (!autopilot && hasMedals(setup.mode))
    void queue.add(loadBest)
  if (isOver.value)
    refreshStanding()
  onScopeDispose(save)

  return proxyRefs({
    ...flow,
    setup,
    record,
    engine,
    seats,
    scene,
    isAutopilot: Boolean(autopilot),
    hasNextRound: computed(() => nextRound.value !== null),
    // The ghost changes in place with the engine, which is read here so that Vue knows.
    ghostScore: computed(() => (engine.value.status === 'finished' ? ghost.value?.record : ghostGame())?.score ?? null),
    best: computed(() => standing.value?.otherBest?.score ?? bestAtStart.value),
    verdict,
    dailyBest,
    refreshStanding,
    bookmark,
  })
}
