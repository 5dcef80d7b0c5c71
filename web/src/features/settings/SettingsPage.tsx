import { Slot } from "@/app/Slot";
import { Page } from "@/ui";

export default function SettingsPage() {
  return (
    <Page width="text" title="Site settings" lead="These apply to every course on this site.">
      <Slot name="site-settings" />
    </Page>
  );
}
