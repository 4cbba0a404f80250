/** Returns a generator of numbers in [0, 1). Its seed is fixed, so that bots are deterministic. */
export function createDice(): () => number {
  let state = 1
  return () => {
    state = Math.imul(state, 1664525) + 1013904223 | 0
    return (state >>> 8) / 2 ** 24
  }
}
