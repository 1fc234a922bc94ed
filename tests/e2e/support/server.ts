import { startAppServer } from "../../../src/cli/appServer";

export const BUILT_APP = "dist/app";

/** The real static server on a port of its own, so that a test can really stop it. */
export async function serveApp(folder = BUILT_APP, port = 0) {
  const started = await startAppServer(folder, { port, host: "127.0.0.1" });
  if (!started.ok) throw new Error(started.problem);
  const server = started.value;
  const address = server.address();
  return {
    port: address.port,
    url: `http://127.0.0.1:${address.port}/`,
    stop: () =>
      new Promise((stopped) => {
        server.close(stopped);
        server.closeAllConnections();
      }),
  };
}
