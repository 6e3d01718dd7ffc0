// WebhookIT's receiver: node webhook-receiver.js PORT SECRET. It prints a line for each request, before it answers.
import { writeSync } from "node:fs";
import { createServer } from "node:http";
import process from "node:process";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";

const [port = "", secret = ""] = process.argv.slice(2);
const webhook = new Webhook(secret);

createServer((request, response) => {
  text(request).then(
    (body) => {
      try {
        webhook.verify(body, /** @type {Record<string, string>} */ (request.headers));
        writeSync(1, `${request.headers["webhook-id"]} ${body}\n`);
        response.writeHead(204).end();
      } catch (error) {
        writeSync(1, `REJECTED ${error}\n`);
        response.writeHead(400).end();
      }
    },
    () => response.destroy(), // The sender was killed in the middle of the request.
  );
}).listen(Number(port), "127.0.0.1");
