import type { JsonExtension } from '../src/app/platform.ts'
import { continueCommand, lacksBots } from '../src/app/round/seats.ts'
import { screenToContinue } from '../src/app/round/start-game.ts'
import { remark } from '../src/app/words.ts'
import { canContinue, type PortableGame } from '../src/records/store.ts'
import type { GameCore } from './core.ts'

type FindId = () => string | null | undefined

export type Stored = ReturnType<typeof useStored>

/** Loads stored games and writes files, for Home, Records and the boards. A failure becomes a notice. */
export function useStored({ platform, saves, screen, notice, open }: GameCore) {
  const { clock, store, players } = platform
  let lastExport = Promise.resolve()

  /** Shows a notice, and reloads the list on screen, which has turned out to be out of date. */
  function reportStale(text: string): void {
    notice.value = remark(text)
    saves.refresh()
  }

  /** A state that is not saved yet is newer than the stored one. */
  async function load(id: string): Promise<PortableGame | null> {
    const unsaved = saves.unsaved.find(game => game.id === id)
    return unsaved ? { id, record: unsaved.record } : store.load(id)
  }

  /** Loads a game and uses it, unless the player has gone to another screen by then. */
  async function withGame(findId: FindId, use: (game: PortableGame, isOpen: boolean) => void): Promise<void> {
    const from = screen.value
    // A key can arrive before the screen has read its games.
    const id = findId() ?? await store.settled().then(findId)
    if (!id)
      return
    try {
      const game = await load(id)
      const isOpen = game !== null && await canContinue(store, game)
      if (screen.value === from)
        return game ? use(game, isOpen) : reportStale('That game has been deleted')
    }
    catch (error) {
      notice.value = remark(`Cannot read that game: ${(error as Error).message}`, 'Cannot read that game')
    }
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
    const write = async () => platform.writeJson(name, await makeText(), extension)
    const wrote = (path: string) => remark(`Wrote ${path}`, `Wrote ./${path.split(/[/\\]/).at(-1)}`)
    lastExport = write().then(
      // A browser tab is not told whether its download was saved.
      (path) => { notice.value = platform.isStandalone ? remark(`Offered ${path} as a download`) : wrote(path) },
      (error: Error) => { notice.value = remark(`Not written: ${error.message}`) },
    )
  }

  return {
    load,
    withGame,
    continueGame,
    exportJson,
    reportStale,
    settled: () => store.settled().then(() => lastExport),
  }
}
