// The flags of each command, as Commander's options.
import { Option } from 'commander'
import { MAX_PLAYER_NAME, tidyName } from '../../app/live/names.ts'
import { THEME_NAMES } from '../../app/platform.ts'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../engine/match/options.ts'
import { MAX_SIDE, MIN_SIDE } from '../../engine/options.ts'
import { DEFAULT_PORT } from '../../live/link.ts'
import { STAGE_COUNT } from '../../modes/campaign/index.ts'
import { ALL_MODES, type AnyMode, BUILT_IN_MAZES, MATCH_MODES, type Player, SIZES } from '../../modes/index.ts'
import { MAX_TIMEOUT_MS } from '../../records/record.ts'
import { Refusal } from '../refusal.ts'
import { readBot, readRival } from './bot-flags.ts'
import { checked, DAY, KEYS, LEVEL, listOf, NAME, oneOf, SEED, SPEED, whole } from './checks.ts'

const MAX_COUNT = 1_000_000_000
const MAX_JOBS = 256
const MAX_PORT = 65_535

function under(heading: string, options: Option[]): Option[] {
  return options.map(option => option.helpGroup(heading))
}

/** `standard` is Battlesnake's own name for the rules of our mode `battlesnake`. */
export function findMode(text: string, modes: readonly AnyMode[] = ALL_MODES): AnyMode | undefined {
  const word = text.toLowerCase()
  return modes.find(mode => mode === (word === 'standard' ? 'battlesnake' : word))
}

function modeOption(description = 'the rules', names: readonly AnyMode[] = ALL_MODES): Option {
  const [expected, read] = [listOf(names), (text: string) => findMode(text, names)]
  return checked('--mode <mode>', `${description}: ${expected}`, { expected, read, names })
}

function rivalOption(): Option {
  const description = 'easy, normal, hard, expert, human or a bot; up to seven'
  return new Option('--rival <who>', description).argParser((text, earlier: Player[] = []) => {
    if (earlier.length === MAX_PLAYERS - 1)
      throw new Refusal(`--rival can be given ${MAX_PLAYERS - 1} times at most.`)
    return [...earlier, readRival(text)]
  })
}

const GAME_HEADING = 'The game:'

function gameOptions(): Option[] {
  return under(GAME_HEADING, [
    modeOption(),
    rivalOption(),
    checked('--stage <n>', 'a stage of the campaign', whole(1, STAGE_COUNT)),
    checked('--day <date>', 'an earlier day\'s daily, as practice: YYYY-MM-DD', DAY),
    ...boardOptions(),
  ])
}

function boardOptions(): Option[] {
  return under(GAME_HEADING, [
    checked('--maze <name|file>', `your own, or ${listOf(BUILT_IN_MAZES)}`, NAME),
    new Option('--wrap', 'open edges, which lead to the other side'),
    oneOf('--size <size>', 'the board', Object.keys(SIZES)),
    checked('--cols <n>', 'the board\'s width, in cells', whole(MIN_SIDE, MAX_SIDE)),
    checked('--rows <n>', 'the board\'s height, in cells', whole(MIN_SIDE, MAX_SIDE)),
    checked('--speed <speed>', 'slow, normal, fast, or cells a second', SPEED),
    checked('--seed <text>', 'the same seed gives the same food', SEED),
  ])
}

function viewOptions(): Option[] {
  return under('Look and keys:', [
    oneOf('--theme <theme>', 'the look', THEME_NAMES),
    new Option('--ascii', 'short for --theme ascii'),
    new Option('--no-color', 'send no colour, as NO_COLOR does'),
    checked('--keys <letters>', 'the keys for up, left, down and right, such as zqsd', KEYS),
    new Option('--window', 'play in a browser window'),
    new Option('--no-open', 'with --window: only print the address'),
  ])
}

export const BOT_HEADING = 'The bot:'

function botOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text, earlier: Player[] = []) => [...earlier, readBot(text)])
}

function timeoutOption(): Option {
  const description = 'the limit on a bot\'s move; 0 for none (default: 10000, and 500 for a server)'
  return checked('--timeout <ms>', description, whole(0, MAX_TIMEOUT_MS))
}

function seatOption(description: string): Option {
  const help = `${description}; seats count from 0 (default: yours; in a log, the last alive)`
  return checked('--seat <n|name>', help, NAME)
}

function botOptions(): Option[] {
  return under(BOT_HEADING, [
    checked('--level <n>', '1 greedy, 2 careful, 3 wins (default), 4 expert rival', LEVEL),
    botOption('--bot <file|url>', 'a module, a server or a level; in sim, give two to compare them'),
    timeoutOption(),
    checked('--from <game>', 'start from a position of our game, or of a Battlesnake request, log or URL', NAME),
    checked('--tick <n>', 'with --from: start at this tick (default: its first)', whole(0, MAX_COUNT)),
    seatOption('with --from: the snake that the bot plays'),
    checked('--ticks <n>', 'with --watch or sim: stop a game after this many ticks', whole(1, MAX_COUNT)),
  ])
}

function runOptions(games = 'how many games (default: 100)'): Option[] {
  return [
    checked('--games <n>', games, whole(1, MAX_COUNT)),
    checked('--jobs <n>', 'how many at once (default: one a core, and 1 with a server)', whole(1, MAX_JOBS)),
    checked('--out <dir>', 'keep each game there as a record', NAME),
  ]
}

function joinOptions(): Option[] {
  const check = { expected: 'a name', read: (text: string) => tidyName(text) || undefined }
  const inTerminal = viewOptions().filter(option => !['window', 'open'].includes(option.attributeName()))
  return [checked('--name <name>', `what the others see: up to ${MAX_PLAYER_NAME} characters`, check), ...inTerminal]
}

const jsonOption = () => new Option('--json', 'print JSON')

/** By the command's name. */
export const OPTIONS: Record<string, () => Option[]> = {
  'temir-sg': () => [
    ...gameOptions(),
    ...viewOptions(),
    new Option('--watch', 'let the autopilot play').helpGroup(GAME_HEADING),
    ...botOptions(),
    new Option('--quiet', 'with --watch: draw nothing, and print the result').helpGroup(BOT_HEADING),
  ],
  'host': () => [
    checked('--host <address>', 'the address to listen on (default: all of them)', NAME),
    checked('--port <n>', `0 takes a free one (default: ${DEFAULT_PORT}, or a free one)`, whole(0, MAX_PORT)),
    new Option('--spectate', 'have no snake, and show the match to the room'),
    timeoutOption(),
    ...joinOptions(),
    ...under(GAME_HEADING, [modeOption('the rules', MATCH_MODES), rivalOption()]),
    ...boardOptions(),
  ],
  'join': joinOptions,
  'continue': () => [rivalOption(), timeoutOption(), ...viewOptions()],
  'race': () => [rivalOption(), timeoutOption(), ...viewOptions()],
  'scores': () => [modeOption(), new Option('--best', 'only the best game of each set of rules'), jsonOption()],
  'replay': () => [
    new Option('--quiet', 'draw nothing, and print the result'),
    checked('--tick <n>', 'stand at this tick', whole(0, MAX_COUNT)),
    new Option('--json', 'print the position at --tick, or at the end, as JSON'),
    new Option('--request', 'print that position as the body of a Battlesnake /move'),
    seatOption('with --request: the snake that it is for'),
    ...viewOptions(),
  ],
  'export': () => [
    new Option('--code', 'write the game as one word, to paste into a chat'),
    new Option('--log', 'write a match, or the game at a URL, as a Battlesnake log'),
    new Option('--all', 'write a backup: every game, and your own mazes'),
    checked('-o, --output <file>', 'write to this file, not to standard output', NAME),
  ],
  'import': () => [],
  'sim': () => [...runOptions(), jsonOption(), ...botOptions(), ...gameOptions()],
  'rank': () => [
    checked('--players <n>', 'the snakes in each game (default: 2)', whole(MIN_PLAYERS, MAX_PLAYERS)),
    ...runOptions('the games of each entrant, rounded up so that every group plays every seed in every seat '
      + '(default: 100, and 10 seeds or more)'),
    timeoutOption(),
    jsonOption(),
    modeOption('the rules (default: battlesnake)', MATCH_MODES).helpGroup(GAME_HEADING),
    ...boardOptions(),
  ],
  'serve': () => [
    checked('--level <level>', 'easy, normal, hard (default) or expert', LEVEL),
    botOption('--bot <file>', 'a module of your own that plays matches'),
    checked('--port <n>', '0 takes a free one (default: 8000)', whole(0, MAX_PORT)),
    checked('--host <address>', '0.0.0.0 lets other computers connect (default: 127.0.0.1)', NAME),
    checked('--jobs <n>', 'how many threads think (default: one a core)', whole(1, MAX_JOBS)),
  ],
}
