package dev.parlour.cli.screen;

import dev.parlour.cli.canvas.Canvas;
import dev.parlour.cli.canvas.Field;
import dev.parlour.cli.canvas.Ink;
import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.dialogue.Dialogue;
import dev.parlour.cli.dialogue.Reading;
import dev.parlour.cli.dialogue.Scene;

/** The screen of a game that has none of its own: what the line-by-line client would show, and a line to type in. */
final class DialogueScreen implements GameScreen {

    private static final int LONGEST_MOVE = 1000;

    private final Dialogue dialogue;
    private final Controls controls;
    private final Field field = new Field(LONGEST_MOVE);

    DialogueScreen(String game, Controls controls) {
        this.dialogue = Dialogue.of(game);
        this.controls = controls;
    }

    @Override
    public void draw(Scene scene, Canvas canvas) {
        int last = canvas.height() - 1;
        canvas.region(0, 0, canvas.width(), last - 1).centre(1, dialogue.draw(scene), Ink.PLAIN);
        if (scene.mayMove()) {
            canvas.write(1, last - 1, dialogue.prompt(scene), Ink.BOLD);
            field.draw(canvas.region(1, last, canvas.width(), 1), "› ");
        }
    }

    @Override
    public void press(Key key, Scene scene) {
        if (scene.mayMove()
                && !field.press(key)
                && key == Key.Named.ENTER
                && !field.text().isBlank()) {
            Reading meant = dialogue.read(field.take().strip(), scene);
            if (meant instanceof Reading.Move move) {
                controls.move(move.move());
            } else if (meant instanceof Reading.Reply reply) {
                controls.say(reply.text());
            }
        }
    }

    @Override
    public String hints(Scene scene) {
        return scene.mayMove() ? "Type a move, then Enter" : "";
    }

    @Override
    public String help() {
        return String.join("\n", dialogue.help());
    }

    @Override
    public boolean typing() {
        return !field.isEmpty();
    }
}
