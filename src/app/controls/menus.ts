// The keys of the campaign's map, Records and the help.
import { HELP_PAGES, PAGES_IN_A_SPREAD } from '../help.ts'
import { COMMAND_KEYS, type Key, steeringOf } from '../keys.ts'
import type { Campaign, GameModel, Records } from '../model.ts'
import type { HelpScreen } from '../screen.ts'
import { stageBeside } from '../stage-map.ts'
import { LOG_TAB } from '../tables.ts'
import {
  type Control, control, help, home, leftRight, minor, type Move, pair, quit, unlisted, upDown,
} from './control.ts'

const PAGE = 10

export function campaignControls(game: GameModel, { chosen, newestOpen, choose }: Campaign): Control[] {
  const ways = steeringOf('')
  const move = (key: Key) => choose(stageBeside(chosen, ways.get(key)!.direction))
  return [
    { ...control([...ways.keys()], 'pick', move), name: '↑↓←→' },
    ...(chosen <= newestOpen ? [control(['enter', 's'], 'play', () => game.playStage(chosen))] : []),
    home(game, 'escape'),
    help(game),
    minor(quit(game)),
  ]
}

export function recordsControls(game: GameModel, records: Records): Control[] {
  const { tab, cursor, chosen, choose, showTab } = records
  const keep = () => { records.isAsking = false }
  if (records.isAsking)
    return [control(['y'], 'yes', game.deleteChosen), control(['n', 'escape'], 'no', keep), unlisted(quit(game))]
  const isOwn = chosen?.game && !chosen.isGhost
  const ofRow = [
    control(['v', 'enter'], 'replay', game.replayChosen),
    control(['r'], 'race', game.raceChosen),
    ...(isOwn && chosen.game!.canContinue ? [control(['c'], 'continue', game.continueChosen)] : []),
    control(COMMAND_KEYS.share, 'share', game.shareChosen),
    control(['x'], 'export', game.exportChosen),
    control(['d', 'delete'], 'delete', () => { records.isAsking = true }),
  ]
  return [
    minor(upDown('pick', sign => choose(cursor + sign))),
    leftRight('page', sign => showTab(tab + sign)),
    unlisted(pair(['pageup'], ['pagedown'], 'PgUp/PgDn', 'scroll', sign => choose(cursor + sign * PAGE))),
    unlisted(pair(['home'], ['end'], 'Home/End', 'jump', sign => choose(sign * Infinity))),
    minor(control(['g'], tab === LOG_TAB ? 'top' : 'log', () => showTab(tab === LOG_TAB ? 0 : LOG_TAB))),
    ...(chosen?.game ? ofRow : []),
    home(game, 'escape'),
    help(game),
    minor(quit(game)),
  ]
}

export function helpControls(game: GameModel, screen: HelpScreen): Control[] {
  const perView = game.isRoomy ? PAGES_IN_A_SPREAD : 1
  const views = Math.ceil(HELP_PAGES.length / perView)
  const turn: Move = (sign) => {
    game.open({ ...screen, page: (Math.floor(screen.page / perView) + sign + views) % views * perView })
  }
  const back = control(['escape', 'enter', 'm', ...COMMAND_KEYS.help], 'back', game.goBack)
  // A browser scrolls through them all.
  return [...(game.isBrowser ? [] : [leftRight('page', turn)]), back, quit(game)]
}
