import { lazy } from "react";
import { defineFeature } from "@/app/feature";

export default defineFeature({
  sections: [
    { slot: "course-settings", order: 10, component: lazy(() => import("./CoursePolicy")) },
  ],
});
