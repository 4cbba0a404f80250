/** Numbers in [0, 1) from a generator that always starts alike, so a bot plays a game the same way twice. */
export function createDice(): () => number {
  let state = 1
  return () => {
    state = Math.imul(state, 1664525) + 1013904223 | 0
    return (state >>> 8) / 2 ** 24
  }
}
