import js from '@eslint/js'
import stylistic from '@stylistic/eslint-plugin'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

function forbidImports(files, regex, message, ignores = []) {
  return { files, ignores, rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } }
}

const OUTER_LAYERS = '^node:|^@temir/|/(terminal|window|cli|components)/'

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
      'no-restricted-syntax': ['error', { selector: 'TSSatisfiesExpression', message: 'The esbuild inside @temir/cli cannot parse `satisfies`.' }],
      'vue/multi-word-component-names': 'off',
      // A line break inside a text would be drawn.
      'vue/singleline-html-element-content-newline': 'off',
      'vue/max-attributes-per-line': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },

  // Imports point toward the engine.
  forbidImports(['src/engine/*.ts'], '^(?!\\./|seedrandom$)', 'The engine imports only seedrandom.'),
  forbidImports(['src/engine/match/**'], '^(?!\\.\\.?/\\w)', 'A match is built from the engine alone.'),
  forbidImports(['src/modes/**', 'src/bots/**', 'src/index.ts'], `${OUTER_LAYERS}|^vue$|/(composables|records)/`, 'The library stands on the engine alone.'),
  forbidImports(['src/records/*.ts'], `${OUTER_LAYERS}|^vue$|/composables/|/disk/`, 'The record format is pure; files belong in records/disk.'),
  forbidImports(['composables/**'], `${OUTER_LAYERS}|/disk/`, 'Composables run in the terminal and the browser: hand them what they need.'),
  forbidImports(['components/**'], '^node:|/(window|cli|disk)/', 'Components only draw.'),
  forbidImports(['src/terminal/**', 'src/cli/**', 'src/browser/**'], '^@temir/', 'Only src/terminal/temir.ts touches Temir.', ['src/terminal/temir.ts']),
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
