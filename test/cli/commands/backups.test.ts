import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeScratch } from '../../support/games.ts'
import { ROOT, runPiped, scratchFolder } from '../../support/terminal.ts'

const BACKUP = readFileSync(join(ROOT, 'test/fixtures/backup-1.jsonl'), 'utf8')
const RECORD = join(ROOT, 'test/fixtures/records/digits.json')

test('import names what is wrong, imports the rest of every file, and ends with status 2', () => {
  const file = writeScratch('cut.jsonl', BACKUP.split('\n').slice(0, 5).with(2, '{"id').join('\n'))
  const { status, stdout, stderr } = runPiped(['import', 'absent', file, RECORD, RECORD])
  expect([status, ...stdout.match(/Games.*/g)]).toEqual([
    2,
    'Games: 3 new, 0 already there, 1 refused.',
    'Games: 1 new, 0 already there, 0 refused.',
    'Games: 0 new, 1 already there, 0 refused.',
  ])
  expect(stderr).toMatch(/cannot read absent.*\n.*cut.jsonl: Line 3: .*\n.*cut short: it has 5 of its 76 lines/)
})

test('export --all replaces an earlier backup only if nothing is lost', () => {
  const [home, file] = [scratchFolder(), writeScratch('all.jsonl', BACKUP)]
  const refusal = { status: 2, stderr: expect.stringContaining('not in your records') }
  expect(runPiped(['export', '--all', '-o', file], { home })).toMatchObject(refusal)
  expect(runPiped(['import', file, RECORD], { home }).status).toBe(0)
  expect(runPiped(['export', '--all', '-o', file], { home }).status).toBe(0)
  expect(readFileSync(file, 'utf8')).toContain('"games":74')
})

test('import does not repeat the password or the token of a URL', () => {
  const urls = ['https://ann:SECRET@127.0.0.1/all.jsonl', 'ann:SECRET@127.0.0.1/all.jsonl', '127.0.0.1/a?token=SECRET']
  const { status, stdout, stderr } = runPiped(['import', ...urls])
  expect([status, stdout, stderr.match(/download the file first/g).length]).toEqual([2, '', 3])
  expect(stderr).not.toContain('SECRET')
})
