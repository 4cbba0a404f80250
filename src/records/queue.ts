/** Runs calls one after another, so that a read sees every save that was asked for before it. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve()

  function add<T>(task: () => Promise<T>): Promise<T> {
    const result = last.then(task)
    last = result.catch(() => {})
    return result
  }

  return { add, settled: async (): Promise<void> => { await last } }
}

export type Queue = ReturnType<typeof createQueue>
