import type { Gm } from './gm';

/** As the system drops them: a page cannot make up a folder. */
export async function drop({ page }: Gm, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 20,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}
