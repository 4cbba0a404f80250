const DAY_MS = 24 * 60 * 60 * 1000

/** A moment in the player's time zone, as YYYY-MM-DDTHH:MM. */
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
  // Date reads 30 February as a day in March, so check that the text survives a round trip.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text
}

/** `present` counts the consecutive days played up to today, or up to yesterday if today has not been played yet. */
export function streaksOf(days: readonly string[], today: string) {
  const runEndingOn = new Map<number, number>()
  for (const day of days.filter(isDay).toSorted().map(dayNumber))
    runEndingOn.set(day, 1 + (runEndingOn.get(day - 1) ?? 0))
  const present = runEndingOn.get(dayNumber(today)) ?? runEndingOn.get(dayNumber(today) - 1) ?? 0
  return { present, longest: Math.max(0, ...runEndingOn.values()) }
}
