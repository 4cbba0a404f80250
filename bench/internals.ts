export { createDiskStore } from '../src/records/disk/store.ts'
export { newId } from '../src/records/id.ts'
export { serializeRecord } from '../src/records/record.ts'
export { newRecord, Recorder } from '../src/records/recorder.ts'
