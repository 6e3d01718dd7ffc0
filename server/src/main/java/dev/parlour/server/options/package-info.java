/** The options of {@code serve}, with their defaults and checks. */
@NullMarked
package dev.parlour.server.options;

import org.jspecify.annotations.NullMarked;
