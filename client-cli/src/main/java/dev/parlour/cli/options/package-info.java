/** Command-line options that several commands share. */
@NullMarked
package dev.parlour.cli.options;

import org.jspecify.annotations.NullMarked;
