package dev.parlour.games;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Test data and judges from outside the project. A test that needs an absent one skips, and says so. */
public final class Outside {
    private Outside() {}

    /** Finds a file of the public test data, which lives beside the project, or where PARLOUR_TEST_DATA says. */
    public static Path data(String name) {
        Path file = Path.of(System.getenv().getOrDefault("PARLOUR_TEST_DATA", "../../shared/data"), name);
        assumeTrue(Files.exists(file), "The outside test data has no " + name);
        return file;
    }

    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(data(name)).stream()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Finds a program. Under CI, which installs them all, its absence is a failure. */
    public static String program(String name) {
        Optional<Path> found = Stream.of(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/games").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(
                found.isPresent() || "1".equals(System.getenv("PARLOUR_TESTS_MUST_RUN")), name + " is not installed");
        return found.orElseThrow(() -> new AssertionError(name + " is not installed"))
                .toString();
    }
}
