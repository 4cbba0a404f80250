import type { Direction } from '../../engine/types.ts'
import type { MoveRequest, RemoteBots } from '../../players/remote.ts'
import { unpackOptions } from '../../records/record.ts'
import { startRivalWorker } from './rival-worker.ts'

/**
 * Hard and expert rivals are too slow to think on the main thread. Each of their seats gets a worker at its first
 * request, so that several rivals think in parallel.
 */
export function workerBots(): RemoteBots {
  const workers = new Map<number, Worker>()

  function think({ options, position, seat, who }: MoveRequest): Promise<Direction> {
    return new Promise((resolve, reject) => {
      const worker = workers.get(seat) ?? startRivalWorker()
      workers.set(seat, worker)
      // The game pauses with this message. Going on starts a new worker.
      worker.onerror = () => {
        worker.terminate()
        workers.delete(seat)
        reject(new Error('the browser could not run the rival'))
      }
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = ({ data }) => {
        port1.close()
        resolve(data)
      }
      worker.postMessage({ options: unpackOptions(options), position, seat, level: Number(who) }, [port2])
    })
  }

  // A rival remembers nothing between moves.
  return { think, retire: async () => {} }
}
