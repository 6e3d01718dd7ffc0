package dev.parlour.bench;

import io.netty.channel.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** The relay's Battleship: one read and two writes a move. */
final class MoveRoom implements Relay.Room {
    private static final int MOVES_IN_A_RANDOM_GAME = 186;
    private static final String BOARD = "[" + "\"..........\",".repeat(9) + "\"..........\"]";
    private static final String FLEET = "[\"carrier\",\"battleship\",\"cruiser\",\"submarine\",\"destroyer\"]";
    private static final String VIEW = "\"view\":{\"phase\":\"firing\",\"boards\":[" + BOARD + "," + BOARD
            + "],\"afloat\":[" + FLEET + "," + FLEET
            + "]},\"events\":[{\"kind\":\"shot\",\"seat\":0,\"at\":\"B4\",\"outcome\":\"miss\"}]}";

    private final List<Channel> players = new ArrayList<>();
    private final Executor afterStoring;
    private int moves;

    MoveRoom(Executor afterStoring) {
        this.afterStoring = afterStoring;
    }

    @Override
    public boolean join(Channel player) {
        players.add(player);
        if (players.size() < 2) {
            return false;
        }
        update();
        return true;
    }

    @Override
    public void receive() {
        moves++;
        afterStoring.execute(this::update);
    }

    private void update() {
        String result = moves == MOVES_IN_A_RANDOM_GAME ? "\"result\":{}," : "";
        String update = "{\"type\":\"update\",\"room\":\"K7QM2XPD\",\"seq\":" + moves + ",\"turn\":" + moves / 2
                + ",\"toMove\":[" + moves % 2 + "]," + result + VIEW;
        players.forEach(player -> Relay.send(player, update));
    }
}
