/** The HTTP routes and the web page's files. A route maps a request to a response, and knows no socket. */
@NullMarked
package dev.parlour.server.web;

import org.jspecify.annotations.NullMarked;
