import { MessagesSquare, ScanSearch } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF } from "@/app/feature";

export default defineFeature({
  routes: [
    { path: "tutor/:id?", page: lazy(() => import("./TutorPage")) },
    { path: "inspector", page: lazy(() => import("./TranscriptsPage")), roles: STAFF },
    { path: "inspector/:id", page: lazy(() => import("./InspectorPage")), roles: STAFF },
  ],
  nav: [
    { label: "Tutor", to: "tutor", icon: MessagesSquare, order: 20 },
    { label: "Inspector", to: "inspector", icon: ScanSearch, order: 160, roles: STAFF },
  ],
});
