export { Box, type Colour, Lines, Overlay, Text } from './blocks.ts'
export { useTerminal } from './context.ts'
export { createHost } from './host.ts'
