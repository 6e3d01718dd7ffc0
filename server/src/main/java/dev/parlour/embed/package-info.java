/** Runs a Parlour server inside another Java program, or inside a test. Start at {@link dev.parlour.embed.Parlour}. */
@NullMarked
package dev.parlour.embed;

import org.jspecify.annotations.NullMarked;
