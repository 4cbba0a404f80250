/** A bad call, or a game that cannot start: one sentence on standard error, and status 2. */
export class Refusal extends Error {
  override name = 'Refusal'
}
