// A module for matches that takes no time to think, so that sim.js measures `serve` alone.
export default () => (match, seat) =>
  ['up', 'right', 'down', 'left'].find(way => match.peek(seat, way) === null) ?? 'up'
