/**
 * Runs tournaments: stores what their players ask for, opens their games, records the results and tells their followers.
 * Every node does all of this, and the store decides between two that add to a tournament at once.
 */
@NullMarked
package dev.parlour.server.director;

import org.jspecify.annotations.NullMarked;
