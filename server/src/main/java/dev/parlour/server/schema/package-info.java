/**
 * The protocol and the installed games as one JSON Schema, and the HTTP routes as an OpenAPI description. Both are
 * generated from records, and only when someone asks for them.
 */
@NullMarked
package dev.parlour.server.schema;

import org.jspecify.annotations.NullMarked;
