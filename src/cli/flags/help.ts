// The main help is for players, and must fit in 45 lines. Bot writers have their own: `temir-sg bots`.
import { type Command, Help, type Option } from 'commander'
import { BOT_HEADING } from './options.ts'

const BOT_COMMANDS = ['sim', 'rank', 'serve']

export const GAME_HELP = `
A game is an ID, a file, a code, a message with a code, or - for standard input.`

const PLAYER_FOOT = `${GAME_HELP}
COMMAND --help lists a command's flags, and --version prints the version.

Examples:
  temir-sg daily             play today's maze
  temir-sg --rival human     play a friend, on one keyboard`

const BOT_FOOT = `
A bot is a level, a module that exports () => bot, or the URL of a Battlesnake
server. NAME= before a bot names it. COMMAND --help lists a command's flags.

Examples:
  temir-sg --watch --bot bot.mjs               watch your bot play
  temir-sg --rival ./duel.mjs                  play against it
  temir-sg sim --bot new.mjs --bot old.mjs     is the new one better?
  temir-sg rank http://localhost:8000 2 3      rank your snake among the levels
  temir-sg serve --level hard                  an opponent for other engines`

const isBotCommand = (command: Command) => BOT_COMMANDS.includes(command.name())
const isBotOption = (option: Option) => option.helpGroupHeading === BOT_HEADING
const subcommandTerm = (command: Command) => new Help().subcommandTerm(command).replace(' [options]', '')

/** Call this after the other commands have been added, so that they do not inherit these settings. */
export function splitHelp(program: Command): void {
  const bots = program.command('bots')
    .summary('help for bot writers: sim, rank, serve, --bot and more')
    .description('Write a bot, measure it, and rank it among others.')
    .addHelpText('after', BOT_FOOT)
    .action(() => bots.outputHelp())
  bots.configureHelp({
    subcommandTerm,
    commandUsage: () => 'temir-sg [--watch | command] [options]',
    visibleCommands: () => program.commands.filter(isBotCommand),
    visibleOptions: () => program.options.filter(isBotOption),
  })
  program.addHelpText('after', PLAYER_FOOT).configureHelp({
    subcommandTerm,
    visibleCommands: () => program.commands.filter(command => !isBotCommand(command)),
    visibleOptions: () => program.options.filter(option => option.helpGroupHeading && !isBotOption(option)),
  })
}
