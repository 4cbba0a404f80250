import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { folderOfGames } from './games.js'
import { BIN, environment, scratchFolder } from './measure.js'

/** Runs the command to its end, and gives the seconds that passed and those of CPU time. */
function timeCommand(home, args, expected = '') {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@"'
  const options = { env: environment({ home }), encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, 'bash', process.execPath, BIN, ...args], options)
  if (status !== 0 || !stdout.includes(expected))
    throw new Error(`${args[0]} failed: ${stdout}${stderr}`)
  const [seconds, user, system] = stderr.trim().split(' ').map(Number)
  return { seconds, cpu: user + system }
}

async function timeBackup(count) {
  const [file, home] = [join(scratchFolder(), 'backup.jsonl'), scratchFolder()]
  return {
    'export --all': timeCommand(await folderOfGames(count), ['export', '--all', '-o', file]),
    'import': timeCommand(home, ['import', file], ` ${count} new`),
    'import again': timeCommand(home, ['import', file], ` ${count} already`),
  }
}

export async function measureBackups(report) {
  const [few, many] = [await timeBackup(2000), await timeBackup(20_000)]
  for (const name of Object.keys(few)) {
    const [small, large] = [few[name], many[name]]
    report(`${name}, 2,000 games, seconds`, small.seconds, `CPU ${small.cpu.toFixed(2)}`)
    const cpu = `CPU ${large.cpu.toFixed(2)}, ratio ${(large.cpu / small.cpu).toFixed(2)}`
    report('  20,000 games / 2,000', large.seconds / small.seconds, `${large.seconds.toFixed(2)} s; ${cpu}`)
  }
}
