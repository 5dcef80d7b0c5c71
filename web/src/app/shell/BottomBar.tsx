import { Ellipsis } from "lucide-react";
import { NavLink, useLocation, useNavigate } from "react-router";
import { Menu, MenuItem } from "@/ui";
import type { NavEntry } from "../feature";

const PLACES = 5;
const PLACE =
  "flex min-w-0 flex-1 flex-col items-center justify-center gap-1 border-t-2 border-transparent text-[0.6875rem] font-medium text-muted -outline-offset-2 aria-[current]:border-accent aria-[current]:text-accent";

export function BottomBar({ links }: { links: NavEntry[] }) {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  if (links.length === 0) return null;
  const shown = links.length > PLACES ? links.slice(0, PLACES - 1) : links;
  const rest = links.slice(shown.length);
  const more = (
    <button
      type="button"
      aria-current={rest.some(({ to }) => pathname.startsWith(to)) || undefined}
      className={PLACE}
    >
      <Ellipsis aria-hidden strokeWidth={1.6} className="size-5" />
      More
    </button>
  );
  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-30 flex h-(--bottom-bar) border-t bg-surface pb-[env(safe-area-inset-bottom)] md:hidden print:hidden"
    >
      {shown.map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} className={PLACE}>
          <Icon aria-hidden strokeWidth={1.6} className="size-5" />
          <span className="max-w-full truncate">{label}</span>
        </NavLink>
      ))}
      {rest.length > 0 && (
        <Menu trigger={more}>
          {rest.map(({ to, label, icon }) => (
            <MenuItem key={to} icon={icon} onSelect={() => void navigate(to)}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </nav>
  );
}
