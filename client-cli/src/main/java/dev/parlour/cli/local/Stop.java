package dev.parlour.cli.local;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ErrorCode;
import java.util.Set;
import picocli.CommandLine.ExitCode;

/** Ends a command with one plain line and an exit status. */
public final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Set<ErrorCode> WRONG_USAGE =
            Set.of(ErrorCode.BAD_NAME, ErrorCode.UNKNOWN_GAME, ErrorCode.BAD_OPTIONS);

    private final String line;
    private final int status;

    private Stop(String line, int status) {
        this.line = line;
        this.status = status;
    }

    public static Stop done(String line) {
        return new Stop(line, ExitCode.OK);
    }

    public static Stop failed(String line) {
        return new Stop(line, ExitCode.SOFTWARE);
    }

    public static Stop wrongUsage(String line) {
        return new Stop(line, ExitCode.USAGE);
    }

    /** Stops the command as wrongly used, unless the condition holds. */
    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw wrongUsage(otherwise);
        }
    }

    public static Stop because(ClientException fault) {
        boolean usage = fault.refusal()
                .filter(refusal -> WRONG_USAGE.contains(refusal.code()))
                .isPresent();
        return usage ? wrongUsage(fault.getMessage()) : failed(fault.getMessage());
    }

    /** Explains a hello that came to nothing. */
    public static Stop notWelcomed(ClientException why) {
        return why.refusal().isPresent()
                ? because(why)
                : failed(why.getMessage() + " Start one with ./parlour serve, or name another with --server.");
    }

    @Override
    public String getMessage() {
        return line;
    }

    public int status() {
        return status;
    }
}
