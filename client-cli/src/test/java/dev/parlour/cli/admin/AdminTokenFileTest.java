package dev.parlour.cli.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.cli.RunningCommand;
import dev.parlour.server.Server;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdminTokenFileTest {
    private static final String TOKEN = "a-token-that-the-operator-has-chosen";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void theServerAndTheCommandReadATokenAsWindowsSavesIt(String charset) throws Exception {
        Path saved = Files.writeString(folder.resolve("saved"), "\uFEFF" + TOKEN + "\r\n", Charset.forName(charset));
        Path clean = Files.writeString(folder.resolve("clean"), TOKEN);
        try (Server server = serve(saved)) {
            assertThat(listRooms(server, clean).status()).isZero();
            assertThat(listRooms(server, saved).status()).isZero();

            RunningCommand without = listRooms(server, folder.resolve("absent"));
            assertThat(without.status()).isEqualTo(2);
            assertThat(without.err()).contains("Cannot read the admin token", "--admin-token-file");
        }
    }

    @Test
    void aFileThatCannotHoldTheTokenStopsTheStart() throws IOException {
        Path weak = Files.writeString(folder.resolve("weak"), "hunter2");
        assertThatThrownBy(() -> serve(weak))
                .hasMessageContainingAll(weak.toString(), "32 to 512")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> serve(folder.resolve("absent/token"))).hasMessageContaining("its folder is missing");
    }

    private static Server serve(Path tokenFile) {
        return Server.start("--memory", "--port=0", "--admin-token-file=" + tokenFile);
    }

    private static RunningCommand listRooms(Server server, Path tokenFile) throws Exception {
        return RunningCommand.withArguments(
                "admin rooms --server=127.0.0.1:" + server.port(), "--admin-token-file=" + tokenFile);
    }
}
