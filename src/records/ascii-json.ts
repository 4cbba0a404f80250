/** JSON in printable ASCII, which survives any code page. `JSON.stringify` leaves in some characters that a terminal obeys. */
export function toAsciiJson(value: unknown, indent = 0): string {
  return `${JSON.stringify(value, null, indent).replace(/[^\n -~]/g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`
}
