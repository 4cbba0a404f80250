import { computed, onScopeDispose, proxyRefs, shallowRef, triggerRef } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Round, Saves, Scene } from '../src/app/model.ts'
import type { GameScreen } from '../src/app/screen.ts'
import { uTurn } from '../src/app/u-turn.ts'
import type { Direction } from '../src/engine/types.ts'
import { Playback } from '../src/records/playback.ts'
import type { Queue } from '../src/records/queue.ts'
import { type Run, setupOf } from '../src/records/record.ts'
import { Recorder } from '../src/records/recorder.ts'
import { playTurn } from '../src/sim/turn.ts'
import { usePace } from './usePace.ts'
import { useTicker } from './useTicker.ts'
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
  const recorder = new Recorder(opening)
  const bot = autopilot && host.createBot(autopilot.bot)

  // Shallow, so that Vue never wraps the engine in proxies. `triggerRef` announces each change.
  const engine = shallowRef(recorder.game)
  const ghost = shallowRef(opening.ghost ? playbackOf(opening.ghost) : null)
  const bestAtStart = shallowRef<number | null>(null)
  const isStarted = shallowRef(screen.isStarted ?? Boolean(bot))
  const isPaused = shallowRef(screen.isPaused ?? false)
  const isReverseRefused = shallowRef(false)
  const isRunning = computed(() => isStarted.value && !isPaused.value && !engine.value.result)
  let savedTicks = opening.ticks
  let savedAt = clock.now()

  const record = computed(() => engine.value.ticks === opening.ticks ? opening : recorder.toRecord(clock.date()))
  const { save: saved, verdict, standing, dailyBest, refreshStanding }
    = useVerdict({ store, queue, saves, screen, record })

  const speed = () => engine.value.speed
  const pace = usePace({ clock, speed, onChange: () => isRunning.value && ticker.start() })
  const interval = bot ? pace.interval : () => 1000 / speed()
  const ticker = useTicker(bot
    ? { clock, interval, onTick: () => advance(() => pace.runFrame(stepBot)) }
    : { clock, interval, onTick: () => advance(step), shouldHold: isAboutToCrash, onStall: pause })

  const scene = computed<Scene>(() => ({
    engine: engine.value,
    ghost: ghost.value && engine.value.ticks <= ghost.value.record.ticks ? ghost.value.game : null,
    intervalMs: isRunning.value ? interval() : null,
  }))

  function playbackOf(run: Run): Playback {
    const playback = new Playback({ ...opening, ...run })
    playback.seek(engine.value.ticks)
    return playback
  }

  function isAboutToCrash(): boolean {
    return engine.value.turnsWaiting === 0 && engine.value.peek() !== null
  }

  function step(): void {
    recorder.tick()
    ghost.value?.step()
  }

  function stepBot(): boolean {
    playTurn(bot!, engine.value)
    step()
    if (engine.value.ticks === autopilot!.maxTicks)
      engine.value.quit()
    return !engine.value.result
  }

  function advance(move: () => void): void {
    move()
    triggerRef(engine)
    if (engine.value.result) {
      ticker.stop()
      save()
      refreshStanding()
      onFinish()
    }
    else if (clock.now() - savedAt >= AUTOSAVE_MS) {
      save()
    }
  }

  function save(): void {
    if (bot || engine.value.ticks === savedTicks)
      return saves.retry()
    savedTicks = engine.value.ticks
    savedAt = clock.now()
    saves.keep({ id, record: record.value })
  }

  function go(): void {
    if (isRunning.value || engine.value.result)
      return
    isStarted.value = true
    isPaused.value = isReverseRefused.value = false
    ticker.start()
  }

  function pause(): void {
    if (engine.value.result)
      return
    isPaused.value = true
    ticker.stop()
    save()
  }

  function unpause(): void {
    if (isStarted.value)
      go()
    isPaused.value = false
  }

  function steer(direction: Direction): void {
    // After a pause the player goes by the heading on screen, not by a turn from before it.
    if (isPaused.value)
      engine.value.cancelTurns()
    const isTurn = engine.value.turn(direction) || tryUTurn()
    const isAccepted = isTurn || engine.value.error?.code === 'same_direction'
    isReverseRefused.value = !isAccepted && !isRunning.value
    if (isAccepted)
      go()
    if (isTurn)
      ticker.release()
  }

  /** On a new board the reverse is as good a first key as any. */
  function tryUTurn(): boolean {
    const isNew = engine.value.ticks === 0 && !isRunning.value
    const turns = isNew && engine.value.error?.code === 'reverse' ? uTurn(engine.value) : []
    turns.forEach(turn => engine.value.turn(turn))
    return turns.length > 0
  }

  function bookmark(): GameScreen {
    return {
      ...screen,
      name: engine.value.result ? 'over' : 'playing',
      id: saved.value.id,
      record: record.value,
      isStored: saved.value.isSaved,
      isStarted: isStarted.value,
      isPaused: isPaused.value,
    }
  }

  /** The daily is played against the ghost of the day's best. */
  async function loadBest(): Promise<void> {
    const best = (await store.best(setup, id))?.record
    bestAtStart.value = best?.score ?? null
    if (best && setup.mode === 'daily')
      ghost.value ??= playbackOf(best)
  }

  if (!bot)
    void queue.add(loadBest)
  if (isRunning.value)
    ticker.start()
  if (engine.value.result)
    refreshStanding()
  onScopeDispose(save)

  return proxyRefs({
    setup,
    engine,
    scene,
    isAutopilot: Boolean(bot),
    ghostScore: computed(() => (engine.value.result ? ghost.value?.record : ghost.value?.game)?.score ?? null),
    best: computed(() => standing.value?.otherBest ?? bestAtStart.value),
    isStarted,
    isPaused,
    isRunning,
    isReverseRefused,
    pace,
    verdict,
    dailyBest,
    refreshStanding,
    go,
    pause,
    unpause,
    steer,
    bookmark,
  })
}
