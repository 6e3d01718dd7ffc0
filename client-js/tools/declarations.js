// Writes types/, the package's declarations, from the JSDoc in src/.
// Usage: node client-js/tools/declarations.js [--check]

import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { CHECK_ONLY, PACKAGE, reportStale, writeGenerated } from "./generated-files.js";

const COMMAND = "npm run types";
const sources = readdirSync(join(PACKAGE, "src"));

/** @type {Map<string, string>} */
const files = new Map();
const program = ts.createProgram([join(PACKAGE, "src/index.js")], {
  allowJs: true,
  declaration: true,
  emitDeclarationOnly: true,
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  newLine: ts.NewLineKind.LineFeed,
  types: [],
});
const { diagnostics } = program.emit(undefined, (path, text) => files.set(`types/${basename(path)}`, text));
if (diagnostics.length) {
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

// The compiler does not copy declarations that are sources, yet its output imports them from its own folder.
for (const name of sources.filter((source) => source.endsWith(".d.ts"))) {
  files.set(`types/${name}`, `export * from "../src/${basename(name, ".d.ts")}.js";`);
}

const folder = join(PACKAGE, "types");
for (const name of existsSync(folder) ? readdirSync(folder) : []) {
  if (files.has(`types/${name}`)) continue;
  if (CHECK_ONLY) reportStale(`types/${name}`, COMMAND);
  else rmSync(join(folder, name));
}
await writeGenerated(files, COMMAND);
