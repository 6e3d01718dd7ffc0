package dev.parlour.cli.games.generic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.time.SystemTime;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenericMouseTest {
    @Test
    void aColumnOrAListedMoveIsClicked(@TempDir Path folder) throws Exception {
        try (SystemTime time = new SystemTime(Executors.defaultThreadFactory());
                Server server = Server.start(
                        new Catalog(List.of(new ColumnsGame())), time, "--memory", "--port", "0", "--no-rate-limits");
                var anne = new VirtualTerminal(server, folder, "Anne", VirtualTerminal.creating("stacks", null, null));
                var ben = new VirtualTerminal(server, folder, "Ben", VirtualTerminal.joining(anne.roomCode()))) {
            anne.click(anne.find("1 2 3 4").plus(4, 1));
            ben.await("Anne: dropped, column 3.").click("Drop: column 2");
            assertThat(anne.await("Ben: dropped, column 2.").screen()).contains(". O X .");
        }
    }
}
