// Timed Snakes on a field that wraps, on Colyseus: a fixed timestep, and one binary delta after each tick.
import { Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";

const WIDTH = 64;
const HEIGHT = 40;
const FIRST_LENGTH = 4;
const COUNTDOWN_SECONDS = 3;
const MOST_WAITING_TURNS = 2;

/** @typedef {{x: number, y: number}} Heading */

const RIGHT = { x: 1, y: 0 };
const HEADINGS = new Map(
  Object.entries({ up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: RIGHT }),
);

/** A body runs from the tail to the head, and is empty from a crash until the tick `backAt`. */
const Snake = schema({ body: t.array("uint16"), eaten: t.uint16(), backAt: t.uint32() }, "Snake");
const State = schema({ tick: t.uint32(), snakes: t.array(Snake), food: t.array("uint16") }, "SnakesState");

/** @typedef {{snake: InstanceType<typeof Snake>, heading: Heading, turns: Heading[]}} Seat */

/** @type {(cell: number, heading: Heading) => number} */
const next = (cell, { x, y }) =>
  ((Math.floor(cell / WIDTH) + y + HEIGHT) % HEIGHT) * WIDTH + ((cell + x + WIDTH) % WIDTH);

/** @extends {Room<{state: InstanceType<typeof State>}>} */
export class Snakes extends Room {
  /** @type {Seat[]} */
  seats = [];
  /** How many segments of snakes lie on each cell. */
  occupied = new Uint8Array(WIDTH * HEIGHT);
  speed = 0;

  /** @param {{players: number, speed: number, seconds: number}} options */
  onCreate({ players, speed, seconds }) {
    this.maxClients = players;
    this.speed = speed;
    this.state = new State({ tick: 0 });
    while (this.seats.length < players) this.addSeat();
    while (this.state.food.length < players + 2) this.state.food.push(this.freeCells(1)[0]);

    let ready = 0;
    this.onMessage("ready", () => ready++);
    this.onMessage("steer", (client, to) => this.steer(this.seats[client.userData], HEADINGS.get(to)));
    this.setFixedTimestep(() => {
      if (ready < players) return;
      if (++this.state.tick > COUNTDOWN_SECONDS * speed) this.step();
      this.broadcastPatch();
      if (this.state.tick === (COUNTDOWN_SECONDS + seconds) * speed) this.disconnect();
    }, speed);
    this.patchRate = null; // A timer of its own would hold each tick's patch back.
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.userData = this.clients.indexOf(client);
  }

  addSeat() {
    const seat = { snake: new Snake({ eaten: 0, backAt: 0 }), heading: RIGHT, turns: [] };
    this.seats.push(seat);
    this.state.snakes.push(seat.snake);
    this.place(seat);
  }

  /** @type {(seat: Seat, to: Heading | undefined) => void} */
  steer({ snake, heading, turns }, to) {
    const last = turns.at(-1) ?? heading;
    const isTurn = to && to.x * last.x + to.y * last.y === 0;
    if (isTurn && snake.body.length > 0 && turns.length < MOST_WAITING_TURNS) turns.push(to);
  }

  /** All snakes move before any crashes, so a cell that a tail leaves is free, and two heads on one cell both crash. */
  step() {
    const moving = this.seats.filter(({ snake }) => snake.body.length > 0);
    const heads = moving.map((seat) => this.advance(seat));
    moving.filter((_, index) => this.occupied[heads[index]] > 1).forEach((seat) => this.crash(seat));
    for (const seat of this.seats) if (seat.snake.backAt === this.state.tick) this.place(seat);
  }

  /** @param {Seat} seat whose new head is returned */
  advance(seat) {
    const { body } = seat.snake;
    seat.heading = seat.turns.shift() ?? seat.heading;
    const head = next(body[body.length - 1], seat.heading);
    body.push(head);
    this.occupied[head]++;
    const eaten = this.state.food.indexOf(head);
    if (eaten < 0) {
      this.occupied[Number(body.shift())]--;
    } else {
      seat.snake.eaten++;
      this.state.food[eaten] = this.freeCells(1)[0];
    }
    return head;
  }

  /** @param {Seat} seat */
  crash({ snake }) {
    snake.body.forEach((cell) => this.occupied[cell]--);
    snake.body.clear();
    snake.backAt = this.state.tick + this.speed;
  }

  /** @param {Seat} seat */
  place(seat) {
    const cells = this.freeCells(FIRST_LENGTH);
    cells.forEach((cell) => this.occupied[cell]++);
    seat.snake.body.push(...cells);
    seat.heading = RIGHT;
    seat.turns = [];
  }

  /** @param {number} count how many in a row, at a random place */
  freeCells(count) {
    for (;;) {
      const cells = [Math.floor(Math.random() * WIDTH * HEIGHT)];
      while (cells.length < count) cells.push(next(cells[cells.length - 1], RIGHT));
      if (cells.every((cell) => !this.occupied[cell] && !this.state.food.includes(cell))) return cells;
    }
  }
}
