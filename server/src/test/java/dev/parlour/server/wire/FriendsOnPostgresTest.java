package dev.parlour.server.wire;

import dev.parlour.server.testing.Postgres;
import org.junit.jupiter.api.Tag;

@Tag("system")
class FriendsOnPostgresTest extends FriendsTest {
    private String url;

    @Override
    String store() {
        if (url == null) {
            url = Postgres.shared().newDatabase();
        }
        return "--db=" + url;
    }
}
