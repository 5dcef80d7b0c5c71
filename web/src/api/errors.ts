const UNREACHABLE = "Chalkmark cannot be reached. Check your connection and try again.";

/** A request that failed. Its message is a sentence for the user; status 0 means no reply. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string = UNREACHABLE,
  ) {
    super(message);
    this.name = "ApiError";
  }

  static fromBody(status: number, body: string): ApiError {
    const fallback = `The server could not do that (error ${status}). Please try again.`;
    return new ApiError(status, detailOf(body) ?? fallback);
  }
}

function detailOf(body: string): string | undefined {
  try {
    const { detail } = JSON.parse(body) as { detail?: unknown };
    return typeof detail === "string" ? detail : undefined;
  } catch {
    // A proxy in front of the server answers in HTML.
    return undefined;
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof ApiError ? error.message : "Something went wrong. Please try again.";
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

/** The safety screen stopped what was sent. The error's message is the school's reply. */
export function isSafetyConcern(error: unknown): boolean {
  return hasStatus(error, 428);
}
