package dev.parlour.cli.dialogue;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.protocol.Payload;
import java.util.List;

/** Plays a game that this client has never heard of, in the protocol's own JSON. */
final class JsonDialogue implements Dialogue {
    @Override
    public List<String> help() {
        return List.of("This client has no screen for this game. Type each move as JSON: {\"kind\": ...}");
    }

    @Override
    public List<String> narrate(Payload event, Scene scene) {
        return List.of(event.toString());
    }

    @Override
    public List<String> draw(Scene scene) {
        return List.of(scene.update().view().toString());
    }

    @Override
    public String prompt(Scene scene) {
        return "Your move, as JSON:";
    }

    @Override
    public Reading read(String line, Scene scene) {
        try {
            return new Reading.Move(Payload.parse(line));
        } catch (BadJsonException e) {
            return new Reading.Reply(e.getMessage());
        }
    }
}
