/** `Mail 2`, or a bare name, which is worth 1. One digit only, so that a Colt 45 keeps its name. */
export function nameAndFigure(typed: string): { name: string; figure: number } {
  const [, name = typed, figure = '1'] = /^(.*\S) +\(?\+?(\d)\)?$/.exec(typed) ?? [];
  return { name, figure: Number(figure) };
}
