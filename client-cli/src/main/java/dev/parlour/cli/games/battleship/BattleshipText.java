package dev.parlour.cli.games.battleship;

import dev.parlour.games.battleship.Shot;
import dev.parlour.protocol.Result;
import java.util.List;

/** The story, and what it has to say of each shot and of the end. */
final class BattleshipText {

    static final String STORY = """
            Jamaica, October 1720. Calico Jack Rackham lies at anchor off Negril Point, with his holds full and his \
            crews deep in the punch. Only Anne Bonny and Mary Read see the sail that slips round the headland at dusk.

            It is Jonathan Barnet, the pirate hunter, with the governor's commission in his coat. History says that \
            he takes Jack before morning. But tonight the fleet is yours: hide it in the dark, and find his ships \
            before he finds you.
            """;

    static final String INSTRUCTIONS = """
            PLACE YOUR SHIPS. Give each a start cell: move there with the arrows, or type it, such as B4, and press \
            Enter. A ship runs across to the right or down, and you are asked which if both fit. Ships may touch. R \
            places the rest at random. U takes your ships back, until the last one is placed.

            FIRE in turns, one shot each: aim with the arrows or type a cell, and press Enter. Your target is on the \
            left, and your own fleet on the right. Whoever sinks the last ship wins.

              ~ your miss    # a hit    X sunk    M the enemy's miss    S your ship
            """;

    private static final Lines OURS = new Lines(
            List.of(
                    "Nothing but black water.",
                    "A fine splash, and some startled fish.",
                    "Wide! Anne Bonny curses the gunner.",
                    "The sea swallows good iron.",
                    "Only moonlight there, Captain."),
            List.of(
                    "Splinters fly in the dark!",
                    "Oak cracks, and the crew roars!",
                    "Mary Read lays that gun true!",
                    "A flash, and fire on her deck!"),
            List.of(
                    "Their %s goes down to Davy Jones!",
                    "Their %s rolls over. Rum all round!", "Their %s will hunt no more pirates!"));

    private static final Lines THEIRS = new Lines(
            List.of(
                    "Spray on the deck, and no harm done.",
                    "The ball howls past. Jack lifts his hat.",
                    "They are shooting at shadows.",
                    "Short! The crew jeers from the rigging.",
                    "The night hides you yet."),
            List.of(
                    "We are holed! All hands to the pumps!",
                    "They have found our range!",
                    "Iron tears through our planks!",
                    "Fire below! Keep it from the powder!"),
            List.of(
                    "Our %s is lost. To the boats!",
                    "The sea closes over our %s.", "Our %s sinks with her flag flying."));

    private static final Lines ONLOOKERS = new Lines(
            List.of("A splash in the dark.", "Only water there.", "The shot goes wide."),
            List.of("Splinters fly.", "A flash, and the crack of oak.", "The shot strikes home."),
            List.of("The %s goes down.", "The sea takes the %s."));

    private record Lines(List<String> miss, List<String> hit, List<String> sunk) {}

    private BattleshipText() {}

    /** Tells a seat's latest shot. The lines for each kind of result take turns, so none comes twice running. */
    static String of(Shot shot, BattleshipRoomView game) {
        int target = 1 - shot.seat();
        Lines lines = game.isMine(shot.seat()) ? OURS : game.isMine(target) ? THEIRS : ONLOOKERS;
        int sunk = game.board().fleet().size() - game.afloat(target).size();
        return switch (shot.outcome()) {
            case MISS -> nth(lines.miss(), game.missesOn(target));
            case HIT -> nth(lines.hit(), game.hitsOn(target) - sunk);
            case SUNK -> nth(lines.sunk(), sunk).formatted(shot.ship());
        };
    }

    static String ending(Result result, BattleshipRoomView game) {
        Integer winner = result.winner();
        if (winner == null || !game.isMine(game.near())) {
            return "The guns fall silent, and dawn shows where every ship lay.";
        }
        return game.isMine(winner)
                ? "Dawn, and the black flag still flies. Calico Jack sails free!"
                : "Barnet has his prize, and Calico Jack sails for Port Royal in irons.";
    }

    private static String nth(List<String> lines, int count) {
        return lines.get(Math.floorMod(count - 1, lines.size()));
    }
}
