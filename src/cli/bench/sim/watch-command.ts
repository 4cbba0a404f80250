import { quote } from '../../../app/sharing/shell-quote.ts'
import { isServer, sourceOf } from '../../../modes/bot-source.ts'
import { type Player, takes } from '../../../modes/index.ts'
import { isLevel } from '../../../modes/series.ts'
import type { Outcome } from '../../../sim/outcome.ts'
import { type RunPlan, playersWith } from '../../../sim/plan.ts'
import { type Flags, modeOf } from '../../flags/flags.ts'
import { canReadAgain } from '../start-from.ts'

/** Whether a command can play a game of the plan again. A server may not play a seed the same way twice. */
export function canPlayAgain({ bots, rivals }: RunPlan, { from }: Flags): boolean {
  return ![...bots, ...rivals].some(isServer) && (from === undefined || canReadAgain(from))
}

/** The flags that choose the plan's board. They give its size, which would otherwise depend on the terminal. */
function boardFlags({ setup }: RunPlan, flags: Flags) {
  const { maze = setup.maze ?? undefined, speed, wrap, from, tick, seat } = flags
  const { mode, stage, options: { cols, rows } } = setup
  if (from)
    return { from, tick, seat, speed }
  if (stage)
    return { stage: stage.number }
  const size = takes(mode, 'size') && !maze && { cols, rows }
  return { mode: maze && mode === modeOf({ maze }) ? undefined : mode, maze, ...size, speed, wrap }
}

/** `--rival` reads a word without a dot or a slash as a level, so such a file needs `./`. */
function asRival(who: Player): Player {
  return isLevel(sourceOf(who)) || /[./\\]/.test(sourceOf(who)) ? who : who.replace(/[^=]*$/, './$&')
}

/** The command that plays one game of a plan again, on screen. It works only if `canPlayAgain`. */
export function watchCommand(plan: RunPlan, flags: Flags, bot: Player, row: Outcome): string {
  const [first, ...rivals] = flags.from ? [bot, ...plan.rivals] : playersWith(plan, bot, 'seat' in row ? row.seat : 0)
  const isStalled = 'stalled' in row ? row.stalled : row.end === 'stall'
  const ticks = row.ticks - (plan.setup.position?.ticks ?? 0)
  const given = [
    ...Object.entries({ ...boardFlags(plan, flags), seed: plan.seed === null ? undefined : row.seed }),
    [isLevel(first) ? 'level' : 'bot', first],
    ...plan.setup.stage ? [] : rivals.map(who => ['rival', asRival(who)]),
    ...Object.entries({ timeout: flags.timeout, ticks: isStalled ? ticks : flags.ticks }),
  ].filter(([, value]) => value !== undefined)
  const words = given.map(([name, value]) => value === true ? `--${name}` : `--${name} ${quote(String(value))}`)
  return ['temir-sg --watch', ...words].join(' ')
}
