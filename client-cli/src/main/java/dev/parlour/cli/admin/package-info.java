/** The {@code admin} command. */
@NullMarked
package dev.parlour.cli.admin;

import org.jspecify.annotations.NullMarked;
