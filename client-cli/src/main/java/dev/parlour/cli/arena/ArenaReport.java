package dev.parlour.cli.arena;

import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The results of an arena: each bot's totals, and under {@code tables} those of each pairing. */
public record ArenaReport(
        String game, Payload options, long games, long seed, List<BotResult> bots, List<Pairing> tables) {
    /** The results of the games among one combination of the bots. */
    public record Pairing(List<BotResult> bots) {}

    /** Formats the results as a table. */
    public List<String> lines() {
        int width = Math.max(
                3, bots.stream().mapToInt(bot -> bot.name().length()).max().orElseThrow());
        String row = "%-" + width + "s %6s %6s %6s %8s  %-23s  %-22s %9s";
        List<String> lines = new ArrayList<>();
        lines.add(game + " " + options + ", " + games + (games == 1 ? " game" : " games") + ", seed " + seed);
        lines.add(row.formatted("bot", "wins", "draws", "losses", "forfeits", "score (95%)", "Elo (95%)", "ms a move"));
        bots.forEach(bot -> lines.add(row.formatted(cells(bot))));
        if (tables.size() > 1) {
            for (Pairing pairing : tables) {
                lines.add("");
                lines.add(pairing.bots().stream().map(BotResult::name).collect(Collectors.joining(" v ", "", ":")));
                pairing.bots().forEach(bot -> lines.add(row.formatted(cells(bot))));
            }
        }
        return lines;
    }

    private static Object[] cells(BotResult bot) {
        return new Object[] {
            bot.name(),
            bot.wins(),
            bot.draws(),
            bot.losses(),
            bot.forfeits(),
            String.format(
                    Locale.ROOT,
                    "%.1f%% (%.1f to %.1f)",
                    100 * bot.score(),
                    100 * bot.scoreLow(),
                    100 * bot.scoreHigh()),
            elo(bot.elo(), bot.score()) + " (" + elo(bot.eloLow(), bot.scoreLow()) + " to "
                    + elo(bot.eloHigh(), bot.scoreHigh()) + ")",
            String.format(Locale.ROOT, "%.3f", bot.msPerMove())
        };
    }

    private static String elo(@Nullable Double elo, double share) {
        if (elo == null) {
            return share > 0 ? "+inf" : "-inf";
        }
        return String.format(Locale.ROOT, "%+d", Math.round(elo));
    }
}
