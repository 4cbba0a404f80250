// Plain Node, but components are compiled for a renderer, not to a server's HTML strings.
export default { name: 'client', viteEnvironment: 'client', setup: () => ({ teardown() {} }) }
