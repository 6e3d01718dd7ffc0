package dev.parlour.server.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.parlour.server.testing.RawSocket;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class StalledReadersIT {
    private static final String HELLO = "{'type':'hello','protocol':1}";

    @Test
    void aHundredWhoNeverReadALargeWorldAreDroppedAndItsPlayerIsNot(@TempDir Path folder) throws IOException {
        try (MonitoredServer server = new MonitoredServer(folder);
                RawSocket player = new RawSocket(server.port())) {
            player.send(HELLO);
            player.send("{'type':'create','game':'life','options':{'width':1024,'height':1024}}");
            String room = "'room':'" + RawSocket.field(player.readUntil("\"status\""), "room") + "'";
            player.send("{'type':'move'," + room + ",'move':{'kind':'randomize','density':0.4}}");
            player.send("{'type':'move'," + room + ",'move':{'kind':'run','perSecond':2}}");
            List<RawSocket> stalled = new ArrayList<>();
            while (stalled.size() < 100) {
                RawSocket reader = new RawSocket(server.port());
                reader.send(HELLO);
                reader.send("{'type':'watch'," + room + "}");
                stalled.add(reader);
            }

            player.readUntil("\"watchers\":100");
            long heap = 0;
            long direct = 0;
            for (String message = ""; !message.contains("\"watchers\":0"); message = player.readUntil("")) {
                if (message.contains("\"rle\"")) {
                    player.send("{'type':'ping'}");
                    ResourceUsage now = server.usage();
                    heap = Math.max(heap, now.heap());
                    direct = Math.max(direct, now.direct());
                }
            }

            int size = player.readUntil("\"rle\"").length();
            System.out.printf("Most heap %,d, most direct memory %,d, last update %,d%n", heap, direct, size);
            assertThat(heap + direct).isLessThan(256 << 20);
            server.assertNoErrorLogged();
            for (RawSocket reader : stalled) {
                try (reader) {
                    assertThatIOException()
                            .isThrownBy(() -> reader.readUntil("the end"))
                            .isNotInstanceOf(SocketTimeoutException.class);
                }
            }
        }
    }
}
