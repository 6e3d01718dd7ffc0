package dev.parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Runs other programs for a test. {@link Prerequisites} finds them. */
public final class Programs {
    /** The launcher of the JVM that runs the tests. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Programs() {}

    /** Runs a program to its end, asserts that it succeeded, and returns what it wrote to both output streams. */
    public static String run(ProcessBuilder program) {
        try {
            Process process = program.redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertEquals(0, process.onExit().join().exitValue(), () -> program.command() + " failed: " + output);
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
