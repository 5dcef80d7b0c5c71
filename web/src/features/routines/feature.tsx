import { Workflow } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF } from "@/app/feature";

const EditorPage = lazy(() => import("./EditorPage"));

export default defineFeature({
  routes: [
    { path: "routines", page: lazy(() => import("./RoutinesPage")), roles: STAFF },
    { path: "routines/:name", page: EditorPage, roles: STAFF },
    { path: "routines/-/new", page: EditorPage, roles: STAFF },
  ],
  nav: [{ label: "Routines", to: "routines", icon: Workflow, order: 150, roles: STAFF }],
});
