import { EventSourceParserStream } from "eventsource-parser/stream";
import { ApiError } from "./errors";
import { send } from "./send";

export interface ServerEvent<Data> {
  event: string;
  data: Data;
}

/** Posts JSON and yields the server-sent events of the reply. `EventSource` can only GET. */
export async function* postEvents<Data>(
  url: string,
  body: unknown,
  signal?: AbortSignal,
): AsyncGenerator<ServerEvent<Data>> {
  const headers = { "Content-Type": "application/json", Accept: "text/event-stream" };
  const response = await send(
    new Request(url, { method: "POST", headers, body: JSON.stringify(body), signal }),
  );
  if (!response.body) return;
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  const lost = (error: unknown) => {
    throw signal?.aborted ? error : new ApiError(0, "The connection was lost. Please try again.");
  };
  try {
    for (;;) {
      const { done, value } = await events.read().catch(lost);
      if (done) return;
      yield { event: value.event ?? "message", data: JSON.parse(value.data) as Data };
    }
  } finally {
    // Cancelling a stream that has failed repeats its error, which was thrown above.
    await events.cancel().catch(() => undefined);
  }
}
