// Turns the definitions of a JSON Schema into TypeScript, as far as Parlour's schemas use JSON Schema.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {unknown} [const]
 * @property {unknown[]} [enum]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [allOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema | boolean} [additionalProperties]
 */

/** @type {Record<string, string>} */
const PRIMITIVES = { string: "string", integer: "number", number: "number", boolean: "boolean", null: "null" };

/** Makes a type's name of any text: "life-duel" gives "LifeDuel". */
export function typeName(/** @type {string} */ text) {
  const words = text.match(/[\p{L}\p{Nd}]+/gu) ?? [];
  const name = words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
  return /^\p{L}/u.test(name) ? name : `_${name}`;
}

/** Writes a property's name, in quotes if it needs them. */
export function propertyName(/** @type {string} */ name) {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}

/** Indents each line by one level. */
export function indent(/** @type {string} */ text) {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Adds to `taken` the first of the names that is free, or else the last with a number, and returns it. */
export function claimName(/** @type {Set<string>} */ taken, /** @type {string[]} */ ...names) {
  let name = names.find((candidate) => !taken.has(candidate));
  for (let number = 2; name === undefined || taken.has(name); number++) name = `${names.at(-1)}${number}`;
  taken.add(name);
  return name;
}

/** The declarations of one module or namespace. It adds the definitions that the declared types refer to. */
export class Declarations {
  #definitions;
  #prefix;
  /** @type {Map<string, string>} The type's name, by the definition's. */
  #names = new Map();
  /** @type {Set<string>} */
  #taken = new Set();
  /** @type {[name: string, schema: Schema][]} */
  #declared = [];

  /**
   * @param {Record<string, Schema>} definitions
   * @param {string} [prefix] what the definitions' names begin with, and the types' names leave out
   */
  constructor(definitions, prefix = "") {
    this.#definitions = definitions;
    this.#prefix = prefix;
  }

  /** Declares a type under this name. */
  declare(/** @type {string} */ name, /** @type {Schema} */ schema) {
    this.#taken.add(name);
    if (schema.$ref && !this.#names.has(definitionName(schema.$ref))) {
      this.#names.set(definitionName(schema.$ref), name);
      this.#declared.push([name, this.#resolve(schema)]);
    } else {
      this.#declared.push([name, schema]);
    }
  }

  /** Gives each member of a tagged union as one object, with the union's own properties. */
  variants(/** @type {Schema} */ { oneOf = [], ...shared }) {
    return oneOf.map((variant) => {
      const parts = [shared, variant, ...(variant.allOf ?? []).map((part) => this.#resolve(part))];
      const properties = Object.assign({}, ...parts.map((part) => part.properties), variant.properties);
      return /** @type {Schema} */ ({ properties, required: parts.flatMap((part) => part.required ?? []) });
    });
  }

  toString() {
    const texts = [];
    // The list grows while it is written, by the definitions that are met.
    for (const [name, schema] of this.#declared) {
      const members = this.#union(schema);
      if (members.length === 1 && schema.properties && !schema.oneOf) {
        texts.push(`export interface ${name} {\n${indent(this.#members(schema).join(";\n"))};\n}`);
      } else if (members.join(" | ").length > 80) {
        texts.push(`export type ${name} =\n  | ${members.join("\n  | ")};`);
      } else {
        texts.push(`export type ${name} = ${members.join(" | ")};`);
      }
    }
    return texts.join("\n\n");
  }

  /**
   * @param {Schema} schema
   * @returns {string[]} the types of which a value has one
   */
  #union(schema) {
    if (schema.$ref) return [this.#reference(schema.$ref)];
    if ("const" in schema) return [JSON.stringify(schema.const)];
    if (schema.enum) return schema.enum.length ? schema.enum.map((word) => JSON.stringify(word)) : ["never"];
    if (schema.properties && !schema.oneOf) return [`{ ${this.#members(schema).join("; ")} }`];
    const members = schema.properties ? this.variants(schema) : (schema.anyOf ?? schema.oneOf);
    if (members) return [...new Set(members.flatMap((member) => this.#union(member)))];
    if (schema.allOf?.length === 1) return this.#union(schema.allOf[0]);
    if (schema.allOf) return [schema.allOf.map((part) => this.#operand(part)).join(" & ")];
    return [schema.type ?? "any"].flat().map((type) => {
      if (type === "array") return `${this.#operand(schema.items ?? {})}[]`;
      if (type === "object") return `{ ${this.#otherMembers(schema)} }`;
      return Object.hasOwn(PRIMITIVES, type) ? PRIMITIVES[type] : "unknown";
    });
  }

  #operand(/** @type {Schema} */ schema) {
    const members = this.#union(schema);
    return members.length > 1 ? `(${members.join(" | ")})` : members[0];
  }

  #members(/** @type {Schema} */ schema) {
    const members = Object.entries(schema.properties ?? {}).map(([name, property]) => {
      const types = this.#union(property);
      if (schema.required?.includes(name)) return `${propertyName(name)}: ${types.join(" | ")}`;
      // The server leaves out what is null, and reads the two alike, so programs need only handle absence.
      return `${propertyName(name)}?: ${types.filter((type) => type !== "null").join(" | ") || "null"}`;
    });
    return schema.additionalProperties || !members.length ? [...members, this.#otherMembers(schema)] : members;
  }

  #otherMembers(/** @type {Schema} */ { additionalProperties: values = true }) {
    if (values === false) return "[key: string]: never";
    return `[key: string]: ${values === true ? "unknown" : this.#union(values).join(" | ")}`;
  }

  #reference(/** @type {string} */ $ref) {
    const definition = definitionName($ref);
    let name = this.#names.get(definition);
    if (name === undefined) {
      const path = definition.slice(definition.startsWith(this.#prefix) ? this.#prefix.length : 0);
      name = claimName(this.#taken, typeName(path.slice(path.lastIndexOf(".") + 1)), typeName(path));
      this.declare(name, { $ref });
    }
    return name;
  }

  /** @returns {Schema} */
  #resolve(/** @type {Schema} */ schema) {
    if (!schema.$ref) return schema;
    const name = definitionName(schema.$ref);
    if (!Object.hasOwn(this.#definitions, name)) throw new Error(`The schema lacks its definition ${name}.`);
    const definition = this.#definitions[name];
    // A definition that is only "an object" is a record with no components.
    const empty = definition.type === "object" && Object.keys(definition).length === 1;
    return empty ? { type: "object", additionalProperties: false } : definition;
  }
}

function definitionName(/** @type {string} */ $ref) {
  return decodeURIComponent($ref.slice($ref.lastIndexOf("/") + 1));
}
