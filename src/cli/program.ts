import { Command, CommanderError } from 'commander'
import packageJson from '../../package.json'
import { maskUrlsIn } from '../modes/bot-source.ts'
import { ALL_MODES, MazeError, printable } from '../modes/index.ts'
import { RecordError } from '../records/record.ts'
import { BotError, reasonOf } from '../sim/fault.ts'
import { withDistinctNames, withEntrants } from './flags/bot-flags.ts'
import { checkTogether, type Flags, refuseAny, refuseSoloExpert } from './flags/flags.ts'
import { GAME_HELP, splitHelp } from './flags/help.ts'
import { findMode, OPTIONS } from './flags/options.ts'
import { Refusal, suggestion } from './refusal.ts'
import type { System } from './system.ts'

/** A command. It resolves to its exit status, or to nothing for 0. */
type Handler = (system: System, flags: Flags, ...targets: string[]) => Promise<number | void>

/** Such a flag on both sides of a command's name would lose its first values. */
const REPEATABLE = ['bot', 'rival'] as const

function givenTo(command: Command): Flags {
  const given = Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === 'cli')
  return Object.fromEntries(given)
}

/** `temir-sg daily` is short for `temir-sg --mode daily`. */
function withModeWord(flags: Flags, program: Command): Flags {
  const [word, extra] = program.args
  if (word === undefined)
    return flags
  const mode = findMode(word)
  const names = [...program.commands.map(command => command.name()), ...ALL_MODES]
  if (!mode)
    throw new Refusal(`"${word}" is not a command or a mode.${suggestion(word, names) || ` Try ${names.join(', ')}.`}`)
  if (extra !== undefined)
    throw new Refusal(`"${extra}" cannot follow ${mode}, which takes only flags.`)
  if (flags.mode !== mode)
    refuseAny(flags, ['mode'], `${flags.mode} cannot go with ${mode}`)
  return { ...flags, mode }
}

/** Adds the arguments that stand for flags, and a command's own default mode. */
function withArguments(flags: Flags, command: Command): Flags {
  if (!command.parent)
    return withModeWord(flags, command)
  if (command.name() === 'host')
    return { mode: 'versus', ...flags }
  return command.name() === 'rank' ? withEntrants(flags, command.args) : flags
}

function createProgram(system: System, onStatus: (status: number) => void): Command {
  const program = new Command('temir-sg')
    .description('Snake in the terminal. Steer with the arrows, wasd or hjkl; ? helps, q quits.')
    .usage('[mode | command] [options]')
    .helpCommand(true)
    .helpOption('-h, --help', 'print this help')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: text => system.stdout.write(text), outputError() {} })

  // Each handler is loaded only when it runs, so that help needs neither the renderer nor the store.
  function define(command: Command, load: () => Promise<Handler>): void {
    const own = OPTIONS[command.name()]()
    own.forEach(option => command.addOption(option))
    command.action(async () => {
      // `temir-sg --ascii continue` means `temir-sg continue --ascii`.
      const given = { ...givenTo(program), ...givenTo(command) }
      const repeated = REPEATABLE.filter(name => command !== program && name in givenTo(command))
      refuseAny(givenTo(program), repeated, `cannot stand both before and after ${command.name()}`)
      const strays = Object.keys(given).filter(name => !own.some(option => option.attributeName() === name))
      refuseAny(given, strays as (keyof Flags)[], `does not apply to ${command.name()}`)
      const flags = withArguments(given, command)
      checkTogether(flags)
      if (command.name() !== 'serve')
        refuseSoloExpert(flags)
      const handler = await load()
      onStatus(await handler(system, withDistinctNames(flags), ...command.args) ?? 0)
    })
  }

  function subcommand(usage: string, description: string, load: () => Promise<Handler>): void {
    const command = program.command(usage).description(description)
    define(usage.includes('game') ? command.addHelpText('after', GAME_HELP) : command, load)
  }

  const play = () => import('./commands/play.ts')

  subcommand('host', 'play live: friends on your network join by a link',
    async () => (await import('./commands/host.ts')).host)
  subcommand('join <link>', 'join a friend\'s live game',
    async () => (await import('./commands/join.ts')).join)
  subcommand('continue [game]', 'go on with a saved game; the newest unless named',
    async () => (await play()).continueGame)
  subcommand('scores', 'list the records',
    async () => (await import('./commands/scores.ts')).scores)
  subcommand('replay [game]', 'play a game, or a Battlesnake log or URL, back',
    async () => (await import('./commands/replay.ts')).replay)
  subcommand('race <game>', 'play the same board and seed against a game\'s ghost',
    async () => (await play()).race)
  subcommand('export [id]', 'write one game, to share; or with --all, a backup',
    async () => (await import('./commands/export.ts')).exportGames)
  subcommand('import <files...>', 'add a backup, or an exported game, to your records',
    async () => (await import('./commands/import.ts')).importFiles)
  subcommand('sim', 'play many games unseen, and say how a bot did',
    async () => (await import('./bench/sim/command.ts')).sim)
  subcommand('rank <bots...>', 'play 2 to 32 levels, files or URLs against each other, and rank them',
    async () => (await import('./bench/rank/command.ts')).rank)
  subcommand('serve', 'answer the Battlesnake API, as a level or as your module',
    async () => (await import('./bench/serve.ts')).serve)
  define(program.allowExcessArguments(), async () => (await play()).play)
  splitHelp(program)
  return program.version(packageJson.version, '-v, --version', 'print the version')
}

/** Commander's message as one sentence: it puts its "Did you mean" on a second line. */
function sentenceOf({ message }: CommanderError): string {
  return message.replace(/^error: /, '').replace(/\n(\(Did you mean .*\))$/, ' $1')
}

/** Runs a command line, and resolves to its exit status. */
export async function run(system: System): Promise<number> {
  let status = 0
  try {
    // With no arguments there is nothing to parse, and Home opens sooner without the parser.
    if (system.args.length === 0) {
      const { play } = await import('./commands/play.ts')
      return await play(system, {}) ?? 0
    }
    await createProgram(system, (value) => { status = value }).parseAsync(system.args, { from: 'user' })
    return status
  }
  catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0)
      return 0
    if (error instanceof CommanderError && error.code === 'commander.help')
      return 2 // `help` for a command that does not exist has printed the usual help.
    const isRefusal = [CommanderError, Refusal, MazeError, RecordError, BotError].some(kind => error instanceof kind)
    if (system.dev && !isRefusal)
      throw error
    const message = error instanceof CommanderError ? sentenceOf(error) : reasonOf(error)
    const reason = printable(maskUrlsIn(message.slice(0, 1000)))
    system.stderr.write(`temir-sg: ${isRefusal ? '' : 'stopped by a fault of its own: '}${reason}\n`)
    return isRefusal ? 2 : 1
  }
}
