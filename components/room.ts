export * from '../src/terminal-layout/room.ts'
