import { Link2, NotebookPen, Route } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF, STUDENT } from "@/app/feature";

export default defineFeature({
  routes: [
    { path: "path", page: lazy(() => import("./PathPage")) },
    { path: "record", page: lazy(() => import("./RecordPage")) },
    { path: "corrections", page: lazy(() => import("./CorrectionsPage")), roles: STAFF },
  ],
  nav: [
    { label: "Path", to: "path", icon: Route, order: 70, roles: STUDENT },
    { label: "What the tutor knows", to: "record", icon: NotebookPen, order: 90, roles: STUDENT },
    { label: "Corrections", to: "corrections", icon: Link2, order: 165, roles: STAFF },
  ],
  sections: [
    {
      slot: "map-overlay",
      order: 10,
      component: lazy(() => import("./MasteryOverlay")),
      roles: STUDENT,
    },
    {
      slot: "concept-panel",
      order: 10,
      component: lazy(() => import("./ConceptStanding")),
      roles: STUDENT,
    },
  ],
});
