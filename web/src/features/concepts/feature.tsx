import { Waypoints } from "lucide-react";
import { lazy } from "react";
import { defineFeature } from "@/app/feature";

export default defineFeature({
  routes: [{ path: "map", page: lazy(() => import("./MapPage")) }],
  nav: [{ label: "Map", to: "map", icon: Waypoints, order: 50 }],
});
