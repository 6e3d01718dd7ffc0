/** All of Netty: the listening socket, HTTP, and the WebSocket that carries a session. It holds no rule of any kind. */
@NullMarked
package dev.parlour.server.transport;

import org.jspecify.annotations.NullMarked;
