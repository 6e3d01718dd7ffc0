/** What any layer may send to a client: an outgoing message, and the refusal of a request. */
@NullMarked
package dev.parlour.server.message;

import org.jspecify.annotations.NullMarked;
