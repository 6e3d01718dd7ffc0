package dev.parlour.cli.newgame;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The commands that build and serve a new project, ready to paste where {@code new-game} was run. */
final class NextCommands {
    private static final String SERVER_JAR = "parlour-server.jar";
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private NextCommands() {}

    static String build(Path folder) {
        return quoted(folder.resolve("mvnw")) + " -f " + quoted(folder) + " package";
    }

    /** Stored games would not outlive a change to the rules, so this server keeps none. */
    static String serve(Path folder, String id) {
        return parlour() + " serve --memory --plugins " + quoted(folder.resolve("target")) + " --games " + id;
    }

    /** Gives the launcher if it started this program, and otherwise the server's jar: beside this one, or as built. */
    private static String parlour() {
        String launcher = System.getProperty("parlour.launcher");
        if (launcher != null) {
            return quoted(Path.of(launcher));
        }
        Path ownJar = ApiJar.locationOf(NextCommands.class);
        Path serverJar = Stream.of(SERVER_JAR, "../../server/target/" + SERVER_JAR)
                .map(place -> ownJar.resolveSibling(place).normalize())
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(Path.of(SERVER_JAR));
        return "java -jar " + quoted(serverJar);
    }

    private static String quoted(Path path) {
        String word = path.toString();
        if (WINDOWS) {
            return word.matches("[\\w.:\\\\-]+") ? word : '"' + word + '"';
        }
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
