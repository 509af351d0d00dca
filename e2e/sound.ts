import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixture';

/** axe finds nothing, and the page fits its window. */
export async function expectSound(gm, where) {
  await gm.settle();
  const { violations } = await new AxeBuilder({ page: gm.page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, where).toEqual([]);
  const overflow = await gm.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${where} is wider than the window`).toBe(0);
}
