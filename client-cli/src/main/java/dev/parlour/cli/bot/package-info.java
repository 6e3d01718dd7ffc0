/** The {@code bot} command, which plays on a server with no person. */
@NullMarked
package dev.parlour.cli.bot;

import org.jspecify.annotations.NullMarked;
