import { BLOCKED } from './arena.ts'
import { Judge } from './judge.ts'
import { MAX_PLIES, RESTS, type Scene } from './scene.ts'

const WIN = 1000
const DECIDED = WIN / 2
const DRAW = -2
const HASTE = 0.02
const KILL = 2
const HINT_BITS = 16
const POSITION_WORK = 40

export class Search {
  value = 0
  depth = 0
  positions = 0
  private readonly root: Scene
  private readonly judge: Judge
  private readonly hints = new Uint8Array(1 << HINT_BITS)
  private readonly history: Int32Array
  private workLeft: number
  private bestWay = 0

  constructor(root: Scene, effort: number) {
    this.root = root
    this.judge = new Judge(root)
    this.history = new Int32Array(2 * root.arena.exits.length)
    this.workLeft = effort
  }

  run(): number {
    const { root } = this
    const ways = root.waysOf(root.snakes[0])
    this.bestWay = 31 - Math.clz32(ways)
    if ((ways & ways - 1) === 0)
      return this.bestWay
    for (let depth = 2; depth < 2 * MAX_PLIES && Math.abs(this.value) < DECIDED; depth += 2) {
      const value = this.pick(root, 0, 0, depth, -Infinity, Infinity, 1)
      if (this.workLeft < 0)
        break
      this.value = value
      this.depth = depth
    }
    if (this.value < -DECIDED && root.others > 0)
      this.gamble(ways)
    return this.bestWay
  }

  /** Every move loses to the right answer. But the foe moves unseen, so take the one that most answers let off. */
  private gamble(ways: number): void {
    const { root } = this
    const [me, foe] = root.snakes
    const answers = root.waysOf(foe)
    const { exits } = root.arena
    let best = -Infinity
    let bestWay = this.bestWay
    this.workLeft = Math.max(this.workLeft, 0) + 100000
    for (let way = 0; way < 4; way++) {
      if ((ways >> way & 1) === 0)
        continue
      let sum = 0
      for (let answer = 0; answer < 4; answer++) {
        if ((answers >> answer & 1) === 0)
          continue
        me.target = exits[4 * me.head + way]
        foe.target = exits[4 * foe.head + answer]
        const value = this.pick(root, 2, 0, this.depth, -Infinity, Infinity, keyAfter(keyAfter(1, way), answer))
        sum += value < -DECIDED ? -8 + (value + WIN) / 2 : Math.max(-2, Math.min(value, 0)) + 8
      }
      if (sum > best) {
        best = sum
        bestWay = way
      }
    }
    if (this.workLeft >= 0)
      this.bestWay = bestWay
  }

  /** The value when the snakes from `index` on have still to choose. The others know the first one's move. */
  private pick(
    scene: Scene, index: number, ply: number, depth: number, alpha: number, beta: number, key: number,
  ): number {
    const { snakes, arena } = scene
    if (index === snakes.length)
      return this.advance(scene, ply, depth, alpha, beta, key)
    const snake = snakes[index]
    if (!snake.isAlive || (index > 1 && arena.distance(snake.head, snakes[0].head) > Math.min(depth, 4))) {
      snake.target = RESTS
      return this.pick(scene, index + 1, ply, depth, alpha, beta, key)
    }
    let ways = scene.waysOf(snake)
    if (ways === 0) {
      snake.target = BLOCKED
      return this.pick(scene, index + 1, ply, depth, alpha, beta, key)
    }

    const isMine = index === 0
    const slot = key >>> 32 - HINT_BITS
    const row = 4 * snake.head + (isMine ? 0 : arena.exits.length)
    let best = isMine ? -Infinity : Infinity
    let bestWay = 0
    let hint = this.hints[slot] & ways
    while (ways !== 0 && alpha < beta) {
      const way = hint === 0 ? this.likeliest(ways, row) : 31 - Math.clz32(hint)
      hint = 0
      ways &= ~(1 << way)
      snake.target = arena.exits[4 * snake.head + way]
      const value = this.pick(scene, index + 1, ply, depth, alpha, beta, keyAfter(key, way))
      if (this.workLeft < 0)
        return 0
      if (isMine ? value > best : value < best) {
        best = value
        bestWay = way
        if (isMine)
          alpha = Math.max(alpha, value)
        else
          beta = Math.min(beta, value)
        if (isMine && ply === 0)
          this.bestWay = way
      }
    }
    this.hints[slot] = 1 << bestWay
    this.history[row + bestWay] += depth
    return best
  }

  private advance(scene: Scene, ply: number, depth: number, alpha: number, beta: number, key: number) {
    const next = scene.step()
    const me = next.snakes[0]
    this.workLeft -= POSITION_WORK
    this.positions++
    const isLastLeft = next.others === 0 && next.arena.isWhole
    if (!me.isAlive)
      return isLastLeft ? DRAW : ply - WIN
    if (isLastLeft)
      return WIN - ply
    // A meal or a kill counts on every later step too, so that neither is put off for ever.
    const gain = HASTE * (me.size - this.root.snakes[0].size) + KILL * (scene.others - next.others)
    depth -= 2
    if (depth > 0 && ply + 1 < MAX_PLIES) {
      const value = this.pick(next, 0, ply + 1, depth, alpha - gain, beta - gain, key)
      return value + gain
    }
    const value = this.judge.valueOf(next)
    this.workLeft -= this.judge.territory.work
    return value + gain
  }

  private likeliest(ways: number, row: number): number {
    let best = 31 - Math.clz32(ways)
    for (let way = 0; way < 3; way++) {
      if ((ways >> way & 1) === 1 && this.history[row + way] > this.history[row + best])
        best = way
    }
    return best
  }
}

function keyAfter(key: number, way: number): number {
  return Math.imul(key ^ key >>> 15, 0x2C1B3C6D) + Math.imul(way + 1, 0x9E3779B1) | 0
}
