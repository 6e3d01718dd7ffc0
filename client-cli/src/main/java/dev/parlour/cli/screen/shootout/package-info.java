/** Football Shootout in the full-screen client. A match is drawn from what has been told of it, not from what is known. */
@NullMarked
package dev.parlour.cli.screen.shootout;

import org.jspecify.annotations.NullMarked;
