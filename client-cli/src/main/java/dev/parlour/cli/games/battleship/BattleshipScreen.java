package dev.parlour.cli.games.battleship;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.room.RoomView;
import dev.parlour.cli.screen.GameControls;
import dev.parlour.cli.screen.GameScreen;

/** Shows the placing screen while the viewer has ships to place, and the firing screen otherwise. */
final class BattleshipScreen implements GameScreen {
    private final PlacingScreen placingScreen;
    private final FiringScreen firingScreen;
    private final GameControls controls;
    private boolean typing;

    BattleshipScreen(GameControls controls) {
        this.controls = controls;
        placingScreen = new PlacingScreen(controls);
        firingScreen = new FiringScreen(controls);
    }

    @Override
    public void update(RoomView roomView) {
        BattleshipRoomView game = BattleshipRoomView.of(roomView);
        placingScreen.update(game);
        typing = roomView.isPlaying() && phaseScreen(game).isTyping();
    }

    @Override
    public void draw(RoomView roomView, Canvas canvas) {
        BattleshipRoomView game = BattleshipRoomView.of(roomView);
        phaseScreen(game).draw(game, canvas);
    }

    @Override
    public void press(Key key, RoomView roomView) {
        BattleshipRoomView game = BattleshipRoomView.of(roomView);
        if (roomView.isPlaying()) {
            phaseScreen(game).press(key, game);
            typing = phaseScreen(game).isTyping();
        }
    }

    @Override
    public String hints(RoomView roomView) {
        BattleshipRoomView game = BattleshipRoomView.of(roomView);
        return roomView.isPlaying() ? phaseScreen(game).hints(game) : "";
    }

    @Override
    public String help() {
        return BattleshipText.INSTRUCTIONS;
    }

    @Override
    public boolean canCancel(RoomView roomView) {
        return roomView.isPlaying()
                && (placingScreen.isProposing() || controls.premove().isPresent());
    }

    @Override
    public void cancel(RoomView roomView) {
        if (placingScreen.isProposing()) {
            press(Key.Named.BACKSPACE, roomView);
        } else {
            controls.cancelPremove();
        }
    }

    @Override
    public boolean isTyping() {
        return typing;
    }

    private PhaseScreen phaseScreen(BattleshipRoomView game) {
        return game.toPlace().isEmpty() || game.roomView().past() ? firingScreen : placingScreen;
    }
}
