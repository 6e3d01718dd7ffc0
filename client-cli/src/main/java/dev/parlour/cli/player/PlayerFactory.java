package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.List;

/** A kind of player, from which any number of independent contenders can be made. */
public sealed interface PlayerFactory permits BuiltInBot, JsonLinesProgram, UciEngine {
    /** Names one of a game's own bots, or stops the command if it has none of that level. */
    static PlayerFactory level(Rules rules, Level level, ThinkingLimit limit) {
        if (!rules.info().bots().contains(level)) {
            throw CommandFailure.wrongUsage(rules.info().title() + " has no " + Codec.word(level) + " bot.");
        }
        return new BuiltInBot(rules, level, limit);
    }

    /** Names a shell command that reads rooms and updates, and prints moves. */
    static PlayerFactory exec(String command, ThinkingLimit limit) {
        return new JsonLinesProgram(new ShellCommand(command), limit);
    }

    /** Names a shell command that starts a chess engine, and the options to set in it. */
    static PlayerFactory uci(String command, List<UciSetting> settings, ThinkingLimit limit) {
        return new UciEngine(new ShellCommand(command), settings, limit);
    }

    /** Gives the name as the arena takes it, such as {@code hard} or {@code uci:stockfish}. */
    String name();

    /** Stops the command if this entrant cannot play on these terms. Options left out have their defaults. */
    default void requireCanPlay(String game, Payload options) {}

    /** Stops the command now, and not at this entrant's first game, if its program does not take its settings. */
    default void checkSettings() throws InterruptedException {}

    /** Makes a player for one game and its rematches. */
    AutomaticPlayer create(long seed);
}
