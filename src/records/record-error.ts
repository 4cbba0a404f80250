/** Why a record is refused, in one sentence that holds none of the record's own text. */
export class RecordError extends Error {
  override name = 'RecordError'
}
