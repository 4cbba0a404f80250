import { computed, shallowReactive, shallowRef, watch } from 'vue'
import type { Host } from '../src/app/host.ts'
import { KEY_SETS } from '../src/app/keys.ts'
import type { Setting } from '../src/app/model.ts'
import { type Choices, detailsOf, gameChoiceOf, gameSettingsOf, gameValuesOf, LABELS } from '../src/app/settings.ts'
import { lacksRoom, type SizeName, SIZES, takes } from '../src/modes/index.ts'
import { Shelf } from '../src/modes/shelf.ts'
import type { MazeFiles, Preferences, SettingName } from '../src/records/store.ts'

export interface UseSettingsOptions {
  host: Host
  preferences: Preferences
  overrides: Preferences
}

/** What is chosen on Home, and remembered. */
export function useSettings({ host, preferences, overrides }: UseSettingsOptions) {
  const picked = shallowReactive<Preferences>({})
  const mazeFiles = shallowRef<MazeFiles | null>(null)
  const shelf = computed(() => new Shelf(mazeFiles.value?.files))

  const values = computed<Record<SettingName, readonly string[]>>(() => ({
    ...gameValuesOf(shelf.value),
    theme: host.themes,
    keys: host.isBrowser ? [] : [...new Set([...Object.keys(KEY_SETS), overrides.keys ?? 'wasd'])],
  }))

  /** A remembered size is ignored if it does not fit the screen. */
  function choiceOf(name: SettingName, usual = values.value[name][0]): string {
    const known = (value: string | undefined) => values.value[name].find(each => each === value)
    const remembered = known(preferences[name])
    const isTooLarge = remembered && Object.hasOwn(SIZES, remembered) && !host.fits(SIZES[remembered as SizeName])
    return known(picked[name]) ?? overrides[name] ?? (isTooLarge ? undefined : remembered) ?? usual
  }

  const choices = computed<Choices>(() => {
    const size = host.fitsWell(SIZES.standard) ? 'standard' : 'small'
    const usual: Preferences = { size, board: size, speed: 'normal', rival: 'normal', keys: 'wasd' }
    const names = Object.keys(LABELS) as SettingName[]
    return Object.fromEntries(names.map(name => [name, choiceOf(name, usual[name])])) as Choices
  })
  const gameChoice = computed(() => gameChoiceOf(choices.value, shelf.value))

  const settings = computed<Setting[]>(() => {
    const names = [...gameSettingsOf(choices.value), 'theme', 'keys'] as const
    return names.filter(name => values.value[name].length > 0).map((name) => {
      // A maze whose file says `edges = open` cannot have solid edges.
      const isFixed = name === 'edges' && gameChoiceOf({ ...choices.value, edges: 'solid' }, shelf.value).maze?.wrap
      const setting = { name, label: LABELS[name], value: choices.value[name], values: values.value[name] }
      const details = detailsOf(name, choices.value.mode)
      return { ...setting, ...(isFixed && { value: 'open', values: ['open'] }), details }
    })
  })

  function choose(name: SettingName, value: string): void {
    // A row with one value is fixed by another choice, as Edges is by an open maze. Other modes share its setting.
    if (settings.value.find(setting => setting.name === name)?.values.length === 1)
      return
    picked[name] = value
    // A failure to save the preferences is not reported. A failure to save a game is.
    host.store.savePreferences({ ...preferences, ...picked }).catch(() => {})
  }

  const offersMazes = computed(() => takes(choices.value.mode, 'maze'))

  function loadMazes(): void {
    if (offersMazes.value)
      host.store.mazes().then((files) => { mazeFiles.value = files }, () => {})
  }

  watch(offersMazes, loadMazes, { flush: 'sync' })

  return {
    settings,
    choices,
    gameChoice,
    /** Why the chosen game cannot start. */
    obstacle: computed(() => lacksRoom(gameChoice.value) ? 'This maze has no room for them all' : null),
    mazeFolder: computed(() => offersMazes.value ? mazeFiles.value?.folder ?? null : null),
    mazeProblems: computed(() => {
      const unparsed = [...shelf.value.problems].map(([name, { line, message }]) => ({ name, line, message }))
      return offersMazes.value ? [...unparsed, ...mazeFiles.value?.problems ?? []] : []
    }),
    choose,
    loadMazes,
  }
}
