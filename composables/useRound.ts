import { computed, onScopeDispose, readonly, shallowReadonly, shallowRef, triggerRef } from 'vue'
import { playTurn } from '../src/sim/turn.ts'
import type { Direction } from '../src/engine/types.ts'
import { Playback } from '../src/records/playback.ts'
import type { GameRecord } from '../src/records/record.ts'
import { Recorder } from '../src/records/recorder.ts'
import type { Host } from '../src/app/host.ts'
import type { Plan } from './launch.ts'
import type { Queue } from '../src/records/queue.ts'
import type { Scene } from '../src/app/scene.ts'
import { type Pace, usePace } from './usePace.ts'
import { useSaving } from './useSaving.ts'
import { useTicker } from './useTicker.ts'

/** One game, from its first key to its end: the engine on a clock, with its ghost and its saves. */
export function useRound(host: Host, queue: Queue, plan: Plan, onFinish: () => void) {
  const { clock, store } = host
  const recorder = plan.resume ? Recorder.resume(plan.resume.record) : new Recorder(plan.setup)
  const engine = recorder.game
  const bot = plan.autopilot?.createBot()

  // Shallow, so that Vue never wraps the engine in proxies. `triggerRef` announces each change.
  const game = shallowRef(engine)
  const ghost = shallowRef(plan.ghost ? ghostOf(plan.ghost) : null)
  const best = shallowRef<number | null>(null)
  const streak = shallowRef(0)
  const isStarted = shallowRef(false)
  const isPaused = shallowRef(false)
  const isRunning = computed(() => isStarted.value && !isPaused.value && game.value.status !== 'finished')

  const saving = useSaving(host, queue, plan, recorder)
  const pace: Pace = usePace(clock, () => engine.speed, () => isRunning.value && ticker.start())
  const interval = bot ? pace.interval : () => 1000 / engine.speed
  const ticker = useTicker(bot
    ? { clock, interval, onTick: () => advance(() => pace.runFrame(stepBot)) }
    : { clock, interval, onTick: () => advance(step), shouldHold: isAboutToCrash, onStall: pause })

  const scene = computed<Scene>(() => ({
    game: game.value,
    ghost: ghost.value && engine.ticks <= ghost.value.record.ticks ? ghost.value.game : null,
    intervalMs: isRunning.value ? interval() : null,
  }))

  function ghostOf(record: GameRecord): Playback {
    const playback = new Playback(record)
    playback.seek(engine.ticks)
    return playback
  }

  function isAboutToCrash(): boolean {
    return engine.turnsWaiting === 0 && engine.peek() !== null
  }

  function step(): void {
    recorder.tick()
    ghost.value?.step()
  }

  function stepBot(): boolean {
    playTurn(bot!, engine)
    step()
    if (engine.ticks === plan.autopilot!.maxTicks)
      engine.quit()
    return engine.status !== 'finished'
  }

  function advance(run: () => void): void {
    run()
    triggerRef(game)
    if (engine.status !== 'finished')
      return saving.saveIfDue()
    ticker.stop()
    saving.save()
    void queue.add(loadStreak)
    onFinish()
  }

  function go(): void {
    if (isRunning.value || engine.status === 'finished')
      return
    isStarted.value = true
    isPaused.value = false
    ticker.start()
  }

  function pause(): void {
    if (engine.status === 'finished')
      return
    isPaused.value = true
    ticker.stop()
    saving.save()
  }

  /** Undoes `pause`: a board that was waiting for its first key waits again. */
  function unpause(): void {
    if (isStarted.value)
      go()
    isPaused.value = false
  }

  function steer(direction: Direction): void {
    // After a pause the player goes by the heading on screen, not by a turn from before it.
    if (isPaused.value)
      engine.cancelTurns()
    const isTurn = engine.turn(direction)
    if (isTurn || engine.error?.code === 'same_direction')
      go()
    if (isTurn)
      ticker.release()
  }

  async function loadBest(): Promise<void> {
    const record = (await store.best(plan.setup))?.record
    best.value = record?.score ?? null
    if (record && plan.setup.mode === 'daily')
      ghost.value ??= ghostOf(record)
  }

  async function loadStreak(): Promise<void> {
    if (plan.setup.day !== null && !bot)
      streak.value = await store.streak(plan.setup.day)
  }

  if (bot)
    go()
  else
    void queue.add(loadBest)
  onScopeDispose(saving.save)

  return {
    plan,
    game: shallowReadonly(game),
    ghost: shallowReadonly(ghost),
    scene,
    /** The score to beat, as it stood when this game began. */
    best: readonly(best),
    streak: readonly(streak),
    isStarted: readonly(isStarted),
    isPaused: readonly(isPaused),
    isRunning,
    saving,
    pace,
    go,
    pause,
    unpause,
    steer,
  }
}

export type Round = ReturnType<typeof useRound>
