import { LASTS_MS } from '../../app/board/reactions.ts'
import { hasCell, type Snapshot, type SnakeSnapshot } from '../../app/board/snapshot.ts'
import type { Cell } from '../../engine/types.ts'
import { burst, confetti, type Effect, impactsOf, points, shockwave, swallow } from './effects.ts'
import { DIGIT_SIZE, drawBonus, drawFood, drawGhostFood } from './food.ts'
import { at, clamp, easeOut, legibleSize, mix, type Pen, pointOf } from './geometry.ts'
import { Glide } from './glide.ts'
import { Midsection } from './midsection.ts'
import { APPLE, GEM, GOLD, HURT, type Palette } from './palette.ts'
import type { Skin } from './skin.ts'
import { drawSnake } from './snake.ts'

/** How long a move takes when no tick follows it: at the end of a game, or when stepping through a replay. */
const LONE_STEP_MS = 110
const SPROUT_MS = 220
/** A snake that blocks nothing, such as a ghost, is never stronger than this. */
const FAINT_OPACITY = 0.5

/** One snake's animation state, which is kept from tick to tick. */
interface Actor {
  glide: Glide
  midsection: Midsection
}

/** Animates the board between ticks. The game never waits for an animation. */
export class Animator {
  private snapshot: Snapshot | null = null
  /** By seat. */
  private snakes = new Map<number, Actor>()
  private ghost: Actor | null = null
  private effects: (Effect & { startsAt: number })[] = []
  private sprouts = { cells: [] as readonly Cell[], at: -Infinity }
  private bonusTicks = 0

  /** Sets the snapshot to show from the time `now`. With `isCalm`, only the snakes move. */
  show(snapshot: Snapshot, intervalMs: number | null, now: number, isCalm: boolean): void {
    const before = this.snapshot?.ground === snapshot.ground ? this.snapshot : null
    this.snapshot = snapshot
    if (before?.ticks === snapshot.ticks && !before.ghost === !snapshot.ghost)
      return
    const isStep = before?.ticks === snapshot.ticks - 1
    const stepMs = intervalMs ?? LONE_STEP_MS
    const actorOf = (snake: SnakeSnapshot, last?: Actor | null) => ({
      glide: new Glide(snake, isStep && last ? last.glide : null, now, stepMs),
      midsection: last?.midsection ?? new Midsection(),
    })
    const snakes = [...snapshot.snakes, ...snapshot.fading.map(({ snake }) => snake)]
    this.ghost = snapshot.ghost && actorOf(snapshot.ghost, this.ghost)
    this.snakes = new Map(snakes.map(snake => [snake.seat, actorOf(snake, this.snakes.get(snake.seat))]))
    this.bonusTicks = snapshot.bonus ? Math.max(this.bonusTicks, snapshot.bonusTicksLeft) : 0
    if (!before)
      this.effects = []
    else if (before.ticks !== snapshot.ticks)
      this.react(before, now, stepMs, isCalm)
  }

  /** Draws the frame for the time `now`. Returns true if something is still moving, so another frame is needed. */
  draw(pen: Pen, palette: Palette, now: number, isBlinking: boolean): boolean {
    const { ground, fate, snakes, food } = this.snapshot!
    this.effects = this.effects.filter(({ startsAt, durationMs }) => now < startsAt + durationMs)

    pen.clearRect(-0.5, -0.5, ground.cols, ground.rows)
    // Faint snakes and effects come first, so that they hide no snake or food. Only a win's confetti falls in front.
    if (this.ghost)
      this.drawGhost(pen, this.ghost, palette, now)
    this.drawFading(pen, palette, now)
    if (fate !== 'won')
      this.drawEffects(pen, palette, now)
    this.drawFoods(pen, now)
    for (const snake of snakes) {
      const skin = snake.fate === 'won' ? palette.winner : snake.fate && isBlinking ? HURT : palette.snakes[snake.seat]
      this.drawActor(pen, this.snakes.get(snake.seat)!, skin, food, now)
    }
    if (fate === 'won')
      this.drawEffects(pen, palette, now)

    return this.effects.length > 0 || [...this.snakes.values(), this.ghost].some(one => one && now < one.glide.endsAt)
  }

  private play(startsAt: number, ...effects: Effect[]): void {
    this.effects.push(...effects.map(effect => ({ ...effect, startsAt })))
  }

  private react(before: Snapshot, now: number, stepMs: number, isCalm: boolean): void {
    const { food, ground, fate } = this.snapshot!
    const meals = this.snapshot!.meals.filter(({ ageMs }) => ageMs === 0)
    this.play(now, ...meals.map(meal => points(meal, ground, isCalm)))
    if (isCalm)
      return
    const sprouted = food.filter(cell => !hasCell(before.food, cell))
    if (sprouted.length > 0)
      this.sprouts = { cells: sprouted, at: now }
    for (const { cell, isBonus } of meals) {
      const [place, colour] = [pointOf(cell), before.digit === null ? APPLE : GOLD]
      if (isBonus)
        this.play(now, burst(place, GEM, 3))
      else
        this.play(now, swallow(place, before.digit, stepMs), burst(place, colour, 1.7))
    }
    if (fate === 'won')
      this.play(now, confetti(ground))
    for (const impact of impactsOf(this.snapshot!))
      this.play(now, shockwave(impact), burst(impact, GOLD, 2.4 * impact.size))
  }

  private drawActor(pen: Pen, { glide, midsection }: Actor, skin: Skin, food: readonly Cell[], now: number): void {
    const { mood, bulges } = glide.snake
    drawSnake(pen, this.snapshot!.ground, glide.poseAt(now), { skin, mood, bulges, midsection, food })
  }

  /** Fades all that has been drawn so far. The parts of a snake that was drawn faint would show through each other. */
  private fade(pen: Pen, opacity: number): void {
    const { cols, rows } = this.snapshot!.ground
    pen.save()
    pen.globalCompositeOperation = 'destination-in'
    pen.fillStyle = `rgb(0 0 0 / ${opacity})`
    pen.fillRect(-0.5, -0.5, cols, rows)
    pen.restore()
  }

  private drawGhost(pen: Pen, ghost: Actor, palette: Palette, now: number): void {
    const { ghostFood, food } = this.snapshot!
    if (ghostFood && !hasCell(food, ghostFood))
      at(pen, pointOf(ghostFood), () => drawGhostFood(pen, palette.text))
    this.drawActor(pen, ghost, palette.ghost, ghostFood ? [ghostFood] : [], now)
    this.fade(pen, FAINT_OPACITY)
  }

  /** The faintest is drawn first, because each is faded again with those that follow it. */
  private drawFading(pen: Pen, palette: Palette, now: number): void {
    const fading = [...this.snapshot!.fading].reverse()
    const opacities = fading.map(({ ageMs }) => FAINT_OPACITY * (1 - ageMs / LASTS_MS.fade))
    fading.forEach(({ snake: { seat } }, index) => {
      this.drawActor(pen, this.snakes.get(seat)!, palette.snakes[seat], [], now)
      this.fade(pen, opacities[index] / (opacities[index + 1] ?? 1))
    })
  }

  private drawFoods(pen: Pen, now: number): void {
    const { food, digit, bonus, bonusTicksLeft } = this.snapshot!
    const fullScale = digit === null ? 1 : legibleSize(pen, DIGIT_SIZE) / DIGIT_SIZE
    // New food starts at over half its size, so that it is visible in its first frame.
    const growth = mix(0.55, 1, easeOut(clamp((now - this.sprouts.at) / SPROUT_MS)))
    for (const cell of food) {
      const scale = fullScale * (hasCell(this.sprouts.cells, cell) ? growth : 1)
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
