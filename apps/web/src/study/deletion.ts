import { notify } from "../notice";
import { store, stored } from "../storage";
import { button } from "./parts";

/** A button that removes an entry from storage, and offers it back. `changed` follows either. */
export function deleteButton(
  label: string,
  key: string,
  message: string,
  changed: () => void,
): HTMLElement {
  const text = stored("localStorage", key);
  const put = (value: string | null): void => {
    store("localStorage", key, value);
    changed();
  };
  return button(label, () => {
    put(null);
    notify(message, { label: "Undo", act: () => put(text) });
  });
}
