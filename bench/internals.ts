export { createDiskStore } from '../src/records/disk/store.ts'
export { serializeRecord } from '../src/records/record.ts'
export { Take } from '../src/records/take.ts'
