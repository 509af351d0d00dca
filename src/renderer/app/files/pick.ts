/** Files cross the bridge as base64, since values are JSON. */
export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*?base64,/, ''));
    reader.onerror = () => reject(reader.error ?? new Error('The file could not be read'));
    reader.readAsDataURL(file);
  });
}

export type Picking = Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>;

/** The system's own file dialog, on either host. None when the GM cancels. */
export function pickFiles(picking: Picking): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...picking });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export async function pickFile(accept: string): Promise<File | null> {
  return (await pickFiles({ accept }))[0] ?? null;
}
