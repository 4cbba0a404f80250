import { RecordError } from '../records/record.ts'

/** A request nests six levels deep. Much deeper JSON would overflow the stack when it is printed again. */
const MAX_DEPTH = 100
/** Over 50 times the largest official request. `JSON.parse` would take seconds over a whole file of tiny values. */
const MAX_VALUE_LENGTH = 4 * 1024 * 1024

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length
}

/** The offset just after the object that starts at `start`, or -1 if the text ends first. */
function endOf(text: string, start: number): number {
  let depth = 0
  let isInString = false
  for (let index = start; index < text.length; index++) {
    const char = text[index]
    if (char === '\\')
      index++
    else if (char === '"')
      isInString = !isInString
    else if (!isInString && (char === '{' || char === '['))
      depth++
    else if (!isInString && (char === '}' || char === ']'))
      depth--
    if (depth === 0 || depth > MAX_DEPTH)
      return index + 1
    if (index - start > MAX_VALUE_LENGTH)
      throw new RecordError(`What starts on line ${lineAt(text, start)} is over 4 MB, which is too large for one turn.`)
  }
  return -1
}

/**
 * Parses JSON objects that follow each other, whether each has one line or many. They may be in an array.
 * `offset` is where a value starts. The last value is `undefined` if the text ends in the middle of it.
 */
export function* jsonValuesIn(text: string): Generator<{ value: unknown, offset: number }> {
  const valueStart = /[^\s[,\]]/g
  for (let found = valueStart.exec(text); found; found = valueStart.exec(text)) {
    const offset = found.index
    const end = endOf(text, offset)
    // If another object starts on a later line, the text was not cut off: this object is damaged.
    if (end === -1 && !text.includes('\n{', offset))
      return yield { value: undefined, offset }
    yield { value: parse(text, offset, end), offset }
    valueStart.lastIndex = end
  }
}

function parse(text: string, offset: number, end: number): unknown {
  try {
    return JSON.parse(text.slice(offset, Math.max(offset, end)))
  }
  catch {
    // The parser's own message quotes the text.
    throw new RecordError(`The file is damaged: what starts on line ${lineAt(text, offset)} is not valid JSON.`)
  }
}
