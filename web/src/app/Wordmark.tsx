/** The mark is both a tick and a radical sign, with the name under its bar. */
export function Wordmark() {
  return (
    <span className="relative inline-block pt-1.5 pr-1 pl-[1.6rem] font-serif text-[1.375rem] leading-7 font-medium tracking-tight">
      <svg
        aria-hidden
        viewBox="0 0 132 34"
        preserveAspectRatio="none"
        className="absolute inset-0 size-full fill-none stroke-chalk-yellow"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path d="M1.5 20.5 6 18l6 12.5L22 3.5Q75 1.5 130.5 3" />
      </svg>
      Chalkmark
    </span>
  );
}
