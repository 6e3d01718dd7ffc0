package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import java.util.List;

/** A chess engine that speaks the Universal Chess Interface. */
record UciEngine(ShellCommand command, List<UciSetting> settings, ThinkingLimit limit) implements PlayerFactory {
    UciEngine {
        CommandFailure.require(
                settings.stream()
                        .noneMatch(setting -> setting.name().equalsIgnoreCase("UCI_Chess960")
                                && setting.value().equalsIgnoreCase("true")),
                "Wrong --uci-option: UCI_Chess960 changes how castling is written, and this is standard chess.");
    }

    @Override
    public String name() {
        return "uci:" + command.text();
    }

    @Override
    public void requireCanPlay(String game, Payload options) {
        if (!game.equals("chess")) {
            throw CommandFailure.wrongUsage("A UCI engine plays chess, not " + game + ".");
        }
        Variant variant = options(options).variant();
        if (variant != Variant.STANDARD) {
            throw CommandFailure.wrongUsage(
                    "A UCI engine plays standard chess, not the " + Codec.word(variant) + " variant.");
        }
    }

    @Override
    public void checkSettings() throws InterruptedException {
        if (settings.isEmpty()) {
            return;
        }
        AutomaticPlayer trial = create(0);
        try {
            trial.prepare();
        } catch (ForfeitException ignored) {
            // An engine that does not start forfeits its games, and that is reported with each of them.
        } finally {
            trial.end();
        }
    }

    @Override
    public AutomaticPlayer create(long seed) {
        return new UciPlayer(this, seed);
    }

    static Chess.Options options(Payload options) {
        return options.over(new Chess().defaults(), Chess.Options.class);
    }
}
