import { Console } from 'node:console'
import { Writable } from 'node:stream'
import { createContext, Script } from 'node:vm'
import { botFault } from '../sim/turn.ts'
import type { SnakeGame } from '../engine/game.ts'

const DEADLINE_SECONDS = 10
const MAX_HELD_LOGS = 1000

/** While a bot loops, no key and no signal is heard. Only `vm` can break in, so that the terminal is given back. */
export function createDeadline() {
  const context = createContext({})
  const script = new Script('run()')

  return <Result>(currentGame: () => SnakeGame, run: () => Result): Result => {
    context.run = run
    try {
      return script.runInContext(context, { timeout: 1000 * DEADLINE_SECONDS, displayErrors: false })
    }
    catch (error) {
      const isLate = Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      throw isLate ? botFault(currentGame(), `gave no answer in ${DEADLINE_SECONDS} seconds`) : error
    }
  }
}

/** Sends a bot's `console` to standard error, clear of the results. With `hold`, it waits till the board has gone. */
export async function withBotConsole<Result>(
  stderr: NodeJS.WriteStream,
  { hold }: { hold: boolean },
  run: () => Promise<Result>,
): Promise<Result> {
  const held: Buffer[] = []
  const holder = new Writable({
    write(chunk, _, done) {
      if (held.push(chunk) > MAX_HELD_LOGS)
        held.shift()
      done()
    },
  })
  const usual = globalThis.console
  globalThis.console = new Console(hold ? holder : stderr)
  try {
    return await run()
  }
  finally {
    globalThis.console = usual
    stderr.write(Buffer.concat(held))
  }
}
