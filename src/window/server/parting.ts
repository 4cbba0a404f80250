import { printable, shareLine } from '../../modes/index.ts'
import type { Outcome } from './ledger.ts'

function describe({ record: { score, length, cause, options }, receipt, problem }: Outcome): string[] {
  return [
    `Score ${score}, length ${length}, seed ${printable(options.seed)}`,
    ...(receipt && cause === null ? [`Saved. To go on, run: temir-sg continue ${receipt.id}`] : []),
    ...(problem === null ? [] : [`Not saved: ${problem}`]),
  ]
}

/** What stays in the scrollback: the last game, and the line to paste for the best daily of the latest day played. */
export function partingLines(outcomes: Outcome[]): string[] {
  const last = outcomes.at(-1)
  const dailies = outcomes.map(({ record }) => record).filter(({ day, cause, imported }) => day !== null && cause !== null && !imported)
  const day = dailies.at(-1)?.day
  const scores = dailies.filter(daily => daily.day === day).map(daily => daily.score)
  return [...(last ? describe(last) : []), ...(day ? [shareLine(day, Math.max(...scores))] : [])]
}
