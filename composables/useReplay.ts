import { computed, proxyRefs, shallowRef, triggerRef } from 'vue'
import type { Replay, Scene } from '../src/app/model.ts'
import type { Clock } from '../src/app/platform.ts'
import type { ReplayScreen } from '../src/app/screen.ts'
import { isLog, openReplay } from '../src/records/game-log.ts'
import { Playback } from '../src/records/playback.ts'
import { usePace } from './usePace.ts'

const SEEK_SECONDS = 5
const ENDING_SECONDS = 3

/** Plays a record or a log back. */
export function useReplay(clock: Clock, { record, tick = 0, isPaused }: ReplayScreen): Replay {
  const playback = openReplay(record)
  const { setup, firstTick, lastTick } = playback
  const ghost = !isLog(record) && record.ghost ? new Playback({ ...record, ...record.ghost }) : null
  const engine = shallowRef(playback.game)
  const isPlaying = shallowRef(false)
  const isStepping = shallowRef(false)
  const pace = usePace({ clock, speed: () => playback.game.speed, isRunning: () => isPlaying.value, onFrame })

  const scene = computed<Scene>(() => ({
    setup,
    engine: engine.value,
    ghost: ghost && engine.value.ticks <= ghost.lastTick ? ghost.game : null,
    intervalMs: isPlaying.value ? pace.interval() : null,
  }))

  function onFrame(): void {
    do playback.step()
    while (!playback.done && pace.countTick())
    showMove()
  }

  function showMove(): void {
    ghost?.seek(playback.game.ticks)
    engine.value = playback.game
    triggerRef(engine)
    if (playback.done)
      pause()
  }

  function seek(target: number): void {
    playback.seek(target)
    isStepping.value = false
    showMove()
  }

  function play(): void {
    if (playback.done)
      seek(firstTick)
    isPlaying.value = true
    isStepping.value = false
  }

  function pause(): void {
    isPlaying.value = false
  }

  function stepBy(ticks: number): void {
    pause()
    seek(engine.value.ticks + ticks)
    isStepping.value = true
  }

  function skip(sign: 1 | -1): void {
    seek(engine.value.ticks + sign * Math.ceil(SEEK_SECONDS * pace.ticksPerSecond()))
  }

  function playEnding(): void {
    // Seek to the end first: the speed there says how many ticks make up the last seconds.
    seek(lastTick)
    seek(lastTick - Math.ceil(ENDING_SECONDS * engine.value.speed))
    pace.reset()
    play()
  }

  seek(tick)
  if (!isPaused && firstTick < lastTick)
    play()
  return proxyRefs({
    record, firstTick, lastTick, engine, scene, isPlaying, isStepping, pace,
    play, pause, seek, stepBy, skip, playEnding,
  })
}
