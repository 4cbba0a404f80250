import { computed, proxyRefs, shallowRef } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Records } from '../src/app/model.ts'
import type { RecordsScreen } from '../src/app/screen.ts'
import { LOG_TAB, type Table, TABS } from '../src/app/tables.ts'
import { localDay } from '../src/modes/index.ts'
import type { Summary } from '../src/records/store.ts'

export interface UseRecordsOptions {
  host: Host
  screen: RecordsScreen
}

/** The stored games, in one of several tables, with a row of it chosen. */
export function useRecords({ host: { store, clock }, screen }: UseRecordsOptions): Records {
  const games = shallowRef<Summary[] | null>(null)
  const problem = shallowRef<string | null>(null)
  const pickedTab = shallowRef(screen.tab)
  const cursor = shallowRef(screen.cursor ?? 0)
  const isAsking = shallowRef(false)

  function tableAt(index: number): Table {
    return games.value ? TABS[index].tableOf(games.value, localDay(clock.date())) : { columns: [], rows: [] }
  }

  /** The first page of bests that has a game on it. */
  const firstTabWithGames = computed(() => {
    return Math.max(0, TABS.findIndex((_, index) => index < LOG_TAB && tableAt(index).rows.some(({ game }) => game)))
  })
  const tab = computed(() => pickedTab.value ?? firstTabWithGames.value)
  const table = computed(() => tableAt(tab.value))

  function choose(index: number): void {
    const { rows } = table.value
    const wanted = Math.max(0, Math.min(index, rows.length - 1))
    const way = index < cursor.value && wanted > 0 ? -1 : 1
    cursor.value = rows[wanted]?.heading ? wanted + way : wanted
    isAsking.value = false
  }

  function showTab(index: number): void {
    pickedTab.value = (index + TABS.length) % TABS.length
    choose(0)
  }

  async function refresh(): Promise<void> {
    games.value = await store.list().catch((error: Error) => {
      problem.value = `Cannot read the records: ${error.message}`
      return null
    })
    pickedTab.value = tab.value
    // The rows may have moved. A question about deleting is dropped, so that it cannot hit another game.
    choose(cursor.value)
  }

  void refresh()
  return proxyRefs({
    tab,
    table,
    notice: computed(() => games.value ? TABS[tab.value].empty ?? '' : problem.value ?? 'Reading the records...'),
    cursor,
    chosen: computed(() => table.value.rows[cursor.value] ?? null),
    isAsking,
    showTab,
    choose,
    refresh,
  })
}
