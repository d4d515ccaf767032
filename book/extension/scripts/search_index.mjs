// Index the records on standard input with Pagefind, into the folder that the argument names.

import { json } from "node:stream/consumers";
import * as pagefind from "pagefind";

function sound(reply) {
  if (reply.errors.length) throw new Error(reply.errors.join("\n"));
  return reply;
}

const { index } = sound(await pagefind.createIndex());
for (const record of await json(process.stdin)) sound(await index.addCustomRecord(record));
sound(await index.writeFiles({ outputPath: process.argv[2] }));
await pagefind.close();
