import { SlidersHorizontal } from "lucide-react";
import { lazy } from "react";
import { defineFeature } from "@/app/feature";

export default defineFeature({
  routes: [
    {
      scope: "site",
      path: "admin/settings",
      page: lazy(() => import("./SettingsPage")),
      roles: ["admin"],
    },
  ],
  nav: [
    {
      scope: "site",
      label: "Site settings",
      to: "admin/settings",
      icon: SlidersHorizontal,
      order: 220,
      roles: ["admin"],
    },
  ],
  sections: [
    { slot: "site-settings", order: 10, component: lazy(() => import("./ModelsSection")) },
    { slot: "site-settings", order: 30, component: lazy(() => import("./UsageSection")) },
  ],
});
