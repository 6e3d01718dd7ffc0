package dev.parlour.server.wire;

import dev.parlour.testing.PostgresProcess;
import org.junit.jupiter.api.Tag;

@Tag("system")
class PrivateGamesOnPostgresTest extends PrivateGamesTest {
    private String url;

    @Override
    String store() {
        if (url == null) {
            url = PostgresProcess.shared().newDatabase();
        }
        return "--db=" + url;
    }
}
