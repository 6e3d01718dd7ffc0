/**
 * What outlasts the process: journals, players, ratings and scores, in SQLite or PostgreSQL under one schema. Nothing
 * here blocks its caller, and a database that is down shows as a future that fails with {@code unavailable}.
 */
@NullMarked
package dev.parlour.server.store;

import org.jspecify.annotations.NullMarked;
