package dev.parlour.server.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.protocol.Codec;
import dev.parlour.server.Server;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A server on SQLite in a process of its own with 256 MiB, which gives its vitals for each line on its input. */
final class MonitoredServer implements AutoCloseable {
    private final Process process;
    private final Path log;
    private final int port;

    MonitoredServer(Path folder, String... flags) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError", "-DPARLOUR_LOG=WARN"));
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), MonitoredServer.class.getName()));
        command.addAll(List.of(
                "--port",
                "0",
                "--no-rate-limits",
                "--data",
                folder.resolve("data").toString()));
        command.addAll(List.of(flags));
        log = folder.resolve("log");
        process = new ProcessBuilder(command).redirectError(log.toFile()).start();
        port = Integer.parseInt(process.inputReader().readLine());
    }

    public static void main(String[] flags) throws IOException {
        BufferedReader asks = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Server server = Server.start(flags)) {
            System.out.println(server.port());
            while (asks.readLine() != null) {
                System.out.println(Codec.write(ResourceUsage.of(server)));
            }
        }
    }

    int port() {
        return port;
    }

    ResourceUsage usage() throws IOException {
        process.outputWriter().newLine();
        process.outputWriter().flush();
        return Codec.read(process.inputReader().readLine(), ResourceUsage.class);
    }

    /** Gives the warnings and errors so far. */
    String log() throws IOException {
        return Files.readString(log);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
