import { keepPreviousData } from "@tanstack/react-query";
import { Link2, Plus } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas } from "@/api/client";
import { useDebounced } from "@/lib/useDebounced";
import { Markdown } from "@/text/Markdown";
import { Badge, Button, Checkbox, Empty, FormDialog, Input, Loaded } from "@/ui";
import { ConceptChoice } from "./ConceptChoice";
import { useCoursePath, useRefreshCourse } from "./queries";
import { percent } from "./standing";

type ItemLink = Schemas["ItemLinkView"];

const KINDS = { problem: "Problem", error: "Kind of mistake", assignment: "Assignment" };
const MOST_SHOWN = 100;

export function ItemLinks() {
  const [search, setSearch] = useState("");
  const [unsure, setUnsure] = useState(false);
  const [editing, setEditing] = useState<ItemLink>();
  const containing = useDebounced(search.trim(), 250);
  const query = $api.useQuery(
    "get",
    "/api/v1/courses/{course}/item-links",
    { params: { path: useCoursePath(), query: { unsure, containing, limit: MOST_SHOWN } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <>
      <div className="mb-3 flex flex-wrap items-center gap-x-6 gap-y-3">
        <Input
          type="search"
          aria-label="Search links"
          placeholder="Search"
          className="sm:w-64"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Checkbox
          label="Only the unsure ones"
          checked={unsure}
          onChange={(event) => setUnsure(event.target.checked)}
        />
      </div>
      <Loaded query={query}>
        {(links) =>
          links.length > 0 ? (
            <ul aria-label="Links" className="divide-y">
              {links.map((link) => (
                <li key={link.id} className="flex items-start gap-3 py-3">
                  <Described link={link} />
                  <Button size="sm" onClick={() => setEditing(link)}>
                    Change
                  </Button>
                </li>
              ))}
            </ul>
          ) : (
            <Empty icon={Link2} title="No links to show">
              Each problem, kind of mistake and assignment is linked to concepts when it is first
              met. An unsure link gives no evidence until you settle it.
            </Empty>
          )
        }
      </Loaded>
      {query.data?.length === MOST_SHOWN && (
        <p className="mt-3 text-sm text-muted">These are the newest. Search to find others.</p>
      )}
      {editing && <LinkDialog link={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function Described({ link: { kind, label, concepts, candidates, corrected } }: { link: ItemLink }) {
  const sureness = concepts[0] && candidates[0] && `${percent(candidates[0].confidence)} sure`;
  return (
    <div className="min-w-0 flex-1">
      <p className="line-clamp-2 font-serif text-[1.0625rem] wrap-break-word">
        <Markdown inline text={label.replaceAll("\n\n", " · ")} />
      </p>
      <p className="mt-1 flex flex-wrap items-center gap-1.5 text-sm text-muted">
        {KINDS[kind]}
        {concepts.map(({ id, name }) => (
          <Badge key={id} tone="accent">
            {name}
          </Badge>
        ))}
        {concepts.length === 0 &&
          (corrected ? <Badge>No concept</Badge> : <Badge tone="warn">Unsure: no evidence</Badge>)}
        <span>{corrected ? "set by staff" : sureness}</span>
      </p>
    </div>
  );
}

function LinkDialog({ link, onClose }: { link: ItemLink; onClose: () => void }) {
  const params = { path: { ...useCoursePath(), link_id: link.id } };
  const refresh = useRefreshCourse();
  const [chosen, setChosen] = useState(link.concepts);
  const correct = $api.useMutation("put", "/api/v1/courses/{course}/item-links/{link_id}", {
    meta: { inline: true },
    onSuccess: () => refresh().then(onClose),
  });
  const suggested = link.candidates.filter(({ id }) => !chosen.some((each) => each.id === id));
  return (
    <FormDialog
      title="What is this about?"
      description="Its evidence, past and future, goes to the concepts that you choose."
      action="Save"
      request={correct}
      onSubmit={() => correct.mutate({ params, body: { concept_ids: chosen.map(({ id }) => id) } })}
      onClose={onClose}
    >
      <Markdown text={link.label} className="line-clamp-5" />
      <ConceptChoice label="Concepts" chosen={chosen} onChange={setChosen} />
      <div className="flex flex-wrap gap-1">
        {suggested.map((concept) => (
          <Button
            key={concept.id}
            size="sm"
            variant="ghost"
            icon={Plus}
            onClick={() => setChosen([...chosen, concept])}
          >
            {concept.name} ({percent(concept.confidence)})
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
