import { TokenBucket } from 'limiter';

export const limits = {
  /** In bytes: room for the longest text of a sheet. */
  message: 20_000,
  /** What may wait to be sent to a phone that does not read. */
  unsent: 8 * 2 ** 20,
  connections: 200,
  /** So that one device cannot take them all. */
  connectionsOfOneAddress: 100,
  /** In milliseconds. A sender that tries again as soon as it is refused for its pace then costs little. */
  refusalDelay: 500,
  pagesOfOnePhone: 3,
  /** However many strangers come, the seats have room of their own. */
  pagesWithoutSeat: 16,
  /** Calls refused in a row for their pace, after which the page is hung up on. */
  refusedCalls: 20,
  /** In milliseconds: how long it is then kept out. Each return would make the GM's window draw. */
  keptOut: 30_000,
  /** So many at once, then so many a second. Calls are counted by phone, the others by network address. */
  calls: { burst: 30, perSecond: 5 },
  sockets: { burst: 40, perSecond: 1 },
  requests: { burst: 300, perSecond: 20 },
};

const mostPaced = 1000;

/** Gives a function that says whether this sender may go on. */
export function pace({ burst, perSecond }: typeof limits.calls): (sender: string) => boolean {
  const buckets = new Map<string, TokenBucket>();
  return (sender) => {
    let bucket = buckets.get(sender);
    if (!bucket) {
      bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
      bucket.content = burst;
    }
    // The longest silent is the first to be forgotten.
    buckets.delete(sender);
    buckets.set(sender, bucket);
    const [silent = ''] = buckets.keys();
    if (buckets.size > mostPaced) buckets.delete(silent);
    return bucket.tryRemoveTokens(1);
  };
}
