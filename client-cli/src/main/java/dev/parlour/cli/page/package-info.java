/** The pages of the full-screen client, as a stack, and the three kinds that serve everywhere: menu, question, reading. */
@NullMarked
package dev.parlour.cli.page;

import org.jspecify.annotations.NullMarked;
