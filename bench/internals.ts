export { createDiskStore } from '../src/records/disk/store.ts'
export { serializeRecord } from '../src/records/record.ts'
export { Recorder } from '../src/records/recorder.ts'
