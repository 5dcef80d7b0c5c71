import type { Key, ReactNode } from "react";
import { cn } from "./cn";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: "left" | "right";
  /** Leave the column out on a phone. */
  wideOnly?: boolean;
  /** Keep the header for screen readers alone, as over a column of buttons. */
  hideHeader?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  columns: Column<Row>[];
}

/** Ruled as in a book: firm lines above and below, hairlines between rows, none upright. */
export function Table<Row>({ label, rows, rowKey, columns }: TableProps<Row>) {
  const cellClass = ({ align, wideOnly }: Column<Row>) =>
    cn(
      "px-3 py-2.5 first:pl-0 last:pr-0",
      align === "right" ? "text-right tabular-nums" : "text-left",
      wideOnly && "max-sm:hidden",
    );
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table aria-label={label} className="w-full border-b border-edge text-[0.9375rem]">
        <thead>
          <tr className="border-b border-edge">
            {columns.map((column) => (
              <th key={column.header} scope="col" className={cn("eyebrow", cellClass(column))}>
                <span className={cn(column.hideHeader && "sr-only")}>{column.header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map((column) => (
                <td key={column.header} className={cellClass(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
