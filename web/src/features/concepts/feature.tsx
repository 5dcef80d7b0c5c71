import { Waypoints } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF, STUDENT } from "@/app/feature";

const entry = { label: "Map", to: "map", icon: Waypoints };

export default defineFeature({
  routes: [{ path: "map", page: lazy(() => import("./MapPage")) }],
  nav: [
    { ...entry, order: 50, roles: STUDENT },
    { ...entry, order: 121, roles: STAFF },
  ],
});
