import { EventSourceParserStream } from "eventsource-parser/stream";
import { ApiError, hasStatus } from "./errors";
import { send } from "./send";

interface Watcher<Data> {
  onData: (data: Data) => void;
  onRefusal: () => void;
}

/** Follows a stream, and reconnects until it is stopped. `EventSource` cannot send a token. */
export function watchEvents<Data>(url: string, { onData, onRefusal }: Watcher<Data>): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  async function follow() {
    try {
      const request = new Request(url, { headers: { Accept: "text/event-stream" }, signal });
      for await (const data of eventsOf<Data>(request)) onData(data);
    } catch (error) {
      if (!signal.aborted && !hasStatus(error, 0)) onRefusal();
    }
    if (!signal.aborted) setTimeout(() => void follow(), 2000);
  }
  void follow();
  return () => stopper.abort();
}

async function* eventsOf<Data>(request: Request): AsyncGenerator<Data> {
  const { signal } = request;
  const response = await send(request);
  if (!response.body) return;
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  const lost = (error: unknown) => {
    throw signal.aborted ? error : new ApiError(0, "The connection was lost. Please try again.");
  };
  try {
    for (;;) {
      const { done, value } = await events.read().catch(lost);
      if (done) return;
      yield JSON.parse(value.data) as Data;
    }
  } finally {
    // Cancelling a stream that has failed repeats its error, which was thrown above.
    await events.cancel().catch(() => undefined);
  }
}
