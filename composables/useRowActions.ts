import type { Menu, Records } from '../src/app/model.ts'
import { idsToDelete } from '../src/app/records/deleting.ts'
import { type Challenge, readTries } from '../src/app/result/verdict.ts'
import { screenToPlay, screenToPlayDaily, screenToRace } from '../src/app/round/start-game.ts'
import { remark } from '../src/app/words.ts'
import { shareableText } from '../src/records/parse.ts'
import type { GameRecord } from '../src/records/record.ts'
import type { StoredGame } from '../src/records/store.ts'
import type { GameCore } from './core.ts'
import type { Stored } from './useStored.ts'

/** The parts of the app that a row's actions use. */
export interface RowServices {
  menu: Menu
  stored: Stored
  share: (challenge: Promise<Challenge>) => void
}

/** What the player can do with the chosen row of Records. */
export function useRowActions(
  { platform: { clock, store, players }, saves, screen, notice, open }: GameCore,
  { menu, stored, share }: RowServices,
  records: () => Records,
) {
  const chosenId = () => records().chosen?.game?.id

  /** A race's row in Bests stands for the ghost inside its game, which is somebody else's game. */
  function withChosen(use: (record: GameRecord, name: string) => void): Promise<void> {
    const isGhost = records().chosen?.isGhost
    return stored.withGame(chosenId, ({ id, record }) => {
      const { ghost, ...own } = record
      use(isGhost ? { ...own, ...ghost } : record, isGhost ? `${id}-ghost` : id)
    })
  }

  async function readChallenge(): Promise<Challenge> {
    let chosen: StoredGame | undefined
    await withChosen((record, id) => { chosen = { id, record } })
    if (!chosen)
      throw new Error('the game was not found')
    return { record: chosen.record, tries: await readTries(store, chosen) }
  }

  function playChosen(): void {
    const playable = records().chosen?.playable
    if (playable && 'day' in playable)
      open(screenToPlayDaily(playable.day, clock.date()))
    else if (playable)
      open(screenToPlay(menu.setupOfMaze(playable.maze), clock.date()))
  }

  async function deleteChosen(): Promise<void> {
    const { chosen, table } = records()
    if (!chosen?.game)
      return
    records().isAsking = false
    try {
      for (const id of idsToDelete(chosen, table.rows, await store.list(), saves.unsaved))
        await saves.remove(id)
      notice.value = remark(`Deleted ${chosen.match ? 'the match' : chosen.game.id}`)
    }
    catch (error) {
      stored.reportStale(`Not deleted: ${(error as Error).message}`)
    }
  }

  return {
    playChosen,
    replayChosen: () => withChosen(record => open({ name: 'replay', record, back: screen.value })),
    raceChosen: () => withChosen(record => open(screenToRace(record, clock.date(), players))),
    continueChosen: () => stored.continueGame(chosenId),
    shareChosen: () => share(readChallenge()),
    exportChosen: () => withChosen((record, name) => stored.exportJson(name, () => shareableText(record))),
    deleteChosen,
  }
}
