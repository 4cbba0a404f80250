// The help. It explains the screen that it was opened from, and nothing else.
import { stageSetup } from '../../modes/campaign/index.ts'
import { type GameSetup, type Medal, medalScores, MODE_TABLE, topScore } from '../../modes/index.ts'
import { canEndEarly } from '../../modes/series.ts'
import { ticksForTwoStars } from '../../records/record.ts'
import type { Control } from '../controls/control.ts'
import type { GameModel, Menu, Round } from '../model.ts'
import { TABS } from '../records/tabs.ts'
import { YOU } from '../round/seats.ts'
import type { Screen } from '../screen.ts'
import { IS_WINDOWS } from '../sharing/shell-quote.ts'
import { goalOf, starsText } from '../words.ts'
import { keyLines } from './key-lines.ts'

/** The smallest screen has room for a title and this many lines of 38 columns. */
const LINES_ON_A_PAGE = 9

export type Thing = 'head' | 'rival' | 'food' | 'bonus' | 'wall' | 'hazard' | 'ghost' | 'ghostFood'

/** A line of text. It may explain keys, a thing on the board or a medal, which is then drawn before it. */
export interface HelpLine {
  text: string
  keys?: string
  thing?: Thing
  /** The digit that the food shows in its picture. */
  digit?: number
  medal?: Medal
}

export interface HelpSection {
  title: string
  lines: HelpLine[]
  /** The lines are sentences, which the browser joins into a paragraph. */
  isProse?: boolean
}

function prose(title: string, lines: string[]): HelpSection {
  return { title, lines: lines.map(text => ({ text })), isProse: true }
}

const HOME = prose('Home', [
  'Choose what to play here. Your',
  'settings are remembered, and every',
  'game is saved as you play it.',
])
const LOBBY = prose('Live play', [
  'Friends on the host\'s network join by',
  'the link, in a browser or a terminal.',
  'Eight snakes can play, and rivals take',
  'the free seats. Any player can pause.',
  'Someone who joins late watches, and',
  'plays in the next match.',
])
const CAMPAIGN = prose('The campaign', [
  'Clear a stage to open the next one.',
  'The fewer moves you take, the more',
  'stars you earn. A move is one step of',
  'the snake. There is no time limit.',
])

function starsSection({ stage, options }: GameSetup): HelpSection {
  const needs = [goalOf(options), `within ${ticksForTwoStars(stage!)} moves`, `within the par, ${stage!.par} moves`]
  return {
    title: `Stars of stage ${stage!.number}`,
    lines: needs.map((need, index) => ({ text: `${starsText(index + 1)} ${need}` })),
  }
}

function prizesSection(setup: GameSetup): HelpSection {
  if (setup.stage)
    return starsSection(setup)
  if (setup.match) {
    const endsEarly = canEndEarly(setup.options, setup.match.seats)
    const early = endsEarly ? ['Once no person is left, the largest', 'snake wins it.'] : []
    return prose('Winning', ['The last one alive wins the round.', ...early, 'Three rounds win the match.'])
  }
  const inReach = medalScores(setup.mode).filter(({ score }) => score <= topScore(setup))
  return { title: 'Medals', lines: inReach.map(({ medal, score }) => ({ medal, text: `${medal} at ${score}` })) }
}

function thingsSection({ setup, seats, names, isAutopilot, ghostScore }: Round): HelpSection {
  const { digits, bonus, walls, hazardDamage, alwaysGrow } = setup.options
  const [first, second] = names.map(name => name === YOU ? 'your snake' : name)
  const hasGhost = ghostScore !== null
  const texts: Record<Thing, string | null> = {
    head: isAutopilot && !setup.match ? 'the autopilot' : first,
    rival: seats.length > 2 ? `${second}; the others differ` : second,
    food: alwaysGrow ? null : `food${digits ? ', worth its digit' : ''}`,
    bonus: bonus ? 'a bonus, worth less each move' : null,
    wall: walls?.length ? 'a wall' : null,
    hazard: hazardDamage ? `a hazard, which costs ${hazardDamage} health` : null,
    ghost: hasGhost ? 'the ghost, which is harmless' : null,
    ghostFood: hasGhost ? 'its food, which you cannot eat' : null,
  }
  const lines = Object.entries(texts).flatMap(([thing, text]) => {
    return text ? { thing: thing as Thing, text, ...digits && { digit: 7 } } : []
  })
  return { title: 'On the board', lines }
}

function rulesSection(setup: GameSetup): HelpSection {
  const title = `Rules of ${setup.stage ? `stage ${setup.stage.number}` : setup.mode}`
  return prose(title, MODE_TABLE[setup.mode].rules(setup))
}

/** On the Versus page, the rules of the chosen mode as one paragraph. */
export function versusRules({ page, preview }: Menu): string | null {
  return page === 'versus' && preview.match ? MODE_TABLE[preview.mode].rules(preview).join(' ') : null
}

function aboutScreen({ menu, round, campaign, records }: GameModel, { name }: Screen): HelpSection[] {
  switch (name) {
    case 'home': return [versusRules(menu) ? rulesSection(menu.preview) : HOME]
    case 'lobby': return [LOBBY]
    case 'campaign': return [CAMPAIGN, starsSection(stageSetup(campaign!.chosen))]
    case 'records': return [prose(`Records: ${TABS[records!.tab].name}`, TABS[records!.tab].about)]
    case 'playing':
    case 'over': return [rulesSection(round!.setup), prizesSection(round!.setup), thingsSection(round!)]
    default: return []
  }
}

/** The keys that the terminal or the browser handles itself, so that no control lists them. */
function platformLines({ frontEnd: { isBrowser } }: GameModel, { name }: Screen): HelpLine[] {
  if (name === 'home')
    return [{ keys: 'paste', text: 'race a friend\'s code' }]
  const canSuspend = !isBrowser && !IS_WINDOWS
  return name === 'playing' && canSuspend ? [{ keys: 'Ctrl-Z', text: 'pause, and go to the shell' }] : []
}

function cutIntoPages(section: HelpSection): HelpSection[][] {
  const count = Math.ceil(section.lines.length / LINES_ON_A_PAGE)
  const length = Math.ceil(section.lines.length / count)
  return Array.from({ length: count }, (_, page) => {
    return [{ ...section, lines: section.lines.slice(page * length, (page + 1) * length) }]
  })
}

/** The help for a screen and its controls, as pages of sections. Where there is room, one page has them all. */
export function helpPages(game: GameModel, screen: Screen, controls: Control[]): HelpSection[][] {
  const keys = { title: 'Keys', lines: [...keyLines(game, screen, controls), ...platformLines(game, screen)] }
  const sections = [...aboutScreen(game, screen), keys]
  return game.frontEnd.isRoomy || game.frontEnd.isBrowser ? [sections] : sections.flatMap(cutIntoPages)
}
