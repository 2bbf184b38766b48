interface Closable {
  close(): Promise<void>;
}

/** What is put here is closed after the test. */
export const opened: Closable[] = [];
/** And this after the file's last test. */
export const openedForFile: Closable[] = [];
