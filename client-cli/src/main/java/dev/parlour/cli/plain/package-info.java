/** The plain client, which plays line by line and so also works in a pipe. */
@NullMarked
package dev.parlour.cli.plain;

import org.jspecify.annotations.NullMarked;
