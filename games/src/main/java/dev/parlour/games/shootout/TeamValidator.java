package dev.parlour.games.shootout;

import dev.parlour.game.Dice;
import dev.parlour.game.Step;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Validates the name and the picks of a player's team, and puts the team in the state. */
final class TeamValidator {
    private static final Pattern SPACES = Pattern.compile("[\\p{Zs}\\t]+");

    /** The joiners and the Hangul and Braille fillers show nothing alone, though some scripts and emoji need them. */
    private static final Pattern BLANK = Pattern.compile("[ \\p{M}\\u200C\\u200D\\u115F\\u1160\\u2800\\u3164\\uFFA0]*");

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\u200C\\u200D]]");

    private TeamValidator() {}

    static Step<ShootoutState> validate(ShootoutState state, int seat, ShootoutMove.Team submitted, Dice dice) {
        String spaced = SPACES.matcher(submitted.name()).replaceAll(" ").strip();
        if (BLANK.matcher(spaced).matches()) {
            return Step.refuse("empty_name", "Your team needs a name.");
        }
        // Normalising a long run of accents takes quadratic time, and no name shrinks to less than an eighth.
        String name = spaced.length() > 8 * Shootout.MAX_NAME_LENGTH
                ? spaced
                : Normalizer.normalize(spaced, Normalizer.Form.NFC);
        if (name.codePointCount(0, name.length()) > Shootout.MAX_NAME_LENGTH) {
            return Step.refuse("long_name", "A team's name has at most " + Shootout.MAX_NAME_LENGTH + " characters.");
        }
        if (CONTROL.matcher(name).find()) {
            return Step.refuse("bad_name", "A team's name cannot hold line breaks or other control characters.");
        }
        List<Integer> picks = submitted.picks();
        if (picks.size() != Rosters.LEGENDS.size() || !List.of(0, 1).containsAll(picks)) {
            return Step.refuse(
                    "bad_picks", "Pick 0 or 1 five times: striker, defender, goalkeeper, midfielder and full-back.");
        }
        List<Footballer> players = IntStream.range(0, picks.size())
                .mapToObj(position -> Rosters.LEGENDS.get(position).get(picks.get(position)))
                .toList();
        ShootoutState next = state.with(seat, new Team(name, state.team(seat).captain(), players, null));
        return Step.to(next, new ShootoutEvent.Fielded(seat, new Commentator(next, seat, dice).fielded()));
    }
}
