import { Sunrise } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STUDENT } from "@/app/feature";

export default defineFeature({
  routes: [{ path: "today", page: lazy(() => import("./TodayPage")) }],
  nav: [{ label: "Today", to: "today", icon: Sunrise, order: 10, roles: STUDENT }],
});
