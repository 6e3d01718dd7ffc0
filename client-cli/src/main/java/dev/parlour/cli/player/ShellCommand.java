package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A command as a person would type it, which the system's own shell therefore reads. */
record ShellCommand(String text) {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    ShellCommand {
        text = text.strip();
        if (text.isEmpty()) {
            throw CommandFailure.wrongUsage("The bot's command is empty.");
        }
    }

    /** Returns whether an exit status is the shell's way of saying that it found nothing to run. */
    static boolean neverRan(int status) {
        return status == 126 || status == 127;
    }

    /** Starts the command, where possible as the leader of a process group, by which its orphans can be found. */
    Process start(int seed) throws IOException {
        List<String> words = new ArrayList<>();
        if (Files.isExecutable(SETSID)) {
            words.add(SETSID.toString());
        }
        words.addAll(WINDOWS ? List.of("cmd", "/c", text) : List.of("/bin/sh", "-c", script()));
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().put("PARLOUR_SEED", Integer.toString(seed));
        if (!WINDOWS) {
            // Debian keeps chess engines here, which is not on every user's path.
            builder.environment().computeIfPresent("PATH", (name, path) -> path + ":/usr/games");
        }
        return builder.start();
    }

    /** Quotes a command that is just the path of a file, so that spaces in it need no quoting by the user. */
    private String script() {
        File file = new File(text);
        return text.contains("/") && file.isFile() ? "'" + text.replace("'", "'\\''") + "'" : text;
    }

    /** Kills what is left of the group that {@link #start} made. Java has no call for that. */
    static void killGroup(Process leader) {
        if (Files.isExecutable(SETSID)) {
            try {
                // onExit would need the common pool, whose only thread may be waiting for this caller's lock.
                new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + leader.pid())
                        .start()
                        .waitFor();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (IOException e) {
                throw CommandFailure.failed("The bot's processes could not be stopped: " + e.getMessage());
            }
        }
    }
}
