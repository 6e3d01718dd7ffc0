/** What every layer may send to a client: a message on its way out, and the refusal of a request. */
@NullMarked
package dev.parlour.server.message;

import org.jspecify.annotations.NullMarked;
