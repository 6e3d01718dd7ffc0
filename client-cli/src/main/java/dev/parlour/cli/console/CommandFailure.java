package dev.parlour.cli.console;

import dev.parlour.client.ClientException;
import dev.parlour.protocol.ErrorCode;
import java.util.Set;
import picocli.CommandLine.ExitCode;

/** Ends a command with one plain line and an exit status. */
public final class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Set<ErrorCode> WRONG_USAGE =
            Set.of(ErrorCode.BAD_NAME, ErrorCode.UNKNOWN_GAME, ErrorCode.BAD_OPTIONS);

    private final String line;
    private final int status;

    private CommandFailure(String line, int status) {
        this.line = line;
        this.status = status;
    }

    public static CommandFailure done(String line) {
        return new CommandFailure(line, ExitCode.OK);
    }

    public static CommandFailure failed(String line) {
        return new CommandFailure(line, ExitCode.SOFTWARE);
    }

    public static CommandFailure wrongUsage(String line) {
        return new CommandFailure(line, ExitCode.USAGE);
    }

    /** Stops the command as wrongly used, unless the condition holds. */
    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw wrongUsage(otherwise);
        }
    }

    public static CommandFailure because(ClientException fault) {
        boolean usage = fault.refusal()
                .filter(refusal -> WRONG_USAGE.contains(refusal.code()))
                .isPresent();
        return usage ? wrongUsage(fault.getMessage()) : failed(fault.getMessage());
    }

    /** Explains why the first connection failed or was refused. */
    public static CommandFailure cannotConnect(ClientException why) {
        if (why.needsLogin()) {
            return failed(why.getMessage() + " To do so, add --account NAME to this command.");
        }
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
