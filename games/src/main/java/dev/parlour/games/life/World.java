package dev.parlour.games.life;

/** A world now, and as it stood at generation 0. The two have the same size, rule and edge. */
record World(Generation origin, Generation now, long generation, int perSecond, UndoHistory history) {

    World startedFrom(Generation scene) {
        return new World(scene, scene, 0, perSecond, history);
    }

    World edited(Generation scene) {
        return edited(generation == 0 ? scene : origin, scene);
    }

    World edited(Generation newOrigin, Generation scene) {
        return new World(newOrigin, scene, generation, perSecond, history);
    }

    World later(Generation scene, long generations) {
        return new World(origin, scene, generation + generations, perSecond, history);
    }

    World at(int speed) {
        return new World(origin, now, generation, speed, history);
    }

    World ticked() {
        return later(now.with(now.physics().next(now.cells())), 1).with(history.beforeTick(now.cells()));
    }

    /** Gives the world that a change led to, able to undo it. A change that made no difference is not recorded. */
    World changedTo(World after, LifeView.Undo change) {
        boolean same = generation == after.generation && now.isSameAs(after.now) && origin.isSameAs(after.origin);
        return same ? after : after.with(history.with(change, this, after));
    }

    private World with(UndoHistory other) {
        return new World(origin, now, generation, perSecond, other);
    }
}
