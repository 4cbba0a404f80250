// The keys of the campaign's map and the help.
import { stageBeside } from '../home/campaign-map.ts'
import type { Campaign, GameModel } from '../model.ts'
import type { HelpScreen } from '../screen.ts'
import { type Control, control, help, home, leftRight, minor, onScreen, quit } from './control.ts'
import { COMMAND_KEYS, type Key, steeringOf } from './keys.ts'

export function campaignControls(game: GameModel, { chosen, newestOpen, choose }: Campaign): Control[] {
  const ways = steeringOf('')
  const move = (key: Key) => choose(stageBeside(chosen, ways.get(key)!.direction))
  return [
    { ...control([...ways.keys()], 'pick', move), name: '↑↓←→' },
    ...(chosen <= newestOpen ? [onScreen(control(['enter', 's'], 'play', () => game.playStage(chosen)))] : []),
    home(game, 'escape'),
    help(game),
    minor(quit(game)),
  ]
}

export function helpControls(game: GameModel, screen: HelpScreen, pageCount: number): Control[] {
  const turn = leftRight('page', sign => game.open({ ...screen, page: (screen.page + sign + pageCount) % pageCount }))
  const back = control(['escape', 'enter', 'm', ...COMMAND_KEYS.help], 'back', game.goBack)
  return [...(pageCount > 1 ? [turn] : []), back, quit(game)]
}
