import { BookOpen } from "lucide-react";
import { $api, type Schemas } from "@/api/client";
import { Badge, ButtonLink, Empty, Loaded } from "@/ui";
import { BLANK, draftOf } from "./draft";
import { ExerciseList, type Listed } from "./ExerciseList";
import { BANK, DIFFICULTIES, useCourseParams } from "./queries";

export function Found() {
  return (
    <Loaded query={$api.useQuery("get", `${BANK}/found`, useCourseParams())}>
      {(found) =>
        found.length === 0 ? (
          <Empty icon={BookOpen} title="Nothing is waiting">
            Exercises in your materials appear here once the map is built. None reaches a student
            until you give it an answer and approve it.
          </Empty>
        ) : (
          <ExerciseList items={found.map(listedFind)} />
        )
      }
    </Loaded>
  );
}

function listedFind(found: Schemas["FoundExercise"]): Listed {
  const { origin, statement, concept, concept_id, file, page } = found;
  const concepts = [{ id: concept_id, name: concept }];
  const draft = draftOf({ ...BLANK, statement }, { origin, concepts, forPractice: !found.hidden });
  return {
    key: origin,
    question: statement,
    notes: [`${file}, page ${page}`, concept],
    badges: (
      <>
        {found.garbled && <Badge tone="warn">Compare with the page</Badge>}
        {found.hidden && <Badge>Hidden from students</Badge>}
      </>
    ),
    actions: (
      <ButtonLink to="new" state={draft} size="sm">
        Review
      </ButtonLink>
    ),
  };
}

export function BuiltIn() {
  return (
    <Loaded query={$api.useQuery("get", `${BANK}/templates`, useCourseParams())}>
      {(templates) => (
        <ExerciseList
          items={templates
            .toSorted((a, b) => Number(b.in_course) - Number(a.in_course))
            .map(listedTemplate)}
        />
      )}
    </Loaded>
  );
}

function listedTemplate(template: Schemas["TemplateEntry"]): Listed {
  const { key, sample, subject, title, difficulty, recipe } = template;
  return {
    key,
    question: sample.question,
    answer: sample.shown_answer,
    notes: [subject, title, DIFFICULTIES[difficulty]],
    badges: template.in_course && <Badge tone="good">In practice</Badge>,
    actions: (
      <ButtonLink to="new" state={draftOf(recipe, { origin: key })} size="sm">
        Copy to your bank
      </ButtonLink>
    ),
  };
}
