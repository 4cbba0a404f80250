import { computed, proxyRefs, shallowReactive, shallowRef, watch } from 'vue'
import { ENTRY_KEYS } from '../src/app/controls.ts'
import type { Host } from '../src/app/host.ts'
import { KEY_SETS } from '../src/app/keys.ts'
import type { Entry, Menu, Setting, SettingName } from '../src/app/model.ts'
import {
  BUILT_IN_MAZES, builtInMaze, createSetup, localDay, MODE_BLURBS, type ModeName, MODES, type Setup, type SizeName,
  SIZES, type SpeedName, SPEEDS,
} from '../src/modes/index.ts'
import type { Queue } from '../src/records/queue.ts'
import type { Preferences, StoredGame } from '../src/records/store.ts'
import { useToday } from './useToday.ts'

export interface UseMenuOptions {
  host: Host
  queue: Queue
  preferences: Preferences
  overrides: Preferences
  isOpen: () => boolean
}

const DETAILS: Partial<Record<SettingName, Setting['details']>> = {
  size: Object.fromEntries(Object.entries(SIZES).map(([name, { cols, rows }]) => [name, `${cols}x${rows}`])),
  keys: KEY_SETS,
}

function entry(name: Entry['name'], label: string, brief = label): Entry {
  return { name, label, brief, key: ENTRY_KEYS[name] }
}

function continueEntry({ record: { mode, score, ghost } }: StoredGame): Entry {
  const kind = ghost ? `${mode} race` : mode
  return entry('continue', `Continue ${kind} (${score} pts)`, `Continue ${mode}, ${score}`)
}

/** Home's choices and entries. */
export function useMenu({ host, queue, preferences, overrides, isOpen }: UseMenuOptions): Menu {
  const { clock, store } = host
  const values: Record<SettingName, readonly string[]> = {
    mode: MODES,
    maze: BUILT_IN_MAZES,
    size: Object.keys(SIZES),
    speed: Object.keys(SPEEDS),
    theme: host.themes,
    keys: host.isBrowser ? [] : [...new Set([...Object.keys(KEY_SETS), overrides.keys ?? 'wasd'])],
  }
  const recall = (name: SettingName) => values[name].find(value => value === preferences[name])
  const picked = shallowReactive<Preferences>({})
  const cursor = shallowRef(0)
  const unfinished = shallowRef<StoredGame | null>(null)
  const best = shallowRef<number | null>(null)
  const streak = shallowRef(0)
  const problem = shallowRef<string | null>(null)

  const choices = computed<Record<SettingName, string>>(() => ({
    mode: recall('mode') ?? 'classic',
    maze: recall('maze') ?? BUILT_IN_MAZES[0],
    size: usualSize(),
    speed: recall('speed') ?? 'normal',
    theme: recall('theme') ?? host.themes[0],
    keys: recall('keys') ?? 'wasd',
    ...overrides,
    ...picked,
  }))

  function usualSize(): string {
    const remembered = recall('size')
    if (remembered && host.fits(SIZES[remembered as SizeName]))
      return remembered
    return host.fitsWell(SIZES.standard) ? 'standard' : 'small'
  }

  const mode = computed(() => choices.value.mode as ModeName)
  const today = useToday({ clock, isWatched: () => isOpen() && mode.value === 'daily' })

  const settings = computed<Setting[]>(() => {
    const ofMode: SettingName[] = mode.value === 'daily' ? [] : [mode.value === 'maze' ? 'maze' : 'size', 'speed']
    return (['mode', ...ofMode, 'theme', 'keys'] as const).filter(name => values[name].length > 0).map(name => ({
      name,
      label: name[0].toUpperCase() + name.slice(1),
      value: choices.value[name],
      values: values[name],
      details: DETAILS[name] ?? {},
    }))
  })

  const entries = computed<Entry[]>(() => [
    ...(unfinished.value ? [continueEntry(unfinished.value)] : []),
    entry('records', 'Records'),
    entry('watch', 'Watch the autopilot'),
  ])

  function setupFor(seed: string, day: string): Setup {
    const { maze, size, speed } = choices.value
    const board = mode.value === 'maze' ? { maze: builtInMaze(maze)! } : SIZES[size as SizeName]
    return createSetup({ mode: mode.value, ...board, speed: SPEEDS[speed as SpeedName], seed, day })
  }

  const preview = computed(() => setupFor('preview', today.value))

  function moveCursor(by: number): void {
    const count = settings.value.length + entries.value.length
    cursor.value = (cursor.value + by + count) % count
  }

  function choose(name: SettingName, value: string): void {
    picked[name] = value
    // Preferences that cannot be kept are not worth a message; a game that cannot be gets one.
    void queue.add(() => store.savePreferences({ ...preferences, ...picked }))
  }

  function cycle(by: number): void {
    const setting = settings.value.at(cursor.value)
    if (setting)
      choose(setting.name, setting.values.at((setting.values.indexOf(setting.value) + by) % setting.values.length)!)
  }

  function read(task: () => Promise<void>): void {
    queue.add(task).catch((error: Error) => { problem.value = `Cannot read the records: ${error.message}` })
  }

  async function loadBest(): Promise<void> {
    best.value = (await store.best(preview.value))?.record.score ?? null
    streak.value = mode.value === 'daily' ? await store.streak(today.value) : 0
  }

  function refresh(): void {
    cursor.value = 0
    unfinished.value = problem.value = null
    read(async () => {
      unfinished.value = await store.newestUnfinished()
      await loadBest()
    })
  }

  // Not only keys change the game on offer: the default size follows the screen, and the daily the date.
  const offer = (['mode', 'maze', 'size', 'speed'] as const).map(name => () => choices.value[name])
  watch([...offer, today], () => read(loadBest))

  return proxyRefs({
    settings,
    entries,
    cursor,
    entryAtCursor: computed<Entry | undefined>(() => entries.value[cursor.value - settings.value.length]),
    theme: computed(() => choices.value.theme),
    keys: computed(() => choices.value.keys),
    blurb: computed(() => MODE_BLURBS[mode.value]),
    preview,
    unfinishedId: computed(() => unfinished.value?.id ?? null),
    best,
    streak,
    problem,
    newSetup: () => setupFor(host.newSeed(), localDay(clock.date())),
    moveCursor,
    choose,
    cycle,
    refresh,
  })
}
