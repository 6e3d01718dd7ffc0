package dev.parlour.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A line of {@code .ci/releases}, and the jars that {@code .ci/build-releases} made from that commit.
 *
 * @param schema the version of the database that it writes
 * @param replayFormat the format of the replays that it writes
 */
public record Release(String commit, int schema, int replayFormat) {

    /** Names {@link #all} for a {@code MethodSource}. */
    public static final String ALL = "dev.parlour.testing.Release#all";

    /** Lists the releases, oldest first. */
    public static List<Release> all() {
        try {
            return Files.readAllLines(Path.of("../.ci/releases")).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.strip().split("\\s+", -1))
                    .map(fields -> new Release(fields[0], Integer.parseInt(fields[1]), Integer.parseInt(fields[2])))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path serverJar() {
        return built("parlour-server.jar");
    }

    public Path clientJar() {
        return built("parlour-cli.jar");
    }

    /** Gives the folder that holds Connect Four and Stopwatch, both compiled against this release. */
    public Path plugins() {
        return built("plugins");
    }

    private Path built(String name) {
        Path file = Path.of("../target/releases", commit, name).toAbsolutePath().normalize();
        return Files.exists(file)
                ? file
                : Prerequisites.missing("This test needs " + file + ". Run .ci/build-releases.");
    }

    @Override
    public String toString() {
        return commit.substring(0, 7);
    }
}
