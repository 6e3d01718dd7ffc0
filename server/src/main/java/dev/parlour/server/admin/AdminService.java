package dev.parlour.server.admin;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.Admin;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Player;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.director.TournamentModeration;
import dev.parlour.server.host.RoomCodes;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.results.ResultRoute;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.store.Anonymiser;
import dev.parlour.server.store.ChatRetention;
import dev.parlour.server.store.DamagedRooms;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.ModerationStore;
import dev.parlour.server.store.Pagination;
import dev.parlour.server.store.PlayerStore;
import dev.parlour.server.store.PublicQueries;
import dev.parlour.server.time.TimeSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the operator's commands. Each blocks until its work is stored, and is safe to repeat. */
public final class AdminService {

    private static final Logger LOG = LoggerFactory.getLogger(AdminService.class);

    final Backups backups;
    final RoomRepairs repairs;
    final MatchCreator matches;
    final ResultRoute results;
    private final ModerationStore moderation;
    private final Anonymiser anonymiser;
    private final PublicQueries queries;
    private final PlayerStore players;
    private final Accounts accounts;
    private final Rooms rooms;
    private final OnlinePlayers online;
    private final ChatRetention chat;
    private final TournamentModeration tournaments;

    public AdminService(
            Database database,
            Catalog catalog,
            Accounts accounts,
            Rooms rooms,
            OnlinePlayers online,
            TournamentModeration tournaments,
            TimeSource time) {
        this.tournaments = tournaments;
        this.moderation = new ModerationStore(database);
        this.anonymiser = new Anonymiser(database);
        this.queries = new PublicQueries(database);
        this.players = new PlayerStore(database);
        this.accounts = accounts;
        this.rooms = rooms;
        this.online = online;
        this.backups = new Backups(database, time);
        this.results = new ResultRoute(database);
        this.chat = new ChatRetention(database);
        this.repairs = new RoomRepairs(new DamagedRooms(database), catalog, rooms);
        this.matches = new MatchCreator(database, catalog, accounts, rooms);
    }

    Admin.Rooms rooms(Pagination page) {
        return moderation.rooms(page).join();
    }

    Admin.Players connected() {
        return new Admin.Players(online.players());
    }

    Admin.Players banned() {
        return new Admin.Players(moderation.banned().join());
    }

    Admin.Done end(String typed) {
        Optional<String> code = RoomCodes.read(typed);
        Listing room = code.flatMap(read -> queries.room(read).join()).orElse(null);
        if (room == null) {
            return code.filter(tournaments::cancel)
                    .map(AdminService::endedTournament)
                    .orElseThrow(() ->
                            new Refusal(ErrorCode.NO_SUCH_ROOM, "No room has that code. See: parlour admin rooms"));
        }
        if (room.status() == RoomStatus.OVER) {
            return new Admin.Done("Room " + room.room() + " was over already.", null);
        }
        try {
            rooms.submit(room.room(), new RoomCommand.End()).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Refusal refusal && refusal.code() == ErrorCode.UNKNOWN_GAME) {
                return repairs.setAside(room.room());
            }
            throw e;
        }
        LOG.atInfo().addKeyValue("room", room.room()).log("The operator ended room {}", room.room());
        return new Admin.Done("Ended room " + room.room() + ".", null);
    }

    Admin.Done ban(String who) {
        Player player = find(who);
        moderation.ban(player.id()).join();
        online.dismiss(player.id(), Refusal.banned());
        tournaments.expel(player.id());
        return new Admin.Done(logAction("Banned", player), null);
    }

    Admin.Done unban(String who) {
        Player player = find(who);
        moderation.unban(player.id()).join();
        return new Admin.Done(logAction("Lifted any ban on", player), null);
    }

    Admin.Done resetPassword(String who) {
        Player player = find(who);
        Accounts.refuseIfSignedIn(player);
        if (player.guest()) {
            throw new Refusal(ErrorCode.BAD_NAME, player.name() + " is a guest, and has no password.");
        }
        String password = accounts.generatePassword(hash -> moderation.setPassword(player.id(), hash))
                .join();
        online.dismiss(
                player.id(),
                new Refusal(ErrorCode.BAD_TOKEN, "Your password has been reset. Log in with the new one."));
        return new Admin.Done(logAction("Reset the password of", player), password);
    }

    /** The account is erased last, so an interrupted deletion leaves it banned, and can be repeated by name. */
    Admin.Done delete(String who) {
        Player player = find(who);
        String id = player.id();
        moderation.ban(id).join();
        online.dismiss(id, new Refusal(ErrorCode.BAD_TOKEN, "Your account has been deleted."));
        tournaments.expel(id);
        tournaments.anonymise(player);
        for (String room : players.seats(id).join().keySet()) {
            rooms.submit(room, new RoomCommand.Expel(id)).join();
        }
        chat.deleteChatOf(id).join();
        List<String> visited = anonymiser.rooms(id);
        for (String room : visited) {
            anonymiser.anonymise(room, id).join();
            rooms.submit(room, new RoomCommand.Reload()).join();
        }
        moderation.erase(id).join();
        LOG.info("The operator deleted a player, who had sat in {} rooms", visited.size());
        return new Admin.Done(
                "Deleted %s, and took the name out of %d %s."
                        .formatted(describe(player), visited.size(), visited.size() == 1 ? "room" : "rooms"),
                null);
    }

    private Player find(String who) {
        return moderation
                .find(who.strip())
                .join()
                .orElseThrow(
                        () -> new Refusal(
                                ErrorCode.BAD_NAME,
                                "No account has that name, and no player that id. A guest goes by id: see parlour admin players."));
    }

    private static Admin.Done endedTournament(String code) {
        LOG.info("The operator ended tournament {}", code);
        return new Admin.Done("Tournament " + code + " is over.", null);
    }

    private static String logAction(String action, Player player) {
        String sentence = action + " " + describe(player) + ".";
        LOG.atInfo().addKeyValue("player", player.name()).log("By the operator: {}", sentence);
        return sentence;
    }

    private static String describe(Player player) {
        return (player.guest() ? "the guest " : "the account ") + player.name();
    }
}
