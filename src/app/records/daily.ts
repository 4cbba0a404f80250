// The Daily page: a row for each date, from today back to the first daily that was played.
import { dayNumber, daysBefore, streaksOf } from '../../modes/days.ts'
import { groupBy } from '../../records/groups.ts'
import { counts } from '../../records/record.ts'
import type { Summary } from '../../records/store.ts'
import { medalOf } from './bests.ts'
import { number, type Row, row, type Table, type TableState, text } from './table.ts'

/** `tries` are the finished games of that day, best first. Practice is shown only if no other try was finished. */
function dayRow(day: string, today: string, tries: Summary[] = []): Row {
  const counted = tries.filter(counts)
  const best = counted.at(0) ?? tries.at(0)
  const medal = best && (counts(best) ? medalOf(best) : 'practice')
  const playable = { day, isPractice: day !== today }
  return { ...row(best, day, best?.score, medal, counted.length || undefined), playable }
}

export function dailyTable(games: readonly Summary[], { today }: TableState): Table {
  const dailies = games.filter(({ day }) => day !== null)
  const finished = dailies.filter(({ cause }) => cause !== null)
  const byDay = groupBy(finished.toSorted((a, b) => b.score - a.score), game => game.day!)
  const firstDay = dailies.filter(counts).reduce((first, { day }) => day! < first ? day! : first, today)
  const days = Array.from({ length: dayNumber(today) - dayNumber(firstDay) + 1 }, (_, ago) => daysBefore(today, ago))
  const { present, longest } = streaksOf(finished.filter(counts).map(({ day }) => day!), today)
  return {
    columns: [text('Day', 9), number('Best', 9), text('Medal', 8), number('Tries', 1)],
    rows: days.map(day => dayRow(day, today, byDay.get(day))),
    totals: { Streak: present, Longest: longest },
  }
}
