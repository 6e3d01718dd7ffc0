package dev.parlour.server.wire;

import org.junit.jupiter.api.AutoClose;

/** Gives each test a server with the default settings, or the shared nodes while {@link OnAClusterIT} runs it. */
abstract class WireTestBase {
    @AutoClose
    final TestServer server = new TestServer();
}
