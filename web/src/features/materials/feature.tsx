import { BookOpen } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF, STUDENT } from "@/app/feature";

export default defineFeature({
  routes: [
    { path: "materials", page: lazy(() => import("./MaterialsPage")) },
    { path: "materials/:id", page: lazy(() => import("./ReaderPage")) },
    { path: "passages/:id", page: lazy(() => import("./PassagePage")) },
  ],
  nav: [
    { label: "Materials", to: "materials", icon: BookOpen, order: 80, roles: STUDENT },
    { label: "Materials", to: "materials", icon: BookOpen, order: 110, roles: STAFF },
  ],
  sections: [
    { slot: "site-settings", order: 20, component: lazy(() => import("./EmbeddingSection")) },
  ],
});
