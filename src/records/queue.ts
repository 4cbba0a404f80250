/** Runs calls one after another. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve()

  function add<T>(task: () => Promise<T>): Promise<T> {
    const result = last.then(task)
    last = result.catch(() => {})
    return result
  }

  return { add, last: () => last }
}
