package dev.parlour.cli;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ErrorCode;
import java.util.Set;
import picocli.CommandLine.ExitCode;

/** Ends a command with one plain line and an exit status. */
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Set<ErrorCode> WRONG_USAGE =
            Set.of(ErrorCode.BAD_NAME, ErrorCode.UNKNOWN_GAME, ErrorCode.BAD_OPTIONS);

    private final String line;
    private final int status;

    private Stop(String line, int status) {
        this.line = line;
        this.status = status;
    }

    static Stop done(String line) {
        return new Stop(line, ExitCode.OK);
    }

    static Stop failed(String line) {
        return new Stop(line, ExitCode.SOFTWARE);
    }

    static Stop wrongUsage(String line) {
        return new Stop(line, ExitCode.USAGE);
    }

    static Stop because(ClientException fault) {
        boolean usage = fault.refusal()
                .filter(refusal -> WRONG_USAGE.contains(refusal.code()))
                .isPresent();
        return usage ? wrongUsage(fault.getMessage()) : failed(fault.getMessage());
    }

    @Override
    public String getMessage() {
        return line;
    }

    int status() {
        return status;
    }
}
