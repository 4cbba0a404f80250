import { Command, CommanderError, type Option } from 'commander'
import packageJson from '../../package.json'
import { BotError, reasonOf } from '../sim/turn.ts'
import { MazeError, printable } from '../modes/index.ts'
import { botOptions, checkTogether, type Flags, gameOptions, gamesOption, jsonOption, outputOption, quietOption, spell, viewOptions, watchOptions } from './flags.ts'
import { Refusal } from './refusal.ts'
import type { System } from './system.ts'

/** A command. It resolves to its exit status, or to nothing for 0. */
type Handler = (system: System, flags: Flags, target: string | undefined) => Promise<number | void>

const EXAMPLES = `
Examples:
  temir-sg                             open Home
  temir-sg --mode daily                play today's maze
  temir-sg --size small --speed fast   go straight to a board
  temir-sg --watch                     watch the autopilot fill the board`

function givenTo(command: Command): Flags {
  return Object.fromEntries(Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === 'cli'))
}

function createProgram(system: System, onStatus: (status: number) => void): Command {
  const program = new Command('temir-sg')
    .description('Snake in the terminal. Steer with the arrows, wasd or hjkl; p pauses and q quits.')
    .version(packageJson.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print the help for a command')
    .addHelpText('after', EXAMPLES)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: text => system.stdout.write(text), outputError() {} })

  // Each handler is loaded only when it runs, so that help needs neither the renderer nor the store.
  function define(command: Command, options: Option[], load: () => Promise<Handler>): void {
    options.forEach(option => command.addOption(option))
    command.action(async () => {
      // `temir-sg --ascii continue` means `temir-sg continue --ascii`.
      const flags = { ...givenTo(program), ...givenTo(command) }
      const stray = (Object.keys(flags) as (keyof Flags)[]).find(name => !options.some(option => option.attributeName() === name))
      if (stray)
        throw new Refusal(`${spell(stray)} does not apply to ${command.name()}.`)
      if (command === program && program.args.length > 0)
        throw new Refusal(`"${program.args[0]}" is not a command; the commands are ${program.commands.map(known => known.name()).join(', ')}.`)
      checkTogether(flags)
      onStatus(await (await load())(system, flags, command.args[0]) ?? 0)
    })
  }

  const subcommand = (usage: string, description: string) => program.command(usage).description(description)
  const play = () => import('./play.ts')
  const records = () => import('./records.ts')

  define(subcommand('continue [id|file]', 'go on with a saved game; the newest unless named'), viewOptions(), async () => (await play()).continueGame)
  define(subcommand('scores', 'list the records'), [jsonOption()], async () => (await records()).scores)
  define(subcommand('replay [id|file]', 'play a game back; the newest unless named'), [quietOption(), ...viewOptions()], async () => (await play()).replay)
  define(subcommand('race <id|file>', 'play the same board and seed against a game\'s ghost'), viewOptions(), async () => (await play()).race)
  define(subcommand('export [id]', 'write one game, to share; the newest unless named'), [outputOption()], async () => (await records()).exportGame)
  define(subcommand('sim', 'play many autopilot games, unseen'), [gamesOption(), ...botOptions(), ...gameOptions(), jsonOption()], async () => (await import('./sim.ts')).sim)
  define(program.allowExcessArguments(), [...gameOptions(), ...viewOptions(), ...watchOptions()], async () => (await play()).play)
  return program
}

/** Commander's message as one sentence: it puts its "Did you mean" on a second line. */
function sentenceOf({ message }: CommanderError): string {
  return message.replace(/^error: /, '').replace(/\n(\(Did you mean .*\))$/, ' $1')
}

/** Runs a command line, and resolves to its exit status. */
export async function run(system: System): Promise<number> {
  let status = 0
  try {
    await createProgram(system, (value) => { status = value }).parseAsync(system.args, { from: 'user' })
    return status
  }
  catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0)
      return 0
    if (error instanceof CommanderError && error.code === 'commander.help')
      return 2 // `help` for a command that does not exist has printed the usual help.
    const isRefusal = [CommanderError, Refusal, MazeError, BotError].some(kind => error instanceof kind)
    const message = error instanceof CommanderError ? sentenceOf(error) : reasonOf(error)
    system.stderr.write(`temir-sg: ${isRefusal ? '' : 'stopped by a fault of its own: '}${printable(message.slice(0, 1000))}\n`)
    return isRefusal ? 2 : 1
  }
}
