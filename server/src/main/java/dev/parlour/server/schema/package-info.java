/**
 * The protocol and the installed games as one JSON Schema, generated from their records. Nothing here is loaded until
 * someone asks for it.
 */
@NullMarked
package dev.parlour.server.schema;

import org.jspecify.annotations.NullMarked;
