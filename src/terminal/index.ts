export { Box, Lines, Text } from './blocks.ts'
export { useTerminal } from './context.ts'
export { createRunner } from './runner.ts'
