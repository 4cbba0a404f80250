import chalk from 'chalk'

// chalk, which Temir shares, ignores NO_COLOR and turns colour off under CI. So frames always hold
// the 16 colours that every terminal has, and `Painter` alone decides whether to send them.
chalk.level = 1

export const paint = chalk
