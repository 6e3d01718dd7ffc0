package dev.parlour.server.web;

import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Standing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes a tournament's standings as CSV, by RFC 4180. */
final class StandingsCsv {
    /** Without this mark, Excel reads the file in the machine's own code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Where a spreadsheet would see a formula begin. In many locales Excel starts a new cell at a semicolon. */
    private static final Pattern FORMULA_START = Pattern.compile("(?:^|(?<=;))(?=[\\s\"]*[-=+@\\t\\r－＝＋＠])");

    private StandingsCsv() {}

    static String of(Tournament tournament) {
        List<Object> headings =
                new ArrayList<>(List.of("place", "name", "points", "played", "wins", "draws", "losses"));
        tournament.tieBreaks().forEach(name -> headings.add(heading(name)));
        headings.addAll(List.of("entrant", "guest", "bot", "withdrawn"));
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK).append(line(headings));
        tournament.standings().forEach(standing -> csv.append(line(fields(standing))));
        return csv.toString();
    }

    /** The prefix keeps a tie-break such as "Wins" from repeating another column's heading. */
    private static String heading(String tieBreak) {
        return "tiebreak_" + tieBreak.toLowerCase(Locale.ROOT).replaceAll("[- ]", "_");
    }

    private static List<Object> fields(Standing row) {
        List<Object> fields = new ArrayList<>(List.of(
                row.place(),
                FORMULA_START.matcher(row.name()).replaceAll("'"),
                number(row.points()),
                row.played(),
                row.wins(),
                row.draws(),
                row.losses()));
        row.tieBreaks().forEach(value -> fields.add(number(value)));
        fields.addAll(List.of(row.entrant(), row.guest(), row.bot(), Boolean.TRUE.equals(row.withdrawn())));
        return fields;
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static String line(List<Object> fields) {
        return CSVFormat.RFC4180.format(fields.toArray()) + CSVFormat.RFC4180.getRecordSeparator();
    }
}
