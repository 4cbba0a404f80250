import js from '@eslint/js'
import stylistic from '@stylistic/eslint-plugin'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

/** What each folder may import besides itself. No entry names one below it, so there is no circle. */
const IMPORTS = {
  'src/engine': [],
  'src/modes': ['engine'],
  'src/bots': ['engine'],
  'src/records': ['engine', 'modes'],
  'src/battlesnake': ['engine', 'modes', 'records'],
  'src/players': ['engine', 'modes', 'bots', 'records'],
  'src/live': ['engine', 'modes', 'records'],
  'src/sim': ['engine', 'modes', 'bots', 'records', 'battlesnake', 'players', 'node:'],
  'src/app': ['engine', 'modes', 'bots', 'records', 'players', 'live'],
  'composables': ['engine', 'modes', 'records', 'players', 'live', 'app', 'vue'],
  'src/terminal': ['vue', 'node:'],
  'src/terminal-layout': ['engine', 'modes', 'records', 'app', 'terminal'],
  'components': ['engine', 'modes', 'records', 'live', 'app', 'composables', 'terminal', 'terminal-layout', 'vue'],
  'src/browser': [
    'engine', 'modes', 'bots', 'records', 'battlesnake', 'players', 'live', 'app', 'composables', 'vue', 'node:',
  ],
}
const GUARDED = [...Object.keys(IMPORTS).map(folder => folder.replace('src/', '')), 'cli', 'disk']

function allowImports(files, allowed) {
  const patternOf = name => ({ 'vue': '^vue$', 'node:': '^node:', '@temir': '^@temir/' })[name] ?? `/${name}/`
  const regex = [...GUARDED, 'vue', 'node:', '@temir'].filter(name => !allowed.includes(name)).map(patternOf).join('|')
  const message = 'Imports point toward the engine: see IMPORTS in eslint.config.js.'
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } }
}

export default ts.config(
  { ignores: ['dist', 'bench/.build'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/strongly-recommended'],
  stylistic.configs.customize({ jsx: false }),
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser }, parserOptions: { parser: ts.parser } },
    rules: {
      '@stylistic/max-len': ['error', 120],
      '@stylistic/max-statements-per-line': ['error', { max: 2 }],
      'eqeqeq': 'error',
      'no-control-regex': 'off',
      'no-restricted-syntax': ['error', {
        selector: 'TSSatisfiesExpression',
        message: 'The esbuild inside @temir/cli cannot parse `satisfies`.',
      }],
      'vue/multi-word-component-names': 'off',
      // A line break inside a text would be drawn.
      'vue/singleline-html-element-content-newline': 'off',
      'vue/max-attributes-per-line': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },

  Object.entries(IMPORTS).map(([folder, allowed]) => allowImports(`${folder}/**`, allowed)),
  allowImports('src/records/disk/**', [...IMPORTS['src/records'], 'node:']),
  allowImports('src/live/server/**', [...IMPORTS['src/live'], 'node:']),
  allowImports('src/terminal/temir.ts', [...IMPORTS['src/terminal'], '@temir']),
  allowImports('src/cli/**', [...GUARDED, 'vue', 'node:']),
  {
    files: ['src/engine/**', 'src/bots/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'console', 'setTimeout', 'setInterval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },

  // Templates that Temir 0.0.20 would draw wrongly, or throw on.
  {
    files: ['components/**/*.vue', 'examples/**/*.vue'],
    rules: {
      'vue/no-multiple-template-root': 'error',
      'vue/no-restricted-syntax': ['error', {
        selector: 'VDocumentFragment > VElement > VElement > VStartTag VDirectiveKey[name.name=/^(if|for)$/]',
        message: 'A root that comes and goes loses its place: put it in a Box.',
      }],
    },
  },
)
