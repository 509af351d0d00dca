import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixture';

/** `within` is a selector. */
export async function expectAccessible(page, where?: string, within?: string) {
  // Describing all that passes would take axe longer than checking it.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, where).toEqual([]);
}

/** axe finds nothing, and the page fits its window. */
export async function expectSound(gm, where = 'the page', within?: string) {
  await gm.settle();
  await expectAccessible(gm.page, where, within);
  const overflow = await gm.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${where} is wider than the window`).toBe(0);
}
