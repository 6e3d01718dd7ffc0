package dev.parlour.games.shootout;

import dev.parlour.game.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * All the clubs and legends, as {@code /api/games/shootout} shows them before a match.
 *
 * @param clubs in the order of {@link Club}
 * @param legends in the order of {@link Position}, the two whom a pick of 0 or 1 stands for
 */
public record Rosters(List<Team> clubs, List<List<Footballer>> legends) {
    static final List<List<Footballer>> LEGENDS = List.of(
            either(Position.STRIKER, "Pelé", 10, "Diego Maradona", 10),
            either(Position.DEFENDER, "Bobby Moore", 6, "Franz Beckenbauer", 5),
            either(Position.GOALKEEPER, "Lev Yashin", 1, "Dino Zoff", 1),
            either(Position.MIDFIELDER, "Didier Deschamps", 7, "Paul Breitner", 8),
            either(Position.FULL_BACK, "Cafu", 2, "Marco Tardelli", 14));

    private static final String GIVEN_NAMES = """
            Abel Anton Bruno Callum Dario Eddie Emeka Felix Goran Hugo Idris Ivo Jonas Kenji Kofi Lars \
            Luca Mateo Milan Nico Omar Otto Pavel Rafa Remy Sami Stefan Theo Tomas Viktor Wes Yusuf""";
    private static final String SURNAMES = """
            Abara Ashdown Bellamy Brandt Calloway Castell Dunmore Eklund Farrow Ferrante Galvan Hartley \
            Holloway Ibarra Jansky Kessler Kimura Lindqvist Marlowe Moreau Novak Okoro Pemberton Quill \
            Rasmussen Rourke Salcedo Sorrel Thackeray Ulrich Valente Varga Whitlock Yardley Zeller Zubiri""";

    /** Generates the clubs. No two of their twenty footballers share a given name or a surname. */
    public static Rosters of(long number) {
        // Random's sequence is fixed by its specification. It keeps only 48 bits, and starts alike from seeds that are
        // close, so it gets the top bits of a multiplicative hash.
        Dice dice = new Random((number * 0x9E3779B97F4A7C15L) >>> 16)::nextInt;
        List<String> given = new ArrayList<>(Arrays.asList(GIVEN_NAMES.split(" ", -1)));
        List<String> surnames = new ArrayList<>(Arrays.asList(SURNAMES.split(" ", -1)));
        List<Team> clubs = new ArrayList<>();
        for (Club club : Club.values()) {
            List<Footballer> players = new ArrayList<>();
            for (Position position : Position.values()) {
                String name = draw(given, dice) + " " + draw(surnames, dice);
                players.add(new Footballer(name, dice.pick(shirts(position)), position));
            }
            clubs.add(new Team(club.title(), dice.pick(players).name(), List.copyOf(players), club));
        }
        return new Rosters(List.copyOf(clubs), LEGENDS);
    }

    /** Gives one club's team sheet. */
    public Team team(Club club) {
        return clubs.get(club.ordinal());
    }

    private static String draw(List<String> pool, Dice dice) {
        return pool.remove(dice.roll(pool.size()));
    }

    private static List<Integer> shirts(Position position) {
        return switch (position) {
            case STRIKER -> List.of(9, 10, 11, 19);
            case DEFENDER -> List.of(4, 5, 6, 15);
            case GOALKEEPER -> List.of(1, 13, 23);
            case MIDFIELDER -> List.of(7, 8, 14, 16);
            case FULL_BACK -> List.of(2, 3, 12, 22);
        };
    }

    private static List<Footballer> either(Position position, String one, int number, String other, int otherNumber) {
        return List.of(new Footballer(one, number, position), new Footballer(other, otherNumber, position));
    }
}
