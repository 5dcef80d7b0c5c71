import { ClipboardList } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF, STUDENT } from "@/app/feature";

const PlanPage = lazy(() => import("./PlanPage"));
const entry = { label: "Homework", to: "homework", icon: ClipboardList };

export default defineFeature({
  routes: [
    { path: "homework", page: lazy(() => import("./ListPage")) },
    { path: "homework/new", page: PlanPage, roles: STAFF },
    { path: "homework/:id", page: lazy(() => import("./PaperPage")) },
    { path: "homework/:id/edit", page: PlanPage, roles: STAFF },
    { path: "homework/:id/results", page: lazy(() => import("./ResultsPage")), roles: STAFF },
    { path: "homework/:id/results/:userId", page: lazy(() => import("./MarkPage")), roles: STAFF },
  ],
  nav: [
    { ...entry, order: 45, roles: STUDENT },
    { ...entry, order: 116, roles: STAFF },
  ],
});
