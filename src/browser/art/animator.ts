import type { Snapshot, SnakeSnapshot } from '../../app/board/snapshot.ts'
import type { Cell } from '../../engine/types.ts'
import { burst, confetti, type Effect, impactOf, points, shockwave, swallow } from './effects.ts'
import type { Mood } from './face.ts'
import { DIGIT_SIZE, drawBonus, drawFood, drawGhostFood } from './food.ts'
import { at, clamp, easeOut, legibleSize, mix, type Pen, pointOf } from './geometry.ts'
import { Glide } from './glide.ts'
import { Midsection } from './midsection.ts'
import { APPLE, GEM, GOLD, type Palette } from './palette.ts'
import type { Skin } from './skin.ts'
import { BULGE_CELLS, drawSnake } from './snake.ts'

/** How long a move takes when no tick follows it: at the end of a game, or when stepping through a replay. */
const LONE_STEP_MS = 110
const SPROUT_MS = 220
const GHOST_OPACITY = 0.5
const MOODS = { crashed: 'dazed', won: 'happy' } as const

/** One snake's animation state, which is kept from tick to tick. */
interface Actor {
  glide: Glide
  mealTicks: number[]
  midsection: Midsection
}

const has = (cells: readonly Cell[], [x, y]: Cell) => cells.some(cell => cell[0] === x && cell[1] === y)

/** `last` is the snake's previous state. `isStep` is true if that state is exactly one tick old. */
function actorFor(snake: SnakeSnapshot, last: Actor | null | undefined, isStep: boolean, now: number, ms: number) {
  return {
    glide: new Glide(snake, isStep && last ? last.glide : null, now, ms),
    mealTicks: isStep && last ? last.mealTicks.filter(tick => snake.movedAt - tick < BULGE_CELLS) : [],
    midsection: last?.midsection ?? new Midsection(),
  }
}

/** Animates the board between ticks. The game never waits for an animation. */
export class Animator {
  private snapshot: Snapshot | null = null
  /** By seat, in the order of drawing. */
  private snakes = new Map<number, Actor>()
  private ghost: Actor | null = null
  private effects: (Effect & { startsAt: number })[] = []
  private sprouts = { cells: [] as readonly Cell[], at: -Infinity }
  private bonusTicks = 0

  /** Sets the snapshot to show from the time `now`. With `isCalm`, only the snakes move and no effects play. */
  show(snapshot: Snapshot, intervalMs: number | null, now: number, isCalm: boolean): void {
    const before = this.snapshot?.ground === snapshot.ground ? this.snapshot : null
    this.snapshot = snapshot
    if (before?.ticks === snapshot.ticks && !before.ghost === !snapshot.ghost)
      return
    const isStep = before?.ticks === snapshot.ticks - 1
    const stepMs = intervalMs ?? LONE_STEP_MS
    const actorOf = (snake: SnakeSnapshot, last?: Actor | null) => actorFor(snake, last, isStep, now, stepMs)
    this.ghost = snapshot.ghost && actorOf(snapshot.ghost, this.ghost)
    this.snakes = new Map(snapshot.snakes.map(snake => [snake.seat, actorOf(snake, this.snakes.get(snake.seat))]))
    this.bonusTicks = snapshot.bonus ? Math.max(this.bonusTicks, snapshot.bonusTicksLeft) : 0
    if (!before)
      this.effects = []
    if (!before || isCalm)
      return
    if (isStep)
      this.playMeals(before, now, stepMs)
    this.playEndings(now)
  }

  /** Draws the frame for the time `now`. Returns true if something is still moving, so another frame is needed. */
  draw(pen: Pen, palette: Palette, now: number): boolean {
    const { ground, fate } = this.snapshot!
    this.effects = this.effects.filter(({ startsAt, durationMs }) => now < startsAt + durationMs)

    pen.clearRect(-0.5, -0.5, ground.cols, ground.rows)
    // During play, the ghost and the effects are drawn first, so that they never hide a snake or food.
    if (this.ghost)
      this.drawGhost(pen, this.ghost, palette, now)
    if (!fate)
      this.drawEffects(pen, palette, now)
    this.drawFoods(pen, now)
    for (const [seat, actor] of this.snakes) {
      const skin = actor.glide.snake.fate === 'won' ? palette.winner : palette.snakes[seat]
      this.drawActor(pen, actor, skin, this.snapshot!.food, now)
    }
    if (fate)
      this.drawEffects(pen, palette, now)

    return this.effects.length > 0 || [...this.snakes.values(), this.ghost].some(one => one && now < one.glide.endsAt)
  }

  private play(startsAt: number, ...effects: Effect[]): void {
    this.effects.push(...effects.map(effect => ({ ...effect, startsAt })))
  }

  private playMeals(before: Snapshot, now: number, stepMs: number): void {
    const { snakes, food, ground, ticks } = this.snapshot!
    const sprouted = food.filter(cell => !has(before.food, cell))
    if (sprouted.length > 0)
      this.sprouts = { cells: sprouted, at: now }
    for (const { seat, body: [head], score } of snakes) {
      const gained = score - (before.snakes.find(snake => snake.seat === seat)?.score ?? score)
      const isFood = has(before.food, head)
      const isBonus = before.bonus !== null && has([before.bonus], head)
      // In constrictor a snake gains without eating.
      if (gained <= 0 || !(isFood || isBonus))
        continue
      if (isFood) {
        this.play(now, swallow(pointOf(head), before.digit, stepMs))
        this.snakes.get(seat)!.mealTicks.push(ticks)
      }
      const foodColour = before.digit === null ? APPLE : GOLD
      this.play(now, burst(pointOf(head), isFood ? foodColour : GEM, 1.7), points(pointOf(head), gained, ground))
    }
  }

  private playEndings(now: number): void {
    const { fate, ground, snakes } = this.snapshot!
    if (fate === 'won')
      this.play(now, confetti(ground))
    for (const snake of snakes.filter(each => each.fate === 'crashed'))
      this.play(now, shockwave(impactOf(snake)), burst(impactOf(snake), GOLD, 2.4))
  }

  private drawActor(pen: Pen, actor: Actor, skin: Skin, food: readonly Cell[], now: number): void {
    const { glide, mealTicks, midsection } = actor
    const { fate, movedAt } = glide.snake
    const mood: Mood = fate ? MOODS[fate] : 'hungry'
    const bulges = mealTicks.map(tick => movedAt - tick)
    drawSnake(pen, this.snapshot!.ground, glide.poseAt(now), { skin, mood, bulges, midsection, food })
  }

  private drawGhost(pen: Pen, ghost: Actor, palette: Palette, now: number): void {
    const { ground, ghostFood, food } = this.snapshot!
    if (ghostFood && !has(food, ghostFood))
      at(pen, pointOf(ghostFood), () => drawGhostFood(pen, palette.text))
    this.drawActor(pen, ghost, palette.ghost, ghostFood ? [ghostFood] : [], now)
    // The ghost is faded after it is drawn. Otherwise its parts would show through each other.
    pen.save()
    pen.globalCompositeOperation = 'destination-in'
    pen.fillStyle = `rgb(0 0 0 / ${GHOST_OPACITY})`
    pen.fillRect(-0.5, -0.5, ground.cols, ground.rows)
    pen.restore()
  }

  private drawFoods(pen: Pen, now: number): void {
    const { food, digit, bonus, bonusTicksLeft } = this.snapshot!
    const fullScale = digit === null ? 1 : legibleSize(pen, DIGIT_SIZE) / DIGIT_SIZE
    // New food starts at over half its size, so that it is visible in its first frame.
    const growth = mix(0.55, 1, easeOut(clamp((now - this.sprouts.at) / SPROUT_MS)))
    for (const cell of food) {
      const scale = fullScale * (has(this.sprouts.cells, cell) ? growth : 1)
      at(pen, pointOf(cell), () => drawFood(pen, digit), { scale })
    }
    if (bonus)
      at(pen, pointOf(bonus), () => drawBonus(pen, bonusTicksLeft / this.bonusTicks))
  }

  private drawEffects(pen: Pen, palette: Palette, now: number): void {
    for (const { draw, startsAt, durationMs } of this.effects) {
      pen.save()
      draw(pen, clamp((now - startsAt) / durationMs), palette)
      pen.restore()
    }
  }
}
