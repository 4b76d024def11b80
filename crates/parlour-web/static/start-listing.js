// Lists what was dropped or picked as files that are named by their paths. The paths within a lone
// folder start inside it, as they do when a terminal is given that folder.

const MOST_FILES = 100_000;

/** @type {(file: File, path: string) => File} */
const named = (file, path) => new File([file], path);

/**
 * @param {HTMLInputElement} input
 * @returns {File[]}
 */
export function pickedFiles(input) {
  const files = Array.from(input.files ?? []);
  return files.map((file) =>
    named(file, file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name),
  );
}

/**
 * @param {FileSystemEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}

/**
 * Adds the files in and under the entries to a list.
 * @param {FileSystemEntry[]} entries
 * @param {string} start What their paths start with.
 * @param {File[]} files
 * @returns {Promise<File[]>}
 */
async function addAll(entries, start, files) {
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isDirectory) {
      await addAll(await entriesOf(entry), `${start}${entry.name}/`, files);
    } else {
      /** @type {File} */
      const file = await new Promise((take, fail) =>
        /** @type {FileSystemFileEntry} */ (entry).file(take, fail),
      );
      files.push(named(file, start + entry.name));
    }
    if (files.length > MOST_FILES) throw new Error(`that is past the limit of ${MOST_FILES} files`);
  }
  return files;
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<File[]>}
 */
export async function droppedFiles(transfer) {
  const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every((entry) => entry.isFile)) return Array.from(transfer.files);
  return addAll(entries.length === 1 ? await entriesOf(entries[0]) : entries, "", []);
}
