// node serve.js FOLDER

import { portOf, serve } from "./server";

const folder = process.argv[2] ?? ".";
// A browser keeps a site's work by its port, so the usual one comes first.
void serve(folder, 8017)
  .catch(() => serve(folder, 0))
  .then((server) => console.log(`Plumbline is at http://localhost:${String(portOf(server))}/ until you press Ctrl+C.`));
