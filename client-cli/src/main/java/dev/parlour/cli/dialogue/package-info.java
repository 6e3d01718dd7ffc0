/**
 * What each game says and understands in the line-by-line client. A {@link dev.parlour.cli.dialogue.Dialogue} turns
 * views into lines and typed lines into moves, and before its room opens reaches the outside only through a {@link
 * dev.parlour.cli.dialogue.SetupPrompts}.
 */
@NullMarked
package dev.parlour.cli.dialogue;

import org.jspecify.annotations.NullMarked;
