/** What both modes of {@code play} know and say of challenges. The menus for them are each mode's own. */
@NullMarked
package dev.parlour.cli.challenge;

import org.jspecify.annotations.NullMarked;
