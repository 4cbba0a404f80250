// The keys of Records, and of its screen for importing.
import type { GameModel, Records } from '../model.ts'
import type { Row } from '../records/table.ts'
import { LOG_TAB } from '../records/tabs.ts'
import {
  confirmation, type Control, control, help, home, labelled, leftRight, minor, pair, quit, unlisted, upDown,
} from './control.ts'
import { COMMAND_KEYS } from './keys.ts'

const ROWS_TO_SCROLL = 10

/** The terminal's footer is one line, so there these keys are left to the help. The browser has a button for each. */
function rare(game: GameModel, base: Control): Control {
  return game.frontEnd.isBrowser ? base : unlisted(base)
}

function gameControls(game: GameModel, records: Records, row: Row): Control[] {
  const playing = [
    labelled(row.isTotal ? 'replay last' : 'replay', control(['v'], 'replay', records.replayChosen)),
    control(['r'], 'race', records.raceChosen),
    ...row.game?.canContinue ? [control(['c'], 'continue', records.continueChosen)] : [],
  ]
  const ofOneGame = [
    control(COMMAND_KEYS.share, 'share', records.shareChosen),
    rare(game, control(['x'], 'export', records.exportChosen)),
    control(['d', 'delete'], 'delete', () => { records.isAsking = true }),
  ]
  return row.isTotal ? playing : [...playing, ...ofOneGame]
}

/** Enter does the first thing that the row offers: it opens a group, replays a game, or plays a maze or a day. */
function rowControls(game: GameModel, records: Records, row: Row): Control[] {
  const { group, rounds, playable } = row
  const isPractice = playable && 'day' in playable && playable.isPractice
  const [first, ...others] = [
    ...group ? [control([], rounds ? 'rounds' : 'mazes', () => records.toggleGroup(group.id))] : [],
    ...row.game ? gameControls(game, records, row) : [],
    ...playable ? [control(['s'], isPractice ? 'practise' : 'play', records.playChosen)] : [],
  ]
  return [labelled(first.label!, control(['enter', ...first.keys], first.id, first.run)), ...others.map(minor)]
}

export function backupControls({ backups }: GameModel): Control[] {
  return [control(['b'], 'backup', backups.exportAll), control(['i'], 'import', backups.chooseFile)]
}

export function importControls(game: GameModel): Control[] {
  const { paths, cursor, progress, report, moveCursor, importPath, chooseFile } = game.backups
  const leave = (id: string, ...keys: string[]) => [control([...keys, 'escape'], id, game.goBack), minor(quit(game))]
  if (progress !== null)
    return leave('stop')
  if (report)
    return leave('done', 'enter')
  if (game.frontEnd.isBrowser)
    return [control(['enter'], 'choose', chooseFile), ...leave('back')]
  const choosing = [upDown('pick', moveCursor), control(['enter'], 'import', () => importPath(paths[cursor]))]
  return [...paths.length > 0 ? choosing : [], ...leave('back')]
}

export function recordsControls(game: GameModel, records: Records): Control[] {
  const { tab, cursor, chosen, choose, showTab } = records
  const keep = () => { records.isAsking = false }
  const yes = confirmation(control(['y'], 'yes', records.deleteChosen))
  if (records.isAsking)
    return [yes, control(['n', 'escape'], 'no', keep), unlisted(quit(game))]
  return [
    minor(upDown('pick', sign => choose(cursor + sign))),
    leftRight('page', sign => showTab(tab + sign)),
    unlisted(pair(['pageup'], ['pagedown'], 'PgUp PgDn', 'scroll', sign => choose(cursor + sign * ROWS_TO_SCROLL))),
    unlisted(pair(['home'], ['end'], 'Home End', 'jump', sign => choose(sign * Infinity))),
    unlisted(control(['g'], 'log', () => showTab(LOG_TAB))),
    ...chosen ? rowControls(game, records, chosen) : [],
    ...backupControls(game).map(base => rare(game, base)),
    // The Home key jumps to the first row here.
    { ...home(game), keys: ['m', 'escape'] },
    { ...help(game), isMinor: false },
    rare(game, quit(game)),
  ]
}
