package dev.parlour.server.store;

import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The writer's connection, on which it runs one transaction after another. */
final class WriteConnection implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WriteConnection.class);

    private final Handle handle;
    private final StatementCache statements = new StatementCache();

    WriteConnection(Handle handle) {
        this.handle = handle;
        handle.setStatementBuilder(statements);
    }

    /** Gives the connection, which is in auto-commit mode until the first transaction. */
    Sql sql() {
        return new Sql(handle);
    }

    /** Undoes what a failed transaction has done, and says whether the connection is still of use. */
    boolean rollBack() {
        try {
            statements.clear();
            handle.getConnection().rollback();
            return true;
        } catch (SQLException e) {
            LOG.debug("A transaction could not be rolled back: {}", SqlErrors.describe(e));
            return false;
        }
    }

    @Override
    public void close() {
        try (Handle closing = handle) {
            if (rollBack()) {
                closing.getConnection().setAutoCommit(true);
            }
        } catch (SQLException | RuntimeException e) {
            LOG.debug("A broken connection did not close cleanly: {}", SqlErrors.describe(e));
        }
    }
}
