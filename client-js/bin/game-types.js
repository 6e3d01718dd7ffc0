// Writes the types of the games in a server's /api/schema.

import { claimName, Declarations, indent, propertyName, typeName } from "./schema-types.js";

/** @import { Schema } from "./schema-types.js" */

const PARTS = ["options", "move", "view", "event"];

/**
 * @param {Record<string, Schema>} definitions the schema's `$defs`
 * @returns {{ids: string[], namespaces: string, members: string}} a namespace for each game, and the members of an
 *   interface that lists them by id
 */
export function gameTypes(definitions) {
  const ids = Object.keys(definitions)
    .flatMap((name) => /^(.+)\.move$/.exec(name)?.[1] ?? [])
    .filter((id) => PARTS.every((part) => `${id}.${part}` in definitions))
    .sort();
  const taken = new Set(["Games", "KnownGames", "BuiltInGames", "ServerGames", "InstalledGames"]);
  const games = ids.map((id) => ({ id, name: claimName(taken, typeName(id)) }));
  const namespaces = games.map(({ id, name }) => `export namespace ${name} {\n${indent(declare(definitions, id))}\n}`);
  const members = games.map(({ id, name }) => {
    const parts = PARTS.map((part) => `${part}: ${name}.${typeName(part)}`);
    return `${propertyName(id)}: { ${parts.join("; ")} };`;
  });
  return { ids, namespaces: namespaces.join("\n\n"), members: members.join("\n") };
}

function declare(/** @type {Record<string, Schema>} */ definitions, /** @type {string} */ id) {
  const declarations = new Declarations(definitions, `${id}.`);
  for (const part of PARTS) {
    const schema = definitions[`${id}.${part}`];
    // Of a game that does not list its events, only `kind` is known.
    const open = part === "event" && !schema.oneOf;
    declarations.declare(typeName(part), open ? { ...schema, additionalProperties: true } : schema);
  }
  return declarations.toString();
}
