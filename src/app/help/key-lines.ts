// The keys of the help. They are read from the controls of the screen, so the help lists exactly the keys that work.
import type { Control } from '../controls/control.ts'
import { keySetNames, nameOf } from '../controls/keys.ts'
import type { GameModel } from '../model.ts'
import type { Screen } from '../screen.ts'

export interface KeyLine {
  keys: string
  text: string
}

/** The columns that the names of a control's keys may take. */
export const KEYS_WIDTH = 11

/**
 * The help's text for each control, in 27 columns at most. The key is the control's label, or else its ID. A key such
 * as `records: play` applies only on that screen. A control that is not listed shows its label, such as `quit`.
 */
const MEANINGS: Record<string, string> = {
  'pick': 'move the cursor',
  'home': 'go to Home',
  'back': 'go back',
  'campaign: play': 'play the chosen stage',
  'share': 'share it with a friend',
  // Home
  'mode': 'choose the mode to play',
  'options': 'set the mode\'s options',
  'home: play': 'play the chosen mode',
  'set': 'change the setting',
  'open': 'open the chosen entry',
  'start': 'start the game',
  'continue': 'continue the saved game',
  'daily': 'play today\'s daily',
  'campaign': 'open the campaign',
  'versus': 'set up a match',
  'records': 'open Records',
  'watch': 'watch the autopilot',
  'settings': 'set the theme and the keys',
  'host': 'invite friends to play live',
  // Live play
  'address': 'show another address',
  'name': 'change your name',
  'remove': 'remove a guest',
  'rejoin': 'go back to the lobby',
  'leave': 'leave, and go to Home',
  'lobby': 'take everyone to the lobby',
  // A board
  'go on': 'go on, or pause again',
  'again': 'start a new game',
  'next': 'go on to the next',
  'map': 'go to the campaign\'s map',
  'over: replay': 'replay the last seconds',
  'pace': 'faster, slower',
  'step': 'go by one move',
  'seek': 'five seconds back, forward',
  'rewind': 'jump to the start',
  'end': 'play the last seconds',
  'JSON': 'write the position as JSON',
  // Records
  'page': 'change the page',
  'scroll': 'move by ten rows',
  'jump': 'first row, last row',
  'log': 'go to the Log page',
  'rounds': 'show or hide its rounds',
  'mazes': 'show or hide those mazes',
  'replay': 'replay the game',
  'replay last': 'replay the latest round',
  'race': 'race against it',
  'records: play': 'play this maze or day',
  'practise': 'play that day as practice',
  'export': 'write it to a file',
  'backup': 'write all games to a file',
  'import': 'add the games of a backup',
  'delete': 'delete it, after a question',
}

/** A control such as `←→` has one name for all its keys. For any other, a second key is named if there is room. */
function keysOf({ keys, name }: Control, { frontEnd: { isBrowser } }: GameModel): string {
  // A browser keeps Ctrl-C for copying, unless no other key can quit.
  const both = keys.slice(0, isBrowser && keys[1] === 'ctrl+c' ? 1 : 2).map(nameOf).join(' ')
  return name === nameOf(keys[0]) && both.length < KEYS_WIDTH ? both : name
}

function steeringLines({ round, menu, frontEnd: { isBrowser } }: GameModel): KeyLine[] {
  const { names, steeredSeats: people } = round!
  const lines = people.length > 1
    ? people.map((seat, person) => ({ keys: keySetNames(menu.keys)[person], text: `steer ${names[seat]}` }))
    : [{ keys: 'arrows', text: `steer; so do ${menu.keys} hjkl 8426` }]
  return isBrowser ? [...lines, { keys: 'swipe', text: 'steer on a touch screen' }] : lines
}

export function keyLines(game: GameModel, screen: Screen, controls: Control[]): KeyLine[] {
  return controls.filter(({ id }) => id !== 'help').flatMap((control) => {
    const word = control.label ?? control.id
    const text = MEANINGS[`${screen.name}: ${word}`] ?? MEANINGS[word] ?? word
    return control.id === 'steer' ? steeringLines(game) : { keys: keysOf(control, game), text }
  })
}
