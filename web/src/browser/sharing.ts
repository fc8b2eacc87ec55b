/** Handing a link on. Over plain HTTP, browsers withhold the share sheet and the clipboard. */

export const isLoopback = (url: string): boolean =>
  /^(127\.[\d.]+|\[::1?\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(new URL(url).hostname);

export const hasShareSheet = (): boolean => "share" in navigator;

/** Resolves to false if the sheet could not be shown. Closing it is no failure. */
export async function shareSheet(shared: ShareData): Promise<boolean> {
  try {
    await navigator.share(shared);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** Copies a field's text, and leaves it selected in case that fails. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function download(content: BlobPart, type: string, name: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const downloadText = (text: string, name: string): void =>
  download(text, "text/plain;charset=utf-8", name);
