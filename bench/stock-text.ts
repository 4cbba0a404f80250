export { TText as TSizedText } from '@temir/core'
