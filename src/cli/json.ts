/** JSON in plain ASCII: `JSON.stringify` leaves in some characters that a terminal obeys. */
export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/[^\n -~]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`
}
