// Writes the types of the messages, the HTTP answers and the built-in games, from a server that has no plugins.
// Usage: node client-js/tools/wire-types.js URL [--check]

import { gameTypes } from "../bin/game-types.js";
import { Declarations, typeName } from "../bin/schema-types.js";
import { writeGenerated } from "./generated-files.js";

/** @import { Schema } from "../bin/schema-types.js" */

async function get(/** @type {string} */ path) {
  const response = await fetch(process.argv[2] + path);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}

function protocol(/** @type {Record<string, Schema>} */ definitions) {
  const declarations = new Declarations(definitions);
  const unions = [
    ["client", "Request"],
    ["server", "Message"],
  ].map(([side, suffix]) => {
    const names = declarations.variants(definitions[side]).map((variant) => {
      const name = typeName(String(variant.properties?.type.const)) + suffix;
      declarations.declare(name, variant);
      return name;
    });
    return `export type ${typeName(side)}Message = ${names.join(" | ")};`;
  });
  return [...unions, declarations].join("\n\n");
}

function http(/** @type {Record<string, Schema>} */ definitions) {
  const declarations = new Declarations(definitions);
  for (const name of Object.keys(definitions).sort()) declarations.declare(typeName(name), { $ref: name });
  return declarations.toString();
}

function games(/** @type {Record<string, Schema>} */ definitions) {
  const { namespaces, members } = gameTypes(definitions);
  return `
/** The games that a program may name: those of the file that \`parlour-types\` wrote, or else the built-in ones. */
export interface Games extends KnownGames {}

// Were this the public name, the compiler would resolve it in the package's declarations, before a project adds any.
export type KnownGames = keyof ServerGames extends never ? BuiltInGames : ServerGames;

/** The file that \`parlour-types\` writes adds a server's games to this. */
export interface ServerGames {}

export interface BuiltInGames {\n${members}\n}

${namespaces}`;
}

const [schema, openApi] = await Promise.all([get("/api/schema"), get("/api/openapi.json")]);
const files = new Map([
  ["src/protocol.d.ts", protocol(schema.$defs)],
  ["src/http.d.ts", http(openApi.components.schemas)],
  ["src/games.d.ts", games(schema.$defs)],
]);
await writeGenerated(files, "node client-js/tools/wire-types.js URL");
