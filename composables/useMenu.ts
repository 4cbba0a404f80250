import { computed, proxyRefs, type Ref, shallowRef } from 'vue'
import { entriesOf, type EntryName } from '../src/app/home/entries.ts'
import { summaryOf } from '../src/app/home/settings.ts'
import type { LiveRules } from '../src/app/live/rules.ts'
import type { Menu, Setting } from '../src/app/model.ts'
import type { Platform } from '../src/app/platform.ts'
import { type HomeScreen, type Screen, stackOf } from '../src/app/screen.ts'
import { captionOf } from '../src/app/status/header-stats.ts'
import { nextStage, stageSetup } from '../src/modes/campaign/index.ts'
import { type AnyMode, lacksRoom, localDay, type Maze, MODE_TABLE, setupFor } from '../src/modes/index.ts'
import { HUMAN } from '../src/modes/series.ts'
import { setupOf } from '../src/records/record.ts'
import type { Preferences } from '../src/records/store.ts'
import { useHomeFacts } from './useHomeFacts.ts'
import { useSettings } from './useSettings.ts'

/** The modes that have an entry of their own. Play offers the other solo modes. */
const ENTRY_MODES = ['daily', 'versus'] as const

export interface UseMenuOptions {
  platform: Platform
  preferences: Preferences
  overrides: Preferences
  screen: Readonly<Ref<Screen>>
}

function homeOf(screen: Screen) {
  return stackOf(screen).find(layer => layer.name === 'home')
}

function modeOfEntry(name: string | undefined) {
  return ENTRY_MODES.find(mode => mode === name)
}

/** Home: its entries, its pages of settings, and the cursor. */
export function useMenu({ platform, preferences, overrides, screen }: UseMenuOptions) {
  const isOpen = () => screen.value.name === 'home'
  const page = computed(() => homeOf(screen.value)?.page)
  /** The selected entry is kept by name, so that the cursor stays on it when Continue appears above it. */
  const selected = shallowRef<EntryName>('play')
  const settingIndex = shallowRef(0)
  const entryMode = computed(() => modeOfEntry(page.value ?? selected.value))
  let openHome: HomeScreen | undefined

  const {
    choices, rememberedMode, modeSetting, gameSettings, appSettings, mazeFolder, mazeProblems,
    choiceFor, choose, loadMazes,
  } = useSettings({ platform, preferences, overrides, entryMode })

  const offer = computed(() => setupFor({ ...choiceFor(), seed: 'preview' }))
  const facts = useHomeFacts({ platform, isOpen, offer, isDailyShown: () => selected.value === 'daily' })

  const entries = computed(() => entriesOf({
    best: facts.best.value,
    unfinished: facts.unfinished.value?.record ?? null,
    dailyBest: facts.dailyBest.value,
    streak: facts.streak.value,
    stars: facts.stars.value,
    hasSettings: appSettings.value.length > 0,
    liveEntry: platform.joinLobby ? 'rejoin' : platform.openLobby ? 'host' : null,
    isRoomy: platform.isRoomy(),
  }))
  const settings = computed(() => page.value === 'settings' ? appSettings.value : page.value ? gameSettings.value : [])
  const cursor = computed(() => page.value
    ? Math.min(settingIndex.value, settings.value.length - 1)
    : Math.max(0, entries.value.findIndex(({ name }) => name === selected.value)))
  const entryAtCursor = computed(() => page.value ? undefined : entries.value[cursor.value])

  const isCrowded = computed(() => lacksRoom(choiceFor(entryMode.value)))
  const preview = computed(() => {
    const entry = entryAtCursor.value?.name
    if (entry === 'continue' && facts.unfinished.value)
      return setupOf(facts.unfinished.value.record)
    if (entry === 'campaign')
      return stageSetup(facts.stars.value.length > 0 ? nextStage(facts.stars.value) : 1)
    if (!entryMode.value)
      return offer.value
    // A maze with no room for the snakes of a match is shown with one snake.
    const choice = { ...choiceFor(entryMode.value), seed: 'preview', day: facts.today.value }
    return setupFor(isCrowded.value ? { ...choice, mode: 'maze' } : choice)
  })

  /** `player` takes every human seat, so the autopilot replaces a friend too. */
  function newSetup(mode: AnyMode | undefined, player = HUMAN) {
    const choice = choiceFor(mode)
    const seats = choice.seats.map(who => who === HUMAN ? player : who)
    const day = localDay(platform.clock.date())
    return lacksRoom(choice) ? null : setupFor({ ...choice, seats, seed: platform.newSeed(), day })
  }

  function setupToStart() {
    if (page.value && entryMode.value)
      return newSetup(entryMode.value)
    // Replace a remembered daily or versus, so that Home opens on Play from now on.
    if (modeOfEntry(rememberedMode.value))
      choose('mode', choices.value.mode)
    return newSetup(undefined)
  }

  function liveRules(): LiveRules {
    const { mode, cols, rows, maze, speed, wrap } = choiceFor('versus')
    return { mode, cols, rows, maze, speed, wrap, rivals: [] }
  }

  function moveCursor(by: number) {
    const count = page.value ? settings.value.length : entries.value.length
    const index = (cursor.value + by + count) % count
    if (page.value)
      settingIndex.value = index
    else
      selected.value = entries.value[index].name
  }

  function cycle({ name, value, values }: Setting, by: number) {
    choose(name, values[(values.indexOf(value) + by + values.length) % values.length])
  }

  /** Call this after each change of screen. */
  function follow(): void {
    const [home, homeBefore] = [homeOf(screen.value), openHome]
    openHome = home
    if (!home || home === homeBefore)
      return
    settingIndex.value = 0
    if (home.page)
      selected.value = home.page === 'options' ? 'play' : home.page
    if (homeBefore)
      return
    // Version 0.2 had the daily and versus among the modes. If it remembered one, the cursor starts on that entry.
    selected.value = modeOfEntry(rememberedMode.value) ?? 'play'
    loadMazes()
    facts.reset()
  }

  const menu: Menu = proxyRefs({
    page,
    entries,
    modeSetting,
    settings,
    cursor,
    entryAtCursor,
    settingAtCursor: computed(() => settings.value.at(cursor.value)),
    theme: computed(() => choices.value.theme),
    keys: computed(() => choices.value.keys),
    summary: computed(() => summaryOf(offer.value, choices.value)),
    blurb: computed(() => captionOf(preview.value) ?? MODE_TABLE[preview.value.mode].description),
    preview,
    unfinishedId: computed(() => facts.unfinished.value?.id ?? null),
    problem: computed(() => isCrowded.value ? 'This maze has no room for them all' : facts.problem.value),
    mazeFolder,
    mazeProblems,
    setupToStart,
    setupToWatch: () => newSetup(entryMode.value, '3'),
    setupOfMaze: (maze: Maze) => setupFor({ ...choiceFor('maze'), maze, seed: platform.newSeed() }),
    liveRules,
    moveCursor,
    choose,
    cycle,
    refresh: facts.refresh,
  })
  return [menu, follow] as const
}
