/** The network layer, on Netty: the listening socket, TLS, HTTP, and the WebSocket that carries a session. */
@NullMarked
package dev.parlour.server.transport;

import org.jspecify.annotations.NullMarked;
