// How the board reacts to what happens on it. It compares each snapshot with the one before, and changes no rule.
// Ages are counted in the game's own time, so they stand still in a pause and need no timer.
import { hasMedals, medalFor } from '../../modes/index.ts'
import { HUMAN } from '../../modes/series.ts'
import { counts } from '../../records/record.ts'
import type { Round, Scene } from '../model.ts'
import { type Announcement, hasCell, type Meal, type SnakeSnapshot, type Snapshot, snapshotOf } from './snapshot.ts'

/** How long each reaction lasts. Each is over a third of a second, so none flashes three times a second. */
export const LASTS_MS = { mood: 380, meal: 700, fade: 800, announcement: 1800 }
/** At 30 ticks a second, as when a watched game is hurried, reactions would only flicker. */
const SHORTEST_TICK_MS = 34
/** Bronze comes with the first meal, so it is no news. */
const MEDAL_NEWS = { none: '', bronze: '', silver: 'Silver medal!', gold: 'Gold medal!', trophy: 'The trophy!' }

function aged<Item extends { ageMs: number }>(items: readonly Item[], byMs: number, lastsMs: number): Item[] {
  return items.map(item => ({ ...item, ageMs: item.ageMs + byMs })).filter(({ ageMs }) => ageMs < lastsMs)
}

function mealsOf(before: Snapshot, now: Snapshot): Meal[] {
  return now.snakes.flatMap(({ seat, body: [cell], score }) => {
    const points = score - (before.snakes.find(snake => snake.seat === seat)?.score ?? score)
    const isBonus = before.bonus !== null && hasCell([before.bonus], cell)
    // In constrictor, a snake grows without eating.
    return points > 0 && (isBonus || hasCell(before.food, cell)) ? { seat, cell, points, isBonus, ageMs: 0 } : []
  })
}

/** The most important comes first. */
function announcementsOf(before: Snapshot, now: Snapshot, round: Round): Announcement[] {
  const { best, setup: { mode, match, stage } } = round
  if (match)
    return []
  const [last, score] = [before, now].map(({ snakes }) => snakes[0].score)
  const [lastMedal, medal] = [last, score].map(points => hasMedals(mode) ? medalFor(mode, points).medal : 'none')
  const news: [Announcement['kind'], string, boolean][] = [
    ['best', 'New best!', !stage && !!best && last <= best && score > best && counts(round.record)],
    [medal, MEDAL_NEWS[medal], medal !== lastMedal],
    ['ghost', 'Ahead of the ghost!', before.lead <= 0 && now.lead > 0 && score > last],
    ['speed', 'Faster!', now.speed > before.speed],
  ]
  return news.flatMap(([kind, text, isTrue]) => isTrue && text ? { kind, text, ageMs: 0 } : [])
}

function react(snake: SnakeSnapshot, before: Snapshot, now: Snapshot, tickMs: number): SnakeSnapshot {
  const last = before.snakes.find(({ seat }) => seat === snake.seat)
  if (!last)
    return snake
  const meal = now.meals.find(({ seat, ageMs }) => seat === snake.seat && ageMs === 0)
  // A bulge stays on the cell of its meal, while the snake slides over it.
  const bulges = last.bulges
    .map(bulge => ({ ...bulge, index: bulge.index + snake.movedAt - last.movedAt }))
    .filter(({ index }) => index < snake.body.length)
  if (meal)
    bulges.unshift({ index: 0, isBonus: meal.isBonus })
  const mood = snake.mood === 'hungry' && meal ? meal.isBonus ? 'feasting' : 'eating' : snake.mood
  const moodAgeMs = last.moodAgeMs + tickMs
  const lingers = mood === 'hungry' && moodAgeMs < LASTS_MS.mood
  return { ...snake, bulges, ...lingers ? { mood: last.mood, moodAgeMs } : { mood } }
}

/** A scene's snapshot, with its reactions to what has changed since `before`. A replay has no `round`. */
export function snapshotAfter(before: Snapshot | null | undefined, scene: Scene, round: Round | null): Snapshot {
  const now = snapshotOf(scene)
  now.lead = now.snakes[0]?.score - (round?.ghostScore ?? Infinity)
  // A bot turns at the last moment all the time, so only people show fear.
  const seats = round?.seats ?? scene.setup.match?.seats ?? [HUMAN]
  for (const snake of now.snakes.filter(({ seat, mood }) => mood === 'afraid' && seats[seat] !== HUMAN))
    snake.mood = 'hungry'
  const tickMs = scene.intervalMs ?? 1000 / now.speed
  if (tickMs < SHORTEST_TICK_MS)
    return { ...now, snakes: now.snakes.map(snake => snake.fate ? snake : { ...snake, mood: 'hungry' }) }
  if (before?.ground !== now.ground)
    return now
  if (before.ticks === now.ticks && before.fate === now.fate)
    return { ...before, ghost: now.ghost, ghostFood: now.ghostFood, lead: now.lead }
  const ticks = now.ticks - before.ticks
  // A busy machine can play a few ticks of a round between two frames. In a replay, a jump is a seek.
  if (ticks < 1 || (ticks > 1 && !round))
    return now

  now.meals = mealsOf(before, now)
  // Time stops at the last tick, so a reaction that was kept then would never go away.
  if (!now.fate && scene.engine.status !== 'finished') {
    const ms = ticks * tickMs
    const gone = before.snakes.filter(({ seat }) => !now.snakes.some(snake => snake.seat === seat))
    const announced = round ? announcementsOf(before, now, round) : []
    const earlier = before.announcements.filter(({ text }) => !announced.some(each => each.text === text))
    now.meals.push(...aged(before.meals, ms, LASTS_MS.meal))
    now.fading = [...gone.map(snake => ({ snake, ageMs: 0 })), ...aged(before.fading, ms, LASTS_MS.fade)]
    now.announcements = [...announced, ...aged(earlier, ms, LASTS_MS.announcement)]
  }
  return { ...now, snakes: now.snakes.map(snake => react(snake, before, now, ticks * tickMs)) }
}
