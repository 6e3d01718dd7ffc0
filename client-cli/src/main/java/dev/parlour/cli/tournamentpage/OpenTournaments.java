package dev.parlour.cli.tournamentpage;

import dev.parlour.cli.local.ReturnCommand;
import dev.parlour.cli.page.Page;
import dev.parlour.cli.page.PageContext;
import dev.parlour.cli.roompage.OpenRooms;
import dev.parlour.cli.roompage.TournamentPages;
import dev.parlour.cli.text.EntrantText;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The tournaments whose pages are open. Each is followed for as long as it is, and takes its entrant to each new game.
 * Elsewhere in the client a tournament's game raises an alert, as any other does.
 */
public final class OpenTournaments implements TournamentPages {
    private final PageContext context;
    private final OpenRooms rooms;
    private final Consumer<String> replay;
    private final Map<String, TournamentPage> pages = new HashMap<>();

    /** The last news of each tournament that the player has seen, which is newer than the welcome. */
    private final Map<String, Standings> seen = new LinkedHashMap<>();

    /** The games that have been opened for the player. One who steps out of a game is not pulled back in. */
    private final Set<String> opened = new HashSet<>();

    private String player = "";

    /** Takes the action that opens a finished room's replay. */
    public OpenTournaments(PageContext context, OpenRooms rooms, Consumer<String> replay) {
        this.context = context;
        this.rooms = rooms;
        this.replay = replay;
    }

    @Override
    public void show(String code, Page home) {
        TournamentPage known = pages.get(code);
        context.backTo(known == null ? home : known);
        if (known == null) {
            open(code, standings -> {});
        }
    }

    /** Shows a tournament, and enters it unless the player is in it already. */
    public void enter(String code) {
        open(code, standings -> {
            if (standings.entrant() == null) {
                context.ask(new ClientMessage.Enter(code, null), answer -> {}, context::sayRefusal);
            }
        });
    }

    private void open(String code, Consumer<Standings> followed) {
        TournamentPage page = new TournamentPage(context, rooms, replay, code, () -> closed(code));
        pages.put(code, page);
        context.open(page);
        context.ask(new ClientMessage.Follow(code, null), answer -> followed.accept((Standings) answer), why -> {
            if (context.top().equals(page)) {
                context.back();
            }
            context.sayRefusal(why);
        });
    }

    private void closed(String code) {
        pages.remove(code);
        context.ask(new ClientMessage.Unfollow(code), ok -> {}, gone -> {});
        Standings last = seen().get(code);
        if (last != null && EntrantText.isTakingPart(last)) {
            context.say("You are still entered. The title bar will call you to each game.");
        }
    }

    @Override
    public void accept(Standings standings) {
        String code = standings.tournament().code();
        seen().put(code, standings);
        TournamentPage page = pages.get(code);
        if (page != null) {
            page.accept(standings);
            page.ownGame().filter(room -> !opened.contains(room)).ifPresent(room -> goToNewGame(page, room));
        }
    }

    /** A player who is still at another game is left there, and is taken at a later change. */
    private void goToNewGame(TournamentPage page, String room) {
        if (rooms.has(room)) {
            opened.add(room);
        } else if (!rooms.isPlaying()) {
            opened.add(room);
            page.goToGame();
        }
    }

    @Override
    public String title(String code) {
        Standings last = seen().get(code);
        if (last == null) {
            return "Tournament " + code;
        }
        Tournament tournament = last.tournament();
        return tournament.name() + (tournament.status() == Tournament.Status.OVER ? " (over)" : "");
    }

    /** Returns the codes of the tournaments that the player has entered or created, the latest first. */
    public List<String> own() {
        List<String> codes =
                new ArrayList<>(Objects.requireNonNullElse(context.welcome().tournaments(), List.of()));
        seen().forEach((code, last) -> {
            codes.remove(code);
            if (last.creator() || last.entrant() != null) {
                codes.add(0, code);
            }
        });
        return codes;
    }

    @Override
    public List<String> returnCommands() {
        // A client that quits before the welcome has seen none, and has no player to ask about.
        return seen.isEmpty()
                ? List.of()
                : seen().values().stream()
                        .filter(EntrantText::isTakingPart)
                        .map(Standings::tournament)
                        .map(tournament -> "To return to " + tournament.name() + ": "
                                + ReturnCommand.toTournament(
                                        tournament.code(),
                                        context.server(),
                                        context.welcome().player()))
                        .toList();
    }

    /** After a login or a logout, the previous player's tournaments are forgotten. */
    private Map<String, Standings> seen() {
        String now = context.welcome().player().id();
        if (!now.equals(player)) {
            player = now;
            seen.clear();
        }
        return seen;
    }
}
