package dev.parlour.cli.table;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Field;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Text;
import dev.parlour.cli.dialogue.Scene;
import dev.parlour.cli.screen.GameScreen;
import dev.parlour.cli.words.Wording;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.GameInfo;
import dev.parlour.protocol.Occupant;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** Draws a room: the players above the game, and below it the chat, or an offer or the result. */
final class Surround {

    private static final int GAME_ROWS = 19;
    private static final int MOST_CHAT_ROWS = 6;
    private static final int CHAT_BOX_ROWS = 10;
    private static final long HURRY_MILLIS = 20_000;

    private final Sitting sitting;
    private final GameInfo game;
    private final ServerAddress server;

    Surround(Sitting sitting, GameInfo game, ServerAddress server) {
        this.sitting = sitting;
        this.game = game;
        this.server = server;
    }

    void draw(Canvas canvas, GameScreen screen) {
        Scene scene = sitting.scene();
        int width = canvas.width();
        int below = Math.min(MOST_CHAT_ROWS, 1 + (canvas.height() - GAME_ROWS - 2) / 4);
        Canvas board = canvas.region(0, 1, width, canvas.height() - 1 - below);
        if (scene == null) {
            drawInvitation(board);
        } else {
            drawPlayers(canvas.region(1, 0, width - 2, 1), scene);
            screen.draw(scene, board);
        }
        int bannerRows = hasBanner(screen) ? 1 : 0;
        Canvas banner = canvas.region(0, canvas.height() - below, width, bannerRows);
        banner.fill(Ink.ACCENT.inverse());
        banner.centre(0, Text.clip(banner(), width - 2), Ink.ACCENT.bold().inverse());
        drawChat(canvas.region(1, canvas.height() - below + bannerRows, width - 2, below - bannerRows));
    }

    boolean hasBanner(GameScreen screen) {
        return !screen.telling() && !banner().isEmpty();
    }

    void drawChatBox(Canvas canvas, Field field) {
        Canvas box = canvas.region(0, canvas.height() - CHAT_BOX_ROWS, canvas.width(), CHAT_BOX_ROWS)
                .frame("Chat", Ink.ACCENT);
        drawChat(box.region(0, 0, box.width(), box.height() - 1));
        field.draw(box.region(0, box.height() - 1, box.width(), 1), "Say: ");
    }

    /** Says in a sentence how the room stands. */
    String standing() {
        Scene scene = sitting.scene();
        if (scene == null || game.dropIn()) {
            return "Room " + sitting.room().room() + ".";
        }
        Result result = scene.update().result();
        return result != null
                ? Wording.result(result, scene)
                : scene.mayMove() ? "It is your move." : Wording.waiting(scene);
    }

    private void drawInvitation(Canvas canvas) {
        String code = sitting.room().room();
        if (sitting.isOver()) {
            canvas.middle(canvas.width(), 1).centre(0, "This room closed before its game began.", Ink.BOLD);
            return;
        }
        Canvas card = canvas.middle(76, 13).frame("Waiting for the game to begin", Ink.ACCENT);
        card.centre(1, "The room's code is", Ink.PLAIN);
        card.centre(2, String.join(" ", code.split("")), Ink.ACCENT.bold());
        card.centre(4, "A friend can open this link in a browser", Ink.PLAIN);
        card.centre(5, server.inviteLink(code), Ink.BOLD);
        card.centre(7, "or join from a terminal", Ink.PLAIN);
        card.centre(8, Text.wrap("./parlour play --join " + server.inviteLink(code), card.width()), Ink.BOLD);
    }

    private void drawPlayers(Canvas row, Scene scene) {
        Room room = scene.room();
        if (room.players().size() != 2) {
            String names = room.players().stream()
                    .filter(player -> player != null && player.connected())
                    .map(Occupant::name)
                    .collect(Collectors.joining(", "));
            String turn = game.dropIn() || sitting.isOver() ? "" : standing() + "  ";
            row.write(row.write(0, 0, turn, Ink.ACCENT.bold()), 0, Text.clip("Here: " + names, row.width()), Ink.FAINT);
            return;
        }
        int near = Objects.requireNonNullElse(room.seat(), 0);
        int columns = (row.width() - 14) / 2;
        row.write(0, 0, player(scene, near, columns), ink(scene, near));
        row.right(0, player(scene, 1 - near, columns), ink(scene, 1 - near));
        if (!sitting.isOver()) {
            String turn = scene.mayMove() ? " Your move " : sitting.isSeated() ? "Their move" : "Watching";
            row.centre(0, turn, scene.mayMove() ? Ink.GOOD.bold().inverse() : Ink.FAINT);
        }
    }

    private String player(Scene scene, int seat, int columns) {
        Occupant player = scene.room().players().get(seat);
        if (player == null) {
            return "";
        }
        Long clock = sitting.clock(seat);
        String mark = scene.update().toMove().contains(seat) ? "▸ " : "  ";
        String rating = scene.room().rated() && player.rating() != null ? " " + player.rating() : "";
        String tail = (player.connected() ? rating : " (away)") + (clock == null ? "" : "  " + Wording.time(clock));
        return mark + Text.clip(player.name(), columns - 2 - tail.length()) + tail;
    }

    private Ink ink(Scene scene, int seat) {
        Long clock = sitting.clock(seat);
        Ink ink = clock != null && clock < HURRY_MILLIS ? Ink.BAD : Ink.PLAIN;
        return scene.update().toMove().contains(seat) ? ink.bold() : ink;
    }

    private String banner() {
        Room room = sitting.room();
        Scene scene = sitting.scene();
        Integer seat = room.seat();
        if (scene == null) {
            return "";
        }
        if (seat != null && !room.offers().rematch().isEmpty()) {
            boolean alone = room.players().stream().anyMatch(player -> player == null || !player.connected());
            return !room.offers().rematch().contains(seat)
                    ? standing() + " Press R to accept a rematch."
                    : alone ? "No rematch: your opponent has left." : "You have offered a rematch…";
        }
        if (seat != null && !room.offers().draw().isEmpty()) {
            return room.offers().draw().contains(seat)
                    ? "You have offered a draw."
                    : scene.name(room.offers().draw().get(0)) + " offers a draw. Press / to answer.";
        }
        Result result = scene.update().result();
        Occupant me = seat == null ? null : room.players().get(seat);
        String rating = me == null || me.ratingChange() == null
                ? ""
                : String.format(Locale.ROOT, " Rating %d (%+d).", me.rating(), me.ratingChange());
        return result == null ? "" : Wording.result(result, scene) + rating;
    }

    private void drawChat(Canvas canvas) {
        List<String> lines = sitting.chat().stream()
                .skip(Math.max(0, sitting.chat().size() - canvas.height()))
                .map(line -> line.from() + (line.seat() == null ? " (watching): " : ": ") + line.text())
                .flatMap(line -> (canvas.height() == 1
                                ? List.of(Text.clip(line, canvas.width()))
                                : Text.wrap(line, canvas.width()))
                        .stream())
                .toList();
        canvas.write(0, canvas.height() - lines.size(), lines, Ink.PLAIN);
    }
}
