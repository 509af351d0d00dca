import alegreyaExtendedItalic from '@fontsource-variable/alegreya/files/alegreya-latin-ext-wght-italic.woff2?inline';
import alegreyaExtended from '@fontsource-variable/alegreya/files/alegreya-latin-ext-wght-normal.woff2?inline';
import alegreyaItalic from '@fontsource-variable/alegreya/files/alegreya-latin-wght-italic.woff2?inline';
import alegreya from '@fontsource-variable/alegreya/files/alegreya-latin-wght-normal.woff2?inline';
import interExtended from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline';
import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';

/** Letters such as ł, ş and ō. Their fonts would double the size of a page that has none. */
export const extendedLetters = /[\u0100-\u0151\u0154-\u02af\u1e00-\u1eff]/;

function faces(serif: string, italic: string, sans: string, range = ''): string {
  const face = (family: string, style: string, url: string): string =>
    `@font-face { font-family: ${family}; font-style: ${style}; font-weight: 400 900; ${range}src: url(${url}); }\n`;
  return (
    face('Alegreya', 'normal', serif) + face('Alegreya', 'italic', italic) + face('Inter', 'normal', sans)
  );
}

export function fontFaces(extended: boolean): string {
  const range = 'unicode-range: U+100-151, U+154-2AF, U+1E00-1EFF; ';
  const more = extended ? faces(alegreyaExtended, alegreyaExtendedItalic, interExtended, range) : '';
  return faces(alegreya, alegreyaItalic, inter) + more;
}
