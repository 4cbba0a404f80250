import type { Scene } from '../../../app/scene.ts'
import type { SnakeGame } from '../../../engine/game.ts'
import type { Cell } from '../../../engine/types.ts'
import { burst, confetti, type Effect, impactOf, points, shockwave, swallow } from './effects.ts'
import type { Mood } from './face.ts'
import { drawBonus, drawFood, drawGhostFood } from './food.ts'
import { at, clamp, easeOut, mix, type Pen, type Point } from './geometry.ts'
import { Glide } from './glide.ts'
import { APPLE, GEM, GOLD, type Palette } from './palette.ts'
import { BULGE_CELLS, drawSnake } from './snake.ts'
import { Trunk } from './trunk.ts'

/** For a tick with none to follow it: the last of a game, or a step through a replay. */
const LONE_STEP_MS = 110
const SPROUT_MS = 220
const GHOST_OPACITY = 0.5

/** What lay on the board one glide ago. The engine changes in place, so it is noted here. */
interface Table {
  score: number
  food: Cell | null
  digit: number | null
}

const pointOf = ([x, y]: Cell): Point => ({ x, y })
const isSameCell = (a: Cell | null, b: Cell | null) => a?.[0] === b?.[0] && a?.[1] === b?.[1]
const digitOf = (game: SnakeGame) => game.digits ? game.foodValue : null

function moodOf({ result }: SnakeGame): Mood {
  if (result === null || result.cause === 'quit')
    return 'hungry'
  return result.cause === 'full' ? 'happy' : 'dazed'
}

function isCurrent(glide: Glide | null, game: SnakeGame): boolean {
  return glide?.game === game && glide.ticks === game.ticks
}

/** Turns a run of scenes into moving pictures. It only reads the game: play never waits for it. */
export class Animator {
  private snake: Glide | null = null
  private ghost: Glide | null = null
  private readonly trunks = { snake: new Trunk(), ghost: new Trunk() }
  private table: Table = { score: 0, food: null, digit: null }
  private effects: (Effect & { startsAt: number })[] = []
  private mealTicks: number[] = []
  private sproutsAt = -Infinity
  private bonusTicks = 0

  /** Takes in a scene that came about at `now`. When `isCalm`, nothing moves but the snakes. */
  show({ game, ghost, intervalMs }: Scene, now: number, isCalm: boolean): void {
    const stepMs = intervalMs ?? LONE_STEP_MS
    if (!ghost || !isCurrent(this.ghost, ghost))
      this.ghost = ghost && new Glide(ghost, this.ghost, now, stepMs)
    if (isCurrent(this.snake, game))
      return
    const isSameGame = this.snake?.game === game
    this.snake = new Glide(game, this.snake, now, stepMs)
    this.mealTicks = this.snake.isStep ? this.mealTicks.filter(tick => game.ticks - tick < BULGE_CELLS) : []
    this.bonusTicks = game.bonusFood ? Math.max(this.bonusTicks, game.bonusFood.ticksLeft) : 0
    if (!isSameGame) {
      this.effects = []
    }
    else if (!isCalm) {
      if (this.snake.isStep && game.score > this.table.score)
        this.playMeal(game, now, stepMs)
      this.playEnding(game, now)
    }
    this.table = { score: game.score, food: game.food, digit: digitOf(game) }
  }

  /** Draws the moment `now`, and says whether a later one would look any different. */
  draw(pen: Pen, palette: Palette, now: number): boolean {
    const snake = this.snake!
    const { game } = snake
    const mood = moodOf(game)
    this.effects = this.effects.filter(({ startsAt, durationMs }) => now < startsAt + durationMs)

    pen.clearRect(-0.5, -0.5, game.cols, game.rows)
    // In play, the ghost and the effects go underneath: they never hide anything that counts.
    if (this.ghost)
      this.drawGhost(pen, this.ghost, palette, now)
    if (!game.result)
      this.drawEffects(pen, palette, now)
    this.drawTable(pen, game, now)
    const bulges = this.mealTicks.map(tick => game.ticks - tick)
    const skin = mood === 'happy' ? palette.winner : palette.snake
    drawSnake(pen, game, snake.poseAt(now), { skin, mood, bulges, trunk: this.trunks.snake })
    if (game.result)
      this.drawEffects(pen, palette, now)

    return this.effects.length > 0 || now < Math.max(snake.endsAt, this.ghost?.endsAt ?? 0, this.sproutsAt + SPROUT_MS)
  }

  private play(effect: Effect, startsAt: number): void {
    this.effects.push({ ...effect, startsAt })
  }

  private playMeal(game: SnakeGame, now: number, stepMs: number): void {
    const { food, digit, score } = this.table
    const head = pointOf(game.head)
    const isFood = isSameCell(food, game.head)
    if (isFood) {
      this.play(swallow(head, digit, stepMs), now)
      this.mealTicks.push(game.ticks)
      this.sproutsAt = now
    }
    this.play(burst(head, !isFood ? GEM : digit === null ? APPLE : GOLD, 1.7), now)
    this.play(points(head, game.score - score, game), now)
  }

  private playEnding(game: SnakeGame, now: number): void {
    if (moodOf(game) === 'happy')
      this.play(confetti(game), now)
    if (moodOf(game) === 'dazed') {
      this.play(shockwave(impactOf(game)), now)
      this.play(burst(impactOf(game), GOLD, 2.4), now)
    }
  }

  private drawGhost(pen: Pen, ghost: Glide, palette: Palette, now: number): void {
    const { game } = ghost
    if (game.food && !isSameCell(game.food, this.table.food))
      at(pen, pointOf(game.food), () => drawGhostFood(pen, palette.text))
    drawSnake(pen, game, ghost.poseAt(now), { skin: palette.ghost, mood: moodOf(game), bulges: [], trunk: this.trunks.ghost })
    // It is faded as a whole, or its parts would show through each other.
    pen.save()
    pen.globalCompositeOperation = 'destination-in'
    pen.fillStyle = `rgb(0 0 0 / ${GHOST_OPACITY})`
    pen.fillRect(-0.5, -0.5, game.cols, game.rows)
    pen.restore()
  }

  private drawTable(pen: Pen, game: SnakeGame, now: number): void {
    const { food, bonusFood } = game
    // New food is plain to see from its first frame.
    const scale = mix(0.55, 1, easeOut(clamp((now - this.sproutsAt) / SPROUT_MS)))
    if (food)
      at(pen, pointOf(food), () => drawFood(pen, digitOf(game)), { scale })
    if (bonusFood)
      at(pen, bonusFood, () => drawBonus(pen, bonusFood.ticksLeft / this.bonusTicks))
  }

  private drawEffects(pen: Pen, palette: Palette, now: number): void {
    for (const { draw, startsAt, durationMs } of this.effects) {
      pen.save()
      draw(pen, clamp((now - startsAt) / durationMs), palette)
      pen.restore()
    }
  }
}
