/** Gives the operator's back end the finished games, as a feed and by a webhook. */
@NullMarked
package dev.parlour.server.results;

import org.jspecify.annotations.NullMarked;
