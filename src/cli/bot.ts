import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { type Bot, createBot } from '../bots/index.ts'
import { BotError, reasonOf } from '../sim/turn.ts'
import { createDeadline } from './bot-guards.ts'
import type { Flags } from './flags.ts'
import { Refusal } from './refusal.ts'
import type { System } from './system.ts'

const SMALLEST_BOT = 'export default () => game => \'up\''

/** What makes a bot for each game: the autopilot at a level, or the default export of the player's module. */
export async function loadBotMaker(system: System, { bot: file, level, watch, quiet }: Flags): Promise<() => Bot> {
  if (file === undefined)
    return () => createBot(level)
  if (!existsSync(file))
    throw new Refusal(`cannot load the bot ${file}: there is no such file.`)
  const { default: make } = await system.importModule(pathToFileURL(file).href).catch((error) => {
    throw new Refusal(`cannot load the bot ${file}: ${reasonOf(error).split('\n')[0]}`)
  })
  const misshapen = `the default export of ${file} must be a function that returns the bot, as in: ${SMALLEST_BOT}`
  if (typeof make !== 'function')
    throw new Refusal(misshapen)

  const withinDeadline = createDeadline()

  return () => {
    let bot: unknown
    try {
      bot = make()
    }
    catch (error) {
      const maker = `the default export of ${file}, which is called with no arguments to make each game's bot`
      throw new BotError(`${maker}, threw: ${reasonOf(error)}`)
    }
    if (typeof bot !== 'function')
      throw new BotError(misshapen)
    // `sim` sets one deadline for many moves, and --quiet catches no signal, so Ctrl-C ends it.
    return watch && !quiet ? game => withinDeadline(() => game, () => (bot as Bot)(game)) : bot as Bot
  }
}
