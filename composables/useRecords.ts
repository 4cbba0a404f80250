import { computed, proxyRefs, shallowRef } from 'vue'
import type { Records } from '../src/app/model.ts'
import { findRow, marksOf, type Table } from '../src/app/records/table.ts'
import { LOG_TAB, TABS } from '../src/app/records/tabs.ts'
import type { RecordsScreen } from '../src/app/screen.ts'
import { localDay } from '../src/modes/index.ts'
import type { Summary } from '../src/records/store.ts'
import { summarizeUnsaved } from '../src/records/summary.ts'
import type { GameCore } from './core.ts'
import { type RowServices, useRowActions } from './useRowActions.ts'

/** The stored games, in one of several tables, with a row of it chosen. */
export function useRecords(core: GameCore, screen: RecordsScreen, services: RowServices): Records {
  const { store, clock } = core.platform
  const games = shallowRef<Summary[] | null>(null)
  const unsaved = shallowRef<Summary[]>([])
  const problem = shallowRef<string | null>(null)
  const pickedTab = shallowRef(screen.tab)
  const cursor = shallowRef(screen.cursor ?? 0)
  const openGroups = shallowRef(screen.openGroups ?? [])
  const isAsking = shallowRef(false)

  function tableAt(index: number): Table {
    const state = { today: localDay(clock.date()), openGroups: openGroups.value, unsaved: unsaved.value }
    const hasList = games.value !== null || (index === LOG_TAB && unsaved.value.length > 0)
    return hasList ? TABS[index].tableOf(games.value ?? [], state) : { columns: [], rows: [] }
  }

  const firstTabWithGames = computed(() => {
    return Math.max(0, TABS.findIndex((_, index) => tableAt(index).rows.some(({ game }) => game)))
  })
  const tab = computed(() => pickedTab.value ?? firstTabWithGames.value)
  const table = computed(() => tableAt(tab.value))
  const chosen = computed(() => table.value.rows.at(cursor.value) ?? null)
  const marks = computed(() => chosen.value ? marksOf(chosen.value) : screen.marks ?? [])

  function choose(index: number): void {
    const { rows } = table.value
    const wanted = Math.max(0, Math.min(index, rows.length - 1))
    const way = index < cursor.value && wanted > 0 ? -1 : 1
    cursor.value = rows[wanted]?.isTitles ? wanted + way : wanted
    isAsking.value = false
  }

  function showTab(index: number): void {
    pickedTab.value = (index + TABS.length) % TABS.length
    choose(0)
  }

  function toggleGroup(id: string): void {
    const others = openGroups.value.filter(open => open !== id)
    openGroups.value = others.length < openGroups.value.length ? others : [...others, id]
  }

  async function refresh(): Promise<void> {
    const listed = await store.list().catch((error: Error) => {
      problem.value = `Cannot read the records: ${error.message}`
      return null
    })
    const wanted = marks.value
    const beforeImport = core.screen.value.name === 'import' ? new Set(games.value?.map(({ id }) => id)) : null
    games.value = listed
    unsaved.value = core.saves.unsaved.map(summarizeUnsaved).reverse()
    pickedTab.value = tab.value
    const imported = beforeImport ? table.value.rows.findIndex(({ game }) => game && !beforeImport.has(game.id)) : -1
    // This also drops a question about deleting, since its game may have changed.
    choose(imported >= 0 ? imported : findRow(table.value, wanted, cursor.value))
  }

  void refresh()
  const records: Records = proxyRefs({
    tab,
    table,
    notice: computed(() => games.value ? 'No games yet. Go and play one!' : problem.value ?? 'Reading the records...'),
    cursor,
    chosen,
    marks,
    isAsking,
    showTab,
    choose,
    openGroups,
    toggleGroup,
    refresh,
    ...useRowActions(core, services, () => records, marks),
  })
  return records
}
