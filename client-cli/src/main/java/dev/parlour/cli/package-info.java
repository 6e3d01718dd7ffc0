/**
 * The commands of the client's jar: {@code play} for people and {@code bot} for programs. Each runs on one thread, which
 * takes what the server and the keyboard say from a {@link dev.parlour.cli.connection.CommandEventQueue}, one thing at a time.
 */
@NullMarked
package dev.parlour.cli;

import org.jspecify.annotations.NullMarked;
