import { Sprout } from "lucide-react";
import { Link } from "react-router";
import { type Column, Empty, Loaded, Table } from "@/ui";
import { useConceptLinks, useMastery } from "./queries";
import { BandBadge, MasteryBar, type Standing } from "./standing";

export function ConceptsTab() {
  const links = useConceptLinks();
  const columns: Column<Standing>[] = [
    {
      header: "Concept",
      cell: ({ id, name }) => (
        <Link to={links.evidence(id)} className="link">
          {name}
        </Link>
      ),
    },
    { header: "Standing", cell: ({ band }) => <BandBadge band={band} /> },
    { header: "Mastery", cell: (standing) => <MasteryBar standing={standing} /> },
    {
      header: "Working at",
      cell: ({ bloom }) => <span className="capitalize">{bloom}</span>,
      wideOnly: true,
    },
    { header: "Practised", cell: ({ practice }) => practice, align: "right", wideOnly: true },
    { header: "Struggled", cell: ({ struggles }) => struggles, align: "right", wideOnly: true },
  ];
  return (
    <Loaded query={useMastery()}>
      {({ concepts }) =>
        concepts.length > 0 ? (
          <>
            <Table label="Concepts" rows={concepts} rowKey={({ id }) => id} columns={columns} />
            <p className="mt-3 text-sm text-muted">
              Mastery is an estimate of the chance that you know a concept. It is not a grade.
              Choose a concept to see the work that it rests on.
            </p>
          </>
        ) : (
          <Empty icon={Sprout} title="No concepts yet">
            Each one that you practise appears here, with how well you seem to know it.
          </Empty>
        )
      }
    </Loaded>
  );
}
