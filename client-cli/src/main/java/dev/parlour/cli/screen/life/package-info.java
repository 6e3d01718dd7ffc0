/** Conway's Life on the full screen: a world seen through a lens, with menus beside it. The server computes every generation but the cover's. */
@NullMarked
package dev.parlour.cli.screen.life;

import org.jspecify.annotations.NullMarked;
