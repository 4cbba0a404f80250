import { computed, type Ref, shallowReactive, shallowRef, watch } from 'vue'
import { KEY_SETS } from '../src/app/controls/keys.ts'
import {
  type Choices, detailsOf, gameChoiceOf, gameSettingsOf, gameValuesOf, LABELS, sidesOf, withMode,
} from '../src/app/home/settings.ts'
import type { Setting } from '../src/app/model.ts'
import type { Platform } from '../src/app/platform.ts'
import { type AnyMode, SIZES, takes } from '../src/modes/index.ts'
import { Shelf } from '../src/modes/shelf.ts'
import type { MazeFiles, Preferences, SettingName } from '../src/records/store.ts'

const APP_SETTINGS = ['theme', 'keys'] as const

export interface UseSettingsOptions {
  platform: Platform
  preferences: Preferences
  overrides: Preferences
  /** The mode of the selected entry, if that is not Play's mode. */
  entryMode: Readonly<Ref<AnyMode | undefined>>
}

/** The choices that are made on Home. They are saved as the preferences. */
export function useSettings({ platform, preferences, overrides, entryMode }: UseSettingsOptions) {
  const picked = shallowReactive<Preferences>({})
  /** The choices that are not saved yet. If a save fails, they are included in the next one. */
  let unsaved: Preferences = {}
  const mazeFiles = shallowRef<MazeFiles | null>(null)
  const shelf = computed(() => new Shelf(mazeFiles.value?.files))

  const values = computed<Record<SettingName, readonly string[]>>(() => ({
    ...gameValuesOf(shelf.value),
    theme: platform.themes,
    keys: platform.isBrowser ? [] : [...new Set([...Object.keys(KEY_SETS), overrides.keys ?? 'wasd'])],
  }))

  /** A remembered size is ignored if it does not fit the screen. */
  function choiceOf(name: SettingName, usual = values.value[name][0]) {
    const known = (value: string | undefined) => values.value[name].find(each => each === value)
    const remembered = known(preferences[name])
    const sides = remembered && sidesOf(remembered)
    const isTooLarge = sides && !platform.fits(sides)
    return known(picked[name]) ?? overrides[name] ?? (isTooLarge ? undefined : remembered) ?? usual
  }

  const choices = computed<Choices>(() => {
    const size = platform.fitsWell(SIZES.standard) ? 'standard' : 'small'
    const usual: Preferences = { size, board: size, square: '11x11', speed: 'normal', rival: 'normal', keys: 'wasd' }
    const names = Object.keys(LABELS) as SettingName[]
    return Object.fromEntries(names.map(name => [name, choiceOf(name, usual[name])])) as Choices
  })
  const shownChoices = computed(() => withMode(choices.value, entryMode.value ?? choices.value.mode))

  function settingOf(name: SettingName): Setting {
    const shown = shownChoices.value
    // A maze whose file says `edges = open` cannot have solid edges.
    const isFixed = name === 'edges' && gameChoiceOf({ ...shown, edges: 'solid' }, shelf.value).maze?.wrap
    const setting = { name, label: LABELS[name], value: choices.value[name], values: values.value[name] }
    return { ...setting, ...(isFixed && { value: 'open', values: ['open'] }), details: detailsOf(name) }
  }

  function choose(name: SettingName, value: string) {
    // Do not save a setting that has only one value here, such as Edges in an open maze: other modes use it too.
    if (settingOf(name).values.length === 1)
      return
    picked[name] = value
    const changes = { ...unsaved, [name]: value }
    unsaved = changes
    // A failure to save the preferences is not reported. A failure to save a game is.
    platform.store.savePreferences(changes).then(() => { unsaved = unsaved === changes ? {} : unsaved }, () => {})
  }

  const offersMazes = computed(() => takes(shownChoices.value.mode, 'maze'))
  const mazeFolder = computed(() => offersMazes.value ? mazeFiles.value?.folder ?? null : null)

  function loadMazes() {
    if (offersMazes.value || takes(choices.value.mode, 'maze'))
      platform.store.mazes().then((files) => { mazeFiles.value = files }, () => {})
  }

  watch(offersMazes, loadMazes, { flush: 'sync' })

  return {
    choices,
    /** The mode in the preferences, even if Play does not offer it. */
    rememberedMode: computed(() => picked.mode ?? preferences.mode),
    modeSetting: computed(() => settingOf('mode')),
    gameSettings: computed(() => gameSettingsOf(shownChoices.value).map(settingOf)),
    appSettings: computed(() => APP_SETTINGS.map(settingOf).filter(setting => setting.values.length > 0)),
    mazeFolder,
    /** Without a folder, the player can neither mend nor delete a bad maze, so it is only left out. */
    mazeProblems: computed(() => {
      const unparsed = [...shelf.value.problems].map(([name, { line, message }]) => ({ name, line, message }))
      return mazeFolder.value ? [...unparsed, ...mazeFiles.value!.problems] : []
    }),
    /** The game that the choices describe in a mode, by default Play's. */
    choiceFor: (mode = choices.value.mode) => gameChoiceOf(withMode(choices.value, mode), shelf.value),
    choose,
    loadMazes,
  }
}
