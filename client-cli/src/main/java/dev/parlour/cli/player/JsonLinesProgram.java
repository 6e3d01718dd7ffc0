package dev.parlour.cli.player;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import java.time.Duration;

/** A program that is sent the room and each update in which it must move, and answers each update with a move. */
record JsonLinesProgram(ShellCommand command, ThinkingLimit limit) implements PlayerFactory {
    private static final String OPENING_BRACE = "{";

    @Override
    public String name() {
        return "exec:" + command.text();
    }

    @Override
    public AutomaticPlayer create(long seed) {
        return new ProcessPlayer(command, seed) {
            private boolean introduced;

            /** The first line will begin with a brace, whatever the room. A program that reads it has started. */
            @Override
            void awaitReady() throws ForfeitException, InterruptedException {
                introduced = false;
                program().awaitReadingOf(OPENING_BRACE, "move", timeout());
            }

            @Override
            public Payload move(Room room, Update update) throws ForfeitException, InterruptedException {
                if (!introduced) {
                    introduced = true;
                    program().writeLine(Codec.encode(room, null).substring(OPENING_BRACE.length()));
                }
                program().writeLine(Codec.encode(update, null));
                String line = program().await(any -> true, "move", timeout());
                try {
                    return Payload.parse(line);
                } catch (BadJsonException e) {
                    throw program().forfeit("printed " + ChildProcess.quote(line) + ", which is not a JSON object.");
                }
            }
        };
    }

    private Duration timeout() {
        return limit.time().plus(limit.patience());
    }
}
