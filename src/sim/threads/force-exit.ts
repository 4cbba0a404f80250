// Node waits for its threads before it exits, and cannot stop one that is blocked in a call such as `execSync`.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'

/**
 * Kills the programs that bots have started, and returns whether there were any.
 * A browser that we opened is in another process group, and is left.
 */
function killChildren(): boolean {
  const { stdout, pid: psPid } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='])
  const rows = String(stdout).trim().split('\n').map(line => line.trim().split(/\s+/).map(Number))
  const ownGroup = rows.find(([pid]) => pid === process.pid)?.[2]
  const descendantsOf = (parent: number): number[] => rows
    .filter(([pid, ppid, group]) => ppid === parent && group === ownGroup && pid !== psPid)
    .flatMap(([pid]) => [pid, ...descendantsOf(pid)])
  const pids = descendantsOf(process.pid)
  if (pids.length > 0)
    spawnSync('sh', ['-c', `kill -KILL ${pids.join(' ')}`])
  return pids.length > 0
}

/** An `exit` listener for when a thread is blocked. */
export function forceExit(status: number): void {
  // A thread that was waiting for a program now wakes up and ends. Calling C's `exit` meanwhile would crash.
  if (killChildren())
    return
  // Only WASI lets JavaScript call C's `exit` with a status.
  // Loading this module prints a warning on the next tick, so it is loaded only here, where there is none.
  const { WASI } = createRequire(process.execPath)('node:wasi') as typeof import('node:wasi')
  const wasi = new WASI({ version: 'preview1', returnOnExit: false })
  wasi.initialize({ exports: { memory: new WebAssembly.Memory({ initial: 0 }) } })
  wasi.wasiImport.proc_exit(status)
}
