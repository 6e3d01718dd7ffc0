package dev.parlour.cli.dialogue;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Result;
import java.util.List;

/** One game's side of the conversation. An instance lasts for one game, so it may remember half of a move. */
public interface Dialogue {
    /** Starts the dialogue for a game. This is where each game's is registered. */
    static Dialogue of(String game) {
        return switch (game) {
            case "battleship" -> new BattleshipDialogue();
            case "chess" -> new ChessDialogue();
            case "life-duel" -> new LifeDuelDialogue();
            default -> new JsonDialogue();
        };
    }

    /** Names the seats, if they differ enough for a player to want a choice. */
    default List<String> sides() {
        return List.of();
    }

    /** Says in a few words why a game ended. */
    default String reason(Result result) {
        return result.reason().replace('_', ' ');
    }

    /** Says what may be typed. */
    List<String> help();

    /** Tells of an event. */
    List<String> narrate(Payload event, Scene scene);

    /** Shows the game as it stands. */
    List<String> draw(Scene scene);

    /** Asks the player, who may move, for a line. */
    String prompt(Scene scene);

    /** Makes sense of a line that is not blank. Whether a move is legal is for the server to say. */
    Reading read(String line, Scene scene);
}
