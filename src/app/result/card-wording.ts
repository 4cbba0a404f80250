// The result card's wording. Both front ends draw it.
import type { Medal, Series } from '../../modes/index.ts'
import { isSeriesOver, ROUNDS_TO_WIN } from '../../modes/series.ts'
import type { Live } from '../live/model.ts'
import { listWinners, needsScoreboard, type Score, scoresOf } from '../round/scoreboard.ts'
import { namesOf } from '../round/seats.ts'
import { type Remark, remark } from '../words.ts'
import { isNewBest, leadOver, raceRemark, standingRemark, streakText } from './comparison-wording.ts'
import { type Story, storyOf } from './ending-wording.ts'
import { saveWarning } from './exit-wording.ts'
import type { Verdict } from './verdict.ts'

/** A round of eight snakes has more endings than anyone reads. */
const MAX_ENDINGS = 4

export interface ResultCard extends Pick<Story, 'headline' | 'title' | 'prize' | 'endings'> {
  /** A win, a new best or a race that was won. */
  isSuccess: boolean
  medal: Medal | null
  /** If there is a scoreboard, it takes the place of the headline and the prize. */
  scores: Score[]
  /** Who has won the round, and with it perhaps the match. The title starts with their name. */
  winner: Score | null
  isMatchOver: boolean
  /** How the game compares with its ghost and the stored games. */
  remarks: Remark[]
  /** Why the store does not have this game. */
  warning: string | null
}

function successTitle(verdict: Verdict, story: Story): string | null {
  const { record } = verdict
  if (story.isWin)
    return story.title
  if (isNewBest(verdict))
    return 'New best!'
  return record.ghost && record.cause !== null && leadOver(record, record.ghost)[0] > 0 ? 'You win the race' : null
}

/** Says whose wins the headline's numbers are, as in `You - Hard, first to 3`. */
function legendOf(series: Series): Remark {
  const goal = `first to ${ROUNDS_TO_WIN}`
  return remark(`${namesOf(series).join(' - ')}, ${goal}`, goal)
}

/** Of too many endings, this keeps the last, the shared ones, those about the player, and why the round ended. */
function fewEndings({ endings }: Story): Story['endings'] {
  if (endings.length <= MAX_ENDINGS)
    return endings
  return endings.filter(({ seat, text }, index) => index === 0 || seat === undefined || /\byou\b/i.test(text))
    .slice(-MAX_ENDINGS)
}

/** The matches that each person has won in this lobby. */
function lobbyRemark({ players }: Live): Remark | null {
  const leaders = players.filter(({ wins }) => wins > 0).toSorted((a, b) => b.wins - a.wins)
  const [all, first] = [listWinners(leaders), listWinners(leaders.slice(0, 2))]
  return leaders.length > 0 ? remark(`Matches won: ${all}`, `Matches: ${first}`) : null
}

export function cardOf(verdict: Verdict, live: Live | null = null): ResultCard {
  const story = storyOf(verdict)
  const { headline, medal, prize } = story
  const { match, stage } = verdict.record
  const series = stage ? undefined : match
  const isMatchOver = series !== undefined && isSeriesOver(series)
  const scores = series && (isMatchOver || needsScoreboard(series)) ? scoresOf(series) : []
  const success = successTitle(verdict, story)
  const streak = streakText(verdict)
  const isBestInTitle = !story.isWin && isNewBest(verdict)
  const remarks = [
    raceRemark(verdict.record),
    streak && remark(streak),
    !isBestInTitle && standingRemark(verdict),
    isMatchOver && live && lobbyRemark(live),
  ]
  return {
    headline,
    title: success ?? story.title,
    isSuccess: success !== null,
    medal: medal === 'none' ? null : medal,
    prize: series ? legendOf(series) : prize,
    scores,
    winner: (series && scoresOf(series).find(({ seat }) => seat === story.winner)) ?? null,
    isMatchOver,
    endings: fewEndings(story),
    remarks: remarks.flatMap(each => each || []),
    warning: saveWarning(verdict),
  }
}
