// The keys of Home's pages.
import { ENTRIES, type Entry, type EntryName, HOST_KEY, OPTIONS_KEY } from '../home/entries.ts'
import type { GameModel, Setting } from '../model.ts'
import {
  type Control, control, help, leftRight, minor, onScreen, quit, quitOrEscape, unlisted, upDown,
} from './control.ts'

function start(game: GameModel): Control {
  return onScreen(control(['enter'], 'start', () => game.enter('play')))
}

function options(game: GameModel): Control {
  return onScreen(control([OPTIONS_KEY], 'options', () => game.open({ name: 'home', page: 'options' })))
}

function entryControls(game: GameModel, { name }: Entry): Control[] {
  const { modeSetting, cycle } = game.menu
  return name === 'play'
    ? [leftRight('mode', sign => cycle(modeSetting, sign)), start(game), options(game)]
    : [onScreen(control(['enter'], 'open', () => game.enter(name))), unlisted(options(game))]
}

function hostControls(game: GameModel): Control[] {
  return game.frontEnd.canHost ? [control([HOST_KEY], 'host', () => game.enter('host'))] : []
}

function settingControls(game: GameModel, setting: Setting): Control[] {
  const set = leftRight('set', sign => game.menu.cycle(setting, sign))
  const back = onScreen(control(['escape', 'm', 'backspace', 'enter'], 'back', game.goBack))
  const host = game.menu.page === 'versus' ? hostControls(game) : []
  return game.menu.page === 'settings' ? [set, back] : [set, start(game), ...host, back]
}

export function homeControls(game: GameModel): Control[] {
  const { entryAtCursor, settingAtCursor, moveCursor } = game.menu
  const letters = (Object.keys(ENTRIES) as EntryName[])
    // `c` works before the store has answered, when Continue is not listed yet.
    .filter(name => name === 'continue' || game.menu.entries.some(entry => entry.name === name))
    .filter(name => name !== 'host')
    .map(name => control([ENTRIES[name].key], name, () => game.enter(name)))
    .map(letter => letter.id === 'watch' && game.menu.page === 'versus' ? minor(letter) : unlisted(letter))
  return [
    minor(upDown('pick', moveCursor)),
    ...(entryAtCursor ? entryControls(game, entryAtCursor) : []),
    ...(settingAtCursor ? settingControls(game, settingAtCursor) : []),
    ...letters,
    // The key also works where Home has no room for its row.
    ...game.menu.page ? [] : hostControls(game).map(unlisted),
    help(game),
    settingAtCursor ? minor(quit(game)) : quitOrEscape(game),
  ]
}
