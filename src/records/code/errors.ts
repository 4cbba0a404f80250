import { RecordError } from '../record.ts'

/** The text has nothing that looks like a code. */
export class NoCodeError extends RecordError {
  constructor() {
    super('The text has no temir-sg code. A code is one word that starts with sg1.')
  }
}

export class DamagedCodeError extends RecordError {
  constructor() {
    super('The code is cut short or changed. Copy all of it again.')
  }
}

export class NewerCodeError extends RecordError {
  constructor() {
    super('The code is from a newer version of temir-sg; update to play it.')
  }
}
