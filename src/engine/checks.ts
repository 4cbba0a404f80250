/** Throws unless `given` is an object that has no other keys than `names`. `noun` is what the message calls it. */
export function demandKnown(given: object, names: readonly string[], noun: string): void {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new TypeError(`${noun} must be an object`)
  const unknown = Object.keys(given).find(name => !names.includes(name))
  if (unknown !== undefined)
    throw new TypeError(`${unknown} is unknown; ${noun} can have ${names.join(', ')}`)
}

/** What a caller gave, with defaults for what is absent or `undefined`. An unknown name throws. */
export function withDefaults<Full extends object>(given: Partial<Full>, defaults: Full, noun: string): Full {
  demandKnown(given, Object.keys(defaults), noun)
  const entries = Object.entries(given)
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
