import { z } from 'zod';
import { noInput } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { houseRules } from '@shared/rules/house-rules';
import { rulesFileFormat } from '@shared/rules/rule-sections';
import { adoptRules } from '@main/campaign/house-rules/adopt';
import { command } from '@main/campaign/operation';
import { validate } from '@main/campaign/validate';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { fileNameOf } from './file-name';
import { decodeText, parseJson } from './import/decode';
import { job } from './job';

const version = 1;
const envelope = z.object({ format: z.literal(rulesFileFormat), version: z.int(), rules: z.unknown() });

export const rulesFileOperations = {
  'rules.save': job(noInput, ({ db, host }) => {
    const { name, rules } = theCampaign(db);
    // What was put aside is about this campaign's characters, not about the rules.
    const { retired, ...inForce } = rules;
    const text = JSON.stringify({ format: rulesFileFormat, version, rules: inForce }, null, 2);
    const bytes = new TextEncoder().encode(`${text}\n`);
    return host.saveFile({ name: fileNameOf(name, '.rules.json'), mime: 'application/json', bytes });
  }),

  'rules.load': command(
    label('loading house rules', 'le chargement des règles maison'),
    z.object({ base64: z.base64() }),
    (context, { base64 }) => {
      const text = decodeText(Buffer.from(base64, 'base64'));
      const file =
        (/^\s*\{/.test(text) && envelope.safeParse(parseJson(text)).data) || refuse('rules.notRulesFile');
      if (file.version > version) refuse('import.newer');
      return adoptRules(context, validate(z.object({ rules: houseRules }), file).rules);
    },
  ),
};
