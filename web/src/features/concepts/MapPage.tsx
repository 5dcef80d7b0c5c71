import { ChevronRight, List, Route, Waypoints } from "lucide-react";
import { lazy, Suspense, useMemo, useState } from "react";
import { Link } from "react-router";
import { $api } from "@/api/client";
import { useCourse } from "@/app/session";
import { Slot } from "@/app/Slot";
import { plural } from "@/lib/format";
import { ButtonLink, Empty, Loaded, Loading, useTitle } from "@/ui";
import { type Atlas, conceptsWithIds, type Topic, topicOf } from "./atlas";
import { BuildStatus } from "./BuildStatus";
import { ConceptPanel } from "./ConceptPanel";
import { ConceptPicker } from "./ConceptPicker";
import { ListView } from "./ListView";
import { EditMenu, ExportMenu } from "./MapActions";
import type { MapOverlay } from "./overlay";
import { usePlace } from "./place";
import { MAP, useConceptParams, useCourseMap } from "./queries";

// Phones open on the list, and need not fetch the drawing libraries.
const GraphView = lazy(() => import("./GraphView"));

const NO_OVERLAY: MapOverlay = {};

export default function MapPage() {
  useTitle("Map");
  const course = useCourse();
  const { place, view, address, go } = usePlace();
  const query = useCourseMap();
  const atlas = query.data;
  const [overlay = NO_OVERLAY, paint] = useState<MapOverlay>();
  const concept = useConceptAt(atlas, place.concept);
  const topic = atlas?.topics.get(concept ? topicOf(concept) : (place.topic ?? ""));
  const path = useMemo(
    () => atlas && conceptsWithIds(atlas, overlay.path ?? []),
    [atlas, overlay.path],
  );
  const steps = place.path && path?.length ? path : undefined;
  const View = view === "graph" ? GraphView : ListView;

  return (
    <div className="flex flex-col gap-3 px-4 py-5 sm:px-8 lg:h-page lg:min-h-144">
      <header className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto pr-4 font-serif text-3xl font-medium tracking-tight">Map</h1>
        {atlas && atlas.concepts.size > 0 && (
          <>
            <ConceptPicker
              compact
              label="Find a concept"
              className="w-full max-lg:order-last lg:w-64"
              onPick={({ id }) => go({ concept: id })}
            />
            <ButtonLink
              icon={view === "graph" ? List : Waypoints}
              to={address(place, view === "graph" ? "list" : "graph")}
            >
              {view === "graph" ? "List" : "Diagram"}
            </ButtonLink>
            <ExportMenu />
          </>
        )}
        {atlas && course.role === "teacher" && <EditMenu atlas={atlas} topic={topic} />}
      </header>
      <Loaded query={query}>
        {(atlas) =>
          atlas.concepts.size === 0 ? (
            <NoMap />
          ) : (
            <>
              <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
                <Breadcrumbs
                  atlas={atlas}
                  topic={steps ? undefined : topic}
                  onPath={Boolean(steps)}
                />
                <Slot name="map-overlay" paint={paint} />
                {!steps && Boolean(path?.length) && (
                  <ButtonLink size="sm" icon={Route} to={address({ path: "1" })}>
                    Path
                  </ButtonLink>
                )}
              </div>
              <div className="flex min-h-0 flex-1 flex-col gap-4 lg:flex-row">
                <div className="min-w-0 lg:flex-1">
                  <Suspense fallback={<Loading />}>
                    <View {...{ atlas, overlay, topic, concept, steps }} />
                  </Suspense>
                </div>
                {place.concept && (
                  <ConceptPanel
                    key={place.concept}
                    {...{ atlas, overlay }}
                    conceptId={place.concept}
                    onClose={() => go(steps ? { path: "1" } : { topic: topic?.id })}
                  />
                )}
              </div>
            </>
          )
        }
      </Loaded>
      {course.isStaff && <BuildStatus />}
    </div>
  );
}

/** An old link may name a concept that has since been merged. The server knows into which. */
function useConceptAt(atlas: Atlas | undefined, id = "") {
  const { data } = $api.useQuery("get", `${MAP}/concepts/{concept_id}`, useConceptParams(id), {
    enabled: id !== "",
  });
  return atlas?.concepts.get(data?.id ?? id);
}

function Breadcrumbs({ atlas, topic, onPath }: { atlas: Atlas; topic?: Topic; onPath: boolean }) {
  const { address } = usePlace();
  const inner = onPath
    ? { name: "Path", to: { path: "1" } }
    : topic && { ...topic, to: { topic: topic.id } };
  return (
    <nav
      aria-label="Place on the map"
      className="mr-auto flex min-h-8 min-w-0 items-center gap-1.5 text-sm"
    >
      <Link className="link shrink-0 py-1" to={address({})}>
        All topics
      </Link>
      {inner ? (
        <>
          <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
          <Link className="link truncate py-1" to={address(inner.to)}>
            {inner.name}
          </Link>
        </>
      ) : (
        <span className="text-muted">
          · {plural(atlas.concepts.size, "concept")}. Open a topic to see its own.
        </span>
      )}
    </nav>
  );
}

function NoMap() {
  const course = useCourse();
  const action = course.isStaff && (
    <ButtonLink variant="primary" to={course.path("materials")}>
      Add materials
    </ButtonLink>
  );
  return (
    <Empty icon={Waypoints} title="There is no map yet" action={action}>
      {course.isStaff
        ? "It is drawn from the course’s slides and textbook, shortly after they have been read."
        : "It appears once your teacher has released some of the course’s materials."}
    </Empty>
  );
}
