/** The {@code serve} command: its settings, and the one place where the server's parts are put together. */
@NullMarked
package dev.parlour.server;

import org.jspecify.annotations.NullMarked;
