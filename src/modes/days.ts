const DAY_MS = 24 * 60 * 60 * 1000

/** The UTC date as YYYY-MM-DD. */
export function utcDay(date: Date): string {
  return date.toISOString().slice(0, 10)
}

/** Days since 1970-01-01. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS
}

export function isDay(text: string): boolean {
  // Date.parse takes 30 February for a day in March, so the date has to come back unchanged.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && utcDay(new Date(text)) === text
}
