package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;

/** Hands the screen to the placing while the viewer has ships to place, and to the battle otherwise. */
final class BattleshipScreen implements GameScreen {
    private final PlacingScreen placingScreen;
    private final FiringScreen firingScreen;
    private boolean typing;

    BattleshipScreen(GameControls controls) {
        placingScreen = new PlacingScreen(controls);
        firingScreen = new FiringScreen(controls);
    }

    @Override
    public void update(RoomView roomView) {
        BattleshipRoomView sea = BattleshipRoomView.of(roomView);
        placingScreen.hear(sea);
        typing = sea.isInPlay() && act(sea).typing();
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        BattleshipRoomView sea = BattleshipRoomView.of(roomView);
        act(sea).draw(sea, canvas);
    }

    @Override
    public void press(Key key, RoomView roomView) {
        BattleshipRoomView sea = BattleshipRoomView.of(roomView);
        if (sea.isInPlay()) {
            act(sea).press(key, sea);
            typing = act(sea).typing();
        }
    }

    @Override
    public String hints(RoomView roomView) {
        BattleshipRoomView sea = BattleshipRoomView.of(roomView);
        return sea.isInPlay() ? act(sea).hints(sea) : "";
    }

    @Override
    public String help() {
        return BattleshipText.INSTRUCTIONS;
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return BattleshipRoomView.of(roomView).isInPlay() && placingScreen.isProposing();
    }

    @Override
    public void cancel(RoomView roomView) {
        press(Key.Named.BACKSPACE, roomView);
    }

    @Override
    public boolean isTyping() {
        return typing;
    }

    private PhaseScreen act(BattleshipRoomView sea) {
        return sea.toPlace().isEmpty() ? firingScreen : placingScreen;
    }
}
