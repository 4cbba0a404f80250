import { computed, proxyRefs, shallowRef, watch } from 'vue'
import { ENTRY_KEYS } from '../src/app/controls/menus.ts'
import type { Host } from '../src/app/host.ts'
import type { Entry, Menu } from '../src/app/model.ts'
import { type GameSetup, hasMedals, localDay, MODE_TABLE, setupFor, streaksOf, takes } from '../src/modes/index.ts'
import { HUMAN } from '../src/modes/series.ts'
import type { Preferences, StoredGame } from '../src/records/store.ts'
import { useSettings } from './useSettings.ts'
import { useToday } from './useToday.ts'

export interface UseMenuOptions {
  host: Host
  preferences: Preferences
  overrides: Preferences
  isOpen: () => boolean
}

function entry(name: Entry['name'], label: string, brief = label): Entry {
  return { name, label, brief, key: ENTRY_KEYS[name] }
}

function continueEntry({ record: { mode, score, ghost, stage, match } }: StoredGame): Entry {
  if (stage)
    return entry('continue', `Continue stage ${stage.number}`)
  if (match)
    return entry('continue', `Continue ${mode} (${match.wins.join('-')})`, `Continue ${mode}`)
  return entry('continue', `Continue ${ghost ? `${mode} race` : mode} (${score} pts)`, `Continue ${mode}, ${score}`)
}

/** Home's choices and entries. */
export function useMenu({ host, preferences, overrides, isOpen }: UseMenuOptions): Menu {
  const { clock, store } = host
  const cursor = shallowRef(0)
  const unfinished = shallowRef<StoredGame | null>(null)
  const best = shallowRef<number | null>(null)
  const dailyDays = shallowRef<string[] | null>(null)
  const unreadable = shallowRef<string | null>(null)

  const { settings, choices, gameChoice, obstacle, mazeFolder, mazeProblems, choose, loadMazes }
    = useSettings({ host, preferences, overrides })
  const isDaily = computed(() => MODE_TABLE[choices.value.mode].bestPer === 'day')
  // Midnight changes Home only if the daily is selected or today's has been played.
  const today = useToday({ clock, isOpen, matters: day => isDaily.value || Boolean(dailyDays.value?.includes(day)) })
  const preview = computed(() => {
    const mode = obstacle.value ? 'maze' : gameChoice.value.mode
    return setupFor({ ...gameChoice.value, mode, seed: 'preview', day: today.value })
  })

  const isDailyWaiting = computed(() => dailyDays.value?.includes(today.value) === false)
  const entries = computed<Entry[]>(() => [
    unfinished.value ? continueEntry(unfinished.value) : [],
    isDailyWaiting.value ? entry('daily', 'Today\'s daily is waiting', 'The daily is waiting') : [],
    entry('campaign', 'Campaign'),
    takes(choices.value.mode, 'rivals') ? [] : entry('versus', 'Versus'),
    entry('records', 'Records'),
    entry('watch', 'Watch the autopilot'),
  ].flat())

  /** `player` takes every human seat, so the autopilot replaces a friend too. */
  function newSetup({ mode = gameChoice.value.mode, player = HUMAN } = {}): GameSetup | null {
    const seats = gameChoice.value.seats.map(who => who === HUMAN ? player : who)
    const choice = { ...gameChoice.value, mode, seats, seed: host.newSeed(), day: localDay(clock.date()) }
    return obstacle.value && takes(mode, 'maze') ? null : setupFor(choice)
  }

  function moveCursor(by: number): void {
    const count = settings.value.length + entries.value.length
    cursor.value = (cursor.value + by + count) % count
  }

  function cycle(by: number): void {
    const setting = settings.value.at(cursor.value)
    if (setting)
      choose(setting.name, setting.values.at((setting.values.indexOf(setting.value) + by) % setting.values.length)!)
  }

  function read(task: () => Promise<void>): void {
    task().catch((error: Error) => { unreadable.value = `Cannot read the records: ${error.message}` })
  }

  async function readBest(): Promise<number | null> {
    return hasMedals(preview.value.mode) ? (await store.best(preview.value))?.record.score ?? null : null
  }

  function reset(): void {
    cursor.value = 0
    unfinished.value = unreadable.value = null
    loadMazes()
    refresh()
  }

  function refresh(): void {
    read(async () => {
      // Read together, so that Home is redrawn only once.
      const [newest, days, score] = await Promise.all([store.newestUnfinished(), store.dailyDays(), readBest()])
      unfinished.value = newest
      dailyDays.value = days
      best.value = score
      unreadable.value = null
      cursor.value = Math.min(cursor.value, settings.value.length + entries.value.length - 1)
    })
  }

  // The selected game also changes without a key: the default size follows the screen, and the daily the date.
  watch(() => isOpen() && preview.value, (offer, before) => {
    if (offer && before)
      read(async () => { best.value = await readBest() })
  })

  return proxyRefs({
    settings,
    entries,
    cursor,
    entryAtCursor: computed<Entry | undefined>(() => entries.value[cursor.value - settings.value.length]),
    theme: computed(() => choices.value.theme),
    keys: computed(() => choices.value.keys),
    blurb: computed(() => preview.value.caption ?? MODE_TABLE[preview.value.mode].description),
    preview,
    unfinishedId: computed(() => unfinished.value?.id ?? null),
    best,
    streak: computed(() => isDaily.value ? streaksOf(dailyDays.value ?? [], today.value).present : 0),
    problem: computed(() => obstacle.value ?? unreadable.value),
    mazeFolder,
    mazeProblems,
    newSetup,
    moveCursor,
    choose,
    cycle,
    reset,
    refresh,
  })
}
