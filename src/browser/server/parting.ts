import { printable } from '../../modes/index.ts'
import { shareLineAmong } from '../../records/share.ts'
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
  const share = shareLineAmong(outcomes.map(({ record }) => record))
  return [...(last ? describe(last) : []), ...(share ? [share] : [])]
}
