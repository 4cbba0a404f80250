import type { Ref } from 'vue'
import type { JsonExtension } from '../src/app/host.ts'
import { idsToDelete } from '../src/app/records/deleting.ts'
import type { Records } from '../src/app/model.ts'
import { continueCommand, lacksBots } from '../src/app/round/seats.ts'
import { screenToContinue, screenToRace } from '../src/app/round/start-game.ts'
import { remark } from '../src/app/words.ts'
import { shareableText } from '../src/records/parse.ts'
import type { GameRecord } from '../src/records/record.ts'
import { canContinue, type StoredGame } from '../src/records/store.ts'
import type { GameCore } from './core.ts'

type FindId = () => string | null | undefined

/** The actions on a stored game: continue, replay, race, export and delete. */
export function useStored({ host, saves, screen, notice, open }: GameCore, records: Readonly<Ref<Records | null>>) {
  const { clock, store, players } = host
  let lastExport = Promise.resolve()
  const chosenId = () => records.value?.chosen?.game?.id

  /** The list on screen is out of date, so it is read again. */
  function reportStale(text: string): void {
    notice.value = remark(text)
    saves.refresh()
  }

  /** Loads a game and uses it, unless the player has gone to another screen by then. */
  async function withGame(findId: FindId, use: (game: StoredGame, isOpen: boolean) => void): Promise<void> {
    const from = screen.value
    // A key can arrive before the screen has read its games.
    const id = findId() ?? await store.settled().then(findId)
    if (!id)
      return
    try {
      const game = saves.unsaved.find(game => game.id === id) ?? await store.load(id)
      const isOpen = game !== null && await canContinue(store, game)
      if (screen.value === from)
        return game ? use(game, isOpen) : reportStale('That game has been deleted')
    }
    catch (error) {
      notice.value = remark(`Cannot read that game: ${(error as Error).message}`, 'Cannot read that game')
    }
  }

  /** A race's row in Bests stands for the ghost inside its game, which is somebody else's game. */
  function withChosen(use: (record: GameRecord, name: string) => void): Promise<void> {
    const isGhost = records.value?.chosen?.isGhost
    return withGame(chosenId, ({ id, record }) => {
      const { ghost, ...own } = record
      use(isGhost ? { ...own, ...ghost } : record, isGhost ? `${id}-ghost` : id)
    })
  }

  function continueGame(findId: FindId): void {
    void withGame(findId, ({ id, record }, isOpen) => {
      if (!isOpen)
        reportStale('That game has already ended')
      else if (lacksBots(record, players))
        notice.value = remark(`It needs its bots: ${continueCommand(id, record, players)}`, 'Continue it with --rival')
      else
        open(screenToContinue({ id, record }, clock.date()))
    })
  }

  /** Writes a file, and says where it went. */
  function exportJson(name: string, makeText: () => string | Promise<string>, extension: JsonExtension = 'json'): void {
    const write = async () => host.writeJson(name, await makeText(), extension)
    const wrote = (path: string) => remark(`Wrote ${path}`, `Wrote ./${path.split(/[/\\]/).at(-1)}`)
    lastExport = write().then(
      // A browser tab is not told whether its download was saved.
      (path) => { notice.value = host.isStandalone ? remark(`Offered ${path} as a download`) : wrote(path) },
      (error: Error) => { notice.value = remark(`Not written: ${error.message}`) },
    )
  }

  async function deleteChosen(): Promise<void> {
    const chosen = records.value?.chosen
    if (!records.value || !chosen?.game)
      return
    const shown = records.value.table.rows
    records.value.isAsking = false
    try {
      for (const id of idsToDelete(chosen, shown, await store.list(), saves.unsaved))
        await saves.remove(id)
      notice.value = remark(`Deleted ${chosen.match ? 'the match' : chosen.game.id}`)
    }
    catch (error) {
      reportStale(`Not deleted: ${(error as Error).message}`)
    }
  }

  return {
    continueGame,
    exportJson,
    withChosen,
    continueChosen: () => continueGame(chosenId),
    replayChosen: () => withChosen(record => open({ name: 'replay', record, back: screen.value })),
    raceChosen: () => withChosen(record => open(screenToRace(record, clock.date(), players))),
    exportChosen: () => withChosen((record, name) => exportJson(name, () => shareableText(record))),
    deleteChosen,
    settled: () => store.settled().then(() => lastExport),
  }
}
