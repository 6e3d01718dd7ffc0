package dev.parlour.games.life;

/** A world now, and as it stood at generation 0. */
record World(Scene origin, Scene now, long generation, int perSecond) {

    static World of(Scene origin, int perSecond) {
        return new World(origin, origin, 0, perSecond);
    }

    World edited(Scene scene) {
        return new World(generation == 0 ? scene : origin, scene, generation, perSecond);
    }

    World later(Scene scene, long generations) {
        return new World(origin, scene, generation + generations, perSecond);
    }

    World at(int speed) {
        return new World(origin, now, generation, speed);
    }
}
