import { scoresTable } from '../../app/records/log.ts'
import { rankings } from '../../app/records/rankings.ts'
import { counts, toAsciiJson } from '../../records/record.ts'
import type { Summary } from '../../records/store.ts'
import { linesOf } from '../../terminal-layout/table.ts'
import { withStore } from '../files/find-game.ts'
import type { Flags } from '../flags/flags.ts'
import type { System } from '../system.ts'

const FOOTNOTE = '* continued from a file, or only practice, so not counted as a best'

function listed({ id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date, stage, match }: Summary) {
  return { id, mode, cols, rows, startSpeed, seed, score, length, ticks, cause, date, stage, match }
}

function table(games: Summary[], all: Summary[]): string {
  if (games.length === 0)
    return all.length === 0 ? 'No games yet.\n' : 'No such games yet.\n'
  return `${[...linesOf(scoresTable(games, all)), ...(games.every(counts) ? [] : [FOOTNOTE])].join('\n')}\n`
}

export async function scores(system: System, { mode, best, json }: Flags): Promise<void> {
  const all = await withStore(system, store => store.list())
  const games = (best ? rankings(all).map(([first]) => first) : all).filter(game => !mode || game.mode === mode)
  system.stdout.write(json ? toAsciiJson(games.map(listed), 2) : table(games, all))
}
