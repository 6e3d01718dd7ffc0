package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.match.Rules;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates independent players of one kind: a built-in bot, a JSON lines program or a UCI engine. */
public sealed interface PlayerFactory permits BuiltInBot, JsonLinesProgram, UciEngine {
    /** Returns the factory for a game's built-in bot, or stops the command if it has none of that level. */
    static PlayerFactory level(Rules rules, Level level, ThinkingLimit limit) {
        return level(Codec.word(level), rules, level, null, limit);
    }

    /** Returns the factory for a built-in bot that has options of its own, such as a strength. */
    static PlayerFactory level(
            String name, Rules rules, Level level, @Nullable Payload ownOptions, ThinkingLimit limit) {
        if (!rules.info().bots().contains(level)) {
            throw CommandFailure.wrongUsage(rules.info().title() + " has no " + Codec.word(level) + " bot.");
        }
        return new BuiltInBot(name, rules, level, ownOptions, limit);
    }

    /** Returns the factory for a shell command that reads rooms and updates, and prints moves. */
    static PlayerFactory exec(String command, ThinkingLimit limit) {
        return new JsonLinesProgram(new ShellCommand(command), limit);
    }

    /** Returns the factory for a shell command that starts a chess engine, with the options to set in it. */
    static PlayerFactory uci(String command, List<UciSetting> settings, ThinkingLimit limit) {
        return new UciEngine(new ShellCommand(command), settings, limit);
    }

    /** Returns the name as the arena takes it, such as {@code hard} or {@code uci:stockfish}. */
    String name();

    /** Stops the command if this entrant cannot play on these terms. Options left out have their defaults. */
    default void requireCanPlay(String game, Payload options) {}

    /** Stops the command now, and not at this entrant's first game, if its program does not take its settings. */
    default void checkSettings() throws InterruptedException {}

    /** Makes a player for one game and its rematches. */
    AutomaticPlayer create(long seed);
}
