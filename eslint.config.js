import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'release', '.cache', '**/generated'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Names and text from an archive are only ever shown as text.
      'vue/no-v-html': 'error',
      // An optional prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    // In a test, a value that turns out to be missing fails the test, which is what we want.
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
