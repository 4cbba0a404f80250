import type { Ref } from 'vue'
import type { Host } from '../src/app/host.ts'
import type { Records, Saves } from '../src/app/model.ts'
import type { Screen } from '../src/app/screen.ts'
import { continueCommand, lacksBots } from '../src/app/seats.ts'
import { screenToContinue, screenToRace } from '../src/app/starts.ts'
import { type Remark, remark } from '../src/app/words.ts'
import { shareableText } from '../src/records/parse.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { StoredGame } from '../src/records/store.ts'

export interface UseStoredOptions {
  host: Host
  saves: Saves
  screen: Readonly<Ref<Screen>>
  records: Readonly<Ref<Records | null>>
  notice: Ref<Remark | null>
  open: (screen: Screen) => void
  /** A game that was listed is no longer there, or no longer as it was. */
  onStale: (id?: string) => void
}

/** What is done with a stored game: to go on with it, replay it, race it, export it or delete it. */
export function useStored(options: UseStoredOptions) {
  const { host, saves, screen, records, notice, open, onStale } = options
  const { clock, store, players } = host
  let lastExport = Promise.resolve()
  const chosenId = () => records.value?.chosen?.game?.id

  /** Loads a game and uses it, unless the player has gone elsewhere by then. */
  async function withGame(findId: () => string | null | undefined, use: (game: StoredGame) => void): Promise<void> {
    const from = screen.value
    const id = findId() ?? await store.settled().then(findId)
    const load = async () => saves.unsaved.find(game => game.id === id) ?? store.load(id!)
    const game = id ? await load().catch(() => null) : null
    if (screen.value !== from)
      return
    if (game)
      use(game)
    else
      onStale()
  }

  /** A row may stand for the ghost that its game carries, which is somebody else's. */
  function withChosen(use: (record: GameRecord, name: string) => void): void {
    const isGhost = records.value!.chosen!.isGhost
    void withGame(chosenId, ({ id, record }) => {
      const { ghost, ...own } = record
      use(isGhost ? { ...own, ...ghost } : record, isGhost ? `${id}-ghost` : id)
    })
  }

  function continueGame(findId: () => string | null | undefined): void {
    void withGame(findId, ({ id, record }) => {
      if (record.cause !== null)
        onStale()
      else if (lacksBots(record, players))
        notice.value = remark(`It needs its bots: ${continueCommand(id, record, players)}`, 'Continue it with --rival')
      else
        open(screenToContinue({ id, record }, clock.date()))
    })
  }

  function exportJson(name: string, makeText: () => string): void {
    const write = async () => host.writeJson(name, makeText())
    lastExport = write().then(
      path => remark(`Wrote ${path}`, `Wrote ./${path.split(/[/\\]/).at(-1)}`),
      (error: Error) => remark(`Not written: ${error.message}`),
    ).then((outcome) => { notice.value = outcome })
  }

  async function deleteChosen(): Promise<void> {
    const id = chosenId()!
    records.value!.isAsking = false
    try {
      await store.remove(id)
      notice.value = remark(`Deleted ${id}`)
      onStale(id)
    }
    catch (error) {
      notice.value = remark(`Not deleted: ${(error as Error).message}`)
    }
  }

  return {
    continueGame,
    exportJson,
    continueChosen: () => continueGame(chosenId),
    replayChosen: () => withChosen(record => open({ name: 'replay', record, back: screen.value })),
    raceChosen: () => withChosen(record => open(screenToRace(record, clock.date(), players))),
    exportChosen: () => withChosen((record, name) => exportJson(name, () => shareableText(record))),
    deleteChosen,
    settled: () => store.settled().then(() => lastExport),
  }
}
