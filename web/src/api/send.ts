import { ApiError } from "./errors";

/** Other sites cannot set this header, so the server takes it as proof of origin. */
export const ORIGIN_PROOF = ["X-Requested-With", "chalkmark"] as const;

/** `fetch` that throws an `ApiError` for anything but success or cancellation. */
export async function send(request: Request): Promise<Response> {
  request.headers.set(...ORIGIN_PROOF);
  const response = await fetch(request).catch((error: unknown) => {
    throw request.signal.aborted ? error : new ApiError(0);
  });
  if (!response.ok) throw ApiError.fromBody(response.status, await response.text());
  return response;
}
