package dev.parlour.cli;

import dev.parlour.server.Server;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a real server, and commands that are pointed at it. */
public abstract class CommandTestBase {
    public Server server;

    /** Starts a server whose bots answer at once. */
    public static Server newServer() throws Exception {
        return Server.start("--memory", "--port", "0", "--bot-delay", "0", "--no-rate-limits");
    }

    @BeforeEach
    void start() throws Exception {
        server = startServer();
    }

    protected Server startServer() throws Exception {
        return newServer();
    }

    @AfterEach
    void stop() throws Exception {
        server.close();
    }

    public RunningCommand piped(String command) throws IOException {
        return new RunningCommand(false, command + " --server 127.0.0.1:" + server.port());
    }

    public RunningCommand atATerminal(String command) throws IOException {
        return new RunningCommand(true, command + " --server 127.0.0.1:" + server.port());
    }

    /** Runs a command as the user who has this config folder. */
    public RunningCommand asUser(boolean interactive, Path config, String command) throws IOException {
        return new RunningCommand(interactive, config, command + " --server 127.0.0.1:" + server.port());
    }

    /** Places a fleet and fires at every cell, which ends any game. */
    public static String sweep(int size) {
        StringBuilder lines = new StringBuilder("auto");
        for (int cell = 0; cell < size * size; cell++) {
            lines.append('\n').append((char) ('a' + cell / size)).append(cell % size + 1);
        }
        return lines.toString();
    }
}
