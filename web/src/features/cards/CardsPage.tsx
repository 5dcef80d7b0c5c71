import { Download, Plus } from "lucide-react";
import { useState } from "react";
import { useCourse } from "@/app/session";
import { Button, buttonClass, Page, Tabs } from "@/ui";
import { CardDialog } from "./CardDialog";
import { Deck } from "./Deck";
import { Review } from "./Review";

const TABS = [
  { id: "review", label: "Review", content: <Review /> },
  { id: "deck", label: "All cards", content: <Deck /> },
];

export default function CardsPage() {
  const { slug } = useCourse();
  const [writing, setWriting] = useState(false);
  const actions = (
    <>
      <a href={`/api/v1/courses/${encodeURIComponent(slug)}/cards/anki`} className={buttonClass()}>
        <Download aria-hidden className="size-4" />
        Export to Anki
      </a>
      <Button icon={Plus} onClick={() => setWriting(true)}>
        Write a card
      </Button>
    </>
  );
  return (
    <Page title="Cards" width="text" actions={actions}>
      <Tabs label="Cards" tabs={TABS} />
      {writing && <CardDialog onClose={() => setWriting(false)} />}
    </Page>
  );
}
