import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { useCourse } from "@/app/session";

interface WelcomeProps {
  tutor: Schemas["TutorView"] | undefined;
  onPick: (message: string) => void;
}

export function Welcome({ tutor, onPick }: WelcomeProps) {
  return (
    <div className="pt-[6dvh]">
      <h2 className="font-serif text-3xl font-medium tracking-tight md:text-[2.5rem]">
        What are you working on?
      </h2>
      {tutor && (
        <p className="mt-3 max-w-xl font-serif text-lg text-pretty text-muted">
          <Introduction tutor={tutor} />
        </p>
      )}
      <ul className="mt-8 max-w-xl divide-y">
        {tutor?.suggestions.map((question) => (
          <li key={question}>
            <button
              type="button"
              className="flex w-full items-center justify-between gap-4 py-3 text-left font-serif text-[1.0625rem] hover:text-accent"
              onClick={() => onPick(question)}
            >
              {question}
              <ArrowRight aria-hidden className="size-4 shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Introduction({ tutor }: { tutor: Schemas["TutorView"] }) {
  const course = useCourse();
  if (tutor.has_materials) {
    return tutor.has_model
      ? "Ask in your own words. A language model explains from the course’s materials, and each reply shows its pages, so that you can check it."
      : "Ask in your own words. I’ll find what the course says, quote it, and show you the page.";
  }
  return (
    <>
      This course has no materials yet, so{" "}
      {tutor.has_model ? "replies come from general knowledge." : "there is nothing to quote."}{" "}
      {course.isStaff && (
        <Link className="link" to={course.path("materials")}>
          Add slides or a book.
        </Link>
      )}
    </>
  );
}
