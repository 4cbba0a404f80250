import type { Direction } from '../../../engine/types.ts'
import { unpackOptions } from '../../../records/record.ts'
import type { MoveRequest, RemoteBots } from '../../../sim/remote.ts'
import RivalWorker from './rival-worker.ts?worker&inline'

/**
 * The hard rival is the only level that is too slow to think in the page. Each of its seats gets a worker at its first
 * request, so that several rivals think in parallel.
 */
export function workerBots(): RemoteBots {
  const workers = new Map<number, Worker>()

  function think({ options, position, seat }: MoveRequest): Promise<Direction> {
    return new Promise((resolve, reject) => {
      const worker = workers.get(seat) ?? new RivalWorker()
      workers.set(seat, worker)
      // The game pauses with this message. Going on starts a new worker.
      worker.onerror = () => {
        worker.terminate()
        workers.delete(seat)
        reject(new Error('the browser could not run the hard rival'))
      }
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = ({ data }) => {
        port1.close()
        resolve(data)
      }
      worker.postMessage({ options: unpackOptions(options), position, seat }, [port2])
    })
  }

  // A rival remembers nothing between moves.
  return { think, retire: async () => {} }
}
