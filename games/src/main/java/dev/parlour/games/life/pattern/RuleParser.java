package dev.parlour.games.life.pattern;

import dev.parlour.games.life.engine.Rule;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the spellings of a two-state rule, and knows enough of the other families to refuse them by name. */
public final class RuleParser {

    private static final Pattern CONWAY = Pattern.compile("(conway('?s)?)?((gameof)?life)?");
    private static final List<Pattern> SPELLINGS = List.of(
            Pattern.compile("b(?<birth>[0-8]*)[/_]?s(?<survival>[0-8]*)"),
            Pattern.compile("s(?<survival>[0-8]*)[/_]?b(?<birth>[0-8]*)"),
            Pattern.compile("b(?<birth>[0-8]*)/(?<survival>[0-8]*)"),
            Pattern.compile("s?(?<survival>[0-8]*)/(?<birth>[0-8]*)"),
            Pattern.compile("b(?<birth>[0-8]+)(?<survival>)"),
            Pattern.compile("s(?<survival>[0-8]+)(?<birth>)"),
            Pattern.compile("(?<survival>[0-8]*)/b(?<birth>[0-8]*)"),
            Pattern.compile("(?<birth>[0-8]*)/s(?<survival>[0-8]*)"));

    private RuleParser() {}

    /** Reads a rule such as {@code B3/S23}, {@code s23/b3}, {@code 23/3} or {@code Life}. */
    public static Rule parse(String text) {
        String plain = text.replaceAll("[\\s\\h]", "").toLowerCase(Locale.ROOT);
        if (!plain.isEmpty() && CONWAY.matcher(plain).matches()) {
            return Rule.CONWAY;
        }
        for (Pattern spelling : SPELLINGS) {
            Matcher rule = spelling.matcher(plain.equals("highlife") ? "b36/s23" : plain);
            if (rule.matches()) {
                return new Rule(counts(rule.group("birth")), counts(rule.group("survival")));
            }
        }
        throw new BadPatternException("The rule " + BadPatternException.quote(text.strip()) + " " + fault(plain)
                + "; only two-state B/S rules such as B3/S23 are supported.");
    }

    private static int counts(String digits) {
        return digits.chars().map(digit -> 1 << (digit - '0')).reduce(0, (a, b) -> a | b);
    }

    private static String fault(String plain) {
        if (plain.matches(".*(history|super|investigator)|(wireworld|brian|starwars|langton|jvn|codd).*")) {
            return "has more than two states";
        }
        if (plain.matches("[bs]?\\d*/[bs]?\\d*/[cg]?\\d+[hv]?|g\\d+/?b.*|b\\d*s\\d*[cg]\\d+")) {
            return "is a Generations rule, with more than two states";
        }
        if (plain.matches("r\\d+,.*")) {
            return "is a Larger than Life rule";
        }
        if (plain.matches("[bs/\\d]+")) {
            return plain.contains("9") ? "counts 9 neighbours where a cell has 8" : "is malformed";
        }
        if (plain.matches("[bs/\\d][-/\\w]*[\\ds/]h")) {
            return "is hexagonal";
        }
        if (plain.matches("[bs/\\d]+v")) {
            return "uses the von Neumann neighbourhood";
        }
        return plain.matches("[bs]?\\d[-bs/\\dcekainyqjrtwz]*|map.{20,}") ? "is non-totalistic" : "is unknown";
    }

    static boolean looksLikeOne(String text) {
        return text.matches("(?i)[bs]?\\d*\\s*/.*|[bs]\\d.*|\\w+(:.*)?");
    }
}
