import { PencilLine } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STUDENT } from "@/app/feature";

export default defineFeature({
  routes: [
    { path: "practice", page: lazy(() => import("./PracticePage")) },
    { path: "practice/start/:routine", page: lazy(() => import("./StartPage")) },
    { path: "practice/runs/:id", page: lazy(() => import("./RunPage")) },
  ],
  nav: [{ label: "Practice", to: "practice", icon: PencilLine, order: 40, roles: STUDENT }],
});
