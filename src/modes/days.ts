const DAY_MS = 24 * 60 * 60 * 1000

/** What the player's clock and calendar show at a moment, as YYYY-MM-DDTHH:MM. */
export function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

export function localDay(date: Date): string {
  return localTime(date).slice(0, 10)
}

/** Days since 1970-01-01. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS
}

export function daysBefore(day: string, count: number): string {
  return new Date((dayNumber(day) - count) * DAY_MS).toISOString().slice(0, 10)
}

export function isDay(text: string): boolean {
  // Date.parse takes 30 February for a day in March, so the date has to come back unchanged.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text
}

export interface Streaks {
  /** The days in a row up to today or, if that has none yet, the day before. */
  present: number
  longest: number
}

export function streaksOf(days: readonly string[], today: string): Streaks {
  const runEndingOn = new Map<number, number>()
  for (const day of days.filter(isDay).toSorted().map(dayNumber))
    runEndingOn.set(day, 1 + (runEndingOn.get(day - 1) ?? 0))
  const present = runEndingOn.get(dayNumber(today)) ?? runEndingOn.get(dayNumber(today) - 1) ?? 0
  return { present, longest: Math.max(0, ...runEndingOn.values()) }
}
