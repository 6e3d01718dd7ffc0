/**
 * Persistence of journals, players, ratings and scores, in SQLite or PostgreSQL with one schema. Calls return futures
 * unless they say that they block, and fail with {@code unavailable} while the database is down.
 */
@NullMarked
package dev.parlour.server.store;

import org.jspecify.annotations.NullMarked;
