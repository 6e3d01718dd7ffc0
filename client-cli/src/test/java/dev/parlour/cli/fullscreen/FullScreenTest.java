package dev.parlour.cli.fullscreen;

import static dev.parlour.cli.fullscreen.VirtualTerminal.NO_WISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullScreenTest {
    @TempDir
    Path config;

    @Test
    void aWindowThatIsTooSmallSaysSoUntilItIsEnlarged() throws Exception {
        try (Server server = VirtualTerminal.newServer();
                var anne = new VirtualTerminal(server, config, "Anne", NO_WISH)) {
            anne.await("Anne (guest)").resize(60, 20).await("too small: it is 60×20");
            anne.resize(120, 40).await("Ctrl-C: quit");
            assertThat(anne.screen().lines().toList().get(39)).hasSize(119).endsWith("Ctrl-C: quit");
        }
    }
}
