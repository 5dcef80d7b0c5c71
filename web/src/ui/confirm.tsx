import { createContext, type ReactNode, use, useCallback, useState } from "react";
import { Button } from "./Button";
import { Dialog, DialogActions } from "./Dialog";

interface Question {
  title: string;
  body?: ReactNode;
  /** What the button that goes ahead says: a verb, such as "Delete". */
  action: string;
  danger?: boolean;
}

type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm>(() => Promise.resolve(false));

export function useConfirm(): Confirm {
  return use(ConfirmContext);
}

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [asked, setAsked] = useState<Question & { resolve: (agreed: boolean) => void }>();
  const confirm = useCallback<Confirm>(
    (question) => new Promise((resolve) => setAsked({ ...question, resolve })),
    [],
  );
  function answer(agreed: boolean) {
    asked?.resolve(agreed);
    setAsked(undefined);
  }
  return (
    <ConfirmContext value={confirm}>
      {children}
      {asked && (
        <Dialog open onClose={() => answer(false)} title={asked.title} description={asked.body}>
          <DialogActions>
            <Button onClick={() => answer(false)}>Cancel</Button>
            <Button variant={asked.danger ? "danger" : "primary"} onClick={() => answer(true)}>
              {asked.action}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </ConfirmContext>
  );
}
