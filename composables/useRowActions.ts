import { type Ref, watch } from 'vue'
import type { Menu, Records } from '../src/app/model.ts'
import { idsToDelete } from '../src/app/records/deleting.ts'
import { type Challenge, readTries } from '../src/app/result/verdict.ts'
import { screenToPlay, screenToPlayDaily, screenToRace } from '../src/app/round/start-game.ts'
import { remark } from '../src/app/words.ts'
import { backupText } from '../src/records/backup/format.ts'
import { shareableText } from '../src/records/parse.ts'
import type { PortableGame, Summary } from '../src/records/store.ts'
import type { GameCore } from './core.ts'
import type { Stored } from './useStored.ts'

/** The parts of the app that a row's actions use. */
export interface RowServices {
  menu: Menu
  stored: Stored
  share: (challenge: Promise<Challenge>, signal: AbortSignal) => void
}

/** What the player can do with the chosen row of Records. */
export function useRowActions(
  { platform: { clock, store, players }, saves, screen, notice, open }: GameCore,
  { menu, stored, share }: RowServices,
  records: () => Records,
  marks: Readonly<Ref<readonly string[]>>,
) {
  const chosenId = () => records().chosen?.game?.id
  const withChosen = (use: (game: PortableGame) => void) => stored.withGame(chosenId, use)
  /** A shared message belongs to its row, so this is aborted when another row is selected. */
  let sharing = new AbortController()
  watch(() => marks.value[0], () => sharing.abort(), { flush: 'sync' })

  async function readChallenge(): Promise<Challenge> {
    let chosen: PortableGame | undefined
    await withChosen((game) => { chosen = game })
    if (!chosen)
      throw new Error('the game was not found')
    return { record: chosen.record, tries: await readTries(store, chosen) }
  }

  function shareChosen(): void {
    sharing = new AbortController()
    share(readChallenge(), sharing.signal)
  }

  function raceChosen(): void {
    const isRace = records().chosen?.isRace
    void withChosen(({ record }) => open(screenToRace({ ...record, ...isRace && record.ghost }, clock.date(), players)))
  }

  async function textOfMatch(rounds: Summary[]): Promise<string> {
    const games = await Promise.all(rounds.map(({ id }) => stored.load(id)))
    if (!games.every(game => game !== null))
      throw new Error('a round has been deleted')
    return backupText({ games, mazes: [] })
  }

  function exportChosen(): void {
    const rounds = records().chosen?.rounds
    if (rounds)
      stored.exportJson(`match-${rounds[0].id}`, () => textOfMatch(rounds), 'jsonl')
    else
      void withChosen(game => stored.exportJson(game.id, () => shareableText(game.record, game)))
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
    sharing.abort()
    try {
      for (const id of idsToDelete(chosen, table.rows, await store.list(), saves.unsaved))
        await saves.remove(id)
      notice.value = remark(`Deleted ${chosen.rounds ? 'the match' : chosen.game.id}`)
    }
    catch (error) {
      stored.reportStale(`Not deleted: ${(error as Error).message}`)
    }
  }

  return {
    playChosen,
    replayChosen: () => withChosen(({ record }) => open({ name: 'replay', record, back: screen.value })),
    raceChosen,
    continueChosen: () => stored.continueGame(chosenId),
    shareChosen,
    exportChosen,
    deleteChosen,
  }
}
