package dev.parlour.server.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.Codec;
import dev.parlour.server.Server;
import dev.parlour.server.process.ServerProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;

/** A server process with a heap of 256 MiB, which prints its {@link ResourceUsage} for each line on its input. */
final class MonitoredServer extends ServerProcess {
    MonitoredServer(Path data) {
        super(quickStart(
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-DPARLOUR_LOG=WARN",
                "-XX:MarkSweepDeadRatio=0",
                "-cp",
                System.getProperty("java.class.path"),
                MonitoredServer.class.getName(),
                "--port=0",
                "--no-rate-limits",
                "--data=" + data.resolve("data")));
    }

    public static void main(String[] flags) throws IOException {
        BufferedReader asks = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Server server = Server.start(flags)) {
            System.out.println("listening on http://127.0.0.1:" + server.port());
            while (asks.readLine() != null) {
                System.out.println(Codec.write(ResourceUsage.of(server)));
            }
        }
    }

    ResourceUsage usage() throws IOException {
        int earlier = reports().size();
        sendNewline();
        List<String> all = Awaitility.await()
                .pollInterval(Duration.ofMillis(5))
                .atMost(Duration.ofMinutes(1))
                .until(this::reports, now -> now.size() > earlier);
        return Codec.read(all.get(earlier), ResourceUsage.class);
    }

    private List<String> reports() {
        return output().stream().filter(line -> line.startsWith("{")).toList();
    }
}
