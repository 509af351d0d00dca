import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each row may import the rows below it. Folders on one row may not import each other. */
const layers = [
  ['main/desktop', 'main/cli'],
  ['main/browser'],
  ['main/app.ts'],
  ['main/api.ts'],
  ['main/workspace'],
  ['main/site.ts'],
  ['main/example', 'main/transfer'],
  ...[
    ['seats'],
    ['handouts'],
    ['display', 'library', 'world-log', 'command-bar', 'corrections', 'session-end', 'search', 'forecast'],
    ['invention', 'reminders'],
    ['plans'],
    ['hop', 'places', 'kits', 'first-steps'],
    ['asks'],
    ['tasks', 'fights', 'journal', 'random-tables'],
    ['notes', 'rolls', 'ledger', 'belongings', 'world-time'],
    ['roll-line'],
    ['roster'],
    ['sessions'],
    ['stays', 'house-rules'],
    ['worlds'],
    ['pictures'],
    ['visibility', 'word-index'],
  ].map((row) => row.map((folder) => `main/campaign/${folder}`)),
  ['main/rules', 'main/storage'],
];

const rendererLayers = [
  ['shell', 'seat'],
  ['phones'],
  ['games', 'command-bar', 'world-log', 'sessions', 'import', 'rule-cards', 'safety'],
  ['plans', 'asks'],
  ['fights', 'reminders', 'packs', 'stays', 'house-rules', 'vault', 'first-steps'],
  ['invention', 'roster', 'journal', 'tasks', 'hop', 'library', 'session-end'],
  ['condition', 'notes', 'ledger', 'belongings', 'world-time', 'export'],
  ['places'],
  ['rolls', 'random-tables', 'prompts', 'display', 'search', 'worlds', 'archive', 'forecast'],
  ['pictures'],
  ['ui'],
  ['app'],
].map((row) => row.map((folder) => `renderer/${folder}`));

function zonesOf(rows) {
  return rows
    .flatMap((row, depth) =>
      row.map((target) => ({
        target,
        from: rows
          .slice(0, depth + 1)
          .flat()
          .filter((other) => other !== target),
      })),
    )
    .filter(({ from }) => from.length > 0);
}

const zones = [
  ...zonesOf(layers),
  ...zonesOf(rendererLayers),
  { target: ['main/rules', 'main/storage'], from: 'main/campaign' },
  { target: 'shared', from: ['main', 'renderer', 'preload'] },
  { target: ['main', 'preload'], from: 'renderer' },
];

/** They would bring zod into the page. */
const schemas = ['sheets', 'test-request', 'house-rules', 'defaults'];

const electron = { name: 'electron', message: 'Only desktop/, its entry and preload/ know of Electron.' };

function restrict(...patterns) {
  return { '@typescript-eslint/no-restricted-imports': ['error', { paths: [electron], patterns }] };
}

const pitfalls = [
  {
    selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
    message: 'Await it, or a failing property leaves its test green.',
  },
  {
    selector: 'ObjectExpression > SpreadElement[argument.name=/(Operations|Queries)$/]',
    message: 'Use `merged`, which refuses a name given twice.',
  },
];

const worded = ['src/shared/**/*.ts', 'src/main/example/*.ts', 'src/**/*words.ts'];
const frenchSpace = {
  selector: 'Literal[value=/ [:;?!»]|« /], TemplateElement[value.raw=/ [:;?!»]|« /]',
  message: 'French takes a no-break space here, or the sign may be left alone on a line.',
};

const whichGame = {
  selector: ':matches(BinaryExpression, SwitchCase) > Literal[value=/^(sigil|sum)$/]',
  message: 'Ask the game’s system, traits or parts: see “The two games” in docs/architecture.md.',
};
const mayAskWhichGame = [
  '**/*.test.ts',
  'src/**/{sigil,sum}/**',
  // These take apart a sheet, a roll, a blow or an attack, whose fields differ by game.
  'src/shared/rules/sheet-parts.ts',
  'src/shared/messages/rolls.ts',
  'src/shared/journal/fights.ts',
  'src/main/cli/roll.ts',
  'src/main/transfer/export/chronicle/roll-record.ts',
  'src/renderer/fights/go-on.ts',
  // Here a game's name is a word of the roll line, or a section of the house rules.
  'src/main/rules/line/read-line.ts',
  'src/main/campaign/roll-line/reading.ts',
  'src/main/campaign/house-rules/lists.ts',
  // These read a spreadsheet's cells as each game's players write them.
  'src/main/transfer/import/notations.ts',
  'src/main/transfer/import/spreadsheet/columns.ts',
];

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      // French needs its no-break spaces.
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
      // `prompt` throws in Electron; `alert` and `confirm` can leave its fields dead on Windows.
      'no-alert': 'error',
      'no-restricted-syntax': ['error', ...pitfalls],
      // Our Sets and Maps are bookkeeping, or rebuilt whole; nothing is drawn from their mutation.
      'svelte/prefer-svelte-reactivity': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    extends: [ts.configs.strictTypeChecked],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      ...restrict(),
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: 'src', zones }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Slow, and `erasableSyntaxOnly` allows no enum.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // svelte-check has the types of components; ESLint would only see them as `any`, and slowly.
    files: ['**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: {
      parser: svelte.configs.base[1].languageOptions.parser,
      parserOptions: { parser: ts.parser },
    },
    linterOptions: { reportUnusedDisableDirectives: 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: mayAskWhichGame,
    rules: { 'no-restricted-syntax': ['error', ...pitfalls, whichGame] },
  },
  { files: worded, ignores: ['**/*.test.ts'], rules: { 'no-restricted-syntax': ['error', frenchSpace] } },
  {
    files: worded,
    ignores: mayAskWhichGame,
    rules: { 'no-restricted-syntax': ['error', frenchSpace, whichGame] },
  },
  { files: ['**/*.svelte.ts'], languageOptions: { parser: ts.parser } },
  {
    files: ['src/main/desktop/**', 'src/main/index.ts', 'src/preload/**'],
    rules: { '@typescript-eslint/no-restricted-imports': 'off' },
  },
  {
    files: ['src/renderer/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: restrict({
      group: [
        '@main/*',
        '**/main/*',
        'zod',
        '@shared/inputs',
        ...schemas.map((name) => `@shared/rules/${name}`),
      ],
      allowTypeImports: true,
      message: 'The renderer holds no rule and no schema: it takes only their types.',
    }),
  },
  {
    files: ['src/main/rules/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      ...restrict({ group: ['node:*'], message: 'Rules are pure.' }),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
