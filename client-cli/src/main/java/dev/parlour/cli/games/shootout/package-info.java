/** Football Shootout in the terminal, both line by line and on the full screen. */
@NullMarked
package dev.parlour.cli.games.shootout;

import org.jspecify.annotations.NullMarked;
