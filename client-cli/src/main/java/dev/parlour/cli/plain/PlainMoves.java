package dev.parlour.cli.plain;

import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.cli.dialogue.PremoveSlot;
import dev.parlour.cli.room.RoomTracker;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.text.ErrorText;
import dev.parlour.client.ClientException;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import org.jspecify.annotations.Nullable;

/** Turns typed lines into moves, and out of turn into a premove, which it sends when the turn comes. */
final class PlainMoves {
    private static final String OTHER_LINES = "To chat, start with say; help lists the rest.";

    private final LoopControls loop;
    private final RoomTracker tracker;
    private final RoomPrinter printer;
    private final PremoveSlot premoves;

    /** The premove that has been sent, until it is answered. */
    private ParsedLine.@Nullable Premove sent;

    PlainMoves(LoopControls loop, RoomTracker tracker, RoomPrinter printer) {
        this.loop = loop;
        this.tracker = tracker;
        this.printer = printer;
        premoves = new PremoveSlot(loop::reply);
    }

    void enter(String line) {
        RoomView roomView = tracker.view();
        Dialogue dialogue = printer.dialogue();
        if (roomView == null || !(roomView.mayMove() || (tracker.isInPlay() && dialogue.takesPremove(roomView)))) {
            loop.reply("It is not your move. " + OTHER_LINES);
        } else if (loop.awaitsAnswer()) {
            loop.reply("The server has not answered yet; type that again when it has.");
        } else {
            act(line.isEmpty() ? dialogue.parseBlank(roomView) : dialogue.parse(line, roomView), roomView);
        }
    }

    void act(ParsedLine parsed, RoomView roomView) {
        if (parsed instanceof ParsedLine.Move move) {
            send(move.move(), roomView);
        } else if (parsed instanceof ParsedLine.Premove premove) {
            premoves.set(premove);
            loop.reply("Premove " + premove.label() + " is played when your turn comes, unless you type cancel.");
        } else if (parsed instanceof ParsedLine.Reply reply) {
            loop.reply(reply.text() + (roomView.mayMove() ? "" : " " + OTHER_LINES));
        } else if (parsed instanceof ParsedLine.Partial && !roomView.mayMove()) {
            loop.reply(printer.dialogue().prompt(roomView));
        } else if (parsed instanceof ParsedLine.Show) {
            printer.redraw();
        } else if (parsed instanceof ParsedLine.Leave leave) {
            loop.quit(leave.another());
        }
    }

    /** Cancels the premove if there is one and the word asks for that, and returns whether it did. */
    boolean cancelPremove(String word) {
        boolean cancels = premoves.pending().isPresent() && word.matches("cancel|back");
        if (cancels) {
            premoves.cancel();
        }
        return cancels;
    }

    /** Sends the premove, if the update that has just come gives the player the turn. */
    void updated(RoomView roomView) {
        premoves.takeDue(roomView).ifPresent(premove -> {
            sent = premove;
            send(premove.move(), roomView);
        });
    }

    void answered() {
        sent = null;
    }

    void refused(ClientException why) {
        if (sent == null) {
            loop.reply(ErrorText.of(why));
        } else {
            premoves.refused(sent, ErrorText.of(why));
        }
        sent = null;
    }

    private void send(Payload move, RoomView roomView) {
        loop.send(new ClientMessage.Move(
                roomView.room().room(), move, roomView.update().turn()));
    }
}
