import { useState } from "react";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { formatList } from "@/lib/format";
import { Dialog, Loaded } from "@/ui";

/** Goes beside any box in which a student writes to the tutor. */
export function WhoCanRead() {
  const [open, setOpen] = useState(false);
  return (
    <p className="text-xs text-muted">
      Your teachers can read this.{" "}
      <button type="button" className="min-h-6 underline" onClick={() => setOpen(true)}>
        Who sees what
      </button>
      <Dialog open={open} title="Who sees what you write" onClose={() => setOpen(false)}>
        <Readers />
      </Dialog>
    </p>
  );
}

function Readers() {
  const params = { path: { course: useCourse().slug } };
  const query = $api.useQuery("get", "/api/v1/courses/{course}/safety-contacts", { params });
  return (
    <Loaded query={query}>
      {({ everyone }) => (
        <ul className="list-disc space-y-2 pl-5 text-[0.9375rem]">
          <li>
            This course’s teachers and assistants, and the admins of this site, can read your
            conversations and your work. Other students never can.
          </li>
          <li>
            A program looks in each message for signs that someone may be hurt or in danger. If it
            finds one, it tells you, and shows that message and the few around it to{" "}
            {formatList(everyone) || "the site’s admins"}. If they do not respond, the admins are
            told too.
          </li>
          <li>
            It can be wrong, and nobody is watching as you type. If you need help, tell an adult you
            trust.
          </li>
          <li>
            If your school has set up a language model, your messages are sent to it, with the names
            on the class list taken out.
          </li>
        </ul>
      )}
    </Loaded>
  );
}
