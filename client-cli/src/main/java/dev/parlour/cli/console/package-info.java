/** Lines in and out of a terminal or a pipe, and the failure that ends a command. */
@NullMarked
package dev.parlour.cli.console;

import org.jspecify.annotations.NullMarked;
