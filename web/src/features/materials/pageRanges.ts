/** "page 4", or "pages 1–3, 7" for pages in ascending order. */
export function pageRanges(pages: readonly number[]): string {
  const parts = pages.map((page, index) => {
    const continues = pages[index - 1] === page - 1;
    if (continues) return pages[index + 1] === page + 1 ? "" : `–${page}`;
    return index === 0 ? `${page}` : `, ${page}`;
  });
  return `${pages.length === 1 ? "page" : "pages"} ${parts.join("")}`;
}
