/** Who is reading. The players get nothing that is GM-only. */
export type Audience = 'gm' | 'players';

export function mayRead(audience: Audience, { secret }: { secret: boolean }): boolean {
  return audience === 'gm' || !secret;
}
