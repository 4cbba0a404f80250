import { setImmediate } from 'node:timers/promises'
import { PlayOut } from '../sim/play-out.ts'
import { type Outcome, tally } from '../sim/tally.ts'
import { SnakeGame } from '../engine/game.ts'
import { MAX_SEED_LENGTH } from '../engine/options.ts'
import { type Choice, createSetup, type GameSetup, printable, SIZES } from '../modes/index.ts'
import { toAsciiJson } from '../records/record.ts'
import { randomSeed } from '../records/id.ts'
import { createDeadline, withBotConsole } from './bot-guards.ts'
import { loadBotMaker } from './bot.ts'
import { choiceOf } from './choice.ts'
import type { Flags } from './flags.ts'
import { Refusal } from './refusal.ts'
import { describeReport, type Report, watchCommand } from './sim-report.ts'
import type { System } from './system.ts'

const DEFAULT_GAMES = 100
const STRETCH_MS = 100
const INTERRUPTED = 130
const ERASE_LINE = '\r\x1B[K'

/** Plays until all the games are done or Ctrl-C is pressed. */
async function playAll({ stderr }: System, count: number, begin: (number: number) => PlayOut, ticksAtOnce: number) {
  const outcomes: Outcome[] = []
  const withinDeadline = createDeadline()
  const startedAt = performance.now()
  let playOut = begin(1)
  let ticks = 0
  let interrupted = false
  const interrupt = () => { interrupted = true }
  const showProgress = (text: string) => stderr.isTTY && stderr.write(ERASE_LINE + text)

  function playStretch(): void {
    const until = performance.now() + STRETCH_MS
    while (outcomes.length < count && performance.now() < until) {
      if (playOut.end !== null)
        playOut = begin(outcomes.length + 1)
      ticks += playOut.play(ticksAtOnce)
      const { game, end } = playOut
      if (end !== null)
        outcomes.push({ seed: game.seed, end, score: game.score, ticks: game.ticks })
    }
  }

  process.on('SIGINT', interrupt)
  try {
    while (outcomes.length < count && !interrupted) {
      withinDeadline(() => playOut.game, playStretch)
      showProgress(`${outcomes.length} of ${count} games`)
      // A signal is heard only when the event loop gets a turn.
      await setImmediate()
    }
  }
  finally {
    process.off('SIGINT', interrupt)
    showProgress('')
  }
  return { outcomes, interrupted, ticksPerSecond: Math.round(1000 * ticks / (performance.now() - startedAt)) }
}

export async function sim(system: System, flags: Flags): Promise<number> {
  const count = flags.games ?? (flags.mode === 'daily' ? 1 : DEFAULT_GAMES)
  const seed = flags.seed ?? randomSeed()
  const longestSeed = MAX_SEED_LENGTH - `-${count}`.length
  if (seed.length > longestSeed)
    throw new Refusal(`--seed can be ${longestSeed} characters at most here, since each game adds its number to it.`)
  const choice = await choiceOf(system, flags, SIZES.standard) as Omit<Choice, 'seed'>
  const setupOf = (number: number) => createSetup({ ...choice, seed: `${seed}-${number}` })

  const { outcomes, interrupted, ticksPerSecond } = await withBotConsole(system.stderr, { hold: false }, async () => {
    const createBot = await loadBotMaker(system, flags)
    const begin = (number: number) => new PlayOut(new SnakeGame(setupOf(number).options), createBot())
    // A look at the clock costs as much as a few ticks, but somebody else's bot may take any time over one.
    return playAll(system, count, begin, flags.bot ? 1 : 32)
  })

  const setup = setupOf(1)
  const { worst, ...figures } = tally(outcomes)
  const report: Report = {
    ...figures,
    ticksPerSecond,
    worst: worst && { ...worst, command: watchCommand(flags, setup, worst) },
    mode: setup.mode,
    cols: setup.options.cols,
    rows: setup.options.rows,
    bot: flags.bot ?? `level ${flags.level ?? 3}`,
    seed: setup.day ? setup.options.seed : seed,
    interrupted,
  }
  system.stdout.write(flags.json ? toAsciiJson(report, 2) : describeReport(report))
  return interrupted ? INTERRUPTED : 0
}

/** `--watch --quiet`: one game, as fast as it will go. */
export async function watchQuietly(system: System, flags: Flags, setup: GameSetup): Promise<void> {
  const createBot = await loadBotMaker(system, flags)
  const playOut = new PlayOut(new SnakeGame(setup.options), createBot())
  playOut.play(flags.ticks ?? Infinity)
  const { game, end, hungryTicks } = playOut
  game.quit()
  const stall = end === 'stall' ? ` The bot had stalled: no meal in ${hungryTicks} ticks.` : ''
  system.stdout.write(`${game.result}${stall} Seed ${printable(game.seed)}\n`)
}
