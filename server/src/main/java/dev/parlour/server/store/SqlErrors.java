package dev.parlour.server.store;

import java.io.UncheckedIOException;
import java.sql.SQLException;
import org.jdbi.v3.core.ConnectionException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Classifies and describes the exceptions of the database drivers. */
final class SqlErrors {
    private SqlErrors() {}

    /** Says whether the database as a whole is at fault, and not the one write that it was given. */
    static boolean isOutage(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLiteException sqlite) {
                return sqlite.getErrorCode() != SQLiteErrorCode.SQLITE_CONSTRAINT.code;
            }
            if (cause instanceof SQLException sql) {
                // Classes 22 and 23 are bad data and broken constraints; 40 is a deadlock with another node.
                return !String.valueOf(sql.getSQLState()).matches("(22|23|40).*");
            }
        }
        return failure instanceof ConnectionException || failure instanceof UncheckedIOException;
    }

    /** Gives the database's own first line. The wrappers around it quote the statement's values, which are secret. */
    static String describe(Throwable failure) {
        Throwable innermost = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                innermost = cause;
            }
        }
        return String.valueOf(innermost.getMessage()).lines().findFirst().orElse("no reason given");
    }
}
