import { useState } from "react";
import { apiPath } from "./queries";

/** The part of a PDF's page that a passage takes up. */
export function PassageImage({ courseId, passageId }: { courseId: string; passageId: string }) {
  const source = apiPath(courseId, `passages/${passageId}/image`);
  const [failed, setFailed] = useState<string>();
  if (failed === source) {
    return <p className="text-sm text-muted">The picture of this passage could not be loaded.</p>;
  }
  return (
    <img
      src={source}
      alt="The passage as it is printed, with its mathematics"
      className="max-h-[70dvh] max-w-full rounded-md border bg-white"
      onError={() => setFailed(source)}
    />
  );
}
