/** The {@code play} command, which starts the full-screen client or the plain one. */
@NullMarked
package dev.parlour.cli.play;

import org.jspecify.annotations.NullMarked;
