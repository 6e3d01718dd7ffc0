/** The {@code serve} command, and the one place where the server's parts are wired together. */
@NullMarked
package dev.parlour.server;

import org.jspecify.annotations.NullMarked;
