package dev.parlour.cli.player;

import java.io.FileInputStream;
import java.io.IOException;

/** A view of what a process has yet to read from its stdin. It needs {@code /proc}, as on Linux. */
final class StdinPipe implements AutoCloseable {
    private final FileInputStream pipe;

    /** Opens the process's end of the pipe, and fails if the process has gone or the system does not show it. */
    StdinPipe(Process process) throws IOException {
        pipe = new FileInputStream("/proc/" + process.pid() + "/fd/0");
    }

    boolean isEmpty() throws IOException {
        return pipe.available() == 0;
    }

    @Override
    public void close() throws IOException {
        pipe.close();
    }
}
