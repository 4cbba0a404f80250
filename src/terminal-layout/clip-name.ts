import { shortName } from '../modes/short-name.ts'
import { startOf, widthOf } from '../terminal/text.ts'

/** Shortens a name to `width` columns, so that it still differs from the others. */
export function clipName(name: string, among: readonly string[], width: number): string {
  return shortName(name, among, width, { widthOf, startOf })
}
