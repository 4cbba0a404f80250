/** Gives `undefined` if localStorage is full, or if the browser blocks it. Then even reading the global throws. */
export function withLocalStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  }
  catch {
    return undefined
  }
}
