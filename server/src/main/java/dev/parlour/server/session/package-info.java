/** One client's conversation with the server: who it is, which rooms it is in, and its requests, one at a time. */
@NullMarked
package dev.parlour.server.session;

import org.jspecify.annotations.NullMarked;
