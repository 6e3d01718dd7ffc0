/** What the server answers to plain HTTP requests. Routes are functions from a path to a reply, and know no socket. */
@NullMarked
package dev.parlour.server.web;

import org.jspecify.annotations.NullMarked;
