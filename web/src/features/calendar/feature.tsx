import { CalendarDays } from "lucide-react";
import { lazy } from "react";
import { defineFeature, STAFF } from "@/app/feature";

export default defineFeature({
  routes: [{ path: "calendar", page: lazy(() => import("./CalendarPage")), roles: STAFF }],
  nav: [{ label: "Calendar", to: "calendar", icon: CalendarDays, order: 120, roles: STAFF }],
});
