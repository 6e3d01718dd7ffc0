package dev.parlour.cli.player;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;

/** A program that is sent the room and each update in which it must move, and answers each update with a move. */
record JsonLines(ShellCommand command, Pace pace) implements Entrant {
    @Override
    public String name() {
        return "exec:" + command.text();
    }

    @Override
    public Contender enter(Payload options, long seed) {
        return new ProgramContender(command, seed) {
            private String introduced = "";

            @Override
            public Payload move(Room room, Update update) throws Forfeit, InterruptedException {
                if (!room.room().equals(introduced)) {
                    introduced = room.room();
                    program().tell(Codec.encode(room, null));
                }
                program().tell(Codec.encode(update, null));
                String line = program().await(any -> true, "move", pace.time().plus(pace.patience()));
                try {
                    return Payload.parse(line);
                } catch (BadJsonException e) {
                    throw program().forfeit("printed " + Program.quote(line) + ", which is not a JSON object.");
                }
            }
        };
    }
}
