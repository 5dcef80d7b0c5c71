import { QueryClientProvider } from "@tanstack/react-query";
import { RouterProvider } from "react-router/dom";
import { Toaster } from "sonner";
import { ConfirmProvider } from "@/ui/confirm";
import { queryClient } from "./queryClient";
import { router } from "./router";

const TOAST =
  "board flex w-full items-center gap-2.5 rounded-lg border border-chalk/20 px-4 py-3 font-sans text-sm shadow-float data-[type=error]:[&_svg]:text-chalk-red";

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <ConfirmProvider>
        <RouterProvider router={router} />
      </ConfirmProvider>
      <Toaster
        duration={6000}
        mobileOffset={{ bottom: "calc(var(--bottom-bar) + 0.75rem)" }}
        toastOptions={{ unstyled: true, className: TOAST }}
      />
    </QueryClientProvider>
  );
}
