import { ListChecks } from "lucide-react";
import { lazy } from "react";
import { defineFeature } from "@/app/feature";

export default defineFeature({
  routes: [
    { path: "check", page: lazy(() => import("./NewCheckPage")) },
    { path: "check/:id", page: lazy(() => import("./ResultPage")) },
    { path: "check/:id/edit", page: lazy(() => import("./EditPage")) },
  ],
  nav: [{ label: "Check", to: "check", icon: ListChecks, order: 30 }],
});
