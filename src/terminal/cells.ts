import { columnsOf } from './text.ts'

/** One line of a frame, a slot for each column. The second slot of a wide character holds `''`. */
export interface CellRow {
  characters: string[]
  /** The parameters of the colour code that sets each cell's style; `''` for none. */
  styles: string[]
}

interface Pen {
  weight: string
  inverse: string
  foreground: string
  background: string
}

const PLAIN: Pen = { weight: '', inverse: '', foreground: '', background: '' }

function changePen(pen: Pen, code: string): Pen {
  const number = Number(code)
  if (number === 1 || number === 2 || number === 22)
    return { ...pen, weight: number === 22 ? '' : code }
  if (number === 7 || number === 27)
    return { ...pen, inverse: number === 27 ? '' : code }
  if ((number >= 30 && number <= 39) || (number >= 90 && number <= 97))
    return { ...pen, foreground: number === 39 ? '' : code }
  if ((number >= 40 && number <= 49) || (number >= 100 && number <= 107))
    return { ...pen, background: number === 49 ? '' : code }
  return number === 0 ? PLAIN : pen
}

/** Splits a line that Temir drew into cells, as far as `columns`. */
export function toCells(line: string, columns: number, withColour: boolean): CellRow {
  const characters: string[] = []
  const styles: string[] = []
  let pen = PLAIN
  let style = ''
  // Splitting on a group leaves text at the even places and codes at the odd ones.
  for (const [place, part] of line.split(/\x1B\[(\d+)m/).entries()) {
    if (place % 2 === 1) {
      pen = withColour ? changePen(pen, part) : pen
      style = Object.values(pen).filter(Boolean).join(';')
      continue
    }
    for (const character of part) {
      const width = columnsOf(character.codePointAt(0)!)
      if (characters.length + width > columns)
        return { characters, styles }
      if (width === 0 && characters.length > 0)
        characters[characters.length - (characters.at(-1) === '' ? 2 : 1)] += character
      for (let slot = 0; slot < width; slot++) {
        characters.push(slot === 0 ? character : '')
        styles.push(style)
      }
    }
  }
  return { characters, styles }
}
