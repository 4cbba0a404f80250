import { computed, proxyRefs, shallowRef, triggerRef } from 'vue'
import type { Clock } from '../src/app/host.ts'
import type { Replay, Scene } from '../src/app/model.ts'
import type { ReplayScreen } from '../src/app/screen.ts'
import { Playback } from '../src/records/playback.ts'
import { setupOf } from '../src/records/record.ts'
import { usePace } from './usePace.ts'

const SEEK_SECONDS = 5
const ENDING_SECONDS = 3

export interface UseReplayOptions {
  clock: Clock
  screen: ReplayScreen
}

/** Plays a record back. */
export function useReplay({ clock, screen: { record, tick = 0, isPaused } }: UseReplayOptions): Replay {
  const setup = setupOf(record)
  const playback = new Playback(record)
  const engine = shallowRef(playback.game)
  const isPlaying = shallowRef(false)
  const pace = usePace({ clock, speed: () => playback.game.speed, isRunning: () => isPlaying.value, onFrame })

  const scene = computed<Scene>(() => ({
    setup,
    engine: engine.value,
    ghost: null,
    intervalMs: isPlaying.value ? pace.interval() : null,
  }))

  function onFrame(): void {
    do playback.step()
    while (!playback.done && pace.countTick())
    showMove()
  }

  function showMove(): void {
    engine.value = playback.game
    triggerRef(engine)
    if (playback.done)
      pause()
  }

  function seek(target: number): void {
    playback.seek(target)
    showMove()
  }

  function play(): void {
    if (playback.done)
      seek(0)
    isPlaying.value = true
  }

  function pause(): void {
    isPlaying.value = false
  }

  function stepBy(ticks: number): void {
    pause()
    seek(engine.value.ticks + ticks)
  }

  function skip(sign: 1 | -1): void {
    seek(engine.value.ticks + sign * Math.ceil(SEEK_SECONDS * pace.ticksPerSecond()))
  }

  function playEnding(): void {
    // The speed at the end decides how many ticks the last seconds hold.
    seek(record.ticks)
    seek(record.ticks - Math.ceil(ENDING_SECONDS * engine.value.speed))
    pace.reset()
    play()
  }

  seek(tick)
  if (!isPaused)
    play()
  return proxyRefs({ record, engine, scene, isPlaying, pace, play, pause, seek, stepBy, skip, playEnding })
}
