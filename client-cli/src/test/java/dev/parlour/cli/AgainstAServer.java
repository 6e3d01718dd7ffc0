package dev.parlour.cli;

import dev.parlour.server.Server;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a real server, and commands that are pointed at it. */
abstract class AgainstAServer {
    Server server;

    static Server newServer() throws Exception {
        return Server.start("--memory", "--port", "0", "--bot-delay", "0", "--no-rate-limits");
    }

    @BeforeEach
    void start() throws Exception {
        server = newServer();
    }

    @AfterEach
    void stop() throws Exception {
        server.close();
    }

    Run piped(String command) throws IOException {
        return new Run(false, command + " --server 127.0.0.1:" + server.port());
    }

    Run atATerminal(String command) throws IOException {
        return new Run(true, command + " --server 127.0.0.1:" + server.port());
    }

    /** Places a fleet and fires at every cell, which ends any game. */
    static String sweep(int size) {
        StringBuilder lines = new StringBuilder("auto");
        for (int cell = 0; cell < size * size; cell++) {
            lines.append('\n').append((char) ('a' + cell / size)).append(cell % size + 1);
        }
        return lines.toString();
    }
}
