import { globSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('the shell agrees with Electron’s own types', () => {
  const files = globSync(['src/main/index.ts', 'src/main/desktop/*.ts', 'src/preload/*.ts']);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    files,
    ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options,
  );
  expect(program.getSourceFiles().some(({ fileName }) => fileName.endsWith('/electron.d.ts'))).toBe(true);
  const errors = files.flatMap((file) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(({ messageText }) => `${file}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`),
  );
  expect(errors).toEqual([]);
});
