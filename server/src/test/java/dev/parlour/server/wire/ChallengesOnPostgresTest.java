package dev.parlour.server.wire;

import dev.parlour.testing.PostgresProcess;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class ChallengesOnPostgresTest extends ChallengesTest {
    private String url;

    @Override
    String store() {
        if (url == null) {
            url = PostgresProcess.shared().newDatabase();
        }
        return "--db=" + url;
    }
}
