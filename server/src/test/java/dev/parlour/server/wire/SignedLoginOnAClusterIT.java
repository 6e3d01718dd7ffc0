package dev.parlour.server.wire;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;

/** Logins by JWT again, on PostgreSQL and two nodes. */
@Tag("slow")
class SignedLoginOnAClusterIT extends SignedLoginTest {

    @AutoClose
    private final InProcessCluster cluster = new InProcessCluster();

    @Override
    TestServer serve(String... flags) {
        return new TestServer(cluster.join(flags), cluster.join(flags));
    }
}
