import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { campaignExtension } from '@main/storage/campaign-file';

function isCampaignName(name: string): boolean {
  return name.toLowerCase().endsWith(campaignExtension);
}

/** By name and by extension, never by position: Chromium and the system add arguments of their own. */
export function readArguments(argv: string[]): { campaign?: string; data?: string; selfCheck: boolean } {
  const valueOf = (option: string): string | undefined =>
    argv.find((word) => word.startsWith(option))?.slice(option.length);
  const campaign =
    valueOf('--campaign=') ?? argv.slice(1).find((word) => !word.startsWith('-') && isCampaignName(word));
  const data = valueOf('--data=');
  return {
    // Linux file managers may hand over a URL.
    campaign: campaign && (campaign.startsWith('file://') ? fileURLToPath(campaign) : resolve(campaign)),
    data: data ? resolve(data) : undefined,
    selfCheck: argv.includes('--self-check'),
  };
}
