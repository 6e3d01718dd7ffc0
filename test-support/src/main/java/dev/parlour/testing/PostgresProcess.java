package dev.parlour.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A private PostgreSQL on a free loopback port. It is stopped and deleted when closed, or else when the JVM ends. */
public final class PostgresProcess implements AutoCloseable {
    private static final String USER = "parlour";
    private static final boolean ROOT = "root".equals(System.getProperty("user.name"));

    private static @Nullable PostgresProcess shared;

    private final Path programs;
    private final Path folder;
    private final int port;
    private int databases;
    private boolean running;

    private PostgresProcess(@Nullable PostgresProcess primary) throws IOException {
        programs = Objects.requireNonNull(
                Prerequisites.program("initdb", debianFolders()).toRealPath().getParent());
        folder = Files.createTempDirectory("parlour-postgres");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        if (primary == null) {
            run("initdb", "-D", "data", "-U", USER, "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
        } else {
            String source = "host=127.0.0.1 port=%d user=%s".formatted(primary.port, USER);
            run("pg_basebackup", "-D", "data", "-d", source, "--write-recovery-conf", "--checkpoint=fast", "--no-sync");
        }
        port = FreePorts.free();
    }

    /** Gives the one that all tests of this JVM share. Do not stop or close it. */
    public static synchronized PostgresProcess shared() {
        if (shared == null) {
            shared = start();
        }
        return shared;
    }

    /** Starts one of the caller's own. */
    public static PostgresProcess start() {
        return start(null);
    }

    private static PostgresProcess start(@Nullable PostgresProcess primary) {
        try {
            PostgresProcess postgres = new PostgresProcess(primary);
            postgres.restart();
            return postgres;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a read-only replica that follows this one. */
    public PostgresProcess startStandby() {
        return start(this);
    }

    /** Makes a standby the primary, and returns once it takes writes. */
    public void promote() {
        run("pg_ctl", "promote", "-D", "data");
    }

    public int port() {
        return port;
    }

    /** Gives the environment in which PostgreSQL's own programs reach this server, as its superuser. */
    public Map<String, String> environment() {
        return Map.of(
                "PATH",
                programs + File.pathSeparator + System.getenv("PATH"),
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                String.valueOf(port),
                "PGUSER",
                USER);
    }

    /** Makes an empty database, and gives its JDBC URL. */
    public synchronized String newDatabase() {
        String name = "test" + ++databases;
        run("createdb", "-h", "127.0.0.1", "-p", String.valueOf(port), "-U", USER, name);
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=%s".formatted(port, name, USER);
    }

    /** Stops as in a crash: connections are cut, and the next start recovers from the write-ahead log. */
    public synchronized void stop() {
        if (running) {
            run("pg_ctl", "stop", "-D", "data", "--mode=immediate");
            running = false;
        }
    }

    /** Starts again on the same port and data, and returns once connections are accepted. */
    public synchronized void restart() {
        stop();
        String options = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories=''";
        run("pg_ctl", "start", "-D", "data", "--log=log", "-o", options);
        running = true;
    }

    @Override
    public synchronized void close() {
        if (!Files.exists(folder)) {
            return;
        }
        stop();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void run(String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Programs.run(new ProcessBuilder(command).directory(folder.toFile()));
    }

    /** Debian keeps the server's programs off the PATH, in a folder for each version. */
    private static List<Path> debianFolders() throws IOException {
        Path root = Path.of("/usr/lib/postgresql");
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> versions = Files.list(root)) {
            return versions.sorted(Comparator.reverseOrder())
                    .map(version -> version.resolve("bin"))
                    .toList();
        }
    }
}
