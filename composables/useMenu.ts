import { computed, readonly, shallowReactive, shallowRef, watch } from 'vue'
import { BUILT_IN_MAZES, builtInMaze, createSetup, MODE_BLURBS, type ModeName, MODES, type Setup, type SizeName, SIZES, type SpeedName, SPEEDS, utcDay } from '../src/modes/index.ts'
import type { Preferences, StoredGame } from '../src/records/store.ts'
import type { Host } from '../src/app/host.ts'
import type { Queue } from '../src/records/queue.ts'

export type SettingName = keyof Preferences

export interface Setting {
  name: SettingName
  label: string
  value: string
  values: readonly string[]
}

export interface Entry {
  name: 'continue' | 'records' | 'watch'
  label: string
  key: string
}

export const ENTRY_KEYS: Record<Entry['name'], string> = { continue: 'c', records: 'g', watch: 'b' }

const LABELS: Record<SettingName, string> = { mode: 'Mode', maze: 'Maze', size: 'Size', speed: 'Speed', theme: 'Theme' }

/** Home: the choices for a new game, and the entries that lead elsewhere. One cursor runs through both. */
export function useMenu(host: Host, queue: Queue, remembered: Preferences, initialTheme: string) {
  const values: Record<SettingName, readonly string[]> = {
    mode: MODES,
    maze: BUILT_IN_MAZES,
    size: Object.keys(SIZES),
    speed: Object.keys(SPEEDS),
    theme: host.themes,
  }
  const recall = (name: SettingName) => values[name].find(value => value === remembered[name])
  const picked = shallowReactive<Preferences>({})
  const cursor = shallowRef(0)
  const unfinished = shallowRef<StoredGame | null>(null)
  const best = shallowRef<number | null>(null)
  const streak = shallowRef(0)
  const today = shallowRef(utcDay(host.clock.date()))

  const choices = computed<Record<SettingName, string>>(() => ({
    mode: recall('mode') ?? 'classic',
    maze: recall('maze') ?? BUILT_IN_MAZES[0],
    size: [recall('size'), 'standard'].find(size => size && host.fits(SIZES[size as SizeName])) ?? 'small',
    speed: recall('speed') ?? 'normal',
    theme: initialTheme,
    ...picked,
  }))
  const mode = computed(() => choices.value.mode as ModeName)

  const settings = computed<Setting[]>(() => {
    const ofMode: SettingName[] = mode.value === 'daily' ? [] : [mode.value === 'maze' ? 'maze' : 'size', 'speed']
    return (['mode', ...ofMode, 'theme'] as const)
      .filter(name => values[name].length > 0)
      .map(name => ({ name, label: LABELS[name], value: choices.value[name], values: values[name] }))
  })

  const entries = computed<Entry[]>(() => [
    ...(unfinished.value ? [{ name: 'continue', label: `Continue (${unfinished.value.record.score} pts)`, key: ENTRY_KEYS.continue } as const] : []),
    { name: 'records', label: 'Records', key: ENTRY_KEYS.records },
    { name: 'watch', label: 'Watch the autopilot', key: ENTRY_KEYS.watch },
  ])

  function setupFor(seed: string): Setup {
    if (mode.value === 'daily')
      return createSetup({ mode: 'daily', day: today.value, seed })
    const { maze, size, speed } = choices.value
    const board = mode.value === 'maze' ? { maze: builtInMaze(maze)! } : SIZES[size as SizeName]
    return createSetup({ mode: mode.value, ...board, speed: SPEEDS[speed as SpeedName], seed })
  }

  /** The game that the choices describe, all but its seed. */
  const preview = computed(() => setupFor('preview'))

  function newSetup(): Setup {
    today.value = utcDay(host.clock.date())
    return setupFor(host.newSeed())
  }

  function moveCursor(by: number): void {
    const count = settings.value.length + entries.value.length
    cursor.value = (cursor.value + by + count) % count
  }

  function choose(name: SettingName, value: string): void {
    picked[name] = value
    // Preferences that cannot be kept are not worth a message; a game that cannot be gets one.
    queue.add(() => host.store.savePreferences({ ...remembered, ...picked })).catch(() => {})
  }

  function cycle(by: number): void {
    const setting = settings.value.at(cursor.value)
    if (setting)
      choose(setting.name, setting.values.at((setting.values.indexOf(setting.value) + by) % setting.values.length)!)
  }

  async function loadBest(): Promise<void> {
    best.value = (await host.store.best(preview.value))?.record.score ?? null
    streak.value = mode.value === 'daily' ? await host.store.streak(today.value) : 0
  }

  /** Reads the store again, as each game changes it. */
  function refresh(): void {
    cursor.value = 0
    today.value = utcDay(host.clock.date())
    unfinished.value = null
    void queue.add(async () => {
      unfinished.value = await host.store.newestUnfinished()
      await loadBest()
    })
  }

  // Not only keys change the game on offer: the default size follows the window.
  watch((['mode', 'maze', 'size', 'speed'] as const).map(name => () => choices.value[name]), () => void queue.add(loadBest))

  return {
    settings,
    entries,
    cursor: readonly(cursor),
    entryAtCursor: computed<Entry | undefined>(() => entries.value[cursor.value - settings.value.length]),
    theme: computed(() => choices.value.theme),
    blurb: computed(() => MODE_BLURBS[mode.value]),
    preview,
    best: readonly(best),
    streak: readonly(streak),
    newSetup,
    moveCursor,
    choose,
    cycle,
    refresh,
  }
}

export type Menu = ReturnType<typeof useMenu>
