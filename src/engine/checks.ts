/** What a caller gave, with defaults for what is absent or `undefined`. An unknown name throws. */
export function withDefaults<Full extends object>(given: Partial<Full>, defaults: Full, noun: string): Full {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new TypeError(`${noun} must be an object`)
  const entries = Object.entries(given)
  for (const [name] of entries) {
    if (!Object.hasOwn(defaults, name))
      throw new TypeError(`${name} is unknown; ${noun} can have ${Object.keys(defaults).join(', ')}`)
  }
  return { ...defaults, ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)) }
}

export function demand(isValid: boolean, name: string, expected: string): void {
  if (!isValid)
    throw new RangeError(`${name} must be ${expected}`)
}

export function demandNumber(value: number, name: string, min: number, max = Infinity): void {
  demand(Number.isFinite(value) && value >= min && value <= max, name, `a number${rangeOf(min, max)}`)
}

export function demandWhole(value: number, name: string, min: number, max = Infinity): void {
  demand(isWhole(value, min, max), name, `a whole number${rangeOf(min, max)}`)
}

export function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max
}

function rangeOf(min: number, max: number): string {
  return max === Infinity ? `, ${min} or more` : ` from ${min} to ${max}`
}
