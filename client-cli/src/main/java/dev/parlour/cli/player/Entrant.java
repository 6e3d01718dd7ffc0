package dev.parlour.cli.player;

import dev.parlour.cli.local.Stop;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.List;

/** A kind of player, from which any number of independent contenders can be made. */
public sealed interface Entrant permits BuiltIn, JsonLines, UciEngine {
    /** Names one of a game's own bots, or stops the command if it has none of that level. */
    static Entrant level(Rules rules, Level level, Pace pace) {
        if (!rules.info().bots().contains(level)) {
            throw Stop.wrongUsage(rules.info().title() + " has no " + Codec.word(level) + " bot.");
        }
        return new BuiltIn(rules, level, pace);
    }

    /** Names a shell command that reads rooms and updates, and prints moves. */
    static Entrant exec(String command, Pace pace) {
        return new JsonLines(new ShellCommand(command), pace);
    }

    /** Names a shell command that starts a chess engine, and the options to set in it. */
    static Entrant uci(String command, List<UciSetting> settings, Pace pace) {
        return new UciEngine(new ShellCommand(command), settings, pace);
    }

    /** Gives the name as the arena takes it, such as {@code hard} or {@code uci:stockfish}. */
    String name();

    /** Stops the command if this entrant cannot play on these terms. Options left out have their defaults. */
    default void requireFit(String game, Payload options) {}

    /** Stops the command now, and not at this entrant's first game, if its program does not take its settings. */
    default void checkSettings() throws InterruptedException {}

    /** Makes a player for one game and its rematches. */
    Contender enter(long seed);
}
