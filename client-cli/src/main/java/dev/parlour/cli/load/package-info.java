/** The load tool: many rooms of players on a few event loops, and what they measure. */
@NullMarked
package dev.parlour.cli.load;

import org.jspecify.annotations.NullMarked;
