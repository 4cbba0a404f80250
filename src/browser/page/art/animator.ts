import type { Scene } from '../../../app/model.ts'
import type { SnakeGame } from '../../../engine/game.ts'
import type { Cell } from '../../../engine/types.ts'
import { burst, confetti, type Effect, impactOf, points, shockwave, swallow } from './effects.ts'
import type { Mood } from './face.ts'
import { DIGIT_SIZE, drawBonus, drawFood, drawGhostFood } from './food.ts'
import { at, clamp, easeOut, legibleSize, mix, type Pen, type Point } from './geometry.ts'
import { Glide } from './glide.ts'
import { APPLE, GEM, GOLD, type Palette } from './palette.ts'
import { BULGE_CELLS, drawSnake } from './snake.ts'
import { Midsection } from './midsection.ts'

/** For a tick with none to follow it: the last of a game, or a step through a replay. */
const LONE_STEP_MS = 110
const SPROUT_MS = 220
const GHOST_OPACITY = 0.5

/** What lay on the board one glide ago. The engine changes in place, so it is noted here. */
interface Served {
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
  private readonly midsections = { snake: new Midsection(), ghost: new Midsection() }
  private served: Served = { score: 0, food: null, digit: null }
  private effects: (Effect & { startsAt: number })[] = []
  private mealTicks: number[] = []
  private sproutsAt = -Infinity
  private bonusTicks = 0

  /** Takes in a scene that came about at `now`. When `isCalm`, nothing moves but the snakes. */
  show({ engine: game, ghost, intervalMs }: Scene, now: number, isCalm: boolean): void {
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
      if (this.snake.isStep && game.score > this.served.score)
        this.playMeal(game, now, stepMs)
      this.playEnding(game, now)
    }
    this.served = { score: game.score, food: game.food, digit: digitOf(game) }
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
    this.drawFoods(pen, game, now)
    const bulges = this.mealTicks.map(tick => game.ticks - tick)
    const skin = mood === 'happy' ? palette.winner : palette.snake
    drawSnake(pen, game, snake.poseAt(now), { skin, mood, bulges, midsection: this.midsections.snake })
    if (game.result)
      this.drawEffects(pen, palette, now)

    return this.effects.length > 0 || now < Math.max(snake.endsAt, this.ghost?.endsAt ?? 0)
  }

  private play(startsAt: number, ...effects: Effect[]): void {
    this.effects.push(...effects.map(effect => ({ ...effect, startsAt })))
  }

  private playMeal(game: SnakeGame, now: number, stepMs: number): void {
    const { food, digit, score } = this.served
    const head = pointOf(game.head)
    const isFood = isSameCell(food, game.head)
    if (isFood) {
      this.play(now, swallow(head, digit, stepMs))
      this.mealTicks.push(game.ticks)
      this.sproutsAt = now
    }
    const foodColour = digit === null ? APPLE : GOLD
    this.play(now, burst(head, isFood ? foodColour : GEM, 1.7), points(head, game.score - score, game))
  }

  private playEnding(game: SnakeGame, now: number): void {
    if (moodOf(game) === 'happy')
      this.play(now, confetti(game))
    if (moodOf(game) === 'dazed')
      this.play(now, shockwave(impactOf(game)), burst(impactOf(game), GOLD, 2.4))
  }

  private drawGhost(pen: Pen, ghost: Glide, palette: Palette, now: number): void {
    const { game } = ghost
    if (game.food && !isSameCell(game.food, this.served.food))
      at(pen, pointOf(game.food), () => drawGhostFood(pen, palette.text))
    const look = { skin: palette.ghost, mood: moodOf(game), bulges: [], midsection: this.midsections.ghost }
    drawSnake(pen, game, ghost.poseAt(now), look)
    // It is faded as a whole, or its parts would show through each other.
    pen.save()
    pen.globalCompositeOperation = 'destination-in'
    pen.fillStyle = `rgb(0 0 0 / ${GHOST_OPACITY})`
    pen.fillRect(-0.5, -0.5, game.cols, game.rows)
    pen.restore()
  }

  private drawFoods(pen: Pen, game: SnakeGame, now: number): void {
    const { food, bonusFood } = game
    const fullScale = game.digits ? legibleSize(pen, DIGIT_SIZE) / DIGIT_SIZE : 1
    // New food is plain to see from its first frame.
    const scale = fullScale * mix(0.55, 1, easeOut(clamp((now - this.sproutsAt) / SPROUT_MS)))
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
