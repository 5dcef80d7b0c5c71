import { Layers } from "lucide-react";
import { Button } from "@/ui";
import { useCardsFromCourse } from "./adding";

export default function AddForConcept({ conceptId }: { conceptId: string }) {
  return (
    <div>
      <Button size="sm" icon={Layers} {...useCardsFromCourse(conceptId)}>
        Make cards on this
      </Button>
    </div>
  );
}
