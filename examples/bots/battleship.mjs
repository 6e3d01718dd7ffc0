// A Battleship bot that plays one game at random: node battleship.mjs [ws://HOST:PORT/ws] [LEVEL]
// With a level it plays the server's bot, and with none it queues. Node 20 needs --experimental-websocket.
const [address = "ws://localhost:8080/ws", bot] = process.argv.slice(2);
const socket = new WebSocket(address);
const send = (message) => socket.send(JSON.stringify(message));
let seat;
let movedAt = -1;

function choose(view) {
  if (view.phase === "placing") return { kind: "autoPlace" };
  const open = view.boards[1 - seat].flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "." ? [String.fromCharCode(65 + y) + (x + 1)] : [])),
  );
  return { kind: "fire", at: open[Math.floor(Math.random() * open.length)] };
}

function play({ room, turn, toMove, view, result }) {
  if (result) {
    console.log(`${result.winner === seat ? "Won" : "Did not win"}: ${result.reason}`);
    process.exit(0);
  } else if (toMove.includes(seat) && turn > movedAt) {
    movedAt = turn;
    send({ type: "move", room, turn, move: choose(view) });
  }
}

function fail(why) {
  console.error(why);
  process.exit(1);
}

socket.onopen = () => send({ type: "hello", protocol: 1, name: "Scatter", bot: true });
socket.onerror = socket.onclose = () => fail(`No connection to ${address}`);
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "welcome") send({ type: bot ? "create" : "queue", game: "battleship", bot });
  else if (message.type === "room") seat = message.seat;
  else if (message.type === "update") play(message);
  else if (message.type === "error") fail(message.message);
};
