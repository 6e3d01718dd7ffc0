/** What the operator can do to a running server. {@code parlour admin} reaches it over HTTP, with the server's token. */
@NullMarked
package dev.parlour.server.admin;

import org.jspecify.annotations.NullMarked;
