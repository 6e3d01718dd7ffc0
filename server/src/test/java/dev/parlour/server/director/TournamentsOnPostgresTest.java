package dev.parlour.server.director;

import dev.parlour.testing.PostgresProcess;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class TournamentsOnPostgresTest extends TournamentsTest {
    private final String url = PostgresProcess.shared().newDatabase();

    @Override
    String store() {
        return "--db=" + url;
    }

    @Override
    String url() {
        return url;
    }
}
