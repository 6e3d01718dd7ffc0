package dev.parlour.cli.games.battleship;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.room.RoomView;
import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.battleship.BattleshipView;
import dev.parlour.games.battleship.BattleshipView.Phase;
import dev.parlour.games.battleship.Cell;
import dev.parlour.games.battleship.Ship;
import dev.parlour.games.battleship.Shot;
import dev.parlour.protocol.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Battleship, line by line. */
final class BattleshipDialogue implements Dialogue {
    @Override
    public List<String> help() {
        return List.of(
                "Place a ship: A1 A2 A3, A1-A3, A1 across, or with its name: cruiser A1 down.",
                "auto places the rest at random, and clear takes your ships back.",
                "A shot that you type while you wait is a premove, and is fired when your turn comes.",
                "Fire with a cell, such as B4. On the boards: S ship, H hit, X sunk, M miss.");
    }

    /** Every shot is an event, and placing ships makes none. */
    @Override
    public boolean isSetup(List<Payload> events) {
        return events.isEmpty();
    }

    @Override
    public List<String> describeEvent(Payload event, RoomView roomView) {
        return List.of(BattleshipText.TEXT.describe(event.asOneOf(Shot.class), roomView));
    }

    @Override
    public List<String> recap(RoomView roomView) {
        List<Shot> shots = BattleshipRoomView.of(roomView).lastShots();
        return shots.stream()
                .map(shot -> BattleshipText.TEXT.describe(shot, roomView))
                .toList();
    }

    @Override
    public List<String> draw(RoomView roomView) {
        BattleshipView view = roomView.view(BattleshipView.class);
        List<String> lines = new ArrayList<>();
        // The target comes last, next to the prompt.
        for (int seat : roomView.isMine(1) ? List.of(1, 0) : List.of(0, 1)) {
            if (view.phase() != Phase.PLACING || roomView.isMine(seat)) {
                lines.add(caption(view, seat, roomView));
                lines.addAll(grid(view.boards().get(seat)));
            }
        }
        return lines;
    }

    private static String caption(BattleshipView view, int seat, RoomView roomView) {
        String fleet = roomView.isMine(seat) ? "Your fleet" : roomView.name(seat) + "'s fleet";
        List<String> afloat = view.afloat().get(seat);
        if (view.phase() == Phase.PLACING) {
            return fleet;
        }
        return fleet + (afloat.isEmpty() ? " (all sunk)" : " (afloat: " + String.join(", ", afloat) + ")");
    }

    static List<String> grid(List<String> rows) {
        List<String> lines = new ArrayList<>();
        lines.add(IntStream.rangeClosed(1, rows.size())
                .mapToObj(column -> column + " ")
                .collect(Collectors.joining("", "  ", "")));
        for (int row = 0; row < rows.size(); row++) {
            lines.add((Character.toString('A' + row) + rows.get(row)).replaceAll("\\S", "$0 "));
        }
        return lines;
    }

    @Override
    public String prompt(RoomView roomView) {
        List<Ship> toPlace = BattleshipRoomView.of(roomView).toPlace();
        if (toPlace.isEmpty()) {
            return "Your shot:";
        }
        Ship next = toPlace.get(0);
        return "Place your " + next.name() + " (" + next.length() + " cells), or type auto:";
    }

    @Override
    public ParsedLine parse(String line, RoomView roomView) {
        BattleshipRoomView game = BattleshipRoomView.of(roomView);
        if (!game.toPlace().isEmpty()) {
            return PlacementParser.read(line, game.toPlace(), game.board().fleet());
        }
        return Cell.parse(line.replaceAll("(?i)^(fire|shoot)( +at)?\\b|[,.!-]", ""))
                .map(cell -> shot(cell, game))
                .orElse(new ParsedLine.Reply("A shot is a row's letter and a column's number, such as B4."));
    }

    @Override
    public boolean takesPremove(RoomView roomView) {
        return roomView.isPlaying() && !BattleshipRoomView.of(roomView).isPlacing();
    }

    /** Out of turn the shot is a premove. One that can never be fired is refused now, while there is time for another. */
    static ParsedLine shot(Cell cell, BattleshipRoomView game) {
        Payload fire = Payload.ofKind(new BattleshipMove.Fire(cell.toString()));
        if (game.roomView().mayMove()) {
            return new ParsedLine.Move(fire);
        }
        if (!game.board().contains(cell)) {
            return new ParsedLine.Reply(cell + " is off the chart.");
        }
        return game.at(game.far(), cell) == BattleshipView.UNKNOWN
                ? new ParsedLine.Premove(fire, cell.toString())
                : new ParsedLine.Reply("You have already fired at " + cell + ".");
    }
}
