import { History, SquarePen } from "lucide-react";
import { useState } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { Button, ButtonLink, Dialog, useTitle } from "@/ui";
import { Chat } from "./Chat";
import { ConversationList } from "./ConversationList";
import { Welcome } from "./Welcome";

export default function TutorPage() {
  const { id } = useParams();
  const course = useCourse();
  const suggested = useSearchParams()[0].get("ask") ?? undefined;
  const [listing, setListing] = useState(false);
  useTitle("Tutor");
  return (
    <div className="flex h-page">
      <div className="flex min-w-0 flex-1 flex-col">
        <header className="flex items-center gap-1 border-b px-4 py-2 sm:px-8">
          <h1 className="mr-auto font-serif text-xl font-medium">Tutor</h1>
          <Button
            variant="ghost"
            size="sm"
            icon={History}
            className="xl:hidden"
            onClick={() => setListing(true)}
          >
            History
          </Button>
          <ButtonLink variant="ghost" size="sm" icon={SquarePen} to={course.path("tutor")}>
            New conversation
          </ButtonLink>
        </header>
        <TutorChat key={`${course.slug}:${id}:${suggested}`} id={id} suggested={suggested} />
      </div>
      <aside className="w-64 shrink-0 overflow-y-auto border-l p-4 max-xl:hidden">
        <h2 className="eyebrow mb-2 px-2">Your conversations</h2>
        <ConversationList current={id} />
      </aside>
      <Dialog open={listing} onClose={() => setListing(false)} title="Your conversations">
        <ConversationList current={id} onOpen={() => setListing(false)} />
      </Dialog>
    </div>
  );
}

function TutorChat({ id, suggested }: { id?: string; suggested?: string }) {
  const course = useCourse();
  const navigate = useNavigate();
  const tutor = $api.useQuery("get", "/api/v1/courses/{course}/tutor", {
    params: { path: { course: course.slug } },
  });
  return (
    <Chat
      id={id}
      longest={tutor.data?.max_message_characters}
      before={({ say }) => !id && <Welcome tutor={tutor.data} onPick={say} />}
      suggested={suggested}
      onBegun={(begun) => void navigate(course.path(`tutor/${begun}`), { replace: true })}
    />
  );
}
