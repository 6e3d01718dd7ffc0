/**
 * What each game says and understands in the line-by-line client. A {@link dev.parlour.cli.dialogue.Dialogue} turns
 * views into lines and typed lines into moves, and touches neither the terminal nor the network.
 */
@NullMarked
package dev.parlour.cli.dialogue;

import org.jspecify.annotations.NullMarked;
