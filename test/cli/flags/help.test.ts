import { expect, test } from 'vitest'
import { runPiped } from '../../support/terminal.ts'

test.each([
  ['--help', ['continue', 'race', '--watch', '--window', /^ +bots .*sim, rank, serve/m], /--level|--timeout|^ +sim /m],
  ['help bots', ['--bot <', '--level <', '--timeout <', /^ +sim /m, /^ +rank /m, /^ +serve /m], /--theme|^ +race /m],
])('%s fits in 45 lines of 80 columns, and has only what its readers need', (line, wanted, unwanted) => {
  const { status, stdout } = runPiped(line.split(' '))
  const lines = stdout.trimEnd().split('\n')
  expect([status, lines.filter(({ length }) => length > 80)]).toEqual([0, []])
  expect(lines.length).toBeLessThanOrEqual(45)
  wanted.forEach(text => expect(stdout).toMatch(text))
  expect(stdout).not.toMatch(unwanted)
})
