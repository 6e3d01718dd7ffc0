package dev.parlour.cli.games.life;

import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.server.Server;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifeTerminalTest {
    @Test
    void twoTerminalsShareAWorld(@TempDir Path folder) throws Exception {
        try (Server server = VirtualTerminal.newServer();
                var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.game("life"))) {
            anne.await("Start a new world")
                    .type("1")
                    .await("Fill the window, 78×30")
                    .type("11");
            anne.await("What lives in it?").type("32").await("Population 36");
            String code = anne.await(Pattern.compile("Room (\\w+)")).group(1);
            try (var jack = new VirtualTerminal(server, folder, "Jack", VirtualTerminal.joining(code))) {
                jack.await("Population 36").await("Room " + code).type("m330\n");
                anne.await("Generation 30")
                        .await("Population 41")
                        .await("Jack stepped on.")
                        .type("2 ");
                jack.await("Running").type("m4");
                anne.await("Generation 0").type("m5").await("Start a new world");
            }
        }
    }
}
