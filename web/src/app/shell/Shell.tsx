import { Suspense } from "react";
import { Link, Outlet } from "react-router";
import { Loading } from "@/ui";
import { Slot } from "../Slot";
import { Wordmark } from "../Wordmark";
import { BottomBar } from "./BottomBar";
import { CourseSwitcher, UserMenu } from "./menus";
import { useLastCourse, useNavigation } from "./navigation";
import { RailLinks } from "./RailLinks";

/** The frame round every signed-in page: a rail on a wide screen, two bars on a phone. */
export function Shell() {
  const course = useLastCourse();
  const groups = useNavigation(course);
  return (
    <>
      <a
        href="#main"
        className="fixed top-2 left-2 z-50 rounded-md bg-surface px-4 py-2 font-medium shadow-float not-focus:-translate-y-24 not-focus:opacity-0 print:hidden"
      >
        Skip to content
      </a>
      <header className="fixed top-0 left-0 z-30 flex h-(--top-bar) w-full items-center justify-between gap-2 board px-2 md:h-dvh md:w-60 md:flex-col md:items-stretch md:gap-0 md:border-r md:border-chalk/8 md:p-3 print:hidden">
        <Link to="/" className="mx-2.5 mt-4 mb-5 self-start rounded max-md:hidden">
          <Wordmark />
        </Link>
        <CourseSwitcher current={course} />
        <RailLinks groups={groups} />
        <UserMenu />
      </header>
      <main
        id="main"
        tabIndex={-1}
        className="pt-(--top-bar) pb-(--bottom-bar) outline-none md:pl-60 print:p-0"
      >
        <Slot name="banner" />
        <Suspense fallback={<Loading />}>
          <Outlet />
        </Suspense>
      </main>
      <BottomBar links={groups.flatMap((group) => group.links)} />
    </>
  );
}
