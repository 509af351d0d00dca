import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import type { Source } from '@main/storage/spool';

export interface JsonPart {
  /** The keys that lead to it from the root. */
  path: (string | number | undefined)[];
  value: unknown;
}

/** What one part may take, so that no file can use up the memory. The largest picture is 27 MB in base64. */
const largest = { bytes: 64 * 2 ** 20, tokens: 1_000_000, depth: 100 };

const depthChanges: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.RIGHT_BRACE]: -1,
  [TokenType.RIGHT_BRACKET]: -1,
};

function newTokenizer(): Tokenizer {
  const tokenizer = new Tokenizer();
  // Its own decoder drops a U+FEFF from the middle of a text, and there is no option to keep it.
  const { bufferedString } = tokenizer as unknown as { bufferedString: { decoder: unknown } };
  bufferedString.decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  return tokenizer;
}

/**
 * The values at `paths`, such as `$.tables.*`, as they are read. Each is taken out of what holds it, so a list
 * whose items were asked for comes after them, empty. `onChunk` is awaited with the number of bytes read.
 */
export async function* jsonParts(
  source: Source,
  paths: string[],
  { onChunk, onFault }: { onChunk: (done: number) => Promise<void>; onFault: (cause: string) => never },
): AsyncGenerator<JsonPart> {
  const tokenizer = newTokenizer();
  const parser = new TokenParser({ paths, keepStack: false });
  const parts: JsonPart[] = [];
  let [done, bytes, tokens, depth] = [0, 0, 0, 0];

  tokenizer.onToken = (token) => {
    depth += depthChanges[token.token] ?? 0;
    if (depth > largest.depth || ++tokens > largest.tokens) throw new Error('A value is too large');
    parser.write(token);
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    parts.push({ path: [...stack.slice(1).map((level) => level.key), key], value });
    if (Array.isArray(parent)) parent.length = 0;
    else if (parent && key !== undefined) Reflect.deleteProperty(parent, key);
    bytes = tokens = 0;
  };

  /** What was read before a fault comes first: it may tell what the file is. */
  function* parse(step: () => void): Generator<JsonPart> {
    let fault: string | undefined;
    try {
      step();
    } catch (error) {
      fault = (error as Error).message.slice(0, 200);
    }
    yield* parts.splice(0);
    if (fault !== undefined) onFault(fault);
  }

  for await (const chunk of source.chunks()) {
    if ((bytes += chunk.length) > largest.bytes) onFault('A value is too large');
    yield* parse(() => tokenizer.write(chunk));
    await onChunk((done += chunk.length));
  }
  yield* parse(() => tokenizer.end());
  if (!parser.isEnded) onFault('Unexpected end of JSON input');
}
